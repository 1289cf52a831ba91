use std::collections::BTreeMap;

use crate::{Board, Jump};

/// The jumps of a board one by one, where the solver sees only where each move ends.
pub struct JumpMap {
    ends: BTreeMap<u64, u64>,
    chain: bool,
}

impl JumpMap {
    /// Leaves out the jumps that have no effect.
    pub fn new(board: &Board) -> Self {
        let moving = board
            .jumps()
            .iter()
            .filter(|jump| jump.from != jump.to && jump.from != board.squares());
        Self {
            ends: moving.map(|jump| (jump.from, jump.to)).collect(),
            chain: board.rules().chain(),
        }
    }

    /// The jump that starts on a square.
    pub fn starting_on(&self, from: u64) -> Option<Jump> {
        self.ends.get(&from).map(|&to| Jump { from, to })
    }

    /// The jumps that a roll takes by landing on a square: one at most, unless they chain.
    pub fn taken_from(&self, landed: u64) -> Vec<Jump> {
        let next = |jump: &Jump| self.starting_on(jump.to).filter(|_| self.chain);
        std::iter::successors(self.starting_on(landed), next).collect()
    }

    /// The jumps, in order of their starts.
    pub fn iter(&self) -> impl Iterator<Item = Jump> {
        self.ends.iter().map(|(&from, &to)| Jump { from, to })
    }
}
