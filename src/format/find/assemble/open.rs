//! A board of lists that more may yet join, with all that is said around it.

use std::{mem, ops::Range};

use super::{gap, halves::Halves, lists::Lists};
use crate::format::{
    Diagnostic, Draft, Fault, Format, List, USUAL_SQUARES,
    find::{
        Doubt, Part, Stated, Statement, Weight,
        check::{Site, doubts},
    },
    slices::spans_a_line,
};

/// A long program has many numbers. Beyond this many, those that matter least are not kept.
const MOST_KEPT: usize = 1000;

#[derive(Default)]
pub struct Evidence<'text> {
    pub statements: Vec<Statement<'text>>,
    pub doubts: Vec<Doubt>,
}

impl Evidence<'_> {
    pub fn has(&self, of: Stated) -> bool {
        self.statements.iter().any(|it| it.of == of)
    }

    pub fn has_a_size(&self) -> bool {
        let mut latest = self.statements.iter().rev().take(100);
        latest.any(|it| it.of.is_a_size() && !it.may_give(USUAL_SQUARES))
    }

    pub fn absorb(&mut self, mut other: Self) {
        self.statements.append(&mut other.statements);
        self.doubts.append(&mut other.doubts);
    }
}

/// What has been said since another board may have begun.
#[derive(Default)]
pub struct Later<'text> {
    pub evidence: Evidence<'text>,
    /// Whether any jumps will be that board's, and not only those of a list that this one has.
    pub is_sure: bool,
    pub has_a_title: bool,
}

#[derive(Default)]
pub struct OpenBoard<'text> {
    pub text: &'text str,
    /// The bytes between the boards before and after it.
    pub room: Range<usize>,
    pub draft: Option<Draft>,
    /// Whether a `squares` line began it.
    pub is_declared: bool,
    pub evidence: Evidence<'text>,
    pub later: Option<Later<'text>>,
    pub lists: Lists<'text>,
    pub halves: Halves,
    /// Whether an empty list stands beside its first, as in `ladders=[…], snakes=[]`.
    pub says_none: bool,
    /// Whether only a list that came again, or a copy, parts it from a board with ladders and snakes.
    pub follows_both: bool,
    /// Those of its first [`Part`].
    pub within: Option<u32>,
    pub holder: Option<u32>,
    /// For an example, where the text above its label begins.
    pub preamble: Option<usize>,
    /// The bytes of each part.
    pub parts: Vec<Range<usize>>,
}

impl<'text> OpenBoard<'text> {
    pub fn new(text: &'text str) -> Self {
        Self { text, ..Self::default() }
    }

    /// An empty one that begins where this one ends.
    pub fn next(&self) -> Self {
        Self { room: self.room.end..self.room.end, ..Self::new(self.text) }
    }

    pub fn site(&self) -> Site<'_> {
        Site { text: self.text, parts: &self.parts, room: &self.room }
    }

    /// The text from its end up to a byte.
    pub fn gap(&self, until: u32) -> &'text str {
        let end = self.draft.as_ref().map_or(0, |draft| draft.end);
        self.text.get(end as usize..until as usize).unwrap_or("")
    }

    fn current_evidence(&mut self) -> &mut Evidence<'text> {
        self.later.as_mut().map_or(&mut self.evidence, |later| &mut later.evidence)
    }

    /// Forgets what has been said, but for the first thing that was passed over.
    pub fn take_unread(&mut self) -> Option<Diagnostic> {
        self.evidence.statements.clear();
        doubts::unread(self.evidence.doubts.drain(..))
    }

    pub fn doubt(&mut self, doubt: Doubt) {
        let doubts = &mut self.current_evidence().doubts;
        if doubts.len() < MOST_KEPT || matches!(doubt.weight, Weight::Damage | Weight::Aside(..)) {
            doubts.push(doubt);
        }
    }

    pub fn state(&mut self, statement: Statement<'text>) {
        let first_jump = self.draft.as_ref().and_then(|draft| draft.places.first());
        let is_said_again = |earlier: &Statement| {
            (earlier.of, earlier.word) == (statement.of, statement.word)
                && first_jump.is_some_and(|first| earlier.token.start < first[0])
        };
        let is_firm = !statement.of.is_a_hint();
        let is_in_its_object =
            statement.within.is_some() && [self.within, self.holder].contains(&statement.within);
        if is_firm
            && !is_in_its_object
            && self.evidence.statements.iter().take(MOST_KEPT).any(is_said_again)
        {
            self.later.get_or_insert_default().is_sure |= statement.of == Stated::NewBoard;
        }
        let statements = &mut self.current_evidence().statements;
        if statements.len() < MOST_KEPT || is_firm {
            statements.push(statement);
        }
    }

    /// A size that stands outside the board's own object may hold for the next board too, and so may that of
    /// an object with only empty lists.
    pub fn shared_size(&self) -> Option<Statement<'text>> {
        let is_shared = |it: &&Statement| {
            (it.of.is_a_size() || it.of == Stated::Earlier)
                && (it.is_variable
                    || !self.is_begun()
                    || self.within.is_none_or(|open| it.token.start < open))
        };
        let size = self.evidence.statements.iter().rfind(is_shared);
        let columns = self.evidence.statements.iter().rfind(|it| it.of == Stated::Columns);
        size.map(|&it| {
            let columns = columns.filter(|_| it.of == Stated::Rows).map_or(1, |it| it.value);
            Statement { of: Stated::Earlier, value: it.value.saturating_mul(columns), ..it }
        })
    }

    /// Begins with a `squares` line.
    pub fn declare(&mut self, squares: Statement<'text>) {
        let word = self.text[..squares.token.span().start].rfind(squares.word).unwrap_or(0);
        let draft = Draft { end: squares.token.end, ..Draft::new(Format::Jumps, word as u32) };
        (self.draft, self.is_declared) = (Some(draft), true);
        self.state(squares);
    }

    /// Gives up its jumps, and keeps what is said around them for the next board.
    pub fn withdraw(&mut self) {
        *self = Self { evidence: mem::take(&mut self.evidence), ..self.next() };
    }

    pub fn mark_boundary(&mut self) {
        if self.draft.is_some() {
            self.later.get_or_insert_default().is_sure = true;
        }
    }

    pub fn mark_title(&mut self) {
        let later = self.later.get_or_insert_default();
        (later.is_sure, later.has_a_title) = (true, true);
    }

    /// Whether it has more than empty lists: a `squares` line, or a jump.
    pub fn is_begun(&self) -> bool {
        self.is_declared || self.lists.has_jumps()
    }

    pub fn has_ended(&self) -> bool {
        self.lists.has_jumps() && self.later.as_ref().is_some_and(|later| later.is_sure)
    }

    /// Takes a boundary back.
    pub fn resume(&mut self) {
        self.evidence.absorb(self.later.take().unwrap_or_default().evidence);
    }

    /// Makes what was said in the object of its empty lists hold for the jumps that are put into them.
    pub fn fill_in(&mut self) {
        self.resume();
        let own = self.evidence.statements.iter_mut().filter(|it| it.within == self.within);
        own.for_each(|it| it.within = None);
    }

    /// Marks a boundary above the statements that head the next jumps.
    pub fn begin_afresh(&mut self) {
        if self.later.is_none() {
            self.later = Some(Later { evidence: self.said_apart(), ..Later::default() });
        }
        self.mark_boundary();
    }

    /// If jumps of this list are the next board's, gives up what was said of that board.
    pub fn end_before(&mut self, list: List, is_whole: bool) -> Option<Evidence<'text>> {
        let has_such = self.lists.has(list) || list == List::Jumps && self.lists.has_elements;
        let is_again = is_whole && has_such && self.lists.whole[list].is_some();
        let Some(later) = self.later.take() else { return is_again.then(|| self.said_apart()) };
        // Jumps that have no kind may be of either.
        let is_vague = self.lists.has(List::Jumps) || list == List::Jumps && self.lists.has_jumps();
        if !(later.is_sure || has_such || is_vague) {
            self.evidence.absorb(later.evidence);
            return None;
        }
        // Ladders alone, and then snakes alone, are as likely one board in two objects.
        let are_made_apart =
            self.evidence.has(Stated::NewBoard) && later.evidence.has(Stated::NewBoard);
        let is_its_other_half = list != List::Jumps && !(has_such || is_vague || are_made_apart);
        if let Some(draft) =
            self.draft.as_mut().filter(|it| is_its_other_half && !it.jumps.is_empty())
        {
            draft.warn_once([*Fault::EndsHere.at(draft.end as usize - 1..draft.end as usize)]);
        }
        Some(later.evidence)
    }

    /// Takes the statements that stand apart from the jumps above them, and so head the next board.
    fn said_apart(&mut self) -> Evidence<'text> {
        let (end, all) =
            (self.draft.as_ref().map_or(0, |draft| draft.end), &self.evidence.statements);
        let is_apart = |&first: &usize| spans_a_line(self.gap(all[first].token.start));
        let is_after = |it: &Statement| {
            it.token.start >= end
                && it.of != Stated::Lone
                && !gap::is_returned(self.gap(it.token.start))
                && !gap::is_in_a_subtable(
                    self.text,
                    end as usize..self.room.end,
                    it.token.span().start,
                )
        };
        let first = all.iter().position(is_after).filter(is_apart).unwrap_or(all.len());
        Evidence { statements: self.evidence.statements.split_off(first), doubts: Vec::new() }
    }

    pub fn add(&mut self, part: Part<'text>) {
        let is_begun = self.is_begun();
        self.lists.add(&part, self.text);
        let is_of_a_kind = part.list() != List::Jumps;
        let Part { draft, within, holder, .. } = part;
        self.says_none |=
            draft.jumps.is_empty() && is_of_a_kind && is_begun && within == self.within;
        self.parts.extend((!draft.jumps.is_empty()).then(|| draft.span()));
        match self.draft.as_mut().filter(|own| is_begun || own.layout.format == Format::Gfg) {
            Some(own) => {
                if !draft.jumps.is_empty() || own.jumps.is_empty() || is_of_a_kind {
                    own.layout.format = draft.layout.format;
                }
                if !draft.jumps.is_empty() {
                    own.append(draft);
                }
            }
            None => (self.draft, self.within, self.holder) = (Some(draft), within, holder),
        }
    }
}
