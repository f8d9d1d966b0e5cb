use super::{Cell, Cells, Digits, Grid};

/// Pencil marks for each cell, in reading order.
pub(crate) type Marks = [Digits; 81];

/// A board as someone wrote it down. It may break the rules or hold mistakes.
///
/// ```
/// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let board = sudoku_tutor::Board::new(text.parse()?);
/// assert_eq!(board.givens(), *board.grid());
/// # Ok::<(), sudoku_tutor::NameError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Board {
    /// Givens and entries together.
    pub(crate) grid: Grid,
    /// The filled cells that were printed, where the source tells them from entries.
    pub(crate) givens: Option<Cells>,
    /// The source's own marks. Filled cells have none.
    pub(crate) marks: Option<Box<Marks>>,
    /// The puzzle's title, id or comment, as the source has it.
    pub(crate) title: Option<String>,
    /// The line of the source on which the board starts, from 1; 0 without a source.
    pub(crate) line: usize,
}

impl Board {
    /// A board of digits alone, which does not say which of them a player entered.
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            ..Self::default()
        }
    }

    /// Givens and entries together.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The printed puzzle. Where the source does not tell entries from givens, every digit counts.
    pub fn givens(&self) -> Grid {
        self.givens
            .map_or(self.grid, |givens| self.grid.only(givens))
    }

    /// The pencil marks written in a cell.
    pub fn marks(&self, cell: Cell) -> Digits {
        self.marks
            .as_ref()
            .map_or(Digits::NONE, |marks| marks[cell.index()])
    }

    /// The puzzle's title or id, if its source gave one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The line of its source on which the board starts, counted from 1.
    pub fn line(&self) -> Option<usize> {
        (self.line > 0).then_some(self.line)
    }

    /// The cells that the player is known to have filled.
    pub(crate) fn entries(&self) -> Cells {
        self.givens
            .map_or(Cells::NONE, |givens| self.grid.filled() - givens)
    }
}
