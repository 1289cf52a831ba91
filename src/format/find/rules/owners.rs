//! What a size is said of: the board, or a font, a token or a window.

use super::Context;
use crate::format::{
    Kind, LARGEST_LIKELY, Lexer, List, Meaning, Token, USUAL_SQUARES,
    find::{
        Binding, Name, Stated, Statement,
        scan::Setting,
        text::{FUNCTION_KEYWORDS, identifiers, line_has, names_the_board},
    },
    has_word, is_the_game, may_be_the_board, meaning, names_a_thing, names_the_game,
    slices::{
        LINE_ENDS, LONGEST, SPACES, ahead, behind, is_a_section, last_line, line_at, span_of,
    },
    words,
};

/// How many bytes away an owner or its lists may be.
const NEAR: usize = 2000;

/// The line that a key stands under.
struct Owner<'text> {
    line: &'text str,
    name: &'text str,
    kind: Heading,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    /// `font:`
    Key,
    /// `[font]`
    Section,
    /// `class Font`, `<font>`, `Icon(`
    Block,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Whose {
    Board,
    /// Under a key that says nothing, such as `app:`.
    Unknown,
    /// Under `font:`, `[font]` or `class Token`.
    Other,
}

/// A setting, with all that its place says of whether it is about the board.
pub fn statement<'text>(
    of: Stated,
    it: &Setting<'text>,
    lexer: &Lexer,
    at: &Context,
) -> Statement<'text> {
    let (is_key, is_in_call) = (it.subject.binding == Binding::Key, at.scope.is_in_call());
    let owner = at.scope.subject;
    // `Board (size: 64)` is no call.
    let is_in_a_title = matches!(&at.scope.frames[..], [only] if is_an_aside(only.bracket, at))
        && matches!(lexer.peek().kind, Kind::Close(_) | Kind::COMMA)
        && lexer.before(it.key).ends_with('(')
        && is_on_a_title(it.key, at);
    let is_of_its_bracket = !matches!(owner.name, Name::None | Name::Board)
        && (is_key && is_bare(it) || is_in_call)
        && !is_in_a_title;
    let is_a_default = is_of_its_bracket && is_in_call && is_a_default(it, at);
    let joint = &at.text[it.key.span().end.min(it.value.span().start)..it.value.span().start];
    let is_in_a_program = lexer.before(it.key).ends_with("#define")
        || joint.contains(':') && joint.contains(char::is_alphabetic);
    let whose = if of == Stated::Size { whose(it, lexer, at) } else { Whose::Board };
    // `Board{size=120, …}`
    let class = || lexer.word_before(at.scope.frames.last()?.bracket).map(Token::meaning);
    let is_of_the_game = is_of_its_bracket && is_the_game(owner.word);
    // The object may as well be a view of the board.
    let is_beside_the_lists =
        is_of_its_bracket && !is_in_call && !is_of_the_game && gathers_the_lists(at);
    let is_from_zero = it.meaning == Meaning::Goal && at.options.zero_based;
    Statement {
        of: if whose == Whose::Other { Stated::Unknown } else { of },
        value: it.value.count().saturating_add(is_from_zero.into()),
        token: it.value,
        word: it.subject.word,
        is_variable: !is_key || is_in_a_program,
        is_loose: is_in_a_program || is_in_a_title || may_be_the_board(qualifier(it, lexer, at)),
        within: at.within().filter(|_| is_of_its_bracket && !is_a_default),
        is_of_the_game: !is_in_call
            && (is_of_the_game || is_beside_the_lists || class() == Some(Meaning::Board)),
        is_a_fallback: is_a_default
            || is_beside_the_lists
            || is_an_option(it, at)
            || whose == Whose::Unknown,
    }
}

/// `{ size: 30, ladders, snakes }`, where no call is given that object.
fn gathers_the_lists(at: &Context) -> bool {
    let [object] = &at.scope.frames[..] else { return false };
    let inside = ahead(at.text, object.bracket.span().end, LONGEST).split('}').next().unwrap_or("");
    let values = inside.split(',').filter_map(|field| field.rsplit(':').next()).map(str::trim);
    let has = |name| values.clone().any(|it| it.eq_ignore_ascii_case(name));
    has("ladders") && (has("snakes") || has("chutes")) && !names_a_thing(object.inner.word)
}

/// A bare `size` is that of whatever it stands in.
fn is_bare(it: &Setting) -> bool {
    it.meaning == Meaning::Size && it.subject.word.len() <= "size".len()
}

/// The word before a key, or else the one that it is indented under.
pub fn qualifier<'text>(it: &Setting, lexer: &Lexer<'text>, at: &Context<'_, 'text>) -> &'text str {
    let heading = if at.scope.is_indented { at.scope.heading.word } else { "" };
    lexer.word_before(it.key).map_or(heading, |word| lexer.slice(word))
}

pub fn whose(it: &Setting, lexer: &Lexer, at: &Context) -> Whose {
    let (is_key, subject) = (it.subject.binding == Binding::Key, at.scope.subject);
    let is_a_thing = |word: Token| {
        // Before a variable, any other word is its type.
        (is_key || it.subject.word == "size" && names_a_thing(lexer.slice(word)))
            && !matches!(word.kind, Kind::Word(Meaning::Board | Meaning::Example) | Kind::Label(_))
            && !matches!(lexer.slice(word), "the" | "The" | "define" | "Enter")
            && !is_the_game(lexer.slice(word))
    };
    let is_in_a_jump = subject.list().is_some_and(|list| list != List::Jumps)
        && !names_the_game(subject.word)
        && !at.scope.frames.is_empty();
    let is_one_word = is_bare(it) || matches!(it.subject.word, "dimension" | "크기");

    rules! {
        // `Font size: 12`, but not `Board size: 30`.
        "word before a size" if lexer.word_before(it.key).is_some_and(is_a_thing) => Whose::Other,
        "size of a jump" if is_key && is_bare(it) && is_in_a_jump => Whose::Other,
        "size under a line" if let Some(owner) = (is_one_word.then(|| owner(it.key, is_key && at.scope.frames.is_empty(), at.text)).flatten())
            => whose_under(&owner, at.text),
        "size with no owner" => Whose::Board,
    }
}

/// A size is the board's wherever the lists stand with it.
fn whose_under(owner: &Owner, text: &str) -> Whose {
    let whose = match (owner.kind, meaning(owner.name)) {
        (Heading::Key, Meaning::List(List::Ladders | List::Snakes) | Meaning::NotSquares)
            if !has_word(owner.name, &["game"]) =>
        {
            return Whose::Other;
        }
        (Heading::Key, _) if names_a_thing(owner.name.trim_end_matches('s')) => Whose::Other,
        _ if names_the_game(owner.name) || has_word(owner.name, &["board"]) => Whose::Board,
        (Heading::Key, Meaning::List(_) | Meaning::Board | Meaning::Size | Meaning::Heads(_)) => {
            Whose::Board
        }
        (Heading::Key, _) if !is_the_game(owner.name) => Whose::Unknown,
        // Any class or section may be the game's, so only these are known not to be.
        _ if words(owner.name).last().is_some_and(names_a_thing) => Whose::Other,
        _ => Whose::Board,
    };
    if whose == Whose::Board || has_lists(owner, text) { Whose::Board } else { whose }
}

fn owner(key: Token, takes_keys: bool, text: &str) -> Option<Owner<'_>> {
    let above = behind(text, key.span().end, NEAR);
    let mut least = usize::MAX;
    let lines = above.rsplit(LINE_ENDS).filter(|it| !it.trim().is_empty() && !it.starts_with('#'));
    let mut owners = lines.filter_map(|line| {
        let is_around = depth(line) < least;
        least = least.min(depth(line));
        (is_around || line.contains('['))
            .then(|| heading(line))?
            .filter(|it| is_around || it.kind == Heading::Section)
    });
    owners.find(|it| takes_keys || it.kind != Heading::Key)
}

fn heading(line: &str) -> Option<Owner<'_>> {
    let own = line.split(['#', ';']).next()?.trim();
    let mut names = identifiers(own);
    let (name, kind) = match own.as_bytes() {
        _ if is_a_section(own) && !own.contains(' ') => (names.next_back(), Heading::Section),
        [b'<', .., b'>'] => (names.next(), Heading::Block),
        [.., b':'] if !own[depth(own)..].contains(' ') => (names.next_back(), Heading::Key),
        _ if let Some((lead, _)) =
            own.rsplit_once('(').filter(|it| !it.1.contains(')') && !it.1.ends_with("size"))
            && let Some(thing) = identifiers(lead)
                .next_back()
                .filter(|it| names_a_thing(it) && it.starts_with(char::is_uppercase)) =>
        {
            (Some(thing), Heading::Block)
        }
        // `struct` may also begin a parameter.
        _ if own.split("class ").next()?.contains('(') => return None,
        _ => (names.skip_while(|it| !matches!(*it, "class" | "struct")).nth(1), Heading::Block),
    };
    Some(Owner { line, name: name?, kind })
}

/// How far a line is indented. A bullet counts as indentation.
fn depth(line: &str) -> usize {
    line.len() - line.trim_start_matches(|it| it == '-' || SPACES.contains(&it)).len()
}

/// Whether a list's name and two squares stand under it; `snakes: green` has none.
fn has_lists(owner: &Owner, text: &str) -> bool {
    let start = span_of(owner.line, text).end;
    let below = ahead(text, start, NEAR).split(LINE_ENDS);
    let is_inside = |line: &&str| match owner.kind {
        Heading::Section => !line.trim_start().starts_with('['),
        _ => depth(line) > depth(owner.line) || matches!(line.trim(), "" | "{"),
    };
    let end = below.take_while(is_inside).last().map_or(start, |line| span_of(line, text).end);
    let from_a_name = Lexer::new(&text[start..end], false)
        .tokens_to_the_end()
        .skip_while(|it| it.list().is_none());
    from_a_name.filter(|it| it.count() > 1).nth(1).is_some()
}

/// `def __init__(self, size=30)` or `function makeBoard(n = 30)`, which is no call. The usual size
/// says nothing there.
fn is_a_default(it: &Setting, at: &Context) -> bool {
    let has = |known: &[&str]| line_has(at.text, it.key.span().start, known);
    let is_the_board =
        |class: Owner| has_word(class.name, &["board", "game"]) || has_lists(&class, at.text);
    let is_a_constructor = has(&["init", "initialize", "constructor"])
        && owner(it.key, false, at.text).is_some_and(is_the_board);
    let is_of_the_board = has(&["make", "create"]) && has(&["board", "game"])
        || at.scope.subject.word == "Board"
        || last_line(&at.text[..it.key.span().start]).contains("(ladders");
    it.number().is_some_and(|size| ![10, USUAL_SQUARES].contains(&size) && size <= LARGEST_LIKELY)
        && (has(&FUNCTION_KEYWORDS) || has(&["constructor"]))
        && (is_a_constructor || is_of_the_board)
}

/// `function Avatar({ size = 96 })`. One past the usual board is doubted wherever it stands.
fn is_an_option(it: &Setting, at: &Context) -> bool {
    (is_bare(it) && it.subject.binding == Binding::Variable && it.value.count() < USUAL_SQUARES)
        && at.within().is_some_and(|open| at.text.as_bytes()[..=open as usize].ends_with(b"({"))
        && !line_has(at.text, it.key.span().start, &["ladders", "snakes"])
}

/// `Icon:` or `Tile size:`, and not `Tile layout:`.
pub fn is_of_a_thing(label: &str) -> bool {
    let mut own = words(label);
    own.next().is_some_and(names_a_thing) && own.all(|it| has_word(it, &["size"]))
}

pub fn is_on_a_title(token: Token, at: &Context) -> bool {
    line_at(at.text, token.span().start).is_some_and(|line| names_the_board(&at.text[line]))
}

/// A bracket after a space, as in `Board (6x6)`.
pub fn is_an_aside(open: Token, at: &Context) -> bool {
    open.kind != Kind::Open(b'{')
        && at.text[..open.span().start].ends_with(|it: char| it.is_whitespace() || !it.is_ascii())
        && !at.text[..open.span().start].ends_with("= ")
        && !at.text[open.span().end..].starts_with(['"', '\''])
}
