//! Why a digit is wrong, by the shortest argument found.

use super::Coach;
use crate::board::{Candidate, Candidates, Cells, Digits, Position, Premise};
use crate::diagnose::{Diagnosis, Mistake};
use crate::narrate::{Step, Voice};
use crate::schedule::{Deduction, Ending, Start, Until};
use crate::technique::{Argument, Phrase, Refutation, parts, phrase};

/// Why an entry or a cell's marks are wrong. See [`Check`](crate::Check) for an example.
#[derive(Debug, Clone)]
pub struct Reason {
    pub(super) text: String,
    pub(super) steps: Vec<Step>,
}

impl Reason {
    /// The words that lead to the steps, or that stand alone. It is empty where the steps say it all.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The argument, from the givens and the player's correct entries.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn bare(coach: Coach<'_>, phrase: &Phrase) -> Self {
        Self {
            text: coach.say(phrase),
            steps: Vec::new(),
        }
    }
}

/// Argues from the givens and the player's correct entries.
pub(super) fn why_wrong(coach: Coach<'_>, diagnosis: &Diagnosis, mistake: Mistake) -> Reason {
    let wrong: Cells = diagnosis
        .mistakes
        .iter()
        .map(|mistake| mistake.cell())
        .collect();
    let grid = &diagnosis.board.grid;
    let givens = diagnosis.board.givens().filled();
    // With several solutions, entries that are each possible may still not fit together.
    let sound = if diagnosis.solution().is_some() {
        grid.filled() - wrong
    } else {
        givens
    };
    let unique_among = diagnosis
        .solution()
        .map(|_| Candidates::of(Cells::ALL - givens, Digits::ALL));
    let start = Start {
        position: Position::new(&grid.only(sound)),
        givens,
        written: None,
        unique_among,
    };
    match mistake {
        Mistake::Entry(entry) => why_not(coach, &start, entry),
        Mistake::Marks(cell) => argue(coach, &start, Until::Filled(cell), None),
    }
}

/// Why a false candidate cannot be true.
pub(super) fn why_not(coach: Coach<'_>, start: &Start, candidate: Candidate) -> Reason {
    if !start.position.candidates().contains(candidate) {
        return Reason::bare(coach, &already_ruled_out(&start.position, candidate));
    }
    argue(
        coach,
        start,
        Until::Gone(candidate),
        Refutation::by_singles(&start.position, candidate),
    )
}

/// The trial that refutes a candidate, if it takes only a few singles.
pub(super) fn short_trial(coach: Coach<'_>, start: &Start, candidate: Candidate) -> Option<Step> {
    const MOST_SINGLES: usize = 6;
    let trial = Refutation::by_singles(&start.position, candidate)
        .filter(|trial| trial.forced.len() <= MOST_SINGLES)?;
    Some(tell_trial(coach, start, &trial))
}

fn tell_trial(coach: Coach<'_>, start: &Start, trial: &Refutation) -> Step {
    let removals = trial.supposed.into();
    let deduction = Deduction {
        removals,
        ..coach
            .schedule
            .bare_step("forcing-net", follow_through(trial))
    };
    let mut narrator = coach.narrator(start);
    narrator.skip_primer(&deduction.technique);
    Step {
        name: coach.say(&phrase!("coach.trial-heading")),
        key: true,
        ..narrator.tell(&deduction, Voice::Full)
    }
}

/// The steps that lead to the aim, or the trial if that is shorter.
pub(super) fn argue(
    coach: Coach<'_>,
    start: &Start,
    aim: Until,
    trial: Option<Refutation>,
) -> Reason {
    // Without a unique solution there may be no path, and looking for one could take long.
    let path = start
        .unique_among
        .map(|_| coach.schedule.solve_for(start, aim, coach.watcher));
    let path = path.filter(|path| path.ending == Ending::Reached);
    let length = |steps: &[Deduction]| {
        steps
            .iter()
            .map(|step| step.argument.premises.len().max(1))
            .sum::<usize>()
    };
    match (trial, path) {
        (Some(trial), path)
            if path
                .as_ref()
                .is_none_or(|path| trial.forced.len() <= length(&path.steps)) =>
        {
            Reason {
                text: String::new(),
                steps: vec![tell_trial(coach, start, &trial)],
            }
        }
        (_, Some(path)) => {
            let text = coach.say(&phrase!("coach.steps-show", steps = path.steps.len()));
            Reason {
                text,
                steps: coach
                    .narrator(start)
                    .tell_all(&path.steps, false, Voice::Brief),
            }
        }
        _ => Reason::bare(coach, &phrase!("coach.no-argument")),
    }
}

/// For a candidate that is not open.
pub(super) fn already_ruled_out(
    position: &Position,
    Candidate { cell, digit }: Candidate,
) -> Phrase {
    let blocker = cell
        .houses()
        .into_iter()
        .find_map(|house| Some((house, position.holder(house, digit)?)));
    match (position.grid().get(cell), blocker) {
        (Some(held), _) => phrase!("coach.cell-holds", cell, held),
        (None, Some((house, holder))) => phrase!("coach.house-holds", house, digit, holder),
        (None, None) => phrase!("coach.crossed-out", cell, digit),
    }
}

/// Tells a refutation single by single, for a reader who may have no pencil marks.
fn follow_through(refutation: &Refutation) -> Argument {
    let mut argument = Argument::default();
    let Candidate { cell, digit } = refutation.supposed;
    argument.say(phrase!("coach.suppose", cell, digit));
    for &(Candidate { cell, digit }, premise) in &refutation.forced {
        argument.cite(premise);
        argument.figure.tint_cells(cell, parts::FORCED);
        argument
            .figure
            .tint_marks(Candidate::of(cell, digit), parts::FORCED);
        argument.line(1);
        argument.say(match premise {
            Premise::Cell { .. } => phrase!("coach.forced-digit", cell, digit),
            Premise::House { house, .. } => phrase!("coach.forced-place", cell, digit, house),
        });
    }
    if !refutation.forced.is_empty() {
        argument.line(0);
    }
    argument.cite(refutation.starved);
    argument.figure.tint_cells(cell, parts::SUPPOSED);
    match refutation.starved {
        Premise::Cell { cell } => {
            argument.figure.tint_cells(cell, parts::DEAD_END);
            argument.say(phrase!("coach.no-digit", cell));
        }
        Premise::House { house, digit } => {
            argument.figure.tint_houses(house, parts::DEAD_END);
            argument.say(phrase!("coach.no-place", house, digit));
        }
    }
    argument.say(phrase!("coach.so-not", cell, digit));
    argument
}
