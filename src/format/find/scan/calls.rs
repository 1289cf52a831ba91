//! Items that begin with a name and a bracket.

use super::{
    Item, Mark,
    brackets::bracket,
    callee::subject,
    contents::{Contents, contents, is_a_long_string},
    game,
    path::Path,
};
use crate::format::{
    Kind, Lexer, Meaning, Token,
    find::Subject,
    read::line::{Line, Shape},
};

/// Whether a call shows a message. `write` does not, since a test may write a board to a file.
pub fn shows_a_message(callee: &str) -> bool {
    #[rustfmt::skip]
    const PRINTERS: [&str; 17] = [
        "print", "println", "printf", "Println", "Printf", "puts", "Write", "WriteLine", "log", "info",
        "debug", "input", "prompt", "alert", "JLabel", "setText", "showMessageDialog",
    ];
    // Neither `checkError` nor Go's `NoError` is thrown.
    let is_a_class = callee.starts_with(char::is_uppercase) && !callee.contains("NoE");
    PRINTERS.contains(&callee)
        || is_a_class && ["Exception", "Error"].iter().any(|it| callee.ends_with(it))
}

/// `lexer` is just inside `open`.
pub fn call<'text>(
    lexer: &mut Lexer<'text>,
    path: &Path,
    open: Token,
    outer: Subject<'text>,
) -> Item<'text> {
    // The lines of a long string are no arguments, so its bracket is not entered.
    if open.kind == Kind::Open(b'(') && is_given_lines(path.last, lexer) {
        return Item::Mark(if outer.list().is_some() { Mark::Names(outer) } else { Mark::Value });
    }
    let inside = *lexer;
    let is_a_map = inside.slice(path.last) == "of"
        && path.owner.is_some_and(|owner| inside.slice(owner).ends_with("Map"));
    let holds = match contents(inside, open) {
        // `Map.of(4, 57, 33, 96)` takes its numbers in pairs.
        Contents::Flat { has_minus_one: false } if is_a_map => Contents::Entries,
        holds => holds,
    };
    let class = path.owner.filter(|_| inside.slice(path.last) == "new").unwrap_or(path.last);
    let is_the_game = game::is_made_by_new(inside.slice(class), inside, outer);
    let callee = if is_the_game { (None, class) } else { (path.owner, path.last) };
    let mut item = bracket(lexer, open, holds, subject(callee, (open, inside, holds), outer));
    let before = || inside.word_before(path.first).map_or("", |word| inside.slice(word));
    if let Item::Opens(opening) = &mut item
        && let Some(class) = game::class(class, before(), (open, inside), outer)
    {
        let mut first = inside;
        first.skips(|it| it.eat(Kind::Word(Meaning::Size)) && it.eat(Kind::Equals));
        (opening.new_board, opening.subject.word) =
            (first.tokens().take(2).find(|it| !it.is_open()).or(Some(open)), class);
    }
    item
}

/// `parse("""`, or C++'s `R"(`, which looks like a call. Prose that is printed is a menu, and no input.
fn is_given_lines(callee: Token, inside: &Lexer) -> bool {
    let name = inside.slice(callee);
    is_a_long_string(if name == "R" { inside.after(callee) } else { inside.rest() })
        && !(shows_a_message(name) && Line::next_filled(*inside).0.shape == Shape::Prose)
}
