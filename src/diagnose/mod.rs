//! What is wrong with a written board, and the position from which a sound one is solved.

mod diagnosis;
mod marks;
mod typos;

pub(crate) use crate::board::MarkStyle;
pub(crate) use diagnosis::Diagnosis;
pub use diagnosis::{Clash, Mistake, Problem, Status};
pub(crate) use typos::Typo;
