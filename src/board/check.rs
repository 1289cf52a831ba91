//! Checks a list of jumps, and drops those that have no effect.

use std::{borrow::Cow, collections::HashMap};

use super::{Board, BoardError, Jump};

/// The jumps that can move a player, each once. Most lists need no change, and are not copied.
pub(super) fn effective_jumps(squares: u64, jumps: &[Jump]) -> Result<Cow<'_, [Jump]>, BoardError> {
    if squares == 0 {
        return Err(BoardError::Empty);
    }
    if squares > Board::MAX_SQUARES {
        return Err(BoardError::TooManySquares);
    }
    if jumps.len() > Board::MAX_JUMPS {
        return Err(BoardError::TooManyJumps);
    }
    let has_effect = |jump: &Jump| jump.from != jump.to && jump.from != squares;
    let mut all_have_effect = true;
    for (position, &jump) in jumps.iter().enumerate() {
        if !(1..=squares).contains(&jump.from) || !(1..=squares).contains(&jump.to) {
            return Err(BoardError::OffBoard { jump, position, squares });
        }
        all_have_effect &= has_effect(&jump);
    }
    let mut kept = if starts_are_distinct(squares, jumps) {
        Cow::Borrowed(jumps)
    } else {
        Cow::Owned(without_repeats(jumps)?)
    };
    if !all_have_effect {
        kept.to_mut().retain(has_effect);
    }
    Ok(kept)
}

fn starts_are_distinct(squares: u64, jumps: &[Jump]) -> bool {
    // On a small board, a byte a square: bits of one word would each wait for the one before.
    if squares < 512 {
        let mut seen = [false; 512];
        return jumps
            .iter()
            .all(|jump| !std::mem::replace(&mut seen[jump.from as usize % 512], true));
    }
    // A bit a square beats sorting, while that takes no more memory than the jumps do.
    if squares / 128 > jumps.len() as u64 {
        let mut starts: Vec<u64> = jumps.iter().map(|jump| jump.from).collect();
        starts.sort_unstable();
        return starts.windows(2).all(|pair| pair[0] != pair[1]);
    }
    let mut seen = vec![0_u64; (squares / 64) as usize + 1];
    jumps.iter().all(|jump| {
        let (word, bit) = (&mut seen[(jump.from / 64) as usize], 1 << (jump.from % 64));
        let fresh = *word & bit == 0;
        *word |= bit;
        fresh
    })
}

/// Listing a jump twice is harmless; two different jumps on one square are not.
fn without_repeats(jumps: &[Jump]) -> Result<Vec<Jump>, BoardError> {
    let mut first_listed = HashMap::new();
    let mut kept = Vec::new();
    for (position, &second) in jumps.iter().enumerate() {
        let earlier = *first_listed.entry(second.from).or_insert(position);
        let first = jumps[earlier];
        if earlier == position {
            kept.push(second);
        } else if first != second {
            return Err(BoardError::SharedStart { first, second, positions: [earlier, position] });
        }
    }
    Ok(kept)
}
