//! How squares are laid out in rows and columns.

/// A matrix whose square 1 is bottom left, with rows that alternate direction going up.
/// Rows and columns count from 0 at the top left, as in `board[row][column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The height.
    pub rows: u64,
    /// The width.
    pub columns: u64,
}

impl Grid {
    /// The n × n grid with this many squares, if there is one.
    #[cfg(feature = "cli")]
    pub fn square_with(squares: u64) -> Option<Self> {
        let side = squares.isqrt();
        (side * side == squares).then_some(Self { rows: side, columns: side })
    }

    /// The number of cells.
    pub fn squares(self) -> u64 {
        self.rows.saturating_mul(self.columns)
    }

    /// The square in a cell.
    pub fn square(self, row: u64, column: u64) -> u64 {
        let rows_below = self.rows - 1 - row;
        rows_below * self.columns + self.along_row(rows_below, column) + 1
    }

    /// The row and column of a square.
    #[cfg(feature = "cli")]
    pub fn cell(self, square: u64) -> (u64, u64) {
        let rows_below = (square - 1) / self.columns;
        (self.rows - 1 - rows_below, self.along_row(rows_below, (square - 1) % self.columns))
    }

    /// Turns a column into a distance along its row, and back.
    fn along_row(self, rows_below: u64, offset: u64) -> u64 {
        if rows_below.is_multiple_of(2) { offset } else { self.columns - 1 - offset }
    }
}
