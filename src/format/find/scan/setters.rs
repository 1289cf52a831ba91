//! Jumps whose ends are set by a call each: `from(4).to(57)`, `snake.setHead(60); snake.setTail(31)`.

use super::{Form, Item, Jumps, Setting, path::Path, records::in_order};
use crate::format::{
    End, Expected, Kind, Lexer, List, Meaning, Token, USUAL_SQUARES,
    find::{
        Binding, Subject,
        name::{has_a_qualifier, holds_many},
    },
    has_word, meaning,
    slices::{name_at_the_end, tail},
    unexpected,
};

/// A call that is named for one end, and is given a number or a typo for one.
#[derive(Clone, Copy)]
struct Setter {
    path: Path,
    end: End,
    list: Option<List>,
    value: Token,
    /// Whether it begins with `set` or `with`.
    has_a_verb: bool,
    /// Whether it only can set an end. `ladder_end(4)` may look one up, and `ladders.head(10)` shows rows.
    is_sure: bool,
}

/// `ahead` is inside the bracket after `path`. Much else has a start and an end, so two such calls are
/// only a loose pair unless a list is named.
pub fn setters<'text>(
    ahead: &mut Lexer<'text>,
    path: Path,
    outer: Subject<'text>,
) -> Option<Item<'text>> {
    let first = setter(ahead, path)?;
    let list = first.list.or(outer.list().filter(|_| first.is_sure));
    let Some(second) = ahead.attempt(|it| partner(it, first)) else {
        return alone(first, list, ahead).map(Item::Setting);
    };
    let [from, to] =
        in_order(first.end, ahead.slice(second.path.last), [first.value, second.value]);
    let form = Form::Record { gives_direction: first.end.gives_direction() };
    let are_pixels = from.count().max(to.count()) > USUAL_SQUARES
        && [first, second].iter().any(|it| has_word(ahead.slice(it.path.last), &["top"]));
    let subject =
        list.filter(|_| !are_pixels && !was_given_its_ends(path, ahead)).map(Subject::of_list);
    let jump = Jumps::one(subject.unwrap_or(Subject::NONE), form, from, to);
    Some(Item::Jumps(match (from.is_number(), to.is_number()) {
        (true, true) if subject.is_some() && !jump.is_the_whole_way() => jump,
        (true, true) => Jumps::one(Subject::NONE, Form::Loose { is_joined: true }, from, to),
        // `h1` and `t1` are names.
        (false, false) => return None,
        (is_from_sound, _) => {
            let typo = if is_from_sound { to } else { from };
            Jumps::new(subject?, form, Err(unexpected(ahead, typo, Expected::Number)), typo)
        }
    }))
}

fn setter(ahead: &mut Lexer, path: Path) -> Option<Setter> {
    let value = ahead.next();
    let is_a_typo = || ahead.is_mistyped_number(value) && !ahead.slice(value).contains('.');
    ((value.is_number() || is_a_typo()) && ahead.eat(Kind::Close(b'('))).then_some(())?;
    let name = Some(ahead.slice(path.last)).filter(|it| !it.starts_with("get"))?;
    let own = ["set", "Set", "with", "With"].iter().find_map(|verb| name.strip_prefix(verb));
    let Meaning::End(end, list) = meaning(own.unwrap_or(name)) else { return None };
    let is_chained = path.owner.is_none() && ahead.until(path.last).ends_with('.');
    let is_sure = own.is_some() || is_chained || path.owner.is_some() && end.gives_direction();
    let owner = path.owner.filter(|&it| {
        !has_a_qualifier(ahead.slice(it)) && (is_sure || !holds_many(ahead.slice(it)))
    });
    let list = list.or(owner.and_then(Token::list));
    Some(Setter { path, end, list, value, has_a_verb: own.is_some(), is_sure })
}

/// Whether the owner of a setter was made just above with two numbers, which that only changes.
fn was_given_its_ends(setter: Path, lexer: &Lexer) -> bool {
    let Some(owner) = setter.owner else { return false };
    let made = tail(lexer.until(owner)).rsplit_once(&format!("{} = ", lexer.slice(owner)));
    let made = made.filter(|it| name_at_the_end(it.0).is_empty());
    made.is_some_and(|(_, value)| {
        let value =
            Lexer::new(value, false).tokens().take_while(|it| !it.ends_line() && !it.is_close());
        value.filter(|it| it.count() > 0).count() > 1
    })
}

/// One with no partner, if it may have lost the rest of a jump.
fn alone<'text>(it: Setter, list: Option<List>, lexer: &Lexer<'text>) -> Option<Setting<'text>> {
    let may_be_any = it.has_a_verb && (7..USUAL_SQUARES).contains(&it.value.count());
    let list = list
        .filter(|_| it.has_a_verb || it.is_sure && it.path.owner.is_none())
        .or(may_be_any.then_some(List::Jumps))?;
    let (key, meaning) = (it.path.last, Meaning::End(it.end, Some(list)));
    let subject = Subject::new(lexer.slice(key), meaning, Binding::Added);
    Some(Setting { key, subject, meaning, value: it.value })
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
