//! Judges a player's own move.

use std::sync::Arc;

use serde::Serialize;

use super::{
    Move,
    hint::names,
    survey::findings,
    why::{already_ruled_out, argue, short_trial, why_not},
};
use crate::board::{Candidate, Grid};
use crate::narrate::{Narrator, Step, Voice, say};
use crate::schedule::{Deduction, Ending, Schedule, Start, Until};
use crate::technique::{Kind, Known, Phrase, Value, phrase};

/// A pattern that gives the move is one that the player may well have seen. Chains prove almost anything, so
/// one counts only if it has at most this many premises, or if the puzzle needs it anyway.
const SHORT_CHAIN: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    /// True, and one step gives it now.
    Follows,
    /// True, but other steps come first.
    NeedsSteps,
    /// True, but the allowed techniques do not get there.
    OutOfReach,
    /// The board shows it already.
    Done,
    False,
}

#[derive(Debug, Clone)]
pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// Where techniques were named: whether one of them gives the move.
    pub by_technique: Option<bool>,
    pub paragraphs: Vec<String>,
    pub steps: Vec<Step>,
}

impl Move {
    pub fn is_true(self, solution: &Grid) -> bool {
        (solution.get(self.candidate.cell) == Some(self.candidate.digit)) == self.places
    }

    /// Whether a deduction makes the move, or places a digit that rules the mark out.
    fn follows_from(self, deduction: &Deduction) -> bool {
        match (self.places, deduction.placement) {
            (true, placement) => placement == Some(self.candidate),
            (false, Some(placed)) => placed.clashes().contains(self.candidate),
            (false, None) => deduction.removals.contains(self.candidate),
        }
    }

    fn opposite(self) -> Self {
        Self {
            places: !self.places,
            ..self
        }
    }

    fn phrase(self) -> Phrase {
        let Candidate { cell, digit } = self.candidate;
        phrase!(
            if self.places {
                "coach.is"
            } else {
                "coach.is-not"
            },
            cell,
            digit
        )
    }
}

/// `claimed` holds the techniques by which the player thinks that the move follows, if any.
pub(crate) fn judge(
    schedule: &Schedule,
    start: &Start,
    solution: &Grid,
    played: Move,
    claimed: &[Arc<Known>],
) -> Judgement {
    if let Some(found) = way_to(schedule, start, played, claimed, |_| true) {
        return Judgement {
            by_technique: Some(true),
            ..follows(start, played, &found)
        };
    }
    let mut judgement = judge_freely(schedule, start, solution, played);
    if !claimed.is_empty() && judgement.verdict != Verdict::Done {
        judgement
            .paragraphs
            .insert(0, not_by(start, played, claimed));
    }
    Judgement {
        by_technique: (!claimed.is_empty()).then_some(false),
        ..judgement
    }
}

/// As for a claim of one technique, but the only argument shown against a move is a short trial.
pub(super) fn judge_briefly(
    schedule: &Schedule,
    start: &Start,
    solution: &Grid,
    played: Move,
    claimed: &Arc<Known>,
) -> Judgement {
    let claimed = std::slice::from_ref(claimed);
    if !start.position.candidates().contains(played.candidate) {
        return judge(schedule, start, solution, played, claimed);
    }
    if let Some(found) = way_to(schedule, start, played, claimed, |_| true) {
        return Judgement {
            by_technique: Some(true),
            ..follows(start, played, &found)
        };
    }
    let (verdict, phrase) = match played.is_true(solution) {
        true => (
            Verdict::NeedsSteps,
            phrase!("coach.true-anyway", claim = played.phrase()),
        ),
        false => (
            Verdict::False,
            phrase!("coach.false-anyway", truth = played.opposite().phrase()),
        ),
    };
    let trial = (verdict == Verdict::False && played.places)
        .then(|| short_trial(schedule, start, played.candidate));
    let paragraphs = vec![format!(
        "{} {}",
        not_by(start, played, claimed),
        say(&phrase)
    )];
    Judgement {
        verdict,
        by_technique: Some(false),
        paragraphs,
        steps: Vec::from_iter(trial.flatten()),
    }
}

fn way_to(
    schedule: &Schedule,
    start: &Start,
    played: Move,
    techniques: &[Arc<Known>],
    plausible: impl Fn(&Deduction) -> bool,
) -> Option<Deduction> {
    let is_marked = start
        .written
        .unwrap_or(*start.position.candidates())
        .contains(played.candidate);
    let is_open = start.position.candidates().contains(played.candidate);
    let is_left = |found: &Deduction| {
        if found.is_pencil() {
            is_marked
        } else {
            is_open
        }
    };
    let gives =
        |found: &Deduction| is_left(found) && played.follows_from(found) && plausible(found);
    techniques.iter().find_map(|known| {
        findings(schedule, start, std::slice::from_ref(known))
            .into_iter()
            .find(gives)
    })
}

fn judge_freely(schedule: &Schedule, start: &Start, solution: &Grid, played: Move) -> Judgement {
    let (candidate, claim) = (played.candidate, played.phrase());
    let judgement = |verdict, text: &[String], steps| Judgement {
        verdict,
        by_technique: None,
        paragraphs: vec![text.join(" ").trim_end().to_owned()],
        steps,
    };
    let is_open = start.position.candidates().contains(candidate);
    if !played.is_true(solution) {
        let reason = match played.places || !is_open {
            true => why_not(schedule, start, candidate),
            false => argue(schedule, start, Until::Filled(candidate.cell), None),
        };
        let denial = phrase!("coach.false", truth = played.opposite().phrase());
        return judgement(Verdict::False, &[say(&denial), reason.text], reason.steps);
    }
    if !is_open {
        let mut text = vec![say(&phrase!("coach.done", claim))];
        text.extend((!played.places).then(|| say(&already_ruled_out(&start.position, candidate))));
        return judgement(Verdict::Done, &text, Vec::new());
    }
    let rating = |known: &Known| schedule.rating_of(known.id());
    let allowed = schedule.in_order(start.written.is_some()).into_iter();
    let (techniques, harder): (Vec<_>, Vec<_>) =
        allowed.partition(|known| known.kind < Kind::Chain);
    if let Some(found) = way_to(schedule, start, played, &techniques, |_| true) {
        return follows(start, played, &found);
    }
    let aim = if played.places {
        Until::Filled(candidate.cell)
    } else {
        Until::Gone(candidate)
    };
    let path = schedule.solve_for(start, aim, &|_| {});
    let needed = path.steps.iter().map(|step| step.rating).fold(0, u8::max);
    // Forcing chains are left to the path: they reach nearly every move, and at great cost.
    let is_worth_trying = |known: &Arc<Known>| {
        known.kind == Kind::Chain || known.kind != Kind::Forcing && rating(known) <= needed
    };
    let harder: Vec<_> = harder.into_iter().filter(is_worth_trying).collect();
    let plausible =
        |found: &Deduction| found.rating <= needed || found.argument.premises.len() <= SHORT_CHAIN;
    let moves: Vec<&Deduction> = path.steps.iter().filter(|step| !step.is_pencil()).collect();
    match (
        way_to(schedule, start, played, &harder, plausible),
        path.ending,
        &moves[..],
    ) {
        (Some(found), ..) => follows(start, played, &found),
        (None, Ending::Reached, [only]) => follows(start, played, only),
        (None, Ending::Reached, _) => {
            let steps = Narrator::new(start, false).tell_all(&path.steps, false, Voice::Brief);
            judgement(
                Verdict::NeedsSteps,
                &[say(&phrase!(
                    "coach.needs-steps",
                    claim,
                    steps = steps.len()
                ))],
                steps,
            )
        }
        _ => judgement(
            Verdict::OutOfReach,
            &[say(&phrase!("coach.out-of-reach", claim))],
            Vec::new(),
        ),
    }
}

/// Says that the techniques do not give the move and, where it can, which cell spoils the nearest pattern.
fn not_by(start: &Start, played: Move, claimed: &[Arc<Known>]) -> String {
    let spoilers = claimed
        .iter()
        .filter(|_| start.position.candidates().contains(played.candidate))
        .filter_map(|known| known.finder.near_miss(&start.position, played.candidate));
    let mut phrases = vec![phrase!("coach.not-by", names = names(claimed))];
    phrases.extend(spoilers.take(usize::from(!played.places)));
    Narrator::new(start, false).say(&phrases)
}

fn follows(start: &Start, played: Move, found: &Deduction) -> Judgement {
    let text = say(&phrase!(
        "coach.follows",
        claim = played.phrase(),
        name = Value::Name(found.technique.spoken_name())
    ));
    let step = Narrator::new(start, false).tell_aside(found, Voice::Full);
    Judgement {
        verdict: Verdict::Follows,
        by_technique: None,
        paragraphs: vec![text],
        steps: vec![step],
    }
}
