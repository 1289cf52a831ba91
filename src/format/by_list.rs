//! One value for each kind of list.

use std::ops::{Index, IndexMut};

use super::List;

#[derive(Clone, Copy, Default)]
pub struct ByList<T> {
    pub ladders: T,
    pub snakes: T,
    pub jumps: T,
}

impl<T> ByList<T> {
    pub fn each(self) -> [T; 3] {
        [self.ladders, self.snakes, self.jumps]
    }
}

/// The lists that some words name.
impl ByList<bool> {
    pub fn has_both(self) -> bool {
        self.ladders && self.snakes
    }

    /// "Snakes and Ladders" names both, and is the game.
    pub fn has_a_list(self) -> bool {
        self.ladders != self.snakes || self.jumps && !self.ladders
    }
}

impl<T> Index<List> for ByList<T> {
    type Output = T;

    fn index(&self, list: List) -> &T {
        match list {
            List::Ladders => &self.ladders,
            List::Snakes => &self.snakes,
            List::Jumps => &self.jumps,
        }
    }
}

impl<T> IndexMut<List> for ByList<T> {
    fn index_mut(&mut self, list: List) -> &mut T {
        match list {
            List::Ladders => &mut self.ladders,
            List::Snakes => &mut self.snakes,
            List::Jumps => &mut self.jumps,
        }
    }
}
