//! Counts what a line holds, and from that guesses what it is.

use crate::format::lex::{Kind, Lexer, List, Meaning, Token};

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

impl Tally {
    #[inline]
    pub fn add(&mut self, token: Token, lexer: &Lexer) {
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

    /// The kind of jump that the line names, if it names just one.
    pub fn list(&self) -> Option<List> {
        let lists = [List::Ladders, List::Snakes, List::Jumps];
        let mut named = lists.into_iter().filter(|&list| self.names[list as usize]);
        named.next().filter(|_| named.next().is_none())
    }

    /// The number of fields, mistyped ones included.
    pub fn width(&self) -> u64 {
        self.numbers + self.typos
    }

    /// Whether there is nothing but numbers and spaces.
    pub fn is_plain(&self) -> bool {
        self.junk() + self.separators == 0 && !self.has_parentheses
    }

    pub fn words(&self) -> u64 {
        self.known_words + self.unknown_words
    }

    /// The tokens that have no place in a line of numbers.
    fn junk(&self) -> u64 {
        self.words() + self.joins + self.symbols + self.arrows
    }

    /// `first` is the line's first token.
    pub fn shape(&self, first: Token) -> Shape {
        if self.numbers + self.words() == 0 {
            let is_ellipsis =
                first.kind == Kind::Dot || first.kind == Kind::Other && self.symbols == 1;
            return if is_ellipsis { Shape::Prose } else { Shape::Blank };
        }
        if self.junk() == 0 {
            return Shape::Numbers;
        }
        self.shape_in_jump_words().unwrap_or_else(|| self.shape_with_typos(first))
    }

    /// "Snakes and Ladders" names both, and is a title.
    fn names_a_list(&self) -> bool {
        let [ladders, snakes, jumps] = self.names;
        ladders != snakes || jumps && !ladders
    }

    /// For a line whose every word may stand among jumps.
    fn shape_in_jump_words(&self) -> Option<Shape> {
        let (is_named, has_arrow) = (self.names_a_list(), self.arrows > 0);
        let names_both = self.names[List::Ladders as usize] && !is_named;
        let is_paired = self.numbers.is_multiple_of(2) && self.joins > 0 && self.symbols <= 1;
        Some(match self.numbers {
            _ if self.unknown_words + self.minus_ones > 0 => return None,
            0 if is_named || self.names_column && self.known_words >= 2 => Shape::Heading,
            1 if is_named && (has_arrow || self.names_column) => Shape::Suspect,
            1 if is_named => Shape::Heading,
            2.. if is_named || has_arrow => Shape::Jumps,
            4.. if names_both => Shape::Jumps,
            2.. if is_paired && !names_both => Shape::MaybeJumps,
            _ => return None,
        })
    }

    /// For any other line: is it a row or a jump that has gone wrong, or just text?
    fn shape_with_typos(&self, first: Token) -> Shape {
        let (numbers, width) = (self.numbers, self.width());
        let has_arrow = self.arrows > 0 && width > 0 && (numbers >= 2 || self.words() <= 2);

        let is_code = self.has_parentheses || self.is_assignment;
        let has_cells = self.minus_ones > 0 && width >= 2 && numbers >= self.junk() && !is_code;
        let is_mostly_numbers =
            numbers >= 3 && numbers > 2 * self.junk() && first.number().is_some();

        // `33 9b`, `33:`, `Snakes: 6O-31, 50-9`, `NaN,31`.
        let is_one_pair = numbers > 0 && (width == 2 || numbers == 1 && self.joins > 0);
        let is_pair = if self.names_a_list() {
            is_one_pair || numbers >= 2
        } else {
            is_one_pair && self.known_words == 0
        };
        let has_word_for_a_cell =
            (numbers, self.words(), self.separators, self.junk()) == (1, 1, 1, 1);

        if !has_arrow && (has_cells || is_mostly_numbers) {
            Shape::Numbers
        } else if has_arrow || is_pair && self.unknown_words == self.typos || has_word_for_a_cell {
            Shape::Suspect
        } else {
            Shape::Prose
        }
    }
}
