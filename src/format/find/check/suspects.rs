//! Where a text that gave no board seems to keep its jumps, so that the error can point there.

use std::{
    collections::{BTreeSet, HashMap},
    ops::Range,
};

use crate::format::{
    find::text::{LINES_OF_A_HEADING, is_a_branch, names_a_list, outline},
    has_word,
    slices::{LINE_ENDS, LONGEST, span_of},
};

/// Fewer lines that are written alike may be anything.
const LEAST_LINES: usize = 3;
/// Numbers past a board of 12 by 12 are more often pixels.
const HIGHEST: u64 = 144;

/// Lines that are written alike, and the first of them.
#[derive(Default)]
struct Run {
    /// The first square of each. Jumps never share one, as coordinates do.
    starts: BTreeSet<u64>,
    highest: u64,
    is_named: bool,
    /// How many are branches of an `if` or a `switch`, with a number past a die's.
    branches: usize,
    has_pairs: bool,
    span: Range<usize>,
}

impl Run {
    /// Whether so many of its starts are scattered as jumps are, and neither count up nor are round.
    fn is_scattered(&self, least: usize) -> bool {
        let is_apart = |&&it: &&u64| !self.starts.contains(&(it - 1));
        let round = self.starts.iter().filter(|it| it.is_multiple_of(5)).count();
        (7..=HIGHEST).contains(&self.highest)
            && self.starts.iter().filter(is_apart).count() >= least
            && 2 * round <= self.starts.len()
    }
}

/// The first of several lines that differ only in their squares.
pub fn unread_jumps(text: &str) -> Option<Range<usize>> {
    let (mut alike, mut since_a_name) = (HashMap::new(), usize::MAX);
    let lines = text.split(LINE_ENDS).map(str::trim);
    for line in lines.filter(|it| (1..=LONGEST).contains(&it.len())) {
        since_a_name = if names_a_list(line) { 0 } else { since_a_name.saturating_add(1) };
        // Neither a fraction, a length such as `14px`, nor a part of a name is a square.
        let fields = line.split(|it: char| !it.is_ascii_alphanumeric() && !"._%".contains(it));
        let numbers = fields.flat_map(|it| it.trim_end_matches('.').parse::<u64>());
        let squares = Vec::from_iter(numbers.filter(|&it| it > 1));
        let is_aside = || line.starts_with(['#', '/']) || has_word(line, &["assert", "expect"]);
        let Some(&start) = squares.first().filter(|_| !is_aside()) else { continue };
        let outline = outline(line).0;
        let tests_a_square = is_a_branch(&outline) && squares.iter().any(|&it| it > 6);
        let run = alike.entry(outline).or_insert_with(|| Run {
            is_named: since_a_name <= LINES_OF_A_HEADING,
            span: span_of(line, text),
            ..Run::default()
        });
        run.starts.insert(start);
        run.branches += usize::from(tests_a_square);
        run.highest = squares.iter().copied().fold(run.highest, u64::max);
        run.has_pairs |= squares.len() > 1;
    }
    // Failing a name beside them, more will do: of branches, of pairs, or in a text about the game.
    let is_likely = |run: &Run| {
        let least_branches = if run.is_named { LEAST_LINES } else { 2 * LEAST_LINES };
        run.branches >= least_branches && run.starts.len() >= LEAST_LINES
            || run.is_named && run.is_scattered(LEAST_LINES)
            || (run.has_pairs || since_a_name < usize::MAX) && run.is_scattered(LEAST_LINES + 2)
    };
    let runs = alike.into_values().filter(is_likely);
    runs.min_by_key(|run| (run.branches == 0, !run.is_named, run.span.start)).map(|run| run.span)
}
