//! What the rules hand to the assembler.

use std::ops::Range;

use super::Subject;
use crate::{
    Jump,
    format::{
        Diagnostic, Draft, End, LARGEST_LIKELY, List, Token, USUAL_SQUARES, read::batch::Batch,
    },
};

pub enum Piece<'text> {
    Nothing,
    /// A whole board, and how many lone numbers come before the jumps or rows of one like it.
    Whole(Draft, u64),
    /// Tests that a count declares, to be read one at a time.
    Batch(Box<Batch<'text>>),
    Part(Part<'text>),
    /// The starts or the ends of a list, each as a jump to itself.
    Half(List, End, Draft),
    /// A list whose jumps follow one by one.
    ListBegins {
        list: List,
        is_whole: bool,
        /// Its name, if this bracket is the value of a variable.
        variable: Option<&'text str>,
        span: Range<usize>,
    },
    Statement(Statement<'text>),
    /// `squares 30`, which begins a board even if no jump follows.
    SquaresLine(Statement<'text>),
    /// Nothing after this belongs to the open board.
    Break,
    /// If jumps follow, they are another board's.
    Boundary,
    /// The same, where what follows need not speak of the board above.
    Title,
    Doubt(Doubt),
    Warning(Box<Diagnostic>),
}

/// Some of the jumps of a board.
pub struct Part<'text> {
    pub draft: Draft,
    pub subject: Subject<'text>,
    pub role: Role,
    /// Where the bracket around it opens, and the one around the whole of its list.
    pub within: Option<u32>,
    pub holder: Option<u32>,
    /// Where the `[` opens that it is an element of.
    pub array: Option<u32>,
}

impl Part<'_> {
    pub fn list(&self) -> List {
        self.subject.list().unwrap_or(List::Jumps)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// All of a list, so that another like it begins the next board.
    List,
    /// Lines under the name of a list, which may be said again on the very next line.
    Lines,
    /// Rows under the names of columns, and of no list.
    Columns,
    /// Jumps that add to whatever came before.
    Addition,
    /// Jumps under a name that does not say what they are.
    Guess,
}

/// A number that the text says of the board.
#[derive(Clone, Copy)]
pub struct Statement<'text> {
    pub of: Stated,
    pub value: u64,
    pub token: Token,
    pub word: &'text str,
    /// Whether it is written with `=`, as any variable of a program is.
    pub is_variable: bool,
    /// Whether it may be about anything, however short the text: it has `#define`, a type annotation,
    /// or a label that need not mean the board.
    pub is_loose: bool,
    /// Where the bracket opens that it is about, if that may be something other than the board.
    pub within: Option<u32>,
    /// Whether that bracket holds the game's settings.
    pub is_of_the_game: bool,
    /// Whether it is a parameter's default or has an unknown owner, and so yields to any other size.
    pub is_a_fallback: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stated {
    Squares,
    /// The squares, the side or the number of jumps.
    Size,
    Rows,
    Columns,
    /// `36 squares` or `6x6` in a title or a sentence.
    Mention,
    /// A number under another name, which is never taken for the size but may be it.
    Unknown,
    /// The size of the board before.
    Earlier,
    /// The last argument of a call that is given the lists, or that sets a board's size.
    Argument,
    /// A number with no name at all.
    Lone,
    Count(List),
    /// `new Board(`
    NewBoard,
}

impl Statement<'_> {
    /// A number with no name, outside any program.
    pub fn new(of: Stated, token: Token) -> Self {
        Self {
            of,
            value: token.count(),
            token,
            word: "",
            is_variable: false,
            is_loose: false,
            within: None,
            is_of_the_game: false,
            is_a_fallback: false,
        }
    }

    /// Whether it is so many squares, or the side of so many.
    pub fn may_give(&self, squares: u64) -> bool {
        [self.value, self.value.saturating_pow(2)].contains(&squares)
    }

    pub fn in_code(self) -> Self {
        Self { is_variable: true, ..self }
    }
}

impl Stated {
    pub fn is_a_size(self) -> bool {
        matches!(self, Self::Squares | Self::Size | Self::Rows | Self::Mention)
    }

    pub fn is_a_hint(self) -> bool {
        matches!(self, Self::Unknown | Self::Earlier | Self::Argument | Self::Lone)
    }
}

/// Something that was not read, and how much that matters.
#[derive(Clone)]
pub struct Doubt {
    pub weight: Weight,
    pub cause: Box<Diagnostic>,
}

/// Where a text has no board, the first of the weightiest doubts is the error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Weight {
    /// Pairs: a warning if they could be jumps of the board, and are not.
    Stray { jumps: Vec<Jump>, names_a_list: bool },
    /// No matter, so long as there is a board.
    Miss,
    /// The same, but an error if the jumps are entries of the array with this name.
    Entry(Box<str>),
    /// A warning beside any board.
    Unread,
    /// An error unless the board has jumps of this list.
    Missing(List),
    /// Damage under a name such as `ladderNotes`: only a warning if another name has that list's jumps.
    Aside(List, Box<str>),
    /// An error beside any jumps.
    Damage,
}

impl Piece<'_> {
    /// Whether its text is a part of a board, and not something around one.
    pub fn is_of_a_board(&self) -> bool {
        use Stated::{Argument, Lone, Mention, NewBoard, Unknown};
        match self {
            Self::Statement(it) => !matches!(it.of, Unknown | Argument | Lone | NewBoard | Mention),
            Self::Whole(..) | Self::Part(_) | Self::Half(..) => true,
            Self::ListBegins { .. } | Self::SquaresLine(_) => true,
            _ => false,
        }
    }
}

impl Weight {
    pub fn rank(&self) -> u8 {
        match self {
            _ if self.is_far_fetched() => 0,
            Self::Stray { .. } => 1,
            Self::Miss | Self::Entry(_) => 2,
            Self::Unread | Self::Missing(_) => 3,
            Self::Aside(..) | Self::Damage => 4,
        }
    }

    /// One pair past any likely board, as the years of a copyright are; or a range such as `1 to 100`.
    pub fn is_far_fetched(&self) -> bool {
        matches!(self, Self::Stray { jumps, .. }
            if matches!(jumps[..], [only] if only.from.max(only.to) > LARGEST_LIKELY || only.from <= 1 && only.to == USUAL_SQUARES))
    }

    /// That of damage under this name.
    pub fn under(subject: Subject) -> Self {
        match subject.list().filter(|_| subject.may_be_about_a_list()) {
            Some(list) => Self::Aside(list, subject.word.into()),
            None => Self::Damage,
        }
    }

    pub fn stray(jump: Jump) -> Self {
        Self::Stray { jumps: vec![jump], names_a_list: false }
    }

    pub fn of<'text>(self, cause: Box<Diagnostic>) -> Piece<'text> {
        Piece::Doubt(Doubt { weight: self, cause })
    }
}
