//! What the text around one number says of whether it is the last square.

use super::{SMALLEST_LIKELY, is_a_square_number};
use crate::format::{
    Lexer, Meaning, USUAL_SQUARES,
    find::{name::is_plural, text::numbers_in},
    has_word, meaning, names_a_thing,
    slices::first_line,
    words,
};

/// How surely a number is about the last square.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    None,
    Weak,
    Strong,
}

/// What kind of text is searched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextKind {
    Code,
    /// Keys or prose, with no code around.
    Data,
    /// Comments have numbers for anything, so only their words count.
    Comments,
}

/// `lead` is the last line of text before the number, and `rest` the text after it.
pub fn sign(squares: u64, lead: &str, rest: &str, kind: TextKind) -> Sign {
    const PLACES: [&str; 12] = [
        "square", "cell", "tile", "space", "field", "position", "pos", "target", "goal", "reach",
        "player", "score",
    ];
    const TESTS: [&str; 7] = ["==", "!=", "<=", ">=", " <", " >", "<>"];
    let is_a_place =
        |word: &str| has_word(word, &PLACES) || has_word(word.trim_end_matches('s'), &PLACES);
    // With no space, `>` may end a tag.
    let is_tight = |mark| {
        lead.strip_suffix(mark).is_some_and(|it| {
            it.ends_with(|last: char| last.is_alphanumeric() || ")]".contains(last))
                && !it.contains('<')
        })
    };
    let is_compared = TESTS.iter().any(|it| lead.ends_with(it))
        || is_tight('<')
        || is_tight('>')
        || rest.starts_with(" ==");
    let is_named = || {
        // `start, goal = 1, 120`
        let lead =
            lead.strip_suffix("= 1,").unwrap_or(lead).trim_end_matches([' ', '=', ':', '"', '(']);
        words(lead).last().is_some_and(|it| lead.ends_with(it) && is_a_place(it))
    };
    let is_a_length = || {
        lead.ends_with('[') && ["]", "+1]", " + 1]"].iter().any(|it| rest.starts_with(it))
            || ["] *", "]*", "Array("].iter().any(|it| lead.ends_with(it))
            || lead.ends_with('=') && matches!(first_line(rest), " + 1" | " + 1;" | "+1" | "+1;")
    };
    let is_before_a_list = || {
        let next = Lexer::new(rest.strip_prefix(", ").unwrap_or(""), false);
        next.peek().list().is_some()
            && (squares >= SMALLEST_LIKELY
                || is_plural(next.slice(next.peek())) && !lead.contains("ssert"))
    };
    // Neither an array with room to spare, nor a buffer.
    let is_a_larger_board = (111..200).contains(&squares);

    rules! {
        "number in a comment" if kind == TextKind::Comments => match squares > USUAL_SQUARES
            && (is_the_last_square(lead, rest) || is_of_the_board(lead, rest) || lead.ends_with(" is") && only_names_a_size(lead)) {
            true => Sign::Weak,
            false => Sign::None,
        },
        "argument before the lists" if lead.ends_with('(') && is_before_a_list() => Sign::Weak,
        "small number" if squares < SMALLEST_LIKELY => Sign::None,
        "place that is compared" if is_compared && words(lead).any(is_a_place) => Sign::Strong,
        "place that is capped" if lead.ends_with(',') && lead.rsplit_once("min(").is_some_and(|it| words(it.1).any(is_a_place))
            => Sign::Weak,
        "status of HTTP" if squares == 200 && lead.ends_with("==") && has_word(lead, &["status", "code"]) => Sign::None,
        "number that is compared" if is_compared => Sign::Weak,
        "square number" if squares < 200 && is_a_square_number(squares) => Sign::Weak,
        "number after words for a size" if only_names_a_size(lead)
            && !rest.trim_start_matches(' ').starts_with(char::is_alphabetic) => Sign::Weak,
        "answer to a prompt for the size" if asks_for_a_size(lead) && first_line(rest).trim().is_empty()
            => Sign::Weak,
        "default of the size" if is_a_default(lead) && !rest.starts_with(|it: char| it.is_alphanumeric() || it == '.') => Sign::Weak,
        // A test puts its player on `square 50`.
        "number on the usual board" if squares < USUAL_SQUARES => Sign::None,
        "length of an array" if is_a_larger_board && is_a_length() => Sign::Weak,
        "round number in a file of data" if is_a_larger_board && kind == TextKind::Data && squares.is_multiple_of(10) && is_a_whole_value(lead, rest)
            => Sign::Weak,
        "argument of the board or the game" if is_a_larger_board && is_given_to_the_game(lead, rest) => Sign::Weak,
        "last square in a sentence" if is_the_last_square(lead, rest) => Sign::Weak,
        "number in prose about the board or its end" if is_of_the_board(lead, rest) => Sign::Weak,
        "square with a name" if is_named() => Sign::Weak,
        "any number" => Sign::None,
    }
}

/// `120 wins`, `from 1 to 120` or `도착점: 120`
fn is_the_last_square(lead: &str, rest: &str) -> bool {
    #[rustfmt::skip]
    const BEFORE: [&str; 9] = [
        "from 1 to", "win at", "1부터", "1번부터", "도착 지점:", "도착:", "도착점:", "목표:", "마지막 칸은",
    ];
    const AFTER: [&str; 6] = [" wins", " to win", "칸짜리", "칸으로", "칸입니다", "까지 가는"];
    BEFORE.iter().any(|it| lead.ends_with(it)) || AFTER.iter().any(|it| rest.starts_with(it))
}

/// `Our board has 120 spaces`, `The game ends at 120` or `120번 칸에 도착하면 승리`, and not `200 turns`.
fn is_of_the_board(lead: &str, rest: &str) -> bool {
    const UNITS: [&str; 6] = ["square", "squares", "cells", "tiles", "space", "spaces"];
    const WORDS: [&str; 7] = ["board", "finish", "end", "ends", "goal", "winner", "numbered"];
    const STEMS: [&str; 7] = ["칸", "보드", "게임판", "도착", "끝", "승리", "골인"];
    let own = [lead, first_line(rest)].join(" ");
    let unit = first_line(rest).trim_start_matches([' ', '-']);
    let is_of_squares = !unit.starts_with(char::is_alphabetic)
        || unit.starts_with(['번', '칸', '까', '이', '입', '에'])
        || words(unit).next().is_some_and(|it| has_word(it, &UNITS));
    (has_word(&own, &WORDS) || has_word(&own, &UNITS) || STEMS.iter().any(|it| own.contains(it)))
        && is_of_squares
        && (lead.ends_with("1~")
            || !own.contains(['=', '(', '[', '{', '<', ';'])
                && !has_word(&own, &["size", "width", "height"]))
}

/// `total: 120`, under a key that names no other thing; or a `120` that begins the text.
fn is_a_whole_value(lead: &str, rest: &str) -> bool {
    const OTHERS: [&str; 8] =
        ["id", "time", "timeout", "delay", "duration", "interval", "seconds", "volume"];
    let key = lead.rsplit([',', '{']).next().unwrap_or("");
    let is_of_a_thing = |word| {
        names_a_thing(word)
            || has_word(word, &OTHERS)
            || meaning(word) == Meaning::NotSquares && word != "length"
    };
    (lead.is_empty() || key.ends_with(':') && !words(key).any(is_of_a_thing))
        && matches!(first_line(rest).trim_start().chars().next(), None | Some(',' | '}'))
}

/// `new GameBoard(dice, snakes, 120)` or `board.init(120)`, with no other number that could be a pixel's.
fn is_given_to_the_game(lead: &str, rest: &str) -> bool {
    let callee = lead.split('(').next().unwrap_or("").rsplit('=').next().unwrap_or("");
    lead.ends_with(['(', ','])
        && lead.contains('(')
        && has_word(callee, &["board", "game"])
        && has_word(callee, &["new", "create", "init", "initialize", "of"])
        && numbers_in(lead).chain(numbers_in(first_line(rest))).all(|it| it <= 6)
}

/// `config.get("board_size",`, `boardSize ||`, `BOARD_SIZE{` or `getBoardSize() { return`.
fn is_a_default(lead: &str) -> bool {
    let is_the_size = |name: &str| {
        has_word(name, &["board"])
            && words(name).last().is_some_and(|it| it.eq_ignore_ascii_case("size"))
    };
    let mut names = lead.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it));
    ["\",", "',", "||", "??", " or", "?:", "{", "return", "=>", "default=", "useState("]
        .iter()
        .any(|it| lead.ends_with(it))
        && !lead.contains(char::is_numeric)
        && names.any(is_the_size)
}

/// `Enter the board size:`, `칸 수를 입력하세요:` or `app.size=`.
fn asks_for_a_size(lead: &str) -> bool {
    let is_a_size = |word: &str| {
        matches!(meaning(word), Meaning::Size | Meaning::Squares) || word.starts_with("크기")
    };
    let is_a_prompt =
        lead.ends_with([':', '?']) && (has_word(lead, &["enter", "how"]) || lead.contains("입력"));
    (is_a_prompt || lead.ends_with(".size=") && words(lead).count() == 2)
        && words(lead).any(is_a_size)
        && !names_a_thing(lead)
}

/// `The last square is` or `<num_squares>`. What is indented may be another thing's, and so
/// may the `size =` of a section.
fn only_names_a_size(lead: &str) -> bool {
    use Meaning::{Board, Count, Filler, Goal, Size, Squares};
    let is_the_last =
        |word| has_word(word, &["last", "final", "winning"]) && has_word(lead, &["square", "cell"]);
    let meanings = words(lead).map(|it| if is_the_last(it) { Goal } else { meaning(it) });
    let mut own = meanings.filter(|it| !matches!(it, Filler | Count(None))).peekable();
    !lead.starts_with(char::is_whitespace)
        && lead != "size ="
        && !lead.contains(char::is_numeric)
        && own.peek().is_some()
        && own.all(|it| matches!(it, Board | Size | Squares | Goal))
}
