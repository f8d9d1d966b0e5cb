//! The next move from a player's own position, in three stages.

use std::sync::Arc;

use super::survey::findings;
use crate::board::{Houses, Position};
use crate::narrate::{Narrator, Step, Voice};
use crate::schedule::{Deduction, Ending, Schedule, Start, Until};
use crate::technique::{Known, Phrase, Value, phrase};

#[derive(Debug, Clone)]
pub(crate) struct Hint {
    /// Where to look, then the technique and digit. Where there is no move, both say why.
    pub stages: [String; 2],
    /// Both stages, for a reader who has not seen the first. No house is named twice.
    pub both_stages: String,
    /// The houses that the first stage names.
    pub area: Houses,
    /// The id of the technique that the second stage names.
    pub technique: Option<String>,
    /// The third stage. Without pencil marks, all that it takes to reach a placement.
    pub steps: Vec<Step>,
    pub ending: Ending,
}

/// The move that a person would find most easily.
pub(crate) fn hint(schedule: &Schedule, start: &Start, progress: &dyn Fn(&Position)) -> Hint {
    let path = match start.written {
        _ if start.position.is_solved() => schedule.path(start, Vec::new(), Ending::Reached),
        Some(_) => schedule.one_step(start),
        None => schedule.solve(start, Until::AnyPlacement, progress),
    };
    // Removals that lead to no placement would come back for ever, since there is nowhere to keep them.
    let (deductions, key) = match path.ending {
        Ending::Reached => (&path.steps[..], "steps.already-solved"),
        Ending::Stuck => (&[][..], "coach.no-hint"),
        Ending::OutOfWork => (&[][..], "coach.no-hint-in-budget"),
    };
    let mut no_move = vec![phrase!(key)];
    no_move.extend(path.way_on());
    staged(start, deductions, path.ending, &no_move)
}

/// The best move by one of these techniques, even where something easier exists.
pub(crate) fn hint_by(schedule: &Schedule, start: &Start, techniques: &[Arc<Known>]) -> Hint {
    let mut deductions = Vec::from_iter(best_by(schedule, start, techniques));
    if start.written.is_none()
        && deductions
            .iter()
            .any(|found| !found.technique.works_without_marks())
    {
        deductions.insert(0, schedule.pencil_in(&start.position));
    }
    let ending = if deductions.is_empty() {
        Ending::Stuck
    } else {
        Ending::Reached
    };
    staged(
        start,
        &deductions,
        ending,
        &[phrase!("coach.none-here", names = names(techniques))],
    )
}

pub(crate) fn best_by(
    schedule: &Schedule,
    start: &Start,
    techniques: &[Arc<Known>],
) -> Option<Deduction> {
    let pencil: Vec<_> = techniques
        .iter()
        .filter(|known| known.is_penciling())
        .cloned()
        .collect();
    let narrowed = Schedule::standard().only(techniques);
    let found = narrowed
        .next(&start.position, &mut start.setting(), true)
        .map(Deduction::from);
    found.or_else(|| findings(schedule, start, &pencil).pop())
}

pub(super) fn names(techniques: &[Arc<Known>]) -> Vec<Phrase> {
    techniques
        .iter()
        .map(|known| phrase!("coach.technique", name = Value::Name(known.spoken_name())))
        .collect()
}

fn staged(start: &Start, deductions: &[Deduction], ending: Ending, no_move: &[Phrase]) -> Hint {
    let mut narrator = Narrator::new(start, false);
    let steps = narrator.tell_all(deductions, false, Voice::Full);
    // Penciling in only prepares for the move that the hint is about.
    let pencils = deductions.len() > 1 && deductions[0].is_pencil();
    let Some(step) = steps.get(usize::from(pencils)) else {
        let text = narrator.say(no_move);
        return Hint {
            stages: [text.clone(), text.clone()],
            both_stages: text,
            area: Houses::NONE,
            technique: None,
            steps,
            ending,
        };
    };
    let [mut look, mut nudge] = step.hints.clone().map(String::from);
    let mut both_stages = step.both_hints();
    if pencils {
        let first = narrator.say(&[phrase!("coach.needs-marks")]);
        (look, both_stages) = (format!("{first} {look}"), format!("{first} {both_stages}"));
    }
    let more = steps.len().saturating_sub(3);
    if pencils && more > 0 {
        let last = narrator.say(&[phrase!("coach.more-steps", more)]);
        (nudge, both_stages) = (format!("{nudge} {last}"), format!("{both_stages} {last}"));
    }
    let (area, technique) = (step.area, Some(step.technique.clone()));
    Hint {
        stages: [look, nudge],
        both_stages,
        area,
        technique,
        steps,
        ending,
    }
}
