//! A line that was not read, but is written as the jumps beside it are.

use std::{iter::once, ops::Range};

use super::Site;
use crate::format::{
    Draft, Fault, Lexer, Result, USUAL_SQUARES,
    find::text::{identifiers, is_a_comment, last_two, numbers_in, outline},
    list_in,
    read::{beside::is_a_remark, header::counts_after_a_lead, line::Line},
    slices::{line_at, span_of},
};

const BREAKS: [&str; 3] = ["\r\n", "\n", "\r"];

pub fn check(site: Site, draft: &mut Draft) -> Result<()> {
    let (text, parts) = (site.text, site.parts);
    // Most gaps have no digit, and so no jump.
    let has_a_digit = |gap: &Range<usize>| {
        text.as_bytes().get(gap.clone()).is_some_and(|it| it.iter().any(u8::is_ascii_digit))
    };
    for (place, gap) in site.gaps().enumerate().filter(|it| has_a_digit(&it.1)) {
        let below = |line: &Range<usize>| {
            let rest = BREAKS.iter().find_map(|end| text[line.end..].strip_prefix(end))?;
            line_at(text, text.len() - rest.len()).filter(|line| line.end <= gap.end)
        };
        let above = |line: &Range<usize>| {
            let rest = BREAKS.iter().find_map(|end| text[..line.start].strip_suffix(end))?;
            line_at(text, rest.len()).filter(|line| line.start >= gap.start)
        };
        if place > 0 {
            check_beside(gap.start, below, site, draft)?;
        }
        if place < parts.len() {
            check_beside(gap.end, above, site, draft)?;
        }
    }
    Ok(())
}

/// Looks at the lines that are one `step` and two from the jump at byte `edge`.
fn check_beside(
    edge: usize,
    step: impl Fn(&Range<usize>) -> Option<Range<usize>>,
    Site { text, parts, .. }: Site,
    draft: &mut Draft,
) -> Result<()> {
    let lines = line_at(text, edge).and_then(|own| Some((step(&own)?, &text[own])));
    let Some((near, sound)) = lines else { return Ok(()) };
    if counts_after_a_lead(&Line::scan(Lexer::new(&text[near.start..], false))).is_some() {
        return Ok(());
    }
    let far = step(&near);
    // A paste from a blog may be double-spaced.
    let next = far.clone().filter(|_| text[near.clone()].trim().is_empty()).unwrap_or(near.clone());
    let is_between = parts[0].start < next.start && next.end < draft.span().end;
    draft.warn_once(one_change(sound, &text[next.clone()], is_between).map(|it| *it.at(next)));
    // Two lines are tried too, in case the damage is a line end.
    let both = far.map(|far| near.start.min(far.start)..near.end.max(far.end));
    let is_such =
        |it: &Range<usize>| is_alike(sound, &text[it.clone()]) && !is_a_comment(text, it.start);
    let Some(alike) = once(near).chain(both).find(is_such) else { return Ok(()) };
    // No one slip makes `Ages 3-8` of `4-57`.
    let lead = text[alike.clone()].split(char::is_numeric).next().unwrap_or("");
    if sound.starts_with(char::is_numeric) && lead.len() > 2 && lead.ends_with(' ') && !is_between {
        draft.warn_once([*Fault::StrayPair.at(alike)]);
        return Ok(());
    }
    Err(Fault::LikeItsNeighbour.at(alike))
}

fn is_alike(sound: &str, other: &str) -> bool {
    let ((model, numbers), (own, own_numbers)) = (outline(sound), outline(other));
    // A lost line end joins a row to the heading above it.
    let is_joined =
        own.ends_with(&model) && model.starts_with('0') && !other.contains(['\n', '\r', '=', ':']);
    let slips = 1 + usize::from(own_numbers > numbers);
    let is_remark = || {
        let line = Line::scan(Lexer::new(other.trim_start(), false));
        line.counts.is_a_date() || !model.contains(char::is_alphabetic) && is_a_remark(&line)
    };
    let is_close = own.chars().count().abs_diff(model.chars().count()) <= slips;
    (numbers >= 2
        && (own_numbers >= 2 && numbers_in(other).any(|it| it > 1)
            || own_numbers == 1 && model.len() > 6 && !clears(other)))
        && (is_joined || is_close && strsim::damerau_levenshtein(&own, &model) <= slips)
        && !is_remark()
}

/// The warning for a line that is the `sound` one but for a square, as `Snake(LAST, 6)` and `jump[21] = n - 42`
/// are, or for a name. Where the sound line has no words, as `16: 6` has none, any setting is like it, so
/// the other must be a constant between jumps.
fn one_change(sound: &str, other: &str, is_between: bool) -> Option<Fault> {
    let [model, own] = [sound, other].map(|line| outline(line).0);
    let [model, own] = [&model, &own].map(|it| it.trim_end_matches([',', ';']));
    let is_comparable = (is_between && !own.contains(char::is_lowercase)
        || model.contains(char::is_alphabetic))
        && numbers_in(other).next().is_some()
        && !clears(other);
    if !is_comparable {
        return None;
    }
    let is_a_name =
        |part: &str| !part.is_empty() && part.chars().all(|it| it.is_alphabetic() || it == '_');
    let has_a_pair = || {
        let (from, to) = last_two(numbers_in(other));
        from != to && from.min(to) > 1 && (7..USUAL_SQUARES).contains(&from.max(to))
    };
    identifiers(model).find_map(|old| {
        let Range { start, end } = span_of(old, model);
        let new = own.strip_prefix(&model[..start])?.strip_suffix(&model[end..])?;
        match old {
            _ if new == old || new.contains([':', ',', '=']) => None,
            "0" => (new.starts_with(|it: char| it.is_alphanumeric() || it == '(')
                && list_in(new).is_none())
            .then_some(Fault::HalfAJump),
            // `REM` may have switched it off.
            _ => (is_a_name(old) && is_a_name(new) && !new.starts_with("REM") && has_a_pair())
                .then_some(Fault::StrayPair),
        }
    })
}

/// `ladder[i] = 0;` or `ladders.put(i, -1);`
fn clears(line: &str) -> bool {
    let value = line.trim_end_matches([';', ')', ' ']);
    [" 0", "=0", ",0", "-1"].iter().any(|it| value.ends_with(it))
}
