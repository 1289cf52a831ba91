//! What a quote, a diff, a listing or a chat puts before each line: `> `, `+`, the line's number or who wrote it.

use std::ptr;

use super::{
    Meaning, meaning,
    origins::Edit,
    slices::{LINE_ENDS, SPACES, is_a_time, is_an_assignment, past_digits, span_of},
    words,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    Quote,
    Chat,
    Plus,
    Minus,
    Number(u32),
}

struct Line<'text> {
    mark: Mark,
    margin: &'text str,
    rest: &'text str,
}

/// Takes the margins off, so that each line begins as it did in its file.
pub fn edits(text: &str) -> Vec<Edit> {
    // Clean input has none of these, which is quicker to see than its lines.
    if !(text.contains("\n>")
        || text.contains("- ")
        || ['+', ':', '=', '('].iter().any(|&it| text.contains(it)))
    {
        return Vec::new();
    }
    let lines = Vec::from_iter(text.split(LINE_ENDS).filter(|it| !it.trim().is_empty()).map(line));
    let runs = Vec::from_iter(lines.chunk_by(|one, next| match one.mark {
        Mark::Number(number) => next.mark == Mark::Number(number.wrapping_add(1)),
        mark => next.mark == mark,
    }));
    let has_margins = |&(at, run): &(usize, &&[Line])| {
        let neighbours = runs.get(at.wrapping_sub(1)).into_iter().chain(runs.get(at + 1));
        let mut beside = neighbours.map(|it| it[0].mark);
        match run[0].mark {
            Mark::None | Mark::Number(0) => false,
            // A count above pairs, each with a bullet.
            Mark::Minus => {
                run.len() > 2
                    && matches!([&run[0], &run[1]].map(plain_numbers), [Some(1), Some(2)])
                    && beside.all(|it| it != Mark::Plus)
            }
            Mark::Chat => true,
            Mark::Quote => run.len() > 1,
            // Without their marks, the old lines and the new would pass for one board.
            Mark::Plus => {
                run.len() > 1
                    && run.iter().any(|it| it.rest.contains(char::is_alphabetic))
                    && beside.all(|it| it != Mark::Minus)
            }
            // The rows of a table count up too, and so may the starts of a few jumps.
            Mark::Number(_) => {
                run.len() > 2 && has_code(run) && beside.all(|it| !matches!(it, Mark::Number(_)))
            }
        }
    };
    let lines = runs.iter().enumerate().filter(has_margins).flat_map(|(_, run)| *run);
    let goes_on = |run: &&[Line]| !run[0].rest.contains(char::is_alphabetic);
    let opening =
        runs.first().and_then(|it| it.last()).filter(|_| runs.get(1).is_some_and(goes_on));
    let edits = lines.filter_map(|it| match it.mark {
        Mark::Chat => of_a_message(it, opening.is_some_and(|last| ptr::eq(last, it))),
        _ => Some((it.margin, "")),
    });
    edits.map(|(margin, gap)| (span_of(margin, text), gap.into())).collect()
}

fn line(whole: &str) -> Line<'_> {
    let own = whole.trim_start_matches(SPACES);
    let after = past_digits(own);
    let past_its_mark = [" |", "|", ":", "."].iter().find_map(|it| after.strip_prefix(it));
    let (mark, rest) =
        match (own[..own.len() - after.len()].parse(), past_its_mark.unwrap_or(after)) {
            (Ok(number), rest) if rest.is_empty() || rest.starts_with(SPACES) => {
                (Mark::Number(number), rest.get(1..).unwrap_or(""))
            }
            _ if let Some(rest) = message(own) => (Mark::Chat, rest),
            _ if let Some(rest) = whole.strip_prefix('+') => (Mark::Plus, rest),
            _ if whole.starts_with('-') && !whole.starts_with("--- ") => {
                (Mark::Minus, whole.strip_prefix("- ").unwrap_or(whole))
            }
            _ if own.starts_with('>') => {
                let rest = own.trim_start_matches('>').trim_start_matches(" >");
                (Mark::Quote, rest.strip_prefix(' ').unwrap_or(rest))
            }
            _ => (Mark::None, whole),
        };
    Line { mark, margin: &whole[..whole.len() - rest.len()], rest }
}

/// What follows KakaoTalk's `[민수] [오후 3:21] `.
fn message(line: &str) -> Option<&str> {
    let (time, rest) = line.strip_prefix('[')?.split_once("] [")?.1.split_once("] ")?;
    let time = ["오전 ", "오후 "].iter().find_map(|it| time.strip_prefix(it))?;
    is_a_time(time).then_some(rest)
}

/// What a message loses, and what it gets in its place. Only a list under its label, or the lines of numbers that a chat
/// opens with, are taken for a board: a reply may be a remark.
fn of_a_message<'text>(it: &Line<'text>, is_opening: bool) -> Option<(&'text str, &'static str)> {
    let label = it
        .rest
        .split_once(':')
        .or_else(|| it.rest.split_once('(').filter(|it| !it.1.contains(char::is_alphabetic)));
    if label.is_some_and(|it| matches!(meaning(it.0.trim_end()), Meaning::List(_)))
        || is_opening
            && it.rest.starts_with(char::is_numeric)
            && !it.rest.contains(char::is_alphabetic)
    {
        // It stays apart from the message above.
        return Some((it.margin, "\r\n"));
    }
    // Its time would pass for a jump.
    let (_, time) = it.margin.split_once("] ")?;
    (!it.rest.contains(char::is_numeric)).then_some((time, ""))
}

/// How many it has, if it has nothing else.
fn plain_numbers(line: &Line) -> Option<usize> {
    line.rest
        .split_whitespace()
        .try_fold(0, |count, it| past_digits(it).is_empty().then_some(count + 1))
}

/// Whether it has a statement with a bracket, or a key with others under it.
fn has_code(run: &[Line]) -> bool {
    // `97 to 78);` and `97 snake to 78);` begin with a square.
    let is_a_joint = |field: &str| {
        matches!(words(field).next().map(meaning), Some(Meaning::End(..) | Meaning::Filler))
    };
    let is_a_statement = |line: &str| {
        let Some((lead, _)) = line.split_once(['(', '[', '{']) else { return false };
        let has_a_value = match line[lead.len()..].starts_with('(') {
            true => {
                lead.contains(['.', '=']) && (!lead.ends_with([' ', '=']) || line.ends_with(';'))
            }
            false => is_an_assignment(line),
        };
        let is_named = line.starts_with(|first: char| first.is_ascii_alphabetic())
            && !line.split(' ').take(2).any(is_a_joint);
        (is_named || line.starts_with('.')) && (has_a_value || line.ends_with(['{', '[', '(']))
    };
    let heads_a_block = |[key, next]: &[Line; 2]| {
        key.rest.trim_end().ends_with(':')
            && next.rest.starts_with("  ")
            && next.rest.contains([':', '-'])
    };
    run.iter().any(|it| is_a_statement(it.rest.trim().trim_start_matches(['"', '$'])))
        || run.array_windows().any(heads_a_block)
}
