//! Items that begin with a number.

use std::iter::{repeat_with, successors};

use super::{Form, Item, Jumps, Mark, Matrix, Setting, contents::is_a_long_string};
use crate::format::{
    End, Fault, Kind, LARGEST_LIKELY, Lexer, Meaning, Token, USUAL_SQUARES,
    find::{Subject, text::names_the_board},
    is_times,
    read::{
        header::{counts_what_follows, is_surely_a_header, looks_like_rows},
        line::Line,
    },
    slices::{QUOTES, first_line, last_line, line_at, past_digits},
};

/// `before` is where `first` begins, and `lexer` where it ends.
pub fn number<'text>(
    lexer: &mut Lexer<'text>,
    first: Token,
    before: Lexer<'text>,
    subject: Subject<'text>,
) -> Item<'text> {
    if let Some(line) = bare_lines(before) {
        return Item::Numbers(line);
    }
    loose_cells(lexer, first, subject)
        .map(Item::Matrix)
        .or_else(|| lexer.attempt(|ahead| size(ahead, first)))
        .or_else(|| pair(lexer, first, subject))
        .unwrap_or(Item::Lone(first))
}

/// After `=`, `:` or a quote, the first of several lines of numbers.
pub fn bare_lines(start: Lexer) -> Option<Line> {
    // Most values are those of a record, which is quicker to see than their tokens.
    let next = past_digits(start.rest().trim_start_matches(' ')).as_bytes();
    if matches!(next, [b'}', ..] | [b',', b' ', b'"', b'a'..=b'z', ..]) {
        return None;
    }
    let first = start.peek();
    let is_quoted = start.until(first).ends_with(QUOTES)
        || ["\"\"\"", "'''", "(`"].iter().any(|quotes| start.before(first).ends_with(quotes));
    let before = start.before(first).trim_end_matches(['"', '\'', '`', ' ', '+']);
    let is_first = !before.ends_with(|last: char| last.is_ascii_digit() || ",;|".contains(last))
        || is_a_long_string(&start.text()[before.len()..]);
    let begins = first.is_number()
        && (is_quoted && is_first || before.ends_with(['=', ':']))
        && start.after_row().kind == Kind::Newline;
    let line = begins.then(|| Line::scan(start))?;
    let is_an_empty_board = is_quoted
        && start.rest().trim_start().starts_with("0 0")
        && line.width() == 2
        && line.end.rest().starts_with(['\n', '\r', '\\']);
    if is_an_empty_board {
        return Some(line);
    }
    let is_entry = line.last.kind == Kind::COMMA
        && line.counts.minus_ones == 0
        && !start.until(line.last).ends_with('"');
    let [rows, columns] = line.counts.first_values;
    let are_sides = line.width() == 2
        && rows == columns
        && rows > 0
        && !is_quoted
        && !counts_what_follows(&line)
        && !looks_like_rows(&line, 0);
    ((is_quoted || line.width() > 1)
        && !is_entry
        && !are_sides
        && line.following_numbers().is_some_and(|next| {
            is_quoted || counts_what_follows(&line) || !is_surely_a_header(&next)
        }))
    .then_some(line)
}

/// Three of -1 outside any rows. Two are common in code, as in `range(n, -1, -1)`.
fn loose_cells<'text>(
    lexer: &mut Lexer,
    first: Token,
    subject: Subject<'text>,
) -> Option<Matrix<'text>> {
    let is_gap = |kind| matches!(kind, Kind::Separator(_) | Kind::Close(_));
    let mut cells = lexer.tokens().take(8).filter(|token| !is_gap(token.kind)).map(Token::number);
    if [first.number(), cells.next()?, cells.next()?] != [Some(-1); 3] {
        return None;
    }
    lexer.eat_while(Token::is_in_a_row);
    let read = Err(Fault::LooseCells.at(first.span()));
    Some(Matrix { subject, read, plain_cells: 1, has_rows: false, ends_line: false })
}

/// `36 squares`, `6 rows`, `6 x 6` or `6 by 6`.
fn size<'text>(ahead: &mut Lexer<'text>, first: Token) -> Option<Item<'text>> {
    ahead.eat(Kind::Dash);
    let word = ahead.next();
    Some(match word.kind {
        Kind::Word(_) if let Some(side) = korean_side(first, word, ahead) => Item::Setting(side),
        Kind::Word(_) if is_told_in_korean(first, ahead) => {
            Item::Size { squares: first.count(), token: first, is_likely: true }
        }
        Kind::Word(Meaning::Squares)
            if !matches!(ahead.peek().kind, Kind::Word(Meaning::Filler | Meaning::Unknown))
                || ahead.slice(word).is_ascii()
                || is_a_korean_title(first, *ahead) =>
        {
            // So few are a move.
            let is_likely = first.count() > 6 || ahead.before(first).ends_with(" of");
            Item::Size { squares: first.count(), token: first, is_likely }
        }
        // The faces of a die are no side of the board.
        Kind::Word(_) if matches!(ahead.slice(word), "sided" | "faces" | "면체") => {
            Item::Mark(Mark::Other)
        }
        Kind::Word(meaning @ (Meaning::Rows | Meaning::Columns)) => {
            Item::Setting(Setting::bare(ahead, word, meaning, first))
        }
        // Code multiplies for many reasons.
        _ if ahead.slice(word) == "*" && !is_of_the_board(ahead.text(), first.span().start) => {
            let squares = ahead.eat_if(|it| it.kind == first.kind)?.count().checked_pow(2)?;
            Item::Size { squares, token: first, is_likely: false }
        }
        _ if is_times(ahead.slice(word)) => {
            sides(first.count(), ahead.next().count(), first, *ahead)?
        }
        _ => return None,
    })
}

/// Whether `6 * 6` has its line to itself, but for a label, or stands in prose about the board.
fn is_of_the_board(text: &str, start: usize) -> bool {
    let Some(own) = line_at(text, start) else { return false };
    let (lead, line) = (&text[own.start..start], &text[own]);
    line.chars()
        .rev()
        .take_while(|&it| it != ':')
        .all(|it| it.is_ascii_digit() || " *".contains(it))
        || !lead.contains('=')
            && !line.contains(';')
            && (names_the_board(line) || line.contains("보드"))
}

/// `보드는 총 120칸입니다`, where the unit runs into the verb. A smaller number may be the side, and a
/// sentence with two numbers or the usual one may set this board against another.
fn is_told_in_korean(value: Token, lexer: &Lexer) -> bool {
    const VERBS: [&str; 5] = ["입니다", "이다", "이에요", "이고", "으로"];
    if !matches!(value.count(), 21..USUAL_SQUARES | 102..=LARGEST_LIKELY) {
        return false;
    }
    let lead = lexer.until(value).trim_end_matches([' ', '총']);
    let owner = lead.strip_suffix("크기는").map(|it| it.trim_end_matches([' ', '의']));
    let Some(subject) = owner.or_else(|| lead.strip_suffix(['는', '은'])) else { return false };
    let rest = first_line(lexer.after(value)).trim_start();
    let verb = rest.strip_prefix('칸').or(owner.and(Some(rest))).map(str::trim_start);
    matches!(last_line(subject).rsplit(' ').next(), Some("보드" | "보드판" | "게임판"))
        && verb.is_some_and(|it| VERBS.iter().any(|verb| it.starts_with(verb)))
        && !rest.contains(char::is_numeric)
}

/// A line that is only `50칸 말판`. `after` is past its unit.
fn is_a_korean_title(value: Token, mut after: Lexer) -> bool {
    let noun = after.next();
    last_line(after.until(value)).trim().is_empty()
        && matches!(after.slice(noun), "판" | "말판" | "보드판" | "맵")
        && after.peek().ends_line()
}

/// Either number of `게임판: 가로 12칸, 세로 12칸`, which `unit` follows.
fn korean_side<'text>(value: Token, unit: Token, lexer: &Lexer<'text>) -> Option<Setting<'text>> {
    let side = lexer.slice(unit).starts_with('칸').then(|| lexer.word_before(value))??;
    let meaning = match lexer.slice(side) {
        "세로" => Meaning::Rows,
        "가로" => Meaning::Columns,
        _ => return None,
    };
    let line = &lexer.text()[line_at(lexer.text(), value.span().start)?];
    let is_of_the_board = line.starts_with("가로") || line.contains('판') || line.contains("보드");
    is_of_the_board.then(|| Setting::bare(lexer, side, meaning, value))
}

/// Whether a number is the first word of `36 squares` or `6 x 6`. `after` is past it.
pub fn begins_a_size(first: Token, mut after: Lexer) -> bool {
    let word = after.next();
    first.is_number()
        && (word.meaning() == Meaning::Squares
            || is_times(after.slice(word)) && after.next().is_number())
}

/// `after` is at the end of the two sides. Unequal ones may be a window's, unless a board is named.
pub fn sides<'text>(rows: u64, columns: u64, token: Token, after: Lexer) -> Option<Item<'text>> {
    let squares = rows.checked_mul(columns).filter(|&squares| squares > 0)?;
    if after.is_at_a_unit() {
        return None;
    }
    let mut nearby = after.tokens().take(2).chain(after.word_before(token));
    let is_likely = rows == columns && rows <= 100
        || rows.max(columns) <= 20
        || nearby.any(|word| matches!(word.kind, Kind::Word(Meaning::Board | Meaning::Size)));
    Some(Item::Size { squares, token, is_likely })
}

/// `4 -> 57`, `4 to square 57`, `4, 57`; but not `1 to 6 squares`, `10:42 PM` or a chain.
fn pair<'text>(lexer: &mut Lexer, from: Token, subject: Subject<'text>) -> Option<Item<'text>> {
    let (mut ahead, mut is_joined, mut has_words) = (*lexer, false, false);
    // `from square 28 all the way up to square 84`, `on 51 you slide down to 42`
    let before = successors(lexer.word_before(from), |&word| lexer.word_before(word));
    let is_led = before
        .take(2)
        .any(|word| word.meaning() == Meaning::End(End::From, None) || lexer.slice(word) == "on");
    let mut between = repeat_with(|| ahead.next()).take(if is_led { 9 } else { 5 });
    let to = between.find(|token| match token.kind {
        Kind::Arrow | Kind::Dash | Kind::Colon | Kind::Word(Meaning::End(End::To, _)) => {
            is_joined = true;
            false
        }
        Kind::Separator(b',' | b'|')
        | Kind::Equals
        | Kind::Word(Meaning::Filler | Meaning::List(_)) => false,
        Kind::Word(Meaning::Unknown) if is_led && !is_joined => {
            has_words = true;
            false
        }
        _ => true,
    });
    let to = to.filter(|to| to.is_number() && (is_joined || !has_words))?;
    // The 1 of `Level 1: 36 squares` only numbers the board.
    if begins_a_size(to, ahead)
        && matches!(&lexer.text()[from.span().end..to.span().start], ": " | ", " | " - ")
    {
        return None;
    }
    *lexer = ahead;
    let has_a_unit = match ahead.slice(ahead.peek()) {
        "players" | "rows" => from.count() <= 6,
        word => matches!(word, "AM" | "PM" | "minutes"),
    };
    if has_a_unit
        || matches!(ahead.peek().kind, Kind::Word(Meaning::Squares | Meaning::Die) | Kind::Arrow)
    {
        while lexer.eat(Kind::Arrow) && lexer.eat_if(Token::is_number).is_some() {}
        return Some(Item::Mark(Mark::Other));
    }
    Some(Item::Jumps(Jumps::one(subject, Form::Loose { is_joined }, from, to)))
}
