//! How hard a puzzle is. `docs/grading.md` describes the measures.

mod band;
mod climb;
mod matching;
mod rated;
mod route;
mod scale;
mod sweep;
#[cfg(test)]
mod tests;
mod time;

pub use band::Band;
pub(crate) use climb::Ratings;
pub(crate) use rated::{HARDEST_TIMED, Rated};
pub(crate) use route::{Moment, Route, StepDifficulty, Walk};
pub(crate) use scale::{Rating, RatingRange};

use crate::board::Board;
use crate::diagnose::Problem;
use crate::schedule::Schedule;

/// Rounded, but never 0 for a puzzle that takes any time.
pub(crate) fn minutes(seconds: u32) -> u32 {
    ((seconds + 30) / 60).max(seconds.min(1))
}

/// How hard a puzzle is: its band, its Sudoku Explainer ratings, a player's time and the techniques it takes.
///
/// ```
/// use sudoku_tutor::{Band, Board, Tutor};
/// let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let grade = Tutor::new().grade(&Board::new(grid.parse()?))?;
/// assert_eq!((grade.band(), grade.se()), (Band::Beginner, 1.2));
/// assert_eq!(grade.hardest(), Some("crosshatch"));
/// assert!(grade.seconds().is_some_and(|seconds| seconds < 600));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Grade {
    ratings: Ratings,
    band: Band,
    seconds: Option<u32>,
    route: Route,
}

impl Grade {
    pub(crate) fn of(schedule: &Schedule, board: &Board) -> Result<Self, Problem> {
        let rated = Rated::of(board, Rating::MAX)?;
        let route = Route::of(schedule, &rated.start(), &|_| {})?;
        Ok(Self {
            ratings: rated.ratings.unwrap_or_default(),
            band: rated.band(),
            seconds: rated.seconds(),
            route,
        })
    }

    /// The named level of difficulty.
    pub fn band(&self) -> Band {
        self.band
    }

    /// The Sudoku Explainer rating, ER: that of the hardest step. It has one decimal, and is 0 for a full grid.
    pub fn se(&self) -> f64 {
        self.ratings.se.value()
    }

    /// EP: the highest rating up to the first placement.
    pub fn pearl(&self) -> f64 {
        self.ratings.pearl.value()
    }

    /// ED: the rating of the first step.
    pub fn diamond(&self) -> f64 {
        self.ratings.diamond.value()
    }

    /// About how long a regular player of a phone app takes. There is no figure above SE 8.5.
    pub fn seconds(&self) -> Option<u32> {
        self.seconds
    }

    /// The id of the hardest technique in the tutor's walkthrough. A full grid has none.
    pub fn hardest(&self) -> Option<&str> {
        self.route.hardest().map(|known| known.id())
    }

    /// The id of each technique in the tutor's walkthrough with its number of steps, easiest first.
    pub fn techniques(&self) -> impl Iterator<Item = (&str, usize)> {
        self.route
            .tally()
            .into_iter()
            .map(|(known, count)| (known.id(), count))
    }
}
