//! A line between the jumps of a board that may be the title of another.

use std::{cell::LazyCell, ops::Range};

use crate::format::{
    Draft, Kind, Lexer, Meaning, Section,
    find::text::{LINES_OF_A_HEADING, names_a_list, numbers_in, pattern},
    grade, has_word, names_a_board,
    slices::{LINE_ENDS, indent, span_of, spans_a_line, tail},
};

/// The first such line. `reach` goes from the first snake to the last, and likewise for ladders; `both`
/// is where a rule or a comment has both kinds on both sides.
pub fn find(
    text: &str,
    draft: &Draft,
    reach: &[Range<usize>],
    both: &Range<usize>,
) -> Option<Range<usize>> {
    // Most boards have no line between their jumps to hold against these.
    let tops = LazyCell::new(|| {
        let above = tail(&text[..draft.span().start]).rsplit(LINE_ENDS).skip(1);
        let above = above.filter(|it| !it.trim().is_empty()).take(LINES_OF_A_HEADING);
        Vec::from_iter(above.filter_map(Title::of))
    });
    let is_like_a_top = |line: &str| {
        !tops.is_empty()
            && Title::of(line).is_some_and(|own| tops.iter().any(|it| it.is_like(&own)))
    };
    // With one above each jump, they are the names of the jumps.
    let have_several_jumps = LazyCell::new(|| {
        lines_between(text, draft).filter(|it| is_like_a_top(it)).count() + 1 < draft.jumps.len()
    });
    let is_a_title = |line: &&str| {
        let (start, own) = (span_of(line, text).start, line.trim());
        let parts_one_kind = reach.iter().any(|it| it.contains(&start));
        let is_apart = || spans_a_line(&text[text[..start].trim_ascii_end().len()..start]);
        rules! {
            "marked name of a list" if own.starts_with(['#', '/', '-']) && names_a_list(own) => false,
            // To the lexer it is a comment.
            "heading of Markdown" if parts_one_kind && own.starts_with("##") && own.contains("## ") => true,
            "rule or comment that stands apart" if both.contains(&start)
                && (own.starts_with("---") || own.starts_with("# ") && is_apart()) => true,
            "number of a board" if numbers_a_board(own) => true,
            "line like the one above the board" if parts_one_kind && is_like_a_top(line) => *have_several_jumps,
            "any other line" => false,
        }
    };
    let line = lines_between(text, draft).find(is_a_title)?;
    Some(span_of(line.trim(), text))
}

/// The whole lines between each two jumps, but for blank ones.
fn lines_between<'text>(text: &'text str, draft: &Draft) -> impl Iterator<Item = &'text str> {
    let gaps =
        draft.places.windows(2).filter_map(|two| text.get(two[0][0] as usize..two[1][0] as usize));
    let ends = |byte| matches!(byte, b'\n' | b'\r');
    let whole = gaps.filter_map(move |gap| {
        gap.get(gap.bytes().position(ends)? + 1..gap.bytes().rposition(ends)?)
    });
    whole.flat_map(|it| it.split(LINE_ENDS)).filter(|it| !it.trim().is_empty())
}

/// `// case 2`, `[2]`, or `Board 2 for the older class`. Code has its own `case 4:`.
fn numbers_a_board(line: &str) -> bool {
    let is_marked = line.starts_with(['#', '/']);
    let title = line.trim_start_matches(|it: char| !it.is_alphanumeric());
    let is_such = |line| {
        let mut lexer = Lexer::new(line, true);
        let [first, second, _, fourth] = std::array::from_fn(|_| lexer.next());
        match first.kind {
            Kind::Label(section) => section == Section::Input,
            Kind::Open(b'[') => second.is_number() && fourth.kind == Kind::End,
            Kind::Word(Meaning::Example | Meaning::Board) => second.is_number(),
            _ => second.is_number() && names_a_board(lexer.slice(first)),
        }
    };
    (is_marked || line.starts_with(['-', '[']) && !names_a_list(line)) && is_such(line)
        || !is_marked && !title.starts_with(|it: char| it.is_ascii_lowercase()) && is_such(title)
}

/// A few words that are no code, and the marks around them.
struct Title<'text> {
    words: &'text str,
    indent: usize,
    frame: [&'text str; 2],
}

impl<'text> Title<'text> {
    fn of(line: &'text str) -> Option<Self> {
        const MOST_WORDS: usize = 6;
        let own = line.trim();
        let words = own.trim_matches(|it: char| !it.is_alphanumeric());
        let inside = span_of(words, own);
        let frame = [&own[..inside.start], &own[inside.end..]];
        let is_code = words.contains(['=', ';', '"'])
            || own.ends_with([';', ',', '{', '(', '['])
            || own
                .match_indices('(')
                .any(|(at, _)| own[..at].ends_with(|it: char| it.is_ascii_alphabetic()));
        // One board may be written down bit by bit.
        let is_such = !is_code
            && words.contains(char::is_alphabetic)
            && words.split_whitespace().count() <= MOST_WORDS
            && numbers_in(words).count() <= 2
            && !has_word(words, &["row", "line", "step", "part", "zone"])
            && !words.contains(['행', '줄'])
            && Lexer::new(words, true).tokens_to_the_end().all(|it| !it.meaning().is_of_a_jump());
        is_such.then_some(Self { words, indent: indent(line), frame })
    }

    /// Whether the two are set alike. Comments and a program's keywords are, whatever they say, so those
    /// must also make a series: `# map 1` and `# map 2`, `# Set A` and `# Set B`, or `# easy` and `# hard`.
    fn is_like(&self, other: &Title) -> bool {
        let stem = |words: &str| {
            pattern(words.strip_suffix(|it: char| it.is_ascii_uppercase()).unwrap_or(words))
        };
        let must_count = |it: &Title| {
            it.frame[0].starts_with(['#', '/', '%', ';', '\''])
                || it.frame[0].is_empty()
                    && it.words.starts_with(|first: char| first.is_ascii_lowercase())
        };
        (self.indent, self.frame) == (other.indent, other.frame)
            && self.words != other.words
            && (!(must_count(self) || must_count(other))
                || [self, other].iter().all(|it| grade(it.words).is_some())
                || stem(self.words) == stem(other.words)
                    && numbers_in(self.words).all(|it| it <= 2))
    }
}
