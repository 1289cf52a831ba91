//! The jumps by where they end, for searching backwards.

use std::iter::successors;

use crate::board::Jump;

/// Squares to a list. Lists by group, not by square, keep the heads in cache while building.
const GROUP: u32 = 16;

#[derive(Clone, Copy)]
struct Link {
    from: u32,
    /// The next link's place from 1 (0 for none), times `GROUP`, plus the end's place in its group.
    next_and_end: u32,
}

/// For each group of squares, a linked list of the jumps that end in it.
#[derive(Clone)]
pub(crate) struct Arrivals {
    heads: Vec<u32>,
    links: Vec<Link>,
}

impl Arrivals {
    pub(super) fn new(squares: u64, jumps: &[Jump]) -> Self {
        let mut heads = vec![0; (squares as u32 / GROUP) as usize + 1];
        let links = jumps.iter().zip(1..).map(|(jump, place)| {
            let to = jump.to as u32;
            let next = std::mem::replace(&mut heads[(to / GROUP) as usize], place);
            Link { from: jump.from as u32, next_and_end: next * GROUP + to % GROUP }
        });
        let links = links.collect();
        Self { heads, links }
    }

    /// Calls `visit(from, to)` for each jump that ends in `first..=last`.
    #[inline(always)]
    pub(crate) fn ending_in(&self, first: u32, last: u32, mut visit: impl FnMut(u32, u32)) {
        let link = |place: u32| self.links.get((place as usize).wrapping_sub(1));
        for group in first / GROUP..last / GROUP + 1 {
            let head = link(self.heads[group as usize]);
            for jump in successors(head, |jump| link(jump.next_and_end / GROUP)) {
                let to = group * GROUP + jump.next_and_end % GROUP;
                if (first..=last).contains(&to) {
                    visit(jump.from, to);
                }
            }
        }
    }
}
