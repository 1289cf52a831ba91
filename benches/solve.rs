//! The answer from a built board, beside a good plain BFS and the `pathfinding` crate's.

mod common;

use common::{Shape, baseline_bfs, flat_array, pass, race, show, wanted};
use ladders::{Board, fewest_rolls, shortest_route};

/// Name, squares, jumps, their reach, and how many different boards: for the small ones, far
/// more than a branch predictor can learn.
const ROWS: [(&str, u64, usize, Option<u64>, u64); 7] = [
    ("100 squares, 30 jumps", 100, 30, None, 4_000),
    ("400 squares, 60 jumps", 400, 60, None, 4_000),
    ("4 million squares, 400,000 jumps", 4_000_000, 400_000, None, 12),
    ("the same, each jump within 50 squares", 4_000_000, 400_000, Some(50), 4),
    ("4 million squares, 1,000 jumps", 4_000_000, 1_000, None, 24),
    ("10^18 squares, 100,000 jumps", Board::MAX_SQUARES, 100_000, None, 16),
    ("10^18 squares, a million jumps", Board::MAX_SQUARES, 1_000_000, None, 16),
];

fn pathfinding_bfs(ends: &[u32]) -> Option<u64> {
    let last = ends.len() - 1;
    let moves =
        |&square: &u32| ends[square as usize + 1..=last.min(square as usize + 6)].iter().copied();
    let path = pathfinding::prelude::bfs(&1, moves, |&square| square as usize == last)?;
    Some(path.len() as u64 - 1)
}

fn main() {
    println!(
        "| Board | Answer | (a) BFS | Over (a) | (b) `pathfinding` | Over (b) | Route | Build |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (name, squares, jumps, within, count) in ROWS.into_iter().filter(|row| wanted(row.0)) {
        let shape = Shape { squares, jumps, within };
        let lists: Vec<_> = (0..count).map(|seed| shape.random_jumps(seed)).collect();
        let build = |list: &Vec<_>| Board::new(squares, list.iter().copied()).expect("valid jumps");
        let boards: Vec<Board> = lists.iter().map(build).collect();

        // 10^18 squares fit no array, and a route across them is found but not listed.
        let is_huge = squares > u64::from(u32::MAX);
        let arrays: Vec<_> =
            lists.iter().filter(|_| !is_huge).map(|list| flat_array(squares, list)).collect();
        let listed = if is_huge { 0 } else { usize::MAX };
        for (board, ends) in boards.iter().zip(&arrays) {
            assert_eq!(fewest_rolls(board), baseline_bfs(ends), "{name}");
            assert_eq!(fewest_rolls(board), pathfinding_bfs(ends), "{name}");
        }

        let mut contestants = vec![
            pass(&boards, fewest_rolls),
            pass(&boards, |board| {
                shortest_route(board).map(|route| route.steps().take(listed).last())
            }),
            pass(&lists, build),
        ];
        if !is_huge {
            contestants.push(pass(&arrays, |ends| baseline_bfs(ends)));
            contestants.push(pass(&arrays, |ends| pathfinding_bfs(ends)));
        }
        let times = race(&contestants);
        let peer = |place: usize| match times.get(place) {
            Some(&time) => format!("{} | {:.1}×", show(time), time / times[0]),
            None => "cannot run | ".to_owned(),
        };
        let [answer, route, build] = [times[0], times[1], times[2]].map(show);
        println!("| {name} | {answer} | {} | {} | {route} | {build} |", peer(3), peer(4));
    }
}
