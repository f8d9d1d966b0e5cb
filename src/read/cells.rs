//! What is written in one cell, and how 81 of those make a board.

use super::{ReadError, Reading, symbols};
use crate::board::{Board, Cell, Cells, Digit, Digits, Grid, Marks, Position};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Blank,
    /// A digit alone, which the source does not say more about.
    Lone(Digit),
    Given(Digit),
    Entry(Digit),
    Marks(Digits),
}

impl Content {
    pub(super) fn of_symbol(symbol: char) -> Option<Self> {
        if symbols::is_blank(symbol) {
            Some(Self::Blank)
        } else {
            Digit::from_char(symbol).map(Self::Lone)
        }
    }

    /// A digit or a blank in a field of its own: perhaps quoted, bold, `5.0` or `null`.
    pub(super) fn of_field(field: &str) -> Option<Self> {
        let field = field.trim_matches([' ', '\t', '"', '\'', '`', '[', ']', '*', '_']);
        let field = field
            .strip_suffix("E+00")
            .or(field.strip_suffix("e+00"))
            .unwrap_or(field);
        let whole = match field.split_once(['.', ',']) {
            Some((whole, zeros)) if !zeros.is_empty() && zeros.bytes().all(|byte| byte == b'0') => {
                whole
            }
            _ => field,
        };
        let is_nothing = |word: &str| field.eq_ignore_ascii_case(word);
        match *whole.as_bytes() {
            [symbol] => Self::of_symbol(symbol.into()),
            _ => ["", "null", "none", "nil", "nan", "na", "<na>", "&nbsp;"]
                .into_iter()
                .any(is_nothing)
                .then_some(Self::Blank),
        }
    }

    /// A cell of a pencil-mark grid: `179`, `u5` for an entry, or `*17-9` with a step's markup.
    pub(super) fn of_marks(word: &str) -> Option<Self> {
        let word = word.trim_matches([' ', '"']);
        if let Some(entry) = word.strip_prefix('u') {
            return digits(entry)?.single().map(Self::Entry);
        }
        let word = word
            .trim_start_matches(|symbol| matches!(symbol, '*' | '#' | '@' | 'A'..='W' | 'Y' | 'Z'));
        digits(&word.replace('-', ""))
            .filter(|marks| !marks.is_empty())
            .map(Self::of_digits)
    }

    /// Marks in a source that writes a filled cell as one mark.
    pub(super) fn of_digits(marks: Digits) -> Self {
        marks.single().map_or(Self::Marks(marks), Self::Lone)
    }
}

/// A run of different digits.
pub(super) fn digits(text: &str) -> Option<Digits> {
    text.chars()
        .map(Digit::from_char)
        .collect::<Option<Digits>>()
        .filter(|set| set.len() == text.len())
}

/// The board of 81 cells in reading order.
pub(super) fn board_of(contents: &[Content]) -> Board {
    debug_assert_eq!(contents.len(), 81);
    let mut marks: Marks = [Digits::NONE; 81];
    for (slot, content) in marks.iter_mut().zip(contents) {
        if let Content::Marks(digits) = content {
            *slot = *digits;
        }
    }
    let has_marks = marks.iter().any(|digits| !digits.is_empty());
    let listed = marks;
    let (mut grid, mut entries, mut told_apart) = (Grid::default(), Cells::NONE, false);
    for (cell, &content) in Cells::ALL.iter().zip(contents) {
        told_apart |= matches!(content, Content::Given(_) | Content::Entry(_));
        match content {
            // Had it been placed, its peers would have lost the digit.
            Content::Lone(digit) if has_marks && is_listed_by_peer(&listed, cell, digit) => {
                marks[cell.index()] = digit.into();
            }
            Content::Lone(digit) | Content::Given(digit) => grid.set(cell, Some(digit)),
            Content::Entry(digit) => {
                grid.set(cell, Some(digit));
                entries |= cell;
            }
            Content::Blank | Content::Marks(_) => {}
        }
    }
    let givens = told_apart.then(|| grid.filled() - entries);
    Board {
        givens,
        marks: has_marks.then(|| Box::new(marks)),
        ..Board::new(grid)
    }
}

fn is_listed_by_peer(marks: &Marks, cell: Cell, digit: Digit) -> bool {
    cell.peers()
        .iter()
        .any(|peer| marks[peer.index()].contains(digit))
}

/// The board of 81 characters, one a cell. `what` names the text in an error.
pub(super) fn read_symbols(text: &str, what: &str) -> Reading {
    let count = text.chars().count();
    if count != 81 {
        return Err(ReadError::cell_count(what, count));
    }
    let mut values = [0; 81];
    for (index, symbol) in text.chars().enumerate() {
        if symbols::is_digit(symbol) {
            values[index] = symbol as u8 - b'0';
        } else if !symbols::is_blank(symbol) && symbol != ' ' {
            return Err(ReadError::not_a_cell(&symbol.to_string(), index).at(index));
        }
    }
    Ok(Board::new(Grid::from_values(values)))
}

/// The first digit of `earlier` that `later` lacks.
pub(super) fn first_lost(earlier: &Grid, later: &Grid) -> Option<Cell> {
    earlier
        .filled()
        .iter()
        .find(|&cell| earlier.get(cell) != later.get(cell))
}

/// Gives each empty cell the digits that the rules allow, less those erased.
pub(super) fn with_legal_marks(mut board: Board, erased: &Marks) -> Board {
    let position = Position::new(&board.grid);
    let mut marks = [Digits::NONE; 81];
    for cell in Cells::ALL - board.grid.filled() {
        marks[cell.index()] = position.marks(cell) - erased[cell.index()];
    }
    board.marks = Some(Box::new(marks));
    board
}
