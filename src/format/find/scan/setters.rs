//! Jumps whose ends are set by a call each: `from(4).to(57)`, `snake.setHead(60); snake.setTail(31)`.

use super::{Form, Item, Jumps, Setting, path::Path, records::in_order};
use crate::format::{
    End, Expected, Kind, Lexer, List, Meaning, Token, USUAL_SQUARES,
    find::{Binding, Subject, name::holds_many},
    meaning, unexpected,
};

/// A call that is named for one end, and is given a number or a typo for one.
#[derive(Clone, Copy)]
struct Setter {
    path: Path,
    end: End,
    list: Option<List>,
    value: Token,
    /// Whether it begins with `set` or `with`. With no verb, `ladders.head(10)` shows a table's first rows.
    has_a_verb: bool,
}

/// `ahead` is inside the bracket after `path`. Much else has a start and an end, so two such calls are
/// only a loose pair, unless a list is named and they fit the usual board.
pub fn setters<'text>(
    ahead: &mut Lexer<'text>,
    path: Path,
    outer: Subject<'text>,
) -> Option<Item<'text>> {
    let first = setter(ahead, path)?;
    let list = first.list.or(outer.list());
    let Some(second) = ahead.attempt(|it| partner(it, first)) else {
        let list = list.filter(|_| first.has_a_verb || path.owner.is_none())?;
        let meaning = Meaning::End(first.end, Some(list));
        let subject = Subject::new(ahead.slice(path.last), meaning, Binding::Added);
        return Some(Item::Setting(Setting {
            key: path.last,
            subject,
            meaning,
            value: first.value,
        }));
    };
    let [from, to] =
        in_order(first.end, ahead.slice(second.path.last), [first.value, second.value]);
    let form = Form::Record { gives_direction: first.end.gives_direction() };
    let subject =
        list.filter(|_| from.count().max(to.count()) <= USUAL_SQUARES).map(Subject::of_list);
    Some(Item::Jumps(match (subject, [from, to].into_iter().find(|it| !it.is_number())) {
        (Some(subject), None) => Jumps::one(subject, form, from, to),
        (None, None) => Jumps::one(Subject::NONE, Form::Loose { is_joined: true }, from, to),
        (_, Some(typo)) => {
            Jumps::new(subject?, form, Err(unexpected(ahead, typo, Expected::Number)), typo)
        }
    }))
}

fn setter(ahead: &mut Lexer, path: Path) -> Option<Setter> {
    let value = ahead.next();
    // `p1` is a name.
    let is_a_typo = || ahead.is_mistyped_number(value) && !ahead.slice(value).starts_with('p');
    ((value.is_number() || is_a_typo()) && ahead.eat(Kind::Close(b'('))).then_some(())?;
    let name = ahead.slice(path.last);
    let own = ["set", "Set", "with", "With"].iter().find_map(|verb| name.strip_prefix(verb));
    let Meaning::End(end, list) = meaning(own.unwrap_or(name)) else { return None };
    let has_a_verb = own.is_some();
    let owner = path
        .owner
        .filter(|&it| has_a_verb || end.gives_direction() || !holds_many(ahead.slice(it)));
    Some(Setter { path, end, list: list.or(owner.and_then(Token::list)), value, has_a_verb })
}

/// The next call, if it sets the other end of the same thing.
fn partner(ahead: &mut Lexer, first: Setter) -> Option<Setter> {
    ahead.eat_while(|it| matches!(it.kind, Kind::Dot | Kind::Newline | Kind::Separator(b';')));
    let word = ahead.eat_if(Token::is_word)?;
    let path = Path::read(ahead, word);
    let second = ahead.eat(Kind::Open(b'(')).then(|| setter(ahead, path))??;
    // All of the owner, which may have a subscript.
    let [own, other] =
        [first.path, path].map(|it| &ahead.text()[it.first.span().start..it.last.span().start]);
    let is_of_its_list = second.list.is_none() || second.list == first.list;
    (second.end == first.end.opposite()
        && is_of_its_list
        && (other.is_empty() || other == own && first.has_a_verb))
        .then_some(second)
}
