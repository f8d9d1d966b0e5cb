//! A graded puzzle as a row of text, CSV, JSON or a workbook.

use std::{borrow::Cow, fmt::Write};

use serde_json::Value as Json;
use sudoku_tutor::{Band, Grid, JSON_SCHEMA, Measures, Rating, Tally, harmless};
use unicode_width::UnicodeWidthStr;

use super::workbook::{self, CellFormat, Workbook};
use crate::json::{Fault, to_line};
use crate::{Failure, output::Output};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    #[value(alias = "jsonl")]
    Json,
    Csv,
    /// An Excel workbook
    Xlsx,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Column {
    File,
    Line,
    Title,
    Puzzle,
    Solution,
    Clues,
    Band,
    Se,
    Pearl,
    Diamond,
    Seconds,
    Minutes,
    Hardest,
    Techniques,
    Error,
}

impl Column {
    /// The grade as programs get it.
    pub const GRADE: [Self; 7] = [
        Self::Band,
        Self::Se,
        Self::Pearl,
        Self::Diamond,
        Self::Seconds,
        Self::Hardest,
        Self::Techniques,
    ];

    /// Its name, and its width in a table of text, which is negative where it is aligned to the right.
    fn heading(self) -> (&'static str, isize) {
        match self {
            Self::File => ("file", 16),
            Self::Line => ("line", -6),
            Self::Title => ("title", 24),
            Self::Puzzle => ("puzzle", 81),
            Self::Solution => ("solution", 81),
            Self::Clues => ("clues", -5),
            Self::Band => ("band", 8),
            Self::Se => ("se", -4),
            Self::Pearl => ("pearl", -5),
            Self::Diamond => ("diamond", -7),
            Self::Seconds => ("seconds", -7),
            Self::Minutes => ("minutes", -7),
            Self::Hardest => ("hardest", 24),
            Self::Techniques => ("techniques", 0),
            Self::Error => ("error", 0),
        }
    }

    /// How far the rating must be followed to fill it in.
    pub fn ceiling(self) -> Rating {
        match self {
            Self::Se | Self::Pearl | Self::Diamond => Rating::MAX,
            Self::Seconds | Self::Minutes => Measures::TIME_CEILING,
            Self::Band => Measures::BAND_CEILING,
            _ => Rating::MIN,
        }
    }

    pub fn needs_tally(self) -> bool {
        matches!(self, Self::Hardest | Self::Techniques)
    }
}

/// What is known of one board. The costlier measures are worked out as a column asks for them.
#[derive(Default)]
pub(crate) struct Row<'a> {
    pub file: &'a str,
    pub line: Option<usize>,
    pub title: Option<&'a str>,
    pub puzzle: Option<Grid>,
    pub measures: Option<Measures>,
    pub tally: Option<Tally>,
    pub error: Option<Fault>,
}

pub(super) enum Value<'a> {
    Count(usize),
    Rating(Rating),
    Band(Band),
    /// Our own words, which need no escaping.
    Plain(Cow<'a, str>),
    /// Text that may be, or quote, the user's.
    Foreign(&'a str),
    Tally(Vec<(&'a str, usize)>),
}

impl Row<'_> {
    pub(super) fn value(&self, column: Column) -> Option<Value<'_>> {
        let measures = self.measures.as_ref();
        let tally = self.tally.as_ref();
        Some(match column {
            Column::File => Value::Foreign(self.file),
            Column::Line => Value::Count(self.line?),
            Column::Title => Value::Foreign(self.title?),
            Column::Puzzle => Value::Plain(self.puzzle?.to_string().into()),
            Column::Solution => Value::Plain(measures?.solution().to_string().into()),
            Column::Clues => Value::Count(self.puzzle?.filled().len()),
            Column::Band => Value::Band(measures?.band()?),
            Column::Se => Value::Rating(measures?.se()?),
            Column::Pearl => Value::Rating(measures?.pearl()?),
            Column::Diamond => Value::Rating(measures?.diamond()?),
            Column::Seconds => Value::Count(measures?.seconds()? as usize),
            Column::Minutes => Value::Count(measures?.minutes()? as usize),
            Column::Hardest => Value::Plain(tally?.hardest()?.into()),
            Column::Techniques => Value::Tally(tally?.techniques().collect()),
            Column::Error => Value::Foreign(&self.error.as_ref()?.message),
        })
    }
}

impl Value<'_> {
    fn write(&self, text: &mut String) {
        let _ = match self {
            Self::Count(count) => write!(text, "{count}"),
            Self::Rating(rating) => write!(text, "{rating}"),
            Self::Band(band) => text.write_str(band.name()),
            Self::Plain(words) => text.write_str(words),
            Self::Foreign(words) => text.write_str(&harmless(words)),
            Self::Tally(tally) => {
                let parts: Vec<String> = tally
                    .iter()
                    .map(|(id, count)| format!("{id}:{count}"))
                    .collect();
                text.write_str(&parts.join(" "))
            }
        };
    }

    fn json(self) -> Json {
        match self {
            Self::Count(count) => count.into(),
            Self::Rating(rating) => rating.value().into(),
            Self::Band(band) => band.name().into(),
            Self::Plain(words) => words.into(),
            Self::Foreign(words) => words.into(),
            Self::Tally(tally) => tally.into_iter().collect(),
        }
    }
}

fn cell(value: Option<Value<'_>>) -> String {
    let mut text = String::new();
    value.iter().for_each(|value| value.write(&mut text));
    let format = match value {
        Some(Value::Count(_)) => CellFormat::Count,
        Some(Value::Rating(_)) => CellFormat::Tenths,
        _ => CellFormat::Text,
    };
    workbook::cell(format, &text)
}

/// Whether a table starts with the names of its columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Header {
    Shown,
    Hidden,
}

/// A choice of columns in a format.
pub(crate) struct Table {
    pub columns: Vec<Column>,
    pub format: Format,
}

impl Table {
    /// The output for the rows: the one given, or one that packs them into a workbook on their way to it.
    pub fn receiver(&self, output: Output, header: Header) -> Result<Output, Failure> {
        /// For columns that have no set width in text.
        const WIDE: usize = 60;
        const PADDING: usize = 3;
        if self.format != Format::Xlsx {
            return Ok(output);
        }
        if output.is_terminal() {
            let advice = "a workbook cannot be shown in a terminal; give -o puzzles.xlsx";
            return Err(Failure::Usage(advice.into()));
        }
        let headings = || self.columns.iter().map(|column| column.heading());
        let widths = headings().map(|(_, width)| match width {
            0 => WIDE,
            width => width.unsigned_abs() + PADDING,
        });
        let names = headings().map(|(name, _)| workbook::cell(CellFormat::Heading, name));
        let workbook = Workbook {
            widths: widths.collect(),
            header: (header == Header::Shown).then(|| workbook::row(names)),
        };
        Ok(output.through(move |rows, file| workbook.pack(rows, file))?)
    }

    /// The line before the rows. A workbook has its own on each sheet.
    pub fn header(&self) -> String {
        let name = |column: Column| Some(Value::Plain(column.heading().0.into()));
        match self.format {
            Format::Text => self.text(name),
            Format::Csv => self.csv(name),
            Format::Json | Format::Xlsx => String::new(),
        }
    }

    pub fn row(&self, row: &Row<'_>) -> String {
        match self.format {
            Format::Text => self.text(|column| row.value(column)),
            Format::Csv => self.csv(|column| row.value(column)),
            Format::Json => self.json(row),
            Format::Xlsx => {
                workbook::row(self.columns.iter().map(|&column| cell(row.value(column))))
            }
        }
    }

    fn text<'a>(&self, value: impl Fn(Column) -> Option<Value<'a>>) -> String {
        let mut text = String::with_capacity(16 * self.columns.len());
        for &column in &self.columns {
            let start = text.len();
            match value(column) {
                Some(value) => value.write(&mut text),
                None if matches!(column, Column::Title | Column::Error) => {}
                None => text.push('-'),
            }
            if self.columns.len() > 1 {
                let width = column.heading().1;
                let padding =
                    " ".repeat(width.unsigned_abs().saturating_sub(text[start..].width()));
                text.insert_str(if width < 0 { start } else { text.len() }, &padding);
                text.push_str("  ");
            }
        }
        text.truncate(text.trim_end().len());
        text + "\n"
    }

    fn csv<'a>(&self, value: impl Fn(Column) -> Option<Value<'a>>) -> String {
        let field = |&column: &Column| {
            let mut field = String::new();
            let value = value(column);
            value.iter().for_each(|value| value.write(&mut field));
            match value {
                Some(Value::Foreign(_)) => quoted(&field),
                // A blank line would be skipped, which shifts every row after it.
                _ if field.is_empty() && self.columns.len() == 1 => quoted(""),
                _ => field,
            }
        };
        self.columns.iter().map(field).collect::<Vec<_>>().join(",") + "\n"
    }

    fn json(&self, row: &Row<'_>) -> String {
        let mut object = serde_json::Map::with_capacity(self.columns.len() + 2);
        object.insert("schema".into(), JSON_SCHEMA.into());
        for &column in self
            .columns
            .iter()
            .filter(|&&column| column != Column::Error)
        {
            object.insert(
                column.heading().0.into(),
                row.value(column).map_or(Json::Null, Value::json),
            );
        }
        if let Some(error) = &row.error {
            object.insert("line".into(), row.line.into());
            object.insert("error".into(), serde_json::json!(error));
        }
        to_line(&object)
    }
}

/// Always in quotes, as some spreadsheets also split at semicolons. An apostrophe keeps a formula as text.
fn quoted(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) {
        "'"
    } else {
        ""
    };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
