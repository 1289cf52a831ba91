//! What the statement that writes a list of jumps also does to it.

use std::ops::Range;

use crate::format::{
    Diagnostic, Fault, Kind, Lexer, Meaning,
    find::text::{begins_a_map, names_a_list},
    slices::{QUOTES, first_line, last_line, span_of},
};

/// What the rest of its statement does to the list at these bytes.
pub fn of_a_list(text: &str, list: Range<usize>) -> Option<Diagnostic> {
    const METHODS: [&str; 8] =
        [".concat(", ".plus(", ".merge(", ".filter", ".slice(", ".take(", ".drop(", ".subList("];
    let rest = first_line(&text[list.end..]).trim_end();
    let before = last_line(&text[..list.start]);
    let lead = before.rsplit_once('=').map(|it| it.1.trim());
    // A table's row and a message have these marks too.
    let joins = |mark| lead.is_some() && matches!(mark, '+' | '|') && !rest.contains(['"', '\'']);
    let next = |is_a_mark: &dyn Fn(char) -> bool| rest.trim_start().strip_prefix(is_a_mark);
    // A default has the list's own name beside it.
    let chooses =
        |code: &&str| code.split(' ').any(|it| matches!(it, "if" | "?")) && !names_a_list(code);
    let value = before.rsplit_once(" = ").map(|it| it.1.trim());
    let part = rules! {
        "one more jump with a name for an end"
            if next(&|it| it == ',' || joins(it)).is_some_and(has_a_name_for_an_end) => rest,
        "name that is joined to a list" if next(&joins).is_some_and(is_another_value) => rest,
        "name that a list is joined to"
            if let Some(lead) = (lead.filter(|it| it.strip_suffix(joins).is_some_and(is_another_value))) => lead,
        "method that takes or adds jumps" if METHODS.iter().any(|it| rest.starts_with(it)) => rest,
        "slice of a list" if ["[:", "[1:"].iter().any(|it| rest.strip_prefix(it).is_some_and(|it| it != "]" && !it.starts_with(':')))
            => rest,
        // `np.array([[3, 56]]) + 1`
        "shift of an array" if let Some(sum @ " + 1") = (rest.rsplit(')').next()) => sum,
        "shift of each jump" if let Some(code) = (mapping(&text[list.clone()], rest).filter(shifts_both_ends)) => code,
        "condition before a list" if let Some(value) = (value.filter(chooses)) => value,
        "condition after a list" if lead.is_some() && rest.starts_with(" if ") && chooses(&rest) => rest,
        "name that is spread among pairs" if let Some(spread) = (spread(&text[list.clone()])) => spread,
        "list as it is" => return None,
    };
    Some(*Fault::ListChanged.at(span_of(part.trim(), text)))
}

/// The same for a list that was read an element at a time. Its bracket opens the `room` that it has.
pub fn of_a_literal(text: &str, room: Range<usize>) -> Option<Diagnostic> {
    let (_, close) = Lexer::within(text, room.clone())?.depths().find(|&(depth, _)| depth == 0)?;
    of_a_list(text, room.start..close.span().end)
}

/// The code that is run on each element of a `list`: in its own `… for`, or in the `rest` of its line.
fn mapping<'text>(list: &'text str, rest: &'text str) -> Option<&'text str> {
    let element = first_line(list).split_once(" for ").filter(|it| !it.0.contains(['#', '/']));
    element.map(|it| it.0).or(begins_a_map(rest).then_some(rest))
}

/// `[from + 1, to + 1]`. Squares that are shifted down were written as a player counts them.
fn shifts_both_ends(code: &&str) -> bool {
    code.replace(' ', "").split("+1").skip(1).filter(|it| !it.starts_with(char::is_numeric)).count()
        > 1
}

/// The `*more` or `...more` among the elements of a list.
fn spread(list: &str) -> Option<&str> {
    let lexer = (list.contains('*') || list.contains("...")).then(|| Lexer::new(list, false))?;
    lexer.depths().find_map(|(depth, name)| {
        let before = lexer.until(name);
        let lead = ["...", "**", "*"].iter().find_map(|it| before.strip_suffix(it))?;
        let begins_an_element =
            last_line(lead).trim().chars().last().is_none_or(|it| ",[({".contains(it));
        (depth == 1 && begins_an_element && is_another_value(lexer.slice(name)))
            .then(|| &list[lead.len()..name.span().end])
    })
}

/// `(LAST, 3)` or `[{60: LOW}]`
fn has_a_name_for_an_end(code: &str) -> bool {
    let code = Lexer::new(code, false);
    let mut own = code.tokens().skip_while(|it| it.is_open());
    code.peek().is_open()
        && matches!([own.next(), own.next(), own.next()], [Some(from), Some(joint), Some(to)]
            if (from.is_word() && !matches!(from.meaning(), Meaning::End(..)) && to.is_number() || from.is_number() && to.is_word())
                && (joint.kind == Kind::COMMA || joint.kind == Kind::Colon && !code.until(joint).ends_with(QUOTES)))
}

/// A name, and not that of a list, whose jumps are read where they stand.
fn is_another_value(code: &str) -> bool {
    let code = Lexer::new(code, false);
    code.peek().is_word() && code.list_names().next().is_none()
}
