//! Brackets that hold only the starts of some jumps, or only their ends.

use crate::{
    Jump,
    format::{
        End, Format, Kind, Lexer, List, Meaning, Token,
        find::{Binding, Name, Subject, name::holds_many, text::begins_a_map},
        has_word, names_a_square,
        read::pairs,
        slices::{ahead, first_line, last_line},
        words,
    },
};

/// How many bytes the starts and their ends may take together.
const NEAR: usize = 1000;

/// The name of the half, if the numbers under a list's name are only the starts.
pub fn as_starts(inside: Lexer, open: Token, subject: Subject) -> Option<Name> {
    let Name::List(list, Format::Jumps) = subject.name else { return None };
    // After a bullet, it is one jump of several.
    let is_whole = subject.is_declared() && !inside.before(open).ends_with('-');
    let end = is_whole.then(|| end_beside_the_other(inside, open, list)).flatten();
    // `[60-31, 88-24]` has whole jumps, and `snakes[0]` is one.
    let has_a_dash = || {
        first_line(inside.rest()).chars().take_while(|it| !"]})".contains(*it)).any(|it| it == '-')
    };
    let is_alone = || {
        (is_whole && names_their_squares(subject.word)
            || holds_many(subject.word) && are_taken_singly(inside, open))
            && subject.index.is_none()
            && !has_a_dash()
    };
    end.or_else(|| is_alone().then_some(End::From)).map(|end| Name::Half(list, end))
}

/// `cellsWithSnakes`
fn names_their_squares(name: &str) -> bool {
    let mut own = words(name);
    let is_a_square = |word: &str| names_a_square(word) || has_word(word, &["step"]);
    own.next().is_some_and(|it| is_a_square(it.trim_end_matches('s')))
        && own.next().is_some_and(|it| has_word(it, &["with"]))
}

/// A set has no order, and neither `for head in [60, 88]` nor `[60, 88].map(` takes two numbers at once.
fn are_taken_singly(inside: Lexer, open: Token) -> bool {
    const SETS: [&str; 3] = ["set", "frozenset", "fromkeys"];
    const WRAPPERS: [&str; 13] = [
        "new", "hash", "tree", "sorted", "mutable", "dict", "of", "from", "arrays", "as", "list",
        "int", "integer",
    ];
    let Some((_, lead)) = last_line(inside.until(open)).rsplit_once('=') else { return false };
    let is_a_set = has_word(lead, &SETS)
        && words(lead).all(|it| has_word(it, &SETS) || has_word(it, &WRAPPERS));
    let rest = first_line(inside.rest()).trim_start_matches(|it| "0123456789, ]".contains(it));
    is_a_set || lead.ends_with(" in ") && lead.contains(" for ") || begins_a_map(rest)
}

/// Which end `snakes = [60, 88]` has, if the next list of that kind has the other: `snake_ends = [31, 24]`.
fn end_beside_the_other(inside: Lexer, open: Token, list: List) -> Option<End> {
    let near = Lexer::new(ahead(inside.text(), 0, inside.offset() + NEAR), false);
    let after = |token: Token| {
        let mut after = near;
        after.skip_to(token.span().end);
        after
    };
    let is_of_its_kind = |it: &Token| match it.meaning() {
        Meaning::End(_, own) => own == Some(list),
        meaning => meaning.list() == Some(list),
    };
    let name = after(open).tokens_to_the_end().find(is_of_its_kind)?;
    let other = Subject::new(near.slice(name), name.meaning(), Binding::Variable);
    let (Name::Half(_, end), true) = (other.name, other.names_a_landing()) else { return None };

    let squares = |open| pairs::halves(&mut after(open), open).ok().map(|it| it.jumps);
    let starts = squares(open)?;
    let line = after(name).tokens().take_while(|it| !it.ends_line());
    let value = line.skip_while(|it| !matches!(it.kind, Kind::Equals | Kind::Colon));
    let mut lists = value.filter(|it| it.is_open()).filter_map(squares);
    lists.any(|ends| make_jumps(list, &starts, &ends)).then_some(end.opposite())
}

/// Whether each start has an end, and goes the way of the list to it.
fn make_jumps(list: List, starts: &[Jump], ends: &[Jump]) -> bool {
    let goes_its_way = |(start, end): (&Jump, &Jump)| {
        end.to > 0 && (start.from < end.to) == (list == List::Ladders)
    };
    starts.len() == ends.len() && starts.iter().zip(ends).all(goes_its_way)
}

/// `= [60]` or `= {60}`, and neither a subscript nor `[60] * n`.
pub fn holds_one_square(mut inside: Lexer, open: Token) -> bool {
    open.kind != Kind::Open(b'(')
        && inside.before(open).ends_with(['=', ':'])
        && (inside.next().count() > 1 && inside.next().is_close())
        && inside.peek().kind != Kind::Other
}
