//! Finds where the boards are.
//!
//! A [`Finder`] walks the text once. At the start of a line it asks what the line is (`lines`,
//! `numbers`); within a line it watches for `names` and `brackets`. What it takes for a
//! board it hands to a strict reader, and the rest it passes over.
//!
//! [`Boards`] decides how hard to look. Plain boards come first. If the page has boards under
//! `Input` labels, the others on it are part of its prose. Only a text with no plain board is
//! searched again, inside its comments, and then for lists that code gives no known name.

mod batch;
mod brackets;
mod finder;
mod header;
mod lines;
mod lists;
mod matrices;
mod names;
mod numbers;
mod probe;

use finder::{Finder, Reach};

use super::{
    Diagnostic, Format, Found, MAX_INPUT, Options,
    diagnostic::Result,
    draft::Draft,
    lex::{Lexer, Section},
};

/// The boards of a text, in order.
pub struct Boards<'text> {
    text: &'text str,
    options: Options,
    finder: Option<Finder<'text>>,
    has_ended: bool,
    warnings: Vec<Diagnostic>,
}

impl<'text> Boards<'text> {
    pub(super) fn new(text: &'text str, options: Options) -> Self {
        Self { text, options, finder: None, has_ended: false, warnings: Vec::new() }
    }

    /// Takes the warnings that reading has given so far.
    pub fn warnings(&mut self) -> impl Iterator<Item = Diagnostic> {
        self.warnings.drain(..)
    }

    /// Settles on a way to search, and gives the first board.
    fn begin(&mut self) -> Result<Option<Draft>> {
        if self.text.len() > MAX_INPUT {
            return Err(Diagnostic::new("the input is over the limit of 512 MiB"));
        }
        let (mut near_miss, mut has_unnamed_list) = (None, false);
        for reach in [Reach::Plain, Reach::Comments, Reach::UnnamedLists] {
            let is_worth_a_pass = match reach {
                Reach::Plain => true,
                Reach::UnnamedLists => has_unnamed_list,
                Reach::Comments => self.text.contains(['#', '/']),
            };
            if !is_worth_a_pass {
                continue;
            }
            let finder = self.finder.insert(Finder::new(self.text, self.options, reach, false));
            let first = finder.next();
            let is_example =
                matches!(&first, Ok(Some(draft)) if draft.layout.format != Format::Jumps);
            // Jumps in a comment give way to jumps in the code; an example in a comment does not.
            if matches!(first, Ok(None))
                || reach == Reach::Comments && has_unnamed_list && !is_example
            {
                has_unnamed_list |= finder.passed_unnamed_list;
                near_miss = near_miss.or(finder.near_miss.take());
                continue;
            }
            if finder.saw_prose
                && finder.board_section != Some(Section::Input)
                && may_have_input_label(self.text)
            {
                let labelled = || Finder::new(self.text, self.options, reach, true);
                if labelled().finds_board_under_input_label() {
                    return self.finder.insert(labelled()).next();
                }
            }
            return first;
        }
        Err(near_miss.unwrap_or_else(|| self.no_board()))
    }

    fn no_board(&self) -> Box<Diagnostic> {
        let first = Lexer::new(self.text, true).next_across_lines();
        let error = if self.text.trim().is_empty() {
            Diagnostic::new("the input is empty")
        } else {
            Diagnostic::at(first.span(), "no board was found")
        };
        error.help("give a matrix such as `[[-1,-1],[-1,3]]`, a Baekjoon input, or lines such as `4 -> 57`")
    }
}

/// A quick test that spares most long inputs a second pass.
fn may_have_input_label(text: &str) -> bool {
    !text.is_ascii() || ["nput", "NPUT", "tdin", "TDIN"].iter().any(|part| text.contains(part))
}

impl Iterator for Boards<'_> {
    type Item = Result<Found>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let draft = match &mut self.finder {
            Some(finder) => finder.next(),
            None => self.begin(),
        };
        if let Some(finder) = &mut self.finder {
            self.warnings.append(&mut finder.warnings);
        }
        let finish = |draft: Draft| {
            draft.finish(Lexer::new(self.text, false), self.options, &mut self.warnings)
        };
        let found = draft.transpose().map(|draft| draft.and_then(finish));
        self.has_ended = !matches!(found, Some(Ok(_)));
        found
    }
}
