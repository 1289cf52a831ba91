//! What a spreadsheet has besides its jumps: other columns, and rows that sum up.

use super::{columns::Columns, line::Line};
use crate::format::{ByList, Diagnostic, Fault, List, has_word, names_a_board, switch, way};

/// Warnings of the columns that may tell boards apart, turn a jump off, give the size or hold more jumps.
pub fn unread_columns(heading: &Line, top_row: &Line) -> Vec<Diagnostic> {
    let Some(columns) = Columns::of(heading) else { return Vec::new() };
    let column =
        |is_such: fn(&str) -> bool| heading.tokens().find(|&it| is_such(heading.start.slice(it)));
    let is_a_size = |word: &str| {
        ["squares", "size", "칸수", "크기"].iter().any(|it| word.eq_ignore_ascii_case(it))
    };
    let found = [
        (column(names_a_board), Fault::ColumnOfBoards),
        (column(|word| switch(word).is_some()), Fault::Removal),
        (column(is_a_size), Fault::ColumnOfSizes),
        (columns.unread_list(heading, top_row), Fault::StrayPair),
    ];
    found.into_iter().filter_map(|(token, fault)| Some(*fault.at(token?.span()))).collect()
}

/// `Total,64,88`, whose numbers are likely no squares.
pub fn sums_up(row: &Line) -> bool {
    #[rustfmt::skip]
    const SUMS: [&str; 13] = [
        "total", "totals", "subtotal", "sum", "count", "average", "avg", "median", "합계", "총계", "소계", "평균", "개수",
    ];
    row.counts.words() <= 2
        && !matches!(row.counts.list(), Some(List::Ladders | List::Snakes))
        && has_word(&row.start.text()[row.span()], &SUMS)
}

/// The list that a cell of `L`, `S`, `up` or `down` stands for. It may be a size or a way to face, so it must
/// turn no jump.
pub fn letter(row: &Line) -> Option<List> {
    let marks = row.tokens().map(|it| row.start.slice(it)).filter(|it| matches!(*it, "L" | "S"));
    let cells = row.start.text()[row.span()].split([',', ';', '|', '\t']).map(str::trim);
    marks.chain(cells.filter(|it| it.len() > 1)).find_map(way)
}

/// Whether a list's name heads a column of answers, as `Snake?` does, and so is not that of every row.
pub fn asks_for_the_kind(heading: &Line, top_row: &Line) -> bool {
    const ANSWERS: [&str; 6] = ["yes", "no", "true", "false", "예", "아니오"];
    let text = heading.start.text();
    heading.tokens().any(|it| it.list().is_some() && heading.start.after(it).starts_with('?'))
        || has_word(&text[heading.span()], &["is"])
        || has_word(&text[top_row.span()], &ANSWERS) && top_row.counts.numbers == 2
}

/// Whether some row has said that it is a ladder, and whether one has that it is a snake.
#[derive(Default)]
pub struct Kinds(ByList<bool>);

impl Kinds {
    /// Notes a row, and tells whether it is of a third kind, as `Dice,1,6` is.
    pub fn is_odd(&mut self, row: &Line, top_row: &Line) -> bool {
        if let Some(list) = row.counts.list() {
            self.0[list] = true;
            return false;
        }
        self.0.has_both() && top_row.counts.unknown_words == 0 && row.counts.unknown_words > 0
    }
}
