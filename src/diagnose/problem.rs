//! Why a question about a board got no answer.

use serde::Serialize;

use crate::board::Cells;
use crate::wording::{Phrase, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ProblemKind {
    /// A digit repeats in a house.
    Conflict,
    /// The givens have no solution.
    Unsolvable,
    /// The givens have several solutions.
    Multiple,
    /// An entry, a cell's marks or a move is wrong.
    Mistake,
    /// The allowed techniques ran out.
    Stuck,
    /// The work budget ran out.
    OutOfWork,
    /// The rules of play do not allow an edit.
    Refused,
    /// A chain cannot be read.
    Unreadable,
    /// The caller cancelled the work.
    Cancelled,
}

/// Why a question about a board got no answer: a clash, no solution, several, or a player's mistake, or else
/// the techniques ran out, an edit was refused, a chain could not be read or the work was cancelled.
///
/// ```
/// use sudoku_tutor::{Board, Grid, Tutor};
/// let problem = Tutor::new().explain(&Board::new(Grid::default())).unwrap_err();
/// assert_eq!(problem.kind(), "multiple");
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", sentences.join(" "))]
pub struct Problem {
    pub(crate) kind: ProblemKind,
    pub(crate) sentences: Vec<String>,
    /// The cells that the sentences blame.
    pub(crate) cells: Cells,
}

impl Problem {
    /// The `kind` of the JSON error, such as `conflict`, `unsolvable`, `multiple` or `mistake`.
    pub fn kind(&self) -> &str {
        match self.kind {
            ProblemKind::Conflict => "conflict",
            ProblemKind::Unsolvable => "unsolvable",
            ProblemKind::Multiple => "multiple",
            ProblemKind::Mistake => "mistake",
            ProblemKind::Stuck => "stuck",
            ProblemKind::OutOfWork => "out-of-work",
            ProblemKind::Refused => "refused",
            ProblemKind::Unreadable => "unreadable",
            ProblemKind::Cancelled => "cancelled",
        }
    }

    /// What is wrong, a paragraph for each finding.
    pub fn sentences(&self) -> &[String] {
        &self.sentences
    }

    /// The cells that the sentences blame.
    pub fn cells(&self) -> Cells {
        self.cells
    }

    /// A problem that blames no cell.
    pub(crate) fn saying(kind: ProblemKind, phrase: &Phrase) -> Self {
        Self {
            kind,
            sentences: vec![say(phrase)],
            cells: Cells::NONE,
        }
    }
}
