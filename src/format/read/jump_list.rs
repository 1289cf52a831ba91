//! A board that comes in pieces: a size, lines of jumps, named lists. It stays open until
//! something shows that the next board has begun.

use std::ops::Range;

use super::{columns::Columns, counted::OLD_GFG_SQUARES};
use crate::{
    format::{
        Diagnostic, Format, Options,
        diagnostic::Result,
        draft::{Draft, Size},
        lex::{List, Token},
    },
    words::counted,
};

/// A number that the text gives as the size.
#[derive(Clone, Copy)]
pub enum Setting {
    Squares(u64, Token),
    /// `n` or `size`, which may be the squares, the side or the number of jumps.
    Unclear(u64, Token),
    /// `36 squares` or `6x6` in a title or a sentence: the size, if the jumps fit it.
    Mentioned(u64, Token),
}

/// A heading over the lines that follow it.
#[derive(Default)]
pub struct Heading {
    pub list: Option<List>,
    pub is_swapped: bool,
    pub columns: Option<Columns>,
    /// A count of the jumps under it.
    pub count: Option<Token>,
    pub jumps_before: usize,
}

pub struct JumpList {
    pub draft: Draft,
    pub size: Option<Setting>,
    /// Whether a `squares` line began the board, which then exists even with no jumps.
    pub is_declared: bool,
    pub heading: Option<Heading>,
    /// The lists that were given whole, by [`List`], and the latest of them.
    pub named: [bool; 3],
    pub latest_named: Option<List>,
    pub has_lines: bool,
    /// The bracket depth at which the first named list stood.
    pub depth: Option<usize>,
    /// Text after the latest line of jumps, which is an error if more of them follow.
    pub interruption: Option<Range<usize>>,
}

impl Default for JumpList {
    fn default() -> Self {
        Self {
            draft: Draft::new(Format::Jumps, 0),
            size: None,
            is_declared: false,
            heading: None,
            named: [false; 3],
            latest_named: None,
            has_lines: false,
            depth: None,
            interruption: None,
        }
    }
}

impl JumpList {
    /// Whether there is enough here to make a board.
    pub fn has_begun(&self) -> bool {
        self.is_declared
            || !self.draft.jumps.is_empty()
            || self.size.is_some() && self.latest_named.is_some()
    }

    /// Notes where the board begins, if this is its first piece.
    pub fn begin_at(&mut self, token: Token) {
        if !self.has_begun() {
            self.draft.offset = token.start;
        }
    }

    /// Notes a size that is mentioned before any jump. Of several, the largest is the board's.
    pub fn mention_size(&mut self, squares: u64, token: Token) {
        let is_best = self
            .size
            .is_none_or(|size| matches!(size, Setting::Mentioned(before, _) if before < squares));
        if is_best && !self.has_begun() && self.latest_named.is_none() {
            self.size = Some(Setting::Mentioned(squares, token));
        }
    }

    pub fn name(&mut self, list: List) {
        (self.named[list as usize], self.latest_named) = (true, Some(list));
    }

    /// Warns if a jump from `first` on goes against the name of its list: its ends may be swapped.
    pub fn check_direction(&mut self, list: Option<List>, first: usize) {
        let (noun, goes_up) = match list {
            Some(List::Ladders) => ("ladder", true),
            Some(List::Snakes) => ("snake", false),
            _ => return,
        };
        let draft = &mut self.draft;
        let mut added = draft.jumps.iter().zip(&draft.places).skip(first);
        if let Some((jump, &[start, _])) =
            added.find(|(jump, _)| jump.from != jump.to && (jump.from < jump.to) != goes_up)
            && draft.warnings.is_empty()
        {
            let message = format!(
                "the {noun} {jump} goes {}, and is taken as written",
                if goes_up { "down" } else { "up" }
            );
            let warning = Diagnostic::at(start as usize..start as usize + 1, message);
            draft.warnings.push(*warning.help("a jump is written start first"));
        }
    }

    /// Ends the current heading, and checks its count.
    pub fn end_heading(&mut self) -> Result<()> {
        let Some(Heading { count: Some(count), jumps_before, .. }) = self.heading.take() else {
            return Ok(());
        };
        let found = self.draft.jumps.len() - jumps_before;
        if self.has_begun() && count.number() != Some(found as i64) {
            return Err(Diagnostic::at(
                count.span(),
                format!("this count does not match the {} after it", counted(found, "jump")),
            ));
        }
        Ok(())
    }

    pub fn finish(mut self, options: Options) -> Result<Draft> {
        self.end_heading()?;
        let mut draft = self.draft;
        let is_old_gfg = draft.layout.format == Format::Gfg && self.named[List::Jumps as usize];
        let is_new_gfg = draft.layout.format == Format::Gfg && !is_old_gfg;
        let highest = draft.jumps.iter().map(|jump| jump.from.max(jump.to)).max().unwrap_or(0);
        let count = draft.jumps.len() as u64;
        let side = |n: u64, token: Token| Size::Stated(n.saturating_mul(n), token.start);
        draft.size = match self.size {
            Some(Setting::Squares(squares, token)) => Size::Stated(squares, token.start),
            Some(Setting::Unclear(n, token)) if is_old_gfg && n != count => {
                return Err(Diagnostic::at(
                    token.span(),
                    format!("this declares {}, but the list holds {count}", counted(n, "jump")),
                ));
            }
            _ if is_old_gfg => Size::Usual(OLD_GFG_SQUARES),
            Some(Setting::Unclear(n, token)) if is_new_gfg => side(n, token),
            _ if options.squares.is_some() => draft.size,
            None | Some(Setting::Mentioned(..)) if is_new_gfg => {
                let span = draft.offset as usize..draft.offset as usize + 1;
                return Err(Diagnostic::at(
                    span,
                    "these lists come with no `n`, so the board's size is unknown",
                )
                .help("add `n = ...`, or use --squares"));
            }
            Some(Setting::Mentioned(squares, token)) if squares >= highest => {
                Size::Stated(squares, token.start)
            }
            None | Some(Setting::Mentioned(..)) => draft.size,
            // Too small to be the squares, or too large to be a likely side.
            Some(Setting::Unclear(n, token))
                if n < highest && highest <= n.saturating_mul(n) && n != count =>
            {
                side(n, token)
            }
            Some(Setting::Unclear(n, token)) if n >= highest && n > 20 => {
                Size::Stated(n, token.start)
            }
            Some(Setting::Unclear(_, token)) => {
                return Err(Diagnostic::at(
                    token.span(),
                    "this may be the number of squares, the side of the board or a count",
                )
                .help("give the number of squares with --squares"));
            }
        };
        // These lists are jumps whatever their names, and `--format jumps` may say so.
        draft.layout.format =
            options.format.filter(|&format| format == Format::Jumps).unwrap_or(draft.layout.format);
        Ok(draft)
    }
}
