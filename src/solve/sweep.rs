//! Many short jumps: a BFS that takes a roll's whole window at once.
//!
//! A textbook BFS queues every square and tests it six times. But of the plain squares that one
//! roll can reach, only the furthest is worth standing on: whatever the others can land on, it
//! can too, or this very roll could. So a roll queues one plain square, and its new jumps.
//!
//! ```text
//! square   11 12 13 14 15 16   the window of a roll from 10
//! covered   x  x  .  .  .  .   earlier rolls have landed here
//! starts    x  .  .  x  .  x
//! queued                x      the furthest new plain square
//! taken              x     x   the new jumps
//! ```
//!
//! With short jumps a level holds only a few squares, and a loop per level would be mispredicted
//! at each end. So there is one queue, each entry carries its rolls, and the plain square and the
//! first jump are written always and kept only if they are real.
//!
//! O(squares + jumps) time, on boards with a jump to every 25 squares or fewer.

use std::iter::successors;

use super::{
    Game,
    window::{Covered, Window},
};
use crate::{
    board::index::{BLOCK, Blocks},
    cpu,
};

#[derive(Clone, Copy, Default)]
struct Entry {
    square: u32,
    rolls: u32,
}

/// The most that one roll writes to the queue.
const HEADROOM: usize = BLOCK as usize + 2;
const NO_JUMP: u32 = u32::MAX;

pub(super) fn search<const ROUTE: bool>(
    blocks: &Blocks,
    game: Game,
    taken: &mut Vec<u64>,
) -> Option<u64> {
    cpu::fastest(
        #[inline(always)]
        || sweep::<ROUTE>(blocks, game, taken),
    )
}

#[inline(always)]
fn sweep<const ROUTE: bool>(blocks: &Blocks, game: Game, taken: &mut Vec<u64>) -> Option<u64> {
    let last = game.last as u32;
    let mut covered = Covered::new(blocks);
    let mut queue = vec![Entry::default(); 1024];
    queue[0] = Entry { square: game.start as u32, rolls: 0 };
    let (mut head, mut tail) = (0, 1);
    // For the route: the start of each jump taken with the jump before it, and beside each entry
    // of the queue its latest jump.
    let mut trail: Vec<(u32, u32)> = Vec::new();
    let mut vias = vec![NO_JUMP; if ROUTE { queue.len() } else { 0 }];

    loop {
        if head == tail {
            return None;
        }
        if tail + HEADROOM > queue.len() {
            move_to_front(&mut queue, head, tail);
            if ROUTE {
                move_to_front(&mut vias, head, tail);
            }
            (head, tail) = (0, tail - head);
        }
        let Entry { square, rolls } = queue[head];
        if square + game.die >= last {
            break;
        }
        let (rolls, via) = (rolls + 1, if ROUTE { vias[head] } else { NO_JUMP });
        head += 1;

        let window = Window::new(square + 1, game.die);
        let fresh = covered.cover(window);
        let starts = blocks.starts(window.block);
        let plain = window.bits & !starts.bits;
        queue[tail] = Entry { square: window.highest(plain), rolls };
        if ROUTE {
            vias[tail] = via;
        }
        // The furthest plain square outweighs all the others together.
        tail += usize::from(plain & fresh > plain & !fresh);

        let mut hits = fresh & starts.bits;
        loop {
            queue[tail] = Entry { square: blocks.ends[starts.rank(hits)], rolls };
            if ROUTE && hits != 0 {
                vias[tail] = trail.len() as u32;
                trail.push((window.lowest(hits), via));
            }
            tail += usize::from(hits != 0);
            hits &= hits.wrapping_sub(1);
            if hits == 0 {
                break;
            }
        }
    }

    // The head is within a roll of home, but a jump may have put another of its level there.
    let rolls = queue[head].rolls;
    let home =
        (head..tail).find(|&place| queue[place].square == last && queue[place].rolls == rolls);
    if ROUTE {
        let link = |via: u32| trail.get(via as usize).copied();
        let links = successors(link(vias[home.unwrap_or(head)]), |&(_, via)| link(via));
        taken.extend(links.map(|(start, _)| u64::from(start)));
        taken.reverse();
    }
    Some(u64::from(rolls) + u64::from(home.is_none()))
}

/// Reuses the front of the queue, so that a narrow search stays in the nearest cache.
#[cold]
fn move_to_front<T: Copy + Default>(queue: &mut Vec<T>, head: usize, tail: usize) {
    queue.copy_within(head..tail, 0);
    queue.resize(queue.len().max(2 * (tail - head) + HEADROOM), T::default());
}
