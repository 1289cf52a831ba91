use super::BoardError;

/// The die, the first square, and whether jumps chain.
///
/// The default is what the judges use: six sides, square 1, one jump per roll.
/// [`Board::with_rules`](super::Board::with_rules) checks the values.
///
/// ```
/// use ladders::{Board, Rules, fewest_rolls};
///
/// let boxed_game = Rules::default().with_start(0);
/// let board = Board::new(100, [(1, 95)])?.with_rules(boxed_game)?;
/// assert_eq!(fewest_rolls(&board), Some(2));
/// # Ok::<(), ladders::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    die: u32,
    start: u64,
    chain: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { die: 6, start: 1, chain: false }
    }
}

impl Rules {
    /// The most sides that a die can have.
    pub const MAX_DIE: u32 = 1_000;

    /// Plays with a die of 1 to [`MAX_DIE`](Self::MAX_DIE) sides.
    #[must_use]
    pub fn with_die(self, die: u32) -> Self {
        Self { die, ..self }
    }

    /// Begins on the given square, without taking a jump that starts there. 0 is off the board.
    #[must_use]
    pub fn with_start(self, start: u64) -> Self {
        Self { start, ..self }
    }

    /// Whether a jump that ends on another's start goes on to take that one too.
    #[must_use]
    pub fn with_chain(self, chain: bool) -> Self {
        Self { chain, ..self }
    }

    /// The number of sides on the die.
    pub fn die(self) -> u32 {
        self.die
    }

    /// The square where play begins.
    pub fn start(self) -> u64 {
        self.start
    }

    /// Whether jumps chain.
    pub fn chain(self) -> bool {
        self.chain
    }

    pub(super) fn check(self, squares: u64) -> Result<(), BoardError> {
        if !(1..=Self::MAX_DIE).contains(&self.die) {
            return Err(BoardError::BadDie { sides: self.die });
        }
        if self.start > squares {
            return Err(BoardError::BadStart { start: self.start, squares });
        }
        Ok(())
    }
}
