//! Parts of a text, cut without reading it. [`ahead`] and [`behind`] bound a look around, which keeps
//! reading linear.

use std::ops::Range;

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];
pub const SPACES: [char; 2] = [' ', '\t'];
pub const QUOTES: [char; 3] = ['"', '\'', '`'];
/// No one writes a longer line for one jump.
pub const LONGEST: usize = 160;

/// The whole characters within so many bytes after a byte.
pub fn ahead(text: &str, at: usize, bytes: usize) -> &str {
    &text[at..text.floor_char_boundary(at + bytes)]
}

/// The same, before it.
pub fn behind(text: &str, at: usize, bytes: usize) -> &str {
    &text[text.ceil_char_boundary(at.saturating_sub(bytes))..at]
}

/// The end of a text, as much as one line for a jump takes.
pub fn tail(text: &str) -> &str {
    behind(text, text.len(), LONGEST)
}

pub fn first_line(text: &str) -> &str {
    ahead(text, 0, LONGEST).split(LINE_ENDS).next().unwrap_or("")
}

pub fn last_line(text: &str) -> &str {
    tail(text).rsplit(LINE_ENDS).next().unwrap_or("")
}

/// The identifier that a text ends with, or nothing.
pub fn name_at_the_end(text: &str) -> &str {
    let text = tail(text);
    &text[text.trim_end_matches(|it: char| it.is_alphanumeric() || it == '_').len()..]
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

/// The quotes that begin a text.
pub fn quotes_at(text: &str) -> Option<&'static str> {
    ["\"\"\"", "'''", "\"", "'", "`"].into_iter().find(|it| text.starts_with(it))
}

/// The quote of the string that a byte is in, if that begins on its line. Far into a line, only a
/// key of JSON shows where none is open.
pub fn open_quote(text: &str, at: usize) -> Option<u8> {
    const NEAR: usize = 1000;
    let before = &text.as_bytes()[at.saturating_sub(NEAR)..at];
    let line = before.iter().rposition(|it| b"\r\n".contains(it)).or((at <= NEAR).then_some(0));
    let start = line.or_else(|| Some(before.windows(2).rposition(|it| it == b"\":")? + 1))?;
    let (mut open, mut is_escaped) = (None, false);
    for (at, &byte) in before.iter().enumerate().skip(start) {
        open = match (open, byte) {
            _ if is_escaped => open,
            (Some(own), _) => open.filter(|_| byte != own),
            (None, b'"') => Some(byte),
            (None, b'\'') if !is_before_an_apostrophe(&before[..at]) => Some(byte),
            _ => None,
        };
        is_escaped = !is_escaped && byte == b'\\';
    }
    open
}

/// The `it` of `it's` or the `&` of `&'a`, and not the `f` of `f'…'`.
fn is_before_an_apostrophe(text: &[u8]) -> bool {
    let mut word = text.iter().rev().take_while(|it| it.is_ascii_alphanumeric() || **it == b'&');
    word.clone().nth(2).is_some() || word.any(|it| !b"fFrRbu".contains(it))
}

/// Where a slice of the text is.
pub fn span_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Whether a whole line lies within this text.
pub fn spans_a_line(text: &str) -> bool {
    LINE_ENDS.iter().any(|&end| text.matches(end).nth(1).is_some())
}

/// The first run of white space that holds a blank line.
pub fn blank_line(text: &str) -> Option<&str> {
    text.split(|it: char| !it.is_whitespace()).find(|gap| spans_a_line(gap))
}

/// Whether a line gives a name its value, and is no row with a `=` in one of its cells.
pub fn is_an_assignment(line: &str) -> bool {
    line.split_once('=').is_some_and(|(name, _)| {
        let mut fields = name.split([' ', '\t', '|', ',']).filter(|it| !it.is_empty());
        !name.contains('(') && fields.all(|it| !past_digits(it).is_empty())
    })
}

pub fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Whether a line is the `[name]` or `[[name]]` that heads a section of INI or TOML.
pub fn is_a_section(line: &str) -> bool {
    let name = line.trim().strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    name.is_some_and(|it| {
        it.trim_start_matches('[').starts_with(char::is_alphabetic) && !it.contains(',')
    })
}

/// The name of the section that a byte is under, if its head is near.
pub fn section_above(text: &str, at: usize) -> Option<&str> {
    const NEAR: usize = 2000;
    // Most texts have no bracket here, which is quicker to see than their lines.
    let near = Some(behind(text, at, NEAR)).filter(|it| it.contains('['))?;
    Some(near.rsplit(LINE_ENDS).find(|it| is_a_section(it))?.trim_matches([' ', '[', ']']))
}

/// The text after the digits that begin it.
pub fn past_digits(text: &str) -> &str {
    text.trim_start_matches(|it: char| it.is_ascii_digit())
}

/// Whether it is no more than what marks an item of a list: `-`, `*`, `2.` or nothing.
pub fn is_a_bullet(mark: &str) -> bool {
    let numeral = mark.strip_prefix('(').unwrap_or(mark);
    let is_a_sign = |it| matches!(it, '-' | '*' | '+' | '•' | '·' | '◦' | '①'..='⑳');
    mark.strip_prefix(is_a_sign).unwrap_or(mark).is_empty()
        || matches!(past_digits(numeral), "." | ")") && numeral.len() > 1
}

/// `10:32` or `9:05`
pub fn is_a_time(text: &str) -> bool {
    matches!(text.as_bytes(), [_, b':', b'0'..=b'5', _] | [b'0'..=b'2', _, b':', b'0'..=b'5', _])
}
