//! The last steps for a board of lists: its jumps are checked, its size is settled, and the text
//! around it is searched for what was not read.

use std::mem;

use super::open::OpenBoard;
use crate::format::{
    Diagnostic, Draft, Fault, Format, List, Options, Result,
    find::{
        Role, Stated, Statement,
        check::{changes, doubts, legends, lookalikes, losses, neighbours, seams, twins},
        size::Sizing,
        text::has_arrows,
        uses::Use,
    },
    slices::line_at,
};

/// The board, if there is enough to make one.
pub fn board(mut open: OpenBoard, options: Options, is_among_text: bool) -> Result<Option<Draft>> {
    let Some(mut draft) = open.draft.take() else { return Ok(None) };
    open.resume();
    let (text, is_empty) = (open.text, draft.jumps.is_empty() && !open.is_declared);
    if is_empty && (!open.evidence.doubts.is_empty() || is_filled(&open, &draft)) {
        return Ok(None);
    }
    check_jumps(&open, &mut draft, is_among_text)?;
    let squares = settle_size(&open, &mut draft, options, is_among_text)?;
    // A first line with no name, and in no spreadsheet, may say something of the others.
    let own = &text[draft.span()];
    let is_bare = !(open.is_declared && has_arrows(own))
        && open.lists.latest.is_some_and(|it| {
            it.0 == List::Jumps && (it.1 != Role::Columns || !own.contains([',', ';', '|', '\t']))
        });
    lookalikes::check(text, &mut draft, squares, is_bare);
    draft.warn_once(open.halves.left_over(&draft, squares));
    doubts::weigh(mem::take(&mut open.evidence.doubts), &mut draft, squares, text)?;
    let pair = match open.is_declared && draft.jumps.is_empty() {
        true => losses::first_pair(text, draft.span().end..open.room.end),
        false => twins::find(open.site(), &draft, squares),
    };
    // What follows a `#` or a `//` may not have been meant as a comment.
    let has_a_comment = || text.get(open.room.clone()).is_some_and(|it| it.contains(['#', '/']));
    let may_have_lost = (is_among_text || !open.is_declared && has_a_comment())
        && draft.layout.format == Format::Jumps;
    let line = may_have_lost.then(|| losses::find(open.site(), &draft, squares)).flatten();
    if is_empty && line.is_some() {
        return Ok(None);
    }
    draft.warn_once(pair.or(line).map(|it| *Fault::StrayPair.at(it)));
    draft.warn_once(change(&open, &draft));
    doubts::check_counts(&open.evidence.statements, open.lists.counts, &mut draft);
    // These lists are jumps whatever their names, and `--format jumps` may say so.
    if options.format == Some(Format::Jumps) {
        draft.layout.format = Format::Jumps;
    }
    Ok(Some(draft))
}

/// The warning for code that changes a list, unless another already points at a jump that was not read.
fn change(open: &OpenBoard, draft: &Draft) -> Option<Diagnostic> {
    let OpenBoard { text, lists, room, .. } = open;
    let mut literals =
        lists.literals.each().into_iter().flatten().filter(|it| it.1 < draft.span().end);
    let names = Vec::from_iter(literals.clone().map(|it| it.0).chain(lists.names.each()));
    let is_said =
        draft.warnings.iter().any(|it| matches!(it.fault, Fault::HalfAJump | Fault::StrayPair));
    let change = literals.find_map(|it| changes::of_a_literal(text, it.1..room.end));
    change
        .or_else(|| changes::of_a_list_later(open.site(), &names))
        .filter(|it| !is_said || it.fault == Fault::Removal)
}

/// Whether code puts something into a list. An empty one's own line may: `ladders[top] = []`.
fn is_filled(open: &OpenBoard, empty: &Draft) -> bool {
    let line = line_at(open.text, empty.span().start).map_or(empty.span().end, |it| it.start);
    Use::all_in(open.text.get(line..open.room.end).unwrap_or("")).any(|it| it.may_add())
}

/// The checks that need no size.
fn check_jumps(open: &OpenBoard, draft: &mut Draft, is_among_text: bool) -> Result<()> {
    let lists = &open.lists;
    doubts::check_damage(&open.evidence.doubts, lists.counts, lists.names)?;
    neighbours::check(open.site(), draft)?;
    if !open.is_declared {
        seams::check(open.site(), draft, open.within.is_none());
    }
    let legend = legends::of_a_board(open.text, draft, lists.names.each());
    draft.warn_once(legend.map(|it| *Fault::UnknownColumns.at(it)));
    draft.warn_once(legends::against_a_comment(open.text, draft));
    draft.warn_once(lists.namesakes().map(|it| *Fault::ReadUnnamed.at(it)));
    // A program may have set one list again, and kept the other.
    if open.follows_both && !(lists.has_both_kinds() || open.says_none) {
        draft.warn_once([*Fault::LacksAList.at(draft.span())]);
    }
    // A search begins with `queue.push((8, 1))`, and looks for `Ladder(94, 94)`.
    let is_a_guess = lists.latest.is_some_and(|it| it.1 == Role::Guess);
    let go_nowhere =
        (is_among_text && !draft.jumps.is_empty()) && draft.jumps.iter().all(|it| it.from == it.to);
    // Most programs have an `arr`. GeeksforGeeks' has its `N`, or is an example.
    let is_any_array = (lists.has_any_array && draft.layout.format == Format::Gfg)
        && (is_among_text || open.within.is_some())
        && open.preamble.is_none()
        && !open.evidence.has(Stated::Size);
    if is_a_guess && draft.jumps.len() == 1 || (go_nowhere || is_any_array) && !open.is_declared {
        draft.warn_once([*Fault::ReadUnnamed.at(draft.span())]);
    }
    Ok(())
}

fn settle_size(
    open: &OpenBoard,
    draft: &mut Draft,
    options: Options,
    is_among_text: bool,
) -> Result<u64> {
    let (OpenBoard { text, lists, .. }, statements) = (open, &open.evidence.statements);
    // With no jumps, only an `n` shows that `arr` is GeeksforGeeks'.
    let is_old_gfg = draft.layout.format == Format::Gfg
        && (lists.whole.jumps.is_some()
            || (draft.jumps.is_empty() && !open.is_declared && lists.ends_with(List::Jumps))
                && open.evidence.has(Stated::Size));
    let room = open.preamble.unwrap_or(open.room.start)..open.room.end;
    let within = [open.within, open.holder];
    let sizing = Sizing { text, options, statements, is_among_text, is_old_gfg, room, within };
    let squares = sizing.settle(draft)?;
    // An array with one place to spare counts from 1.
    let has_a_spare =
        |it: &Statement| it.of.is_a_hint() && it.value.checked_sub(1) == Some(squares);
    if options.zero_based || statements.iter().any(has_a_spare) {
        draft.warnings.retain(|it| it.fault != Fault::MayBeZeroBased);
    }
    Ok(squares)
}
