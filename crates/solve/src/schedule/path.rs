//! The solving loop, and the record that it leaves.

use std::sync::Arc;

use tutor_board::Cells;
use tutor_board::{Candidate, Candidates, Cell, Digit, Position};
use tutor_render::{AsideKind, Ending};
use tutor_techniques::{Argument, CatalogEntry, Flow, Setting};
use tutor_wording::Phrase;

use super::{Arguing, Choice, Misses, PathRule, Schedule, Start, TierTurn};

/// Hears of the position after each step of a solve. If it breaks, the solve ends as if its budget were used up.
pub type Watcher<'a> = &'a dyn Fn(&Position) -> Flow;
pub const UNWATCHED: Watcher<'static> = &|_| Flow::Continue(());

/// One step of a path, before it has words.
#[derive(Debug, Clone)]
pub struct Deduction {
    pub technique: Arc<CatalogEntry>,
    pub placement: Option<Candidate>,
    /// All that its pattern rules out, open or not.
    pub removals: Candidates,
    /// Pencil marks that the reader writes in for this step.
    pub writes: Candidates,
    /// The sentence that asks for those, unless writing them is the step itself.
    pub asks: Option<Phrase>,
    /// In tenths.
    pub rating: u8,
    pub argument: Box<Argument>,
    /// What is said before the step.
    pub asides: Vec<Aside>,
}

/// Words between steps, which change nothing on the board.
#[derive(Debug, Clone)]
pub struct Aside {
    pub kind: AsideKind,
    pub argument: Argument,
}

impl Deduction {
    pub fn is_pencil(&self) -> bool {
        self.technique.is_penciling()
    }

    /// Every digit that it writes.
    pub fn placements(&self) -> impl Iterator<Item = Candidate> {
        let others = self.argument.also_places.iter().copied();
        self.placement.into_iter().chain(others)
    }

    /// Whether it places a digit, or crosses it out of these marks.
    pub fn changes(&self, digit: Digit, marks: &Candidates) -> bool {
        self.placements().any(|placed| placed.digit == digit)
            || self.removals.places(digit).intersects(marks.places(digit))
    }

    /// The candidates that its placements take off the board, themselves aside.
    pub fn clashes(&self) -> Candidates {
        self.argument.rules.clashes_of_any(self.placements())
    }

    /// The cells of its sums that were empty when it was found, as its arithmetic takes them to be.
    pub(super) fn summed_cells(&self) -> Cells {
        self.argument
            .sums
            .as_ref()
            .map_or(Cells::NONE, |sums| sums.cells)
    }

    /// The cells whose marks it states in full, for the reader to write.
    pub(super) fn narrowed_cells(&self, position: &Position) -> Cells {
        if self.argument.narrows() {
            (self.removals & *position.candidates()).cells()
        } else {
            Cells::NONE
        }
    }

    pub fn apply(&self, position: &mut Position) {
        position.remove(&self.removals);
        self.placements()
            .for_each(|placement| position.place(placement));
    }
}

impl From<Choice<'_>> for Deduction {
    fn from(choice: Choice<'_>) -> Self {
        Self {
            technique: choice.technique.clone(),
            placement: choice.finding.placement,
            removals: choice.finding.removals,
            writes: Candidates::NONE,
            asks: None,
            rating: choice.rating,
            argument: choice.argument.unwrap_or_default(),
            asides: Vec::new(),
        }
    }
}

/// Where a solve is going.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Until {
    Solved,
    AnyPlacement,
    Filled(Cell),
    Gone(Candidate),
}

#[derive(Debug, Clone)]
pub struct Path {
    pub start: Start,
    pub steps: Vec<Deduction>,
    pub ending: Ending,
    /// Where it is stuck: a technique that was left out, and would go on.
    pub left_out: Option<Arc<CatalogEntry>>,
    /// For a whole solve: the technique of the last of its hardest steps, before any pruning. Easier steps and those
    /// before it leave the puzzle stuck, so the easiest path keeps a step by it.
    pub crux: Option<Arc<CatalogEntry>>,
}

impl Until {
    pub(super) fn holds(self, start: &Position, position: &Position) -> bool {
        match self {
            Self::Solved => position.is_solved(),
            Self::AnyPlacement => position.is_solved() || position.empty() != start.empty(),
            Self::Filled(cell) => !position.empty().contains(cell),
            Self::Gone(candidate) => !position.candidates().contains(candidate),
        }
    }
}

impl Schedule {
    /// Solves until the aim is met.
    pub fn solve(&self, start: &Start, until: Until, watcher: Watcher<'_>) -> Path {
        self.solve_in(start.setting(), start, until, watcher)
    }

    pub(super) fn solve_in(
        &self,
        mut setting: Setting,
        start: &Start,
        until: Until,
        watcher: Watcher<'_>,
    ) -> Path {
        let mut steps: Vec<Deduction> = self.tidy_marks(start).into_iter().collect();
        let mut position = start.position.clone();
        let mut ending = Ending::Reached;
        let mut misses = Misses::default();
        while ending == Ending::Reached && !until.holds(&start.position, &position) {
            let choice = self.next_after_misses(
                &position,
                &mut setting,
                &mut misses,
                Arguing::Argued,
                |_| TierTurn::Picked,
            );
            ending = self.play(choice, &mut position, &mut setting, &mut steps);
            if watcher(&position).is_break() {
                ending = Ending::OutOfWork;
            }
        }
        let mut path = self.path(start, steps, ending);
        if until == Until::Solved {
            let moves = path.steps.iter().filter(|step| !step.is_pencil());
            let last_hardest = moves.max_by_key(|step| self.hardness(&step.technique, step.rating));
            path.crux = last_hardest.map(|step| step.technique.clone());
        }
        if self.prune && ending == Ending::Reached {
            path.shorten(until);
            if until != Until::AnyPlacement && !start.rules().has_cages() {
                // The search goes back over the path, but the progress must not.
                let watcher = &|_: &Position| watcher(&position);
                self.reroute(&mut path, until, watcher);
                if self.path_rule == PathRule::Shortest {
                    self.reroute_freely(&mut path, until, watcher);
                }
                path.shorten(until);
            }
        }
        path
    }

    /// The record of a solve that has ended.
    pub fn path(&self, start: &Start, steps: Vec<Deduction>, ending: Ending) -> Path {
        let left_out = match ending {
            Ending::Stuck => self.left_out_after(start, &steps),
            Ending::Reached | Ending::OutOfWork => None,
        };
        Path {
            start: start.clone(),
            steps,
            ending,
            left_out,
            crux: None,
        }
    }

    /// The one easiest step, for a reader with complete pencil marks.
    pub fn one_step(&self, start: &Start) -> Path {
        let mut steps = Vec::from_iter(self.tidy_marks(start));
        let ending = if steps.is_empty() {
            self.advance(
                &mut start.position.clone(),
                &mut start.setting(),
                &mut steps,
            )
        } else {
            Ending::Reached
        };
        self.path(start, steps, ending)
    }

    /// Takes one step, after penciling in if it is the first to need marks.
    pub fn advance(
        &self,
        position: &mut Position,
        setting: &mut Setting,
        steps: &mut Vec<Deduction>,
    ) -> Ending {
        let choice = self.next(position, setting, Arguing::Argued);
        self.play(choice, position, setting, steps)
    }

    fn play(
        &self,
        choice: Option<Choice<'_>>,
        position: &mut Position,
        setting: &mut Setting,
        steps: &mut Vec<Deduction>,
    ) -> Ending {
        let Some(choice) = choice else {
            return if setting.work_left == 0 {
                Ending::OutOfWork
            } else {
                Ending::Stuck
            };
        };
        if !setting.marks_in_use && !choice.technique.works_without_marks() {
            steps.push(self.pencil_in_when_stalled(position));
            setting.marks_in_use = true;
        }
        let step = Deduction::from(choice);
        step.apply(position);
        steps.push(step);
        Ending::Reached
    }

    /// A step of a built-in technique that has no effects yet.
    pub fn bare_step(&self, id: &str, argument: Argument) -> Deduction {
        let technique = self
            .catalog
            .get(id)
            .expect("every catalog has the built-in techniques")
            .clone();
        Deduction {
            technique,
            placement: None,
            removals: Candidates::NONE,
            writes: Candidates::NONE,
            asks: None,
            rating: self.rating_of(id),
            argument: Box::new(argument),
            asides: Vec::new(),
        }
    }
}
