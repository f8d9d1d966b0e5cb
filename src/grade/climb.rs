//! Follows the `se` profile through a puzzle, and notes the ratings of its steps.
//!
//! Up to 4.4 no step can spoil another, so the order of those steps changes neither the ratings nor the
//! position at which they run out. Moves no harder than the hardest so far are therefore made in bulk, and
//! tiers that cannot find anything are passed over. All else is the scheduler's own choice.

use std::sync::LazyLock;

use super::{
    Rating,
    matching::MatchingFilter,
    sweep::{ALL_SINGLES, BOX_SINGLES, HIDDEN_SINGLES, Sweep},
};
use crate::board::{Candidate, Grid, Position};
use crate::schedule::{Arguing, Choice, Ending, Schedule, Start, Watcher};
use crate::technique::CatalogEntry;

const FULL_HOUSE: Rating = Rating(10);
const CROSSHATCH: Rating = Rating(12);
const HIDDEN_SINGLE: Rating = Rating(15);
const NAKED_SINGLE: Rating = Rating(23);
const CLAIMING: Rating = Rating(28);
const HIDDEN_PAIR: Rating = Rating(34);
const HIDDEN_TRIPLE: Rating = Rating(40);

/// ER, EP and ED. All are 0 for a full grid.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Ratings {
    /// The highest of any step.
    pub se: Rating,
    /// The highest up to the first placement.
    pub pearl: Rating,
    /// That of the first step.
    pub diamond: Rating,
}

/// What a tier needs before it can find anything.
#[derive(Clone, Copy)]
enum Precondition {
    Nothing,
    Subset,
    Fish,
}

/// When a tier of the `se` profile can be passed over.
struct TierShortcut {
    /// Once the rating is this high, the sweeps or another tier do its work.
    covered_from: Rating,
    needs: Precondition,
}

static SE_SCHEDULE: LazyLock<(Schedule, Vec<TierShortcut>)> = LazyLock::new(|| {
    let schedule = Schedule::built_in("se");
    let shortcuts = schedule
        .tiers
        .iter()
        .map(|tier| TierShortcut::of(tier.members.first().map(|known| &**known)))
        .collect();
    (schedule, shortcuts)
});

impl TierShortcut {
    fn of(technique: Option<&CatalogEntry>) -> Self {
        let (id, family) = technique.map_or(("", ""), |known| (known.id(), known.family()));
        let covered_from = match id {
            "full-house" | "crosshatch" | "hidden-single" => Rating(0),
            "naked-single" => NAKED_SINGLE,
            "direct-hidden-pair" => HIDDEN_PAIR,
            "direct-hidden-triple" => HIDDEN_TRIPLE,
            _ if family == "intersections" => CLAIMING,
            _ => Rating::MAX,
        };
        let needs = match id {
            "x-wing" | "swordfish" | "jellyfish" => Precondition::Fish,
            _ if family == "subsets" => Precondition::Subset,
            _ => Precondition::Nothing,
        };
        Self {
            covered_from,
            needs,
        }
    }
}

/// Why a climb stopped short of the solution.
pub(super) enum Halt {
    AboveCeiling,
    /// With this many cells empty.
    RanOut(Ending, usize),
}

impl Ratings {
    pub(super) fn note(&mut self, choice: &Choice<'_>) {
        match choice.finding.placement {
            Some(_) => self.note_placement(Rating(choice.rating)),
            None => self.note_removal(Rating(choice.rating)),
        }
    }

    fn note_removal(&mut self, step: Rating) {
        self.se = self.se.max(step);
        if self.diamond == Rating(0) {
            self.diamond = step;
        }
    }

    fn note_placement(&mut self, step: Rating) {
        self.note_removal(step);
        if self.pearl == Rating(0) {
            self.pearl = self.se;
        }
    }

    /// Rates the hidden singles at the start of a solve, which is all that most puzzles need.
    pub(super) fn of_opening(sweep: &mut Sweep) -> Self {
        let mut ratings = Self::default();
        while sweep.full_houses() {
            ratings.note_placement(FULL_HOUSE);
        }
        while sweep.singles::<BOX_SINGLES>() || sweep.full_houses() {
            ratings.note_placement(CROSSHATCH);
        }
        while sweep.singles::<HIDDEN_SINGLES>() {
            ratings.note_placement(HIDDEN_SINGLE);
        }
        ratings
    }

    /// Rates the rest of the solve, from a sweep of `start` that has run out of hidden singles.
    pub(super) fn climb(
        mut self,
        start: &Start,
        mut sweep: Sweep,
        solution: &Grid,
        ceiling: Rating,
        watcher: Watcher<'_>,
    ) -> Result<Self, Halt> {
        let (schedule, shortcuts) = &*SE_SCHEDULE;
        let mut position = start.position.clone();
        let mut setting = start.setting();
        let mut filter = None;
        while !sweep.is_full() && self.se <= ceiling {
            catch_up(&mut position, &sweep, solution);
            if watcher(&position).is_break() {
                return Err(Halt::RanOut(Ending::OutOfWork, position.empty().len()));
            }
            let mut has_subset = None;
            let mut has_fish = None;
            let mut is_capped = false;
            let is_tried = |tier: usize| {
                is_capped |= schedule.tiers[tier].rating > ceiling.0;
                let TierShortcut {
                    covered_from,
                    needs,
                } = shortcuts[tier];
                let new = || MatchingFilter::new(solution);
                match needs {
                    _ if is_capped || self.se >= covered_from => false,
                    Precondition::Nothing => true,
                    Precondition::Subset => *has_subset.get_or_insert_with(|| {
                        filter.get_or_insert_with(new).has_subset(&position)
                    }),
                    Precondition::Fish => *has_fish
                        .get_or_insert_with(|| filter.get_or_insert_with(new).has_fish(&position)),
                }
            };
            let Some(choice) =
                schedule.next_among(&position, &mut setting, Arguing::Bare, is_tried)
            else {
                return Err(match (setting.work_left, is_capped) {
                    (0, _) => Halt::RanOut(Ending::OutOfWork, position.empty().len()),
                    (_, true) => Halt::AboveCeiling,
                    (_, false) => Halt::RanOut(Ending::Stuck, position.empty().len()),
                });
            };
            self.note(&choice);
            choice.finding.apply(&mut position);
            sweep = Sweep::resume(&position);
            self.sweep_up(&mut sweep);
        }
        if self.se > ceiling {
            Err(Halt::AboveCeiling)
        } else {
            Ok(self)
        }
    }

    /// Makes the moves that can no longer raise the rating.
    fn sweep_up(&mut self, sweep: &mut Sweep) {
        loop {
            let placed = if self.se >= NAKED_SINGLE {
                sweep.singles::<ALL_SINGLES>()
            } else {
                sweep.singles::<HIDDEN_SINGLES>()
            };
            if placed {
                self.note_placement(HIDDEN_SINGLE);
            } else if sweep.is_full() || self.se < CLAIMING || !sweep.intersections() {
                return;
            }
        }
    }
}

/// Makes on the position the moves that the sweep has made in bulk.
fn catch_up(position: &mut Position, sweep: &Sweep, solution: &Grid) {
    let filled = (position.empty() - sweep.empty()).iter();
    for placed in filled.filter_map(|cell| Some(Candidate::of(cell, solution.get(cell)?))) {
        position.place(placed);
    }
    position.remove(&(*position.candidates() - sweep.open()));
}
