//! Every engine on every kind of board: the evidence for where each one is chosen.

mod common;

use common::{Shape, pass, race, show, wanted};
use ladders::{Board, Engine, fewest_rolls};

const ENGINES: [Engine; 4] = [Engine::Bitset, Engine::Sweep, Engine::Meet, Engine::Stride];

const SHAPES: [(u64, usize, Option<u64>); 12] = [
    (100, 30, None),
    (400, 60, None),
    (500, 4, None),
    (1_000, 100, None),
    (1_000, 100, Some(50)),
    (1_000_000, 100_000, None),
    (1_000_000, 100_000, Some(10_000)),
    (1_000_000, 100_000, Some(50)),
    (1_000_000, 20_000, Some(50)),
    (1_000_000, 10_000, None),
    (1_000_000, 4_000, Some(50)),
    (1_000_000, 1_000, None),
];

fn main() {
    println!("| Squares | Jumps | Within | `bitset` | `sweep` | `meet` | `stride` | As chosen |");
    println!("|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (squares, jumps, within) in SHAPES {
        let row =
            format!("| {squares} | {jumps} | {} |", within.map_or("any".into(), |n| n.to_string()));
        if !wanted(&row) {
            continue;
        }
        let shape = Shape { squares, jumps, within };
        let build = |seed| Board::new(squares, shape.random_jumps(seed)).expect("valid jumps");
        let chosen: Vec<Board> = (0..(2_000_000 / squares).clamp(16, 2_000)).map(build).collect();
        let forced = ENGINES.map(|engine| -> Vec<Board> {
            chosen.iter().filter_map(|board| board.with_engine(engine)).collect()
        });
        let columns = || forced.iter().chain([&chosen]);
        let able = columns().filter(|boards| !boards.is_empty());
        let mut times =
            race(&able.map(|boards| pass(boards, fewest_rolls)).collect::<Vec<_>>()).into_iter();
        print!("{row}");
        for boards in columns() {
            let time = if boards.is_empty() { None } else { times.next() };
            print!(" {} |", time.map(show).unwrap_or_default());
        }
        println!();
    }
}
