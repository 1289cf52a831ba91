//! The nets under the rules. Each holds a finished board against the text around it, and may warn or
//! refuse; none changes a jump.

pub mod changes;
pub mod doubts;
pub mod edits;
pub mod headings;
pub mod lookalikes;
pub mod losses;
pub mod neighbours;
pub mod seams;
pub mod suspects;
mod titles;
pub mod twins;
pub mod uses;

use crate::Jump;

/// Whether a pair that was not read could be a jump on so many squares. `1 to 6` and `1 to 100` are the die
/// and the board.
fn may_be_a_jump(Jump { from, to }: Jump, squares: u64) -> bool {
    let (low, high) = (from.min(to), from.max(to));
    (1..high).contains(&low) && (7..=squares).contains(&high) && (from, to) != (1, squares)
}
