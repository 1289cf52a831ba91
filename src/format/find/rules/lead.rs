//! A list's name that stands before its jumps in a syntax that binds nothing: `@ladders %{4 => 57}`,
//! `def ladders(): return {4: 57}`, `setSnakes(Map.of(60, 31))`.

use super::{Context, surroundings::end_of_the_line_above};
use crate::format::{
    Lexer, List, USUAL_SQUARES,
    find::{
        Binding, Name, Subject,
        name::is_plural,
        scan::{Form, Jumps, has_the_games_name, shows_a_message},
    },
    meaning,
    read::line::{Line, Shape},
    slices::{LINE_ENDS, LONGEST, behind, indent, last_line, line_at, open_quote},
};

/// The list that these belong to, if they go its way and nothing else is likelier to own them.
pub fn lead<'text>(it: &Jumps, at: &Context<'_, 'text>) -> Option<Subject<'text>> {
    let is_unbound = matches!(it.subject.name, Name::None | Name::Other | Name::NotSquares);
    let draft = it.read.as_ref().ok().filter(|_| matches!(it.form, Form::Pairs | Form::Flat))?;
    // Larger numbers are as likely pixels, and what is in a message is likely given elsewhere.
    let is_unlikely = draft.highest() > USUAL_SQUARES
        || shows_a_message(it.subject.word) && open_quote(at.text, it.span.start).is_some();
    if !is_unbound || !at.reads_unnamed && is_unlikely {
        return None;
    }
    if it.form == Form::Pairs && at.has_whole(List::Jumps) && is_next_row(it, at) {
        return Some(Subject { binding: Binding::Variable, ..Subject::of_list(List::Jumps) });
    }
    if let Some(list) = heading_above(it, at)
        .filter(|&list| it.form == Form::Pairs || list != List::Jumps && draft.jumps.len() == 1)
    {
        let binding = if it.form == Form::Pairs { Binding::Key } else { Binding::Added };
        return Some(Subject { binding, ..Subject::of_list(list) });
    }
    let (jumps, is_added) = (&draft.jumps, it.subject.binding == Binding::Added);
    let is_whole = it.form == Form::Pairs || jumps.len() > 1;
    let binding = if is_whole && !is_added { Binding::Variable } else { Binding::Added };
    let word = last_name(at.text, it.span.start, is_added)?;
    let subject = Subject::new(word, meaning(word), binding);
    let list = subject.list()?;
    // `assert ladders == {4: 57}` gives no second list, but the same words after the other list do.
    let words_before = |start: usize| last_line(&at.text[..start]).trim();
    let is_open = at.whole[list].is_none_or(|name| {
        let earlier = at.starts[list];
        (name == word && at.starts.each().iter().any(|&other| other > earlier))
            && words_before(earlier) == words_before(it.span.start)
    });
    let is_owned = match it.subject.name {
        // `blit(ladders, (20, 80))`
        Name::NotSquares if !is_whole => {
            is_open && it.subject.word == word && !has_the_games_name(word)
        }
        // `snakes = connect([54, 17], [34, 7])` may be given the starts and the ends.
        _ if is_added && it.form == Form::Pairs && jumps.len() == 2 => false,
        // A value with a name of its own is taken only for want of any other.
        _ if it.subject.is_declared() => at.reads_unnamed && it.form == Form::Pairs,
        _ => at.reads_unnamed || is_open && is_plural(subject.word),
    };
    // Lists that have no name at all do not mix with these.
    (is_owned && draft.goes_as(list) && !at.has_whole(List::Jumps)).then_some(subject)
}

/// `The ladders are:`, above a list that begins its line.
fn heading_above(it: &Jumps, at: &Context) -> Option<List> {
    let end = end_of_the_line_above(it, at)?;
    let line = line_at(at.text, end).filter(|_| at.scope.frames.is_empty())?;
    let heading = Line::scan(Lexer::new(&at.text[line.start..end], false));
    heading.counts.list().filter(|_| heading.shape == Shape::Heading)
}

/// The rows of `INSERT INTO boards (name, jumps) VALUES` have their name only once.
fn is_next_row(it: &Jumps, at: &Context) -> bool {
    at.short_gap(it.span.start).and_then(|gap| gap.split_once("),")).is_some_and(|(_, row)| {
        row.trim_start_matches(' ').starts_with(LINE_ENDS)
            && row.trim_start().starts_with('(')
            && !row.contains(')')
    })
}

/// The last name of a list in the statement before a byte. An indented line goes on from the one above,
/// and so does each of several that add a jump.
fn last_name(text: &str, end: usize, is_added: bool) -> Option<&str> {
    const NEAR: usize = 1000;
    let near = behind(text, end, if is_added { NEAR } else { LONGEST });
    let start_of = |part: &str| part.rfind(['\n', '\r', ';']).map_or(0, |at| at + 1);
    let own = start_of(near);
    let lead = near[own..].split('(').next().filter(|_| is_added);
    let is_alike = |line: &&str| {
        Lexer::new(line, false).peek().ends_line()
            || lead.is_some_and(|it| line.split('(').next() == Some(it))
    };
    let head = near[..own].rsplit(LINE_ENDS).find(|line| !is_alike(line)).unwrap_or("");
    let head = &head[start_of(head)..];
    let lines = [
        &near[own..],
        if indent(&near[own..]) > indent(head) || head.ends_with('(') { head } else { "" },
    ];
    lines
        .into_iter()
        .find_map(|line| Some(&line[Lexer::new(line, false).list_names().last()?.span()]))
}
