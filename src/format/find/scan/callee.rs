//! What the name before a bracket makes of the values inside.

use super::{
    contents::Contents,
    game::{self, has_the_games_name, is_of_a_board},
};
use crate::format::{
    Format, Kind, Lexer, List, MOST_OF_EACH, Meaning, Token, USUAL_SQUARES,
    find::{
        Binding, Name, Subject,
        name::{has_a_qualifier, holds_many, is_a_setter, is_plural, last_word},
    },
    has_word,
    read::literal::next_element,
    slices::tail,
};

/// Verbs that add to the thing that they are called on.
pub const ADDERS: [&str; 11] = [
    "add", "put", "append", "insert", "push", "emplace", "update", "extend", "create", "place",
    "values",
];
/// The first of those, which add just one.
pub const ADDERS_OF_ONE: &[&str] = ADDERS.split_at(6).0;
/// Methods of a list whose two numbers are no jump.
const QUERIES: [&str; 9] =
    ["get", "pop", "contains", "index", "slice", "splice", "sub", "fill", "resize"];
/// Beside a list's name, these make a call that only deals with its jumps.
#[rustfmt::skip]
const ONLOOKERS: [&str; 21] = [
    "assert", "expect", "verify", "validator", "view", "panel", "sprite", "animate",
    "painter", "renderer", "timer", "generator",  "placer", "dist", "gui", "frame", "app",
    "solve", "solver", "simulate", "simulator",
];
/// What else is added to a game.
const PIECES: [&str; 6] = ["player", "dice", "die", "token", "score", "point"];
/// Words in the names of calls that only wrap their values.
#[rustfmt::skip]
const WRAPPERS: [&str; 20] = [
    "of", "map", "dict", "dictionary", "list", "array", "vec", "vector", "pair", "entry", "entries",
    "tuple", "from", "new", "freeze", "frame", "c", "rbind", "seq", "tibble",
];

/// The subject inside `owner.callee(`, in a statement about `outer`. `inside` is after `open`.
pub fn subject<'text>(
    (owner, callee): (Option<Token>, Token),
    (open, inside, holds): (Token, Lexer<'text>, Contents),
    outer: Subject<'text>,
) -> Subject<'text> {
    let added = |word: Token| Subject::new(inside.slice(word), word.meaning(), Binding::Added);
    // `isLadder.put(4, 57)` fills a map, and `isLadder(4, 57)` asks.
    let filled = |word: Token| match word.meaning() {
        meaning @ (Meaning::NotSquares | Meaning::Count(_)) => Subject {
            binding: Binding::Added,
            ..Subject::new(inside.slice(word), meaning, Binding::Variable)
        },
        _ => added(word),
    };
    let (own, owner, word) = (added(callee), owner.map(filled), inside.slice(callee));
    let (list, owner_list) = (own.list(), owner.and_then(|owner| owner.list()));
    let is_call = open.kind == Kind::Open(b'(');
    let adds = is_call && (has_word(word, &ADDERS) || word == "set");
    let has_numbers = is_call && matches!(holds, Contents::Flat { .. });
    let has_pairs = matches!(holds, Contents::TwoColumns | Contents::Entries);
    let is_one_word = || last_word(word).is_none();
    let is_capitalised = word.starts_with(char::is_uppercase);
    let adds_one = || {
        is_call && (has_word(word, ADDERS_OF_ONE) || is_a_setter(word) && inside.peek().is_number())
    };
    let is_for_many = || {
        is_plural(word)
            || !is_call && holds == Contents::TwoColumns
            || has_word(word, &["and"])
            || list == Some(List::Jumps) && game::is_the_value(word, holds, outer)
    };
    let is_added_to = |it: &Subject| {
        adds && !matches!(it.word, "self" | "this")
            || matches!(word, "new" | "of") && owner_list.is_some()
    };
    let is_one_jump = || {
        is_call && !has_pairs && !is_plural(word) && is_one_word()
            || has_numbers && (is_capitalised && is_plural(word) || !is_plural(outer.word))
    };
    let is_given_a_list = || {
        (holds == Contents::Named || holds_many(word) && is_wrapped(inside))
            && inside.tokens().take(2).all(|it| it.list().is_none())
    };
    let may_be_given_a_jump = || {
        let is_the_game = list == Some(List::Jumps) && game::is_no_element(word, inside, outer);
        has_numbers && !is_the_game && !has_a_count_and_the_size(inside)
    };
    let begins_a_record =
        || holds == Contents::Named && matches!(inside.peek().meaning(), Meaning::End(..));
    let named = |name| Subject { name, ..own };
    let bound = |subject, binding| Subject { binding, ..subject };

    rules! {
        "subscript" if open.kind == Kind::Open(b'[') && callee.end == open.start && holds == Contents::Other
            => named(Name::NotSquares),
        "block" if !is_call && is_a_block(holds, inside) => outer,
        "method of something that has no squares" if list.is_none() && owner.is_some_and(|it| it.name == Name::NotSquares)
            => named(Name::NotSquares),
        "new array" if is_call && allocates(callee, inside) => named(Name::NotSquares),
        "game that is given its size" if is_call && inside.peek().is_number() && game::takes_a_size(own)
            => named(Name::NotSquares),
        "handler of a move, or Unity's picture of one" if is_call && holds == Contents::Other && word.starts_with("handle")
            || matches!(word, "DOJump" | "DOLocalJump") => named(Name::NotSquares),
        "check, picture or helper of a jump" if let Some(list) = (list.filter(|_| has_numbers
            && (has_word(word, &ONLOOKERS) || word.starts_with("test")))) => named(Name::About(list)),
        "value of a variable of its kind" if list.is_some() && outer.list() == list && outer.is_declared()
            && !has_a_qualifier(outer.word) => if is_one_jump() { bound(outer, Binding::Added) } else { outer },
        "any jump, in a list of one kind" if let (Some(List::Jumps), Some(list)) = ((list, owner_list.or(outer.list())))
            => named(Name::List(list, Format::Jumps)),
        "setter that is given a list" if list.is_some() && is_call && is_a_setter(word) && is_given_a_list()
            => bound(own, Binding::Variable),
        // `new Snakes(60, 31)` is one snake.
        "class for one jump" if matches!(list, Some(List::Ladders | List::Snakes)) && has_numbers
            && is_capitalised && (is_one_word() || outer.list() == list) => own,
        "element named for both kinds" if has_numbers && has_the_games_name(word) && !(is_plural(word) || is_of_a_board(word))
            && outer.binding == Binding::Inherited && !matches!(outer.name, Name::None | Name::NotSquares) => own,
        "call named for many" if let Some(list) = (list.filter(|_| !adds_one() && is_for_many() && may_be_given_a_jump()))
            => named(Name::About(list)),
        // `SnakesAndLadders(100, 2)` and `makeSnakes(5, 100)` are given no jump.
        "name for many jumps" if list.is_some() && !adds_one() && is_for_many()
            => if is_call && !has_pairs { named(Name::NotSquares) } else { bound(own, Binding::Variable) },
        // `ladder_img = load_ladder(30, 90)`
        "value of something else" if list.is_some() && !adds && word.starts_with(char::is_lowercase)
            && (outer.name, outer.binding) == (Name::NotSquares, Binding::Variable) => named(Name::Other),
        "name for one jump" if list.is_some() || own.name == Name::Near
            || matches!(own.name, Name::About(_)) && !is_plural(word) => own,
        "value with no sign before it" if !is_call && matches!(own.name, Name::Board | Name::Half(..))
            => bound(own, Binding::Variable),
        "type of a value" if !is_call => outer,

        "method that adds something else" if adds && last_word(word).is_some_and(|it| has_word(it.trim_end_matches('s'), &PIECES))
            => named(owner_list.filter(|_| has_numbers).map_or(Name::NotSquares, Name::About)),
        "method that adds to its owner" if let Some(owner) = (owner.filter(is_added_to)) => owner,
        "element of the list around it" if outer.list().is_some()
            && (adds || is_capitalised && (outer.binding == Binding::Inherited || begins_a_record()))
            => bound(outer, Binding::Added),
        "call that adds" if adds => own,
        "unknown method of a list" if own.name == Name::Other && !has_word(word, &QUERIES)
            && owner.is_some_and(|it| it.list().is_some() && holds_many(it.word)) => own,
        "wrapper" if has_word(word, &WRAPPERS) && own.name != Name::NotSquares => outer,
        // Two brackets may be its starts and its ends.
        "maker of a list that is given one" if matches!(outer.name, Name::List(..) | Name::Half(..))
            && outer.is_declared() && is_one_list(inside) => outer,
        "unknown maker of a list" if own.name == Name::Other && outer.list().is_some() && outer.is_declared()
            => own,
        "class that is given a kind" if own.name == Name::Other && is_capitalised && has_a_kind(inside)
            => own,
        "any other call" => named(Name::NotSquares),
    }
}

/// Whether a bracket holds statements or keys, and not the value that its name stands for.
fn is_a_block(holds: Contents, mut inside: Lexer) -> bool {
    match holds {
        Contents::Named => {
            !matches!(inside.next_across_lines().meaning(), Meaning::End(..) | Meaning::List(_))
        }
        _ => matches!(holds, Contents::Other | Contents::Nothing),
    }
}

/// `List.of(new Point(`
fn is_wrapped(mut inside: Lexer) -> bool {
    next_element(&mut inside).is_open() && next_element(&mut inside).is_open()
}

/// `(5, 100)` or `(100, 5)`
fn has_a_count_and_the_size(inside: Lexer) -> bool {
    let mut two = inside.tokens().step_by(2).take(2).map(Token::count);
    two.clone().any(|it| it == USUAL_SQUARES) && two.any(|it| it <= MOST_OF_EACH as u64)
}

/// `vector<int> ladder(n + 1, 0)` or `array_fill(0, 101, 0)`.
fn allocates(callee: Token, mut inside: Lexer) -> bool {
    let (name, before) = (inside.slice(callee), inside.before(callee));
    let declaration = || tail(before).rsplit(['\n', ';', '(']).next().unwrap_or("");
    let is_a_vector = before.ends_with('>')
        && !before.ends_with("->")
        && declaration().contains("vector<")
        && !inside.next_across_lines().is_open();
    is_a_vector || has_word(name, &["fill", "copies", "zeros"]) && callee.list().is_none()
}

/// Whether one of a call's own arguments is a snake or a ladder: `Tile(24, 3, Kind.SNAKE)`.
fn has_a_kind(inside: Lexer) -> bool {
    let mut own = inside.tokens().take(16).take_while(|it| !it.is_open() && !it.is_close());
    own.any(|word| {
        matches!(word.list(), Some(List::Ladders | List::Snakes))
            && !inside.after(word).starts_with(':')
    })
}

/// Whether the arguments of a call begin with a list or a string of numbers, and have no second list.
fn is_one_list(mut inside: Lexer) -> bool {
    if inside.rest().starts_with(['"', '\'']) {
        return inside.peek().is_number();
    }
    let is_a_list = |token: Token| matches!(token.kind, Kind::Open(b'[' | b'{'));
    if !is_a_list(inside.next_across_lines()) {
        return false;
    }
    // Only a flat list is looked through, so that nested calls are not each read to their end.
    let mut tokens = std::iter::repeat_with(|| inside.next_across_lines());
    let end = tokens.find(|it| matches!(it.kind, Kind::Open(_) | Kind::Close(_) | Kind::End));
    let is_flat = end.is_some_and(|it| it.is_close());
    !(is_flat && inside.eat(Kind::COMMA) && is_a_list(inside.next_across_lines()))
}
