//! The two packings of sudokuwiki.org. Each has two characters for a cell.

use super::packing;
use crate::board::{Board, Cells, Digit};
use crate::read::{
    cells::{self, CellContent},
    error::{ReadError, Reading},
    variant::Variant,
};

const PACKED_LENGTH: usize = 2 * 81;
/// With less than this after its prefix, a word is not taken for a code that was cut short.
const SHORTEST_STUMP: usize = 8;

/// Reads a code that starts with its type, size and version, such as `S9B`. `None` if the word does not.
pub(in crate::read) fn read_code(word: &str) -> Option<Reading> {
    let code = word.trim_end_matches('.');
    let &[kind @ b'A'..=b'Z', side @ b'4'..=b'9', b'B', ref pairs @ ..] = code.as_bytes() else {
        return None;
    };
    let side = usize::from(side - b'0');
    // An id may start as a variant's code does, but is shorter.
    let shortest = if code.starts_with("S9B") {
        SHORTEST_STUMP
    } else {
        2 * side * side
    };
    if pairs.len() < shortest {
        return None;
    }
    Some(match kind {
        b'S' if side == 9 => unpack(&code[3..]).ok_or_else(packing::damaged),
        b'S' => Err(ReadError::grid_size(side, side)),
        b'X' => Err(Variant::Diagonal.refusal()),
        b'J' => Err(Variant::Jigsaw.refusal()),
        b'L' => Err(Variant::Killer.refusal()),
        b'W' => Err(Variant::Windoku.refusal()),
        _ => Err(Variant::Other.refusal()),
    })
}

fn unpack(pairs: &str) -> Option<Board> {
    let content = |number: u16| match number {
        0 => Some(CellContent::Blank),
        1..=9 => Digit::new(number as u8).map(CellContent::Given),
        10..=18 => Digit::new(number as u8 - 9).map(CellContent::Entry),
        _ => cells::digits_of_mask(number - 18).map(CellContent::Marks),
    };
    let contents: Option<Vec<_>> = numbers(pairs, 36)?.into_iter().map(content).collect();
    Some(cells::board_of(&contents?))
}

/// Reads the older packing, which has no prefix: a cell is its mask of digits doubled, plus 1 for a
/// given. So an entry and a last mark are written alike. `None` if the word is not of its length.
pub(in crate::read) fn read_older_code(word: &str) -> Option<Reading> {
    let code = word.trim_end_matches('.');
    (code.len() == PACKED_LENGTH).then(|| unpack_older(code).ok_or_else(packing::damaged))
}

fn unpack_older(pairs: &str) -> Option<Board> {
    let content = |number: u16| {
        let digits = cells::digits_of_mask(number / 2)?;
        match number % 2 {
            1 => digits.single().map(CellContent::Given),
            _ => Some(CellContent::of_digits(digits)),
        }
    };
    let contents: Vec<_> = numbers(pairs, 32)?
        .into_iter()
        .map(content)
        .collect::<Option<_>>()?;
    let givens = Cells::ALL
        .iter()
        .filter(|cell| matches!(contents[cell.index()], CellContent::Given(_)));
    Some(Board {
        givens: Some(givens.collect()),
        ..cells::board_of(&contents)
    })
}

fn numbers(pairs: &str, radix: u32) -> Option<Vec<u16>> {
    if pairs.len() != PACKED_LENGTH {
        return None;
    }
    let number = |pair: &[u8]| u16::from_str_radix(str::from_utf8(pair).ok()?, radix).ok();
    pairs.as_bytes().chunks(2).map(number).collect()
}
