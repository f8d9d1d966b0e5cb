//! The course, its lessons and its drills.

use super::Tutor;
use crate::coach::{Course, Drill, Lesson, TechniqueInfo};
use crate::schedule::SetupError;

/// # Teaching
impl Tutor {
    /// The techniques that a name stands for: an id, a common name or a family. The list is never empty.
    pub fn techniques_called(&self, name: &str) -> Result<Vec<TechniqueInfo>, SetupError> {
        let found = self.schedule.catalog.resolve(name).map_err(SetupError)?;
        Ok(found.into_iter().map(TechniqueInfo).collect())
    }

    /// The techniques of this tutor's profile, in the order in which to learn them.
    pub fn course(&self) -> Course {
        Course::of(self.coach())
    }

    /// The lesson that comes before the course: the rules, the terms, and why a puzzle has one solution.
    pub fn rules(&self) -> Lesson {
        Lesson::rules(self.coach())
    }

    /// The lesson on a technique that [has one](TechniqueInfo::has_lesson).
    pub fn lesson(&self, technique: &TechniqueInfo) -> Result<Lesson, SetupError> {
        Lesson::of(self.coach(), technique)
    }

    /// A drill on a technique that [has a lesson](TechniqueInfo::has_lesson). The same seed and round give the same position.
    pub fn drill(
        &self,
        technique: &TechniqueInfo,
        seed: u64,
        round: u64,
    ) -> Result<Drill, SetupError> {
        Drill::deal(self.coach(), technique, seed, round)
    }
}
