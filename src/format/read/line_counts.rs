//! Counts what a line holds, and from that guesses what it is.

use crate::format::{
    ByList, End, Kind, Lexer, List, Meaning, Token, USUAL_SQUARES, is_times, words,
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

/// What a line holds.
#[derive(Clone, Copy, Default)]
pub struct LineCounts {
    pub numbers: u64,
    pub first_values: [i64; 2],
    pub minus_ones: u64,
    pub arrows: u64,
    /// Dashes, colons, brackets and `to`, which may join two numbers into a jump.
    pub joins: u64,
    pub known_words: u64,
    pub unknown_words: u64,
    /// Unknown words that may be mistyped numbers: those with a digit, and single letters.
    pub typos: u64,
    pub symbols: u64,
    pub separators: u64,
    names: ByList<bool>,
    pub names_column: bool,
    /// Whether an end has a name that gives no direction, as `head` and `top` have.
    pub names_a_head: bool,
    /// Whether a word says that the numbers are a count or a measure.
    measures: bool,
    /// Whether `=` or `:` comes before any number.
    pub is_assignment: bool,
    pub has_parentheses: bool,
    pub has_a_stamp: bool,
    /// Whether an unknown name is called, so that an arrow is a lambda's or a pointer's.
    has_a_call: bool,
    /// Whether it is `Snakes and Ladders: 8 x 8`.
    has_sides: bool,
}

impl LineCounts {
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
            // What `addLadder(` or `SnakeBoard(` is given is for the rules of calls to say.
            Kind::Word(Meaning::List(_) | Meaning::End(_, None))
                if self.is_called(token, lexer) =>
            {
                (self.has_a_call, self.unknown_words) = (true, self.unknown_words + 1);
            }
            Kind::Word(Meaning::List(list)) => {
                self.names[list] = true;
                self.known_words += 1;
            }
            Kind::Word(meaning @ (Meaning::End(_, list) | Meaning::Count(list))) => {
                if let Some(list) = list {
                    self.names[list] = true;
                }
                self.known_words += 1;
                self.measures |= matches!(meaning, Meaning::Count(_));
                self.names_column |= matches!(meaning, Meaning::End(..));
                self.names_a_head |= matches!(meaning, Meaning::End(End::Head, _));
                self.joins += u64::from(meaning == Meaning::End(End::To, None));
            }
            Kind::Word(Meaning::Filler) => self.known_words += 1,
            Kind::Word(Meaning::Size | Meaning::NotSquares) => {
                (self.measures, self.unknown_words) = (true, self.unknown_words + 1);
            }
            Kind::Word(_) => {
                self.unknown_words += 1;
                let text = lexer.slice(token);
                let is_numeric =
                    text.len() <= 20 && text.contains(|letter: char| letter.is_ascii_digit());
                let after = lexer.after(token).strip_prefix('.');
                let is_an_owner = after.is_some_and(|it| it.starts_with(char::is_alphabetic));
                self.has_sides |= self.numbers == 1
                    && self.names.jumps
                    && is_times(text)
                    && lexer.peek().is_number();
                self.has_a_call |=
                    !is_numeric && text.len() > 1 && lexer.after(token).starts_with('(');
                self.typos += u64::from((text.len() == 1 || is_numeric) && !is_an_owner);
            }
            Kind::Arrow => self.arrows += 1,
            Kind::Dash | Kind::Colon | Kind::Open(_) => self.joins += 1,
            Kind::Equals if self.numbers > 0 => self.joins += 1,
            Kind::Separator(_) => self.separators += 1,
            Kind::Stamp => (self.has_a_stamp, self.symbols) = (true, self.symbols + 1),
            Kind::Other if lexer.slice(token) == "*" => {
                (self.measures, self.symbols) = (true, self.symbols + 1)
            }
            Kind::Close(_) => {}
            _ => self.symbols += 1,
        }
    }

    /// `addLadder(` or `snake.goto(80, 20)`. `after` is past the word.
    fn is_called(&self, word: Token, after: &Lexer) -> bool {
        let name = after.slice(word);
        let is_compound = || words(name).nth(1).is_some();
        after.after(word).starts_with('(')
            && match word.list() {
                Some(_) => is_compound() && (self.words() > 0 || has_arguments(*after)),
                None => {
                    after.until(word).ends_with('.')
                        && has_arguments(*after)
                        && (is_compound() || name == "goto")
                }
            }
    }

    /// Whether all that was counted is the label of a list, if `mark` ends it. Any words may stand
    /// before a colon, as in `The ladders on my board:`; before `=`, the last must be the name.
    pub fn is_a_label(&self, last: Token, mark: Token) -> bool {
        let is_name = last.list().is_some();
        let is_key = matches!(last.kind, Kind::Word(Meaning::End(..)));
        (self.numbers == 0
            && !self.is_assignment
            && !self.measures
            && self.names.each().contains(&true))
            && (is_name || mark.kind == Kind::Colon && !is_key)
    }

    /// Whether a list's name has two unknown words beside it, as `as follows` is, and nothing that says more of it.
    pub fn is_a_name_and_two_words(&self) -> bool {
        (self.numbers, self.unknown_words) == (0, 2)
            && self.list().is_some()
            && !(self.measures || self.names_column)
    }

    /// Counts a label as if it were only the name in it.
    pub fn of_the_name_alone(&self) -> Self {
        let mut names = ByList::default();
        names[self.list().unwrap_or(List::Jumps)] = true;
        Self { names, known_words: 1, joins: 1, is_assignment: true, ..Self::default() }
    }

    /// The kind of jump that the line names, if it names just one.
    pub fn list(&self) -> Option<List> {
        let lists = [List::Ladders, List::Snakes, List::Jumps];
        let mut named = lists.into_iter().filter(|&list| self.names[list]);
        named.next().filter(|_| named.next().is_none())
    }

    /// `From 1 to 100`
    pub fn is_the_whole_way(&self) -> bool {
        (self.numbers, self.first_values) == (2, [1, USUAL_SQUARES as i64])
            && self.words() > 0
            && !self.names_a_list()
    }

    /// `2024-03-15, 10:30`
    pub fn is_a_date(&self) -> bool {
        self.has_a_stamp
            && self.words() + self.arrows == 0
            && self.numbers <= 3
            && self.separators <= 1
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
        if self.is_a_date() {
            return Shape::Prose;
        }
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

    pub fn names_a_list(&self) -> bool {
        self.names.has_a_list()
    }

    pub fn names_both(&self) -> bool {
        self.names.has_both()
    }

    /// For a line whose every word may stand among jumps.
    fn shape_in_jump_words(&self) -> Option<Shape> {
        let (is_named, has_arrow) = (self.names_a_list(), self.arrows > 0);
        let names_both = self.names_both();
        // `pos = (pos - 80) * 2` has no room for a stray mark.
        let strays = u64::from(
            !self.is_assignment
                || self.known_words == 0
                || self.names_column && self.known_words > 1,
        );
        let is_paired = self.numbers.is_multiple_of(2) && self.joins > 0 && self.symbols <= strays;
        Some(match self.numbers {
            _ if self.unknown_words + self.minus_ones > 0 => return None,
            0 if is_named || self.names_column && self.known_words >= 2 => Shape::Heading,
            1 if is_named && (has_arrow || self.names_column) => Shape::Suspect,
            1 if is_named => Shape::Heading,
            _ if self.measures => return None,
            2.. if is_named || has_arrow => Shape::Jumps,
            4.. if names_both => Shape::Jumps,
            2.. if is_paired && !names_both => Shape::MaybeJumps,
            _ => return None,
        })
    }

    /// For any other line: is it a row or a jump that has gone wrong, or just text?
    fn shape_with_typos(&self, first: Token) -> Shape {
        let (numbers, width) = (self.numbers, self.width());
        let has_arrow =
            self.arrows > 0 && !self.has_a_call && width > 0 && (numbers >= 2 || self.words() <= 2);

        let is_code = self.has_parentheses || self.is_assignment;
        let has_cells = self.minus_ones > 0 && width >= 2 && numbers >= self.junk() && !is_code;
        let is_mostly_numbers = numbers >= 3 && numbers > 2 * self.junk() && first.is_number();

        // `33 9b`, `33:`, `Snakes: 6O-31, 50-9`, `NaN,31`.
        let is_one_pair = numbers > 0 && (width == 2 || numbers == 1 && self.joins > 0);
        let is_pair = if self.names_a_list() {
            is_one_pair || numbers > 2 || numbers == 2 && !self.has_sides
        } else {
            is_one_pair && self.known_words == 0
        };
        let has_word_for_a_cell =
            (numbers, self.words(), self.separators, self.junk()) == (1, 1, 1, 1);

        if !has_arrow && (has_cells || is_mostly_numbers) {
            Shape::Numbers
        } else if has_arrow
            || is_pair && self.unknown_words == self.typos && !self.measures
            || has_word_for_a_cell
        {
            Shape::Suspect
        } else {
            Shape::Prose
        }
    }
}

/// `(4, 57`, and not the `(start, end)` or `(3)` of a heading.
fn has_arguments(after: Lexer) -> bool {
    let mut inside = after.tokens().skip(1);
    inside.next().is_some_and(|it| it.is_number() || after.is_mistyped_number(it))
        && inside.next().is_some_and(Token::is_separator)
}
