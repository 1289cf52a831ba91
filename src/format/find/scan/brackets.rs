//! Items that begin with a bracket. One that holds plain data is read; any other is entered.

use super::{
    Form, Item, Jumps, Matrix, Opening,
    arguments::arguments,
    contents::Contents,
    halves::{as_starts, holds_one_square},
    matrices,
    values::{is_a_type, length},
};
use crate::format::{
    Draft, Expected, Fault, Format, Kind, Lexer, List, Meaning, Result, Seen, Token,
    find::{
        Binding, Name, Subject,
        name::{holds_many, is_plural},
    },
    read::{
        literal::{self, next_element},
        pairs,
    },
    slices::{first_line, last_line, past_digits},
};

/// `lexer` is just inside `open`.
pub fn bracket<'text>(
    lexer: &mut Lexer<'text>,
    open: Token,
    holds: Contents,
    subject: Subject<'text>,
) -> Item<'text> {
    let inside = *lexer;
    match matrices::matrix(lexer, open, holds, subject) {
        // `[[-1, -1] for _ in rows]`
        Some(Matrix { read: Err(error), .. })
            if error.fault == Fault::Unexpected(Expected::RowOrEnd, Seen::Text("for".into()))
                && subject.name != Name::Board =>
        {
            *lexer = inside;
            return opens(inside, open, subject, holds);
        }
        Some(matrix) => return Item::Matrix(matrix),
        None => {}
    }
    if let Some(length) = lexer.attempt(length) {
        return Item::Setting(length);
    }
    if matches!(subject.name, Name::List(..) | Name::Half(..)) && is_generated(inside.rest()) {
        return opens(inside, open, Subject { name: Name::NotSquares, ..subject }, holds);
    }
    let is_list = matches!(subject.name, Name::List(..) | Name::Half(..) | Name::Near);
    let is_a_tuple = open.kind == Kind::Open(b'(');
    let is_a_string = inside.rest().starts_with(['"', '\'']) && is_a_tuple
        || inside.peek().kind == Kind::Newline
            && is_a_line_in_quotes(inside.rest().trim_ascii_start());
    let tuples = |ahead: &mut Lexer| {
        let is_free = is_a_tuple && subject.name == Name::None
            || (is_list || is_a_tuple) && subject.binding == Binding::Key;
        // `ladders, snakes = (4, 57), (60, 31)` gives each its own, and a name after them may be more.
        let begins_its_line = || {
            is_a_tuple
                && (is_list || subject.name == Name::Other)
                && subject.is_declared()
                && !last_line(inside.until(open)).contains(',')
        };
        let read = (is_free || begins_its_line()).then(|| pairs::tuples(ahead, open))??;
        let rest = first_line(ahead.rest()).split('#').next()?.split("//").next()?;
        let is_whole = rest.starts_with(" if ") || !rest.contains(char::is_alphabetic);
        // Under another name, two are as likely the corners of something.
        (is_free || is_whole && (is_list || read.jumps.len() > 2)).then_some(read)
    };
    let is_flat = || {
        matches!(holds, Contents::Flat { .. })
            || holds == Contents::Other && holds_one_square(inside, open)
    };
    let (form, read) = match holds {
        _ if subject.name == Name::NotSquares && subject.binding != Binding::Inherited => {
            return opens(inside, open, subject, holds);
        }
        _ if subject.binding == Binding::Added
            && let Some(read) = lexer.attempt(|ahead| arguments(ahead, open, is_list)) =>
        {
            (Form::Flat, Ok(read))
        }
        // `set([60, 88])` is no list of one pair.
        Contents::TwoColumns
            if is_a_tuple
                && inside.tokens().nth(1).is_some_and(Token::is_number)
                && as_starts(inside, open, subject).is_some() =>
        {
            return opens(inside, open, subject, holds);
        }
        _ if let Some(read) = lexer.attempt(tuples) => (Form::Pairs, Ok(read)),
        _ if is_a_string && !is_list => return opens(inside, open, subject, holds),
        Contents::Nothing if subject.list().is_some() && is_a_value(inside, open, subject) => {
            (Form::Empty, pairs::bracket(lexer, open, false))
        }
        _ if matches!(subject.name, Name::Half(..)) && is_flat() => {
            (Form::Flat, pairs::halves(lexer, open))
        }
        _ if let Some(name) = is_flat().then(|| as_starts(inside, open, subject)).flatten() => {
            return bracket(lexer, open, holds, Subject { name, ..subject });
        }
        Contents::Flat { .. } => (Form::Flat, list(lexer, open, subject)),
        Contents::Matrix | Contents::LooseRow | Contents::TwoColumns | Contents::Entries => {
            (Form::Pairs, list(lexer, open, subject))
        }
        Contents::Other if is_list && is_a_mistyped_jump(inside, open, subject) => {
            (Form::Flat, list(lexer, open, subject))
        }
        _ => return opens(inside, open, subject, holds),
    };
    // Under an unrelated name, what cannot be read is code, and may have a board inside.
    let unread_bracket = read.is_err().then(|| {
        *lexer = inside;
        open
    });
    let is_narrow = holds == Contents::TwoColumns && subject.list().is_none();
    let as_matrix = is_narrow.then(|| literal::table(&mut { inside }, open).ok()).flatten();
    Item::Jumps(Jumps { as_matrix, unread_bracket, ..Jumps::new(subject, form, read, open) })
}

/// Inside `(0..=100)`, `(11..99).random()`, `[[0] * 2] * n` or `[(a[2 * i], a[2 * i + 1]) for i in range(n)]`.
fn is_generated(inside: &str) -> bool {
    let after_a_cell = inside
        .strip_prefix('[')
        .and_then(|it| past_digits(it.trim_start_matches('-')).strip_prefix(']'));
    let near = &inside.as_bytes()[..inside.len().min(64)];
    let own = &near[..near.iter().position(|it| b"\r\n;#:=".contains(it)).unwrap_or(near.len())];
    let range = past_digits(inside).strip_prefix("..").map(past_digits);
    inside.starts_with("0..")
        || range.is_some_and(|it| it.starts_with(")."))
        || after_a_cell.is_some_and(|it| it.trim_start().starts_with('*'))
        || own.windows(10).any(|it| it == b" in range(")
}

/// `"3 7",`
fn is_a_line_in_quotes(text: &str) -> bool {
    let rest = text.strip_prefix('"').and_then(|it| past_digits(it).strip_prefix(' '));
    rest.is_some_and(|it| it.starts_with(char::is_numeric))
}

fn opens<'text>(
    inside: Lexer,
    bracket: Token,
    subject: Subject<'text>,
    holds: Contents,
) -> Item<'text> {
    let has_squares = matches!(subject.name, Name::List(..) | Name::Near)
        && subject.binding != Binding::Inherited
        && within(inside).filter(|it| it.count() > 1).nth(1).is_some();
    let holds_jumps = has_squares
        && holds == Contents::Named
        && (holds_many(subject.word) || has_elements(inside, bracket));
    Item::Opens(Opening { bracket, subject, holds_jumps, has_squares, new_board: None })
}

/// Whether a bracket holds things with brackets of their own, and does not only wrap one as
/// `Box::new(Ladder(4, 57))` does.
fn has_elements(mut inside: Lexer, bracket: Token) -> bool {
    let is_followed = |first: Lexer| {
        first.tokens().nth(within(first).count() + 1).is_some_and(|it| it.kind == Kind::COMMA)
    };
    next_element(&mut inside).is_open() && (bracket.kind == Kind::Open(b'[') || is_followed(inside))
}

/// The first few tokens inside a bracket.
fn within(inside: Lexer) -> impl Iterator<Item = Token> + Clone {
    inside.depths().take(32).take_while(|&(depth, _)| depth >= 0).map(|(_, token)| token)
}

fn list(lexer: &mut Lexer, open: Token, subject: Subject) -> Result<Draft> {
    // InterviewBit's own page leaves off the last bracket of its example.
    let draft =
        pairs::bracket(lexer, open, subject.name == Name::List(List::Snakes, Format::Hackerrank))?;
    // A list that has lost a bracket ends early, and leaves jumps behind.
    let mut after = lexer.tokens().take(4).filter(|token| !token.is_open());
    if let [Some(comma), Some(first), Some(joint)] = [after.next(), after.next(), after.next()]
        && subject.list().is_some()
        && subject.binding == Binding::Variable
        && (comma.kind == Kind::COMMA && first.is_number())
        && matches!(joint.kind, Kind::COMMA | Kind::Colon)
    {
        return Err(Fault::JumpAfterEnd.at(first.span()));
    }
    Ok(draft)
}

/// Whether `[]` or `{}` is a list's value, and not part of its type or of the code under its name.
fn is_a_value(mut inside: Lexer, open: Token, subject: Subject) -> bool {
    let close = inside.next_across_lines();
    let is_damaged = literal::close(&inside, open, close).is_err();
    let is_a_checkbox = inside.until(open).ends_with("- ");
    let has_a_string = inside.text()[open.span().end..close.span().start].contains(['"', '\'']);
    open.kind != Kind::Open(b'(')
        && !(is_a_checkbox || has_a_string)
        && (subject.is_declared() || is_damaged || inside.before(open).ends_with('['))
        && !matches!(inside.next().kind, Kind::Equals | Kind::Open(_) | Kind::Word(_) | Kind::Colon)
}

/// Too little for a pair, but too much for code: `(6O, 31)`, `[(x, 31)]`, `put(6031)`.
fn is_a_mistyped_jump(inside: Lexer, open: Token, subject: Subject) -> bool {
    let is_a_typo = |it: Token| inside.is_mistyped_number(it) && !is_a_type(inside.slice(it));
    let is_square = |token: Token| token.number() > Some(1) || is_a_typo(token);
    // `new Map([[4, 57]])` only wraps its list.
    let mut wrapped = inside;
    if open.kind == Kind::Open(b'(')
        && matches!(next_element(&mut wrapped).kind, Kind::Open(b'[' | b'{'))
    {
        return false;
    }
    // `put(33, )`
    if subject.binding == Binding::Added
        && let [one, other] = within(inside).take(3).collect::<Vec<_>>()[..]
        && [(one, other), (other, one)]
            .iter()
            .any(|&(it, mark)| is_square(it) && mark.kind == Kind::COMMA)
    {
        return true;
    }
    let values =
        within(inside).filter(|token| matches!(token.kind, Kind::Word(_) | Kind::Number(_)));
    let words = values.clone().filter(|&token| token.number().is_none() && !is_square(token));
    let is_computed = words
        .clone()
        .any(|word| word.kind == Kind::Word(Meaning::NotSquares) || inside.slice(word).len() > 2);
    // `[u8; 10]`, `new HashMap<>(16, 0.75f)`, `new ArrayList<>(n + 10)`
    let is_computed = is_computed
        || values.clone().next().is_some_and(|it| is_a_type(inside.slice(it)))
        || values.clone().any(|it| inside.slice(it).starts_with("0."))
        || words.clone().count() == 1
            && within(inside).all(|it| it.kind != Kind::COMMA)
            && within(inside)
                .filter(|it| !it.is_open() || open.kind != Kind::Open(b'('))
                .nth(1)
                .is_some_and(|it| matches!(inside.slice(it), "+" | "-" | "*" | "/"));
    let is_run_together = values.clone().any(|token| {
        token.number() > Some(200)
            || is_a_typo(token) && token.span().len() > "p1".len() && !inside.are_equal_sides(token)
    });
    let is_a_literal =
        subject.is_declared() && is_plural(subject.word) && open.kind != Kind::Open(b'(');
    let has_two = (is_a_literal || values.clone().count() >= 2) && values.clone().any(is_square);
    // `(p1, p2)` is two names, and not two typos.
    let typos = values.clone().filter(|&token| inside.is_mistyped_number(token));
    !is_computed
        && words.count() <= 1
        && typos.count() <= 1
        && (has_two || is_run_together && subject.binding != Binding::Inherited)
}
