//! Calls a LeetCode function once for each line of input. The solution is a module, so that a
//! `main` or a `Solution` of its own is no clash.

#[path = "LaddersSolution.rs"]
mod solution;

/// For a solution that does not declare it, as on the site.
pub struct Solution;

fn main() {
    println!("\n@ladders:");
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let numbers: Vec<i32> = line.split(' ').filter_map(|number| number.parse().ok()).collect();
        let board = numbers[1..].chunks(numbers[0] as usize).map(<[i32]>::to_vec).collect();
        println!("\n@ladders:{}", solution::ladders_harness_call(board));
    }
}
