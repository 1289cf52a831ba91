//! The search for one board: sifting many candidates, or improving one step by step.

use super::{dice::Dice, sketch::Sketch};
use crate::{
    Board,
    format::{MOST_OF_EACH, USUAL_SQUARES},
    mistake::right_answer,
    problem::Problem,
};

/// Candidates sifted for one board.
const TRIES: u64 = 6_000;

pub(super) struct Aim {
    pub problem: Problem,
    /// As in [`Recipe::size`](super::Recipe::size).
    pub size: Option<u64>,
    /// Which board of its kind this is. A kind takes its variations in turn by it.
    pub index: u64,
    pub dice: Dice,
}

impl Aim {
    /// The one of `choices` whose turn it is.
    pub fn turn<T: Copy>(&self, choices: &[T]) -> T {
        choices[(self.index % choices.len() as u64) as usize]
    }

    /// An empty board. A matrix has the given side, unless the user has asked for another.
    pub fn blank(&self, side: u64) -> Sketch {
        match self.problem {
            Problem::Leetcode => {
                Sketch::new(self.problem, self.size.unwrap_or(side).pow(2), usize::MAX)
            }
            _ => Sketch::new(
                self.problem,
                USUAL_SQUARES,
                self.size.map_or(MOST_OF_EACH, |most| most as usize),
            ),
        }
    }

    /// The first candidate that is legal and wanted. `draw` gives what `is_wanted` needs to know,
    /// or `None` to pass. Early boards of a kind are as small as will do; later ones are any size.
    pub fn sift<Clue>(
        &mut self,
        mut draw: impl FnMut(&mut Sketch, &mut Dice) -> Option<Clue>,
        is_wanted: impl Fn(&Board, i64, Clue) -> bool,
    ) -> Option<Board> {
        let smallest = if self.index < 4 { 3 } else { self.dice.between(3, 20) };
        (0..TRIES).find_map(|attempt| {
            let mut sketch = self.blank(3 + (smallest - 3 + attempt / 60) % 18);
            let clue = draw(&mut sketch, &mut self.dice)?;
            let board = self.finish(sketch)?;
            (is_wanted(&board, right_answer(&board), clue) && self.problem.allows(&board))
                .then_some(board)
        })
    }

    /// As [`Self::sift`], over any mixture of motifs.
    pub fn sift_mixtures(&mut self, is_wanted: impl Fn(&Board, i64) -> bool) -> Option<Board> {
        let draw = |sketch: &mut Sketch, dice: &mut Dice| {
            sketch.mix(dice);
            Some(())
        };
        self.sift(draw, |board, answer, ()| is_wanted(board, answer))
    }

    /// Changes a board at random, and keeps each change that does not lower its score.
    pub fn climb(
        &mut self,
        mut sketch: Sketch,
        steps: u64,
        score: impl Fn(&Board, i64) -> i64,
    ) -> Option<Board> {
        let (mut best, mut best_score) = (None, i64::MIN);
        for _ in 0..steps {
            let mut changed = sketch.clone();
            changed.mutate(&mut self.dice);
            self.add_what_is_required(&mut changed);
            let Some(board) = changed.board() else { continue };
            let answer = right_answer(&board);
            let score = if answer == -1 { i64::MIN } else { score(&board, answer) };
            if score >= best_score {
                (sketch, best, best_score) = (changed, Some(board), score);
            }
        }
        best.filter(|board| self.problem.allows(board))
    }

    fn add_what_is_required(&mut self, sketch: &mut Sketch) {
        if !sketch.is_matrix() {
            sketch.fill(&mut self.dice, 1, 1);
        }
    }

    fn finish(&mut self, mut sketch: Sketch) -> Option<Board> {
        self.add_what_is_required(&mut sketch);
        if !sketch.is_matrix() {
            self.dice.shuffle(&mut sketch.jumps);
        }
        sketch.board()
    }
}
