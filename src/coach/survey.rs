//! Everything that can be found in one position.

use std::sync::Arc;

use crate::narrate::{Narrator, Step, Voice};
use crate::schedule::{Deduction, Start};
use crate::technique::Known;
use crate::tutor::Tutor;

impl Tutor {
    /// What these techniques see, each step starting from the same position.
    pub(crate) fn findings(&self, start: &Start, techniques: &[Arc<Known>]) -> Vec<Deduction> {
        let (schedule, mut setting) = (&self.schedule, start.setting());
        let mut found = Vec::new();
        for technique in techniques {
            if technique.id() == "pencil-elimination" {
                let unmarked = start.written.is_none() && !start.position.is_solved();
                found.extend(
                    schedule
                        .tidy_marks(start)
                        .or_else(|| unmarked.then(|| schedule.pencil_in(&start.position))),
                );
            }
            found.extend(
                schedule.all(technique, &start.position, &mut setting).into_iter().map(Deduction::from),
            );
        }
        found
    }

    /// Those findings in words. Only the first of each technique has a primer and a board.
    pub(crate) fn survey(&self, start: &Start, techniques: &[Arc<Known>]) -> Vec<Step> {
        let mut narrator = Narrator::new(start, false);
        self.findings(start, techniques).iter().map(|found| narrator.tell_aside(found, Voice::Full)).collect()
    }
}
