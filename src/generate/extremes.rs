//! Boards at the edges of what a problem allows.

use super::aim::Aim;
use crate::{
    Board,
    problem::Problem,
    trace::{Explanation, Method},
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

/// As many squares on one level as can be found, for a queue of fixed size.
pub(super) fn wide_search(aim: &mut Aim) -> Option<Board> {
    let mut sketch = aim.blank(aim.turn(&[20, 10, 14]));
    sketch.scatter(&mut aim.dice, sketch.last / 4);
    aim.climb(sketch, 200, |board, _| {
        let widest = |explanation: Explanation| {
            explanation.trace(Method::Queue).levels.iter().rev().skip(1).map(Vec::len).max()
        };
        Explanation::new(board).and_then(widest).unwrap_or(0) as i64
    })
}
