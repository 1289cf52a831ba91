//! Text to boards, and back.
//!
//! Reading is a pipeline that holds one board at a time:
//!
//! 1. `decode` turns bytes into text. `typography`, `margins`, `spacing` and `strings` rewrite what
//!    is only written oddly.
//! 2. `lex` turns text into tokens, and drops comments and markup.
//! 3. `find` cuts the tokens into items, and asks its rules what each item is.
//! 4. `read` reads a part of a board strictly, one shape a file.
//! 5. `build` makes the [`Board`], and points what is wrong with it back at the text.

mod boards;
mod build;
mod by_list;
#[cfg(feature = "catalogue")]
mod decode;
mod diagnostic;
mod draft;
mod find;
mod lex;
mod margins;
mod origins;
mod places;
mod read;
mod slices;
mod spacing;
mod strings;
mod typography;
mod write;

use std::{fmt, ops::Range};

pub use boards::Boards;
#[cfg(feature = "catalogue")]
pub use decode::{as_utf8, decode};
pub use diagnostic::{Counted, Diagnostic, Expected, Fault, Hint, Mismatch, Rule, Seen};
pub use lex::List;
pub use places::Places;
pub use read::counted::OLD_GFG_SQUARES;
pub use write::{CannotHold, Unfit, Writable};

use self::{
    by_list::ByList,
    diagnostic::Result,
    draft::{Draft, Place, Size},
    lex::{
        BOARD_NAMES, End, INTEGER_TYPES, Kind, Lexer, Meaning, Section, Token, YEARS, grade,
        has_word, is_a_unit, is_the_game, is_times, list_in, may_be_the_board, meaning,
        names_a_board, names_a_square, names_a_thing, names_the_game, resembles, sides_in, switch,
        way, words,
    },
    read::unexpected,
};
pub use crate::Grid;
use crate::{Board, Rules};

/// The most bytes in one input.
pub const MAX_INPUT: usize = 512 << 20;

/// The squares of a board whose text does not say.
pub const USUAL_SQUARES: u64 = 100;
/// Those of a board of 20 by 20. A larger number in a text is more often something else.
const LARGEST_LIKELY: u64 = 400;

/// The most ladders, and the most snakes, on Baekjoon and HackerRank. Counts up to this are
/// taken for a header.
pub const MOST_OF_EACH: usize = 15;

/// A way to write a board down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "cli",
    derive(clap::ValueEnum, serde::Serialize),
    serde(rename_all = "lowercase")
)]
#[expect(missing_docs, reason = "a comment would show in completions, in one language")]
pub enum Format {
    Leetcode,
    Boj,
    Hackerrank,
    Gfg,
    Jumps,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 5] =
        [Self::Leetcode, Self::Boj, Self::Hackerrank, Self::Gfg, Self::Jumps];
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Leetcode => "leetcode",
            Self::Boj => "boj",
            Self::Hackerrank => "hackerrank",
            Self::Gfg => "gfg",
            Self::Jumps => "jumps",
        })
    }
}

/// What the user has said about the boards, besides their text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The format; `None` to tell it from the text.
    pub format: Option<Format>,
    /// The size of boards whose text gives none.
    pub squares: Option<u64>,
    /// Whether the text numbers its squares from 0.
    pub zero_based: bool,
    /// The rules of play.
    pub rules: Rules,
}

/// What the text says about a board beyond its squares and jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The format that was seen.
    pub format: Format,
    /// The rows and columns, if the board came as a matrix.
    pub grid: Option<Grid>,
    /// How many of the first jumps a count declares to be ladders; the rest it declares snakes.
    pub ladders: Option<usize>,
    /// For the first board of a batch, the number of tests that the batch declares.
    pub tests: Option<u64>,
}

impl From<Format> for Layout {
    fn from(format: Format) -> Self {
        Self { format, grid: None, ladders: None, tests: None }
    }
}

/// A board that was read.
#[derive(Debug)]
pub struct Found {
    /// The board.
    pub board: Board,
    /// How it was written.
    pub layout: Layout,
    /// The bytes from its beginning to its end.
    pub span: Range<usize>,
    /// Whether it is the first of its text.
    pub is_first: bool,
    /// Whether neither the text, its format nor the options gave its size.
    pub is_size_assumed: bool,
}

/// What a person needs to know, to see that the right board was read.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "as in `Found`")]
pub struct Summary {
    pub span: Range<usize>,
    pub squares: u64,
    pub is_size_assumed: bool,
    pub ladders: usize,
    pub snakes: usize,
}

impl Found {
    /// Its place, size and counts.
    pub fn summary(&self) -> Summary {
        let jumps = || self.board.jumps().iter();
        Summary {
            span: self.span.clone(),
            squares: self.board.squares(),
            is_size_assumed: self.is_size_assumed,
            ladders: jumps().filter(|jump| jump.is_ladder()).count(),
            snakes: jumps().filter(|jump| jump.is_snake()).count(),
        }
    }
}

/// The boards in a text, in order. Reading stops at the first error; no board at all is one.
///
/// Takes time linear in the text, and memory for one board; or for all, and a copy of the text, if
/// that has at most 4 MiB and something in it is rewritten.
pub fn read(text: &str, options: Options) -> Boards<'_> {
    Boards::new(text, options)
}
