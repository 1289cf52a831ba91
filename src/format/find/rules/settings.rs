//! Names with numbers: sizes, counts and rules of play.

use std::iter::successors;

use super::{
    Context,
    owners::{self, Whose, is_an_aside, is_of_a_thing, is_on_a_title, qualifier, whose},
    play,
};
use crate::{
    Jump,
    format::{
        Expected, Fault, Kind, LARGEST_LIKELY, Lexer, Meaning, Token, USUAL_SQUARES,
        find::{
            Binding, Name, Piece, Stated, Statement, Subject, Weight,
            name::has_a_qualifier,
            scan::{self, Item, Setting},
            scope::Frame,
            size::is_a_square_number,
            text::line_has,
        },
        is_a_unit, is_the_game, may_be_the_board, meaning, resembles,
        slices::{last_line, open_quote},
        switch, unexpected,
    },
};

pub fn setting<'text>(it: Setting<'text>, lexer: &Lexer, at: &Context) -> Piece<'text> {
    let (word, is_key) = (it.subject.word, it.subject.binding == Binding::Key);
    let state = |of| Piece::Statement(owners::statement(of, &it, lexer, at));

    rules! {
        "size between the examples" if at.scope.is_commentary() && it.meaning == Meaning::Squares
            => state(Stated::Squares),
        "setting in commentary" if at.scope.is_commentary() => Piece::Nothing,
        "half a record" if is_half_a_record(&it, at)
            => Weight::Damage.of(Fault::NoPartner(lexer.seen(it.value)).at(it.value.span())),
        "pair under unknown keys" if let Some(jump) = (pair_of_keys(&it, lexer, at))
            => Weight::stray(jump).of(Fault::StrayPair.at(it.key.span())),
        "rule of play" if let Some(rule) = (play::of_a_setting(&it, lexer, at))
            => Piece::Warning(Fault::Rule(rule).at(it.key.span())),
        "record that is switched off" if is_key && at.has_jumps && is_switched_off(&it, lexer)
            && (at.scope.is_under_a_list() || at.scope.frames.last().is_some_and(|it| it.is_a_jump))
            => Piece::Warning(Fault::Removal.at(it.key.span())),
        "mistyped size" if it.number().is_none() && is_key && matches!(word, "squares" | "size")
            && whose(&it, lexer, at) == Whose::Board
            => match may_be_the_board(qualifier(&it, lexer, at)) || at.scope.frames.len() > 1 && lexer.slice(it.value).contains('.') { true => Weight::Unread, false => Weight::Damage }
                .of(unexpected(lexer, it.value, Expected::Squares)),
        "no number" if it.number().is_none() => Piece::Nothing,
        "misspelt squares" if is_nearly_squares(&it, at)
            => Weight::Damage.of(Fault::NearlySquares(word.into()).at(it.key.span())),
        "size in another unit" if it.meaning == Meaning::Size && is_a_measure(it.value, lexer)
            => state(Stated::Unknown),
        "count of squares" if it.meaning == Meaning::Count(None) && meaning(qualifier(&it, lexer, at)) == Meaning::Squares
            || it.meaning == Meaning::Board && counts_its_squares(it.key, lexer)
            => state(Stated::Squares),
        "one end of a jump that is numbered, or set by a call" if is_one_end(&it)
            => Weight::Unread.of(Fault::NoPartner(lexer.seen(it.value)).at(it.value.span())),
        "size or count" if let Some(of) = (stated(&it)) => state(of),
        "any other number" => state(Stated::Unknown),
    }
}

/// `36 squares` or `6x6` states the size only in prose, or as the value of a size.
pub fn mention<'text>(
    value: u64,
    token: Token,
    is_likely: bool,
    at: &Context<'_, 'text>,
) -> Piece<'text> {
    let subject = at.scope.subject;
    let is_in_prose =
        at.scope.frames.iter().all(|it| it.inner.name == Name::None || is_an_aside(it.bracket, at))
            && subject.binding != Binding::Variable;
    let is_of_the_game = |it: &Frame| it.inner.name == Name::Board || is_the_game(it.inner.word);
    // `title = "Mini 6x6"`, among the game's own settings.
    let is_a_title = matches!(subject.word, "title" | "name" | "description" | "layout" | "grid")
        && !is_in_prose
        && at.scope.frames.iter().all(is_of_the_game);
    let is_a_size = is_a_title
        || matches!(subject.name, Name::Size | Name::Board)
        || subject.is_declared()
            && value <= LARGEST_LIKELY
            && match meaning(subject.word) {
                Meaning::Count(None) => {
                    line_has(at.text, token.span().start, &["square", "cell", "칸"])
                }
                name => matches!(name, Meaning::Size | Meaning::Squares | Meaning::Goal),
            };
    let is_of_any_board = value == USUAL_SQUARES
        && line_has(
            at.text,
            token.span().start,
            &["usual", "usually", "normally", "보통", "보통은"],
        );
    let is_loose = subject.binding == Binding::Key
        && !is_on_a_title(token, at)
        && matches!(meaning(subject.word), Meaning::Unknown | Meaning::List(_))
        && !is_the_game(subject.word);
    // `Longest snake: 63 squares`
    let is_a_measure =
        is_loose && subject.list().is_some() && token.is_number() && value == token.count()
            || subject.binding == Binding::Key
                && is_of_a_thing(last_line(&at.text[..token.span().start]));
    let is_stated = is_likely && !is_of_any_board && !is_a_measure && (is_in_prose || is_a_size);
    let of = if is_stated { Stated::Mention } else { Stated::Unknown };
    let word = if is_a_size { subject.word } else { "" };
    // `The worst fall is one of 29 squares.`
    let is_odd = at.scope.line.words > 3 && !value.is_multiple_of(5) && !is_a_square_number(value);
    let is_loose = is_loose || is_a_title || is_odd && !is_on_a_title(token, at);
    Piece::Statement(Statement { value, word, is_loose, ..Statement::new(of, token) })
}

/// The size in `Jumps on my 8x8 board:`, a line that is read whole. `line` is at its start.
pub fn size_in_heading<'text>(mut line: Lexer<'text>, at: &Context<'_, 'text>) -> Piece<'text> {
    let mut words = line.tokens().take_while(|it| !it.ends_line() && !it.is_number());
    let has_sides = |it: &Token| line.is_mistyped_number(*it) && line.slice(*it).len() > 2;
    let Some(word) = words.find(has_sides) else { return Piece::Nothing };
    line.skip_to(word.span().start);
    match scan::item(&mut line, Subject::NONE) {
        Item::Size { squares, token, is_likely } => mention(squares, token, is_likely, at),
        _ => Piece::Nothing,
    }
}

/// `snakeHead1 = 60`, `setSnakeHead(60)` or `Snake1: 60`
fn is_one_end(it: &Setting) -> bool {
    let Subject { word, binding, .. } = it.subject;
    let is_numbered = word.ends_with(char::is_numeric);
    it.value.count() > 1
        && match it.meaning {
            Meaning::End(_, Some(_)) => is_numbered || binding == Binding::Added,
            Meaning::List(_) => {
                is_numbered
                    && binding == Binding::Key
                    && !word.trim_end_matches(char::is_numeric).ends_with('s')
            }
            _ => false,
        }
}

fn stated(it: &Setting) -> Option<Stated> {
    Some(match it.meaning {
        Meaning::Squares | Meaning::Goal => Stated::Squares,
        Meaning::Size => Stated::Size,
        Meaning::Rows => Stated::Rows,
        Meaning::Columns => Stated::Columns,
        Meaning::Count(Some(list)) => Stated::Count(list),
        Meaning::List(list)
            if it.subject.binding == Binding::Key && !has_a_qualifier(it.subject.word) =>
        {
            Stated::Count(list)
        }
        _ => return None,
    })
}

/// `from: 4` among the records of a list, with no `to`.
fn is_half_a_record(it: &Setting, at: &Context) -> bool {
    let is_in_list = at.scope.frames.iter().rev().take(2).any(|frame| frame.inner.list().is_some())
        || at.scope.frames.is_empty() && at.scope.is_under_a_list();
    let is_whole = at.scope.frames.last().is_some_and(|object| object.is_a_jump);
    // `{"start": 28, "roll": 5}` by itself, beside ladders and snakes, is something else.
    let is_like_the_jumps = at.starts.jumps > 0
        || at.scope.array().is_some()
        || matches!(it.meaning, Meaning::End(_, Some(_)));
    let is_in_record = at.has_jumps
        && is_like_the_jumps
        && at.text[it.value.span()].starts_with(char::is_numeric)
        && at.scope.subject.name == Name::None
        && !(at.scope.frames.is_empty() || at.scope.is_in_call())
        && it.subject.binding == Binding::Key;
    let is_a_flag = at.text[it.value.span()].eq_ignore_ascii_case("true");
    matches!(it.meaning, Meaning::End(..))
        && it.number().map_or(!is_whole && !is_a_flag, |number| number > 1)
        && (is_in_list || is_in_record)
}

/// `[{pad: 3, landing: 22}, …]`: one of several records that hold two numbers and no more.
fn pair_of_keys(it: &Setting, lexer: &Lexer, at: &Context) -> Option<Jump> {
    let mut ahead = at.scope.array().and(Some(*lexer))?;
    let [comma, key, colon, value, end] = std::array::from_fn(|_| ahead.next_across_lines());
    let is_whole = lexer.begins_an_object(it.key)
        && (comma.kind, colon.kind) == (Kind::COMMA, Kind::Colon)
        && matches!(end.kind, Kind::Close(_) | Kind::COMMA)
        && (end.kind != comma.kind || ahead.next_across_lines().is_close());
    let may_be_an_end = |key: Token| {
        matches!(key.kind, Kind::Word(Meaning::End(..) | Meaning::Filler | Meaning::Unknown))
            && !matches!(lexer.slice(key), "x" | "y" | "r" | "c" | "row" | "col" | "id")
    };
    let jump = Jump { from: it.number()?, to: value.number()?.try_into().ok()? };
    (is_whole && may_be_an_end(it.key) && may_be_an_end(key)).then_some(jump)
}

fn is_switched_off(it: &Setting, lexer: &Lexer) -> bool {
    let is_off = |on| lexer.slice(it.value).eq_ignore_ascii_case(if on { "false" } else { "true" });
    switch(it.subject.word).is_some_and(is_off)
}

fn is_nearly_squares(it: &Setting, at: &Context) -> bool {
    let is_a_word = it.meaning == Meaning::Filler && !at.scope.is_alone();
    matches!(it.meaning, Meaning::Unknown | Meaning::Filler)
        && it.subject.binding == Binding::Key
        && !is_a_word
        && it.subject.word.len() <= 9
        && resembles(it.subject.word, &["squares"])
}

/// `size = 50  # pixels`, or the inches of `Size: 15"`.
fn is_a_measure(value: Token, lexer: &Lexer) -> bool {
    let rest = lexer.after(value).chars().take(80).take_while(|it| !"\r\n=".contains(*it));
    let rest = rest.collect::<String>().to_lowercase();
    ["pixel", "px", "픽셀", "像素"].iter().any(|unit| rest.contains(unit))
        || rest.starts_with('"')
            && !lexer.until(value).ends_with(['"', '“'])
            && open_quote(lexer.text(), value.span().start).is_none()
        || lexer
            .tokens()
            .take(3)
            .take_while(|it| !it.ends_line())
            .any(|it| is_a_unit(lexer.slice(it)))
}

/// `Number of squares on the board: 30`
fn counts_its_squares(board: Token, lexer: &Lexer) -> bool {
    let label = successors(lexer.word_before(board), |&word| lexer.word_before(word));
    label.take(3).any(|word| word.meaning() == Meaning::Squares)
}
