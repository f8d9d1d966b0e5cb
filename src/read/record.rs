//! A whole puzzle on one line, perhaps among an id, a solution and a comment.

use super::{
    ReadError, Reading,
    cells::{self, Content},
    fields, hodoku, kind,
    lines::Line,
    link,
    symbols::{self, is_cell, is_digit, is_spacer},
};
use crate::board::{Board, Digit};

/// A run of cells this long is meant as a puzzle, not as a row or an id.
pub(super) const SHORTEST_RUN: usize = 20;
/// Cells with spaces between are meant as a puzzle from this many on.
const FEWEST_SPREAD: usize = 45;

/// The puzzle of a line, or `None` if the line is not meant as one.
pub(super) fn read(line: &Line) -> Option<Reading> {
    let text = line.text();
    let reading = hodoku::read(text)
        .or_else(|| space_blanks(line))
        .or_else(|| run_of_cells(line))
        .or_else(|| link::read(text))
        .or_else(|| scientific_number(text))
        .or_else(|| spread_cells(text))?;
    Some(
        reading
            .map(|board| Board {
                line: line.number,
                ..board
            })
            .map_err(|error| error.on(line)),
    )
}

/// The puzzle in a field or string of its own, which starts on line `number`.
pub(super) fn read_value(value: String, number: usize) -> Option<Reading> {
    match value.parse() {
        Ok(grid) => Some(Ok(Board {
            line: number,
            ..Board::new(grid)
        })),
        _ => read(&Line::new(number, value)),
    }
}

fn is_boundary(symbol: char) -> bool {
    is_spacer(symbol) || matches!(symbol, '#' | ':' | '=' | '(' | ')' | '<' | '>')
}

fn is_run(word: &str) -> bool {
    if word.len() < SHORTEST_RUN {
        return false;
    }
    let cells = symbols::count_cells(word);
    let is_larger_grid = matches!(word.len(), 144 | 256 | 625) && cells * 2 > word.len();
    let is_leader = !word.contains(is_digit) && word.len() < 70;
    let has_odd_blanks = word.len() == 81 && word.matches(is_digit).count() >= 17;
    (cells * 8 >= word.chars().count() * 7 || is_larger_grid || has_odd_blanks) && !is_leader
}

fn run_of_cells(line: &Line) -> Option<Reading> {
    let text = line.text();
    let mut runs = text
        .split(is_boundary)
        .filter(|word| is_run(word))
        .peekable();
    // A short run before the puzzle is its id.
    let id = runs.next_if(|run| run.len() < 40);
    let first = runs.next().or(id)?;
    let before = &text[..symbols::offset_in(text, first)];
    let word = &text[before.rfind(is_spacer).unwrap_or(0)..before.len() + first.len()];
    if word.contains(['/', '?', '#']) && link::is_link(word) {
        return None;
    }
    let mut board = match read_run(first, before.len()) {
        Ok(board) => board,
        // The run may be one band of three, or rows with slashes between.
        Err(error) if first.len() < 81 || first.contains('/') => {
            return spread_cells(text)
                .filter(Result::is_ok)
                .or(Some(Err(error)));
        }
        Err(error) => return Some(Err(error)),
    };
    // A solution must not pass for the puzzle that was cut short before it.
    let is_stump =
        |word: &&str| word.len() >= 9 && word.chars().all(is_cell) && word.contains(['.', '0']);
    if let Some(stump) = before
        .split(is_boundary)
        .find(is_stump)
        .filter(|_| board.grid.filled().len() == 81)
    {
        return Some(Err(
            ReadError::cell_count("this puzzle", stump.len()).at(symbols::offset_in(text, stump))
        ));
    }
    let mut last = first;
    for (run, other) in runs.filter_map(|run| Some((run, read_run(run, 0).ok()?))) {
        last = run;
        if board.grid.filled().len() == 81 && cells::first_lost(&other.grid, &board.grid).is_none()
        {
            board = other;
        } else if other.grid.filled().len() < 81
            && cells::first_lost(&board.grid, &other.grid).is_some()
        {
            let error =
                ReadError::new("this line holds a second puzzle; give each a line of its own");
            return Some(Err(error.at(symbols::offset_in(text, run))));
        }
    }
    let after = &text[symbols::offset_in(text, last) + last.len()..];
    board.title = title(line, before).or_else(|| title(line, after));
    Some(Ok(board))
}

/// Reads 81 or 729 characters that start at `offset` in their line.
fn read_run(run: &str, offset: usize) -> Reading {
    // Where blanks are zeros, a final dot ends a sentence.
    let run = run
        .strip_suffix('.')
        .filter(|rest| !rest.contains('.') && rest.contains('0'))
        .unwrap_or(run);
    if run.len() == 729 {
        return sukaku(run, offset);
    }
    let foreign = run.char_indices().find(|&(_, symbol)| !is_cell(symbol));
    match (run.chars().count(), foreign) {
        (81, Some((at, symbol))) => {
            Err(ReadError::not_a_cell(&symbol.to_string(), at).at(offset + at))
        }
        (count @ (..=143 | 145..=255), Some((at, _))) => {
            Err(ReadError::cell_count("this line", count).at(offset + at))
        }
        _ => cells::read_symbols(run, "this line"),
    }
}

/// Nine characters a cell, each either its own digit or a blank.
fn sukaku(run: &str, offset: usize) -> Reading {
    let is_misplaced = |&(at, symbol): &(usize, char)| {
        !symbols::is_blank(symbol) && symbol != Digit::at(at % 9).to_char()
    };
    if let Some((at, _)) = run.char_indices().find(is_misplaced) {
        let message = "this line has 729 characters, but is not nine pencil marks for each cell; \
                       if it is nine puzzles, give each a line of its own";
        return Err(ReadError::new(message).at(offset + at));
    }
    let marks = |slots: &[u8]| {
        slots
            .iter()
            .filter_map(|&slot| Digit::from_char(slot.into()))
            .collect()
    };
    let contents: Vec<Content> = run
        .as_bytes()
        .chunks(9)
        .map(marks)
        .map(Content::of_digits)
        .collect();
    Ok(cells::board_of(&contents))
}

fn title(line: &Line, part: &str) -> Option<String> {
    let is_filler = |symbol: char| symbol.is_whitespace() || ",;#:=|`".contains(symbol);
    let part = part
        .trim_end_matches(['(', '<', '\''])
        .trim_start_matches([')', '>', '\'']);
    // An odd quote belongs to the puzzle's own field.
    let part = match part.matches('"').count() % 2 {
        1 => part
            .strip_prefix('"')
            .or(part.strip_suffix('"'))
            .unwrap_or(part),
        _ => part,
    };
    let part = part.trim_matches(is_filler);
    part.contains(char::is_alphanumeric)
        .then(|| fields::unquote(line.as_written(part)))
}

/// Digits with spaces for blanks, where only the position tells the cell.
fn space_blanks(line: &Line) -> Option<Reading> {
    let text = line.text().strip_prefix('"').unwrap_or(line.text());
    let length = text
        .find(|symbol| !is_digit(symbol) && symbol != ' ')
        .unwrap_or(text.len());
    let (run, after) = text.split_at(length);
    let ends_well = after.is_empty() || after.starts_with(['\t', ',', ';', '#', '"']);
    let has_gap = run.trim().contains(' ') && (run.contains("  ") || matches!(length, 81 | 82));
    let longest_word = run.split(' ').map(str::len).max().unwrap_or(0);
    if length < FEWEST_SPREAD
        || !has_gap
        || symbols::count_cells(run) >= 81
        || kind::is_marks_row(text)
    {
        return None;
    }
    if run
        .get(81..)
        .is_some_and(|rest| rest.starts_with(' ') || rest.is_empty() && ends_well)
    {
        // More digits after the 81 cells could be a comment or cells pushed along.
        let is_clear =
            run[81..].trim().is_empty() || !ends_well && run[81..].ends_with(|end| end != ' ');
        if is_clear && longest_word < 70 && symbols::count_cells(run) > 11 {
            let title = title(line, &text[81..]);
            return Some(
                cells::read_symbols(&run[..81], "this line").map(|board| Board { title, ..board }),
            );
        }
    }
    let message =
        format!("this line has {length} cells, counting spaces as blanks; a puzzle needs 81");
    (ends_well && symbols::count_cells(run) >= 17).then(|| Err(ReadError::new(message)))
}

/// What is left of a puzzle that a spreadsheet took for a number.
fn scientific_number(text: &str) -> Option<Reading> {
    let is_number = |word: &&str| {
        word.split_once(['E', 'e'])
            .is_some_and(|(digits, exponent)| {
                let is_large = exponent.starts_with('+')
                    && exponent.parse::<u8>().is_ok_and(|power| power >= 40);
                is_large && digits.parse::<f64>().is_ok()
            })
    };
    let number = text.split(is_boundary).find(is_number)?;
    let message = "a spreadsheet turned this puzzle into a number in scientific notation, and its digits \
                   are lost; go back to the original and import the column as text";
    Some(Err(
        ReadError::new(message).at(symbols::offset_in(text, number))
    ))
}

/// Cells in groups or fields of their own, as in `53..7.... 6..195...` or `5,3,,,7`.
fn spread_cells(text: &str) -> Option<Reading> {
    if text.len() < FEWEST_SPREAD {
        return None;
    }
    if let Some((delimiter, 70..=92)) = fields::delimiter(text)
        && let Some(contents) = fields::split(text, delimiter)
            .map(Content::of_field)
            .collect::<Option<Vec<_>>>()
    {
        return Some(match contents.len() {
            81 => Ok(cells::board_of(&contents)),
            count => Err(ReadError::cell_count("this line", count)),
        });
    }
    let text = text.split_once('#').map_or(text, |(cells, _)| cells);
    let groups: Vec<&str> = symbols::words(text)
        .flat_map(|word| word.split_terminator('/'))
        .collect();
    let joined = groups.concat();
    let is_bold_row = groups.len() <= 10 && text.contains("**") && text.matches('|').count() >= 8;
    if joined.len() < FEWEST_SPREAD
        || !joined.chars().all(is_cell)
        || is_bold_row
        || kind::is_marks_row(text)
    {
        return None;
    }
    // A short row and a long row can still total 81.
    let is_even =
        |group: &str| group.len() == 1 || group.len() == 3 || group.len().is_multiple_of(9);
    match groups.iter().find(|group| !is_even(group)) {
        Some(group) if joined.len() == 81 => {
            let message = format!("this group has {} cells; a row needs 9", group.len());
            Some(Err(
                ReadError::new(message).at(symbols::offset_in(text, group))
            ))
        }
        _ => Some(cells::read_symbols(&joined, "this line")),
    }
}
