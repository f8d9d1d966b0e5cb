//! Help for a player: what is wrong with a board, hints, judged moves, lessons and drills.

mod diagnosis;
mod drill;
mod hint;
mod judge;
mod lesson;
mod marks;
mod moves;
mod report;
mod survey;
#[cfg(test)]
mod tests;
mod why;

pub use diagnosis::Problem;
pub(crate) use diagnosis::{Clash, Diagnosis, Mistake, Status};
pub(crate) use drill::Drill;
pub(crate) use hint::Hint;
pub(crate) use judge::{Judgement, Verdict};
#[cfg(test)]
pub(crate) use lesson::teaching_position;
pub(crate) use lesson::{Lesson, course};
pub(crate) use marks::MarkStyle;
pub(crate) use moves::Move;
pub(crate) use report::{Question, Report};
pub(crate) use why::Reason;
