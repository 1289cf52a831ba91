//! Which rows of numbers are a board.

use super::{Context, owners::is_an_aside};
use crate::format::{
    Draft, Fault, Format, Grid, Result,
    find::{Binding, Name, Piece, Weight, check::changes, scan::Matrix},
    slices::ahead,
};

pub fn matrix<'text>(it: Matrix, at: &Context) -> Result<Piece<'text>> {
    let (scope, subject, has_rows) = (at.scope, it.subject, it.has_rows);
    let is_input =
        scope.is_input() && scope.frames.is_empty() && (has_rows || subject.name != Name::Other);
    let is_among_text = scope.has_other_text;
    let stands_out = scope.is_alone() || subject.name == Name::Board;
    let follows_a_matrix = at.follows(Format::Leetcode);
    let unforced = it.read.as_ref().ok().filter(|_| at.options.format.is_none());
    let numbering = unforced.and_then(numbering);
    let read = |it: Matrix| {
        let mut draft = it.read?;
        draft.warn_once(numbering.map(|_| *Fault::MayBeANumbering.at(draft.span())));
        let name = if subject.binding == Binding::Variable { subject.word } else { "board" };
        draft.warn_once(changes::of_a_matrix(at.text, draft.span(), name));
        Ok(Piece::Whole(draft, 0))
    };
    let doubt = |weight: Weight, it: Matrix| {
        Ok(weight.of(it.read.map_or_else(|error| error, |draft| Fault::NotABoard.at(draft.span()))))
    };

    rules! {
        "numbering" if numbering == Some(Numbering::Exact) && (is_among_text || at.latest.is_some())
            && !is_input => Ok(Piece::Nothing),
        "table of a search" if at.latest.is_some() && subject.is_declared() && subject.is_of_a_search()
            => Ok(Piece::Nothing),
        "illustration" if scope.is_commentary()
            && (it.read.is_err() || !(it.ends_line || is_a_new_test(&it, at)) || !is_boardlike(&it))
            => Ok(Piece::Nothing),
        "matrix above the labels" if scope.is_commentary() && scope.section.is_none() && stands_out
            => read(it),
        "copy of an example" if scope.is_commentary() && scope.section.is_none()
            && it.read.as_ref().is_ok_and(|draft| comes_again(draft, at.text)) => Ok(Piece::Nothing),
        "matrix outside the inputs" if scope.is_commentary()
            => Ok(Piece::Warning(Fault::Unlabelled.at(it.read?.span()))),
        "matrix by itself" if is_input || at.options.format.is_some() && has_rows
            || scope.is_alone() && (it.plain_cells > 0 && !it.read.as_ref().is_ok_and(are_steps) || !is_among_text)
            => read(it),
        "cells of a later board" if !has_rows && follows_a_matrix && subject.name == Name::Board
            => read(it),
        "board" if is_boardlike(&it) => read(it),
        "rows of a list" if has_rows && subject.list().is_some() && subject.is_declared()
            => Ok(if subject.is_any_array() { Weight::Unread } else { Weight::Damage }
                .of(it.read.map_or_else(|error| error, |rows| Fault::RowsOfAList.at(rows.span())))),
        "rows that stand out" if has_rows && (scope.is_alone() || follows_a_matrix && stands_out)
            => doubt(Weight::Unread, it),
        // No list of a search's steps has so many.
        "many cells outside a matrix" if it.plain_cells > 3 => doubt(Weight::Unread, it),
        // `range(10, 0, -1)`
        "arguments of a call" if !has_rows && (subject.name, subject.binding) == (Name::NotSquares, Binding::Added)
            => Ok(Piece::Nothing),
        "other rows" => doubt(Weight::Miss, it),
    }
}

/// Whether it is in a call or a list, or leads its line but for a label, and has jumps that the boards above lack.
fn is_a_new_test(it: &Matrix, at: &Context) -> bool {
    let scope = at.scope;
    let is_in_code =
        scope.frames.first().map_or(
            scope.line.words <= 1 || scope.line.words <= 3 && it.subject.is_declared(),
            |it| !is_an_aside(it.bracket, at),
        );
    is_in_code
        && at.latest.is_some()
        && it.read.as_ref().is_ok_and(|draft| draft.jumps.iter().any(|it| !at.known.contains(it)))
}

/// An editor's plug-in heads a file with the first example, which the statement has again.
fn comes_again(draft: &Draft, text: &str) -> bool {
    const NEAR: usize = 8000;
    let cells =
        |part: &str| part.replace(|it: char| !it.is_ascii_digit() && !"[],-".contains(it), "");
    cells(ahead(text, draft.span().end, NEAR)).contains(&cells(&text[draft.span()]))
}

/// Whether it is a board, or one with a typo; and not the directions of a search, or colours.
fn is_boardlike(it: &Matrix) -> bool {
    let Ok(draft) = &it.read else { return it.has_rows && it.plain_cells > 0 };
    let Some(grid) = draft.layout.grid else { return false };
    let strays = draft.jumps.iter().filter(|cell| cell.to > grid.squares() || cell.to == 0).count();
    if !draft.has_plain_cell() {
        return strays == 0 && grid.rows == grid.columns;
    }
    // Diagonal steps, or places that are not yet set.
    let are_pairs =
        grid.columns == 2 && grid.rows > 2 && draft.jumps.iter().all(|cell| cell.to <= 1);
    it.subject.name == Name::Board
        || !(are_pairs || are_steps(draft)) && strays as u64 <= (grid.squares() / 8).max(1)
}

/// `[[0, 1], [0, -1], [1, 0]]` or `[[0, -1]]`: not square, at most half -1, with a 0 and only small numbers.
fn are_steps(rows: &Draft) -> bool {
    let is_dense = |grid: Grid| 2 * rows.jumps.len() as u64 >= grid.squares();
    rows.layout.grid.is_some_and(|grid| grid.rows != grid.columns && is_dense(grid))
        && rows.jumps.iter().any(|cell| cell.to == 0)
        && rows.jumps.iter().all(|cell| cell.to as i64 <= 6)
}

/// A picture of how the squares are numbered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbering {
    Exact,
    /// At least three in four cells count on from their neighbours.
    Nearly,
}

fn numbering(draft: &Draft) -> Option<Numbering> {
    let grid = draft.layout.grid.filter(|grid| grid.columns > 2 && !draft.has_plain_cell())?;
    let neighbours = draft.jumps.chunks(grid.columns as usize).flat_map(|row| row.windows(2));
    let counting = neighbours.filter(|two| two[0].to.abs_diff(two[1].to) == 1).count() as u64;
    let all = grid.squares() - grid.rows;
    let kind = if counting == all { Numbering::Exact } else { Numbering::Nearly };
    (4 * counting >= 3 * all).then_some(kind)
}
