//! What is wrong with a written board, and the position from which a sound one is solved.

mod diagnosis;
mod marks;

pub use diagnosis::Problem;
pub(crate) use diagnosis::{Clash, Diagnosis, Mistake, Status};
pub(crate) use marks::MarkStyle;
