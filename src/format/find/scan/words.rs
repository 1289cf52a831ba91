//! Items that begin with a word: a name, and what follows it.

use super::{
    Form, Item, Jumps, Mark, Setting,
    calls::{self, shows_a_message},
    numbers::sides,
    path::Path,
    records::{entries, half_an_entry, record, two_keys},
    setters::setters,
    values::{bare_setting, skip_type, value},
};
use crate::format::{
    End, Kind, Lexer, List, Meaning, Token,
    find::{Binding, Name, Subject, name::is_plural, text::FUNCTION_KEYWORDS},
    has_word, names_a_square, names_the_game,
    read::{line::Line, literal::next_element, pairs},
    sides_in,
    slices::{QUOTES, last_line, open_quote},
    words,
};

pub fn word<'text>(lexer: &mut Lexer<'text>, first: Token, subject: Subject<'text>) -> Item<'text> {
    let text = lexer.slice(first);
    if let Some((rows, columns)) = sides_in(text) {
        return sides(rows, columns, first, *lexer).unwrap_or(Item::Mark(Mark::Other));
    }
    if matches!(text, "const" | "let" | "var")
        && let Some(name) = lexer.attempt(destructured_name)
    {
        return Item::Mark(Mark::Names(name));
    }
    if first.list().is_some()
        && (is_printed(first, lexer, subject) || is_the_games_class(first, lexer))
    {
        return Item::Mark(Mark::Word(Meaning::Unknown));
    }
    if let Some(heading) = heading_in_quotes(first, *lexer) {
        return Item::Columns(heading);
    }
    if begins_a_test(first, lexer) {
        return Item::Test;
    }
    if text == "Board" && declares_a_board(*lexer) {
        return Item::NewBoard(first);
    }
    let path = Path::read(lexer, first);
    let mut ahead = *lexer;
    ahead.skips(skip_accessors);
    let mut mark = ahead.next();
    // A long declaration may be broken before its `=`.
    if mark.kind == Kind::Newline && ahead.slice(ahead.peek()) == "=" {
        mark = ahead.next();
    }
    let binding = match (mark.kind, ahead.slice(mark)) {
        // Neither `ladders at (4, 57)` nor `snakes (60, 31), (50, 9)` is a call, and `Q1: 36 squares` sets nothing.
        (Kind::Open(b'('), _)
            if (path.last == first || path.last.list().is_some())
                && path.last.end < mark.start
                && (path.last.meaning() == Meaning::Filler
                    || pairs::tuples(&mut { ahead }, mark).is_some()) =>
        {
            return Item::Mark(Mark::Word(path.last.meaning()));
        }
        (Kind::Colon, _)
            if lexer.is_mistyped_number(first)
                && ahead.after_row().meaning() == Meaning::Squares =>
        {
            return Item::Mark(Mark::Word(first.meaning()));
        }
        (Kind::Colon, _) | (Kind::Arrow, "=>") if is_an_operand(&path, mark, lexer, subject) => {
            return Item::Mark(Mark::Word(first.meaning()));
        }
        (Kind::Open(b'('), _)
            if let Some(item) = ahead.attempt(|it| setters(it, path, subject)) =>
        {
            *lexer = ahead;
            return item;
        }
        (Kind::Open(_), _) => {
            *lexer = ahead;
            return calls::call(lexer, &path, mark, subject);
        }
        (Kind::Equals, "===") => return Item::Mark(Mark::Word(path.last.meaning())),
        // `ladders += [`
        (Kind::Other, "+") if path.last.list().is_some() && ahead.eat(Kind::Equals) => {
            Binding::Added
        }
        // PHP's `$ladders[] = [`, and `ladders[n++] = {`.
        (Kind::Equals, _)
            if lexer.before(first).ends_with('$') && lexer.before(mark).ends_with("[]")
                || lexer.before(mark).ends_with("++]") && ahead.peek().is_open() =>
        {
            Binding::Added
        }
        // `ladders = ladders + [`
        (Kind::Equals, _) if path.last.list().is_some() && ahead.skips(|it| adds_to(it, &path)) => {
            Binding::Added
        }
        (Kind::Equals, _) => Binding::Variable,
        // `Ladder 2:`, above its ends.
        (Kind::Number(_), _)
            if path.last.list().is_some()
                && ahead.skips(|it| it.eat(Kind::Colon) && it.peek().ends_line()) =>
        {
            Binding::Key
        }
        (Kind::Colon, _) if ahead.skips(skip_type) => Binding::Variable,
        (Kind::Colon, _) | (Kind::Arrow, "=>") => Binding::Key,
        // `new int[30]`, `int board[6][6]`
        _ if let [Some(value), columns] = path.indices
            && columns.is_none_or(|it| it.kind == value.kind)
            && value.is_number() =>
        {
            let cells = value.count().saturating_mul(columns.map_or(1, Token::count));
            return Item::Setting(Setting::length(lexer, path.last, value.with_value(cells)));
        }
        // `width = cols *60`
        _ if (subject.binding != Binding::Variable
            || subject.name == Name::Board
            || names_the_game(subject.word) && lexer.before(first).ends_with('=')
            || lexer.until(first).ends_with(QUOTES))
            && let Some(setting) = lexer.attempt(|ahead| bare_setting(ahead, path.last)) =>
        {
            return Item::Setting(setting);
        }
        _ => return Item::Mark(Mark::Word(path.last.meaning())),
    };
    *lexer = ahead;
    assignment(lexer, &path, binding, subject)
}

/// `lexer` is past the `=` or `:` after a path, in a statement about `subject`.
fn assignment<'text>(
    lexer: &mut Lexer<'text>,
    path: &Path,
    binding: Binding,
    subject: Subject<'text>,
) -> Item<'text> {
    // `ladders: {start: [4, 33], end: [57, 96]}`
    let meaning = match path.meaning(lexer) {
        Meaning::End(end, None) => {
            Meaning::End(end, subject.list().filter(|_| !lexer.peek().is_number()))
        }
        // `arr[i] = 0` and `A = cost * (n + 1)` are a program's own.
        Meaning::ShortName(_) if is_computed(path, *lexer) => Meaning::Unknown,
        meaning => meaning,
    };
    let index = path.indices[0].filter(|index| index.is_number());
    let own = Subject { index, ..Subject::new(lexer.slice(path.last), meaning, binding) };
    if let Some(value) = half_an_entry(own, path, *lexer) {
        return Item::HalfAnEntry(path.first.span().start..value.span().end);
    }
    let Some(value) = lexer.attempt(|ahead| value(ahead, meaning)) else {
        // `"snakes": {"positions": [...]}`
        let is_vague = meaning == Meaning::Filler
            || own.list() == Some(List::Jumps)
                && subject.list() != own.list()
                && !names_the_game(subject.word)
            || own.is_only_a_container();
        // `colors = {"snake": (200, 30, 30)}`
        let is_a_look = binding == Binding::Key
            && !is_plural(own.word)
            && has_word(
                subject.word,
                &["colors", "colours", "palette", "theme", "sizes", "styles"],
            );
        let named = match subject.list() {
            Some(_) if is_vague => subject,
            _ if is_a_look => Subject { name: Name::NotSquares, ..own },
            _ => own,
        };
        return Item::Mark(Mark::Names(named));
    };
    let whole = own.of_the_whole().unwrap_or(subject);
    // A player has a `position` too, which begins at 0.
    let may_be_a_start = subject.list().is_some() || binding == Binding::Key && value.count() > 0;
    let end = match meaning {
        Meaning::End(end, _) => Some(end),
        _ => (may_be_a_start && names_a_square(own.word)).then_some(End::From),
    };
    match path.indices {
        _ if let Some(end) = end
            && let Some(record) = lexer.attempt(|ahead| record(ahead, value, end, whole)) =>
        {
            Item::Jumps(record)
        }
        _ if (binding == Binding::Key || subject.list().is_some())
            && let Some(record) =
                lexer.attempt(|ahead| two_keys(ahead, path.last, value, subject)) =>
        {
            Item::Jumps(record)
        }
        // `visited[0] = true`
        [Some(_), _] if lexer.slice(value).eq_ignore_ascii_case("true") => Item::Mark(Mark::Other),
        [Some(_), Some(column)] if index.and(column.number()).is_some() => {
            Item::Cell(own, path.first.span().start..value.span().end)
        }
        [Some(from), None]
            if from.meaning() == Meaning::Unknown
                && (index.is_some() || lexer.is_mistyped_number(from)) =>
        {
            let read = entries(lexer, own.word, from, value);
            Item::Jumps(Jumps::new(own, Form::Indexed, read, path.first))
        }
        [None, None] => Item::Setting(Setting { key: path.last, subject: own, meaning, value }),
        _ => Item::Mark(Mark::Other),
    }
}

/// The `to,from` that begins a string. Without it, the rows below would be read backwards.
fn heading_in_quotes(first: Token, mut after: Lexer) -> Option<Line> {
    let is_first = matches!(first.meaning(), Meaning::End(End::To, _))
        && after.until(first).ends_with(QUOTES)
        && !after.after(first).starts_with(QUOTES);
    let mut rest = is_first.then(|| after.tokens().take(3).filter(|it| !it.is_separator()))?;
    let is_such = matches!(rest.next()?.meaning(), Meaning::End(End::From, _))
        && rest.next()?.kind == Kind::Newline;
    after.skip_to(first.span().start);
    is_such.then(|| Line::scan(after)).filter(|it| it.following_numbers().is_some())
}

/// Whether the value `after` a path begins with a name, or only empties a cell: `arr[i][j] = []`.
fn is_computed(path: &Path, mut after: Lexer) -> bool {
    let first = next_element(&mut after);
    let is_a_name = |it: Token| it.is_word() && !after.is_mistyped_number(it);
    is_a_name(first) || path.indices[1].is_some_and(is_a_name) && after.peek().is_close()
}

/// Whether a word is within the message of `print("Ladders: 4 -> 57")`, where it names nothing.
fn is_printed(word: Token, lexer: &Lexer, subject: Subject) -> bool {
    shows_a_message(subject.word)
        && (subject.name, subject.binding) == (Name::NotSquares, Binding::Inherited)
        && open_quote(lexer.text(), word.span().start).is_some()
        && !lexer.after(word).starts_with(['"', '\'', '\\'])
}

/// `class SnakesAndLadders: Game {`, whose colon is no key's.
fn is_the_games_class(word: Token, lexer: &Lexer) -> bool {
    word.list() == Some(List::Jumps) && lexer.until(word).ends_with("class ")
}

/// Whether a size's name is only used, as in `x = is_small ? size : 8`, `f"{size:12}"` or `map(n => 12)`.
fn is_an_operand(path: &Path, mark: Token, lexer: &Lexer, subject: Subject) -> bool {
    let is_a_parameter = || {
        mark.kind == Kind::Arrow
            && ["=", "map("].iter().any(|it| lexer.before(path.first).ends_with(it))
    };
    let is_a_field = || {
        let lead = lexer.until(path.first).strip_suffix('{').map_or("", last_line);
        lead.contains("f\"") || lead.contains("f'")
    };
    matches!(
        path.last.meaning(),
        Meaning::Size | Meaning::Squares | Meaning::Goal | Meaning::Rows | Meaning::Columns
    ) && (subject.has_asked || is_a_parameter() || path.last.end == mark.start && is_a_field())
}

/// Moves past C#'s `{ get; set; }`, if a value follows.
fn skip_accessors(ahead: &mut Lexer) -> bool {
    ahead.rest().trim_start_matches([' ', '{']).starts_with("get;")
        && (0..10).any(|_| ahead.next().is_close())
        && ahead.peek().kind == Kind::Equals
}

/// After a type: `easy;` or `easy = new(`.
fn declares_a_board(mut ahead: Lexer) -> bool {
    ahead.next().is_word()
        && [";", "= new("].iter().any(|it| ahead.rest().trim_start_matches(' ').starts_with(it))
}

/// Moves past the same name again and a `+`, or stays before `[...name`.
fn adds_to(ahead: &mut Lexer, path: &Path) -> bool {
    let spread = ahead.rest().trim_start_matches(' ').strip_prefix(['[', '{']).map(str::trim_start);
    if let Some(spread) = spread.filter(|it| it.starts_with(['.', '*'])) {
        return spread.trim_start_matches(['.', '*']).starts_with(ahead.slice(path.first));
    }
    let first = ahead.next();
    let again = Path::read(ahead, first).last;
    let plus = ahead.next();
    ahead.slice(again) == ahead.slice(path.last) && ahead.slice(plus) == "+"
}

/// `@Test`, `[Fact]`, `def test_ladder` or `it("climbs"`. `after` is past the word.
pub fn begins_a_test(word: Token, after: &Lexer) -> bool {
    let (text, next) = (after.slice(word), || after.slice(after.peek()));
    match text {
        "Test" | "TestMethod" | "Fact" => after.until(word).ends_with(['@', '[']),
        "t" => after.rest().starts_with(".Run("),
        "it" | "test" | "TEST" | "TEST_F" | "TEST_CASE" => {
            after.rest().strip_prefix('(').is_some_and(|it| !it.starts_with(");"))
                && !after.until(word).ends_with('.')
        }
        _ => {
            FUNCTION_KEYWORDS.contains(&text)
                && words(next()).next().is_some_and(|it| it.eq_ignore_ascii_case("test"))
        }
    }
}

/// Moves past `[snakes, setSnakes] =` or `[snakes] =`.
fn destructured_name<'text>(ahead: &mut Lexer<'text>) -> Option<Subject<'text>> {
    let [open, name] = std::array::from_fn(|_| ahead.next());
    ahead.skips(|it| {
        it.eat(Kind::COMMA) && it.rest().trim_start().starts_with("set") && it.next().is_word()
    });
    let is_such = open.kind == Kind::Open(b'[')
        && matches!(name.meaning(), Meaning::List(_) | Meaning::End(_, Some(_)))
        && ahead.eat_all(&[Kind::Close(b'['), Kind::Equals]);
    is_such.then(|| Subject::new(ahead.slice(name), name.meaning(), Binding::Variable))
}
