//! Statements that change a list after its jumps were written down.

use std::{iter::once, ops::Range};

use super::NEAR;
use crate::format::{
    Diagnostic, Fault, Lexer, Token,
    find::{
        check::Site,
        name::holds_many,
        text::{FUNCTION_KEYWORDS, begins_another_function, identifiers},
        uses::Use,
    },
    has_word,
    slices::{LINE_ENDS, behind, indent, is_a_section, open_quote, span_of},
};

/// The words that begin a loop or a branch.
#[rustfmt::skip]
const CONTROLS: [&str; 17] = [
    "for", "foreach", "while", "do", "loop", "repeat", "if", "elif", "else", "switch", "match", "when",
    "case", "default", "try", "except", "with",
];

/// The first such statement. `names` are what the jumps were given under.
pub fn of_a_list_later(site: Site, names: &[&str]) -> Option<Diagnostic> {
    let text = site.text;
    site.gaps().enumerate().find_map(|(place, Range { start, end })| {
        // Most gaps lie inside one list, which is quicker to see than their tokens.
        let gap = text.get(start..end).filter(|it| it.contains(['.', '[', '=', '(']))?;
        let is_last = end == text.len();
        // The statement that leads up to more jumps has been read.
        let unread = if is_last { end } else { start + gap.rfind([';', '\n', '\r']).unwrap_or(0) };
        let lexer = Lexer::within(text, start..end)?;
        let is_a_list =
            |it: &Token| it.list().is_some() || it.is_word() && names.contains(&lexer.slice(*it));
        lexer.tokens_to_the_end().filter(is_a_list).find_map(|name| {
            let jumps =
                (place > 0 && name.span().start < unread).then(|| behind(text, start, NEAR));
            let (it, above) = (Use::of(name, &lexer), &gap[..name.span().start - start]);
            let fault = change(it, above, jumps, names, is_last)?;
            let span = span_of(it.path, text).start..span_of(it.rest, text).end;
            open_quote(text, span.start).is_none().then(|| *fault.at(span))
        })
    })
}

/// `above` is the text between the jumps above and the statement. `jumps` is the text that ends with those,
/// unless there are none or this gives more, and `is_last` whether no more follow.
fn change(
    it: Use,
    above: &str,
    jumps: Option<&str>,
    names: &[&str],
    is_last: bool,
) -> Option<Fault> {
    let Use { lead, path, name, index, rest, value, .. } = it;
    let removed = it.removed();
    let is_a_square = |code: &str| Lexer::new(code, false).peek().count() > 1;
    let is_read = || names.contains(&name) && jumps.is_some_and(|it| it.contains(path));
    let has_a_list = identifiers(value).any(|it| names.contains(&it));
    let is_merged =
        || heads(above).flat_map(identifiers).any(|it| it != name && names.contains(&it));
    let begins_a_statement = || {
        lead.is_empty()
            || heads(above).take(1).all(controls) && !lead.ends_with(['(', '[', ',', '='])
    };

    rules! {
        "removal of a square" if removed.is_some_and(is_a_square) => Some(Fault::Removal),
        "entry that is used as a length" if names.contains(&name) && it.moves_by_an_entry() => Some(Fault::UnknownColumns),
        "use of another list, or in another function" if !is_read() || !runs_next(above) => None,
        "removal" if removed.is_some() => Some(Fault::Removal),
        "list that is emptied" if it.empties_the_list() => is_last.then_some(Fault::ListChanged),
        "list that is only a part of a statement or a sentence" if !begins_a_statement() || !value.is_ascii() && value.contains(' ') => None,
        "statement that goes on to more jumps" if !is_last && rest.ends_with(['(', '[', '{', ',', '=']) => None,
        "lists that are only joined, sorted or wrapped" if !is_a_square(index) && has_a_list && !computes(value, names) => None,
        // Otherwise it begins the next board, or gets what a function above returns.
        "list that is replaced" if it.sets_the_list() && holds_many(name)
            => (has_a_list || is_last && !above.contains("return ")).then_some(Fault::ListChanged),
        "squares that are marked as plain" if it.sets_an_entry() && !is_a_square(index)
            && [index, "0", "-1", "None", "null"].contains(&value) => None,
        "entry or list that is set or added to" if it.sets_an_entry() || it.has_an_operator() || it.calls_an_adder()
            => (!is_merged()).then_some(Fault::ListChanged),
        "use that changes nothing" => None,
    }
}

/// The last line of a text, and the others that head a block around it.
fn heads(above: &str) -> impl Iterator<Item = &str> {
    let mut lines = above.rsplit(LINE_ENDS);
    let (own, _) = (lines.next().unwrap_or(""), lines.next_back());
    let mut depth = indent(own);
    once(own).chain(lines.filter(move |it| {
        let is_around = it.contains(char::is_alphabetic) && indent(it) < depth;
        depth = if is_around { indent(it) } else { depth };
        is_around
    }))
}

/// Whether what follows this text runs after the jumps before it, perhaps in a loop or a branch. A function
/// below them may never be called.
fn runs_next(above: &str) -> bool {
    if above.len() > NEAR {
        return false;
    }
    let mut heads = heads(above);
    let own = heads.next().unwrap_or("");
    // Code that has lost its indentation shows no blocks.
    let is_flat = indent(own) == 0
        && (above.contains('{') || above.trim_end_matches(own).trim_end().ends_with(':'))
        && begins_another_function(above);
    let is_in_a_short_function =
        (own.contains('{') || own.contains("=>") || has_word(own, &FUNCTION_KEYWORDS))
            && !controls(own);
    !(is_flat || is_in_a_short_function || above.split(LINE_ENDS).any(is_a_section))
        && heads.all(controls)
}

fn controls(line: &str) -> bool {
    identifiers(line).next().is_none_or(|it| CONTROLS.contains(&it))
}

/// Whether a value that is made from the lists with these `names` has other jumps, or fewer.
fn computes(value: &str, names: &[&str]) -> bool {
    let has = |parts: &[&str]| parts.iter().any(|it| value.contains(it));
    let has_more = has(&["+", "|", "*", "...", "append("]) && !has(&[" for ", "lambda", "=>"]);
    has_word(value, &["if", "filter", "where", "concat", "take", "drop", "sample", "sub"])
        || has(&["[:", ":]", ".slice(0,", ".slice(1", " + 1", " - 1"]) && !has(&["[:]", "[::"])
        || has_more && identifiers(value).any(|it| it != "append" && !names.contains(&it))
}
