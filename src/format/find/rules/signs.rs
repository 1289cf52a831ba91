//! What their values say of whether some pairs are jumps.

use std::{collections::HashMap, ops::Range};

use super::Context;
use crate::{
    Jump,
    format::{
        Draft, End, Fault, Format, Lexer, List, MOST_OF_EACH, USUAL_SQUARES,
        find::{
            Binding, Name,
            name::is_plural,
            scan::{Form, Jumps},
            size::is_a_square_number,
        },
        has_word,
        slices::{LONGEST, ahead, last_line, tail},
    },
};

/// Not the faces of a die, the directions of a search, or a table of coordinates.
pub fn could_be_jumps(it: &Jumps) -> bool {
    it.read.as_ref().is_ok_and(|draft| draft.highest() > 6 && are_well_formed(draft, it.form))
}

/// The same, where something else shows that they are no faces of a die.
pub fn could_be_short_jumps(it: &Jumps) -> bool {
    let Ok(draft) = &it.read else { return false };
    let is_past_the_start = |jump: &Jump| jump.from > 1 && jump.to > 0;
    !draft.jumps.is_empty()
        && (draft.highest() > 6 || draft.jumps.iter().all(is_past_the_start))
        && are_well_formed(draft, it.form)
}

fn are_well_formed(draft: &Draft, form: Form) -> bool {
    let mut ends = HashMap::new();
    let is_a_jump = |jump: &Jump| {
        let lowest = i64::from(draft.jumps.len() == 1);
        (jump.from as i64).min(jump.to as i64) >= lowest
            && jump.from != jump.to
            && ends
                .insert(jump.from, jump.to)
                .is_none_or(|end| end == jump.to && form == Form::Pairs)
    };
    let counts_up = draft.jumps.len() > 3
        && draft.jumps.windows(2).all(|two| two[1].from.abs_diff(two[0].from) == 1)
        && draft.jumps[0].from <= 1;
    !counts_up && draft.jumps.iter().all(is_a_jump)
}

/// The first length in `board[14] = -10` or `{60: -29, 88: -64}`, whose snakes have those in place of ends.
pub fn first_length(it: &Jumps) -> Option<Range<usize>> {
    let Draft { jumps, places, .. } = it.read.as_ref().ok()?;
    // On the last square, it is a marker.
    let is_a_length = |it: &Jump| {
        it.from > 6
            && !matches!(it.from, USUAL_SQUARES..=101)
            && (2..it.from).contains(&it.to.wrapping_neg())
    };
    let is_such =
        it.form == Form::Indexed || it.form == Form::Pairs && jumps.iter().all(is_a_length);
    let minus = places[is_such.then(|| jumps.iter().position(is_a_length))??][1] as usize;
    Some(minus..minus + 1)
}

/// Not places on the grid, which are smaller, nor pixels.
pub fn are_squares_of(list: List, it: &Jumps) -> bool {
    let fits =
        |draft: &Draft| (11..=USUAL_SQUARES).contains(&draft.highest()) && draft.goes_as(list);
    it.read.as_ref().is_ok_and(fits) && could_be_jumps(it)
}

/// `ladderTo = {4: 57}` has whole jumps, and `ladder_tops = [(3, 4)]` has places on the grid.
pub fn are_both_ends(it: &Jumps, at: &Context) -> bool {
    /// A list's own methods may take an index, or two squares for the same end.
    const MAP_METHODS: [&str; 4] = [".put", ".putIfAbsent", ".Add", ".TryAdd"];
    let (Name::Half(list, end), Ok(draft)) = (it.subject.name, &it.read) else { return false };
    // `snake_heads = {60: 1, 88: 2}` only marks or numbers its squares.
    let mark = if it.form == Form::Pairs { draft.jumps.len().min(2) as u64 } else { 2 };
    let is_the_list = at.whole[list].is_none_or(|name| name == it.subject.word)
        && draft.jumps.iter().any(|it| it.to > mark);
    let is_put = MAP_METHODS.iter().any(|method| at.text[..it.span.start].ends_with(method));
    let has_pairs = (it.form == Form::Pairs || is_put) && is_the_list;
    let has_keys = match it.form {
        Form::Indexed => {
            it.subject.says_to()
                || (it.subject.names_a_landing() || is_the_list)
                    && !is_a_parallel_array(draft, it.subject.word, at)
        }
        _ => end == End::To && (it.form == Form::Pairs || it.subject.binding == Binding::Added),
    };
    (has_pairs || has_keys) && (are_squares_of(list, it) || are_short_entries(list, it, at))
}

/// Numbers up to 10 may be a place on the grid, but not as a key and its value in the only list of their kind.
fn are_short_entries(list: List, it: &Jumps, at: &Context) -> bool {
    let (above, own) = (&at.text[..it.span.start], &at.text[it.span.clone()]);
    let is_a_map = match it.form {
        Form::Pairs => own.contains([':', '=']) || above.ends_with("Map.of"),
        form => form != Form::Indexed || it.subject.names_a_landing(),
    };
    let is_the_only_list = match at.starts[list] {
        0 => at.latest.is_none() && (at.has_jumps || it.form != Form::Indexed),
        latest => last_line(&at.text[..latest]).contains(it.subject.word),
    };
    let fit = |draft: &Draft| draft.highest() <= 10 && draft.goes_as(list);
    is_a_map && is_the_only_list && it.read.as_ref().is_ok_and(fit) && could_be_short_jumps(it)
}

/// Whether the indices only number the jumps: they count up from 0 or 1, or one is set close by
/// under another name.
fn is_a_parallel_array(draft: &Draft, name: &str, at: &Context) -> bool {
    let (first, span) = (draft.jumps.first().map_or(0, |it| it.from), draft.span());
    let index = format!("[{first}]");
    let sets_it = |near: &str| {
        near.match_indices(&index).any(|(at, _)| {
            let value = near[at + index.len()..].trim_start().strip_prefix('=');
            value.is_some_and(|it| !it.starts_with('=')) && !near[..at].ends_with(name)
        })
    };
    first <= 1 && draft.jumps.iter().zip(first..).all(|(jump, due)| jump.from == due)
        || sets_it(tail(&at.text[..span.start]))
        || sets_it(ahead(at.text, span.end, LONGEST))
}

/// Numbers that only rise, or only fall, are as likely the starts alone. A judge's are always pairs.
pub fn is_in_order(draft: &Draft) -> bool {
    draft.layout.format == Format::Jumps
        && draft.jumps.len() > 1
        && (draft.ends().is_sorted() || draft.ends().rev().is_sorted())
}

/// Whether numbers with no typo among them still make no board, or are the first terms of a series.
pub fn make_no_board(it: &Jumps) -> bool {
    match &it.read {
        Ok(draft) => {
            let is_a_series =
                it.form == Form::Indexed || draft.jumps.iter().any(|it| it.from == it.to);
            draft.ends().any(|it| it == 0) || is_a_series && draft.highest() <= 6
        }
        Err(error) => matches!(error.fault, Fault::NoPartner(_)),
    }
}

/// `[0; 101]`, `vector<int>(101, -1)`
pub fn fills_an_array(it: &Jumps) -> bool {
    let Ok([jump]) = it.read.as_ref().map(|draft| &draft.jumps[..]) else { return false };
    let (lower, higher) = (jump.from.min(jump.to), jump.from.max(jump.to));
    lower as i64 <= 0 && higher >= 100 || jump.to as i64 == -1
}

/// `start: 1, end: 100`, `100 squares (1 to 100)`, `Snakes and Ladders (1-100)`, or R's `0:106` under any name.
pub fn spans_the_board(it: &Jumps, at: &Context) -> bool {
    let (Ok(draft), own) = (&it.read, &at.text[it.span.clone()]) else { return false };
    let is_wide = |range: &Jump| range.from <= 1 && range.to >= USUAL_SQUARES;
    let are_ranges = draft.jumps.iter().all(is_wide) && own.contains(":1") && !own.contains('{');
    let is_an_aside =
        it.form == Form::Pairs && own.rfind(['(', '[', '{']) == Some(0) && own.starts_with('(');
    let is_in_a_title = || {
        !own.contains([',', ':'])
            && own.starts_with('(')
            && Lexer::new(last_line(&at.text[..it.span.start]), true).list_names().nth(1).is_some()
    };
    it.is_the_whole_way() && is_in_a_title()
        || are_ranges && (own.starts_with('(') || own.contains("<- "))
        || (it.subject.list().is_none()
            || has_word(it.subject.word, &["path", "route", "solve", "search"]))
            && (it.is_a_record() || is_an_aside)
            && it.is_the_whole_way()
}

/// `head = 0, tail = 0`, `new Snake(0, 0)`, `{0, 0, 0, 0}` or `arr[100] = 100`, with which a program only begins.
pub fn are_first_values(it: &Jumps, at: &Context) -> bool {
    let Ok(draft) = &it.read else { return false };
    let is_a_snake = at.options.zero_based && draft.jumps.contains(&Jump { from: 1, to: 0 });
    let go_nowhere = it.form == Form::Indexed && draft.jumps.iter().all(|it| it.from == it.to);
    let is_a_blank = !draft.jumps.is_empty() && draft.ends().all(|it| it == 0);
    (is_a_blank || !(is_a_snake || matches!(it.form, Form::Pairs | Form::Flat | Form::Empty)))
        && (draft.highest() <= 1 || go_nowhere)
}

/// Under a name about a list: small numbers, unless they make the short jumps of a list that the board
/// still lacks; and beside that list, any that make no jumps.
pub fn are_other_numbers(it: &Jumps, at: &Context) -> bool {
    let (Some(list), Ok(draft)) = (it.subject.list(), &it.read) else { return false };
    let is_beside_it = at.has_under_another_name(it.subject);
    let are_jumps = draft.jumps.iter().all(|it| it.from > 1 && it.to > 0 && it.from != it.to);
    match (1..=6).contains(&draft.highest()) {
        true => {
            is_beside_it
                || it.form == Form::Flat && it.subject.is_declared()
                || !(are_jumps && draft.goes_as(list))
        }
        false => is_beside_it && it.form == Form::Flat && !could_be_jumps(it),
    }
}

/// `setLadders(5, 100)`, where `name` is that of the call.
pub fn may_be_a_count_and_a_size(draft: &Draft, name: &str, at: &Context) -> bool {
    let [Jump { from: count, to: size }] = draft.jumps[..] else { return false };
    is_plural(name)
        && at.text[..draft.span().start].ends_with(name)
        && count <= MOST_OF_EACH as u64
        && (size < 10 || size.is_multiple_of(10) || is_a_square_number(size))
}

/// Rows of two with no -1 are jumps, unless they also make a matrix.
pub fn fits_a_matrix(it: &Jumps, at: &Context) -> bool {
    let fits = |matrix: &Draft| {
        matrix.jumps.iter().all(|cell| (1..=matrix.jumps.len() as u64).contains(&cell.to))
    };
    at.options.format.is_none() && it.as_matrix.as_ref().is_some_and(fits)
}
