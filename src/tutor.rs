//! The library's front door: a set of techniques in an order, and what can be asked of it.

use std::{fmt, sync::Arc};

use crate::board::{Board, CellNames, Position};
use crate::coach::{
    self, Check, CheckOptions, Coach, Course, Drill, ExplainOptions, Focus, Hint, Judgement,
    Lesson, Move, Solution, Survey, TechniqueInfo,
};
use crate::diagnose::{Problem, ProblemKind};
use crate::generate::{Puzzle, Recipe};
use crate::grade::{Grade, Measures, Rating, Tally};
use crate::narrate::Walkthrough;
#[cfg(feature = "pdf")]
use crate::render::pdf::Sheet;
use crate::schedule::{Profile, Schedule, SetupError, UNWATCHED};
use crate::technique::{Flow, Technique, phrase};
use crate::wording::quoted;

/// Solves the way a person does, with the techniques of a profile.
///
/// It is cheap to clone, and may be shared between threads. Where a method gives a [`Problem`], the board does not
/// have exactly one solution, holds a mistake, or the work was [cancelled](Self::with_progress).
///
/// ```
/// use sudoku_tutor::{Board, Tutor};
/// let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let walkthrough = Tutor::new().without("crosshatch")?.explain(&Board::new(grid.parse()?))?;
/// assert!(walkthrough.steps().iter().all(|step| step.technique() != "crosshatch"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Tutor {
    pub(crate) schedule: Arc<Schedule>,
    names: CellNames,
    on_progress: Option<Arc<dyn Fn(Progress) -> Flow + Send + Sync>>,
}

/// How far a piece of work has got. See [`Tutor::with_progress`] for an example.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    filled: usize,
}

impl Progress {
    /// How many of the 81 cells are filled in the position being worked on.
    pub fn filled(self) -> usize {
        self.filled
    }
}

impl Default for Tutor {
    fn default() -> Self {
        Self {
            schedule: Arc::new(Schedule::standard().clone()),
            names: CellNames::default(),
            on_progress: None,
        }
    }
}

impl fmt::Debug for Tutor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tutor")
            .field("schedule", &self.schedule)
            .finish_non_exhaustive()
    }
}

/// # Setting up
impl Tutor {
    /// A tutor that knows every built-in technique, easiest for a person first.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses the techniques of a profile, which may name any that have been added.
    pub fn with_profile(mut self, profile: &Profile) -> Result<Self, SetupError> {
        self.schedule = Arc::new(Schedule::new(self.schedule.catalog.clone(), profile)?);
        Ok(self)
    }

    /// Drops a technique, by its id or a common name, or a whole family such as `uniqueness`.
    pub fn without(mut self, name: &str) -> Result<Self, SetupError> {
        let dropped = self.schedule.catalog.resolve(name).map_err(SetupError)?;
        let no_marks = matches!(&dropped[..], [only] if only.is_penciling());
        Arc::make_mut(&mut self.schedule).drop_techniques(|known| {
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
        let schedule = Arc::make_mut(&mut self.schedule);
        let missing = || SetupError::saying(phrase!("setup.not-in-profile", id = quoted(after)));
        let place = schedule.tier_of(after).ok_or_else(missing)?;
        let known = schedule
            .catalog
            .add(Box::new(technique))
            .map_err(SetupError)?;
        schedule.insert_after(place, known);
        Ok(self)
    }

    /// Sets what cells and lines are called in all words and on the labels of all boards.
    ///
    /// The data in serialized results, and Eureka notation, keep to `r5c3`.
    ///
    /// ```
    /// use sudoku_tutor::{Board, CellNames, Move, Tutor};
    /// let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let tutor = Tutor::new().with_cell_names(CellNames::RowLetters);
    /// let played = Move::parse("e5=5", CellNames::RowLetters)?;
    /// let judgement = tutor.judge(&Board::new(grid.parse()?), played)?;
    /// assert!(judgement.paragraphs()[0].starts_with("Yes, E5 is 5."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_cell_names(mut self, names: CellNames) -> Self {
        self.names = names;
        self
    }

    /// Reports between the steps of any long work on a board. The hardest puzzles take seconds.
    ///
    /// Return [`Flow::Break`] to cancel. The method then gives a [`Problem`] of the kind `cancelled`.
    ///
    /// ```
    /// use sudoku_tutor::{Board, Flow, Tutor};
    /// let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let tutor = Tutor::new().with_progress(|progress| match progress.filled() {
    ///     ..40 => Flow::Continue(()),
    ///     _ => Flow::Break(()),
    /// });
    /// assert_eq!(tutor.explain(&Board::new(grid.parse()?)).unwrap_err().kind(), "cancelled");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_progress(
        mut self,
        report: impl Fn(Progress) -> Flow + Send + Sync + 'static,
    ) -> Self {
        self.on_progress = Some(Arc::new(report));
        self
    }

    fn coach(&self) -> Coach<'_> {
        Coach {
            schedule: &self.schedule,
            watcher: UNWATCHED,
            names: self.names,
            asked: None,
        }
    }

    /// Does work that reports its progress. Once it is cancelled, whatever it has found is thrown away.
    fn watched<T>(&self, work: impl FnOnce(Coach<'_>) -> Result<T, Problem>) -> Result<T, Problem> {
        let Some(report) = &self.on_progress else {
            return work(self.coach());
        };
        let flow = std::cell::Cell::new(Flow::Continue(()));
        let watcher = |position: &Position| {
            flow.get()?;
            let filled = position.grid().filled().len();
            flow.set(report(Progress { filled }));
            flow.get()
        };
        let outcome = work(Coach {
            watcher: &watcher,
            ..self.coach()
        });
        match flow.get() {
            Flow::Continue(()) => outcome,
            Flow::Break(()) => Err(Problem::saying(
                ProblemKind::Cancelled,
                &phrase!("coach.cancelled"),
            )),
        }
    }
}

/// # Helping with a board
impl Tutor {
    /// Solves a board and narrates each step. It must have one solution and no mistakes.
    pub fn explain(&self, board: &Board) -> Result<Walkthrough, Problem> {
        self.explain_with(board, &ExplainOptions::new())
    }

    /// Explains by the nonet method, or for one cell.
    pub fn explain_with(
        &self,
        board: &Board,
        options: &ExplainOptions,
    ) -> Result<Walkthrough, Problem> {
        self.watched(|coach| coach::explain(coach, board, options))
    }

    /// The move that a person would find most easily.
    pub fn hint(&self, board: &Board) -> Result<Hint, Problem> {
        self.hint_with(board, &Focus::new())
    }

    /// The best move within a focus, even where something easier exists.
    pub fn hint_with(&self, board: &Board, focus: &Focus) -> Result<Hint, Problem> {
        self.watched(|coach| Hint::of(coach, board, focus))
    }

    /// For each placement or removal that the techniques can reach from this position, a step that has it.
    pub fn survey(&self, board: &Board) -> Result<Survey, Problem> {
        self.survey_with(board, &Focus::new())
    }

    /// All that can be found within a focus. Where that names techniques, the board may have several solutions.
    pub fn survey_with(&self, board: &Board, focus: &Focus) -> Result<Survey, Problem> {
        self.watched(|coach| Survey::of(coach, board, focus))
    }

    /// Says whether a move that is not yet on the board is true, and whether it follows now.
    pub fn judge(&self, board: &Board, played: Move) -> Result<Judgement, Problem> {
        self.judge_with(board, played, &Focus::new())
    }

    /// Also says whether the move follows by one of the techniques in focus.
    pub fn judge_with(
        &self,
        board: &Board,
        played: Move,
        focus: &Focus,
    ) -> Result<Judgement, Problem> {
        let cell = played.candidate().cell;
        self.watched(|coach| Judgement::of(coach.asked_about(cell), board, played, focus))
    }

    /// Diagnoses any board: is it legal, solvable and unique, and are there mistakes?
    pub fn check(&self, board: &Board) -> Check {
        Check::of(self.coach(), board, &CheckOptions::new())
    }

    /// Checks only the rules or one cell, or gives reasons too. The only problem is that of being cancelled.
    pub fn check_with(&self, board: &Board, options: &CheckOptions) -> Result<Check, Problem> {
        self.watched(|coach| Ok(Check::of(coach, board, options)))
    }

    /// Just the solution, whatever the profile.
    pub fn solve(&self, board: &Board) -> Result<Solution, Problem> {
        Solution::of(self.coach(), board)
    }
}

/// # Grading and making puzzles
impl Tutor {
    /// Grades a board by its givens, which must have one solution. See [`Grade`] for an example.
    ///
    /// The ratings, band and time are the same for every tutor. The techniques are this tutor's, and it is a
    /// problem if they run out.
    pub fn grade(&self, board: &Board) -> Result<Grade, Problem> {
        self.watched(|coach| Grade::of(coach.schedule, board, self.names, coach.watcher))
    }

    /// Just the Sudoku Explainer rating of a board's givens, which is much faster than a whole grade.
    pub fn rate(&self, board: &Board) -> Result<Rating, Problem> {
        let measures = self.measure(board, Rating::MAX)?;
        Ok(measures.se().unwrap_or(Rating::MAX))
    }

    /// The ratings, band and time of a board's givens. It stops as soon as the rating is sure to pass `ceiling`.
    pub fn measure(&self, board: &Board, ceiling: Rating) -> Result<Measures, Problem> {
        self.watched(|coach| Measures::of(board, self.names, ceiling, coach.watcher))
    }

    /// The techniques that this tutor needs for a measured puzzle. It is a problem if they run out.
    pub fn tally(&self, measures: &Measures) -> Result<Tally, Problem> {
        self.watched(|coach| Tally::of(coach.schedule, measures, coach.watcher))
    }

    /// A new puzzle, which is the same for every tutor. [`Recipe::puzzles`] gives more from the same seed.
    ///
    /// It is a problem of the kind `out-of-work` if the recipe's tries run out.
    pub fn generate(&self, recipe: &Recipe, seed: u64) -> Result<Puzzle, Problem> {
        self.watched(|coach| recipe.first(seed, coach.watcher))
    }

    /// A board's givens as one puzzle of a book of [`Worksheets`](crate::Worksheets). Needs the `pdf` feature.
    #[cfg(feature = "pdf")]
    pub fn sheet(&self, board: &Board) -> Result<Sheet, Problem> {
        self.watched(|coach| Sheet::of(coach, board))
    }
}

/// # Teaching
impl Tutor {
    /// The techniques that a name stands for: an id, a common name or a family. The list is never empty.
    pub fn techniques_called(&self, name: &str) -> Result<Vec<TechniqueInfo>, SetupError> {
        let found = self.schedule.catalog.resolve(name).map_err(SetupError)?;
        Ok(found.into_iter().map(TechniqueInfo).collect())
    }

    /// The techniques of this tutor's profile, in the order in which to learn them.
    pub fn course(&self) -> Course {
        Course::of(self.coach())
    }

    /// The lesson that comes before the course: the rules, the terms, and why a puzzle has one solution.
    pub fn rules(&self) -> Lesson {
        Lesson::rules(self.coach())
    }

    /// The lesson on a technique that [has one](TechniqueInfo::has_lesson).
    pub fn lesson(&self, technique: &TechniqueInfo) -> Result<Lesson, SetupError> {
        Lesson::of(self.coach(), technique)
    }

    /// A drill on a technique that [has a lesson](TechniqueInfo::has_lesson). The same seed and round give the same position.
    pub fn drill(
        &self,
        technique: &TechniqueInfo,
        seed: u64,
        round: u64,
    ) -> Result<Drill, SetupError> {
        Drill::deal(self.coach(), technique, seed, round)
    }
}
