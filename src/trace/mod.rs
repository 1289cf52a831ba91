//! One record of a search.

mod jump_map;

pub use jump_map::JumpMap;

/// One roll, as JSON gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Move {
    /// The square before the roll.
    pub from: u64,
    /// The number rolled.
    pub roll: u32,
    /// The square that the roll lands on.
    pub landed: u64,
    /// The square where the move ends.
    pub to: u64,
}

impl From<crate::Step> for Move {
    fn from(step: crate::Step) -> Self {
        Self { from: step.from, roll: step.roll, landed: step.landed, to: step.to }
    }
}
