//! A size that a text only uses, as a program does in `while pos < 120`.

use std::ops::Range;

use super::{SMALLEST_LIKELY, is_a_square_number, sentences};
use crate::format::{
    LARGEST_LIKELY, Lexer, Meaning, Token, USUAL_SQUARES,
    find::{name::is_plural, text::numbers_in},
    has_word, meaning, names_a_thing,
    slices::{first_line, last_line},
    words,
};

/// How surely a number is about the last square.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    None,
    Weak,
    Strong,
}

/// A size that holds the jumps, and that the `room` around that `board` points to more surely than to
/// the usual one.
pub fn other_size(
    text: &str,
    room: &Range<usize>,
    board: Range<usize>,
    highest: u64,
) -> Option<Token> {
    let (mut usual, mut other) = (Sign::None, (Sign::None, None));
    let around = [room.start..board.start, board.end..room.end];
    for part in around.into_iter().filter(|part| !part.is_empty()) {
        let lexer = Lexer::within(text, part)?;
        for number in lexer.tokens_to_the_end().filter(|it| it.is_number()) {
            // `8*8`, `(8, 8)` or `[8][8]`
            let times = ["*", ",", "]["].iter().find_map(|it| lexer.after(number).strip_prefix(it));
            let is_told = sentences::is_a_side(number, &lexer);
            let is_a_side =
                is_told || times.is_some_and(|it| Lexer::new(it, false).peek().kind == number.kind);
            let squares = number.count().saturating_pow(1 + u32::from(is_a_side));
            let sign = || {
                if is_told {
                    Sign::Weak
                } else {
                    sign(squares, last_line(lexer.before(number)), lexer.after(number))
                }
            };
            if squares.abs_diff(USUAL_SQUARES) <= 1 {
                if sign() == Sign::Strong {
                    return None;
                }
                usual = Sign::Weak;
            } else if (highest.max(9)..=LARGEST_LIKELY + 1).contains(&squares)
                && let own = sign()
                && own > other.0
            {
                other = (own, Some(number));
            }
        }
    }
    other.1.filter(|_| other.0 > usual)
}

/// `lead` is the last line of text before the number, and `rest` the text after it.
fn sign(squares: u64, lead: &str, rest: &str) -> Sign {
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

    rules! {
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
        // Neither one with room to spare, nor a buffer.
        "length of an array" if (111..200).contains(&squares) && is_a_length() => Sign::Weak,
        "only number on a line about the board or its end" if is_of_the_board(lead, rest) => Sign::Weak,
        "square with a name" if is_named() => Sign::Weak,
        "any number" => Sign::None,
    }
}

/// `Our board has 120 spaces`, `HOME = 120` or `120번 칸에 도착하면 승리`.
fn is_of_the_board(lead: &str, rest: &str) -> bool {
    #[rustfmt::skip]
    const WORDS: [&str; 18] = [
        "board", "square", "squares", "cells", "tiles", "spaces", "finish", "end", "ends", "goal", "home", "destination",
        "win", "wins", "winner", "last", "final", "numbered",
    ];
    const STEMS: [&str; 8] = ["칸", "보드", "게임판", "도착", "끝", "승리", "목표", "부터"];
    let (own, unit) = ([lead, first_line(rest)].join(" "), Lexer::new(rest, false));
    (has_word(&own, &WORDS) || STEMS.iter().any(|it| own.contains(it)))
        && numbers_in(&own).all(|it| it <= 1)
        && !(names_a_thing(&own)
            || unit.is_at_a_unit()
            || has_word(&own, &["x", "y", "width", "height", "px"]))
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
