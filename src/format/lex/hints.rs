//! What a word may suggest where a rule asks. Its token has no such meaning, since it has other uses.

use super::{List, has_word, words};

/// What one of several boards is called.
#[rustfmt::skip]
pub(in crate::format) const BOARD_NAMES: [&str; 15] = [
    "board", "level", "difficulty", "game", "stage", "round", "test", "case", "puzzle", "보드", "레벨", "난이도", "스테이지", "문제", "반례",
];

/// The list that a word may stand for, though it has many other uses.
pub(in crate::format) fn way(word: &str) -> Option<List> {
    const UP: [&str; 9] = ["up", "climb", "climbs", "l", "↑", "🪜", "위", "상승", "올라가기"];
    #[rustfmt::skip]
    const DOWN: [&str; 10] = ["down", "slide", "slides", "s", "↓", "🐍", "아래", "하강", "하락", "내려가기"];
    let is_among = |known: &[&str]| known.iter().any(|it| it.eq_ignore_ascii_case(word));
    is_among(&UP).then_some(List::Ladders).or(is_among(&DOWN).then_some(List::Snakes))
}

/// The middle of `6 x 6`.
pub(in crate::format) fn is_times(word: &str) -> bool {
    matches!(word, "x" | "X" | "*" | "by")
}

pub(in crate::format) fn is_a_unit(word: &str) -> bool {
    #[rustfmt::skip]
    const UNITS: [&str; 16] = [
        "cm", "mm", "inch", "inches", "ft", "px", "pixels", "KB", "kB", "MB", "bytes", "people",
        "분", "초", "세", "명",
    ];
    UNITS.contains(&word)
}

/// How hard a name says that its board is, as `SNAKES_EASY` does.
pub(in crate::format) fn grade(name: &str) -> Option<usize> {
    const GRADES: [&[&str]; 4] =
        [&["easy", "쉬움", "쉬운"], &["normal"], &["medium"], &["hard", "어려움", "어려운"]];
    GRADES.iter().position(|it| has_word(name, it))
}

/// The two numbers of `6x6`.
pub(in crate::format) fn sides_in(word: &str) -> Option<(u64, u64)> {
    let (rows, columns) = word.split_once(['x', 'X'])?;
    rows.parse().ok().zip(columns.parse().ok())
}

/// A column or a key that turns a jump on or off, and the value that leaves it on.
pub(in crate::format) fn switch(name: &str) -> Option<bool> {
    let is_on = has_word(name, &["enabled", "active", "yn", "사용여부", "활성화"]);
    (is_on || has_word(name, &["disabled", "deleted", "삭제여부"])).then_some(is_on)
}

/// A column or a key for the square that a jump is on: `cell`, `initPosition`.
pub(in crate::format) fn names_a_square(name: &str) -> bool {
    let mut own = words(name).skip_while(|it| has_word(it, &["init", "initial", "current"]));
    let known = ["square", "cell", "tile", "position", "pos", "at", "location", "위치"];
    own.next().is_some_and(|it| has_word(it, &known)) && own.next().is_none()
}

/// Whether one word of a name makes it the game or its settings: `snakeGame`, `app_config`.
pub(in crate::format) fn names_the_game(name: &str) -> bool {
    has_word(name, &["game", "config", "settings", "설정"])
}

/// Whether what stands under this name is said of the whole game.
pub(in crate::format) fn is_the_game(name: &str) -> bool {
    const NAMES: [&str; 4] = ["level", "levels", "data", "puzzle"];
    words(name).all(|word| names_the_game(word) || has_word(word, &NAMES) || may_be_the_board(word))
}

/// Whether it may be, so that a size under it is used but may be doubted.
pub(in crate::format) fn may_be_the_board(name: &str) -> bool {
    #[rustfmt::skip]
    const NAMES: [&str; 19] = [
        "options", "general", "meta", "metadata", "rules", "setup", "gameboard", "map", "field",
        "track", "layout", "total", "게임", "맵", "판", "말판", "보드판", "격자", "전체",
    ];
    has_word(name, &NAMES)
}

/// What has a size, and is not the board.
pub(in crate::format) fn names_a_thing(name: &str) -> bool {
    #[rustfmt::skip]
    const THINGS: [&str; 25] = [
        "die", "dice", "token", "piece", "pawn", "player", "cell", "tile", "font", "ui", "window", "button",
        "queue", "stack", "log", "theme", "style", "display", "screen", "text", "icon", "team", "group", "글꼴", "주사위",
    ];
    has_word(name, &THINGS)
}

/// A column or a key that may tell boards apart: `board_id`, `Level`.
pub(in crate::format) fn names_a_board(name: &str) -> bool {
    let begins =
        |word: &&str| name.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    BOARD_NAMES.iter().any(begins)
}
