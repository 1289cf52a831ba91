//! A small board as one bit a square, with the jumps' ends packed in order of their starts.

use crate::{board::Jump, cpu};

/// The ends of 64 jumps, each as the address of a bit in a set of squares: which byte, and which
/// bit of it.
#[derive(Clone, Copy)]
pub(crate) struct Ends {
    pub(crate) byte: [u8; 64],
    pub(crate) mask: [u8; 64],
}

#[derive(Clone)]
pub(crate) struct Table {
    /// Bit s is set if a jump starts on square s.
    pub(crate) starts: [u64; 8],
    /// For each word of `starts`, the jumps that start in the words before it.
    pub(crate) jumps_before: [u16; 8],
    /// Never empty.
    pub(crate) ends: Box<[Ends]>,
}

impl Table {
    /// Eight words, less the bit of square 0.
    pub(crate) const MAX_SQUARES: u64 = 511;

    pub(super) fn new(jumps: &[Jump]) -> Self {
        let ends =
            vec![Ends { byte: [0; 64], mask: [0; 64] }; jumps.len().div_ceil(64).max(1)].into();
        let mut table = Self { starts: [0; 8], jumps_before: [0; 8], ends };
        cpu::fastest(
            #[inline(always)]
            || table.fill(jumps),
        );
        table
    }

    #[inline(always)]
    fn fill(&mut self, jumps: &[Jump]) {
        for jump in jumps {
            self.starts[jump.from as usize / 64 % 8] |= 1 << (jump.from % 64);
        }
        for word in 1..8 {
            self.jumps_before[word] =
                self.jumps_before[word - 1] + self.starts[word - 1].count_ones() as u16;
        }
        for jump in jumps {
            let rank = self.rank(jump.from as usize);
            let ends = &mut self.ends[rank / 64];
            (ends.byte[rank % 64], ends.mask[rank % 64]) =
                ((jump.to / 8) as u8, 1 << (jump.to % 8));
        }
    }

    /// How many jumps start before a square.
    #[inline(always)]
    fn rank(&self, square: usize) -> usize {
        let (word, below) = (square / 64 % 8, (1 << (square % 64)) - 1);
        usize::from(self.jumps_before[word]) + (self.starts[word] & below).count_ones() as usize
    }

    /// The end of the jump with this rank.
    #[inline]
    pub(crate) fn end(&self, rank: usize) -> usize {
        let ends = &self.ends[rank / 64];
        usize::from(ends.byte[rank % 64]) * 8 + ends.mask[rank % 64].trailing_zeros() as usize
    }

    #[inline]
    pub(crate) fn destination(&self, square: usize) -> usize {
        if self.starts[square / 64] >> (square % 64) & 1 == 0 {
            square
        } else {
            self.end(self.rank(square))
        }
    }
}
