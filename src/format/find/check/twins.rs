//! Two numbers that were not read, but stand where one more jump would and are written as it would be.

use std::{cell::LazyCell, collections::HashSet, ops::Range};

use super::{Site, may_be_a_jump};
use crate::{
    Jump,
    format::{
        Draft, Lexer, Token,
        find::text::{numbers_in, pattern},
        slices::{LONGEST, behind, tail},
    },
};

/// So many bytes of what leads up to a jump are compared: `ladders.add(new Ladder(`.
const LEAD: usize = 24;
/// So many marks may part two jumps, besides all that leads up to one: `)),` or `"},`.
const BETWEEN: usize = 6;

/// The first such pair.
pub fn find(site: Site, draft: &Draft, squares: u64) -> Option<Range<usize>> {
    let text = site.text;
    // Either may be written first, so each is taken for a ladder.
    let upward = |one: u64, other: u64| Jump { from: one.min(other), to: one.max(other) };
    let known: LazyCell<HashSet<_>, _> =
        LazyCell::new(|| draft.jumps.iter().map(|it| upward(it.from, it.to)).collect());
    let is_new = |pair: [Token; 2]| {
        let [one, next] = pair.map(|it| numbers_in(&text[it.span()]).next().unwrap_or(0));
        may_be_a_jump(upward(one, next), squares) && !known.contains(&upward(one, next))
    };
    site.gaps().find_map(|Range { start, end }| {
        // Most gaps have no two numbers, which is quicker to see than their tokens.
        numbers_in(text.get(start..end)?).nth(1)?;
        let next = draft.places.partition_point(|it| (it[0] as usize) < start);
        let beside = &draft.places[next.saturating_sub(1)..draft.places.len().min(next + 1)];
        let is_a_twin = |&&pair: &&[Token; 2]| {
            let own = pair.map(|it| it.span().end - 1);
            let mut jumps = beside.iter().map(|&[from, to]| [from.min(to), from.max(to)]);
            is_new(pair) && jumps.any(|it| are_twins(text, it.map(|at| at as usize), own))
        };
        let lexer = Lexer::within(text, start..end)?;
        let ends_in_a_digit = |it: &Token| text.as_bytes()[it.span().end - 1].is_ascii_digit();
        let numbers = Vec::from_iter(
            lexer
                .tokens_to_the_end()
                .filter(|it| ends_in_a_digit(it) || lexer.is_mistyped_number(*it)),
        );
        numbers.array_windows().find(is_a_twin).map(|[from, to]| from.span().start..to.span().end)
    })
}

/// Whether two pairs are side by side, and one slip apart. Each is given as a byte of each of its numbers.
fn are_twins(text: &str, jump: [usize; 2], pair: [usize; 2]) -> bool {
    let gap = if jump < pair { jump[1]..pair[0] } else { pair[1]..jump[0] };
    if gap.len().max(pair[1] - pair[0]).max(jump[1] - jump[0]) > LONGEST {
        return false;
    }
    let pattern_of = |bytes: Range<usize>| text.get(bytes).map_or_else(String::new, pattern);
    let lead = tail(&text[..jump[0]]).rsplit(['\n', '\r', ',', ';', '=']).next().unwrap_or("");
    let model = pattern_of(jump[0] - behind(lead, lead.len(), LEAD).len()..jump[1] + 1);
    let own = pattern_of(text.floor_char_boundary(pair[0].saturating_sub(2 * LEAD))..pair[1] + 1);
    // A slip adds a character, changes one or drops one.
    let (length, between) = (model.chars().count(), pattern_of(gap));
    let leaves_the_list = between.contains([']', '}']) && !lead.contains(['(', '[', '{']);
    let mut starts = own.char_indices().rev().skip(length.saturating_sub(2)).take(3);
    length > 2
        && between.len() <= pattern(lead).len() + BETWEEN.min(length)
        && !leaves_the_list
        && starts.any(|(at, _)| strsim::damerau_levenshtein(&own[at..], &model) <= 1)
}
