//! A player's game, as the app saves it, and the changes that a player makes to it.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Candidate, Candidates, Cell, Cells, Digit, Digits, Grid, Position};
use crate::diagnose::{Diagnosis, MarkStyle};
use crate::narrate::{Scene, Step, say};
use crate::render::harmless;
use crate::schedule::Start;
use crate::technique::phrase;

const MOST_TITLE_CHARACTERS: usize = 200;

/// docs/web.md describes the fields, which are kept for good.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Game {
    pub title: Option<String>,
    pub givens: Grid,
    pub entries: Grid,
    /// An entry only hides the marks that it rules out, so erasing it brings them back.
    #[serde(with = "by_cell")]
    pub marks: Candidates,
    #[serde(with = "Style")]
    pub mark_style: MarkStyle,
    /// Whether the givens are still being typed.
    pub setting_up: bool,
    /// Whether it takes the marks to give the puzzle one solution.
    pub marks_define: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "MarkStyle", rename_all = "lowercase")]
enum Style {
    Auto,
    Complete,
    Partial,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Edit {
    Write { cell: Cell, digit: Digit },
    Mark { cell: Cell, digit: Digit },
    Erase { cell: Cell },
    FillMarks,
    ClearMarks,
    Restart,
}

impl Game {
    pub fn of(board: &Board) -> Self {
        let mut game = Self {
            title: board.title().map(|title| {
                harmless(title)
                    .chars()
                    .take(MOST_TITLE_CHARACTERS)
                    .collect()
            }),
            givens: board.givens(),
            entries: board.grid.only(board.entries()),
            marks: Cells::ALL
                .iter()
                .map(|cell| Candidates::of(cell, board.marks(cell)))
                .collect(),
            ..Self::default()
        };
        if let Some(marks) = game.diagnosis().marks {
            game.take_as_complete(marks);
        }
        game
    }

    fn grid(&self) -> Grid {
        let mut grid = self.entries;
        self.givens
            .placed()
            .for_each(|given| grid.set(given.cell, Some(given.digit)));
        grid
    }

    /// The marks that the entries and the filled cells hide.
    fn hidden(&self) -> Candidates {
        let ruled_out: Candidates = self.entries.placed().map(Candidate::clashes).collect();
        ruled_out | Candidates::of(self.grid().filled(), Digits::ALL)
    }

    /// The board as the player sees it.
    pub fn scene(&self) -> Scene {
        let marks = self.marks - self.hidden();
        Scene {
            grid: self.grid(),
            givens: self.givens.filled(),
            marks,
            lettered: false,
        }
    }

    pub fn board(&self) -> Board {
        let Scene {
            grid,
            givens,
            marks,
            ..
        } = self.scene();
        Board {
            grid,
            // Where the givens alone have many solutions, the entries have to count among them.
            givens: Some(if self.marks_define {
                grid.filled()
            } else {
                givens
            }),
            marks: (!marks.is_empty())
                .then(|| Box::new(std::array::from_fn(|at| marks.marks(Cell::at(at))))),
            title: self.title.clone(),
            line: 0,
        }
    }

    pub fn diagnosis(&self) -> Diagnosis {
        Diagnosis::of(&self.board(), self.mark_style)
    }

    fn take_as_complete(&mut self, shown: Candidates) {
        self.marks = shown | (*Position::new(&self.givens).candidates() & self.hidden());
        self.mark_style = MarkStyle::Complete;
    }

    /// Makes the change, or says why not.
    pub fn edit(&mut self, edit: Edit) -> Result<(), String> {
        if let Edit::Write { cell, .. } | Edit::Mark { cell, .. } | Edit::Erase { cell } = edit
            && let Some(digit) = self.givens.get(cell).filter(|_| !self.setting_up)
        {
            return Err(say(&phrase!("coach.cell-given", cell, digit)));
        }
        match edit {
            Edit::Write { cell, digit } if self.setting_up => self.set_given(cell, Some(digit)),
            Edit::Erase { cell } if self.setting_up => self.set_given(cell, None),
            Edit::Write { cell, digit } => self.entries.set(cell, Some(digit)),
            Edit::Erase { cell } if self.entries.get(cell).is_some() => {
                self.entries.set(cell, None)
            }
            Edit::Erase { cell } => self.marks -= Candidates::of(cell, Digits::ALL),
            Edit::Mark { cell, digit } => self.toggle_mark(Candidate::of(cell, digit))?,
            Edit::FillMarks | Edit::ClearMarks if self.marks_define => {
                return Err("The pencil marks are part of this puzzle, so they stay.".into());
            }
            Edit::FillMarks => self.take_as_complete(*Position::new(&self.grid()).candidates()),
            Edit::Restart if self.marks_define => self.entries = Grid::default(),
            Edit::ClearMarks => (self.marks, self.mark_style) = Default::default(),
            Edit::Restart => (self.entries, self.marks, self.mark_style) = Default::default(),
        }
        Ok(())
    }

    fn set_given(&mut self, cell: Cell, digit: Option<Digit>) {
        // Marks that were complete for other givens may leave out a digit that is now possible.
        if self.mark_style == MarkStyle::Complete
            && !self.marks_define
            && self.givens.get(cell).is_some()
        {
            self.mark_style = MarkStyle::Partial;
        }
        self.givens.set(cell, digit);
        self.entries.set(cell, None);
    }

    fn toggle_mark(&mut self, mark: Candidate) -> Result<(), String> {
        let Candidate { cell, digit } = mark;
        if let Some(held) = self.entries.get(cell) {
            return Err(say(&phrase!("coach.cell-holds", cell, held)));
        }
        let entered = Position::new(&self.entries);
        let blocker = cell
            .houses()
            .into_iter()
            .find_map(|house| Some((house, entered.holder(house, digit)?)));
        match blocker {
            Some((house, holder)) => {
                return Err(say(&phrase!("coach.house-holds", house, digit, holder)));
            }
            None if self.marks.contains(mark) => self.marks -= mark,
            None => self.marks |= mark,
        }
        Ok(())
    }

    /// Plays the steps of a hint. Marks that they cross out become complete, or the same hint would come again.
    pub fn after(mut self, start: &Start, steps: &[Step]) -> Self {
        if steps
            .iter()
            .any(|step| step.placement.is_none() && !step.scene.marks.is_empty())
        {
            self.take_as_complete(start.written.unwrap_or(*start.position.candidates()));
        }
        for step in steps {
            self.marks -= step.eliminations.iter().copied().collect::<Candidates>();
            step.placement
                .iter()
                .for_each(|placed| self.entries.set(placed.cell, Some(placed.digit)));
        }
        self
    }
}

/// Marks as 81 runs of digits.
mod by_cell {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::board::{Candidates, Cells, Digits};

    pub fn serialize<S: Serializer>(marks: &Candidates, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(Cells::ALL.iter().map(|cell| marks.marks(cell)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Candidates, D::Error> {
        let marks = Vec::<Digits>::deserialize(deserializer)?;
        if marks.len() != 81 {
            return Err(D::Error::invalid_length(
                marks.len(),
                &"the marks of 81 cells",
            ));
        }
        Ok(Cells::ALL
            .iter()
            .zip(marks)
            .map(|(cell, digits)| Candidates::of(cell, digits))
            .collect())
    }
}
