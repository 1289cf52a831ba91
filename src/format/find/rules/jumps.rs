//! Whatever looks like jumps is read, ruled out, or reported. Three tables decide in turn: by where it
//! stands, by what it holds, and by what it is called.

use super::{
    Context, arms,
    lead::lead,
    parts::{as_named, doubted, part, role, sides, stray},
    remarks::{are_named_and_new, are_of_another_board},
    signs::{
        are_both_ends, are_first_values, are_other_numbers, are_squares_of, could_be_jumps,
        could_be_short_jumps, fills_an_array, first_length, fits_a_matrix, make_no_board,
        spans_the_board,
    },
    surroundings::{
        are_variables, end_of_the_line_above, is_a_programs_own, is_among_longer_jumps,
        is_expected_to_fail, is_in_a_sentence, is_on_a_note, is_one_of_a_series, is_only_looked_at,
        is_past_the_answer, is_the_next_table, mirrors_a_list, named_for_its_way, stands_out,
    },
};
use crate::format::{
    Fault, Format, Lexer, List, Meaning, Result, Section,
    find::{
        Binding, Name, Piece, Role, Subject, Weight,
        check::legends,
        name::{has_a_qualifier, last_word},
        scan::{ADDERS, Form, Jumps},
        text::kind_above,
    },
    has_word,
    read::{line::Shape, table::Table},
    slices::{is_a_time, tail},
};

/// Outside a page's inputs and in the explanation of a board, pairs are seldom another board.
pub fn jumps<'text>(it: Jumps<'text>, at: &Context<'_, 'text>) -> Result<Piece<'text>> {
    let (it, scope) = (under_its_heading(it, at), at.scope);
    let Jumps { subject, form, .. } = it;
    let (is_list, is_sound) = (subject.list().is_some(), it.read.is_ok());
    let is_in_bracket = !scope.frames.is_empty();
    let has_a_name_in_code = || {
        let is_prose = form.is_table() || form.is_loose() || is_in_a_sentence(&it, at);
        !(is_prose || has_word(subject.word, &["expected"]))
            && (is_list || are_named_and_new(&it, at))
    };
    let is_plainly_code = || {
        (is_an_element(&it, at) || subject.binding == Binding::Added && scope.line.words <= 1)
            && has_a_name_in_code()
    };
    // It follows a board that it can be no part of.
    let is_a_remark = !(at.has_jumps || at.has_squares)
        && (at.explains_a_board() && !is_the_next_table(&it, at) || at.follows_another_format())
        && !has_a_name_in_code();
    let is_clear = || match form {
        Form::Pairs => is_sound && (scope.is_alone() || could_be_jumps(&it)),
        Form::Record { .. } => is_in_bracket && could_be_jumps(&it),
        Form::Table { is_sure, .. } => is_sound && is_sure || it.count() > Some(1),
        _ => false,
    };

    Ok(rules! {
        "list outside the inputs" if scope.is_commentary() && is_list && is_sound
            && (form == Form::Pairs || is_plainly_code() && !scope.is_explained)
            => Piece::Warning(it.fault(Fault::Unlabelled)),
        "other jumps outside the inputs" if scope.is_commentary() && are_of_another_board(&it, at)
            => Piece::Warning(it.fault(Fault::Unlabelled)),
        "jump that begins a page" if scope.is_commentary() && scope.section.is_none() && !scope.has_other_text
            && form == (Form::Table { is_sure: true, has_columns: false })
            && !it.is_the_whole_way() && could_be_jumps(&it) => Piece::Warning(it.fault(Fault::Unlabelled)),
        "commentary" if scope.is_commentary() => Piece::Nothing,
        "narrow matrix" if it.as_matrix.is_some()
            && (at.is_told(Format::Leetcode) || at.follows(Format::Leetcode) && stands_out(&it, at))
            => as_matrix(it),
        "damaged narrow matrix" if form == Form::Pairs && !is_sound && scope.is_alone()
            && at.follows(Format::Leetcode) && !at.explains_a_board() => read(it, at)?,
        "board well below an answer" if is_a_remark && is_sound && at.follows(Format::Jumps)
            && is_past_the_answer(&it, at) => read(doubted(it, Fault::BeginsAnotherBoard), at)?,
        "explanation" if is_a_remark && (!is_clear() || at.explains_a_board() && at.follows_another_format())
            && !are_of_another_board(&it, at) => Piece::Nothing,
        "route in a note" if scope.section == Some(Section::Notes) && !is_list && !is_sound
            => match it.read {
                Err(error) if form.has_columns() => Weight::Unread.of(error),
                _ => Piece::Nothing,
            },
        "pair on the line of a note" if at.has_jumps && is_sound && !is_in_bracket
            && is_on_a_note(&it, at) && (!is_list || is_in_a_sentence(&it, at)) => stray(it, at)?,
        "remark" if is_a_remark => Piece::Warning(it.fault(Fault::Remark)),
        "place for a board" => by_contents(it, at)?,
    })
}

/// A program has many pairs that are no jumps, and a damaged list leaves some that are not read.
fn by_contents<'text>(it: Jumps<'text>, at: &Context<'_, 'text>) -> Result<Piece<'text>> {
    let (subject, form, start, scope) = (it.subject, it.form, it.span.start, at.scope);
    let Subject { name, binding, .. } = subject;
    let (is_list, is_sound, count) = (subject.list().is_some(), it.read.is_ok(), it.count());
    let (is_loose, is_in_bracket) = (form.is_loose(), !scope.frames.is_empty());
    let is_about_a_list = is_list && has_a_qualifier(subject.word) && !is_one_of_a_series(&it, at);
    // A few small numbers in one list are as likely rolls.
    let may_be_jumps = || match form {
        Form::Pairs if binding != Binding::Added => could_be_short_jumps(&it),
        Form::Flat if end_of_the_line_above(&it, at).is_some() => could_be_short_jumps(&it),
        _ => could_be_jumps(&it) || is_among_longer_jumps(&it, at),
    };

    Ok(rules! {
        "first values" if !form.is_table() && are_first_values(&it, at) => Piece::Nothing,
        "faces of a die" if form == Form::Flat && (last_word(subject.word).is_some() || is_a_programs_own(&it, at))
            && it.read.as_ref().is_ok_and(|draft| draft.ends().eq(1..=6)) => Piece::Nothing,
        "first and last square" if spans_the_board(&it, at) => Piece::Nothing,
        "allocation" if (form == Form::Flat || is_loose && is_in_bracket || at.text[start..].starts_with('('))
            && binding != Binding::Added && fills_an_array(&it) => Piece::Nothing,
        "jump that a test expects to fail" if binding == Binding::Added && is_list && is_sound
            && is_expected_to_fail(at.text, start) => stray(it, at)?,
        "jump that is only checked or shown" if binding == Binding::Added && is_list && is_sound && is_only_looked_at(&it, at)
            => stray(it, at)?,
        "list named earlier" if let Some(subject) = (lead(&it, at).filter(|_| may_be_jumps()))
            => read(as_named(it, subject, at), at)?,
        "argument" if name == Name::NotSquares && count <= Some(1) && !form.is_table()
            && !is_an_element(&it, at) && !matches!(form, Form::Pairs | Form::Loose { is_joined: true }) => Piece::Nothing,
        "two choices" if is_loose && subject.has_asked && binding == Binding::Variable => Piece::Nothing,
        "two sides" if name == Name::Size && count == Some(1) => sides(it, at)?,
        "numbers about a list" if is_about_a_list && are_other_numbers(&it, at) => Piece::Nothing,
        "array below named jumps" if form == Form::Flat && is_sound && is_a_programs_own(&it, at)
            && at.has_named_jumps() => stray(it, at)?,
        "array of a program" if subject.is_any_array() && scope.has_other_text && !scope.is_input()
            && !(at.reads_unnamed || at.follows(Format::Jumps) || at.has_whole(List::Jumps))
            && (is_loose && !could_be_jumps(&it) || make_no_board(&it)) => match &it.read {
                Ok(draft) if is_loose || draft.highest() <= 1 => Weight::Miss.of(it.fault(Fault::StrayPair)),
                Ok(draft) if form == Form::Indexed && draft.highest() <= 6
                    => Weight::Entry(subject.word.into()).of(it.fault(Fault::StrayPair)),
                read => Weight::Unread.of(read.as_ref().err().cloned().unwrap_or_else(|| it.fault(Fault::StrayPair))),
            },
        "damage about a list" if let Some(error) = (it.read.as_ref().err()
            .filter(|_| (form == Form::Flat || form == Form::Pairs && at.has_under_another_name(subject)) && subject.may_be_about_a_list()))
            => Weight::under(subject).of(error.clone()),
        "pair about a list" if is_about_a_list && subject.is_declared() && form == Form::Flat
            && count == Some(1) && !at.reads_unnamed && !mirrors_a_list(&it, at) => stray(it, at)?,
        "numbers under a name that is only alike" if name == Name::Near && has_a_qualifier(subject.word)
            && (is_loose || form == Form::Flat && !is_sound) => Weight::Unread.of(it.fault(Fault::StrayPair)),
        "misspelt name" if name == Name::Near
            => Weight::Damage.of(it.fault(Fault::NearlyAList(subject.word.into()))),

        "pair in a message" if is_loose && is_list && binding == Binding::Key && at.has_jumps
            && scope.frames.last().is_some_and(|call| call.inner.name == Name::NotSquares) => stray(it, at)?,
        "pair left out of its list" if is_loose && is_list && (binding == Binding::Variable || is_in_bracket)
            => Weight::under(subject).of(it.fault(Fault::HalfAJump)),
        "pair in brackets" if form == (Form::Loose { is_joined: false }) && is_in_bracket
            => Piece::Nothing,
        "pair in a sentence" if is_loose && could_be_jumps(&it) => stray(it, at)?,
        "range or ratio" if is_loose => Piece::Nothing,
        "time stamp" if !is_list && form == Form::Pairs && is_sound
            && is_a_time(at.text[it.span.clone()].trim_matches(['[', ']'])) => stray(it, at)?,
        "pairs that may be jumps" => by_name(it, at)?,
    })
}

/// They are read under a list's name or where they stand out, and under any other only for want of a board.
fn by_name<'text>(it: Jumps<'text>, at: &Context<'_, 'text>) -> Result<Piece<'text>> {
    let Jumps { subject, form, .. } = it;
    let Subject { name, binding, .. } = subject;
    let is_a_first_list =
        |list: List| form == Form::Pairs && subject.is_declared() && !at.has_whole(list);
    // `snakes.addPoint(60, 31)`, where nothing else has given a snake.
    let adds_all = |list: List| {
        let latest = at.starts[list];
        list != List::Jumps
            && has_word(subject.word, &ADDERS)
            && (latest == 0 || at.text[..latest].ends_with(subject.word))
    };
    // Once such a name has given jumps, its short ones are jumps too.
    let goes_on = |list| {
        at.has_jumps && at.reads_unnamed && it.read.as_ref().is_ok_and(|it| it.goes_as(list))
    };

    Ok(rules! {
        "map named for one end" if let Some(whole) = (subject.of_the_whole().filter(|_| are_both_ends(&it, at))) => {
            // `snakeHead[60] = 3` may only number the snake.
            let is_sure = form != Form::Indexed || subject.names_a_landing();
            read(Jumps { subject: whole, ..if is_sure { it } else { doubted(it, Fault::ReadUnnamed) } }, at)?
        },
        // `isSnake[60] = 1` tells of a snake whose end is elsewhere.
        "flags" if subject.word.starts_with("is") && could_be_jumps(&it)
            && it.read.as_ref().is_ok_and(|draft| draft.jumps.iter().all(|it| it.to == 1)) => stray(it, at)?,
        "squares about a list" if let Name::About(list) = (name) => match are_squares_of(list, &it) || goes_on(list) {
            true if at.reads_unnamed || is_a_first_list(list) || adds_all(list) => guessed(list, it, at)?,
            true => stray(it, at)?,
            false => Piece::Nothing,
        },
        "starts or ends" if let (Name::Half(list, end), Form::Flat) = ((name, form))
            => Piece::Half(list, end, it.read?),
        "end that is set again" if form == Form::Indexed
            && matches!(name, Name::Half(list, _) if at.whole[list] == Some(""))
            => Weight::Unread.of(it.fault(Fault::CellAssigned)),
        "starts or ends by their index" if let (Name::Half(list, _), Form::Indexed, false) =
            ((name, form, at.has_jumps && could_be_jumps(&it))) => Weight::Missing(list).of(it.fault(Fault::UnevenHalves)),
        "named list" if subject.list().is_some() => read(it, at)?,
        "narrow board" if name == Name::Board && fits_a_matrix(&it, at) => as_matrix(it),
        "matrix or jumps" if fits_a_matrix(&it, at) && stands_out(&it, at)
            => Err(it.fault(Fault::MatrixOrJumps))?,
        "list by itself" if stands_out(&it, at) && (name != Name::Board || form.is_table() || could_be_jumps(&it))
            => read(it, at)?,
        "list named for its way" if let Some(list) = ((at.reads_unnamed || name == Name::None).then(|| named_for_its_way(&it, at)).flatten())
            => guessed(list, it, at)?,
        "ends under another name" if form == Form::Flat && it.read.is_err() && subject.is_declared() && subject.names_an_end()
            => Weight::Unread.of(it.fault(Fault::StrayPair)),
        "lengths" if let Some(minus) = (first_length(&it))
            => Weight::Aside(List::Jumps, subject.word.into()).of(Fault::Length.at(minus)),
        "other numbers" if !could_be_jumps(&it) && !is_among_longer_jumps(&it, at) => match it.read {
            Err(error) if form.is_table() && binding == Binding::Key && at.scope.frames.is_empty() => Weight::Unread.of(error),
            // Later entries must not pass for all of the array.
            Err(error) if form == Form::Indexed && subject.index.is_none_or(|it| it.count() > 0)
                => Weight::Entry(subject.word.into()).of(error),
            Err(error) if form == Form::Pairs && subject.of_the_whole().is_some() => Weight::Unread.of(error),
            Err(error) if form != Form::Flat => Weight::Miss.of(error),
            _ => Piece::Nothing,
        },
        "only list" if at.reads_unnamed && (form != Form::Flat || binding == Binding::Added)
            && (!are_variables(&it, at) || tail(&at.text[..it.span.start]).contains('<'))
            => part(Role::Guess, it, at)?,
        // No board may follow to weigh a stray pair against.
        "unrelated name after a board" if (!at.known.is_empty() || is_an_element(&it, at)) && !at.has_jumps
            && are_of_another_board(&it, at) => Weight::Unread.of(it.fault(Fault::StrayPair)),
        "unrelated name" => stray(it, at)?,
    })
}

fn read<'text>(it: Jumps<'text>, at: &Context) -> Result<Piece<'text>> {
    part(role(&it, at), it, at)
}

/// Adds them to a list that their name only hints at, with a warning.
fn guessed<'text>(list: List, it: Jumps<'text>, at: &Context) -> Result<Piece<'text>> {
    let subject = Subject::of_list(list);
    part(Role::Addition, Jumps { subject, ..doubted(it, Fault::ReadUnnamed) }, at)
}

fn as_matrix(it: Jumps) -> Piece {
    it.as_matrix.map_or(Piece::Nothing, |it| Piece::Whole(it, 0))
}

/// A record in an array.
fn is_an_element(it: &Jumps, at: &Context) -> bool {
    it.is_a_record() && at.scope.array().is_some()
}

/// Gives the name of the heading above to what stands under it, as in YAML.
fn under_its_heading<'text>(it: Jumps<'text>, at: &Context<'_, 'text>) -> Jumps<'text> {
    let (scope, Subject { name, word, .. }) = (at.scope, it.subject);
    let (subject, is_outside) = (scope.heading.inherited(), scope.frames.is_empty());
    let is_listed_record = it.is_a_record() && scope.is_under_a_list();
    let belongs = match name {
        Name::Other if is_listed_record && !it.subject.is_only_a_container() => {
            return Jumps { subject, ..doubted(it, Fault::ReadUnnamed) };
        }
        Name::Other if is_listed_record => true,
        Name::None if it.is_a_record() => is_outside || is_listed_record && scope.frames.len() == 1,
        Name::None if scope.is_alone() => !it.form.is_table(),
        // The first of the pairs under `ladderPositions:` is no more its value than the others are.
        _ => {
            it.form == Form::Flat
                && is_outside
                && (scope.is_under_a_list() || end_of_the_line_above(&it, at).is_some())
                && word == subject.word
                && has_a_qualifier(word)
        }
    };
    if belongs { Jumps { subject, ..it } } else { it }
}

/// Reads a table, and moves past it.
pub fn rows<'text>(
    mut table: Table<'text>,
    lexer: &mut Lexer<'text>,
    at: &Context<'_, 'text>,
) -> Result<Piece<'text>> {
    table.holds_only_jumps |= at.is_told(Format::Jumps);
    let mut read = table.read(lexer);
    // A longer heading turns no jump, but may bear out the order of the columns.
    if let Ok(draft) = &mut read
        && table.columns.is_some_and(|it| it.may_turn())
        && kind_above(at.text, table.first.span().start).is_some_and(|list| draft.goes_as(list))
    {
        draft.warnings.retain(|it| it.fault != Fault::NoDirection);
    }
    if let Ok(draft) = &mut read
        && table.columns.is_none()
        && (table.top_row.shape == Shape::Numbers || table.top_row.counts.numbers == 2)
    {
        draft.warn_once(
            legends::of_columns(&table.top_row, table.list).map(|it| *Fault::UnknownColumns.at(it)),
        );
    }
    if lexer.offset() < table.first.end.offset() {
        *lexer = table.first.end;
    }
    // A program matches on many things.
    let are_arms = table.list.is_none() && lexer.skips(arms::skip_the_rest);
    let subject = match table.list {
        // `Ladder:` heads one jump, and may come again.
        Some(list)
            if has_word(&at.text[table.first.span()], &["ladder", "snake"])
                && table.first.counts.words() == 1
                && table.has_heading()
                && read.as_ref().is_ok_and(|draft| draft.jumps.len() == 1) =>
        {
            Subject { binding: Binding::Added, ..Subject::of_list(list) }
        }
        Some(list) => Subject { binding: Binding::Key, ..Subject::of_list(list) },
        None if at.scope.awaits_more => at.scope.subject,
        None => Subject::NONE,
    };
    let is_sure = table.has_heading()
        || matches!(table.top_row.shape, Shape::Jumps | Shape::Numbers) && !are_arms;
    let form = Form::Table { is_sure, has_columns: table.columns.is_some() };
    let rows = Jumps::new(subject, form, read, table.first.first);
    if are_arms && subject.list().is_none() {
        let subject = Subject::new("", Meaning::Unknown, Binding::Variable);
        return jumps(Jumps { subject, ..doubted(rows, Fault::ReadUnnamed) }, at);
    }
    jumps(rows, at)
}
