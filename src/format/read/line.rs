//! One line outside any bracket, and a first guess at what it is.

use std::ops::Range;

use super::unexpected;
use crate::format::{
    Diagnostic,
    diagnostic::Result,
    lex::{Kind, Lexer, List, Meaning, Token},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Nothing, or only the rules of a table.
    Blank,
    /// Numbers and separators; or so nearly that, that the rest must be a typo.
    Numbers,
    /// Jumps beyond doubt: `4 -> 57`, `Ladders: 4-57, 33-96`.
    Jumps,
    /// Jumps if their neighbours are: `4-57`, `4: 57`, `(4, 57)`.
    MaybeJumps,
    /// `Ladders:`, `2 snakes`, `From,To`.
    Heading,
    /// A jump with a typo, if its neighbours are jumps: `4 -> 5x`, `33 9b`.
    Suspect,
    Prose,
}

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

/// What a line holds.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub numbers: u64,
    pub first_values: [i64; 2],
    pub minus_ones: u64,
    pub arrows: u64,
    /// Dashes, colons, brackets and `to`, which may join two numbers into a jump.
    joins: u64,
    pub known_words: u64,
    pub unknown_words: u64,
    /// Unknown words that may be mistyped numbers: those with a digit, and single letters.
    typos: u64,
    symbols: u64,
    pub separators: u64,
    names: [bool; 3],
    names_column: bool,
    /// Whether `=` or `:` comes before any number.
    is_assignment: bool,
    has_parentheses: bool,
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

    /// The number of fields, mistyped ones included.
    pub fn width(&self) -> u64 {
        self.tally.numbers + self.tally.typos
    }

    pub fn span(&self) -> Range<usize> {
        self.first.span().start..self.last.span().end
    }

    /// The kind of jump that the line names, if it names just one.
    pub fn list(&self) -> Option<List> {
        let mut named = [List::Ladders, List::Snakes, List::Jumps]
            .into_iter()
            .filter(|&list| self.tally.names[list as usize]);
        named.next().filter(|_| named.next().is_none())
    }

    /// Refuses anything but numbers and separators.
    pub fn check_numbers(&self) -> Result<()> {
        let Tally { arrows, joins, known_words, unknown_words, symbols, separators, .. } =
            self.tally;
        let is_plain = self.shape == Shape::Numbers
            && arrows + joins + known_words + unknown_words + symbols + separators == 0
            && !self.tally.has_parentheses;
        if is_plain { Ok(()) } else { self.read_numbers(|_| {}) }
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

impl Tally {
    #[inline]
    fn add(&mut self, token: Token, lexer: &Lexer) {
        self.is_assignment |= self.numbers == 0 && matches!(token.kind, Kind::Equals | Kind::Colon);
        self.has_parentheses |= matches!(token.kind, Kind::Open(_) | Kind::Close(_));
        match token.kind {
            Kind::Number(value) => {
                if let Some(slot) = self.first_values.get_mut(self.numbers as usize) {
                    *slot = value;
                }
                self.numbers += 1;
                self.minus_ones += u64::from(value == -1);
            }
            Kind::Word(Meaning::List(list)) => {
                self.names[list as usize] = true;
                self.known_words += 1;
            }
            Kind::Word(meaning @ (Meaning::From | Meaning::To)) => {
                self.names_column = true;
                self.known_words += 1;
                self.joins += u64::from(meaning == Meaning::To);
            }
            Kind::Word(Meaning::Filler) => self.known_words += 1,
            Kind::Word(Meaning::Size) => self.unknown_words += 1,
            Kind::Word(_) => {
                self.unknown_words += 1;
                let text = lexer.slice(token);
                let is_numeric =
                    text.len() <= 20 && text.contains(|letter: char| letter.is_ascii_digit());
                self.typos += u64::from(text.len() == 1 || is_numeric);
            }
            Kind::Arrow => self.arrows += 1,
            Kind::Dash | Kind::Colon | Kind::Open(_) => self.joins += 1,
            Kind::Equals if self.numbers > 0 => self.joins += 1,
            Kind::Separator(_) => self.separators += 1,
            Kind::Close(_) => {}
            _ => self.symbols += 1,
        }
    }

    fn shape(&self, first: Token) -> Shape {
        let Self {
            numbers,
            minus_ones,
            arrows,
            joins,
            known_words,
            unknown_words,
            typos,
            symbols,
            ..
        } = *self;
        let words = known_words + unknown_words;
        let junk = words + joins + symbols + arrows;
        let [ladders, snakes, jumps] = self.names;
        // "Snakes and Ladders" is a title.
        let names_list = ladders != snakes || jumps && !ladders;
        let is_in_vocabulary = unknown_words == 0 && minus_ones == 0;

        if numbers + words == 0 {
            let is_ellipsis = first.kind == Kind::Dot || first.kind == Kind::Other && symbols == 1;
            if is_ellipsis { Shape::Prose } else { Shape::Blank }
        } else if junk == 0 {
            Shape::Numbers
        } else if is_in_vocabulary
            && numbers >= 2
            && (arrows > 0 || names_list || ladders && numbers >= 4)
        {
            Shape::Jumps
        } else if is_in_vocabulary
            && numbers <= 1
            && (names_list || self.names_column && known_words >= 2 && numbers == 0)
        {
            if numbers == 1 && arrows + u64::from(self.names_column) > 0 {
                Shape::Suspect
            } else {
                Shape::Heading
            }
        } else if is_in_vocabulary
            && numbers >= 2
            && numbers % 2 == 0
            && joins > 0
            && symbols <= 1
            && !ladders
        {
            Shape::MaybeJumps
        } else if arrows > 0 && numbers + typos > 0 && (numbers >= 2 || words <= 2) {
            Shape::Suspect
        } else if minus_ones > 0
            && numbers + typos >= 2
            && numbers >= junk
            && !self.has_parentheses
            && !self.is_assignment
            || numbers >= 3 && numbers > 2 * junk && first.number().is_some()
        {
            Shape::Numbers
        } else if unknown_words == typos
            && (numbers + typos == 2 || numbers == 1 && joins > 0)
            && numbers > 0
            && (known_words == 0 || names_list)
            || names_list && numbers >= 2 && unknown_words == typos
            || numbers == 1 && words == 1 && self.separators == 1 && junk == 1
        {
            Shape::Suspect
        } else {
            Shape::Prose
        }
    }
}
