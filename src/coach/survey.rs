//! Everything that can be found in one position.

use std::sync::Arc;

use crate::board::{Candidate, Candidates};
use crate::narrate::{Narrator, Step, Voice};
use crate::schedule::{Deduction, Schedule, Start};
use crate::technique::{Kind, Known, Setting};

/// Steps that all start from the same position.
pub(crate) struct Survey {
    pub steps: Vec<Step>,
    /// Whether the work budget ran out before every technique had looked everywhere.
    pub is_cut_short: bool,
}

/// What these techniques see, each step starting from the same position.
pub(crate) fn findings(
    schedule: &Schedule,
    start: &Start,
    techniques: &[Arc<Known>],
) -> Vec<Deduction> {
    findings_within(schedule, start, techniques, &mut start.setting())
}

fn findings_within(
    schedule: &Schedule,
    start: &Start,
    techniques: &[Arc<Known>],
    setting: &mut Setting,
) -> Vec<Deduction> {
    let mut found = Vec::new();
    for technique in techniques {
        if technique.is_penciling() {
            let unmarked = start.written.is_none() && !start.position.is_solved();
            found.extend(
                schedule
                    .tidy_marks(start)
                    .or_else(|| unmarked.then(|| schedule.pencil_in(&start.position))),
            );
        }
        found.extend(
            schedule
                .all(technique, &start.position, setting)
                .into_iter()
                .map(Deduction::from),
        );
    }
    found
}

/// What the whole profile sees. Forcing chains reach nearly every move, so one is listed only where it adds
/// a move to the easier steps.
pub(crate) fn survey_profile(schedule: &Schedule, start: &Start) -> Survey {
    let mut setting = start.setting();
    let techniques = schedule.in_order(start.written.is_some());
    let (forcing, patterns): (Vec<_>, Vec<_>) = techniques
        .into_iter()
        .partition(|known| known.kind == Kind::Forcing);
    let mut found = findings_within(schedule, start, &patterns, &mut setting);
    found.retain(|found| !found.is_pencil() || start.written.is_some());
    let mut unreached =
        *start.position.candidates() - found.iter().map(ruled_out).collect::<Candidates>();
    for technique in forcing.chunks(1) {
        // With one candidate left in each cell, there is nothing more to reach.
        if unreached.len() <= start.position.empty().len() {
            break;
        }
        for finding in findings_within(schedule, start, technique, &mut setting) {
            if ruled_out(&finding).intersects(&unreached) {
                unreached -= ruled_out(&finding);
                found.push(finding);
            }
        }
    }
    tell(start, &found, &setting)
}

/// Those findings in words. Only the first of each technique has a primer and a board.
pub(crate) fn survey(schedule: &Schedule, start: &Start, techniques: &[Arc<Known>]) -> Survey {
    let mut setting = start.setting();
    let found = findings_within(schedule, start, techniques, &mut setting);
    tell(start, &found, &setting)
}

fn ruled_out(deduction: &Deduction) -> Candidates {
    deduction
        .placement
        .map_or(deduction.removals, Candidate::clashes)
}

fn tell(start: &Start, findings: &[Deduction], setting: &Setting) -> Survey {
    let mut narrator = Narrator::new(start, false);
    let steps = findings
        .iter()
        .map(|found| narrator.tell_aside(found, Voice::Full));
    Survey {
        steps: steps.collect(),
        is_cut_short: setting.work_left == 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{start, technique};

    #[test]
    fn a_survey_that_spends_its_budget_keeps_its_steps_and_says_so() {
        let techniques = ["x-wing", "als-chain"].map(technique);
        let start = start(&techniques[0].entry().example);
        let whole = survey(Schedule::standard(), &start, &techniques);
        let mut setting = start.setting();
        setting.work_left = 5000;
        let found = findings_within(Schedule::standard(), &start, &techniques, &mut setting);
        let part = tell(&start, &found, &setting);
        assert!(part.is_cut_short && !whole.is_cut_short);
        assert!((1..whole.steps.len()).contains(&part.steps.len()));
    }
}
