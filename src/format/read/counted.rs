//! Boards whose jumps are counted first: Baekjoon, HackerRank and the older GeeksforGeeks.

use super::line::{Line, Shape};
use crate::{
    format::{
        Diagnostic, Format,
        diagnostic::Result,
        draft::{Draft, Size},
        lex::{Kind, Lexer, Token},
    },
    words::counted,
};

/// The squares of a board in the older GeeksforGeeks problem.
pub const OLD_GFG_SQUARES: u64 = 30;

/// The order of the counts and the jumps in one test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counts {
    /// `N M`, the ladders, the snakes.
    BothFirst,
    /// `N`, the ladders, `M`, the snakes.
    EachFirst,
    /// `N`, the jumps.
    One,
}

/// The numbers of consecutive lines, one at a time.
#[derive(Clone, Copy)]
pub struct Fields<'text> {
    line: Line<'text>,
    lexer: Lexer<'text>,
    left_in_line: u64,
    /// Whether a count may share its line with jumps. Otherwise the lines are checked too.
    is_free_form: bool,
}

impl<'text> Fields<'text> {
    pub fn new(line: Line<'text>, is_free_form: bool) -> Result<Self> {
        line.check_numbers()?;
        Ok(Self { line, lexer: line.start, left_in_line: line.tally.numbers, is_free_form })
    }

    /// Where the lines read so far end.
    pub fn end(&self) -> Lexer<'text> {
        self.line.end
    }

    /// The line that the next number is on, if there is a next number.
    pub fn next_line(&self) -> Option<Line<'text>> {
        if self.left_in_line > 0 {
            return Some(self.line);
        }
        let line = self.line.following().0;
        let is_damaged = line.tally.numbers > 0
            && line.first.number().is_some()
            && line.tally.unknown_words <= 1;
        (is_damaged || !matches!(line.shape, Shape::Prose | Shape::Heading)).then_some(line)
    }

    fn next(&mut self) -> Result<Option<Token>> {
        if self.left_in_line == 0 {
            let Some(line) = self.next_line() else { return Ok(None) };
            *self = Self::new(line, self.is_free_form)?;
        }
        self.left_in_line -= 1;
        loop {
            if let token @ Token { kind: Kind::Number(_), .. } = self.lexer.next() {
                return Ok(Some(token));
            }
        }
    }

    /// Reads a line of `N` counts. `what` names them.
    pub fn counts<const N: usize>(&mut self, what: &str) -> Result<[Token; N]> {
        let mut counts = [self.line.last; N];
        for count in &mut counts {
            *count = self.next()?.ok_or_else(|| {
                Diagnostic::at(self.line.span(), format!("expected {what} after this line"))
                    .help(CUT_OFF)
            })?;
            if count.number() < Some(0) {
                return Err(Diagnostic::at(
                    count.span(),
                    format!("expected {what}, found a negative number"),
                ));
            }
        }
        if !self.is_free_form && self.line.tally.numbers != N as u64 {
            let found = counted(self.line.tally.numbers, "number");
            return Err(Diagnostic::at(
                self.line.span(),
                format!("expected {what}, found a line of {found}"),
            )
            .help("check the count before this against the lines that follow it"));
        }
        Ok(counts)
    }

    /// Reads as many jumps as `count` declares. Nothing is allocated for those that never come.
    fn jumps(&mut self, count: Token, noun: &str, draft: &mut Draft) -> Result<()> {
        let declared = count.number().unwrap_or(0);
        for found in 0..declared {
            let short = || {
                let declared = if declared == i64::MAX {
                    format!("more {noun}s than any input holds")
                } else {
                    counted(declared, noun)
                };
                Diagnostic::at(
                    count.span(),
                    format!("this declares {declared}, but the list stops after {found}"),
                )
                .help(CUT_OFF)
            };
            let from = self.next()?.ok_or_else(short)?;
            if !self.is_free_form && self.line.tally.numbers % 2 == 1 {
                let found = counted(self.line.tally.numbers, "number");
                return Err(Diagnostic::at(
                    self.line.span(),
                    format!("expected a {noun} as `from to`, found a line of {found}"),
                )
                .help("mend this line, or the count before it"));
            }
            let to = self.next()?.ok_or_else(short)?;
            draft.push(from, to);
        }
        Ok(())
    }

    /// Reads one test.
    pub fn test(&mut self, format: Format, counts: Counts) -> Result<Draft> {
        let mut draft = Draft::new(format, 0);
        let first = match counts {
            Counts::BothFirst => {
                let [ladders, snakes] = self.counts("the counts of ladders and snakes")?;
                self.jumps(ladders, "ladder", &mut draft)?;
                draft.layout.ladders = Some(draft.jumps.len());
                self.jumps(snakes, "snake", &mut draft)?;
                ladders
            }
            Counts::EachFirst => {
                let [ladders] = self.counts("a count of ladders")?;
                self.jumps(ladders, "ladder", &mut draft)?;
                draft.layout.ladders = Some(draft.jumps.len());
                let [snakes] = self.counts("a count of snakes")?;
                self.jumps(snakes, "snake", &mut draft)?;
                ladders
            }
            Counts::One => {
                let [jumps] = self.counts("a count of jumps")?;
                self.jumps(jumps, "jump", &mut draft)?;
                draft.size = Size::Usual(OLD_GFG_SQUARES);
                jumps
            }
        };
        draft.offset = first.start;
        Ok(draft)
    }

    pub fn is_free_form(&self) -> bool {
        self.is_free_form
    }

    /// Whether the test just read ended in the middle of a line that must end with it.
    pub fn has_leftovers(&self, is_last: bool) -> bool {
        self.left_in_line > 0 && (is_last || !self.is_free_form)
    }
}

const CUT_OFF: &str = "copy the board again to its end, or mend the count; for plain pairs with no counts, use --format jumps";
