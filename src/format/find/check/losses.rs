//! Lines in a form that is not read, which may hold more of a board's jumps.

use std::{
    collections::{HashMap, HashSet},
    iter::once,
    ops::Range,
};

use super::Site;
use crate::format::{
    Draft, Lexer, List,
    find::{
        name::has_a_qualifier,
        scan::ADDERS,
        text::{
            LINES_OF_A_HEADING, is_a_branch, is_a_comment, last_two, numbers_in, outline,
            whole_numbers,
        },
        uses::Use,
    },
    has_word,
    slices::{LINE_ENDS, LONGEST, first_line, line_at, span_of},
    words,
};

/// The first such line.
pub fn find(Site { text, room, .. }: Site, draft: &Draft, squares: u64) -> Option<Range<usize>> {
    let lost = |list: List| {
        let lacks_it = draft.jumps.iter().all(|jump| jump.is_ladder() != (list == List::Ladders));
        let lines = text.get(room.clone()).filter(|_| lacks_it)?.split(LINE_ENDS);
        let lines: Vec<_> = lines.map(str::trim).filter(|line| !line.is_empty()).collect();
        let search = Search { text, draft, lines: &lines, list, squares };
        let line = (search.named_line())
            .or_else(|| search.like_lines())
            .or_else(|| search.renamed_line())
            .or_else(|| search.parallel_lines());
        line.map(|line| span_of(line, text))
    };
    lost(List::Ladders)
        .or_else(|| lost(List::Snakes))
        .or_else(|| lost_branch(text, room, draft, squares))
        .or_else(|| lost_loop(text.get(room.clone())?, squares).map(|it| span_of(it, text)))
}

/// The first two squares that share a line, `within` some bytes.
pub fn first_pair(text: &str, within: Range<usize>) -> Option<Range<usize>> {
    let lexer = Lexer::within(text, within)?;
    let mut tokens =
        lexer.tokens_to_the_end().filter(|it| it.count() > 1 || it.ends_line()).peekable();
    let (from, to) = std::iter::from_fn(|| tokens.next().zip(tokens.peek().copied()))
        .find(|(one, next)| one.is_number() && next.is_number())?;
    Some(from.span().start..to.span().end)
}

/// A search of the lines around a board for the kind of jump that it has none of.
struct Search<'a> {
    text: &'a str,
    draft: &'a Draft,
    lines: &'a [&'a str],
    list: List,
    squares: u64,
}

impl<'a> Search<'a> {
    /// A line that names this kind alone, and computes its jumps or has two such squares on it or just below.
    fn named_line(&self) -> Option<&'a str> {
        let is_such = |&(at, &line): &(usize, &&str)| {
            let below = self.lines[at + 1..].iter().take(LINES_OF_A_HEADING).copied();
            let numbers =
                once(line).chain(below.take_while(|it| self.is_unread(it))).flat_map(numbers_in);
            let is_computed = self.is_unread(line) && uses(line).any(has_names_for_elements);
            let mut pairs = numbers.clone().zip(numbers.skip(1));
            (is_computed || pairs.any(|(from, to)| self.goes_its_way(from, to)))
                && self.is_named_on(line)
        };
        self.lines.iter().enumerate().find(is_such).map(|(_, line)| *line)
    }

    fn is_named_on(&self, line: &str) -> bool {
        // Code in a comment was switched off. Prose may only have a `#` or a `//` in it.
        let is_prose = !line.contains(['=', '(', '[', '{', ';']) && !line.contains("://");
        line.split(['#', '/']).filter(|_| is_prose).chain([line]).any(|part| {
            let named = Lexer::new(part, false).named_lists();
            // The name of the game has both.
            named[self.list] && !named.has_both()
        })
    }

    /// The first of two branches or sentences that are written alike, each with two such squares.
    fn like_lines(&self) -> Option<&'a str> {
        let mut seen = HashMap::new();
        self.lines.iter().enumerate().find_map(|(at, &line)| {
            // The end may be on the next line, as `return 42` is below `if pos == 51:`.
            let next = self.lines.get(at + 1).filter(|_| numbers_in(line).count() == 1);
            let mut numbers = once(line).chain(next.copied()).flat_map(numbers_in);
            let (from, to) = numbers.next().zip(numbers.next())?;
            let is_such = numbers.next().is_none()
                && self.goes_its_way(from, to)
                && self.is_unread(line)
                && tells_a_move(line);
            let test = line.find("if").map_or(line, |start| &line[start..]);
            let (start, first) = seen.insert(is_such.then(|| outline(test).0)?, (from, line))?;
            (start != from).then_some(first)
        })
    }

    /// `new Slide(60, 31)`, where the first jump's line is the same but for its names.
    fn renamed_line(&self) -> Option<&'a str> {
        let places = &self.draft.places;
        let first = line_at(self.text, places.first()?[0] as usize)?;
        let model = Some(skeleton(&self.text[first])).filter(|it| it.contains('a'))?;
        // A line that was read may have the end first.
        let has_a_jump = |line: Range<usize>| {
            let next = places.partition_point(|it| (it[0] as usize) < line.start);
            places.get(next).is_some_and(|it| line.contains(&(it[0] as usize)))
        };
        let is_such = |&line: &&str| {
            let (from, to) = last_two(whole_numbers(line));
            self.goes_its_way(from, to)
                && !has_a_jump(span_of(line, self.text))
                && skeleton(line) == model
        };
        self.lines.iter().copied().filter(|line| line.len() < LONGEST).find(is_such)
    }

    /// The first of two arrays whose three or more numbers, taken side by side, make such jumps.
    fn parallel_lines(&self) -> Option<&'a str> {
        let make_jumps = |starts: &str, ends: &str| {
            let (starts, ends) = (whole_numbers(starts), whole_numbers(ends));
            let count = starts.clone().count();
            count > 2
                && count == ends.clone().count()
                && starts.zip(ends).all(|(from, to)| self.goes_its_way(from, to))
        };
        let are_such = |&&[one, next]: &&[&str; 2]| {
            [one, next].iter().all(|it| it.contains(['[', '{']) && self.is_unread(it))
                && (make_jumps(one, next) || make_jumps(next, one))
        };
        self.lines.array_windows().find(are_such).map(|it| it[0])
    }

    fn goes_its_way(&self, from: u64, to: u64) -> bool {
        let (low, high) = if self.list == List::Ladders { (from, to) } else { (to, from) };
        (2..high).contains(&low) && (7..self.squares).contains(&high)
    }

    fn is_unread(&self, line: &str) -> bool {
        let (own, read) = (span_of(line, self.text), self.draft.span());
        own.start > read.end || own.end < read.start
    }
}

/// What a line does with the lists that it names.
fn uses(line: &str) -> impl Iterator<Item = Use<'_>> {
    Use::all_in(line).filter(|it| !has_a_qualifier(it.name))
}

/// `snakes = {n: n - 50}` or `snakes = [(h, 2) for h in heads]`
fn has_names_for_elements(it: Use) -> bool {
    let inside = it.value.strip_prefix(['[', '{']).and_then(|it| it.strip_suffix([']', '}']));
    it.assigns()
        && inside.is_some_and(|it| it.contains(char::is_alphabetic) && !it.contains(['"', '\'']))
}

/// An outline with each run of names as `a`, and without a comma at its end.
fn skeleton(line: &str) -> String {
    let outline = Vec::from_iter(outline(line).0.trim_end_matches(',').chars());
    let runs = outline
        .chunk_by(|one, next| [one, next].iter().all(|it| it.is_alphanumeric() || **it == '_'));
    runs.map(|run| if run[0].is_alphabetic() { 'a' } else { run[0] }).collect()
}

/// A branch or a sentence, and no call or comment.
fn tells_a_move(line: &str) -> bool {
    line.len() < LONGEST
        && !line.starts_with(['#', '/', '*'])
        && (is_a_branch(&outline(line).0)
            || !line.contains(['(', '[', '{', '=', ';', '<']) && words(line).count() > 2)
}

/// A loop over some squares that gives each a jump, as a wall of snakes is built:
/// `for i in range(94, 100): snakes[i] = 2`.
fn lost_loop(text: &str, squares: u64) -> Option<&str> {
    text.match_indices("for").find_map(|(at, _)| {
        let line = line_at(text, at)?;
        let mut bounds = whole_numbers(&text[at..line.end]);
        let (first, last) = bounds.next().zip(bounds.next())?;
        let is_a_loop = has_word(&text[at..line.end], &["in"]) || text[at..line.end].contains(';');
        (is_a_loop && (7..last).contains(&first) && last <= squares.saturating_add(1))
            .then_some(())?;
        let own = text[line.clone()].trim();
        let body =
            own.ends_with([':', '{', ')']).then(|| first_line(text[line.end..].trim_start()));
        let fills = uses(own).any(|it| it.assigns() || gives_a_jump(it))
            || body.is_some_and(|it| uses(it).any(gives_a_jump));
        (fills && !is_a_comment(text, line.start)).then_some(own)
    })
}

/// `snakes[i] = 2`, `snakes.add(` or `addSnake(`
fn gives_a_jump(it: Use) -> bool {
    it.sets_an_entry() && it.value.starts_with(|first| matches!(first, '1'..='9'))
        || [it.method, it.name].iter().any(|verb| has_word(verb, &ADDERS))
}

/// Where `if` or `switch` tests for most of a board's starts, the first other square that it tests
/// for has likely a jump too.
fn lost_branch(
    text: &str,
    room: &Range<usize>,
    draft: &Draft,
    squares: u64,
) -> Option<Range<usize>> {
    let own = text.get(room.clone()).filter(|it| it.contains("case ") || it.contains("=="))?;
    let (starts, ends): (HashSet<_>, HashSet<_>) =
        draft.jumps.iter().map(|jump| (jump.from, jump.to)).unzip();
    // What is tested: the last word before the square.
    let subject =
        |line| words(str::split(line, char::is_numeric).next().unwrap_or("")).last().unwrap_or("");
    let (mut known, mut tests, mut others) = (HashSet::new(), HashSet::new(), Vec::new());
    for line in own.split(LINE_ENDS).map(str::trim).filter(|line| line.len() < LONGEST) {
        let first = whole_numbers(line).next();
        let Some(square) = first.filter(|_| is_a_branch(&outline(line).0)) else { continue };
        if starts.contains(&square) {
            known.insert(square);
            tests.insert(subject(line));
        } else if (7..squares).contains(&square) && !ends.contains(&square) {
            others.push(line);
        }
    }
    let other = others.into_iter().find(|line| tests.contains(subject(line)));
    other
        .map(|line| span_of(line, text))
        .filter(|_| known.len() >= 3 && 2 * known.len() >= starts.len())
}
