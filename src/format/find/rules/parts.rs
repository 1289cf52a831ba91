//! The piece that some pairs make, once a rule has said what they are.

use super::{
    Context,
    signs::{is_in_order, may_be_a_count_and_a_size},
    surroundings::{are_variables, is_in_a_sentence, is_one_of_a_series, own_kind},
};
use crate::{
    Jump,
    format::{
        Fault, Format, Kind, List, Meaning, Result, Token,
        find::{
            Binding, Name, Piece, Role, Stated, Statement, Subject, Weight,
            check::changes,
            name::{has_a_qualifier, holds_many, is_a_setter, is_plural},
            scan::{ADDERS, Form, Jumps, has_the_games_name},
            scope::Frame,
            text::{identifiers, line_has},
        },
        has_word, meaning,
        slices::{last_line, tail},
        words,
    },
};

pub fn role(it: &Jumps, at: &Context) -> Role {
    let is_one_of_many = it.form == Form::Flat
        && it.count() == Some(1)
        && (it.subject.index.is_some()
            || !is_plural(it.subject.word)
            || is_one_of_a_series(it, at));
    match it.form {
        Form::Table { has_columns: true, .. } if it.subject.list().is_none() => Role::Columns,
        Form::Table { .. }
            if it.subject.list().is_some() && it.subject.binding != Binding::Added =>
        {
            Role::Lines
        }
        // So Visual Studio shows each entry of a dictionary.
        Form::Pairs
            if it.count() == Some(1)
                && it.subject.name == Name::None
                && at.text[it.span.start..].starts_with("{[") =>
        {
            Role::Addition
        }
        Form::Pairs if it.subject.name == Name::None => Role::List,
        Form::Flat if it.count() > Some(1) && is_a_setter(it.subject.word) => Role::List,
        Form::Pairs | Form::Flat if it.subject.is_declared() && !is_one_of_many => Role::List,
        _ => Role::Addition,
    }
}

pub fn part<'text>(role: Role, it: Jumps<'text>, at: &Context) -> Result<Piece<'text>> {
    let (are_variables, is_a_record) = (are_variables(&it, at), it.is_a_record());
    let mut draft = it.read?;
    if !it.form.is_table() {
        let may_turn = it.form == Form::Record { gives_direction: false };
        let list = it.subject.list().filter(|&list| list != List::Jumps);
        draft.check_direction(list.or_else(|| is_a_record.then(|| own_kind(at))?), 0, may_turn);
    }
    // GeeksforGeeks' lists are flat; the same names on other lists say nothing of the size.
    if let Name::List(_, format) = it.subject.name
        && (format != Format::Gfg || matches!(it.form, Form::Flat | Form::Empty))
    {
        draft.layout.format = format;
    }
    let is_a_measure = |word: &str| meaning(word.trim_end_matches('s')) == Meaning::NotSquares;
    let warning = match (role, it.form) {
        (Role::Guess, Form::Indexed) => Some(Fault::MayBeZeroBased),
        (Role::Guess, Form::Flat | Form::Record { gives_direction: false }) => {
            Some(Fault::ReadUnnamed)
        }
        (Role::Guess, Form::Pairs)
            if draft.jumps.len() == 1 && it.subject.binding != Binding::Added && !at.has_jumps =>
        {
            Some(Fault::ReadUnnamed)
        }
        // `tests = (3, 7), (5, 12), (20, 25)`
        (Role::Guess, Form::Pairs)
            if matches!(at.text.as_bytes()[it.span.start..], [b'(', b'0'..=b'9', ..])
                && it.subject.is_declared() =>
        {
            Some(Fault::ReadUnnamed)
        }
        (Role::Guess, _) if are_variables || words(it.subject.word).any(is_a_measure) => {
            Some(Fault::ReadUnnamed)
        }
        // `ladder_lo = [4, 33, 50, 61]` may hold one end of four jumps.
        (Role::List, Form::Flat) if has_a_qualifier(it.subject.word) || is_in_order(&draft) => {
            Some(Fault::ReadInTwos)
        }
        // `new Ladder(3, 4, 17, 9)` may give rows and columns.
        (Role::Addition, Form::Flat)
            if draft.jumps.len() > 1
                && !holds_many(it.subject.word)
                && it.subject.word.is_ascii() =>
        {
            Some(Fault::ReadInTwos)
        }
        (Role::Addition, Form::Flat)
            if may_be_a_count_and_a_size(&draft, it.subject.word, at)
                || may_make_the_game(it.span.start, at) =>
        {
            Some(Fault::ReadUnnamed)
        }
        _ => None,
    };
    draft.warn_once(warning.map(|fault| *fault.at(it.span)));
    if matches!(it.form, Form::Pairs | Form::Flat) && it.subject.is_declared() {
        draft.warn_once(changes::of_a_list(at.text, draft.span()));
    }
    // Under a name that is unknown, only what is added bit by bit can come again.
    let binding = if matches!(it.form, Form::Pairs | Form::Table { .. } | Form::Empty) {
        it.subject.binding
    } else {
        Binding::Added
    };
    Ok(at.part(draft, Subject { binding, ..it.subject }, role))
}

/// `sl = new SnakeLadder(64, 2);`, which is no element of a list. Its bracket is at byte `open`.
fn may_make_the_game(open: usize, at: &Context) -> bool {
    let is_a_block = |it: &Frame| {
        it.bracket.kind == Kind::Open(b'{')
            && !tail(&at.text[..it.bracket.span().start]).trim_end().ends_with(['=', ']'])
    };
    let class = identifiers(last_line(&at.text[..open])).rfind(|&it| it != "new");
    class.is_some_and(|it| has_the_games_name(it) && !has_word(it, &ADDERS))
        && at.text[open..].starts_with('(')
        && at.scope.subject.index.is_none()
        && at.scope.frames.last().is_none_or(is_a_block)
}

/// Numbers that are not in pairs, a value with a name of its own, and pairs far into a sentence
/// are less surely the list's.
pub fn as_named<'text>(it: Jumps<'text>, subject: Subject<'text>, at: &Context) -> Jumps<'text> {
    let is_far_in = at.scope.line.words > 3 && is_in_a_sentence(&it, at);
    let is_unsure = (it.form == Form::Flat || it.subject.is_declared() || is_far_in)
        && !subject.word.is_empty();
    Jumps { subject, ..if is_unsure { doubted(it, Fault::ReadUnnamed) } else { it } }
}

pub fn doubted(mut it: Jumps, fault: Fault) -> Jumps {
    if let Ok(draft) = &mut it.read {
        draft.warn_once([*fault.at(it.span.clone())]);
    }
    it
}

pub fn stray<'text>(it: Jumps, at: &Context) -> Result<Piece<'text>> {
    const OF_RULES: [&str; 7] = ["example", "should", "may", "must", "cannot", "if", "removed"];
    let goes_as = |list| {
        it.read
            .as_ref()
            .is_ok_and(|draft| draft.goes_as(list) && draft.jumps.iter().all(|it| it.from > 1))
    };
    // A line that names both kinds speaks of the game.
    let is_of_its_kind = match at.scope.line.names.each() {
        [true, false, _] => goes_as(List::Ladders),
        [false, true, _] => goes_as(List::Snakes),
        _ => at.scope.line.names.has_a_list(),
    };
    let names_a_list = is_of_its_kind
        && it.form == Form::Loose { is_joined: true }
        && at.scope.frames.is_empty()
        && !line_has(at.text, it.span.start, &OF_RULES);
    Ok(Weight::Stray { jumps: it.read?.jumps, names_a_list }.of(Fault::StrayPair.at(it.span)))
}

/// `size = (6, 6)`
pub fn sides<'text>(it: Jumps<'text>, at: &Context) -> Result<Piece<'text>> {
    let Jump { from: rows, to: columns } = it.read?.jumps[0];
    let token = Token { kind: Kind::Other, start: it.span.start as u32, end: it.span.end as u32 };
    let is_likely = rows.max(columns) <= 20 && !at.scope.is_in_call();
    let of = if is_likely { Stated::Mention } else { Stated::Unknown };
    let value = rows.saturating_mul(columns);
    Ok(Piece::Statement(Statement { value, word: it.subject.word, ..Statement::new(of, token) }))
}
