//! What is said of the squares where no statement is read: in comments, docstrings and explanations.

use std::ops::Range;

use super::sentences;
use crate::format::{
    Lexer, Meaning, Section, Token, USUAL_SQUARES,
    find::{
        Binding, Stated, Statement, Subject,
        scan::{self, Item, Mark, Setting},
        text::names_the_board,
    },
    has_word,
    slices::{LINE_ENDS, ahead, behind, span_of, tail},
};

/// A comment is looked at only within so many bytes of the jumps.
const NEAR: usize = 1000;
/// A size in these comments is used, as one in a docstring is, since released versions use it.
const BELIEVED: [&str; 3] = ["(*", "{-", "=begin"];

/// The last size that holds square `highest` in the comments above a `board`, or else below the last
/// board. Beyond `room` are the others.
pub fn commented_size<'any>(
    text: &str,
    room: &Range<usize>,
    board: Range<usize>,
    highest: u64,
) -> Option<Statement<'any>> {
    let above = span_of(behind(text, board.start, NEAR), text).start.max(room.start);
    let below = span_of(ahead(text, board.end, NEAR), text);
    last_size(&text[..board.start], room.start, above..board.start, highest)
        .or_else(|| (room.end == text.len()).then(|| last_size(text, board.end, below, highest))?)
}

/// A size in the explanation or the constraints of an example, which begin at byte `end`.
pub fn size_below<'any>(text: &str, end: usize) -> Option<Statement<'any>> {
    let mut lexer = Lexer::new(ahead(text, 0, end + NEAR), false);
    lexer.skip_to(end);
    loop {
        match scan::item(&mut lexer, Subject::NONE) {
            Item::End(_)
            | Item::Label(_, Section::Input)
            | Item::Mark(Mark::Word(Meaning::Example)) => return None,
            Item::Size { squares, token, is_likely: true } => {
                return Some(Statement {
                    value: squares,
                    ..Statement::new(Stated::Unknown, token)
                });
            }
            Item::Numbers(line) => lexer = line.end,
            _ => {}
        }
    }
}

/// The same for the comments, docstrings or Markdown headings `within` some bytes. No comment is open at
/// byte `outside`. It is a hint, unless it is the only one and a docstring or a [`BELIEVED`] comment
/// says it of a board.
fn last_size<'any>(
    text: &str,
    outside: usize,
    within: Range<usize>,
    highest: u64,
) -> Option<Statement<'any>> {
    const GOALS: [&str; 7] = ["win", "wins", "goal", "finish", "도착", "목표", "마지막"];
    let lines = text.get(within).filter(|it| it.contains(char::is_numeric))?;
    let mut code = Lexer::new(text, false);
    code.skip_to_line(outside);
    // The text from the start of the comment that a token is in.
    let mut comment_of = |token: Token| {
        code.eat_while(|it| it.start < token.start);
        (code.peek().start != token.start).then(|| code.rest().trim_start())
    };
    let (mut last, mut is_in_docstring) = (None, false);
    for line in lines.split_inclusive(LINE_ENDS) {
        let Range { start, end } = span_of(line, text);
        let mut lexer = Lexer::new(&text[..end], true);
        lexer.skip_to_line(start);
        let quotes = line.matches("\"\"\"").count();
        is_in_docstring ^= quotes % 2 == 1;
        let is_quoted = is_in_docstring || quotes > 0;
        loop {
            let (value, token, of) = match scan::item(&mut lexer, Subject::NONE) {
                Item::End(_) => break,
                Item::Size { squares, token, is_likely: true } => (squares, token, Stated::Mention),
                Item::Setting(it) if matches!(it.meaning, Meaning::Size | Meaning::Squares) => {
                    (it.value.count(), it.value, stated(&it, &lexer))
                }
                Item::Lone(token)
                    if last.is_none()
                        && (has_word(line, &GOALS) || sentences::is_a_side(token, &lexer)) =>
                {
                    (token.count(), token, Stated::Unknown)
                }
                _ => continue,
            };
            let comment = comment_of(token);
            let is_believed = is_quoted
                || comment.is_some_and(|it| BELIEVED.iter().any(|mark| it.starts_with(mark)));
            let is_said = is_believed && last.is_none() && names_the_board(line);
            let of = if is_said { of } else { Stated::Unknown };
            let it = Statement { value, is_loose: of == Stated::Size, ..Statement::new(of, token) };
            let holds_the_jumps = value.saturating_pow(2) >= highest.max(1);
            match last {
                _ if !holds_the_jumps || !is_quoted && comment.is_none() => {}
                _ if !it.may_give(USUAL_SQUARES) => last = Some(it),
                // The usual size must not hide another, and only casts doubt on it.
                Some(other) if is_quoted => last = Some(Statement { of: Stated::Unknown, ..other }),
                _ => last = last.or(is_quoted.then_some(it)),
            }
        }
    }
    last
}

/// What a setting would state if it were believed. Only the board's own `size`, with no unit, may be
/// a side. `after` is past it.
fn stated(it: &Setting, after: &Lexer) -> Stated {
    let is_the_boards =
        after.word_before(it.key).is_none_or(|word| word.meaning() == Meaning::Board);
    match it.meaning {
        _ if it.subject.binding != Binding::Key => Stated::Unknown,
        Meaning::Size if is_the_boards && !after.is_at_a_unit() => Stated::Size,
        _ => Stated::Mention,
    }
}

/// A line just above a `board` that says `0-indexed`.
pub fn says_zero_based(
    text: &str,
    room: &Range<usize>,
    board: Range<usize>,
) -> Option<Range<usize>> {
    const IN_COMMENTS: [&str; 5] = ["0-index", "0-based", "zero-index", "zero-based", "0부터 시작"];
    #[rustfmt::skip]
    const OF_SQUARES: [&str; 9] = [
        "zero_based", "zerobased", "count from 0", "numbered from 0", " 0 to 99", " 0..99", " 0-99", " 0~99",
        "0부터 99",
    ];
    // With these it contrasts the two ways, or is about something else.
    const OTHERS: [&str; 7] =
        ["1-index", "1-based", "1부터", "not ", "unused", "player", "플레이어"];
    let above = tail(text.get(room.start..board.start)?);
    let says_so = |line: &&str| {
        let lower = line.to_lowercase();
        let has = |parts: &[&str]| parts.iter().any(|part| lower.contains(part));
        let is_of_squares = || has(&["square", "cell", "board", "칸", "보드", "true"]);
        (has(&IN_COMMENTS) && (has(&["#", "/"]) || is_of_squares())
            || has(&OF_SQUARES) && is_of_squares())
            && !has(&OTHERS)
    };
    // Most lines have no 0 and no `zero`, which is quicker to see than each mark.
    let line = above.split(LINE_ENDS).filter(|it| it.contains(['0', 'z', 'Z'])).find(says_so)?;
    Some(span_of(line.trim(), text))
}
