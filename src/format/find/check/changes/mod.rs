//! What code does to a board that it has written down. None of it is applied, so all of it is reported.

mod later;
mod on_the_spot;
mod rows;

pub use later::of_a_list_later;
pub use on_the_spot::{of_a_list, of_a_literal};
pub use rows::of_a_matrix;

/// How many bytes below a board a statement may be.
const NEAR: usize = 2000;
