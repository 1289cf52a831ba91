//! What is wrong with a text that should hold boards.

use super::words::counted;
use crate::{
    BoardError,
    format::{
        CannotHold, Counted, Expected, Fault, Hint, List, Mismatch, Rule, Seen, Summary, Unfit,
    },
    messages::Advice,
};

const CUT_OFF: &str = "the board looks cut off: copy it again, to its end";
const NOT_A_LENGTH: &str = "give the square that a jump ends on, not its length";
const MISCOUNT: &str = "copy the board again to its end, or fix the count; for plain pairs with no counts, use --format jumps";
const JUMP_FORM: &str = "write a jump as `4 -> 57`, and put any note after a `#`";
const LIST_NAMES: &str =
    "name the lists of a board `ladders`, `snakes` or `jumps`, and remove any other";

#[rustfmt::skip]
pub fn fault(fault: &Fault) -> Advice {
    let alone = |cause: &str| (cause.to_owned(), None);
    let with = |cause: &str, help: &str| (cause.to_owned(), Some(help.to_owned()));
    match fault {
        Fault::TooLarge => alone("the input is over the limit of 512 MiB"),
        Fault::Empty => with("the input is empty", "give a matrix such as `[[-1,-1],[-1,3]]`, a Baekjoon input, or lines such as `4 -> 57`"),
        Fault::NoBoard => with("no board was found", "give a matrix such as `[[-1,-1],[-1,3]]`, a Baekjoon input, or lines such as `4 -> 57`; jumps in `if` or `switch` statements are not read"),
        Fault::UnreadForm => with("no board was found: jumps seem to be kept here, in a form that is not read", "write each jump as `4 -> 57`, or in a list such as `ladders = {4: 57}`; jumps in `if` or `switch` statements are not read"),
        Fault::NoBoardAfterLabel => alone("no board follows this label"),
        Fault::SecondBoard => alone("a second board begins here, and only one is wanted"),
        Fault::TooDeep => alone("brackets are nested over the limit of 64 levels"),
        Fault::Unexpected(what, found) => unexpected(*what, found),
        Fault::OtherFormat { seen, wanted } => with(&format!("this is a `{seen}` board, not `{wanted}`"), &format!("leave out --format, or use --format {seen}")),

        Fault::Ragged { length, width } => with(
            &format!("this row has {}, but the board is {width} wide", counted(*length, "cell")),
            if length < width { "look for a missing cell or comma" } else { "look for an extra cell, or two rows run together" },
        ),
        Fault::MixedCommas => with("some cells have a comma between them, and some do not", "look for a missing comma, or a space inside a number"),
        Fault::EmptyField => with("a field is empty here", "in a matrix, a square with no snake or ladder is -1"),
        Fault::StrayBracket => with("this bracket closes rows whose beginning is missing or damaged", "copy the board again, from its first bracket"),
        Fault::CellsAfterEnd => with("these cells stand after the end of their matrix", "look for one closing bracket too many before them"),
        Fault::LooseCells => with("these look like the cells of a matrix, but not like its rows", "check its brackets, or put each row on a line of its own"),
        Fault::FlatList => with("this is one flat list, and not a matrix", "give each row brackets of its own, as in `[[-1,-1],[-1,3]]`"),
        Fault::SingleRow => with("this is a single row, and not a matrix", "put each row on a line of its own, or in brackets of its own"),
        Fault::RowsInterrupted => with("this line interrupts the rows of a board", "fix or remove it; to separate two boards, give each a size line"),
        Fault::RowsAfterBlank => with("after the blank line, this may be a new board or more of the same", "remove the blank line, or give each board a size line"),
        Fault::JoinedRows => with("these rows are read as a whole board, though `+` joins them to others", "write all of the rows in one matrix"),
        Fault::RowsChanged => with("this changes the matrix above, which is read as it was written", "write the matrix as it is after the change"),
        Fault::MayBeUpsideDown => with("this may turn the rows over, but the first is read as the top row", "give the rows from the top down"),
        Fault::RowOutOfOrder => with("this row's number is not the next in order", "give every row, from the top down"),
        Fault::SizeLine { rows, columns, but: Mismatch::StopsAfter(count) } => with(&format!("the size line says {rows} × {columns}, but the board stops after {}", counted(*count, "row")), CUT_OFF),
        Fault::SizeLine { rows, columns, but: Mismatch::RowOf(count) } => alone(&format!("the size line says {rows} × {columns}, but this row has {}", counted(*count, "cell"))),
        Fault::SizeLine { rows, columns, but: Mismatch::MoreRows } => alone(&format!("the size line says {rows} × {columns}, but more rows follow")),
        Fault::MatrixOrJumps => with("this may be a matrix with two columns, or a list of jumps", "say which with --format leetcode or --format jumps"),
        Fault::NotSquare { rows, columns } => with(&format!("read as {rows} rows of {columns}, which is not square"), &format!("if no row is missing, a size line `{rows} {columns}` confirms it")),
        Fault::CellAssigned => with("a cell that is set by itself is not read", "write its value in the matrix, or the jump as `4 -> 57`"),
        Fault::Removal => with("this is not applied: the jump stays on the board", "take the jump out of its list"),
        Fault::ListChanged => with("this changes the list before it, which is read as it was written", "write all of its jumps in one list, with numbers for their ends"),
        Fault::NotABoard => with("these rows are not read, since their cells are not those of a board", "a cell is -1, or the square that its snake or ladder leads to"),

        Fault::MissingCount(what) => with(&format!("expected {} after this line", count(*what)), MISCOUNT),
        Fault::NegativeCount(what) => alone(&format!("expected {}, found a negative number", count(*what))),
        Fault::NotACount(what, numbers) => with(&format!("expected {}, found a line of {}", count(*what), counted(*numbers, "number")), "check the count before this against the lines that follow it"),
        Fault::NotAPair(list, numbers) => with(&format!("expected a {} as `from to`, found a line of {}", noun(*list), counted(*numbers, "number")), "fix this line, or the count before it"),
        Fault::TooFewJumps { list, declared, found } if *declared >= i64::MAX as u64 => with(&format!("this declares more {}s than any input holds, but the list stops after {found}", noun(*list)), MISCOUNT),
        Fault::TooFewJumps { list, declared, found } => with(&format!("this declares {}, but the list stops after {found}", counted(*declared, noun(*list))), MISCOUNT),
        Fault::TooManyJumps => with("there are more jumps here than the counts declare", "fix the counts; for plain pairs with no counts, use --format jumps"),
        Fault::WrongCount { list, declared, found } => with(&format!("this declares {}, but the list holds {found}", counted(*declared, noun(*list))), "fix the count, or look for a jump that is missing"),
        Fault::NoTests => alone("this declares no tests"),
        Fault::TooFewTests { declared, found } => with(&format!("this declares {declared} tests, but the input stops after {found}"), "copy the input again to its end, or fix the count"),
        Fault::TooManyTests => alone("there are more tests than the test count declares"),
        Fault::NoFormatFits => with("these numbers fit no format as they stand", "check for a missing line, write a size as `squares 100`, or name the format with --format: boj, hackerrank, gfg, jumps or leetcode"),

        Fault::NoPartner(number) => with(&format!("{} has no partner", seen(number)), "a jump is two squares, as in `4 -> 57`"),
        Fault::MixedJoins => with("this is not written like the jump before it", "look for a missing arrow; write numbers without thousands separators"),
        Fault::RowsOfAList => with("the rows of this list are not jumps, since each has more than two numbers", "write one jump in each row, as in `[[4, 57], [33, 96]]`, or name two lists `ladder_starts` and `ladder_ends`"),
        Fault::NotOneJump => with("expected one jump here: two squares", "keep each start with its end, as in `[[4, 57], [33, 96]]`"),
        Fault::NotAJump => with("this line is not a jump", JUMP_FORM),
        Fault::LikeItsNeighbour => with("this is written nearly as the jumps beside it are, but is not one", "look for a typo in it"),
        Fault::BetweenJumps => with("this line stands between jumps, and is not one", "begin a comment with `#`, or a new board with a line such as `squares 100`"),
        Fault::OutsideTable { fields } => alone(&format!("this is outside the table's {}", counted(*fields, "field"))),
        Fault::EmptyCell => alone("this row lacks its start or its end"),
        Fault::TableAgain => with("these rows have their heading again, so they may be more of the board above, or another board", "remove the heading to join them, or put a line such as `squares 100` before it"),
        Fault::UnknownColumns => with("each pair is read as a start and then an end, which these words may not mean", "give both squares of each jump, as in `4 -> 57`; or put `from` and `to` straight above two columns"),
        Fault::ColumnOfSizes => with("this column is not read, though it may give the board's size", "state the size above the table, in a line such as `squares 36`"),
        Fault::ColumnOfBoards => with("this column is not read: all the rows are taken for one board", "give each board a table of its own, under a line such as `squares 100`"),
        Fault::JumpAfterEnd => with("this jump stands after the end of its list", "check the list's brackets, and give each list a statement of its own"),
        Fault::HalfAJump => with("there are numbers in this list of jumps that are not in a whole jump", "write each jump as `(4, 57)`, `4: 57`, or with `from` and `to`; if they are so already, look for a typo, a missing bracket or a name in place of a number"),
        Fault::Length => with("this seems to be the length of a snake", NOT_A_LENGTH),
        Fault::UnevenHalves => with("this has only one end of each jump, and no list of as many has the other", "write the jumps as pairs, as in `ladders = {4: 57}`"),
        Fault::LineOfEnds => with("a line with only one end of each jump is not read", "write each jump as `4 -> 57`"),
        Fault::Zipped => with("starts and ends that a call joins are not read", "write the jumps as pairs, or name two lists `ladder_starts` and `ladder_ends`"),
        Fault::NeverClosed => with("this list is never closed", "check that no snake is missing from its end"),
        Fault::WrongWay(List::Ladders, jump) => with(&format!("the ladder {jump} goes down, and is taken as written"), "a jump is written start first"),
        Fault::WrongWay(_, jump) => with(&format!("the snake {jump} goes up, and is taken as written"), "a jump is written start first"),
        Fault::NoDirection => with("neither the names of the ends nor that of the list give a direction, so this end is taken for the start", "name the ends `from` and `to`, or the list `ladders` or `snakes`"),
        Fault::NearlyAList(name) => with(&format!("`{name}` is nearly the name of a list of jumps, so this may be part of the same board"), LIST_NAMES),
        Fault::UnnamedList => with("this list may or may not be part of the same board as the other jumps", LIST_NAMES),
        Fault::ReadUnnamed => with("these are read as jumps, though nothing says for certain that they are", LIST_NAMES),
        Fault::ReadInTwos => with("these numbers are read in twos, as the start and the end of each jump", "if they are something else, write the jumps as pairs, as in `ladders = {4: 57}`"),
        Fault::MayBeZeroBased => with("these indices are read as squares that count from 1", "if the array's first square is 0, use --zero-based"),
        Fault::SaysZeroBased => with("this speaks of counting from 0, but the squares are read as counting from 1", "if the first square is 0, use --zero-based"),
        Fault::StrayPair => with("this looks like a jump, but is not read as one", "if it is one, put it in a list named `ladders` or `snakes`, or write `4 -> 57` on a line of its own"),
        Fault::MayBeATime => with("this is read as a jump, but looks like a time or a date", "if it is no jump, remove it or put `#` before it"),
        Fault::MayBeCounts => with("this is read as a jump, but also counts the ladders and the snakes after it", "if it is a judge's `N M`, remove it"),
        Fault::MayBeAJump => with("this is read as a judge's `N M`, since it counts the ladders and the snakes after it", "if it is a jump, use --format jumps"),
        Fault::MayBeARemark => with("this is read as a board of its own, but may only speak of the one beside it", "if it is no board, remove it or put `#` before it"),
        Fault::MayBeANumbering => with("these rows are read as a board, but look like the numbers of its squares", "in a board, a cell with no snake or ladder is -1"),
        Fault::InAComment => with("these jumps are read from a comment, since the text has no others", "if they are the board, take them out of the comment"),
        Fault::LacksAList => with("this list begins another board, which does not keep the other list of the one above", "give each board both of its lists, even if one is empty"),
        Fault::BeginsAnotherBoard => with("this list is taken to begin another board", "if it belongs to the same board, join it to the list before it"),
        Fault::MayBeAnotherBoard => with("this may begin another board, but is read as more of the board above", "if it begins a new board, put a line such as `squares 100` before it"),
        Fault::HeadingInBoard => with("this line is passed over, so the jumps above and below it are one board", "begin each board with a line such as `squares 100`"),
        Fault::EndsHere => with("a board is taken to end here, though it has only one kind of jump", "if the list after it belongs to it too, put both in one object or under one title"),

        Fault::Unlabelled => with("this board is not read, since it is under no `Input` label", "put `Input:` before it"),
        Fault::Remark => with("this looks like a comment on the board before it, and is not read", "to begin a new board, put a line such as `squares 100` before it"),
        Fault::Rule(Rule::Die(sides)) => with("the dice are not read from the text", &format!("to play with one die of {sides} sides, use --die {sides}")),
        Fault::Rule(Rule::Dice) => with("several dice are not played", "the answer is for one die; --die sets its sides"),
        Fault::Rule(Rule::Start(square)) => with("the starting square is not read from the text", &format!("to begin there, use --start {square}")),
        Fault::Rule(Rule::Chain) => with("whether jumps chain is not read from the text", "to let them, use --chain"),

        Fault::NearlySquares(word) => with(&format!("`{word}` is not a known word"), "did you mean `squares`?"),
        Fault::UnclearSize => with("this may be the number of squares, the side of the board or a count", "give the number of squares with --squares"),
        Fault::NoSize => with("these lists come with no `n`, so the board's size is unknown", "add `n = ...`, or use --squares"),
        Fault::SizesDiffer { earlier, later } => with(&format!("this gives the board {later} squares, but another statement gives it {earlier}"), "say which is right with --squares"),
        Fault::SizeAgainstFlag { stated, flag } => with(&format!("this board has {stated} squares, but --squares says {flag}"), "leave out --squares, which is for boards that give no size"),
        Fault::MayNotBeTheSize { used } => with(&format!("this is taken to mean {used} squares, but may be about something else"), "if it is not the board's size, give the number of squares with --squares"),
        Fault::StopsShort { highest, used } => with(&format!("no jump goes past square {highest}, but {used} squares are assumed"), "if the board is smaller, give the number of squares with --squares"),
        Fault::MayBeTheSize { used } => with(&format!("this may be the board's size, but {used} squares are used"), "if it is, give the number of squares with --squares"),

        Fault::OffBoard { written, first, last, hint } => (
            format!("{} is off the board: squares run from {first} to {last}", seen(written)),
            hint.map(|hint| match hint {
                Hint::OverTheLimit => "no board can pass the limit of 10^18 squares",
                Hint::PlainCell => "a square with no snake or ladder is -1; if the squares count from 0, use --zero-based",
                Hint::MissingCell => "check for a missing row or comma",
                Hint::ZeroBased => "if the squares count from 0, use --zero-based",
                Hint::Length => NOT_A_LENGTH,
                Hint::LargerBoard => "for a larger board, give its size with --squares",
            }.to_owned()),
        ),
        Fault::Invalid(error @ BoardError::SharedStart { .. }) => with(&error.to_string(), "keep one of them; if they belong to two boards, put a `squares` line between"),
        Fault::Invalid(error @ BoardError::EndlessChain { .. }) => with(&error.to_string(), "without --chain, a move ends after one jump"),
        Fault::Invalid(error @ BoardError::BadStart { .. }) => with(&error.to_string(), "check --start"),
        Fault::Invalid(error) => alone(&error.to_string()),
        Fault::JumpOnStart(jump) => (
            format!("the jump {jump} is not taken at the start: play begins on square {}", jump.from),
            (jump.from == 1).then(|| "with --start 0, play begins off the board, as in the boxed game".to_owned()),
        ),
        Fault::JumpOnLast(jump) => alone(&format!("the jump {jump} is ignored: the game ends on square {}", jump.from)),
    }
}

pub fn picked_out(found: &Summary, file: Option<&str>, [first, last]: [usize; 2]) -> String {
    let lines =
        if first == last { format!("line {first}") } else { format!("lines {first} to {last}") };
    let file = file.map(|file| format!(" of {file}")).unwrap_or_default();
    format!(
        "read {lines}{file}: {}{}, {} and {}",
        counted(found.squares, "square"),
        if found.is_size_assumed { " (assumed; --squares sets it)" } else { "" },
        counted(found.ladders, "ladder"),
        counted(found.snakes, "snake"),
    )
}

pub fn cannot_hold(CannotHold { format, squares, why }: CannotHold) -> Advice {
    let why = match why {
        Unfit::TooLarge => "its matrix would pass the limit of 512 MiB".into(),
        Unfit::NotSquare => "its boards are n × n".into(),
        Unfit::Needs(own) => format!("its boards have {own}"),
    };
    (
        format!("`{format}` cannot hold a board of {squares} squares: {why}"),
        Some("the `jumps` format holds any board".into()),
    )
}

fn unexpected(expected: Expected, found: &Seen) -> Advice {
    let (what, help) = match expected {
        Expected::Number => ("a number", None),
        Expected::Row => ("a row", Some("is an opening bracket missing?")),
        Expected::RowOrEnd => ("another row or a closing bracket", None),
        Expected::CellOrEnd => {
            ("a number", Some("is the closing bracket of the row before missing?"))
        }
        Expected::Closer(')') => ("`)`", None),
        Expected::Closer('}') => ("`}`", None),
        Expected::Closer(_) => ("`]`", None),
        Expected::JumpStart => ("the start of a jump", Some(JUMP_FORM)),
        Expected::JumpEnd => ("the end of the jump", Some(JUMP_FORM)),
        Expected::OneSquare => ("one square in this field", None),
        Expected::Squares => ("the number of squares", None),
        Expected::LineEnd => {
            ("the end of the line", Some("write the size in plain digits, as in `squares 1000000`"))
        }
        Expected::List => ("the rest of a list of jumps", None),
        Expected::Board => ("another board", None),
    };
    let help = match found {
        Seen::End => Some(CUT_OFF),
        Seen::Ellipsis => Some("part of the board was left out here"),
        Seen::Fraction(_) => Some("squares are whole numbers"),
        Seen::Dash => Some("write a minus sign directly before its digits"),
        _ => help,
    };
    (format!("expected {what}, found {}", seen(found)), help.map(Into::into))
}

fn seen(seen: &Seen) -> String {
    match seen {
        Seen::End => "the end of the input".into(),
        Seen::LineEnd => "the end of the line".into(),
        Seen::Control => "a control character".into(),
        Seen::Ellipsis => "`...`".into(),
        Seen::Dash => "`-`".into(),
        Seen::Fraction(text) | Seen::Text(text) => format!("`{text}`"),
    }
}

fn noun(list: List) -> &'static str {
    match list {
        List::Ladders => "ladder",
        List::Snakes => "snake",
        List::Jumps => "jump",
    }
}

fn count(what: Counted) -> String {
    match what {
        Counted::Tests => "a count of tests".into(),
        Counted::LaddersAndSnakes => "the counts of ladders and snakes".into(),
        Counted::List(list) => format!("a count of {}s", noun(list)),
    }
}
