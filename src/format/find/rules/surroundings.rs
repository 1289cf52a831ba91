//! What the text around some pairs says of whether they are jumps.

use super::{
    Context,
    signs::{could_be_jumps, could_be_short_jumps},
};
use crate::{
    Jump,
    format::{
        Draft, Format, Kind, Lexer, List, Section, Token,
        find::{
            Binding, Name,
            name::last_word,
            scan::{ADDERS, Form, Jumps, shows_a_message},
            text::{identifiers, kind_above, names_a_list, numbers_in},
        },
        has_word,
        slices::{
            LINE_ENDS, LONGEST, ahead, behind, blank_line, is_a_bullet, last_line, line_at,
            section_above, span_of, tail,
        },
        way,
    },
};

/// Whether nothing around it suggests that it is anything but a board.
pub fn stands_out(it: &Jumps, at: &Context) -> bool {
    let are_squares = || it.read.as_ref().is_ok_and(|draft| draft.ends().all(|it| it as i64 > 0));
    let is_given =
        at.scope.is_input() || it.form == Form::Pairs && it.subject.is_declared() && are_squares();
    let is_input = at.scope.section == Some(Section::Input)
        && (at.scope.frames.is_empty() && is_given || could_be_jumps(it));
    let is_unnamed = matches!(it.subject.name, Name::None | Name::Board);
    match it.form {
        Form::Pairs => {
            let is_next = at.latest.is_some() && at.scope.line.words == 0 && is_unnamed;
            at.scope.is_alone()
                || is_input
                || is_next
                || it.subject.name == Name::Board && it.subject.is_declared()
        }
        Form::Flat => {
            at.scope.is_alone()
                && is_unnamed
                && it.count() == Some(1)
                && (at.latest.is_none() || at.has_jumps)
                && (could_be_jumps(it) || is_left_outside(it, at) || goes_on_a_column(it, at))
        }
        Form::Record { gives_direction } => {
            (gives_direction || own_kind(at).is_some())
                && is_unnamed
                && !at.scope.frames.is_empty()
                && (could_be_jumps(it) || is_among_longer_jumps(it, at))
                && !are_variables(it, at)
        }
        Form::Table { is_sure, .. } => {
            is_sure
                || is_unnamed && it.count() != Some(1)
                || at.has_squares
                || at.is_told(Format::Jumps)
        }
        _ => false,
    }
}

/// Where the text above it ends, if no more than a bullet or a numeral is before it on its line.
pub fn end_of_the_line_above(it: &Jumps, at: &Context) -> Option<usize> {
    let before = &at.text[..it.span.start];
    let lead = last_line(before);
    let above = &before[..before.len() - lead.len()];
    (is_a_bullet(lead.trim()) && above.ends_with(LINE_ENDS)).then(|| above.trim_ascii_end().len())
}

/// Whether it is a short jump, on the line below another or below the name of a list.
fn goes_on_a_column(it: &Jumps, at: &Context) -> bool {
    let is_in_it = |end| at.has_jumps && end == at.jumps_end || kind_above(at.text, end).is_some();
    could_be_short_jumps(it) && end_of_the_line_above(it, at).is_some_and(is_in_it)
}

/// The list of what stands under `up:` or `[slides]`, if it goes that way. One bracket on the line of such
/// a name may be a key, a colour or a direction.
pub fn named_for_its_way(it: &Jumps, at: &Context) -> Option<List> {
    let section = || section_above(at.text, it.span.start).filter(|_| it.form.is_table());
    let list = way(it.subject.word).or_else(|| way(section()?))?;
    let are_tuples = it.form == Form::Pairs && at.text[it.span.start..].starts_with('(');
    let is_laid_out = are_tuples || it.form.is_table() || end_of_the_line_above(it, at).is_some();
    let goes_its_way =
        could_be_short_jumps(it) && it.read.as_ref().is_ok_and(|it| it.goes_as(list));
    (at.scope.frames.is_empty() && is_laid_out && goes_its_way).then_some(list)
}

/// The last pair of `[[2, 99]], [3, 5]]`, whose list has a bracket too many.
fn is_left_outside(it: &Jumps, at: &Context) -> bool {
    at.text[it.span.end..].trim_start_matches(' ').starts_with(']')
        && at.short_gap(it.span.start).is_some_and(|gap| gap.trim() == ",")
}

/// Whether these are short jumps, and a longer one nearby begins with the same words or brackets.
pub fn is_among_longer_jumps(it: &Jumps, at: &Context) -> bool {
    let Ok(Draft { jumps, places, .. }) = &it.read else { return false };
    let Some(first) = places.first().map(|&[from, to]| from.min(to) as usize) else { return false };
    let words = behind(at.text, first, 8);
    let lead = match jumps[..] {
        [Jump { from: 1.., to: 1.. }] if it.is_a_record() => words.rsplit('{').next().unwrap_or(""),
        [Jump { from: 2.., to: 1.. }] if it.subject.binding == Binding::Added => words,
        _ if it.form == Form::Pairs && at.scope.is_in_call() && could_be_short_jumps(it) => {
            behind(at.text, first, 2)
        }
        _ => return false,
    };
    let near = [behind(at.text, first, LONGEST), ahead(at.text, first, LONGEST)];
    let is_longer = |rest: &str| {
        rest.starts_with(char::is_numeric) && numbers_in(rest).take(2).any(|square| square > 6)
    };
    jumps[0].from != jumps[0].to && near.iter().any(|part| part.split(lead).skip(1).any(is_longer))
}

/// The kind that a record gives as a value, as in `{"type": "snake", …}`.
pub fn own_kind(at: &Context) -> Option<List> {
    let rest = &at.text[at.scope.frames.last()?.bracket.span().end..];
    // Most records have no third key, which is quicker to see than their tokens.
    rest.bytes()
        .take(2 * LONGEST)
        .take_while(|it| !b"})".contains(it))
        .filter(|it| b":=".contains(it))
        .nth(2)?;
    let inside = Lexer::new(rest, false);
    let tokens =
        inside.tokens_to_the_end().take(40).take_while(|it| !it.is_open() && !it.is_close());
    let is_a_value = |word: &Token| {
        inside.before(*word).trim_end_matches([' ', '"', '\'']).ends_with([':', '='])
            && !inside.after(*word).starts_with(['.', '-', '/'])
    };
    let mut kinds = tokens.filter(is_a_value).filter_map(Token::list);
    kinds.next().filter(|_| kinds.next().is_none())
}

/// An `arr` in code, with no `N` just above it to make it GeeksforGeeks'.
pub fn is_a_programs_own(it: &Jumps, at: &Context) -> bool {
    let above = tail(at.text.get(at.jumps_end..it.span.start).unwrap_or(""));
    it.subject.is_any_array()
        && (at.scope.has_other_text || at.has_jumps)
        && !at.scope.is_input()
        && !identifiers(above).any(|name| name.eq_ignore_ascii_case("n"))
}

/// `int start = 5, end = 20;` with no name around it.
pub fn are_variables(it: &Jumps, at: &Context) -> bool {
    let stands_alone = |open: u32| !at.text[..open as usize].ends_with(char::is_alphanumeric);
    // So Java prints a list of maps: `[{start=4, end=57}]`.
    let is_printed = || {
        at.whole.each() == [None; 3]
            && at.scope.array().is_some_and(stands_alone)
            && at.within().is_some_and(stands_alone)
    };
    it.is_a_record()
        && !is_printed()
        && (it.subject.name == Name::None
            || it.subject.name == Name::Other && at.text[it.span.end..].starts_with(';'))
        && Lexer::new(&at.text[it.span.clone()], false)
            .tokens_to_the_end()
            .any(|mark| mark.kind == Kind::Equals)
}

/// `with the ladder (4, 57)`: a bracket that neither a call nor `=` binds to its name.
pub fn is_in_a_sentence(it: &Jumps, at: &Context) -> bool {
    let before = at.text[..it.span.start].strip_suffix(' ');
    at.scope.frames.is_empty()
        && before.is_some_and(|it| it.ends_with(char::is_alphabetic))
        && at.text[it.span.start..].starts_with(['(', '['])
}

/// After an answer, rows of bare numbers are another board. A route has arrows or words.
pub fn is_the_next_table(it: &Jumps, at: &Context) -> bool {
    let Form::Table { has_columns, .. } = it.form else { return false };
    let is_bare =
        |letter: char| letter.is_ascii_digit() || letter.is_whitespace() || ",|\"".contains(letter);
    at.scope.section == Some(Section::Answer)
        && !at.scope.is_explained
        && (has_columns || it.subject.list().is_some() || it.count() > Some(1))
        && at.text[it.span.clone()].chars().all(is_bare)
}

/// Whether it is on the line of `Note:` or its like; or with no arrows, straight below.
pub fn is_on_a_note(it: &Jumps, at: &Context) -> bool {
    let since = at.text.get(at.scope.label_end..it.span.start);
    let is_unsure = it.form == Form::Table { is_sure: false, has_columns: false };
    let is_on_it = |gap: &str| !gap.contains(LINE_ENDS) || is_unsure && gap.trim().is_empty();
    at.scope.is_explained && since.is_some_and(|it| it.len() < LONGEST && is_on_it(it))
}

/// Whether a blank line and a title part it from the text under the latest label, and it has a heading.
pub fn is_past_the_answer(it: &Jumps, at: &Context) -> bool {
    let since = tail(at.text.get(at.scope.label_end..it.span.start).unwrap_or("")).trim_start();
    let title =
        blank_line(since).and_then(|gap| since[span_of(gap, since).end..].split_once(LINE_ENDS));
    (it.form.has_columns() || it.form.is_table() && it.subject.list().is_some())
        && title.is_some_and(|(title, _)| !names_a_list(title))
}

/// `snakePositions`, after a list that was read as `ladderPositions`.
pub fn mirrors_a_list(it: &Jumps, at: &Context) -> bool {
    let (own, mut others) = (it.subject.word, at.whole.each().into_iter().flatten());
    it.subject.list().is_some_and(|list| !at.has_whole(list))
        && others.any(|other| last_word(other) == last_word(own))
}

/// `ladder_pos2 = (33, 96)`, where no whole list has the ladders.
pub fn is_one_of_a_series(it: &Jumps, at: &Context) -> bool {
    it.subject.word.ends_with(char::is_numeric)
        && at.text[it.span.start..].starts_with('(')
        && it.subject.list().is_some_and(|list| !at.has_whole(list))
}

/// Whether a byte is on the line of `assertThrows(` or its like, or the first under it.
pub fn is_expected_to_fail(text: &str, at: usize) -> bool {
    const CHECKS: [&str; 9] = [
        "never())",
        "ssertFalse",
        "ssertThrow",
        "ssertRaises",
        ".raises(",
        ")).toThrow",
        "T_THROW",
        ".Throws",
        "ThrownBy",
    ];
    let Some(own) = line_at(text, at) else { return false };
    let above = text[..own.start].trim_ascii_end();
    let head = line_at(text, above.len()).filter(|_| above.ends_with(['{', ':', '>', '(', ',']));
    let lines = &text[head.map_or(own.start, |head| head.start)..own.end];
    CHECKS.iter().any(|check| lines.contains(check))
}

/// `assert jump(3, 5) == 8` or `print(useLadder(3, 5))`. A method may be a builder's.
pub fn is_only_looked_at(it: &Jumps, at: &Context) -> bool {
    let (name, outer) = (it.subject.word, at.scope.subject.word);
    let lead = at.text[..it.span.start].strip_suffix(name).filter(|it| !it.ends_with('.'));
    let is_looked_at =
        |lead: &str| lead.ends_with("assert ") || at.scope.is_in_call() && shows_a_message(outer);
    lead.is_some_and(is_looked_at)
        && name.starts_with(char::is_lowercase)
        && !has_word(name, &ADDERS)
}
