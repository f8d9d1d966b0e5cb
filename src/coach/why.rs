//! Why a digit is wrong, by the shortest argument found.

use super::{Coach, Move, survey::findings, trial::follow_through};
use crate::board::{Candidate, Candidates, Cell, Cells, Digits, Position};
use crate::diagnose::{Diagnosis, Mistake};
use crate::narrate::{Step, Voice};
use crate::schedule::{Deduction, Ending, Path, Start, Until};
use crate::technique::{Kind, Phrase, Refutation, phrase};

/// A trial that forces no more singles than this is plainer than any named pattern.
const OBVIOUS_TRIAL: usize = 1;
/// A drill shows no trial that forces more.
const SHORT_TRIAL: usize = 6;
/// Plain steps leave nothing to hold in mind, so they are preferred up to this percentage of a trial's length.
const PLAIN_STEPS_ALLOWANCE: usize = 125;

/// Why an entry or a cell's marks are wrong. See [`Check`](crate::Check) for an example.
#[derive(Debug, Clone)]
pub struct Reason {
    pub(super) text: String,
    pub(super) steps: Vec<Step>,
    pub(super) conclusion: String,
}

impl Reason {
    /// The question and how many steps its answer takes, or else the whole answer.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The argument, from the givens and the player's correct entries.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The closing sentence, which comes back to the cell.
    pub fn conclusion(&self) -> &str {
        &self.conclusion
    }

    /// The steps that show a move to be true, or else the words that stand in for them.
    fn new(coach: Coach<'_>, lead: &Phrase, steps: Vec<Step>, shown: Move) -> Self {
        Self {
            text: coach.say(lead),
            conclusion: coach.say(&closing(shown, &steps)),
            steps,
        }
    }

    fn by_steps(coach: Coach<'_>, steps: Vec<Step>, shown: Move) -> Self {
        let lead = match steps.len() {
            1 => phrase!("coach.step-shows"),
            steps => phrase!("coach.steps-show", steps),
        };
        Self::new(coach, &lead, steps, shown)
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
    let (question, mut reason) = match mistake {
        Mistake::Entry(entry @ Candidate { cell, digit }) => (
            phrase!("coach.why-not", cell, digit),
            why_not(coach, &start, entry),
        ),
        Mistake::Marks(cell) => (
            phrase!("coach.why-marks", cell),
            why_kept(coach, &start, cell),
        ),
    };
    reason.text = [coach.say(&question), reason.text].join(" ");
    reason
}

/// Why a false candidate cannot be true: by an obvious trial, by one named pattern, or by whichever is lighter of a
/// longer trial and the steps that lead there.
pub(super) fn why_not(coach: Coach<'_>, start: &Start, candidate: Candidate) -> Reason {
    let shown = Move::Eliminate(candidate);
    if !start.position.candidates().contains(candidate) {
        let lead = already_ruled_out(&start.position, candidate);
        return Reason::new(coach, &lead, Vec::new(), shown);
    }
    let by_trial = |trial: &Refutation| {
        let lead = match trial.forced.len() {
            0 => phrase!("coach.trial-fails-at-once"),
            cells => phrase!("coach.trial-fails-later", cells),
        };
        Reason::new(coach, &lead, vec![tell_trial(coach, start, trial)], shown)
    };
    let trial = Refutation::by_singles(&start.position, candidate);
    if let Some(trial) = trial
        .as_ref()
        .filter(|trial| trial.forced.len() <= OBVIOUS_TRIAL)
    {
        return by_trial(trial);
    }
    if let Some(pattern) = pattern_against(coach, start, candidate) {
        let step = coach.narrator(start).tell_aside(&pattern, Voice::Full);
        return Reason::by_steps(coach, vec![step], shown);
    }
    let path = path_to(coach, start, Until::Gone(candidate));
    let by_path = path.map(|path| Reason::by_steps(coach, tell_path(coach, start, &path), shown));
    match (trial.as_ref().map(by_trial), by_path) {
        (Some(trial), Some(path)) if is_lighter(&path.steps, &trial.steps) => path,
        (Some(reason), _) | (None, Some(reason)) => reason,
        (None, None) => Reason::new(coach, &phrase!("coach.no-argument"), Vec::new(), shown),
    }
}

/// Why a cell has the digit that its marks leave out. Where no steps show it, the digit is not given away.
pub(super) fn why_kept(coach: Coach<'_>, start: &Start, cell: Cell) -> Reason {
    let path = path_to(coach, start, Until::Filled(cell));
    let steps = path.map_or(Vec::new(), |path| tell_path(coach, start, &path));
    match steps.last().and_then(|step| step.placement) {
        Some(placed @ Candidate { cell, digit }) => Reason {
            conclusion: coach.say(&phrase!("coach.so-keep", cell, digit)),
            ..Reason::by_steps(coach, steps, Move::Place(placed))
        },
        None => Reason {
            text: coach.say(&phrase!("coach.no-argument")),
            steps,
            conclusion: coach.say(&Mistake::Marks(cell).phrase()),
        },
    }
}

/// The sentence that takes the reader from the last step back to the move that was asked about.
pub(super) fn closing(shown: Move, steps: &[Step]) -> Phrase {
    let Candidate { cell, digit } = shown.candidate();
    if shown.is_placement() {
        return phrase!("coach.so-is", cell, digit);
    }
    let Some(placed) = steps.last().and_then(|step| step.placement) else {
        return phrase!("coach.so-not", cell, digit);
    };
    match (Cells::from(cell) | placed.cell).shared_houses().first() {
        Some(house) if placed.cell != cell => {
            phrase!(
                "coach.so-elsewhere",
                house,
                holder = placed.cell,
                cell,
                digit
            )
        }
        _ => phrase!("coach.so-other", held = placed.digit, cell, digit),
    }
}

/// The easiest of the first named patterns that crosses the candidate out as the board stands.
fn pattern_against(coach: Coach<'_>, start: &Start, candidate: Candidate) -> Option<Deduction> {
    let mut patterns = coach.schedule.in_order(true);
    patterns.retain(|known| (Kind::Basic..=Kind::Pattern).contains(&known.kind));
    patterns
        .chunks(1)
        .flat_map(|pattern| findings(coach, start, pattern))
        .find(|found| found.removals.contains(candidate))
}

fn path_to(coach: Coach<'_>, start: &Start, aim: Until) -> Option<Path> {
    // Without a unique solution there may be no path, and looking for one could take long.
    start.unique_among?;
    let path = coach.schedule.solve_for(start, aim, coach.watcher);
    (path.ending == Ending::Reached).then_some(path)
}

fn tell_path(coach: Coach<'_>, start: &Start, path: &Path) -> Vec<Step> {
    coach
        .narrator(start)
        .tell_all(&path.steps, false, Voice::Brief)
}

/// A chain is a trial too, so only a path without one has an allowance.
fn is_lighter(path: &[Step], trial: &[Step]) -> bool {
    let spans = |step: &Step| -> usize {
        step.clauses()
            .iter()
            .map(|clause| clause.spans().count())
            .sum()
    };
    // Spans measure a telling alike under every setting for cell names.
    let length = |steps: &[Step]| -> usize { steps.iter().map(spans).sum() };
    let is_plain = path.iter().all(|step| step.kind < Kind::Chain);
    let allowance = if is_plain { PLAIN_STEPS_ALLOWANCE } else { 100 };
    100 * length(path) <= allowance * length(trial)
}

/// The trial that refutes a candidate, if it takes only a few singles.
pub(super) fn short_trial(coach: Coach<'_>, start: &Start, candidate: Candidate) -> Option<Step> {
    let trial = Refutation::by_singles(&start.position, candidate)
        .filter(|trial| trial.forced.len() <= SHORT_TRIAL)?;
    Some(tell_trial(coach, start, &trial))
}

fn tell_trial(coach: Coach<'_>, start: &Start, trial: &Refutation) -> Step {
    let argument = follow_through(&start.position, trial);
    let deduction = Deduction {
        removals: trial.supposed.into(),
        ..coach.schedule.bare_step("forcing-net", argument)
    };
    let mut narrator = coach.narrator(start);
    narrator.skip_primer(&deduction.technique);
    Step {
        name: coach.say(&phrase!("coach.trial-heading")),
        key: true,
        ..narrator.tell(&deduction, Voice::Full)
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
