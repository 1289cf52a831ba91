//! Jumps that are written one statement each: `from: 4, to: 57` and `hop[4] = 57`.

use super::{Form, Jumps, path::Path, values::value};
use crate::format::{
    Draft, End, Expected, Fault, Format, Kind, Lexer, List, Meaning, Result, Token, USUAL_SQUARES,
    find::{Binding, Subject, name::has_a_qualifier, text::numbers_in},
    has_word, meaning, names_a_square, names_the_game,
    slices::{LONGEST, ahead, tail},
    unexpected, words,
};

/// After `from: 4`, moves past the `to: 57` of the same record. `square: 4` will do for the start.
pub fn record<'text>(
    ahead: &mut Lexer,
    first: Token,
    end: End,
    subject: Subject<'text>,
) -> Option<Jumps<'text>> {
    let mut depth = 0;
    first.number()?;
    // The `to: 57` of `form: 4, to: 57` is not that of the `from` below, which has its own.
    let has_both_ends = |line: Lexer| {
        let keys = line.tokens().take(12).take_while(|it| !it.ends_line());
        let mut ends = keys.map(Token::meaning).filter(|it| matches!(it, Meaning::End(..)));
        matches!(
            [ends.next(), ends.next()],
            [Some(Meaning::End(End::From, _)), Some(Meaning::End(End::To, _))]
        )
    };
    for _ in 0..40 {
        let token = ahead.next();
        match token.kind {
            Kind::Open(_) => depth += 1,
            Kind::Close(_) if depth > 0 => depth -= 1,
            Kind::Close(_) | Kind::Label(_) | Kind::End => break,
            Kind::Word(Meaning::List(_) | Meaning::Squares) if is_key(ahead) => break,
            Kind::Newline
                if ahead.peek().kind == Kind::Dash || end == End::To && has_both_ends(*ahead) =>
            {
                break;
            }
            Kind::Word(meaning) if depth == 0 && is_key(ahead) => {
                let own = match meaning {
                    Meaning::End(_, Some(list))
                        if is_of_another_jump(subject, list, ahead.slice(token)) =>
                    {
                        break;
                    }
                    Meaning::End(own, _) => own,
                    // From the first square, it may be the goal of the game.
                    Meaning::Goal
                        if ahead.slice(token) == "target"
                            && (first.count() > 1
                                || subject.list() == Some(List::Ladders)
                                    && !names_the_game(subject.word)
                                || ends_an_element(token, *ahead)) =>
                    {
                        End::To
                    }
                    _ if end == End::To && names_a_square(ahead.slice(token)) => End::From,
                    _ => continue,
                };
                ahead.next();
                let second = value(ahead, meaning).filter(|_| own == end.opposite())?;
                let [from, to] = in_order(end, ahead.slice(token), [first, second]);
                let form = Form::Record { gives_direction: end.gives_direction() };
                if !second.is_number() {
                    let typo = Err(unexpected(ahead, second, Expected::Number));
                    let is_a_typo = ahead.slice(second).starts_with(char::is_numeric);
                    return is_a_typo.then(|| Jumps::new(subject, form, typo, first));
                }
                return Some(Jumps::one(subject, form, from, to));
            }
            _ => {}
        }
    }
    None
}

/// Whether a key ends one of several small records, as in `[{source: 1, target: 38}, …]`. `after` is
/// past the key.
fn ends_an_element(key: Token, after: Lexer) -> bool {
    let near = tail(after.until(key));
    let Some((above, own)) = near.rsplit_once(['{', '-']) else { return false };
    let next = after.tokens().skip(2).find(|it| it.kind != Kind::Newline);
    [above, ahead(after.rest(), 0, LONGEST)].iter().any(|it| it.contains("target"))
        && !above.trim_end_matches(' ').ends_with([':', '=', '('])
        && (!own.contains([']', '}']) && numbers_in(own).count() <= 2)
        && next.is_some_and(|it| it.is_close() || it.kind == Kind::Dash)
}

/// The start and the end, where the first value is of this `end` and the second has the name `other`.
pub fn in_order(end: End, other: &str, [first, second]: [Token; 2]) -> [Token; 2] {
    let is_end_first = end == End::To || end == End::Tail && !other.eq_ignore_ascii_case("top");
    if is_end_first { [second, first] } else { [first, second] }
}

/// After `{square: 4`, moves past `ladder: 57`. Such loose words make a jump only in a record
/// with no other keys.
pub fn two_keys<'text>(
    ahead: &mut Lexer,
    key: Token,
    first: Token,
    subject: Subject<'text>,
) -> Option<Jumps<'text>> {
    const FORM: Form = Form::Record { gives_direction: true };
    let [comma, other, colon, second] = std::array::from_fn(|_| ahead.next_across_lines());
    let is_a_value = second.is_number() || ahead.slice(second).starts_with(char::is_numeric);
    if comma.kind != Kind::COMMA || !matches!(colon.kind, Kind::Colon | Kind::Equals) || !is_a_value
    {
        return None;
    }
    let (mut after, is_listed) = (*ahead, subject.list().is_some());
    after.eat(Kind::COMMA);
    let is_whole = (ahead.begins_an_object(key) || is_listed && ahead.before(key).ends_with('('))
        && after.next_across_lines().is_close();
    if !(name_a_jump([key, other], is_listed, ahead)
        || is_whole && is_listed && name_two_ends([key, other], ahead))
    {
        return None;
    }
    if let Some(typo) = [first, second].into_iter().find(|it| !it.is_number()) {
        let read = Err(unexpected(ahead, typo, Expected::Number));
        return is_whole.then(|| Jumps::new(Subject::of_list(List::Jumps), FORM, read, first));
    }
    let mut draft = Draft::of_jump(first, second);
    draft.check_direction(other.list().or(key.list()), 0, false);
    Some(Jumps::new(
        subject,
        if is_whole { FORM } else { Form::Loose { is_joined: true } },
        Ok(draft),
        first,
    ))
}

/// `square` and `ladder`, `from` and `up`; or in a list, `down` and `up`.
fn name_a_jump([key, other]: [Token; 2], is_listed: bool, lexer: &Lexer) -> bool {
    let is_a_way = |key| matches!(lexer.slice(key), "up" | "down" | "goes");
    let is_a_start = names_a_square(lexer.slice(key))
        || matches!(key.meaning(), Meaning::End(End::From, _))
        || is_listed && is_a_way(key) && is_a_way(other);
    is_a_start && (is_a_way(other) || names_one_jump(other, lexer))
}

/// Names that do not match, the start first: `bottom` or `ladder`, and then `to`.
fn name_two_ends([key, other]: [Token; 2], lexer: &Lexer) -> bool {
    let is_a_start = names_a_square(lexer.slice(key))
        || names_one_jump(key, lexer)
        || matches!(key.meaning(), Meaning::End(end, _) if end != End::To);
    is_a_start && matches!(other.meaning(), Meaning::End(end, _) if end != End::From)
}

/// `ladders: 2` is a count.
fn names_one_jump(key: Token, lexer: &Lexer) -> bool {
    key.list().is_some() && !lexer.slice(key).ends_with('s')
}

/// `ladderEnd1` after `ladderStart2`, or `SNAKE_TAIL` after `LADDER_TOP`.
fn is_of_another_jump(first: Subject, list: List, name: &str) -> bool {
    let numbers = [first.word, name].map(|it| &it[it.trim_end_matches(char::is_numeric).len()..]);
    !numbers.contains(&"") && numbers[0] != numbers[1]
        || first.list().is_some_and(|own| own != list && ![own, list].contains(&List::Jumps))
}

fn is_key(after: &Lexer) -> bool {
    matches!(after.peek().kind, Kind::Colon | Kind::Equals | Kind::Arrow)
}

/// After `hop[4] = 57`, reads the statements like it that follow.
pub fn entries(lexer: &mut Lexer, word: &str, mut from: Token, mut to: Token) -> Result<Draft> {
    let mut draft = Draft::new(Format::Jumps, from.start);
    loop {
        if let Some(typo) = [from, to].into_iter().find(|token| token.number().is_none()) {
            return Err(unexpected(lexer, typo, Expected::Number));
        }
        // `hop[0] = -1` only begins the array.
        if from.count() > 1 || to.number() != Some(-1) && to.kind != from.kind {
            draft.push(from, to);
        }
        let mut ahead = *lexer;
        ahead.eat_while(|it| {
            it.kind == Kind::Newline || it.is_separator() || lexer.slice(it) == "$"
        });
        let first = ahead.next();
        let path = Path::read(&mut ahead, first);
        let is_square = |token: &Token| token.is_number() || lexer.is_mistyped_number(*token);
        match path.indices {
            [Some(index), None]
                if ahead.slice(path.last) == word
                    && is_square(&index)
                    && ahead.eat(Kind::Equals) =>
            {
                (from, to) = (index, ahead.peek());
                match value(&mut ahead, Meaning::Unknown) {
                    Some(value) => to = value,
                    // A name is no typo, and must not take the entries above it away.
                    None if lexer.slice(to).starts_with(|it: char| it.is_ascii_alphabetic())
                        && !is_square(&to) =>
                    {
                        draft.warnings.push(*Fault::HalfAJump.at(to.span()));
                        return Ok(draft);
                    }
                    None => return Err(unexpected(lexer, to, Expected::JumpEnd)),
                }
            }
            _ => return Ok(draft),
        }
        *lexer = ahead;
    }
}

/// The value of an entry that has a constant for one of its squares. `after` is past its `=`.
pub fn half_an_entry(own: Subject, path: &Path, mut after: Lexer) -> Option<Token> {
    let is_a_constant = |name: &str| {
        name.len() > 1 && name.is_ascii() && !name.contains(char::is_lowercase)
            || matches!(meaning(name), Meaning::Size | Meaning::Goal | Meaning::Squares)
    };
    let subscripts = &after.text()[path.last.span().end..after.offset()];
    let is_an_entry =
        own.list().is_some() && own.binding == Binding::Variable && subscripts.starts_with('[');
    let value =
        (is_an_entry && !own.is_any_array() && !has_a_qualifier(own.word)).then(|| after.next())?;
    let name = after.slice(value);
    let is_such = match own.index {
        // After one of these, the name is a function's or an object's.
        Some(from) => {
            from.count() > 1
                && value.is_word()
                && !after.is_mistyped_number(value)
                && !has_word(name, &["null", "none", "empty", "true", "false", "new"])
                && (is_a_constant(name) && !after.rest().starts_with(['(', '.', '[', '{'])
                    || from.count() > 6 && name == own.word)
        }
        None => {
            (2..USUAL_SQUARES).contains(&value.count())
                && subscripts.matches('[').count() == 1
                && words(subscripts).next().is_some_and(is_a_constant)
        }
    };
    is_such.then_some(value)
}
