//! Whose a bare `size` is, where no bracket shows it.

use super::Context;
use crate::format::{
    List, Token, USUAL_SQUARES,
    find::{
        Name,
        name::is_plural,
        scan::{FUNCTION_KEYWORDS, Setting},
        scope::Scope,
        text::{indent, line_has, span_of},
    },
    has_word, is_the_game, list_in, words,
};

/// How many bytes away an owner or its lists may be.
const NEAR: usize = 4000;

/// `size: 12` under `font:`, in YAML; but not under `hard:`, if that has lists too.
pub fn is_under_another_key(at: &Context) -> bool {
    let Scope { heading, heading_indent, is_indented, ref frames, .. } = *at.scope;
    let has_lists = || {
        let start = span_of(heading.word, at.text).end;
        let below = at.text[start..at.text.floor_char_boundary(start + NEAR)].split(['\n', '\r']);
        let is_inside = |line: &&str| {
            indent(line) > heading_indent || line.trim().is_empty() || line.trim().starts_with('-')
        };
        let mut keys = below.skip(1).take_while(is_inside).filter_map(|line| words(line).next());
        keys.any(|key| list_in(key).is_some() && is_plural(key))
    };
    frames.is_empty()
        && is_indented
        && !(is_the_game(heading.word) || heading.names_the_game())
        && match heading.name {
            Name::Other => !has_lists(),
            name => matches!(name, Name::List(List::Ladders | List::Snakes, _)),
        }
}

/// Whether a key stands in `class Token` or `<font>`, under `[font]`, or their like.
pub fn is_of_another_thing(key: Token, at: &Context) -> bool {
    #[rustfmt::skip]
    const THINGS: [&str; 15] = [
        "die", "dice", "token", "piece", "pawn", "player", "cell", "tile", "font", "ui", "window",
        "button", "queue", "stack", "log",
    ];
    let above =
        &at.text[at.text.ceil_char_boundary(key.span().start.saturating_sub(NEAR))..key.span().end];
    let mut depth = usize::MAX;
    let name = above.rsplit(['\n', '\r']).filter(|line| !line.is_empty()).find_map(|line| {
        let is_around = indent(line) < depth;
        depth = depth.min(indent(line));
        let mut names =
            line.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty());
        match line.trim().as_bytes() {
            [b'[', .., b']'] => names.next_back(),
            _ if !is_around => None,
            [b'<', .., b'>'] => names.next(),
            _ => names.skip_while(|it| !matches!(*it, "class" | "struct")).nth(1),
        }
    });
    let thing = name.and_then(|it| words(it).last());
    thing.is_some_and(|it| has_word(it, &THINGS))
}

/// `def __init__(self, size=30)` or `function makeBoard(n = 30)`, which is no call. The usual size
/// says nothing there.
pub fn is_a_default(it: &Setting, at: &Context) -> bool {
    let has = |known: &[&str]| line_has(at.text, it.key.span().start, known);
    !matches!(it.number, Some(10 | USUAL_SQUARES))
        && (has(&["constructor"])
            || has(&FUNCTION_KEYWORDS) && has(&["init", "initialize", "make", "create", "ladders"]))
}
