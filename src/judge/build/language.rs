//! Tells a file's language, and whether it is a LeetCode function or a program.

use std::{fmt, path::Path};

/// A language whose files are run unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Language {
    Java,
    Python,
    Cpp,
    C,
    Rust,
    JavaScript,
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::Cpp { f.write_str("C++") } else { write!(f, "{self:?}") }
    }
}

impl Language {
    pub(super) fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "java" => Self::Java,
            "py" | "py3" => Self::Python,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "c" => Self::C,
            "rs" => Self::Rust,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => return None,
        })
    }

    pub(super) fn function_name(self) -> &'static str {
        if self == Self::Rust { "snakes_and_ladders" } else { "snakesAndLadders" }
    }
}

/// A source file with its comments and strings blanked out, byte for byte.
pub(super) struct Code {
    pub text: String,
    language: Language,
}

impl Code {
    pub fn new(source: &str, language: Language) -> Self {
        let marks: &[(&str, &str)] = match language {
            Language::Python => {
                &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")]
            }
            Language::JavaScript => {
                &[("//", "\n"), ("/*", "*/"), ("`", "`"), ("\"", "\""), ("'", "'")]
            }
            // Other uses of `'` are harmless, and in Rust and C++ need not be closed.
            _ => &[("//", "\n"), ("/*", "*/"), ("'\"", "'"), ("\"\"\"", "\"\"\""), ("\"", "\"")],
        };
        let (mut text, mut rest) = (String::new(), source);
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            if let Some(&(open, close)) = marks.iter().find(|(open, _)| rest.starts_with(open)) {
                length = open.len() + end_of(&rest[open.len()..], close);
                text.extend(
                    rest[..length].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }),
                );
            } else {
                text.push(first);
            }
            rest = &rest[length..];
        }
        Self { text, language }
    }

    /// Where a whole word stands.
    pub fn places<'a>(&'a self, word: &'a str) -> impl Iterator<Item = usize> + 'a {
        let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let is_whole = move |&at: &usize| {
            !self.text[..at].ends_with(in_word)
                && !self.text[at + word.len()..].starts_with(in_word)
        };
        self.text.match_indices(word).map(|(at, _)| at).filter(is_whole)
    }

    pub fn has(&self, word: &str) -> bool {
        self.places(word).next().is_some()
    }

    pub fn reads_input(&self) -> bool {
        const READERS: [&str; 11] = [
            "System.in",
            "stdin",
            "cin",
            "scanf",
            "getchar",
            "readline",
            "readFileSync",
            "read_line",
            "fgets",
            "fread",
            "scanf_s",
        ];
        let calls =
            |name: &str| self.places(name).any(|at| self.text[at + name.len()..].starts_with('('));
        READERS.iter().any(|reader| self.has(reader))
            || self.language == Language::Python && (calls("input") || calls("open"))
    }

    pub fn names_the_function(&self) -> bool {
        self.has(self.language.function_name())
    }

    /// Whether the file is for LeetCode. A program may give its own function the same name, so
    /// one that reads input must also have the site's own signature.
    pub fn is_function(&self) -> bool {
        let name = self.language.function_name();
        let has_signature = |at: usize| {
            let after = self.text[at + name.len()..].trim_start();
            let parameters: String = after
                .chars()
                .take_while(|&letter| letter != ')')
                .filter(|letter| !letter.is_whitespace())
                .collect();
            let commas = parameters.trim_end_matches(',').matches(',').count();
            after.starts_with('(')
                && match self.language {
                    Language::Java => commas == 0 && parameters.matches("[]").count() == 2,
                    Language::Python => {
                        commas == 1 && parameters.starts_with("(self") && self.has("Solution")
                    }
                    Language::Cpp => commas == 0 && parameters.matches("vector<").count() == 2,
                    Language::C => commas == 2 && parameters.contains("**"),
                    Language::Rust => commas == 0 && parameters.contains("Vec<Vec<"),
                    Language::JavaScript => false,
                }
        };
        self.names_the_function() && (!self.reads_input() || self.places(name).any(has_signature))
    }
}

/// The length of a comment or string up to and including `close`. One that a line end cuts short
/// is left for the compiler to complain of.
fn end_of(rest: &str, close: &str) -> usize {
    let (is_string, is_one_line) = (!matches!(close, "\n" | "*/"), matches!(close, "\"" | "'"));
    let mut letters = rest.char_indices();
    while let Some((at, letter)) = letters.next() {
        match letter {
            _ if rest[at..].starts_with(close) => return at + close.len(),
            '\n' if is_one_line => return at,
            '\\' if is_string => drop(letters.next()),
            _ => {}
        }
    }
    rest.len()
}
