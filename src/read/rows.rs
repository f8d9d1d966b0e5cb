//! Reads the nine rows of one grid.

use std::ops::Range;

use super::{
    ReadError, Reading,
    cells::{self, Content},
    fields, labels,
    lines::Line,
    symbols::{self, is_blank, is_spacer},
};
use crate::board::Board;

/// A fault, with the index of its row.
type Fault = (usize, ReadError);
/// Each row's cells, as slices of its text.
type Split<'a> = Vec<Vec<&'a str>>;

pub(super) fn read(lines: &[&Line]) -> Reading {
    let rows: Vec<&str> = lines.iter().map(|line| line.text()).collect();
    let delimiter = sheet_delimiter(&rows);
    let as_written = read_rows(&rows, delimiter);
    let labelled = labels::erase_row_labels(&rows, delimiter.is_some()).map(|rows| {
        read_rows(
            &rows.iter().map(String::as_str).collect::<Vec<_>>(),
            delimiter,
        )
    });
    // Digits down the side are cells if the rows are whole with them. A sheet may have spare columns, though.
    let result = match (as_written, labelled) {
        (Ok(_), Some(Ok(board))) if delimiter.is_some() => Ok(board),
        (Err(_), Some(labelled)) => labelled,
        (as_written, _) => as_written,
    };
    result
        .map(|board| Board {
            line: lines[0].number,
            ..board
        })
        .map_err(|(row, error)| error.on(lines[row]))
}

/// The delimiter of rows that come from a spreadsheet.
pub(super) fn sheet_delimiter(rows: &[&str]) -> Option<char> {
    let widest = rows
        .iter()
        .filter(|row| !row.contains('|'))
        .filter_map(|row| fields::delimiter(row));
    widest
        .max_by_key(|&(_, count)| count)
        .filter(|&(_, count)| count >= 6)
        .map(|(delimiter, _)| delimiter)
}

/// Whether a sheet leaves out the empty fields at the end of each row.
pub(super) fn is_ragged(rows: &[&str], delimiter: char) -> bool {
    let has_empty_field =
        |row: &&str| row.contains(delimiter) && fields::split(row, delimiter).any(is_void);
    let ends_empty =
        |row: &&str| !is_void(row) && row.trim_end_matches([' ', '"']).ends_with(delimiter);
    rows.iter().filter(|row| !is_void(row)).any(has_empty_field) && !rows.iter().any(ends_empty)
}

/// Whether a row has neither a digit nor a symbol for a blank.
pub(super) fn is_void(row: &str) -> bool {
    row.chars().all(is_spacer)
}

/// The only stretch of nine that covers everything in use, among `length` rows or columns.
pub(super) fn only_window(length: usize, is_used: impl Fn(usize) -> bool) -> Option<Range<usize>> {
    let (first, last) = (
        (0..length).find(|&at| is_used(at)),
        (0..length).rfind(|&at| is_used(at)),
    );
    let earliest = last.map_or(0, |last| last.saturating_sub(8));
    let latest = first.unwrap_or(length).min(length.checked_sub(9)?);
    (earliest == latest).then_some(earliest..earliest + 9)
}

fn read_rows(rows: &[&str], delimiter: Option<char>) -> Result<Board, Fault> {
    let split = match delimiter {
        Some(delimiter) => split_sheet(rows, delimiter)?,
        None => split_drawing(rows)?,
    };
    let is_written = |cell: &&str| Content::of_field(cell) != Some(Content::Blank);
    let has_marks = split.iter().flatten().all(is_written);
    let mut contents = Vec::with_capacity(81);
    for (row, cells) in split.iter().enumerate() {
        let offset = |cell: &str| symbols::offset_in(rows[row], cell.trim_start());
        if cells.len() != 9 {
            return Err((row, ReadError::row_length(cells.len())));
        }
        for cell in cells {
            let content =
                Content::of_field(cell).or_else(|| Content::of_marks(cell).filter(|_| has_marks));
            let fault = || {
                (
                    row,
                    ReadError::not_a_cell(&fields::unquote(cell), contents.len()).at(offset(cell)),
                )
            };
            contents.push(content.ok_or_else(fault)?);
        }
    }
    Ok(cells::board_of(&contents))
}

fn split_sheet<'a>(rows: &[&'a str], delimiter: char) -> Result<Split<'a>, Fault> {
    let mut split: Split = rows
        .iter()
        .map(|row| fields::split(row, delimiter).collect())
        .collect();
    let widest = split.iter().map(Vec::len).max().unwrap_or(0);
    if widest >= 9 && is_ragged(rows, delimiter) {
        if let Some(row) = split
            .iter()
            .position(|cells| widest == 10 && cells.len() == 10 && !is_void(cells[0]))
        {
            return Err((row, ReadError::row_length(10)));
        }
        split
            .iter_mut()
            .zip(rows)
            .for_each(|(cells, row)| cells.resize(widest, &row[row.len()..]));
    }
    // The last row of a printed list has no comma after it.
    if let [.., above, last] = &mut split[..]
        && above.len() == 10
        && last.len() == 9
        && rows[8].contains(']')
    {
        last.push(&rows[8][..0]);
    }
    if widest <= 9 || split.iter().any(|cells| cells.len() != widest) {
        return Ok(split);
    }
    let is_used = |column: usize| split.iter().any(|cells| !is_void(cells[column]));
    let used: Vec<usize> = (0..widest).filter(|&column| is_used(column)).collect();
    let columns = match only_window(widest, is_used) {
        Some(window) => window.collect(),
        // Empty columns between the boxes.
        None if used.len() == 9
            && used
                .iter()
                .map(|at| at - used[0])
                .eq([0, 1, 2, 4, 5, 6, 8, 9, 10]) =>
        {
            used
        }
        None => {
            let message =
                format!("this sheet has {widest} columns, and it is unclear which 9 are the grid");
            return Err((0, ReadError::new(message)));
        }
    };
    Ok(split
        .iter()
        .map(|cells| columns.iter().map(|&column| cells[column]).collect())
        .collect())
}

fn split_drawing<'a>(rows: &[&'a str]) -> Result<Split<'a>, Fault> {
    let is_mostly_whole =
        |split: &Split| split.iter().filter(|cells| cells.len() == 9).count() >= 5;
    let boxed: Split = rows.iter().map(|row| between_bars(row)).collect();
    if is_mostly_whole(&boxed) {
        return Ok(boxed);
    }
    let words: Split = rows
        .iter()
        .map(|row| symbols::words(row).collect())
        .collect();
    let is_marks = |word: &&str| word.len() > 1 && Content::of_marks(word).is_some();
    let is_dotted = words
        .iter()
        .flatten()
        .any(|word| word.contains(['.', '0']) && Content::of_field(word).is_none());
    let has_blank = words
        .iter()
        .flatten()
        .any(|word| Content::of_field(word) == Some(Content::Blank));
    let has_long_cell = |word: &&str| {
        word.len() > 1 && word.contains(char::is_alphanumeric) && Content::of_field(word).is_some()
    };
    if is_mostly_whole(&words)
        && (words.iter().flatten().any(has_long_cell) && !is_dotted
            || words.iter().flatten().any(is_marks) && !has_blank)
    {
        return Ok(words);
    }
    let symbols: Split = rows
        .iter()
        .map(|row| row.matches(|symbol| !is_spacer(symbol)).collect())
        .collect();
    if is_mostly_whole(&symbols) && symbols.iter().all(|cells| cells.len() >= 9) {
        return Ok(symbols);
    }
    let is_positional =
        rows.iter().all(|row| !row.contains(is_blank)) && rows.iter().any(|row| row.contains(' '));
    if is_positional {
        split_by_position(rows)
    } else {
        Ok(symbols)
    }
}

/// The cells of a row that has a bar between every two.
fn between_bars(row: &str) -> Vec<&str> {
    let mut cells: Vec<&str> = row.split('|').collect();
    if cells.len() > 11 && cells.iter().filter(|cell| !cell.is_empty()).count() >= 9 {
        // Double bars part the boxes.
        let last = cells.len() - 1;
        let kept = cells
            .iter()
            .enumerate()
            .filter(|&(at, cell)| at == 0 || at == last || !cell.is_empty());
        cells = kept.map(|(_, cell)| *cell).collect();
    }
    match cells[..] {
        [before, ref inner @ .., after]
            if cells.len() != 9 && is_void(before) && is_void(after) =>
        {
            inner.to_vec()
        }
        _ => cells,
    }
}

/// Where blanks are spaces, the digits must line up in nine columns.
fn split_by_position<'a>(rows: &[&'a str]) -> Result<Split<'a>, Fault> {
    let written = |row: &'a str| row.match_indices(|symbol| !is_spacer(symbol));
    let mut used: Vec<usize> = rows
        .iter()
        .flat_map(|row| written(row))
        .map(|(at, _)| at)
        .collect();
    used.sort_unstable();
    used.dedup();
    let mut places = [None; 9];
    let mut split = Split::new();
    for (index, row) in rows.iter().enumerate() {
        let mut cells = vec![&row[..0]; 9];
        for (at, symbol) in written(row) {
            let column = if row.contains('|') {
                column_by_bars(row, at)
            } else {
                column_by_use(rows, &used, at)
            };
            let column =
                column.filter(|&column| *places[column].get_or_insert(at) == at).ok_or_else(|| {
                    let message =
                        "the cells of this grid do not line up in 9 columns; write a dot for each blank";
                    (index, ReadError::new(message).at(at))
                })?;
            cells[column] = symbol;
        }
        split.push(cells);
    }
    Ok(split)
}

fn column_by_bars(row: &str, at: usize) -> Option<usize> {
    let bars: Vec<usize> = row.match_indices('|').map(|(at, _)| at).collect();
    let ([_, left, right, _] | [left, right]) = bars[..] else {
        return None;
    };
    let pitch = right - left;
    let from_edge = (at + pitch)
        .checked_sub(left + 1)
        .filter(|&from_edge| from_edge < 3 * pitch && pitch > 3)?;
    let within = from_edge % pitch * 3 / (pitch - 1);
    (within < 3).then_some(from_edge / pitch * 3 + within)
}

fn column_by_use(rows: &[&str], used: &[usize], at: usize) -> Option<usize> {
    match rows[0].len() {
        9 if rows.iter().all(|row| row.len() == 9) => Some(at),
        17 if rows.iter().all(|row| row.len() == 17) => at.is_multiple_of(2).then_some(at / 2),
        _ => used.binary_search(&at).ok().filter(|_| used.len() == 9),
    }
}
