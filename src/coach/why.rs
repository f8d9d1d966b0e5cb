//! Why a digit is wrong, by the shortest argument found.

use crate::board::{Candidate, Candidates, Cells, Digits, House, Position, Premise};
use crate::diagnose::{Diagnosis, Mistake};
use crate::narrate::{Narrator, Step, Voice, say};
use crate::schedule::{Deduction, Ending, Schedule, Start, Until};
use crate::technique::{Argument, Phrase, Role, phrase};

/// Words, and then the steps that they introduce.
#[derive(Debug, Clone)]
pub(crate) struct Reason {
    pub text: String,
    pub steps: Vec<Step>,
}

impl Reason {
    fn bare(phrase: &Phrase) -> Self {
        Self {
            text: say(phrase),
            steps: Vec::new(),
        }
    }
}

/// Argues from the givens and the player's correct entries.
pub(crate) fn why_wrong(schedule: &Schedule, diagnosis: &Diagnosis, mistake: Mistake) -> Reason {
    let wrong: Cells = diagnosis
        .mistakes
        .iter()
        .map(|mistake| mistake.cell())
        .collect();
    let (grid, givens) = (&diagnosis.board.grid, diagnosis.board.givens().filled());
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
        Mistake::Entry(entry) => why_not(schedule, &start, entry),
        Mistake::Marks(cell) => argue(schedule, &start, Until::Filled(cell), None),
    }
}

/// Why a false candidate cannot be true.
pub(crate) fn why_not(schedule: &Schedule, start: &Start, candidate: Candidate) -> Reason {
    if !start.position.candidates().contains(candidate) {
        return Reason::bare(&already_ruled_out(&start.position, candidate));
    }
    argue(
        schedule,
        start,
        Until::Gone(candidate),
        Trial::run(&start.position, candidate),
    )
}

/// The trial that refutes a candidate, if it takes only a few singles.
pub(super) fn short_trial(
    schedule: &Schedule,
    start: &Start,
    candidate: Candidate,
) -> Option<Step> {
    const MOST_SINGLES: usize = 6;
    let trial = Trial::run(&start.position, candidate)
        .filter(|trial| trial.forced.len() <= MOST_SINGLES)?;
    Some(tell_trial(schedule, start, &trial))
}

fn tell_trial(schedule: &Schedule, start: &Start, trial: &Trial) -> Step {
    let removals = trial.supposed.into();
    let deduction = Deduction {
        removals,
        ..schedule.bare_step("forcing-net", trial.argument())
    };
    let mut narrator = Narrator::new(start, false);
    narrator.skip_primer(&deduction.technique);
    Step {
        name: say(&phrase!("coach.trial-heading")),
        key: true,
        ..narrator.tell(&deduction, Voice::Full)
    }
}

/// The steps that lead to the aim, or the trial if that is shorter.
pub(super) fn argue(
    schedule: &Schedule,
    start: &Start,
    aim: Until,
    trial: Option<Trial>,
) -> Reason {
    // Without a unique solution there may be no path, and looking for one could take long.
    let path = start
        .unique_among
        .map(|_| schedule.solve_for(start, aim, &|_| {}));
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
                steps: vec![tell_trial(schedule, start, &trial)],
            }
        }
        (_, Some(path)) => {
            let text = say(&phrase!("coach.steps-show", steps = path.steps.len()));
            Reason {
                text,
                steps: Narrator::new(start, false).tell_all(&path.steps, false, Voice::Brief),
            }
        }
        _ => Reason::bare(&phrase!("coach.no-argument")),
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

/// A supposed digit, the singles that it forces, and the cell or house that they leave without an option.
pub(super) struct Trial {
    supposed: Candidate,
    forced: Vec<(Candidate, Premise)>,
    starved: Premise,
}

impl Trial {
    /// Follows singles breadth first, so that the nearest contradiction is met first.
    fn run(start: &Position, supposed: Candidate) -> Option<Self> {
        let (mut position, mut forced) = (start.clone(), Vec::new());
        position.place(supposed);
        loop {
            let options = |premise: &Premise| premise.options() & *position.candidates();
            let starved = unmet(&position).filter(|premise| options(premise).is_empty());
            let trials = starved.map(|starved| {
                Self {
                    supposed,
                    forced: forced.clone(),
                    starved,
                }
                .shortened(start)
            });
            if let Some(shortest) = trials.min_by_key(|trial| trial.forced.len()) {
                return Some(shortest);
            }
            let singles = unmet(&position).filter(|premise| options(premise).len() == 1);
            let singles: Vec<_> = singles
                .filter_map(|premise| Some((options(&premise).iter().next()?, premise)))
                .collect();
            if singles.is_empty() {
                return None;
            }
            for (candidate, premise) in singles {
                if position.candidates().contains(candidate) {
                    position.place(candidate);
                    forced.push((candidate, premise));
                }
            }
        }
    }

    fn shortened(mut self, start: &Position) -> Self {
        for index in (0..self.forced.len()).rev() {
            let link = self.forced.remove(index);
            if !self.holds(start) {
                self.forced.insert(index, link);
            }
        }
        self
    }

    fn holds(&self, start: &Position) -> bool {
        let mut open = *start.candidates() - self.supposed.clashes();
        let all_forced = self.forced.iter().all(|&(candidate, premise)| {
            let is_forced = (premise.options() & open).len() == 1;
            open -= candidate.clashes();
            is_forced
        });
        all_forced && !self.starved.options().intersects(&open)
    }

    fn argument(&self) -> Argument {
        let mut argument = Argument::default();
        let Candidate { cell, digit } = self.supposed;
        argument.say(phrase!("coach.suppose", cell, digit));
        for &(Candidate { cell, digit }, premise) in &self.forced {
            argument.cite(premise);
            argument.figure.tint_cells(cell, Role::Main);
            argument
                .figure
                .tint_marks(Candidate::of(cell, digit), Role::Main);
            argument.line(1);
            argument.say(match premise {
                Premise::Cell { .. } => phrase!("coach.forced-digit", cell, digit),
                Premise::House { house, .. } => phrase!("coach.forced-place", cell, digit, house),
            });
        }
        if !self.forced.is_empty() {
            argument.line(0);
        }
        argument.cite(self.starved);
        argument.figure.tint_cells(cell, Role::Extra);
        match self.starved {
            Premise::Cell { cell } => {
                argument.figure.tint_cells(cell, Role::Second);
                argument.say(phrase!("coach.no-digit", cell));
            }
            Premise::House { house, digit } => {
                argument.figure.tint_houses(house, Role::Second);
                argument.say(phrase!("coach.no-place", house, digit));
            }
        }
        argument.say(phrase!("coach.so-not", cell, digit));
        argument
    }
}

/// The cells and houses that still need a digit.
fn unmet(position: &Position) -> impl Iterator<Item = Premise> {
    let boxes_first = House::all().skip(18).chain(House::all().take(18));
    let houses = boxes_first.flat_map(|house| {
        position
            .missing(house)
            .iter()
            .map(move |digit| Premise::House { house, digit })
    });
    position
        .empty()
        .iter()
        .map(|cell| Premise::Cell { cell })
        .chain(houses)
}
