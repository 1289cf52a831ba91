//! Numbers in pairs, on a line or in brackets: `4 -> 57`, `4: 57`, `(4, 57)`, `4, 57, 33, 96`.

use super::{
    line::Line,
    literal::{close, next_element},
    unexpected,
};
use crate::format::{
    Diagnostic, Draft, End, Expected, Fault, Format, Kind, Lexer, Meaning, Result, Token,
    slices::{is_a_bullet, name_at_the_end},
};

struct Pairs<'draft> {
    draft: &'draft mut Draft,
    /// The number that awaits its partner, and whether a mark such as an arrow has followed it.
    pending: Option<Token>,
    is_joined: bool,
    /// Whether the pairs so far had such a mark. All must, or none: `4 -> 1,234,567` is one typo,
    /// not two jumps.
    uses_joins: Option<bool>,
    /// Whether a heading, or else a key of this pair, puts the end before the start.
    columns_are_swapped: bool,
    key_is_swapped: bool,
}

impl<'draft> Pairs<'draft> {
    fn new(draft: &'draft mut Draft, columns_are_swapped: bool) -> Self {
        let (pending, is_joined, uses_joins, key_is_swapped) = Default::default();
        Self { draft, pending, is_joined, uses_joins, columns_are_swapped, key_is_swapped }
    }

    fn take(&mut self, lexer: &mut Lexer, token: Token) -> Result<()> {
        match token.kind {
            Kind::Number(_) => {
                let Some(first) = self.pending.replace(token) else { return Ok(()) };
                if *self.uses_joins.get_or_insert(self.is_joined) != self.is_joined {
                    return Err(Fault::MixedJoins.at(first.span().start..token.span().end));
                }
                if self.key_is_swapped || self.columns_are_swapped && !self.is_joined {
                    self.draft.push(token, first);
                } else {
                    self.draft.push(first, token);
                }
                (self.pending, self.is_joined, self.key_is_swapped) = (None, false, false);
            }
            Kind::Word(Meaning::End(end @ (End::From | End::To), _)) => {
                let _ = lexer.eat(Kind::Colon) || lexer.eat(Kind::Equals);
                // Only `57 from 4` turns a pair round. A `to` before both may be part of a label.
                self.key_is_swapped = self.pending.is_some() && end == End::From;
                self.is_joined = self.pending.is_some();
            }
            Kind::Word(Meaning::List(_) | Meaning::Filler | Meaning::End(..)) => {
                let _ = lexer.eat(Kind::Colon) || lexer.eat(Kind::Equals);
            }
            Kind::Arrow | Kind::Colon | Kind::Dash | Kind::Equals
                if self.pending.is_some() && !self.is_joined =>
            {
                self.is_joined = true
            }
            // A bullet, or the colon of `Ladders (2):`.
            Kind::Dash | Kind::Colon
                if self.pending.is_none()
                    && !matches!(lexer.peek().kind, Kind::Newline | Kind::End)
                    && self.uses_joins.is_none() => {}
            Kind::Separator(_) if !self.is_joined => {}
            Kind::Numeral if self.pending.is_none() => {}
            Kind::Other
                if lexer.slice(token) == "/"
                    && (self.pending, self.uses_joins) == (None, Some(true)) => {}
            Kind::Dot if self.pending.is_none() && lexer.peek().kind != Kind::Dot => {}
            _ => return Err(self.unexpected(lexer, token)),
        }
        Ok(())
    }

    /// No pair may reach across `token`.
    fn boundary(&self, lexer: &Lexer, token: Token) -> Result<()> {
        match self.pending {
            Some(_) if token.kind == Kind::End => Err(self.unexpected(lexer, token)),
            Some(alone) => Err(Fault::NoPartner(lexer.seen(alone)).at(alone.span())),
            None => Ok(()),
        }
    }

    fn unexpected(&self, lexer: &Lexer, token: Token) -> Box<Diagnostic> {
        let expected = if self.pending.is_some() { Expected::JumpEnd } else { Expected::JumpStart };
        unexpected(lexer, token, expected)
    }
}

/// Reads a line of jumps.
pub fn line(line: &Line, draft: &mut Draft, columns_are_swapped: bool) -> Result<()> {
    // `(1, 6, 16, 0),` and `Ladder(2, 3, 5, 8)` may have other things than squares.
    if line.counts.has_parentheses
        && line.counts.joins == 1
        && line.counts.arrows == 0
        && line.counts.numbers > 3
    {
        draft.warn_once([*Fault::ReadInTwos.at(line.span())]);
    }
    let mut pairs = Pairs::new(draft, columns_are_swapped);
    let mut lexer = skip_numbering(line);
    loop {
        let token = lexer.next();
        match token.kind {
            _ if token.ends_line() => {
                return pairs.boundary(&lexer, Token { kind: Kind::Newline, ..token });
            }
            Kind::Open(b'(') | Kind::Close(b'(') => pairs.boundary(&lexer, token)?,
            Kind::Other if token == line.first && is_a_bullet(lexer.slice(token)) => {}
            _ => pairs.take(&mut lexer, token)?,
        }
    }
}

/// `- - 4` and then `  - 57`, as YAML libraries write a list of pairs; and the end of the second line.
pub fn nested_items<'text>(line: &Line<'text>) -> Option<(Token, Token, Lexer<'text>)> {
    let mut ahead = (line.first.kind == Kind::Dash).then_some(line.start)?;
    let [_, inner, from, end, dash, to] = std::array::from_fn(|_| ahead.next());
    let is_such = [inner.kind, end.kind, dash.kind] == [Kind::Dash, Kind::Newline, Kind::Dash];
    (is_such && from.is_number() && to.is_number() && ahead.peek().ends_line())
        .then_some((from, to, ahead))
}

/// Skips what names, numbers or counts the jumps of a line: `2 ladders`, `Ladder 1:`, `Snakes (2):`,
/// `snakes.0 =`, or the `0:` of `0: Ladder(4, 57)`.
fn skip_numbering<'text>(line: &Line<'text>) -> Lexer<'text> {
    let mut ahead = line.body;
    ahead.eat_if(|it| it.kind == Kind::Dash || it.meaning() == Meaning::Filler);
    let is_named = ahead.eat_if(|name| name.list().is_some()).is_some();
    ahead.skips(|it| is_named && it.next().meaning() == Meaning::Filler && it.peek().is_open());
    let _ = ahead.eat(Kind::Open(b'(')) || ahead.eat(Kind::Dot);
    let is_numbered = (line.counts.numbers % 2 == 1 || line.width() % 2 == 1)
        && ahead.next().is_number()
        && match ahead.next().kind {
            // `(2개)`, `2개:`
            Kind::Word(Meaning::Filler) if is_named => {
                ahead.eat(Kind::Close(b'(')) || ahead.eat(Kind::Colon)
            }
            // `1번째 사다리:`
            Kind::Word(Meaning::Filler) => ahead.eat_if(|it| it.list().is_some()).is_some(),
            Kind::Dot | Kind::Close(b'(') => is_named || ahead.offset() < ahead.peek().span().start,
            Kind::Colon if line.counts.has_parentheses && ahead.peek().list().is_some() => true,
            Kind::Colon
            | Kind::Equals
            | Kind::Open(b'(')
            | Kind::Word(Meaning::End(End::From, _)) => is_named,
            Kind::Word(Meaning::List(_)) => !is_named,
            _ => false,
        };
    if is_numbered { ahead } else { line.body }
}

/// Reads the jumps inside the bracket `outer`, and its end. With `may_lack_end`, the text may
/// stop after a whole jump instead.
pub fn bracket(lexer: &mut Lexer, outer: Token, may_lack_end: bool) -> Result<Draft> {
    let mut draft = Draft::new(Format::Jumps, outer.start);
    let mut pairs = Pairs::new(&mut draft, false);
    let mut open = vec![(outer, 0)];
    let (mut has_comma, mut is_innermost, mut wide_tuples) = (false, true, 0);
    while let Some(&(innermost, jumps_before)) = open.last() {
        let before = *lexer;
        let token = next_element(lexer);
        match token.kind {
            // The key of `[4] = 57`.
            Kind::Open(b'[') if let Some(key) = subscript(lexer) => pairs.take(lexer, key)?,
            Kind::Open(_) if open.len() < 4 => {
                pairs.boundary(lexer, token)?;
                open.push((token, pairs.draft.jumps.len()));
                is_innermost = true;
            }
            Kind::Close(_) => {
                pairs.boundary(lexer, token)?;
                close(lexer, innermost, token)?;
                open.pop();
                let holds = pairs.draft.jumps.len() - jumps_before;
                if !open.is_empty() && holds != 1 && token.kind != Kind::Close(b'(') {
                    return Err(Fault::NotOneJump.at(innermost.span().start..token.span().end));
                }
                // One may be `Map.of(`. Several are rows with other columns too.
                wide_tuples += usize::from(!open.is_empty() && holds > 1 && is_innermost);
                is_innermost = false;
            }
            Kind::End | Kind::Label(_)
                if may_lack_end && open.len() == 1 && !has_comma && pairs.pending.is_none() =>
            {
                *lexer = before;
                draft.warnings.push(*Fault::NeverClosed.at(outer.span()));
                break;
            }
            Kind::Separator(_) if lexer.peek().kind == token.kind => {
                return Err(pairs.unexpected(lexer, lexer.peek()));
            }
            _ => {
                has_comma |= open.len() == 1;
                pairs.take(lexer, token)?;
            }
        }
    }
    draft.end = lexer.offset() as u32;
    draft.warn_once((wide_tuples > 1).then(|| *Fault::ReadInTwos.at(draft.span())));
    Ok(draft)
}

/// After `(`: reads `4, 57), (33, 96) and (60, 31)`, if there are several. Any bracket will do.
pub fn tuples(lexer: &mut Lexer, open: Token) -> Option<Draft> {
    let mut draft = Draft::new(Format::Jumps, open.start);
    let tuple = |ahead: &mut Lexer| {
        let [from, comma, to, end] = std::array::from_fn(|_| ahead.next_across_lines());
        let is_such = from.is_number() && comma.kind == Kind::COMMA && to.is_number();
        (is_such && close(ahead, open, end).is_ok()).then_some((from, to))
    };
    let wrapper = name_at_the_end(lexer.until(open));
    let mut next = lexer.attempt(tuple);
    while let Some((from, to)) = next {
        draft.push(from, to);
        draft.end = lexer.offset() as u32;
        let mut ahead = *lexer;
        ahead.eat_while(|it| matches!(it.kind, Kind::COMMA | Kind::Word(Meaning::Filler)));
        ahead.eat_while(|it| it.is_word() && ["new", wrapper].contains(&lexer.slice(it)));
        let Some(open) = ahead.eat_if(|it| it.kind == open.kind) else { break };
        next = ahead.attempt(tuple).inspect(|_| *lexer = ahead);
        if next.is_none() && (ahead.peek().is_number() || ahead.is_mistyped_number(ahead.peek())) {
            draft.warnings.push(*Fault::StrayPair.at(open.span()));
        }
    }
    (draft.jumps.len() > 1).then_some(draft)
}

/// Reads a bracket of starts, or of ends, each as a jump to itself.
pub fn halves(lexer: &mut Lexer, open: Token) -> Result<Draft> {
    let mut draft = Draft::new(Format::Jumps, open.start);
    loop {
        let token = lexer.next_across_lines();
        match token.kind {
            Kind::Number(_) => draft.push(token, token),
            Kind::COMMA => {}
            Kind::Close(_) => return close(lexer, open, token).map(|()| draft),
            _ => return Err(unexpected(lexer, token, Expected::Number)),
        }
    }
}

/// After `[`: reads `4]`, if `=` follows it.
pub fn subscript(lexer: &mut Lexer) -> Option<Token> {
    lexer.attempt(|ahead| {
        let key = ahead.eat_if(Token::is_number)?;
        (ahead.eat(Kind::Close(b'[')) && ahead.peek().kind == Kind::Equals).then_some(key)
    })
}
