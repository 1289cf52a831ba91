//! One line outside any bracket.

use std::ops::Range;

use super::unexpected;
use crate::format::{
    BOARD_NAMES, Expected, Fault, Kind, Lexer, Meaning, Result, Token, has_word, sides_in,
    slices::{LINE_ENDS, behind, first_line, past_digits, span_of},
};

pub use super::line_counts::{LineCounts, Shape};

#[derive(Clone, Copy)]
pub struct Line<'text> {
    pub shape: Shape,
    /// At the line's first token, and at its end.
    pub start: Lexer<'text>,
    pub end: Lexer<'text>,
    /// After a label such as `Ladder positions:`; else at the start.
    pub body: Lexer<'text>,
    pub first: Token,
    pub last: Token,
    pub counts: LineCounts,
    /// Whether a `1.` or its like comes before `start`.
    pub is_numbered: bool,
}

impl<'text> Line<'text> {
    /// Looks at the line that begins at `start`.
    pub fn scan(start: Lexer<'text>) -> Self {
        let (mut end, first) = (start, start.peek());
        if first.kind == Kind::Numeral {
            end.next();
            return Self::scan(end).numbered();
        }
        let (mut counts, mut last, mut depth) = (LineCounts::default(), first, 0_i64);
        let mut body = start;
        let is_whole = loop {
            let mut ahead = end;
            let token = ahead.next();
            match token.kind {
                _ if token.ends_line() => break true,
                Kind::Open(b'[')
                    if token == first
                        && let Some(name) = section(&mut ahead, false) =>
                {
                    counts.add(name, &ahead);
                    body = ahead;
                }
                // Brackets are for the literal readers. Stopping here keeps long lines cheap.
                Kind::Open(b'[' | b'{') => break false,
                Kind::Colon | Kind::Equals if depth == 0 && counts.is_a_label(last, token) => {
                    (counts, body) = (counts.of_the_name_alone(), ahead);
                }
                Kind::Dot
                    if counts.is_a_name_and_two_words() && introduces_a_list(token, &ahead) =>
                {
                    (counts, body) = (counts.of_the_name_alone(), ahead);
                }
                _ => {
                    depth += i64::from(token.kind == Kind::Open(b'('));
                    depth -= i64::from(token.is_close());
                    counts.add(token, &ahead);
                }
            }
            (end, last) = (ahead, token);
        };
        // `- 1) 4 -> 57`
        let is_balanced = depth == 0 || depth == -1 && counts.arrows > 0;
        let has_a_label = body.offset() > start.offset()
            && counts.numbers > 0
            && body.text()[..body.offset()].ends_with(':');
        // `int snake1 = 0, snake2 = 0;`
        let only_begins = || {
            let assignments =
                || start.text()[start.offset()..end.offset()].matches('=').count() as u64;
            counts.is_assignment
                && counts.first_values.iter().all(|&value| value <= 1)
                && assignments() >= if counts.numbers > 2 { counts.numbers } else { 1 }
        };
        let shape = match counts.shape(first) {
            Shape::Jumps | Shape::Suspect if only_begins() => Shape::Prose,
            Shape::Numbers | Shape::Suspect if start.slice(first) == "return" => Shape::Prose,
            shape if is_whole && is_balanced => shape,
            // A stray bracket in what is otherwise a line of jumps.
            Shape::Jumps | Shape::Suspect | Shape::Heading
                if counts.arrows > 0 && counts.numbers > 0 || has_a_label =>
            {
                Shape::Suspect
            }
            _ => Shape::Prose,
        };
        Self { shape, start, end, body, first, last, counts, is_numbered: false }
    }

    /// `1. 4-57` may be a time or a quiz's choice, so only a list's name above it makes it a jump.
    fn numbered(self) -> Self {
        let is_bare = matches!(self.shape, Shape::Numbers | Shape::MaybeJumps | Shape::Blank)
            && !self.counts.has_parentheses;
        Self { is_numbered: true, shape: if is_bare { Shape::Prose } else { self.shape }, ..self }
    }

    /// Whether it ends as a statement does, and not as a row of a spreadsheet with empty cells.
    pub fn is_code(&self) -> bool {
        self.last.kind == Kind::Separator(b';')
            && self.counts.separators == 1
            && self.counts.arrows == 0
    }

    /// The number of a `2.`, `(2)`, `<2번>` or `2번 문제` that has the line to itself.
    pub fn numeral(&self) -> Option<u64> {
        let own = (self.counts.numbers == 1).then(|| &self.start.text()[self.span()])?;
        let (lead, rest) = own.split_at(own.find(char::is_alphanumeric)?);
        let mark = past_digits(rest);
        let word = mark.trim_end_matches(|it: char| !it.is_alphanumeric());
        let is_such = matches!((lead, mark), ("", "." | ")") | ("(", ")"))
            || matches!(word, "번" | "번째" | "번 문제");
        (is_such && self.is_whole()).then(|| rest[..rest.len() - mark.len()].parse().ok())?
    }

    /// For such a numeral, the text since the one before it.
    pub fn since_the_last_numeral(&self) -> Option<&'text str> {
        const NEAR: usize = 2000;
        let Some(number @ 2..) = self.numeral() else { return None };
        let earlier =
            self.start.text()[self.span()].replace(&number.to_string(), &(number - 1).to_string());
        let above = behind(self.start.text(), self.start.offset(), NEAR);
        let mut lines = above.contains(&earlier).then(|| above.rsplit(LINE_ENDS))?;
        Some(&above[span_of(lines.find(|line| line.trim() == earlier)?, above).end..])
    }

    /// The `Board 2` of `--- Board 2 ---` or `[Board 2]`. With no number, such a line is as likely a banner,
    /// and with a list's name it heads that list.
    pub fn framed_title(&self) -> Option<Self> {
        let may_be = !self.first.is_word() && !self.first.is_number();
        let own = may_be.then(|| first_line(self.start.rest()).trim().trim_end_matches(':'))?;
        let inside = ["=", "-", "~", "[]", "<>", "【】"].into_iter().find_map(|frame| {
            let is_a_mark = |it| frame.contains(it);
            Some(own.strip_prefix(is_a_mark)?.strip_suffix(is_a_mark)?.trim_matches(is_a_mark))
        })?;
        let text = self.start.text();
        let title = Self::scan(Lexer::within(text, span_of(inside, text))?);
        let is_numbered = title.counts.numbers == 1
            && title.counts.list().is_none()
            && !title.counts.has_parentheses;
        (is_numbered && title.begins_a_title()).then_some(title)
    }

    /// Whether it begins as `Board 2` or `Example B` does, or is `Second board`, `2번 보드`,
    /// or a `Level 2` after another level.
    pub fn begins_a_title(&self) -> bool {
        const ORDINALS: [&str; 8] =
            ["first", "second", "third", "fourth", "fifth", "next", "another", "번째"];
        let is_counted = self.first.is_number()
            && self.start.after(self.first).starts_with('번')
            && self.counts.words() + self.counts.numbers == 3;
        let ordinal =
            self.tokens().take(2).position(|it| has_word(self.start.slice(it), &ORDINALS));
        let place = if is_counted { 2 } else { ordinal.map_or(0, |at| at + 1) };
        let mut rest = self.tokens().skip(place);
        // `Second board row` is no title.
        let name = rest.next().filter(|_| ordinal.is_none() || !rest.any(Token::is_word));
        let ends_as_one = self.last.is_number() || self.last.kind == Kind::Colon;
        matches!(name.map(Token::meaning), Some(Meaning::Example | Meaning::Board))
            || (self.counts.words(), self.counts.numbers) == (1, 1)
                && (ends_as_one && !self.counts.is_assignment)
                && BOARD_NAMES.iter().any(|it| it.eq_ignore_ascii_case(self.first_word()))
                && self.start.until(self.first).rfind(self.first_word()).is_some()
    }

    /// The same, with nothing in any other cell of a spreadsheet's row: `Board 2,,`.
    pub fn is_only_a_title(&self) -> bool {
        let cell = || self.start.text()[self.span()].trim_end_matches([',', ';']);
        self.counts.numbers < 2 && self.begins_a_title() && !cell().contains([',', ';', '\t'])
    }

    /// Whether no bracket cut the look at it short.
    pub fn is_whole(&self) -> bool {
        self.end.peek().ends_line()
    }

    /// The first line at or after `start` that is not blank, and whether one was. At a label or
    /// the end of the text, that is a line of prose with nothing in it.
    pub fn next_filled(mut start: Lexer<'text>) -> (Self, bool) {
        let mut is_after_blank = false;
        loop {
            let mut line = Self::scan(start);
            start = line.end;
            if line.shape == Shape::Blank && start.eat(Kind::Newline) {
                is_after_blank = true;
                continue;
            }
            if line.shape == Shape::Blank {
                line.shape = Shape::Prose;
            }
            return (line, is_after_blank);
        }
    }

    /// The next line that is not blank, and whether a blank one comes before it.
    pub fn following(&self) -> (Self, bool) {
        let mut start = self.end;
        start.eat(Kind::Newline);
        Self::next_filled(start)
    }

    /// The next line that is not blank, if it is one of numbers.
    pub fn following_numbers(&self) -> Option<Self> {
        Some(self.following().0).filter(|line| line.shape == Shape::Numbers)
    }

    pub fn tokens(&self) -> impl Iterator<Item = Token> + use<'text> {
        self.start.tokens().take_while(|token| !token.ends_line())
    }

    pub fn first_word(&self) -> &'text str {
        self.start.slice(self.first)
    }

    pub fn width(&self) -> u64 {
        self.counts.width()
    }

    pub fn span(&self) -> Range<usize> {
        self.first.span().start..self.last.span().end
    }

    /// Refuses anything but numbers and separators.
    pub fn check_numbers(&self) -> Result<()> {
        if self.counts.is_plain() && (self.shape == Shape::Numbers || self.is_whole()) {
            Ok(())
        } else {
            self.read_numbers(|_| {})
        }
    }

    /// Gives each number to `take`, and refuses anything else but separators.
    pub fn read_numbers(&self, mut take: impl FnMut(Token)) -> Result<()> {
        let mut lexer = self.start;
        let (mut any_number, mut separator, mut gap) = (false, false, None);
        loop {
            let token = lexer.next();
            match token.kind {
                _ if token.ends_line() => return Ok(()),
                Kind::Number(_) => {
                    if let Some(gap) = gap.filter(|_| any_number) {
                        return Err(Fault::EmptyField.at(Token::span(gap)));
                    }
                    (any_number, separator, gap) = (true, false, None);
                    take(token);
                }
                Kind::Separator(_) if separator => gap = gap.or(Some(token)),
                Kind::Separator(_) => separator = true,
                _ => return Err(unexpected(&lexer, token, Expected::Number)),
            }
        }
    }
}

/// Whether a full stop ends the line `뱀은 다음과 같습니다.` or `The snakes are as follows.`, and so does as a colon.
fn introduces_a_list(stop: Token, after: &Lexer) -> bool {
    const ENDINGS: [&str; 4] = ["다음과 같습니다", "다음과 같다", "아래와 같습니다", "as follows"];
    ENDINGS.iter().any(|it| after.until(stop).ends_with(it)) && after.peek().ends_line()
}

/// After `[`: reads `snakes]`, `board.snakes]` or `[snakes]]`, which head a section in INI and TOML. With
/// `takes_any_name`, so does an unknown word that has the line to itself.
pub fn section(lexer: &mut Lexer, takes_any_name: bool) -> Option<Token> {
    lexer.attempt(|ahead| {
        let brackets = 1 + usize::from(ahead.eat(Kind::Open(b'[')));
        let mut is_dotted = false;
        while ahead.skips(|it| it.eat_if(Token::is_word).is_some() && it.eat(Kind::Dot)) {
            is_dotted = true;
        }
        let name = ahead.eat_if(Token::is_word)?;
        ahead.eat_all(&[Kind::Close(b'['); 2][..brackets]).then_some(())?;
        let is_any = takes_any_name
            && name.meaning() == Meaning::Unknown
            && sides_in(ahead.slice(name)).is_none()
            && ahead.peek().ends_line();
        (is_any && !is_dotted || name.list().is_some()).then_some(name)
    })
}
