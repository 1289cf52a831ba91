//! What is remembered of the lists of an open board.

use std::{mem::replace, ops::Range};

use super::gap;
use crate::{
    Jump,
    format::{
        List,
        find::{
            Part, Role,
            name::{has_a_qualifier, last_word},
            scan::ADDERS,
        },
        has_word,
        slices::last_line,
    },
};

/// Each array has one entry for each [`List`].
#[derive(Default)]
pub struct Lists<'text> {
    pub counts: [usize; 3],
    /// Its name, if it was given whole.
    pub whole: [Option<&'text str>; 3],
    /// The name that its latest jumps were given under.
    pub names: [&'text str; 3],
    /// Its variable and where its bracket opens, if that was read an element at a time.
    pub literals: [Option<(&'text str, usize)>; 3],
    /// Where its latest jumps begin.
    pub starts: [usize; 3],
    pub latest: Option<(List, Role)>,
    /// That of the latest [`Part`].
    pub array: Option<u32>,
    /// Whether a whole list of any jumps has had ladders or snakes for its elements.
    pub has_elements: bool,
    /// Whether its latest jumps of no kind were those of an `arr`.
    pub has_any_array: bool,
    /// Some jumps under a name that may add none, as `paintLadder` and `ladderHits` may.
    unsure: [Option<(&'text str, Range<usize>)>; 3],
    /// Another name that it has jumps under, if there is one.
    rivals: [Option<&'text str>; 3],
    /// Whether any jump falls, and whether any climbs.
    ways: [bool; 2],
}

impl<'text> Lists<'text> {
    pub fn has_jumps(&self) -> bool {
        self.counts != [0; 3]
    }

    pub fn has(&self, list: List) -> bool {
        self.counts[list as usize] > 0
    }

    pub fn has_both(&self) -> bool {
        self.has(List::Ladders) && self.has(List::Snakes)
    }

    /// The same, or jumps of no kind that go both ways.
    pub fn has_both_kinds(&self) -> bool {
        self.has_both() || self.goes_both_ways()
    }

    /// Snakes, if it has only ladders; or the reverse.
    pub fn lacks(&self) -> Option<List> {
        match self.counts {
            [0, 0, _] => None,
            [_, 0, 0] => Some(List::Snakes),
            [0, _, 0] => Some(List::Ladders),
            _ => None,
        }
    }

    /// Whether it has jumps under no name, and in no bracket.
    pub fn has_bare_pairs(&self) -> bool {
        let any = List::Jumps as usize;
        self.has(List::Jumps) && self.names[any].is_empty() && self.whole[any].is_none()
    }

    /// Whether its first ladders or snakes stood below their name, and were not bound to it.
    pub fn has_a_heading(&self) -> bool {
        self.whole[..List::Jumps as usize].contains(&Some(""))
    }

    pub fn ends_with(&self, list: List) -> bool {
        self.latest.is_some_and(|(latest, _)| latest == list)
    }

    /// Whether some jump already goes the way of this part's first.
    pub fn goes_as(&self, part: &Part) -> bool {
        part.draft.jumps.first().is_some_and(|first| self.ways[usize::from(first.is_ladder())])
    }

    pub fn goes_both_ways(&self) -> bool {
        self.ways == [true; 2]
    }

    /// Whether these only climb and the board's only fall, or the reverse. One jump shows too little.
    pub fn oppose(&self, jumps: &[Jump]) -> bool {
        jumps.len().min(self.counts.iter().sum()) > 1 && self.may_oppose(jumps)
    }

    /// The same, where one of the two may be a single jump.
    pub fn may_oppose(&self, jumps: &[Jump]) -> bool {
        let [falls, climbs] = self.ways;
        falls != climbs
            && jumps.len().max(self.counts.iter().sum()) > 1
            && !jumps.is_empty()
            && jumps.iter().all(|jump| jump.is_ladder() == falls)
    }

    /// Whether these are added to `b2` or `ladders2`, and the latest like them to `b1` or `ladders1`.
    pub fn changes_receiver(&self, part: &Part, text: &str) -> bool {
        let starts = [self.starts[part.list() as usize], part.draft.span().start];
        self.has(part.list())
            && text.get(starts[0]..starts[1]).is_some_and(|it| it.contains(['\n', '\r', ';']))
            && matches!(starts.map(|it| gap::receiver(text, it)), [Some(old), Some(new)] if old != new)
    }

    /// Jumps under an unsure name, where another name has that kind. Those of no kind may be of either.
    pub fn namesakes(&self) -> Option<Range<usize>> {
        let [ladders, snakes, jumps] = self.rivals.map(|it| it.is_some());
        let has_a_rival = [
            ladders || jumps,
            snakes || jumps,
            jumps || self.has(List::Ladders) || self.has(List::Snakes),
        ];
        self.unsure
            .iter()
            .zip(has_a_rival)
            .find_map(|(it, has_a_rival)| Some(it.clone().filter(|_| has_a_rival)?.1))
    }

    /// Notes a list that is given whole, before any of its jumps.
    pub fn begin(&mut self, list: List) {
        self.whole[list as usize].get_or_insert("");
    }

    pub fn add(&mut self, part: &Part<'text>, text: &'text str) {
        let (list, Part { draft, subject, role, .. }) = (part.list(), part);
        if !draft.jumps.is_empty() {
            let name = gap::list_name(text, draft.span().start, subject.word);
            self.names[list as usize] = name;
            let lead = &text[..draft.span().start];
            let is_unsure =
                *role == Role::Addition && subject.list().is_some() && may_add_nothing(name, lead);
            let rival = &mut self.rivals[list as usize];
            match &mut self.unsure[list as usize] {
                _ if Some(name) == *rival => {}
                first @ None if is_unsure => *first = Some((name, draft.span())),
                Some((first, _)) if *first == name => {}
                // `ladder_one` and `ladder_two` make a series, and two calls do not.
                Some(_) if is_unsure && !lead.ends_with(name) => {}
                Some(first) if is_unsure => *rival = Some(replace(first, (name, draft.span())).0),
                _ => *rival = Some(name),
            }
            self.has_elements |=
                self.whole[List::Jumps as usize] == Some("") && *role == Role::Addition;
            if list == List::Jumps {
                self.has_any_array = subject.is_any_array();
            }
            self.starts[list as usize] = draft.span().start;
            draft.jumps.iter().for_each(|jump| self.ways[usize::from(jump.is_ladder())] = true);
            if matches!(role, Role::List | Role::Lines | Role::Guess) {
                self.whole[list as usize] = Some(subject.word);
            }
        }
        self.counts[list as usize] += draft.jumps.len();
        (self.latest, self.array) = (Some((list, *role)), part.array);
    }
}

/// `paintLadder`, `ladderHits`, `LadderMaker` or C++'s `Shape ladder(`, and not `addLadder` or `GreenSnake`.
/// The jumps begin after `lead`.
fn may_add_nothing(name: &str, lead: &str) -> bool {
    match (name.starts_with(char::is_uppercase), last_word(name)) {
        _ if last_line(lead).trim().is_empty() => false,
        (true, _) => has_a_qualifier(name),
        (false, Some(_)) => !has_word(name, &ADDERS),
        (false, None) => last_line(lead)
            .split_once(name)
            .is_some_and(|(_, it)| it.is_empty() || it.starts_with('(')),
    }
}
