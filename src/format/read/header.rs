//! Whether a first line of numbers heads the lines after it, or is one of them.

use std::iter::successors;

use super::line::{Line, Shape};
use crate::format::{Kind, Lexer, MOST_OF_EACH, Meaning, OLD_GFG_SQUARES, Options, slices::SPACES};

/// Whether the first wide line begins a matrix, or gives the size of one.
pub fn looks_like_rows(wide: &Line, lone: u64) -> bool {
    let next = wide.following_numbers().filter(|next| next.width() > 1);
    let third = next.and_then(|next| next.following_numbers()).filter(|third| third.width() > 1);
    let has_minus_one =
        [Some(*wide), next, third].iter().flatten().any(|line| line.counts.minus_ones > 0);
    has_minus_one
        || lone <= 1 && wide.width() > 2 && next.is_some_and(|next| next.width() == wide.width())
}

/// Whether a line of two numbers is `rows columns`, and not the top row of a narrow matrix.
pub fn gives_rows_and_columns(line: &Line) -> bool {
    let [rows, columns] = line.counts.first_values;
    let Some(next) =
        line.following_numbers().filter(|_| line.width() == 2 && rows > 0 && columns > 0)
    else {
        return false;
    };
    let narrow_rows =
        successors(Some(next), Line::following_numbers).take_while(|row| row.width() == 2);
    next.width() != 2 || columns == 2 && narrow_rows.take(rows as usize + 1).count() as i64 == rows
}

/// The jumps on the lines after a header, up to a limit.
fn jumps_after<'text>(header: &Line<'text>, most: u64) -> impl Iterator<Item = Line<'text>> {
    let mut left = most.saturating_mul(2);
    successors(header.following_numbers(), Line::following_numbers).take_while(move |line| {
        let is_wanted = left > 0 && line.width() > 1;
        left = left.saturating_sub(line.width());
        is_wanted
    })
}

pub fn declared_jumps(header: &Line) -> u64 {
    let [ladders, snakes] = header.counts.first_values;
    (ladders.max(0) as u64).saturating_add(snakes.max(0) as u64)
}

/// Whether it is a pair, and at least as many jumps follow as it declares.
pub fn is_exact_boj(header: &Line) -> bool {
    let declared = declared_jumps(header);
    header.width() == 2
        && jumps_after(header, declared).map(|line| line.width()).sum::<u64>() / 2 >= declared
}

/// How many jumps follow a header, on how many lines, and whether its ladders come before its snakes.
fn survey(header: &Line) -> (u64, u64, bool) {
    let (ladders, declared) = (header.counts.first_values[0] as u64, declared_jumps(header));
    let (mut found, mut lines, mut is_in_order) = (0, 0, true);
    for line in jumps_after(header, declared.saturating_add(1)) {
        let [from, to] = line.counts.first_values;
        is_in_order &= found >= declared || from == to || (from < to) == (found < ladders);
        (found, lines) = (found + line.width() / 2, lines + 1);
    }
    (found, lines, is_in_order)
}

/// Whether neither of its first two numbers is more than a judge allows of ladders or of snakes.
pub fn may_be_counts(line: &Line) -> bool {
    line.counts.first_values.iter().all(|count| (0..=MOST_OF_EACH as i64).contains(count))
}

/// How many jumps follow a pair that may be counts, if they go as it says.
fn jumps_in_order(line: &Line) -> Option<u64> {
    let (found, _, is_in_order) =
        (line.width() == 2 && may_be_counts(line)).then(|| survey(line))?;
    is_in_order.then_some(found)
}

/// Whether a pair counts the lines after it too well for chance, even if one is lost.
pub fn is_surely_a_header(line: &Line) -> bool {
    jumps_in_order(line).is_some_and(|found| found + 1 >= declared_jumps(line))
}

/// Whether it counts several, and no more follow.
pub fn heads_a_whole_input(line: &Line) -> bool {
    jumps_in_order(line).is_some_and(|found| found > 1 && found == declared_jumps(line))
}

/// Whether as many jumps follow a pair as its sum, whichever way they go.
pub fn counts_exactly(pair: &Line) -> bool {
    survey(pair).0 == declared_jumps(pair)
}

/// A judge's `N M` after a word or a numeral, as in `Test 2 1`. `Board 6 6` may give the sides.
pub fn counts_after_a_lead<'text>(line: &Line<'text>) -> Option<Line<'text>> {
    let mut start = Some(line.start).filter(|_| line.is_numbered || !line.first.is_number())?;
    start.eat_while(|it| match it.kind {
        Kind::Word(Meaning::List(_) | Meaning::End(..) | Meaning::Size | Meaning::Filler) => false,
        Kind::Word(_) => !line.start.is_mistyped_number(it),
        kind => matches!(kind, Kind::Open(b'[') | Kind::Close(b'[')),
    });
    // After a quote, it begins a string of lines.
    let is_next = start.rest().trim_start_matches(SPACES).starts_with(char::is_numeric);
    let pair = is_next.then(|| Line::scan(start))?;
    let [ladders, snakes] = pair.counts.first_values;
    let is_such = (pair.counts.is_plain() && pair.width() == 2)
        && (ladders != snakes || (1..5).contains(&ladders))
        && counts_exactly(&pair);
    is_such.then_some(pair)
}

/// The rest of a line from its first number on, if the words before that name ladders and snakes, and no size.
pub fn after_both_names<'text>(line: &Line<'text>) -> Option<Line<'text>> {
    // Most lines can be ruled out without looking at them again.
    let mut start =
        (line.counts.names_a_list() || line.counts.names_both()).then_some(line.start)?;
    start.eat_while(|it| !it.is_number());
    let label = Lexer::new(&start.text()[line.start.offset()..start.offset()], true);
    let is_a_size = || {
        label
            .tokens_to_the_end()
            .any(|it| it.meaning() == Meaning::Size && label.after(it).trim() == "=")
    };
    (label.named_lists().has_both() && !is_a_size()).then(|| Line::scan(start))
}

/// The numbers of `Number of ladders and snakes: 3 2`, above bare pairs or arrows.
pub fn labelled_counts<'text>(line: &Line<'text>) -> Option<Line<'text>> {
    let pair =
        (line.counts.numbers == 2 && may_be_counts(line)).then(|| after_both_names(line))??;
    let (own, top) = (&pair.counts, pair.following().0);
    // A title may end in the board's sides, and a list may begin on the line of its label.
    let is_set_apart = pair.start.before(pair.first).ends_with([':', '=', '?']);
    let is_such = match top.shape {
        _ if own.joins + own.arrows + own.unknown_words > 0 || own.has_parentheses => false,
        _ if own.symbols > 0 && !pair.start.text()[pair.span()].contains(" / ") => false,
        Shape::Numbers if top.width() == 2 => {
            let is_a_header =
                pair.shape == Shape::Numbers && (own.is_plain() || top.counts.is_plain());
            is_set_apart && is_a_header || counts_exactly(&pair)
        }
        Shape::Jumps => is_set_apart && top.counts.arrows > 0,
        _ => false,
    };
    is_such.then_some(pair)
}

/// Whether the first pair is a header `N M`, perhaps of a damaged board, and not a jump itself.
pub fn counts_what_follows(header: &Line) -> bool {
    /// Baekjoon's own limit on each count, and the most that anyone would still type.
    const LEGAL: i64 = MOST_OF_EACH as i64;
    const LIKELY: i64 = 30;

    let ([ladders, snakes], declared) = (header.counts.first_values, declared_jumps(header));
    if header.width() > 2 {
        return header.width() - 2 == declared.saturating_mul(2);
    }
    let (found, lines, is_in_order) = survey(header);
    let larger = ladders.max(snakes);
    found == declared
        || larger <= LEGAL && found.abs_diff(declared) <= 2
        || is_in_order
            && (larger <= LIKELY
                || lines >= 10
                || ladders == snakes
                || larger > 1_000_000 && ladders.min(snakes) <= LEGAL)
}

/// The top row of a matrix that has its columns or its rows numbered, as pandas prints one, and
/// whether the rows are.
pub fn numbered_rows<'text>(first: &Line<'text>) -> Option<(Line<'text>, bool)> {
    let counts_up = |numbers: &mut dyn Iterator<Item = i64>| {
        let start = numbers.next().filter(|start| (0..=1).contains(start))?;
        let mut length = 1;
        let is_in_order =
            numbers.zip(start + 1..).inspect(|_| length += 1).all(|(it, due)| it == due);
        is_in_order.then_some(length).filter(|&length| length > 1)
    };
    let next = first.following_numbers()?;
    let rows = |top: Line<'text>| {
        successors(Some(top), Line::following_numbers)
            .take_while(move |row| row.width() == top.width())
    };
    let is_numbered = |top| counts_up(&mut rows(top).map(|row| row.counts.first_values[0]));
    match counts_up(&mut first.tokens().filter_map(|token| token.number())) {
        Some(columns) if next.width() == columns + 1 => Some((next, true)),
        // A numbering, or a first row that happens to count up, makes the rows one too few.
        Some(columns) if next.width() == columns && rows(next).count() as u64 == columns => {
            Some((next, false))
        }
        _ => (is_numbered(*first)? + 1 == first.width()).then_some((*first, true)),
    }
}

pub fn fits_old_gfg(line: &Line, options: Options) -> bool {
    let mut highest = 0;
    line.read_numbers(|token| highest = highest.max(token.count())).is_ok()
        && highest <= options.squares.unwrap_or(OLD_GFG_SQUARES)
}

/// Each test there is a count and one line; on HackerRank it is two such groups, and a line
/// seldom holds more than one jump.
pub fn is_old_gfg(test_count: &Line, options: Options) -> bool {
    let tests = test_count.counts.first_values[0].max(0) as u64;
    let mut lines = successors(test_count.following_numbers(), Line::following_numbers);
    let (mut groups, mut any_long, mut all_fit) = (0, false, true);
    while let Some(count) = lines.next().filter(|line| line.width() == 1 && groups <= tests) {
        if count.counts.first_values[0] != 0 {
            let Some(jumps) = lines.next().filter(|line| line.width() > 1) else { break };
            if jumps.width() == 2 && count.counts.first_values[0] > 1 {
                return false;
            }
            any_long |= jumps.width() > 2;
            all_fit &= fits_old_gfg(&jumps, options);
        }
        groups += 1;
    }
    groups <= tests && (any_long || all_fit && groups == tests)
}

/// Whether one line holds all the jumps that `count` declares.
pub fn is_one_long_line(wide: &Line, count: &Line) -> bool {
    wide.width() > 2
        && wide.width() == count.first.count().saturating_mul(2)
        && wide.following_numbers().is_none_or(|next| next.width() == 1)
}
