//! A place inside a board where it seems that another began.

use std::{
    collections::{HashMap, HashSet},
    mem::replace,
    ops::Range,
};

use super::{Site, titles};
use crate::format::{
    BOARD_NAMES, Draft, Fault, Kind, Lexer, Token,
    find::text::identifiers,
    has_word, may_be_the_board, meaning, names_a_board,
    slices::{LINE_ENDS, QUOTES, last_line, line_at, span_of, spans_a_line},
    words,
};

pub fn check(Site { text, parts, .. }: Site, draft: &mut Draft, is_outside: bool) {
    // For snakes and for ladders, from the first to the last.
    let reach = [false, true].map(|up| {
        let own = draft.jumps.iter().zip(&draft.places).filter(|it| it.0.is_ladder() == up);
        let mut places = own.map(|(_, place)| place[0] as usize);
        places.next().zip(places.next_back()).map_or(0..0, |(first, last)| first..last)
    });
    let both = reach[0].start.max(reach[1].start)..reach[0].end.min(reach[1].end);
    let title = titles::find(text, draft, &reach, if is_outside { &both } else { &(0..0) });
    let change = || {
        change_of_words(text, parts, &both)
            .or_else(|| second_id(text, draft))
            .or_else(|| second_round(text, draft))
            .or_else(|| second_label(text, draft))
            .or_else(|| round_apart(text, draft))
            .or_else(|| added_line(text, draft))
    };
    let seam = title
        .or_else(|| end_of_a_board(text, &both))
        .map(|line| Fault::HeadingInBoard.at(line))
        .or_else(|| change().map(|it| Fault::MayBeAnotherBoard.at(it)));
    draft.warn_once(seam.map(|warning| *warning));
}

/// `</level>`, with `both` kinds on both sides.
fn end_of_a_board(text: &str, both: &Range<usize>) -> Option<Range<usize>> {
    let is_a_board = |rest| names_a_board(rest) || words(rest).next().is_some_and(may_be_the_board);
    let mut tags = text.get(both.clone())?.match_indices('<').map(|(at, _)| both.start + at);
    let start = tags.find(|&at| text[at..].strip_prefix("</").is_some_and(is_a_board))?;
    Some(start..start + 2)
}

/// The first `level: 2` or `boardId: 2` among the jumps, below one with another value.
fn second_id(text: &str, draft: &Draft) -> Option<Range<usize>> {
    let is_an_id = |key: &str| {
        let mut own = words(key);
        own.next().is_some_and(|it| has_word(it, &BOARD_NAMES))
            && own.all(|it| has_word(it, &["id", "no", "number", "name"]))
    };
    let span = draft.span();
    let start = span.start - last_line(&text[..span.start]).len();
    // Most boards have no such key, which is quicker to see than their tokens.
    identifiers(&text[span.clone()]).any(names_a_board).then_some(())?;
    let (lexer, mut values) = (Lexer::within(text, start..span.end)?, HashMap::new());
    lexer.tokens_to_the_end().filter(|it| it.is_word() && is_an_id(lexer.slice(*it))).find_map(
        |key| {
            let mut after = Lexer::within(text, key.span().end..span.end)?;
            let value = (after.eat(Kind::Colon) || after.eat(Kind::Equals)).then(|| {
                after.eat_if(|it| it.is_number() || lexer.until(it).ends_with(QUOTES))
            })??;
            let earlier = values.insert(lexer.slice(key), lexer.slice(value))?;
            (earlier != lexer.slice(value)).then(|| key.span().start..value.span().end)
        },
    )
}

/// The first jump of a second round of ladders and snakes, if a whole line parts it from the first
/// round, if that has one line to itself, or if the rows of each round begin in their own way.
fn second_round(text: &str, draft: &Draft) -> Option<Range<usize>> {
    let runs = || runs(draft);
    let is_in_rounds = runs().count() >= 4 && runs().all(|run| run > 1);
    let second: usize = is_in_rounds.then(|| runs().take(2).sum())?;
    let [first, last, next] = [0, second - 1, second].map(|at| draft.places[at][0] as usize);
    let (round, gap) = (text.get(first..last)?, text.get(last..next)?);
    let breaks = |part: &str| part.contains(LINE_ENDS);
    let [one, again, other] = [first, last, next].map(|at| last_line(&text[..at]).trim());
    let is_relabelled = one.contains(char::is_alphanumeric) && one == again && one != other;
    (spans_a_line(gap) || breaks(gap) && !breaks(round) || is_relabelled).then_some(next..next + 1)
}

/// The same for rounds however short, if more brackets and line ends part them than any other jumps.
fn round_apart(text: &str, draft: &Draft) -> Option<Range<usize>> {
    let runs = runs(draft).count();
    let opens_with = (runs >= 4 && runs.is_multiple_of(2)).then(|| draft.jumps[0].is_ladder())?;
    let (mut first, mut least_between, mut most_inside) = (None, usize::MAX, 1);
    for (jumps, places) in draft.jumps.windows(2).zip(draft.places.windows(2)) {
        let start = places[1][0] as usize;
        let gap = text.get(places[0][0] as usize..start)?;
        let marks = gap.bytes().filter(|it| b"[]{}".contains(it)).count() + line_ends(gap);
        if jumps[0].is_ladder() != opens_with && jumps[1].is_ladder() == opens_with {
            (first, least_between) = (first.or(Some(start..start + 1)), least_between.min(marks));
        } else {
            most_inside = most_inside.max(marks);
        }
    }
    first.filter(|_| least_between > most_inside)
}

/// The first line that a diff adds, where another that it removes is among the jumps too.
fn added_line(text: &str, draft: &Draft) -> Option<Range<usize>> {
    let span = draft.span();
    let own = &text[span.start - last_line(&text[..span.start]).len()..span.end];
    // Most boards have no `+`, which is quicker to see than their lines.
    let marked =
        |mark| own.contains(mark).then(|| own.split(LINE_ENDS).find(|it| it.starts_with(mark)))?;
    // Before a bare pair, the two may mark ladders and snakes.
    let is_code = |line: &&str| line.contains(char::is_alphabetic);
    marked('+').filter(is_code).filter(|_| marked('-').is_some()).map(|line| span_of(line, text))
}

/// The first line under a second label, if one column or one word parts the lines into sets that each
/// have both kinds. A line with none, as in a merged cell, has that of the line above.
fn second_label(text: &str, draft: &Draft) -> Option<Range<usize>> {
    const COLUMNS: usize = 3;
    const MOST_JUMPS: usize = 200;
    (draft.jumps.len() <= MOST_JUMPS && runs(draft).nth(2).is_some()).then_some(())?;
    let is_a_label = |word: &&str| {
        !draft.places.as_flattened().contains(&(span_of(word, text).start as u32))
            && !meaning(word).is_of_a_jump()
    };
    let jumps = draft.places.iter().zip(&draft.jumps);
    let mut rows =
        Vec::from_iter(jumps.filter_map(|(place, jump)| {
            Some((line_at(text, place[0] as usize)?, jump.is_ladder()))
        }));
    rows.dedup_by_key(|it| it.0.start);
    (0..COLUMNS).find_map(|column| {
        let label_of = |line: &Range<usize>| {
            identifiers(text[line.clone()].split(['#', '/']).next()?).filter(is_a_label).nth(column)
        };
        let mut label = label_of(&rows.first()?.0)?;
        let mut sets = rows
            .chunk_by(|_, next| label_of(&next.0).is_none_or(|it| replace(&mut label, it) == it));
        let has_both = |set: &&[(_, bool)]| set.iter().any(|it| it.1 != set[0].1);
        let second = sets.next().filter(has_both).and_then(|_| sets.next()).filter(has_both)?;
        sets.all(|it| has_both(&it)).then(|| second[0].0.clone())
    })
}

/// How many jumps of one kind follow each other, each time.
fn runs(draft: &Draft) -> impl Iterator<Item = usize> {
    draft.jumps.chunk_by(|one, next| one.is_ladder() == next.is_ladder()).map(<[_]>::len)
}

fn line_ends(text: &str) -> usize {
    text.matches('\n').count().max(text.matches('\r').count())
}

/// The jumps of one board are parted by much the same words. This is the first part after some new
/// ones, with `both` kinds on both sides; unless most have words of their own, as named jumps do.
fn change_of_words(
    text: &str,
    parts: &[Range<usize>],
    both: &Range<usize>,
) -> Option<Range<usize>> {
    let (mut known, mut changes, mut first) = (HashSet::new(), 0, None);
    let is_telling = |word: &&str| !meaning(word).is_of_a_jump();
    for two in parts.windows(2).filter(|_| !both.is_empty()) {
        let count = known.len();
        known.extend(words_of(text.get(two[0].end..two[1].start).unwrap_or("")).filter(is_telling));
        let is_between = both.contains(&two[0].end) && known.len() > count;
        changes += usize::from(is_between);
        first = first.or(is_between.then(|| two[1].clone()));
    }
    let between = parts.iter().filter(|part| both.contains(&part.end)).count();
    first.filter(|_| 2 * changes <= between + 1)
}

/// Its words, with the number in `board_id: 2`.
fn words_of(gap: &str) -> impl Iterator<Item = &str> {
    let lexer = Lexer::new(gap, false);
    let own = move |word: Token| {
        let mut after = lexer;
        after.skip_to(word.span().end);
        let is_a_key = names_a_board(lexer.slice(word)) && after.eat(Kind::Colon);
        let number = after.eat_if(|it| is_a_key && it.is_number());
        words(lexer.slice(word)).chain(number.map(|it| lexer.slice(it)))
    };
    lexer.tokens_to_the_end().filter(|it| it.is_word()).flat_map(own)
}
