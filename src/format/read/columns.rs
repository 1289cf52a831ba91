//! A table whose heading names a `from` and a `to` column, among any others.

use super::{line::Line, unexpected};
use crate::{
    format::{
        Diagnostic,
        diagnostic::Result,
        draft::Draft,
        lex::{Kind, Meaning, Token},
    },
    words::counted,
};

#[derive(Clone, Copy)]
pub struct Columns {
    separator: u8,
    from: usize,
    to: usize,
    count: usize,
}

/// Each token of a line with the number of its field.
fn fields(line: &Line, separator: u8) -> impl Iterator<Item = (usize, Token)> {
    let mut field = 0;
    line.tokens().filter_map(move |token| {
        field += usize::from(token.kind == Kind::Separator(separator));
        (token.kind != Kind::Separator(separator)).then_some((field, token))
    })
}

impl Columns {
    pub fn of(heading: &Line) -> Option<Self> {
        let tally = &heading.tally;
        if tally.numbers > 0 || tally.known_words < 2 || tally.words() > 2 * (tally.separators + 1)
        {
            return None;
        }
        let separator = heading.tokens().find_map(|token| {
            if let Kind::Separator(mark) = token.kind { Some(mark) } else { None }
        })?;
        let only = |meaning| {
            let mut named =
                fields(heading, separator).filter(|(_, token)| token.kind == Kind::Word(meaning));
            named.next().filter(|_| named.next().is_none()).map(|(field, _)| field)
        };
        let (from, to) = (only(Meaning::From)?, only(Meaning::To)?);
        let count = fields(heading, separator).last()?.0 + 1;
        (from != to).then_some(Self { separator, from, to, count })
    }

    /// Whether a line is a row of the table, sound or not.
    pub fn holds(&self, line: &Line) -> bool {
        line.tally.numbers > 0
            && line.tally.arrows == 0
            && line.tokens().any(|token| token.kind == Kind::Separator(self.separator))
    }

    pub fn read(&self, row: &Line, draft: &mut Draft) -> Result<()> {
        let cell = |wanted: usize, name: &str| {
            let mut tokens = fields(row, self.separator)
                .filter(|&(field, _)| field == wanted)
                .map(|(_, token)| token);
            let first = tokens
                .next()
                .ok_or_else(|| Diagnostic::at(row.span(), format!("this row has no {name}")))?;
            match if first.number().is_some() { tokens.next() } else { Some(first) } {
                Some(stray) => {
                    Err(unexpected(&row.start, stray, &format!("one number as the {name}")))
                }
                None => Ok(first),
            }
        };
        // Only a note in the last column may hold separators of its own without moving the rest.
        let has_last_note = self.count > self.from.max(self.to) + 1;
        if let Some((_, extra)) = fields(row, self.separator).find(|&(field, token)| {
            field >= self.count && (!has_last_note || token.number().is_some())
        }) {
            return Err(Diagnostic::at(
                extra.span(),
                format!("this is outside the table's {}", counted(self.count, "field")),
            ));
        }
        draft.push(cell(self.from, "start")?, cell(self.to, "end")?);
        Ok(())
    }
}
