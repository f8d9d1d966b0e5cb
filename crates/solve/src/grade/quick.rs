//! A solve for grading, which builds no arguments and makes the easiest moves in bulk.
//!
//! Its moves go on a [`Sweep`]. The position catches up only when the scheduler is asked for a step.

use tutor_board::{Candidate, Candidates, Grid, Position};
use tutor_render::Ending;
use tutor_techniques::{Precondition, Setting};

use super::matching::Prospects;
use super::sweep::Sweep;
use crate::schedule::{Arguing, Choice, Misses, Schedule, Start, TierTurn};

/// A schedule of built-in techniques, with the precondition of each tier.
pub(super) struct Shortcuts {
    pub schedule: Schedule,
    preconditions: Vec<Precondition>,
}

impl Shortcuts {
    pub fn new(schedule: Schedule) -> Self {
        let shared = |one, other| {
            if one == other {
                one
            } else {
                Precondition::Nothing
            }
        };
        let preconditions = schedule.tiers.iter().map(|tier| {
            let each = tier.members.iter().map(|known| known.finder.precondition());
            each.reduce(shared).unwrap_or(Precondition::Nothing)
        });
        Self {
            preconditions: preconditions.collect(),
            schedule,
        }
    }
}

#[derive(Clone)]
pub(super) struct QuickSolve<'c, 's> {
    pub sweep: Sweep,
    pub setting: Setting,
    shortcuts: &'c Shortcuts,
    solution: &'s Grid,
    position: Position,
    misses: Misses,
}

impl<'c, 's> QuickSolve<'c, 's> {
    /// `sweep` may have gone on from `start`.
    pub fn new(shortcuts: &'c Shortcuts, start: &Start, sweep: Sweep, solution: &'s Grid) -> Self {
        Self {
            sweep,
            setting: start.setting(),
            shortcuts,
            solution,
            position: start.position.clone(),
            misses: Misses::default(),
        }
    }

    /// A copy that can go its own way.
    pub fn fork(&mut self) -> Self {
        self.position();
        self.clone()
    }

    /// Crosses out what another solve of the puzzle has ruled out, and returns whether that was anything.
    pub fn learn_from(&mut self, other: &Self) -> bool {
        let mut removals = self.sweep.open() - other.sweep.open();
        // A cell that the other has filled keeps its digit, which is then a single.
        for cell in self.sweep.empty() - other.sweep.empty() {
            if let Some(digit) = self.solution.get(cell) {
                *removals.places_mut(digit) -= cell;
            }
        }
        if !removals.is_empty() {
            self.remove(&removals);
        }
        !removals.is_empty()
    }

    /// The position, with the moves that the sweep has made in bulk.
    pub fn position(&mut self) -> &Position {
        for cell in self.position.empty() - self.sweep.empty() {
            if let Some(digit) = self.solution.get(cell) {
                self.position.place(Candidate::of(cell, digit));
            }
        }
        let struck = *self.position.candidates() - self.sweep.open();
        if !struck.is_empty() {
            self.position.remove(&struck);
        }
        &self.position
    }

    /// Takes the next step of the tiers to which `turn` gives one.
    pub fn step(&mut self, mut turn: impl FnMut(usize) -> TierTurn) -> Option<Choice<'c>> {
        self.position();
        let (shortcuts, position) = (self.shortcuts, &self.position);
        let prospects = Prospects::of(position, self.solution);
        self.setting.subset_houses = prospects.subset_houses;
        let may_find = |tier: usize| match shortcuts.preconditions[tier] {
            Precondition::Nothing => true,
            Precondition::Subset => !prospects.subset_houses.is_empty(),
            Precondition::Fish => prospects.has_fish,
        };
        let turn = |tier: usize| match turn(tier) {
            TierTurn::Any | TierTurn::Picked if !may_find(tier) => TierTurn::Skipped,
            turn => turn,
        };
        let schedule = &shortcuts.schedule;
        let choice = schedule.next_after_misses(
            position,
            &mut self.setting,
            &mut self.misses,
            Arguing::Bare,
            turn,
        )?;
        choice.finding.apply(&mut self.position);
        self.sweep = Sweep::resume(&self.position);
        Some(choice)
    }

    pub fn remove(&mut self, removals: &Candidates) {
        self.position();
        self.position.remove(removals);
        self.sweep = Sweep::resume(&self.position);
    }

    /// Why there was no step.
    pub fn ending(&self) -> Ending {
        match self.setting.work_left {
            0 => Ending::OutOfWork,
            _ => Ending::Stuck,
        }
    }
}
