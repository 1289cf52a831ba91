//! Looking ahead, and moving on only past what was wanted.

use std::iter::repeat_with;

use super::{Kind, Lexer, Token, is_a_unit};
use crate::format::ByList;

impl<'text> Lexer<'text> {
    pub fn peek(&self) -> Token {
        { *self }.next()
    }

    /// The tokens from here on, without end.
    pub fn tokens(mut self) -> impl Iterator<Item = Token> + Clone + use<'text> {
        repeat_with(move || self.next())
    }

    pub fn tokens_to_the_end(self) -> impl Iterator<Item = Token> + Clone + use<'text> {
        self.tokens().take_while(|it| it.kind != Kind::End)
    }

    /// The same, each with how many more brackets have opened than closed, itself included.
    pub fn depths(self) -> impl Iterator<Item = (i32, Token)> + Clone + use<'text> {
        self.tokens_to_the_end().scan(0, |depth, token| {
            *depth += i32::from(token.is_open()) - i32::from(token.is_close());
            Some((*depth, token))
        })
    }

    /// The names of lists, from here to the end of the text.
    pub fn list_names(self) -> impl Iterator<Item = Token> + use<'text> {
        self.tokens_to_the_end().filter(|it| it.list().is_some())
    }

    /// Which lists those are.
    pub fn named_lists(self) -> ByList<bool> {
        let mut named = ByList::default();
        self.tokens_to_the_end().filter_map(Token::list).for_each(|list| named[list] = true);
        named
    }

    /// The next token that is not a line end.
    pub fn next_across_lines(&mut self) -> Token {
        loop {
            let token = self.next();
            if token.kind != Kind::Newline {
                return token;
            }
        }
    }

    /// Whether the next token is `cm`, `px` or their like.
    pub fn is_at_a_unit(&self) -> bool {
        is_a_unit(self.slice(self.peek()))
    }

    /// The first token that is neither a number nor a separator.
    pub fn after_row(mut self) -> Token {
        self.eat_while(Token::is_in_a_row);
        self.next()
    }

    /// Reads with a copy, and moves on only if that gives something.
    #[inline]
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// The same, for a reading that only holds or not.
    #[inline]
    pub fn skips(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        self.attempt(|ahead| read(ahead).then_some(())).is_some()
    }

    pub fn eat_if(&mut self, wanted: impl FnOnce(Token) -> bool) -> Option<Token> {
        self.attempt(|ahead| Some(ahead.next()).filter(|&token| wanted(token)))
    }

    pub fn eat(&mut self, kind: Kind) -> bool {
        self.skips(|ahead| ahead.next().kind == kind)
    }

    /// Takes these in turn, or nothing.
    pub fn eat_all(&mut self, kinds: &[Kind]) -> bool {
        self.skips(|ahead| kinds.iter().all(|&kind| ahead.next().kind == kind))
    }

    /// Stops at the end of the text, whatever is wanted.
    pub fn eat_while(&mut self, wanted: impl Fn(Token) -> bool) {
        while self.eat_if(|it| it.kind != Kind::End && wanted(it)).is_some() {}
    }
}
