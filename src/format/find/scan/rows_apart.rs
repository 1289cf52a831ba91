//! A matrix whose rows each have a statement of their own. What leads up to a row is the same each
//! time, but for a number that counts: `grid[1] = {`, `row 2: [`, `grid.add(List.of(`.

use std::iter::from_fn;

use super::ADDERS_OF_ONE;
use crate::format::{
    Draft, Fault, Kind, Lexer, Result, Token,
    find::{Name, Subject, text::numbers_in},
    has_word,
    read::literal,
    slices::tail,
};

/// `lexer` is just inside `open`, which holds one flat list.
pub fn rows_apart(
    lexer: &mut Lexer,
    open: Token,
    subject: Subject,
    has_minus_one: bool,
) -> Option<Result<Draft>> {
    let mut after = *lexer;
    let row = from_fn(|| after.eat_if(Token::is_in_a_row));
    let cells = row.filter(|it| it.is_number()).count();
    let is_a_board =
        subject.index.is_some() || subject.name == Name::Board && !subject.is_declared();
    let is_a_row = has_minus_one || cells > 2 && is_a_board;
    let mut lead = is_a_row.then(|| last_statement(&lexer.text()[..open.span().end]))?;
    if matches!(next_row(&mut after, &mut { lead }), Ok(None)) {
        return None;
    }
    let read = literal::rows_apart(lexer, open, |lexer| next_row(lexer, &mut lead));
    let are_steps =
        |rows: &Draft| rows.jumps.iter().map(|cell| cell.to).max().is_some_and(|most| most <= 1);
    // Lists under several names may be several things, and so must make a square.
    let is_sound = |rows: &Draft| {
        rows.layout.grid.is_some_and(|grid| grid.rows == grid.columns)
            && !are_steps(rows)
            && are_used_in_order(subject, cells, *lexer)
    };
    let is_one_thing =
        subject.index.is_some() || subject.name != Name::None && !subject.is_declared();
    let is_a_matrix = is_one_thing || read.as_ref().is_ok_and(is_sound);
    Some(if is_a_matrix { read } else { Err(Fault::FlatList.at(open.span())) })
}

/// Moves into the next row, if what leads up to it follows on from the `lead` of the row before.
fn next_row<'text>(lexer: &mut Lexer<'text>, lead: &mut &'text str) -> Result<Option<Token>> {
    let mut ahead = *lexer;
    ahead.eat_while(|it| it.is_close() || it.is_separator() || it.kind == Kind::Newline);
    let first = ahead.peek();
    let Some(open) = enter_next_row(&mut ahead).filter(|&it| it != first) else { return Ok(None) };
    let span = first.span().start..open.span().end;
    let own = &ahead.text()[span.clone()];
    let [(earlier, old), (name, new)] = [*lead, own].map(name_and_number);
    let follows_on = match old.zip(new) {
        _ if earlier.strip_suffix(name).is_none_or(|it| it.ends_with(char::is_alphanumeric)) => {
            false
        }
        _ if adds_at_the_end(own) => old == new,
        Some((old, new)) if new.checked_sub(1) == Some(old) => counts_from_the_top(own),
        Some(_) if name.ends_with('[') => return Err(Fault::RowOutOfOrder.at(span)),
        _ => false,
    };
    if !follows_on {
        return Ok(None);
    }
    (*lexer, *lead) = (ahead, own);
    Ok(Some(open))
}

/// What a lead names or labels: `grid[1]`, `row 2`, `grid.add`.
fn head(lead: &str) -> &str {
    lead.split(['=', '(', ':', '{']).next().unwrap_or(lead).trim()
}

/// The head up to its last number, and that number: `grid[` and 1, for `grid[1] = new int[3]{`.
fn name_and_number(lead: &str) -> (&str, Option<u64>) {
    let head = head(lead);
    let numbered = head.rfind(|it: char| it.is_ascii_digit()).map(|last| &head[..last]);
    (numbered.map_or(head, |it| it.trim_end_matches(char::is_numeric)), numbers_in(head).last())
}

/// Moves into the statement's first bracket that begins with two numbers.
fn enter_next_row(ahead: &mut Lexer) -> Option<Token> {
    for _ in 0..32 {
        let token = Some(ahead.next()).filter(|it| !it.ends_line())?;
        if token.is_open() || token.kind == Kind::Equals {
            ahead.eat(Kind::Newline);
        }
        let cells = ahead.tokens().take(3).filter(|it| it.kind != Kind::COMMA).take(2);
        if token.is_open() && cells.filter(|it| it.is_number()).count() == 2 {
            return Some(token);
        }
    }
    None
}

/// The end of a text, from where its last statement begins.
fn last_statement(text: &str) -> &str {
    let near = tail(text);
    let begins_one = |&(at, mark): &(usize, char)| match mark {
        '\n' | '\r' => !near[..at].trim_end().ends_with(['(', '=']),
        _ => mark == ';' || near[at..].starts_with("{ "),
    };
    &near[near.char_indices().rfind(begins_one).map_or(0, |(at, _)| at + 1)..]
}

/// Not `grid[n - 1] = {` or `Row 1 from below: [`.
fn counts_from_the_top(lead: &str) -> bool {
    let head = head(lead);
    let after = head.rsplit(|it: char| it.is_ascii_digit()).next().unwrap_or("");
    !head.contains('-') && !after.contains(|it: char| it.is_alphabetic() && it != '행')
}

fn adds_at_the_end(lead: &str) -> bool {
    (has_word(lead, ADDERS_OF_ONE)
        || lead.contains("[] =") && lead.contains('$')
        || lead.contains("+="))
        && !(has_word(lead, &["front", "first", "begin"]) || lead.contains("(0,"))
}

/// Whether `v1`, `v2` and the rest are put together in the order that they were set in. To be named as
/// rows will do instead, but two `cells` may be a point, and need both. `after` is past the last.
fn are_used_in_order(first: Subject, cells: usize, after: Lexer) -> bool {
    let Some(start) = numbers_in(first.word).last() else { return cells > 2 };
    let stem = first.word.trim_end_matches(char::is_numeric);
    let names = after.tokens_to_the_end().take(200).filter(|it| it.is_word());
    let is_set_again = |name: &Token| {
        after.slice(*name) == first.word && after.after(*name).trim_ascii_start().starts_with('=')
    };
    let uses = names.take_while(|name| !is_set_again(name));
    let mut numbers =
        uses.filter_map(|name| after.slice(name).strip_prefix(stem)?.parse().ok()).peekable();
    let (are_used, are_rows) = (numbers.peek().is_some(), has_word(stem, &["row", "r"]));
    (are_used && are_rows || cells > 2 && (are_used || are_rows))
        && numbers.zip(start..=u64::MAX).all(|(own, due): (u64, _)| own == due)
}
