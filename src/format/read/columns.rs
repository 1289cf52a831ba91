//! A table whose heading names a column for each end of a jump, among any others.

use super::{header::is_exact_boj, line::Line, unexpected};
use crate::format::{
    Draft, End, Expected, Fault, Kind, List, Meaning, Result, Token, USUAL_SQUARES, names_a_square,
};

/// A wider table is not searched for two sides.
const MOST_FIELDS: usize = 12;

#[derive(Clone, Copy)]
pub struct Columns {
    /// `None` where spaces part the fields.
    separator: Option<u8>,
    /// Ladders and snakes may stand side by side.
    sides: (Side, Option<Side>),
    count: usize,
    has_row_numbers: bool,
}

/// The two fields of a jump.
#[derive(Clone, Copy)]
struct Side {
    from: usize,
    to: usize,
    /// Its own list, in a table of two.
    list: Option<List>,
    /// Whether they are `from` and `to`, and not a head and a tail.
    gives_direction: bool,
    /// A head and a tail beside `from` and `to`, which may only say the same again.
    repeats: Option<(usize, usize)>,
}

/// Each token of a line with the number of its field.
fn fields(line: &Line, separator: Option<u8>) -> impl Iterator<Item = (usize, Token)> {
    let (mut field, text, mut end) = (0, line.start.text(), line.start.offset());
    line.tokens().filter_map(move |token| {
        if separator == Some(b'\t') {
            field += text[end..token.span().start].matches('\t').count();
            end = token.span().end;
        }
        let is_separator = separator.map(Kind::Separator) == Some(token.kind);
        let own = field;
        field += usize::from(is_separator || separator.is_none());
        (!is_separator).then_some((own, token))
    })
}

/// How many tabs a line has. They are spaces to the lexer.
fn tabs(line: &Line) -> u64 {
    let text = &line.start.text()[line.start.offset()..line.end.peek().span().start];
    text.matches('\t').count() as u64
}

/// The tabs of a heading that was copied from a spreadsheet, which gives each row as many.
fn tabs_between_fields(heading: &Line) -> Option<u64> {
    let is_such = |&own: &u64| {
        (2..heading.counts.words()).contains(&own)
            && heading.counts.separators == 0
            && own == tabs(&heading.following().0)
    };
    Some(tabs(heading)).filter(is_such)
}

/// Neither more code, nor the start of a judge's input.
fn may_be_a_row(line: &Line) -> bool {
    line.counts.words() <= 1 && !is_exact_boj(line)
}

/// `int start, end;`, `print(start, end)`, `def climb(start, end):`, `self.add(bottom, top)` or `a, b = at(start), at(end)`
fn is_code(line: &Line) -> bool {
    let ends_a_statement = line.last.kind == Kind::Separator(b';');
    if !line.counts.has_parentheses {
        let has_a_type = line.first.meaning() == Meaning::Unknown
            && line.tokens().nth(1).is_some_and(Token::is_word);
        return ends_a_statement && has_a_type && line.tokens().any(|it| it.kind == Kind::COMMA);
    }
    let member = line.start.after(line.first).strip_prefix('.');
    line.counts.unknown_words > 0
        && (ends_a_statement
            || line.last.kind == Kind::Colon
            || line.tokens().take_while(|it| !it.is_open()).any(|it| it.kind == Kind::Equals)
            || line.start.after(line.first).starts_with('(') && !may_be_a_row(&line.following().0)
            || member.is_some_and(|it| it.starts_with(char::is_alphabetic)))
}

impl Columns {
    pub fn of(heading: &Line) -> Option<Self> {
        let counts = &heading.counts;
        if !counts.names_column || counts.numbers > u64::from(counts.has_parentheses) {
            return None;
        }
        let tabs = tabs_between_fields(heading);
        let marks = tabs.unwrap_or(counts.separators);
        let most_words = if marks == 0 { 5 } else { 2 * (marks + 1) };
        if !(2..=most_words).contains(&counts.words()) || !heading.is_whole() || is_code(heading) {
            return None;
        }
        let separator = heading.tokens().filter(|&token| token != heading.last).find_map(|token| {
            if let Kind::Separator(mark) = token.kind { Some(mark) } else { None }
        });
        let separator = separator.or(tabs.map(|_| b'\t'));
        let count = fields(heading, separator).last()?.0 + 1;
        let is_an_end = |word: Token| {
            let text = heading.start.slice(word);
            matches!(word.meaning(), Meaning::End(_, None) | Meaning::Goal)
                || names_a_square(text)
                || text.eq_ignore_ascii_case("finish")
        };
        let is_two_words = counts.words() == 2
            && count == 2
            && !counts.names_a_head
            && fields(heading, separator).all(|(_, word)| is_an_end(word));
        // A log of moves has a `Square` too, beside a player or a roll.
        let is_only_of_jumps = separator.is_some()
            && counts.known_words == count as u64
            && counts.unknown_words == 0
            && !counts.names_a_head;
        let list_of = |field| {
            let mut words = fields(heading, separator).filter(|it| it.0 == field);
            words.find_map(|(_, word)| match word.meaning() {
                Meaning::List(list) | Meaning::End(_, Some(list)) => Some(list),
                _ => None,
            })
        };
        let side = |list: Option<List>| {
            let only_such = |is_such: &dyn Fn(Token) -> bool| {
                let mut named = fields(heading, separator).filter(|&(field, word)| {
                    is_such(word) && (list.is_none() || list_of(field) == list)
                });
                named.next().filter(|_| named.next().is_none()).map(|(field, _)| field)
            };
            let only =
                |end| only_such(&|it| matches!(it.meaning(), Meaning::End(own, _) if own == end));
            let square = || only_such(&|it| names_a_square(heading.start.slice(it)));
            // Of two columns, one name is enough to show that the end comes first: `finish,start`.
            let directed = match (only(End::From), only(End::To)) {
                (Some(1), None) | (None, Some(0)) if is_two_words && list.is_none() => Some((1, 0)),
                (None, Some(to)) if is_only_of_jumps => {
                    square().filter(|&from| from > to).zip(Some(to))
                }
                (from, to) => from.zip(to),
            };
            let shaped = || {
                only(End::Head)
                    .zip(only(End::Tail))
                    .map(|(one, other)| (one.min(other), one.max(other)))
            };
            let (from, to) = directed.or(shaped()).filter(|(from, to)| from != to)?;
            let repeats = directed.and(shaped());
            Some(Side { from, to, list, gives_direction: directed.is_some(), repeats })
        };
        let both =
            (count <= MOST_FIELDS).then(|| side(Some(List::Ladders)).zip(side(Some(List::Snakes))));
        let sides = match both.flatten() {
            Some((ladders, snakes)) => (ladders, Some(snakes)),
            None => (side(None)?, None),
        };
        // One with a number may be code, but rows that lost it would be read backwards.
        Some(Self { separator, sides, count, has_row_numbers: false })
            .filter(|it| counts.numbers == 0 || it.is_swapped())
    }

    /// pandas' own `0 1`, above rows that it numbers from 0.
    pub fn unnamed(heading: &Line) -> Option<Self> {
        let side = Side { from: 0, to: 1, list: None, gives_direction: true, repeats: None };
        let is_such = (heading.width(), heading.counts.first_values) == (2, [0, 1])
            && heading.following_numbers().is_some_and(|top| {
                (top.width(), top.counts.first_values[0], top.counts.minus_ones) == (3, 0, 0)
                    && top.tokens().any(|square| square.count() > 4)
            });
        is_such.then_some(Self {
            separator: None,
            sides: (side, None),
            count: 2,
            has_row_numbers: true,
        })
    }

    /// pandas numbers the rows, in a column that has no name.
    pub fn above(self, top_row: &Line) -> Self {
        let has_row_numbers = self.separator.is_none()
            && top_row.tokens().count() == self.count + 1
            && matches!(top_row.first.number(), Some(0 | 1));
        Self { has_row_numbers, ..self }
    }

    /// Whether a line is a row of the table, sound or not.
    pub fn holds(&self, line: &Line) -> bool {
        let is_parted = || match self.separator {
            Some(b'\t') => tabs(line) > 0 || line.tokens().count() == self.count,
            Some(mark) => line.tokens().any(|token| token.kind == Kind::Separator(mark)),
            None => {
                line.counts.joins + line.counts.separators == 0
                    && line.counts.numbers >= 2
                    && (self.count..=self.count + 1)
                        .contains(&(line.tokens().count() + usize::from(line.is_numbered)))
            }
        };
        line.counts.numbers > 0
            && line.counts.arrows == 0
            && is_parted()
            && !(line.is_only_a_title() && Self::of(&line.following().0).is_some())
    }

    /// The first square of a row under a list's name, in a column that is not read.
    pub fn unread_list(&self, heading: &Line, row: &Line) -> Option<Token> {
        let ((Side { from, to, .. }, None), Some(_)) = (self.sides, self.separator) else {
            return None;
        };
        let is_such = |&(field, word): &(usize, Token)| {
            ![from, to].contains(&field)
                && matches!(word.list(), Some(List::Ladders | List::Snakes))
        };
        let (named, _) = fields(heading, self.separator).find(is_such)?;
        fields(row, self.separator).find(|it| it.0 == named && it.1.count() > 6).map(|it| it.1)
    }

    pub fn is_swapped(&self) -> bool {
        self.sides.0.to < self.sides.0.from
    }

    /// Whether a jump takes its direction from the name of its list.
    pub fn may_turn(&self) -> bool {
        !self.sides.0.gives_direction
    }

    /// Adds the jumps of a row.
    pub fn read(&self, row: &Line, draft: &mut Draft) -> Result<()> {
        // Tabs may only line the fields up, and a row's numeral is no token of its line.
        let tokens = || row.tokens().count();
        let separator = self.separator.filter(|&mark| mark != b'\t' || tokens() != self.count);
        let numeral = usize::from(row.is_numbered && separator.is_none() && tokens() < self.count);
        let fields = || {
            fields(row, separator).filter_map(|(field, token)| {
                Some(((field + numeral).checked_sub(usize::from(self.has_row_numbers))?, token))
            })
        };
        let is_a_tuple = row.first.is_open() && row.last.is_close();
        let cell = |wanted: usize| {
            let own = fields().filter(|&(field, _)| field == wanted).map(|(_, token)| token);
            let mut tokens = own.filter(|&it| !is_a_tuple || it != row.first && it != row.last);
            let first = tokens.next().ok_or_else(|| Fault::EmptyCell.at(row.span()))?;
            match if first.is_number() { tokens.next() } else { Some(first) } {
                Some(stray) => Err(unexpected(&row.start, stray, Expected::OneSquare)),
                None => Ok(first),
            }
        };
        // Only a note in the last column may hold separators of its own without moving the rest.
        let sides = || std::iter::once(self.sides.0).chain(self.sides.1);
        let has_last_note = sides().all(|side| self.count > side.from.max(side.to) + 1);
        let is_outside = |&(field, token): &(usize, Token)| {
            field >= self.count && (!has_last_note || token.is_number())
        };
        if let Some((_, extra)) = fields().find(is_outside) {
            return Err(Fault::OutsideTable { fields: self.count }.at(extra.span()));
        }
        for Side { from, to, list, gives_direction, repeats } in sides() {
            // One side may be the shorter, which only separators can show.
            let is_blank = fields()
                .all(|(field, token)| ![from, to].contains(&field) || token.kind == Kind::Dash);
            if let Some((head, tail)) = repeats.filter(|_| is_blank) {
                draft.push(cell(head)?, cell(tail)?);
            } else if !(is_blank && list.is_some() && self.separator.is_some()) {
                let ends = [cell(from)?, cell(to)?];
                // Other squares there may be a second jump, and nothing says which is which.
                let is_another = |field| {
                    cell(field).is_ok_and(|it| {
                        it.count() <= USUAL_SQUARES && ends.iter().all(|end| end.kind != it.kind)
                    })
                };
                if repeats.is_some_and(|(head, tail)| is_another(head) && is_another(tail)) {
                    return Err(Fault::NotAJump.at(row.span()));
                }
                draft.push(ends[0], ends[1]);
                draft.check_direction(
                    list,
                    draft.jumps.len() - 1,
                    list.is_some() && !gives_direction,
                );
            }
        }
        Ok(())
    }
}
