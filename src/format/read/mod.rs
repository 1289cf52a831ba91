//! Strict readers, one for each shape of board. Each begins where a board is known to begin, and
//! either reads all of it or names the first thing that does not belong.

pub(super) mod cells;
pub(super) mod columns;
pub(super) mod compact;
pub(super) mod counted;
pub(super) mod jump_list;
pub(super) mod line;
pub(super) mod literal;
pub(super) mod pairs;
pub(super) mod plain_lines;
pub(super) mod rows;
mod tally;

use super::{
    Diagnostic,
    lex::{Kind, Lexer, Token},
};

/// The error for a token that stands where something else should.
pub(super) fn unexpected(lexer: &Lexer, token: Token, expected: &str) -> Box<Diagnostic> {
    let found = lexer.describe(token);
    if token.kind == Kind::End {
        // Point at the last thing written, not at a blank line after it.
        let end = lexer.text().trim_end().len();
        return Diagnostic::at(end..end, format!("expected {expected}, found {found}"))
            .help("the board looks cut off: copy it again, to its end");
    }
    let error = Diagnostic::at(token.span(), format!("expected {expected}, found {found}"));
    let text = lexer.slice(token);
    match token.kind {
        Kind::Dot if lexer.text()[token.span().start..].starts_with("..") => {
            error.help("part of the board was left out here")
        }
        Kind::Word(_) if text.contains('.') => error.help("squares are whole numbers"),
        Kind::Dash => error.help("write a minus sign directly before its digits"),
        _ => error,
    }
}
