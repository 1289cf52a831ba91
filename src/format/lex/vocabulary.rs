//! The words that mean something around a board, in English, Korean and Chinese.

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
pub(in crate::format) enum List {
    Ladders,
    Snakes,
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
    From,
    To,
    /// The number of squares.
    Squares,
    /// The number of squares, or the side of a square board, or a count.
    Size,
    /// A rule of play, which only a flag can set.
    Die,
    /// May stand among jumps without changing them.
    Filler,
    Unknown,
}

pub(super) fn meaning(word: &str) -> Meaning {
    use self::{List::*, Meaning::*, Section::*};

    let mut buffer = [0; 40];
    let Some(buffer) = buffer.get_mut(..word.len()) else { return Unknown };
    buffer.copy_from_slice(word.as_bytes());
    let Ok(word) = str::from_utf8_mut(buffer) else { return Unknown };
    word.make_ascii_lowercase();
    match word.trim_matches('_') {
        "input"
        | "inputs"
        | "stdin"
        | "입력"
        | "입력값"
        | "입력예"
        | "입력예제"
        | "입력예시"
        | "예제입력"
        | "输入"
        | "輸入"
        | "输入样例"
        | "样例输入"
        | "输入示例"
        | "最后执行的输入" => Heads(Input),
        "output" | "outputs" | "stdout" | "expected" | "answer" | "result" | "출력" | "출력값"
        | "출력예" | "출력예제" | "출력예시" | "예제출력" | "정답" | "답" | "결과" | "기댓값"
        | "输出" | "輸出" | "输出样例" | "样例输出" | "输出示例" | "标准输出" | "预期结果"
        | "答案" => Heads(Answer),
        "explanation" | "explaination" | "constraints" | "hint" | "note" | "notes" | "route"
        | "path" | "설명" | "해설" | "풀이" | "힌트" | "제한" | "제한사항" | "경로" | "解释"
        | "解釋" | "说明" | "提示" => Heads(Notes),
        "sample" | "custom" | "your" | "last" | "executed" | "standard" | "copy" | "format"
        | "복사" | "예" | "예상" | "실행" | "复制" | "样例" | "範例" => Qualifies,
        "example" | "test" | "case" | "testcase" | "game" | "예제" | "예시" | "테스트" | "示例" => {
            Example
        }
        "board" | "grid" | "matrix" | "보드" | "게임판" | "棋盘" => Board,
        "사다리" | "梯子" => List(Ladders),
        "뱀" | "蛇" => List(Snakes),
        "점프" | "pairs" | "portals" | "teleports" => List(Jumps),
        "a" | "lad" => ShortName(Ladders),
        "b" | "sn" => ShortName(Snakes),
        "arr" => ShortName(Jumps),
        "from" | "start" | "source" | "src" | "begin" | "origin" | "출발" | "시작" | "从"
        | "起点" => From,
        "to" | "end" | "destination" | "dest" | "dst" | "도착" | "끝" | "到" | "终点" => To,
        "squares" | "cells" | "tiles" | "num_squares" | "last_square" | "goal" | "target"
        | "칸" | "格" => Squares,
        "n" | "size" | "board_size" | "boardsize" | "side" | "크기" => Size,
        "die" | "dice" | "sides" | "주사위" => Die,
        "the" | "are" | "and" | "at" | "is" | "up" | "down" | "goes" | "square" | "cell"
        | "position" | "type" | "kind" | "head" | "tail" | "top" | "bottom" | "번" | "에서"
        | "번에서" | "로" | "으로" | "번으로" | "개" | "정보" | "위치" => Filler,
        // Names in code, such as `LADDER_MAP` and `snakesAndLadders`.
        name => match (name.contains("ladder"), name.contains("snake") || name.contains("chute")) {
            (true, false) => List(Ladders),
            (false, true) => List(Snakes),
            (true, true) => List(Jumps),
            (false, false) if name.starts_with("jump") => List(Jumps),
            (false, false) => Unknown,
        },
    }
}

/// Whether a word that means nothing is probably a mistyped `squares`.
pub(in crate::format) fn resembles_squares(word: &str) -> bool {
    (5..=9).contains(&word.len())
        && strsim::damerau_levenshtein(&word.to_lowercase(), "squares") <= 2
}
