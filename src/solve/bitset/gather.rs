//! For every square at once: does a roll that lands here end in a given set?

use super::Set;
use crate::board::index::Table;

pub(super) trait Gather: Copy {
    /// The squares on which a roll can land to end its move in `near`.
    fn landings<const WORDS: usize>(self, table: &Table, near: &Set<WORDS>) -> Set<WORDS>;
}

#[derive(Clone, Copy)]
pub(super) struct Portable {
    starts: Set<8>,
}

impl Portable {
    pub(super) fn new(table: &Table) -> Self {
        Self {
            starts: std::array::from_fn(|index| {
                if index < table.words.len() { table.starts(index) } else { 0 }
            }),
        }
    }
}

impl Gather for Portable {
    fn landings<const WORDS: usize>(self, table: &Table, near: &Set<WORDS>) -> Set<WORDS> {
        // A plain square leads to itself, so only the jump starts need looking up.
        std::array::from_fn(|index| {
            let mut starts = self.starts[index];
            let mut landings = near[index] & !starts;
            while starts != 0 {
                let bit = starts.trailing_zeros() as usize;
                let end = table.destination(index * 64 + bit);
                landings |= (near[end / 64] >> (end % 64) & 1) << bit;
                starts &= starts - 1;
            }
            landings
        })
    }
}

#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(super) struct Avx2(pub(super) crate::cpu::Wide);

#[cfg(target_arch = "x86_64")]
impl Gather for Avx2 {
    #[inline(always)]
    fn landings<const WORDS: usize>(self, table: &Table, near: &Set<WORDS>) -> Set<WORDS> {
        use std::arch::x86_64::*;

        let word = |index: usize| near.get(index).copied().unwrap_or(0) as i64;
        let mut landings = [0; WORDS];
        // SAFETY: `self` holds the proof that AVX2 is present, and each load reads a 32-byte slice.
        unsafe {
            // A shuffle looks up 16 bytes, so the set is cut into quarters of 128 squares.
            let mut quarters = [_mm256_setzero_si256(); 4];
            for (index, quarter) in quarters.iter_mut().enumerate() {
                *quarter = _mm256_broadcastsi128_si256(_mm_set_epi64x(
                    word(2 * index + 1),
                    word(2 * index),
                ));
            }
            for (landings, ends) in landings.iter_mut().zip(&table.words[..WORDS]) {
                for half in [0, 32] {
                    let byte = _mm256_loadu_si256(ends.byte[half..half + 32].as_ptr().cast());
                    let mask = _mm256_loadu_si256(ends.mask[half..half + 32].as_ptr().cast());
                    // Bits 4 and 5 of the byte's number pick the quarter; a blend reads bit 7.
                    let (bit_4, bit_5) = (_mm256_slli_epi16(byte, 3), _mm256_slli_epi16(byte, 2));
                    let mut found = _mm256_shuffle_epi8(quarters[0], byte);
                    if WORDS > 2 {
                        found = _mm256_blendv_epi8(
                            found,
                            _mm256_shuffle_epi8(quarters[1], byte),
                            bit_4,
                        );
                    }
                    if WORDS > 4 {
                        let third = _mm256_shuffle_epi8(quarters[2], byte);
                        let fourth = _mm256_shuffle_epi8(quarters[3], byte);
                        found = _mm256_blendv_epi8(
                            found,
                            _mm256_blendv_epi8(third, fourth, bit_4),
                            bit_5,
                        );
                    }
                    let is_near = _mm256_cmpeq_epi8(_mm256_and_si256(found, mask), mask);
                    *landings |= u64::from(_mm256_movemask_epi8(is_near) as u32) << half;
                }
            }
        }
        landings
    }
}
