//! Help for a player: what is wrong with a board, hints, judged moves, lessons and drills.

mod diagnosis;
mod marks;
mod moves;
mod survey;

pub use diagnosis::Problem;
pub(crate) use diagnosis::{Diagnosis, Mistake, Status};
pub(crate) use marks::MarkStyle;
pub(crate) use moves::Move;
