//! Drills: positions in which one technique is the next move.

use std::sync::Arc;

use super::{
    Coach, Hint, Judgement, Move, TechniqueInfo,
    judge::Judge,
    lesson::{read_position, require_lesson},
};
use crate::board::{Candidates, CellNames, Cells, Digits, Grid, Position};
use crate::generate::{Rng, Shuffle, Symmetry, minimal_puzzle, puzzle_with_clues};
use crate::render::Diagram;
use crate::schedule::{Arguing, Schedule, SetupError, Start};
use crate::technique::{CatalogEntry, Kind, Value, phrase, singles};

/// Techniques up to this kind are looked for in new puzzles first. The rest are too slow to come by.
const FRESH_UP_TO: Kind = Kind::Chain;
/// How many new puzzles are tried before the technique's own positions are reshuffled.
const FRESH_TRIES: usize = 200;
/// A board with more gaps than this makes a poor first drill.
const EASY_CLUES: usize = 34;
/// How many marks a drill on tidying them leaves to be crossed out.
const STALE_MARKS: usize = 4;

/// A position in which one technique is the next move, for the player to find.
///
/// It serializes as the position, with `technique`, `name` and `task`.
///
/// ```
/// use sudoku_tutor::{Drill, Move, Tutor};
/// let tutor = Tutor::new();
/// let drill = tutor.drill(&tutor.techniques_called("naked pair")?[0], 7, 0)?;
/// assert_eq!(drill.task(), "Find a move by naked pair.");
/// let answer = Move::Eliminate(drill.hint().steps()[0].eliminations()[0]);
/// assert_eq!(drill.judge(answer).by_technique(), Some(true));
/// assert_eq!(Drill::points(1), 2);
/// # Ok::<(), sudoku_tutor::SetupError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Drill {
    technique: TechniqueInfo,
    schedule: Schedule,
    names: CellNames,
    pub(super) start: Start,
    solution: Grid,
}

impl Drill {
    /// What a drill is worth when it is solved without a hint or a miss.
    pub const FULL_POINTS: usize = 3;

    /// What a solved drill is worth: one less for each hint or miss, but at least one.
    pub fn points(hints_and_misses: usize) -> usize {
        Self::FULL_POINTS.saturating_sub(hints_and_misses).max(1)
    }

    /// The technique to find.
    pub fn technique(&self) -> &TechniqueInfo {
        &self.technique
    }

    /// What the player is asked to do.
    pub fn task(&self) -> String {
        let name = Value::Name(self.technique.0.spoken_name());
        self.coach().say(&phrase!("coach.drill-task", name))
    }

    /// The position, with pencil marks if the technique needs them.
    pub fn diagram(&self) -> Diagram {
        Diagram::plain(self.coach().scene(&self.start))
    }

    /// One answer, in stages.
    pub fn hint(&self) -> Hint {
        Hint::by(
            self.coach(),
            &self.start,
            std::slice::from_ref(&self.technique.0),
        )
    }

    /// Any instance of the technique counts. A miss gets no steps that would give the drill away.
    pub fn judge(&self, played: Move) -> Judgement {
        let judge = Judge {
            coach: self.coach().asked_about(played.candidate().cell),
            start: &self.start,
            solution: &self.solution,
            played,
        };
        judge.briefly(&self.technique.0)
    }

    fn coach(&self) -> Coach<'_> {
        Coach {
            schedule: &self.schedule,
            names: self.names,
            ..Coach::standard()
        }
    }

    pub(crate) fn deal(
        coach: Coach<'_>,
        technique: &TechniqueInfo,
        seed: u64,
        round: u64,
    ) -> Result<Self, SetupError> {
        require_lesson(technique)?;
        let known = &technique.0;
        let schedule = coach.knowing(std::slice::from_ref(known)).schedule;
        let mut rng = Rng::new(seed, round);
        let tries = if known.kind <= FRESH_UP_TO {
            FRESH_TRIES
        } else {
            0
        };
        let (mut start, solution) =
            match (0..tries).find_map(|_| fresh_position(schedule, known, &mut rng)) {
                Some(fresh) => fresh,
                None => stored_position(known, seed.wrapping_add(round), &mut rng)?,
            };
        if known.is_penciling() {
            start.written =
                Some(*start.position.candidates() | stale_marks(&start.position, &mut rng));
        }
        Ok(Self {
            technique: technique.clone(),
            schedule: schedule.clone(),
            names: coach.names,
            start,
            solution,
        })
    }
}

/// The tiers that come before a technique's own.
fn easier_than(schedule: &Schedule, technique: &CatalogEntry) -> Option<Schedule> {
    let mut easier = schedule.clone();
    easier.tiers.truncate(schedule.tier_of(technique.id())?);
    Some(easier)
}

/// Whether the technique finds something here, and nothing easier does.
pub(super) fn is_next(schedule: &Schedule, technique: &Arc<CatalogEntry>, start: &Start) -> bool {
    let finds = |schedule: &Schedule| {
        schedule
            .next(&start.position, &mut start.setting(), Arguing::Bare)
            .is_some()
    };
    let applies = match technique.kind {
        Kind::Penciling => !start.position.is_solved(),
        _ => finds(&schedule.only(std::slice::from_ref(technique))),
    };
    applies && easier_than(schedule, technique).is_some_and(|easier| !finds(&easier))
}

/// Solves a new puzzle with easier techniques, in the hope that it stalls on this one.
fn fresh_position(
    schedule: &Schedule,
    technique: &Arc<CatalogEntry>,
    rng: &mut Rng,
) -> Option<(Start, Grid)> {
    let (puzzle, solution) = match technique.id() {
        singles::FULL_HOUSE | singles::CROSSHATCH => {
            puzzle_with_clues(rng, Symmetry::Rotate180, EASY_CLUES)
        }
        _ => minimal_puzzle(rng, Symmetry::None),
    };
    let easier = easier_than(schedule, technique)?;
    let mut start = Start::puzzle(&puzzle);
    let mut setting = start.setting();
    setting.marks_in_use = !technique.works_without_marks();
    // Nothing is easier than the first tier, so other singles have to lead up to it.
    let is_easiest = easier.tiers.is_empty();
    let leading_up = if is_easiest { schedule } else { &easier };
    while let Some(choice) = leading_up.next(&start.position, &mut setting, Arguing::Bare) {
        if is_easiest && choice.tier == 0 {
            break;
        }
        choice.finding.apply(&mut start.position);
    }
    start.written = setting.marks_in_use.then(|| *start.position.candidates());
    is_next(schedule, technique, &start).then_some((start, solution))
}

/// One of the technique's own positions, taken in turn, with its rows, columns and digits shuffled.
fn stored_position(
    technique: &CatalogEntry,
    turn: u64,
    rng: &mut Rng,
) -> Result<(Start, Grid), SetupError> {
    let description = technique.description();
    let stored: Vec<&String> = description
        .practice
        .iter()
        .chain([&description.example])
        .collect();
    let (start, solution) =
        read_position(technique, stored[(turn % stored.len() as u64) as usize])?;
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
    Ok((start, shuffle.grid(&solution)))
}

/// A few marks that a careless player might have left standing.
fn stale_marks(position: &Position, rng: &mut Rng) -> Candidates {
    let ruled_out = Candidates::of(position.empty(), Digits::ALL) - *position.candidates();
    let mut ruled_out: Vec<_> = ruled_out.iter().collect();
    rng.shuffle(&mut ruled_out);
    ruled_out.into_iter().take(STALE_MARKS).collect()
}
