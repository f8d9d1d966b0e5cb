//! f-puzzles, whose format SudokuPad also opens: JSON, which links compress with LZString.

use serde_json::Value;

use super::{packing, saved};
use crate::board::{Cell, Digits};
use crate::read::{
    cells::CellContent,
    error::{ReadError, Reading},
    variant::{self, Variant},
};
use crate::wording::phrase;

const SUDOKUPAD_PREFIX: &str = "fpuzzles";
/// What LZString makes of the `{"` that opens the JSON.
const CODE_START: &str = "N4I";
/// LZString's output can grow with the square of its input, and the decoder takes no limit. A code this
/// long unpacks to some 20 MB at worst. A classic puzzle with every mark takes under 3,000 characters.
const LONGEST_CODE: usize = 8000;
/// Keys that hold a flag or a list and yet add no rule.
const NOT_RULES: [&str; 6] = [
    "grid",
    "solution",
    "text",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];
/// A cell's marks are the first of these lists that has any.
const MARK_KEYS: [&str; 3] = ["centerPencilMarks", "givenPencilMarks", "cornerPencilMarks"];

/// Reads a compressed code, with or without SudokuPad's prefix. `None` if the word is not one.
pub(in crate::read) fn read_code(word: &str) -> Option<Reading> {
    let code = word.strip_prefix(SUDOKUPAD_PREFIX).unwrap_or(word);
    code.starts_with(CODE_START).then(|| read(&unpack(code)?))
}

fn unpack(code: &str) -> Result<Value, ReadError> {
    if code.len() > LONGEST_CODE {
        return Err(ReadError::saying(phrase!(
            "read.fpuzzles-too-long",
            limit = LONGEST_CODE
        )));
    }
    lz_str::decompress_from_base64(code)
        .and_then(|units| serde_json::from_str(&String::from_utf16_lossy(&units)).ok())
        .ok_or_else(packing::damaged)
}

pub(in crate::read) fn read(puzzle: &Value) -> Reading {
    saved::require_nine(&puzzle["size"])?;
    // New constraints keep being added, so whatever looks like one counts, known or not.
    let is_rule = |(key, value): &(&String, &Value)| {
        (value.is_boolean() || value.is_array())
            && saved::is_set(value)
            && !NOT_RULES.contains(&key.as_str())
    };
    if let Some((key, _)) = puzzle.as_object().into_iter().flatten().find(is_rule) {
        return Err(variant::refuse_rule(key));
    }
    let mut board = saved::read_rows(&puzzle["grid"], |_, cell| content(cell))?;
    if !saved::are_boxes(&regions(&puzzle["grid"])) {
        return Err(Variant::Jigsaw.refusal());
    }
    board.title = puzzle["title"]
        .as_str()
        .filter(|title| !title.is_empty())
        .map(str::to_owned);
    Ok(board)
}

/// A cell names its region only where that is not its box.
fn regions(grid: &Value) -> Vec<u64> {
    let region = |(index, cell): (usize, &Value)| {
        let own_box = Cell::at(index).block().offset() as u64;
        cell["region"].as_u64().unwrap_or(own_box)
    };
    saved::items(grid)
        .iter()
        .flat_map(saved::items)
        .enumerate()
        .map(region)
        .collect()
}

fn content(cell: &Value) -> Option<CellContent> {
    Some(match saved::digit_or_blank(&cell["value"])? {
        Some(digit) if saved::is_set(&cell["given"]) => CellContent::Given(digit),
        Some(digit) => CellContent::Entry(digit),
        None => {
            let list = MARK_KEYS
                .iter()
                .map(|key| &cell[key])
                .find(|list| saved::is_set(list));
            CellContent::Marks(list.map_or(Some(Digits::NONE), saved::marks)?)
        }
    })
}
