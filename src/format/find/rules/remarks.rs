//! Whether some pairs only speak of the boards above them, or are of another.

use super::{Context, lead::lead, signs::could_be_jumps, surroundings::is_in_a_sentence};
use crate::{
    Jump,
    format::{
        Draft, Format, List, USUAL_SQUARES,
        find::{
            Binding, Name,
            assemble::{MOST_KNOWN, is_a_roll},
            scan::{Form, Jumps},
        },
    },
};

/// `ladderTo.put(4, 57)` or `setLadders(Map.of(4, 57))`, and not a check of a board above.
pub fn are_named_and_new(it: &Jumps, at: &Context) -> bool {
    let is_a_map = matches!(it.subject.name, Name::Half(..))
        && (it.form != Form::Flat || it.subject.binding == Binding::Added);
    let may_be_led = it.form == Form::Pairs && !at.explains_a_board();
    let are_new = |draft: &Draft| draft.jumps.iter().any(|it| !at.known.contains(it));
    (is_a_map || may_be_led && lead(it, at).is_some()) && it.read.as_ref().is_ok_and(are_new)
}

/// The less their name says, the more their values must.
pub fn are_of_another_board(it: &Jumps, at: &Context) -> bool {
    let Ok(draft @ Draft { jumps, .. }) = &it.read else { return false };
    let is_new = |jump: &Jump| !at.known.contains(jump);
    let is_an_end = |square| at.known.iter().any(|it| [it.from, it.to].contains(&square));
    // A move leaves the start, rolls, or lands at the end of a jump.
    let is_a_move =
        |it: &Jump| it.from <= 1 || is_a_roll(it) || at.known.iter().any(|own| own.to == it.to);
    let links = jumps.windows(2).filter(|two| two[0].to == two[1].from || two[1].to == two[0].from);
    let is_in_braces =
        it.form == Form::Record { gives_direction: true } && !at.scope.frames.is_empty();

    rules! {
        "too much or too little to tell" if at.known.len() == MOST_KNOWN || it.form.is_loose() => false,
        "illustration of a jump" if jumps.len() == 1 && (is_in_a_sentence(it, at) || at.scope.line.words > 6) => false,
        "starts or ends beside a board" if let (Name::Half(..), Form::Flat) = ((it.subject.name, it.form))
            => (7..=USUAL_SQUARES).contains(&draft.highest()) && !draft.ends().all(is_an_end),
        "other numbers beside a board" if !could_be_jumps(it) => false,
        // A program has its own use for `A`.
        "ladders or snakes beside a board" if matches!(it.subject.name,
            Name::List(List::Ladders | List::Snakes, Format::Jumps | Format::Gfg) | Name::Half(..))
            => jumps.iter().any(is_new),
        "route" if 2 * links.count() >= jumps.len() || jumps.iter().all(is_a_move) => false,
        "any jumps beside a board" if is_in_braces || it.subject.list() == Some(List::Jumps) && !it.subject.is_any_array()
            => jumps.iter().any(is_new),
        "times or figures" if it.form == Form::Flat || matches!(it.form, Form::Table { is_sure: false, .. })
            || at.scope.is_explained && at.text[it.span.clone()].bytes().all(|it| it.is_ascii_digit() || it.is_ascii_whitespace())
            => false,
        "pairs with no known name" => !are_a_series(jumps)
            && draft.ends().all(|it| (1..=USUAL_SQUARES).contains(&it)) && jumps.iter().all(is_new),
    }
}

/// `dp[1] = 3; dp[2] = 11`, ranges such as `1-10, 11-20`, squares with their distances, or a single pair.
fn are_a_series(pairs: &[Jump]) -> bool {
    let go_on = |two: &[Jump]| {
        two[1].from.wrapping_sub(two[0].from) <= 2 || two[1].from.wrapping_sub(two[0].to) == 1
    };
    pairs.windows(2).all(go_on) || pairs.iter().all(|it| it.to < 10)
}
