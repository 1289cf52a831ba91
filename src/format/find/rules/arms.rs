//! The arms of a `match` or a `when`, which are written as lines of jumps are.

use std::iter::successors;

use super::Context;
use crate::format::{
    Lexer, USUAL_SQUARES,
    find::text::line_has,
    read::{
        beside::is_the_last_arm,
        line::{Line, Shape},
    },
};

/// More arms than this are not looked at together.
const MOST: usize = 8;

/// The arms from this one on, while they have no number past a die's.
fn small_arms(first: Line) -> impl Iterator<Item = Line> + Clone {
    let is_small = |it: &Line| it.counts.arrows == 1 && it.tokens().all(|it| it.count() <= 6);
    successors(Some(first), |it| Some(it.following().0)).take(MOST).take_while(is_small)
}

/// The last of some arms that test for a count, a roll or a direction: one is no jump, as `0 -> 2` and
/// `1 -> {` are not, and no longer jump follows them. `0 => 0,` is none wherever it stands.
pub fn of_other_things<'text>(line: &Line<'text>, at: &Context) -> Option<Line<'text>> {
    let is_an_arm = line.counts.arrows == 1 && is_within(&["match", "when", "switch"], at);
    let mut arms =
        is_an_arm.then(|| small_arms(*line).take_while(|it| it.counts.list().is_none()))?;
    let goes_nowhere = |it: &Line| {
        it.shape == Shape::Jumps && it.counts.first_values[0] == it.counts.first_values[1]
    };
    let is_a_jump = |it: Line| {
        it.shape == Shape::Jumps && !goes_nowhere(&it) && !it.counts.first_values.contains(&0)
    };
    let last = arms.clone().last().filter(|it| it.following().0.shape != Shape::Jumps);
    let first = arms.next()?;
    match last {
        Some(last)
            if !(is_a_jump(first) && arms.all(|it| is_a_jump(it) || is_the_last_arm(&it))) =>
        {
            Some(last)
        }
        _ => Some(first).filter(goes_nowhere),
    }
}

/// `4 -> 57`, or one with a name for its end, above `33 -> 96`.
pub fn is_above_a_jump(line: &Line, at: &Context) -> bool {
    let is_a_jump = |Line { shape, counts, .. }| {
        let [from, to] = counts.first_values;
        shape == Shape::Jumps && (7..=USUAL_SQUARES as i64).contains(&from.max(to))
    };
    line.first.count() > 0 && is_a_jump(line.following().0) && is_within(&["when"], at)
}

/// Moves past the last arm of a match, if no squares come before it.
pub fn skip_the_rest(ahead: &mut Lexer) -> bool {
    let last = small_arms(Line::next_filled(*ahead).0).find(is_the_last_arm);
    last.map(|it| *ahead = it.end).is_some()
}

/// Whether the innermost bracket opens on a line with one of these words.
fn is_within(keywords: &[&str], at: &Context) -> bool {
    at.within().is_some_and(|open| line_has(at.text, open as usize, keywords))
}
