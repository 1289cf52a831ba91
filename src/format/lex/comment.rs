//! Comments to the end of a line, docstrings, and the marks that only look as if they began one.

use super::{Kind, Lexer, Meaning, has_word};
use crate::format::slices::{
    LINE_ENDS, LONGEST, ahead, behind, first_line, last_line, open_quote, quotes_at, section_above,
};

/// What a spreadsheet writes after `#` in a cell that failed.
const SPREADSHEET_ERRORS: [&str; 7] = ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];

/// After `#`: the length of C's `if 0` and the lines under it, if no other directive is among them.
fn switched_off(rest: &str) -> Option<usize> {
    let end = rest
        .strip_prefix("if 0")?
        .trim_start_matches(' ')
        .starts_with(['\n', '\r', '/'])
        .then(|| rest.find('#'))??;
    ["#endif", "#else"].iter().any(|mark| rest[end..].starts_with(mark)).then_some(end)
}

/// After the `#` of `(#rules)` or `[#16928]`: how far it is to the end of the bracket `before` it.
fn length_in_a_bracket(before: u8, rest: &str) -> Option<usize> {
    let close = [(b'(', ')'), (b'[', ']')].into_iter().find(|it| it.0 == before)?.1;
    let end = ahead(rest, 0, LONGEST).find(['(', ')', '[', ']', '\r', '\n'])?;
    (rest.starts_with(char::is_alphanumeric) && rest[end..].starts_with(close)).then_some(end)
}

/// `snakes[60] = 31` or `addSnake(60, 31);`, and neither a bullet's text nor a shell's command.
fn is_code(line: &str) -> bool {
    let is_a_call =
        |(name, _): (&str, _)| name.ends_with(char::is_alphabetic) || name.starts_with("INSERT ");
    ["] =", "]=", "= {", "= ["].iter().any(|it| line.contains(it)) && !line.contains(['"', '\''])
        || (line.ends_with(");") || line.ends_with(")."))
            && line.split_once('(').is_some_and(is_a_call)
}

impl Lexer<'_> {
    /// Reads what the `#` at `start` begins. `before` is the byte before it.
    pub(super) fn finish_hash(&mut self, start: usize, before: u8) -> Option<Kind> {
        let (rest, next) = (self.rest(), self.glyph());
        let follows_a_word =
            || self.text[..start].trim_end_matches(' ').ends_with(char::is_alphabetic);
        if let Some(error) = SPREADSHEET_ERRORS.iter().find(|error| rest.starts_with(*error)) {
            self.at += error.len();
            Some(Kind::Word(Meaning::Unknown))
        } else if self.heads_a_column(start) {
            Some(Kind::Word(Meaning::Count(None)))
        } else if before.is_ascii_alphabetic() || next.is_ascii_digit() && follows_a_word() {
            // `C#`, `Case #1`.
            None
        } else if matches!(before, b'"' | b'\'' | b'0'..=b'9') && next.is_ascii_hexdigit()
            || self.begins_a_row_with_a_colour()
        {
            // A colour, or a typo in a number.
            Some(self.finish_word(start, '#'))
        } else if rest.starts_with("define ") {
            // What is left reads as a setting: `N 30`.
            self.at += "define".len();
            None
        } else if let Some(length) = switched_off(rest)
            .filter(|_| !self.reads_comments)
            .or_else(|| length_in_a_bracket(before, rest))
        {
            self.at += length;
            None
        } else if self.at_line_start && self.heading_is_label() {
            None
        } else {
            self.skip_comment()
        }
    }

    /// Moves past the rest of a web address, if the word from byte `start` is its `https`. A comma parts
    /// it from the next field of a table, unless that stands in a query.
    pub(super) fn skip_address(&mut self, start: usize) -> bool {
        let (rest, mut is_in_query) = (self.rest(), false);
        let ends = |it: char| {
            is_in_query |= it == '?';
            it.is_whitespace() || "\"'`<>()[]{}|\\".contains(it) || it == ',' && !is_in_query
        };
        let is_such = rest.starts_with("://") && self.text[start..].starts_with("http");
        if is_such {
            self.at += rest.find(ends).unwrap_or(rest.len());
        }
        is_such
    }

    /// `#00ff00,4,57`, below a heading whose first column is for colours.
    fn begins_a_row_with_a_colour(&self) -> bool {
        const NEAR: usize = 2000;
        let is_the_heading = |line: &str| {
            line.split_once([',', ';', '\t'])
                .is_some_and(|it| has_word(it.0, &["color", "colour", "색", "색상"]))
        };
        self.at_line_start
            && self.rest().bytes().take_while(u8::is_ascii_hexdigit).count() == 6
            && matches!(self.rest().as_bytes()[6..], [b',' | b';' | b'\t', b'1'..=b'9', ..])
            && behind(self.text, self.at, NEAR).split(LINE_ENDS).any(is_the_heading)
    }

    /// `#,From,To` or `| # | From | To |`, above rows that have a field for it.
    fn heads_a_column(&self, start: usize) -> bool {
        let before = self.text[..start].trim_end_matches([' ', '"', '|']);
        let is_first = self.at_line_start || before.is_empty() || before.ends_with(LINE_ENDS);
        let near = ahead(self.text, self.at, 400);
        let mut lines = near.split(LINE_ENDS).filter(|line| line.contains(char::is_alphanumeric));
        let Some((own, next)) = is_first.then(|| lines.next().zip(lines.next())).flatten() else {
            return false;
        };
        let row = next.trim_start_matches([' ', '|', '"']);
        let is_a_field = |mark: char| {
            own.trim_start_matches([' ', '"']).starts_with(mark)
                && own.matches(mark).count() == row.matches(mark).count()
                && row.matches(mark).count() > 1
        };
        !own.contains(char::is_numeric)
            && row.starts_with(char::is_numeric)
            && [',', ';', '|', '\t'].into_iter().any(is_a_field)
    }

    /// After `-`: where the rest of a `-1` is, if an editor has wrapped its comment between the two.
    pub(super) fn wrapped_digits(&self) -> Option<usize> {
        let next = self.rest().strip_prefix(LINE_ENDS).filter(|_| self.reads_comments)?;
        let rest = next.trim_ascii_start().strip_prefix(['/', '#'])?.trim_start_matches(['/', ' ']);
        (rest.starts_with("1,") || rest.starts_with("1]")).then(|| self.text.len() - rest.len())
    }

    /// Whether the mark at a byte begins a comment in a language that has neither `#` nor `//`. Each
    /// has other uses, so what stands around it must bear that out.
    pub(super) fn begins_a_rare_comment(&self, start: usize) -> bool {
        const MARKS: [&str; 6] = ["-- ", "% ", ";; ", ";", "REM ", "'"];
        let (above, own) = self.text.split_at(start);
        let Some(mark) = MARKS.into_iter().find(|mark| own.starts_with(mark)) else { return false };
        let line = || ahead(own, mark.len(), 1000).split(LINE_ENDS).next().unwrap_or("").trim_end();
        // Not `Ladders: [[4, 57]] -- Snakes:`.
        let follows_an_element = || {
            above.trim_ascii_end().ends_with([',', ']', '}'])
                && last_line(above)
                    .split_once(": ")
                    .is_none_or(|(label, _)| label.contains(['{', '=']))
        };
        match mark {
            "-- " if follows_an_element() || above.ends_with(") ") && is_code(line()) => true,
            _ if !self.at_line_start => false,
            "REM " => line().contains(['(', '=']),
            ";; " if line().starts_with(['(', '{', '[']) => true,
            // Outside INI, `;` may follow an empty cell.
            ";; " | ";" => section_above(self.text, start).is_some(),
            // After `\n`, it ends a string.
            "'" => !above.ends_with("\\n") && !line().contains('\'') && line().ends_with(')'),
            _ => is_code(line()),
        }
    }

    /// After `//`: moves past the divisor, if it is Python's, in `[width // 2, 0]`. As a comment it would hide
    /// the end of a bracket.
    pub(super) fn skip_divisor(&mut self, start: usize) -> bool {
        let (lead, rest) = (last_line(&self.text[..start]), first_line(self.rest()));
        let depth = |part: &str| {
            part.matches(['[', '{']).count() as i32 - part.matches([']', '}']).count() as i32
        };
        let divisor = rest.trim_start_matches(' ');
        let after =
            divisor.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || "_.".contains(it));
        self.at += rest.len() - after.len();
        // A bracket must hold a sum, as `(square - 1)` does: a pair or a call may have a comment after it.
        let dividend = lead.trim_end_matches(' ').rsplit('(').next().unwrap_or("");
        (dividend.ends_with(|it: char| it.is_ascii_alphabetic())
            || dividend.ends_with(')') && dividend.contains(['+', '-']) && !dividend.contains(','))
            && after.len() < divisor.len()
            && (after.starts_with(" for ")
                || after.trim_start().starts_with([',', ')', ']', '}', '+', '-', '*']))
            && depth(lead) > 0
            && depth(lead) + depth(rest) == 0
    }

    /// Three quotes that begin a Python file, class or function begin a comment. Any others may hold a board.
    pub(super) fn skip_docstring(&mut self, start: usize) -> bool {
        let (above, rest) =
            (self.text[..start].trim_end_matches([' ', '\t', '\r', '\n']), &self.text[start..]);
        let quotes = quotes_at(rest).filter(|it| it.len() == 3);
        let heads_a_body = || {
            let line = above.rsplit(LINE_ENDS).next().unwrap_or("").trim_start();
            ["def ", "async ", "class ", ")"].iter().any(|first| line.starts_with(first))
        };
        let is_first =
            quotes.is_some() && (above.is_empty() || above.ends_with(':') && heads_a_body());
        let length =
            quotes.filter(|_| is_first && !self.reads_comments).and_then(|it| rest[3..].find(it));
        length.map(|length| self.at = start + length + 6).is_some()
    }

    pub(super) fn skip_comment(&mut self) -> Option<Kind> {
        if self.reads_comments && self.at_line_start {
            while self.take_if(|mark| matches!(mark, '#' | '/' | '!' | ';' | '%')).is_some() {}
        } else {
            self.at += self.length_in_a_string().unwrap_or_else(|| {
                let rest = self.rest();
                rest.find(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).unwrap_or(rest.len())
            });
        }
        None
    }

    /// A comment that begins inside a string ends with it, or with its `\n`.
    fn length_in_a_string(&self) -> Option<usize> {
        let (quote, rest) = (open_quote(self.text, self.at)?, self.rest().as_bytes());
        let is_an_end = |&at: &usize| match rest[at..] {
            [b'\r' | b'\n', ..] | [b'\\', b'n', ..] => true,
            _ => rest[at] == quote && !rest[..at].ends_with(b"\\"),
        };
        // A quote inside a word is the comment's own, as in `it's`.
        let is_in_a_word = |end: usize| {
            rest[end] == quote && self.rest()[end + 1..].starts_with(char::is_alphanumeric)
        };
        (0..rest.len()).find(is_an_end).filter(|&end| !is_in_a_word(end))
    }
}
