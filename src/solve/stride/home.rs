//! A short look backwards from the last square, which tells the hopeless walkers from the rest.
//!
//! Walkers multiply at each jump, so Dijkstra alone takes about half of all j jumps. First,
//! then, a much simpler game is searched backwards: the player may stop anywhere, and only the
//! squares walked are counted. That finds the √j starts nearest to home, and for every start a
//! distance that no real route can beat.
//!
//! The first walker to reach one of those starts, after about √j jumps, yields a *guess* at the
//! answer from above. Walkers that cannot make the guess are dropped. A wall of jumps can make
//! the guess too low; then no route within it is found, and the search is run again in full.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, hash_map::Entry},
};

use super::due::Due;
use crate::board::index::Sorted;

/// The way home from a start, in the simpler game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    squares_walked: u64,
    /// Each start that is passed or taken can waste most of a roll.
    starts_met: u32,
}

pub(super) struct Home {
    die: u64,
    nearest: HashMap<u32, Way>,
    /// No start outside `nearest` is closer than this many squares.
    radius: u64,
    guess: u64,
}

impl Home {
    pub(super) fn survey(sorted: &Sorted, die: u32) -> Self {
        // Among a handful of jumps there is nothing to save.
        let wanted = Some(sorted.ends.len().isqrt()).filter(|&wanted| wanted > 2).unwrap_or(0);
        let mut nearest = HashMap::with_capacity(wanted);
        let mut radius = 0;
        let mut heap = BinaryHeap::with_capacity(2 * wanted + 1);
        heap.push(Reverse((Way { squares_walked: 0, starts_met: 0 }, sorted.ends.len() as u32)));
        while nearest.len() < wanted
            && let Some(Reverse((way, place))) = heap.pop()
        {
            let Entry::Vacant(unknown) = nearest.entry(place) else { continue };
            unknown.insert(way);
            radius = way.squares_walked;
            let start = sorted.starts[place as usize];
            let from = |square: u64| Way {
                squares_walked: way.squares_walked + (start - square),
                starts_met: way.starts_met + 1,
            };
            if let Some(before) = place.checked_sub(1) {
                heap.push(Reverse((from(sorted.starts[before as usize]), before)));
            }
            for &jump in sorted.ending_before(place as usize) {
                heap.push(Reverse((from(sorted.ends[jump as usize].square), jump)));
            }
        }
        Self { die: die.into(), nearest, radius, guess: u64::MAX }
    }

    /// Whether the walker must finish later than the guess, which it may first improve.
    pub(super) fn is_hopeless(&mut self, due: Due) -> bool {
        let way = self.nearest.get(&(due.place() as u32));
        let at_best = due.rolls() + way.map_or(self.radius, |way| way.squares_walked) / self.die;
        if let Some(way) = way {
            self.guess = self.guess.min(at_best + u64::from(way.starts_met) + 1);
        }
        at_best > self.guess
    }

    /// Whether no walker that was dropped could have done better than `answer`.
    pub(super) fn vouches_for(&self, answer: Option<u64>) -> bool {
        answer.unwrap_or(u64::MAX) <= self.guess
    }
}
