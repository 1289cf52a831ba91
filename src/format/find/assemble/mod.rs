//! Puts pieces together. A board of lists stays open until something says that another begins.

mod filling;
mod finish;
mod gap;
mod halves;
mod joining;
mod lists;
mod no_board;
mod open;

use std::{collections::VecDeque, mem};

use crate::{
    Jump,
    format::{
        Diagnostic, Draft, Fault, Format, List, MOST_OF_EACH, Options, Result,
        find::{
            Doubt, Part, Piece, Role, Stated, Statement, Weight,
            check::doubts::{self, UsualSize},
        },
    },
};
use joining::{Joining, joining};
pub use no_board::is_a_roll;
pub use open::Evidence;
use open::OpenBoard;

/// More jumps than the examples of one page have.
pub const MOST_KNOWN: usize = 200;

#[derive(Default)]
pub struct Assembler<'text> {
    options: Options,
    pub open: OpenBoard<'text>,
    pub ready: VecDeque<Draft>,
    pub warnings: Vec<Diagnostic>,
    /// The format of the latest board, and the lone numbers that begin one like it.
    pub latest: Option<(Format, u64)>,
    /// The error to give if it turns out that the text holds no board.
    pub miss: Option<Doubt>,
    pub is_among_text: bool,
    has_given: bool,
    /// The kind of jump that the board above has none of, if it is no example and only a label ended it.
    lacks: Option<List>,
    /// The first jumps of the board just above, if it is a judge's or a matrix.
    recent: Vec<Jump>,
    /// The board just above, if a size below it would not be used.
    usual: Option<UsualSize>,
    /// The jumps of all the boards so far, up to [`MOST_KNOWN`].
    pub known: Vec<Jump>,
    /// A size that was said above the examples, and may hold for each.
    page_size: Option<Statement<'text>>,
}

impl<'text> Assembler<'text> {
    pub fn new(text: &'text str, options: Options) -> Self {
        Self { options, open: OpenBoard::new(text), ..Self::default() }
    }

    pub fn push(&mut self, piece: Piece<'text>) -> Result<()> {
        match piece {
            Piece::Nothing | Piece::Batch(_) => {}
            Piece::Whole(mut draft, lone_lines) => {
                self.open.room.end = draft.span().start.max(self.open.room.start);
                if no_board::is_the_size_of(&draft, &self.open) {
                    self.open = self.open.next();
                }
                if self.open.later.is_none() {
                    no_board::weigh_as_a_remark(&mut self.open, &draft.jumps);
                }
                self.close(Some(draft.layout.format))?;
                let usual = UsualSize::of(&draft).filter(|_| self.options.squares.is_none());
                let (said, text) = (&self.open.evidence.statements, self.open.text);
                draft.warn_once(usual.as_ref().and_then(|it| it.doubt(&draft.jumps, said, text)));
                draft.warn_once(doubts::another_board(&self.open.evidence.doubts, &draft, false));
                draft.warn_once(self.open.take_unread());
                let format = draft.layout.format;
                self.give(draft, (format, lone_lines));
                self.usual = usual;
            }
            Piece::Part(part) => self.add(part)?,
            Piece::Half(list, end, draft) => {
                let unmatched = Weight::Missing(list).of(Fault::UnevenHalves.at(draft.span()));
                let part = self.open.halves.add(list, end, draft)?;
                self.push(part.map_or(unmatched, Piece::Part))?;
            }
            Piece::ListBegins { list, is_whole, variable, span } => {
                self.make_room(list, is_whole, span.start)?;
                if let Some(name) = variable {
                    self.open.lists.literals[list] = Some((name, span.start));
                }
                if is_whole {
                    self.open.lists.begin(list);
                }
                self.push(Weight::Missing(list).of(Fault::HalfAJump.at(span)))?;
            }
            Piece::Statement(statement) => self.open.state(statement),
            Piece::SquaresLine(statement) => {
                self.close(None)?;
                self.open.declare(statement);
            }
            Piece::Break => {
                let may_go_on = self.open.preamble.is_none() && !self.open.says_none;
                self.lacks = self.open.lists.lacks().filter(|_| may_go_on).or(self.lacks);
                self.close(None)?;
            }
            Piece::Boundary | Piece::Title if self.open.draft.is_none() => {
                self.recent.clear();
                self.lacks = None;
            }
            Piece::Boundary => self.open.mark_boundary(),
            Piece::Title => self.open.mark_title(),
            Piece::Doubt(doubt) => {
                if self.miss.as_ref().is_none_or(|miss| miss.weight.rank() < doubt.weight.rank()) {
                    self.miss = Some(doubt.clone());
                }
                self.open.doubt(doubt);
            }
            Piece::Warning(warning) => warning.join(&mut self.warnings),
        }
        Ok(())
    }

    fn add(&mut self, mut part: Part<'text>) -> Result<()> {
        let span = part.draft.span();
        if self.lacks.take() == Some(part.list()) && !self.open.is_declared {
            part.draft.warn_once([*Fault::BeginsAnotherBoard.at(span.clone())]);
        }
        match joining(&part, &self.open)? {
            Joining::ByItsRole => {}
            Joining::Doubtful(fault) => part.draft.warn_once([*fault.at(span)]),
            Joining::Adds => part.role = Role::Addition,
            Joining::Resumes => {
                self.open.resume();
                part.draft.warn_once([*Fault::MayBeAnotherBoard.at(span)]);
            }
            Joining::Afresh => self.open.begin_afresh(),
            Joining::Apart => {
                self.open.begin_afresh();
                part.draft.warn_once([*Fault::BeginsAnotherBoard.at(span)]);
            }
        }
        let list = part.list();
        let is_whole =
            part.role == Role::List || part.role == Role::Lines && !self.open.lists.ends_with(list);
        self.make_room(list, is_whole && !part.draft.jumps.is_empty(), part.draft.span().start)?;
        self.open.add(part);
        Ok(())
    }

    /// Closes the open board if jumps of this list, from this byte on, are the next one's.
    fn make_room(&mut self, list: List, is_whole: bool, start: usize) -> Result<()> {
        if filling::begins_at(start, &self.open) {
            self.open.fill_in();
        }
        let is_a_copy = || gap::makes_a_copy(self.open.gap(start as u32));
        let had_both = (self.open.later.is_none() || self.open.has_ended() && is_a_copy())
            && (self.open.lists.has_both()
                || list != List::Jumps && self.open.lists.goes_both_ways());
        if let Some(heading) = self.open.end_before(list, is_whole) {
            self.open.room.end = start;
            let size = self.open.shared_size();
            self.close(Some(Format::Jumps))?;
            self.open.follows_both = had_both;
            self.open.evidence.statements.extend(size);
            self.open.evidence.absorb(heading);
        }
        Ok(())
    }

    /// Gives the open board, if there is enough to make one. `next` is the format that follows it.
    fn close(&mut self, next: Option<Format>) -> Result<()> {
        if !self.recent.is_empty() {
            no_board::weigh_as_a_remark(&mut self.open, &self.recent);
        }
        let (latest, open) = (self.latest.map(|(format, _)| format), &self.open);
        let is_an_example = open.preamble.is_some() && latest.or(next).is_none();
        let is_due = |it: &&Doubt| match self.has_given {
            true => {
                open.draft.is_some() || is_an_example || matches!(it.weight, Weight::Missing(_))
            }
            false => is_an_example && it.weight == Weight::Unread,
        };
        // What follows a board with a size and no jumps may keep it from being given, too.
        let later = open
            .later
            .iter()
            .filter(|_| self.has_given && open.evidence.has(Stated::Size))
            .flat_map(|it| &it.evidence.doubts);
        let loss = open.evidence.doubts.iter().chain(later).find(is_due).cloned();
        if open.draft.is_some() {
            let empty = open.next();
            let mut open = mem::replace(&mut self.open, empty);
            let is_first_among_text = self.is_among_text && latest.is_none();
            no_board::weigh_as_a_quote(&mut open, &self.known);
            if !no_board::is_only_declared(&open, is_first_among_text, latest.or(next))
                && let Some(draft) = finish::board(open, self.options, self.is_among_text)?
            {
                self.open.room.start = draft.span().end;
                self.give(draft, (Format::Jumps, 0));
                return Ok(());
            }
        }
        // With no board at all, a doubt is the error. After one, it must not go unsaid.
        loss.into_iter().for_each(|it| it.cause.join(&mut self.warnings));
        Ok(())
    }

    fn give(&mut self, draft: Draft, latest: (Format, u64)) {
        (self.latest, self.has_given) = (Some(latest), true);
        self.recent.clear();
        self.usual = None;
        if latest.0 != Format::Jumps {
            self.recent.extend(draft.jumps.iter().take(2 * MOST_OF_EACH));
        }
        self.known.extend(draft.jumps.iter().take(MOST_KNOWN - self.known.len()));
        self.ready.push_back(draft);
    }

    /// Forgets what was said before an example, but for a size.
    pub fn begin_example(&mut self) {
        self.recent.clear();
        self.page_size = self.open.shared_size().or(self.page_size);
        let preamble = self.open.room.start;
        (self.open, self.latest) = (self.open.next(), None);
        self.open.preamble = Some(preamble);
        self.open.evidence.statements.extend(self.page_size);
    }

    /// An error beyond a boundary is the next board's, so the open one is whole.
    pub fn close_if_whole(&mut self) {
        if self.open.later.take().is_some_and(|later| later.is_sure) {
            // The error in hand is the one to report.
            let _ = self.close(None);
        }
    }

    /// Damage that was noted before an error is its likelier cause.
    pub fn first_cause(&self, error: Box<Diagnostic>) -> Box<Diagnostic> {
        let damage = self.miss.as_ref().filter(|miss| miss.weight == Weight::Damage);
        let start = |it: &Diagnostic| it.span.as_ref().map(|span| span.start);
        let earlier = damage.filter(|it| self.latest.is_none() && start(&it.cause) < start(&error));
        earlier.map_or(error, |it| it.cause.clone())
    }

    pub fn finish(&mut self) -> Result<()> {
        if let Some(later) = self.open.later.as_ref().filter(|later| later.is_sure)
            && let Some(damage) =
                later.evidence.doubts.iter().find(|it| it.weight == Weight::Damage)
        {
            return Err(damage.cause.clone());
        }
        self.close(None)?;
        let (said, text) = (&self.open.evidence.statements, self.open.text);
        self.warnings.extend(self.usual.take().and_then(|it| it.doubt(&self.recent, said, text)));
        self.warnings.extend(self.open.take_unread().filter(|_| self.has_given));
        Ok(())
    }
}
