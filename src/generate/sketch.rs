//! A board under construction, which turns down any jump that its problem forbids.

use crate::{Board, Jump, mistake::right_answer, problem::Problem};

#[derive(Clone)]
pub(super) struct Sketch {
    pub problem: Problem,
    pub last: u64,
    /// The most ladders, and the most snakes.
    pub most_of_each: usize,
    pub jumps: Vec<Jump>,
    /// Squares on which no further jump may start.
    is_used: Vec<bool>,
    ladders: usize,
}

impl Sketch {
    pub fn new(problem: Problem, last: u64, most_of_each: usize) -> Self {
        Self {
            problem,
            last,
            most_of_each,
            jumps: Vec::new(),
            is_used: vec![false; last as usize + 1],
            ladders: 0,
        }
    }

    pub fn is_matrix(&self) -> bool {
        self.problem == Problem::Leetcode
    }

    /// The lowest and the highest square on which a jump may end.
    pub fn end_range(&self) -> (u64, u64) {
        if self.problem == Problem::Boj { (2, self.last - 1) } else { (1, self.last) }
    }

    pub fn count(&self, ladders: bool) -> usize {
        if ladders { self.ladders } else { self.jumps.len() - self.ladders }
    }

    /// Adds the jump if it is legal, and says whether it was.
    pub fn add(&mut self, from: u64, to: u64) -> bool {
        let (lowest, highest) = self.end_range();
        let is_legal = (2..self.last).contains(&from)
            && (lowest..=highest).contains(&to)
            && !self.is_used[from as usize]
            && self.count(from < to) < self.most_of_each
            && (self.is_matrix() || from != to && !self.is_used[to as usize]);
        if is_legal {
            self.jumps.push(Jump { from, to });
            self.ladders += usize::from(from < to);
            self.mark(Jump { from, to }, true);
        }
        is_legal
    }

    pub fn remove(&mut self, place: usize) -> Jump {
        let jump = self.jumps.swap_remove(place);
        self.ladders -= usize::from(jump.from < jump.to);
        self.mark(jump, false);
        jump
    }

    /// Keeps a square plain.
    pub fn reserve(&mut self, square: u64) {
        self.is_used[square.min(self.last) as usize] = true;
    }

    fn mark(&mut self, jump: Jump, is_used: bool) {
        self.is_used[jump.from as usize] = is_used;
        if !self.is_matrix() {
            self.is_used[jump.to as usize] = is_used;
        }
    }

    /// The board, its ladders listed first.
    pub fn board(&self) -> Option<Board> {
        let (ladders, snakes) = (
            self.jumps.iter().filter(|jump| jump.from < jump.to),
            self.jumps.iter().filter(|jump| jump.from >= jump.to),
        );
        Board::new(self.last, ladders.chain(snakes).copied()).ok()
    }
}

/// The answer if the jump on `from` led to `to` instead: to itself for no jump, to 1 for a square
/// that is no use to land on.
pub(super) fn answer_if(board: &Board, from: u64, to: u64) -> i64 {
    let others = board.jumps().iter().copied().filter(|jump| jump.from != from);
    Board::new(board.squares(), others.chain([Jump { from, to }]))
        .map_or(-1, |board| right_answer(&board))
}
