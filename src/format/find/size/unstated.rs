//! A size that a text only uses, as a program does in `while pos < 120`.

use std::ops::Range;

use super::{
    sentences,
    signs::{Sign, TextKind, sign},
};
use crate::format::{
    LARGEST_LIKELY, Lexer, Token, USUAL_SQUARES, find::text::line_has, slices::last_line,
};

/// A size that holds the jumps, and that the `room` around that `board` points to more surely than to
/// the usual one.
pub fn other_size(
    text: &str,
    room: &Range<usize>,
    board: Range<usize>,
    highest: u64,
) -> Option<Token> {
    let around = [room.start..board.start, board.end..room.end];
    let has_any = |marks: &[char]| {
        around.iter().filter_map(|it| text.get(it.clone())).any(|it| it.contains(marks))
    };
    let search = |kind| likeliest(text, &around, highest, kind);
    search(if has_any(&['(', ';', '=']) { TextKind::Code } else { TextKind::Data })
        .or_else(|| has_any(&['#', '/']).then(|| search(TextKind::Comments))?)
}

fn likeliest(text: &str, parts: &[Range<usize>], highest: u64, kind: TextKind) -> Option<Token> {
    let (mut usual, mut other) = (Sign::None, (Sign::None, None));
    for part in parts.iter().filter(|part| !part.is_empty()) {
        let mut lexer = Lexer::new(text.get(..part.end)?, kind == TextKind::Comments);
        lexer.skip_to_line(part.start);
        for number in lexer.tokens_to_the_end().filter(|it| it.is_number()) {
            // `8*8`, `(8, 8)` or `board[8][8]`
            let after = lexer.after(number);
            let columns = after
                .strip_prefix("][")
                .filter(|_| line_has(text, number.span().start, &["board", "grid", "cells"]));
            let times = after.strip_prefix(['*', ',']).or(columns);
            let is_told = kind != TextKind::Comments && sentences::is_a_side(number, &lexer);
            let is_a_side =
                is_told || times.is_some_and(|it| Lexer::new(it, false).peek().kind == number.kind);
            let squares = number.count().saturating_pow(1 + u32::from(is_a_side));
            let sign = || {
                if is_told {
                    Sign::Weak
                } else {
                    sign(squares, last_line(lexer.before(number)), after, kind)
                }
            };
            if squares.abs_diff(USUAL_SQUARES) <= 1 {
                if sign() == Sign::Strong {
                    return None;
                }
                usual = Sign::Weak;
            } else if (highest.max(9)..=LARGEST_LIKELY + 1).contains(&squares)
                && let own = sign()
                && own > other.0
            {
                other = (own, Some(number));
            }
        }
    }
    other.1.filter(|_| other.0 > usual)
}
