//! Help for a player: checks, hints, judged moves, lessons and drills.

mod drill;
mod hint;
mod judge;
mod lesson;
mod moves;
mod report;
mod survey;
#[cfg(test)]
mod tests;
mod why;

pub(crate) use drill::Drill;
pub(crate) use hint::{Hint, hint, hint_by};
pub(crate) use judge::{Judgement, Verdict, judge};
#[cfg(test)]
pub(crate) use lesson::teaching_position;
pub(crate) use lesson::{Lesson, course};
pub(crate) use moves::Move;
pub(crate) use report::{Question, Report, check};
pub(crate) use survey::{Survey, survey, survey_profile};
pub(crate) use why::Reason;
