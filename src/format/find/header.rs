//! Whether a first line of numbers heads the lines after it, or is one of them.

use std::iter::successors;

use crate::format::{MOST_OF_EACH, read::line::Line};

/// Whether the first wide line begins a matrix, or gives the size of one.
pub(super) fn looks_like_rows(wide: &Line, lone: u64) -> bool {
    let next = wide.following_numbers().filter(|next| next.width() > 1);
    let third = next.and_then(|next| next.following_numbers()).filter(|third| third.width() > 1);
    let has_minus_one =
        [Some(*wide), next, third].iter().flatten().any(|line| line.tally.minus_ones > 0);
    has_minus_one
        || lone <= 1 && wide.width() > 2 && next.is_some_and(|next| next.width() == wide.width())
}

/// Whether a line of two numbers is `rows columns`, and not the top row of a narrow matrix.
pub(super) fn gives_rows_and_columns(line: &Line) -> bool {
    let [rows, columns] = line.tally.first_values;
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

fn declared_jumps(header: &Line) -> u64 {
    let [ladders, snakes] = header.tally.first_values;
    (ladders.max(0) as u64).saturating_add(snakes.max(0) as u64)
}

/// Whether at least as many jumps follow as the pair declares.
pub(super) fn is_exact_boj(header: &Line) -> bool {
    let declared = declared_jumps(header);
    let numbers =
        header.width() - 2 + jumps_after(header, declared).map(|line| line.width()).sum::<u64>();
    numbers / 2 >= declared
}

/// Whether the first pair is a header `N M`, perhaps of a damaged board, and not a jump itself.
pub(super) fn counts_what_follows(header: &Line) -> bool {
    /// Baekjoon's own limit on each count, and the most that anyone would still type.
    const LEGAL: i64 = MOST_OF_EACH as i64;
    const LIKELY: i64 = 30;

    let ([ladders, snakes], declared) = (header.tally.first_values, declared_jumps(header));
    if header.width() > 2 {
        return header.width() - 2 == declared.saturating_mul(2);
    }
    let (mut found, mut lines, mut is_in_order) = (0, 0, true);
    for line in jumps_after(header, declared.saturating_add(1)) {
        let [from, to] = line.tally.first_values;
        is_in_order &= found >= declared || from == to || (from < to) == (found < ladders as u64);
        (found, lines) = (found + line.width() / 2, lines + 1);
    }
    let larger = ladders.max(snakes);
    found == declared
        || larger <= LEGAL && found.abs_diff(declared) <= 2
        || is_in_order
            && (larger <= LIKELY
                || lines >= 10
                || ladders == snakes
                || larger > 1_000_000 && ladders.min(snakes) <= LEGAL)
}
