//! Boards at the edges of what a problem allows.

use super::{
    aim::Aim,
    sketch::{Sketch, answer_if},
};
use crate::{
    Board, Jump,
    mistake::{Ends, Prediction, Search, forward_dp, right_answer, unchecked_jump_ends},
    problem::Problem,
};

/// The sides in the order in which they are tried: the extremes first.
const SIDES: [u64; 19] = [2, 20, 3, 19, 4, 5, 16, 11, 12, 6, 7, 8, 9, 10, 13, 14, 15, 17, 18];

pub(super) fn sample(aim: &mut Aim) -> Option<Board> {
    let (squares, jumps): (u64, &[(u64, u64)]) = match aim.problem {
        Problem::Leetcode => aim.turn(&[(36, &[(2, 15), (14, 35), (17, 13)][..]), (4, &[(2, 3)])]),
        _ => aim.turn(&[
            (100, &[(2, 94), (50, 9)][..]),
            (100, &[(6, 41), (45, 88), (30, 12), (93, 57)]),
        ]),
    };
    let fits = aim.size.is_none_or(|size| {
        if squares == 100 { jumps.len() as u64 <= 2 * size } else { size * size == squares }
    });
    Board::new(squares, jumps.iter().copied()).ok().filter(|_| fits)
}

pub(super) fn random(aim: &mut Aim) -> Option<Board> {
    let side = aim.dice.between(2, 20);
    let blank = aim.blank(side);
    aim.sift(
        |sketch, dice| {
            *sketch = blank.clone();
            if sketch.is_matrix() {
                let odds = dice.pick(&[2, 3, 5, 10, 20]);
                for from in 2..sketch.last {
                    if dice.one_in(odds) {
                        sketch.add(from, dice.between(1, sketch.last));
                    }
                }
            } else {
                let [ladders, snakes] = [0; 2].map(|_| 1 + dice.place(sketch.most_of_each));
                sketch.fill(dice, ladders, snakes);
            }
            Some(())
        },
        |_, _, ()| true,
    )
}

pub(super) fn tangle(aim: &mut Aim) -> Option<Board> {
    aim.sift(|sketch, dice| (0..2).map(|_| sketch.mix(dice)).last(), |_, answer, ()| answer != 1)
}

pub(super) fn no_jumps(aim: &mut Aim) -> Option<Board> {
    aim.blank(aim.turn(&SIDES)).board()
}

/// Each side of a matrix, or each count of ladders and snakes, with jumps that matter.
pub(super) fn every_size(aim: &mut Aim) -> Option<Board> {
    let blank = aim.blank(aim.turn(&SIDES));
    let most = blank.most_of_each;
    let [any, other] = [0; 2].map(|_| 1 + aim.dice.place(most.min(15)));
    let counts = aim.turn(&[(1, 1), (most, most), (1, most), (most, 1), (any, any), (any, other)]);
    aim.sift(
        |sketch, dice| {
            *sketch = blank.clone();
            if sketch.is_matrix() {
                sketch.mix(dice)
            } else {
                sketch.fill(dice, counts.0, counts.1)
            }
            Some(())
        },
        |board, answer, ()| board.squares() == 4 || answer != (board.squares() as i64 + 4) / 6,
    )
}

pub(super) fn crowded(aim: &mut Aim) -> Option<Board> {
    let (ladder_odds, reach) = aim.turn(&[(2, 400), (10, 400), (2, 6), (3, 15), (1, 4)]);
    aim.sift(
        |sketch, dice| {
            let mut starts: Vec<u64> = (2..sketch.last).collect();
            dice.shuffle(&mut starts);
            for from in starts {
                let length = dice.between(1, reach.min(sketch.last));
                let to = if dice.one_in(ladder_odds) {
                    sketch.last.min(from + length)
                } else {
                    from.saturating_sub(length).max(1)
                };
                sketch.add(from, to);
            }
            Some(())
        },
        |board, answer, ()| answer > 2 || board.squares() < 25,
    )
}

pub(super) fn shortest(aim: &mut Aim) -> Option<Board> {
    let roll = aim.turn(&[6, 1, 2, 3, 4, 5]);
    aim.sift(
        |sketch, dice| {
            let is_added = sketch.add(1 + roll, sketch.end_range().1);
            sketch.mix(dice);
            is_added.then_some(())
        },
        |_, _, ()| true,
    )
}

pub(super) fn longest(aim: &mut Aim) -> Option<Board> {
    let mut sketch = aim.blank(aim.turn(&[20, 20, 12, 17, 5, 20, 9, 15]));
    if sketch.is_matrix() {
        // The longest of all comes first; the others take every length below it.
        let end = if aim.index % 4 == 1 { aim.dice.between(7, sketch.last) } else { sketch.last };
        let gain = if aim.index < 5 { 1 } else { aim.dice.pick(&[1, 1, 2, 3]) };
        sketch.crawl(2, end, gain);
        return sketch.board();
    }
    sketch.hurdles(&mut aim.dice);
    let steps = aim.turn(&[6_000, 200, 2_000, 50]);
    aim.climb(sketch, steps, |_, answer| answer)
}

/// No route is shortest without several snakes: a forward DP needs a pass for each.
pub(super) fn several_snakes(aim: &mut Aim) -> Option<Board> {
    let passes_needed = |board: &Board, answer: i64| {
        let ends = Ends::of(board);
        (1..3)
            .take_while(|&passes| forward_dp(&ends, passes) != Prediction::Answers(answer))
            .count() as i64
    };
    let (blank, wanted) = (aim.blank(aim.turn(&[7, 20, 10, 14])), aim.turn(&[10, 2, 5, 3]));
    let built = aim.sift(
        |sketch, dice| {
            *sketch = blank.clone();
            match wanted {
                _ if sketch.is_matrix() => sketch.maze(dice),
                2 => sketch.staircase(dice, wanted),
                _ => sketch.descent(dice, wanted),
            }
            Some(())
        },
        |board, answer, ()| passes_needed(board, answer) >= 2,
    );
    // Those patterns need more room than some sizes give.
    built.or_else(|| aim.sift_mixtures(|board, answer| passes_needed(board, answer) >= 2))
}

/// Five starts in a row or two such runs, where the route must stop on the one plain square.
pub(super) fn one_gap(aim: &mut Aim) -> Option<Board> {
    let (place, ladder_share) = (aim.turn(&[0, 1, 2]), aim.turn(&[1, 1, 3, 1]));
    aim.sift(
        |sketch, dice| {
            let gap = match place {
                0 => dice.between(7, sketch.last.saturating_sub(6)),
                1 => sketch.last.saturating_sub(dice.between(1, 6)),
                _ => dice.between(2, 7),
            }
            .clamp(2, sketch.last - 1);
            sketch.reserve(gap);
            let before = dice.between(0, 5).min(gap - 2);
            sketch.wall(dice, gap - before, before, ladder_share);
            sketch.wall(dice, gap + 1, 5, ladder_share);
            if dice.one_in(2) {
                sketch.scatter(dice, 3);
            }
            Some(gap)
        },
        |board, answer, gap| answer != -1 && answer_if(board, gap, 1) != answer,
    )
}

/// Six or more starts in a row, which a route gets past all the same.
pub(super) fn wall_passed(aim: &mut Aim) -> Option<Board> {
    let (place, ladder_share) = (aim.turn(&[0, 1, 2]), aim.turn(&[1, 100, 2, 1]));
    aim.sift(
        |sketch, dice| {
            let length = dice.between(6, 8);
            let first = [
                dice.between(2, sketch.last.saturating_sub(length)),
                2,
                sketch.last.saturating_sub(length),
            ][place]
                .max(2);
            // A wall at either end needs a ladder in it, where snakes have nowhere to go.
            sketch.wall(
                dice,
                first,
                length,
                if place == 0 { ladder_share } else { ladder_share.max(2) },
            );
            sketch.mix(dice);
            Some(if first + length == sketch.last && sketch.problem == Problem::Boj {
                first..first + 2
            } else {
                first..first + 6
            })
        },
        |board, answer, mut wall| {
            answer > 1 && wall.all(|square| board.jumps().iter().any(|jump| jump.from == square))
        },
    )
}

/// The answer changes if the die loses one face.
pub(super) fn every_roll(aim: &mut Aim) -> Option<Board> {
    const WITHOUT: [[usize; 5]; 6] = [
        [2, 3, 4, 5, 6],
        [1, 3, 4, 5, 6],
        [1, 2, 4, 5, 6],
        [1, 2, 3, 5, 6],
        [1, 2, 3, 4, 6],
        [1, 2, 3, 4, 5],
    ];
    let search = Search { rolls: &WITHOUT[aim.index as usize % 6], ..Search::RIGHT };
    aim.sift_mixtures(|board, answer| search.answer(&Ends::of(board)) != answer)
}

/// Snakes that feed each other, early on a long way home.
pub(super) fn whirlpool(aim: &mut Aim) -> Option<Board> {
    let is_first = aim.index == 0;
    aim.sift(
        |sketch, dice| {
            let first = if is_first { 2 } else { dice.between(2, 9) };
            for to in first..first + 5 {
                sketch.add(to + 5, to);
            }
            if !sketch.is_matrix() {
                sketch.add(97, 99);
            }
            if !is_first {
                sketch.scatter(dice, 2);
            }
            Some(())
        },
        |board, answer, ()| {
            answer != -1 && unchecked_jump_ends(&Ends::of(board)) == Prediction::Drowns
        },
    )
}

/// Whether the answer changes without the jump.
fn decides(board: &Board, answer: i64, jump: &Jump) -> bool {
    answer_if(board, jump.from, jump.from) != answer
}

/// As many jumps as can be found that each decide the answer, of both directions.
pub(super) fn many_jumps_decide(aim: &mut Aim) -> Option<Board> {
    /// Each step solves the board once for each of its jumps.
    const MOST_JUMPS: usize = 20;
    let mut sketch = aim.blank(aim.turn(&[10, 6, 13, 8]));
    let begin = aim.turn(&[Sketch::tightrope, Sketch::relay, Sketch::hurdles]);
    begin(&mut sketch, &mut aim.dice);
    aim.climb(sketch, 700, |board, answer| {
        if board.jumps().len() > MOST_JUMPS {
            return -(board.jumps().len() as i64);
        }
        let decisive = board.jumps().iter().filter(|jump| decides(board, answer, jump));
        let (ladders, snakes): (Vec<&Jump>, Vec<&Jump>) =
            decisive.partition(|jump| jump.from < jump.to);
        (ladders.len() + snakes.len() + ladders.len().min(snakes.len())) as i64
    })
}

/// Full lists in which a run of ladders and a run of snakes each decide the answer. The runs
/// begin at the ends of the lists, and move up by four from one board to the next.
pub(super) fn list_position(aim: &mut Aim) -> Option<Board> {
    const RUN: usize = 4;
    let most = aim.blank(0).most_of_each;
    let decisive = |board: &Board, answer: i64, is_ladder: bool| -> Vec<bool> {
        let of_kind = board.jumps().iter().filter(|jump| (jump.from < jump.to) == is_ladder);
        of_kind.map(|jump| decides(board, answer, jump)).collect()
    };
    let board = aim.sift(
        |sketch, dice| {
            sketch.tightrope(dice);
            sketch.fill_harmlessly(dice);
            (sketch.jumps.len() == 2 * most).then_some(())
        },
        |board, answer, ()| {
            [true, false].iter().all(|&kind| {
                decisive(board, answer, kind).iter().filter(|&&does| does).count() >= RUN.min(most)
            })
        },
    )?;
    let mut jumps = Vec::new();
    for (list, is_ladder) in board.jumps().chunks(most).zip([true, false]) {
        let mut list: Vec<(bool, Jump)> = decisive(&board, right_answer(&board), is_ladder)
            .into_iter()
            .zip(list.iter().copied())
            .collect();
        list.sort_by_key(|&(does, _)| does);
        list.rotate_left(((aim.index * RUN as u64 + most as u64 - 1) % most as u64) as usize);
        jumps.extend(list.into_iter().map(|(_, jump)| jump));
    }
    Board::new(board.squares(), jumps).ok()
}
