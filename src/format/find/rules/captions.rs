//! Lines that stand around a board, and only look as if they held its jumps.

use std::{iter::successors, ops::Range};

use super::Context;
use crate::format::{
    Kind, List, Meaning, Section, Token, USUAL_SQUARES, YEARS,
    find::{
        name::{has_a_qualifier, is_plural},
        text::pattern,
    },
    read::{
        batch::{begins_an_input, reads_whole},
        columns::Columns,
        header::{
            after_both_names, declared_jumps, is_exact_boj, is_surely_a_header, may_be_counts,
        },
        line::{Line, LineCounts, Shape},
        table::Table,
    },
    slices::{SPACES, indent, last_line},
};

/// `Board 2`, `Example B:`
pub fn is_a_title(line: &Line) -> bool {
    let is_more = |token: Token| {
        matches!(token.kind, Kind::Arrow | Kind::Separator(b';'))
            || token.kind == Kind::Equals && (token != line.last || line.counts.numbers != 1)
            || token.kind == Kind::Dot
                && !line.start.after(token).trim_start_matches(SPACES).starts_with(char::is_numeric)
            || matches!(token.meaning(), Meaning::Size | Meaning::Squares)
    };
    line.counts.numbers + line.counts.unknown_words <= 3
        && (line.counts.separators < 2 || line.is_only_a_title())
        && line.is_whole()
        && line.begins_a_title()
        && Columns::of(line).is_none()
        && !line.tokens().any(is_more)
}

/// Whether a title has two numbers, which may be a jump, or is only `Game board:`.
pub fn tells_no_boards_apart(title: &Line) -> bool {
    let is_plain = |it: Token| {
        matches!(
            it.kind,
            Kind::Colon
                | Kind::Other
                | Kind::Word(Meaning::Board | Meaning::Example | Meaning::Filler)
        )
    };
    title.counts.numbers == 2 || title.tokens().all(is_plain)
}

/// A key that is indented less than the `expected: 4` above it, in YAML.
pub fn leaves_the_answer(line: &Line, at: &Context) -> bool {
    let is_a_key = line.counts.is_assignment && line.counts.list().is_none();
    at.scope.section == Some(Section::Answer)
        && is_a_key
        && at.scope.frames.is_empty()
        && indent(line.start.rest()) < indent(last_line(&at.text[..at.scope.label_end]))
}

/// `Snakes and Ladders:` or `With a snake:`, above numbers that count themselves.
pub fn is_a_caption(table: &Table) -> bool {
    let heading = &table.first;
    let Some(top) = heading.following_numbers() else { return false };
    // A larger number is that of the problem.
    let count = heading.counts.first_values[0] as u64;
    let counts_the_rows = || {
        table.list == Some(List::Jumps)
            && count < USUAL_SQUARES
            && !(count == declared_jumps(&top) && is_exact_boj(&top))
    };
    let is_a_batch = |next: Line| next.width() == 1 || is_surely_a_header(&next);
    (heading.counts.numbers == 0 || top.width() == 1 || !counts_the_rows())
        && (table.columns.is_none()
            || heading.counts.is_assignment
            || heading.counts.unknown_words > 1)
        && match top.width() {
            1 => top.following_numbers().is_some_and(is_a_batch) || reads_whole(top),
            _ => is_surely_a_header(&top),
        }
}

/// The counts below a caption, if that is only `Jumps:` and they would do as one.
pub fn may_be_a_jump(table: &Table) -> Option<Range<usize>> {
    let [from, to] = table.top_row.counts.first_values;
    let is_a_name =
        table.first.first.list() == Some(List::Jumps) && table.first.tokens().count() <= 2;
    (is_a_name && table.count.is_none() && from > 1 && to > 0 && from != to)
        .then(|| table.top_row.span())
}

/// Whether a whole board of another format begins on the next line.
pub fn is_above_an_input(line: &Line) -> bool {
    let next = line.following().0;
    begins_an_input(&next) || next.start.rest().starts_with("[[-1")
}

/// Whether it has a word of its own, and is not joined as the next line's squares are: `2~4인` or `100 to win`
/// above `4 -> 57`. No one slip makes that of a jump. Nor is `3/12/24` or `1 of 2` a part of a list that has
/// its own label.
pub fn is_unlike_the_row_below(line: &Line) -> bool {
    let below = line.following().0;
    let (own, next) = (line.counts, below.counts);
    let joint = |it: LineCounts| [it.joins > 0, it.symbols > 0];
    let is_joined_otherwise = joint(own) != [false; 2]
        && (joint(own) != joint(next) || own.names_column != next.names_column);
    own.arrows == 0
        && !own.names_a_list()
        && next.numbers > 1
        && (own.unknown_words > own.typos && is_joined_otherwise
            || (own.numbers == 3 || own.first_values.iter().all(|&it| it <= 6))
                && next.is_assignment
                && below.first.list().is_some()
                && is_plural(below.first_word()))
}

/// `Snakes and Ladders: 2-99`, above jumps that are written otherwise; or `ladders snakes 2 3`, which may
/// be their counts.
pub fn ends_a_title_in_a_pair(line: &Line) -> bool {
    let LineCounts { numbers, arrows, names_column, .. } = line.counts;
    let may_be = (numbers, arrows, names_column) == (2, 0, false) && line.last.is_number();
    let Some(pair) = may_be.then(|| after_both_names(line)).flatten() else { return false };
    let (next, text, [from, to]) =
        (line.following().0, line.start.text(), pair.counts.first_values);
    let is_a_row = matches!(next.shape, Shape::Jumps | Shape::MaybeJumps | Shape::Numbers);
    let is_the_whole_way = [from, to] == [1, USUAL_SQUARES as i64] && line.shape == Shape::Jumps;
    is_the_whole_way
        || (is_a_row && next.width() > 1 && pair.counts.unknown_words == 0)
            && match line.shape {
                Shape::Jumps => {
                    !pattern(&text[next.span()]).starts_with(&pattern(&text[pair.span()]))
                }
                _ => pair.counts.is_plain() && may_be_counts(&pair) && (from != to || from < 5),
            }
}

/// Above a judge's input, even `2024 3 15` is one.
pub fn is_a_date(line: &Line) -> bool {
    let is_bare =
        line.shape == Shape::Numbers && line.width() == 3 && YEARS.contains(&line.first.count());
    line.counts.is_a_date() || is_bare && is_above_an_input(line)
}

pub fn is_a_boj_input(line: &Line) -> bool {
    line.shape == Shape::Numbers
        && may_be_counts(line)
        && line.counts.first_values != [0, 0]
        && is_exact_boj(line)
}

/// Whether its first two numbers could be the `N M` of two or more jumps.
fn may_count_several(line: &Line) -> bool {
    may_be_counts(line) && declared_jumps(line) > 1
}

/// `1 1`, above as many lines such as `4 57 <- ladder`.
pub fn counts_lines_with_notes(line: &Line) -> bool {
    let is_a_row = |it: Line| {
        it.first.is_number()
            && it.counts.numbers == 2
            && it.counts.first_values.iter().any(|&end| end > 6)
    };
    let below = successors(Some(*line), |it| Some(it.following().0)).skip(1);
    may_count_several(line)
        && line.tokens().take(2).filter(|it| it.is_number()).count() == 2
        && below.take(declared_jumps(line) as usize).all(is_a_row)
}

/// `반례: 1 1 4 57 60 31`
pub fn is_an_input_on_one_line(line: &Line) -> bool {
    let counts = &line.counts;
    let go_as_counted = || {
        let numbers = Vec::from_iter(line.tokens().filter_map(Token::number));
        let mut jumps = numbers.as_chunks().0.iter().skip(1).zip(0..);
        jumps.all(|(&[from, to], at)| {
            (from < to) == (at < counts.first_values[0]) && from.max(to) > 6
        })
    };
    counts.words() <= 3
        && counts.arrows == 0
        && !counts.has_parentheses
        && may_count_several(line)
        && counts.numbers == 2 + 2 * declared_jumps(line)
        && go_as_counted()
}

/// `snakes, ladders = 3, 7`
pub fn sets_two_counts(line: &Line) -> bool {
    let mut tokens = line.start.tokens().map(|token| token.kind);
    line.width() == 2
        && line.counts.is_assignment
        && line.first.list().is_some()
        && !line.counts.has_parentheses
        && matches!([tokens.nth(1), tokens.nth(1)], [Some(Kind::COMMA), Some(Kind::Equals)])
}

/// `ladder_scale = (60, 99)`; or once the ladders have been given, `LADDER_STEP = 2 * 90`. These are
/// code, and no rows of a table.
pub fn is_about_a_list(line: &Line, at: &Context) -> bool {
    let is_given = line.first.list().is_some_and(|list| at.has_whole(list));
    let is_computed = line.counts.joins + line.counts.arrows + line.counts.separators == 1;
    (2..=3).contains(&line.width())
        && line.tokens().nth(1).is_some_and(|mark| mark.kind == Kind::Equals)
        && (is_given && is_computed || line.counts.has_parentheses)
        && has_a_qualifier(line.first_word())
}

/// `SNAKE = (0, 200, 0)` or `LADDER_BROWN = (139, 69, 19)`
pub fn is_a_colour(line: &Line) -> bool {
    let name = line.first_word();
    (line.counts.numbers, line.counts.separators, line.counts.words()) == (3, 2, 1)
        && line.first.list().is_some()
        && !is_plural(name)
        && line.start.after(line.first).starts_with(" = (")
        && (has_a_qualifier(name) || !name.contains(char::is_lowercase))
        && (line.counts.first_values.contains(&0)
            || line.tokens().any(|it| (101..=255).contains(&it.count())))
}

/// `Write each jump like this: 5 -> 70`
pub fn shows_how(line: &Line) -> bool {
    let label = &line.start.text()[line.start.offset()..line.body.offset()];
    line.counts.numbers == 2 && ["like this", "like so", "e.g."].iter().any(|it| label.contains(it))
}
