//! What is remembered of the lists of an open board.

use std::{mem::replace, ops::Range};

use super::gap;
use crate::{
    Jump,
    format::{
        ByList, List,
        find::{
            Part, Role,
            name::{has_a_qualifier, last_word},
            scan::ADDERS,
        },
        has_word,
        slices::last_line,
    },
};

#[derive(Default)]
pub struct Lists<'text> {
    pub counts: ByList<usize>,
    /// Its name, if it was given whole.
    pub whole: ByList<Option<&'text str>>,
    /// The name that its latest jumps were given under.
    pub names: ByList<&'text str>,
    /// Its variable and where its bracket opens, if that was read an element at a time.
    pub literals: ByList<Option<(&'text str, usize)>>,
    /// Where its latest jumps begin.
    pub starts: ByList<usize>,
    pub latest: Option<(List, Role)>,
    /// That of the latest [`Part`].
    pub array: Option<u32>,
    /// Whether a whole list of any jumps has had ladders or snakes for its elements.
    pub has_elements: bool,
    /// Whether its latest jumps of no kind were those of an `arr`.
    pub has_any_array: bool,
    /// Some jumps under a name that may add none, as `paintLadder` and `ladderHits` may.
    unsure: ByList<Option<(&'text str, Range<usize>)>>,
    /// Another name that it has jumps under, if there is one.
    rivals: ByList<Option<&'text str>>,
    /// Whether any jump falls, and whether any climbs.
    ways: [bool; 2],
}

impl<'text> Lists<'text> {
    pub fn has_jumps(&self) -> bool {
        self.count() > 0
    }

    fn count(&self) -> usize {
        self.counts.each().iter().sum()
    }

    /// Whether no list was given whole.
    pub fn came_one_by_one(&self) -> bool {
        self.whole.each() == [None; 3]
    }

    pub fn has(&self, list: List) -> bool {
        self.counts[list] > 0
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
        match self.counts.each() {
            [0, 0, _] => None,
            [_, 0, 0] => Some(List::Snakes),
            [0, _, 0] => Some(List::Ladders),
            _ => None,
        }
    }

    /// Whether it has jumps under no name, and in no bracket.
    pub fn has_bare_pairs(&self) -> bool {
        self.has(List::Jumps) && self.names.jumps.is_empty() && self.whole.jumps.is_none()
    }

    /// Whether its first ladders or snakes stood below their name, and were not bound to it.
    pub fn has_a_heading(&self) -> bool {
        [self.whole.ladders, self.whole.snakes].contains(&Some(""))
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
        jumps.len().min(self.count()) > 1 && self.may_oppose(jumps)
    }

    /// The same, where one of the two may be a single jump.
    pub fn may_oppose(&self, jumps: &[Jump]) -> bool {
        let [falls, climbs] = self.ways;
        falls != climbs
            && jumps.len().max(self.count()) > 1
            && !jumps.is_empty()
            && jumps.iter().all(|jump| jump.is_ladder() == falls)
    }

    /// Whether these are added to `b2` or `ladders2`, and the latest like them to `b1` or `ladders1`.
    pub fn changes_receiver(&self, part: &Part, text: &str) -> bool {
        let starts = [self.starts[part.list()], part.draft.span().start];
        self.has(part.list())
            && text.get(starts[0]..starts[1]).is_some_and(|it| it.contains(['\n', '\r', ';']))
            && matches!(starts.map(|it| gap::receiver(text, it)), [Some(old), Some(new)] if old != new)
    }

    /// Jumps under an unsure name, where another name has that kind. Those of no kind may be of either.
    pub fn namesakes(&self) -> Option<Range<usize>> {
        let [ladders, snakes, jumps] = self.rivals.each().map(|it| it.is_some());
        let has_a_rival = [
            ladders || jumps,
            snakes || jumps,
            jumps || self.has(List::Ladders) || self.has(List::Snakes),
        ];
        let mut unsure = self.unsure.clone().each().into_iter().zip(has_a_rival);
        unsure.find_map(|(it, has_a_rival)| Some(it.filter(|_| has_a_rival)?.1))
    }

    /// Notes a list that is given whole, before any of its jumps.
    pub fn begin(&mut self, list: List) {
        self.whole[list].get_or_insert("");
    }

    pub fn add(&mut self, part: &Part<'text>, text: &'text str) {
        let (list, Part { draft, subject, role, .. }) = (part.list(), part);
        if !draft.jumps.is_empty() {
            let name = gap::list_name(text, draft.span().start, subject.word);
            self.names[list] = name;
            let lead = &text[..draft.span().start];
            let is_unsure =
                *role == Role::Addition && subject.list().is_some() && may_add_nothing(name, lead);
            let rival = &mut self.rivals[list];
            match &mut self.unsure[list] {
                _ if Some(name) == *rival => {}
                first @ None if is_unsure => *first = Some((name, draft.span())),
                Some((first, _)) if *first == name => {}
                // `ladder_one` and `ladder_two` make a series, and two calls do not.
                Some(_) if is_unsure && !lead.ends_with(name) => {}
                Some(first) if is_unsure => *rival = Some(replace(first, (name, draft.span())).0),
                _ => *rival = Some(name),
            }
            self.has_elements |= self.whole.jumps == Some("") && *role == Role::Addition;
            if list == List::Jumps {
                self.has_any_array = subject.is_any_array();
            }
            self.starts[list] = draft.span().start;
            draft.jumps.iter().for_each(|jump| self.ways[usize::from(jump.is_ladder())] = true);
            if matches!(role, Role::List | Role::Lines | Role::Guess) {
                self.whole[list] = Some(subject.word);
            }
        }
        self.counts[list] += draft.jumps.len();
        (self.latest, self.array) = (Some((list, *role)), part.array);
    }
}

/// `paintLadder`, `ladderHits`, `LadderMaker` or C++'s `Shape ladder(`, and not `addLadder` or `GreenSnake`.
/// The jumps begin after `lead`.
fn may_add_nothing(name: &str, lead: &str) -> bool {
    match (name.starts_with(char::is_uppercase), last_word(name)) {
        _ if name.is_empty() || last_line(lead).trim().is_empty() => false,
        (true, _) => has_a_qualifier(name),
        (false, Some(_)) => !has_word(name, &ADDERS),
        (false, None) => last_line(lead)
            .split_once(name)
            .is_some_and(|(_, it)| it.is_empty() || it.starts_with('(')),
    }
}
