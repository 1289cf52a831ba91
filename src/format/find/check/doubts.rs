//! What becomes of the things that were not read, once the board is known.

use std::{collections::HashSet, ops::Range};

use super::may_be_a_jump;
use crate::{
    Jump,
    format::{
        ByList, Diagnostic, Draft, Fault, Lexer, List, Result, Size, USUAL_SQUARES,
        find::{Doubt, Stated, Statement, Weight},
        slices::{LINE_ENDS, LONGEST, line_at, spans_a_line},
    },
};

/// A single pair further than this many bytes from the jumps is not taken for one of them.
const NEAR: usize = 1000;

/// `counts` are the board's jumps, by list, and `names` what they were given under.
pub fn check_damage(doubts: &[Doubt], counts: ByList<usize>, names: ByList<&str>) -> Result<()> {
    let lacks = |list: List| match list {
        List::Jumps => counts.each() == [0; 3],
        _ => counts[list] + counts.jumps == 0,
    };
    let is_damage = |doubt: &&Doubt| match &doubt.weight {
        Weight::Missing(list) => lacks(*list),
        Weight::Aside(list, name) => lacks(*list) || names.each().contains(&&**name),
        Weight::Entry(name) => names.each().contains(&&**name),
        weight => *weight == Weight::Damage,
    };
    doubts.iter().find(is_damage).map_or(Ok(()), |doubt| Err(doubt.cause.clone()))
}

pub fn unread(doubts: impl IntoIterator<Item = Doubt>) -> Option<Diagnostic> {
    doubts.into_iter().find(|doubt| doubt.weight == Weight::Unread).map(|doubt| *doubt.cause)
}

/// What may be another board, beside a judge's input or a matrix: several jumps that it lacks. Beside one
/// that is only in a comment, any that it lacks.
pub fn another_board(doubts: &[Doubt], board: &Draft, is_in_a_comment: bool) -> Option<Diagnostic> {
    let is_new = |it: &Jump| !board.jumps.iter().take(100).any(|own| own == it);
    let fits = |it: &Jump| [it.from, it.to].iter().all(|end| (2..=USUAL_SQUARES).contains(end));
    let is_such = |it: &&Doubt| match &it.weight {
        Weight::Stray { jumps, .. } if jumps.len() < 2 => false,
        Weight::Stray { jumps, .. } if is_in_a_comment => jumps.iter().any(is_new),
        Weight::Stray { jumps, .. } => jumps.iter().all(|it| fits(it) && is_new(it)),
        _ => false,
    };
    doubts.iter().find(is_such).map(|it| *it.cause.clone())
}

/// Reports pairs that could be jumps of this board. They are an error if it has no others, or if
/// they are called jumps and stand next to them.
pub fn weigh(doubts: Vec<Doubt>, draft: &mut Draft, squares: u64, text: &str) -> Result<()> {
    if doubts.is_empty() {
        return Ok(());
    }
    let known: HashSet<Jump> = draft.jumps.iter().copied().collect();
    let is_on_board = |jump: &Jump| jump.from.max(jump.to) <= squares && jump.from > 0;
    let is_new = |jump: &Jump| may_be_a_jump(*jump, squares) && !known.contains(jump);
    // `2 ladders, 7 snakes`
    let counts = draft.ladders_and_snakes();
    let are_the_counts = |pairs: &[Jump], at: usize| {
        matches!(pairs, [it] if [[it.from, it.to], [it.to, it.from]].contains(&counts))
            && line_at(text, at)
                .is_some_and(|it| Lexer::new(&text[it], true).list_names().count() == 2)
    };
    for Doubt { weight, cause } in &doubts {
        let (span, own) = (cause.span.clone().unwrap_or_default(), draft.span());
        let gap = text.get(span.end.min(own.end)..span.start.max(own.start)).unwrap_or("");
        match weight {
            Weight::Stray { jumps, names_a_list }
                if jumps.iter().all(is_on_board)
                    && jumps.iter().any(is_new)
                    && !are_the_counts(jumps, span.start) =>
            {
                if known.is_empty() || *names_a_list && gap.len() < NEAR && !spans_a_line(gap) {
                    return Err(cause.clone());
                }
                if jumps.len() > 1 || gap.len() < NEAR {
                    draft.warn_once([*cause.clone()]);
                }
            }
            Weight::Aside(..) if cause.fault == Fault::Length => draft.warn_once([*cause.clone()]),
            Weight::Aside(..) => draft.warn_once([*Fault::StrayPair.at(span)]),
            Weight::Miss | Weight::Entry(_) | Weight::Unread if known.is_empty() => {
                return Err(cause.clone());
            }
            _ => {}
        }
    }
    draft.warn_once(unread(doubts));
    Ok(())
}

/// A count that stands apart from its list may be about something else, so it only warns.
pub fn check_counts(statements: &[Statement], counts: ByList<usize>, draft: &mut Draft) {
    for statement in statements {
        let Stated::Count(list) = statement.of else { continue };
        let found = match list {
            List::Jumps => draft.jumps.len() as u64,
            _ if counts.jumps == 0 => counts[list] as u64,
            List::Ladders => draft.ladders_and_snakes()[0],
            List::Snakes => draft.ladders_and_snakes()[1],
        };
        if statement.value != found && statement.value > 0 {
            draft.warn_once([*Fault::WrongCount { list, declared: statement.value, found }
                .at(statement.token.span())]);
        }
    }
}

/// A judge's input, which has the usual size whatever the text around it says.
pub struct UsualSize {
    used: u64,
    span: Range<usize>,
}

impl UsualSize {
    pub fn of(draft: &Draft) -> Option<Self> {
        let Size::Usual(used) = draft.size else { return None };
        Some(Self { used, span: draft.span() })
    }

    /// The warning for another size that holds its `jumps`. A variable, or a size below it, counts only on
    /// the line next to it.
    pub fn doubt(
        &self,
        jumps: &[Jump],
        statements: &[Statement],
        text: &str,
    ) -> Option<Diagnostic> {
        let Self { used, ref span } = *self;
        let is_a_size = |it: &&Statement| {
            let at = it.token.span().start;
            let may_be_an_array = !(11..=USUAL_SQUARES).contains(&it.value.abs_diff(used));
            let is_beside = || {
                let gap = text.get(at.min(span.end)..at.max(span.start)).unwrap_or("");
                gap.len() < LONGEST
                    && gap.split(LINE_ENDS).filter(|it| !it.trim().is_empty()).count() <= 2
            };
            let is_stated = matches!(it.of, Stated::Squares | Stated::Mention | Stated::Earlier);
            (is_stated || it.of == Stated::Size && it.word.len() > 1)
                && (!it.is_variable && at < span.start || !may_be_an_array && is_beside())
        };
        let said = statements.iter().rfind(is_a_size).filter(|it| {
            it.value >= 9
                && jumps.iter().all(|jump| jump.from.max(jump.to) <= it.value)
                && statements.iter().all(|it| !it.may_give(used))
        })?;
        Some(*Fault::MayBeTheSize { used }.at(said.token.span()))
    }
}
