//! `tutor grade`.

pub(super) mod columns;
mod histogram;
mod listing;
pub(super) mod own_columns;
mod select;
mod sources;
mod workbook;

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::ValueEnum;
use sudoku_tutor::{Band, Board, Filter, Grid, Measures, Problem, Rating, Style, Tutor};

use self::{
    columns::{Column, Header, Row, TableFormat, TableLayout},
    histogram::Histogram,
    listing::{Listing, ListingFlags},
    own_columns::OwnColumns,
    select::{Filters, Order, SortKey},
    sources::Sources,
};
use super::{
    Exit, Failure,
    answer::Answer,
    batch::{Batch, Event},
    copies::Place,
    input::Item,
    json::ErrorField,
    options::{Jobs, Names, Techniques, TextOrJson},
    output::{Output, color, complain},
    progress::ProgressMeter,
    words::listed,
};

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct GradeArguments {
    #[command(flatten)]
    sources: Sources,
    /// The output format [default: by the extension of --output, or else text]
    #[arg(long, value_enum)]
    format: Option<TableFormat>,
    /// Write to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Compute and print only these columns
    #[arg(
        long,
        value_enum,
        value_name = "NAME,NAME",
        value_delimiter = ',',
        ignore_case = true
    )]
    columns: Vec<Column>,
    /// Start each row with the columns that it has in the input, a table with a header
    #[arg(long)]
    keep_columns: bool,
    /// Leave out the line of column names
    #[arg(long)]
    no_header: bool,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    listing: ListingFlags,
    #[command(flatten)]
    techniques: Techniques,
    #[command(flatten)]
    names: Names,
    #[command(flatten)]
    jobs: Jobs,
}

const AFTER_HELP: &str = "\
One puzzle gets a report, and a collection a row for each. For ratings alone, --columns se is much faster.

The rating, band and time are always the standard ones. --profile and --without choose the walkthrough whose \
techniques are listed.";

/// All that is needed to turn a board into its part of the output.
struct Grader {
    tutor: Tutor,
    table: TableLayout,
    filter: Filter,
    order: Order,
    ceiling: Rating,
    needs_tally: bool,
    drops_copies: bool,
    /// Whether a report takes the place of the table.
    reports: bool,
    counts_bands: bool,
}

#[derive(Default)]
struct Graded {
    answer: Answer,
    /// Set where bands are counted.
    band: Option<Band>,
    key: SortKey,
    /// The canonical form, where copies are dropped.
    form: Option<(Grid, Place)>,
    reached: Reached,
}

/// How far the reading got. The furthest of a run decides whether its table may replace an older file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Reached {
    /// The input could not be opened.
    #[default]
    Nothing,
    /// It has something that is not a board.
    Unreadable,
    Board,
}

/// The format that was asked for, or else the one that the output file's extension names.
pub(super) fn choose_format<F: ValueEnum>(
    asked: Option<F>,
    path: Option<&Path>,
) -> Result<Option<F>, Failure> {
    /// Lists of puzzles go by many extensions, but plain text under one of these would not open.
    const NOT_TEXT: [&str; 10] = [
        "pdf", "html", "htm", "svg", "png", "jpg", "doc", "docx", "xls", "ods",
    ];
    let extension = path
        .and_then(Path::extension)
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    match asked.or(F::from_str(&extension, false).ok()) {
        None if NOT_TEXT.contains(&extension.as_str()) => {
            let names = F::value_variants()
                .iter()
                .filter_map(|format| Some(format.to_possible_value()?.get_name().to_owned()));
            Err(Failure::Usage(format!(
                "cannot write a .{extension} file; the formats are {}",
                listed(names)
            )))
        }
        format => Ok(format),
    }
}

impl GradeArguments {
    fn table(&self, own: OwnColumns) -> Result<TableLayout, Failure> {
        use Column::*;
        let format = choose_format(self.format, self.output.as_deref())?.unwrap_or_default();
        let file = self.sources.are_several().then_some(File);
        let mut columns = match format {
            _ if !self.columns.is_empty() => self.columns.clone(),
            TableFormat::Text => file
                .into_iter()
                .chain([Line, Band, Se, Minutes, Hardest, Title])
                .collect(),
            _ => file
                .into_iter()
                .chain([Line, Title, Puzzle])
                .chain(Column::GRADE)
                .chain([Error])
                .collect(),
        };
        if self.keep_columns && self.columns.is_empty() {
            // The input's own columns say as much.
            columns.retain(|column| {
                ![Line, Title, Puzzle].contains(column) || format == TableFormat::Json
            });
        }
        Ok(TableLayout {
            columns,
            format,
            own,
        })
    }

    fn grader(&self, own: OwnColumns, is_lone: bool, output: &Output) -> Result<Grader, Failure> {
        let table = self.table(own)?;
        let filter = self.filters.resolve(&Tutor::new())?;
        let needed = || {
            table
                .columns
                .iter()
                .copied()
                .chain(self.listing.order.columns())
        };
        Ok(Grader {
            tutor: self.techniques.tutor(self.names)?,
            order: self.listing.order.clone(),
            drops_copies: self.listing.drops_copies(),
            ceiling: filter.ceiling(needed().map(Column::ceiling).max().unwrap_or_default()),
            needs_tally: filter.needs_tally() || needed().any(Column::needs_tally),
            reports: is_lone
                && table.format == TableFormat::Text
                && self.columns.is_empty()
                && !self.keep_columns,
            counts_bands: !is_lone
                && table.columns.contains(&Column::Band)
                && (output.is_terminal() || io::stderr().is_terminal()),
            table,
            filter,
        })
    }
}

pub(super) fn run(arguments: &GradeArguments) -> Result<Exit, Failure> {
    let exclusions = &arguments.listing.exclusions;
    let mut inputs = arguments.techniques.files_with(arguments.sources.paths());
    inputs.extend(exclusions.files.iter().map(PathBuf::as_path));
    let mut listing = Listing::new(&arguments.listing, exclusions.puzzles()?);
    let (items, is_lone) = arguments.sources.items()?;
    let mut items = items.peekable();
    let own = match arguments.keep_columns.then(|| items.peek()).flatten() {
        Some((Ok(first), _)) => OwnColumns::of(first)?,
        Some((Err(failure), _)) => return Err(Failure::Usage(failure.to_string())),
        None => OwnColumns::default(),
    };
    let output = Output::open(arguments.output.as_deref(), &inputs)?;
    let grader = arguments.grader(own, is_lone, &output)?;
    // Named columns in a pipe are for a program, which wants only the values.
    let is_bare = grader.table.format == TableFormat::Text
        && !arguments.columns.is_empty()
        && !output.is_terminal();
    let header = if arguments.no_header || is_bare || grader.reports {
        Header::Hidden
    } else {
        Header::Shown
    };
    let mut output = grader.table.receiver(output, header)?;
    if header == Header::Shown {
        output.write_all(grader.table.header().as_bytes())?;
    }
    let progress = arguments.sources.progress();
    let work = |(item, advance): (Result<Item, Failure>, u64)| match item {
        Ok(item) => (grader.grade(&item, &progress), advance),
        Err(failure) => (Graded::unopened(&failure), advance),
    };
    let mut worst = Exit::Done;
    let mut reached = Reached::Nothing;
    let batch = Batch {
        jobs: arguments.jobs.count(),
        pace: arguments.sources.pace(),
    };
    let ended = batch.run(items, work, |event| {
        let Event::Done((graded, advance)) = event else {
            return output.flush();
        };
        worst = worst.max(graded.answer.exit);
        reached = reached.max(graded.reached);
        progress.add(advance);
        listing.add(graded, &mut output, &progress)?;
        if listing.is_full() {
            // An error is the one way to stop the threads. They may yet wait for a pipe, so the rows go out first.
            output.flush()?;
            return Err(io::ErrorKind::Interrupted.into());
        }
        Ok(())
    });
    drop(progress);
    match ended {
        Err(error) if error.kind() == io::ErrorKind::Interrupted && listing.is_full() => {}
        ended => ended?,
    }
    let histogram = listing.finish(&mut output)?;
    let has_result = match reached {
        Reached::Nothing => false,
        // A program is promised a line of JSON for each failure, but a person would rather keep their table.
        Reached::Unreadable => grader.table.format == TableFormat::Json || !output.replaces_data(),
        Reached::Board => true,
    };
    if has_result {
        grader.close(output, &histogram)?;
    } else {
        output.abandon()?;
    }
    Ok(worst)
}

impl Graded {
    fn unopened(failure: &Failure) -> Self {
        let answer = Answer {
            complaint: format!("tutor: {failure}"),
            exit: Exit::Usage,
            ..Answer::default()
        };
        Self {
            answer,
            ..Self::default()
        }
    }

    /// For a board that does not pass the filters.
    fn left_out(complaint: &str) -> Self {
        let answer = Answer {
            complaint: complaint.into(),
            ..Answer::default()
        };
        Self {
            answer,
            reached: Reached::Board,
            ..Self::default()
        }
    }
}

impl Grader {
    fn grade(&self, item: &Item, progress: &ProgressMeter) -> Graded {
        let mut row = Row {
            file: &item.source,
            line: item.line(),
            ..Row::default()
        };
        let mut answer = Answer::default();
        match &item.board {
            Ok(board) => match self.measure(board, &mut row, &item.tutor(&self.tutor, progress)) {
                Ok(true) => {}
                Ok(false) if self.reports => {
                    return Graded::left_out("This puzzle does not pass the filters.");
                }
                Ok(false) => return Graded::left_out(""),
                Err(problem) => {
                    answer = Answer::refusal(item, &problem, TextOrJson::Text);
                    if !item.one_of_many && self.table.columns.contains(&Column::File) {
                        answer.complaint = format!("{}: {problem}", item.source);
                    }
                    row.error = Some(ErrorField::from(&problem));
                }
            },
            Err(unreadable) => {
                answer.complaint.clone_from(&unreadable.report);
                answer.exit = Exit::Usage;
                row.error = Some(ErrorField::unreadable(&unreadable.message));
            }
        }
        if !self.table.own.headings().is_empty() {
            let (values, complaint) = self.table.own.values(item);
            row.own = values;
            if let Some(complaint) = complaint {
                answer.complaint = format!("{complaint}\n{}", answer.complaint);
                answer.exit = Exit::Usage;
            }
        }
        // A filtered list holds only puzzles that are known to pass, but in JSON every failure has its line.
        let is_listed = row.error.is_none()
            || self.filter.keeps_all()
            || self.table.format == TableFormat::Json;
        match &row.measures {
            Some(measures) if self.reports => {
                let mut page = color::page(Style::new());
                page.grade(row.title, measures, row.tally.as_ref());
                answer.text = page.into_string();
            }
            _ if is_listed && !self.reports => answer.text = self.table.row(&row),
            _ => {}
        }
        let measures = row.measures.as_ref();
        let band = measures
            .filter(|_| self.counts_bands && is_listed)
            .and_then(Measures::band);
        Graded {
            answer,
            band,
            key: self.order.is_set().then(|| self.order.key(&row)).flatten(),
            form: (measures.filter(|_| self.drops_copies && row.error.is_none()))
                .and_then(|measures| Some((measures.canonical()?, Place::of(item)))),
            reached: if item.board.is_ok() {
                Reached::Board
            } else {
                Reached::Unreadable
            },
        }
    }

    /// Fills in as much of the row as is needed, and returns whether it passes the filter.
    fn measure<'a>(
        &self,
        board: &'a Board,
        row: &mut Row<'a>,
        tutor: &Tutor,
    ) -> Result<bool, Problem> {
        row.title = board.title();
        if !self.filter.keeps_givens(row.puzzle.insert(board.givens())) {
            return Ok(false);
        }
        let measures = row.measures.insert(tutor.measure(board, self.ceiling)?);
        if !self.filter.keeps_measures(measures) {
            return Ok(false);
        }
        if !self.needs_tally {
            return Ok(true);
        }
        Ok(self
            .filter
            .keeps_tally(row.tally.insert(tutor.tally(measures)?)))
    }

    /// Ends the output, with the histogram on the terminal but never among data.
    fn close(&self, mut output: Output, histogram: &Histogram) -> io::Result<()> {
        let histogram = (!histogram.is_empty()).then(|| format!("\n{histogram}"));
        match histogram {
            Some(histogram) if output.is_terminal() && self.table.format == TableFormat::Text => {
                output.write_all(histogram.as_bytes())?;
                output.finish()
            }
            _ => {
                output.finish()?;
                histogram
                    .filter(|_| io::stderr().is_terminal())
                    .iter()
                    .for_each(|text| complain(text));
                Ok(())
            }
        }
    }
}
