//! What code does to a list of jumps that it has written down. None of it is applied.

use std::ops::Range;

use crate::format::{
    Diagnostic, Fault, Kind, Lexer, Token,
    find::{
        name::holds_many,
        scan::ADDERS,
        text::{begins_another_function, identifiers, names_a_list, past_subscripts},
    },
    has_word,
    slices::{LINE_ENDS, LONGEST, QUOTES, ahead, first_line, indent, last_line, span_of},
};

/// How many bytes below the jumps a statement may be.
const NEAR: usize = 2000;
const REMOVERS: [&str; 9] =
    ["remove", "pop", "popitem", "erase", "delete", "retain", "splice", "shift", "discard"];
/// The words that begin a loop or a branch.
const CONTROLS: [&str; 8] = ["for", "foreach", "while", "if", "elif", "else", "try", "with"];

/// What the rest of its statement does to the list at these bytes.
pub fn on_the_spot(text: &str, list: Range<usize>) -> Option<Diagnostic> {
    const METHODS: [&str; 8] =
        [".concat(", ".plus(", ".merge(", ".filter", ".slice(", ".take(", ".drop(", ".subList("];
    let rest = first_line(ahead(text, list.end, LONGEST)).trim_end();
    let lead = last_line(&text[..list.start]).rsplit_once('=').map(|it| it.1.trim());
    // A table's row and a message have these marks too.
    let joins = |mark| lead.is_some() && matches!(mark, '+' | '|') && !rest.contains(['"', '\'']);
    let next = |is_a_mark: &dyn Fn(char) -> bool| rest.trim_start().strip_prefix(is_a_mark);
    // A default has the list's own name beside it.
    let chooses =
        |code: &&str| code.split(' ').any(|it| matches!(it, "if" | "?")) && !names_a_list(code);
    let part = rules! {
        "one more jump with a name for an end"
            if next(&|it| it == ',' || joins(it)).is_some_and(has_a_name_for_an_end) => rest,
        "name that is joined to a list" if next(&joins).is_some_and(is_another_value) => rest,
        "name that a list is joined to"
            if let Some(lead) = (lead.filter(|it| it.strip_suffix(joins).is_some_and(is_another_value))) => lead,
        "method that takes or adds jumps" if METHODS.iter().any(|it| rest.starts_with(it)) => rest,
        "slice of a list" if ["[:", "[1:"].iter().any(|it| rest.strip_prefix(it).is_some_and(|it| it != "]" && !it.starts_with(':')))
            => rest,
        "condition before a list" if let Some(lead) = (lead.filter(chooses)) => lead,
        "condition after a list" if lead.is_some() && rest.starts_with(" if ") && chooses(&rest) => rest,
        "list as it is" => return None,
    };
    Some(*Fault::ListChanged.at(span_of(part.trim(), text)))
}

/// The same for a list that was read an element at a time, and so may have `*more` or `...more` among
/// them. Its bracket opens the `room` that it has.
pub fn of_a_literal(text: &str, room: Range<usize>) -> Option<Diagnostic> {
    let (open, lexer, mut depth) = (room.start, Lexer::within(text, room)?, 0);
    for token in lexer.tokens_to_the_end() {
        depth += i32::from(token.is_open()) - i32::from(token.is_close());
        if depth == 0 {
            return on_the_spot(text, open..token.span().end);
        }
        if depth == 1 && (token.is_open() || token.kind == Kind::COMMA) {
            let element = first_line(lexer.after(token).trim_ascii_start());
            let name = element.trim_start_matches(['*', '.']);
            let spread = &element[..element.len() - name.len()];
            if !matches!(spread, "" | ".") && is_another_value(name.split(',').next()?) {
                return Some(*Fault::ListChanged.at(span_of(spread, text)));
            }
        }
    }
    None
}

/// `(LAST, 3)` or `[{60: LOW}]`
fn has_a_name_for_an_end(code: &str) -> bool {
    let code = Lexer::new(code, false);
    let mut own = code.tokens().skip_while(|it| it.is_open());
    code.peek().is_open()
        && matches!([own.next(), own.next(), own.next()], [Some(from), Some(joint), Some(to)]
            if (from.is_word() && to.is_number() || from.is_number() && to.is_word())
                && (joint.kind == Kind::COMMA || joint.kind == Kind::Colon && !code.until(joint).ends_with(QUOTES)))
}

/// A name, and not that of a list, whose jumps are read where they stand.
fn is_another_value(code: &str) -> bool {
    let code = Lexer::new(code, false);
    code.peek().is_word() && code.list_names().next().is_none()
}

/// The first statement below some jumps that changes their list. `parts` are the bytes that each gave
/// some, in order, `names` what they were given under, and at byte `end` another board may begin.
pub fn later(text: &str, parts: &[Range<usize>], end: usize, names: &[&str]) -> Option<Diagnostic> {
    let ends = parts.iter().skip(1).map(|it| it.start).chain([end]);
    parts.iter().zip(ends).find_map(|(part, end)| {
        // Most gaps lie inside one list, which is quicker to see than their tokens.
        let gap = text.get(part.end..end).filter(|it| it.contains(['.', '[', '=', '(']))?;
        let is_last = end == text.len();
        // The statement that leads up to more jumps has been read.
        let length = if is_last { gap.len() } else { gap.rfind([';', '\n', '\r'])? };
        let lexer = Lexer::within(text, part.end..part.end + length)?;
        lexer.tokens_to_the_end().find_map(|name| {
            let is_read = name.is_word() && names.contains(&lexer.slice(name));
            let statement = (is_read || name.list().is_some())
                .then(|| Use::of(name, &lexer, &gap[..name.span().start - part.end]))?;
            let fault = statement.change(is_read, is_last)?;
            Some(*fault.at(name.span().start..span_of(statement.rest, text).end))
        })
    })
}

/// A list's name, and the code around it.
struct Use<'text> {
    name: &'text str,
    /// The text since the jumps above.
    above: &'text str,
    /// Its statement before it, without its owners: the `del` of `del self.snakes[k]`.
    lead: &'text str,
    has_an_owner: bool,
    subscripts: &'text str,
    /// The rest of its statement, as far as that is on its line.
    rest: &'text str,
}

impl<'text> Use<'text> {
    fn of(name: Token, lexer: &Lexer<'text>, above: &'text str) -> Self {
        let path = last_line(lexer.until(name)).rsplit(';').next().unwrap_or("");
        let lead = path.trim_end_matches(|it: char| it.is_alphanumeric() || "_.$@->".contains(it));
        let after = first_line(lexer.after(name)).split([';', '#']).next().unwrap_or("");
        let (subscripts, rest) = after.split_at(past_subscripts(after));
        Self {
            name: lexer.slice(name),
            above,
            lead: lead.trim(),
            has_an_owner: path[lead.len()..].ends_with(['.', '>']),
            subscripts,
            rest: rest.split("//").next().unwrap_or("").trim(),
        }
    }

    /// `is_read` if jumps were read under this very name, and `is_last` if no more follow in the text.
    fn change(&self, is_read: bool, is_last: bool) -> Option<Fault> {
        let Self { name, lead, subscripts, rest, .. } = *self;
        let call = rest.strip_prefix('.').filter(|_| subscripts.is_empty());
        let (method, arguments) = call.and_then(|it| it.split_once('(')).unwrap_or_default();
        let (sign, value) = rest.split_once('=').filter(|it| !it.1.starts_with(['=', '>'])).unzip();
        let (index, is_set) = (subscripts.trim_matches(['[', ']']), sign == Some(""));
        let value = value.unwrap_or(arguments).trim();
        let taken = match identifiers(lead).next_back() {
            Some("del" | "delete") if lead.ends_with('(') => rest.strip_prefix(','),
            Some("del" | "delete") => Some(index).filter(|it| !it.is_empty()),
            _ => has_word(method, &REMOVERS).then_some(arguments),
        };
        let is_a_square = |code: &str| Lexer::new(code, false).peek().count() > 1;
        let is_emptied =
            has_word(method, &["clear"]) || is_set && index.is_empty() && holds_many(name);

        rules! {
            "removal of a square" if taken.is_some_and(is_a_square) => Some(Fault::Removal),
            "use of another list, or in another function" if !is_read || !self.runs_next() => None,
            "removal" if taken.is_some() => Some(Fault::Removal),
            "statement that goes on to more jumps" if !is_last && rest.ends_with(['(', '[', '{', ',', '=']) => None,
            "lists that are only joined, wrapped or handed on"
                if index.is_empty() && has_a_list(value) && (self.has_an_owner && is_set || !computes(value)) => None,
            // Otherwise it begins the next board.
            "list that is emptied or replaced" if is_emptied => is_last.then_some(Fault::ListChanged),
            "squares that are marked as plain" if is_set && !is_a_square(index) && [index, "0", "-1"].contains(&value) => None,
            "entry or list that is set or added to"
                if is_set && !index.is_empty() || matches!(sign, Some("+" | "-" | "|"))
                    || has_word(method, &ADDERS[..8]) || matches!(method, "set" | "merge" | "unshift")
                => Some(Fault::ListChanged),
            "use that changes nothing" => None,
        }
    }

    /// Whether it begins a statement that runs after the jumps above, perhaps in a loop or a branch. A
    /// function below them may never be called.
    fn runs_next(&self) -> bool {
        if self.above.len() > NEAR {
            return false;
        }
        let controls =
            |line: &str| identifiers(line).next().is_none_or(|it| CONTROLS.contains(&it));
        let mut lines = self.above.rsplit(LINE_ENDS);
        let (own, _) = (lines.next().unwrap_or(""), lines.next_back());
        let begins_it = matches!(self.lead, "" | "del" | "delete")
            || controls(own)
                && !self.lead.ends_with(['(', '[', ',', '='])
                && !self.lead.contains(QUOTES);
        // Code that has lost its indentation shows no blocks.
        let is_flat =
            indent(own) == 0 && self.above.contains('{') && begins_another_function(self.above);
        let mut depth = indent(own);
        let mut around = lines.filter(|it| {
            let is_around = it.contains(char::is_alphabetic) && indent(it) < depth;
            depth = if is_around { indent(it) } else { depth };
            is_around
        });
        begins_it && !is_flat && around.all(controls)
    }
}

/// `snakes`, and not `load_snakes()`.
fn has_a_list(value: &str) -> bool {
    let value = Lexer::new(value, false);
    value.list_names().any(|name| !value.after(name).starts_with('('))
}

/// Whether a value that is made from a list has other jumps, or fewer.
fn computes(value: &str) -> bool {
    let has_more = value.contains(['+', '|', '*']) || value.contains("...");
    has_word(value, &["for", "if", "filter", "concat", "slice"])
        || value.contains(['[', '(']) && value.contains(char::is_numeric)
        || has_more && identifiers(value).any(|it| !names_a_list(it))
}
