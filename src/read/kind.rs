//! Tells what a line is by its looks alone.

use super::{
    RECORD_LIMIT, ReadError, Reading,
    cells::Content,
    fields, labels,
    lines::Line,
    literal, record,
    symbols::{self, is_cell, is_digit, is_foreign_letter, is_spacer},
    xml,
};

/// No row of a grid is longer than this, in bytes.
pub(super) const LONGEST_ROW: usize = 400;

pub(super) enum Kind {
    Blank,
    /// Led by `#`, `%` or `//`.
    Comment,
    /// Part of a frame, or column labels.
    Rule,
    /// A row of a grid, sound or not.
    Row,
    /// A digit or a few: a puzzle's number, or what is left of a row.
    Scrap,
    /// A whole puzzle on one line, sound or not.
    Record(Box<Reading>),
    /// The start of JSON or of an array in a program.
    Literal,
    Xml,
    Text,
}

impl Kind {
    pub(super) fn of(line: &Line) -> Self {
        let text = line.text();
        let trimmed = text.trim();
        if let Some(limit) = line.cut {
            Self::too_long(line, limit)
        } else if is_empty_row(text) {
            Self::Row
        } else if trimmed.is_empty() {
            Self::Blank
        } else if xml::opens(trimmed) {
            Self::Xml
        } else if literal::start(text).is_some() && !is_bracketed_row(trimmed) {
            Self::Literal
        } else if text.len() > RECORD_LIMIT {
            Self::too_long(line, RECORD_LIMIT)
        } else if is_comment(trimmed) {
            Self::Comment
        } else if is_rule(trimmed) {
            Self::Rule
        } else if let Some(reading) = record::read(line) {
            Self::Record(Box::new(reading))
        } else {
            Self::of_short_line(text)
        }
    }

    fn too_long(line: &Line, limit: usize) -> Self {
        Self::Record(Box::new(Err(
            ReadError::too_long("this line", limit).on_number(line.number)
        )))
    }

    fn of_short_line(text: &str) -> Self {
        if text.len() > LONGEST_ROW || is_date(text) {
            Self::Text
        } else if labels::is_lettered_header(text) {
            Self::Rule
        } else if is_sheet_row(text) || is_drawn_row(text) {
            Self::Row
        } else if text.trim().chars().all(is_cell) {
            Self::Scrap
        } else {
            Self::Text
        }
    }
}

pub(super) fn is_comment(text: &str) -> bool {
    (text.starts_with(['#', '%']) || text.starts_with("//"))
        && !is_marks_row(text)
        && !labels::is_numbered_header(text)
}

/// Nine cells of nothing but space.
fn is_empty_row(text: &str) -> bool {
    text.trim().is_empty() && (text.matches('\t').count() >= 8 || matches!(text.len(), 9 | 17))
}

/// One printed row, such as `[5, 3, 0, 0, 7, 0, 0, 0, 0]`, with no list around it.
fn is_bracketed_row(text: &str) -> bool {
    let inner = text
        .trim_end_matches(',')
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    inner.is_some_and(|inner| {
        !inner.contains(['[', '{']) && (7..=11).contains(&symbols::count_cells(inner))
    })
}

/// Nine dashes may be an empty row, so only the rest of their grid can tell.
fn is_rule(text: &str) -> bool {
    if text.starts_with("```") {
        return true;
    }
    if !text
        .chars()
        .all(|symbol| "-=+*.:'|_~#`/\\ \t".contains(symbol))
    {
        return false;
    }
    let is_drawn =
        text.contains(['=', '+', '~', '#']) || text.contains('-') && text.contains([':', '\'']);
    is_drawn || text.contains(['-', '_', '*']) && symbols::count_cells(text) != 9
}

/// A date such as `2024-03-05`, perhaps with a time.
fn is_date(text: &str) -> bool {
    let date = text
        .split([' ', ',', ';', '\t', '"', '(', ')'])
        .find(|word| !word.is_empty())
        .unwrap_or_default();
    let parts: Vec<&str> = date.split(['-', '.', '/']).collect();
    let is_year = |year: &str| year.starts_with("20") || year.starts_with("19") && date.len() == 10;
    parts
        .iter()
        .all(|part| part.bytes().all(|byte| byte.is_ascii_digit()))
        && match parts.iter().map(|part| part.len()).collect::<Vec<_>>()[..] {
            [4, 1 | 2, 1 | 2] => is_year(parts[0]),
            [1 | 2, 1 | 2, 4] => is_year(parts[2]),
            [2, 2, 2] => true,
            _ => false,
        }
}

/// Whether the line is about nine groups of pencil marks.
pub(super) fn is_marks_row(text: &str) -> bool {
    let is_marks = |word: &&str| {
        let digits = word.bytes().filter(u8::is_ascii_digit);
        digits.is_sorted() && Content::of_marks(word).is_some()
    };
    let words: Vec<&str> = symbols::words(text).take(13).collect();
    (7..=12).contains(&words.len()) && words.iter().filter(|word| !is_marks(word)).count() <= 2
}

fn is_sheet_row(text: &str) -> bool {
    let Some((delimiter, count)) = fields::delimiter(text) else {
        return false;
    };
    let is_sound =
        |field: &&str| Content::of_field(field).is_some() || Content::of_marks(field).is_some();
    let fields: Vec<&str> = fields::split(text, delimiter).collect();
    let faulty: Vec<&str> = fields
        .iter()
        .copied()
        .filter(|field| !is_sound(field))
        .collect();
    let is_labelled = labels::row_label(text).is_some_and(|label| !label.is_bare_digit);
    // A title is a word or more, with at most a number or so beside it.
    let digits = fields
        .iter()
        .filter(|field| field.contains(is_digit) && is_sound(field))
        .count();
    let is_title = faulty
        .first()
        .is_some_and(|word| word.trim_matches([' ', '"']).chars().count() > 2)
        && (digits == 0 || digits <= faulty.len() && !is_sound(&fields[0]));
    faulty.is_empty() || count >= 7 && faulty.len() <= 2 && (is_labelled || !is_title)
}

fn is_drawn_row(text: &str) -> bool {
    let label = labels::row_label(text).filter(|label| !label.is_bare_digit);
    let row = &text[label.map_or(0, |label| label.end)..];
    let cells = symbols::count_cells(row);
    let foreign = row
        .chars()
        .filter(|&symbol| !is_cell(symbol) && !is_spacer(symbol))
        .count();
    let longest_word = row
        .split(|symbol| !is_foreign_letter(symbol))
        .map(str::len)
        .max()
        .unwrap_or(0);
    let is_one_word = symbols::words(row).count() == 1;
    if foreign == 0 {
        let is_padded = row.len() >= 9 && row.contains(is_digit);
        return cells >= 6
            || cells >= 4 && (!is_one_word || row.contains('.'))
            || is_padded
            || row.contains('|');
    }
    let has_typo = cells >= 7 && foreign <= 2 && (longest_word <= 1 || is_one_word || foreign == 1);
    let is_framed = row.matches('|').count() >= 2 && longest_word <= 2;
    let has_long_cells = symbols::words(row).count() >= 9
        && symbols::words(row).all(|word| Content::of_field(word).is_some());
    has_typo
        || is_framed
        || has_long_cells
        || is_marks_row(row) && longest_word <= 2
        || is_row_of_larger_grid(text)
}

/// A row of a grid that counts on from 9 in capital letters.
fn is_row_of_larger_grid(text: &str) -> bool {
    let written = || text.chars().filter(|&symbol| !is_spacer(symbol));
    matches!(written().count(), 12 | 16 | 25)
        && written().any(|symbol| matches!(symbol, '.' | '0' | '-' | '_'))
        && written().all(|symbol| is_cell(symbol) || matches!(symbol, 'A'..='P'))
}
