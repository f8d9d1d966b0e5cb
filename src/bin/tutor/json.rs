//! The lines of JSON that are no result of the library's.

use schemars::JsonSchema;
use serde::Serialize;
use sudoku_tutor::{Grid, JSON_SCHEMA, Problem};

pub(super) fn to_line(value: &impl Serialize) -> String {
    serde_json::to_string(value)
        .expect("our own types have string keys and never fail to serialize")
        + "\n"
}

/// The `error` of a line.
#[derive(Debug, Serialize, JsonSchema)]
pub(super) struct ErrorField {
    pub kind: String,
    pub message: String,
}

impl ErrorField {
    pub fn unreadable(message: &str) -> Self {
        Self {
            kind: "unreadable".into(),
            message: message.into(),
        }
    }
}

impl From<&Problem> for ErrorField {
    fn from(problem: &Problem) -> Self {
        Self {
            kind: problem.kind().into(),
            message: problem.to_string(),
        }
    }
}

/// The line of a board that got no answer.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Refusal")]
pub(super) struct RefusalJson {
    schema: u32,
    line: Option<usize>,
    /// Left out where no board could be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Grid>,
    error: ErrorField,
}

impl RefusalJson {
    pub fn new(item: &super::input::Item, error: ErrorField) -> Self {
        Self {
            schema: JSON_SCHEMA,
            line: item.line(),
            puzzle: item.board.as_ref().ok().map(|board| *board.grid()),
            error,
        }
    }
}
