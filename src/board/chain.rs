//! Chained jumps are resolved when the board is built, so no engine needs to know of them.

use super::{BoardError, Jump};

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Untouched,
    OnPath,
    Resolved,
}

/// Points every jump at the end of its chain. Each is walked once: O(j log j).
pub(super) fn follow_to_the_end(jumps: &mut [Jump]) -> Result<(), BoardError> {
    jumps.sort_unstable();
    let mut progress = vec![Progress::Untouched; jumps.len()];
    let mut path = Vec::new();
    for first in 0..jumps.len() {
        let mut current = first;
        while progress[current] == Progress::Untouched {
            progress[current] = Progress::OnPath;
            path.push(current);
            let end = jumps[current].to;
            let Ok(next) = jumps.binary_search_by_key(&end, |jump| jump.from) else { break };
            if progress[next] == Progress::OnPath {
                let the_loop = path.iter().skip_while(|&&jump| jump != next);
                let squares = the_loop.map(|&jump| jumps[jump].from).collect();
                return Err(BoardError::EndlessChain { squares });
            }
            current = next;
        }
        let end = jumps[current].to;
        for jump in path.drain(..) {
            jumps[jump].to = end;
            progress[jump] = Progress::Resolved;
        }
    }
    Ok(())
}
