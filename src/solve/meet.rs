//! Many long jumps: search from both ends, and stop where the two searches meet.
//!
//! Long jumps scatter the frontier, which then grows by a constant factor a level, and every
//! step is a cache miss. A search from the start alone covers about half of the board before it
//! finds the last square. Two searches of half the depth each cover about its square root.
//!
//! Each side takes a window at a time, as [`super::sweep`] does, and is the other's mirror image:
//!
//! | | Forwards | Backwards |
//! |---|---|---|
//! | An entry is a square to | stand on | land on |
//! | Its window holds squares to | land on | stand on |
//! | Of the plain ones it queues | the highest | the lowest |
//! | It follows jumps that | start there | end there |
//!
//! So the searches have met when a new entry of one lies in a window of the other. The side with
//! the smaller frontier goes next, one whole level at a time.
//!
//! O(squares + jumps) time at worst, on boards with a jump to every 100 squares or fewer.

use std::iter::successors;

use super::{
    Game,
    window::{Covered, Window},
};
use crate::{
    board::index::{Arrivals, Blocks},
    cpu,
};

#[derive(Clone, Copy)]
struct Entry {
    /// Where the roll that made this entry landed, before any jump.
    landed: u32,
    square: u32,
    /// The place of the entry whose window held this one.
    parent: u32,
}

const NO_PARENT: u32 = u32::MAX;

struct Side {
    covered: Covered,
    /// Every entry so far, level by level.
    entries: Vec<Entry>,
    frontier: usize,
}

impl Side {
    fn new(blocks: &Blocks, square: u32) -> Self {
        let mut entries = Vec::with_capacity(128);
        entries.push(Entry { landed: square, square, parent: NO_PARENT });
        Self { covered: Covered::new(blocks), entries, frontier: 0 }
    }

    fn width(&self) -> usize {
        self.entries.len() - self.frontier
    }

    /// The places of the current frontier, which the next entries will replace.
    fn take_frontier(&mut self) -> std::ops::Range<usize> {
        std::mem::replace(&mut self.frontier, self.entries.len())..self.entries.len()
    }

    /// An entry of the frontier that lies in a window of the other side.
    fn meeting(&self, other: &Self) -> Option<Entry> {
        let frontier = &self.entries[self.frontier..];
        frontier.iter().copied().find(|entry| other.covered.contains(entry.square))
    }

    /// The squares landed on, from `entry` back to where this side began.
    fn landings(&self, entry: Entry) -> impl Iterator<Item = u32> {
        let parent = |entry: &Entry| self.entries.get(entry.parent as usize).copied();
        successors(Some(entry), parent).map(|entry| entry.landed)
    }
}

pub(super) fn search<const ROUTE: bool>(
    blocks: &Blocks,
    arrivals: &Arrivals,
    game: Game,
    taken: &mut Vec<u64>,
) -> Option<u64> {
    let (last, die) = (game.last as u32, game.die);
    let mut ahead = Side::new(blocks, game.start as u32);
    let mut behind = Side::new(blocks, last);
    behind.covered.cover(Window::new(last, 1));
    arrivals.ending_in(last, last, |from, _| {
        behind.entries.push(Entry { landed: from, square: from, parent: NO_PARENT });
    });

    let mut rolls = 0;
    let (stand, land) = loop {
        if ahead.width() == 0 || behind.width() == 0 {
            return None;
        }
        rolls += 1;
        // The first level is always forwards, since one entry is the least that a side can have.
        if ahead.width() <= behind.width() {
            cpu::fastest(
                #[inline(always)]
                || forwards(&mut ahead, blocks, last, die),
            );
            if let Some(stand) = ahead.meeting(&behind) {
                break (Some(stand), None);
            }
        } else {
            backwards(&mut behind, blocks, arrivals, die);
            if let Some(land) = behind.meeting(&ahead) {
                break (None, Some(land));
            }
        }
    };
    if ROUTE {
        // The earliest entry whose window holds the meeting square is the nearest to its own end.
        let one_roll =
            |from: Entry, to: Entry| (from.square + 1..=from.square + die).contains(&to.square);
        let stand = stand.or_else(|| {
            ahead.entries.iter().copied().find(|&from| land.is_some_and(|to| one_roll(from, to)))
        })?;
        let land = land.or_else(|| behind.entries.iter().copied().find(|&to| one_roll(stand, to)));
        let mut landings: Vec<u32> = ahead.landings(stand).collect();
        landings.pop(); // Play begins on the start; no roll lands there.
        landings.reverse();
        landings.extend(land.into_iter().flat_map(|land| behind.landings(land)));
        landings.retain(|&square| blocks.destination(square) != square);
        taken.extend(landings.into_iter().map(u64::from));
    }
    Some(rolls)
}

#[inline(always)]
fn forwards(side: &mut Side, blocks: &Blocks, last: u32, die: u32) {
    for place in side.take_frontier() {
        let (square, parent) = (side.entries[place].square, place as u32);
        let window = Window::new(square + 1, die.min(last - square));
        let fresh = side.covered.cover(window);
        let starts = blocks.starts(window.block);
        if fresh & !starts.bits != 0 {
            let landed = window.highest(fresh & !starts.bits);
            side.entries.push(Entry { landed, square: landed, parent });
        }
        let mut hits = fresh & starts.bits;
        while hits != 0 {
            let square = blocks.ends[starts.rank(hits)];
            side.entries.push(Entry { landed: window.lowest(hits), square, parent });
            hits &= hits - 1;
        }
    }
}

fn backwards(side: &mut Side, blocks: &Blocks, arrivals: &Arrivals, die: u32) {
    for place in side.take_frontier() {
        let (square, parent) = (side.entries[place].square, place as u32);
        let length = die.min(square);
        let window = Window::new(square - length, length);
        let fresh = side.covered.cover(window);
        if fresh == 0 {
            continue;
        }
        let mut queue = |landed| side.entries.push(Entry { landed, square: landed, parent });
        let plain = fresh & !blocks.starts(window.block).bits;
        if plain != 0 {
            queue(window.lowest(plain));
        }
        let first = window.lowest(fresh);
        arrivals.ending_in(first, window.highest(fresh), |from, to| {
            if fresh >> fresh.trailing_zeros() >> (to - first) & 1 != 0 {
                queue(from);
            }
        });
    }
}
