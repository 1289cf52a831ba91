use std::{error::Error, fmt};

use super::Jump;

/// Why a [`Board`](super::Board) could not be built.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The board has no squares.
    Empty,
    /// The board has more than [`MAX_SQUARES`](super::Board::MAX_SQUARES) squares.
    TooManySquares,
    /// The board has more than [`MAX_JUMPS`](super::Board::MAX_JUMPS) jumps.
    TooManyJumps,
    /// A row of the matrix is not as long as the first.
    #[non_exhaustive]
    RaggedRow {
        /// The row, from 0 at the top.
        row: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this row.
        found: usize,
    },
    /// A cell of the matrix is neither -1 nor a square.
    #[non_exhaustive]
    BadCell {
        /// The row, from 0 at the top.
        row: usize,
        /// The column, from 0 on the left.
        column: usize,
        /// What the cell holds.
        value: i64,
        /// The size of the board.
        squares: u64,
    },
    /// A jump starts or ends off the board.
    #[non_exhaustive]
    OffBoard {
        /// The jump.
        jump: Jump,
        /// Its place in the list, from 0.
        position: usize,
        /// The size of the board.
        squares: u64,
    },
    /// Two different jumps start on one square.
    #[non_exhaustive]
    SharedStart {
        /// The jump that was listed first.
        first: Jump,
        /// The jump that contradicts it.
        second: Jump,
        /// The places of the two in the list, from 0.
        positions: [usize; 2],
    },
    /// Jumps chain, and these lead from one to the next for ever.
    #[non_exhaustive]
    EndlessChain {
        /// The squares of the loop, in order.
        squares: Vec<u64>,
    },
    /// The die has no sides, or more than [`MAX_DIE`](super::Rules::MAX_DIE).
    #[non_exhaustive]
    BadDie {
        /// The number of sides.
        sides: u32,
    },
    /// Play would begin past the last square.
    #[non_exhaustive]
    BadStart {
        /// Where play would begin.
        start: u64,
        /// The size of the board.
        squares: u64,
    },
}

/// How many squares of an endless chain the message names.
const LOOP_SHOWN: usize = 20;

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "a board needs at least one square"),
            Self::TooManySquares => write!(f, "the board is over the limit of 10^18 squares"),
            Self::TooManyJumps => write!(f, "the board is over the limit of 250 million jumps"),
            Self::RaggedRow { row, expected, found } => {
                write!(f, "board[{row}] has length {found}, but board[0] has length {expected}")
            }
            Self::BadCell { row, column, value, squares } => write!(
                f,
                "board[{row}][{column}] is {value}, but a cell is -1 or a square from 1 to {squares}"
            ),
            Self::OffBoard { jump, squares, .. } => {
                write!(f, "the jump {jump} is off the board: squares run from 1 to {squares}")
            }
            Self::SharedStart { first, second, .. } => {
                write!(f, "two jumps start on square {}: {first} and {second}", first.from)
            }
            Self::EndlessChain { squares } => {
                write!(f, "a chain of jumps never ends: ")?;
                for square in squares.iter().take(LOOP_SHOWN) {
                    write!(f, "{square} -> ")?;
                }
                if squares.len() > LOOP_SHOWN {
                    write!(f, "({} more) -> ", squares.len() - LOOP_SHOWN)?;
                }
                squares.first().map_or(Ok(()), |first| write!(f, "{first}"))
            }
            Self::BadDie { sides } => write!(f, "a die has 1 to 1,000 sides, not {sides}"),
            Self::BadStart { start, squares } => {
                write!(f, "play cannot start on square {start}: the last square is {squares}")
            }
        }
    }
}

impl Error for BoardError {}
