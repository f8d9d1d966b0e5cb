//! Collections with a header that names the puzzle's column.

use std::io::Read;

use super::{
    ReadError, Reading, fields,
    kind::{self, Kind},
    lines::{Line, Lines},
    record, symbols,
};

/// Names for the column or key that holds the puzzle, best first.
pub(super) const PUZZLE_NAMES: [&str; 13] = [
    "puzzle",
    "puzzles",
    "quizzes",
    "quiz",
    "sudokupuzzle",
    "question",
    "board",
    "sudoku",
    "grid",
    "givens",
    "mission",
    "problem",
    "case",
];
/// Names for the column or key that holds the title, best first.
pub(super) const TITLE_NAMES: [&str; 4] = ["name", "title", "id", "gameno"];

/// The most lines that one quoted field may span.
const FIELD_LINES: usize = 20;

/// A column's or key's name without case, spaces or punctuation.
pub(super) fn bare_name(name: &str) -> String {
    name.chars()
        .filter(|symbol| symbol.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

pub(super) struct Table {
    header: String,
    delimiter: char,
    width: usize,
    puzzle: usize,
    titles: Vec<usize>,
}

impl Table {
    /// The table that a line heads, if it names a puzzle column and rows follow.
    pub(super) fn open<R: Read>(header: &Line, lines: &mut Lines<R>) -> Option<Self> {
        let delimiter = fields::delimiter(&header.raw).map_or('|', |(delimiter, _)| delimiter);
        let names: Vec<String> = fields::split(&header.raw, delimiter)
            .map(bare_name)
            .collect();
        let column = |name: &&str| names.iter().position(|found| found == name);
        let named: Vec<usize> = PUZZLE_NAMES.iter().filter_map(column).collect();
        let fallback = *named.first().filter(|_| names.len() > 1)?;
        // The rows have the last word, since `puzzle` may also head a column of numbers.
        let puzzle = (0..FIELD_LINES).find_map(|distance| {
            let line = lines
                .peek(distance)
                .filter(|line| matches!(line.kind(), Kind::Record(_)))?;
            let row: Vec<&str> = fields::split(line.text(), delimiter).collect();
            let is_filled =
                |&column: &usize| row.get(column).is_some_and(|field| field.len() >= 70);
            let is_sound = matches!(line.kind(), Kind::Record(reading) if reading.is_ok());
            let found = named
                .iter()
                .copied()
                .find(is_filled)
                .filter(|_| row.len() > 1);
            found.or((!is_sound && row.len() == names.len()).then_some(fallback))
        })?;
        let titles = TITLE_NAMES.iter().filter_map(column).collect();
        Some(Self {
            header: header.raw.clone(),
            delimiter,
            width: names.len(),
            puzzle,
            titles,
        })
    }

    /// The board in a row; `None` for an empty row, a rule, a comment or the header again.
    pub(super) fn read_row<R: Read>(&self, line: &Line, lines: &mut Lines<R>) -> Option<Reading> {
        let joined = self.joined_row(line, lines);
        let row: Vec<&str> =
            fields::split(joined.as_deref().unwrap_or(&line.raw), self.delimiter).collect();
        let value = row.get(self.puzzle).map(|field| field.trim_matches('"'));
        let reading = value.and_then(|value| record::read_value(value.to_owned(), line.number));
        let is_comment = kind::is_comment(line.text().trim_start());
        match reading {
            Some(Ok(mut board)) if !is_comment || self.puzzle > 0 => {
                let titles = self.titles.iter().filter_map(|&column| row.get(column));
                board.title = titles
                    .map(|field| fields::unquote(field))
                    .find(|title| !title.is_empty());
                Some(Ok(board))
            }
            _ if is_comment || line.raw == self.header => None,
            _ if symbols::words(line.text()).next().is_none()
                || matches!(line.kind(), Kind::Rule) =>
            {
                None
            }
            Some(fault) => Some(fault),
            None => Some(Err(ReadError::new(format!(
                "this line has no puzzle in column {}",
                self.puzzle + 1
            ))
            .on(line))),
        }
    }

    /// The whole of a row in which a quoted field runs over several lines.
    fn joined_row<R: Read>(&self, line: &Line, lines: &mut Lines<R>) -> Option<String> {
        let is_open = |text: &str| text.matches('"').count() % 2 == 1;
        if !is_open(&line.raw)
            || !fields::split(&line.raw, self.delimiter)
                .last()?
                .starts_with('"')
        {
            return None;
        }
        let mut row = line.raw.clone();
        let mut has_puzzle = matches!(line.kind(), Kind::Record(_));
        for distance in 0..FIELD_LINES {
            let next = lines.peek(distance)?;
            // A second puzzle shows that the quote was a stray one.
            if matches!(next.kind(), Kind::Record(_)) && std::mem::replace(&mut has_puzzle, true) {
                return None;
            }
            row.extend(["\n", &next.raw]);
            if !is_open(&row) {
                let fits = fields::split(&row, self.delimiter).count() == self.width;
                return fits.then(|| lines.take_peeked(distance + 1)).map(|_| row);
            }
        }
        None
    }
}
