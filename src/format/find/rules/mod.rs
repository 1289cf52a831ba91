//! What each item is: one table of rules for each kind.

mod arms;
mod around;
mod bare;
mod captions;
mod jumps;
mod lead;
mod lines;
mod matrices;
mod owners;
mod parts;
mod play;
mod remarks;
mod settings;
mod signs;
mod surroundings;

pub use around::{cell, half_an_entry, label, lone, new_board, opening};
pub use bare::bare_numbers;
pub use jumps::{jumps, rows};
pub use lines::{line, unlabelled};
pub use matrices::matrix;
pub use settings::{mention, setting, size_in_heading};

use super::{Part, Piece, Role, Subject, assemble::Evidence, name::is_another_name, scope::Scope};
use crate::{
    Jump,
    format::{ByList, Draft, Format, List, Options, slices::LONGEST},
};

/// All that a rule may know besides its item.
pub struct Context<'a, 'text> {
    pub text: &'text str,
    pub scope: &'a Scope<'text>,
    pub options: Options,
    /// Whether no named board was found, so that lists under other names are read.
    pub reads_unnamed: bool,
    /// The format of the latest board since an `Input` label, and its lone numbers.
    pub latest: Option<(Format, u64)>,
    /// The first jumps of the boards above.
    pub known: &'a [Jump],
    /// What has been said of the open board.
    pub evidence: &'a Evidence<'text>,
    /// Whether jumps have been read that more may join, and whether their size has been stated.
    pub has_jumps: bool,
    pub has_squares: bool,
    /// Whether some of those jumps climb and some fall.
    pub goes_both_ways: bool,
    /// For each list, its name if it has been given whole.
    pub whole: ByList<Option<&'text str>>,
    /// For each list, where its latest jumps begin.
    pub starts: ByList<usize>,
    /// The byte after the latest jumps.
    pub jumps_end: usize,
}

impl Context<'_, '_> {
    fn is_told(&self, format: Format) -> bool {
        self.options.format == Some(format)
    }

    fn has_whole(&self, list: List) -> bool {
        self.whole[list].is_some()
    }

    /// Whether the list that a subject names was given whole, and called something else.
    fn has_under_another_name(&self, subject: Subject) -> bool {
        subject.list().is_some_and(|list| is_another_name(self.whole[list], subject.word))
    }

    /// Whether the open board has jumps that are called ladders or snakes.
    fn has_named_jumps(&self) -> bool {
        self.starts.ladders > 0 || self.starts.snakes > 0
    }

    fn follows(&self, format: Format) -> bool {
        self.latest.is_some_and(|(latest, _)| latest == format)
    }

    fn follows_another_format(&self) -> bool {
        self.latest.is_some() && !self.follows(Format::Jumps)
    }

    /// Whether this is in the answer or the explanation of a board.
    fn explains_a_board(&self) -> bool {
        self.scope.is_answer_or_notes() && self.latest.is_some()
    }

    /// The text from the latest jumps up to a byte, unless it is long.
    fn short_gap(&self, until: usize) -> Option<&str> {
        self.text.get(self.jumps_end..until).filter(|gap| self.has_jumps && gap.len() < LONGEST)
    }

    /// Jumps that stand here.
    fn part<'text>(&self, draft: Draft, subject: Subject<'text>, role: Role) -> Piece<'text> {
        let outer = self.scope.frames.iter().take_while(|frame| frame.inner.list().is_none());
        let (holder, array) = (outer.last().map(|frame| frame.bracket.start), self.scope.array());
        Piece::Part(Part { draft, subject, role, within: self.within(), holder, array })
    }

    /// Where the innermost bracket opens.
    fn within(&self) -> Option<u32> {
        self.scope.frames.last().map(|frame| frame.bracket.start)
    }
}
