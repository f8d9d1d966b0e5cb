//! Games in progress: grids that later grids or moves bring up to date.

use std::io::Read;

use super::{
    RECORD_LIMIT, ReadError, Reading,
    block::Block,
    cells,
    kind::Kind,
    lines::{Line, Lines},
};
use crate::board::{Board, Cell, Cells, Digit, Digits, Marks};

/// Applies what follows a grid and belongs to the same game.
pub(super) fn bring_up_to_date<R: Read>(
    mut reading: Reading,
    block: &Block,
    lines: &mut Lines<R>,
) -> Reading {
    if block.has_starred_frame() {
        // The givens may be followed by the current grid and then by the marks.
        for _ in 0..2 {
            reading = reading.map(|board| join_simple_sudoku_grid(board, lines));
        }
    }
    while let Some(section) = take_section(lines) {
        if section == "[state]" {
            reading = join_state(reading, next_block(lines).read());
        } else {
            pass_over_section(lines);
        }
    }
    play_moves(reading, lines)
}

fn next_block<R: Read>(lines: &mut Lines<R>) -> Block {
    let gap = lines.blanks_at(0);
    lines.take_peeked(gap);
    Block::take(lines, 0)
}

fn join_simple_sudoku_grid<R: Read>(board: Board, lines: &mut Lines<R>) -> Board {
    let is_frame = |line: &Line| {
        line.text().trim_start().starts_with("*--") && matches!(line.kind(), Kind::Rule)
    };
    if board.marks.is_some() || !lines.peek_filled(0).is_some_and(is_frame) {
        return board;
    }
    let block = next_block(lines);
    let joined = match &block.read()[..] {
        [Ok(later)] if board.givens.is_none() || later.marks.is_some() => {
            continued(&board, later).ok()
        }
        _ => None,
    };
    joined.unwrap_or_else(|| {
        block.put_back(lines);
        board
    })
}

/// Takes the heading of an .sdk section that belongs to the game before it.
fn take_section<R: Read>(lines: &mut Lines<R>) -> Option<String> {
    let heading = lines
        .peek_filled(0)
        .map(|line| line.text().trim())
        .filter(|text| text.len() < 20)?;
    let heading = heading.to_ascii_lowercase();
    let is_known =
        ["[state]", "[pencilmarks]", "[colours]", "[colors]"].contains(&heading.as_str());
    let gap = lines.blanks_at(0);
    is_known
        .then(|| lines.take_peeked(gap + 1))
        .map(|_| heading)
}

fn pass_over_section<R: Read>(lines: &mut Lines<R>) {
    let is_inside = |line: &Line| !line.text().starts_with(['[', '#']) && !line.text().is_empty();
    let length = (0..81)
        .take_while(|&distance| lines.peek(distance).is_some_and(is_inside))
        .count();
    lines.take_peeked(length);
}

fn join_state(givens: Reading, state: Vec<Reading>) -> Reading {
    let givens = givens?;
    let Ok([state]) = <[Reading; 1]>::try_from(state) else {
        return Err(
            ReadError::new("the [State] of this puzzle is not one grid").on_number(givens.line)
        );
    };
    let state = state?;
    continued(&givens, &state).map_err(|cell| {
        ReadError::new(format!("this [State] does not keep the given at {cell}"))
            .on_number(state.line + cell.index() / 9)
    })
}

/// The position `later`, with the digits of `earlier` known to be placed, if it has them all.
fn continued(earlier: &Board, later: &Board) -> Result<Board, Cell> {
    let mut board = Board {
        title: earlier.title.clone(),
        line: earlier.line,
        ..later.clone()
    };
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
fn play_moves<R: Read>(mut reading: Reading, lines: &mut Lines<R>) -> Reading {
    let (mut erased, mut moves) = ([Digits::NONE; 81], 0);
    while moves < RECORD_LIMIT
        && lines
            .peek_filled(0)
            .is_some_and(|line| is_move(line.text().trim()))
    {
        let gap = lines.blanks_at(0);
        let line = &lines.take_peeked(gap + 1)[gap];
        moves += 1;
        if let Ok(board) = &mut reading
            && play(board, &mut erased, line.text().trim()).is_none()
        {
            reading = Err(
                ReadError::new("this move does not name a digit and a cell open to it").on(line),
            );
        }
    }
    reading.map(|board| {
        if moves > 0 {
            cells::with_legal_marks(board, &erased)
        } else {
            board
        }
    })
}

fn is_move(text: &str) -> bool {
    let figures = text.strip_prefix(['I', 'E']).unwrap_or_default();
    (2..=6).contains(&figures.len()) && figures.bytes().all(|byte| byte.is_ascii_digit())
}

fn play(board: &mut Board, erased: &mut Marks, text: &str) -> Option<()> {
    let givens = *board.givens.get_or_insert(board.grid.filled());
    let cell = text[1..3]
        .parse()
        .ok()
        .filter(|&index| index < 81)
        .map(Cell::at)?;
    let digit = Digit::new(text[3..].parse().ok()?);
    match (&text[..1], text.len()) {
        ("I", 4) if !givens.contains(cell) || board.grid.get(cell) == digit => {
            board.grid.set(cell, digit)
        }
        ("E", 6) => erased[cell.index()] |= digit?,
        _ => return None,
    }
    Some(())
}
