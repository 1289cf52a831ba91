//! The size of a board of lists, from what the text states.

mod asides;
mod doubt;
mod readings;
mod sentences;
mod signs;
mod unstated;

use std::ops::Range;

use super::{Stated, Statement, text::begins_another_function};
use crate::format::{
    Draft, Fault, Format, List, OLD_GFG_SQUARES, Options, Result, Size, USUAL_SQUARES, has_word,
    slices::behind,
};
use readings::{Facts, Reading};

/// The squares of a board of 5 by 5. Smaller numbers are more often counts.
const SMALLEST_LIKELY: u64 = 25;

/// Whether a board of so many squares can be as wide as it is high.
pub fn is_a_square_number(squares: u64) -> bool {
    squares.isqrt().pow(2) == squares
}

pub struct Sizing<'a> {
    pub text: &'a str,
    pub options: Options,
    pub statements: &'a [Statement<'a>],
    pub is_among_text: bool,
    pub is_old_gfg: bool,
    /// The bytes between the boards before and after this one.
    pub room: Range<usize>,
    pub within: [Option<u32>; 2],
}

/// What the statements come to.
#[derive(Default)]
struct Choice<'a> {
    /// The squares, and what says so.
    size: Option<(u64, Statement<'a>)>,
    /// What may be the size but is not taken for it, in order.
    hints: Vec<Statement<'a>>,
    /// The first variable that gives another size, and is not believed.
    rival: Option<Statement<'a>>,
    /// The size in a comment, if no statement gives one.
    commented: Option<Statement<'a>>,
}

impl<'a> Sizing<'a> {
    /// Sets the size of the draft, and gives its squares.
    pub fn settle(&self, draft: &mut Draft) -> Result<u64> {
        if draft.layout.format == Format::Gfg {
            draft.size = self.of_gfg(draft)?;
        }
        let Self { text, statements, is_among_text, within, .. } = *self;
        let highest = draft.highest().saturating_add(u64::from(self.options.zero_based));
        let is_highest_a_start = draft.jumps.iter().any(|it| it.from == highest && it.is_snake());
        let has_a_hundred = statements.iter().any(|it| matches!(it.value, USUAL_SQUARES..=101));
        let facts = Facts {
            has_a_hundred,
            text,
            draft,
            statements,
            highest,
            is_highest_a_start,
            counts: draft.ladders_and_snakes(),
            is_among_text,
            within,
        };
        let choice = self.choose(&facts)?;
        let size =
            choice.size.map_or(draft.size, |(squares, it)| Size::Stated(squares, it.token.start));
        let used = match size {
            Size::Stated(squares, _) => squares,
            Size::Usual(usual) => self.options.squares.unwrap_or(usual),
        };
        let doubt = doubt::doubt(self, &choice, used, &facts);
        draft.size = size;
        draft.warn_once(doubt);
        if !self.options.zero_based {
            let comment = asides::says_zero_based(text, &self.room, draft.span());
            draft.warn_once(comment.map(|it| *Fault::SaysZeroBased.at(it)));
        }
        Ok(used)
    }

    fn choose(&self, facts: &Facts) -> Result<Choice<'a>> {
        let (all, flag) = (self.statements, self.options.squares);
        let is_open = flag.is_none() && facts.draft.layout.format != Format::Gfg;
        // `squares` comes first: beside it, `size = 6` need only be one way to say the same.
        let firm = all.iter().filter(|it| it.of == Stated::Squares);
        let others = all.iter().filter(|it| it.of != Stated::Squares && is_open);
        let (mut choice, mut unclear) = (Choice::default(), None);
        for &it in firm.chain(others) {
            match (facts.reading(&it), choice.size) {
                (_, Some((squares, _))) if it.of == Stated::Size && it.may_give(squares) => {}
                (Reading::Says(squares), None) => choice.size = Some((squares, it)),
                (Reading::Says(later), Some((earlier, first))) if later != earlier => {
                    let is_outweighed = it.is_variable
                        && it.of != Stated::Squares
                        && (first.of == Stated::Squares
                            && (self.is_among_text || it.word.len() == 1)
                            || self.is_in_a_later_function(&it, &first, facts));
                    match flag {
                        Some(flag) if flag == later => choice.size = Some((later, it)),
                        Some(flag) if flag == earlier => {}
                        _ if is_outweighed => choice.rival = choice.rival.or(Some(it)),
                        // An `n` may count anything.
                        _ if later == USUAL_SQUARES
                            && first.is_variable
                            && first.word.len() == 1
                            && has_word(it.word, &["board"]) =>
                        {
                            (choice.size, choice.rival) = (Some((later, it)), Some(first));
                        }
                        _ => return Err(Fault::SizesDiffer { earlier, later }.at(it.token.span())),
                    }
                }
                (Reading::Hints, None) => choice.hints.push(it),
                (Reading::Unclear, _) if it.is_a_fallback => choice.hints.push(it),
                (Reading::Unclear, _) => unclear = unclear.or(Some(it)),
                _ => {}
            }
        }
        if let (None, Some(it)) = (choice.size, unclear) {
            return Err(Fault::UnclearSize.at(it.token.span()));
        }
        if choice.size.is_none() && flag.is_none() {
            choice.commented =
                asides::commented_size(self.text, &self.room, facts.draft.span(), facts.highest);
        }
        if let Some(it) = choice.commented.filter(|it| is_open && it.of != Stated::Unknown)
            && all.iter().all(|it| it.value != USUAL_SQUARES)
            && let Reading::Says(squares) = facts.reading(&it)
        {
            choice.size = Some((squares, it));
        }
        Ok(choice)
    }

    /// Whether a function begins between the jumps and a size, where the `first` stands above them.
    fn is_in_a_later_function(&self, it: &Statement, first: &Statement, facts: &Facts) -> bool {
        const NEAR: usize = 2000;
        let below = self.text.get(facts.draft.span().end..it.token.span().start).unwrap_or("");
        first.token.start < facts.draft.offset
            && begins_another_function(behind(below, below.len(), NEAR))
    }

    /// There, `n` is the side, or in the older problem the number of jumps.
    fn of_gfg(&self, draft: &Draft) -> Result<Size> {
        let sizes = || self.statements.iter().filter(|it| it.of == Stated::Size);
        let found = draft.jumps.len() as u64;
        match sizes().rfind(|it| it.token.start < draft.offset).or_else(|| sizes().next()) {
            Some(n) if self.is_old_gfg && n.value != found => {
                Err(Fault::WrongCount { list: List::Jumps, declared: n.value, found }
                    .at(n.token.span()))
            }
            _ if self.is_old_gfg => Ok(Size::Usual(OLD_GFG_SQUARES)),
            Some(n) => Ok(Size::Stated(n.value.saturating_pow(2), n.token.start)),
            None if self.options.squares.is_some()
                || self.statements.iter().any(|it| it.of == Stated::Squares) =>
            {
                Ok(draft.size)
            }
            None => Err(Fault::NoSize.at(draft.span())),
        }
    }
}
