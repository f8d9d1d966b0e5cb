//! A PDF book of worksheets, from new puzzles or from the user's own.

use std::path::PathBuf;

use sudoku_tutor::{Paper, PerPage, Puzzle, Sheet, Tutor, Worksheets};

use super::GenerateArguments;
use crate::{
    Exit, Failure,
    answer::Answer,
    batch::in_order,
    choices,
    input::{Input, Item},
    options::TextOrJson,
    output::{Output, complain},
    progress::ProgressMeter,
    words::counted,
};

/// Every puzzle is held until the solutions are printed.
const MOST_PUZZLES: usize = 10_000;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Worksheets, with -o book.pdf")]
pub(super) struct Book {
    /// Print your own puzzles instead of new ones
    #[arg(long, value_name = "INPUT", conflicts_with_all = ["count", "band", "se", "clues", "files", "technique", "symmetry", "seed", "tries"])]
    from: Option<PathBuf>,
    /// Puzzles on a page [default: 4]
    #[arg(long, value_parser = choices::per_page(), value_name = "N")]
    per_page: Option<PerPage>,
    /// The paper size [default: a4]
    #[arg(long, value_parser = choices::paper(), ignore_case = true)]
    paper: Option<Paper>,
    /// The heading of each page [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

impl Book {
    fn layout(&self) -> Worksheets {
        let layout = Worksheets::new()
            .with_per_page(self.per_page.unwrap_or_default())
            .with_paper(self.paper.unwrap_or_default());
        self.title.iter().fold(layout, Worksheets::with_title)
    }

    /// One of the flags that were given, if any was.
    pub fn any_flag(&self) -> Option<&'static str> {
        let flags = [
            ("--from", self.from.is_some()),
            ("--per-page", self.per_page.is_some()),
            ("--paper", self.paper.is_some()),
            ("--title", self.title.is_some()),
        ];
        flags
            .into_iter()
            .find_map(|(flag, is_given)| is_given.then_some(flag))
    }
}

pub(super) fn write(arguments: &GenerateArguments) -> Result<Exit, Failure> {
    let book = &arguments.book;
    let jobs = arguments.jobs.count();
    let input = Input {
        path: book.from.clone(),
        ..Input::default()
    };
    let inputs = [input.paths(), arguments.wish.inputs()].concat();
    let mut output = Output::open(arguments.output.as_deref(), &inputs)?;
    if output.is_terminal() {
        return Err(Failure::Usage(
            "a PDF cannot be shown in a terminal; give -o book.pdf".into(),
        ));
    }
    let (sheets, exit) = if book.from.is_some() {
        own_puzzles(&input, jobs)?
    } else {
        new_puzzles(arguments, jobs)?
    };
    if !sheets.is_empty() {
        for warning in book.layout().write_pdf(&sheets, &mut output)? {
            complain(&format!("tutor: warning: {warning}"));
        }
    }
    output.finish()?;
    if exit != Exit::Done {
        complain(&match sheets.len() {
            0 => "tutor: no book was written.".into(),
            count => format!("tutor: the book has only {}.", counted(count, "puzzle")),
        });
    }
    Ok(exit)
}

fn too_many() -> Failure {
    Failure::Usage(format!(
        "a book holds at most {MOST_PUZZLES} puzzles; make several"
    ))
}

fn new_puzzles(arguments: &GenerateArguments, jobs: usize) -> Result<(Vec<Sheet>, Exit), Failure> {
    if arguments.wish.count.get() > MOST_PUZZLES as u64 {
        return Err(too_many());
    }
    let tutor = Tutor::new();
    let mut sheets = Vec::new();
    // A puzzle that defeats the rating still has its place in the book.
    let describe = |puzzle: Puzzle| {
        tutor
            .sheet(&puzzle.board())
            .unwrap_or_else(|_| puzzle.into())
    };
    let exit = arguments.wish.order()?.make(jobs, describe, |sheet, _| {
        sheets.push(sheet);
        Ok(())
    })?;
    Ok((sheets, exit))
}

fn own_puzzles(input: &Input, jobs: usize) -> Result<(Vec<Sheet>, Exit), Failure> {
    let items: Vec<Item> = input.items()?.take(MOST_PUZZLES + 1).collect();
    if items.len() > MOST_PUZZLES {
        return Err(too_many());
    }
    let progress = ProgressMeter::new("puzzles graded", Some(items.len() as u64));
    let tutor = Tutor::new();
    let mut sheets = Vec::new();
    let mut worst = Exit::Done;
    let work = |item: &Item| {
        tutor
            .sheet(Answer::board_of(item, TextOrJson::Text)?)
            .map_err(|problem| Answer::refusal(item, &problem, TextOrJson::Text))
    };
    in_order(items.iter(), jobs, work, |sheet| {
        progress.add(1);
        match sheet {
            Ok(sheet) => sheets.push(sheet),
            Err(refusal) => {
                worst = worst.max(refusal.exit);
                progress.suspend(|| complain(&refusal.complaint));
            }
        }
        Ok(())
    })?;
    Ok((sheets, worst))
}
