//! Words that mean something only where they stand.

use super::{End, List, Meaning, list_in, meaning, words};
use crate::format::slices::{
    LINE_ENDS, LONGEST, ahead, behind, first_line, is_a_bullet, last_line, past_digits,
};

/// That of a word which has one only in its place: the start of `There is a ladder`, `There are
/// 3 snakes:`, `Enter snake 1:` or `How many ladders?`; and beside another like it, the `finish` that ends a
/// record and the letter of `L 4 57` or `S1: 60 -> 31`. It begins at byte `start`.
pub(super) fn meaning_in_place(text: &str, start: usize, begins_line: bool) -> Option<Meaning> {
    let own = &text[start..];
    if begins_line && let Some(list) = lettered(own, 0).or_else(|| numbered(own)) {
        let before = last_line(behind(text, start, LONGEST).trim_end());
        let after = ahead(text, start, LONGEST).split_once(LINE_ENDS).map(|it| it.1);
        let has_company =
            after.into_iter().chain([before]).any(|it| lettered(it.trim_start(), 6).is_some());
        return has_company.then_some(Meaning::List(list));
    }
    if let Some(rest) = own.strip_prefix("finish") {
        let value = rest.trim_start_matches([' ', '"', '\'', ':', '=']);
        let is_a_key = value.starts_with(char::is_numeric)
            && past_digits(value).trim_start_matches(' ').starts_with(['}', ')']);
        // The game has only one.
        let is_repeated = || {
            [behind(text, start, LONGEST), ahead(rest, 0, LONGEST)]
                .iter()
                .any(|it| it.contains("finish"))
        };
        return (is_a_key && is_repeated()).then_some(Meaning::End(End::To, None));
    }
    if begins_line && (own.starts_with("Enter ") || own.starts_with("How many "))
        || own.starts_with("many ") && last_line(&text[..start]) == "How "
    {
        // A range such as `(2-99)` must not pass for a jump.
        let (whole, _) = first_line(own).split_once([':', '?'])?;
        let (prompt, aside) = whole.split_once('(').unwrap_or((whole, ""));
        let numbers = prompt.split(|it: char| !it.is_numeric()).filter(|it| !it.is_empty());
        if aside.contains(char::is_numeric) || numbers.count() > 1 {
            return None;
        }
        let asks_for_one_end = matches!(meaning(words(prompt).last()?), Meaning::End(..));
        return list_in(prompt).filter(|_| !asks_for_one_end).map(|_| Meaning::Filler);
    }
    if let Some(rest) = own.strip_prefix("There are ") {
        let label = rest.trim_start_matches(char::is_numeric);
        let after = [" ladders:", " snakes:"].iter().find_map(|it| label.strip_prefix(it))?;
        return after.starts_with(LINE_ENDS).then_some(Meaning::Filler);
    }
    let noun =
        ["There is a ", "there is a ", "A ", "a "].iter().find_map(|it| own.strip_prefix(it))?;
    ["ladder ", "snake ", "chute "].iter().any(|it| noun.starts_with(it)).then_some(Meaning::Filler)
}

/// Whether the `rest` of a line makes `Board` the first word of a list's label: `Board snakes:`.
pub(super) fn heads_a_list(rest: &str) -> bool {
    let name = first_line(rest).split(':').next().and_then(|it| it.strip_prefix(' '));
    name.is_some_and(|it| {
        matches!(it.trim_end(), "ladders" | "Ladders" | "snakes" | "Snakes" | "사다리" | "뱀")
    })
}

/// Whether the word at byte `start` is a `칸` of `4칸 → 57칸`, which counts nothing, on a line that
/// has only jumps and their label.
pub(super) fn marks_an_end(text: &str, start: usize) -> bool {
    let Some(after) = text[start..].strip_prefix('칸') else { return false };
    let line = last_line(&text[..start]);
    let before = line.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
    let may_stand_beside = |word: &str| {
        word.is_empty()
            || matches!(meaning(word), Meaning::Filler | Meaning::Squares)
            || matches!(word, "사다리" | "뱀")
    };
    ["→", "->"]
        .iter()
        .any(|arrow| before.ends_with(arrow) || after.trim_start_matches(' ').starts_with(arrow))
        && line.split(|it: char| !it.is_alphabetic()).all(may_stand_beside)
}

/// Whether the picture at byte `start` begins a line such as `🪜 4 → 57`, or is the heading `🪜:`.
pub(super) fn marks_a_jump(text: &str, start: usize) -> bool {
    let rest = first_line(&text[start..]).trim_start_matches(['🪜', '🐍']);
    let jump = rest.trim_start_matches([':', ' ']);
    let has_an_arrow = jump.starts_with(char::is_numeric)
        && ["→", "->"].iter().any(|it| past_digits(jump).trim_start().starts_with(it));
    is_a_bullet(last_line(&text[..start]).trim()) && (has_an_arrow || rest.trim() == ":")
}

/// The list of the `L`, `S` or `C` (a chute) that begins a text, if a jump that goes its way follows,
/// with an end past square `beyond`.
fn lettered(text: &str, beyond: u64) -> Option<List> {
    let near = ahead(text, 0, 32).strip_prefix(['L', 'S', 'C'])?;
    let line = near.trim_start_matches(char::is_numeric).split(['\n', '\r', '\\']).next()?;
    let mut fields = line.split(|it| " \t,;:->→".contains(it)).filter(|it| !it.is_empty());
    let (from, to) = (fields.next()?.parse::<u64>().ok()?, fields.next()?.parse().ok()?);
    let list = if from < to { List::Ladders } else { List::Snakes };
    (text.starts_with('L') == (from < to) && from.max(to) > beyond).then_some(list)
}

/// That of `L1:` or `S2:`, before a number. Its jump may be damaged.
fn numbered(text: &str) -> Option<List> {
    let number = text.strip_prefix(['L', 'S']).filter(|it| it.starts_with(char::is_numeric))?;
    let has_a_square = past_digits(number).strip_prefix(": ")?.starts_with(char::is_numeric);
    has_a_square.then(|| if text.starts_with('L') { List::Ladders } else { List::Snakes })
}
