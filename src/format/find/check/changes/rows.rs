//! Code that turns, joins or sets the rows of a matrix.

use std::ops::Range;

use super::NEAR;
use crate::format::{
    Diagnostic, Fault,
    find::text::{begins_another_function, identifiers, is_a_comment, past_subscripts},
    slices::{LINE_ENDS, ahead, indent, last_line, span_of},
};

/// The first change to the rows at these bytes. `name` is their variable.
pub fn of_a_matrix(text: &str, rows: Range<usize>, name: &str) -> Option<Diagnostic> {
    let (before, after) = (&text[..rows.start], &text[rows.end..]);
    // A diff and a list of bullets have their `+` too.
    let is_after_rows = || {
        let lead = last_line(before).trim_end().strip_suffix('+');
        lead.is_some_and(|it| it.contains([']', '=']) && !it.contains('"'))
    };
    Some(*rules! {
        "rows that are turned over"
            if ["[::-1]", ".reverse", ".toReversed("].iter().any(|it| after.starts_with(it))
                || ["reversed(", "flipud(", "flip("].iter().any(|it| before.ends_with(it))
            => Fault::MayBeUpsideDown.at(rows),
        "rows that are joined to others"
            if before.ends_with("board += ") || is_after_rows() || after.starts_with("+[") || after.starts_with(" + ")
            => Fault::JoinedRows.at(rows),
        "rows that a statement changes"
            if let Some(line) = (statement(text, &rows, name))
            => Fault::RowsChanged.at(span_of(line, text)),
        "rows as they are" => return None,
    })
}

/// Where a line stands, seen from the declaration of the rows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Level,
    /// In a loop or a branch below it.
    Deeper,
    /// Past its block, where the name may be a solution's parameter.
    Elsewhere,
}

/// The first line that changes them, above the next rows.
fn statement<'text>(text: &'text str, rows: &Range<usize>, name: &str) -> Option<&'text str> {
    // A copy, or a solution's parameter, has the usual name.
    let names = [name, "board"];
    let has_a_name = |part: &&str| names.iter().any(|it| part.contains(it));
    let below = Some(ahead(text, rows.end, NEAR)).filter(has_a_name)?;
    let has_rows = |line: &str| {
        let lead = line.find("[[").or(line.find("{{")).map_or("", |at| &line[..at]);
        has_a_name(&lead) || ["[-1", "{-1"].iter().any(|it| line.trim_start().starts_with(it))
    };
    let lines = below.split(LINE_ENDS).enumerate().take_while(|it| !has_rows(it.1));
    let (depth, mut standing) = (indent(last_line(&text[..rows.start])), Standing::Level);
    let (_, line) = lines.filter(|it| !it.1.trim().is_empty()).find(|&(at, line)| {
        standing = match indent(line) {
            _ if at == 0 => Standing::Level,
            own if standing == Standing::Elsewhere
                || own < depth
                || begins_another_function(line) =>
            {
                Standing::Elsewhere
            }
            own if own == depth => Standing::Level,
            _ => Standing::Deeper,
        };
        let mut uses = identifiers(line).filter(|it| names.contains(it));
        uses.any(|it| changes(line, span_of(it, line), standing))
            && !is_a_comment(text, span_of(line, text).start)
    })?;
    Some(line.trim())
}

/// Whether a line changes the matrix whose `name` it has. A search marks cells too, but in loops, and in
/// no fixed place.
fn changes(line: &str, name: Range<usize>, standing: Standing) -> bool {
    const VERBS: [&str; 9] =
        ["reverse", "fill", "swap", "del", "pop", "append", "insert", "push", "set"];
    let (lead, rest, name) = (line[..name.start].trim_end(), &line[name.end..], &line[name]);
    let (subscripts, rest) = rest.split_at(past_subscripts(rest));
    let rest = rest
        .split([';', '#', '/', '%'])
        .flat_map(|it| it.split("-- "))
        .next()
        .unwrap_or(rest)
        .trim();
    let value =
        rest.strip_prefix('=').filter(|it| !it.starts_with(['=', '>'])).map_or("", str::trim);
    let indices = subscripts.split([']', ',']).filter(|it| !it.is_empty());
    let are_fixed = Vec::from_iter(indices.map(|it| it.ends_with(char::is_numeric)));
    let (is_level, number) = (standing == Standing::Level, value.parse::<i64>().ok());
    let calls_a_verb = || {
        let method = rest.strip_prefix('.').and_then(|it| it.split_once('('));
        let function = identifiers(lead).next_back().filter(|_| !lead.contains(['=', '"']));
        method.is_some_and(|it| VERBS.contains(&it.0))
            || function.is_some_and(|it| VERBS[..4].contains(&it))
    };
    let is_a_word = |it: &&str| it.len() > 1 && it.chars().all(char::is_alphabetic);
    rules! {
        "declaration or sentence"
            if lead.ends_with(char::is_alphabetic) && !(lead.ends_with("else") || lead.ends_with("del"))
                || rest.ends_with('.') || !rest.is_ascii() || rest.split(' ').filter(is_a_word).count() > 2
            => false,
        "call" if value.is_empty() => is_level && calls_a_verb(),
        "rows that are set to their reverse" if are_fixed.is_empty()
            => is_level && value.contains(name) && ["::", "revers", "flip"].iter().any(|it| value.contains(it)),
        "row" if are_fixed.len() == 1 => is_level && value.contains(['[', '{']),
        // It is reported wherever it stands, and under any name.
        "cell with numbers alone"
            if number.is_some() && !subscripts.contains(|it: char| it.is_alphabetic() || it == ',')
            => false,
        "cell that is given a number" if let Some(cell) = (number)
            => cell > 1 && (standing != Standing::Elsewhere || are_fixed.contains(&true)) || cell == -1 && is_level,
        "cell that is given something else" => is_level
            || !are_fixed.contains(&false) && (standing == Standing::Deeper || !value.chars().all(char::is_lowercase)),
    }
}
