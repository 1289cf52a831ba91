//! The jumps, stored for the engine that will search them.
//!
//! An index holds where jumps start and end, and nothing about distances: all the searching
//! is left to [`crate::solve`]. [`choose`] is the one place where the engine is picked.

mod arrivals;
mod blocks;
mod sorted;
mod table;

pub(crate) use arrivals::Arrivals;
pub(crate) use blocks::{BLOCK, Blocks};
pub(crate) use sorted::Sorted;
#[cfg(target_arch = "x86_64")]
pub(crate) use table::Ends;
pub(crate) use table::Table;

use super::Jump;

/// The engines, each named after its module in `solve`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Small boards.
    Bitset,
    /// Many short jumps.
    Sweep,
    /// Many long jumps.
    Meet,
    /// Few jumps, or a large die.
    Stride,
}

impl Engine {
    /// Whether the engine's words and indices are wide enough for such a game.
    pub fn can_solve(self, squares: u64, die: u32) -> bool {
        match self {
            Self::Bitset => squares <= Table::MAX_SQUARES && die < u64::BITS,
            Self::Sweep | Self::Meet => squares <= Blocks::MAX_SQUARES && die <= BLOCK,
            Self::Stride => true,
        }
    }
}

/// The engine that `cargo bench --bench engines` shows to win on such a board.
pub(crate) fn choose(squares: u64, jumps: &[Jump], die: u32) -> Engine {
    let count = jumps.len() as u64;
    // Across longer gaps than these, dividing beats rolling. The 3 is the cost of setting out.
    let gaps_exceed = |length: u64| squares > length * (count + 3);
    if Engine::Bitset.can_solve(squares, die) && !gaps_exceed(40) {
        return Engine::Bitset;
    }
    if !Engine::Sweep.can_solve(squares, die) || gaps_exceed(100) {
        return Engine::Stride;
    }
    // Jumps that span a good part of the board make the frontier grow level by level.
    let total_length: u64 = jumps.iter().map(|jump| jump.from.abs_diff(jump.to)).sum();
    let has_room_to_grow = count >= 64 || !gaps_exceed(25);
    if has_room_to_grow && total_length > count * (squares / 16) {
        Engine::Meet
    } else if gaps_exceed(25) {
        Engine::Stride
    } else {
        Engine::Sweep
    }
}

#[derive(Clone)]
pub(crate) enum Index {
    Bitset(Table),
    Sweep(Blocks),
    Meet(Blocks, Arrivals),
    Stride(Sorted),
}

impl Index {
    /// `jumps` must have distinct starts, none of them the last square, and no self-loops.
    pub(crate) fn new(engine: Engine, squares: u64, jumps: &[Jump]) -> Self {
        match engine {
            Engine::Bitset => Self::Bitset(Table::new(jumps)),
            Engine::Sweep => Self::Sweep(Blocks::new(squares, jumps)),
            Engine::Meet => Self::Meet(Blocks::new(squares, jumps), Arrivals::new(squares, jumps)),
            Engine::Stride => Self::Stride(Sorted::new(squares, jumps)),
        }
    }

    pub(crate) fn destination(&self, square: u64) -> u64 {
        match self {
            Self::Bitset(table) => table.destination(square as usize) as u64,
            Self::Sweep(blocks) | Self::Meet(blocks, _) => blocks.destination(square as u32).into(),
            Self::Stride(sorted) => sorted.destination(square),
        }
    }

    /// Where the run of plain squares that begins at `square` is known to stop: `square` itself
    /// if a jump starts there. It spares a long route one lookup a roll.
    pub(crate) fn plain_until(&self, square: u64) -> u64 {
        match self {
            Self::Stride(sorted) => sorted.starts[sorted.first_from(square)],
            _ => square + u64::from(self.destination(square) == square),
        }
    }
}
