//! Words beside some pairs that say how those are written, where that may not be a start and then an end.

use std::ops::Range;

use crate::format::{
    Diagnostic, Draft, End, Fault, List, Meaning,
    find::{
        name::last_word,
        text::{LINES_OF_A_HEADING, is_a_comment, names_a_list},
    },
    has_word, meaning,
    read::line::{Line, Shape},
    slices::{LINE_ENDS, behind, first_line, last_line, line_at, past_digits, span_of, tail},
    words,
};

#[rustfmt::skip]
const LENGTHS: [&str; 14] = [
    "length", "len", "steps", "distance", "offset", "delta", "amount", "boost", "penalty", "how", "길이", "거리",
    "이동량", "이동거리",
];
/// How many bytes above the rows their heading may be.
const NEAR: usize = 2000;

/// The names of two columns that were not understood, above the `top` row of some pairs. Straight above it
/// they must show the usual order; further up, where they may head something else, they count only if they
/// show the other.
pub fn of_columns(top: &Line, list: Option<List>) -> Option<Range<usize>> {
    let (text, start) = (top.start.text(), top.first.span().start);
    let row = first_line(&text[start..]);
    let mark = row.chars().find(|it| ",;|\t".contains(*it))?;
    let is_a_square = |cell: &str| {
        past_digits(cell.trim_matches([' ', '"'])).is_empty() && cell.contains(char::is_numeric)
    };
    let mut fields = cells(row, mark).enumerate().filter(|it| is_a_square(it.1)).map(|it| it.0);
    let is_bare = top.shape == Shape::Numbers;
    let fields = if is_bare { [0, 1] } else { [fields.next()?, fields.next()?] };
    let names = |line| {
        let is_a_name = |cell: &&str| (1..=4).contains(&words(cell).count());
        let [first, second] = fields.map(|field| cells(line, mark).nth(field).filter(is_a_name));
        let is_plain = !str::contains(line, |it: char| it.is_numeric() || "=({[.:".contains(it));
        first.zip(second).filter(|_| {
            is_plain && (is_bare || cells(line, mark).count() == cells(row, mark).count())
        })
    };
    let above = behind(text, start, NEAR).rsplit(LINE_ENDS).skip(1);
    let mut filled = above.filter(|it| it.contains(char::is_alphanumeric)).enumerate();
    let (distance, line, (first, second)) =
        filled.find_map(|(distance, line)| Some((distance, line, names(line)?)))?;
    // Baekjoon calls the ends of a ladder `x` and `y`.
    let is_a_letter = list.or(top.counts.list()).is_some() && second.trim().len() == 1;
    let is_an_end = names_an_end(second) && !has_word(second, &LENGTHS) || is_a_letter;
    let is_in_doubt = !is_an_end && (distance == 0 || names_an_end(first));
    is_in_doubt.then(|| span_of(line.trim(), text))
}

fn cells(line: &str, mark: char) -> impl Iterator<Item = &str> {
    line.trim_start_matches(mark).split(mark)
}

fn names_an_end(cell: &str) -> bool {
    let is_known = |word| {
        matches!(meaning(word), Meaning::End(End::To | End::Head | End::Tail, _) | Meaning::Goal)
    };
    words(cell).any(is_known)
        || has_word(cell, &["finish", "final", "stop", "landing", "exit", "after", "new", "next"])
        || ["도착", "끝", "목적", "종료", "이동칸", "이동할", "출구"]
            .iter()
            .any(|it| cell.contains(it))
}

/// `# (to, from)`, `Ladders (square, steps):` or `snake_penalty =`, just above a board's first jump. `names`
/// are those of its lists.
pub fn of_a_board(text: &str, draft: &Draft, names: [&str; 3]) -> Option<Range<usize>> {
    let &[from, to] = draft.places.first()?;
    let is_for_lengths = |name: &&str| last_word(name).is_some_and(|it| has_word(it, &LENGTHS));
    // A search has its own `position, steps`.
    let is_of_jumps = |line: &&str| line.trim_start().starts_with(['#', '/']) || names_a_list(line);
    let above = tail(&text[..from.min(to) as usize]).rsplit(LINE_ENDS).take(LINES_OF_A_HEADING);
    let line = above.filter(is_of_jumps).find(|it| is_a_legend(it, draft));
    names.into_iter().find(is_for_lengths).or(line).map(|it| span_of(it.trim(), text))
}

fn is_a_legend(line: &str, draft: &Draft) -> bool {
    let own = Vec::from_iter(words(line).filter(|it| *it != "int"));
    let end = |word| if let Meaning::End(end, None) = meaning(word) { Some(end) } else { None };
    own.array_windows().any(|&[first, second]| {
        let joint = &line[span_of(first, line).end..span_of(second, line).start];
        let is_joined = joint.contains([',', ':', ';', '-']) || (first, joint) == ("end", " ");
        rules! {
            "words of a sentence, or keys with values" if !is_joined || joint.contains(char::is_numeric) => false,
            "end before the start" if [first, second].map(end) == [Some(End::To), Some(End::From)]
                => draft.places[0].is_sorted(),
            "only end that is named, and a length" if has_word(second, &LENGTHS)
                => (has_word(first, &["square"]) || end(first).is_some_and(|it| it != End::To))
                    && own.iter().filter_map(|it| end(it)).count() <= 1,
            "row and a column" if first == "row" && matches!(second, "col" | "column") => draft.highest() <= 10,
            "other words" => false,
        }
    })
}

/// The first jump that goes against a short comment: `# Snakes` on the line above it, or on its own.
pub fn against_a_comment(text: &str, draft: &Draft) -> Option<Diagnostic> {
    const MOST_JUMPS: usize = 200;
    let kind_in = |comment: &str| {
        let (name, aside) = comment.split_once('(').unwrap_or((comment, ""));
        match name.trim_matches(['#', '/', ' ', ':', '-']).to_lowercase().as_str() {
            _ if names_a_list(aside) => None,
            "ladder" | "ladders" | "사다리" => Some(List::Ladders),
            "snake" | "snakes" | "chute" | "chutes" | "뱀" => Some(List::Snakes),
            _ => None,
        }
    };
    draft.jumps.iter().zip(&draft.places).take(MOST_JUMPS).find_map(|(&jump, &[from, _])| {
        let (from, line) = (from as usize, line_at(text, from as usize)?);
        let (lead, rest) = (&text[line.start..from], &text[from..line.end]);
        if lead.contains(char::is_alphanumeric) {
            return None;
        }
        let above = last_line(text[..line.start].trim_ascii_end());
        let above = Some(above)
            .filter(|it| it.contains(['#', '/']) && is_a_comment(text, span_of(it, text).start));
        let beside = rest.find(['#', '/']).map(|at| &rest[at..]);
        let list = beside.into_iter().chain(above).find_map(kind_in)?;
        (jump.is_ladder() != (list == List::Ladders))
            .then(|| *Fault::WrongWay(list, jump).at(from..from + 1))
    })
}
