//! One line outside any bracket.

use std::ops::Range;

pub use super::tally::Shape;
use super::{tally::Tally, unexpected};
use crate::format::{
    Diagnostic,
    diagnostic::Result,
    lex::{Kind, Lexer, Token},
};

#[derive(Clone, Copy)]
pub struct Line<'text> {
    pub shape: Shape,
    /// At the line's first token, and at its end.
    pub start: Lexer<'text>,
    pub end: Lexer<'text>,
    pub first: Token,
    pub last: Token,
    pub tally: Tally,
}

impl<'text> Line<'text> {
    /// Looks at the line that begins at `start`.
    pub fn scan(start: Lexer<'text>) -> Self {
        let (mut end, first) = (start, start.peek());
        let (mut tally, mut last, mut depth) = (Tally::default(), first, 0_i64);
        loop {
            let mut ahead = end;
            let token = ahead.next();
            match token.kind {
                _ if token.ends_line() => break,
                // Brackets are for the literal readers. Stopping here keeps long lines cheap.
                Kind::Open(b'[' | b'{') => {
                    return Self { shape: Shape::Prose, start, end, first, last, tally };
                }
                Kind::Open(_) => depth += 1,
                Kind::Close(_) => depth -= 1,
                _ => {}
            }
            tally.add(token, &ahead);
            (end, last) = (ahead, token);
        }
        // `1)` numbers a line.
        let is_balanced = depth == 0 || depth == -1 && tally.arrows > 0;
        let shape = if is_balanced { tally.shape(first) } else { Shape::Prose };
        Self { shape, start, end, first, last, tally }
    }

    /// The first line at or after `start` that is not blank, and whether one was. At a label or
    /// the end of the text, that is a line of prose with nothing in it.
    pub fn next_filled(mut start: Lexer<'text>) -> (Self, bool) {
        let mut is_after_blank = false;
        loop {
            let mut line = Self::scan(start);
            start = line.end;
            if line.shape == Shape::Blank && start.eat(Kind::Newline) {
                is_after_blank = true;
                continue;
            }
            if line.shape == Shape::Blank {
                line.shape = Shape::Prose;
            }
            return (line, is_after_blank);
        }
    }

    /// The next line that is not blank, and whether a blank one comes before it.
    pub fn following(&self) -> (Self, bool) {
        let mut start = self.end;
        start.eat(Kind::Newline);
        Self::next_filled(start)
    }

    /// The next line that is not blank, if it is one of numbers.
    pub fn following_numbers(&self) -> Option<Self> {
        Some(self.following().0).filter(|line| line.shape == Shape::Numbers)
    }

    pub fn tokens(&self) -> impl Iterator<Item = Token> + use<'text> {
        let mut lexer = self.start;
        std::iter::repeat_with(move || lexer.next()).take_while(|token| !token.ends_line())
    }

    pub fn width(&self) -> u64 {
        self.tally.width()
    }

    pub fn span(&self) -> Range<usize> {
        self.first.span().start..self.last.span().end
    }

    /// Refuses anything but numbers and separators.
    pub fn check_numbers(&self) -> Result<()> {
        if self.tally.is_plain() { Ok(()) } else { self.read_numbers(|_| {}) }
    }

    /// Gives each number to `take`, and refuses anything else but separators.
    pub fn read_numbers(&self, mut take: impl FnMut(Token)) -> Result<()> {
        let mut lexer = self.start;
        let (mut any_number, mut separator, mut gap) = (false, false, None);
        loop {
            let token = lexer.next();
            match token.kind {
                _ if token.ends_line() => return Ok(()),
                Kind::Number(_) => {
                    if let Some(gap) = gap.filter(|_| any_number) {
                        return Err(Diagnostic::at(Token::span(gap), "a field is empty here")
                            .help("in a matrix, a square with no snake or ladder is -1"));
                    }
                    (any_number, separator, gap) = (true, false, None);
                    take(token);
                }
                Kind::Separator(_) if separator => gap = gap.or(Some(token)),
                Kind::Separator(_) => separator = true,
                _ => return Err(unexpected(&lexer, token, "a number")),
            }
        }
    }
}
