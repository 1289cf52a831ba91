//! Legal boards for a problem: random ones, and ones aimed at a mistake or an oddity.
//!
//! A board depends only on its problem, kind, size, seed and index, and must stay the same in
//! every release: `tests/generate.rs` pins them. To aim better, add a kind; do not change one.

mod aim;
mod dice;
mod extremes;
mod motifs;
mod oddities;
mod routes;
mod sketch;
mod walls;

use std::ops::RangeInclusive;

use aim::Aim;
use dice::Dice;

use crate::{
    Board,
    format::MOST_OF_EACH,
    mistake::{CATALOGUE, Ends, Mistake, Model, TOO_FEW_ROLLS_COUNTED},
    problem::{
        LEETCODE_SIDES,
        Problem::{self, Boj, Hackerrank, Leetcode},
    },
};

/// A kind of board, named for what it exposes.
#[derive(Clone, Copy)]
pub struct Kind {
    /// Its name.
    pub name: &'static str,
    /// What its boards hold, or the mistake that they expose.
    pub about: &'static str,
    problems: &'static [Problem],
    /// How many of its boards the judge runs in each round.
    share: u64,
    maker: Maker,
}

#[derive(Clone, Copy)]
enum Maker {
    Direct(fn(&mut Aim) -> Option<Board>),
    /// Sifts for boards on which the models are wrong, each in turn.
    Against(&'static [Model]),
}

const ALL: &[Problem] = &[Leetcode, Boj, Hackerrank];
const LISTS: &[Problem] = &[Boj, Hackerrank];

const fn kind(
    name: &'static str,
    problems: &'static [Problem],
    share: u64,
    make: fn(&mut Aim) -> Option<Board>,
    about: &'static str,
) -> Kind {
    Kind { name, about, problems, share, maker: Maker::Direct(make) }
}

#[rustfmt::skip]
const FEATURES: [Kind; 24] = [
    kind("every-size", ALL, 2, extremes::every_size, "Each side of a matrix, or each count of ladders and snakes, extremes first."),
    kind("no-jumps", &[Leetcode], 1, extremes::no_jumps, "An empty board of each side."),
    kind("crowded", ALL, 1, extremes::crowded, "As many jumps as the problem allows."),
    kind("many-jumps-decide", ALL, 2, routes::many_jumps_decide, "Many jumps, the loss of any of which changes the answer."),
    kind("list-position", LISTS, 2, routes::list_position, "The jump at each place in a full list decides the answer."),
    kind("shortest-answer", ALL, 1, extremes::shortest, "One ladder from the first roll to the top."),
    kind("wall-with-one-gap", ALL, 2, walls::one_gap, "The route must stop on the one plain square in a wall."),
    kind("wall-passed", ALL, 2, walls::wall_passed, "Six starts in a row, and a route all the same."),
    kind("bottleneck", ALL, 1, walls::bottleneck, "The search narrows to one square, and then loses a six to a snake."),
    kind("wide-search", ALL, 1, extremes::wide_search, "As many squares in the queue at once as can be found."),
    kind("several-snakes", ALL, 1, routes::several_snakes, "Every shortest route rides several snakes."),
    kind("every-roll", ALL, 1, routes::every_roll, "Each face of the die is needed."),
    kind("every-start", ALL, 4, oddities::every_start, "A jump from each square decides the answer, edges first."),
    kind("every-end", ALL, 3, oddities::every_end, "A jump to each square decides the answer, edges first."),
    kind("row-ends", ALL, 1, oddities::row_ends, "The route takes a jump from or to the end of a row."),
    kind("short-ladder", ALL, 1, oddities::short_ladder, "The route takes a ladder of 1 to 7 squares."),
    kind("short-snake", ALL, 1, oddities::short_snake, "A snake of 1 to 7 squares decides the answer."),
    kind("ridden-snake", ALL, 2, oddities::ridden_snake, "The route rides a long, a short or a late snake."),
    kind("lesser-ladder", ALL, 1, oddities::lesser_ladder, "The route passes up a higher ladder for its neighbour."),
    kind("self-loop", &[Leetcode], 1, oddities::self_loop, "The route stops on a jump that ends on its own start."),
    kind("cycle", &[Leetcode], 1, oddities::cycle, "The route takes one jump of a cycle."),
    kind("ends-on-a-start", &[Leetcode], 1, oddities::ends_on_a_start, "The route takes a jump that ends on another's start."),
    kind("shared-end", &[Leetcode], 1, oddities::shared_end, "The route takes one of several jumps to one square."),
    kind("tangle", ALL, 2, extremes::tangle, "Walls, chains and relays of jumps, mixed at random."),
];

impl Kind {
    /// Two plain boards to begin with.
    pub const SAMPLE: Self = kind("sample", ALL, 0, extremes::sample, "Two plain boards.");
    /// Boards with no aim.
    pub const RANDOM: Self = kind("random", ALL, 0, extremes::random, "Jumps placed at random.");

    /// Every kind that a problem has.
    pub fn all(problem: Problem) -> Vec<Self> {
        let kinds = CATALOGUE.iter().filter_map(Self::exposing).chain(FEATURES);
        [Self::SAMPLE]
            .into_iter()
            .chain(kinds)
            .chain([Self::RANDOM])
            .filter(|kind| kind.problems.contains(&problem))
            .collect()
    }

    /// The kind that exposes a mistake, if one board can.
    pub(crate) fn exposing(mistake: &Mistake) -> Option<Self> {
        let maker = match mistake.name {
            name if name == TOO_FEW_ROLLS_COUNTED.name => Maker::Direct(extremes::longest),
            "unchecked-jump-ends" => Maker::Direct(walls::whirlpool),
            _ if mistake.models.is_empty() => return None,
            _ => Maker::Against(mistake.models),
        };
        let share = (mistake.models.len() as u64).div_ceil(2).max(1);
        Some(Self {
            name: mistake.name,
            about: mistake.cause,
            problems: mistake.problems,
            share,
            maker,
        })
    }
}

/// All that decides a series of boards, but for their kind.
#[derive(Clone, Copy)]
pub struct Recipe {
    /// The problem for which every board is legal.
    pub problem: Problem,
    /// The side of a matrix, or else the most ladders and the most snakes; `None` for any.
    pub size: Option<u64>,
    /// The seed.
    pub seed: u64,
}

impl Recipe {
    /// The values that `size` may have for a problem.
    pub fn sizes(problem: Problem) -> RangeInclusive<u64> {
        if problem == Leetcode { LEETCODE_SIDES } else { 1..=MOST_OF_EACH as u64 }
    }

    /// The board of a kind at an index, unless none is found: some need room.
    pub fn board(self, kind: Kind, index: u64) -> Option<Board> {
        let mut aim = Aim {
            problem: self.problem,
            size: self.size,
            index,
            dice: Dice::new(self.seed, kind.name, index),
        };
        let board = match kind.maker {
            Maker::Direct(make) => make(&mut aim),
            Maker::Against(models) => {
                let model = aim.turn(models);
                aim.sift_mixtures(|board, answer| model(&Ends::of(board)).is_wrong(answer))
            }
        };
        board.filter(|board| self.problem.allows(board))
    }

    /// The aimed boards without end, in rounds.
    pub(crate) fn aimed(self) -> impl Iterator<Item = Board> {
        (0..).flat_map(move |round| self.aimed_round(round))
    }

    /// Some boards of each aimed kind. A known mistake shows on its first boards or seldom at
    /// all, so its kind takes part only in every third round.
    pub(crate) fn aimed_round(self, round: u64) -> impl Iterator<Item = Board> {
        Kind::all(self.problem).into_iter().flat_map(move |kind| {
            let period = if matches!(kind.maker, Maker::Against(_)) { 3 } else { 1 };
            let (first, count) =
                (round / period * kind.share, kind.share * u64::from(round.is_multiple_of(period)));
            (first..first + count).filter_map(move |index| self.board(kind, index))
        })
    }
}
