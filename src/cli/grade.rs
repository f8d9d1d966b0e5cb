//! `tutor grade`.

use super::{
    Exit, Failure,
    input::Input,
    options::Jobs,
    output::{Answer, Output, answer_each},
};
use crate::coach::{Diagnosis, MarkStyle};
use crate::{Tutor, grade::ratings};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Column {
    Se,
    Pearl,
    Diamond,
}

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The output format
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Compute and print only these
    #[arg(long, value_enum, value_delimiter = ',', default_value = "se,pearl,diamond")]
    columns: Vec<Column>,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let (tutor, json) = (Tutor::built_in("se"), arguments.format == Format::Json);
    let name = |&column: &Column| ["se", "pearl", "diamond"][column as usize];
    let (items, mut output) = (arguments.input.items()?, Output::standard());
    if arguments.format == Format::Csv {
        let header = arguments.columns.iter().map(name).collect::<Vec<_>>().join(",") + "\n";
        std::io::Write::write_all(&mut output, header.as_bytes())?;
    }
    answer_each(items, (arguments.jobs.count(), json), output, |_, board, _| {
        Diagnosis::of(board, MarkStyle::default()).start()?;
        let found = ratings(&tutor.schedule, &board.givens());
        let value =
            |&column: &Column| serde_json::json!(found.map(|all| f64::from(all[column as usize]) / 10.0));
        let values = arguments.columns.iter().map(|column| value(column).to_string());
        let text = match arguments.format {
            Format::Text => values.collect::<Vec<_>>().join(" "),
            Format::Csv => values.collect::<Vec<_>>().join(","),
            Format::Json => {
                let mut line = serde_json::json!({ "schema": 1, "puzzle": board.givens() });
                arguments.columns.iter().for_each(|column| line[name(column)] = value(column));
                line.to_string()
            }
        };
        Ok(Answer::new(text + "\n", found.is_some()))
    })
}
