//! At the start of a line: jumps, their headings, and the `squares` line.

use super::finder::{Finder, Reach, Step};
use crate::format::{
    Diagnostic, Format,
    diagnostic::Result,
    draft::Draft,
    lex::{Kind, Lexer, Meaning, Section, Token, resembles_squares},
    read::{
        columns::Columns,
        jump_list::{Heading, JumpList, Setting},
        line::{Line, Shape},
        pairs, plain_lines, unexpected,
    },
};

impl<'text> Finder<'text> {
    pub(super) fn line(&mut self) -> Step {
        // The commonest line of all is a matrix, which needs no look at the line.
        if self
            .lexer
            .text()
            .as_bytes()
            .get(self.lexer.offset())
            .is_none_or(|byte| b"[\n".contains(byte))
        {
            return Ok(None);
        }
        if self.is_in_commentary() {
            self.note_board_in_commentary();
            return Ok(None);
        }
        if let Some(step) = self.plain_lines() {
            return step;
        }
        let line = Line::scan(self.lexer);
        if let Some(step) = self.size_line(&line) {
            return step;
        }
        let is_among_jumps = self.open.has_begun() || self.open.heading.is_some();
        let is_remark = self.section == Some(Section::Notes) && self.open.interruption.is_some();
        match line.shape {
            Shape::Blank => self.pass(&line),
            _ if self.columns_of(&line).is_some() => self.jump_line(&line),
            Shape::Numbers => self.numbers(line),
            Shape::Prose
                if line.end.peek().ends_line()
                    && Columns::of(&line).is_some()
                    && !self.is_past_the_jumps() =>
            {
                self.heading(&line)
            }
            Shape::Prose => self.prose(&line),
            _ if self.is_past_the_jumps() => self.mention_of_jumps(&line),
            Shape::Jumps | Shape::Suspect if is_remark && !is_clean(&line) => self.pass(&line),
            Shape::Heading => self.heading(&line),
            Shape::Jumps => self.jump_line(&line),
            Shape::MaybeJumps
                if is_among_jumps
                    || self.reach == Reach::UnnamedLists
                    || self.options.format == Some(Format::Jumps) =>
            {
                self.jump_line(&line)
            }
            Shape::MaybeJumps
                if matches!(
                    line.following().0.shape,
                    Shape::MaybeJumps | Shape::Jumps | Shape::Suspect
                ) && self.depth == 0 =>
            {
                self.jump_line(&line)
            }
            Shape::MaybeJumps => {
                self.passed_unnamed_list = true;
                self.prose(&line)
            }
            Shape::Suspect if self.open.has_begun() => Err(mistyped_jump(&line)),
            // A line above the heading of a table is its title.
            Shape::Suspect if Columns::of(&line.following().0).is_some() => self.prose(&line),
            Shape::Suspect => {
                self.suspect.get_or_insert_with(|| mistyped_jump(&line));
                self.prose(&line)
            }
        }
    }

    /// Reads clean lines quickly, where nothing before them bears on what they mean.
    fn plain_lines(&mut self) -> Option<Step> {
        let (text, start, open) =
            (self.lexer.text().as_bytes(), self.lexer.offset(), &mut self.open);
        if open.heading.is_some() || open.interruption.is_some() || self.suspect.is_some() {
            return None;
        }
        let (draft, end) = match self.options.format {
            _ if open.has_lines => (None, plain_lines::arrows(text, start, &mut open.draft)),
            None | Some(Format::Boj) if !open.has_begun() => {
                plain_lines::boj(text, start).map(|(draft, end)| (Some(draft), end))?
            }
            _ => return None,
        };
        (end > start).then(|| {
            self.lexer.skip_to_line(end);
            self.at_line_start = true;
            draft.map_or(Ok(None), |draft| self.emit(draft, 0))
        })
    }

    pub(super) fn pass(&mut self, line: &Line<'text>) -> Step {
        self.lexer = line.end;
        Ok(None)
    }

    /// Gives the open board, and comes back to this line.
    pub(super) fn close_before(&mut self, line: &Line<'text>) -> Step {
        self.at_line_start = true;
        self.close_open_board(line.start)
    }

    /// Whether jumps here would belong to an explanation of the board before them.
    pub(super) fn is_past_the_jumps(&self) -> bool {
        let explains = self.is_in_answer_or_notes() && self.latest.is_some();
        let follows_other_format = self.latest.is_some_and(|(format, _)| format != Format::Jumps);
        !self.open.has_begun() && self.name.is_none() && (explains || follows_other_format)
    }

    fn mention_of_jumps(&mut self, line: &Line<'text>) -> Step {
        let is_explained = self.is_in_answer_or_notes();
        let follows_jumps = matches!(self.latest, Some((Format::Jumps, _)));

        if is_clean(line) && (follows_jumps || !is_explained) && self.warnings.is_empty() {
            let warning = Diagnostic::at(
                line.span(),
                "this is taken for a remark on the board before it, and not read",
            );
            self.warnings.push(
                *warning.help("to begin a new board, put a line such as `squares 100` before it"),
            );
        }
        self.pass(line)
    }

    /// The columns of the table that the line is a row of.
    fn columns_of(&self, line: &Line) -> Option<Columns> {
        self.open.heading.as_ref()?.columns.filter(|columns| columns.holds(line))
    }

    pub(super) fn raise_suspect(&mut self) -> Result<()> {
        self.suspect.take().map_or(Ok(()), Err)
    }

    pub(super) fn jump_line(&mut self, line: &Line<'text>) -> Step {
        let list =
            line.tally.list().or(self.open.heading.as_ref().and_then(|heading| heading.list));
        if self.repeats_a_list(line) {
            return self.close_before(line);
        }
        self.raise_suspect()?;
        if let Some(span) = self.open.interruption.take() {
            return Err(Diagnostic::at(span, "this line stands between jumps, and is not one")
                .help(
                    "begin a remark with `#`, or a new board with a line such as `squares 100`",
                ));
        }
        self.open.begin_at(line.first);
        let first = self.open.draft.jumps.len();
        let is_swapped = self.open.heading.as_ref().is_some_and(|heading| heading.is_swapped);
        match self.columns_of(line) {
            Some(columns) => columns.read(line, &mut self.open.draft)?,
            None => pairs::line(line, &mut self.open.draft, is_swapped)?,
        }
        self.open.check_direction(list, first);
        self.open.has_lines = true;
        self.pass(line)
    }

    /// A second `Ladders:`, after the snakes, begins the next board. `Ladder:` names one jump.
    fn repeats_a_list(&mut self, line: &Line) -> bool {
        let (Kind::Word(Meaning::List(list)), name) =
            (line.first.kind, line.start.slice(line.first))
        else {
            return false;
        };
        if name.is_ascii() && !name.ends_with(['s', 'S'])
            || !name.is_ascii() && line.tally.numbers == 2
        {
            return false;
        }
        let repeats = self.open.has_begun()
            && self.open.named[list as usize]
            && self.open.latest_named != Some(list);
        if !repeats {
            self.open.name(list);
        }
        repeats
    }

    fn heading(&mut self, line: &Line<'text>) -> Step {
        // `ladders =` and `"ladders":` name the bracket that follows.
        let next = line.following().0;
        if matches!(next.first.kind, Kind::Open(b'[' | b'{')) || line.last.kind == Kind::Equals {
            return Ok(None);
        }
        if self.repeats_a_list(line) {
            return self.close_before(line);
        }

        let first_column = line
            .tokens()
            .find(|token| matches!(token.kind, Kind::Word(Meaning::From | Meaning::To)));
        let is_swapped = first_column.is_some_and(|token| token.kind == Kind::Word(Meaning::To));
        match &mut self.open.heading {
            // Column names under `Ladders:`.
            Some(heading) if line.tally.list().is_none() => {
                (heading.is_swapped, heading.columns) = (is_swapped, Columns::of(line))
            }
            _ => {
                self.open.end_heading()?;
                let count = line.tokens().find(|token| token.number().is_some());
                let jumps_before = self.open.draft.jumps.len();
                self.open.heading = Some(Heading {
                    list: line.tally.list(),
                    is_swapped,
                    columns: Columns::of(line),
                    count,
                    jumps_before,
                });
            }
        }
        self.pass(line)
    }

    fn prose(&mut self, line: &Line<'text>) -> Step {
        let jumps = self.open.draft.jumps.len();
        // Words straight under a heading name its columns.
        let names_columns =
            self.open.heading.as_ref().is_some_and(|heading| heading.jumps_before == jumps);
        let has_words = !names_columns && line.tally.words() > 0;
        let is_title = matches!(line.first.kind, Kind::Word(Meaning::Example | Meaning::Board))
            && line.tally.numbers + line.tally.unknown_words <= 3;
        if is_title && self.open.has_begun() && !self.open.draft.jumps.is_empty() {
            return self.close_before(line);
        }
        if is_title && !self.is_labelled && line.tally.numbers == 1 {
            (self.section, self.latest) = (None, None);
        }
        let awaits_rows = self.open.heading.is_some() && line.tally.numbers > 0;
        if (self.open.has_lines || awaits_rows)
            && line.end.peek().ends_line()
            && (has_words || line.tally.numbers > 0 || line.first.kind == Kind::Dot)
        {
            // The last jump of a list has no later one to show up its typo.
            if self.open.interruption.is_none()
                && line.tally.unknown_words <= 1
                && line.first.number().is_some()
            {
                return Err(mistyped_jump(line));
            }
            self.open.interruption.get_or_insert(line.span());
        }
        Ok(None)
    }

    /// `squares 100`, which begins a board; `None` if the line is something else.
    fn size_line(&mut self, line: &Line<'text>) -> Option<Step> {
        let Kind::Word(meaning) = line.first.kind else { return None };
        let word = line.start.slice(line.first);
        let words = line.tally.words();
        if !line.end.peek().ends_line() || self.depth > 0 || words > 2 {
            return None;
        }
        let mut lexer = line.start;
        lexer.next();
        let is_assigned = lexer.eat(Kind::Equals);
        let has_colon = lexer.eat(Kind::Colon);
        while matches!(lexer.peek().kind, Kind::Separator(_)) {
            lexer.next();
        }
        let value = lexer.next();
        let is_setting = words == 1 && line.tally.numbers == 1 && value.number().is_some();
        let number = value.number().unwrap_or(0).max(0) as u64;
        match meaning {
            _ if is_assigned => None,
            // In `ladders: [...]` and `squares: 30`, the size belongs to the lists before it.
            Meaning::Squares
                if has_colon && self.open.depth.is_some() && self.open.size.is_none() =>
            {
                None
            }
            Meaning::Squares
                if word.eq_ignore_ascii_case("squares")
                    && (words == 1 || line.tally.numbers <= 1) =>
            {
                Some(self.squares_line(line, value, lexer))
            }
            Meaning::Squares | Meaning::Size
                if is_setting && !has_colon && !self.open.has_begun() =>
            {
                let setting =
                    if meaning == Meaning::Size { Setting::Unclear } else { Setting::Squares };
                self.open.size = Some(setting(number, value));
                Some(self.pass(line))
            }
            Meaning::Die if is_setting => {
                Some(self.rule_in_text(line.first, number).and(self.pass(line)))
            }
            Meaning::Unknown | Meaning::Filler if is_setting && resembles_squares(word) => {
                self.suspect = Some(
                    Diagnostic::at(line.first.span(), format!("`{word}` is not a known word"))
                        .help("did you mean `squares`?"),
                );
                Some(self.pass(line))
            }
            _ => None,
        }
    }

    fn squares_line(&mut self, line: &Line<'text>, value: Token, mut rest: Lexer<'text>) -> Step {
        if self.open.has_begun() {
            return self.close_before(line);
        }
        let Some(squares) = value.number() else {
            return Err(unexpected(&rest, value, "the number of squares"));
        };
        let mut extra = rest.next();
        while matches!(extra.kind, Kind::Separator(_)) {
            extra = rest.next();
        }
        if !extra.ends_line() {
            return Err(unexpected(&rest, extra, "the end of the line")
                .help("write the size in plain digits, as in `squares 1000000`"));
        }
        let size = Some(Setting::Squares(squares.max(0) as u64, value));
        (self.open, self.suspect) =
            (JumpList { size, is_declared: true, ..JumpList::default() }, None);
        self.open.draft.offset = line.first.start;
        self.pass(line)
    }
}

fn is_clean(line: &Line) -> bool {
    line.shape == Shape::Jumps
        && pairs::line(line, &mut Draft::new(Format::Jumps, 0), false).is_ok()
}

pub(super) fn mistyped_jump(line: &Line) -> Box<Diagnostic> {
    let read = pairs::line(line, &mut Draft::new(Format::Jumps, 0), false);
    read.err().unwrap_or_else(|| {
        Diagnostic::at(line.span(), "this line is not a jump").help("write a jump as `4 -> 57`")
    })
}
