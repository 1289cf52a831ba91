//! One roll's whole window of squares, tested against bit sets at once.

use crate::board::index::{BLOCK, Blocks};

/// Up to 32 squares in a row, as bits counted from the first square of a block.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) block: u32,
    /// `block` or the one after it.
    end_block: u32,
    pub(super) bits: u64,
}

impl Window {
    #[inline(always)]
    pub(super) fn new(first: u32, length: u32) -> Self {
        let bits = ((1 << length) - 1) << (first % BLOCK);
        Self { block: first / BLOCK, end_block: (first + length) / BLOCK, bits }
    }

    /// The square of the lowest of `bits`.
    #[inline(always)]
    pub(super) fn lowest(self, bits: u64) -> u32 {
        self.block * BLOCK + bits.trailing_zeros()
    }

    /// The square of the highest of `bits`, if there is one.
    #[inline(always)]
    pub(super) fn highest(self, bits: u64) -> u32 {
        (self.block * BLOCK + 63).wrapping_sub(bits.leading_zeros())
    }
}

/// The squares that some window has covered.
pub(super) struct Covered(Vec<u32>);

impl Covered {
    pub(super) fn new(blocks: &Blocks) -> Self {
        Self(vec![0; blocks.len()])
    }

    /// Covers the window, and returns those of its bits that were not covered before.
    #[inline(always)]
    pub(super) fn cover(&mut self, window: Window) -> u64 {
        // Two `u32`s, not one unaligned `u64`: a load that half overlaps a recent store stalls.
        let (low, high) = (window.block as usize, window.end_block as usize);
        let before = u64::from(self.0[low]) | u64::from(self.0[high]) << BLOCK;
        let after = before | window.bits;
        self.0[high] = (after >> BLOCK) as u32;
        self.0[low] = after as u32;
        window.bits & !before
    }

    #[inline(always)]
    pub(super) fn contains(&self, square: u32) -> bool {
        self.0[(square / BLOCK) as usize] >> (square % BLOCK) & 1 != 0
    }
}
