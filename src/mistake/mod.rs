//! A catalogue of the mistakes that solutions make, each with a small model of a solver that
//! makes it. The generators sift for boards on which a model is wrong, and the judge names a
//! mistake when its model predicts all of a solution's answers.

mod catalogue;
mod models;
mod search;

pub use catalogue::{CATALOGUE, LEFTOVER_STATE, TOO_FEW_ROLLS_COUNTED};
pub(crate) use models::{forward_dp, unchecked_jump_ends};
pub(crate) use search::{Ends, Search};

use crate::{Board, fewest_rolls, problem::Problem};

/// One way to get the problem wrong.
#[derive(serde::Serialize)]
pub struct Mistake {
    /// Its name, which is also that of the kind of board that exposes it.
    pub name: &'static str,
    /// What the solution does.
    pub cause: &'static str,
    /// What it should do.
    pub fix: &'static str,
    /// The problems whose boards can expose it.
    #[serde(skip)]
    pub problems: &'static [Problem],
    /// One model for each way that people write it.
    #[serde(skip)]
    pub(crate) models: &'static [Model],
}

pub(crate) type Model = fn(&Ends) -> Prediction;

/// What a solver with some mistake does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prediction {
    Answers(i64),
    /// Anything but the right answer, a crash or a hang included.
    Fails,
    /// Runs out of time or memory.
    Drowns,
    /// Depends on details that the model does not know.
    Unsure,
}

impl Prediction {
    pub(crate) fn is_wrong(self, right: i64) -> bool {
        self != Self::Answers(right) && self != Self::Unsure
    }
}

/// The answer as a judge expects it.
pub fn right_answer(board: &Board) -> i64 {
    fewest_rolls(board).map_or(-1, |rolls| rolls as i64)
}
