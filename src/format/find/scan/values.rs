//! What follows a name: its type, and a value that is one number.

use super::{
    Setting,
    numbers::{bare_lines, begins_a_size},
};
use crate::format::{
    End, INTEGER_TYPES, Kind, Lexer, Meaning, Token, USUAL_SQUARES, is_times, resembles,
};

/// After `name:`, moves past `Map<Int, Int> =`. The body of `if a in name: b = c` is no type.
pub fn skip_type(ahead: &mut Lexer) -> bool {
    let first = ahead.peek();
    let text = ahead.slice(first);
    let is_type = text.starts_with(|letter: char| letter.is_uppercase() || "[&{".contains(letter))
        || matches!(text, "int" | "number" | "dict" | "list")
        || INTEGER_TYPES.contains(&text)
        || ahead.after(first).starts_with(['[', '<']);
    let (mut depth, mut numbers) = (0, 0);
    for _ in 0..if is_type { 24 } else { 0 } {
        match ahead.next().kind {
            Kind::Equals if depth == 0 => return true,
            Kind::Open(_) => depth += 1,
            Kind::Close(_) if depth > 0 => depth -= 1,
            Kind::Number(_) if depth > 0 && numbers < 2 => numbers += 1,
            Kind::Separator(_) | Kind::Colon if depth > 0 => {}
            Kind::Word(_) | Kind::Dot | Kind::Other => {}
            _ => break,
        }
    }
    false
}

/// A type that would pass for a mistyped number.
pub fn is_a_type(word: &str) -> bool {
    INTEGER_TYPES.contains(&word) || matches!(word, "f32" | "f64")
}

/// Moves past a value that is one number, or a typo for one. A product or a power is given as one token.
pub fn value(ahead: &mut Lexer, meaning: Meaning) -> Option<Token> {
    // LeetCode's panel puts a value on the line after its name.
    if meaning == Meaning::Size && ahead.text()[..ahead.offset()].ends_with('=') {
        ahead.eat(Kind::Newline);
    }
    if bare_lines(*ahead).is_some() {
        return None;
    }
    // `Layout: 8 x 8` and `tiles = 8 x 8` say no more than `8 x 8` does.
    let has_sides = || {
        let mut after = *ahead;
        after.next().count() <= 20 && after.peek().is_word() && is_times(after.slice(after.peek()))
    };
    let is_a_key = ahead.text()[..ahead.offset()].ends_with(':');
    let is_a_label = match meaning {
        Meaning::Unknown | Meaning::Example | Meaning::List(_) => is_a_key,
        Meaning::Count(None) => is_a_key || has_sides(),
        Meaning::Squares | Meaning::Goal => has_sides(),
        _ => false,
    };
    // JSX's `from={4}`, and `size = (6 * 6)`.
    let bracket = if matches!(meaning, Meaning::End(..)) { b'{' } else { b'(' };
    let is_wrapped = matches!(meaning, Meaning::End(..) | Meaning::Size | Meaning::Squares)
        && ahead.eat(Kind::Open(bracket));
    let value = ahead.next();
    let whole = (!is_a_label).then(|| ahead.attempt(|it| product(it, value, meaning)));
    let value = whole.flatten().unwrap_or(value);
    if is_wrapped {
        let is_whole = ahead.eat(Kind::Close(bracket))
            && (bracket == b'{' || ahead.peek().kind != Kind::Other);
        return (value.is_number() && is_whole).then_some(value);
    }
    let next = ahead.peek();
    // `start: 2|1`
    let is_cut_in_two =
        matches!(meaning, Meaning::End(..)) && next.is_separator() && next.start == value.end;
    // `size = 36, 4 jumps`
    let counts_a_list =
        || meaning == Meaning::Size && ahead.tokens().nth(2).and_then(Token::list).is_some();
    let goes_on =
        matches!(next.kind, Kind::Other | Kind::Number(_) | Kind::Dash | Kind::Arrow | Kind::Colon)
            || (next.kind == Kind::COMMA || is_cut_in_two)
                && ahead.tokens().nth(1)?.is_number()
                && !counts_a_list()
            || meaning == Meaning::Board && next.is_word()
            || is_a_label && begins_a_size(value, *ahead);
    let is_word_for_one = matches!(ahead.slice(value), "null" | "None" | "true" | "True")
        || matches!(ahead.slice(value), "false" | "False") && meaning == Meaning::Unknown
        || ahead.is_mistyped_number(value)
            && !is_a_type(ahead.slice(value))
            && !ahead.slice(value).trim_matches(char::is_alphabetic).contains(['x', 'X']);
    (!goes_on && (value.is_number() || is_word_for_one)).then_some(value)
}

/// After `left`, moves past `* 10`, `** 2`, or the `x 6` of `size: 5 x 6`.
fn product(ahead: &mut Lexer, left: Token, meaning: Meaning) -> Option<Token> {
    let sign = ahead.eat_if(|it| left.is_number() && (it.is_word() || it.kind == Kind::Other))?;
    let right = ahead.eat_if(Token::is_number)?;
    let value = match ahead.slice(sign) {
        "*" if ahead.after(sign).starts_with('*') => {
            left.count().checked_pow(right.count().try_into().ok()?)
        }
        "*" => left.count().checked_mul(right.count()),
        by if is_times(by) && meaning == Meaning::Size && left.kind != right.kind => {
            left.count().checked_mul(right.count())
        }
        _ => None,
    };
    Some(Token { end: right.end, ..left }.with_value(value?))
}

/// `size 30` or `size,30` at the end of a line, or PHP's `define('SIZE', 30)`.
pub fn bare_setting<'text>(ahead: &mut Lexer<'text>, key: Token) -> Option<Setting<'text>> {
    use Meaning::{Columns, Die, Goal, Rows, Size, Squares};
    ahead.eat_while(Token::is_separator);
    let (value, word) = (ahead.eat_if(Token::is_number)?, ahead.slice(key));
    let value = ahead.attempt(|it| product(it, value, Meaning::Unknown)).unwrap_or(value);
    let is_defined = ahead.until(key).trim_end_matches(['"', '\'']).ends_with("define(");
    let is_setting = (is_defined
        || ahead.tokens().find(|token| !token.is_separator())?.ends_line())
        && (matches!(
            key.meaning(),
            Squares
                | Goal
                | Size
                | Rows
                | Columns
                | Die
                | Meaning::Count(None)
                | Meaning::End(End::From, None)
        ) || !word.contains(char::is_lowercase) && word.is_ascii()
            || resembles(word, &["squares"]));
    // `Na.N,31` is a row with a typo.
    let is_cut_off = word.len() == 1 && ahead.until(key).ends_with([')', ']', '.', ':']);
    (is_setting && !is_cut_off).then(|| Setting::bare(ahead, key, key.meaning(), value))
}

/// Moves past `100 + 1` or `10 * 10 + 1` and the end of their bracket, which give an array's length.
pub fn length<'text>(ahead: &mut Lexer<'text>) -> Option<Setting<'text>> {
    let rest = ahead.rest();
    let sum = rest.trim_start_matches(|it: char| it.is_ascii_digit() || " *".contains(it));
    let (spare, end) = sum.strip_prefix('+')?.trim_start().split_at_checked(1)?;
    let (spare, end) = (spare.parse().ok()?, end.strip_prefix([')', ']'])?);
    let mut factors = rest[..rest.len() - sum.len()].split('*');
    let product = factors.try_fold(1, |all: u64, it| all.checked_mul(it.trim().parse().ok()?))?;
    // `(60 + 9)` may be a jump with a typo.
    (spare == 1 || product >= USUAL_SQUARES).then_some(())?;
    let first = ahead.next();
    ahead.skip_to(ahead.text().len() - end.len());
    Some(Setting::length(ahead, first, first.with_value(product.checked_add(spare)?)))
}
