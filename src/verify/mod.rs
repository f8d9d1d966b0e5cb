//! The proof checker. It knows the rules of Sudoku and nothing of techniques or of the brute-force solver.

mod deadly;
mod prover;

use serde::Deserialize;

use crate::board::{Candidate, Candidates, Cells, Digits, Grid, Premise};
use prover::{Clause, Undecided, count_models, every_rule};

/// Why a trace was rejected.
///
/// ```
/// let error = sudoku_tutor::verify("{}").unwrap_err();
/// assert_eq!(error.step(), None);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", step.map_or(String::new(), |step| format!("step {step}: ")))]
pub struct VerifyError {
    step: Option<usize>,
    message: String,
    unreadable: bool,
}

impl VerifyError {
    /// The number of the first step that does not hold, counted from 1.
    pub fn step(&self) -> Option<usize> {
        self.step
    }

    /// Whether the text was no trace at all.
    #[cfg(feature = "cli")]
    pub(crate) fn is_unreadable(&self) -> bool {
        self.unreadable
    }

    fn wrong(step: Option<usize>, message: impl ToString) -> Self {
        Self {
            step,
            message: message.to_string(),
            unreadable: false,
        }
    }

    fn unreadable(message: impl ToString) -> Self {
        Self {
            unreadable: true,
            ..Self::wrong(None, message)
        }
    }
}

#[derive(Deserialize)]
struct Trace {
    puzzle: Grid,
    givens: Option<Grid>,
    candidates: Option<Vec<Digits>>,
    solution: Option<Grid>,
    /// Whether the steps claim to fill the board.
    solved: Option<bool>,
    /// Set where each step starts from the same position.
    #[serde(default)]
    alternatives: bool,
    steps: Vec<serde_json::Value>,
}

#[derive(Deserialize)]
struct Claim {
    technique: String,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    premises: Vec<Premise>,
    assumes_unique: bool,
    #[serde(default)]
    deadly_pattern: Vec<Candidate>,
}

/// Proves each step of a JSON trace from its premises, and returns the number of steps.
///
/// ```
/// use sudoku_tutor::{Board, Tutor, verify};
/// let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let trace = Tutor::new().explain(&Board::new(grid.parse()?))?.to_json();
/// assert_eq!(verify(&trace)?, 51);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify(json: &str) -> Result<usize, VerifyError> {
    verify_value(
        serde_json::from_str(json)
            .map_err(|error| VerifyError::unreadable(format!("not JSON: {error}")))?,
    )
}

pub(crate) fn verify_value(json: serde_json::Value) -> Result<usize, VerifyError> {
    match json.get("schema") {
        Some(schema) if schema == 1 => {}
        Some(schema) => {
            return Err(VerifyError::unreadable(format!(
                "this trace has schema {schema}; tutor reads 1"
            )));
        }
        None => {
            return Err(VerifyError::unreadable(
                "not a trace: it has no \"schema\" field",
            ));
        }
    }
    if json.get("steps").is_none() && json.get("error").is_some() {
        return Err(VerifyError::wrong(
            None,
            "this line records an error, and has no steps to check",
        ));
    }
    let trace = Trace::deserialize(json)
        .map_err(|error| VerifyError::unreadable(format!("not a trace: {error}")))?;
    let mut replay = Replay::new(&trace).map_err(|message| VerifyError::wrong(None, message))?;
    for (step, number) in trace.steps.iter().zip(1..) {
        let claim =
            Claim::deserialize(step).map_err(|error| VerifyError::wrong(Some(number), error))?;
        replay
            .check(&claim)
            .map_err(|message| VerifyError::wrong(Some(number), message))?;
        if !trace.alternatives {
            replay.apply(&claim);
        }
    }
    match (Cells::ALL - replay.placed.cells()).first() {
        Some(cell) if trace.solved == Some(true) => Err(VerifyError::wrong(
            None,
            format!("the trace claims a solution, but no step fills {cell}"),
        )),
        _ => Ok(trace.steps.len()),
    }
}

struct Replay {
    placed: Candidates,
    /// Open candidates and placed digits.
    alive: Candidates,
    solution: Option<Grid>,
    givens: Grid,
    alive_at_start: Candidates,
    /// Worked out for the first step that assumes one solution.
    unique_among: Option<Candidates>,
}

impl Replay {
    fn new(trace: &Trace) -> Result<Self, String> {
        let placed: Candidates = trace.puzzle.placed().collect();
        let mut alive = allowed_by(&trace.puzzle);
        if let Some(clash) = (placed - alive).iter().next() {
            return Err(format!("the puzzle breaks the rules with {clash}"));
        }
        if let Some(marks) = &trace.candidates {
            if marks.len() != 81 {
                return Err(format!(
                    "\"candidates\" has {} cells; a board has 81",
                    marks.len()
                ));
            }
            for (cell, &marks) in Cells::ALL
                .iter()
                .zip(marks)
                .filter(|(_, marks)| !marks.is_empty())
            {
                alive -= Candidates::of(cell, Digits::ALL - marks) - placed;
            }
        }
        let givens = trace.givens.unwrap_or(trace.puzzle);
        if let Some(given) = givens.placed().find(|&given| !placed.contains(given)) {
            return Err(format!("the given {given} is not in the puzzle"));
        }
        if let Some(solution) = &trace.solution {
            let legal = alive & allowed_by(solution);
            if solution
                .placed()
                .filter(|&digit| legal.contains(digit))
                .count()
                != 81
            {
                return Err("\"solution\" does not solve the puzzle".into());
            }
        }
        Ok(Self {
            placed,
            alive,
            solution: trace.solution,
            givens,
            alive_at_start: alive,
            unique_among: None,
        })
    }

    fn check(&mut self, claim: &Claim) -> Result<(), String> {
        if claim.placements.is_empty() && claim.eliminations.is_empty() {
            return Err("it changes nothing".into());
        }
        if claim.technique == "pencil-elimination" {
            return self.check_pencil(claim);
        }
        let open = self.alive - self.placed;
        if let Some(gone) = claim
            .placements
            .iter()
            .chain(&claim.eliminations)
            .find(|&&c| !open.contains(c))
        {
            return Err(format!("{gone} is not an open candidate at that point"));
        }
        let mut clauses: Vec<Clause> = claim
            .premises
            .iter()
            .map(|&premise| Clause::Premise(premise))
            .collect();
        if claim.assumes_unique {
            let pattern = claim.deadly_pattern.iter().copied().collect();
            clauses.push(Clause::AnyOf(Box::new(deadly::escapes(
                &pattern,
                &self.unique_among()?,
            )?)));
        }
        let placements = claim
            .placements
            .iter()
            .map(|&placed| (placed, self.alive - placed, "place"));
        let removals = claim
            .eliminations
            .iter()
            .map(|&gone| (gone, self.alive - gone.clashes(), "rule out"));
        for (candidate, denial, verb) in placements.chain(removals) {
            match count_models(&clauses, &denial, 1) {
                Ok(0) => {}
                Ok(_) => return Err(format!("its premises do not {verb} {candidate}")),
                Err(Undecided) => {
                    return Err(format!(
                        "the checker could not decide whether they {verb} {candidate}"
                    ));
                }
            }
        }
        self.check_against_solution(claim)
    }

    fn check_pencil(&self, claim: &Claim) -> Result<(), String> {
        if let Some(placed) = claim.placements.first() {
            return Err(format!("penciling in cannot place {placed}"));
        }
        match claim
            .eliminations
            .iter()
            .find(|mark| !mark.clashes().intersects(&self.placed))
        {
            Some(mark) => Err(format!("no placed digit rules out {mark}")),
            None => Ok(()),
        }
    }

    fn check_against_solution(&self, claim: &Claim) -> Result<(), String> {
        let Some(solution) = &self.solution else {
            return Ok(());
        };
        let is_true =
            |candidate: &&Candidate| solution.get(candidate.cell) == Some(candidate.digit);
        match claim
            .placements
            .iter()
            .find(|c| !is_true(c))
            .or_else(|| claim.eliminations.iter().find(is_true))
        {
            Some(candidate) => Err(format!(
                "it contradicts the trace's solution about {candidate}"
            )),
            None => Ok(()),
        }
    }

    fn apply(&mut self, claim: &Claim) {
        self.alive -= claim.eliminations.iter().copied().collect::<Candidates>();
        for &placed in &claim.placements {
            self.placed |= placed;
            self.alive -= placed.clashes();
        }
    }

    /// The candidates among which there is just one solution: any digit outside the givens, or, for a
    /// puzzle that its marks define, those marks.
    fn unique_among(&mut self) -> Result<Candidates, String> {
        if self.unique_among.is_none() {
            let is_unique = |alive: &Candidates| count_models(&every_rule(), alive, 2) == Ok(1);
            self.unique_among = if is_unique(&allowed_by(&self.givens)) {
                Some(Candidates::of(
                    Cells::ALL - self.givens.filled(),
                    Digits::ALL,
                ))
            } else {
                Some(self.alive_at_start).filter(is_unique)
            };
        }
        self.unique_among
            .ok_or_else(|| "it assumes one solution, which this puzzle does not have".into())
    }
}

/// The candidates, placed digits included, that no placed digit rules out.
fn allowed_by(grid: &Grid) -> Candidates {
    grid.placed()
        .fold(Candidates::of(Cells::ALL, Digits::ALL), |alive, placed| {
            alive - placed.clashes()
        })
}
