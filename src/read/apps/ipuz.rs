//! ipuz, an open format for many kinds of puzzle.

use serde_json::Value;

use super::saved;
use crate::board::{Cells, Digits};
use crate::read::{
    cells::{self, CellContent},
    error::Reading,
    variant::{self, Variant},
};

const CLASSIC_KIND: &str = "ipuz.org/sudoku";
/// Keys that add a rule.
const RULES: [&str; 3] = ["cages", "diagonals", "zones"];

pub(in crate::read) fn read(file: &Value) -> Reading {
    for kind in saved::items(&file["kind"]).iter().map(saved::text) {
        let without_version = kind.split('#').next().unwrap_or_default();
        if kind.contains("ipuz.org") && !without_version.ends_with(CLASSIC_KIND) {
            return Err(variant::refuse_rule(without_version));
        }
    }
    if let Some(rule) = RULES.iter().find(|rule| saved::is_set(&file[rule])) {
        return Err(variant::refuse_rule(rule));
    }
    if file["boxes"] == false {
        return Err(Variant::Other.refusal());
    }
    let read_grid =
        |key: &str| saved::read_rows(&file[key], |_, cell| content(cell, &file["empty"]));
    let mut board = read_grid("puzzle")?;
    if saved::is_set(&file["saved"]) {
        let played = read_grid("saved")?;
        let mut marks = [Digits::NONE; 81];
        for cell in Cells::ALL {
            marks[cell.index()] = played.marks(cell) | board.marks(cell);
        }
        board = cells::with_marks(cells::with_entries(board, &played.grid)?, marks);
    }
    board.title = file["title"].as_str().map(str::to_owned);
    Ok(board)
}

/// `empty` is the file's own symbol for a blank.
fn content(cell: &Value, empty: &Value) -> Option<CellContent> {
    match cell {
        _ if cell == empty => Some(CellContent::Blank),
        // A cell with a style holds its value under a key.
        Value::Object(fields) => {
            let value = ["given", "value", "guess", "cell"]
                .iter()
                .find_map(|key| fields.get(*key));
            value.map_or(Some(CellContent::Blank), |value| content(value, empty))
        }
        Value::Array(_) => saved::marks(cell).map(CellContent::Marks),
        _ => match saved::digit_or_blank(cell) {
            Some(digit) => Some(digit.map_or(CellContent::Blank, CellContent::Given)),
            None => cells::digits(cell.as_str()?).map(CellContent::Marks),
        },
    }
}
