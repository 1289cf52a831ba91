//! Calls that make the game or its board. Their numbers are a size or the players, and no jump.

use super::{ADDERS_OF_ONE, contents::Contents};
use crate::format::{
    Kind, Lexer, List, Meaning, Token,
    find::{
        Binding, Subject,
        name::{is_plural, last_word},
    },
    has_word, list_in, words,
};

/// `SnakeLadder` or `SnakesAndLadders`, which are more often the class of the game than that of a jump.
pub fn has_the_games_name(name: &str) -> bool {
    let kinds = words(name).filter_map(list_in).filter(|&it| it != List::Jumps);
    name.starts_with(char::is_uppercase) && kinds.count() == 2 && !has_word(name, &["or"])
}

pub fn is_of_a_board(name: &str) -> bool {
    has_word(name, &["board", "game"])
}

/// `LadderBoard` or `newSnakeGame`, and not `addSnakeToBoard`.
fn makes_the_game(name: &str) -> bool {
    let from_the_list = words(name).skip_while(|word| list_in(word).is_none());
    let mut after = from_the_list.skip_while(|word| list_in(word).is_some()).peekable();
    after.peek().is_some() && after.all(is_of_a_board) && !has_word(name, ADDERS_OF_ONE)
}

/// `createBoard` or `new_game`
fn is_a_factory(name: &str) -> bool {
    has_word(name, &["new", "make", "create"]) && is_of_a_board(name)
}

/// Whether a number that this callee is given first is the size.
pub fn takes_a_size(callee: Subject) -> bool {
    makes_the_game(callee.word)
        || callee.list().is_none()
            && is_a_factory(callee.word)
            && last_word(callee.word).is_some_and(is_of_a_board)
}

/// Whether a call that is named for any jumps gives the game, in a statement about `outer`.
pub fn is_the_value(name: &str, holds: Contents, outer: Subject) -> bool {
    is_of_a_board(name)
        || holds == Contents::Other && outer.word == "game"
        || has_the_games_name(name)
            && words(outer.word).last().is_some_and(is_of_a_board)
            && outer.is_declared()
            && outer.index.is_none()
}

/// The game is a variable's value, or is played on the spot. An element is a jump.
pub fn is_no_element(class: &str, inside: Lexer, outer: Subject) -> bool {
    let is_played = || inside.tokens().nth(4).is_some_and(|it| it.kind == Kind::Dot);
    class.starts_with(char::is_uppercase)
        && (outer.is_a_lone_variable() || is_of_a_board(class) || is_played())
}

/// `SnakesAndLadders::new(36, 2)` is no more given a jump than `SnakesAndLadders(36, 2)` is.
pub fn is_made_by_new(class: &str, inside: Lexer, outer: Subject) -> bool {
    has_the_games_name(class)
        && inside.peek().is_number()
        && outer.is_a_lone_variable()
        && (is_plural(class) || outer.word == "game")
}

/// What makes a board in `new Board(`, `b = make_board(`, `b = board {` or `Board easy(100)`.
/// `before` is the word before `callee`, and `inside` is after `open`.
pub fn class<'text>(
    callee: Token,
    before: &'text str,
    (open, inside): (Token, Lexer<'text>),
    outer: Subject,
) -> Option<&'text str> {
    let name = inside.slice(callee);
    if open.kind != Kind::Open(b'(') {
        return (name == "board" && inside.before(callee).ends_with('=')).then_some(name);
    }
    if matches!(before, "Board" | "Game") && inside.peek().is_number() {
        return Some(before);
    }
    let is_a_value = outer.binding == Binding::Variable
        || outer.word == "Game"
        || matches!(before, "new" | "return");
    let is_a_class = name.starts_with(char::is_uppercase)
        && (callee.meaning() == Meaning::Board
            || name == "Game"
            || makes_the_game(name)
            || has_the_games_name(name)
                && (inside.peek().is_number() || before == "new" && has_word(name, &["and"])));
    (is_a_value && (is_a_class || is_a_factory(name))).then_some(name)
}
