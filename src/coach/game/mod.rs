//! A player's game, as an app saves it, and the rules of play.

mod by_cell;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Coach, Hint};
use crate::board::{
    Board, Candidate, Candidates, Cell, CellNames, Cells, Digit, Digits, Grid, MarkStyle,
    PlayState, Position,
};
use crate::diagnose::{Diagnosis, Problem, ProblemKind, Status};
use crate::narrate::{Scene, Step};
use crate::read::link;
use crate::render::{Diagram, harmless};
use crate::schedule::Start;
use crate::technique::{Phrase, phrase};

const MOST_TITLE_CHARACTERS: usize = 200;

/// A puzzle in play: its givens, the player's entries and pencil marks, and the rules for changing them.
///
/// It serializes to a saved form that later releases keep opening. For undo, keep clones.
///
/// ```
/// use sudoku_tutor::{Board, Digit, Edit, Game, Tutor};
/// let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let mut game = Game::new(&Board::new(grid.parse()?));
/// game.edit(Edit::Write { cell: "r5c5".parse()?, digit: Digit::new(5).unwrap() })?;
/// assert!(game.edit(Edit::Erase { cell: "r1c1".parse()? }).is_err());
///
/// let saved = serde_json::to_string(&game)?;
/// let mut game: Game = serde_json::from_str(&saved)?;
/// while !game.is_solved() {
///     game.follow(&Tutor::new().hint(&game.board())?);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "SavedGame")
)]
pub struct Game {
    title: Option<String>,
    givens: Grid,
    entries: Grid,
    /// An entry only hides the marks that it rules out, so erasing it brings them back.
    #[serde(with = "by_cell")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<Digits>"))]
    marks: Candidates,
    mark_style: MarkStyle,
    /// Whether the givens are still being typed.
    setting_up: bool,
    /// Whether it takes the marks to give the puzzle one solution.
    marks_define: bool,
    #[serde(skip)]
    names: CellNames,
}

/// A change that a player makes to a [`Game`].
///
/// ```
/// use sudoku_tutor::Edit;
/// let edit: Edit = serde_json::from_str(r#"{"kind": "erase", "cell": "r1c3"}"#)?;
/// assert_eq!(edit, Edit::Erase { cell: "r1c3".parse()? });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Edit {
    /// Writes an entry, or a given while the game is being set up.
    Write {
        /// Where to write.
        cell: Cell,
        /// What to write.
        digit: Digit,
    },
    /// Adds a pencil mark, or takes it away if it is there.
    Mark {
        /// Where the mark goes.
        cell: Cell,
        /// The mark's digit.
        digit: Digit,
    },
    /// Erases the cell's digit, or else its marks.
    Erase {
        /// What to erase.
        cell: Cell,
    },
    /// Writes in every mark that no placed digit rules out. They then count as complete.
    FillMarks,
    /// Erases every mark.
    ClearMarks,
    /// Goes back to the bare puzzle.
    Restart,
}

impl Game {
    /// A game in play from a board. Call [`Game::begin`] unless its givens are known to have one solution.
    pub fn new(board: &Board) -> Self {
        let shortened = |title| {
            harmless(title)
                .chars()
                .take(MOST_TITLE_CHARACTERS)
                .collect()
        };
        let marks = Cells::ALL
            .iter()
            .map(|cell| Candidates::of(cell, board.marks(cell)));
        let mut game = Self {
            title: board.title().map(shortened),
            givens: board.givens(),
            entries: board.grid.only(board.entries()),
            marks: marks.collect(),
            mark_style: board.mark_style,
            setting_up: false,
            marks_define: false,
            names: CellNames::default(),
        };
        match &board.play {
            Some(play) => game.resume(play),
            None if game.diagnosis().marks.is_some() => game.adopt_complete_marks(),
            None => {}
        }
        game
    }

    /// An empty grid whose givens are still to be typed.
    pub fn blank() -> Self {
        Self {
            setting_up: true,
            ..Self::new(&Board::default())
        }
    }

    /// Starts play if the puzzle has one solution. If it has not, its givens stay open to correction.
    ///
    /// # Errors
    ///
    /// What is wrong with the board. Play starts all the same if that is only a mistake of the player's.
    pub fn begin(&mut self) -> Result<(), Problem> {
        let was_setting_up = self.setting_up;
        let diagnosis = self.diagnosis();
        let by_givens = self.coach().diagnose(&Board::new(self.givens)).solution();
        self.setting_up = diagnosis.solution().is_none();
        self.marks_define = by_givens.is_none() && (self.marks_define || !self.setting_up);
        // Not before now, or a slip of the finger among the givens would cost marks.
        if was_setting_up && !self.setting_up {
            self.marks &= *Position::new(&self.givens).candidates();
        }
        diagnosis.start().map(drop)
    }

    /// Opens the givens to correction, until [`Game::begin`] is called again.
    pub fn set_up(&mut self) {
        self.setting_up = true;
    }

    /// Whether edits still change the givens.
    pub fn is_setting_up(&self) -> bool {
        self.setting_up
    }

    /// Whether every cell is filled, and rightly.
    pub fn is_solved(&self) -> bool {
        self.grid().filled() == Cells::ALL && self.diagnosis().status == Status::Unique
    }

    /// The puzzle's title. It is the user's own text, so escape it in HTML.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Says whether the player's marks are complete, or only notes.
    pub fn set_mark_style(&mut self, style: MarkStyle) {
        self.mark_style = style;
    }

    /// Sets what its refusals and its diagram call the cells. That is the reader's choice, so it is not saved.
    pub fn set_cell_names(&mut self, names: CellNames) {
        self.names = names;
    }

    /// The position, to ask a [`Tutor`](crate::Tutor) about.
    pub fn board(&self) -> Board {
        let grid = self.grid();
        let marks = self.shown_marks();
        // Where the givens alone have many solutions, the entries have to count among them.
        let givens = if self.marks_define { grid } else { self.givens };
        let by_cell = || Box::new(std::array::from_fn(|index| marks.marks(Cell::at(index))));
        Board {
            givens: Some(givens.filled()),
            marks: (!marks.is_empty()).then(by_cell),
            mark_style: self.mark_style,
            title: self.title.clone(),
            ..Board::new(grid)
        }
    }

    /// The board as the player sees it.
    pub fn diagram(&self) -> Diagram {
        Diagram::plain(Scene {
            grid: self.grid(),
            marks: self.shown_marks(),
            ..self.coach().scene(&Start::puzzle(&self.givens))
        })
    }

    /// The part after `#` of a link that shares the position, with its title and how its marks are taken.
    /// [`read_boards`](crate::read_boards) reads such a link, and [`Game::new`] then gives this game again.
    pub fn link_fragment(&self) -> String {
        let play = PlayState {
            givens: self.givens.filled(),
            hidden_marks: self.marks & self.hidden_marks(),
            setting_up: self.setting_up,
            marks_define: self.marks_define,
        };
        link::fragment(&self.board(), &play)
    }

    /// Makes a change. A wrong digit is allowed; [`Tutor::check`](crate::Tutor::check) finds it.
    ///
    /// # Errors
    ///
    /// A problem of the kind `refused`, for a change to a given or a mark that an entry rules out. The game stays as it was.
    pub fn edit(&mut self, edit: Edit) -> Result<(), Problem> {
        if let Edit::Write { cell, .. } | Edit::Mark { cell, .. } | Edit::Erase { cell } = edit
            && let Some(digit) = self.givens.get(cell).filter(|_| !self.setting_up)
        {
            return Err(self.refusal(&phrase!("coach.cell-given", cell, digit), cell));
        }
        match edit {
            Edit::Write { cell, digit } if self.setting_up => self.set_given(cell, Some(digit)),
            Edit::Write { cell, digit } => self.entries.set(cell, Some(digit)),
            Edit::Erase { cell } if self.setting_up => self.set_given(cell, None),
            Edit::Erase { cell } if self.entries.get(cell).is_some() => {
                self.entries.set(cell, None)
            }
            Edit::Erase { cell } => self.marks -= Candidates::of(cell, Digits::ALL),
            Edit::Mark { cell, digit } => self.toggle_mark(Candidate::of(cell, digit))?,
            Edit::FillMarks | Edit::ClearMarks if self.marks_define => {
                return Err(self.refusal(&phrase!("coach.marks-stay"), Cells::NONE));
            }
            Edit::FillMarks => self.fill_marks(),
            Edit::ClearMarks => self.clear_marks(),
            Edit::Restart => {
                self.entries = Grid::default();
                if !self.marks_define {
                    self.clear_marks();
                }
            }
        }
        Ok(())
    }

    /// Plays the steps of a hint that was given for [this position](Self::board).
    ///
    /// A player's own notes stay notes, and lose only what the steps cross out. Where there are no marks and the
    /// steps need them, they are filled in. See also [`Game::would_replace_notes`].
    pub fn follow(&mut self, hint: &Hint) {
        if hint.steps().iter().any(crosses_out) {
            match hint.start.written {
                Some(written) => self.fill_cells_that_lose_a_mark(hint, &written),
                None if self.keeps_notes() && places_a_digit(hint) => {}
                None => self.fill_marks(),
            }
        }
        for step in hint.steps() {
            self.marks -= step.eliminations().iter().copied().collect::<Candidates>();
            for placed in step.placements() {
                self.entries.set(placed.cell, Some(placed.digit));
            }
        }
    }

    /// Whether [following](Self::follow) a hint would put complete marks in the place of the player's notes.
    ///
    /// That takes a hint that only crosses out, since notes cannot record what is ruled out. Ask the player first.
    pub fn would_replace_notes(&self, hint: &Hint) -> bool {
        let needs_marks = hint.steps().iter().any(crosses_out) && hint.start.written.is_none();
        needs_marks && self.keeps_notes() && !places_a_digit(hint)
    }

    fn coach(&self) -> Coach<'static> {
        Coach {
            names: self.names,
            ..Coach::standard()
        }
    }

    fn diagnosis(&self) -> Diagnosis {
        self.coach().diagnose(&self.board())
    }

    fn refusal(&self, phrase: &Phrase, cells: impl Into<Cells>) -> Problem {
        Problem {
            kind: ProblemKind::Refused,
            sentences: vec![self.coach().say(phrase)],
            cells: cells.into(),
        }
    }

    fn grid(&self) -> Grid {
        let mut grid = self.entries;
        for given in self.givens.placed() {
            grid.set(given.cell, Some(given.digit));
        }
        grid
    }

    /// The marks that the entries and the filled cells hide.
    fn hidden_marks(&self) -> Candidates {
        let ruled_out: Candidates = self.entries.placed().map(Candidate::clashes).collect();
        ruled_out | Candidates::of(self.grid().filled(), Digits::ALL)
    }

    fn shown_marks(&self) -> Candidates {
        self.marks - self.hidden_marks()
    }

    /// For marks that do not count as complete: whether the player has written any, or means to.
    fn keeps_notes(&self) -> bool {
        self.mark_style == MarkStyle::Partial || !self.shown_marks().is_empty()
    }

    fn bare_cells(&self) -> Cells {
        Cells::ALL - self.grid().filled() - self.shown_marks().cells()
    }

    fn resume(&mut self, play: &PlayState) {
        let grid = self.grid();
        self.givens = grid.only(play.givens);
        self.entries = grid.only(grid.filled() - play.givens);
        self.marks |= play.hidden_marks & self.hidden_marks();
        self.setting_up = play.setting_up;
        self.marks_define = play.marks_define;
    }

    /// Takes over marks that were written elsewhere and count as complete. A bare cell stays bare.
    fn adopt_complete_marks(&mut self) {
        let bare = self.bare_cells();
        self.complete_cells(Cells::ALL - bare, &self.shown_marks());
        if bare.is_empty() {
            self.mark_style = MarkStyle::Complete;
        }
    }

    fn fill_marks(&mut self) {
        self.complete_cells(Cells::ALL, Position::new(&self.grid()).candidates());
        self.mark_style = MarkStyle::Complete;
    }

    /// A bare cell stands for all its candidates, so it takes marks to show that one is gone.
    fn fill_cells_that_lose_a_mark(&mut self, hint: &Hint, written: &Candidates) {
        let removals = hint.steps().iter().flat_map(Step::eliminations);
        let losing: Cells = removals.map(|removal| removal.cell).collect();
        self.complete_cells(losing & self.bare_cells(), written);
    }

    /// Gives the cells these marks, and under them those that erasing an entry should bring back.
    fn complete_cells(&mut self, cells: Cells, shown: &Candidates) {
        let within = Candidates::of(cells, Digits::ALL);
        let hidden = *Position::new(&self.givens).candidates() & self.hidden_marks();
        self.marks = (self.marks - within) | ((*shown | hidden) & within);
    }

    fn clear_marks(&mut self) {
        self.marks = Candidates::NONE;
        self.mark_style = MarkStyle::Auto;
    }

    fn set_given(&mut self, cell: Cell, digit: Option<Digit>) {
        let was_open = *Position::new(&self.givens).candidates();
        let marked = self.marks.cells() | cell;
        self.givens.set(cell, digit);
        self.entries.set(cell, None);
        // Complete marks need back whatever the old given alone ruled out.
        if self.mark_style == MarkStyle::Complete && !self.marks_define {
            let reopened = *Position::new(&self.givens).candidates() - was_open;
            self.marks |= reopened & Candidates::of(marked, Digits::ALL);
        }
    }

    fn toggle_mark(&mut self, mark: Candidate) -> Result<(), Problem> {
        let entered = Position::new(&self.entries);
        if !entered.candidates().contains(mark) {
            return Err(self.refusal(&super::why::already_ruled_out(&entered, mark), mark.cell));
        }
        if self.marks.contains(mark) {
            self.marks -= mark;
        } else {
            self.marks |= mark;
        }
        Ok(())
    }
}

fn crosses_out(step: &Step) -> bool {
    step.placements().is_empty() && !step.scene.marks.is_empty()
}

fn places_a_digit(hint: &Hint) -> bool {
    let mut placements = hint.steps().iter().flat_map(Step::placements);
    placements.next().is_some()
}
