//! Text to tokens. The lexer is a position in the text, so looking ahead is copying it.

mod ahead;
mod block;
mod comment;
mod glyph;
mod hints;
mod in_place;
mod label;
mod number;
mod spelling;
mod stamp;
mod token;
mod vocabulary;

use std::ops::Range;

use glyph::glyph;
pub(super) use hints::{
    BOARD_NAMES, grade, is_a_unit, is_the_game, is_times, may_be_the_board, names_a_board,
    names_a_square, names_a_thing, names_the_game, sides_in, switch, way,
};
pub(super) use number::INTEGER_TYPES;
pub(super) use spelling::{has_word, resembles, words};
pub(super) use stamp::YEARS;
pub(super) use token::{Kind, Token};
pub use vocabulary::List;
pub(super) use vocabulary::{End, Meaning, Section, list_in, meaning};

use super::Seen;
use crate::format::{slices::behind, typography::ARROW};

#[derive(Clone, Copy)]
pub(super) struct Lexer<'text> {
    text: &'text str,
    at: usize,
    at_line_start: bool,
    /// Whether lines that are commented out are read like any others.
    reads_comments: bool,
}

impl<'text> Lexer<'text> {
    pub fn new(text: &'text str, reads_comments: bool) -> Self {
        Self { text, at: 0, at_line_start: true, reads_comments }
    }

    /// Over some bytes of a text, which keep their places. They begin in the middle of a line.
    pub fn within(text: &'text str, bytes: Range<usize>) -> Option<Self> {
        let mut lexer = Self::new(text.get(..bytes.end)?, false);
        lexer.skip_to(bytes.start);
        Some(lexer)
    }

    pub fn text(&self) -> &'text str {
        self.text
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    /// Moves on to a byte in the middle of a line.
    pub fn skip_to(&mut self, offset: usize) {
        (self.at, self.at_line_start) = (offset, false);
    }

    /// Moves on to the first byte of a line.
    pub fn skip_to_line(&mut self, offset: usize) {
        (self.at, self.at_line_start) = (offset, true);
    }

    pub fn slice(&self, token: Token) -> &'text str {
        &self.text[token.span()]
    }

    /// A token as a message names it.
    pub fn seen(&self, token: Token) -> Seen {
        const LONGEST: usize = 30;
        let text = self.slice(token);
        match (token.kind, text.char_indices().nth(LONGEST)) {
            (Kind::End, _) => Seen::End,
            (Kind::Newline, _) => Seen::LineEnd,
            (Kind::Dash, _) => Seen::Dash,
            (Kind::Dot, _) if self.text[token.span().start..].starts_with("..") => Seen::Ellipsis,
            _ if text.contains(char::is_control) => Seen::Control,
            (_, Some((cut, _))) => Seen::Text(format!("{}...", &text[..cut])),
            (Kind::Word(_), _) if text.contains('.') => Seen::Fraction(text.into()),
            _ => Seen::Text(text.into()),
        }
    }

    pub fn rest(&self) -> &'text str {
        &self.text[self.at..]
    }

    /// The text from the end of a token on.
    pub fn after(&self, token: Token) -> &'text str {
        &self.text[token.span().end..]
    }

    /// The text right up to a token.
    pub fn until(&self, token: Token) -> &'text str {
        &self.text[..token.span().start]
    }

    /// The text before a token, without the spaces and line ends just before it.
    pub fn before(&self, token: Token) -> &'text str {
        self.until(token).trim_ascii_end()
    }

    /// The word straight before a token, on the same line.
    pub fn word_before(&self, token: Token) -> Option<Token> {
        let before = self.until(token).trim_end_matches([' ', '-']);
        let length: usize = before
            .chars()
            .rev()
            .take(40)
            .take_while(|it| it.is_alphabetic())
            .map(char::len_utf8)
            .sum();
        let (start, end) = (before.len() - length, before.len());
        let kind = Kind::Word(vocabulary::meaning(&before[start..]));
        let is_an_escape = before[..start].ends_with('\\');
        let word = Token { kind, start: start as u32, end: end as u32 };
        (length > 0 && !is_an_escape).then_some(word)
    }

    /// Whether a key is the first of its object.
    pub fn begins_an_object(&self, key: Token) -> bool {
        self.before(key).trim_end_matches(['"', '\'']).trim_ascii_end().ends_with('{')
    }

    pub fn is_at_line_start(&self) -> bool {
        self.at_line_start
    }

    /// Whether a token is digits and at most one letter, such as `6O`.
    pub fn is_mistyped_number(&self, token: Token) -> bool {
        let text = self.slice(token);
        matches!(token.kind, Kind::Word(_))
            && text.contains(|letter: char| letter.is_ascii_digit())
            && text.chars().filter(|letter| letter.is_alphabetic()).count() <= 1
    }

    /// `6x6`
    pub fn are_equal_sides(&self, token: Token) -> bool {
        sides_in(self.slice(token)).is_some_and(|(rows, columns)| rows == columns)
    }

    #[inline]
    pub fn next(&mut self) -> Token {
        self.next_if_ordinary().unwrap_or_else(|| self.next_of_any_kind())
    }

    /// A short cut for the tokens of clean input: plain numbers, marks and line ends.
    #[inline(always)]
    fn next_if_ordinary(&mut self) -> Option<Token> {
        let bytes = self.text.as_bytes();
        let start = self.at + usize::from(matches!(bytes.get(self.at)?, b' ' | b'\t'));
        let (kind, end) = match bytes[start..] {
            [b'\n', ..] => (Kind::Newline, start + 1),
            [b',', ..] => (Kind::Separator(b','), start + 1),
            // `$game->addLadder`
            [b'-', b'>', b'a'..=b'z' | b'A'..=b'Z', ..]
                if start > 0 && bytes[start - 1].is_ascii_alphabetic() =>
            {
                (Kind::Dot, start + 2)
            }
            [b'-', b'>', ..] => (Kind::Arrow, start + 2),
            [b'-', b'0'..=b'9', ..] if start > 0 && bytes[start - 1].is_ascii_digit() => {
                (Kind::Dash, start + 1)
            }
            [b':', b' ', ..] => (Kind::Colon, start + 1),
            [b'[', b'0'..=b'9' | b'[', ..] => (Kind::Open(b'['), start + 1),
            [b']', ..] => (Kind::Close(b'['), start + 1),
            [b'(', b'*', ..] | [b'{', b'-', ..=b' ', ..] => return None,
            [b'{', ..] => (Kind::Open(b'{'), start + 1),
            [b'(', ..] if !self.at_line_start => (Kind::Open(b'('), start + 1),
            [b')', ..] => (Kind::Close(b'('), start + 1),
            [b'}', ..] => (Kind::Close(b'{'), start + 1),
            [b'=', b' ', ..] => (Kind::Equals, start + 1),
            [b'-', b'1', b' ' | b',' | b'\n' | b'\t', ..]
                if start > 0 && matches!(bytes[start - 1], b' ' | b',' | b'\n' | b'\t') =>
            {
                (Kind::Number(-1), start + 2)
            }
            [b'0'..=b'9', ..] => number::plain(bytes, start)?,
            _ => return None,
        };
        (self.at, self.at_line_start) = (end, kind == Kind::Newline);
        Some(Token { kind, start: start as u32, end: end as u32 })
    }

    fn next_of_any_kind(&mut self) -> Token {
        let begins_line = self.at_line_start;
        let token = self.next_plain();
        match token.kind {
            Kind::Word(Meaning::Heads(_) | Meaning::Qualifies | Meaning::Example) => {
                self.finish_label(token, begins_line).unwrap_or(token)
            }
            // `[입력]`, `<입력>`, `--- Input ---`.
            Kind::Open(b'[') | Kind::Other | Kind::Dash
                if begins_line && self.glyph_after_spaces().is_alphabetic() =>
            {
                self.finish_label(token, true).unwrap_or(token)
            }
            _ => token,
        }
    }

    /// The next token, with the words of a label still apart.
    fn next_plain(&mut self) -> Token {
        loop {
            let start = self.at;
            let kind = match glyph(self.text, start) {
                None => Some(Kind::End),
                Some((first, length)) => {
                    self.at += length;
                    if first == ' ' {
                        if self.at_line_start && self.begins_a_rare_comment(start) {
                            self.skip_comment();
                        }
                        continue;
                    }
                    self.finish_token(first, start)
                }
            };
            if let Some(kind) = kind {
                self.at_line_start = kind == Kind::Newline;
                return Token { kind, start: start as u32, end: self.at as u32 };
            }
        }
    }

    /// Reads the rest of the token that begins with `first`; `None` if it is a comment or markup.
    fn finish_token(&mut self, first: char, start: usize) -> Option<Kind> {
        let before = self.text.as_bytes()[..start].last().copied().unwrap_or(b' ');
        let is_sign = |lexer: &Self| {
            (lexer.at_line_start || !before.is_ascii_alphanumeric())
                && lexer.glyph().is_ascii_digit()
        };
        Some(match first {
            '/' if before == b'*' && self.glyph() != '/' => return None,
            '-' | ')' if self.skip_comment_end(start) => return None,
            '/' | '<' | '(' | '{' | '=' if self.skip_block_comment(start) => return None,
            '0'..='9'
                if !b":-./".contains(&before)
                    && let Some(rest) = stamp::past_a_stamp(&self.text[start..]) =>
            {
                self.at = self.text.len() - rest.len();
                Kind::Stamp
            }
            '0'..='9' | '(' if self.at_line_start && self.skip_numeral(start) => Kind::Numeral,
            '0'..='9' => self.finish_number(start, 1),
            '-' if is_sign(self) => self.finish_number(self.at, -1),
            '-' if let Some(digits) = self.wrapped_digits() => self.finish_number(digits, -1),
            '+' if is_sign(self) => self.finish_number(self.at, 1),
            '-' | '%' | ';' | 'R' if self.begins_a_rare_comment(start) => {
                return self.skip_comment();
            }
            ',' | ';' | '|' => Kind::Separator(first as u8),
            '\n' => Kind::Newline,
            '(' | '[' | '{' => Kind::Open(first as u8),
            ')' => Kind::Close(b'('),
            ']' => Kind::Close(b'['),
            '}' => Kind::Close(b'{'),
            '.' => Kind::Dot,
            ':' if self.take(':') => Kind::Other,
            // A sad face.
            ':' if before == b' '
                && self.skips(|it| it.take('(') && it.glyph_after_spaces() == '\n') =>
            {
                Kind::Other
            }
            ':' if !self.take('=') => Kind::Colon,
            ':' => Kind::Equals,
            '<' if self.is_an_assignment(start) && self.take('-') => Kind::Equals,
            ARROW => Kind::Arrow,
            '-' | '=' => {
                while self.take(first) {}
                match first {
                    _ if self.take('>') => Kind::Arrow,
                    '-' => Kind::Dash,
                    // A comparison.
                    _ if self.at - start == 2 => Kind::Other,
                    _ => Kind::Equals,
                }
            }
            // The end of a string that holds a board ends its last line; `+` joins two strings.
            '"' if self.glyph() == ')' && !self.follows_a_word_after('"', start) => Kind::Newline,
            '"' | '\'' if self.at_line_start && self.skip_docstring(start) => return None,
            '"' => return None,
            '+' if self.text[..start].trim_end().ends_with('"') => return None,
            // A Markdown quote, or a Python prompt.
            '>' if self.at_line_start => return None,
            // The end of a tag that holds a part of a board.
            '>' if before == b'"' => Kind::Newline,
            '>' if self.follows_a_word_after('<', start) => Kind::Colon,
            '/' if self.take('>') => Kind::Newline,
            '@' if self.marks_a_literal(start) => return None,
            '#' => return self.finish_hash(start, before),
            '/' if self.skips(|it| it.take('/') && it.skip_divisor(start)) => Kind::Other,
            '/' if self.take('/') => return self.skip_comment(),
            '🪜' if in_place::marks_a_jump(self.text, start) => {
                Kind::Word(Meaning::List(List::Ladders))
            }
            '🐍' if in_place::marks_a_jump(self.text, start) => {
                Kind::Word(Meaning::List(List::Snakes))
            }
            _ if self.at_line_start && self.skip_letter_mark(first) => Kind::Numeral,
            _ if is_cjk(first) || first.is_alphabetic() || first == '_' => {
                self.finish_word(start, first)
            }
            _ => Kind::Other,
        })
    }

    /// Objective-C's `@{`, and the `@4` or `@"4"` inside it.
    fn marks_a_literal(&self, start: usize) -> bool {
        let is_inside =
            || ["@{", "@["].iter().any(|open| behind(self.text, start, 2000).contains(open));
        match self.rest().trim_start_matches('"').as_bytes() {
            [b'{' | b'[', ..] => true,
            [b'0'..=b'9', ..] => {
                self.text[..start].ends_with(|it: char| !it.is_ascii_digit()) && is_inside()
            }
            _ => false,
        }
    }

    /// Whether only a word stands between a mark and a byte, as in `<size>` or `"ladder"`.
    fn follows_a_word_after(&self, mark: char, start: usize) -> bool {
        let before = self.text[..start].trim_end_matches(char::is_alphabetic);
        before.len() < start && before.ends_with(mark)
    }

    /// R's `name <- value`, and not `57 <- 4` or `x<-1`.
    fn is_an_assignment(&self, start: usize) -> bool {
        let name = self.text[..start].trim_end_matches(' ').trim_end_matches(char::is_numeric);
        name.ends_with(|last: char| last.is_alphabetic() || last == ']')
            && self.rest().strip_prefix('-').is_some_and(|rest| !rest.starts_with(char::is_numeric))
    }

    fn glyph(&self) -> char {
        glyph(self.text, self.at).map_or('\n', |(letter, _)| letter)
    }

    fn take(&mut self, wanted: char) -> bool {
        self.take_if(|letter| letter == wanted).is_some()
    }

    #[inline]
    fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let (letter, length) = glyph(self.text, self.at).filter(|&(letter, _)| wanted(letter))?;
        self.at += length;
        Some(letter)
    }

    /// A word stays in one script, since Korean and Chinese put no space beside a number.
    fn finish_word(&mut self, start: usize, first: char) -> Kind {
        if is_cjk(first) {
            // `4번 칸` is one square, and no size.
            self.at += usize::from(first == '번' && self.rest().starts_with(" 칸"));
            let joins = |it: &mut Self| it.take('_') && is_cjk(it.glyph());
            while self.take_if(is_cjk).is_some() || self.skips(joins) {}
        } else {
            // Plain letters need no look at what they may stand for.
            self.at += self.rest().bytes().take_while(u8::is_ascii_alphanumeric).count();
            while self.take_if(continues_word).is_some() {}
            if self.skip_address(start) {
                return Kind::Word(Meaning::Unknown);
            }
        }
        Kind::Word(match vocabulary::meaning(&self.text[start..self.at]) {
            vague @ (Meaning::Unknown | Meaning::ShortName(_)) => {
                in_place::meaning_in_place(self.text, start, self.at_line_start).unwrap_or(vague)
            }
            Meaning::Board if self.at_line_start && in_place::heads_a_list(self.rest()) => {
                Meaning::Filler
            }
            Meaning::Squares if in_place::marks_an_end(self.text, start) => Meaning::Filler,
            known => known,
        })
    }
}

fn is_cjk(letter: char) -> bool {
    // The ranges spare the commonest letters a slow look in Unicode's tables.
    matches!(letter, '가'..='힣' | '一'..='鿿') || letter >= '\u{1100}' && letter.is_alphabetic()
}

fn continues_word(letter: char) -> bool {
    letter == '_' || letter.is_alphanumeric() && !is_cjk(letter)
}
