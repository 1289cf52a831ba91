//! Whether some jumps are more of the open board, or the start of another.

use std::{cmp::Ordering, collections::HashSet};

use super::{gap, open::OpenBoard};
use crate::{
    Jump,
    format::{
        Fault, List, Result,
        find::{
            Binding, Name, Part, Role,
            text::{begins_another_function, callee, kind_above, names_a_list},
        },
        grade, has_word,
        slices::{LINE_ENDS, first_line, is_a_bullet, spans_a_line},
    },
};

pub enum Joining {
    /// A whole list that the board has already begins another, and anything else adds to it.
    ByItsRole,
    /// The same, with a warning.
    Doubtful(Fault),
    Adds,
    /// They are more of it, with a warning, though a test came between.
    Resumes,
    /// They begin another board.
    Afresh,
    /// The same, with a warning.
    Apart,
}

impl Joining {
    const MAY_BE_APART: Self = Self::Doubtful(Fault::MayBeAnotherBoard);
}

/// Some jumps, the board that is open before them, and the text between the two.
struct Meeting<'a> {
    part: &'a Part<'a>,
    open: &'a OpenBoard<'a>,
    gap: &'a str,
    /// Whether no boundary lies between them.
    is_adjacent: bool,
}

/// Three tables decide in turn: whether the lists can be told apart, whether a board ends, and whether
/// there is cause for doubt.
pub fn joining(part: &Part, open: &OpenBoard) -> Result<Joining> {
    let (lists, Part { draft, subject, role, .. }) = (&open.lists, part);
    let (list, gap, is_adjacent) = (part.list(), open.gap(draft.offset), open.later.is_none());
    let meeting = Meeting { part, open, gap, is_adjacent };
    let own = open.draft.as_ref().map_or(&[][..], |own| &own.jumps);
    let (is_whole, earlier) = (*role == Role::List, lists.whole[list]);
    let is_in_a_call = meeting.callee().is_some();
    let goes_any_way =
        || draft.warnings.iter().any(|it| matches!(it.fault, Fault::WrongWay { .. }));
    let unclear = || Err(Fault::UnnamedList.at(draft.span()));

    rules! {
        "other list of one call" if (is_whole || *role == Role::Guess) && is_in_a_call
            && part.within == open.within && meeting.may_be_its_opposite() => Ok(Joining::Adds),
        "one more single pair below a heading" if is_whole && subject.name == Name::None && draft.jumps.len() == 1
            && !spans_a_line(gap) && is_a_bullet(gap.trim()) && lists.has_a_heading() && lists.goes_as(part) => Ok(Joining::Adds),
        "same call again" if *role == Role::Guess && meeting.is_the_call_again() && draft.jumps.len() > 1
            && lists.goes_both_ways() => Ok(Joining::Afresh),
        "list that repeats some jumps" if is_whole && !lists.has(list)
            && (list == List::Jumps || lists.has(List::Jumps)) && overlap(own, &draft.jumps) => unclear(),
        "list of the other way, with no known name" if *role == Role::Guess && is_adjacent
            && (subject.is_declared() || subject.binding == Binding::Inherited && !is_in_a_call) && own.len().min(draft.jumps.len()) > 2 && lists.may_oppose(&draft.jumps) => Ok(Joining::Doubtful(Fault::ReadUnnamed)),
        "second list with no known name" if *role == Role::Guess && lists.has_jumps()
            && (earlier != Some(subject.word) || subject.binding != Binding::Added && is_adjacent)
            => unclear(),
        "unnamed list that goes the other way" if is_whole && is_adjacent && subject.list().is_none()
            && lists.oppose(&draft.jumps) => unclear(),
        "same columns again" if *role == Role::Columns && lists.latest == Some((list, *role))
            && is_adjacent && !names_a_list(gap) && !lists.oppose(&draft.jumps)
            => Err(Fault::TableAgain.at(draft.span())),
        "starts and ends read in twos" if meeting.is_renamed() && goes_any_way() => unclear(),
        "empty list of another board" if draft.jumps.is_empty() && lists.has(list) && open.says_none
            && (subject.binding == Binding::Key || is_in_a_call ||
                [subject.word, lists.names[list]].iter().all(|it| it.ends_with(char::is_numeric)))
            => Ok(Joining::Afresh),
        // The gap grows past these, so to search it for each would take quadratic time.
        "empty list" if draft.jumps.is_empty() => Ok(Joining::ByItsRole),
        "jumps that can be placed" => Ok(ends_a_board(&meeting)),
    }
}

fn ends_a_board(meeting: &Meeting) -> Joining {
    let Meeting { part, open, gap, is_adjacent } = *meeting;
    let (lists, list, Part { draft, subject, role, .. }) = (&open.lists, part.list(), part);
    let (is_whole, above) = (*role == Role::List, meeting.above());
    // `+` and `.push(` go on with the same list.
    let is_the_next_array = part.array.zip(lists.array).is_some_and(|(new, old)| new != old)
        && (!is_whole && subject.list().is_none() && is_adjacent)
        && lists.goes_both_ways()
        && !gap.contains(['+', '.']);

    rules! {
        "other kind, where one is outside the tests" if !is_adjacent && !lists.goes_as(part)
            && (gap::has_a_test(gap) && !gap::has_a_test(above.get(open.room.start..).unwrap_or(""))
                || gap::holds_a_whole_test(gap) || is_whole && gap::defines_a_test(gap, subject.word))
            => Joining::Resumes,
        "other list after an empty one" if is_whole && meeting.is_the_other_list()
            && lists.names.each().iter().any(|name| gap::passes_alone(gap, name)) && gap::changes_owner(above, gap)
            => Joining::Afresh,
        "list that was given as empty" if is_whole && meeting.is_the_other_list() && open.says_none
            && gap::has_used(gap, subject) => Joining::Afresh,
        "function after an assertion" if *role == Role::Addition && is_adjacent && lists.has_jumps()
            && lists.came_one_by_one() && gap::ends_a_test(gap) => Joining::Apart,
        "another branch" if matches!(role, Role::Addition | Role::Guess) && lists.has(list)
            && gap::begins_another_branch(gap, draft.jumps[0].from) => Joining::Apart,
        "same list that goes the other way" if is_whole && lists.has(list)
            && (lists.oppose(&draft.jumps) || is_adjacent && meeting.may_be_its_opposite())
            => Joining::Doubtful(Fault::BeginsAnotherBoard),
        "list under another name" if meeting.is_renamed() => Joining::Doubtful(Fault::BeginsAnotherBoard),
        "same list under a later heading or another label" if *role == Role::Lines && lists.latest == Some((list, *role))
            && is_adjacent && !open.is_declared
            && (gap.contains("## ") || has_word(gap, &["board", "보드"]) || meeting.is_relabelled()) => Joining::MAY_BE_APART,
        "list emptied or declared again" if (lists.goes_as(part) || open.says_none)
            && meeting.renews(&lists.names.each()) => Joining::Afresh,
        "key of the list again" if *role == Role::Addition && subject.list().is_some() && lists.has(list)
            && gap::has_the_key(gap, subject.word) => Joining::Afresh,
        "array that stands by itself" if is_the_next_array && part.array.is_some_and(|at| begins_a_line(open.text, at))
            => Joining::Afresh,
        "records of the next array" if is_the_next_array => Joining::Apart,
        "no plain end" => doubt(meeting),
    }
}

fn doubt(meeting: &Meeting) -> Joining {
    let Meeting { part, open, gap, is_adjacent } = *meeting;
    let (lists, list, Part { draft, subject, role, .. }) = (&open.lists, part.list(), part);
    let (is_whole, is_the_other_list) = (*role == Role::List, meeting.is_the_other_list());
    let lead = &open.text[..draft.span().start];
    let is_beside_any_array = match subject.is_any_array() {
        true => lists.has(List::Ladders) || lists.has(List::Snakes),
        false => is_the_other_list && lists.has_any_array,
    };

    rules! {
        // One name may serve for the ladders and then for the snakes, so that of any jumps is left out.
        "other list emptied" if is_adjacent && meeting.renews(&[lists.names.ladders, lists.names.snakes])
            => Joining::MAY_BE_APART,
        "another function or object" if !is_whole && is_adjacent && lists.goes_as(part)
            && (begins_another_function(gap) || lists.changes_receiver(part, open.text))
            => if lists.has_both() && lists.came_one_by_one() { Joining::Apart } else { Joining::MAY_BE_APART },
        "other list of another owner" if is_whole && is_adjacent && is_the_other_list
            && (meeting.is_the_call_again() && lead.trim_end().ends_with(['=', ':'])
                || gap::changes_owner(meeting.above(), gap)) => Joining::MAY_BE_APART,
        "other list of another grade" if is_whole && is_adjacent && is_the_other_list
            && lists.names.each().iter().any(|name| grade(name).zip(grade(subject.word)).is_some_and(|it| it.0 != it.1))
            => Joining::MAY_BE_APART,
        "jumps under a condition" if is_adjacent && lists.has_jumps() && subject.name != Name::None && *role != Role::Lines
            && gap::ends_in_a_condition(gap, draft.jumps[0].from) => Joining::MAY_BE_APART,
        "bare table after both lists" if is_adjacent && lists.has_both() && !lists.has(List::Jumps)
            && subject.name == Name::None && !open.is_declared && spans_a_line(gap) => Joining::MAY_BE_APART,
        "list after a bare table of its kind" if is_adjacent && is_the_other_list && !open.is_declared
            && lists.has_bare_pairs() && lists.goes_as(part) && (*role != Role::Addition || spans_a_line(gap))
            => Joining::MAY_BE_APART,
        "lines under an unknown label" if *role == Role::Addition && subject.name == Name::Other
            && is_adjacent && lists.goes_as(part) && !open.is_declared => Joining::MAY_BE_APART,
        "jump in an object with other keys" if !is_whole && is_adjacent && lists.has(list) && subject.list().is_some()
            && part.array.is_some() && lead.trim_end().ends_with(':') && open.text[draft.span()].starts_with('[')
            && gap::has_another_key(gap) => Joining::MAY_BE_APART,
        "other kind below a title that names it" if !is_adjacent && list == List::Jumps && lists.has_jumps() && !lists.goes_as(part)
            && kind_above(open.text, lead.len()).is_some_and(|kind| draft.goes_as(kind)) => Joining::Doubtful(Fault::BeginsAnotherBoard),
        "single pair on the line below another" if is_whole && is_adjacent && subject.name == Name::None && draft.jumps.len() == 1
            && lists.counts.each() == [0, 0, 1] && gap.trim().is_empty() => Joining::Doubtful(Fault::BeginsAnotherBoard),
        "any array beside named lists" if is_beside_any_array => Joining::MAY_BE_APART,
        "by its role" => Joining::ByItsRole,
    }
}

impl Meeting<'_> {
    /// The text up to the open board.
    fn above(&self) -> &str {
        &self.open.text[..self.open.draft.as_ref().map_or(0, |own| own.span().start)]
    }

    /// The call that the jumps are an argument of.
    fn callee(&self) -> Option<&str> {
        callee(self.open.text, self.part.within?)
    }

    fn is_the_call_again(&self) -> bool {
        let Self { part, open, .. } = self;
        let first = open.within.filter(|_| open.within != part.within);
        first.and_then(|it| callee(open.text, it)).is_some_and(|it| self.callee() == Some(it))
    }

    /// Snakes after ladders alone, or the reverse.
    fn is_the_other_list(&self) -> bool {
        let (list, lists) = (self.part.list(), &self.open.lists);
        list != List::Jumps && lists.has_jumps() && !lists.has(list)
    }

    fn may_be_its_opposite(&self) -> bool {
        self.part.subject.list().is_none() && self.open.lists.may_oppose(&self.part.draft.jumps)
    }

    /// Whether the latest list comes whole again, under another name.
    fn is_renamed(&self) -> bool {
        let (Part { role, subject, .. }, list, lists) =
            (self.part, self.part.list(), &self.open.lists);
        (*role == Role::List && self.is_adjacent && lists.ends_with(list))
            && lists.whole[list].is_some_and(|word| word != subject.word)
    }

    /// `Hard ladders:` after `Easy ladders:`, each with its jumps on its line.
    fn is_relabelled(&self) -> bool {
        let starts = [self.open.lists.starts[self.part.list()], self.part.draft.span().start];
        let labels = starts.map(|at| Some(first_line(&self.open.text[at..]).split_once(':')?.0));
        let [Some(old), Some(new)] = labels else { return false };
        old != new
            && new.starts_with(char::is_alphabetic)
            && names_a_list(new)
            && !has_word(new, &["more", "cont"])
    }

    fn renews(&self, names: &[&str]) -> bool {
        names.iter().any(|name| gap::renews(self.gap, name))
    }
}

/// Whether a bracket is the first thing on its line, and follows no comma.
fn begins_a_line(text: &str, bracket: u32) -> bool {
    let above = &text[..bracket as usize];
    above.ends_with(LINE_ENDS) && !above.trim_ascii_end().ends_with([',', '+', '('])
}

/// Whether each has jumps of its own besides some that they share, as two boards may.
fn overlap(one: &[Jump], other: &[Jump]) -> bool {
    // Ladders and snakes share nothing, which is seen without hashing them.
    let both_go =
        |way| [one, other].iter().all(|list| list.iter().any(|it| it.from.cmp(&it.to) == way));
    if ![Ordering::Less, Ordering::Equal, Ordering::Greater].into_iter().any(both_go) {
        return false;
    }
    let known: HashSet<_> = one.iter().collect();
    let shared = other.iter().filter(|jump| known.contains(jump)).count();
    (1..known.len().min(other.len())).contains(&shared)
}
