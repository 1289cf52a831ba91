//! Boards, valid by construction.

mod chain;
mod check;
mod error;
pub(crate) mod grid;
pub(crate) mod index;
mod rules;

use std::fmt;

pub use error::BoardError;
use grid::Grid;
use index::{Engine, Index};
pub use rules::Rules;

/// A snake or a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    /// The square on which a roll must land to take the jump.
    pub from: u64,
    /// The square where the jump ends.
    pub to: u64,
}

impl From<(u64, u64)> for Jump {
    fn from((from, to): (u64, u64)) -> Self {
        Self { from, to }
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.from, self.to)
    }
}

/// The squares, the jumps and the rules of one game.
///
/// A jump that ends on its own start, or starts on the last square, has no effect.
#[derive(Clone)]
pub struct Board {
    squares: u64,
    jumps: Vec<Jump>,
    rules: Rules,
    pub(crate) index: Index,
}

impl Board {
    /// The most squares that a board can have.
    pub const MAX_SQUARES: u64 = 1_000_000_000_000_000_000;
    /// The most jumps that a board can have.
    pub const MAX_JUMPS: usize = 250_000_000;

    /// A board of `squares` squares under the usual rules.
    ///
    /// Takes O(j log j) time and O(j) memory for j jumps, however many squares there are.
    ///
    /// # Errors
    ///
    /// If a limit is passed, a jump leaves the board, or two different jumps share a start.
    ///
    /// ```
    /// use ladders::{Board, BoardError};
    ///
    /// assert!(Board::new(100, [(4, 57), (60, 31)]).is_ok());
    /// assert!(matches!(Board::new(100, [(60, 131)]), Err(BoardError::OffBoard { .. })));
    /// ```
    pub fn new(
        squares: u64,
        jumps: impl IntoIterator<Item = impl Into<Jump>>,
    ) -> Result<Self, BoardError> {
        let jumps = jumps.into_iter().take(Self::MAX_JUMPS + 1).map(Into::into);
        Self::build(squares, jumps.collect(), Rules::default())
    }

    /// A board from a matrix as LeetCode 909 gives it, under the usual rules.
    ///
    /// Square 1 is bottom left, and rows alternate direction going up. A cell holds -1, or the
    /// end of the jump that starts there. The matrix may be rectangular.
    ///
    /// # Errors
    ///
    /// If the matrix is empty or ragged, or a cell is neither -1 nor a square of the board.
    ///
    /// ```
    /// use ladders::{Board, Jump};
    ///
    /// let board = Board::from_matrix(&[[-1, -1, -1], [-1, -1, -1], [-1, -1, 9]])?;
    /// assert_eq!(board.jumps(), [Jump { from: 3, to: 9 }]);
    /// # Ok::<(), ladders::BoardError>(())
    /// ```
    pub fn from_matrix<Cell: Copy + Into<i64>>(
        rows: &[impl AsRef<[Cell]>],
    ) -> Result<Self, BoardError> {
        let columns = rows.first().map_or(0, |row| row.as_ref().len());
        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != columns) {
            let found = rows[row].as_ref().len();
            return Err(BoardError::RaggedRow { row, expected: columns, found });
        }
        let grid = Grid { rows: rows.len() as u64, columns: columns as u64 };
        let squares = grid.squares();
        let mut jumps = Vec::new();
        for (row, cells) in rows.iter().enumerate() {
            for (column, &cell) in cells.as_ref().iter().enumerate() {
                let value: i64 = cell.into();
                if value == -1 {
                    continue;
                }
                if value < 1 || value as u64 > squares {
                    return Err(BoardError::BadCell { row, column, value, squares });
                }
                jumps.push(Jump { from: grid.square(row as u64, column as u64), to: value as u64 });
            }
        }
        Self::build(squares, jumps, Rules::default())
    }

    /// The same squares and jumps under other rules.
    ///
    /// # Errors
    ///
    /// If the die or the start is out of range, or jumps chain and a chain never ends.
    ///
    /// ```
    /// use ladders::{Board, Rules, fewest_rolls};
    ///
    /// let board = Board::new(100, [(27, 46), (46, 85), (73, 67)])?;
    /// assert_eq!(fewest_rolls(&board), Some(11));
    /// let board = board.with_rules(Rules::default().with_chain(true))?;
    /// assert_eq!(fewest_rolls(&board), Some(8));
    /// # Ok::<(), ladders::BoardError>(())
    /// ```
    pub fn with_rules(self, rules: Rules) -> Result<Self, BoardError> {
        Self::build(self.squares, self.jumps, rules)
    }

    /// The same board for a given engine, if that engine can take it. For tests and benchmarks.
    #[doc(hidden)]
    pub fn with_engine(&self, engine: Engine) -> Option<Self> {
        let jumps = engine.can_solve(self.squares, self.rules.die()).then(|| self.jumps.clone())?;
        Self::assemble(self.squares, jumps, self.rules, Some(engine)).ok()
    }

    pub(crate) fn build(squares: u64, jumps: Vec<Jump>, rules: Rules) -> Result<Self, BoardError> {
        Self::assemble(squares, jumps, rules, None)
    }

    fn assemble(
        squares: u64,
        jumps: Vec<Jump>,
        rules: Rules,
        engine: Option<Engine>,
    ) -> Result<Self, BoardError> {
        let mut moves = check::effective_jumps(squares, &jumps)?;
        rules.check(squares)?;
        if rules.chain() {
            chain::follow_to_the_end(moves.to_mut())?;
        }
        let engine = engine.unwrap_or_else(|| index::choose(squares, &moves, rules.die()));
        let index = Index::new(engine, squares, &moves);
        Ok(Self { squares, jumps, rules, index })
    }

    /// The number of squares, which is also the number of the last one.
    pub fn squares(&self) -> u64 {
        self.squares
    }

    /// The jumps as they were given, in that order.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The rules of play.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Where a move ends when its roll lands on `square`, which must be on the board.
    pub(crate) fn destination(&self, square: u64) -> u64 {
        self.index.destination(square)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("squares", &self.squares)
            .field("jumps", &self.jumps)
            .field("rules", &self.rules)
            .finish()
    }
}
