//! Finds where grids begin and end among rows, rules and blank lines.

use std::io::Read;

use super::{
    ReadError, Reading, fields,
    kind::{Kind, LONGEST_ROW},
    labels,
    lines::{Line, Lines},
    rows, symbols,
};

/// The most lines held at once, where grids follow each other with nothing between.
const MOST_LINES: usize = 9 * 1000;

/// The lines of one grid, or of several that nothing parts.
pub(super) struct Block {
    lines: Vec<Line>,
    /// In a sheet that drops empty fields at the ends of rows, a blank line is a row.
    is_ragged: bool,
}

impl Block {
    /// Takes the block that starts with the next line. `blanks` blank lines came just before it.
    pub(super) fn take<R: Read>(lines: &mut Lines<R>, blanks: usize) -> Self {
        let Some(length) = ragged_length(lines) else {
            let length = joined_length(lines);
            return Self {
                lines: lines.take_peeked(length),
                is_ragged: false,
            };
        };
        let mut lines = lines.take_peeked(length);
        let first = lines[0].number;
        lines.splice(
            ..0,
            (first - blanks.min(2)..first).map(|number| Line::new(number, String::new())),
        );
        Self {
            lines,
            is_ragged: true,
        }
    }

    pub(super) fn put_back<R: Read>(self, lines: &mut Lines<R>) {
        self.lines
            .into_iter()
            .rev()
            .for_each(|line| lines.put_back(line));
    }

    pub(super) fn rows(&self) -> Vec<&Line> {
        if self.is_ragged {
            self.lines.iter().collect()
        } else {
            rows_among(&self.lines)
        }
    }

    /// Whether the grid is framed as Simple Sudoku frames it.
    pub(super) fn has_starred_frame(&self) -> bool {
        self.lines
            .iter()
            .any(|line| line.text().trim_start().starts_with("*--"))
    }

    pub(super) fn read(&self) -> Vec<Reading> {
        let mut rows = self.rows();
        if rows.iter().all(|row| rows::is_void(row.text())) && rows.len() != 9 {
            return Vec::new();
        }
        if rows.len() == 10 && self.has_empty_markdown_header() {
            rows.remove(0);
        }
        match grids(without_headers(&rows)) {
            Some(grids) => grids.iter().map(|grid| rows::read(grid)).collect(),
            None => vec![Err(size_error(without_headers(&rows)))],
        }
    }

    fn has_empty_markdown_header(&self) -> bool {
        matches!(&self.lines[..], [header, rule, ..]
            if rows::is_void(header.text()) && rule.text().contains('|') && rule.text().contains('-'))
    }
}

/// The length of the ragged sheet that comes next, if one does.
pub(super) fn ragged_length<R: Read>(lines: &mut Lines<R>) -> Option<usize> {
    let mut texts: Vec<String> = Vec::new();
    while let Some(line) = lines.peek(texts.len()).filter(|_| texts.len() < MOST_LINES) {
        match line.kind() {
            // Nine rows and then a blank line are a whole grid.
            Kind::Blank if texts.len() == 9 && !rows::is_void(texts.last()?) => break,
            Kind::Row | Kind::Blank if line.text().len() <= LONGEST_ROW => {}
            Kind::Scrap if line.text().trim().len() == 1 => {}
            _ => break,
        }
        texts.push(line.text().to_owned());
        if texts.len() == 9 && !is_ragged(&texts) {
            return None;
        }
    }
    is_ragged(&texts).then_some(texts.len())
}

fn is_ragged(texts: &[String]) -> bool {
    let rows: Vec<&str> = texts.iter().map(String::as_str).collect();
    let is_double_spaced = rows.iter().skip(1).step_by(2).all(|row| row.is_empty());
    !is_double_spaced
        && rows::sheet_delimiter(&rows).is_some_and(|delimiter| rows::is_ragged(&rows, delimiter))
}

/// Joins paragraphs that are bands or single rows, and never one that could be the next grid.
fn joined_length<R: Read>(lines: &mut Lines<R>) -> usize {
    let (mut length, first) = paragraph(lines, 0);
    let is_header = first == 1
        && lines
            .peek(0)
            .is_some_and(|line| labels::is_numbered_header(line.text()));
    let (mut total, mut band_gap) = (first, None);
    let wanted = 9 + usize::from(is_header);
    while (1..wanted).contains(&total) && length < 100 {
        let gap = lines.blanks_at(length);
        let (more, rows) = paragraph(lines, length + gap);
        let fits = total + rows <= wanted || total <= 7 && rows <= 4;
        if more == 0 || !fits || first > 1 && gap > *band_gap.get_or_insert(gap) {
            break;
        }
        (length, total) = (length + gap + more, total + rows);
    }
    length
}

/// The lines and the rows of the unbroken run of rows and rules at `start`.
fn paragraph<R: Read>(lines: &mut Lines<R>, start: usize) -> (usize, usize) {
    let (mut length, mut rows, mut rules) = (0, 0, 0);
    let (mut dashed_rows, mut uses_dashes) = (0, false);
    while let Some(line) = lines.peek(start + length) {
        match line.kind() {
            // Two rules together are the foot of one frame and the head of the next.
            Kind::Rule if rules > 0 && rows >= 7 || rules > 20 => break,
            Kind::Rule => rules += 1,
            Kind::Scrap if rows % 9 == 0 => break,
            Kind::Row | Kind::Scrap if rows < MOST_LINES => {
                (rows, rules) = (rows + 1, 0);
                dashed_rows += usize::from(is_dashes(line));
                uses_dashes |= has_dash_blank(line);
            }
            // Text in the place of a middle row is that row, damaged.
            Kind::Text | Kind::Comment if (1..8).contains(&rows) => {
                if rows + 1 + rows_at(lines, start + length + 1) != 9 {
                    break;
                }
                (rows, rules) = (rows + 1, 0);
            }
            _ => break,
        }
        length += 1;
    }
    (
        length,
        if uses_dashes {
            rows
        } else {
            rows - dashed_rows
        },
    )
}

/// How many rows stand together at `start`, up to nine.
fn rows_at<R: Read>(lines: &mut Lines<R>, start: usize) -> usize {
    let is_row = |distance| match lines.peek_kind(distance)? {
        Kind::Row => Some(true),
        Kind::Rule => Some(false),
        _ => None,
    };
    (start..start + 20)
        .map_while(is_row)
        .filter(|&is_row| is_row)
        .take(9)
        .count()
}

/// Nine dashes: a rule or an empty row.
fn is_dashes(line: &Line) -> bool {
    line.text().contains('-')
        && line
            .text()
            .chars()
            .all(|symbol| symbol == '-' || symbols::is_spacer(symbol))
}

fn has_dash_blank(line: &Line) -> bool {
    line.text().contains('-') && line.text().contains(symbols::is_digit)
}

fn rows_among(lines: &[Line]) -> Vec<&Line> {
    let mut rows: Vec<&Line> = lines
        .iter()
        .filter(|line| !matches!(line.kind(), Kind::Rule | Kind::Blank))
        .collect();
    if rows.len() == 11 && is_dashes(rows[3]) && is_dashes(rows[7]) {
        rows.remove(7);
        rows.remove(3);
    } else if matches!(rows.len(), 10 | 11) && is_dashes(rows[1]) && rows[1].text().contains("|-|")
    {
        // The line under the header of a Markdown table.
        rows.remove(1);
    } else if !rows.iter().any(|row| has_dash_blank(row)) && !rows.iter().all(|row| is_dashes(row))
    {
        rows.retain(|row| !is_dashes(row));
    }
    // Where blanks have a symbol, a row with nothing in it is only a gap.
    let has_symbol = |row: &&Line| {
        symbols::words(row.text())
            .any(|word| word.chars().all(symbols::is_blank) || word.contains(".."))
    };
    if rows.len() > 9 && rows.iter().filter(|row| has_symbol(row)).count() > 4 {
        rows.retain(|row| !rows::is_void(row.text()));
    }
    rows
}

/// Leaves out column numbers above and below, where the rows are too many with them.
fn without_headers<'a, 'b>(mut rows: &'a [&'b Line]) -> &'a [&'b Line] {
    let is_header = |row: &Line| labels::is_numbered_header(row.text());
    if let Some(at) = rows.iter().position(|row| !rows::is_void(row.text()))
        && is_header(rows[at])
        && (rows.len() - at > 9 && !rows.len().is_multiple_of(9)
            || rows.len() > at + 1 && rows[at + 1..].iter().all(|row| is_labelled(row)))
    {
        rows = &rows[at + 1..];
    }
    match rows {
        [grid @ .., footer] if grid.len() == 9 && is_header(footer) => grid,
        _ => rows,
    }
}

fn is_labelled(row: &Line) -> bool {
    labels::row_label(row.text())
        .is_some_and(|label| !label.is_bare_digit || symbols::count_cells(row.text()) == 10)
}

/// Parts rows into nines, if there is just one way to.
fn grids<'a>(rows: &[&'a Line]) -> Option<Vec<Vec<&'a Line>>> {
    let is_used = |at: usize| !rows::is_void(rows[at].text());
    if let Some(window) = rows::only_window(rows.len(), is_used) {
        return Some(vec![rows[window].to_vec()]);
    }
    // Empty rows between the bands.
    let used: Vec<usize> = (0..rows.len()).filter(|&at| is_used(at)).collect();
    if used
        .iter()
        .map(|at| at - used[0])
        .eq([0, 1, 2, 4, 5, 6, 8, 9, 10])
    {
        return Some(vec![used.iter().map(|&at| rows[at]).collect()]);
    }
    let (mut parted, mut rest) = (Vec::new(), &used[..]);
    while let Some(&first) = rest.first() {
        let Ok(last) = rest.binary_search(&(first + 8)) else {
            break;
        };
        parted.push(rows[first..first + 9].to_vec());
        rest = &rest[last + 1..];
    }
    if rest.is_empty() {
        return Some(parted);
    }
    rows.len()
        .is_multiple_of(9)
        .then(|| rows.chunks(9).map(<[_]>::to_vec).collect())
}

fn size_error(rows: &[&Line]) -> ReadError {
    let used = rows.iter().filter(|row| !rows::is_void(row.text())).count();
    let is_square = |row: &&&Line| {
        let text = row.text();
        let symbols = text
            .chars()
            .filter(|&symbol| !symbols::is_spacer(symbol))
            .count();
        let fields = fields::delimiter(text).map_or(0, |(_, count)| count);
        [symbols, symbols::words(text).count(), fields].contains(&rows.len())
    };
    let error = if rows.iter().filter(is_square).count() * 2 > rows.len() {
        ReadError::grid_size(rows.len(), rows.len())
    } else if rows.len() > 9 && used < 9 {
        ReadError::new(format!(
            "this grid has {} rows, some empty, and it is unclear which 9 are the puzzle",
            rows.len()
        ))
    } else {
        ReadError::grid_size(rows.len(), 9)
    };
    error.on_number(rows.first().map_or(1, |row| row.number))
}
