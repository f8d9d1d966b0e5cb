//! Goes through a player's own game, as a chess review does. docs/playing.md describes the method.
//!
//! `replay` rates each move by the `way` to it. `holdups` finds where the player was stuck and what was on `offer`,
//! and `recommend` weighs those. `summary`, `moves` and `moments` put it into words.

mod holdups;
mod json;
mod moments;
mod moves;
mod offer;
mod page;
mod played;
mod puzzle;
mod recommend;
mod replay;
mod summary;
#[cfg(test)]
mod tests;
mod turn;
mod way;
mod words;

pub use moments::KeyMoment;
pub use moves::{Basis, ReviewedMove};
pub use recommend::{Recommendation, Study};
pub use turn::{Cause, Turn};

use super::{Coach, Game};
use crate::board::{Candidates, Cells, Digits, Grid};
use crate::diagnose::Problem;
use crate::wording::label;
use holdups::Skills;
use page::{Key, Page};
use played::Replay;
use recommend::Advice;

/// A player's own game, gone through move by move, and what to study next.
///
/// It serializes as `tutor review --format json` prints it.
///
/// ```
/// use sudoku_tutor::{Basis, Board, Cause, Digit, Edit, Game, Study, Turn, Tutor};
/// let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let start = Game::new(&Board::new(grid.parse()?));
/// let mut game = start.clone();
/// game.edit(Edit::Write { cell: "r1c3".parse()?, digit: Digit::new(1).unwrap() })?;
/// let turns = [Turn::between(&start, &game, Cause::Player, 20)];
///
/// let review = Tutor::new().review(&start, &turns)?;
/// assert_eq!(review.moves()[0].basis(), Basis::Mistake);
/// assert_eq!(review.moments()[0].heading(), "Move 1: the first mistake");
/// assert_eq!(review.recommendation().technique(), "crosshatch");
/// assert_eq!(review.recommendation().study(), Study::Lesson);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Review {
    givens: Grid,
    is_solved: bool,
    seconds: u32,
    hints: usize,
    summary: Vec<String>,
    moves: Vec<ReviewedMove>,
    moments: Vec<KeyMoment>,
    recommendation: Recommendation,
}

impl Review {
    /// Its title.
    pub fn heading(&self) -> String {
        label("review.heading")
    }

    /// Whether the game ended with every cell filled, and rightly.
    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// The result, the time, the techniques that the moves needed, and any leaps and mistakes.
    pub fn summary(&self) -> &[String] {
        &self.summary
    }

    /// The title of the list of [moves](Self::moves).
    pub fn heading_of_moves(&self) -> String {
        label("review.moves-heading")
    }

    /// Every move in the order of play, even those that were taken back. Writing or tidying marks is no move.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// Up to five positions that are worth a second look, in the order of play.
    pub fn moments(&self) -> &[KeyMoment] {
        &self.moments
    }

    /// The one lesson or drill that would help most.
    pub fn recommendation(&self) -> &Recommendation {
        &self.recommendation
    }

    pub(crate) fn of(coach: Coach<'_>, start: &Game, turns: &[Turn]) -> Result<Self, Problem> {
        let page = Page::of(start);
        let diagnosis = coach.diagnose(&start.board());
        let solution = diagnosis.solution().ok_or_else(|| diagnosis.problem())?;
        // A mistake at the start does not take the one solution away from the givens.
        let left_by_givens = Candidates::of(Cells::ALL - page.givens, Digits::ALL);
        let unique_among = diagnosis.start_regardless().unique_among;
        let key = Key::new(&solution, unique_among.or(Some(left_by_givens)));

        let replay = Replay::of(coach, &key, page, turns);
        let skills = Skills::of(&replay);
        let holdups = holdups::holdups(coach, &replay, &skills);
        let advice = Advice::of(coach, &replay, &holdups, &skills);
        let listed = |(index, played)| {
            let holdup = holdups.iter().find(|holdup| holdup.index == index);
            ReviewedMove::new(coach, index, played, holdup)
        };
        Ok(Self {
            givens: replay.end.page.puzzle(),
            is_solved: replay.is_solved(),
            seconds: replay.tally.seconds,
            hints: replay.tally.hints,
            summary: summary::summary(coach, &replay),
            moves: replay.played.iter().enumerate().map(listed).collect(),
            moments: moments::moments(coach, &replay, &holdups, &advice.technique),
            recommendation: advice.in_words(coach, &replay),
        })
    }
}
