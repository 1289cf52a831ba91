//! What one statement makes of the size.

use std::ops::Range;

use super::{SMALLEST_LIKELY, is_a_square_number};
use crate::format::{
    Draft, LARGEST_LIKELY, Lexer, List, Meaning, USUAL_SQUARES,
    find::{Stated, Statement, text::callee},
    has_word, is_the_game, meaning,
    slices::{LONGEST, ahead, open_quote},
    words,
};

/// A number with no name is looked at only within so many characters of the jumps.
const BESIDE: usize = 32;
/// More squares than an array with room to spare has, and fewer than a window has pixels.
const LARGER_BOARDS: Range<u64> = 120..300;
/// The sides of boards that are a little larger than the usual one.
const LONGER_SIDES: Range<u64> = 11..16;
/// The names of one side.
const LENGTHS: [&str; 4] = ["width", "height", "가로", "세로"];

pub enum Reading {
    Says(u64),
    /// It could be meant as the size, but is not taken for it.
    Hints,
    Unclear,
    Nothing,
}

/// All that the reading of a statement may depend on.
pub struct Facts<'a> {
    pub text: &'a str,
    pub draft: &'a Draft,
    pub statements: &'a [Statement<'a>],
    /// The highest square of any jump, counted from 1, and whether a snake begins there.
    pub highest: u64,
    pub is_highest_a_start: bool,
    /// How many ladders it has, and how many snakes.
    pub counts: [u64; 2],
    /// Whether any number in the text is the usual size, or an array's length for it.
    pub has_a_hundred: bool,
    /// Whether the text has other things in it, which a variable may be about.
    pub is_among_text: bool,
    /// Where the brackets around the board's first jumps, and around their list, open.
    pub within: [Option<u32>; 2],
}

impl Facts<'_> {
    pub fn reading(&self, it: &Statement) -> Reading {
        let Self { draft, highest, .. } = *self;
        let (value, as_side, jumps) =
            (it.value, it.value.saturating_pow(2), draft.jumps.len() as u64);
        let (is_size, may_be_anything) = (it.of == Stated::Size, self.may_be_anything(it));
        let others = || self.statements.iter().take(100);
        let columns = || others().find(|other| other.of == Stated::Columns);
        let is_a_rival = |size: &Statement| {
            matches!(size.of, Stated::Squares | Stated::Size)
                && size.value != value
                && size.value > 1
                && !self.is_elsewhere(size)
                && (it.is_a_fallback || !size.is_a_fallback)
        };
        let is_a_field =
            || self.is_among_text && self.text[it.token.span().start..].starts_with("0,");
        let says = |squares| self.says(it, squares);

        rules! {
            "counter" if (it.is_variable || is_a_field()) && value <= 1 && highest > 1 => Reading::Nothing,
            "key of the highest snake" if it.of == Stated::Lone && self.is_highest_a_start && value == highest
                => Reading::Nothing,
            "number far from the jumps" if it.of == Stated::Lone && !self.is_within(BESIDE, it)
                => Reading::Nothing,
            // It may be about any board.
            "sentence after the jumps" if it.of == Stated::Mention && it.word.is_empty()
                && it.token.start > draft.offset && jumps > 0 => hint(it, highest),
            "title beside a statement" if it.of == Stated::Mention && (it.is_loose || value / 100 > highest)
                && others().any(|size| matches!(size.of, Stated::Squares | Stated::Size)) => Reading::Hints,
            "fallback or far larger number beside a size" if (it.is_a_fallback
                || is_size && may_be_anything && value / 4 > highest.max(USUAL_SQUARES))
                && others().any(is_a_rival) => Reading::Hints,
            "size from above" if it.of == Stated::Earlier && !it.may_give(USUAL_SQUARES)
                && [value, as_side].iter().any(|it| (highest.max(9)..LARGER_BOARDS.end).contains(it)) => Reading::Hints,
            "larger size that a game is made with" if is_size && self.is_elsewhere(it) && !it.is_of_the_game
                && (LARGER_BOARDS.contains(&value) && value >= highest || LONGER_SIDES.contains(&value)) && self.is_given_to_a_game(it) => Reading::Hints,
            "number in another object" if self.is_elsewhere(it) && !it.is_of_the_game
                => hint(it, highest),
            "last index of the usual board" if value == USUAL_SQUARES - 1 && has_word(it.word, &["square", "winning"])
                && others().any(|size| [10, USUAL_SQUARES].contains(&size.value)) => Reading::Nothing,
            "count of ladders beside that of snakes" if it.word.eq_ignore_ascii_case("n")
                && others().any(|m| m.word.eq_ignore_ascii_case("m") && m.value.checked_add(value) == Some(jumps))
                => match value * (jumps - value) {
                    // They may also be rows and columns.
                    cells if cells >= highest && cells != USUAL_SQUARES => Reading::Hints,
                    _ => Reading::Nothing,
                },
            "stated squares" if it.of == Stated::Squares && !may_be_anything => Reading::Says(value),
            "squares in a program or a title" if matches!(it.of, Stated::Squares | Stated::Mention)
                => says(value),
            "rows and columns" if let Some(columns) = ((it.of == Stated::Rows).then(columns).flatten())
                => says(value.saturating_mul(columns.value)),
            "longer side just above the jumps" if LENGTHS.iter().any(|word| word.eq_ignore_ascii_case(it.word))
                && LONGER_SIDES.contains(&value) && it.token.start < draft.offset && self.is_within(2 * BESIDE, it)
                => Reading::Hints,
            "too small for the squares" if is_size && value < highest && highest <= as_side
                && (value != jumps || it.word.len() > 1 || as_side == USUAL_SQUARES) => says(as_side),
            "too large for a side" if is_size && value >= highest && value > 20 => says(value),
            "size of something in a program" if is_size && may_be_anything
                && (as_side < highest || value == jumps) => hint(it, highest),
            "variable too small for either" if is_size && it.is_variable && as_side < highest
                && it.word.len() == 1 => Reading::Hints,
            "side or squares" if is_size => Reading::Unclear,
            "number under another name" => hint(it, highest),
        }
    }

    /// Whether a statement that would make so many squares is believed.
    fn says(&self, it: &Statement, squares: u64) -> Reading {
        let (is_size, highest) = (it.of == Stated::Size, self.highest);
        let (is_square, is_a_target) =
            (is_a_square_number(squares), has_word(it.word, &["target"]));
        let is_said_of_the_board = has_word(it.word, &["board"])
            || it.is_of_the_game
            || is_a_target && !self.is_among_text;
        let is_plausible = || {
            it.is_loose && !it.is_variable
                || self.may_be_larger(it) && (is_square || is_size && !has_word(it.word, &["grid"]))
        };
        let is_a_larger_board = is_said_of_the_board && LARGER_BOARDS.contains(&it.value)
            || LARGER_BOARDS.contains(&squares) && is_plausible();
        let may_be_pixels = (is_size || is_a_target) && !is_a_larger_board
            || has_word(it.word, &["max"])
            || matches!(it.of, Stated::Rows | Stated::Mention) && squares > LARGEST_LIKELY;
        // `29 squares` may be the length of a snake.
        let is_a_board = squares >= SMALLEST_LIKELY && (it.of != Stated::Mention || is_square);

        rules! {
            "board that the jumps pass" if squares < highest && is_a_board => Reading::Hints,
            "squares of one row" if squares < highest && is_a_close_side(it, highest) => Reading::Hints,
            "number that the jumps pass" if squares < highest => Reading::Nothing,
            "pixels around the usual board" if self.may_be_anything(it) && may_be_pixels && (highest..squares).contains(&USUAL_SQUARES) => Reading::Hints,
            "side that leaves the board bare" if is_size && (21..highest).contains(&it.value)
                && highest <= squares / 4 && it.word.to_lowercase().contains("size") => Reading::Unclear,
            "size that fits" => Reading::Says(squares),
        }
    }

    /// Whether a variable is no count of the ladders or the snakes, and nothing speaks of the usual board.
    fn may_be_larger(&self, it: &Statement) -> bool {
        it.is_variable && !it.is_loose && !self.counts.contains(&it.value) && !self.has_a_hundred
    }

    fn may_be_anything(&self, it: &Statement) -> bool {
        self.is_among_text && it.is_variable
            || it.is_loose
            || it.is_a_fallback
            || it.is_variable && has_word(it.word, &["grid", "max", "target"])
            || self.is_elsewhere(it)
    }

    /// `Config(size=120)`, `SnakesAndLadders(size=120)` or `Window(size=120, ladders=ladders)`, and not `Font(size=120)`.
    fn is_given_to_a_game(&self, it: &Statement) -> bool {
        let name = it.within.and_then(|open| callee(self.text, open)).filter(|it| !it.is_empty());
        let arguments = it.within.map_or("", |open| ahead(self.text, open as usize, LONGEST));
        let mut own = Lexer::new(arguments, false).depths().take_while(|&(depth, _)| depth > 0);
        own.any(|(_, it)| it.list().is_some() && open_quote(arguments, it.span().start).is_none())
            || name.is_some_and(|it| {
                is_the_game(it)
                    || it.starts_with(char::is_uppercase) && has_word(it, &["board"])
                    || meaning(it) == Meaning::List(List::Jumps)
                    || matches!(it, "dict" | "SimpleNamespace")
            })
    }

    /// Whether so many characters or fewer part it from the jumps.
    fn is_within(&self, most: usize, it: &Statement) -> bool {
        let at = it.token.start;
        let gap =
            self.text.get(at.min(self.draft.end) as usize..at.max(self.draft.offset) as usize);
        gap.is_none_or(|gap| gap.chars().nth(most).is_none())
    }

    fn is_elsewhere(&self, it: &Statement) -> bool {
        it.within.is_some() && !self.within.contains(&it.within)
    }
}

/// Whether a number under another name would do as the squares, or as the side.
fn hint(it: &Statement, highest: u64) -> Reading {
    let (value, is_named) = (it.value, sounds_like_a_size(it));
    let is_of_a_new_board = it.of == Stated::NewBoard;
    let is_a_length = has_word(it.word, &LENGTHS);
    let as_squares = value >= highest.max(9)
        && !is_a_length
        && (value < USUAL_SQUARES
            || (is_named || is_of_a_new_board)
                && value > USUAL_SQUARES + 1
                && value <= LARGEST_LIKELY);
    let is_one_side = is_a_length || matches!(it.of, Stated::Rows | Stated::Columns);
    let other_side = if is_of_a_new_board || is_one_side { 10 } else { value };
    let is_a_side = matches!(it.word, "n" | "N" | "row" | "col" | "size" | "side" | "크기")
        || is_one_side
        || is_a_close_side(it, highest);
    // A game's smaller numbers are as likely its players.
    let as_side = (is_named || is_a_side || is_of_a_new_board && value > 6)
        && value < 10
        && value * other_side >= highest.max(9);
    let as_longer_side = LONGER_SIDES.contains(&value)
        && (has_word(it.word, &["board"])
            || matches!(it.of, Stated::Argument | Stated::Rows | Stated::Columns));
    if as_squares || as_side || as_longer_side { Reading::Hints } else { Reading::Nothing }
}

/// Whatever it is called, a number may be the side of a board whose last rows the jumps reach.
fn is_a_close_side(it: &Statement, highest: u64) -> bool {
    let is_named = it.of == Stated::Unknown && !it.word.is_empty();
    // With no name, a smaller one is likely a roll.
    (if is_named { 5..10 } else { 7..10 }).contains(&it.value)
        && (it.value * (it.value - 2) + 1..=it.value * it.value).contains(&highest)
        && matches!(it.of, Stated::Unknown | Stated::Lone | Stated::Mention)
        && !has_word(it.word, &["x", "y", "players", "roll", "rolls", "moves", "fps"])
        && meaning(it.word) != Meaning::Die
}

pub fn sounds_like_a_size(it: &Statement) -> bool {
    const WORDS: [&str; 12] = [
        "board", "grid", "squar", "win", "final", "finish", "last", "end", "goal", "max", "rows",
        "width",
    ];
    let is_such = |word: &str| {
        WORDS.iter().any(|known| word.to_lowercase().starts_with(known))
            && !word.to_lowercase().starts_with("window")
    };
    let is_of_one_square = has_word(it.word, &["square"]) && has_word(it.word, &["size"]);
    it.word.is_empty() && it.of != Stated::Lone
        || has_word(it.word, &["cell"]) && has_word(it.word, &["count"])
        || words(it.word).any(is_such) && !has_word(it.word, &["x", "y"]) && !is_of_one_square
}
