//! `tutor solve`.

use serde_json::json;

use super::{
    Exit, Failure,
    answer::{Answer, answer_each},
    input::Input,
    options::{Jobs, TextOrJson},
    output::Output,
};
use crate::diagnose::Diagnosis;
use crate::narrate::Scene;
use crate::render::{json::SCHEMA, terminal::Page, text_board::Drawing};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The output format. Text is 81 digits a line, or a grid for one board on a terminal
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let json = arguments.format == TextOrJson::Json;
    let output = Output::standard();
    let on_terminal = output.is_terminal();
    answer_each(
        arguments.input.items()?,
        (
            arguments.jobs.reading(arguments.input.path.as_deref()),
            json,
        ),
        output,
        |item, board, _| {
            let (start, solution) = Diagnosis::of(board, arguments.input.marks).start()?;
            Ok(if json {
                Answer::json(
                    &json!({ "schema": SCHEMA, "puzzle": board.grid, "solution": solution }),
                    true,
                )
            } else if on_terminal && !item.one_of_many {
                let scene = Scene {
                    grid: solution,
                    givens: start.givens,
                    marks: Default::default(),
                    lettered: false,
                };
                let mut page = Page::default();
                page.board(&Drawing::new(&scene, None));
                Answer::new(page.finish(), true)
            } else {
                Answer::new(format!("{solution}\n"), true)
            })
        },
    )
}
