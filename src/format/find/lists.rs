//! Brackets that hold jumps.

use super::{
    finder::{Finder, Reach, Step},
    names::Name,
    probe::Contents,
};
use crate::format::{
    Diagnostic, Format,
    diagnostic::Result,
    draft::Draft,
    lex::{Kind, Lexer, List, Meaning, Token},
    read::{pairs, unexpected},
};

impl<'text> Finder<'text> {
    pub(super) fn jump_list(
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
            if name.is_none() && self.reach == Reach::UnnamedLists {
                return Err(unnamed_list(open));
            }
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
            if name.is_some() {
                self.check_list_ends()?;
            }
        }
        // GeeksforGeeks' lists are flat; the same names on other lists say nothing of the size.
        if format != Format::Gfg || matches!(contents, Contents::Flat { .. } | Contents::Nothing) {
            self.open.draft.layout.format = format;
        }
        self.previous = Kind::Other;
        Ok(None)
    }

    /// A list that has lost a bracket ends early, and leaves jumps behind.
    fn check_list_ends(&self) -> Result<()> {
        let mut ahead = self.lexer;
        if self.depth > 0 || !ahead.eat(Kind::Separator(b',')) {
            return Ok(());
        }
        let _ = ahead.eat(Kind::Open(b'['))
            || ahead.eat(Kind::Open(b'{'))
            || ahead.eat(Kind::Open(b'('));
        let first = ahead.next();
        if first.number().is_some() && ahead.eat(Kind::Separator(b',')) {
            return Err(Diagnostic::at(first.span(), "this jump stands after the end of its list")
                .help("check the list's brackets"));
        }
        Ok(())
    }

    /// `ladders[4] = 57`.
    pub(super) fn assignment(&mut self, open: Token) -> Option<Step> {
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
    pub(super) fn is_empty_list(&self, open: Token) -> bool {
        let mut ahead = self.lexer;
        ahead.next_across_lines();
        open.kind != Kind::Open(b'(')
            && !matches!(
                ahead.next().kind,
                Kind::Equals | Kind::Open(_) | Kind::Word(_) | Kind::Colon
            )
    }

    pub(super) fn is_one_pair(&self, open: Token) -> bool {
        self.try_pairs(open).is_ok_and(|draft| draft.jumps.len() == 1)
    }

    /// A named list that has a number, but too little else to pass for jumps. Beside a sound
    /// list it is a typo; alone it is code, such as `ladders = [0] * 101`.
    pub(super) fn damaged_list(&mut self, open: Token) -> Result<()> {
        let mut ahead = self.lexer;
        let tokens = std::iter::repeat_with(|| ahead.next_across_lines().kind).take(8);
        let mut inside = tokens.take_while(|kind| !matches!(kind, Kind::Close(_)));
        if inside.any(|kind| matches!(kind, Kind::Number(1..)))
            && let Err(error) = self.try_pairs(open)
        {
            self.suspect_or_refuse(error)?;
        }
        Ok(())
    }

    /// Pairs under an unknown name are code, unless they look like jumps and stand beside some.
    pub(super) fn suspect_unnamed_list(&mut self, open: Token, previous: Kind) -> Result<()> {
        let is_on_a_board =
            |draft: Draft| draft.jumps.iter().all(|jump| jump.from > 1 && jump.to > 0);
        if matches!(previous, Kind::Equals | Kind::Colon)
            && self.try_pairs(open).is_ok_and(is_on_a_board)
        {
            self.suspect_or_refuse(unnamed_list(open))?;
        }
        Ok(())
    }

    /// The jumps in a bracket, without moving on.
    fn try_pairs(&self, open: Token) -> Result<Draft> {
        let mut draft = Draft::new(Format::Jumps, 0);
        pairs::bracket(&mut { self.lexer }, open, &mut draft, false).map(|_| draft)
    }

    /// A number that is part of a named list's value, and stands as if in a pair, must not be
    /// passed over: the list is damaged, as in `snakes.put(6O, 31)`.
    pub(super) fn check_half_a_jump(&mut self, number: Token, previous: Kind) -> Result<()> {
        let joins =
            |kind| matches!(kind, Kind::Separator(b',') | Kind::Arrow | Kind::Word(Meaning::To));
        let is_in_list = matches!(self.name, Some(Name::List(..))) && self.name_has_value;
        if is_in_list
            && number.number() > Some(1)
            && (joins(previous) || joins(self.lexer.peek().kind))
        {
            let error = Diagnostic::at(
                number.span(),
                "this number is in a list of jumps, but not in a sound jump",
            );
            self.suspect_or_refuse(
                error.help("look for a typo or a missing bracket on this line"),
            )?;
        }
        Ok(())
    }

    /// An error if there are jumps already, and else as soon as there are.
    pub(super) fn suspect_or_refuse(&mut self, error: Box<Diagnostic>) -> Result<()> {
        self.suspect = Some(error);
        if self.open.has_begun() { self.raise_suspect() } else { Ok(()) }
    }
}

fn unnamed_list(open: Token) -> Box<Diagnostic> {
    Diagnostic::at(
        open.span(),
        "this list may or may not be part of the same board as the other jumps",
    )
    .help("name the lists of a board `ladders`, `snakes` or `jumps`, and remove any other")
}
