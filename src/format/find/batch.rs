//! Tests that a count declares, read one at a time.

use super::finder::{Finder, Step};
use super::header::{counts_what_follows, is_exact_boj};
use crate::format::{
    Diagnostic, Format, MOST_OF_EACH,
    diagnostic::Result,
    lex::Token,
    read::{
        counted::{Counts, Fields},
        line::{Line, Shape},
        rows,
    },
};

/// Tests that a count has declared, and that are still to come.
pub(super) struct Batch<'text> {
    tests: Tests<'text>,
    count: Token,
    done: u64,
    lone_lines: u64,
}

enum Tests<'text> {
    Counted(Box<Fields<'text>>, Format, Counts),
    SizedMatrices,
}

impl<'text> Finder<'text> {
    pub(super) fn single_test(
        &mut self,
        first: Line<'text>,
        format: Format,
        counts: Counts,
        is_free_form: bool,
    ) -> Step {
        let mut fields = Fields::new(first, is_free_form)?;
        let draft = fields.test(format, counts)?;
        check_end(&fields, counts, true)?;
        self.lexer = fields.end();
        self.emit(draft, u64::from(counts != Counts::BothFirst))
    }

    pub(super) fn begin_batch(
        &mut self,
        first: Line<'text>,
        format: Format,
        counts: Counts,
        is_free_form: bool,
    ) -> Step {
        let mut fields = Fields::new(first, is_free_form)?;
        let [count] = fields.counts("a count of tests")?;
        let lone_lines = 1 + u64::from(counts != Counts::BothFirst);
        self.batch = Some(Batch {
            tests: Tests::Counted(Box::new(fields), format, counts),
            count,
            done: 0,
            lone_lines,
        });
        Ok(None)
    }

    /// `first` is the count of tests, and each matrix has a size line.
    pub(super) fn begin_matrices(&mut self, first: Line<'text>, lone_lines: u64) -> Step {
        self.lexer = first.end;
        self.batch =
            Some(Batch { tests: Tests::SizedMatrices, count: first.first, done: 0, lone_lines });
        Ok(None)
    }

    pub(super) fn next_in_batch(&mut self) -> Step {
        let Some(mut batch) = self.batch.take() else { return Ok(None) };
        let declared = batch.count.number().unwrap_or(0).max(0) as u64;
        let miscount = |what: String| Diagnostic::at(batch.count.span(), what);
        if declared == 0 {
            return Err(miscount("this declares no tests".into()));
        }
        let missing = || {
            miscount(format!(
                "this declares {declared} tests, but the input stops after {}",
                batch.done
            ))
            .help("copy the input again to its end, or mend the count")
        };
        let is_last = batch.done + 1 == declared;
        let mut draft = match &mut batch.tests {
            Tests::Counted(fields, format, counts) => {
                fields.next_line().ok_or_else(missing)?;
                let draft = fields.test(*format, *counts)?;
                check_end(fields, *counts, is_last)?;
                self.lexer = fields.end();
                draft
            }
            Tests::SizedMatrices => {
                let size = Line::next_filled(self.lexer).0;
                if size.shape != Shape::Numbers || size.width() > 2 {
                    return Err(missing());
                }
                rows::sized(&mut self.lexer, size)?
            }
        };
        draft.layout.tests = (batch.done == 0).then_some(declared);
        batch.done += 1;
        let lone_lines = batch.lone_lines;
        self.batch = (!is_last).then_some(batch);
        self.emit(draft, lone_lines)
    }
}

pub(super) fn reads_whole(first: Line, counts: Counts) -> bool {
    Fields::new(first, false).is_ok_and(|mut fields| {
        fields.test(Format::Hackerrank, counts).is_ok() && check_end(&fields, counts, true).is_ok()
    })
}

/// A jump straight after a test means that its counts are too low, and so its answer unsound.
fn check_end(fields: &Fields, counts: Counts, is_last: bool) -> Result<()> {
    let Some(next) = fields.next_line() else { return Ok(()) };
    let may_be_header = |line: &Line| {
        counts == Counts::BothFirst
            && (line.width() > 2
                || line.tally.first_values.iter().all(|&count| count <= MOST_OF_EACH as i64)
                || is_exact_boj(line)
                || counts_what_follows(line))
    };
    let is_surplus = next.shape == Shape::Numbers
        && next.width() > 1
        && next.tally.minus_ones == 0
        && !fields.is_free_form()
        && !may_be_header(&next);
    if fields.has_leftovers(is_last) || is_surplus { Err(surplus(&next)) } else { Ok(()) }
}

pub(super) fn surplus(line: &Line) -> Box<Diagnostic> {
    Diagnostic::at(line.span(), "there are more jumps here than the counts declare")
        .help("mend the counts; for plain pairs with no counts, use --format jumps")
}
