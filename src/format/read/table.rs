//! Jumps on consecutive lines, with the heading above them if there is one.

use std::iter::successors;

use super::{
    batch::begins_an_input,
    beside::{begins_something, is_damaged_row, mistyped},
    columns::Columns,
    line::{Line, Shape},
    pairs, plain_lines,
    sheet::{Kinds, asks_for_the_kind, letter, sums_up, unread_columns},
};
use crate::format::{
    Draft, Fault, Format, Kind, Lexer, List, Meaning, Result, Section, Token, has_word,
    slices::{is_a_time, spans_a_line, tail},
};

/// What stands above the rows: a name, the names of columns, and a count, each if it is there.
#[derive(Clone, Copy)]
pub struct Table<'text> {
    pub first: Line<'text>,
    pub list: Option<List>,
    pub columns: Option<Columns>,
    pub count: Option<Token>,
    /// The line after the heading.
    pub top_row: Line<'text>,
    /// Whether a line of four bare numbers is two jumps, and not a row of something else.
    pub holds_only_jumps: bool,
}

impl<'text> Table<'text> {
    /// The table that would begin on this line.
    pub fn at(first: Line<'text>) -> Self {
        let is_a_heading = first.shape == Shape::Heading;
        let list = first.counts.list().filter(|_| {
            is_a_heading || names_whole_list(&first) || is_above_the_other_list(&first)
        });
        let holds_only_jumps = list.is_some();
        let mut table =
            Self { first, list, columns: None, count: None, top_row: first, holds_only_jumps };
        let next = |line: &Line<'text>| line.following().0;
        let own_columns = Columns::of(&first);
        table.columns = own_columns;
        if is_a_heading && own_columns.is_none() {
            table.count = first.tokens().find(|token| token.is_number());
            table.top_row = next(&first);
            table.columns = Columns::of(&table.top_row);
        }
        let line = table.top_row;
        table.columns = table.columns.or_else(|| Columns::unnamed(&line));
        // Any words straight under a name are those of the columns.
        if table.columns.is_some() || table.has_heading() && is_only_words(&line) {
            table.top_row = next(&line);
        }
        // Rows that lost this heading to a line of units or a title would be read backwards.
        let are_units =
            |it: &Line| is_only_words(it) && !it.counts.names_column && !begins_something(it);
        if table.is_swapped() && (are_units(&table.top_row) || table.top_row.is_only_a_title()) {
            table.top_row = next(&table.top_row);
        }
        let line = table.top_row;
        table.columns = table.columns.map(|columns| columns.above(&line));
        if own_columns.is_some_and(|it| it.may_turn()) && asks_for_the_kind(&first, &line) {
            table.list = None;
        }
        if table.has_heading() && table.count.is_none() && is_lone_number(&line) {
            (table.count, table.top_row) = (Some(line.first), next(&line));
        }
        table
    }

    /// The same, where a lone number on the first line is known to count the rows.
    pub fn counted(mut self) -> Self {
        if is_lone_number(&self.first) && self.first.following().0.counts.numbers > 1 {
            (self.count, self.top_row) = (Some(self.first.first), self.first.following().0);
        }
        self
    }

    /// The table below `Ladders: 2` and `Snakes: 1`, if it has the jumps of both.
    pub fn under_both_counts(&self) -> Option<Self> {
        let own = self.count.filter(|_| self.top_row.shape == Shape::Heading)?.count();
        let below = Some(Self::at(self.top_row)).filter(|it| own > 0 && it.list != self.list)?;
        let declared = own.checked_add(below.count?.count())?;
        let both = Self { list: None, count: None, ..below };
        let found = both.read(&mut { self.first.end }).ok()?.jumps.len() as u64;
        (declared == found).then_some(both)
    }

    pub fn has_heading(&self) -> bool {
        self.top_row.first != self.first.first
    }

    fn is_swapped(&self) -> bool {
        self.columns.is_some_and(|columns| columns.is_swapped())
    }

    /// Whether a row, sound or not, comes straight after the heading.
    pub fn has_rows(&self) -> bool {
        // `SnakesAndLadders` or `snakeyaml` may be the name of a project, above its version.
        let word = self.first.first_word();
        let is_a_title = self.first.first == self.first.last
            && match self.list {
                Some(List::Jumps) => !has_word(word, &["jump", "jumps"]),
                _ => word.len() > "ladders".len() && word.bytes().all(|it| it.is_ascii_lowercase()),
            };
        self.holds(&self.top_row) || !is_a_title && is_damaged_row(&self.top_row, false)
    }

    fn holds(&self, line: &Line) -> bool {
        self.columns
            .is_some_and(|it| it.holds(line) && line.is_numbered == self.top_row.is_numbered)
            || line.is_numbered
                && self.list.is_some()
                && (line.counts.numbers, line.counts.unknown_words) == (2, 0)
            || match line.shape {
                Shape::Jumps => {
                    let is_another_list = self.count.is_some()
                        && line.counts.list().is_some_and(|own| {
                            self.list.is_some_and(|list| list != own && list != List::Jumps)
                        })
                        || is_above_the_other_list(line) && self.list == Some(List::Jumps);
                    line.first == self.first.first || !names_whole_list(line) && !is_another_list
                }
                Shape::MaybeJumps => true,
                _ if self.list.is_some() && pairs::nested_items(line).is_some() => true,
                Shape::Numbers => line.counts.minus_ones == 0 && !is_answer(line),
                _ => false,
            }
    }

    /// Reads the rows, and moves to the end of the last.
    pub fn read(&self, lexer: &mut Lexer<'text>) -> Result<Draft> {
        let mut draft = Draft::new(Format::Jumps, self.top_row.first.start);
        let (mut line, mut is_after_blank, mut kinds) = (self.top_row, false, Kinds::default());
        while self.holds(&line) {
            if !draft.jumps.is_empty() && self.ends_in_sums(line) {
                draft.warn_once(
                    (line.counts.numbers > 1).then(|| *Fault::StrayPair.at(line.span())),
                );
                *lexer = line.end;
                (line, is_after_blank) = line.following();
                continue;
            }
            let before = draft.jumps.len();
            *lexer = self.read_row(&line, &mut draft)?;
            if lexer.eat(Kind::Newline) {
                let end = plain_lines::arrows(lexer.text().as_bytes(), lexer.offset(), &mut draft);
                lexer.skip_to_line(end);
            }
            let is_odd = kinds.is_odd(&line, &self.top_row);
            draft.warn_once(is_odd.then(|| *Fault::ReadUnnamed.at(line.span())));
            let may_turn = self.columns.map_or(line.counts.names_a_head, |it| it.may_turn());
            let letter = || self.columns.filter(|_| !may_turn).and_then(|_| letter(&line));
            draft.check_direction(
                line.counts.list().or(self.list).or_else(letter),
                before,
                may_turn,
            );
            let (is_closed, is_plain) = (line.last.is_close(), line.counts.is_plain());
            (line, is_after_blank) = Line::next_filled(*lexer);
            // What is left of a pair in brackets has a bracket, so this is the answer.
            if is_closed && is_last_number(&line)
                || (is_after_blank || !is_plain) && begins_an_input(&line)
            {
                break;
            }
        }
        if is_damaged_row(&line, is_after_blank) {
            return Err(mistyped(&line));
        }
        // Each message of a chat has its time.
        if draft.jumps.len() > 1 || !is_a_time(&lexer.text()[self.first.span()]) {
            self.check_no_rows_follow(line)?;
        }
        draft.warnings.extend(unread_columns(&self.first, &self.top_row));
        let (list, found) = (self.list.unwrap_or(List::Jumps), draft.jumps.len() as u64);
        let count = self.count.or_else(|| self.list.and_then(|_| count_in_label(&self.first)));
        // The count of one kind may stand above both, unless that of the other does too.
        let own = || match list {
            List::Ladders => draft.jumps.iter().take_while(|it| it.is_ladder()).count() as u64,
            List::Snakes
                if draft.jumps.first().is_some_and(|it| it.is_ladder())
                    && self.is_the_first_heading() =>
            {
                draft.ladders_and_snakes()[1]
            }
            _ => 0,
        };
        let is_met = |count| count == found || count > 0 && count == own();
        if let Some(count) = count.filter(|count| !is_met(count.count())) {
            let miscount =
                Fault::WrongCount { list, declared: count.count(), found }.at(count.span());
            // Neither `Longest snake: 29` nor `Snakes (2): 60-31` need be a count.
            if self.count.is_some()
                && !self.first.tokens().any(|word| word.kind == Kind::Word(Meaning::Unknown))
            {
                return Err(miscount);
            }
            draft.warn_once([*miscount]);
        }
        Ok(draft)
    }

    fn is_the_first_heading(&self) -> bool {
        let above = tail(self.first.start.before(self.first.first));
        !Lexer::new(above, false).named_lists().ladders
    }

    /// Whether this row and the next, if there is one, only sum up the jumps above.
    fn ends_in_sums(&self, row: Line) -> bool {
        let next = || Some(row.following().0).filter(|it| self.holds(it));
        self.columns.is_some() && sums_up(&row) && next().is_none_or(|it| sums_up(&it))
    }

    /// Gives the end of the row.
    fn read_row(&self, line: &Line<'text>, draft: &mut Draft) -> Result<Lexer<'text>> {
        if let Some(columns) = self.columns.filter(|columns| columns.holds(line)) {
            return columns.read(line, draft).map(|()| line.end);
        }
        if let Some((from, to, end)) = pairs::nested_items(line) {
            draft.push(from, to);
            return Ok(end);
        }
        if line.shape == Shape::Numbers {
            line.check_numbers()?;
            // `2-1` above plain pairs is as likely a mistyped line of counts.
            if self.first.shape == Shape::MaybeJumps && draft.jumps.len() == 1 {
                return Err(Fault::MixedJoins.at(line.span()));
            }
            if line.width() > 2 && line.width().is_multiple_of(2) && !self.holds_only_jumps {
                return Err(Fault::NotAJump.at(line.span()));
            }
        }
        // `Ladder 2: 33` beside `Ladder 1: 4 57` was cut off.
        let is_numbered = |row: &Line, numbers| {
            row.counts.numbers == numbers
                && row.counts.first_values[0] <= draft.jumps.len() as i64 + 2
                && row
                    .tokens()
                    .find(|it| it.is_number())
                    .is_some_and(|it| row.start.after(it).starts_with(':'))
        };
        if is_numbered(line, 2)
            && (is_numbered(&self.top_row, 3) || is_numbered(&line.following().0, 3))
        {
            return Err(Fault::NoPartner(line.start.seen(line.last)).at(line.last.span()));
        }
        pairs::line(line, draft, self.is_swapped()).map(|()| line.end)
    }

    /// Rows with no name, after some text, may be more of this board or the next.
    fn check_no_rows_follow(&self, after: Line<'text>) -> Result<()> {
        let past_remark = |line: &Line<'text>| {
            let mut start = line.start;
            let label = start.next_across_lines();
            let is_remark = label.kind == Kind::Label(Section::Notes);
            if is_remark {
                Some(Line::next_filled(start).0)
            } else {
                (!label.ends_line()).then(|| line.following().0)
            }
        };
        let ends_the_table = |line: &Line| match line.first.meaning() {
            // Rows that lost this heading to a size would be read backwards.
            Meaning::Squares | Meaning::Size if self.is_swapped() => false,
            Meaning::Goal if !self.has_heading() && line.counts.numbers == 1 => true,
            _ => begins_something(line),
        };
        let is_text = |line: &Line| {
            line.shape == Shape::Prose
                && line.is_whole()
                && !ends_the_table(line)
                && !(line.first.list().is_some() && line.start.after(line.first).starts_with(" ="))
                && Columns::of(line).is_none()
        };
        let next =
            successors(Some(after), |line| past_remark(line).filter(|_| is_text(line))).last();
        let is_more = |row: &Line| {
            row.first != after.first
                && row.counts.numbers > 0
                && !row.counts.names_a_list()
                && row.shape == self.top_row.shape
                && pairs::line(row, &mut Draft::new(Format::Jumps, 0), false).is_ok()
        };
        match next.filter(is_more) {
            Some(_) => Err(Fault::BetweenJumps.at(after.span())),
            None => Ok(()),
        }
    }
}

/// That of `Ladders (2): 4-57, 33-96` or `사다리 2개: …`.
fn count_in_label(line: &Line) -> Option<Token> {
    let count = line.tokens().take(3).find(|it| it.is_number())?;
    ["):", "개:", "개):", "마리:"]
        .iter()
        .any(|it| line.start.after(count).starts_with(it))
        .then_some(count)
}

fn is_only_words(line: &Line) -> bool {
    let counts = &line.counts;
    counts.numbers == 0
        && counts.words() > 0
        && counts.list().is_none()
        && line.is_whole()
        && !line.is_code()
        && !line.tokens().any(|word| line.start.is_mistyped_number(word))
}

fn is_lone_number(line: &Line) -> bool {
    line.shape == Shape::Numbers && line.width() == 1
}

/// A number that stands apart after the jumps.
fn is_answer(line: &Line) -> bool {
    let before = line.start.until(line.first);
    let gap = || &before[before.trim_ascii_end().len()..];
    is_last_number(line) && spans_a_line(gap())
}

fn is_last_number(line: &Line) -> bool {
    let is_text = |next: Line| next.shape == Shape::Prose && next.first.kind != Kind::Open(b'(');
    is_lone_number(line) && is_text(line.following().0)
}

/// `사다리: 4 → 57` is all of its list, straight above `뱀: 60 → 31, 88 → 24`.
fn is_above_the_other_list(line: &Line) -> bool {
    line.shape == Shape::Jumps && line.body.offset() > line.start.offset() && {
        let (next, is_apart) = line.following();
        !is_apart
            && next.shape == Shape::Jumps
            && next.counts.list() != line.counts.list()
            && names_whole_list(&next)
    }
}

/// `Ladders:` and `뱀 1개:` name a whole list, and `Ladder:` one jump.
fn names_whole_list(line: &Line) -> bool {
    let mut lead = line.tokens().take_while(|&token| token == line.first || !token.is_number());
    let name = lead.find(|token| token.list().is_some());
    name.map(|name| line.start.slice(name)).is_some_and(|name| {
        name.is_ascii()
            && name.ends_with(['s', 'S'])
            && !(line.first.is_word() && line.start.after(line.first).starts_with('.'))
            || line.counts.numbers > 3 && !line.first.is_number()
            || !name.is_ascii()
                && count_in_label(line).is_some_and(|it| !line.start.after(it).starts_with(')'))
    })
}
