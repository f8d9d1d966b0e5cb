//! What a book says about each puzzle.

use super::nudge::nudge;
use crate::board::Board;
use crate::coach::Coach;
use crate::diagnose::Problem;
use crate::generate::Puzzle;
use crate::grade::Measures;
use crate::render::{
    harmless,
    pdf::{
        Sheet,
        volume::{Level, Nudge},
    },
};
use crate::wording::say;

impl Sheet {
    pub(crate) fn of(coach: Coach<'_>, board: &Board) -> Result<Self, Problem> {
        // Only the givens are printed, so they alone must have one solution.
        let puzzle = Board::new(board.givens());
        let measures = Measures::of(&puzzle, coach.names, Measures::TIME_CEILING, coach.watcher)?;
        Ok(Self::measured(coach, board.title(), &measures))
    }

    pub(super) fn measured(coach: Coach<'_>, title: Option<&str>, measures: &Measures) -> Self {
        let band = measures.rated.band();
        Self {
            title: harmless(title.unwrap_or_default()).trim().to_owned(),
            level: Some(Level {
                rank: band as usize,
                name: say(&band.spoken()),
                meaning: band.meaning(),
            }),
            minutes: measures.minutes().filter(|&minutes| minutes > 0),
            puzzle: *measures.puzzle(),
            solution: *measures.solution(),
            nudge: nudge(coach, measures.puzzle()),
        }
    }
}

/// A sheet with no band, time or nudge.
impl From<Puzzle> for Sheet {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            title: String::new(),
            level: None,
            minutes: None,
            puzzle: *puzzle.givens(),
            solution: *puzzle.solution(),
            nudge: Nudge::Unknown,
        }
    }
}
