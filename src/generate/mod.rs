//! Makes puzzles with one solution.

mod bounds;
mod minimal;
mod picker;
mod puzzle;
mod recipe;
mod rng;
mod shuffle;

pub use crate::board::Symmetry;
#[cfg(test)]
pub(crate) use minimal::add_clues;
pub(crate) use minimal::{minimal_puzzle, puzzle_with_clues};
pub use picker::{Attempt, Picker};
pub use puzzle::Puzzle;
pub use recipe::Recipe;
pub(crate) use rng::Rng;
pub(crate) use shuffle::Shuffle;
