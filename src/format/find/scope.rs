//! Where in the text the scanner is: in which brackets, under which name, after which label.

use super::{Binding, Name, Subject, name::holds_many, scan::Mark};
use crate::format::{
    ByList, Fault, Kind, Lexer, Meaning, Result, Section, Token,
    slices::{LINE_ENDS, SPACES},
    way,
};

const MAX_DEPTH: usize = 64;

/// An open bracket.
pub struct Frame<'text> {
    pub bracket: Token,
    /// The subject inside it, and the one to go back to.
    pub inner: Subject<'text>,
    outer: Subject<'text>,
    /// If it is an object, its latest key that names a list.
    list_key: Option<&'text str>,
    /// Whether its own keys are the ends of a jump, so that `snakeName` among them is no list.
    pub is_a_jump: bool,
}

#[derive(Default)]
pub struct Scope<'text> {
    pub frames: Vec<Frame<'text>>,
    pub subject: Subject<'text>,
    /// The latest name that had a line to itself, as `ladders:` has in YAML.
    pub heading: Subject<'text>,
    /// Whether the lines since the heading are indented or bulleted.
    pub is_indented: bool,
    /// How far the heading's line is indented, and this one.
    heading_indent: usize,
    indent: usize,
    /// A key inside the heading's list, on the line above.
    entry: Option<Subject<'text>>,
    pub section: Option<Section>,
    /// Whether the latest label is that of an explanation.
    pub is_explained: bool,
    /// Whether a function has been called since the latest label, which was then a program's comment.
    has_had_a_call: bool,
    /// The byte after the latest label.
    pub label_end: usize,
    /// Whether the page has boards under `Input` labels, so that others are only mentioned.
    pub is_labelled: bool,
    /// Whether the latest item needs another after it.
    pub awaits_more: bool,
    pub line: LineSoFar,
    /// Whether a line has been passed that holds text and no part of a board.
    pub has_other_text: bool,
}

#[derive(Default)]
pub struct LineSoFar {
    /// Whether anything of it has been looked at.
    pub is_begun: bool,
    pub words: usize,
    /// Whether one of the words is the name of a board or a list.
    pub has_a_name: bool,
    /// For each list, whether a word names it.
    pub names: ByList<bool>,
    pub was_read: bool,
}

impl<'text> Scope<'text> {
    /// Whether this is a part of a labelled page that holds no input.
    pub fn is_commentary(&self) -> bool {
        self.is_labelled && self.section != Some(Section::Input)
    }

    /// Whether a label says that this is an input.
    pub fn is_input(&self) -> bool {
        self.section == Some(Section::Input) && !self.has_had_a_call
    }

    pub fn is_answer_or_notes(&self) -> bool {
        matches!(self.section, Some(Section::Answer | Section::Notes))
    }

    pub fn is_in_call(&self) -> bool {
        self.frames.last().is_some_and(|frame| frame.bracket.kind == Kind::Open(b'('))
    }

    /// Where the `[` opens that the innermost bracket is an element of.
    pub fn array(&self) -> Option<u32> {
        let outer = self.frames.iter().rev().nth(1)?.bracket;
        (outer.kind == Kind::Open(b'[')).then_some(outer.start)
    }

    /// Whether nothing comes before this on its line, and no bracket is around it.
    pub fn is_alone(&self) -> bool {
        self.frames.is_empty() && self.line.words == 0
    }

    /// Whether this line is one of those below `ladders:`, as in YAML.
    pub fn is_under_a_list(&self) -> bool {
        self.heading.list().is_some() && self.is_indented
    }

    /// A line at the margin, or level with a list's name, ends what was indented under a heading.
    /// `rest` begins with the line.
    pub fn begin_line(&mut self, rest: &str) {
        let content = rest.trim_start_matches(SPACES);
        self.indent = rest.len() - content.len();
        // A key with a list of its own is no single jump, and may be a board's name.
        if let Some(entry) = self.entry.take().filter(|_| content.starts_with(['-', '[']))
            && !entry.is_only_a_container()
        {
            (self.heading, self.heading_indent) = (entry, self.indent);
        }
        let is_a_sibling = self.heading.list().is_some() && self.indent <= self.heading_indent;
        let own = if is_a_sibling { content } else { rest };
        if own.starts_with(|first: char| first.is_alphanumeric() || first == '`')
            && std::mem::take(&mut self.is_indented)
        {
            self.heading = Subject::NONE;
        }
        self.is_indented |=
            (own.starts_with(SPACES) || own.starts_with('-')) && !content.starts_with(LINE_ENDS);
    }

    /// Whether the item at the end of a text closes an object that holds a board, and not one jump
    /// as `{"ladder": [4, 57]}` does.
    pub fn ends_a_board(&self, mark: Mark, text: &str) -> bool {
        let holds_a_board = |it: &Frame| {
            let inside = Lexer::new(&text[it.bracket.span().end..], false).tokens_to_the_end();
            it.list_key.is_some_and(|key| {
                holds_many(key) || inside.filter(|it| it.is_number()).nth(3).is_some()
            })
        };
        matches!(mark, Mark::Closes(b'{'))
            && self.frames.last().is_some_and(|it| !it.is_a_jump && holds_a_board(it))
    }

    /// Moves on over an item.
    pub fn follow(&mut self, mark: Mark<'text>) -> Result<()> {
        let awaited = std::mem::take(&mut self.awaits_more);
        match mark {
            Mark::Label(label, section) => {
                (self.is_explained, self.label_end) = (section == Section::Notes, label.span().end);
                self.has_had_a_call = false;
                // What follows an answer stays its explanation.
                if section != Section::Notes || self.section != Some(Section::Answer) {
                    self.section = Some(section);
                }
                (self.heading, self.line, self.has_other_text) =
                    (Subject::NONE, LineSoFar::default(), true);
                self.end_statement();
            }
            Mark::LineEnd { goes_on } => self.end_line(awaited, goes_on),
            Mark::Stop { is_comma } => {
                self.awaits_more = is_comma;
                self.end_statement();
            }
            Mark::Names(subject) => {
                if let Some(object) = self.frames.last_mut()
                    && (object.bracket.kind, subject.binding) == (Kind::Open(b'{'), Binding::Key)
                    && subject.list().is_some_and(|list| object.inner.list() != Some(list))
                {
                    object.list_key = Some(subject.word);
                }
                (self.subject, self.awaits_more) = (subject, true);
                (self.line.words, self.line.has_a_name) =
                    (self.line.words + 1, subject.name != Name::Other);
            }
            Mark::Opens(bracket, inner) => {
                if self.frames.len() + 2 >= MAX_DEPTH {
                    return Err(Fault::TooDeep.at(bracket.span()));
                }
                self.has_had_a_call |= inner.name == Name::NotSquares;
                // The first thing in a call that wraps a list is all of that list.
                let wraps_a_list = bracket.kind == Kind::Open(b'(')
                    && inner.list().is_some()
                    && inner.is_declared();
                let (own, inner) = (inner, inner.inherited());
                let outer =
                    std::mem::replace(&mut self.subject, if wraps_a_list { own } else { inner });
                self.frames.push(Frame { bracket, inner, outer, list_key: None, is_a_jump: false });
                self.awaits_more = true;
            }
            Mark::Closes(bracket) => self.close(bracket),
            Mark::Word(meaning) => {
                self.line.words += 1;
                if let Meaning::List(list) = meaning {
                    self.line.names[list] = true;
                }
            }
            Mark::Asks => self.subject.has_asked = true,
            Mark::Record => {
                if let Some(object) = self.frames.last_mut() {
                    object.is_a_jump = true;
                }
                self.end_statement();
            }
            Mark::Value => self.end_statement(),
            Mark::Other => {}
        }
        Ok(())
    }

    fn end_statement(&mut self) {
        self.subject = self.frames.last().map_or(Subject::NONE, |frame| frame.inner);
    }

    fn end_line(&mut self, awaited: bool, goes_on: bool) {
        const A_SENTENCE: usize = 10;
        let line = std::mem::take(&mut self.line);
        let words_of_a_name = match self.subject.binding {
            _ if !awaited => 0,
            Binding::Key => 1,
            _ => A_SENTENCE,
        };
        self.has_other_text |=
            line.words > words_of_a_name && !line.was_read || line.words > A_SENTENCE;
        self.awaits_more = awaited;
        // `Going up:` says no more than `up:` does.
        let is_a_way =
            || line.words == 2 && !line.names.has_a_list() && way(self.subject.word).is_some();
        if awaited
            && self.subject.binding == Binding::Key
            && (line.words == 1 || is_a_way())
            && self.frames.is_empty()
        {
            if self.names_an_entry() {
                self.entry = Some(self.subject);
            } else {
                (self.heading, self.is_indented, self.heading_indent) =
                    (self.subject, false, self.indent);
            }
        }
        if !awaited && !goes_on {
            // A comment or a string may hide the end of a bracket, which must not stay open for ever.
            let is_short = |frame: &mut Frame| {
                frame.bracket.kind != Kind::Open(b'{')
                    && !matches!(frame.inner.name, Name::List(..))
            };
            while self.frames.pop_if(is_short).is_some() {}
            self.end_statement();
        }
    }

    /// Whether this key stands inside the list above it, as `longest:` does below `ladders:`.
    fn names_an_entry(&self) -> bool {
        self.is_under_a_list()
            && self.indent > self.heading_indent
            && self.subject.name == Name::Other
    }

    /// Only a brace closes what is outside a brace.
    fn close(&mut self, bracket: u8) {
        let stops =
            |frame: &Frame| [Kind::Open(bracket), Kind::Open(b'{')].contains(&frame.bracket.kind);
        if let Some(depth) = self.frames.iter().rposition(stops)
            && self.frames[depth].bracket.kind == Kind::Open(bracket)
        {
            self.subject = self.frames[depth].outer;
            self.frames.truncate(depth);
        }
    }
}
