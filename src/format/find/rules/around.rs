//! Labels, brackets that are entered, and cells that are set.

use std::ops::Range;

use super::Context;
use crate::{
    Jump,
    format::{
        Fault, Format, Kind, Lexer, List, Section, Token,
        find::{
            Binding, Name, Piece, Stated, Statement, Subject, Weight,
            name::{has_a_qualifier, is_a_setter, is_plural},
            scan::{ADDERS, Opening},
            text::{line_has, numbers_in, whole_numbers},
        },
        has_word, list_in,
        slices::{QUOTES, last_line, line_at},
        words,
    },
};

/// What a label does to the open board; `None` if it is a part of a program, as in `if result:`
/// or `print("Input:")`.
pub fn label<'text>(
    token: Token,
    section: Section,
    lexer: &Lexer,
    at: &Context,
) -> Option<Piece<'text>> {
    const KEYWORDS: [&str; 13] = [
        "if", "elif", "while", "not", "in", "and", "or", "is", "case", "val", "var", "let", "const",
    ];
    // `if len(path) < answer:` and `found ? answer : none`
    let line = last_line(lexer.until(token)).trim();
    let is_an_operand = line.ends_with(['=', '<', '>', '+', '-'])
        && ["if ", "elif ", "while ", "for "].iter().any(|it| line.starts_with(it))
        || at.scope.subject.has_asked && lexer.slice(token).ends_with(" :");
    // `Enter a board (input):` is no call.
    let is_a_prompt = section == Section::Input
        && (line.ends_with(" (") && lexer.slice(token).ends_with("):"))
        && line.starts_with(char::is_uppercase)
        && list_in(line).is_none();
    // `cout << "Output: "` and `given ? "input" : "output"`
    let is_a_string = line.ends_with(QUOTES)
        && (at.scope.subject.has_asked
            || line.trim_end_matches(QUOTES).trim_end().ends_with("<<")
                && lexer.after(token).trim_start_matches(' ').starts_with(QUOTES));
    let is_code = is_a_string
        || at.scope.is_in_call() && at.scope.subject.name == Name::NotSquares && !is_a_prompt
        || is_an_operand && section != Section::Input
        || lexer.word_before(token).is_some_and(|word| KEYWORDS.contains(&lexer.slice(word)));
    // A remark may come between lists.
    let is_a_remark = section == Section::Notes && at.scope.section != Some(Section::Input);
    (!is_code).then_some(if is_a_remark { Piece::Nothing } else { Piece::Break })
}

pub fn opening<'text>(it: &Opening<'text>, at: &Context) -> Piece<'text> {
    let (subject, span) = (it.subject, it.bracket.span());
    match (subject.name, it.new_board) {
        _ if at.scope.is_commentary() => Piece::Nothing,
        (_, Some(token)) => new_board(subject.word, token, at),
        _ if let Some(list) = at.scope.subject.list()
            && has_word(subject.word, &["zip", "cbind", "combine"]) =>
        {
            Weight::Missing(list).of(Fault::Zipped.at(span))
        }
        _ if let Some(jump) = set_on_a_square(it, at) => {
            Weight::stray(jump).of(Fault::StrayPair.at(span))
        }
        _ if !it.has_squares => Piece::Nothing,
        (Name::List(list, Format::Jumps), _) => Piece::ListBegins {
            list,
            is_whole: it.holds_jumps && subject.is_declared() && subject.index.is_none(),
            variable: (subject.binding == Binding::Variable).then_some(subject.word),
            span,
        },
        (Name::Near, _) => Weight::Damage.of(Fault::NearlyAList(subject.word.into()).at(span)),
        _ => Piece::Nothing,
    }
}

/// `cells[60].setSnake(31)`, whose second number may as well be a length.
fn set_on_a_square(it: &Opening, at: &Context) -> Option<Jump> {
    let (name, open) = (it.subject.word, it.bracket.span().start);
    let line = it.subject.list().and_then(|_| line_at(at.text, open))?;
    let owner = at.text[line.start..open].strip_suffix(name)?.strip_suffix('.')?;
    let from = owner.strip_suffix([']', ')'])?.rsplit(['[', '(']).next()?.parse().ok()?;
    let arguments = at.text[open..line.end].split(')').next()?;
    let [to] = Vec::from_iter(whole_numbers(arguments))[..] else { return None };
    let adds = (is_a_setter(name) || has_word(name, &ADDERS))
        && !has_a_qualifier(name)
        && !is_plural(name);
    (adds && to > 1 && !words(arguments).any(|it| is_plural(it) && list_in(it).is_some()))
        .then_some(Jump { from, to })
}

/// `first` is its first argument.
pub fn new_board<'text>(class: &'text str, first: Token, at: &Context) -> Piece<'text> {
    let mut after = Lexer::new(at.text, false);
    after.skip_to(first.span().end);
    let [comma, second, end] = std::array::from_fn(|_| after.next());
    let (value, token) = match (first.count(), comma.kind, second.count()) {
        (rows @ 5..=15, Kind::COMMA, columns) if end.is_close() && rows.abs_diff(columns) <= 2 => {
            (rows * columns, first)
        }
        // The first may count the players.
        (..=4, Kind::COMMA, size @ 21..) => (size, second),
        (size, ..) => (size, first),
    };
    let statement = Statement { value, word: class, ..Statement::new(Stated::NewBoard, token) };
    if at.scope.is_commentary() { Piece::Nothing } else { Piece::Statement(statement.in_code()) }
}

/// `board[2][1] = 9` is never applied, so it is reported.
pub fn cell<'text>(subject: Subject, span: Range<usize>, at: &Context) -> Piece<'text> {
    let cause = Fault::CellAssigned.at(span);
    match subject.name {
        _ if subject.is_any_array() && !at.has_whole(List::Jumps) => Weight::Unread.of(cause),
        Name::List(..) => Weight::Damage.of(cause),
        _ if at.follows(Format::Leetcode) && !subject.is_of_a_search() => Piece::Warning(cause),
        _ => Weight::Miss.of(cause),
    }
}

pub fn half_an_entry<'text>(span: Range<usize>, at: &Context) -> Piece<'text> {
    if at.scope.is_commentary() {
        Piece::Nothing
    } else {
        Weight::Unread.of(Fault::HalfAJump.at(span))
    }
}

/// Among the jumps of a list a number is what is left of one. Anywhere else it may be the size.
pub fn lone<'text>(token: Token, at: &Context) -> Piece<'text> {
    let is_in_list = at.scope.frames.last().is_some_and(|frame| {
        frame.inner.list().is_some() && frame.bracket.kind == Kind::Open(b'[')
    });
    let is_an_entry = at.scope.is_under_a_list() && at.scope.line.words == 0;
    match token.count() {
        _ if at.scope.is_commentary() => Piece::Nothing,
        2.. if is_an_entry
            || (is_in_list || at.scope.subject.index.is_some())
                && at.has_jumps
                && at.scope.subject.list().is_some() =>
        {
            Weight::under(at.scope.subject).of(Fault::HalfAJump.at(token.span()))
        }
        2.. if is_an_end_of_a_call(at) => Weight::Unread.of(Fault::HalfAJump.at(token.span())),
        _ if sizes_the_board(token, at) => {
            Piece::Statement(Statement::new(Stated::Argument, token).in_code())
        }
        _ => Piece::Statement(Statement::new(Stated::Lone, token).in_code()),
    }
}

/// `ladders.put(80, LAST)` or `addSnake(LAST, 5)`, and not `moveSnake(player, 17)`.
fn is_an_end_of_a_call(at: &Context) -> bool {
    let subject = at.scope.subject;
    if !at.scope.is_in_call() || subject.list().is_none() || subject.is_declared() {
        return false;
    }
    let adds = has_word(subject.word, &ADDERS) && !is_plural(subject.word)
        || words(subject.word).next().and_then(list_in).is_some();
    let has_one_number = |open: usize| {
        let call = line_at(at.text, open).map_or("", |line| &at.text[open..line.end]);
        let arguments = call.split(')').next().unwrap_or("");
        arguments.contains(',') && numbers_in(arguments).count() == 1
    };
    adds && !has_a_qualifier(subject.word)
        && at.within().is_some_and(|it| has_one_number(it as usize))
}

/// `solve(ladders, snakes, 36)` or `board.setSize(120)`, and not `font.setSize(120)`.
fn sizes_the_board(argument: Token, at: &Context) -> bool {
    let (before, after) = (&at.text[..argument.span().start], &at.text[argument.span().end..]);
    let is_a_setter = has_word(at.scope.subject.word, &["size", "resize", "squares", "cells"])
        && line_has(at.text, argument.span().start, &["board", "game"]);
    let follows_a_list = ["snakes, ", "ladders, "].iter().any(|list| before.ends_with(list));
    at.scope.is_in_call() && after.starts_with(')') && (is_a_setter || follows_a_list)
}
