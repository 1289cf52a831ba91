//! The size of a board of lists, from what the text states.

mod asides;
mod readings;

use std::ops::Range;

use super::{Stated, Statement, text::last_line};
use crate::format::{
    Diagnostic, Draft, Fault, Format, Kind, Lexer, List, OLD_GFG_SQUARES, Options, Result, Size,
    USUAL_SQUARES, has_word,
};
use readings::{Facts, Reading, sounds_like_a_size};

pub struct Sizing<'a> {
    pub text: &'a str,
    pub options: Options,
    pub statements: &'a [Statement<'a>],
    pub is_among_text: bool,
    pub is_old_gfg: bool,
    /// The bytes between the boards before and after this one.
    pub room: Range<usize>,
    pub within: [Option<u32>; 2],
}

/// What the statements come to.
#[derive(Default)]
struct Choice<'a> {
    /// The squares, and what says so.
    size: Option<(u64, Statement<'a>)>,
    /// What may be the size but is not taken for it, in order.
    hints: Vec<Statement<'a>>,
    /// The size in a comment, if no statement gives one.
    commented: Option<Statement<'a>>,
}

impl<'a> Sizing<'a> {
    /// Sets the size of the draft, and gives its squares.
    pub fn settle(&self, draft: &mut Draft) -> Result<u64> {
        if draft.layout.format == Format::Gfg {
            draft.size = self.of_gfg(draft)?;
        }
        let Self { text, statements, is_among_text, within, .. } = *self;
        let highest = draft.highest().saturating_add(u64::from(self.options.zero_based));
        let is_highest_a_start = draft.jumps.iter().any(|it| it.from == highest && it.is_snake());
        let has_a_hundred = statements.iter().any(|it| matches!(it.value, USUAL_SQUARES..=101));
        let facts = Facts {
            has_a_hundred,
            text,
            draft,
            statements,
            highest,
            is_highest_a_start,
            counts: draft.ladders_and_snakes(),
            is_among_text,
            within,
        };
        let choice = self.choose(&facts)?;
        let size =
            choice.size.map_or(draft.size, |(squares, it)| Size::Stated(squares, it.token.start));
        let used = match size {
            Size::Stated(squares, _) => squares,
            Size::Usual(usual) => self.options.squares.unwrap_or(usual),
        };
        let doubt = self.doubt(&choice, used, &facts);
        draft.size = size;
        draft.warn_once(doubt);
        if !self.options.zero_based {
            let comment = asides::says_zero_based(text, &self.room, draft.span());
            draft.warn_once(comment.map(|it| *Fault::SaysZeroBased.at(it)));
        }
        Ok(used)
    }

    fn choose(&self, facts: &Facts) -> Result<Choice<'a>> {
        let (all, flag) = (self.statements, self.options.squares);
        let is_open = flag.is_none() && facts.draft.layout.format != Format::Gfg;
        // `squares` comes first: beside it, `size = 6` need only be one way to say the same.
        let firm = all.iter().filter(|it| it.of == Stated::Squares);
        let others = all.iter().filter(|it| it.of != Stated::Squares && is_open);
        let (mut choice, mut unclear) = (Choice::default(), None);
        for &it in firm.chain(others) {
            match (facts.reading(&it), choice.size) {
                (_, Some((squares, _))) if it.of == Stated::Size && it.may_give(squares) => {}
                (Reading::Says(squares), None) => choice.size = Some((squares, it)),
                (Reading::Says(later), Some((earlier, first))) if later != earlier => {
                    let is_outweighed = first.of == Stated::Squares
                        && it.of != Stated::Squares
                        && (self.is_among_text || it.word.len() == 1)
                        && it.is_variable;
                    match flag {
                        Some(flag) if flag == later => choice.size = Some((later, it)),
                        Some(flag) if flag == earlier => {}
                        _ if is_outweighed => choice.hints.push(it),
                        _ => return Err(Fault::SizesDiffer { earlier, later }.at(it.token.span())),
                    }
                }
                (Reading::Hints, None) => choice.hints.push(it),
                (Reading::Unclear, _) => unclear = unclear.or(Some(it)),
                _ => {}
            }
        }
        if let (None, Some(it)) = (choice.size, unclear) {
            return Err(Fault::UnclearSize.at(it.token.span()));
        }
        if choice.size.is_none() && flag.is_none() {
            choice.commented = asides::commented_size(self.text, &self.room, facts.draft.span());
        }
        if let Some(it) = choice.commented.filter(|it| is_open && it.of == Stated::Mention)
            && all.iter().all(|it| it.value != USUAL_SQUARES)
            && let Reading::Says(squares) = facts.reading(&it)
        {
            choice.size = Some((squares, it));
        }
        Ok(choice)
    }

    /// The warning, if the size that is `used` may not be the one that was meant.
    fn doubt(&self, choice: &Choice, used: u64, facts: &Facts) -> Option<Diagnostic> {
        let (all, highest, said) = (self.statements, facts.highest, choice.size.map(|it| it.1));
        let rival = |it: &Statement| *Fault::MayBeTheSize { used }.at(it.token.span());
        let doubted = |it: Statement| *Fault::MayNotBeTheSize { used }.at(it.token.span());
        let is_a_long_side =
            |it: &Statement| it.of == Stated::Size && it.value < highest && highest <= used / 4;
        // As in YAML, under a name that may be anything's.
        let is_nested = |it: &Statement| {
            let line = last_line(&self.text[..it.token.span().start]);
            it.of == Stated::Size && line.starts_with([' ', '\t', '-']) && !line.contains('"')
        };
        let may_be_too_large = |it: &Statement| {
            (highest..used).contains(&USUAL_SQUARES)
                && (it.is_variable
                    || it.is_loose
                    || it.of == Stated::Mention
                    || is_a_long_side(it)
                    || is_nested(it))
        };
        let is_above =
            |it: &&Statement| it.of == Stated::NewBoard && it.token.start < facts.draft.offset;
        let made = all.iter().rfind(is_above).map(|it| it.token);
        // A 10 or a 100 elsewhere does not outweigh these.
        let is_its_own = |it: &&Statement| {
            it.of == Stated::Argument
                || Some(it.token) == made
                || it.value <= 20
                    && has_word(it.word, &["width", "length", "height"])
                    && has_word(it.word, &["board"])
                    && it.of == Stated::Unknown
        };
        let own = choice.hints.iter().find(is_its_own).filter(|_| said.is_none());
        let is_another = |it: &Statement| {
            let readings = [it.value, it.value.saturating_pow(2)];
            !it.may_give(used)
                && readings.iter().any(|it| (highest..=4 * USUAL_SQUARES).contains(it))
        };
        let is_a_rival = |it: &&Statement| {
            let is_above = |it: Statement| it.token.start < facts.draft.offset;
            matches!(it.of, Stated::Size | Stated::Squares | Stated::Mention)
                && self.room.start > 0
                && it.within.is_none()
                && !it.may_give(used)
                && it.value > 4
                && said.is_some_and(|said| said.of == it.of && is_above(said) != is_above(**it))
        };

        rules! {
            "size beside the squares" if said.is_some_and(|it| it.of == Stated::Squares)
                => choice.hints.iter().find(|it| it.of == Stated::Size).map(rival),
            "more squares than the jumps need" if let Some(said) = (said.filter(may_be_too_large))
                => Some(doubted(said)),
            "default that a call may change" if let Some(said) = (said.filter(|it| facts.is_a_default(it))) => Some(doubted(said)),
            "size under an unknown label" if let Some(said) = (said.filter(|it| it.is_loose && it.of == Stated::Mention))
                => (used != USUAL_SQUARES).then(|| doubted(said)),
            // Each board may have its size below it.
            "other size between two boards" if let Some(it) = (all.iter().find(is_a_rival)) => Some(rival(it)),
            // A program that also has the usual size in it may mean something else by a bare `size`.
            "vague size" if said.is_some_and(|it| it.is_variable && !sounds_like_a_size(&it))
                && self.is_among_text && used < USUAL_SQUARES
                => all.iter().find(|it| it.value == USUAL_SQUARES && it.of == Stated::Lone).map(rival),
            "size that the board is given" if let Some(it) = (own) => Some(rival(it)),
            "size that is stated or borne out" if said.is_some()
                || all.iter().any(|it| it.may_give(used) && matches!(it.of, Stated::Rows | Stated::NewBoard)) => None,
            "hint" if let Some(hint) = (choice.hints.first()) => Some(rival(hint)),
            "size in a comment" if let Some(it) = (choice.commented.filter(is_another)) => Some(rival(&it)),
            "size that is not assumed" if self.options.squares.is_some() || used != USUAL_SQUARES => None,
            "size below an example" if let Some(it) = (self.size_below(highest)) => Some(rival(&it)),
            "other square" if let Some(it) = (asides::other_square(self.text, &self.room, facts.draft.span(), highest))
                => Some(*Fault::MayBeTheSize { used }.at(it.span())),
            "jumps that stop short" if self.is_among_text && !facts.has_a_hundred && stop_short(facts.draft, highest)
                => Some(*Fault::StopsShort { highest, used }.at(facts.draft.span())),
            "size that nothing doubts" => None,
        }
    }

    /// Another size than the usual that holds the jumps, after the label that ended the board.
    fn size_below(&self, highest: u64) -> Option<Statement<'a>> {
        let own = &self.text[..self.room.end];
        let last = || Lexer::new(last_line(own), true).tokens_to_the_end().last();
        let ends_at_a_label = own.ends_with(':') && matches!(last()?.kind, Kind::Label(_));
        let size = ends_at_a_label.then(|| asides::size_below(self.text, self.room.end))?;
        size.filter(|it| it.value != USUAL_SQUARES && it.value >= highest)
    }

    /// There, `n` is the side, or in the older problem the number of jumps.
    fn of_gfg(&self, draft: &Draft) -> Result<Size> {
        let sizes = || self.statements.iter().filter(|it| it.of == Stated::Size);
        let found = draft.jumps.len() as u64;
        match sizes().rfind(|it| it.token.start < draft.offset).or_else(|| sizes().next()) {
            Some(n) if self.is_old_gfg && n.value != found => {
                Err(Fault::WrongCount { list: List::Jumps, declared: n.value, found }
                    .at(n.token.span()))
            }
            _ if self.is_old_gfg => Ok(Size::Usual(OLD_GFG_SQUARES)),
            Some(n) => Ok(Size::Stated(n.value.saturating_pow(2), n.token.start)),
            None if self.options.squares.is_some()
                || self.statements.iter().any(|it| it.of == Stated::Squares) =>
            {
                Ok(draft.size)
            }
            None => Err(Fault::NoSize.at(draft.span())),
        }
    }
}

/// Whether so many jumps would stay so low on the usual board less than once in a hundred times.
fn stop_short(draft: &Draft, highest: u64) -> bool {
    let ends = 2 * draft.jumps.len().min(100) as i32;
    let chance = (highest as f64 / USUAL_SQUARES as f64).powi(ends);
    draft.layout.format == Format::Jumps && ends >= 6 && highest <= 64 && chance < 0.01
}
