//! Statements that change a list after its jumps were written down.

use std::{iter::once, ops::Range};

use super::NEAR;
use crate::format::{
    Diagnostic, Fault, Lexer, Token,
    find::{
        check::Site,
        name::holds_many,
        scan::ADDERS,
        text::{FUNCTION_KEYWORDS, begins_another_function, identifiers, past_subscripts},
    },
    has_word,
    slices::{
        LINE_ENDS, QUOTES, behind, first_line, indent, is_a_section, last_line, open_quote, span_of,
    },
    words,
};

#[rustfmt::skip]
const REMOVERS: [&str; 11] = [
    "remove", "pop", "popitem", "erase", "delete", "retain", "splice", "shift", "discard", "truncate",
    "drain",
];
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
            let it = Use::of(name, &lexer, &gap[..name.span().start - start]);
            let fault = it.change(jumps, names, is_last)?;
            let span = span_of(it.path, text).start..span_of(it.rest, text).end;
            open_quote(text, span.start).is_none().then(|| *fault.at(span))
        })
    })
}

/// A list's name, and the code around it.
struct Use<'text> {
    /// The text since the jumps above.
    above: &'text str,
    /// The `del`, the `self.snakes`, the `snakes` and the `[k]` of `del self.snakes[k]`.
    lead: &'text str,
    path: &'text str,
    name: &'text str,
    subscripts: &'text str,
    /// The rest of its statement, as far as that is on its line.
    rest: &'text str,
}

impl<'text> Use<'text> {
    fn of(name: Token, lexer: &Lexer<'text>, above: &'text str) -> Self {
        let before = last_line(lexer.until(name)).rsplit(';').next().unwrap_or("");
        let after = first_line(lexer.after(name)).split([';', '#']).next().unwrap_or("");
        // `board["snakes"]`
        let key = before.strip_suffix(QUOTES).and_then(|it| it.strip_suffix('['));
        let (before, after) = key.zip(after.get(2..)).unwrap_or((before, after));
        let lead =
            before.trim_end_matches(|it: char| it.is_alphanumeric() || "_.$@->".contains(it));
        let text = lexer.text();
        let path = &text[span_of(lead, text).end..span_of(after, text).start];
        let views = ["()", ".keySet()", ".entrySet()"];
        let after = views.iter().fold(after, |rest, it| rest.strip_prefix(it).unwrap_or(rest));
        let (subscripts, rest) = after.split_at(past_subscripts(after));
        let rest = rest.split("//").next().unwrap_or("").trim();
        Self { above, lead: lead.trim(), path, name: lexer.slice(name), subscripts, rest }
    }

    /// `jumps` is the text that ends with those above, unless there are none or this gives more, and `is_last` whether no more follow.
    fn change(&self, jumps: Option<&str>, names: &[&str], is_last: bool) -> Option<Fault> {
        let Self { lead, path, name, subscripts, rest, .. } = *self;
        let call = [".", "->", "::"]
            .iter()
            .find_map(|it| rest.strip_prefix(it))
            .filter(|_| subscripts.is_empty());
        let (method, arguments) = call.and_then(|it| it.split_once(['(', '{'])).unwrap_or_default();
        let (sign, value) = rest.split_once('=').filter(|it| !it.1.starts_with(['=', '>'])).unzip();
        let (index, is_set) = (subscripts.trim_matches(['[', ']']), sign == Some(""));
        let value = value.filter(|_| call.is_none()).unwrap_or(arguments).trim();
        let taken = match identifiers(lead).next_back() {
            Some("del" | "delete" | "unset") if !index.is_empty() => Some(index),
            Some("delete") if lead.ends_with('(') => rest.strip_prefix(','),
            _ => words(method)
                .next()
                .filter(|it| has_word(it, &REMOVERS) && !method.contains('.'))
                .map(|_| arguments),
        };
        let is_a_square = |code: &str| Lexer::new(code, false).peek().count() > 1;
        let is_read = || names.contains(&name) && jumps.is_some_and(|it| it.contains(path));
        let has_a_list = identifiers(value).any(|it| names.contains(&it));
        let is_replaced = is_set && index.is_empty() && holds_many(name);
        let is_emptied = has_word(method, &["clear"]) || rest == ".length = 0" || lead == "clear(";
        let is_merged =
            || self.heads().flat_map(identifiers).any(|it| it != name && names.contains(&it));

        rules! {
            "removal of a square" if taken.is_some_and(is_a_square) => Some(Fault::Removal),
            "use of another list, or in another function" if !is_read() || !self.runs_next() => None,
            "removal" if taken.is_some() => Some(Fault::Removal),
            "list that is emptied" if is_emptied => is_last.then_some(Fault::ListChanged),
            "list that is only a part of a statement or a sentence" if !self.begins_a_statement() || !value.is_ascii() && value.contains(' ') => None,
            "statement that goes on to more jumps" if !is_last && rest.ends_with(['(', '[', '{', ',', '=']) => None,
            "lists that are only joined, sorted or wrapped" if !is_a_square(index) && has_a_list && !computes(value, names) => None,
            // Otherwise it begins the next board, or gets what a function above returns.
            "list that is replaced" if is_replaced
                => (has_a_list || is_last && !self.above.contains("return ")).then_some(Fault::ListChanged),
            "squares that are marked as plain" if is_set && !is_a_square(index) && [index, "0", "-1", "None", "null"].contains(&value) => None,
            "entry or list that is set or added to"
                if is_set && !index.is_empty() || matches!(sign, Some("+" | "-" | "*" | "|" | "??")) || matches!(rest, "++" | "--") || adds(method)
                => (!is_merged()).then_some(Fault::ListChanged),
            "use that changes nothing" => None,
        }
    }

    /// Its own line up to it, and the lines since the jumps that head a block around it.
    fn heads(&self) -> impl Iterator<Item = &'text str> {
        let mut lines = self.above.rsplit(LINE_ENDS);
        let (own, _) = (lines.next().unwrap_or(""), lines.next_back());
        let mut depth = indent(own);
        once(own).chain(lines.filter(move |it| {
            let is_around = it.contains(char::is_alphabetic) && indent(it) < depth;
            depth = if is_around { indent(it) } else { depth };
            is_around
        }))
    }

    /// Whether it runs after the jumps above, perhaps in a loop or a branch. A function below them may
    /// never be called.
    fn runs_next(&self) -> bool {
        let Some(above) = Some(self.above).filter(|it| it.len() <= NEAR) else { return false };
        let mut heads = self.heads();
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

    fn begins_a_statement(&self) -> bool {
        self.lead.is_empty()
            || self.heads().take(1).all(controls) && !self.lead.ends_with(['(', '[', ',', '='])
    }
}

fn controls(line: &str) -> bool {
    identifiers(line).next().is_none_or(|it| CONTROLS.contains(&it))
}

/// `add`, `putAll` or `push_back`, and not `addListener`.
fn adds(method: &str) -> bool {
    let is_plain = |word| has_word(word, &["all", "range", "back", "if", "absent"]);
    let mut own = words(method);
    own.next().is_some_and(|verb| {
        has_word(verb, &ADDERS[..8])
            || matches!(verb, "set" | "setdefault" | "merge" | "replace" | "unshift")
    }) && own.all(is_plain)
}

/// Whether a value that is made from the lists with these `names` has other jumps, or fewer.
fn computes(value: &str, names: &[&str]) -> bool {
    let has = |parts: &[&str]| parts.iter().any(|it| value.contains(it));
    let has_more = has(&["+", "|", "*", "...", "append("]) && !has(&[" for ", "lambda", "=>"]);
    has_word(value, &["if", "filter", "where", "concat", "take", "drop", "sample", "sub"])
        || has(&["[:", ":]", ".slice(0,", ".slice(1", " + 1", " - 1"]) && !has(&["[:]", "[::"])
        || has_more && identifiers(value).any(|it| it != "append" && !names.contains(&it))
}
