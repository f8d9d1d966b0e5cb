//! The answer to "is my board all right?", for the whole board or for one cell.

use super::why::{Reason, why_wrong};
use crate::board::{Cell, Cells};
use crate::diagnose::{Diagnosis, Mistake, Status};
use crate::narrate::say;
use crate::schedule::Schedule;
use crate::technique::{Phrase, phrase};

/// What `check` is asked.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Question {
    pub rules_only: bool,
    pub cell: Option<Cell>,
    pub why: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Report {
    /// Whether all is well, as far as the question goes.
    pub valid: bool,
    pub sentences: Vec<String>,
    /// Those that the question covers, each with its reason if that was asked for.
    pub mistakes: Vec<(Mistake, Option<Reason>)>,
}

pub(crate) fn check(schedule: &Schedule, diagnosis: &Diagnosis, question: Question) -> Report {
    let scope = question.cell.map_or(Cells::ALL, Cells::from);
    let mistakes = diagnosis
        .mistakes
        .iter()
        .filter(|mistake| !question.rules_only && scope.contains(mistake.cell()));
    let mistakes: Vec<_> = mistakes
        .map(|&mistake| {
            (
                mistake,
                question
                    .why
                    .then(|| why_wrong(schedule, diagnosis, mistake)),
            )
        })
        .collect();
    let clashes = diagnosis
        .clashes
        .iter()
        .filter(|clash| clash.cells.intersects(scope));
    let mut phrases: Vec<Phrase> = clashes.map(|clash| clash.phrase()).collect();
    let (valid, phrase) = match question.cell {
        _ if question.rules_only && !phrases.is_empty() => (false, None),
        None if question.rules_only => (true, Some(phrase!("coach.no-clash"))),
        Some(cell) if question.rules_only => (true, Some(phrase!("coach.no-clash-in", cell))),
        None => {
            return Report {
                valid: diagnosis.status == Status::Unique,
                sentences: diagnosis.sentences(),
                mistakes,
            };
        }
        Some(cell) => match mistakes.first() {
            Some((mistake, _)) => (false, Some(mistake.phrase())),
            None => about_cell(diagnosis, cell),
        },
    };
    phrases.extend(phrase);
    Report {
        valid,
        sentences: phrases.iter().map(say).collect(),
        mistakes,
    }
}

/// For a cell with no known mistake.
fn about_cell(diagnosis: &Diagnosis, cell: Cell) -> (bool, Option<Phrase>) {
    let (board, count) = (&diagnosis.board, diagnosis.solutions.count);
    let Some(digit) = board.grid.get(cell) else {
        let is_marked = diagnosis.marks.is_some() && !board.marks(cell).is_empty() && count > 0;
        let is_excused = diagnosis
            .marks
            .is_some_and(|marks| !diagnosis.is_possible(cell, marks.marks(cell)));
        return match (is_marked, is_excused) {
            (true, true) => (false, Some(Mistake::Marks(cell).phrase())),
            (true, false) => (true, Some(phrase!("coach.marks-right", cell))),
            (false, _) => (true, Some(phrase!("coach.cell-empty", cell))),
        };
    };
    let key = match count {
        0 if diagnosis.suspects.contains(cell) => "coach.cell-suspect",
        0 if diagnosis.suspects.is_empty() => "coach.cell-unknown",
        0 => "coach.cell-not-alone",
        _ if board.givens.is_some_and(|givens| givens.contains(cell)) => "coach.cell-given",
        1 => "coach.cell-right",
        _ => "coach.cell-possible",
    };
    (count > 0, Some(phrase!(key, cell, digit)))
}
