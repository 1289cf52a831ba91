//! Long boards with few jumps: Dijkstra over the jump starts, crossing the gaps by division.
//!
//! Between two jump starts there is nothing to decide: the best roll is the highest. So a walker
//! is moved straight to the roll that first reaches the next start, and waits in a heap until
//! that roll is due.
//!
//! ```text
//! square  10 . . . . . 16 . . . . . 22 . . 25 26 27 28
//!          walker ----> * ---------> *      J  .  J  J    2 rolls by division, then a window
//! ```
//!
//! That roll takes every new jump in its window (25, 27, 28), and each sends off a new walker.
//! The old one goes on from the furthest plain square (26), since nobody can stop on a jump's
//! start by a roll. A walker that finds its jump already taken is behind another, and stops.
//!
//! Most walkers are then cut short by a look backwards from the last square: see [`home`].
//!
//! O(j × (log j + die)) time for j jumps, with any number of squares.

mod due;
mod home;

use std::{cmp::Reverse, collections::BinaryHeap, iter::successors};

use super::Game;
use crate::board::index::Sorted;
use due::{Due, NO_JUMP};
use home::Home;

pub(super) fn search<const ROUTE: bool>(
    sorted: &Sorted,
    game: Game,
    taken: &mut Vec<u64>,
) -> Option<u64> {
    let mut home = Home::survey(sorted, game.die);
    let mut finish = dijkstra::<ROUTE>(sorted, game, |due| home.is_hopeless(due));
    if !home.vouches_for(finish.as_ref().map(|finish| finish.rolls)) {
        finish = dijkstra::<ROUTE>(sorted, game, |_| false);
    }
    let Finish { rolls, via, trail } = finish?;
    if ROUTE {
        let link = |via: usize| trail.get(via).copied();
        taken.extend(successors(link(via), |&(_, via)| link(via)).map(|(start, _)| start));
        taken.reverse();
    }
    Some(rolls)
}

struct Finish {
    rolls: u64,
    /// The winner's latest jump, as a place in `trail`.
    via: usize,
    /// The start of each jump taken, and the jump before it.
    trail: Vec<(u64, usize)>,
}

fn dijkstra<const ROUTE: bool>(
    sorted: &Sorted,
    game: Game,
    mut is_hopeless: impl FnMut(Due) -> bool,
) -> Option<Finish> {
    let (starts, die) = (&sorted.starts[..], u64::from(game.die));
    let mut is_taken = vec![false; starts.len()];
    // A walker that a jump set down on another's start stands where no roll can stop, so it may
    // see further than whoever took the jump ahead of it.
    let is_behind = |is_taken: &[bool], square: u64, place: usize| {
        is_taken[place] && (place == 0 || starts[place - 1] != square)
    };
    let walk = |square: u64, rolls: u64, place: usize, via: usize| {
        Reverse(Due::new(starts[place] - square, die, rolls, place, via))
    };
    let mut trail = Vec::new();
    let mut heap = BinaryHeap::new();
    heap.push(walk(game.start, 0, sorted.first_from(game.start + 1), NO_JUMP));

    while let Some(Reverse(due)) = heap.pop() {
        let (rolls, mut place, via) = (due.rolls(), due.place(), due.via());
        let square = starts[place] - due.roll();
        if is_behind(&is_taken, square, place) || is_hopeless(due) {
            continue;
        }
        let reach = square + die;
        if reach >= game.last {
            return Some(Finish { rolls, via, trail });
        }
        while starts[place] <= reach {
            if !std::mem::replace(&mut is_taken[place], true) {
                let (end, this_jump) = (sorted.ends[place], trail.len());
                if ROUTE {
                    trail.push((starts[place], via));
                }
                if end.square == game.last {
                    return Some(Finish { rolls, via: this_jump, trail });
                }
                if !is_behind(&is_taken, end.square, end.next_start as usize) {
                    heap.push(walk(end.square, rolls, end.next_start as usize, this_jump));
                }
            }
            place += 1;
        }
        let backwards = starts[..place].iter().rev().zip((square + 1..reach + 1).rev());
        let plain =
            reach - backwards.take_while(|&(&start, square)| start == square).count() as u64;
        if plain > square && !is_taken[place] {
            heap.push(walk(plain, rolls, place, via));
        }
    }
    None
}
