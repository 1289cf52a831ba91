//! For every square at once: does a roll that lands here end in a given set? A plain square leads
//! to itself, so only the jumps need looking up.

use super::Set;
use crate::board::index::Table;

pub(super) trait Gather: Copy {
    /// The squares on which a roll can land to end its move in `near`.
    fn landings<const WORDS: usize>(self, table: &Table, near: &Set<WORDS>) -> Set<WORDS>;
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Gather for Portable {
    fn landings<const WORDS: usize>(self, table: &Table, near: &Set<WORDS>) -> Set<WORDS> {
        let mut rank = 0;
        std::array::from_fn(|word| {
            let mut starts = table.starts[word];
            let mut landings = near[word] & !starts;
            while starts != 0 {
                let end = table.end(rank);
                landings |= (near[end / 64] >> (end % 64) & 1) << starts.trailing_zeros();
                (starts, rank) = (starts & (starts - 1), rank + 1);
            }
            landings
        })
    }
}

#[cfg(target_arch = "x86_64")]
mod wide {
    use std::arch::x86_64::*;

    use super::{Gather, Set, Table};
    use crate::{board::index::Ends, cpu::Wide};

    impl Gather for Wide {
        #[inline(always)]
        fn landings<const WORDS: usize>(self, table: &Table, near: &Set<WORDS>) -> Set<WORDS> {
            // One bit a jump, in order of their starts; then for each word, its own jumps' bits.
            let mut by_word = [0; WORDS];
            if let [ends] = &*table.ends {
                let by_jump = ends_in(self, ends, near);
                for (bits, &before) in by_word.iter_mut().zip(&table.jumps_before) {
                    *bits = by_jump.wrapping_shr(before.into());
                }
            } else {
                let mut by_jump = [0; 9];
                for (bits, ends) in by_jump.iter_mut().zip(&table.ends) {
                    *bits = ends_in(self, ends, near);
                }
                for (bits, &before) in by_word.iter_mut().zip(&table.jumps_before) {
                    let first = usize::from(before / 64);
                    *bits = ((u128::from(by_jump[first + 1]) << 64 | u128::from(by_jump[first]))
                        >> (before % 64)) as u64;
                }
            }
            for ((bits, &starts), near) in by_word.iter_mut().zip(&table.starts).zip(near) {
                // SAFETY: `self` is the proof that BMI2 is present.
                *bits = unsafe { _pdep_u64(*bits, starts) } | near & !starts;
            }
            by_word
        }
    }

    /// Bit i is set if jump i ends in `near`.
    #[inline(always)]
    fn ends_in<const WORDS: usize>(_: Wide, ends: &Ends, near: &Set<WORDS>) -> u64 {
        let word = |index: usize| near.get(index).copied().unwrap_or(0) as i64;
        let mut bits = 0;
        // SAFETY: a `Wide` is the proof that AVX2 is present, and each load reads a 32-byte slice.
        unsafe {
            // A shuffle looks up 16 bytes, so the set is cut into quarters of 128 squares.
            let mut quarters = [_mm256_setzero_si256(); 4];
            for (index, quarter) in quarters.iter_mut().enumerate() {
                *quarter = _mm256_broadcastsi128_si256(_mm_set_epi64x(
                    word(2 * index + 1),
                    word(2 * index),
                ));
            }
            for half in [0, 32] {
                let byte = _mm256_loadu_si256(ends.byte[half..half + 32].as_ptr().cast());
                let mask = _mm256_loadu_si256(ends.mask[half..half + 32].as_ptr().cast());
                // Bits 4 and 5 of the byte's number pick the quarter; a blend reads bit 7.
                let (bit_4, bit_5) = (_mm256_slli_epi16(byte, 3), _mm256_slli_epi16(byte, 2));
                let mut found = _mm256_shuffle_epi8(quarters[0], byte);
                if WORDS > 2 {
                    found =
                        _mm256_blendv_epi8(found, _mm256_shuffle_epi8(quarters[1], byte), bit_4);
                }
                if WORDS > 4 {
                    let third = _mm256_shuffle_epi8(quarters[2], byte);
                    let fourth = _mm256_shuffle_epi8(quarters[3], byte);
                    found =
                        _mm256_blendv_epi8(found, _mm256_blendv_epi8(third, fourth, bit_4), bit_5);
                }
                let is_near = _mm256_cmpeq_epi8(_mm256_and_si256(found, mask), mask);
                bits |= u64::from(_mm256_movemask_epi8(is_near) as u32) << half;
            }
        }
        bits
    }
}
