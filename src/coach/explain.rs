//! A walkthrough of a whole board, or of the way to one cell.

use super::Coach;
use crate::board::{Board, Cell};
use crate::diagnose::Problem;
use crate::narrate::{Frame, Walkthrough, walkthrough};
use crate::schedule::Until;

/// How [`Tutor::explain_with`](crate::Tutor::explain_with) goes about a board.
///
/// ```
/// use sudoku_tutor::{Board, ExplainOptions, Tutor};
/// let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let options = ExplainOptions::new().for_cell("r5c5".parse()?);
/// let walkthrough = Tutor::new().explain_with(&Board::new(grid.parse()?), &options)?;
/// let last = walkthrough.steps().last().unwrap();
/// assert_eq!(last.placements()[0].to_string(), "5 in r5c5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct ExplainOptions {
    method: Method,
    cell: Option<Cell>,
    keeps_all_steps: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Method {
    #[default]
    Easiest,
    Nonets,
}

impl ExplainOptions {
    /// The whole solution, always by the easiest move on the board.
    pub fn new() -> Self {
        Self::default()
    }

    /// Follows the classic paper method: one 3x3 nonet at a time, with the tries that fail.
    #[must_use]
    pub fn by_nonets(mut self) -> Self {
        self.method = Method::Nonets;
        self
    }

    /// Gives only the steps that this cell needs.
    #[must_use]
    pub fn for_cell(mut self, cell: Cell) -> Self {
        self.cell = Some(cell);
        self
    }

    /// Keeps the steps that nothing later needs.
    #[must_use]
    pub fn keeping_all_steps(mut self) -> Self {
        self.keeps_all_steps = true;
        self
    }
}

pub(crate) fn explain(
    coach: Coach<'_>,
    board: &Board,
    options: &ExplainOptions,
) -> Result<Walkthrough, Problem> {
    let (start, solution) = coach.diagnose(board).start()?;
    let unpruned = options.keeps_all_steps.then(|| {
        let mut schedule = coach.schedule.clone();
        schedule.prune = false;
        schedule
    });
    let schedule = unpruned.as_ref().unwrap_or(coach.schedule);
    let path = match (options.cell, options.method) {
        (Some(cell), _) => schedule.solve_for(&start, Until::Filled(cell), coach.watcher),
        (None, Method::Nonets) => schedule.solve_by_nonets(&start, coach.watcher),
        (None, Method::Easiest) => schedule.solve(&start, Until::Solved, coach.watcher),
    };
    let frame = Frame {
        title: board.title.clone(),
        solution,
        nonets: options.method == Method::Nonets,
        cell: options.cell,
        names: coach.names,
    };
    Ok(walkthrough(&path, frame))
}
