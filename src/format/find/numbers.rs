//! Lines of bare numbers: a matrix, a judge's input, a table of jumps, or an expected answer.
//!
//! They are told apart by the lone numbers that come first, and the first wider line:
//!
//! | Lone numbers | Then rows with -1 | Then pairs |
//! |---|---|---|
//! | none | a matrix | `boj` if the first pair counts the rest; else a table of jumps |
//! | one | a size line | the older `hackerrank`, or one test with no test count |
//! | two | a test count and a size line | `hackerrank`, or the older `gfg` |

use std::iter::successors;

use super::{
    batch::{reads_whole, surplus},
    finder::{Finder, Step},
    header::{counts_what_follows, gives_rows_and_columns, is_exact_boj, looks_like_rows},
    lines::mistyped_jump,
};
use crate::format::{
    Diagnostic, Format, MOST_OF_EACH,
    diagnostic::Result,
    lex::{Kind, Lexer, Section, Token},
    read::{
        counted::{Counts, OLD_GFG_SQUARES},
        line::{Line, Shape},
        rows,
    },
};

impl<'text> Finder<'text> {
    pub(super) fn numbers(&mut self, first: Line<'text>) -> Step {
        let lines = successors(Some(first), Line::following_numbers);
        let lone = lines.clone().take_while(|line| line.width() == 1).count() as u64;
        let wide = lines.clone().nth(lone as usize);
        let is_matrix = match self.options.format {
            Some(format) => format == Format::Leetcode,
            None => {
                first.tally.minus_ones > 0 && lone == 0
                    || !self.is_in_table() && wide.is_some_and(|wide| looks_like_rows(&wide, lone))
            }
        };

        if !is_matrix && (self.is_in_table() || self.options.format == Some(Format::Jumps)) {
            return self.table_line(&first);
        }
        if self.open.has_begun() {
            return self.close_before(&first);
        }
        // After a board, lone numbers beyond those that begin the next one are its answers.
        let Some(wide) = wide else { return self.only_lone_numbers(first, lone) };
        let is_after_answer_label = self.section == Some(Section::Answer) && self.latest.is_some();
        if let Some((_, heading)) = self.latest.filter(|&(_, heading)| lone > heading)
            && (first.following().1
                || is_after_answer_label
                || !is_matrix
                || first.tally.first_values[0] != wide.width() as i64)
            && let Some(answer) = lines.clone().nth((lone - heading - 1) as usize)
        {
            return self.pass(&answer);
        }
        if is_matrix {
            self.bare_matrix(first, lone, wide)
        } else {
            self.counted(first, lone, wide)
        }
    }

    /// A Baekjoon board under no `Input` label is not read, but its label may just be one unknown.
    pub(super) fn note_board_in_commentary(&mut self) {
        if self.warnings.is_empty()
            && self.lexer.peek().number().is_some()
            && self.board_section.is_some()
        {
            let line = Line::scan(self.lexer);
            let has_small_counts = line
                .tally
                .first_values
                .iter()
                .all(|count| (1..=MOST_OF_EACH as i64).contains(count));
            if line.shape == Shape::Numbers
                && line.width() == 2
                && has_small_counts
                && is_exact_boj(&line)
            {
                self.warnings.push(*Diagnostic::at(
                    line.span(),
                    "this board is not read, since it is under no `Input` label",
                ));
            }
        }
    }

    fn is_in_table(&self) -> bool {
        self.open.heading.is_some() || self.open.has_lines || self.open.is_declared
    }

    /// Under a heading or among other jumps, a line of numbers is jumps, or a count of them.
    fn table_line(&mut self, line: &Line<'text>) -> Step {
        let jumps = self.open.draft.jumps.len();
        if line.width() == 1 {
            let (next, _) = line.following();
            let follows_blank = line.start.text()[..line.start.offset()]
                .trim_end_matches([' ', '\r'])
                .strip_suffix('\n')
                .is_some_and(|before| before.trim_end_matches([' ', '\r']).ends_with('\n'));
            if self.open.has_begun() && follows_blank && next.shape == Shape::Prose {
                return self.pass(line); // The expected answer.
            }
            if jumps == 0 && self.open.heading.is_none() && !self.open.is_declared {
                self.open.heading = Some(Default::default());
            }
            if let Some(heading) = self
                .open
                .heading
                .as_mut()
                .filter(|heading| heading.count.is_none() && heading.jumps_before == jumps)
            {
                heading.count = Some(line.first);
                return self.pass(line);
            }
        }
        line.check_numbers()?;
        if line.width() != 2
            && self.open.heading.as_ref().is_none_or(|heading| heading.list.is_none())
            && self.options.format.is_none()
            && line.width().is_multiple_of(2)
        {
            return Err(mistyped_jump(line));
        }
        self.jump_line(line)
    }

    fn only_lone_numbers(&mut self, first: Line<'text>, lone: u64) -> Step {
        let second = first.following_numbers().map(|line| line.tally.first_values[0]);
        let is_input = self.latest.is_none() && self.section != Some(Section::Answer);
        match self.options.format {
            Some(Format::Gfg) if is_input => {
                self.begin_batch(first, Format::Gfg, Counts::One, false)
            }
            Some(Format::Hackerrank) if is_input => {
                self.begin_batch(first, Format::Hackerrank, Counts::EachFirst, false)
            }
            None if is_input && lone >= 3 && second == Some(0) => {
                self.begin_batch(first, Format::Hackerrank, Counts::EachFirst, false)
            }
            _ => {
                let lines = successors(Some(first), Line::following_numbers);
                let last = lines.last().unwrap_or(first);
                // A count, and then a first jump with a typo.
                let next = last.following().0;
                if is_input && next.shape == Shape::Suspect {
                    next.check_numbers()?;
                }
                self.pass(&last)
            }
        }
    }

    fn bare_matrix(&mut self, first: Line<'text>, lone: u64, wide: Line<'text>) -> Step {
        let size_lines = u64::from(gives_rows_and_columns(&wide));
        match lone + size_lines {
            0 => {
                self.raise_suspect_above(&first)?;
                let draft = rows::unsized_from(&mut self.lexer, first)?;
                self.emit(draft, 0)
            }
            1 => {
                let draft = rows::sized(&mut self.lexer, first)?;
                self.emit(draft, lone)
            }
            _ => self.begin_matrices(first, lone),
        }
    }

    /// The top row of a narrow matrix, mistyped, passes for text.
    fn raise_suspect_above(&mut self, first: &Line) -> Result<()> {
        if first.width() == 2 { self.raise_suspect() } else { Ok(()) }
    }

    fn counted(&mut self, first: Line<'text>, lone: u64, wide: Line<'text>) -> Step {
        let [count, _] = first.tally.first_values;
        let pair_lines =
            || successors(Some(wide), Line::following_numbers).take_while(|line| line.width() > 1);
        let forced = self.options.format;
        let allows = |format| forced.is_none_or(|forced| forced == format);
        let is_one_line =
            wide.width() > 2 && wide.following_numbers().is_none_or(|next| next.width() == 1);
        match lone {
            0 if allows(Format::Boj) && (forced.is_some() || counts_what_follows(&wide)) => {
                if self.suspect.is_some() && !is_exact_boj(&wide) {
                    self.raise_suspect()?;
                }
                self.single_test(first, Format::Boj, Counts::BothFirst, wide.width() > 2)
            }
            0 if forced.is_none()
                && wide.width() == 2
                && self.latest.is_some_and(|(format, _)| format != Format::Jumps) =>
            {
                // Pairs in the explanation of a board are no new board, and pairs straight after it are a miscount.
                if self.is_in_answer_or_notes() {
                    return self.pass(&pair_lines().last().unwrap_or(wide));
                }
                Err(surplus(&wide))
            }
            0 if forced.is_none() && wide.width() == 2 => self.jump_line(&first),
            0 if forced == Some(Format::Hackerrank) => {
                self.begin_batch(first, Format::Hackerrank, Counts::EachFirst, true)
            }
            0 if forced == Some(Format::Gfg) => {
                self.begin_batch(first, Format::Gfg, Counts::One, true)
            }
            1 if self.latest.is_some_and(|(_, heading)| heading > 1) => Err(Diagnostic::at(
                first.span(),
                "there are more tests than the test count declares",
            )),
            1 if allows(Format::Gfg)
                && is_one_line
                && wide.width() as i64 == count.saturating_mul(2)
                && (forced.is_some() || self.fits_old_gfg(&wide)) =>
            {
                self.single_test(first, Format::Gfg, Counts::One, false)
            }
            1 if allows(Format::Hackerrank) && reads_whole(first, Counts::EachFirst) => {
                self.single_test(first, Format::Hackerrank, Counts::EachFirst, false)
            }
            1 if forced == Some(Format::Boj) => {
                self.begin_batch(first, Format::Boj, Counts::BothFirst, false)
            }
            1 if allows(Format::Hackerrank)
                && wide.width() == 2
                && (forced.is_some() || counts_what_follows(&wide)) =>
            {
                self.begin_batch(first, Format::Hackerrank, Counts::BothFirst, false)
            }
            1 if forced == Some(Format::Hackerrank) => {
                self.begin_batch(first, Format::Hackerrank, Counts::EachFirst, true)
            }
            1.. if forced == Some(Format::Gfg) => {
                self.begin_batch(first, Format::Gfg, Counts::One, lone == 1)
            }
            2.. if forced.is_none() && self.is_old_gfg(first) => {
                self.begin_batch(first, Format::Gfg, Counts::One, false)
            }
            2.. if allows(Format::Hackerrank) => {
                self.begin_batch(first, Format::Hackerrank, Counts::EachFirst, false)
            }
            _ if self.is_in_answer_or_notes() && self.latest.is_some() => {
                self.pass(&pair_lines().last().unwrap_or(wide))
            }
            _ => {
                self.raise_suspect()?;
                for line in pair_lines() {
                    line.check_numbers()?;
                }
                Err(Diagnostic::at(first.span(), "these numbers fit no format as they stand")
                    .help("check for a missing line, or name the format with --format: boj, hackerrank, gfg, jumps or leetcode"))
            }
        }
    }

    fn fits_old_gfg(&self, line: &Line) -> bool {
        let mut highest = 0;
        line.read_numbers(|token| highest = highest.max(token.number().unwrap_or(0))).is_ok()
            && highest as u64 <= self.options.squares.unwrap_or(OLD_GFG_SQUARES)
    }

    /// Each test there is a count and one line; on HackerRank it is two such groups, and a line
    /// seldom holds more than one jump.
    fn is_old_gfg(&self, test_count: Line<'text>) -> bool {
        let tests = test_count.tally.first_values[0].max(0) as u64;
        let mut lines = successors(test_count.following_numbers(), Line::following_numbers);
        let (mut groups, mut any_long, mut all_fit) = (0, false, true);
        while let Some(count) = lines.next().filter(|line| line.width() == 1 && groups <= tests) {
            if count.tally.first_values[0] != 0 {
                let Some(jumps) = lines.next().filter(|line| line.width() > 1) else { break };
                if jumps.width() == 2 && count.tally.first_values[0] > 1 {
                    return false;
                }
                any_long |= jumps.width() > 2;
                all_fit &= self.fits_old_gfg(&jumps);
            }
            groups += 1;
        }
        groups <= tests && (any_long || all_fit && groups == tests)
    }

    /// A number in the middle of a line. After `=`, `:` or a quote it may begin bare lines.
    pub(super) fn loose_number(
        &mut self,
        number: Token,
        previous: Kind,
        before: Lexer<'text>,
    ) -> Step {
        self.note_size_in_prose(number);
        self.check_half_a_jump(number, previous)?;
        self.loose_cells = if number.number() == Some(-1) { self.loose_cells + 1 } else { 0 };
        // Two are common in code, as in `range(n, -1, -1)`.
        if self.loose_cells == 3 {
            let error = Diagnostic::at(
                number.span(),
                "these look like the cells of a matrix, but not like its rows",
            )
            .help("check its brackets, or put each row on a line of its own");
            if self.depth == 0 || self.latest.is_some() {
                return Err(error);
            }
            self.near_miss.get_or_insert(error);
        }
        let is_quoted =
            matches!(previous, Kind::Open(_) | Kind::Word(_) | Kind::Equals | Kind::Colon)
                && self.lexer.text()[..number.span().start].ends_with(['"', '\'', '`']);
        if is_quoted || matches!(previous, Kind::Equals | Kind::Colon) {
            let mut ahead = self.lexer;
            let mut stop = ahead.next();
            while matches!(stop.kind, Kind::Number(_) | Kind::Separator(_)) {
                stop = ahead.next();
            }
            if stop.kind == Kind::Newline
                && let line = Line::scan(before)
                && (is_quoted || line.width() > 1)
                && line.following_numbers().is_some()
            {
                return self.numbers(line);
            }
        }
        Ok(None)
    }
}
