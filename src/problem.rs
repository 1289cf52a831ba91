//! The judges' problems, and the constraints that each puts on a board.

use std::{collections::BTreeMap, fmt};

use crate::{
    Board, Jump, Rules, fewest_rolls,
    format::{Format, Grid, Layout, MOST_OF_EACH, USUAL_SQUARES, Writable},
    words::listed,
};

/// The sides that a LeetCode board may have.
pub const LEETCODE_SIDES: std::ops::RangeInclusive<u64> = 2..=20;

/// The most tests in one HackerRank input.
pub const MOST_TESTS: u64 = 10;

/// A problem on a judge's site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Problem {
    /// LeetCode 909
    Leetcode,
    /// Baekjoon 16928
    Boj,
    /// HackerRank, "The Quickest Way Up"
    Hackerrank,
}

/// A constraint that a board breaks.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Violation {
    /// The square concerned, unless it is the board as a whole.
    pub square: Option<u64>,
    /// What is wrong.
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.format().fmt(f)
    }
}

impl Problem {
    /// The problem that a format belongs to.
    pub fn of(format: Format) -> Option<Self> {
        [Self::Leetcode, Self::Boj, Self::Hackerrank]
            .into_iter()
            .find(|problem| problem.format() == format)
    }

    /// The format of the problem's input.
    pub fn format(self) -> Format {
        match self {
            Self::Leetcode => Format::Leetcode,
            Self::Boj => Format::Boj,
            Self::Hackerrank => Format::Hackerrank,
        }
    }

    /// The name by which people know it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Leetcode => "LeetCode 909",
            Self::Boj => "Baekjoon 16928",
            Self::Hackerrank => "HackerRank's The Quickest Way Up",
        }
    }

    /// The text that the judge gives a program for these boards, which must be ones it allows.
    /// Only HackerRank puts several in one input.
    pub fn input(self, boards: &[Board]) -> String {
        let mut text = if self == Self::Hackerrank {
            format!("{}\n", boards.len()).into_bytes()
        } else {
            Vec::new()
        };
        for writable in
            boards.iter().filter_map(|board| Writable::new(board, self.format(), None).ok())
        {
            // Writing to memory cannot fail.
            let _ = writable.write(&mut text);
        }
        String::from_utf8_lossy(&text).into_owned()
    }

    /// Whether the problem may pose this board.
    pub fn allows(self, board: &Board) -> bool {
        self.violations(board, self.format().into()).is_empty()
    }

    /// Every constraint that the board breaks: those on the whole board, then square by square.
    pub fn violations(self, board: &Board, layout: Layout) -> Vec<Violation> {
        let mut found = Violations(Vec::new());
        match self {
            Self::Leetcode => found.check_matrix(board, layout),
            Self::Boj | Self::Hackerrank => found.check_lists(self, board, layout),
        }
        found.0.sort_by_key(|violation| violation.square);
        found.0
    }
}

struct Violations(Vec<Violation>);

impl Violations {
    fn add(&mut self, square: impl Into<Option<u64>>, message: String) {
        self.0.push(Violation { square: square.into(), message });
    }

    fn check_matrix(&mut self, board: &Board, layout: Layout) {
        let last = board.squares();
        match layout.grid.or(Grid::square_with(last)) {
            None => self.add(None, format!("the board has {last} squares, but must be n × n")),
            Some(Grid { rows, columns }) => {
                if rows != columns {
                    self.add(None, format!("the board is {rows} × {columns}, but must be n × n"));
                }
                if !LEETCODE_SIDES.contains(&rows) || !LEETCODE_SIDES.contains(&columns) {
                    self.add(
                        None,
                        format!("the board is {rows} × {columns}, but n must be from 2 to 20"),
                    );
                }
            }
        }
        for jump in board.jumps().iter().filter(|jump| jump.from == 1 || jump.from == last) {
            let which = if jump.from == 1 { "first" } else { "last" };
            self.add(jump.from, format!("the jump {jump} starts on the {which} square"));
        }
    }

    fn check_lists(&mut self, problem: Problem, board: &Board, layout: Layout) {
        let (jumps, last) = (board.jumps(), board.squares());
        if last != USUAL_SQUARES {
            self.add(None, format!("the board has {last} squares, but must have 100"));
        }
        if let Some(tests) =
            layout.tests.filter(|&tests| problem == Problem::Hackerrank && tests > MOST_TESTS)
        {
            self.add(None, format!("the input has {tests} tests, but must have 1 to {MOST_TESTS}"));
        }
        let ladders = layout
            .ladders
            .unwrap_or_else(|| jumps.iter().filter(|jump| jump.from < jump.to).count());
        for (count, plural) in [(ladders, "ladders"), (jumps.len() - ladders, "snakes")] {
            if !(1..=MOST_OF_EACH).contains(&count) {
                self.add(
                    None,
                    format!("the board has {count} {plural}, but must have 1 to {MOST_OF_EACH}"),
                );
            }
        }
        let mut touching: BTreeMap<u64, Vec<Jump>> = BTreeMap::new();
        for (position, &jump) in jumps.iter().enumerate() {
            let goes_up = jump.from < jump.to;
            if jump.from == jump.to {
                self.add(jump.from, format!("the jump {jump} ends on its own start"));
            } else if layout.ladders.is_some() && goes_up != (position < ladders) {
                let (noun, way) = if goes_up { ("snake", "up") } else { ("ladder", "down") };
                self.add(jump.from, format!("the {noun} {jump} goes {way}"));
            }
            for (square, verb) in [(jump.from, "starts"), (jump.to, "ends")] {
                let is_edge = square == 1 || square == last;
                if is_edge && (problem == Problem::Boj || verb == "starts") {
                    let which = if square == 1 { "first" } else { "last" };
                    self.add(square, format!("the jump {jump} {verb} on the {which} square"));
                }
                if verb == "starts" || jump.from != jump.to {
                    touching.entry(square).or_default().push(jump);
                }
            }
        }
        for (square, jumps) in touching.into_iter().filter(|(_, jumps)| jumps.len() > 1) {
            self.add(square, format!("it is an endpoint of more than one jump: {}", listed(jumps)));
        }
        if problem == Problem::Boj && !is_solvable(board) {
            self.add(last, "the last square is out of reach".into());
        }
    }
}

/// The problem's promise is about its own rules, whatever rules the board was read under.
fn is_solvable(board: &Board) -> bool {
    if board.rules() == Rules::default() {
        return fewest_rolls(board).is_some();
    }
    board.clone().with_rules(Rules::default()).is_ok_and(|board| fewest_rolls(&board).is_some())
}
