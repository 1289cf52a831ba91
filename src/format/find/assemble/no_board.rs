//! What was opened as a board, and turns out to be none.

use super::open::OpenBoard;
use crate::{
    Jump,
    format::{
        Draft, Fault, Format, List, MOST_OF_EACH,
        find::{Doubt, Stated, Statement, Weight},
    },
};

/// Whether it is only a `squares` line, above a matrix of so many cells.
pub fn is_the_size_of(matrix: &Draft, open: &OpenBoard) -> bool {
    let is_its_own =
        |it: &Statement| matrix.layout.grid.is_some_and(|grid| grid.squares() == it.value);
    open.is_declared
        && !open.lists.has_jumps()
        && open.later.is_none()
        && open.evidence.statements.iter().any(is_its_own)
}

/// Single jumps may only speak of a `board` of another format that nothing parts them from.
pub fn weigh_as_a_remark(open: &mut OpenBoard, board: &[Jump]) {
    let are_single = !open.is_declared && open.lists.has_jumps() && open.lists.came_one_by_one();
    let is_in_doubt = are_single && !open.evidence.has_a_size();
    let Some(own) = open.draft.as_mut().filter(|_| is_in_doubt) else { return };
    let (count, span) = (own.jumps.len(), own.span());
    let are_its_own =
        || count < board.len().min(MOST_OF_EACH) && own.jumps.iter().all(|it| board.contains(it));

    rules! {
        "one of its jumps" if count == 1 && are_its_own() => open.withdraw(),
        "one other jump, or several of its own" if count == 1 || are_its_own()
            => own.warn_once([*Fault::MayBeARemark.at(span)]),
        "moves of a search" if own.jumps.iter().all(is_a_roll) => {
            open.withdraw();
            open.doubt(Doubt { weight: Weight::Unread, cause: Fault::StrayPair.at(span) });
        },
        "board of its own" => (),
    }
}

/// Below a title, one or two lines of jumps that are all `known` may be a question about the board above.
pub fn weigh_as_a_quote(open: &mut OpenBoard, known: &[Jump]) {
    let is_bare = (open.lists.has_jumps() && open.lists.names.each() == [""; 3])
        && open.preamble.is_none()
        && !(open.is_declared || open.evidence.has_a_size());
    if let Some(own) = open.draft.as_mut().filter(|_| is_bare)
        && (own.jumps.len() < known.len().min(3) && own.jumps.iter().all(|it| known.contains(it)))
    {
        own.warn_once([*Fault::MayBeARemark.at(own.span())]);
    }
}

/// Whether the usual die could make it.
pub fn is_a_roll(jump: &Jump) -> bool {
    (1..=6).contains(&jump.to.wrapping_sub(jump.from))
}

/// Code declares empty lists too, and fills them in ways that are not read. `beside` is the
/// format of a board next to this one.
pub fn is_only_declared(
    open: &OpenBoard,
    is_first_among_text: bool,
    beside: Option<Format>,
) -> bool {
    let is_a_variable =
        open.within.is_some_and(|at| open.text[..at as usize].trim_ascii_end().ends_with('='));
    let is_code = is_first_among_text
        || beside.is_some_and(|format| format != Format::Jumps || is_a_variable);
    let later = open.later.iter().flat_map(|later| &later.evidence.statements);
    let mut statements = open.evidence.statements.iter().chain(later);
    // `arr = []` begins a solution, and so do other short names with `n = 0` or no `n`.
    let is_an_array = open.lists.ends_with(List::Jumps);
    let is_unsized = || statements.clone().all(|it| it.of != Stated::Size || it.value == 0);
    is_code
        && !open.is_begun()
        && open.draft.as_ref().is_some_and(|draft| {
            draft.layout.format == Format::Jumps || is_an_array || is_unsized()
        })
        && statements.all(|it| it.is_variable || it.of.is_a_hint())
}
