//! Looks at the text itself, a line at a time.

use std::ops::Range;

use crate::format::{Lexer, List, Meaning, Token, has_word};

/// No one writes a longer line for one jump.
pub const LONGEST: usize = 160;
/// How far above its jumps a list may be named.
pub const LINES_OF_A_HEADING: usize = 3;

/// The end of a text, as much as one such line takes.
pub fn tail(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST))..]
}

pub fn last_line(text: &str) -> &str {
    tail(text).rsplit(['\n', '\r']).next().unwrap_or("")
}

pub fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Where a slice of the text is.
pub fn span_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Whether any word is a list's name. A Markdown heading counts, though it is a comment to the lexer.
pub fn names_a_list(text: &str) -> bool {
    Lexer::new(text, true).list_names().next().is_some()
}

/// Ladders or snakes, if the last line before a byte names only them: `### Classic snakes`.
pub fn kind_above(text: &str, at: usize) -> Option<List> {
    let line = last_line(text[..at].trim_ascii_end());
    let mut kinds = Lexer::new(line, true).list_names().filter_map(Token::list);
    kinds.next().filter(|&first| first != List::Jumps && kinds.all(|it| it == first))
}

/// Whether a line speaks of the board, or has the name of the game: ladders and snakes together.
pub fn names_the_board(line: &str) -> bool {
    let mut meanings = Lexer::new(line, true).tokens_to_the_end().map(Token::meaning);
    let mut kinds = Lexer::new(line, true).list_names().filter_map(Token::list);
    meanings.any(|it| it == Meaning::Board)
        || kinds.next().is_some_and(|first| first == List::Jumps || kinds.any(|it| it != first))
}

/// The line that holds a byte, unless it is long.
pub fn line_at(text: &str, at: usize) -> Option<Range<usize>> {
    let (bytes, ends) = (text.as_bytes(), |byte: &u8| matches!(byte, b'\n' | b'\r'));
    let start = at.saturating_sub(LONGEST);
    let (before, after) = (&bytes[start..at], &bytes[at..bytes.len().min(at + LONGEST)]);
    let whole = |side: &[u8]| Some(side.len()).filter(|&length| length < LONGEST);
    let before = before.iter().rev().position(ends).or(whole(before))?;
    Some(at - before..at + after.iter().position(ends).or(whole(after))?)
}

/// Whether the line that holds a byte has one of these words.
pub fn line_has(text: &str, at: usize, known: &[&str]) -> bool {
    line_at(text, at).is_some_and(|line| has_word(&text[line], known))
}

/// A line without its spaces and with each number as 0, and how many numbers it has.
pub fn outline(line: &str) -> (String, usize) {
    let (mut outline, mut previous) = (String::with_capacity(line.len()), ' ');
    let comment = line.as_bytes().windows(2).position(|two| matches!(two, b"//" | b" #"));
    for letter in line[..comment.unwrap_or(line.len())].chars() {
        match letter {
            '0'..='9' if previous.is_ascii_digit() => {}
            '0'..='9' => outline.push('0'),
            _ => outline.extend(Some(letter).filter(|it| !it.is_whitespace())),
        }
        previous = letter;
    }
    let numbers = outline.bytes().filter(|&byte| byte == b'0').count();
    (outline, numbers)
}

/// Each run of digits in a text.
pub fn numbers_in(text: &str) -> impl Iterator<Item = u64> + Clone {
    text.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse)
}

/// Whether an [`outline`] tests for a number.
pub fn is_a_branch(outline: &str) -> bool {
    ["==0", "case0", "when0"].iter().any(|test| outline.contains(test))
}
