//! A PDF book of worksheets, from new puzzles or from the user's own.

use std::path::PathBuf;

use super::Arguments;
use crate::cli::{
    Exit, Failure,
    answer::Answer,
    batch::in_order,
    input::{Input, Item},
    output::{Output, complain},
    progress::Progress,
};
use crate::generate::Made;
use crate::grade::{HARDEST_TIMED, Rated, Route, minutes};
use crate::narrate::words::{capitalize, counted};
use crate::render::pdf::{Paper, PerPage, Sheet, WorksheetOptions, worksheets};
use crate::{Board, Problem, Tutor};

/// Every puzzle is held until the solutions are printed.
const MOST_PUZZLES: usize = 10_000;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Worksheets, with -o book.pdf")]
pub(super) struct Book {
    /// Print your own puzzles instead of new ones
    #[arg(long, value_name = "INPUT", conflicts_with_all = ["count", "band", "se", "technique", "symmetry", "seed", "tries"])]
    from: Option<PathBuf>,
    /// Puzzles on a page [default: 4]
    #[arg(long, value_enum, value_name = "N")]
    per_page: Option<PerPage>,
    /// The paper size [default: a4]
    #[arg(long, value_enum, ignore_case = true)]
    paper: Option<Paper>,
    /// The heading of each page [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

impl Book {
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

pub(super) fn write(arguments: &Arguments) -> Result<Exit, Failure> {
    let book = &arguments.book;
    let jobs = arguments.jobs.count();
    let input = Input {
        path: book.from.clone(),
        ..Input::default()
    };
    let mut output = Output::open(arguments.output.as_deref(), &input.paths())?;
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
        let options = WorksheetOptions {
            per_page: book.per_page.unwrap_or_default(),
            paper: book.paper.unwrap_or_default(),
            title: book.title.clone(),
        };
        for warning in worksheets(&sheets, &options, &mut output)? {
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

fn new_puzzles(arguments: &Arguments, jobs: usize) -> Result<(Vec<Sheet>, Exit), Failure> {
    if arguments.wish.count.get() > MOST_PUZZLES as u64 {
        return Err(too_many());
    }
    let tutor = Tutor::new();
    let mut sheets = Vec::new();
    // A puzzle that defeats the rating still has its place in the book.
    let describe =
        |made: Made| sheet(&tutor, &Board::new(made.puzzle)).unwrap_or_else(|_| bare_sheet(made));
    let exit = arguments
        .wish
        .make(&arguments.wish.request()?, jobs, describe, |sheet, _| {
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
    let progress = Progress::new("puzzles graded", Some(items.len() as u64));
    let tutor = Tutor::new();
    let mut sheets = Vec::new();
    let mut worst = Exit::Done;
    let work = |item: &Item| {
        sheet(&tutor, Answer::board_of(item, false)?)
            .map_err(|problem| Answer::refusal(item, &problem, false))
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

fn bare_sheet(Made { puzzle, solution }: Made) -> Sheet {
    Sheet {
        title: String::new(),
        band: String::new(),
        minutes: None,
        puzzle,
        solution,
        nudge: String::new(),
    }
}

/// Only the givens are printed, so they alone must have one solution.
fn sheet(tutor: &Tutor, board: &Board) -> Result<Sheet, Problem> {
    let rated = Rated::of(&Board::new(board.givens()), HARDEST_TIMED)?;
    let mut band = rated.band().to_string();
    capitalize(&mut band);
    Ok(Sheet {
        title: board.title().unwrap_or_default().into(),
        band,
        minutes: rated.seconds().filter(|&seconds| seconds > 0).map(minutes),
        nudge: nudge(tutor, &rated).unwrap_or_default(),
        ..bare_sheet(Made {
            puzzle: rated.puzzle,
            solution: rated.solution,
        })
    })
}

/// When the hardest step comes, and the hints for it that spoil nothing.
fn nudge(tutor: &Tutor, rated: &Rated) -> Option<String> {
    let start = rated.start();
    let route = Route::of(&tutor.schedule, &start, &|_| {}).ok()?;
    let moment = route.bottleneck(&route.moments(&start))?;
    let walkthrough = tutor.explain(&Board::new(rated.puzzle)).ok()?;
    let [look, technique] = &walkthrough.steps().get(moment.step)?.hints;
    let when = match moment.filled {
        0 => "comes right at the start".into(),
        1 => "comes after the first cell".into(),
        filled => format!("comes when you have filled about {filled} cells"),
    };
    Some(format!("The hardest moment {when}. {look} {technique}"))
}
