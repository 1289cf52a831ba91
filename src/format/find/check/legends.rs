//! Words beside some pairs that say how those are written, where that may not be a start and then an end.

use std::ops::Range;

use crate::format::{
    Diagnostic, Draft, End, Fault, Lexer, List, Meaning, Token,
    find::text::{LINES_OF_A_HEADING, is_a_comment},
    has_word, meaning, names_a_square,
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
    let fields = [fields.next()?, fields.next()?];
    let is_bare = top.shape == Shape::Numbers;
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
    let is_a_letter = list.is_some() && second.trim().len() == 1;
    let is_in_doubt =
        !(names_an_end(second) || is_a_letter) && (distance == 0 || names_an_end(first));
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
        || has_word(cell, &["finish", "final", "stop", "landing", "exit", "after", "new"])
        || ["도착", "끝", "목적", "종료", "이동칸"].iter().any(|it| cell.contains(it))
}

/// `# (to, from)`, `Ladders (square, steps):` or `snake_penalty =`, just above a board's first jump. `names`
/// are those of its lists.
pub fn of_a_board(text: &str, draft: &Draft, names: [&str; 3]) -> Option<Range<usize>> {
    let &[from, to] = draft.places.first()?;
    if let Some(name) = names.into_iter().find(|it| has_word(it, &LENGTHS)) {
        return Some(span_of(name, text));
    }
    let is_a_legend = |line: &&str| {
        let own = Vec::from_iter(words(line).filter(|it| *it != "int"));
        let ends = own.iter().filter(|it| matches!(meaning(it), Meaning::End(_, None))).count();
        own.array_windows().any(|&[first, second]| {
            let joint = &line[span_of(first, line).end..span_of(second, line).start];
            let is_a_start = names_a_square(first) || matches!(meaning(first), Meaning::End(end, _) if end != End::To);
            (joint.contains([',', ':', ';', '>']) || first == "end") && !joint.contains(char::is_numeric) && rules! {
                "end before the start" if [first, second].map(meaning) == [End::To, End::From].map(|it| Meaning::End(it, None))
                    => from < to && draft.warnings.is_empty() && !Lexer::new(last_line(&text[..from as usize]), false).tokens_to_the_end().any(|it| matches!(it.meaning(), Meaning::End(..))),
                "start and a length" if is_a_start && has_word(second, &LENGTHS) => ends <= 1,
                "row and a column" if first == "row" && matches!(second, "col" | "column") => draft.highest() <= 10,
                "other words" => false,
            }
        })
    };
    let above = tail(&text[..from.min(to) as usize]).rsplit(LINE_ENDS);
    above.take(LINES_OF_A_HEADING).find(is_a_legend).map(|line| span_of(line.trim(), text))
}

/// The first jump that goes against a short comment: `# Snakes` on the line above it, or on its own.
pub fn against_a_comment(text: &str, draft: &Draft) -> Option<Diagnostic> {
    const MOST_JUMPS: usize = 200;
    let kind_in = |comment: &str| {
        let own = Lexer::new(comment, true).tokens_to_the_end().take_while(|it| !it.is_open());
        let mut own = own.filter(|it| it.is_word() || it.is_number());
        own.next().and_then(Token::list).filter(|&it| it != List::Jumps && own.next().is_none())
    };
    draft.jumps.iter().zip(&draft.places).take(MOST_JUMPS).find_map(|(&jump, &[from, _])| {
        let (from, line) = (from as usize, line_at(text, from as usize)?);
        let (lead, rest) = (&text[line.start..from], &text[from..line.end]);
        let above = last_line(text[..line.start].trim_ascii_end());
        let above = Some(above)
            .filter(|it| it.contains(['#', '/']) && is_a_comment(text, span_of(it, text).start));
        let beside = rest.find(['#', '/']).map(|at| &rest[at..]);
        let is_first = !lead.contains(char::is_alphanumeric);
        let list = beside.into_iter().chain(above).filter(|_| is_first).find_map(kind_in)?;
        (jump.is_ladder() != (list == List::Ladders))
            .then(|| *Fault::WrongWay(list, jump).at(from..from + 1))
    })
}
