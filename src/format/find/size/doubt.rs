//! Whether the size that is used may not be the one that was meant.

use super::{
    Choice, Sizing, asides,
    readings::{Facts, sounds_like_a_size},
    unstated,
};
use crate::format::{
    Diagnostic, Draft, Fault, Format, Kind, LARGEST_LIKELY, Lexer, USUAL_SQUARES,
    find::{Stated, Statement},
    has_word,
    slices::last_line,
};

/// The warning, if one is due.
pub fn doubt(sizing: &Sizing, choice: &Choice, used: u64, facts: &Facts) -> Option<Diagnostic> {
    let (all, highest, said) = (sizing.statements, facts.highest, choice.size.map(|it| it.1));
    let rival = |it: &Statement| *Fault::MayBeTheSize { used }.at(it.token.span());
    let doubted = |it: Statement| *Fault::MayNotBeTheSize { used }.at(it.token.span());
    let is_a_long_side =
        |it: &Statement| it.of == Stated::Size && it.value < highest && highest <= used / 4;
    // As in YAML, under a name that may be anything's.
    let is_nested = |it: &Statement| {
        let line = last_line(&sizing.text[..it.token.span().start]);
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
        // GeeksforGeeks' `N` counts the jumps.
        !it.may_give(used)
            && it.value != facts.draft.jumps.len() as u64
            && readings.iter().any(|it| (highest..=LARGEST_LIKELY).contains(it))
    };
    let is_on_the_other_side = |it: &&Statement| {
        let is_above = |it: Statement| it.token.start < facts.draft.offset;
        matches!(it.of, Stated::Size | Stated::Squares | Stated::Mention)
            && sizing.room.start > 0
            && it.within.is_none()
            && !it.may_give(used)
            && it.value > 4
            && said.is_some_and(|said| said.of == it.of && is_above(said) != is_above(**it))
    };

    rules! {
        "variable with another size" if let Some(it) = (&choice.rival) => Some(rival(it)),
        "target past the usual board"
            if let Some(said) = (said.filter(|it| has_word(it.word, &["target"]) && may_be_too_large(it)))
            => Some(doubted(said)),
        "size beside the squares" if said.is_some_and(|it| it.of == Stated::Squares)
            => choice.hints.iter().find(|it| it.of == Stated::Size).map(rival),
        "more squares than the jumps need" if let Some(said) = (said.filter(may_be_too_large))
            => Some(doubted(said)),
        "fallback" if let Some(said) = (said.filter(|it| it.is_a_fallback && used != USUAL_SQUARES))
            => Some(doubted(said)),
        "size under an unknown label" if let Some(said) = (said.filter(|it| it.is_loose && it.of == Stated::Mention))
            => (used != USUAL_SQUARES).then(|| doubted(said)),
        // Each board may have its size below it.
        "other size between two boards" if let Some(it) = (all.iter().find(is_on_the_other_side)) => Some(rival(it)),
        // A program that also has the usual size in it may mean something else by a bare `size`.
        "vague size" if said.is_some_and(|it| it.is_variable && !sounds_like_a_size(&it))
            && sizing.is_among_text && used < USUAL_SQUARES
            => all.iter().find(|it| it.value == USUAL_SQUARES && it.of == Stated::Lone).map(rival),
        "size that the board is given" if let Some(it) = (own) => Some(rival(it)),
        "size that is stated or borne out" if said.is_some()
            || all.iter().any(|it| it.may_give(used) && matches!(it.of, Stated::Rows | Stated::NewBoard)) => None,
        "hint" if let Some(hint) = (choice.hints.first()) => Some(rival(hint)),
        "size in a comment" if let Some(it) = (choice.commented.filter(is_another)) => Some(rival(&it)),
        "size that is not assumed" if sizing.options.squares.is_some() || used != USUAL_SQUARES => None,
        "size below an example" if let Some(it) = (size_below(sizing, highest)) => Some(rival(&it)),
        "size that the text points to" if let Some(it) = (unstated::other_size(sizing.text, &sizing.room, facts.draft.span(), highest))
            => Some(*Fault::MayBeTheSize { used }.at(it.span())),
        "jumps that stop short" if sizing.is_among_text && !facts.has_a_hundred && stop_short(facts.draft, highest)
            => Some(*Fault::StopsShort { highest, used }.at(facts.draft.span())),
        "size that nothing doubts" => None,
    }
}

/// Another size than the usual that holds the jumps, after the label that ended the board.
fn size_below<'any>(sizing: &Sizing, highest: u64) -> Option<Statement<'any>> {
    let own = &sizing.text[..sizing.room.end];
    let last = || Lexer::new(last_line(own), true).tokens_to_the_end().last();
    let ends_at_a_label = own.ends_with(':') && matches!(last()?.kind, Kind::Label(_));
    let size = ends_at_a_label.then(|| asides::size_below(sizing.text, sizing.room.end))?;
    size.filter(|it| it.value != USUAL_SQUARES && it.value >= highest)
}

/// Whether so many jumps would stay so low on the usual board less than once in a hundred times.
fn stop_short(draft: &Draft, highest: u64) -> bool {
    let ends = 2 * draft.jumps.len().min(100) as i32;
    let chance = (highest as f64 / USUAL_SQUARES as f64).powi(ends);
    draft.layout.format == Format::Jumps && ends >= 6 && highest <= 64 && chance < 0.01
}
