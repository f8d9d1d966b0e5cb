//! Drills: positions in which one technique is the next move.

use std::sync::Arc;

use super::{
    Hint, Judgement, Move, hint::hint_by, judge::judge_briefly, lesson::teaching_position,
};
use crate::board::{Candidates, Cells, Digits, Grid, Position};
use crate::generate::{Rng, Shuffle, Symmetry, minimal_puzzle, puzzle_with_clues};
use crate::schedule::{Schedule, Start};
use crate::technique::{Kind, Known, singles};

/// Techniques up to this kind are looked for in new puzzles first. The rest are too slow to come by.
const FRESH_UP_TO: Kind = Kind::Chain;
/// How many new puzzles are tried before the technique's own positions are reshuffled.
const FRESH_TRIES: usize = 200;
/// A board with more gaps than this makes a poor first drill.
const EASY_CLUES: usize = 34;

pub(crate) struct Drill {
    pub technique: Arc<Known>,
    pub start: Start,
    pub solution: Grid,
}

impl Drill {
    /// The same seed and round give the same position.
    pub fn new(technique: &Arc<Known>, seed: u64, round: u64) -> Self {
        let schedule = Schedule::standard();
        let mut rng = Rng::new(seed, round);
        let tries = if technique.kind <= FRESH_UP_TO {
            FRESH_TRIES
        } else {
            0
        };
        let fresh = (0..tries).find_map(|_| fresh_position(schedule, technique, &mut rng));
        let (mut start, solution) =
            fresh.unwrap_or_else(|| banked(technique, seed, round, &mut rng));
        if technique.is_penciling() {
            start.written =
                Some(*start.position.candidates() | stale_marks(&start.position, &mut rng));
        }
        Self {
            technique: technique.clone(),
            start,
            solution,
        }
    }

    pub fn hint(&self) -> Hint {
        hint_by(
            Schedule::standard(),
            &self.start,
            std::slice::from_ref(&self.technique),
        )
    }

    /// Any instance of the technique counts. A miss gets no steps that would give the drill away.
    pub fn judge(&self, played: Move) -> Judgement {
        judge_briefly(
            Schedule::standard(),
            &self.start,
            &self.solution,
            played,
            &self.technique,
        )
    }

    /// A solved drill is worth three points, less one for each hint or miss, but at least one.
    pub const FULL_POINTS: usize = 3;

    pub fn points(hints_and_misses: usize) -> usize {
        Self::FULL_POINTS.saturating_sub(hints_and_misses).max(1)
    }
}

/// Whether the technique finds something here, and nothing easier does.
pub(crate) fn is_next(schedule: &Schedule, technique: &Arc<Known>, start: &Start) -> bool {
    let Some(tier) = schedule.tier_of(technique.id()) else {
        return false;
    };
    let mut easier = schedule.clone();
    easier.tiers.truncate(tier);
    let finds = |schedule: &Schedule| {
        schedule
            .next(&start.position, &mut start.setting(), false)
            .is_some()
    };
    let applies = match technique.kind {
        Kind::Penciling => !start.position.is_solved(),
        _ => finds(&schedule.only(std::slice::from_ref(technique))),
    };
    applies && !finds(&easier)
}

/// Solves a new puzzle with easier techniques, in the hope that it stalls on this one.
fn fresh_position(
    schedule: &Schedule,
    technique: &Arc<Known>,
    rng: &mut Rng,
) -> Option<(Start, Grid)> {
    let (puzzle, solution) = match technique.id() {
        singles::FULL_HOUSE | singles::CROSSHATCH => {
            puzzle_with_clues(rng, Symmetry::Rotate180, EASY_CLUES)
        }
        _ => minimal_puzzle(rng, Symmetry::None),
    };
    let mut easier = schedule.clone();
    easier.tiers.truncate(schedule.tier_of(technique.id())?);
    let mut start = Start::puzzle(&puzzle);
    let mut setting = start.setting();
    setting.marks_in_use = !technique.works_without_marks();
    // Nothing is easier than a full house, so other singles have to lead up to one.
    let is_easiest = technique.id() == singles::FULL_HOUSE;
    let leading_up = if is_easiest { schedule } else { &easier };
    while let Some(choice) = leading_up.next(&start.position, &mut setting, false) {
        if is_easiest && choice.tier == 0 {
            break;
        }
        choice.finding.apply(&mut start.position);
    }
    start.written = setting.marks_in_use.then(|| *start.position.candidates());
    is_next(schedule, technique, &start).then_some((start, solution))
}

fn banked(technique: &Known, seed: u64, round: u64, rng: &mut Rng) -> (Start, Grid) {
    let entry = technique.entry();
    let bank: Vec<&String> = entry.practice.iter().chain([&entry.example]).collect();
    let (start, solution) = teaching_position(
        technique,
        bank[(seed.wrapping_add(round) % bank.len() as u64) as usize],
    );
    let shuffle = Shuffle::random(rng);
    let mut position = Position::new(&shuffle.grid(start.position.grid()));
    position.remove(&(*position.candidates() - shuffle.candidates(start.position.candidates())));
    let start = Start {
        givens: start
            .givens
            .iter()
            .map(|cell| shuffle.cell(cell))
            .collect::<Cells>(),
        written: start.written.map(|_| *position.candidates()),
        unique_among: start
            .unique_among
            .map(|candidates| shuffle.candidates(&candidates)),
        position,
    };
    (start, shuffle.grid(&solution))
}

/// A few marks that a careless player might have left standing.
fn stale_marks(position: &Position, rng: &mut Rng) -> Candidates {
    let mut ruled_out: Vec<_> = (Candidates::of(position.empty(), Digits::ALL)
        - *position.candidates())
    .iter()
    .collect();
    rng.shuffle(&mut ruled_out);
    ruled_out.into_iter().take(4).collect()
}
