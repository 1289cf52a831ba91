// `struct Solution`이 없는 풀이
use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(mut board: Vec<Vec<i32>>) -> i32 {
        board.reverse();
        board.iter_mut().skip(1).step_by(2).for_each(|row| row.reverse());
        let cells = board.concat();
        let mut seen = vec![false; cells.len()];
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some((square, rolls)) = queue.pop_front() {
            if square + 1 == cells.len() {
                print!("done");
                return rolls;
            }
            for (next, &cell) in cells.iter().enumerate().skip(square + 1).take(6) {
                let end = if cell == -1 { next } else { cell as usize - 1 };
                if !std::mem::replace(&mut seen[end], true) {
                    queue.push_back((end, rolls + 1));
                }
            }
        }
        -1
    }
}
