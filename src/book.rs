//! What a book of worksheets says about each puzzle.

use crate::board::{Board, CellNames};
use crate::coach::{Coach, ExplainOptions, explain};
use crate::diagnose::Problem;
use crate::generate::Puzzle;
use crate::grade::{Measures, Tally};
use crate::render::pdf::Sheet;
use crate::wording::{phrase, say};

impl Sheet {
    pub(crate) fn of(coach: Coach<'_>, board: &Board) -> Result<Self, Problem> {
        // Only the givens are printed, so they alone must have one solution.
        let puzzle = Board::new(board.givens());
        let measures = Measures::of(&puzzle, coach.names, Measures::TIME_CEILING, coach.watcher)?;

        Ok(Self {
            title: board.title().unwrap_or_default().into(),
            band: say(&measures.rated.band().spoken()),
            minutes: measures.minutes().filter(|&minutes| minutes > 0),
            puzzle: *measures.puzzle(),
            solution: *measures.solution(),
            nudge: nudge(coach, &puzzle, &measures).unwrap_or_default(),
        })
    }
}

/// A sheet with no band, time or nudge.
impl From<Puzzle> for Sheet {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            title: String::new(),
            band: String::new(),
            minutes: None,
            puzzle: *puzzle.givens(),
            solution: *puzzle.solution(),
            nudge: String::new(),
        }
    }
}

/// When the hardest step comes, and the hints for it that spoil nothing.
fn nudge(coach: Coach<'_>, puzzle: &Board, measures: &Measures) -> Option<String> {
    let route = Tally::of(coach.schedule, measures, coach.watcher)
        .ok()?
        .route;
    let moment = route.bottleneck(&route.moments(&measures.rated.start()))?;
    // A sheet's grid has no labels, so its rows and columns go by number.
    let coach = Coach {
        names: CellNames::default(),
        ..coach
    };
    let walkthrough = explain(coach, puzzle, &ExplainOptions::new()).ok()?;
    let [look, technique] = walkthrough.steps().get(moment.step)?.hints();
    let when = match moment.filled {
        0 => phrase!("grade.hardest-at-start"),
        1 => phrase!("grade.hardest-after-one"),
        filled => phrase!("grade.hardest-later", filled),
    };
    Some(format!("{} {look} {technique}", say(&when)))
}
