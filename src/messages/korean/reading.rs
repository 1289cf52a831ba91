//! What is wrong with a text that should hold boards.

use super::words::listed;
use crate::{
    BoardError,
    format::{
        CannotHold, Counted, Expected, Fault, Hint, List, Mismatch, Rule, Seen, Summary, Unfit,
    },
    messages::Advice,
};

const CUT_OFF: &str = "보드가 중간에 잘린 것 같습니다. 끝까지 다시 복사하세요";
const NOT_A_LENGTH: &str = "움직이는 칸 수가 아니라 도착하는 칸의 번호를 쓰세요";
const MISCOUNT: &str = "끝까지 다시 복사하거나 개수를 고치세요. 개수 없이 쌍만 있는 입력이면 --format jumps 옵션을 쓰세요";
const JUMP_FORM: &str = "뱀과 사다리는 `4 -> 57` 꼴로 쓰고, 메모는 `#` 뒤에 쓰세요";
const LIST_NAMES: &str =
    "목록의 이름은 `ladders`, `snakes`, `jumps` 중 하나로 하고, 다른 목록은 지우세요";

#[rustfmt::skip]
pub fn fault(fault: &Fault) -> Advice {
    let alone = |cause: &str| (cause.to_owned(), None);
    let with = |cause: &str, help: &str| (cause.to_owned(), Some(help.to_owned()));
    match fault {
        Fault::TooLarge => alone("입력이 512 MiB 제한을 넘습니다"),
        Fault::Empty => with("입력이 비어 있습니다", "백준 입력, `[[-1,-1],[-1,3]]` 같은 배열, 또는 `4 -> 57` 같은 줄을 넣으세요"),
        Fault::NoBoard => with("보드를 찾지 못했습니다", "백준 입력, `[[-1,-1],[-1,3]]` 같은 배열, 또는 `4 -> 57` 같은 줄을 넣으세요. `if` 문이나 `switch` 문에 적힌 뱀과 사다리는 읽지 않습니다"),
        Fault::UnreadForm => with("보드를 찾지 못했습니다. 여기에 뱀과 사다리가 있는 것 같지만 읽을 수 없는 형식입니다", "하나씩 `4 -> 57` 꼴로 쓰거나 `ladders = {4: 57}` 같은 목록에 넣으세요. `if` 문이나 `switch` 문에 적힌 뱀과 사다리는 읽지 않습니다"),
        Fault::NoBoardAfterLabel => alone("이 제목 뒤에 보드가 없습니다"),
        Fault::SecondBoard => alone("보드는 하나여야 하는데, 여기서 두 번째 보드가 시작됩니다"),
        Fault::TooDeep => alone("괄호가 64겹 제한보다 깊습니다"),
        Fault::Unexpected(what, found) => unexpected(*what, found),
        Fault::OtherFormat { seen, wanted } => with(&format!("이 보드는 `{wanted}` 형식이 아니라 `{seen}` 형식입니다"), &format!("--format 옵션을 빼거나 --format {seen} 옵션을 쓰세요")),

        Fault::Ragged { length, width } => with(
            &format!("보드의 너비는 {width}칸인데 이 행은 {length}칸입니다"),
            if length < width { "빠진 칸이나 쉼표가 없는지 확인하세요" } else { "칸이 더 들어갔거나 두 행이 붙지 않았는지 확인하세요" },
        ),
        Fault::MixedCommas => with("칸 사이에 쉼표가 있는 곳과 없는 곳이 섞여 있습니다", "쉼표가 빠졌거나 숫자 중간에 공백이 없는지 확인하세요"),
        Fault::EmptyField => with("여기에 값이 비어 있습니다", "배열에서 뱀도 사다리도 없는 칸의 값은 -1입니다"),
        Fault::StrayBracket => with("이 괄호가 닫는 행들의 앞부분이 없거나 깨져 있습니다", "첫 괄호부터 다시 복사하세요"),
        Fault::CellsAfterEnd => with("배열이 끝난 뒤에 칸이 더 있습니다", "앞쪽에 닫는 괄호가 하나 더 있지 않은지 확인하세요"),
        Fault::LooseCells => with("배열의 칸 같지만 행으로 나눌 수 없습니다", "괄호를 확인하거나 한 줄에 한 행씩 쓰세요"),
        Fault::FlatList => with("2차원 배열이 아니라 1차원 목록입니다", "`[[-1,-1],[-1,3]]`처럼 행마다 괄호로 묶으세요"),
        Fault::SingleRow => with("2차원 배열이 아니라 행 하나입니다", "한 줄에 한 행씩 쓰거나 행마다 괄호로 묶으세요"),
        Fault::RowsInterrupted => with("보드의 행 사이에 다른 줄이 끼어 있습니다", "이 줄을 고치거나 지우세요. 보드가 둘이라면 각각 첫 줄에 크기를 쓰세요"),
        Fault::RowsAfterBlank => with("빈 줄 뒤가 새 보드인지 앞 보드의 나머지인지 알 수 없습니다", "빈 줄을 지우거나 보드마다 첫 줄에 크기를 쓰세요"),
        Fault::JoinedRows => with("`+`로 다른 행과 이어져 있지만, 이 행들만 보드 전체로 읽습니다", "모든 행을 배열 하나에 쓰세요"),
        Fault::RowsChanged => with("위의 배열을 바꾸는 코드이지만, 배열은 처음 쓴 그대로 읽습니다", "바뀐 뒤의 배열을 직접 쓰세요"),
        Fault::MayBeUpsideDown => with("행의 순서가 반대라는 뜻일 수 있지만, 첫 행을 맨 위 행으로 읽습니다", "맨 위 행부터 차례로 쓰세요"),
        Fault::RowOutOfOrder => with("행 번호가 순서에 맞지 않습니다", "모든 행을 위에서부터 차례로 쓰세요"),
        Fault::SizeLine { rows, columns, but: Mismatch::StopsAfter(count) } => with(&format!("크기는 {rows}행 {columns}열인데 보드가 {count}행에서 끝납니다"), CUT_OFF),
        Fault::SizeLine { rows, columns, but: Mismatch::RowOf(count) } => alone(&format!("크기는 {rows}행 {columns}열인데 이 행은 {count}칸입니다")),
        Fault::SizeLine { rows, columns, but: Mismatch::MoreRows } => alone(&format!("크기는 {rows}행 {columns}열인데 행이 더 있습니다")),
        Fault::MatrixOrJumps => with("두 열짜리 배열인지 뱀과 사다리의 목록인지 알 수 없습니다", "--format leetcode 또는 --format jumps 옵션으로 정해 주세요"),
        Fault::NotSquare { rows, columns } => with(&format!("정사각형이 아닌 {rows}행 {columns}열로 읽었습니다"), &format!("빠진 행이 없다면 첫 줄에 `{rows} {columns}`처럼 크기를 쓰세요")),
        Fault::CellAssigned => with("따로 대입한 칸은 읽지 않습니다", "값을 배열 안에 쓰거나 `4 -> 57` 꼴로 쓰세요"),
        Fault::Removal => with("이 삭제는 적용하지 않으므로 뱀이나 사다리가 그대로 남습니다", "목록에서 직접 지우세요"),
        Fault::ListChanged => with("앞의 목록을 바꾸는 부분이지만, 목록은 처음 쓴 그대로 읽습니다", "뱀과 사다리를 모두 숫자로 적어 목록 하나에 넣으세요"),
        Fault::NotABoard => with("보드의 값이 아니어서 이 행들은 읽지 않습니다", "칸의 값은 -1 또는 뱀이나 사다리가 도착하는 칸의 번호입니다"),

        Fault::MissingCount(what) => with(&format!("이 줄 다음에 {} 개수가 있어야 합니다", counted(*what)), MISCOUNT),
        Fault::NegativeCount(what) => alone(&format!("{} 개수가 음수입니다", counted(*what))),
        Fault::NotACount(what, numbers) => with(&format!("{} 개수가 올 자리인데 수가 {numbers}개인 줄이 있습니다", counted(*what)), "앞에 적힌 개수가 실제 줄 수와 맞는지 확인하세요"),
        Fault::NotAPair(list, numbers) => with(&format!("{}의 시작 칸과 도착 칸이 올 자리인데 수가 {numbers}개인 줄이 있습니다", noun(*list)), "이 줄이나 앞에 적힌 개수를 고치세요"),
        Fault::TooFewJumps { list, declared, found } if *declared >= i64::MAX as u64 => with(&format!("{} 개수가 터무니없이 큰데 목록은 {found}개에서 끝납니다", noun(*list)), MISCOUNT),
        Fault::TooFewJumps { list, declared, found } => with(&format!("{} {declared}개라고 적혀 있는데 목록은 {found}개에서 끝납니다", noun(*list)), MISCOUNT),
        Fault::TooManyJumps => with("적힌 개수보다 뱀과 사다리가 많습니다", "개수를 고치세요. 개수 없이 쌍만 있는 입력이면 --format jumps 옵션을 쓰세요"),
        Fault::WrongCount { list, declared, found } => with(&format!("{} {declared}개라고 적혀 있는데 목록에는 {found}개가 있습니다", noun(*list)), "개수를 고치거나 빠진 것이 없는지 확인하세요"),
        Fault::NoTests => alone("테스트 케이스가 0개라고 적혀 있습니다"),
        Fault::TooFewTests { declared, found } => with(&format!("테스트 케이스가 {declared}개라고 적혀 있는데 입력은 {found}개에서 끝납니다"), "입력을 끝까지 다시 복사하거나 개수를 고치세요"),
        Fault::TooManyTests => alone("적힌 개수보다 테스트 케이스가 많습니다"),
        Fault::NoFormatFits => with("이 수들은 어느 입력 형식에도 맞지 않습니다", "빠진 줄이 없는지 확인하세요. 보드의 크기라면 `squares 100` 꼴로 쓰고, 아니면 --format 옵션으로 형식을 정하세요: boj, hackerrank, gfg, jumps, leetcode"),

        Fault::NoPartner(number) => with(&format!("짝이 없는 수가 있습니다: {}", seen(number)), "뱀이나 사다리는 `4 -> 57`처럼 칸 두 개로 씁니다"),
        Fault::MixedJoins => with("바로 앞의 뱀이나 사다리와 쓴 방식이 다릅니다", "화살표가 빠지지 않았는지 확인하고, 수에는 천 단위 쉼표를 넣지 마세요"),
        Fault::RowsOfAList => with("행마다 수가 둘보다 많아서 이 목록은 뱀이나 사다리로 읽을 수 없습니다", "`[[4, 57], [33, 96]]`처럼 한 행에 하나씩 쓰거나, 두 목록의 이름을 `ladder_starts`, `ladder_ends`로 하세요"),
        Fault::NotOneJump => with("여기에는 뱀이나 사다리 하나, 즉 칸 두 개가 와야 합니다", "`[[4, 57], [33, 96]]` 꼴로 시작 칸과 도착 칸을 짝지어 쓰세요"),
        Fault::NotAJump => with("이 줄은 뱀이나 사다리가 아닙니다", JUMP_FORM),
        Fault::LikeItsNeighbour => with("옆의 뱀이나 사다리와 비슷하지만 그렇게 읽을 수 없습니다", "오타가 없는지 확인하세요"),
        Fault::BetweenJumps => with("뱀과 사다리 사이에 다른 줄이 끼어 있습니다", "메모라면 앞에 `#` 기호를 붙이고, 새 보드라면 `squares 100` 같은 줄로 시작하세요"),
        Fault::OutsideTable { fields } => alone(&format!("표는 {fields}열인데 그 밖에 값이 있습니다")),
        Fault::EmptyCell => alone("이 행에는 시작 칸이나 도착 칸이 없습니다"),
        Fault::TableAgain => with("머리글이 다시 나와서 앞 보드의 나머지인지 새 보드인지 알 수 없습니다", "같은 보드라면 머리글을 지우고, 새 보드라면 앞에 `squares 100` 같은 줄을 넣으세요"),
        Fault::UnknownColumns => with("두 수를 출발 칸, 도착 칸의 순서로 읽지만, 여기 적힌 말은 다른 뜻일 수 있습니다", "`4 -> 57`처럼 두 칸을 모두 쓰거나, 두 열 바로 위에 `출발`과 `도착`을 쓰세요"),
        Fault::ColumnOfSizes => with("이 열은 읽지 않지만, 보드의 크기일 수 있습니다", "크기는 표 위에 `squares 36` 같은 줄로 쓰세요"),
        Fault::ColumnOfBoards => with("이 열은 읽지 않고, 모든 행을 한 보드로 봅니다", "보드마다 `squares 100` 같은 줄 아래에 표를 따로 쓰세요"),
        Fault::JumpAfterEnd => with("목록이 끝난 뒤에 뱀이나 사다리가 더 있습니다", "괄호를 확인하고, 목록마다 문장을 따로 쓰세요"),
        Fault::HalfAJump => with("이 목록에 뱀이나 사다리로 읽을 수 없는 수가 있습니다", "`(4, 57)`, `4: 57` 꼴이나 `from`, `to` 키를 쓰세요. 이미 그렇게 썼다면 오타나 빠진 괄호, 숫자 대신 쓴 이름이 있는지 찾아보세요"),
        Fault::Length => with("뱀의 길이로 보입니다", NOT_A_LENGTH),
        Fault::UnevenHalves => with("한쪽 끝만 적혀 있고, 반대쪽 끝을 담은 같은 길이의 목록이 없습니다", "`ladders = {4: 57}`처럼 쌍으로 쓰세요"),
        Fault::LineOfEnds => with("한쪽 끝만 모아 적은 줄은 읽지 않습니다", "뱀과 사다리를 하나씩 `4 -> 57` 꼴로 쓰세요"),
        Fault::Zipped => with("함수로 짝지은 출발 칸과 도착 칸은 읽지 않습니다", "쌍으로 쓰거나, 두 목록의 이름을 `ladder_starts`와 `ladder_ends`로 하세요"),
        Fault::NeverClosed => with("이 목록에는 닫는 괄호가 없습니다", "끝에서 빠진 뱀이 없는지 확인하세요"),
        Fault::WrongWay(List::Ladders, jump) => with(&format!("{jump} 사다리는 아래로 내려가지만 적힌 대로 읽습니다"), "시작 칸을 먼저 씁니다"),
        Fault::WrongWay(_, jump) => with(&format!("{jump} 뱀은 위로 올라가지만 적힌 대로 읽습니다"), "시작 칸을 먼저 씁니다"),
        Fault::NoDirection => with("양 끝의 이름으로도 목록의 이름으로도 방향을 알 수 없어서 이쪽을 시작 칸으로 읽습니다", "양 끝에 `from`, `to` 키를 쓰거나, 목록 이름을 `ladders` 또는 `snakes` 중 하나로 하세요"),
        Fault::NearlyAList(name) => with(&format!("`{name}` 목록은 이름이 뱀이나 사다리와 비슷해서 같은 보드의 일부일 수 있습니다"), LIST_NAMES),
        Fault::UnnamedList => with("이 목록이 같은 보드의 일부인지 알 수 없습니다", LIST_NAMES),
        Fault::ReadUnnamed => with("확실하지는 않지만 뱀과 사다리로 읽습니다", LIST_NAMES),
        Fault::ReadInTwos => with("이 수들을 둘씩 묶어 시작 칸과 도착 칸으로 읽습니다", "그런 뜻이 아니라면 `ladders = {4: 57}`처럼 쌍으로 쓰세요"),
        Fault::MayBeZeroBased => with("이 인덱스를 1부터 시작하는 칸 번호로 읽습니다", "배열의 첫 칸이 0번이면 --zero-based 옵션을 쓰세요"),
        Fault::SaysZeroBased => with("0부터 센다고 적혀 있지만, 칸 번호는 1부터 세는 것으로 읽습니다", "첫 칸이 0이면 --zero-based를 쓰세요"),
        Fault::StrayPair => with("뱀이나 사다리처럼 보이지만 읽지 않습니다", "맞다면 `ladders` 또는 `snakes` 목록에 넣거나, 한 줄에 `4 -> 57` 꼴로 쓰세요"),
        Fault::MayBeATime => with("시각이나 날짜처럼 보이지만 뱀이나 사다리로 읽습니다", "뱀이나 사다리가 아니라면 지우거나 앞에 `#` 기호를 넣으세요"),
        Fault::MayBeCounts => with("뒤에 오는 사다리와 뱀의 개수와 같지만 뱀이나 사다리로 읽습니다", "입력 첫 줄의 `N M`이라면 지우세요"),
        Fault::MayBeAJump => with("뒤에 오는 사다리와 뱀의 개수와 같아서 입력 첫 줄의 `N M`으로 읽습니다", "뱀이나 사다리라면 --format jumps 옵션을 쓰세요"),
        Fault::MayBeARemark => with("옆 보드에 대한 설명일 수도 있지만 별도의 보드로 읽습니다", "보드가 아니라면 지우거나 앞에 `#` 기호를 넣으세요"),
        Fault::MayBeANumbering => with("이 행들을 보드로 읽지만, 칸 번호를 적은 표처럼 보입니다", "보드에서 뱀이나 사다리가 없는 칸은 -1입니다"),
        Fault::InAComment => with("다른 보드가 없어서 주석 안의 뱀과 사다리를 읽습니다", "이것이 보드가 맞다면 주석 밖으로 옮기세요"),
        Fault::LacksAList => with("이 목록부터는 다른 보드이며, 위 보드의 다른 목록은 이어받지 않습니다", "비어 있더라도 보드마다 두 목록을 모두 쓰세요"),
        Fault::BeginsAnotherBoard => with("이 목록부터는 다른 보드로 봅니다", "같은 보드라면 앞의 목록과 합치세요"),
        Fault::MayBeAnotherBoard => with("새 보드의 시작일 수도 있지만 위 보드의 일부로 읽습니다", "새 보드라면 앞에 `squares 100` 같은 줄을 넣으세요"),
        Fault::HeadingInBoard => with("이 줄은 건너뛰므로 위와 아래를 한 보드로 봅니다", "보드마다 `squares 100` 같은 줄로 시작하세요"),
        Fault::EndsHere => with("뱀과 사다리 중 한쪽만 있지만 보드가 여기서 끝난다고 봅니다", "뒤의 목록도 같은 보드라면 둘을 한 객체나 한 제목 아래에 두세요"),

        Fault::Unlabelled => with("`입력` 제목 아래에 있지 않아서 이 보드는 읽지 않습니다", "앞에 `Input:` 줄을 넣으세요"),
        Fault::Remark => with("앞 보드에 대한 설명으로 보고 읽지 않습니다", "새 보드라면 앞에 `squares 100` 같은 줄을 넣으세요"),
        Fault::Rule(Rule::Die(sides)) => with("입력에 적힌 주사위는 적용하지 않습니다", &format!("{sides}면 주사위 하나를 쓰려면 --die {sides} 옵션을 주세요")),
        Fault::Rule(Rule::Dice) => with("주사위 여러 개는 적용하지 않습니다", "답은 주사위 하나를 쓸 때의 값입니다. 면의 수는 --die 옵션으로 정합니다"),
        Fault::Rule(Rule::Start(square)) => with("입력에 적힌 출발 칸은 적용하지 않습니다", &format!("그 칸에서 출발하려면 --start {square} 옵션을 주세요")),
        Fault::Rule(Rule::Chain) => with("입력에 적힌 연쇄 이동 규칙은 적용하지 않습니다", "이어서 타게 하려면 --chain 옵션을 주세요"),

        Fault::NearlySquares(word) => with(&format!("모르는 단어입니다: `{word}`"), "`squares`의 오타인가요?"),
        Fault::UnclearSize => with("칸 수인지, 한 변의 길이인지, 개수인지 알 수 없습니다", "--squares 옵션으로 칸 수를 알려 주세요"),
        Fault::NoSize => with("`n` 값이 없어서 보드의 크기를 알 수 없습니다", "`n = ...` 줄을 넣거나 --squares 옵션을 쓰세요"),
        Fault::SizesDiffer { earlier, later } => with(&format!("여기에는 {later}칸, 다른 곳에는 {earlier}칸이라고 적혀 있습니다"), "--squares 옵션으로 맞는 쪽을 알려 주세요"),
        Fault::SizeAgainstFlag { stated, flag } => with(&format!("이 보드는 {stated}칸인데 --squares 옵션은 {flag}칸입니다"), "--squares 옵션은 크기가 적혀 있지 않은 보드에만 쓰세요"),
        Fault::MayNotBeTheSize { used } => with(&format!("다른 것의 크기일 수도 있지만, 이 값에 따라 {used}칸으로 계산합니다"), "보드의 크기가 아니라면 --squares 옵션으로 칸 수를 알려 주세요"),
        Fault::StopsShort { highest, used } => with(&format!("사다리와 뱀이 {highest}번 칸까지만 있지만 {used}칸으로 계산합니다"), "보드가 더 작다면 --squares 옵션으로 칸 수를 알려 주세요"),
        Fault::MayBeTheSize { used } => with(&format!("보드의 크기일 수도 있지만 {used}칸으로 계산합니다"), "크기가 맞다면 --squares 옵션으로 칸 수를 알려 주세요"),

        Fault::OffBoard { written, first, last, hint } => (
            format!("{} 칸은 보드 밖입니다. 칸은 {first}번부터 {last}번까지입니다", seen(written)),
            hint.map(|hint| match hint {
                Hint::OverTheLimit => "보드는 최대 10^18칸입니다",
                Hint::PlainCell => "뱀도 사다리도 없는 칸의 값은 -1입니다. 칸 번호가 0부터라면 --zero-based 옵션을 쓰세요",
                Hint::MissingCell => "빠진 행이나 쉼표가 없는지 확인하세요",
                Hint::ZeroBased => "칸 번호가 0부터라면 --zero-based 옵션을 쓰세요",
                Hint::Length => NOT_A_LENGTH,
                Hint::LargerBoard => "더 큰 보드라면 --squares 옵션으로 크기를 알려 주세요",
            }.to_owned()),
        ),
        Fault::Invalid(error) => invalid(error),
        Fault::JumpOnStart(jump) => (
            format!("{}번 칸에서 출발하므로 처음에는 {jump} 이동을 하지 않습니다", jump.from),
            (jump.from == 1).then(|| "--start 0 옵션을 주면 실제 보드게임처럼 보드 밖에서 출발합니다".to_owned()),
        ),
        Fault::JumpOnLast(jump) => alone(&format!("{}번 칸에서 게임이 끝나므로 {jump} 이동은 무시합니다", jump.from)),
    }
}

#[rustfmt::skip]
fn invalid(error: &BoardError) -> Advice {
    /// How many squares of an endless chain are named.
    const SHOWN: usize = 20;
    let (cause, help) = match error {
        BoardError::Empty => ("보드에는 칸이 하나 이상 있어야 합니다".into(), None),
        BoardError::TooManySquares => ("보드가 10^18칸 제한을 넘습니다".into(), None),
        BoardError::TooManyJumps => ("뱀과 사다리가 2억 5천만 개 제한을 넘습니다".into(), None),
        BoardError::RaggedRow { row, expected, found } => (format!("board[0] 행은 {expected}칸인데 board[{row}] 행은 {found}칸입니다"), None),
        BoardError::BadCell { row, column, value, squares } => (format!("board[{row}][{column}] 값이 {value}입니다. -1 또는 1부터 {squares}까지의 칸 번호여야 합니다"), None),
        BoardError::OffBoard { jump, squares, .. } => (format!("{jump} 이동은 보드를 벗어납니다. 칸은 1번부터 {squares}번까지입니다"), None),
        BoardError::SharedStart { first, second, .. } => (format!("{}번 칸에서 시작하는 뱀이나 사다리가 둘입니다: {first}, {second}", first.from), Some("하나만 남기세요. 서로 다른 보드라면 사이에 `squares` 줄을 넣으세요")),
        BoardError::EndlessChain { squares } => (format!("연쇄 이동이 끝나지 않고 {}{}번 칸을 맴돕니다", listed(squares.iter().take(SHOWN)), if squares.len() > SHOWN { ", ..." } else { "" }), Some("--chain 옵션을 빼면 뱀이나 사다리를 주사위 한 번에 하나만 탑니다")),
        BoardError::BadDie { sides } => (format!("주사위는 1~1,000면이어야 하는데 {sides}면입니다"), None),
        BoardError::BadStart { start, squares } => (format!("마지막 칸이 {squares}번이므로 {start}번 칸에서 출발할 수 없습니다"), Some("--start 옵션을 확인하세요")),
    };
    (cause, help.map(Into::into))
}

pub fn picked_out(found: &Summary, file: Option<&str>, [first, last]: [usize; 2]) -> String {
    let lines = if first == last { first.to_string() } else { format!("{first}~{last}") };
    let Summary { squares, ladders, snakes, .. } = found;
    let assumed =
        if found.is_size_assumed { "(가정한 값. --squares 옵션으로 변경)" } else { "" };
    let file = file.map(|file| format!("{file} ")).unwrap_or_default();
    format!(
        "{file}{lines}번째 줄을 읽었습니다: {squares}칸{assumed}, 사다리 {ladders}개, 뱀 {snakes}개"
    )
}

pub fn cannot_hold(CannotHold { format, squares, why }: CannotHold) -> Advice {
    let why = match why {
        Unfit::TooLarge => "배열이 512 MiB 제한을 넘습니다".into(),
        Unfit::NotSquare => "이 형식의 보드는 n × n 크기입니다".into(),
        Unfit::Needs(own) => format!("이 형식의 보드는 {own}칸입니다"),
    };
    (
        format!("{squares}칸 보드는 `{format}` 형식으로 쓸 수 없습니다. {why}"),
        Some("`jumps` 형식으로는 어떤 보드든 쓸 수 있습니다".into()),
    )
}

fn unexpected(expected: Expected, found: &Seen) -> Advice {
    let (what, help) = match expected {
        Expected::Number => ("숫자가", None),
        Expected::Row => ("행이", Some("여는 괄호가 빠지지 않았나요?")),
        Expected::RowOrEnd => ("다음 행이나 닫는 괄호가", None),
        Expected::CellOrEnd => ("숫자가", Some("앞 행의 닫는 괄호가 빠지지 않았나요?")),
        Expected::Closer(')') => ("`)` 괄호가", None),
        Expected::Closer('}') => ("`}` 괄호가", None),
        Expected::Closer(_) => ("`]` 괄호가", None),
        Expected::JumpStart => ("시작 칸이", Some(JUMP_FORM)),
        Expected::JumpEnd => ("도착 칸이", Some(JUMP_FORM)),
        Expected::OneSquare => ("칸 번호 하나가", None),
        Expected::Squares => ("칸 수가", None),
        Expected::LineEnd => ("줄의 끝이", Some("크기는 `squares 1000000`처럼 숫자로만 쓰세요")),
        Expected::List => ("목록의 나머지가", None),
        Expected::Board => ("다음 보드가", None),
    };
    let help = match found {
        Seen::End => Some(CUT_OFF),
        Seen::Ellipsis => Some("여기서 보드의 일부가 생략되었습니다"),
        Seen::Fraction(_) => Some("칸 번호는 정수입니다"),
        Seen::Dash => Some("빼기 기호는 숫자에 붙여 쓰세요"),
        _ => help,
    };
    (format!("{what} 와야 하는데 {}입니다", seen(found)), help.map(Into::into))
}

fn seen(seen: &Seen) -> String {
    match seen {
        Seen::End => "입력의 끝".into(),
        Seen::LineEnd => "줄의 끝".into(),
        Seen::Control => "제어 문자".into(),
        Seen::Ellipsis => "`...`".into(),
        Seen::Dash => "`-`".into(),
        Seen::Fraction(text) | Seen::Text(text) => format!("`{text}`"),
    }
}

fn noun(list: List) -> &'static str {
    match list {
        List::Ladders => "사다리",
        List::Snakes => "뱀",
        List::Jumps => "뱀과 사다리",
    }
}

fn counted(what: Counted) -> &'static str {
    match what {
        Counted::Tests => "테스트 케이스",
        Counted::LaddersAndSnakes => "사다리와 뱀의",
        Counted::List(list) => noun(list),
    }
}
