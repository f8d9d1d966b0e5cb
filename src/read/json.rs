//! Finds the boards in JSON or an array literal, by their shape and by the names of keys.

use super::{
    ReadError, Reading,
    cells::{self, Content},
    literal::{Document, Items, Value},
    record, symbols,
    table::{PUZZLE_NAMES, TITLE_NAMES, bare_name},
};
use crate::board::{Board, Cells, Digits};

/// Keys whose boards are not puzzles.
const OTHER_BOARDS: [&str; 7] = [
    "solution",
    "solutions",
    "solved",
    "answer",
    "steps",
    "candidates",
    "error",
];
/// The most values of a list that are looked at to tell its shape.
const SAMPLE: usize = 730;

pub(super) fn read(document: &Document) -> Vec<Reading> {
    let mut finder = Finder {
        document,
        found: Vec::new(),
    };
    Items(&document.text).for_each(|(_, value)| finder.search(value));
    finder.found
}

struct Finder<'a> {
    document: &'a Document,
    found: Vec<Reading>,
}

impl<'a> Finder<'a> {
    fn search(&mut self, value: Value<'a>) {
        match (self.one_board(value), value) {
            (Some(reading), _) => self.found.push(reading),
            (None, Value::Group(inside))
                if Items(inside).next().is_some_and(|(key, _)| key.is_some()) =>
            {
                self.search_object(inside);
            }
            (None, Value::Group(inside)) => self.search_list(inside),
            (None, _) => {}
        }
    }

    /// In a list of puzzles, an item like them that holds none is a fault.
    fn search_list(&mut self, inside: &'a str) {
        let start = self.found.len();
        let (mut sound, mut gaps) = (0, Vec::new());
        for (_, item) in Items(inside) {
            let before = self.found.len();
            self.search(item);
            if self.found.len() > before {
                sound += 1;
            } else if gaps.len() <= sound + SAMPLE {
                gaps.push((before - start, item));
            }
        }
        if gaps.is_empty() || gaps.len() >= sound {
            return;
        }
        let mut readings = self.found.split_off(start).into_iter();
        let mut passed = 0;
        for (position, item) in gaps {
            self.found.extend(readings.by_ref().take(position - passed));
            self.found.push(Err(self.locate(
                ReadError::new("this item of the list is not a puzzle"),
                item,
            )));
            passed = position;
        }
        self.found.extend(readings);
    }

    fn search_object(&mut self, inside: &'a str) {
        let entries =
            || Items(inside).map(|(key, value)| (bare_name(key.unwrap_or_default()), value));
        let is_known = |key: &str| {
            PUZZLE_NAMES.contains(&key)
                || TITLE_NAMES.contains(&key)
                || ["candidates", "cells"].contains(&key)
        };
        let known: Vec<(String, Value)> = entries()
            .filter(|(key, _)| is_known(key))
            .take(SAMPLE)
            .collect();
        let get = |name: &str| {
            known
                .iter()
                .find(|(key, _)| key == name)
                .map(|&(_, value)| value)
        };
        if let Some(cells) = get("cells").filter(|cells| cells.slice().contains("\"earmarks\"")) {
            let message =
                "this is a GNOME Sudoku save, which cannot be read; type the puzzle as text";
            return self
                .found
                .push(Err(self.locate(ReadError::new(message), cells)));
        }
        let start = self.found.len();
        let named = ["board"]
            .iter()
            .chain(&PUZZLE_NAMES)
            .filter_map(|name| self.one_board(get(name)?))
            .next();
        match named {
            Some(reading) => {
                let givens = ["givens", "puzzle"]
                    .iter()
                    .find_map(|name| self.one_board(get(name)?));
                let reading =
                    reading.and_then(|board| self.with_progress(board, givens, get("candidates")));
                self.found.push(reading);
            }
            None => entries()
                .filter(|(key, _)| !OTHER_BOARDS.contains(&key.as_str()))
                .for_each(|(_, value)| self.search(value)),
        }
        match &mut self.found[start..] {
            [Ok(board)] => {
                let mut titles = TITLE_NAMES.iter().filter_map(|name| get(name)?.text());
                board.title = titles
                    .find(|title| !title.is_empty() && title != "null")
                    .or(board.title.take());
            }
            [] => {
                if let Some(value @ Value::Quoted(_)) = get("puzzle").or(get("board")) {
                    let count = value.text().map_or(0, |text| symbols::count_cells(&text));
                    self.found.push(Err(
                        self.locate(ReadError::cell_count("this puzzle", count), value)
                    ));
                }
            }
            _ => {}
        }
    }

    fn with_progress(
        &self,
        mut board: Board,
        givens: Option<Reading>,
        marks: Option<Value>,
    ) -> Reading {
        if let Some(givens) = givens
            .transpose()?
            .filter(|givens| givens.grid != board.grid)
        {
            if let Some(cell) = cells::first_lost(&givens.grid, &board.grid) {
                let message = format!("this board does not keep the given at {cell}");
                return Err(ReadError::new(message).on_number(board.line));
            }
            board.givens = Some(givens.grid.filled());
        }
        if let Some(value @ Value::Group(inside)) =
            marks.filter(|marks| !marks.slice().trim().is_empty())
        {
            let message = "the candidates must be 81 strings of digits, one for each cell";
            let mut marks =
                read_marks(inside).ok_or_else(|| self.locate(ReadError::new(message), value))?;
            board
                .grid
                .filled()
                .iter()
                .for_each(|cell| marks[cell.index()] = Digits::NONE);
            let has_any = Cells::ALL
                .iter()
                .any(|cell| !marks[cell.index()].is_empty());
            board.marks = has_any.then(|| Box::new(marks));
        }
        Ok(board)
    }

    /// The board that a value is, as a string, 81 cells or nine rows.
    fn one_board(&self, value: Value<'a>) -> Option<Reading> {
        let line = self.document.line_of(value.slice());
        let Value::Group(inside) = value else {
            let text = value
                .text()
                .filter(|text| text.len() >= record::SHORTEST_RUN)?;
            return record::read_value(text, line);
        };
        let items: Vec<Value> = Items(inside)
            .take(SAMPLE)
            .map(|(key, item)| key.is_none().then_some(item))
            .collect::<Option<_>>()?;
        let reading = if items.len() >= 60 && is_mostly_cells(&items) {
            self.flat_list(value, &items)
        } else {
            self.list_of_rows(value, &items)?
        };
        Some(reading.map(|board| Board { line, ..board }))
    }

    fn flat_list(&self, list: Value, items: &[Value<'a>]) -> Reading {
        let line = |item: &Value| self.document.line_of(item.slice());
        let rows: Vec<&[Value]> = items
            .chunk_by(|one, next| line(one) == line(next))
            .collect();
        // Laid out as a grid, a short row and a long row can still total 81.
        let is_grid = rows.len() == 9 && rows.iter().filter(|row| row.len() == 9).count() >= 5;
        match rows.iter().find(|row| is_grid && row.len() != 9) {
            Some(row) => Err(self.locate(ReadError::row_length(row.len()), row[0])),
            None if items.len() == 81 => self.read_cells(items),
            None => {
                let count = Items(list.slice()).count();
                Err(self.locate(ReadError::cell_count("this list", count), list))
            }
        }
    }

    fn list_of_rows(&self, list: Value, items: &[Value<'a>]) -> Option<Reading> {
        if !(4..=25).contains(&items.len()) {
            return None;
        }
        let rows: Vec<Vec<Value>> = items.iter().map(|&item| row_cells(item)).collect();
        let fitting = |width: usize| {
            rows.iter()
                .filter(|row| row.len() == width && is_mostly_cells(row))
                .count()
        };
        let width = [9, rows.len()]
            .into_iter()
            .find(|&width| fitting(width) * 2 > rows.len());
        let is_rowlike = |row: &&Vec<Value>| (6..=12).contains(&row.len()) && is_mostly_cells(row);
        if rows.len() != 9 {
            return Some(Err(
                self.locate(ReadError::grid_size(rows.len(), width?), list)
            ));
        }
        if rows.iter().filter(is_rowlike).count() < 5 {
            return None;
        }
        Some(match rows.iter().position(|row| row.len() != 9) {
            Some(at) => {
                let message = format!("row {} has {} cells; a row needs 9", at + 1, rows[at].len());
                Err(self.locate(ReadError::new(message), items[at]))
            }
            None => self.read_cells(&rows.concat()),
        })
    }

    fn read_cells(&self, items: &[Value]) -> Reading {
        let read = |(index, &item): (usize, &Value)| {
            content(item).ok_or_else(|| {
                self.locate(
                    ReadError::not_a_cell(item.slice().trim_matches('"'), index),
                    item,
                )
            })
        };
        let contents: Vec<Content> = items
            .iter()
            .enumerate()
            .map(read)
            .collect::<Result<_, _>>()?;
        Ok(cells::board_of(&contents))
    }

    fn locate(&self, error: ReadError, value: Value) -> ReadError {
        error.on_number(self.document.line_of(value.slice()))
    }
}

fn content(value: Value) -> Option<Content> {
    match value {
        Value::Word("-1") => Some(Content::Blank),
        Value::Word(word) => Content::of_field(
            word.strip_suffix('.')
                .filter(|rest| !rest.is_empty())
                .unwrap_or(word),
        ),
        Value::Quoted(quoted) => Content::of_field(&symbols::plain(quoted)),
        Value::Group(_) => None,
    }
}

/// Two-figure numbers count, so that larger grids are recognised.
fn is_mostly_cells(items: &[Value]) -> bool {
    let is_cell = |item: &&Value| {
        content(**item).is_some() || matches!(item, Value::Word(word) if word.len() == 2)
    };
    items.iter().filter(is_cell).count() * 4 >= items.len() * 3
}

/// The cells of a row written as a list or as one string.
fn row_cells(row: Value<'_>) -> Vec<Value<'_>> {
    match row {
        Value::Group(inside) => Items(inside)
            .take(26)
            .map_while(|(key, cell)| key.is_none().then_some(cell))
            .collect(),
        Value::Quoted(quoted) if quoted.len() == 11 => {
            quoted[1..10].matches(|_| true).map(Value::Word).collect()
        }
        Value::Quoted(quoted) => quoted
            .matches(|symbol| !symbols::is_spacer(symbol))
            .take(26)
            .map(Value::Word)
            .collect(),
        Value::Word(_) => Vec::new(),
    }
}

fn read_marks(inside: &str) -> Option<[Digits; 81]> {
    let marks = Items(inside)
        .take(82)
        .map(|(_, cell)| cells::digits(&symbols::words(cell.slice()).collect::<String>()));
    marks.collect::<Option<Vec<Digits>>>()?.try_into().ok()
}
