//! Words within a line: the names of lists, and sizes.

use super::finder::{Finder, Step};
use crate::format::{
    Diagnostic, Format,
    lex::{Kind, Lexer, List, Meaning, Token},
    read::{jump_list::Setting, unexpected},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Name {
    Board,
    /// A list of jumps, and the format that its name belongs to.
    List(List, Format),
}

impl<'text> Finder<'text> {
    pub(super) fn word(&mut self, word: Token, meaning: Meaning, before: Lexer<'text>) -> Step {
        (self.line_has_words, self.loose_cells) = (true, 0);
        let text = self.lexer.slice(word);
        self.name_has_value &= !matches!(meaning, Meaning::List(_) | Meaning::ShortName(_));
        match meaning {
            Meaning::Board => (self.name, self.name_has_value) = (Some(Name::Board), false),
            Meaning::List(list) => self.name = Some(Name::List(list, Format::Jumps)),
            Meaning::ShortName(list) if self.is_assigned() && !matches!(text, "a" | "b") => {
                let format = if text.len() == 1 { Format::Hackerrank } else { Format::Gfg };
                self.name = Some(Name::List(list, format));
            }
            _ if self.is_in_commentary() => {}
            Meaning::Squares | Meaning::Size | Meaning::Die
                if let Some(value) = self.assigned_number() =>
            {
                let number = value.number().unwrap_or(0).max(0) as u64;
                return match meaning {
                    Meaning::Squares => self.set_size(Setting::Squares(number, value), before),
                    Meaning::Size => self.set_size(Setting::Unclear(number, value), before),
                    _ => self.rule_in_text(word, number),
                };
            }
            Meaning::Squares | Meaning::Size
                if matches!(text, "squares" | "size")
                    && self.depth > 0
                    && self.lexer.eat(Kind::Colon) =>
            {
                let error = unexpected(&self.lexer, self.lexer.peek(), "the number of squares");
                self.suspect_or_refuse(error)?;
            }
            _ => {
                (self.saw_prose, self.bare_input_label) = (true, None);
                // The next of several declarations in one statement.
                if self.name_has_value && self.lexer.peek().kind == Kind::Equals {
                    self.name = None;
                }
                if let Some(squares) = dimensions(text) {
                    self.open.mention_size(squares, word);
                }
            }
        }
        Ok(None)
    }

    /// `36 squares`, `6 x 6` or `6 by 6`, of which `number` is the beginning.
    pub(super) fn note_size_in_prose(&mut self, number: Token) {
        let (mut ahead, value) =
            (self.lexer, |token: Token| token.number().and_then(|value| u64::try_from(value).ok()));
        let word = ahead.next();
        let factor = match word.kind {
            Kind::Word(Meaning::Squares) => Some(1),
            Kind::Word(_) if matches!(ahead.slice(word), "x" | "X" | "×" | "by") => {
                value(ahead.next())
            }
            _ => None,
        };
        if let Some(squares) = factor.and_then(|factor| value(number)?.checked_mul(factor)) {
            self.open.mention_size(squares, number);
        }
    }

    /// Whether `=` or `:` follows, perhaps after `[]`.
    fn is_assigned(&self) -> bool {
        let mut ahead = self.lexer;
        while ahead.eat(Kind::Open(b'[')) && ahead.eat(Kind::Close(b'[')) {}
        matches!(ahead.next().kind, Kind::Equals | Kind::Colon)
    }

    /// The number in `= 6` or `: 6`, if that is the whole value.
    fn assigned_number(&self) -> Option<Token> {
        let mut ahead = self.lexer;
        let value = match ahead.next().kind {
            // LeetCode's panel puts a value on the line after its name.
            Kind::Equals => ahead.next_across_lines(),
            Kind::Colon => ahead.next(),
            _ => return None,
        };
        let is_whole =
            !matches!(ahead.next().kind, Kind::Other | Kind::Number(_) | Kind::Dash | Kind::Arrow);
        (value.number().is_some() && is_whole).then_some(value)
    }

    fn set_size(&mut self, size: Setting, before: Lexer<'text>) -> Step {
        let is_second = matches!(
            (self.open.size, size),
            (Some(Setting::Squares(..)), Setting::Squares(..))
                | (Some(Setting::Unclear(..)), Setting::Unclear(..))
        );
        if is_second && self.open.has_begun() {
            return self.close_open_board(before);
        }
        if is_second || !matches!(self.open.size, Some(Setting::Squares(..))) {
            self.open.size = Some(size);
        }
        Ok(None)
    }

    /// A die in the text would change the answer if it were heeded, so it is not passed over.
    pub(super) fn rule_in_text(&mut self, word: Token, sides: u64) -> Step {
        if sides > 1 && sides != u64::from(self.options.rules.die()) && self.warnings.is_empty() {
            let warning = Diagnostic::at(word.span(), "the die is not read from the text");
            self.warnings.push(*warning.help(format!("to play with this one, use --die {sides}")));
        }
        Ok(None)
    }
}

/// The squares of `10x10`.
fn dimensions(word: &str) -> Option<u64> {
    let (rows, columns) = word.split_once(['x', 'X', '×'])?;
    rows.parse::<u64>().ok()?.checked_mul(columns.parse().ok()?).filter(|&squares| squares > 0)
}
