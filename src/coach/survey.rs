//! Everything that can be found in one position.

use std::sync::Arc;

use crate::board::{Candidate, Candidates};
use crate::narrate::{Narrator, Step, Voice};
use crate::schedule::{Deduction, Schedule, Start};
use crate::technique::{Kind, Known};

/// What these techniques see, each step starting from the same position.
pub(crate) fn findings(
    schedule: &Schedule,
    start: &Start,
    techniques: &[Arc<Known>],
) -> Vec<Deduction> {
    let mut setting = start.setting();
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
                .all(technique, &start.position, &mut setting)
                .into_iter()
                .map(Deduction::from),
        );
    }
    found
}

/// What the whole profile sees. Forcing chains reach nearly every move, so one is listed only where it adds
/// a move to the easier steps.
pub(crate) fn survey_profile(schedule: &Schedule, start: &Start) -> Vec<Step> {
    let techniques = schedule.in_order(start.written.is_some());
    let (forcing, patterns): (Vec<_>, Vec<_>) = techniques
        .into_iter()
        .partition(|known| known.kind == Kind::Forcing);
    let mut found = findings(schedule, start, &patterns);
    found.retain(|found| !found.is_pencil() || start.written.is_some());
    let mut unreached =
        *start.position.candidates() - found.iter().map(ruled_out).collect::<Candidates>();
    for technique in forcing.chunks(1) {
        // With one candidate left in each cell, there is nothing more to reach.
        if unreached.len() <= start.position.empty().len() {
            break;
        }
        for finding in findings(schedule, start, technique) {
            if ruled_out(&finding).intersects(&unreached) {
                unreached -= ruled_out(&finding);
                found.push(finding);
            }
        }
    }
    tell(start, &found)
}

/// Those findings in words. Only the first of each technique has a primer and a board.
pub(crate) fn survey(schedule: &Schedule, start: &Start, techniques: &[Arc<Known>]) -> Vec<Step> {
    tell(start, &findings(schedule, start, techniques))
}

fn ruled_out(deduction: &Deduction) -> Candidates {
    deduction
        .placement
        .map_or(deduction.removals, Candidate::clashes)
}

fn tell(start: &Start, findings: &[Deduction]) -> Vec<Step> {
    let mut narrator = Narrator::new(start, false);
    findings
        .iter()
        .map(|found| narrator.tell_aside(found, Voice::Full))
        .collect()
}
