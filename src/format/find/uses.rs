//! What a statement does with a list that it names.

use super::{
    scan::{ADDERS, ADDERS_OF_ONE, skip_type},
    text::{identifiers, past_subscripts},
};
use crate::format::{
    Kind, Lexer, Token, has_word,
    slices::{QUOTES, first_line, last_line, span_of},
    words,
};

const OTHER_ADDERS: [&str; 7] =
    ["update", "extend", "set", "setdefault", "merge", "replace", "unshift"];
#[rustfmt::skip]
const REMOVERS: [&str; 11] = [
    "remove", "pop", "popitem", "erase", "delete", "retain", "splice", "shift", "discard", "truncate",
    "drain",
];

/// The parts of such a statement, as far as it is on the line of the name.
#[derive(Clone, Copy)]
pub struct Use<'text> {
    /// The `del`, the `self.snakes`, the `snakes` and the `k` of `del self.snakes[k]`.
    pub lead: &'text str,
    pub path: &'text str,
    pub name: &'text str,
    pub index: &'text str,
    /// All that follows those.
    pub rest: &'text str,
    /// The `add` of `.add(x)`, the `+` of `+= x`, and the `x` of either.
    pub method: &'text str,
    sign: Option<&'text str>,
    pub value: &'text str,
}

impl<'text> Use<'text> {
    /// One for each name of a list in a text.
    pub fn all_in(text: &'text str) -> impl Iterator<Item = Self> {
        let lexer = Lexer::new(text, false);
        lexer.list_names().map(move |name| Self::of(name, &lexer))
    }

    pub fn of(name: Token, lexer: &Lexer<'text>) -> Self {
        let before = last_line(lexer.until(name)).rsplit(';').next().unwrap_or("");
        let after = rest_of_the_statement(name, lexer);
        // `board["snakes"]`
        let key = before.strip_suffix(QUOTES).and_then(|it| it.strip_suffix('['));
        let (before, after) = key.zip(after.get(2..)).unwrap_or((before, after));
        let lead =
            before.trim_end_matches(|it: char| it.is_alphanumeric() || "_.$@->".contains(it));
        let text = lexer.text();
        let path = &text[span_of(lead, text).end..span_of(after, text).start];

        let views = ["()", ".keySet()", ".entrySet()"];
        let after = views.iter().fold(after, |rest, it| rest.strip_prefix(it).unwrap_or(rest));
        let after = after.trim_start();
        let (subscripts, rest) = after.split_at(past_subscripts(after));
        let (index, rest) = (subscripts.trim_matches(['[', ']']), rest.trim());
        let call = [".", "->", "::"].iter().find_map(|it| rest.strip_prefix(it));
        let call = call.filter(|_| subscripts.is_empty());
        let is_past_the_name = |it: char| !it.is_alphanumeric() && !"_.".contains(it);
        let (method, arguments) =
            call.map(|it| it.split_once(is_past_the_name).unwrap_or((it, ""))).unwrap_or_default();
        let (sign, value) = rest.split_once('=').filter(|it| !it.1.starts_with(['=', '>'])).unzip();
        // A type, or the colon of `:=`, is no operator. That of `for it in snakes:` begins a body.
        let is_typed = !has_word(lead, &["if", "elif", "for", "while"])
            && rest
                .strip_prefix(':')
                .is_some_and(|it| it.starts_with('=') || skip_type(&mut Lexer::new(it, false)));
        let sign = sign.map(|it| if is_typed { "" } else { it });
        let value = value.filter(|_| call.is_none()).unwrap_or(arguments).trim();
        Self { lead: lead.trim(), path, name: lexer.slice(name), index, rest, method, sign, value }
    }

    /// `snakes = …`
    pub fn sets_the_list(&self) -> bool {
        self.sign == Some("") && self.index.is_empty()
    }

    /// `snakes[k] = …`
    pub fn sets_an_entry(&self) -> bool {
        self.sign == Some("") && !self.index.is_empty()
    }

    /// `+=`, `++` or their like.
    pub fn has_an_operator(&self) -> bool {
        matches!(self.sign, Some("+" | "-" | "*" | "|" | "??")) || matches!(self.rest, "++" | "--")
    }

    /// `snakes = …`, or any statement with an operator.
    pub fn assigns(&self) -> bool {
        self.sets_the_list() || self.has_an_operator()
    }

    /// `add`, `putAll` or `push_back`, and not `addListener`.
    pub fn calls_an_adder(&self) -> bool {
        let is_plain = |word| has_word(word, &["all", "range", "back", "if", "absent"]);
        let mut own = words(self.method);
        own.next()
            .is_some_and(|verb| has_word(verb, ADDERS_OF_ONE) || has_word(verb, &OTHER_ADDERS))
            && own.all(is_plain)
    }

    /// Whether it could put anything into the list.
    pub fn may_add(&self) -> bool {
        self.sets_an_entry()
            || self.has_an_operator() && self.index.is_empty()
            || self.calls_an_adder()
            || has_word(self.method, &ADDERS)
    }

    /// `pos += ladders[pos]` or `pos -= snakes.get(pos)`, for which the list must hold lengths.
    pub fn moves_by_an_entry(&self) -> bool {
        let target = self.lead.strip_suffix("+=").or(self.lead.strip_suffix("-="));
        let key = if has_word(self.method, &["get"]) { self.value } else { self.index };
        target.and_then(|it| identifiers(it).next_back()).is_some_and(|place| {
            identifiers(key).any(|it| it == place) && !self.rest.contains(['+', '-'])
        })
    }

    pub fn empties_the_list(&self) -> bool {
        has_word(self.method, &["clear"]) || self.rest == ".length = 0" || self.lead == "clear("
    }

    /// The code for what it takes out of the list.
    pub fn removed(&self) -> Option<&'text str> {
        let Self { lead, index, rest, method, value, .. } = *self;
        match identifiers(lead).next_back() {
            Some("del" | "delete" | "unset") if !index.is_empty() => Some(index),
            Some("delete") if lead.ends_with('(') => rest.strip_prefix(','),
            _ => words(method)
                .next()
                .filter(|it| has_word(it, &REMOVERS) && !method.contains('.'))
                .map(|_| value),
        }
    }
}

/// What follows a name on its line, up to a `;` or a comment.
fn rest_of_the_statement<'text>(name: Token, lexer: &Lexer<'text>) -> &'text str {
    let (text, line) = (lexer.text(), span_of(first_line(lexer.after(name)), lexer.text()));
    let own = Lexer::within(text, line.clone()).into_iter().flat_map(Lexer::tokens_to_the_end);
    let last = own.take_while(|it| it.kind != Kind::Separator(b';')).last();
    // A quote is no token.
    let tail =
        text[last.map_or(line.start, |it| it.span().end)..line.end].trim_start_matches(QUOTES);
    &text[line.start..span_of(tail, text).start]
}
