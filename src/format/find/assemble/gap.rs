//! What the code between two lists says of whether they are one board.

use std::ops::Range;

use crate::format::{
    Kind, Lexer, Token,
    find::{
        Binding, Subject,
        name::is_plural,
        scan::{begins_a_test, skip_type},
        text::{
            FUNCTION_KEYWORDS, begins_another_function, names_a_list, names_the_board, numbers_in,
        },
    },
    has_word, list_in,
    slices::{LINE_ENDS, indent, is_a_section, last_line, line_at, section_above, tail},
    words,
};

/// Whether it goes on with `else`, or with the next `case`. A branch for the square that the next
/// jump starts `from` is more of one board, unless that may as well number a level.
pub fn begins_another_branch(gap: &str, from: u64) -> bool {
    let gap = Lexer::new(gap, false);
    let is_a_branch = gap.tokens_to_the_end().take(8).any(|word| {
        matches!(gap.slice(word), "else" | "elif" | "elsif" | "case" | "default")
            && gap.word_before(word).is_none()
    });
    let tested = || gap.tokens_to_the_end().find(|it| it.is_number()).map(Token::count);
    is_a_branch && (from <= 3 || tested() != Some(from))
}

/// Whether it ends inside an `if` that tests neither a list nor the square that the next jump starts `from`.
pub fn ends_in_a_condition(gap: &str, from: u64) -> bool {
    let mut lines = tail(gap).rsplit(LINE_ENDS).filter(|it| !matches!(it.trim(), "{"));
    let (own, above) = (lines.next().unwrap_or(""), lines.find(|it| !it.trim().is_empty()));
    let head = above.filter(|it| indent(it) < indent(own));
    // In `if err := add(4, 57); err != nil`, the jump is what is tested.
    let own = Some(own).filter(|it| [") ", ": ", "{"].iter().any(|end| it.contains(end)));
    head.into_iter().chain(own).any(|line| {
        let test = line.rfind([')', ':']).map_or(line, |end| &line[..end]).trim_start();
        (test.starts_with("if ") || test.starts_with("if("))
            && !(names_a_list(test) || test.contains("__name__"))
            && (from <= 3 || numbers_in(test).all(|it| it != from))
    })
}

/// Whether something is asserted and then a function begins, as between tests that no name marks.
pub fn ends_a_test(gap: &str) -> bool {
    gap.find("ssert").is_some_and(|at| begins_another_function(&gap[at..]))
}

pub fn has_a_test(gap: &str) -> bool {
    let mut lexer = Lexer::new(gap, false);
    lexer.tokens_to_the_end().any(|word| {
        lexer.skip_to(word.span().end);
        begins_a_test(word, &lexer)
    })
}

/// Whether a Python test begins and ends in it.
pub fn holds_a_whole_test(gap: &str) -> bool {
    gap.split(LINE_ENDS).any(|line| line.starts_with("def test")) && indent(last_line(gap)) == 0
}

/// `def test_snakes():`, where that is the list's own name.
pub fn defines_a_test(gap: &str, name: &str) -> bool {
    name.starts_with("test") && gap.split_once(name).is_some_and(|it| it.0.ends_with("def "))
}

/// Whether it leaves a block, a key or a section for another, as `def hard():`, `hard:` and `[hard]`
/// do; but not one that is named for a list. `above` is the text up to the board's first list.
pub fn changes_owner(above: &str, gap: &str) -> bool {
    if !gap.contains(LINE_ENDS) {
        return false;
    }
    let depth = indent(last_line(above)).min(indent(last_line(gap)));
    let has_sections = tail(above).split(LINE_ENDS).any(is_a_section);
    let is_a_head = |line: &&str| {
        has_sections && is_a_section(line)
            || indent(line) < depth && line.trim_end().ends_with([':', '{'])
    };
    let heads = gap.split(LINE_ENDS).skip(1).filter(is_a_head);
    let mut names = heads.flat_map(words).peekable();
    let is_a_field = ["self.", "this."].iter().any(|owner| last_line(gap).contains(owner));
    !is_a_field && names.peek().is_some() && names.all(|word| list_in(word).is_none())
}

/// Whether a byte is under `[easy.board]`, in a `gap` that begins under `[easy]` and ends elsewhere.
pub fn is_in_a_subtable(text: &str, gap: Range<usize>, at: usize) -> bool {
    let section = |at| section_above(text, at);
    section(at).is_some_and(|own| {
        let name = section(gap.start).and_then(|outer| own.strip_prefix(outer));
        name.is_some_and(|it| it.starts_with('.'))
            && section(gap.end).is_some_and(|next| !next.starts_with(own))
    })
}

/// Whether a call is given a list of this name and an empty one: `solve(ladders, {})`.
pub fn passes_alone(gap: &str, name: &str) -> bool {
    const EMPTY: [&str; 6] = ["{}", "[]", "emptyMap()", "emptyList()", "Map.of()", "List.of()"];
    let is_alone = |(at, _): (usize, &str)| {
        let before = gap[..at].trim_end_matches(' ').strip_suffix(',');
        let rest = &gap[at + name.len()..];
        EMPTY.iter().any(|empty| {
            before.is_some_and(|it| it.ends_with(empty)) && rest.starts_with(')')
                || rest.strip_prefix(',').is_some_and(|it| it.trim_start().starts_with(empty))
        })
    };
    !name.is_empty() && gap.contains('(') && gap.match_indices(name).any(is_alone)
}

/// Whether an empty list of this name has served already: as a key of another object, or in a call
/// with the other list.
pub fn has_used(gap: &str, list: &Subject) -> bool {
    let lexer = Lexer::new(gap, false);
    let mut uses = lexer.list_names().filter(|&it| lexer.slice(it) == list.word).skip(1);
    let is_passed = |name: Token| {
        let line = line_at(gap, name.span().start).map_or("", |it| &gap[it]);
        line.contains('(') && names_the_board(line) && !has_word(line, &FUNCTION_KEYWORDS)
    };
    uses.any(|name| list.binding == Binding::Key || is_passed(name))
}

/// Whether it ends with `hard = easy.copy()` or its like, to which the next jumps may be added.
pub fn makes_a_copy(gap: &str) -> bool {
    has_word(tail(gap), &["copy", "deepcopy", "clone"]) && tail(gap).contains('=')
}

/// Whether it leaves one object for the next, and has a key besides that of the next jump.
pub fn has_another_key(gap: &str) -> bool {
    gap.contains('}') && gap.matches(':').nth(1).is_some()
}

/// Whether it ends inside a `return`, as the size in `return Board(30, jumps)` does.
pub fn is_returned(gap: &str) -> bool {
    let line = Lexer::new(last_line(gap), false);
    line.slice(line.peek()) == "return"
}

/// The list that gets the jumps at a byte, which are under `name`: `ladders`, and not the `Ladder`
/// of `ladders.put(4, new Ladder(4, 57))`.
pub fn list_name<'text>(text: &'text str, start: usize, name: &'text str) -> &'text str {
    let owner = || {
        let line = Lexer::new(tail(&text[..start]).rsplit(['\n', '\r', ';']).next()?, false);
        line.list_names().next().map(|first| line.slice(first))
    };
    name.starts_with(char::is_uppercase).then(owner).flatten().unwrap_or(name)
}

/// What the statement at a byte adds to: the `b1` of `b1.addLadder(`. One that is named for a single
/// jump, as `snake2` is, holds no board.
pub fn receiver(text: &str, at: usize) -> Option<&str> {
    let line = text[line_at(text, at)?.start..at].rsplit(';').next()?;
    let line = line.trim_start_matches(|it: char| !it.is_alphabetic());
    let name = &line[..line.find(|it: char| !it.is_alphanumeric() && it != '_')?];
    let is_added_to =
        line[name.len()..].starts_with(['.', '[']) && !matches!(name, "" | "self" | "this");
    (is_added_to && (is_plural(name) || list_in(name).is_none())).then_some(name)
}

/// Whether `ladders:` ends a line, as it does above the records of a list in YAML.
pub fn has_the_key(gap: &str, name: &str) -> bool {
    let is_the_key =
        |line: &str| line.trim_matches([' ', '\t', '-']).strip_suffix(':') == Some(name);
    gap.contains(LINE_ENDS) && is_plural(name) && gap.split(LINE_ENDS).any(is_the_key)
}

/// Whether a list of this name is begun afresh.
pub fn renews(gap: &str, name: &str) -> bool {
    let mut lexer = Lexer::new(gap, false);
    !name.is_empty()
        && gap.contains(name)
        && lexer.tokens_to_the_end().filter(|it| &gap[it.span()] == name).any(|name| {
            lexer.skip_to(name.span().end);
            is_renewal(name, lexer)
        })
}

/// `snakes.clear()`, `snakes = {}` or `map<int, int> snakes;`, but no parameter and no copy.
fn is_renewal(name: Token, mut after: Lexer) -> bool {
    if after.eat(Kind::Dot) {
        return after.slice(after.peek()).eq_ignore_ascii_case("clear");
    }
    let before = after.until(name).trim_end_matches(' ');
    let is_typed = before.ends_with(['>', ']']) && !before.ends_with("->")
        || after.word_before(name).is_some_and(|word| after.slice(word) == "int");
    let is_assigned = after.eat(Kind::Equals) || after.eat(Kind::Colon) && after.skips(skip_type);
    if is_assigned && after.text()[..after.offset()].ends_with('=') {
        after.eat(Kind::Newline);
    }
    let is_plural = |word| is_plural(after.slice(word));
    let is_a_copy = |word: Token| {
        after.slice(word) == after.slice(name)
            || after.until(word).ends_with("append(")
                && strsim::damerau_levenshtein(after.slice(word), after.slice(name)) == 1
            || word.list().is_some() && (is_plural(word) || after.after(word).starts_with('('))
    };
    let (mut depth, mut has_a_bracket, mut squares) = (0, false, 0);
    for token in after.tokens().take(32) {
        match token.kind {
            Kind::Separator(b';') | Kind::Newline if depth == 0 => {
                let is_declared = is_typed && token.is_separator();
                return squares < 2 && (is_declared || is_assigned && has_a_bracket);
            }
            // `ladders = List(Step(`, and the jumps are inside.
            Kind::End => return is_assigned && depth > 0 && is_plural(name),
            Kind::Open(_) => (depth, has_a_bracket) = (depth + 1, true),
            Kind::Close(_) if depth > 0 => depth -= 1,
            Kind::COMMA if depth == 0 && !is_typed => break,
            _ if token.is_close() || token.ends_line() || is_a_copy(token) => break,
            _ => squares += usize::from(token.count() > 1),
        }
    }
    false
}
