//! What the scanner finds.

use std::ops::Range;

use crate::{
    Jump,
    format::{
        Diagnostic, Draft, Fault, Lexer, Meaning, Result, Section, Token, USUAL_SQUARES,
        find::{Binding, Name, Subject},
        read::line::Line,
    },
};

pub enum Item<'text> {
    End(Token),
    Label(Token, Section),
    /// A bracket that holds no plain data, and whose inside is scanned next.
    Opens(Opening<'text>),
    Matrix(Matrix<'text>),
    Jumps(Jumps<'text>),
    Setting(Setting<'text>),
    /// `36 squares`, `6x6`, and whether that is more likely to be a board than anything else.
    Size {
        squares: u64,
        token: Token,
        is_likely: bool,
    },
    /// A number that is part of nothing.
    Lone(Token),
    /// `board[2][1] = 9`.
    Cell(Subject<'text>, Range<usize>),
    /// `ladders[80] = LAST`
    HalfAnEntry(Range<usize>),
    /// The type in `Board easy;`.
    NewBoard(Token),
    /// The head of a unit test.
    Test,
    /// Lines of numbers that begin after `=` or a quote.
    Numbers(Line<'text>),
    /// The names of two columns that begin after a quote, the end first.
    Columns(Line<'text>),
    /// Something that only moves the scope on.
    Mark(Mark<'text>),
}

/// What an item does to the scope.
#[derive(Clone, Copy)]
pub enum Mark<'text> {
    Label(Token, Section),
    /// `goes_on` if the next line can only be more of the same statement.
    LineEnd {
        goes_on: bool,
    },
    /// `,` or `;`.
    Stop {
        is_comma: bool,
    },
    /// `name =` or `name:`, before anything but a number.
    Names(Subject<'text>),
    Opens(Token, Subject<'text>),
    Closes(u8),
    Word(Meaning),
    /// The `?` of `a ? b : c`.
    Asks,
    /// The statement has had its value.
    Value,
    /// The same, where that was both ends of a jump.
    Record,
    Other,
}

impl<'text> Item<'text> {
    pub fn mark(&self) -> Mark<'text> {
        match *self {
            Self::Mark(mark) => mark,
            Self::Label(token, section) => Mark::Label(token, section),
            Self::Jumps(Jumps { unread_bracket: Some(bracket), subject, .. })
                if subject.is_any_array() =>
            {
                Mark::Opens(bracket, Subject { name: Name::Other, ..subject })
            }
            Self::Opens(Opening { bracket, subject, .. })
            | Self::Jumps(Jumps { unread_bracket: Some(bracket), subject, .. }) => {
                Mark::Opens(bracket, subject)
            }
            Self::Size { .. }
            | Self::Lone(_)
            | Self::Jumps(Jumps { form: Form::Loose { .. }, .. }) => Mark::Other,
            Self::Test | Self::NewBoard(_) => Mark::Word(Meaning::Unknown),
            Self::Setting(Setting { meaning, .. }) => Mark::Word(meaning),
            Self::Jumps(ref it) if it.is_a_record() && !it.is_the_whole_way() => Mark::Record,
            _ => Mark::Value,
        }
    }
}

pub struct Opening<'text> {
    pub bracket: Token,
    pub subject: Subject<'text>,
    /// Whether it holds records or constructors with squares, and not the keys of one jump.
    pub holds_jumps: bool,
    /// Whether it has a list's name to itself, and begins with numbers that could be squares.
    pub has_squares: bool,
    /// The first token after `new Board(` or `Board(size=`.
    pub new_board: Option<Token>,
}

/// Rows of cells, or what is left of them.
pub struct Matrix<'text> {
    pub subject: Subject<'text>,
    pub read: Result<Draft>,
    /// How surely it has cells for plain squares: 1 for any -1. If it is damaged and has a square, how many
    /// more -1 than 0 are among its first cells.
    pub plain_cells: i32,
    pub has_rows: bool,
    pub ends_line: bool,
}

/// Whatever looks like jumps.
pub struct Jumps<'text> {
    pub subject: Subject<'text>,
    pub form: Form,
    pub read: Result<Draft>,
    pub span: Range<usize>,
    /// The same bracket, read as a matrix of two columns.
    pub as_matrix: Option<Draft>,
    /// The bracket, if it could not be read, and its inside is scanned next.
    pub unread_bracket: Option<Token>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `{4: 57}`, `[(4, 57), (33, 96)]`
    Pairs,
    /// `[4, 57, 33, 96]`
    Flat,
    /// `[]`
    Empty,
    /// `hop[4] = 57`, as many as follow each other.
    Indexed,
    /// `from: 4, to: 57`. A head and a tail give no direction.
    Record { gives_direction: bool },
    /// Lines, which are sure if they have arrows, names or a heading.
    Table { is_sure: bool, has_columns: bool },
    /// Two numbers in a sentence or a statement.
    Loose { is_joined: bool },
}

impl Form {
    pub fn is_table(self) -> bool {
        matches!(self, Self::Table { .. })
    }

    pub fn has_columns(self) -> bool {
        matches!(self, Self::Table { has_columns: true, .. })
    }

    pub fn is_loose(self) -> bool {
        matches!(self, Self::Loose { .. })
    }
}

/// A name with a number.
pub struct Setting<'text> {
    pub key: Token,
    pub subject: Subject<'text>,
    pub meaning: Meaning,
    /// A number, or a word where one was due.
    pub value: Token,
}

impl<'text> Setting<'text> {
    /// A name and a number with no `=` or `:` between them.
    pub fn bare(lexer: &Lexer<'text>, key: Token, meaning: Meaning, value: Token) -> Self {
        let subject = Subject::new(lexer.slice(key), meaning, Binding::Key);
        Self { key, subject, meaning, value }
    }

    /// The length of an array, which may be the board.
    pub fn length(lexer: &Lexer<'text>, key: Token, value: Token) -> Self {
        let subject = Subject::new(lexer.slice(key), Meaning::Unknown, Binding::Variable);
        Self { key, subject, meaning: Meaning::Unknown, value }
    }

    pub fn number(&self) -> Option<u64> {
        self.value.is_number().then(|| self.value.count())
    }
}

impl<'text> Jumps<'text> {
    pub fn new(subject: Subject<'text>, form: Form, read: Result<Draft>, first: Token) -> Self {
        let span = read.as_ref().map_or(first.span(), Draft::span);
        Self { subject, form, read, span, as_matrix: None, unread_bracket: None }
    }

    pub fn one(subject: Subject<'text>, form: Form, from: Token, to: Token) -> Self {
        Self::new(subject, form, Ok(Draft::of_jump(from, to)), from)
    }

    pub fn fault(&self, fault: Fault) -> Box<Diagnostic> {
        fault.at(self.span.clone())
    }

    pub fn is_a_record(&self) -> bool {
        matches!(self.form, Form::Record { .. })
    }

    /// Whether it is one jump, from the first square to the last.
    pub fn is_the_whole_way(&self) -> bool {
        let jumps = self.read.as_ref().map(|draft| &draft.jumps[..]);
        matches!(jumps, Ok([Jump { from: 0 | 1, to: USUAL_SQUARES }]))
    }

    pub fn count(&self) -> Option<usize> {
        self.read.as_ref().ok().map(|draft| draft.jumps.len())
    }
}
