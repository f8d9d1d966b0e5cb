//! sudoku.coach's saved states: JSON, which share codes compress with zlib and write in base32hex.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::{
    packing::{self, PackedBits},
    saved,
};
use crate::board::Marks;
use crate::read::{
    cells,
    error::{ReadError, Reading},
    limits::RECORD_LIMIT,
    variant::Variant,
};
use crate::wording::{phrase, spelled};

const PREFIX: &str = "SCv7_32_";
const BASE32_HEX: &str = "0123456789abcdefghijklmnopqrstuv";

/// Reads a share code. `None` if the word is not one.
pub(in crate::read) fn read_code(word: &str) -> Option<Reading> {
    match word.strip_prefix(PREFIX) {
        Some(code) => Some(unpack(code.trim_end_matches('.')).and_then(|state| read(&state))),
        None => (word.starts_with("SCv") && word.contains('_')).then(|| {
            Err(ReadError::saying(phrase!(
                "read.sudoku-coach-version",
                prefix = spelled(PREFIX)
            )))
        }),
    }
}

fn unpack(code: &str) -> Result<Value, ReadError> {
    let mut bits =
        PackedBits::new(&code.to_ascii_lowercase(), BASE32_HEX).ok_or_else(packing::damaged)?;
    let bytes: Vec<u8> = std::iter::from_fn(|| Some(bits.take(8)? as u8)).collect();
    match decompress_to_vec_zlib_with_limit(&bytes, RECORD_LIMIT) {
        Ok(json) => serde_json::from_slice(&json).map_err(|_| packing::damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(ReadError::too_long("read.unpacked-code", RECORD_LIMIT))
        }
        Err(_) => Err(packing::damaged()),
    }
}

pub(in crate::read) fn read(state: &Value) -> Reading {
    saved::require_nine(&state["gridSize"])?;
    let constraints = &state["givenConstraints"];
    if saved::is_set(constraints) {
        let variant = Variant::named_in(&constraints.to_string());
        return Err(variant.unwrap_or(Variant::Other).refusal());
    }
    if saved::is_set(&state["regions"]) {
        let regions: Vec<char> = state["regions"]
            .to_string()
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .collect();
        if !saved::are_boxes(&regions) {
            return Err(Variant::Jigsaw.refusal());
        }
    }
    let field = |key: &str| state[key].as_str().filter(|text| !text.is_empty());
    let mut board =
        cells::read_symbols(field("givenDigits").unwrap_or_default(), "read.this-puzzle")?;
    if let Some(entries) = field("userDigits") {
        board = cells::with_entries(board, &cells::read_symbols(entries, "read.this-game")?.grid)?;
    }
    if let Some(masks) = field("userCellCandidates") {
        let marks = read_marks(masks).ok_or_else(|| ReadError::new("read.damaged-candidates"))?;
        board = cells::with_marks(board, marks);
    }
    Ok(board)
}

/// Bit 1 of a mask is digit 1, and bit 0 is unused.
fn read_marks(masks: &str) -> Option<Marks> {
    let marks = masks
        .split('-')
        .map(|mask| cells::digits_of_mask(mask.parse::<u16>().ok()? >> 1));
    marks.collect::<Option<Vec<_>>>()?.try_into().ok()
}
