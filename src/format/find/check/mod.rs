//! The nets under the rules. Each holds a finished board against the text around it, and may warn or
//! refuse; none changes a jump.

pub mod changes;
pub mod doubts;
pub mod legends;
pub mod lookalikes;
pub mod losses;
pub mod neighbours;
pub mod seams;
pub mod suspects;
mod titles;
pub mod twins;

use std::{iter::once, ops::Range};

use crate::Jump;

/// Where a board of lists stands in its text.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub text: &'a str,
    /// The bytes that each gave some jumps, in order.
    pub parts: &'a [Range<usize>],
    /// The bytes between the boards before and after it.
    pub room: &'a Range<usize>,
}

impl Site<'_> {
    /// The bytes before each part, and those after the last.
    fn gaps(&self) -> impl Iterator<Item = Range<usize>> {
        let starts = once(self.room.start).chain(self.parts.iter().map(|it| it.end));
        let ends = self.parts.iter().map(|it| it.start).chain(once(self.room.end));
        starts.zip(ends).map(|(start, end)| start..end)
    }
}

/// Whether a pair that was not read could be a jump on so many squares. `1 to 6` and `1 to 100` are the die
/// and the board.
fn may_be_a_jump(Jump { from, to }: Jump, squares: u64) -> bool {
    let (low, high) = (from.min(to), from.max(to));
    (1..high).contains(&low) && (7..=squares).contains(&high) && (from, to) != (1, squares)
}
