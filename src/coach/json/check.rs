//! The diagnosis of a board as JSON.

use serde::Serialize;

use crate::board::{Cell, Digit, Digits, Grid, House};
use crate::coach::Check;
use crate::diagnose::{Mistake, Status, Typo};
use crate::render::json::{ErrorJson, SCHEMA, StepJson, steps_json};

/// The diagnosis of a board.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Check")
)]
pub(crate) struct CheckJson<'a> {
    schema: u32,
    line: Option<usize>,
    title: Option<&'a str>,
    /// Givens and entries.
    board: Grid,
    givens: Grid,
    /// The input's own marks.
    candidates: Option<&'a [Digits]>,
    /// Whether the board passes what was asked.
    valid: bool,
    status: Status,
    mistakes: Vec<MistakeJson<'a>>,
    message: String,
    /// Left out where one cell was asked about.
    #[serde(flatten)]
    whole_board: Option<WholeBoardJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<ErrorJson>,
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "WholeBoard")
)]
struct WholeBoardJson {
    clashes: Vec<ClashJson>,
    /// How many the givens have, up to 1,000.
    solutions: usize,
    /// The cells in which two solutions differ.
    ambiguous: Vec<Cell>,
    /// Where the givens have no solution, the cells whose removal gives them one.
    suspects: Vec<Cell>,
    /// Where the givens have no solution or several, the cells to compare with the original, likeliest first.
    typos: Vec<Typo>,
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Clash")
)]
struct ClashJson {
    digit: Digit,
    cells: Vec<Cell>,
    houses: Vec<House>,
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Mistake")
)]
struct MistakeJson<'a> {
    cell: Cell,
    kind: MistakeKind,
    /// The digit of a wrong entry.
    #[serde(skip_serializing_if = "Option::is_none")]
    entered: Option<Digit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<ReasonJson<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum MistakeKind {
    Entry,
    Marks,
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Reason")
)]
struct ReasonJson<'a> {
    text: &'a str,
    steps: Vec<StepJson<'a>>,
    /// The closing sentence, which names the cell.
    conclusion: &'a str,
}

impl<'a> CheckJson<'a> {
    pub(in crate::coach) fn new(check: &'a Check) -> Self {
        let board = &check.diagnosis.board;
        let message = check.sentences().join(" ");
        let mistakes = check.mistakes().iter();
        Self {
            schema: SCHEMA,
            line: board.line(),
            title: board.title(),
            board: board.grid,
            givens: board.givens(),
            candidates: board.marks.as_ref().map(|marks| &marks[..]),
            valid: check.is_valid(),
            status: check.status(),
            mistakes: mistakes
                .map(|&mistake| MistakeJson::new(check, mistake))
                .collect(),
            whole_board: check
                .options
                .cell
                .is_none()
                .then(|| WholeBoardJson::new(check)),
            error: (!check.is_valid()).then(|| ErrorJson {
                kind: check.diagnosis.problem().kind,
                message: message.clone(),
            }),
            message,
        }
    }
}

impl WholeBoardJson {
    fn new(check: &Check) -> Self {
        let clashes = check.clashes().iter().map(|clash| ClashJson {
            digit: clash.digit,
            cells: Vec::from_iter(clash.cells),
            houses: Vec::from_iter(clash.houses),
        });
        Self {
            clashes: clashes.collect(),
            solutions: check.solution_count(),
            ambiguous: Vec::from_iter(check.ambiguous()),
            suspects: Vec::from_iter(check.suspects()),
            typos: check.typos().to_vec(),
        }
    }
}

impl<'a> MistakeJson<'a> {
    fn new(check: &'a Check, mistake: Mistake) -> Self {
        let (kind, entered) = match mistake {
            Mistake::Entry(entry) => (MistakeKind::Entry, Some(entry.digit)),
            Mistake::Marks(_) => (MistakeKind::Marks, None),
        };
        Self {
            cell: mistake.cell(),
            kind,
            entered,
            why: check.reason(mistake.cell()).map(|reason| ReasonJson {
                text: reason.text(),
                steps: steps_json(reason.steps()),
                conclusion: reason.conclusion(),
            }),
        }
    }
}
