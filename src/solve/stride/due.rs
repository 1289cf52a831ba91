//! A walker in the heap.

/// The roll with which a walker reaches the next jump's start. The fields are packed so that one
/// comparison orders them: fewest rolls first, and among those the furthest window.
///
/// ```text
/// | rolls: 62 bits | place, inverted: 28 | roll - 1: 10 | via: 28 |
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Due(u128);

const PLACE_BITS: u32 = 28;
const ROLL_BITS: u32 = 10;
/// A place of all ones.
pub(super) const NO_JUMP: usize = (1 << PLACE_BITS) - 1;

const _: () = assert!(crate::Board::MAX_JUMPS < NO_JUMP && crate::Rules::MAX_DIE <= 1 << ROLL_BITS);

impl Due {
    /// For a walker that has made `rolls` rolls and stands `gap` squares before the start at
    /// `place`. `via` is carried along for the route.
    #[inline(always)]
    pub(super) fn new(gap: u64, die: u64, rolls: u64, place: usize, via: usize) -> Self {
        let (full_rolls, rest) = ((gap - 1) / die, (gap - 1) % die);
        let window = ((NO_JUMP - place) as u64) << ROLL_BITS | rest;
        let low = u128::from(window) << PLACE_BITS | via as u128;
        Self(u128::from(rolls + full_rolls + 1) << (2 * PLACE_BITS + ROLL_BITS) | low)
    }

    /// The rolls made, this one included.
    pub(super) fn rolls(self) -> u64 {
        (self.0 >> (2 * PLACE_BITS + ROLL_BITS)) as u64
    }

    pub(super) fn place(self) -> usize {
        NO_JUMP - ((self.0 >> (PLACE_BITS + ROLL_BITS)) as usize & NO_JUMP)
    }

    /// The number that lands on the start.
    pub(super) fn roll(self) -> u64 {
        ((self.0 >> PLACE_BITS) as u64 & ((1 << ROLL_BITS) - 1)) + 1
    }

    pub(super) fn via(self) -> usize {
        self.0 as usize & NO_JUMP
    }
}
