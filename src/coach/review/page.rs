//! What the player has on the page at one point of a game.

use crate::board::{Board, Candidate, Candidates, Cells, Digits, Grid, MarkStyle, Position};
use crate::coach::Game;
use crate::diagnose::Diagnosis;
use crate::schedule::Start;

/// The digits and marks as the player sees them, right or wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Page {
    pub grid: Grid,
    pub givens: Cells,
    pub marks: Candidates,
    pub style: MarkStyle,
}

impl Page {
    pub fn of(game: &Game) -> Self {
        let scene = game.diagram().scene;
        Self {
            grid: scene.grid,
            givens: scene.givens,
            marks: scene.marks,
            style: game.board().mark_style,
        }
    }

    pub fn puzzle(&self) -> Grid {
        self.grid.only(self.givens)
    }

    /// FNV-1a of the givens, folded in half. Saved turns hold it, so it must never change.
    pub fn puzzle_hash(&self) -> u16 {
        const OFFSET: u32 = 0x811c_9dc5;
        const PRIME: u32 = 0x0100_0193;
        let mix = |hash: u32, &value: &u8| (hash ^ u32::from(value)).wrapping_mul(PRIME);
        let hash = self.puzzle().values().iter().fold(OFFSET, mix);
        (hash ^ hash >> 16) as u16
    }

    pub fn entries(&self) -> Candidates {
        let entries = self.grid.only(self.grid.filled() - self.givens);
        entries.placed().collect()
    }

    /// The marks, if they count as complete and not as notes.
    pub fn complete_marks(&self) -> Option<Candidates> {
        if self.marks.is_empty() {
            return None;
        }
        let marked = |board: Board, cell| board.with_marks(cell, self.marks.marks(cell));
        let board = self
            .marks
            .cells()
            .iter()
            .fold(Board::new(self.grid), marked);
        Diagnosis::of(&board, self.style).marks
    }
}

/// A puzzle's solution, against which its pages are read.
pub(super) struct Key {
    pub solution: Candidates,
    unique_among: Option<Candidates>,
}

impl Key {
    pub fn new(solution: &Grid, unique_among: Option<Candidates>) -> Self {
        Self {
            solution: solution.placed().collect(),
            unique_among,
        }
    }

    pub fn wrong_entries(&self, page: &Page) -> Candidates {
        page.entries() - self.solution
    }

    /// The true digits that marked cells leave out.
    pub fn left_out(&self, page: &Page) -> Candidates {
        (self.solution & Candidates::of(page.marks.cells(), Digits::ALL)) - page.marks
    }

    /// What the page rightly establishes: its position without the mistakes and all that they struck out.
    pub fn sound_part(&self, page: &Page) -> Start {
        let wrong = self.wrong_entries(page);
        let mut position = Position::new(&page.grid.only(page.grid.filled() - wrong.cells()));
        let marks = page.complete_marks();
        if let Some(marks) = marks {
            let struck: Candidates = wrong.iter().map(Candidate::clashes).collect();
            let kept = marks | struck;
            let spoiled = (self.solution - kept).cells();
            let open = *position.candidates();
            position.remove(&(open - kept - Candidates::of(spoiled, Digits::ALL)));
        }
        Start {
            givens: page.givens,
            written: marks.map(|_| *position.candidates()),
            unique_among: self.unique_among,
            position,
        }
    }
}
