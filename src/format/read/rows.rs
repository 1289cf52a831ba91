//! A matrix as bare rows, with or without a line that gives its size.

use super::{
    cells::{Cells, ragged},
    line::{Line, Shape},
};
use crate::{
    format::{Diagnostic, diagnostic::Result, draft::Draft, lex::Lexer},
    words::counted,
};

/// Reads as many rows as the line `size`, which holds `n` or `rows columns`, declares.
pub fn sized<'text>(lexer: &mut Lexer<'text>, size: Line<'text>) -> Result<Draft> {
    size.check_numbers()?;
    let [rows, second] = size.tally.first_values.map(|value| value.max(0) as u64);
    let columns = if size.width() == 1 { rows } else { second };
    let mismatch = |line: &Line, what: String| {
        Diagnostic::at(line.span(), format!("the size line says {rows} × {columns}, but {what}"))
    };
    let (mut cells, mut line) = (Cells::new(size.first.start), size);
    while cells.rows < rows.max(1) {
        line = line.following().0;
        if line.tally.numbers == 0 {
            return Err(mismatch(
                &size,
                format!("the board stops after {}", counted(cells.rows, "row")),
            )
            .help("the board looks cut off: copy it again, to its end"));
        }
        let length = read_row(&line, &mut cells)?;
        if length != columns {
            return Err(mismatch(&line, format!("this row has {}", counted(length, "cell"))));
        }
        cells.end_row(length, line.span())?;
    }
    let (next, is_after_blank) = line.following();
    if next.shape == Shape::Numbers
        && !is_after_blank
        && next.width() > 1
        && (next.width() > 2 || next.tally.minus_ones > 0)
    {
        return Err(mismatch(&next, "more rows follow".into()));
    }
    *lexer = line.end;
    cells.finish()
}

/// Reads rows from `first` on, for as long as they go.
pub fn unsized_from<'text>(lexer: &mut Lexer<'text>, first: Line<'text>) -> Result<Draft> {
    let (mut cells, mut line) = (Cells::new(first.first.start), first);
    let (mut first_gap, mut gaps) = (None, 0);
    loop {
        let length = read_row(&line, &mut cells)?;
        cells.end_row(length, line.span())?;
        let (next, is_after_blank) = line.following();
        let is_short = cells.rows < cells.width;
        match next.shape {
            // A lone number after the rows is the expected answer, unless a row is still due.
            Shape::Numbers if next.width() == 1 && cells.width > 1 => {
                if cells.rows + 1 == cells.width && !is_after_blank {
                    return Err(ragged(1, cells.width, next.span()));
                }
                break;
            }
            // A blank line ends a board only once it is square: rows may be double-spaced.
            Shape::Numbers if is_after_blank && !(is_short && next.width() == cells.width) => break,
            Shape::Numbers => {}
            // A row so mistyped that it passed for text.
            _ if !is_after_blank
                && (next.tally.minus_ones > 1
                    || next.shape != Shape::Prose && cells.rows + 1 == cells.width) =>
            {
                next.check_numbers()?;
                break;
            }
            _ => {
                if is_short
                    && next.following_numbers().is_some_and(|row| row.width() == cells.width)
                {
                    return Err(Diagnostic::at(
                        next.span(),
                        "this line interrupts the rows of a board",
                    )
                    .help("mend or remove it; to part two boards, give each a size line"));
                }
                break;
            }
        }
        if is_after_blank {
            (first_gap, gaps) = (first_gap.or(Some(next.span())), gaps + 1);
        }
        line = next;
    }
    if let Some(span) = first_gap.filter(|_| cells.rows != cells.width && gaps + 1 != cells.rows) {
        return Err(Diagnostic::at(
            span,
            "after the blank line, this may be a new board or more of the same",
        )
        .help("remove the blank line, or give each board a size line"));
    }
    *lexer = line.end;
    finish_unframed(cells, *lexer)
}

/// Nothing marks the end of rows without a size or an outer bracket, so a lost row cannot be
/// told from a rectangular board: say what was read.
pub fn finish_unframed(cells: Cells, end: Lexer) -> Result<Draft> {
    let (rows, width) = (cells.rows, cells.width);
    let mut draft = cells.finish()?;
    let span = draft.offset as usize..end.offset();
    if rows == 1 {
        return Err(Diagnostic::at(span, "this is a single row, and not a matrix")
            .help("put each row on a line of its own, or in brackets of its own"));
    }
    if rows != width {
        let warning =
            Diagnostic::at(span, format!("read as {rows} rows of {width}, which is not square"));
        draft.warnings.push(
            *warning
                .help(format!("if no row is missing, a size line `{rows} {width}` confirms it")),
        );
    }
    Ok(draft)
}

fn read_row(line: &Line, cells: &mut Cells) -> Result<u64> {
    let mut length = 0;
    line.read_numbers(|token| {
        cells.set(length, token.number().unwrap_or(0), token.start);
        length += 1;
    })?;
    Ok(length)
}
