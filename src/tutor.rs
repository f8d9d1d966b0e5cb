//! The library's front door: a set of techniques in an order, and what can be asked of it.

use std::sync::Arc;

use crate::board::{Board, Cell, Grid, Position};
use crate::coach::{self, Hint, Judgement, Move, Question, Report};
use crate::diagnose::{Diagnosis, MarkStyle, Problem};
use crate::grade::Grade;
use crate::narrate::{Frame, Walkthrough, walkthrough};
use crate::schedule::{Profile, Schedule, SetupError, Start, Until};
use crate::technique::{Known, Technique};

/// Solves the way a person does, with the techniques of a profile.
///
/// ```
/// use sudoku_tutor::{Board, Tutor};
/// let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let walkthrough = Tutor::new().without("crosshatch")?.explain(&Board::new(grid.parse()?))?;
/// assert!(walkthrough.steps().iter().all(|step| step.technique() != "crosshatch"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Tutor {
    pub(crate) schedule: Schedule,
}

/// How a board is to be explained.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Request {
    pub nonets: bool,
    pub cell: Option<Cell>,
    pub marks: MarkStyle,
}

impl Default for Tutor {
    fn default() -> Self {
        Self {
            schedule: Schedule::standard().clone(),
        }
    }
}

impl Tutor {
    /// A tutor that knows every built-in technique, easiest for a person first.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses the techniques of a profile, which may name any that have been added.
    pub fn with_profile(self, profile: &Profile) -> Result<Self, SetupError> {
        Ok(Self {
            schedule: Schedule::new(self.schedule.catalog, profile)?,
        })
    }

    /// Drops a technique, by its id or a common name, or a whole family such as `uniqueness`.
    pub fn without(mut self, name: &str) -> Result<Self, SetupError> {
        let dropped = self.schedule.catalog.resolve(name).map_err(SetupError)?;
        let no_marks = matches!(&dropped[..], [only] if only.is_penciling());
        self.schedule.drop_techniques(|known| {
            dropped.iter().any(|other| other.id() == known.id())
                || no_marks && !known.works_without_marks()
        });
        Ok(self)
    }

    /// Adds a technique of your own, to be tried just after the one with the id `after`.
    pub fn add_technique(
        mut self,
        technique: impl Technique + 'static,
        after: &str,
    ) -> Result<Self, SetupError> {
        let missing = || {
            SetupError(format!(
                "the profile has no technique with the id {after:?}"
            ))
        };
        let place = self.schedule.tier_of(after).ok_or_else(missing)?;
        let known = self
            .schedule
            .catalog
            .add(Box::new(technique))
            .map_err(SetupError)?;
        self.schedule.insert_after(place, known);
        Ok(self)
    }

    /// Solves a board and narrates each step. It must have one solution and no mistakes.
    pub fn explain(&self, board: &Board) -> Result<Walkthrough, Problem> {
        self.explain_as(board, Request::default(), &|_| {})
    }

    /// Grades a board by its givens, which must have one solution. See [`Grade`] for an example.
    ///
    /// The ratings, band and time are the same for every tutor. The techniques are this tutor's, and it is a
    /// problem if they run out.
    pub fn grade(&self, board: &Board) -> Result<Grade, Problem> {
        Grade::of(&self.schedule, board)
    }

    pub(crate) fn hint(&self, start: &Start, progress: &dyn Fn(&Position)) -> Hint {
        coach::hint(&self.schedule, start, progress)
    }

    pub(crate) fn hint_by(&self, start: &Start, techniques: &[Arc<Known>]) -> Hint {
        coach::hint_by(&self.schedule, start, techniques)
    }

    pub(crate) fn survey(&self, start: &Start, techniques: &[Arc<Known>]) -> coach::Survey {
        coach::survey(&self.schedule, start, techniques)
    }

    pub(crate) fn survey_profile(&self, start: &Start) -> coach::Survey {
        coach::survey_profile(&self.schedule, start)
    }

    pub(crate) fn judge(
        &self,
        start: &Start,
        solution: &Grid,
        played: Move,
        claimed: &[Arc<Known>],
    ) -> Judgement {
        coach::judge(&self.schedule, start, solution, played, claimed)
    }

    pub(crate) fn check(&self, diagnosis: &Diagnosis, question: Question) -> Report {
        coach::check(&self.schedule, diagnosis, question)
    }

    /// `progress` hears of the position after each step.
    pub(crate) fn explain_as(
        &self,
        board: &Board,
        Request {
            nonets,
            cell,
            marks,
        }: Request,
        progress: &dyn Fn(&Position),
    ) -> Result<Walkthrough, Problem> {
        let (start, solution) = Diagnosis::of(board, marks).start()?;
        let path = match cell {
            Some(cell) => self
                .schedule
                .solve_for(&start, Until::Filled(cell), progress),
            None if nonets => self.schedule.solve_by_nonets(&start, progress),
            None => self.schedule.solve(&start, Until::Solved, progress),
        };
        Ok(walkthrough(
            &path,
            Frame {
                title: board.title.clone(),
                solution,
                nonets,
                cell,
            },
        ))
    }
}
