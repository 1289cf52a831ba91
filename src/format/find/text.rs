//! Looks at the text itself, a line at a time.

use crate::format::{
    Kind, Lexer, List, Meaning, Token, has_word,
    slices::{LINE_ENDS, LONGEST, SPACES, ahead, last_line, line_at, name_at_the_end},
};

pub const FUNCTION_KEYWORDS: [&str; 6] = ["def", "fn", "fun", "func", "function", "void"];
/// How far above its jumps a list may be named.
pub const LINES_OF_A_HEADING: usize = 3;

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

/// Whether the first line from a byte on is a comment or a Markdown heading, or a part of one.
pub fn is_a_comment(text: &str, start: usize) -> bool {
    let mut lexer = Lexer::new(ahead(text, 0, start + 2 * LONGEST), false);
    lexer.skip_to_line(
        lexer.text().len() - lexer.text()[start..].trim_start_matches(LINE_ENDS).len(),
    );
    let line = lexer.rest().trim_start_matches(SPACES);
    line.starts_with(['#', '/', '*'])
        || line.starts_with("<!--")
        || matches!(lexer.peek().kind, Kind::Newline | Kind::End)
}

/// Whether the line that holds a byte has one of these words.
pub fn line_has(text: &str, at: usize, known: &[&str]) -> bool {
    line_at(text, at).is_some_and(|line| has_word(&text[line], known))
}

/// The [`pattern`] of a line without its comment, and how many numbers it has.
pub fn outline(line: &str) -> (String, usize) {
    let comment = line.as_bytes().windows(2).position(|two| matches!(two, b"//" | b" #"));
    let outline = pattern(&line[..comment.unwrap_or(line.len())]);
    let numbers = outline.bytes().filter(|&byte| byte == b'0').count();
    (outline, numbers)
}

/// A text without its spaces, and with each number as 0.
pub fn pattern(text: &str) -> String {
    let (mut pattern, mut previous) = (String::with_capacity(text.len()), ' ');
    for letter in text.chars() {
        match letter {
            '0'..='9' if previous.is_ascii_digit() => {}
            '0'..='9' => pattern.push('0'),
            _ => pattern.extend(Some(letter).filter(|it| !it.is_whitespace())),
        }
        previous = letter;
    }
    pattern
}

pub fn has_arrows(jumps: &str) -> bool {
    jumps.contains(['>', '→'])
}

pub fn identifiers(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty())
}

/// Each run of digits in a text.
pub fn numbers_in(text: &str) -> impl Iterator<Item = u64> + Clone {
    text.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse)
}

/// Those that are no part of a name.
pub fn whole_numbers(text: &str) -> impl Iterator<Item = u64> + Clone {
    text.split(|it: char| !it.is_alphanumeric()).flat_map(str::parse)
}

/// The last two numbers, with 0 for any that is lacking.
pub fn last_two(numbers: impl Iterator<Item = u64>) -> (u64, u64) {
    numbers.fold((0, 0), |(_, last), next| (last, next))
}

/// Whether an [`outline`] tests for a number.
pub fn is_a_branch(outline: &str) -> bool {
    ["==0", "case0", "when0"].iter().any(|test| outline.contains(test))
        || ["0->", "0=>"].iter().any(|arm| outline.starts_with(arm))
}

/// The name before a bracket, if that is a call's.
pub fn callee(text: &str, bracket: u32) -> Option<&str> {
    let (before, rest) = text.split_at(bracket as usize);
    rest.starts_with('(').then(|| name_at_the_end(before))
}

/// Whether the code after a list, and after any calls around it, goes on to map its elements.
pub fn begins_a_map(code: &str) -> bool {
    [".map", ".stream().map", ".Select("]
        .iter()
        .any(|it| code.trim_start_matches(')').starts_with(it))
}

pub fn begins_another_function(gap: &str) -> bool {
    // Java has no keyword for one that returns something.
    let heads_a_method = |line: &str| {
        line.ends_with('{')
            && line.contains('(')
            && !line.contains('=')
            && ["public ", "private ", "protected ", "static "]
                .iter()
                .any(|it| line.starts_with(it))
    };
    let lexer = Lexer::new(gap, false);
    // Most gaps lie inside one list, which is quicker to see than their tokens.
    gap.contains(['(', '\n', '\r'])
        && (lexer.tokens_to_the_end().any(|word| FUNCTION_KEYWORDS.contains(&lexer.slice(word)))
            || gap.split(LINE_ENDS).map(str::trim).any(heads_a_method))
}

/// The length of `[n - 1][cols[0]]`, at the start of a text.
pub fn past_subscripts(text: &str) -> usize {
    let mut depth = 0;
    let is_past = |byte| {
        let is_past = depth == 0 && byte != b'[';
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        is_past
    };
    text.bytes().position(is_past).unwrap_or(text.len())
}
