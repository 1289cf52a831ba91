//! A board as it was read, and the last step: building it, and placing its faults in the text.

use std::ops::Range;

use super::{
    Diagnostic, Format, Found, Layout, Options, USUAL_SQUARES,
    diagnostic::Result,
    lex::{Lexer, Token},
    read::literal,
};
use crate::{Board, BoardError, Jump};

/// Where a jump's two numbers begin in the text. In a matrix, both are its cell.
pub(super) type Place = [u32; 2];

#[derive(Clone, Copy)]
pub(super) enum Size {
    /// The text gives none, so `--squares` may.
    Usual(u64),
    /// The text gives it, at this byte.
    Stated(u64, u32),
}

pub(super) struct Draft {
    pub layout: Layout,
    pub size: Size,
    pub jumps: Vec<Jump>,
    /// One for each jump, or none if the fast path read them.
    pub places: Vec<Place>,
    pub offset: u32,
    pub warnings: Vec<Diagnostic>,
}

impl Draft {
    pub fn new(format: Format, offset: u32) -> Self {
        let (jumps, places, warnings) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            layout: format.into(),
            size: Size::Usual(USUAL_SQUARES),
            jumps,
            places,
            offset,
            warnings,
        }
    }

    /// Adds a jump from two numbers. A negative one wraps round, and so is off any board.
    pub fn push(&mut self, from: Token, to: Token) {
        let square = |token: Token| token.number().unwrap_or(0) as u64;
        self.jumps.push(Jump { from: square(from), to: square(to) });
        self.places.push([from.start, to.start]);
    }

    pub fn finish(
        self,
        lexer: Lexer,
        options: Options,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Found> {
        let text = Text {
            lexer,
            places: self.places,
            size: self.size,
            layout: self.layout,
            offset: self.offset,
        };
        if let Some(wanted) = options.format.filter(|&wanted| wanted != self.layout.format) {
            let seen = self.layout.format;
            return Err(Diagnostic::at(
                text.span(self.offset),
                format!("this is a `{seen}` board, not `{wanted}`"),
            )
            .help(format!("leave out --format, or use --format {seen}")));
        }
        let squares = match (self.size, options.squares) {
            (Size::Usual(usual), flag) => flag.unwrap_or(usual),
            (Size::Stated(stated, place), Some(flag)) if stated != flag => {
                let message = format!("this board has {stated} squares, but --squares says {flag}");
                return Err(Diagnostic::at(text.span(place), message)
                    .help("leave out --squares, which is for boards that give no size"));
            }
            (Size::Stated(stated, _), _) => stated,
        };

        let chained = if options.rules.chain() { &self.jumps[..] } else { &[] };
        let starts: Vec<u64> = chained.iter().map(|jump| jump.from).collect();
        let board = Board::build(squares, self.jumps, options.rules)
            .map_err(|error| text.locate(&error, &starts))?;
        warnings.extend(self.warnings);
        text.warn_of_idle_jumps(&board, warnings);
        Ok(Found { board, layout: self.layout, offset: self.offset as usize })
    }
}

/// The text of one board.
struct Text<'text> {
    lexer: Lexer<'text>,
    places: Vec<Place>,
    size: Size,
    layout: Layout,
    offset: u32,
}

impl Text<'_> {
    fn token(&self, place: u32) -> Token {
        let mut lexer = self.lexer;
        lexer.skip_to(place as usize);
        lexer.next()
    }

    fn place(&self, position: usize) -> Place {
        self.places.get(position).copied().unwrap_or_else(|| {
            let mut lexer = self.lexer;
            lexer.skip_to(self.offset as usize);
            let outer = lexer.next();
            literal::table(&mut lexer, outer)
                .map_or([self.offset; 2], |draft| draft.places[position])
        })
    }

    fn span(&self, place: u32) -> Range<usize> {
        self.token(place).span()
    }

    /// `starts` are those of the jumps, if they chain.
    fn locate(&self, error: &BoardError, starts: &[u64]) -> Box<Diagnostic> {
        let at = |place: u32| Diagnostic::at(self.span(place), error.to_string());
        match *error {
            BoardError::OffBoard { jump, position, squares } => {
                let start_is_on_board = (1..=squares).contains(&jump.from);
                self.off_board(self.place(position)[usize::from(start_is_on_board)], squares)
            }
            BoardError::SharedStart { positions: [_, second], .. } => at(self.place(second)[0])
                .help(
                    "keep one of them; if they belong to two boards, put a `squares` line between",
                ),
            BoardError::EndlessChain { ref squares } => {
                let position = starts.iter().position(|start| squares.first() == Some(start));
                at(position.map_or(self.offset, |position| self.place(position)[0]))
                    .help("without --chain, a move ends after one jump")
            }
            BoardError::BadStart { .. } => at(self.offset).help("check --start"),
            _ => match self.size {
                Size::Stated(_, place) => at(place),
                Size::Usual(_) => at(self.offset),
            },
        }
    }

    fn off_board(&self, place: u32, squares: u64) -> Box<Diagnostic> {
        let token = self.token(place);
        let (value, written) = (token.number().unwrap_or(0), self.lexer.describe(token));
        let error = Diagnostic::at(
            token.span(),
            format!("{written} is off the board: squares run from 1 to {squares}"),
        );
        match self.size {
            _ if value > Board::MAX_SQUARES as i64 => {
                error.help("no board can pass the limit of 10^18 squares")
            }
            _ if self.layout.grid.is_some() && value < 1 => {
                error.help("a square with no snake or ladder is -1")
            }
            _ if self.layout.grid.is_some() => error.help("check for a missing row or comma"),
            Size::Usual(_) if value > 0 => {
                error.help("for a larger board, give its size with --squares")
            }
            _ => error,
        }
    }

    fn warn_of_idle_jumps(&self, board: &Board, warnings: &mut Vec<Diagnostic>) {
        let (start, last) = (board.rules().start(), board.squares());
        let jump_on = |square: u64| {
            let position =
                board.jumps().iter().position(|jump| jump.from == square && jump.to != square)?;
            Some((board.jumps()[position], self.span(self.place(position)[0])))
        };
        // Nearly every board has neither, and this loop has no branch.
        if !board
            .jumps()
            .iter()
            .fold(false, |any, jump| any | (jump.from == start) | (jump.from == last))
        {
            return;
        }
        if let Some((jump, span)) = jump_on(start).filter(|_| start != last) {
            let warning = Diagnostic::at(
                span,
                format!("the jump {jump} is not taken at the start: play begins on square {start}"),
            );
            warnings.push(*if start == 1 {
                warning.help("with --start 0, play begins off the board, as in the boxed game")
            } else {
                warning
            });
        }
        if let Some((jump, span)) = jump_on(last) {
            warnings.push(*Diagnostic::at(
                span,
                format!("the jump {jump} is ignored: the game ends on square {last}"),
            ));
        }
    }
}
