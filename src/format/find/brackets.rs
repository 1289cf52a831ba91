//! Within a line: names, sizes, and the brackets that they introduce.

use super::{
    finder::{Finder, Reach, Step},
    probe::{Contents, probe},
};
use crate::format::{
    Diagnostic, Format,
    diagnostic::Result,
    draft::Draft,
    lex::{Kind, Lexer, List, Meaning, Section, Token},
    read::{
        compact,
        jump_list::Setting,
        literal::{self, next_element},
        pairs, unexpected,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Name {
    Board,
    /// A list of jumps, and the format that its name belongs to.
    List(List, Format),
}

impl<'text> Finder<'text> {
    pub(super) fn word(&mut self, word: Token, meaning: Meaning, before: Lexer<'text>) -> Step {
        (self.line_has_words, self.loose_cells) = (true, 0);
        let text = self.lexer.slice(word);
        match meaning {
            Meaning::Board => self.name = Some(Name::Board),
            Meaning::List(list) => self.name = Some(Name::List(list, Format::Jumps)),
            Meaning::ShortName(list) if self.is_assigned() && !matches!(text, "a" | "b") => {
                let format = if text.len() == 1 { Format::Hackerrank } else { Format::Gfg };
                self.name = Some(Name::List(list, format));
            }
            _ if self.is_in_commentary() => {}
            Meaning::Squares | Meaning::Size | Meaning::Die
                if let Some(value) = self.assigned_number() =>
            {
                let number = value.number().unwrap_or(0).max(0) as u64;
                return match meaning {
                    Meaning::Squares => self.set_size(Setting::Squares(number, value), before),
                    Meaning::Size => self.set_size(Setting::Unclear(number, value), before),
                    _ => self.rule_in_text(word, number),
                };
            }
            Meaning::Squares
                if text == "squares" && self.depth > 0 && self.lexer.eat(Kind::Colon) =>
            {
                let error = unexpected(&self.lexer, self.lexer.peek(), "the number of squares");
                self.suspect_or_refuse(error)?;
            }
            _ => {
                (self.saw_prose, self.bare_input_label) = (true, None);
                if let Some(squares) = dimensions(text).filter(|_| self.open.size.is_none()) {
                    self.open.size = Some(Setting::Squares(squares, word));
                }
            }
        }
        Ok(None)
    }

    /// Whether `=` or `:` follows, perhaps after `[]`.
    fn is_assigned(&self) -> bool {
        let mut ahead = self.lexer;
        while ahead.eat(Kind::Open(b'[')) && ahead.eat(Kind::Close(b'[')) {}
        matches!(ahead.next().kind, Kind::Equals | Kind::Colon)
    }

    /// The number in `= 6` or `: 6`, if that is the whole value.
    fn assigned_number(&self) -> Option<Token> {
        let mut ahead = self.lexer;
        let is_assigned = matches!(ahead.next().kind, Kind::Equals | Kind::Colon);
        let value = ahead.next_across_lines();
        let is_whole = !matches!(ahead.next().kind, Kind::Other | Kind::Number(_) | Kind::Dash);
        (is_assigned && value.number().is_some() && is_whole).then_some(value)
    }

    fn set_size(&mut self, size: Setting, before: Lexer<'text>) -> Step {
        let is_second = matches!(
            (self.open.size, size),
            (Some(Setting::Squares(..)), Setting::Squares(..))
                | (Some(Setting::Unclear(..)), Setting::Unclear(..))
        );
        if is_second && self.open.has_begun() {
            return self.close_open_board(before);
        }
        if is_second || !matches!(self.open.size, Some(Setting::Squares(..))) {
            self.open.size = Some(size);
        }
        Ok(None)
    }

    /// A die in the text would change the answer if it were heeded, so it is not passed over.
    pub(super) fn rule_in_text(&mut self, word: Token, sides: u64) -> Step {
        if sides > 1 && sides != u64::from(self.options.rules.die()) && self.warnings.is_empty() {
            let warning = Diagnostic::at(word.span(), "the die is not read from the text");
            self.warnings.push(*warning.help(format!("to play with this one, use --die {sides}")));
        }
        Ok(None)
    }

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
                    || self.reach > Reach::Plain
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
            (Contents::TwoColumns | Contents::Entries, None) => self.passed_unnamed_list = true,
            _ => {}
        }
        self.depth += 1;
        Ok(None)
    }

    fn matrix(&mut self, open: Token, contents: Contents, before: Lexer<'text>) -> Step {
        if self.open.has_begun() {
            return self.close_open_board(before);
        }
        let read =
            if contents == Contents::LooseRow { literal::loose_rows } else { literal::table };
        let draft = read(&mut self.lexer, open)?;
        self.emit_matrix(draft, open)
    }

    fn emit_matrix(&mut self, draft: Draft, open: Token) -> Step {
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
    fn matrix_in_commentary(&mut self, open: Token, contents: Contents) -> Step {
        let read =
            if contents == Contents::LooseRow { literal::loose_rows } else { literal::table };
        let mut ahead = self.lexer;
        let Ok(draft) = read(&mut ahead, open) else {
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

    fn jump_list(
        &mut self,
        open: Token,
        contents: Contents,
        name: Option<(List, Format)>,
        before: Lexer<'text>,
    ) -> Step {
        let (list, format) = name.unwrap_or((List::Jumps, Format::Jumps));
        // `put(4, 57)` adds to a list; anything else gives one whole.
        let is_whole = !(matches!(contents, Contents::Flat { .. })
            && (name.is_none() || open.kind == Kind::Open(b'('))
            && self.is_one_pair(open));
        if is_whole && self.open.named[list as usize] && self.open.has_begun() {
            return self.close_open_board(before);
        }
        self.raise_suspect()?;
        self.open.begin_at(open);
        self.open.depth.get_or_insert(self.depth);
        let first = self.open.draft.jumps.len();
        // InterviewBit's own page leaves off the last bracket of its example.
        let may_lack_end = (list, format) == (List::Snakes, Format::Hackerrank);
        if pairs::bracket(&mut self.lexer, open, &mut self.open.draft, may_lack_end)? {
            let warning = Diagnostic::at(open.span(), "this list is never closed")
                .help("check that no snake is missing from its end");
            self.open.draft.warnings.push(*warning);
        }
        self.open.check_direction(Some(list), first);
        if is_whole {
            self.open.name(list);
            self.name = None;
        }
        // GeeksforGeeks' lists are flat; the same names on other lists say nothing of the size.
        if format != Format::Gfg || matches!(contents, Contents::Flat { .. } | Contents::Nothing) {
            self.open.draft.layout.format = format;
        }
        self.previous = Kind::Other;
        Ok(None)
    }

    /// Whether rows of two are a matrix here, even with no -1 among them.
    fn expects_matrix(&self) -> bool {
        let stands_alone = self.name == Some(Name::Board) || !self.line_has_words;
        self.options.format == Some(Format::Leetcode)
            || stands_alone && matches!(self.latest, Some((Format::Leetcode, _)))
    }

    /// A named list that has a number, but too little else to pass for jumps. Beside a sound
    /// list it is a typo; alone it is code, such as `ladders = [0] * 101`.
    fn damaged_list(&mut self, open: Token) -> Result<()> {
        let mut ahead = self.lexer;
        let tokens = std::iter::repeat_with(|| ahead.next_across_lines().kind).take(8);
        let mut inside = tokens.take_while(|kind| !matches!(kind, Kind::Close(_)));
        if inside.any(|kind| matches!(kind, Kind::Number(1..)))
            && let Err(error) =
                pairs::bracket(&mut { self.lexer }, open, &mut Draft::new(Format::Jumps, 0), false)
        {
            self.suspect_or_refuse(error)?;
        }
        Ok(())
    }

    /// An error if there are jumps already, and else as soon as there are.
    fn suspect_or_refuse(&mut self, error: Box<Diagnostic>) -> Result<()> {
        self.suspect = Some(error);
        if self.open.has_begun() { self.raise_suspect() } else { Ok(()) }
    }

    /// `ladders[4] = 57`.
    fn assignment(&mut self, open: Token) -> Option<Step> {
        let mut ahead = self.lexer;
        let from = pairs::subscript(&mut ahead)?;
        ahead.next();
        let to = ahead.next();
        // `int ladders[2] = {` declares a list.
        if matches!(to.kind, Kind::Open(_)) {
            return None;
        }
        if to.number().is_none() {
            return self
                .open
                .has_begun()
                .then(|| Err(unexpected(&ahead, to, "the end of the jump")));
        }
        self.lexer = ahead;
        self.open.begin_at(open);
        self.open.draft.push(from, to);
        Some(Ok(None))
    }

    /// Whether `[]` or `{}` is a list's value, and not part of its type.
    fn is_empty_list(&self, open: Token) -> bool {
        let mut ahead = self.lexer;
        ahead.next_across_lines();
        open.kind != Kind::Open(b'(')
            && !matches!(
                ahead.next().kind,
                Kind::Equals | Kind::Open(_) | Kind::Word(_) | Kind::Colon
            )
    }

    fn is_one_pair(&self, open: Token) -> bool {
        let mut draft = Draft::new(Format::Jumps, 0);
        pairs::bracket(&mut { self.lexer }, open, &mut draft, false).is_ok()
            && draft.jumps.len() == 1
    }

    fn has_minus_one(&self) -> bool {
        let mut ahead = self.lexer;
        let mut kinds = std::iter::from_fn(|| Some(ahead.next().kind));
        kinds.find(|kind| matches!(kind, Kind::Number(-1) | Kind::Close(_) | Kind::End))
            == Some(Kind::Number(-1))
    }

    /// Rows of two with no -1 are jumps, unless they also make a matrix.
    fn is_narrow_matrix(&self, open: Token) -> Result<bool> {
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
    fn flat_list(&mut self, open: Token) -> Result<()> {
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

/// The squares of `10x10`.
fn dimensions(word: &str) -> Option<u64> {
    let (rows, columns) = word.split_once(['x', 'X'])?;
    rows.parse::<u64>().ok()?.checked_mul(columns.parse().ok()?).filter(|&squares| squares > 0)
}
