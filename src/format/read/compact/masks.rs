//! Sixty-four bytes of text as bit masks, one for each kind of byte.

pub const CHUNK: usize = 64;

pub trait Masks: Copy {
    /// Bit i is set if byte i is in `low..=high`, which are ASCII.
    fn of(self, bytes: &[u8; CHUNK], low: u8, high: u8) -> u64;
}

/// Eight bytes to a word.
#[derive(Clone, Copy)]
pub struct Portable;

impl Masks for Portable {
    #[inline(always)]
    fn of(self, bytes: &[u8; CHUNK], low: u8, high: u8) -> u64 {
        const EACH: u64 = 0x0101_0101_0101_0101;
        const TOPS: u64 = EACH * 0x80;
        bytes.as_chunks().0.iter().rev().fold(0, |bits, &part| {
            let word = u64::from_le_bytes(part);
            let at_least = |bound: u8| (word | TOPS) - EACH * u64::from(bound);
            let tops = at_least(low) & !at_least(high + 1) & !word & TOPS;
            // The product gathers the eight top bits into one byte.
            bits << 8 | (tops >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56
        })
    }
}

#[cfg(target_arch = "x86_64")]
impl Masks for crate::cpu::Wide {
    #[inline(always)]
    fn of(self, bytes: &[u8; CHUNK], low: u8, high: u8) -> u64 {
        use std::arch::x86_64::*;

        let mut bits = 0;
        for at in [0, 32] {
            // SAFETY: `self` is the proof that AVX2 is present, and the load reads a 32-byte slice.
            let found = unsafe {
                let part = _mm256_loadu_si256(bytes[at..at + 32].as_ptr().cast());
                let mut nearest = _mm256_set1_epi8(low as i8);
                if low != high {
                    nearest = _mm256_min_epu8(
                        _mm256_max_epu8(part, nearest),
                        _mm256_set1_epi8(high as i8),
                    );
                }
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(part, nearest))
            };
            bits |= u64::from(found as u32) << at;
        }
        bits
    }
}

#[test]
fn masks_find_the_same_bytes_as_a_loop() {
    for first in 0..=255_u8 {
        let bytes = std::array::from_fn(|at| first.wrapping_add((at * 3) as u8));
        for (low, high) in [(b',', b','), (b'0', b'9')] {
            let naive: u64 =
                (0..CHUNK).map(|at| u64::from((low..=high).contains(&bytes[at])) << at).sum();
            assert_eq!(Portable.of(&bytes, low, high), naive);
            #[cfg(target_arch = "x86_64")]
            assert!(
                crate::cpu::Wide::detect().is_none_or(|wide| wide.of(&bytes, low, high) == naive)
            );
        }
    }
}
