//! The walk through the text, and what it remembers on the way.

use std::mem;

use super::{batch::Batch, names::Name};
use crate::format::{
    Diagnostic, Format, Options,
    diagnostic::Result,
    draft::Draft,
    lex::{Kind, Lexer, Section, Token},
    read::{jump_list::JumpList, unexpected},
};

const MAX_DEPTH: usize = 64;

/// How far a pass goes to find a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Plain,
    Comments,
    UnnamedLists,
}

/// What one step found: a whole board, or nothing yet.
pub(super) type Step = Result<Option<Draft>>;

pub(super) struct Finder<'text> {
    pub lexer: Lexer<'text>,
    pub options: Options,
    pub reach: Reach,
    /// Whether the page has boards under `Input` labels, so that others are only mentioned.
    pub is_labelled: bool,
    pub section: Option<Section>,

    pub at_line_start: bool,
    pub previous: Kind,
    pub depth: usize,
    /// The latest meaningful name in this statement, and whether the line has any word at all.
    pub name: Option<Name>,
    pub line_has_words: bool,
    /// Whether `=` or a bracket has followed the name.
    pub name_has_value: bool,
    /// How many cells of `-1` in a row were passed outside any board.
    pub loose_cells: u32,

    pub open: JumpList,
    pub batch: Option<Batch<'text>>,
    /// The format of the latest board, and how many lone numbers come before the jumps or rows of
    /// one like it. Forgotten at an `Input` label.
    pub latest: Option<(Format, u64)>,
    /// The section of the latest board.
    pub board_section: Option<Section>,
    /// An `Input` label that neither a board nor prose has followed yet.
    pub bare_input_label: Option<Token>,

    pub has_given_jumps: bool,
    pub saw_prose: bool,
    pub passed_unnamed_list: bool,
    /// The error to give if it turns out that the text holds no board.
    pub near_miss: Option<Box<Diagnostic>>,
    /// A line that is a mistyped jump, if jumps follow it.
    pub suspect: Option<Box<Diagnostic>>,
    pub warnings: Vec<Diagnostic>,
}

impl<'text> Finder<'text> {
    pub fn new(text: &'text str, options: Options, reach: Reach, is_labelled: bool) -> Self {
        Self {
            lexer: Lexer::new(text, reach == Reach::Comments),
            options,
            reach,
            is_labelled,
            section: None,
            at_line_start: true,
            previous: Kind::Newline,
            depth: 0,
            name: None,
            line_has_words: false,
            name_has_value: false,
            has_given_jumps: false,
            loose_cells: 0,
            open: JumpList::default(),
            batch: None,
            latest: None,
            board_section: None,
            bare_input_label: None,
            saw_prose: false,
            passed_unnamed_list: false,
            near_miss: None,
            suspect: None,
            warnings: Vec::new(),
        }
    }

    pub fn next(&mut self) -> Step {
        loop {
            let section = self.section;
            let step = if self.batch.is_some() {
                self.next_in_batch()
            } else if mem::take(&mut self.at_line_start) {
                self.line()
            } else {
                let before = self.lexer;
                match self.lexer.next() {
                    end @ Token { kind: Kind::End, .. } if !self.open.has_begun() => {
                        return self.end(end);
                    }
                    token => self.token(token, before),
                }
            };
            if !matches!(step, Ok(None)) {
                (self.board_section, self.bare_input_label) = (section, None);
                self.is_labelled |= section == Some(Section::Input);
                return step;
            }
        }
    }

    pub fn finds_board_under_input_label(&mut self) -> bool {
        loop {
            match self.next() {
                Ok(None) => return false,
                _ if self.board_section == Some(Section::Input) => return true,
                Ok(Some(_)) => {}
                Err(_) => return false,
            }
        }
    }

    /// Whether this is a part of a labelled page that holds no input.
    pub fn is_in_commentary(&self) -> bool {
        self.is_labelled && self.section != Some(Section::Input)
    }

    /// Whether this is an answer, an explanation or a remark.
    pub fn is_in_answer_or_notes(&self) -> bool {
        matches!(self.section, Some(Section::Answer | Section::Notes))
    }

    /// `before` is where `token` begins: a step that ends the open board goes back there.
    fn token(&mut self, token: Token, before: Lexer<'text>) -> Step {
        let previous = self.previous;
        let ends_object = token.kind == Kind::Close(b'{')
            && self.depth > 0
            && self.open.depth == Some(self.depth);
        // A remark may come between jumps, so the board stays open: see `JumpList::interruption`.
        let is_remark =
            token.kind == Kind::Label(Section::Notes) && self.section != Some(Section::Input);
        let awaits_list = matches!(self.name, Some(Name::List(..)))
            && matches!(previous, Kind::Equals | Kind::Open(_));
        if awaits_list && token.kind == Kind::End {
            return Err(unexpected(&self.lexer, token, "a list of jumps"));
        }
        if self.open.has_begun()
            && !is_remark
            && (ends_object || matches!(token.kind, Kind::Label(_) | Kind::End))
        {
            return self.close_open_board(before);
        }
        if token.kind != Kind::Newline {
            self.previous = token.kind;
        }
        self.name_has_value |= matches!(token.kind, Kind::Equals | Kind::Open(_));
        match token.kind {
            Kind::Newline => {
                (self.at_line_start, self.line_has_words, self.loose_cells) = (true, false, 0);
                if !matches!(previous, Kind::Equals | Kind::Colon | Kind::Open(_)) {
                    self.name = None;
                }
            }
            Kind::Label(section) => self.enter(token, section)?,
            Kind::Open(_) => return self.bracket(token, previous, before),
            Kind::Close(_) => self.depth = self.depth.saturating_sub(1),
            Kind::Separator(b';') => self.name = None,
            Kind::Word(meaning) => return self.word(token, meaning, before),
            Kind::Number(_) if !self.is_in_commentary() => {
                return self.loose_number(token, previous, before);
            }
            _ => {}
        }
        Ok(None)
    }

    fn enter(&mut self, label: Token, section: Section) -> Result<()> {
        self.check_input_was_given()?;
        if self.open.has_lines {
            self.open.interruption.get_or_insert(label.span());
        }
        // What follows an answer stays its explanation.
        if section != Section::Notes || self.section != Some(Section::Answer) {
            self.section = Some(section);
        }
        if section == Section::Input {
            (self.latest, self.open) = (None, JumpList::default());
            self.bare_input_label = self.board_section.and(Some(label));
        }
        (self.name, self.suspect) = (None, None);
        (self.at_line_start, self.line_has_words, self.saw_prose) = (true, false, true);
        Ok(())
    }

    /// Among examples that have boards, one that has nothing has lost its own.
    fn check_input_was_given(&mut self) -> Result<()> {
        match self.bare_input_label.take() {
            Some(label) => Err(Diagnostic::at(label.span(), "no board follows this label")),
            None => Ok(()),
        }
    }

    fn end(&mut self, end: Token) -> Step {
        self.check_input_was_given()?;
        if self.has_given_jumps {
            self.raise_suspect()?;
        }
        if self.depth > 0
            && matches!(self.previous, Kind::Open(b'[' | b'{') | Kind::Separator(b','))
            && self.latest.is_some()
        {
            return Err(unexpected(&self.lexer, end, "another board"));
        }
        // Empty lists make a board only when they are all there is: code declares them too.
        if self.open.latest_named.is_some() && !self.saw_prose && self.latest.is_none() {
            return self.close_open_board(self.lexer);
        }
        self.near_miss = self.near_miss.take().or(self.suspect.take());
        Ok(None)
    }

    /// Gives the open list of jumps as a board, and goes back to `resume`.
    pub fn close_open_board(&mut self, resume: Lexer<'text>) -> Step {
        self.lexer = resume;
        (self.latest, self.has_given_jumps) = (Some((Format::Jumps, 0)), true);
        mem::take(&mut self.open).finish(self.options).map(Some)
    }

    /// Gives a board that was read whole. `lone_lines` is as in [`Self::latest`].
    pub fn emit(&mut self, draft: Draft, lone_lines: u64) -> Step {
        self.latest = Some((draft.layout.format, lone_lines));
        (self.name, self.suspect, self.previous) = (None, None, Kind::Other);
        if self.open.size.is_some() || self.open.heading.is_some() {
            self.open = JumpList::default();
        }
        Ok(Some(draft))
    }

    /// Checks that `levels` more brackets may open at `token`.
    pub fn check_depth(&self, levels: usize, token: Token) -> Result<()> {
        if self.depth + levels > MAX_DEPTH {
            return Err(Diagnostic::at(
                token.span(),
                format!("brackets are nested over the limit of {MAX_DEPTH} levels"),
            ));
        }
        Ok(())
    }
}
