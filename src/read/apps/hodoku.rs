//! HoDoKu library lines.

use crate::board::{Cell, Digit, Digits};
use crate::read::{
    cells::{self, CellContent},
    error::{ReadError, Reading},
    text::symbols,
};

/// After other text, colons and figures may be a time. Only this many cells show that a grid follows.
const FEWEST_CELLS: usize = 40;

/// `:technique:digits:grid:deleted:...`, anywhere in a line. Later fields are a step not yet taken.
pub(in crate::read) fn read(text: &str) -> Option<Reading> {
    // The technique is four figures, perhaps with a suffix such as `-1`.
    let is_start = |&(at, _): &(usize, &str)| {
        let code = text[at + 1..].split(':').next().unwrap_or_default();
        code.as_bytes()
            .get(..4)
            .is_some_and(|code| code.iter().all(u8::is_ascii_digit))
            && code.len() <= 8
    };
    let (start, _) = text.match_indices(':').take(4).find(is_start)?;
    let mut fields = text[start..].split(':').skip(3);
    let grid = fields
        .next()
        .filter(|grid| start == 0 || symbols::count_cells(grid) >= FEWEST_CELLS)?;
    Some(read_position(text, grid, fields.next()))
}

fn read_position(text: &str, grid: &str, deleted: Option<&str>) -> Reading {
    let mut contents = Vec::with_capacity(81);
    for (at, symbol) in grid.char_indices().filter(|&(_, symbol)| symbol != '+') {
        let fault = || ReadError::not_a_cell(&symbol.to_string(), contents.len());
        let content = CellContent::of_symbol(symbol)
            .ok_or_else(|| fault().at(symbols::offset_in(text, grid) + at))?;
        contents.push(match content {
            CellContent::Lone(digit) if grid[..at].ends_with('+') => CellContent::Entry(digit),
            CellContent::Lone(digit) => CellContent::Given(digit),
            blank => blank,
        });
    }
    if contents.len() != 81 {
        return Err(ReadError::cell_count(
            "read.this-hodoku-line",
            contents.len(),
        ));
    }
    let deleted = deleted.ok_or_else(|| ReadError::new("read.hodoku-cut-short"))?;
    let mut erased = [Digits::NONE; 81];
    for triple in deleted.split_whitespace() {
        let (cell, digit) = deleted_mark(triple).ok_or_else(|| {
            ReadError::new("read.hodoku-mark").at(symbols::offset_in(text, triple))
        })?;
        erased[cell.index()] |= digit;
    }
    Ok(cells::with_legal_marks(cells::board_of(&contents), &erased))
}

fn deleted_mark(triple: &str) -> Option<(Cell, Digit)> {
    let [digit, row, column] = <[u8; 3]>::try_from(triple.as_bytes())
        .ok()?
        .map(|byte| byte.wrapping_sub(b'0'));
    Cell::new(row, column).zip(Digit::new(digit))
}
