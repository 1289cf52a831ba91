//! The words that mean something around a board, in English, Korean and Chinese.

use super::spelling::{LONGEST_NAME, has_stem, has_word, parts, words};

/// A part of a problem page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Section {
    Input,
    /// The expected answer, or what a program printed.
    Answer,
    /// Explanations and constraints, whose numbers are no board.
    Notes,
}

/// What a list of jumps is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// Jumps that go up.
    Ladders,
    /// Jumps that go down.
    Snakes,
    /// Either.
    Jumps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Meaning {
    /// The main word of a label.
    Heads(Section),
    /// May stand in a label beside its main word.
    Qualifies,
    /// `example`, `case`: qualifies a label, and with a number is the title of a board.
    Example,
    Board,
    List(List),
    /// A name too short to trust outside `name = [...]`: InterviewBit's `A`, GeeksforGeeks' `lad`.
    ShortName(List),
    /// One end of a jump, and its list if that is named too: `from`, `tail`, `ladder_starts`.
    End(End, Option<List>),
    /// `count`, `numberOfSnakes`.
    Count(Option<List>),
    /// The number of squares.
    Squares,
    /// The last square.
    Goal,
    /// The number of squares, or the side of a square board, or a count.
    Size,
    Rows,
    Columns,
    /// A rule of play, which only a flag can set.
    Die,
    Chain,
    /// Says that numbers are no squares: `colour`, `LADDER_WIDTH`, `randint`.
    NotSquares,
    /// May stand among jumps without changing them.
    Filler,
    Unknown,
}

impl Meaning {
    /// Whether it names a list or an end, as the words of a jump's own line do.
    pub fn is_of_a_jump(self) -> bool {
        matches!(self, Self::List(_) | Self::End(..))
    }

    pub fn list(self) -> Option<List> {
        if let Self::List(list) = self { Some(list) } else { None }
    }
}

/// Which way a head and a tail go depends on the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum End {
    From,
    To,
    Head,
    Tail,
}

impl End {
    pub fn opposite(self) -> Self {
        match self {
            Self::From => Self::To,
            Self::To => Self::From,
            Self::Head => Self::Tail,
            Self::Tail => Self::Head,
        }
    }

    pub fn comes_first(self) -> bool {
        matches!(self, Self::From | Self::Head)
    }

    pub fn gives_direction(self) -> bool {
        matches!(self, Self::From | Self::To)
    }

    /// Whether the jumps of a list end there: the top of a ladder, and the tail of a snake.
    pub fn lands(self, list: List) -> bool {
        self == Self::To || !self.gives_direction() && self.comes_first() == (list == List::Ladders)
    }
}

pub(in crate::format) fn meaning(word: &str) -> Meaning {
    let mut buffer = [0; LONGEST_NAME];
    let Some(lower) = buffer.get_mut(..word.len()) else { return Meaning::Unknown };
    lower.copy_from_slice(word.as_bytes());
    let Ok(lower) = str::from_utf8_mut(lower) else { return Meaning::Unknown };
    lower.make_ascii_lowercase();
    match simple(lower.trim_matches('_')) {
        Meaning::Unknown => compound(word, lower),
        known => known,
    }
}

#[rustfmt::skip]
fn simple(word: &str) -> Meaning {
    use self::{End::*, List::*, Meaning::*, Section::*};
    match word {
        "input" | "inputs" | "stdin" | "입력" | "입력값" | "입력예" | "입력예제" | "입력예시" | "예제입력"
        | "输入" | "輸入" | "输入样例" | "样例输入" | "输入示例" | "最后执行的输入" => Heads(Input),
        "output" | "outputs" | "stdout" | "expected" | "answer" | "result" | "출력" | "출력값"
        | "출력예" | "출력예제" | "출력예시" | "예제출력" | "정답" | "답" | "결과" | "기댓값" | "输出" | "輸出"
        | "输出样例" | "样例输出" | "输出示例" | "标准输出" | "预期结果" | "答案" => Heads(Answer),
        "explanation" | "explaination" | "constraints" | "hint" | "note" | "notes" | "route"
        | "path" | "설명" | "해설" | "풀이" | "힌트" | "제한" | "제한사항" | "경로" | "解释" | "解釋" | "说明"
        | "提示" => Heads(Notes),
        "sample" | "custom" | "your" | "last" | "executed" | "standard" | "copy" | "format"
        | "복사" | "예" | "예상" | "실행" | "复制" | "样例" | "範例" => Qualifies,
        "example" | "test" | "case" | "testcase" | "game" | "예제" | "예시" | "테스트" | "示例" => Example,
        "board" | "grid" | "matrix" | "보드" | "게임판" | "棋盘" => Board,
        // Short and foreign names count only as whole words: `regular` holds `ular`.
        "ladders" | "ladder" | "ldr" | "escalera" | "escada" | "echelle" | "leiter" | "leitern"
        | "tangga" | "sadari" => List(Ladders),
        "snakes" | "snake" | "snk" | "serpiente" | "serpente" | "cobra" | "serpent" | "schlange"
        | "schlangen" | "ular" | "baem" | "미끄럼틀" => List(Snakes),
        "점프" | "jump" | "jumps" | "pairs" | "portals" | "teleports" | "teleporter" => List(Jumps),
        "a" | "lad" => ShortName(Ladders),
        "b" | "sn" => ShortName(Snakes),
        "arr" => ShortName(Jumps),
        "from" | "start" | "source" | "src" | "begin" | "origin" | "starting" | "출발" | "시작" | "从"
        | "起点" | "origen" | "origem" | "inicio" | "desde" | "debut" | "von" | "awal" | "dari" => End(From, None),
        "to" | "end" | "destination" | "dest" | "dst" | "ending" | "도착" | "끝" | "到" | "终点"
        | "goto" | "destino" | "hasta" | "fin" | "fim" | "nach" | "akhir" | "ke" | "sampai"
        // These follow the start, and so stand where `to` does.
        | "에서" | "번에서" | "번 칸에서" => End(To, None),
        "head" | "top" | "upper" | "mouth" | "머리" => End(Head, None),
        "tail" | "bottom" | "base" | "foot" | "lower" | "꼬리" => End(Tail, None),
        "count" | "cnt" | "number" | "num" | "no" | "total" | "수" | "개수" | "갯수" => Count(None),
        "squares" | "cells" | "tiles" | "칸" | "칸수" | "칸짜리" | "格" => Squares,
        "goal" | "target" | "끝칸" | "마지막칸" => Goal,
        "n" | "size" | "boardsize" | "side" | "dimension" | "dim" | "크기" => Size,
        "rows" | "행" | "filas" | "lignes" | "zeilen" => Rows,
        "cols" | "columns" | "열" | "columnas" | "colonnes" | "spalten" => Columns,
        "die" | "dice" | "sides" | "faces" | "주사위" => Die,
        "chain" | "chained" => Chain,
        "range" | "rand" | "randint" | "randrange" | "random" | "generate" | "min" | "max" | "draw"
        | "color" | "colour" | "rgb" | "image" | "img" | "sound" | "speed" | "width" | "height"
        | "length" | "offset" | "coord" | "coordinate" | "pixel" | "px" | "xy" | "rect" | "check"
        | "colors" | "colours" | "has" | "zip" | "cbind" | "combine" | "remove" | "removed" | "lengths" | "범위" | "길이"
        | "길이는" | "횟수" => NotSquares,
        "the" | "are" | "and" | "at" | "is" | "of" | "up" | "down" | "goes" | "square" | "cell"
        | "position" | "positions" | "pos" | "type" | "kind" | "번" | "로" | "으로"
        | "번으로" | "번칸" | "번 칸" | "번 칸으로" | "개" | "마리" | "번째" | "정보" | "위치" | "목록"
        | "가는" | "이고" | "이다" | "입니다" | "with" | "its" => Filler,
        _ => Unknown,
    }
}

/// A name in code means what its words do together: `LADDER_MAP`, `numberOfSnakes`, `endPos`.
fn compound(name: &str, lower: &str) -> Meaning {
    use Meaning::*;
    /// Beside the name of a list, these make it something other than its squares.
    #[rustfmt::skip]
    const DETAILS: [&str; 12] = [
        "x", "y", "row", "col", "visited", "radius", "margin", "padding", "style", "animation", "tween",
        "climbed",
    ];
    let (mut known, mut count) = ([Unknown; LONGEST_NAME], 0);
    for part in parts(name).map(|part| &lower[part]) {
        let whole = if part.len() == name.len() { Unknown } else { simple(part) };
        let singular = || part.strip_suffix('s').map_or(Unknown, simple);
        let own = if whole == Unknown { singular() } else { whole };
        (known[count], count) = (end_after_a_list(part).unwrap_or(own), count + 1);
    }
    let words = || known[..count].iter().copied();
    let has = |stems: &[&str]| stems.iter().any(|stem| has_stem(lower, stem));
    let has_word = |known: &[&str]| has_word(name, known);
    // `isSnake`, and not `snakeIs(14, 7)`.
    let is_a_flag = || has_word(&["is"]) && !lower.ends_with("is");
    let names = |list| words().any(|word| word == List(list));
    let ladders = has(&["ladder", "사다리", "梯子"]) || names(self::List::Ladders);
    let snakes = has(&["snake", "chute", "뱀", "蛇"]) || names(self::List::Snakes);
    let list = match (ladders, snakes) {
        (true, false) => Some(self::List::Ladders),
        (false, true) => Some(self::List::Snakes),
        (false, _) if matches!(lower, "up_jumps" | "upjumps") => Some(self::List::Ladders),
        (false, _) if matches!(lower, "down_jumps" | "downjumps") => Some(self::List::Snakes),
        (both, _) => (both || has(&["jump"])).then_some(self::List::Jumps),
    };
    if let Some(list) = list {
        let names_end =
            |first| words().any(|it| matches!(it, End(end, _) if end.comes_first() == first));
        let has_sides =
            || lower.as_bytes().windows(3).any(|it| matches!(it, [b'0'..=b'9', b'x', b'0'..=b'9']));
        let is_a_detail = has_word(&DETAILS) && !has_sides() || is_a_flag();
        let first = match lower.trim_end_matches('s').ends_with("landing") {
            _ if is_a_detail => NotSquares,
            true => End(self::End::To, Some(list)),
            false => List(list),
        };
        return words().fold(first, |so_far, word| match (so_far, word) {
            (_, NotSquares | Size) if !lower.starts_with("n_") => NotSquares,
            (List(_), Count(_) | Size) => Count(Some(list)),
            // With both ends it is the whole list again, as is a map from the starts: `snakeHeadMap`.
            (List(_), End(..))
                if names_end(true) && (names_end(false) || has_word(&["map", "dict"])) =>
            {
                so_far
            }
            // `addLadderToBoard`
            (List(_), End(..)) if lower.ends_with("board") => so_far,
            (List(_), End(end, _)) => End(end, Some(list)),
            _ => so_far,
        });
    }
    let is_only_detail = |word: &Meaning| matches!(word, Filler | Example | Board | Count(_));
    let mut main = words().filter(|word| !is_only_detail(word));
    match (main.next(), main.next(), main.next()) {
        (None, ..) if words().last() == Some(Board) => Board,
        // `noOfSquare`
        (None, ..)
            if known[0] == Count(None) && has_word(&["of"]) && has_word(&["square", "cell"]) =>
        {
            Squares
        }
        // `n_games`, `sizes`
        (Some(Size), None, _) if has_word(&["n", "sizes"]) && lower.ends_with('s') => Unknown,
        (Some(End(..)), None, _) if is_a_flag() => Unknown,
        (Some(Size), None, _) if !has(&["cell", "square"]) => Size,
        (Some(word @ (Squares | Rows | Columns | Die)), None, _) => word,
        (Some(word @ End(..)), None, _) => word,
        (Some(word @ End(..)), Some(Unknown), None)
            if has_word(&["point", "tile", "space", "location", "sq", "box"]) =>
        {
            word
        }
        (Some(_), Some(word @ (Squares | Rows | Columns)), None)
            if has_word(&["max", "last", "n"]) =>
        {
            word
        }
        (Some(_), None, _)
            if count > 1 && has_word(&["square"]) && has_word(&["last", "final", "winning"]) =>
        {
            Goal
        }
        (Some(_), None, _) if has_word(&["winning"]) && has_word(&["position", "pos", "cell"]) => {
            Goal
        }
        (Some(Die), Some(Die | Size), None) => Die,
        (Some(Size), Some(Size), None) if has_word(&["dimension"]) => Size,
        _ => Unknown,
    }
}

/// The end that is run into its list's name, in `laddersto` or `snakeheads`.
fn end_after_a_list(word: &str) -> Option<Meaning> {
    let rest = word.strip_prefix("ladder").or_else(|| word.strip_prefix("snake"))?;
    let rest = rest.trim_end_matches('s');
    [rest, rest.strip_prefix('s').unwrap_or("")]
        .into_iter()
        .map(simple)
        .find(|it| matches!(it, Meaning::End(..)))
}

/// The first list that any word of a text names, whatever stands beside it.
pub(in crate::format) fn list_in(text: &str) -> Option<List> {
    words(text).find_map(|word| meaning(word).list())
}
