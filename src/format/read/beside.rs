//! The line beside some rows of jumps: one more with a typo, a remark, or the start of something else.

use super::{
    line::{Line, Shape},
    pairs,
};
use crate::format::{
    Diagnostic, Draft, End, Fault, Format, Kind, List, Meaning, Token, USUAL_SQUARES, YEARS,
    has_word, is_a_unit, is_times, sides_in, slices::past_digits,
};

/// A title, a size or another key: what follows it is not more of the table above it.
pub fn begins_something(line: &Line) -> bool {
    let is_key = line.last.kind == Kind::Colon && line.counts.words() == 1;
    is_key
        || line.begins_a_title()
        || line.framed_title().is_some()
        || line.since_the_last_numeral().is_some()
        || matches!(line.first.meaning(), Meaning::Squares | Meaning::Size)
        || line.first.kind == Kind::Dash
            && line.tokens().take(3).any(|it| it.meaning() == Meaning::Size)
        || line.first.meaning() == Meaning::Count(None) && line.counts.numbers == 1
}

/// Whether a line beside some rows is one more, with a typo: `33 9b`, `60.99`, `Snake 60`.
pub fn is_damaged_row(line: &Line, is_apart: bool) -> bool {
    let counts = &line.counts;
    let (words, first) = (counts.unknown_words - counts.typos, line.first_word());
    let begins_with_digit = first.starts_with(|letter: char| letter.is_ascii_digit());
    let is_setting = counts.is_assignment
        && counts.words() > 0
        && counts.list().is_none()
        && counts.numbers == 1
        && (is_apart || counts.typos == 0);
    match line.shape {
        _ if (!line.is_whole() && line.shape == Shape::Prose || line.is_code())
            && !begins_with_digit
            || begins_something(line)
            || is_the_last_arm(line)
            || tells_one_end(line)
            || has_no_jumps_square(line) =>
        {
            false
        }
        Shape::Suspect if counts.symbols == 2 && is_a_remark(line) => false,
        Shape::Suspect => !is_setting && (!is_apart || counts.arrows > 0 || counts.numbers > 0),
        Shape::Prose if counts.width() == 0 || is_a_remark(line) => false,
        Shape::Prose if is_apart => {
            line.first.is_number() && !line.is_numbered && words == 0 && counts.numbers > 1
        }
        Shape::Prose => {
            let is_digits_first = line.tokens().take(2).any(|token| {
                line.start.slice(token).starts_with(|letter: char| letter.is_ascii_digit())
            });
            !is_setting
                && words <= 1
                && counts.words() <= 3
                && is_digits_first
                && (begins_with_digit || words == 0)
        }
        _ => false,
    }
}

/// `_ => p` or `else -> 0`, which only looks like a jump with a typo.
pub fn is_the_last_arm(line: &Line) -> bool {
    let first = || line.tokens().find(|it| !it.is_separator()).map(|it| line.start.slice(it));
    (line.shape, line.counts.arrows) == (Shape::Suspect, 1)
        && line.counts.numbers <= 1
        && line.counts.first_values[0] <= 0
        && matches!(first(), Some("_" | "else"))
}

/// `The ladder starts at 4.`
pub fn tells_one_end(line: &Line) -> bool {
    let counts = &line.counts;
    (line.shape, line.first.meaning(), line.last.kind)
        == (Shape::Suspect, Meaning::Filler, Kind::Dot)
        && (counts.numbers, counts.width(), counts.arrows) == (1, 1, 0)
}

/// Words about the first or the last square, as in `1 = start`; or a problem's number, as in `2번 문제`.
/// Half a jump has its arrow, its comma or its `to`.
fn has_no_jumps_square(line: &Line) -> bool {
    const ENDS: [&str; 8] = ["start", "finish", "goal", "시작", "출발", "도착", "종료", "끝"];
    let (counts, number) = (&line.counts, line.counts.first_values[0] as u64);
    let own = || &line.start.text()[line.span()];
    let is_an_end = || {
        matches!(number, 0 | 1 | USUAL_SQUARES)
            && ENDS.iter().any(|it| own().to_lowercase().contains(it))
            && !(has_word(own(), &["to"])
                || ["까지", "에서 도착"].iter().any(|it| own().contains(it)))
            || counts.words() == 1
                && matches!(
                    (line.first.meaning(), number),
                    (Meaning::End(End::From, None), 0 | 1)
                        | (Meaning::End(End::To, None), USUAL_SQUARES)
                )
    };
    let is_a_numeral =
        || number <= 6 && counts.unknown_words > 0 && counts.joins == 0 && own().contains('번');
    counts.is_the_whole_way()
        || (counts.numbers == 1 && counts.typos + counts.arrows + counts.separators == 0)
            && !counts.names_a_list()
            && (is_an_end() || is_a_numeral())
}

/// Text that only begins as a row does: `6 x 6`, `36 squares`, `2 players`, a date,
/// `1 <= N <= 15`.
pub fn is_a_remark(line: &Line) -> bool {
    let (counts, [first, second]) = (&line.counts, line.counts.first_values);
    let is_small =
        |(rows, columns)| rows == columns || [rows, columns].iter().all(|it| (3..=20).contains(it));
    let has_times = line.tokens().nth(1).is_some_and(|word| is_times(line.start.slice(word)));
    let are_sides = counts.numbers == 2
        && (first == second || has_times && is_small((first as u64, second as u64)))
        || line.tokens().take(3).any(|word| sides_in(line.start.slice(word)).is_some_and(is_small))
        || (counts.numbers, counts.words()) == (0, 2) && sides_in(line.first_word()).is_some();
    let leads_to = |word: Token| line.start.after(word).starts_with(" to ");
    let is_counted = |word: Token| {
        let is_plural = line.start.slice(word).len() > 3 && line.start.slice(word).ends_with('s');
        match word.meaning() {
            Meaning::Board | Meaning::Squares | Meaning::Size | Meaning::Rows => true,
            _ if is_a_unit(past_digits(line.start.slice(word))) => true,
            meaning => {
                meaning == Meaning::Unknown
                    && is_plural
                    && (counts.width() == 1
                        || counts.numbers == 2 && first.max(second) <= 6 && !leads_to(word))
            }
        }
    };
    let is_a_date = counts.has_a_stamp
        || counts.numbers + counts.words() > 2
            && line.tokens().any(|year| YEARS.contains(&year.count()));
    let is_a_version = line.first == line.last
        && matches!(line.first_word().as_bytes(), [b'0'..=b'2', b'.', .., b'.', _]);
    let is_an_ordinal = (counts.numbers, counts.typos) == (0, 1)
        && matches!(past_digits(line.first_word()), "st" | "nd" | "rd" | "th");
    are_sides
        || is_a_version
        || is_an_ordinal
        || is_a_date && counts.arrows == 0
        || (counts.names_both() || counts.list() == Some(List::Jumps) && counts.width() == 1)
            && counts.joins + counts.arrows == 0
        || line.tokens().any(is_counted)
        || counts.typos + counts.symbols > 2
        || counts.symbols == 2 && line.start.text()[line.span()].matches("<=").count() == 2
}

pub fn mistyped(line: &Line) -> Box<Diagnostic> {
    let read = pairs::line(line, &mut Draft::new(Format::Jumps, 0), false);
    read.err().unwrap_or_else(|| Fault::NotAJump.at(line.span()))
}
