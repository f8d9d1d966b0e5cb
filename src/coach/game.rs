//! A player's game, as an app saves it, and the rules of play.

use serde::{Deserialize, Serialize};

use super::{Coach, Hint};
use crate::board::{
    Board, Candidate, Candidates, Cell, CellNames, Cells, Digit, Digits, Grid, MarkStyle, Position,
};
use crate::diagnose::{Diagnosis, Problem, ProblemKind, Status};
use crate::narrate::{Scene, Step};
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
        if let Some(marks) = game.diagnosis().marks {
            game.take_as_complete(marks);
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
        let diagnosis = self.diagnosis();
        let by_givens = self.coach().diagnose(&Board::new(self.givens)).solution();
        self.setting_up = diagnosis.solution().is_none();
        self.marks_define = by_givens.is_none() && (self.marks_define || !self.setting_up);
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

    /// The part after `#` of a link that shares the position, in SudokuWiki's packing.
    /// [`read_boards`](crate::read_boards) reads such a link.
    pub fn link_fragment(&self) -> String {
        // Each cell is a number of two figures in base 36: 0 if it is bare, a given's digit, or else one of these.
        const ENTRY_OFFSET: u32 = 9;
        const MARKS_OFFSET: u32 = 18;
        const BASE: u32 = 36;

        let marks = self.shown_marks();
        let code = |cell| match (
            self.givens.get(cell),
            self.entries.get(cell),
            marks.marks(cell),
        ) {
            (Some(given), ..) => u32::from(given.get()),
            (None, Some(entry), _) => u32::from(entry.get()) + ENTRY_OFFSET,
            (None, None, Digits::NONE) => 0,
            (None, None, marks) => u32::from(marks.bits()) + MARKS_OFFSET,
        };
        let figures = Cells::ALL
            .iter()
            .map(code)
            .flat_map(|code| [code / BASE, code % BASE]);
        let packed: String = figures
            .filter_map(|figure| char::from_digit(figure, BASE))
            .collect();
        format!("bd=S9B{packed}")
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
            Edit::FillMarks => self.take_as_complete(*Position::new(&self.grid()).candidates()),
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
    /// Marks that they cross out become complete, or the same hint would come again.
    pub fn follow(&mut self, hint: &Hint) {
        let crosses_out =
            |step: &Step| step.placements().is_empty() && !step.scene.marks.is_empty();
        if hint.steps().iter().any(crosses_out) {
            let open = *hint.start.position.candidates();
            self.take_as_complete(hint.start.written.unwrap_or(open));
        }
        for step in hint.steps() {
            self.marks -= step.eliminations().iter().copied().collect::<Candidates>();
            for placed in step.placements() {
                self.entries.set(placed.cell, Some(placed.digit));
            }
        }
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

    fn take_as_complete(&mut self, shown: Candidates) {
        self.marks = shown | (*Position::new(&self.givens).candidates() & self.hidden_marks());
        self.mark_style = MarkStyle::Complete;
    }

    fn clear_marks(&mut self) {
        self.marks = Candidates::NONE;
        self.mark_style = MarkStyle::Auto;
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
