//! Walks the lines of an input, handing each to its reader and titles to their boards.

use std::{collections::VecDeque, io::Read};

use super::{
    RECORD_LIMIT, ReadError, Reading,
    block::{self, Block},
    cells, fields, json,
    kind::Kind,
    lines::{Line, Lines},
    link, literal, progress, record, symbols,
    table::{self, Table},
    xml,
};

/// What the line before was.
#[derive(Clone, Copy, PartialEq)]
enum Previous {
    Blanks(usize),
    Comment,
    Text,
    /// A line of a list of puzzles, sound or not.
    Record,
    Other,
}

pub(super) struct Scanner<R> {
    lines: Lines<R>,
    ready: VecDeque<Reading>,
    table: Option<Table>,
    title: Option<String>,
    previous: Previous,
    /// How many puzzles have been read from one line each.
    listed: usize,
    /// Whether a puzzle of the list had a title line, so that more may.
    has_title_lines: bool,
    /// The bytes passed since the last board or error.
    idle: usize,
    /// Why the input has no board; `None` once it has yielded anything.
    nothing: Option<Nothing>,
}

enum Nothing {
    Empty,
    Text,
    Suspect(ReadError),
}

impl<R: Read> Iterator for Scanner<R> {
    type Item = Reading;

    #[inline]
    fn next(&mut self) -> Option<Reading> {
        if self.previous == Previous::Record
            && self.ready.is_empty()
            && let Some(board) = self.lines.next_bare_puzzle()
        {
            self.listed += 1;
            return Some(Ok(board));
        }
        self.next_slowly()
    }
}

impl<R: Read> Scanner<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            ready: VecDeque::new(),
            table: None,
            title: None,
            previous: Previous::Other,
            listed: 0,
            has_title_lines: false,
            idle: 0,
            nothing: Some(Nothing::Empty),
        }
    }

    fn next_slowly(&mut self) -> Option<Reading> {
        while self.ready.is_empty() {
            let Some(line) = self.lines.next_line() else {
                return self.last_word().map(Err);
            };
            let number = line.number;
            self.idle += line.raw.len() + 1;
            self.read_line(line);
            if self.ready.is_empty() && self.idle > RECORD_LIMIT {
                let error = ReadError::new(
                    "no puzzle in 1 MiB of text, which is the limit, so reading stops here",
                );
                let error = self.suspect_or(error.on_number(number));
                self.ready.push_back(Err(error));
                self.lines.stop();
            }
        }
        (self.idle, self.nothing) = (0, None);
        self.ready.pop_front()
    }

    fn last_word(&mut self) -> Option<ReadError> {
        let nothing = self.nothing.take();
        self.lines.failure.take().or(nothing.map(|nothing| match nothing {
            Nothing::Empty => ReadError::new("the input is empty"),
            Nothing::Suspect(error) => error,
            Nothing::Text => ReadError::new(
                "no puzzle found; write 81 cells on one line, or nine lines of nine, with a dot for a blank",
            ),
        }))
    }

    fn suspect_or(&mut self, error: ReadError) -> ReadError {
        if let Some(Nothing::Suspect(suspect)) = self.nothing.take() {
            suspect
        } else {
            error
        }
    }

    /// Keeps the first reason why text that was passed over is no board, in case none is found.
    fn suspect(&mut self, error: ReadError) {
        if let Some(Nothing::Empty | Nothing::Text) = self.nothing {
            self.nothing = Some(Nothing::Suspect(error));
        }
    }

    fn read_line(&mut self, line: Line) {
        if let Some(table) = &self.table
            && line.cut.is_none()
        {
            self.previous = Previous::Other;
            return match table.read_row(&line, &mut self.lines) {
                Some(Err(error)) => self.read_odd_row(&line, error),
                reading => self.ready.extend(reading),
            };
        }
        if matches!(self.nothing, Some(Nothing::Empty)) && !line.text().trim().is_empty() {
            self.nothing = Some(Nothing::Text);
        }
        self.previous = match line.kind() {
            Kind::Blank => self.pass_blank(),
            Kind::Comment => self.read_comment(&line),
            Kind::Record(reading) => self.read_record(&line, Reading::clone(reading)),
            Kind::Literal => self.read_literal(&line),
            Kind::Xml => {
                let readings = xml::read(&line, &mut self.lines);
                self.ready.extend(readings);
                Previous::Other
            }
            Kind::Text => self.read_text(&line),
            Kind::Row | Kind::Rule | Kind::Scrap => self.read_block(line),
        };
    }

    /// A line with no puzzle in the table's column may head another table.
    fn read_odd_row(&mut self, line: &Line, error: ReadError) {
        let is_text = matches!(line.kind(), Kind::Text);
        match is_text
            .then(|| Table::open(line, &mut self.lines))
            .flatten()
        {
            Some(table) => self.table = Some(table),
            None => self.ready.push_back(Err(error)),
        }
    }

    fn blanks_before(&self) -> usize {
        if let Previous::Blanks(count) = self.previous {
            count
        } else {
            0
        }
    }

    fn pass_blank(&mut self) -> Previous {
        // A comment names only the board right under it.
        if self.previous == Previous::Comment {
            self.title = None;
        }
        Previous::Blanks(self.blanks_before() + 1)
    }

    fn read_comment(&mut self, line: &Line) -> Previous {
        let text = line.raw.trim();
        match text.as_bytes() {
            // The headers of an .sdk file, of which only the description names the puzzle.
            [b'#', code @ b'A'..=b'Z', rest @ ..]
                if !rest.first().is_some_and(u8::is_ascii_lowercase)
                    || rest.starts_with(b"http") =>
            {
                if *code == b'D' {
                    self.title = title_of(&text[2..]);
                }
            }
            _ => self.title = title_of(text.trim_start_matches(['#', '%', '/'])),
        }
        let is_heading = self
            .lines
            .peek_filled(0)
            .is_some_and(|next| matches!(next.kind(), Kind::Row | Kind::Rule));
        if is_heading {
            Previous::Other
        } else {
            Previous::Comment
        }
    }

    fn read_text(&mut self, line: &Line) -> Previous {
        self.table = Table::open(line, &mut self.lines);
        if self.table.is_some() {
            return Previous::Other;
        }
        let fault = match link::is_link(line.text()) {
            true => link::no_cells().on(line),
            false => {
                ReadError::new("this line is not a puzzle; start it with # if it is a comment")
                    .on(line)
            }
        };
        if self.breaks_list() {
            self.ready.push_back(Err(fault));
            return Previous::Record;
        }
        if link::is_link(line.text()) {
            self.suspect(fault);
        }
        let is_label = table::PUZZLE_NAMES.contains(&table::bare_name(&line.raw).as_str());
        if !is_label
            && !line.raw.starts_with("sep=")
            && (self.previous != Previous::Text || self.title.is_none())
        {
            self.title = title_of(&line.raw);
        }
        Previous::Text
    }

    /// Whether text here stands in place of a puzzle, rather than over or under one.
    fn breaks_list(&mut self) -> bool {
        let is_record = |lines: &mut Lines<R>, at| {
            matches!(lines.peek_kind(at), Some(Kind::Record(_) | Kind::Literal))
        };
        self.previous == Previous::Record
            && !self.has_title_lines
            && (self.listed > 1 || (0..3).any(|distance| is_record(&mut self.lines, distance)))
    }

    fn read_record(&mut self, line: &Line, reading: Reading) -> Previous {
        self.has_title_lines |= self.title.is_some() && self.previous != Previous::Comment;
        if reading.is_err()
            && let Some(unwrapped) = self.unwrap_line(line)
        {
            self.push(unwrapped);
            return Previous::Other;
        }
        self.listed += usize::from(reading.is_ok());
        self.push(reading);
        Previous::Record
    }

    /// Joins a puzzle that mail has wrapped. Among whole lines, short ones are faults instead.
    fn unwrap_line(&mut self, line: &Line) -> Option<Reading> {
        let mut joined = line.text().trim().to_owned();
        let (width, mut taken) = (joined.len(), 0);
        if self.listed > 0 || width >= 81 || !joined.chars().all(symbols::is_cell) {
            return None;
        }
        while joined.len() < 81 {
            let piece = self.lines.peek(taken)?.text().split_whitespace().next()?;
            if piece.len() != width.min(81 - joined.len()) {
                return None;
            }
            joined += piece;
            taken += 1;
        }
        if matches!(self.lines.peek_kind(taken), Some(Kind::Record(next)) if next.is_ok()) {
            return None;
        }
        let mut board = cells::read_symbols(&joined, "this line").ok()?;
        board.line = line.number;
        self.lines.take_peeked(taken);
        Some(Ok(board))
    }

    fn read_literal(&mut self, line: &Line) -> Previous {
        let (readings, is_one_line) = match literal::gather(line, &mut self.lines) {
            Ok(document) => (json::read(&document), !document.text.contains('\n')),
            Err(error) => (vec![Err(error)], true),
        };
        if !readings.is_empty() {
            self.listed += 1;
            readings.into_iter().for_each(|reading| self.push(reading));
            return if is_one_line && line.text().starts_with(['{', '[']) {
                Previous::Record
            } else {
                Previous::Other
            };
        }
        match record::read(line) {
            Some(reading) => self.read_record(line, reading),
            None if line.text().starts_with('{') => {
                self.push(Err(ReadError::new("this JSON holds no puzzle").on(line)));
                Previous::Record
            }
            None => self.read_text(line),
        }
    }

    fn read_block(&mut self, line: Line) -> Previous {
        if matches!(line.kind(), Kind::Rule) && block::ragged_length(&mut self.lines).is_some() {
            return Previous::Other;
        }
        let is_scrap = matches!(line.kind(), Kind::Scrap);
        self.lines.put_back(line);
        if is_scrap && block::ragged_length(&mut self.lines).is_none() {
            let line = &self.lines.take_peeked(1)[0];
            return self.read_text(line);
        }
        let blanks = self.blanks_before();
        let block = Block::take(&mut self.lines, blanks);
        let rows = block.rows();
        let is_in_list = self.previous == Previous::Record
            || matches!(self.lines.peek_kind(0), Some(Kind::Record(_)));
        if rows.len() <= 2 || is_in_list && rows.len() < 8 {
            return self.read_stray_rows(&rows, is_in_list);
        }
        let mut readings = block.read();
        if let Some(last) = readings.pop() {
            readings.push(progress::bring_up_to_date(last, &block, &mut self.lines));
        }
        readings.into_iter().for_each(|reading| self.push(reading));
        Previous::Other
    }

    /// Too few rows for a grid: lines cut short in a list, or else a number such as a page's.
    fn read_stray_rows(&mut self, rows: &[&Line], is_in_list: bool) -> Previous {
        let rows = rows
            .iter()
            .filter(|row| symbols::count_cells(row.text()) > 0);
        let mut previous = Previous::Other;

        for row in rows.clone() {
            let cells = symbols::count_cells(row.text());
            let error = ReadError::cell_count("this line", cells).on(row);
            if is_in_list {
                self.push(Err(error));
                previous = Previous::Record;
            } else if cells == 9 && row.text().contains(symbols::is_blank) {
                self.push(Err(ReadError::grid_size(rows.count(), 9).on(row)));
                break;
            } else {
                self.suspect(error);
            }
        }
        previous
    }

    fn push(&mut self, reading: Reading) {
        let title = self.title.take();
        self.ready.push_back(reading.map(|mut board| {
            board.title = board.title.or(title);
            board
        }));
    }
}

/// A title without the empty fields that a sheet puts around it.
fn title_of(text: &str) -> Option<String> {
    let title = fields::unquote(
        text.trim_matches(|symbol: char| symbol.is_whitespace() || fields::is_delimiter(symbol)),
    );
    title.contains(char::is_alphanumeric).then_some(title)
}
