//! Games in progress: HoDoKu library lines, and grids that later lines bring up to date.

use std::io::Read;

use super::{
    RECORD_LIMIT, ReadError, Reading,
    cells::{self, Content},
    lines::Lines,
    symbols,
};
use crate::board::{Board, Cell, Cells, Digit, Digits, Marks, Position};

/// `:technique:digits:grid:deleted:...`, anywhere in a line. Later fields are a step not yet taken.
pub(super) fn read_hodoku(text: &str) -> Option<Reading> {
    let is_start = |&(at, _): &(usize, &str)| {
        let code = text[at + 1..].split(':').next().unwrap_or_default();
        code.as_bytes().get(..4).is_some_and(|code| code.iter().all(u8::is_ascii_digit)) && code.len() <= 8
    };
    let (start, _) = text.match_indices(':').take(4).find(is_start)?;
    let mut fields = text[start..].split(':').skip(3);
    let grid = fields.next().filter(|grid| start == 0 || symbols::count_cells(grid) >= 40)?;
    Some(hodoku_board(text, grid, fields.next()))
}

fn hodoku_board(text: &str, grid: &str, deleted: Option<&str>) -> Reading {
    let mut contents = Vec::with_capacity(81);
    for (at, symbol) in grid.char_indices().filter(|&(_, symbol)| symbol != '+') {
        let fault = || ReadError::not_a_cell(&symbol.to_string(), contents.len());
        let content =
            Content::of_symbol(symbol).ok_or_else(|| fault().at(symbols::offset_in(text, grid) + at))?;
        contents.push(match content {
            Content::Lone(digit) if grid[..at].ends_with('+') => Content::Entry(digit),
            Content::Lone(digit) => Content::Given(digit),
            blank => blank,
        });
    }
    if contents.len() != 81 {
        return Err(ReadError::cell_count("this HoDoKu line", contents.len()));
    }
    let deleted = deleted.ok_or_else(|| ReadError::new("this HoDoKu line is cut short after its grid"))?;
    let mut erased = [Digits::NONE; 81];
    for triple in deleted.split_whitespace() {
        let (cell, digit) = hodoku_mark(triple).ok_or_else(|| {
            ReadError::new("a deleted mark needs three figures: digit, row and column")
                .at(symbols::offset_in(text, triple))
        })?;
        erased[cell.index()] |= digit;
    }
    Ok(with_legal_marks(cells::board_of(&contents), &erased))
}

fn hodoku_mark(triple: &str) -> Option<(Cell, Digit)> {
    let [digit, row, column] =
        <[u8; 3]>::try_from(triple.as_bytes()).ok()?.map(|byte| byte.wrapping_sub(b'0'));
    Cell::new(row, column).zip(Digit::new(digit))
}

/// Gives each empty cell the digits that the rules allow, less those erased.
fn with_legal_marks(mut board: Board, erased: &Marks) -> Board {
    let position = Position::new(&board.grid);
    let mut marks = [Digits::NONE; 81];
    for cell in Cells::ALL - board.grid.filled() {
        marks[cell.index()] = position.marks(cell) - erased[cell.index()];
    }
    board.marks = Some(Box::new(marks));
    board
}

/// The position `later`, with the digits of `earlier` known to be placed, if it has them all.
pub(super) fn continued(earlier: &Board, later: &Board) -> Result<Board, Cell> {
    let mut board = Board { title: earlier.title.clone(), line: earlier.line, ..later.clone() };
    if let Some(marks) = &mut board.marks {
        for placed in earlier.grid.placed() {
            if marks[placed.cell.index()] == placed.digit.into() {
                marks[placed.cell.index()] = Digits::NONE;
                board.grid.set(placed.cell, Some(placed.digit));
            }
        }
        // A grid of givens and entries lists every placed digit, so any other lone digit is a mark.
        if earlier.givens.is_some() {
            for lone in later.grid.only(Cells::ALL - earlier.grid.filled()).placed() {
                marks[lone.cell.index()] = lone.digit.into();
                board.grid.set(lone.cell, None);
            }
        }
    }
    board.givens = Some(earlier.givens.unwrap_or(earlier.grid.filled()));
    cells::first_lost(&earlier.grid, &board.grid).map_or(Ok(board), Err)
}

/// Plays the Simple Sudoku moves that follow a grid: `I038` enters 8 in cell 3, `E60005` erases a 5 in cell 60.
pub(super) fn play_moves<R: Read>(mut reading: Reading, lines: &mut Lines<R>) -> Reading {
    let (mut erased, mut moves) = ([Digits::NONE; 81], 0);
    while moves < RECORD_LIMIT && lines.peek_filled(0).is_some_and(|line| is_move(line.text().trim())) {
        let gap = lines.blanks_at(0);
        let line = &lines.take_peeked(gap + 1)[gap];
        moves += 1;
        if let Ok(board) = &mut reading
            && play(board, &mut erased, line.text().trim()).is_none()
        {
            reading = Err(ReadError::new("this move does not name a digit and a cell open to it").on(line));
        }
    }
    reading.map(|board| if moves > 0 { with_legal_marks(board, &erased) } else { board })
}

fn is_move(text: &str) -> bool {
    let figures = text.strip_prefix(['I', 'E']).unwrap_or_default();
    (2..=6).contains(&figures.len()) && figures.bytes().all(|byte| byte.is_ascii_digit())
}

fn play(board: &mut Board, erased: &mut Marks, text: &str) -> Option<()> {
    let givens = *board.givens.get_or_insert(board.grid.filled());
    let cell = text[1..3].parse().ok().filter(|&index| index < 81).map(Cell::at)?;
    let digit = Digit::new(text[3..].parse().ok()?);
    match (&text[..1], text.len()) {
        ("I", 4) if !givens.contains(cell) || board.grid.get(cell) == digit => board.grid.set(cell, digit),
        ("E", 6) => erased[cell.index()] |= digit?,
        _ => return None,
    }
    Some(())
}
