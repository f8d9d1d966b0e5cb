//! What a puzzle is asked to be, and one try at making such a puzzle.

use std::{ops::Range, sync::Arc};

use super::{Rng, Symmetry, bounds::ratings_needing, puzzle_with_clues};
use crate::board::{Board, Grid};
use crate::grade::{Band, Rated, Rating, RatingRange, Route, Walk};
use crate::schedule::{Schedule, SetupError, Start};
use crate::technique::Known;

// The fewest clues that an easy puzzle keeps, drawn from these ranges. Changing one changes what a seed gives.
const FULL_HOUSE_CLUES: Range<usize> = 62..70;
const BEGINNER_CLUES: Range<usize> = 34..39;
const EASY_CLUES: Range<usize> = 28..33;
/// The lowest rating that takes more than full houses.
const CROSSHATCH: Rating = Rating(12);

#[derive(Debug, Clone, Default)]
pub(crate) struct Specification {
    symmetry: Symmetry,
    band: Option<Band>,
    /// The ratings that both the band and the range allow.
    ratings: Option<RatingRange>,
    technique: Option<Needed>,
}

/// How well a puzzle meets a request.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    Exact,
    /// Its walkthrough takes the technique asked for, but another of the same tier would do too.
    Near,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Made {
    pub puzzle: Grid,
    pub solution: Grid,
}

impl Specification {
    /// Refuses what no puzzle can be.
    pub fn new(
        symmetry: Symmetry,
        band: Option<Band>,
        range: Option<RatingRange>,
    ) -> Result<Self, SetupError> {
        let ratings = band
            .map(Band::ratings)
            .into_iter()
            .chain(range)
            .reduce(RatingRange::overlap);
        match (band, range) {
            (_, Some(range)) if !range.occurs() => Err(SetupError(format!(
                "no known puzzle is rated {range}; the scale runs from 1.0 to 11.9, with gaps"
            ))),
            (Some(band), Some(range)) if !band.ratings().overlap(range).occurs() => {
                Err(SetupError(format!(
                    "{band} puzzles are rated {}, so none is rated {range}",
                    band.ratings()
                )))
            }
            _ => Ok(Self {
                symmetry,
                band,
                ratings,
                technique: None,
            }),
        }
    }

    /// Asks also that the default profile needs this technique, and nothing harder.
    pub fn needing(self, name: &str) -> Result<Self, SetupError> {
        let needed = Needed::named(name)?;
        let possible = ratings_needing(&needed.with, needed.tier);
        if let Some(asked) = self.ratings
            && !asked.overlap(possible).occurs()
        {
            let wish = match self.band {
                Some(band) if !band.ratings().overlap(possible).occurs() => {
                    format!("{band} puzzles are rated {}", band.ratings())
                }
                _ => format!("the request is for {asked}"),
            };
            return Err(SetupError(format!(
                "a puzzle that needs {} and nothing harder is rated {possible}, but {wish}",
                needed.technique.id()
            )));
        }
        Ok(Self {
            technique: Some(needed),
            ..self
        })
    }

    pub fn technique(&self) -> Option<&str> {
        self.technique.as_ref().map(|needed| needed.technique.id())
    }

    /// Whether every try succeeds.
    pub fn is_plain(&self) -> bool {
        self.ratings.is_none() && self.technique.is_none()
    }

    /// The try with this number, which depends on no other.
    pub fn attempt(&self, seed: u64, number: u64) -> Option<(Made, Fit)> {
        let rng = &mut Rng::new(seed, number);
        let fewest = self
            .fewest_clues()
            .map_or(0, |clues| clues.start + rng.below(clues.len()));
        let (puzzle, solution) = puzzle_with_clues(rng, self.symmetry, fewest);
        if self
            .ratings
            .is_some_and(|ratings| !self.is_rated(&puzzle, ratings))
        {
            return None;
        }
        let fit = self.technique.as_ref().map_or(Some(Fit::Exact), |needed| {
            needed.fit(&Start::puzzle(&puzzle))
        })?;
        Some((Made { puzzle, solution }, fit))
    }

    /// Minimal puzzles are seldom easy, so for easy ones some spare clues are left in.
    fn fewest_clues(&self) -> Option<Range<usize>> {
        let only_full_houses = self
            .ratings
            .is_some_and(|ratings| ratings.high < CROSSHATCH);
        match self.band {
            _ if only_full_houses || self.technique() == Some("full-house") => {
                Some(FULL_HOUSE_CLUES)
            }
            Some(Band::Beginner) => Some(BEGINNER_CLUES),
            Some(Band::Easy) => Some(EASY_CLUES),
            _ => None,
        }
    }

    fn is_rated(&self, puzzle: &Grid, ratings: RatingRange) -> bool {
        // With no upper end, it is enough to see the rating reach the lower one.
        let ceiling = if ratings.high == Rating::MAX {
            Rating(ratings.low.0.saturating_sub(1))
        } else {
            ratings.high
        };
        Rated::of(&Board::new(*puzzle), ceiling).is_ok_and(|rated| {
            ratings.contains(rated.se()) && self.band.is_none_or(|band| band == rated.band())
        })
    }
}

/// A technique that a puzzle must need.
#[derive(Debug, Clone)]
struct Needed {
    technique: Arc<Known>,
    /// The place of its tier in both schedules.
    tier: usize,
    with: Schedule,
    without: Schedule,
}

impl Needed {
    fn named(name: &str) -> Result<Self, SetupError> {
        let with = Schedule::standard().clone();
        let technique = match &with.catalog.resolve(name).map_err(SetupError)?[..] {
            [only] => only.clone(),
            several => {
                let ids = several
                    .iter()
                    .map(|known| known.id())
                    .collect::<Vec<_>>()
                    .join(", ");
                return Err(SetupError(format!(
                    "{name:?} stands for several techniques; choose one of {ids}"
                )));
            }
        };
        let id = technique.id();
        let tier = with
            .tier_of(id)
            .filter(|_| !technique.is_penciling())
            .ok_or_else(|| {
                SetupError(format!(
                    "{id} is never the hardest move of a walkthrough; ask for a band instead"
                ))
            })?;
        let mut without = with.clone();
        without.drop_techniques(|known| known.id() == id);
        Ok(Self {
            technique,
            tier,
            with,
            without,
        })
    }

    /// Goes from the cheapest test to the dearest, since most puzzles fail the first.
    ///
    /// The easier tiers must get stuck; with the technique's tier the solve must finish, and use it; and the pruned
    /// walkthrough must still have it as its hardest step. The fit is exact if the rest of its tier stays stuck too.
    fn fit(&self, start: &Start) -> Option<Fit> {
        let mut stuck = Walk::new(start);
        if stuck.finish(&self.with, self.tier) {
            return None;
        }
        let mut onward = stuck.clone();
        let mut is_used = false;
        while let Some(choice) = onward.step(&self.with, self.tier + 1) {
            is_used |= choice.technique.id() == self.technique.id();
        }
        if !is_used || !onward.position.is_solved() {
            return None;
        }
        // Pruning may yet drop the step, or leave another of its tier to come first.
        let route = Route::of(&self.with, start, &|_| {}).ok()?;
        route
            .hardest()
            .filter(|hardest| hardest.id() == self.technique.id())?;
        if !stuck.finish(&self.without, self.tier + 1) {
            return Some(Fit::Exact);
        }
        (!self.without.tiers[self.tier]
            .members
            .iter()
            .any(|peer| route.uses(peer)))
        .then_some(Fit::Near)
    }
}
