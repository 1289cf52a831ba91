//! A bracket outside any board: what it holds and what it is called decide what it is.

use super::{
    finder::{Finder, Reach, Step},
    names::Name,
    probe::{Contents, probe},
};
use crate::format::{
    Format,
    lex::{Kind, Lexer, List, Section, Token},
    read::compact,
};

impl<'text> Finder<'text> {
    /// `open` is a bracket outside any board. It may begin one.
    pub(super) fn bracket(&mut self, open: Token, previous: Kind, before: Lexer<'text>) -> Step {
        self.check_depth(1, open)?;
        let list = match self.name {
            Some(Name::List(list, format)) => Some((list, format)),
            _ => None,
        };
        let is_plain_matrix = list.is_none()
            && !self.open.has_begun()
            && !self.is_in_commentary()
            && self.options.format != Some(Format::Jumps);
        if is_plain_matrix
            && let Some((draft, end)) =
                compact::matrix(self.lexer.text().as_bytes(), open.span().start)
            && draft
                .layout
                .grid
                .is_some_and(|grid| grid.columns > 2 || (draft.jumps.len() as u64) < grid.squares())
        {
            self.lexer.skip_to(end);
            return self.emit_matrix(draft, open);
        }

        let contents = probe(self.lexer, open);
        let stands_out = !self.line_has_words && self.depth == 0
            || self.name == Some(Name::Board)
            || self.section == Some(Section::Input);
        match (contents, list) {
            (Contents::Matrix | Contents::LooseRow, _) if self.is_in_commentary() => {
                return self.matrix_in_commentary(open, contents);
            }
            _ if self.is_in_commentary() => {}
            (Contents::Matrix, Some((List::Ladders | List::Snakes, Format::Jumps)))
                if !self.has_minus_one() =>
            {
                return self.jump_list(open, contents, list, before);
            }
            (Contents::Matrix | Contents::LooseRow, _) => {
                return self.matrix(open, contents, before);
            }
            (Contents::TwoColumns, _) if self.expects_matrix() => {
                return self.matrix(open, Contents::Matrix, before);
            }
            _ if self.is_past_the_jumps() => {}
            (Contents::Nothing, Some(_)) if self.is_empty_list(open) => {
                return self.jump_list(open, contents, list, before);
            }
            (Contents::Other, Some(_)) if let Some(step) = self.assignment(open) => return step,
            (Contents::Other, Some(_)) if matches!(previous, Kind::Equals | Kind::Colon) => {
                self.damaged_list(open)?
            }
            (
                Contents::TwoColumns | Contents::Entries | Contents::Flat { has_minus_one: false },
                Some(_),
            ) => return self.jump_list(open, contents, list, before),
            (Contents::Flat { has_minus_one: true }, _) => self.flat_list(open)?,
            (Contents::TwoColumns | Contents::Entries, None)
                if stands_out
                    || self.reach == Reach::UnnamedLists
                    || self.latest.is_some() && !self.line_has_words =>
            {
                if contents == Contents::TwoColumns && self.is_narrow_matrix(open)? {
                    return self.matrix(open, Contents::Matrix, before);
                }
                return self.jump_list(open, contents, None, before);
            }
            (Contents::Flat { .. }, None)
                if !self.line_has_words
                    && self.depth == 0
                    && self.latest.is_none()
                    && self.is_one_pair(open) =>
            {
                return self.jump_list(open, contents, None, before);
            }
            (Contents::TwoColumns | Contents::Entries, None) => {
                self.passed_unnamed_list = true;
                self.suspect_unnamed_list(open, previous)?;
            }
            (Contents::Flat { .. }, None) => self.suspect_unnamed_list(open, previous)?,
            _ => {}
        }
        self.depth += 1;
        Ok(None)
    }

    fn has_minus_one(&self) -> bool {
        let mut ahead = self.lexer;
        let mut kinds = std::iter::from_fn(|| Some(ahead.next().kind));
        kinds.find(|kind| matches!(kind, Kind::Number(-1) | Kind::Close(_) | Kind::End))
            == Some(Kind::Number(-1))
    }
}
