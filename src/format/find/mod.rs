//! Finds where the boards are.
//!
//! ```text
//! tokens -scan-> items -rules-> pieces -assemble-> jumps -size, check-> drafts
//! ```
//!
//! `scan` remembers nothing, `rules` are tables, and the only state is `scope` (where the scanner
//! is) and `assemble` (the open board). `walk` joins them into one pass. Once a board has all its
//! jumps, `size` settles its squares and `check` holds it against the text around it.
//!
//! [`Search`] decides how hard to look. Plain boards come first. If the page has boards under
//! `Input` labels, the others on it are part of its prose. Only a text with no plain board is
//! searched again, inside its comments, and then for lists that code gives no known name.

#[macro_use]
mod table;

mod assemble;
mod check;
mod name;
mod piece;
mod rules;
mod scan;
mod scope;
mod size;
mod text;
mod uses;
mod walk;

use check::{doubts, suspects};
use name::{Binding, Name, Subject};
use piece::{Doubt, Part, Piece, Role, Stated, Statement, Weight};
use text::names_a_list;
use walk::{Reach, Walk};

use super::{
    Diagnostic, Draft, Fault, Format, Found, Kind, Lexer, MAX_INPUT, Options, Result, Size,
    USUAL_SQUARES,
    build::build,
    slices::{blank_line, span_of},
};

/// Goes through a text, a board at a time.
pub struct Search<'text> {
    text: &'text str,
    options: Options,
    walk: Option<Walk<'text>>,
    has_ended: bool,
}

/// A board, an error or the end of the text, and what was noticed on the way there.
pub struct Step {
    pub found: Option<Result<Found>>,
    pub warnings: Vec<Diagnostic>,
    pub has_other_text: bool,
}

impl<'text> Search<'text> {
    pub fn new(text: &'text str, options: Options) -> Self {
        Self { text, options, walk: None, has_ended: false }
    }

    /// Settles on a way to search, and gives the first board.
    fn begin(&mut self) -> Result<Option<Draft>> {
        if self.text.len() > MAX_INPUT {
            return Err(Fault::TooLarge.of_the_text());
        }
        let (mut walk, mut first) = self.first_in(Reach::Plain);
        let miss = walk.miss();
        if matches!(first, Ok(None)) {
            (walk, first) = self.first_in(Reach::Comments);
        }
        let miss_in_comments = walk.miss();
        // Jumps in a comment give way to jumps in the code; an example in a comment does not.
        let is_example = matches!(&first, Ok(Some(draft)) if draft.layout.format != Format::Jumps);
        if miss.is_some()
            && (matches!(first, Ok(None)) || walk.reach == Reach::Comments && !is_example)
        {
            let unnamed = self.first_in(Reach::UnnamedLists);
            if !matches!(unnamed.1, Ok(None)) {
                (walk, first) = unnamed;
            }
        }
        if matches!(first, Ok(None)) {
            let mut misses = miss.into_iter().chain(miss_in_comments);
            return Err(self.no_board(misses.find(|it| !it.weight.is_far_fetched())));
        }
        if let Ok(Some(example)) = &mut first
            && (walk.reach == Reach::Comments && is_example)
        {
            example.warn_once(doubts::another_board(miss.as_slice(), example, true));
        }
        self.walk = Some(walk);
        first
    }

    fn first_in(&self, reach: Reach) -> (Walk<'text>, Result<Option<Draft>>) {
        let begin = |labelled_from| {
            let mut walk = Walk::new(self.text, self.options, reach, labelled_from);
            let first = walk.next();
            (walk, first)
        };
        let (walk, first) = begin(None);
        if !matches!(first, Ok(None))
            && walk.has_words()
            && !walk.was_under_input
            && may_have_input_label(self.text)
        {
            let board = first.as_ref().ok().and_then(Option::as_ref);
            let page = board.and_then(|it| self.end_of_the_top(it)).or(Some(0));
            let (mut labelled, mut found) = begin(page);
            while !labelled.was_under_input && matches!(found, Ok(Some(_))) {
                found = labelled.next();
            }
            if labelled.was_under_input && !matches!(found, Ok(None)) {
                return begin(page);
            }
        }
        (walk, first)
    }

    /// The blank line below jumps that begin the text, and so illustrate nothing. With neither an arrow
    /// nor a name they may be dates, and one alone may be a caption. Straight above a label, less will do.
    fn end_of_the_top(&self, board: &Draft) -> Option<usize> {
        let (text, span) = (self.text, board.span());
        let lead = text[..span.start].trim_matches(|it: char| it.is_whitespace() || it == '`');
        let (own, below) = (&text[span.clone()], &text[span.end..]);
        let (is_stated, has_arrows) =
            (matches!(board.size, Size::Stated(..)), text::has_arrows(own));
        let is_sure = lead.is_empty()
            && (is_stated || board.jumps.len() > 1)
            && (has_arrows || names_a_list(own));
        let is_a_name = |it: &str| !it.contains([':', '\n', '\r']) && names_a_list(it);
        let is_above_a_label = || {
            matches!(Lexer::new(below, false).next_across_lines().kind, Kind::Label(_))
                && (lead.is_empty() || lead.strip_suffix(['=', ':']).is_some_and(is_a_name))
                && (has_arrows || board.jumps.len() > 1 && own.contains(['[', '{']))
                && board.warnings.iter().all(|it| it.fault != Fault::MayBeAnotherBoard)
        };
        let is_such = board.layout.format == Format::Jumps
            && (is_stated || board.highest() <= USUAL_SQUARES)
            && (is_sure || is_above_a_label());
        is_such.then(|| blank_line(below).map_or(span.end, |it| span_of(it, text).start))
    }

    fn no_board(&self, miss: Option<Doubt>) -> Box<Diagnostic> {
        if self.text.trim().is_empty() {
            return Fault::Empty.of_the_text();
        }
        // These doubts may be about any numbers of a program.
        let is_vague = |miss: &Doubt| match &miss.weight {
            Weight::Stray { jumps, .. } => jumps.len() == 1,
            weight => {
                matches!(weight, Weight::Miss | Weight::Entry(_))
                    || miss.cause.fault == Fault::HalfAJump
            }
        };
        let unread = miss.as_ref().is_none_or(is_vague).then(|| suspects::unread_jumps(self.text));
        match (unread.flatten(), miss) {
            (Some(line), _) => Fault::UnreadForm.at(line),
            (None, Some(miss)) => miss.cause,
            (None, None) => {
                Fault::NoBoard.at(Lexer::new(self.text, true).next_across_lines().span())
            }
        }
    }
}

/// A quick test that spares most long inputs a second pass.
fn may_have_input_label(text: &str) -> bool {
    !text.is_ascii() || ["nput", "NPUT", "tdin", "TDIN"].iter().any(|part| text.contains(part))
}

impl Iterator for Search<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let is_first = self.walk.is_none();
        let draft = match &mut self.walk {
            _ if self.has_ended => return None,
            Some(walk) => walk.next(),
            None => self.begin(),
        };
        let mut warnings = self.walk.as_mut().map(Walk::take_warnings).unwrap_or_default();
        let build = |draft| build(draft, Lexer::new(self.text, false), self.options, &mut warnings);
        let found = draft.transpose().map(|draft| Ok(Found { is_first, ..draft.and_then(build)? }));
        self.has_ended = !matches!(found, Some(Ok(_)));
        let has_other_text = self.walk.as_ref().is_some_and(Walk::has_other_text);
        Some(Step { found, warnings, has_other_text })
    }
}
