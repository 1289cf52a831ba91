//! A small board as one entry a square.

use crate::board::Jump;

/// Where a roll that lands on each of 64 squares ends, as the address of a bit in a set of
/// squares: which byte, and which bit of it.
#[derive(Clone, Copy)]
pub(crate) struct Word {
    pub(crate) byte: [u8; 64],
    pub(crate) mask: [u8; 64],
}

#[derive(Clone)]
pub(crate) struct Table {
    /// Two, four, seven or eight words: the sizes for which the engine is compiled.
    pub(crate) words: Box<[Word]>,
}

/// A board on which every square leads to itself.
const PLAIN: [Word; 8] = {
    let mut words = [Word { byte: [0; 64], mask: [0; 64] }; 8];
    let mut square = 0;
    while square < 512 {
        words[square / 64].point(square, square);
        square += 1;
    }
    words
};

impl Word {
    const fn point(&mut self, from: usize, to: usize) {
        self.byte[from % 64] = (to / 8) as u8;
        self.mask[from % 64] = 1 << (to % 8);
    }
}

impl Table {
    /// Eight words, less the bit of square 0.
    pub(crate) const MAX_SQUARES: u64 = 511;

    pub(super) fn new(squares: u64, jumps: &[Jump]) -> Self {
        let size = match squares / 64 {
            0..2 => 2,
            2..4 => 4,
            4..7 => 7,
            _ => 8,
        };
        let mut words: Box<[Word]> = PLAIN[..size].into();

        for jump in jumps {
            let from = jump.from as usize;
            words[from / 64].point(from, jump.to as usize);
        }
        Self { words }
    }

    /// The squares of a word on which a jump starts.
    pub(crate) fn starts(&self, index: usize) -> u64 {
        let (word, plain) = (&self.words[index], &PLAIN[index]);
        let differs =
            |at: usize| (word.byte[at] != plain.byte[at]) | (word.mask[at] != plain.mask[at]);
        (0..64).fold(0, |starts, at| starts | u64::from(differs(at)) << at)
    }

    pub(crate) fn destination(&self, square: usize) -> usize {
        let word = &self.words[square / 64];
        usize::from(word.byte[square % 64]) * 8 + word.mask[square % 64].trailing_zeros() as usize
    }
}
