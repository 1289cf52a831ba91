//! Cuts tokens into items. It remembers nothing: all that it knows of the text before is the
//! subject of the statement.

mod arguments;
mod brackets;
mod callee;
mod calls;
mod contents;
mod game;
mod halves;
mod item;
mod matrices;
mod numbers;
mod path;
mod records;
mod rows_apart;
mod setters;
mod values;
mod words;

pub use callee::{ADDERS, ADDERS_OF_ONE};
pub use calls::shows_a_message;
pub use game::has_the_games_name;
pub use item::{Form, Item, Jumps, Mark, Matrix, Opening, Setting};
pub use values::skip_type;
pub use words::begins_a_test;

use crate::format::{
    Kind, Lexer, Token,
    find::{Binding, Subject},
    read::line::section,
    slices::open_quote,
};

/// Reads the next item, and moves past it.
pub fn item<'text>(lexer: &mut Lexer<'text>, subject: Subject<'text>) -> Item<'text> {
    let before = *lexer;
    let token = lexer.next();
    match token.kind {
        Kind::End => Item::End(token),
        Kind::Label(section) => Item::Label(token, section),
        Kind::Newline => {
            let next = lexer.peek().kind;
            let goes_on =
                matches!(next, Kind::Open(b'{') | Kind::Dot | Kind::Equals | Kind::Newline);
            Item::Mark(Mark::LineEnd { goes_on })
        }
        Kind::Separator(mark @ (b',' | b';')) => Item::Mark(Mark::Stop { is_comma: mark == b',' }),
        Kind::Open(b'[')
            if before.is_at_line_start()
                && let Some(name) = section(lexer, true) =>
        {
            let heading = Subject::new(lexer.slice(name), name.meaning(), Binding::Key);
            if begins_a_test(name, lexer) { Item::Test } else { Item::Mark(Mark::Names(heading)) }
        }
        Kind::Open(b'[') if lexer.skips(skip_dimensions) => Item::Mark(Mark::Other),
        Kind::Open(_) => {
            brackets::bracket(lexer, token, contents::contents(*lexer, token), subject)
        }
        Kind::Close(bracket) => Item::Mark(Mark::Closes(bracket)),
        Kind::Word(_) => words::word(lexer, token, subject),
        Kind::Number(_) => numbers::number(lexer, token, before, subject),
        Kind::Other if asks(token, lexer, subject) => Item::Mark(Mark::Asks),
        _ => Item::Mark(Mark::Other),
    }
}

/// Whether a mark is the `?` of `a ? b : c`. That of a sentence has no space before it, and a capital
/// after it or a string around it.
fn asks(mark: Token, lexer: &Lexer, subject: Subject) -> bool {
    let next = lexer.after(mark).strip_prefix(' ').filter(|_| lexer.slice(mark) == "?");
    next.is_some_and(|next| {
        lexer.until(mark).ends_with(char::is_whitespace)
            || subject.binding == Binding::Variable
                && !next.starts_with(char::is_uppercase)
                && open_quote(lexer.text(), mark.span().start).is_none()
    })
}

/// After `[`: moves past the rest of Go's `[][2]` or `[3][2]`, if a type follows it.
fn skip_dimensions(ahead: &mut Lexer) -> bool {
    let rest = ahead.rest();
    let length = rest.bytes().take(12).take_while(|it| b"0123456789[].".contains(it)).count();
    ahead.skip_to(ahead.offset() + length);
    rest[..length].ends_with(']') && rest[length..].starts_with(|it: char| it.is_ascii_alphabetic())
}
