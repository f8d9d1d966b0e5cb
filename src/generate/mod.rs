//! Makes puzzles with one solution.

mod bounds;
mod minimal;
mod picker;
mod request;
mod rng;
mod shuffle;
mod symmetry;

#[cfg(test)]
pub(crate) use minimal::add_clues;
pub(crate) use minimal::{minimal_puzzle, puzzle_with_clues};
#[cfg(feature = "web")]
pub(crate) use picker::puzzle_in_band;
pub(crate) use picker::{Picker, PickerVerdict, USUAL_TRIES};
pub(crate) use request::{Fit, Made, Specification};
pub(crate) use rng::Rng;
pub(crate) use shuffle::Shuffle;
pub(crate) use symmetry::Symmetry;
