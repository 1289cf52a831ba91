//! Brackets that hold a matrix, or what is left of one.

use super::{
    finder::{Finder, Step},
    names::Name,
    probe::{Contents, probe},
};
use crate::format::{
    Diagnostic, Format,
    diagnostic::Result,
    draft::Draft,
    lex::{Kind, Lexer, Token},
    read::{
        literal::{self, next_element},
        unexpected,
    },
};

impl<'text> Finder<'text> {
    pub(super) fn matrix(&mut self, open: Token, contents: Contents, before: Lexer<'text>) -> Step {
        if self.open.has_begun() {
            return self.close_open_board(before);
        }

        let draft = read_matrix(&mut self.lexer, open, contents)?;
        self.emit_matrix(draft, open)
    }

    pub(super) fn emit_matrix(&mut self, draft: Draft, open: Token) -> Step {
        self.check_depth(2, open)?;
        let (before, after) =
            (&self.lexer.text()[..open.span().start], &self.lexer.text()[self.lexer.offset()..]);
        // One matrix to a line needs no closer look.
        if !(before.ends_with('\n') && after.starts_with("\n[[")) {
            self.check_matrix_ends(before.ends_with('['))?;
        }
        self.emit(draft, 0)
    }

    /// One bracket too many ends a matrix early, or begins it late, and leaves cells outside it.
    fn check_matrix_ends(&self, is_in_list: bool) -> Result<()> {
        let mut ahead = self.lexer;
        let has_comma = ahead.eat(Kind::Separator(b','));
        let next = next_element(&mut ahead);
        let is_left_over = match next.kind {
            Kind::Open(_) => {
                ahead.peek().number().is_some()
                    && matches!(
                        probe(ahead, next),
                        Contents::LooseRow | Contents::Flat { has_minus_one: true }
                    )
            }
            Kind::Number(_) if self.depth == 0 => {
                let mut kinds = std::iter::repeat_with(|| ahead.next().kind);
                kinds.find(|kind| !matches!(kind, Kind::Number(_) | Kind::Separator(_)))
                    == Some(Kind::Close(b'['))
            }
            Kind::End if is_in_list && !has_comma => {
                return Err(unexpected(&ahead, next, "a closing bracket"));
            }
            _ => false,
        };
        if is_left_over {
            return Err(Diagnostic::at(
                next.span(),
                "these cells stand after the end of their matrix",
            )
            .help("look for one closing bracket too many before them"));
        }
        Ok(())
    }

    /// A matrix on a labelled page, but under no `Input` label. In a sentence it is an
    /// illustration. On its own it is read if it comes first, and otherwise pointed out.
    pub(super) fn matrix_in_commentary(&mut self, open: Token, contents: Contents) -> Step {
        let mut ahead = self.lexer;
        let Ok(draft) = read_matrix(&mut ahead, open, contents) else {
            self.depth += 1;
            self.skip_numbers();
            return Ok(None);
        };
        self.lexer = ahead;
        while matches!(ahead.peek().kind, Kind::Separator(b';') | Kind::Close(_)) {
            ahead.next();
        }
        let stands_alone =
            ahead.next().ends_line() && (self.name == Some(Name::Board) || !self.line_has_words);
        match self.section {
            None if stands_alone => return self.emit(draft, 0),
            Some(_) if stands_alone && self.warnings.is_empty() => {
                self.warnings.push(*Diagnostic::at(
                    open.span(),
                    "this matrix is not read, since it is under no `Input` label",
                ));
            }
            _ => {}
        }
        Ok(None)
    }

    /// Passes the rest of a damaged matrix, so that its rows are not tried again one by one.
    fn skip_numbers(&mut self) {
        loop {
            match self.lexer.peek().kind {
                Kind::Open(_) => self.depth += 1,
                Kind::Close(_) => self.depth = self.depth.saturating_sub(1),
                Kind::Number(_) | Kind::Separator(_) | Kind::Newline => {}
                _ => return,
            }
            self.lexer.next();
        }
    }

    /// Whether rows of two are a matrix here, even with no -1 among them.
    pub(super) fn expects_matrix(&self) -> bool {
        let stands_alone = self.name == Some(Name::Board) || !self.line_has_words;
        self.options.format == Some(Format::Leetcode)
            || stands_alone && matches!(self.latest, Some((Format::Leetcode, _)))
    }

    /// Rows of two with no -1 are jumps, unless they also make a matrix.
    pub(super) fn is_narrow_matrix(&self, open: Token) -> Result<bool> {
        let Ok(draft) = literal::table(&mut { self.lexer }, open) else { return Ok(false) };
        let cells = draft.jumps.len() as u64;
        if self.options.format.is_some() || draft.jumps.iter().any(|cell| cell.to > cells) {
            return Ok(false);
        }
        if self.name == Some(Name::Board) {
            return Ok(true);
        }
        Err(Diagnostic::at(
            open.span(),
            "this may be a matrix with two columns, or a list of jumps",
        )
        .help("say which with --format leetcode or --format jumps"))
    }

    /// A lone list that holds -1 is no board, but may be what is left of one.
    pub(super) fn flat_list(&mut self, open: Token) -> Result<()> {
        let mut ahead = self.lexer;
        while !matches!(ahead.next().kind, Kind::Close(_) | Kind::Open(_) | Kind::End) {}
        let after = ahead.next_across_lines();
        if self.depth == 0 && matches!(after.kind, Kind::Close(b'[' | b'{')) {
            return Err(literal::stray_bracket(after));
        }
        let error = Diagnostic::at(open.span(), "this is one flat list, and not a matrix")
            .help("give each row brackets of its own, as in `[[-1,-1],[-1,3]]`");
        if !self.line_has_words && self.depth == 0 || self.name == Some(Name::Board) {
            return Err(error);
        }
        self.near_miss.get_or_insert(error);
        Ok(())
    }
}

fn read_matrix(lexer: &mut Lexer, open: Token, contents: Contents) -> Result<Draft> {
    if contents == Contents::LooseRow {
        literal::loose_rows(lexer, open)
    } else {
        literal::table(lexer, open)
    }
}
