//! What a line is, seen from its start. Any that is not taken here is scanned item by item.

use super::{
    Context, arms,
    bare::bare_numbers,
    captions::{
        counts_lines_with_notes, ends_a_title_in_a_pair, is_a_boj_input, is_a_caption, is_a_colour,
        is_a_date, is_a_title, is_about_a_list, is_above_an_input, is_an_input_on_one_line,
        is_unlike_the_row_below, leaves_the_answer, may_be_a_jump, sets_two_counts, shows_how,
        tells_no_boards_apart,
    },
    jumps::rows,
    play,
};
use crate::{
    Jump,
    format::{
        Draft, Expected, Fault, Format, Kind, Lexer, List, MOST_OF_EACH, Meaning, Result, Token,
        USUAL_SQUARES,
        find::{
            Binding, Name, Piece, Role, Stated, Statement, Subject, Weight,
            name::{is_plural, last_word},
            text::{line_has, numbers_in},
        },
        has_word,
        read::{
            batch::reads_whole,
            beside::{is_damaged_row, mistyped, tells_one_end},
            header::{
                counts_after_a_lead, counts_exactly, declared_jumps, is_exact_boj,
                is_one_long_line, labelled_counts, looks_like_rows,
            },
            line::{Line, Shape},
            pairs, rows,
            table::Table,
        },
        resembles,
        slices::{first_line, last_line},
        unexpected, way,
    },
};

/// `lexer` is at the start of a line, and moves past what is taken.
pub fn line<'text>(lexer: &mut Lexer<'text>, at: &Context<'_, 'text>) -> Result<Piece<'text>> {
    let (scope, table) = (at.scope, Table::at(Line::scan(*lexer)));
    let (line, is_outside) = (&table.first, scope.frames.is_empty());
    let (first_word, is_numbers) = (line.first_word(), line.shape == Shape::Numbers);
    let expects_pairs = at.is_told(Format::Jumps) || at.has_squares && at.options.format.is_none();
    // Below a judge's input, a log or a solution may have banners and steps.
    let may_be_titled = is_outside && (at.has_jumps || !at.follows_another_format());
    let labelled = labelled_counts(line);

    Ok(rules! {
        "input under an unknown label" if let Some(warning) = (scope.is_commentary().then(|| unlabelled(line, at)).flatten())
            => warning,
        "jump lines in commentary" if scope.is_commentary() && is_outside
            && (matches!(line.shape, Shape::Jumps | Shape::MaybeJumps) || is_numbers && line.width() == 2
                || table.has_heading() && table.has_rows() && !is_a_boj_input(&table.top_row))
            => rows(table, lexer, at)?,
        "line of commentary" if scope.is_commentary() => Piece::Nothing,
        "arms about other things" if let Some(last) = (arms::of_other_things(line, at)) => skip_to(last.last.span().end, lexer),
        "more of a statement" if scope.awaits_more && !is_outside && scope.subject.name != Name::None
            && !arms::is_above_a_jump(line, at)
            && !(line.counts.is_plain() && is_numbers && (line.width() > 1 || line.following_numbers().is_some()))
            => Piece::Nothing,
        "labelled rows" if let Some(read) = (labelled_rows(line, lexer)) => Piece::Whole(read?, 0),
        "squares line" if is_outside && is_a_squares_line(line) => squares_line(line.start, lexer)?,
        "squares run into its number" if line.first == line.last && is_run_together(first_word)
            => Weight::Damage.of(Fault::NearlySquares(first_word.into()).at(line.span())),
        "title" if is_outside && is_a_title(line) && !(at.has_squares && !at.has_jumps && tells_no_boards_apart(line))
            => Piece::Title,
        "title in a frame" if may_be_titled && line.framed_title().is_some_and(|it| is_a_title(&it)) => unsure_title(at),
        "first numeral" if !at.has_jumps && line.numeral() == Some(1) && (may_be_titled || is_outside && line.last.kind == Kind::Dot)
            => unsure_title(at),
        // These may also number the lists of one board, or its jumps.
        "next numeral" if let Some(since) = (line.since_the_last_numeral().filter(|_| may_be_titled))
            => match at.has_jumps && !(at.goes_both_ways && numbers_in(since).count() > 2) {
                true => Weight::Unread.of(Fault::HeadingInBoard.at(line.span())),
                false => unsure_title(at),
            },
        "counts after a word" if let Some(counts) = ((!at.has_jumps).then(|| counts_after_a_lead(line)).flatten())
            => skip_to(counts.last.span().end, lexer),
        "labelled counts of a list" if let Some(counts) = (labelled.filter(|it| heads_no_judges_input(it, expects_pairs, at)))
            => count_of_jumps(&counts, lexer),
        "labelled counts of a judge's input" if let Some(counts) = (labelled.filter(|_| !expects_pairs))
            => { *lexer = counts.start; bare_numbers(counts, lexer, at)? },
        "two numbers in a title" if !at.has_jumps && ends_a_title_in_a_pair(line) => pass_over(line, lexer),
        "counts with a note below an answer" if at.explains_a_board() && line.counts.words() > 0 && counts_lines_with_notes(line)
            => pass_over(line, lexer),
        "key after a board's own answer" if leaves_the_answer(line, at) => Piece::Title,
        "the whole way" if line.counts.is_the_whole_way() && line.following_numbers().is_some() => Piece::Nothing,
        "date or time" if is_outside && is_a_date(line) => skip_to(line.last.span().end, lexer),
        // A time, an exercise's number or a place.
        "pair above a judge's input" if line.shape == Shape::MaybeJumps && is_outside && !at.has_jumps
            && !expects_pairs && is_above_an_input(line) => pass_over(line, lexer),
        "caption of a judge's input" if table.has_heading() && is_a_caption(&table) && !expects_pairs
            => may_be_a_jump(&table).map_or(Piece::Nothing, |top| Piece::Warning(Fault::MayBeAJump.at(top))),
        "list of none" if let Some(list) = (empty_list(line)) => no_jumps(list, line, lexer, at),
        "rows under both counts" if let Some(both) = (table.under_both_counts()) => rows(both, lexer, at)?,
        "heading with rows" if table.has_heading() && table.has_rows() && !at.is_told(Format::Leetcode)
            => rows(table.counted(), lexer, at)?,
        "row of starts or ends" if is_a_row_of_ends(line) => Err(Fault::NotAJump.at(line.span()))?,
        "two counts" if sets_two_counts(line) => skip_to(line.last.span().end, lexer),
        "one end of each jump" if is_outside && names_one_end(line)
            => Weight::Damage.of(Fault::LineOfEnds.at(line.span())),
        "colour" if is_a_colour(line) => skip_to(line.last.span().end, lexer),
        "pattern for a jump" if shows_how(line) => pass_over(line, lexer),
        "jumps after a word for their way" if let Some((list, draft)) = ((at.reads_unnamed && is_outside).then(|| after_a_way(line, at)).flatten())
            => { *lexer = line.end; at.part(draft, Subject::of_list(list), Role::Addition) },
        "code about a list" if is_about_a_list(line, at) => Piece::Nothing,
        "jump lines" if matches!(line.shape, Shape::Jumps | Shape::MaybeJumps)
            => rows(table.counted(), lexer, at)?,
        "pairs of a stated board" if is_numbers && line.counts.minus_ones == 0 && expects_pairs
            && (at.has_jumps || at.has_squares || line.width() > 1 || line.following().0.width() > 0)
            => rows(table.counted(), lexer, at)?,
        "bare numbers" if is_numbers => bare_numbers(*line, lexer, at)?,
        "judge's input after some words" if at.latest.is_some() && is_an_input_on_one_line(line)
            => pass_over(line, lexer),
        "sentence with one square" if tells_one_end(line) => Weight::Unread.of(Fault::StrayPair.at(line.span())),
        "mistyped jump" if is_a_mistyped_jump(line, at) => match !at.has_jumps && is_unlike_the_row_below(line) {
            true => pass_over(line, lexer),
            false => Weight::Damage.of(mistyped(line)),
        },
        "sentence with two squares" if let Some(jump) = (jump_in_words(line, at))
            => Weight::stray(jump).of(Fault::StrayPair.at(line.span())),
        "rule of play in a sentence" if let Some(rule) = (is_outside.then(|| play::of_a_sentence(line, at)).flatten())
            => Piece::Warning(Fault::Rule(rule).at(line.span())),
        "text" => Piece::Nothing,
    })
}

/// The warning for a judge's input, a matrix or a `squares` line with jumps that begins on this line, outside
/// the inputs of a labelled page. A matrix may be drawn again below its example.
pub fn unlabelled<'text>(line: &Line, at: &Context) -> Option<Piece<'text>> {
    let is_a_row = |it: &Line| it.shape == Shape::Numbers && it.counts.minus_ones > 1;
    let is_a_count = line.width() == 1 && (1..=MOST_OF_EACH as u64).contains(&line.first.count());
    let is_counted = |it: Line| {
        it.width() == 2 && reads_whole(*line)
            || is_one_long_line(&it, line)
            || is_a_row(&it) && it.width() == line.first.count()
    };
    let is_a_board = is_a_boj_input(line)
        || counts_lines_with_notes(line)
        || is_an_input_on_one_line(line)
        || is_a_count && line.following_numbers().is_some_and(is_counted)
        || is_a_row(line)
            && !(at.scope.is_explained || at.follows(Format::Leetcode))
            && line.following_numbers().is_some_and(|it| it.width() == line.width())
        || is_a_squares_line(line) && line.following().0.shape == Shape::Jumps;
    is_a_board.then(|| Piece::Warning(Fault::Unlabelled.at(line.span())))
}

/// It begins a board, unless a `squares` line just has.
fn unsure_title<'text>(at: &Context) -> Piece<'text> {
    if at.has_squares && !at.has_jumps { Piece::Nothing } else { Piece::Title }
}

fn labelled_rows(line: &Line, lexer: &mut Lexer) -> Option<Result<Draft>> {
    // Most lines can be ruled out without looking at them again.
    let may_be = line.counts.minus_ones > 0 && !line.counts.is_plain()
        || line.is_numbered
        || line.first.kind == Kind::Open(b'[')
        || line.counts.numbers > 2 && line.first.is_word();
    may_be.then(|| rows::labelled(lexer))?
}

/// A judge's input has bare numbers, and the usual size.
fn heads_no_judges_input(counts: &Line, expects_pairs: bool, at: &Context) -> bool {
    counts.following_numbers().is_none()
        || (counts.shape != Shape::Numbers || expects_pairs || at.evidence.has_a_size())
            && counts_exactly(counts)
}

fn count_of_jumps<'text>(counts: &Line<'text>, lexer: &mut Lexer<'text>) -> Piece<'text> {
    lexer.skip_to(counts.last.span().end);
    let statement = Statement::new(Stated::Count(List::Jumps), counts.first);
    Piece::Statement(Statement { value: declared_jumps(counts), ..statement })
}

/// Moves past a line whose pair is not read, and says so.
fn pass_over<'text>(line: &Line<'text>, lexer: &mut Lexer<'text>) -> Piece<'text> {
    *lexer = line.end;
    Weight::Unread.of(Fault::StrayPair.at(line.span()))
}

fn skip_to<'text>(end: usize, lexer: &mut Lexer) -> Piece<'text> {
    lexer.skip_to(end);
    Piece::Nothing
}

/// `Ladder tops: 57, 96` and `From: 4 33 60`.
fn names_one_end(line: &Line) -> bool {
    let counts = &line.counts;
    let mut label = line.tokens().skip_while(|it| it.list().is_some());
    matches!(line.shape, Shape::Jumps | Shape::MaybeJumps)
        && matches!(
            (label.next().map(Token::meaning), label.next().map(|it| it.kind)),
            (Some(Meaning::End(..)), Some(Kind::Colon))
        )
        && label.all(Token::is_in_a_row)
        && (counts.numbers > 2 || counts.names_a_list())
}

/// `Up = 4-57, 33-96`. One bracket there may be a key, a colour or a direction.
fn after_a_way(line: &Line, at: &Context) -> Option<(List, Draft)> {
    let list = way(line.first_word()).filter(|_| line.counts.is_assignment && line.is_whole())?;
    let mut draft = Draft::new(Format::Jumps, line.first.start);
    pairs::line(line, &mut draft, false).ok()?;
    draft.warn_once([*Fault::ReadUnnamed.at(line.span())]);
    let least = 1 + usize::from(line.counts.has_parentheses && !at.has_jumps);
    let are_jumps = draft.jumps.iter().all(|it| it.from > 1 && it.to as i64 > 0);
    (draft.jumps.len() >= least && are_jumps && draft.goes_as(list)).then_some((list, draft))
}

/// `Snakes: none`
fn empty_list(line: &Line) -> Option<List> {
    let is_none = has_word(line.start.slice(line.last), &["none", "없음", "无"]);
    line.first.list().filter(|_| {
        is_none && line.body.peek() == line.last && line.start.before(line.last).ends_with(':')
    })
}

fn no_jumps<'text>(
    list: List,
    line: &Line<'text>,
    lexer: &mut Lexer<'text>,
    at: &Context,
) -> Piece<'text> {
    *lexer = line.end;
    let draft = Draft { end: line.last.end, ..Draft::new(Format::Jumps, line.first.start) };
    at.part(draft, Subject { binding: Binding::Key, ..Subject::of_list(list) }, Role::List)
}

/// `To,14,31,84`, in a table that lies on its side.
fn is_a_row_of_ends(line: &Line) -> bool {
    let counts = &line.counts;
    matches!(line.first.meaning(), Meaning::End(..))
        && line.is_whole()
        && (counts.words(), counts.arrows) == (1, 0)
        && counts.joins <= 1
        && counts.numbers > 2
        && !counts.is_assignment
        && !line.is_code()
        && !(line.start.after(line.first).starts_with('(')
            && last_word(line.first_word()).is_some())
}

/// A sentence that names a list and two squares, in whatever words; or below some jumps, one that leads from a
/// square to another.
fn jump_in_words(line: &Line, at: &Context) -> Option<Jump> {
    const OF_RULES: [&str; 5] = ["each", "every", "game", "게임", "타기"];
    let counts = &line.counts;
    let [from, to] = counts.first_values.map(|value| value as u64);
    let is_code =
        counts.is_assignment || counts.has_parentheses || line.is_code() || !line.is_whole();
    // Above a board, most such sentences tell the rules.
    let tells_a_jump = || {
        from.min(to) > 1
            && from.max(to) > 6
            && !line_has(at.text, line.first.span().start, &OF_RULES)
            && counts.list() == Some(if from < to { List::Ladders } else { List::Snakes })
            && line.tokens().all(|it| it.list().is_none() || !is_plural(line.start.slice(it)))
    };
    // `87 slides to 24`, `87번은 24번으로`
    let goes_somewhere = || {
        let Some(to) = line.tokens().filter(|it| it.is_number()).last() else { return false };
        let (lead, rest) = (line.start.before(to), first_line(line.start.after(to)));
        let unit = rest.trim_start_matches(['번', ' ', '칸']);
        let is_in_english =
            lead.strip_suffix(" to").is_some_and(|it| it.ends_with(char::is_alphabetic))
                && !rest.trim_start().starts_with(char::is_alphabetic);
        let is_in_korean = unit.starts_with(['으', '로'])
            || unit.starts_with("까지") && !last_line(lead).contains("부터");
        from > 1
            && !rest.contains('?')
            && line.shape == Shape::Prose
            && counts.unknown_words > 0
            && (is_in_english || is_in_korean)
    };
    let is_such = counts.numbers == 2
        && !is_code
        && if counts.names_a_list() {
            at.has_jumps || tells_a_jump()
        } else {
            at.has_jumps && goes_somewhere()
        };
    let is_a_jump = ![from, to].contains(&USUAL_SQUARES)
        && at.scope.frames.is_empty()
        && !at.scope.is_answer_or_notes();
    (is_such && is_a_jump).then_some(Jump { from, to })
}

fn is_a_squares_line(line: &Line) -> bool {
    line.first_word().eq_ignore_ascii_case("squares")
        && (line.is_whole() || line.counts.numbers > 0)
        && !line.counts.is_assignment
        && !line.start.after(line.first).starts_with(['.', '('])
        && (line.counts.words() == 1 || line.counts.words() == 2 && line.counts.numbers <= 1)
}

fn is_run_together(word: &str) -> bool {
    let stem = word.trim_end_matches(|last: char| last.is_ascii_digit());
    stem.len() < word.len() && stem.len() <= "squares".len() + 2 && resembles(word, &["squares"])
}

fn squares_line<'text>(start: Lexer<'text>, lexer: &mut Lexer<'text>) -> Result<Piece<'text>> {
    let mut tokens = start.tokens().filter(|token| !token.is_separator());
    let [word, token, extra] = std::array::from_fn(|_| tokens.next().unwrap_or(start.peek()));
    if token.number().is_none() {
        return Err(unexpected(lexer, token, Expected::Squares));
    }
    if !extra.ends_line() {
        return Err(unexpected(lexer, extra, Expected::LineEnd));
    }
    lexer.skip_to(extra.span().start);
    let word = lexer.slice(word);
    Ok(Piece::SquaresLine(Statement { word, ..Statement::new(Stated::Squares, token) }))
}

/// `Hint: take 4 -> 57 first`, or a line like it below. Jumps may go on after a note, so one with a
/// list's name or half a pair is still theirs.
fn is_a_note(line: &Line, at: &Context) -> bool {
    let has_a_pair = line.counts.numbers > 1 && line.first.list().is_none();
    at.scope.is_explained
        && line.counts.unknown_words > line.counts.typos
        && (line.start.offset() == at.scope.label_end || has_a_pair)
}

/// A typo in the first row of a table has no row above it to show it up.
fn is_a_mistyped_jump(line: &Line, at: &Context) -> bool {
    let is_a_call = line.counts.is_assignment
        && line.tokens().any(|token| token.kind == Kind::Equals)
        && line.counts.has_parentheses;
    if is_a_call
        || !is_damaged_row(line, false)
        || at.explains_a_board()
        || is_a_note(line, at)
        || at.follows_another_format() && line.counts.arrows > 0
    {
        return false;
    }
    let (next, is_apart) = line.following();
    let is_in_jump_words = line.shape == Shape::Suspect
        && (line.counts.arrows > 0 || line.counts.names_a_list() && !line.counts.is_assignment);
    let is_only_text = !line.counts.names_a_list()
        && line.counts.arrows == 0
        && line.counts.unknown_words
            > if next.counts.is_assignment { 0 } else { line.counts.typos };
    let heads_rows = match next.shape {
        // `3 명` is not the first of a list that has its own label.
        Shape::Jumps if next.counts.names_a_list() && is_only_text => false,
        Shape::Jumps | Shape::MaybeJumps => !is_apart,
        Shape::Numbers => next.width() == 2 && !is_exact_boj(&next) && !looks_like_rows(&next, 0),
        _ => false,
    };
    let words = line.counts.unknown_words - line.counts.typos;
    // `So 60 -> 31 is a snake.`
    let is_a_comment = words > 0
        && line.counts.words() > 3
        && line.counts.numbers == 2
        && !heads_rows
        && !at.has_jumps;
    let is_a_sentence = words > 2
        || is_a_comment
        || words > 0 && line.tokens().any(|it| line.start.slice(it) == "==");
    !is_a_sentence
        && (heads_rows
            || is_in_jump_words && at.scope.frames.is_empty() && line.counts.first_values != [0, 0])
}
