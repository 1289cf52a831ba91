//! Boards, the baseline and the timing loop that the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::{
    collections::HashSet,
    hint::black_box,
    time::{Duration, Instant},
};

use rand_pcg::{Pcg64, rand_core::Rng};

/// A kind of random board.
#[derive(Clone, Copy)]
pub struct Shape {
    pub squares: u64,
    pub jumps: usize,
    /// How far a jump may end from its start; `None` for anywhere.
    pub within: Option<u64>,
}

impl Shape {
    pub fn random_jumps(self, seed: u64) -> Vec<(u64, u64)> {
        let mut rng = Pcg64::new(seed.into(), 0);
        let mut between = |low: u64, high: u64| {
            low + ((u128::from(rng.next_u64()) * u128::from(high - low + 1)) >> 64) as u64
        };
        let reach = self.within.unwrap_or(self.squares);
        let mut starts = HashSet::new();
        let mut jumps = Vec::with_capacity(self.jumps);
        while jumps.len() < self.jumps {
            let from = between(2, self.squares - 1);
            let to = between(from.saturating_sub(reach).max(1), (from + reach).min(self.squares));
            if from != to && starts.insert(from) {
                jumps.push((from, to));
            }
        }
        jumps
    }
}

/// For each square, where a roll that lands on it ends.
pub fn flat_array(squares: u64, jumps: &[(u64, u64)]) -> Vec<u32> {
    let mut ends: Vec<u32> = (0..=squares as u32).collect();
    for &(from, to) in jumps {
        ends[from as usize] = to as u32;
    }
    ends
}

/// The BFS that a careful user would write: a flat array, an array queue and early exit.
pub fn baseline_bfs(ends: &[u32]) -> Option<u64> {
    let last = ends.len() - 1;
    let mut seen = vec![false; last + 1];
    let mut queue = Vec::with_capacity(last);
    queue.push(1_u32);
    seen[1] = true;
    let (mut head, mut rolls) = (0, 0);
    while head < queue.len() {
        rolls += 1;
        let level = head..queue.len();
        head = level.end;
        for place in level {
            let square = queue[place] as usize;
            for &end in &ends[square + 1..=last.min(square + 6)] {
                if end as usize == last {
                    return Some(rolls);
                }
                if !seen[end as usize] {
                    seen[end as usize] = true;
                    queue.push(end);
                }
            }
        }
    }
    None
}

/// One pass through some inputs, which returns the seconds that it took for each.
pub type Pass<'a> = Box<dyn Fn() -> f64 + 'a>;

pub fn pass<'a, Input, Output>(
    inputs: &'a [Input],
    work: impl Fn(&'a Input) -> Output + 'a,
) -> Pass<'a> {
    Box::new(move || {
        let began = Instant::now();
        for input in inputs {
            black_box(work(black_box(input)));
        }
        began.elapsed().as_secs_f64() / inputs.len() as f64
    })
}

/// The fastest pass of each contestant. They take turns, so that a busy spell of the machine
/// falls on all of them, and each repeats within its turn, so that it runs with a warm cache.
pub fn race(contestants: &[Pass]) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; contestants.len()];
    for _turn in 0..5 {
        for (pass, best) in contestants.iter().zip(&mut best) {
            let began = Instant::now();
            while began.elapsed() < Duration::from_millis(100) {
                *best = best.min(pass());
            }
        }
    }
    best
}

/// A time with three significant digits.
pub fn show(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) = units.into_iter().find(|unit| seconds >= unit.0).unwrap_or((1e-9, "ns"));
    let value = seconds / scale;
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

/// Whether the command line, as in `cargo bench -- 400`, asks for this row.
pub fn wanted(row: &str) -> bool {
    std::env::args().skip(1).filter(|word| !word.starts_with('-')).all(|word| row.contains(&word))
}
