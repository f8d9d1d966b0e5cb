//! `tutor generate`.

mod book;

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal, Write},
    num::NonZeroU64,
    ops::ControlFlow,
    path::PathBuf,
};

use clap::ValueEnum;
use sudoku_tutor::{Band, Measures, Puzzle, Rating, RatingRange, Recipe, Symmetry, Tutor};

use super::{
    Exit, Failure,
    answer::Answer,
    batch::in_order,
    choices,
    grade::{
        choose_format,
        columns::{self, Column, Header, Row, TableLayout},
    },
    options::Jobs,
    output::{Output, complain},
    progress::ProgressMeter,
    words::counted,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum GenerateFormat {
    /// One puzzle a line
    Text,
    /// With the solution and the grade
    #[value(alias = "jsonl")]
    Json,
    /// With the solution and the grade
    Csv,
    /// The same as an Excel workbook
    Xlsx,
    /// Worksheets, with nudges and solutions
    Pdf,
}

#[derive(Debug, clap::Args)]
pub(super) struct GenerateArguments {
    #[command(flatten)]
    wish: Wish,
    /// The output format [default: by the extension of --output, or else text]
    #[arg(long, value_enum)]
    format: Option<GenerateFormat>,
    /// Write to this file
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    book: book::Book,
}

/// The puzzles to make.
#[derive(Debug, clap::Args)]
struct Wish {
    /// How many puzzles to make
    #[arg(long, short = 'n', value_name = "N", default_value = "1", value_parser = at_least_one)]
    count: NonZeroU64,
    /// How hard they should be
    #[arg(long, value_parser = choices::BandParser, value_name = "NAME", ignore_case = true)]
    band: Option<Band>,
    /// Their SE rating, such as 3.2, 2.6-4.4 or 7.5-
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    se: Option<RatingRange>,
    /// A technique that each needs, with nothing harder
    #[arg(long, value_name = "ID")]
    technique: Option<String>,
    /// The pattern of the clues; the flag alone means rotate-180
    #[arg(long, value_parser = choices::symmetry(), value_name = "KIND", default_value = "none", num_args = 0..=1, default_missing_value = "rotate-180")]
    symmetry: Symmetry,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Give up after this many random puzzles in a row that do not fit
    #[arg(long, value_name = "N", default_value_t = Recipe::USUAL_TRIES, value_parser = at_least_one)]
    tries: NonZeroU64,
}

fn at_least_one(text: &str) -> Result<NonZeroU64, &'static str> {
    text.parse().map_err(|_| "give a whole number, 1 or more")
}

pub(super) fn run(arguments: &GenerateArguments) -> Result<Exit, Failure> {
    let table = match choose_format(arguments.format, arguments.output.as_deref())?
        .unwrap_or(GenerateFormat::Text)
    {
        GenerateFormat::Text => None,
        GenerateFormat::Json => Some(columns::TableFormat::Json),
        GenerateFormat::Csv => Some(columns::TableFormat::Csv),
        GenerateFormat::Xlsx => Some(columns::TableFormat::Xlsx),
        GenerateFormat::Pdf => return book::write(arguments),
    };
    if let Some(flag) = arguments.book.any_flag() {
        return Err(Failure::Usage(format!(
            "{flag} is for worksheets, as in -o book.pdf"
        )));
    }
    let columns = [Column::Puzzle, Column::Solution]
        .into_iter()
        .chain(Column::GRADE)
        .collect();
    let table = table.map(|format| (TableLayout { columns, format }, Tutor::new()));
    let recipe = arguments.wish.recipe()?;
    let mut output = Output::open(arguments.output.as_deref(), &[])?;
    if let Some((table, _)) = &table {
        output = table.receiver(output, Header::Shown)?;
    }
    // The header waits for the first puzzle, so that a failed search leaves an older file alone.
    let mut header = table.as_ref().map(|(table, _)| table.header());
    let describe = |puzzle: Puzzle| match &table {
        Some((table, tutor)) => table.row(&graded(tutor, puzzle)),
        None => format!("{}\n", puzzle.givens()),
    };
    let exit = arguments.wish.make(
        &recipe,
        arguments.jobs.count(),
        describe,
        |text, progress| {
            output.write_all(header.take().unwrap_or_default().as_bytes())?;
            output.answer(&Answer::new(text, Exit::Done), progress)?;
            // A puzzle that took a search should survive an interruption.
            if arguments.wish.is_plain() {
                Ok(())
            } else {
                output.flush()
            }
        },
    )?;
    output.finish()?;
    Ok(exit)
}

/// A measure that runs out of work is left blank, since the puzzle is sound all the same.
fn graded(tutor: &Tutor, puzzle: Puzzle) -> Row<'static> {
    let measure = |ceiling| tutor.measure(&puzzle.board(), ceiling).ok();
    let measures = measure(Rating::MAX).or_else(|| measure(Measures::BAND_CEILING));
    Row {
        puzzle: Some(*puzzle.givens()),
        tally: measures
            .as_ref()
            .and_then(|measures| tutor.tally(measures).ok()),
        measures,
        ..Row::default()
    }
}

impl Wish {
    fn recipe(&self) -> Result<Recipe, Failure> {
        let mut recipe = Recipe::new()
            .with_symmetry(self.symmetry)
            .with_tries(self.tries);
        if let Some(band) = self.band {
            recipe = recipe.with_band(band)?;
        }
        if let Some(range) = self.se {
            recipe = recipe.with_ratings(range)?;
        }
        if let Some(name) = &self.technique {
            recipe = recipe.needing(name)?;
        }
        Ok(recipe)
    }

    /// Whether every try succeeds.
    fn is_plain(&self) -> bool {
        self.band.is_none() && self.se.is_none() && self.technique.is_none()
    }

    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) % 1_000_000_000_000;
            if io::stderr().is_terminal() {
                complain(&format!("To get the same again, add --seed {seed}"));
            }
            seed
        })
    }

    /// Hands each puzzle to `describe` on some thread, and what that gives to `take` in order.
    fn make<T: Send>(
        &self,
        recipe: &Recipe,
        jobs: usize,
        describe: impl Fn(Puzzle) -> T + Sync,
        mut take: impl FnMut(T, &ProgressMeter) -> io::Result<()>,
    ) -> Result<Exit, Failure> {
        let seed = self.seed();
        let count = self.count.get();
        let progress = match count {
            1 => ProgressMeter::new("puzzles tried", None),
            _ => ProgressMeter::new("puzzles made", Some(count)),
        };
        let mut picker = recipe.picker();
        let mut made = 0;
        let mut is_over = false;
        let numbers = 0..if self.is_plain() { count } else { u64::MAX };
        let attempt = |number| recipe.attempt(seed, number).map(&describe);
        let ended = in_order(numbers, jobs, attempt, |outcome| {
            let pick = picker.offer(outcome);
            progress.add(u64::from(
                count == 1 || matches!(pick, ControlFlow::Continue(Some(_))),
            ));
            match pick {
                ControlFlow::Continue(None) => {}
                ControlFlow::Break(()) => is_over = true,
                ControlFlow::Continue(Some(found)) => {
                    take(found, &progress)?;
                    made += 1;
                    is_over = made == count;
                }
            }
            // An error is the one way to stop the threads.
            if is_over {
                Err(io::ErrorKind::Interrupted.into())
            } else {
                Ok(())
            }
        });
        drop(progress);
        if !is_over {
            ended?;
        }
        if made < count {
            complain(&self.apology(recipe, made));
        }
        Ok(if made < count {
            Exit::Problem
        } else {
            Exit::Done
        })
    }

    fn apology(&self, recipe: &Recipe, made: u64) -> String {
        let tried = counted(self.tries.get() as usize, "random puzzle");
        let outcome = match made {
            0 => format!("tried {tried}, and found none that fits"),
            _ => format!(
                "made {made} of {}, then tried {tried} and found no more",
                self.count
            ),
        };
        let mut text = format!(
            "tutor: {outcome}.\nSuch puzzles are rare, or do not exist. Ask for less, or raise --tries."
        );
        if let Some(id) = recipe.technique() {
            text += &format!("\nFor positions that need it, try `tutor practice {id}`.");
        }
        text
    }
}
