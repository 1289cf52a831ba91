//! One pass over the text: scan an item, ask the rules, hand the piece to the assembler.

use super::{
    Binding, Doubt, Name, Piece, Subject, Weight,
    assemble::{Assembler, Evidence},
    rules::{self, Context},
    scan::{self, Form, Item, Mark},
    scope::Scope,
};
use crate::format::{
    Diagnostic, Draft, Expected, Fault, Format, Kind, Lexer, Options, Result, Section, Token,
    read::{batch::Batch, plain_lines, table::Table},
    unexpected,
};

/// How far a pass goes to find a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Plain,
    Comments,
    UnnamedLists,
}

pub struct Walk<'text> {
    lexer: Lexer<'text>,
    options: Options,
    pub reach: Reach,
    /// The byte from which only boards under `Input` labels are read.
    labelled_from: Option<usize>,
    scope: Scope<'text>,
    assembler: Assembler<'text>,
    batch: Option<Box<Batch<'text>>>,
    /// An `Input` label after a board, that neither a board nor any words have followed yet.
    owed: Option<Token>,
    /// Whether the latest board or error was under an `Input` label.
    pub was_under_input: bool,
    /// How the pass ended, once it has.
    end: Option<Result<()>>,
}

impl<'text> Walk<'text> {
    pub fn new(
        text: &'text str,
        options: Options,
        reach: Reach,
        labelled_from: Option<usize>,
    ) -> Self {
        Self {
            lexer: Lexer::new(text, reach == Reach::Comments),
            options,
            reach,
            labelled_from,
            scope: Scope::default(),
            assembler: Assembler::new(text, options),
            batch: None,
            owed: None,
            was_under_input: false,
            end: None,
        }
    }

    pub fn has_other_text(&self) -> bool {
        self.scope.has_other_text || self.reach == Reach::Comments
    }

    /// Whether any words have been passed.
    pub fn has_words(&self) -> bool {
        self.scope.has_other_text || self.scope.line.words > usize::from(self.scope.line.has_a_name)
    }

    pub fn take_warnings(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.assembler.warnings)
    }

    pub fn miss(&mut self) -> Option<Doubt> {
        self.assembler.miss.take()
    }

    pub fn next(&mut self) -> Result<Option<Draft>> {
        while self.assembler.ready.is_empty() && self.end.is_none() {
            self.was_under_input = self.scope.section == Some(Section::Input);
            self.scope.is_labelled |=
                self.labelled_from.is_some_and(|it| it <= self.lexer.offset());
            if let Err(error) = self.step() {
                self.assembler.close_if_whole();
                self.end = Some(Err(self.assembler.first_cause(error)));
            }
        }
        match self.assembler.ready.pop_front() {
            Some(mut draft) => {
                // A judge's input in a comment is its example. Lists there may have been switched off.
                if self.reach == Reach::Comments
                    && draft.layout.format == Format::Jumps
                    && !self.was_under_input
                {
                    draft.warn_once([*Fault::InAComment.at(draft.span())]);
                }
                self.scope.is_labelled |= self.was_under_input;
                Ok(Some(draft))
            }
            None => self.end.replace(Ok(())).unwrap_or(Ok(())).map(|()| None),
        }
    }

    fn context(&self) -> Context<'_, 'text> {
        let open = &self.assembler.open;
        // Below a title, a list of the same kind is another board's, and not something about this one.
        let is_titled = open.later.as_ref().is_some_and(|it| it.has_a_title);
        let (whole, starts) =
            if is_titled { Default::default() } else { (open.lists.whole, open.lists.starts) };
        Context {
            text: self.lexer.text(),
            whole,
            starts,
            jumps_end: open.draft.as_ref().map_or(0, |it| it.span().end),
            scope: &self.scope,
            options: self.options,
            reads_unnamed: self.reach == Reach::UnnamedLists,
            latest: self.assembler.latest,
            known: &self.assembler.known,
            evidence: &open.evidence,
            has_jumps: open.lists.has_jumps(),
            goes_both_ways: open.lists.goes_both_ways(),
            has_squares: open.is_declared && !open.has_ended(),
        }
    }

    fn step(&mut self) -> Result<()> {
        if let Some(mut batch) = self.batch.take() {
            let piece = Piece::Whole(batch.next(&mut self.lexer)?, batch.lone_lines);
            self.batch = Some(batch).filter(|batch| !batch.is_done());
            return self.take(piece);
        }
        if !std::mem::replace(&mut self.scope.line.is_begun, true) {
            if let Some(draft) = self.clean_board() {
                return self.take(Piece::Whole(draft, 0));
            }
            self.scope.begin_line(self.lexer.rest());
            let mut lexer = self.lexer;
            let piece = rules::line(&mut lexer, &self.context())?;
            if matches!(piece, Piece::Title) && !self.scope.is_labelled {
                (self.scope.section, self.assembler.latest) = (None, None);
            }
            if matches!(piece, Piece::Part(_)) {
                self.take(rules::size_in_heading(self.lexer, &self.context()))?;
            }
            return self.take_lines(lexer, piece);
        }
        let mut lexer = self.lexer;
        let item = scan::item(&mut lexer, self.scope.subject);
        if matches!(item, Item::Matrix(_) | Item::Jumps(_) | Item::Opens(_)) {
            // The word before a bracket is a part of its item.
            self.scope.line.words += usize::from(self.lexer.peek().is_word());
        }
        let (at, mut mark) = (self.context(), item.mark());
        let piece = match item {
            Item::End(end) => return self.finish(end),
            Item::Numbers(line) if !self.scope.is_commentary() => {
                let piece = rules::bare_numbers(line, &mut lexer, &at)?;
                return self.take_lines(lexer, piece);
            }
            Item::Numbers(line) => rules::unlabelled(&line, &at).unwrap_or(Piece::Nothing),
            Item::Columns(line) => {
                let piece = rules::rows(Table::at(line), &mut lexer, &at)?;
                return self.take_lines(lexer, piece);
            }
            Item::Label(token, section) => rules::label(token, section, &lexer, &at)
                .unwrap_or_else(|| {
                    mark = Mark::Other;
                    Piece::Nothing
                }),
            Item::Opens(opening) => rules::opening(&opening, &at),
            Item::Matrix(matrix) => rules::matrix(matrix, &at)?,
            Item::Jumps(jumps) => {
                // `.put(4, 57).put(33, 96)` is all one statement.
                let mut ahead = lexer;
                if jumps.subject.binding == Binding::Added
                    && ahead.next_across_lines().kind == Kind::Dot
                {
                    mark = Mark::Other;
                }
                let are_pairs = jumps.form == Form::Pairs;
                let piece = rules::jumps(jumps, &at)?;
                // What is left of `ladder_points = [(x, 50), (20, 50)]` is no jump.
                if let (
                    Mark::Opens(_, inner),
                    Piece::Doubt(Doubt { weight: Weight::Aside(..), .. }),
                ) = (&mut mark, &piece)
                    && are_pairs
                {
                    *inner = Subject { name: Name::NotSquares, ..Subject::NONE };
                }
                piece
            }
            Item::Setting(setting) => rules::setting(setting, &lexer, &at),
            Item::Size { squares, token, is_likely } => {
                rules::mention(squares, token, is_likely, &at)
            }
            Item::Lone(token) => rules::lone(token, &at),
            Item::Cell(subject, span) => rules::cell(subject, span, &at),
            Item::HalfAnEntry(span) => rules::half_an_entry(span, &at),
            Item::NewBoard(class) => rules::new_board(lexer.slice(class), class, &at),
            Item::Test => Piece::Boundary,
            Item::Mark(mark) if self.scope.ends_a_board(mark, &at.text[..lexer.offset()]) => {
                Piece::Boundary
            }
            Item::Mark(_) => Piece::Nothing,
        };
        self.lexer = lexer;
        self.take(piece)?;
        self.follow(mark)
    }

    /// The fast paths, for a board as a program prints it, with nothing before it that bears on it.
    fn clean_board(&mut self) -> Option<Draft> {
        let (text, start) = (self.lexer.text().as_bytes(), self.lexer.offset());
        if self.scope.is_commentary() || self.scope.awaits_more || self.assembler.open.is_begun() {
            return None;
        }
        let may_be = |format| self.options.format.is_none_or(|told| told == format);
        let Evidence { statements, doubts } = &self.assembler.open.evidence;
        let is_bare = statements.is_empty() && doubts.is_empty() && self.scope.frames.is_empty();
        let (draft, next_line) = match text.get(start)? {
            b'0'..=b'9' if may_be(Format::Boj) => plain_lines::boj(text, start),
            b's' if may_be(Format::Jumps) && is_bare => plain_lines::jumps(text, start),
            _ if may_be(Format::Leetcode) => plain_lines::matrix(text, start),
            _ => None,
        }?;
        self.lexer.skip_to_line(next_line);
        self.scope.line.is_begun = false;
        Some(draft)
    }

    /// Takes what whole lines gave, and moves to `after` them.
    fn take_lines(&mut self, after: Lexer<'text>, piece: Piece<'text>) -> Result<()> {
        if after.offset() > self.lexer.offset() {
            self.lexer = after;
            self.scope.follow(Mark::Value)?;
            self.scope.line.is_begun = !after.is_at_line_start();
        }
        self.take(piece)
    }

    fn take(&mut self, piece: Piece<'text>) -> Result<()> {
        if let Piece::Batch(batch) = piece {
            self.batch = Some(batch);
            return Ok(());
        }
        if piece.is_of_a_board() {
            (self.scope.line.was_read, self.owed) = (true, None);
        }
        self.assembler.is_among_text = self.scope.has_other_text;
        self.assembler.open.room.end = self.lexer.offset();
        self.assembler.push(piece)
    }

    fn follow(&mut self, mark: Mark<'text>) -> Result<()> {
        match mark {
            Mark::Label(token, section) => {
                self.check_input_was_given()?;
                if section == Section::Input {
                    let has_had_board = self.scope.section.is_some()
                        && (self.scope.is_labelled && self.assembler.latest.is_some()
                            || !self.assembler.ready.is_empty());
                    self.owed =
                        Some(token).filter(|_| has_had_board && self.scope.frames.is_empty());
                    self.assembler.begin_example();
                }
            }
            Mark::Word(_) => self.owed = None,
            _ => {}
        }
        self.scope.follow(mark)
    }

    /// Among examples that have boards, one that has nothing has lost its own.
    fn check_input_was_given(&mut self) -> Result<()> {
        self.owed.take().map_or(Ok(()), |label| Err(Fault::NoBoardAfterLabel.at(label.span())))
    }

    fn finish(&mut self, end: Token) -> Result<()> {
        let scope = &self.scope;
        let is_in_list =
            scope.frames.iter().any(|frame| {
                frame.inner.list().is_some() && frame.bracket.kind != Kind::Open(b'(')
            }) || scope.awaits_more
                && scope.subject.list().is_some()
                && self.lexer.before(end).ends_with(['=', '(', ',']);
        if is_in_list {
            return Err(unexpected(&self.lexer, end, Expected::List));
        }
        let is_among_boards = scope.frames.last().is_some_and(|frame| {
            matches!(frame.inner.name, Name::None | Name::Board | Name::Other)
        });
        // `class Main {` begins no board.
        let opens_a_block =
            |it: &str| it.trim_end().ends_with(|it: char| it == ')' || it.is_alphanumeric());
        if scope.awaits_more
            && is_among_boards
            && self.lexer.before(end).ends_with(['[', '{', ','])
            && !self.lexer.before(end).strip_suffix(" {").is_some_and(opens_a_block)
            && self.assembler.latest.is_some()
        {
            return Err(unexpected(&self.lexer, end, Expected::Board));
        }
        self.check_input_was_given()?;
        self.scope.follow(Mark::LineEnd { goes_on: false })?;
        self.assembler.is_among_text = self.scope.has_other_text;
        self.assembler.open.room.end = end.span().end;
        self.assembler.finish()?;
        self.end = Some(Ok(()));
        Ok(())
    }
}
