//! What the JSON of saved games has in common.

use serde_json::Value;

use crate::board::{Cell, Cells, Digit, Digits};
use crate::read::{
    cells::{self, CellContent},
    error::{ReadError, Reading},
};

/// Whether an option is in use. Programs also write the unused ones, as `false`, `null` or an empty list.
pub(in crate::read) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => items.iter().any(is_set),
        Value::Object(fields) => fields.values().any(is_set),
    }
}

/// The items of a list. Anything else has none.
pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// What a string says, or else how a value is written.
pub(super) fn text(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
}

/// A digit or a blank, as a number or a string.
pub(super) fn digit_or_blank(value: &Value) -> Option<Option<Digit>> {
    match CellContent::of_field(&text(value))? {
        CellContent::Lone(digit) => Some(Some(digit)),
        _ => Some(None),
    }
}

/// A list of digits. A missing list is an empty one.
pub(super) fn marks(list: &Value) -> Option<Digits> {
    items(list)
        .iter()
        .map(|mark| digit_or_blank(mark)?)
        .collect()
}

/// Refuses a grid whose stated side is not 9.
pub(super) fn require_nine(side: &Value) -> Result<(), ReadError> {
    match text(side).parse() {
        Ok(9) | Err(_) => Ok(()),
        Ok(side) => Err(ReadError::grid_size(side, side)),
    }
}

/// The board of nine lists of nine cells.
pub(super) fn read_rows(
    rows: &Value,
    content: impl Fn(Cell, &Value) -> Option<CellContent>,
) -> Reading {
    let rows = items(rows);
    if rows.len() != 9 {
        let width = rows.first().map_or(0, |row| items(row).len());
        return Err(ReadError::grid_size(rows.len(), width));
    }
    if let Some(index) = rows.iter().position(|row| items(row).len() != 9) {
        return Err(ReadError::numbered_row_length(
            index,
            items(&rows[index]).len(),
        ));
    }
    let read = |(cell, value): (Cell, &Value)| {
        content(cell, value).ok_or_else(|| ReadError::not_a_cell(&text(value), cell.index()))
    };
    let contents = Cells::ALL.iter().zip(rows.iter().flat_map(items)).map(read);
    Ok(cells::board_of(&contents.collect::<Result<Vec<_>, _>>()?))
}

/// Whether these names, one for each cell's region, part the board into the usual boxes.
pub(super) fn are_boxes<T: PartialEq>(regions: &[T]) -> bool {
    let agrees = |one: Cell, other: Cell| {
        (regions[one.index()] == regions[other.index()]) == (one.block() == other.block())
    };
    regions.len() == 81
        && Cells::ALL
            .iter()
            .all(|one| Cells::ALL.iter().all(|other| agrees(one, other)))
}
