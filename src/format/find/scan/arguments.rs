//! A jump among the other arguments of a call.

use crate::format::{ByList, Draft, Fault, Kind, Lexer, Meaning, Token, has_word};

/// The two squares of a call that has other things too: `addSnake(board, 60, 31)`,
/// `add(4, new Ladder(cell(57)))`, `new Snake(cells[60], cells[31])`.
pub fn arguments(ahead: &mut Lexer, open: Token, is_list: bool) -> Option<Draft> {
    let (mut depth, mut argument, mut numbers, mut names) = (0, 0, Vec::new(), ByList::default());
    for _ in 0..32 {
        let token = ahead.next();
        match token.kind {
            Kind::Open(b'(' | b'[') => depth += 1,
            Kind::Close(_) if depth > 0 => depth -= 1,
            Kind::Close(b'(') => {
                let [(first, from), (second, to)] = numbers[..] else { return None };
                let mut jump =
                    Draft { offset: open.start, end: token.end, ..Draft::of_jump(from, to) };
                let own = &ahead.text()[jump.span()];
                if ["[", ".get(", ".at("].iter().any(|it| own.contains(it)) {
                    are_squares_by_index(own, &jump).then_some(())?;
                    jump.warn_once([*Fault::MayBeZeroBased.at(from.span())]);
                }
                return ((is_list || names.has_a_list()) && first < second).then_some(jump);
            }
            Kind::COMMA => argument += usize::from(depth == 0),
            Kind::Number(_) => numbers.push((argument, token)),
            // `check(31, snakes[60])`
            Kind::Word(Meaning::List(_)) if ahead.rest().starts_with('[') => return None,
            Kind::Word(meaning)
                if meaning != Meaning::NotSquares && !ahead.is_mistyped_number(token) =>
            {
                meaning.list().into_iter().for_each(|list| names[list] = true);
            }
            Kind::Word(_) if numbers.len() == 2 && ahead.slice(token).starts_with("Colo") => {}
            Kind::Dot | Kind::Newline => {}
            _ => return None,
        }
    }
    None
}

/// `(cells[60], cells[31])`, and not the fields of a line in `(row[1], row[2])`.
fn are_squares_by_index(arguments: &str, jump: &Draft) -> bool {
    const PLACES: [&str; 8] =
        ["cell", "cells", "square", "squares", "tile", "tiles", "board", "grid"];
    let is_long = jump.highest() > 6;
    let are_apart =
        jump.jumps.iter().all(|it| it.from.min(it.to) > 0 && it.from.abs_diff(it.to) > 1);
    match has_word(arguments, &PLACES) {
        // `check(board[60], 31)`
        true => (is_long || are_apart) && arguments.matches('[').count() != 1,
        false => is_long && are_apart && !arguments.contains('['),
    }
}
