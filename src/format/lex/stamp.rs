//! Dates and times. Each is one token, so that no part of it passes for a jump or a size.

use std::ops::{Range, RangeInclusive};

use crate::format::slices::past_digits;

/// Numbers that are likelier in a date than on a board.
pub const YEARS: Range<u64> = 1900..2100;

/// The text after the stamp that begins it: `2024-03-15 23:59`, `2024. 4. 5.`, `15/03/24`,
/// `03-15 10:30`, `10:30:15` or `10:30-11:00`. Alone, `03-15`, `10:30` and `1:12:38` may be jumps.
pub(super) fn past_a_stamp(text: &str) -> Option<&str> {
    let then_the_time = |rest| {
        let minutes = past_minutes(past_mark(rest, &[" ", "T", ". "])?)?;
        Some(past_more(minutes).unwrap_or(minutes))
    };
    let month_and_day =
        || past_field(past_field(text.strip_prefix('0')?, 1..=1)?.strip_prefix('-')?, 2..=2);
    let rest = past_a_date(text)
        .map(|rest| then_the_time(rest).unwrap_or(rest))
        .or_else(|| then_the_time(month_and_day()?))
        .or_else(|| past_field(text, 2..=2).and_then(|_| past_more(past_minutes(text)?)))?;
    (!matches!(rest.as_bytes(), [b':' | b'.' | b'/', b'0'..=b'9', ..])).then_some(rest)
}

fn past_a_date(text: &str) -> Option<&str> {
    let past_year = |text| {
        let rest = past_field(text, 4..=4)?;
        YEARS.contains(&text[..4].parse().ok()?).then_some(rest)
    };
    let mark = ["-", "/", ". ", "."].into_iter().find(|it| past_digits(text).starts_with(it))?;
    let after_a_year = past_year(text);
    let first = after_a_year.or_else(|| past_field(text, 1..=2))?;
    let last = past_field(&first[mark.len()..], 1..=2)?.strip_prefix(mark)?;
    let is_short = text.len() - last.len() == "24.03.".len() && matches!(mark, "." | "/");
    match after_a_year {
        Some(_) => past_field(last, 1..=2),
        None => past_year(last).or_else(|| past_field(last, 2..=2).filter(|_| is_short)),
    }
}

fn past_minutes(text: &str) -> Option<&str> {
    past_at_most(past_at_most(text, 1..=2, 24)?.strip_prefix(':')?, 2..=2, 59)
}

/// After the minutes: the seconds, or the end of a span of time.
fn past_more(text: &str) -> Option<&str> {
    let Some(seconds) = text.strip_prefix(':') else {
        return past_minutes(past_mark(text, &["-", "~", " ~ "])?);
    };
    let rest = past_at_most(seconds, 2..=2, 59)?;
    // A log has `,770 ` where a table has its next field.
    let logged = || past_field(rest.strip_prefix(',')?, 3..=3).filter(|it| it.starts_with(' '));
    Some(
        rest.strip_prefix('.').and_then(|it| past_field(it, 1..=9)).or_else(logged).unwrap_or(rest),
    )
}

fn past_at_most(text: &str, digits: RangeInclusive<usize>, most: u8) -> Option<&str> {
    past_field(text, digits)
        .filter(|rest| text[..text.len() - rest.len()].parse().is_ok_and(|it: u8| it <= most))
}

fn past_field(text: &str, digits: RangeInclusive<usize>) -> Option<&str> {
    Some(past_digits(text)).filter(|rest| digits.contains(&(text.len() - rest.len())))
}

fn past_mark<'text>(text: &'text str, marks: &[&str]) -> Option<&'text str> {
    marks.iter().find_map(|mark| text.strip_prefix(mark))
}
