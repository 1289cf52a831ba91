//! What code calls a value, and what that says of it.

use crate::format::{
    End, Format, List, Meaning, Token, has_word, list_in, meaning, resembles, words,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    None,
    Board,
    /// A list of jumps, and the format that its name belongs to.
    List(List, Format),
    /// The starts or the ends of a list.
    Half(List, End),
    /// `ladder_coords`, `drawSnake`: its numbers may be squares, or anything else.
    About(List),
    /// One slip away from a list's name.
    Near,
    /// A size, which two numbers give as its sides.
    Size,
    Other,
    /// A measure, or an argument of a function that adds nothing to a list.
    NotSquares,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// `name = value`
    Variable,
    /// `name: value`
    Key,
    /// `name.add(value)`, `Name(value)`
    Added,
    /// The value is inside a bracket that has the name.
    Inherited,
}

/// What a statement is about.
#[derive(Clone, Copy)]
pub struct Subject<'text> {
    pub name: Name,
    pub word: &'text str,
    pub binding: Binding,
    /// The number in `name[4]`.
    pub index: Option<Token>,
    /// Whether the statement has had a `?`, so that its colon parts two choices.
    pub has_asked: bool,
}

impl Default for Subject<'_> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<'text> Subject<'text> {
    pub const NONE: Self = Self {
        name: Name::None,
        word: "",
        binding: Binding::Inherited,
        index: None,
        has_asked: false,
    };

    pub fn new(word: &'text str, meaning: Meaning, binding: Binding) -> Self {
        const LISTS: [&str; 7] =
            ["ladders", "ladder", "snakes", "snake", "chutes", "jumps", "사다리"];
        #[rustfmt::skip]
        const MAYBE_SQUARES: [&str; 11] = [
            "coord", "coords", "coordinates", "num", "nums", "number", "numbers", "range", "ranges",
            "draw", "generate",
        ];
        let is_assigned = matches!(binding, Binding::Variable | Binding::Key);
        let name = match meaning {
            Meaning::Board => Name::Board,
            Meaning::List(list) => Name::List(list, Format::Jumps),
            Meaning::ShortName(list) if is_assigned && !matches!(word, "a" | "b") => {
                Name::List(list, if word.len() == 1 { Format::Hackerrank } else { Format::Gfg })
            }
            Meaning::End(end, Some(list)) => Name::Half(list, end),
            Meaning::Size | Meaning::Rows | Meaning::Columns if word.len() > 1 => Name::Size,
            Meaning::NotSquares | Meaning::Count(Some(_))
                if (has_word(word, &MAYBE_SQUARES)
                    || is_assigned && has_word(word, &["check", "is"]))
                    && let Some(list) = list_in(word) =>
            {
                Name::About(list)
            }
            Meaning::NotSquares => Name::NotSquares,
            // `layers` is two slips from `ladders`, and a word of its own.
            Meaning::Unknown if resembles(word, &LISTS) && !has_word(word, &["layers"]) => {
                Name::Near
            }
            Meaning::Unknown
                if is_assigned
                    && word.starts_with('l')
                    && word.len() <= 4
                    && resembles(word, &["lad"]) =>
            {
                Name::Near
            }
            _ => Name::Other,
        };
        Self { name, word, binding, index: None, has_asked: false }
    }

    /// A list that has no name in code.
    pub fn of_list(list: List) -> Self {
        Self { name: Name::List(list, Format::Jumps), ..Self::NONE }
    }

    pub fn list(&self) -> Option<List> {
        if let Name::List(list, _) = self.name { Some(list) } else { None }
    }

    /// The whole list, if this is one end of its jumps.
    pub fn of_the_whole(self) -> Option<Self> {
        let Name::Half(list, _) = self.name else { return None };
        Some(Self { name: Name::List(list, Format::Jumps), ..self })
    }

    /// `ladderTo` or `snake_dest`, which a square can only be the key of.
    pub fn says_to(&self) -> bool {
        has_word(self.word, &["to", "dest", "destination"])
    }

    /// `ladderTop` or `snake_end`, and not `snakeHead`.
    pub fn names_a_landing(&self) -> bool {
        let Name::Half(list, end) = self.name else { return false };
        self.says_to() || end.lands(list)
    }

    /// Whether it is GeeksforGeeks' `arr`, a name that most programs have their own use for.
    pub fn is_any_array(&self) -> bool {
        self.name == Name::List(List::Jumps, Format::Gfg)
    }

    /// Whether it is a table that a search fills.
    pub fn is_of_a_search(&self) -> bool {
        matches!(self.word, "dp" | "dist" | "distance" | "visited" | "memo")
    }

    /// A key that says nothing of what it holds.
    pub fn is_only_a_container(&self) -> bool {
        matches!(self.word, "list" | "items" | "data" | "values" | "map")
    }

    /// Whether its name only begins with the list's, as `ladderNotes` and `snake_cell_width` do.
    pub fn may_be_about_a_list(&self) -> bool {
        let mut own = words(self.word).filter(|word| list_in(word).is_some());
        self.list().is_some()
            && !own.any(is_plural)
            && last_word(self.word).is_some_and(|last| list_in(last).is_none())
    }

    /// `s_from`, `downTo`
    pub fn names_an_end(&self) -> bool {
        last_word(self.word).is_some_and(|last| matches!(meaning(last), Meaning::End(..)))
    }

    pub fn inherited(self) -> Self {
        Self { binding: Binding::Inherited, has_asked: false, ..self }
    }

    /// `sl`, and not `sl[0]` or `sl1`, which are among several.
    pub fn is_a_lone_variable(&self) -> bool {
        self.binding == Binding::Variable
            && self.index.is_none()
            && !self.word.ends_with(char::is_numeric)
    }

    /// Whether the statement gives the name its whole value.
    pub fn is_declared(&self) -> bool {
        matches!(self.binding, Binding::Variable | Binding::Key)
    }
}

/// Whether a name is one for many jumps, as `snakes` is and `snake2` is not.
pub fn is_plural(name: &str) -> bool {
    words(name).any(|it| it.ends_with(['s', 'S']) || matches!(it, "lad" | "sn" | "arr" | "A" | "B"))
}

/// The same, or one such as `snake_list`.
pub fn holds_many(name: &str) -> bool {
    is_plural(name) || has_word(name, &["list", "map", "dict", "array"])
}

/// Whether earlier jumps had a name, and not this one.
pub fn is_another_name(earlier: Option<&str>, name: &str) -> bool {
    earlier.is_some_and(|own| !own.is_empty() && own != name)
}

/// Whether a last word may make it something about a list, as in `ladder_scale` or `snakeHits`.
pub fn has_a_qualifier(name: &str) -> bool {
    const PLAIN: [&str; 11] = [
        "ladder", "snake", "chute", "jump", "map", "list", "dict", "array", "pair", "정보", "목록",
    ];
    let last = last_word(name).map(str::to_lowercase);
    last.is_some_and(|last| last.len() > 1 && !PLAIN.iter().any(|plain| last.contains(plain)))
}

/// `setLadder` or `withSnakes`, and not `setSnakesAndLadders`, which is given two counts.
pub fn is_a_setter(name: &str) -> bool {
    (has_word(name, &["set"]) || name.starts_with("with")) && !has_word(name, &["and"])
}

/// That of a name of several words.
pub fn last_word(name: &str) -> Option<&str> {
    words(name).skip(1).last()
}
