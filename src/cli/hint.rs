//! `tutor hint`.

use super::{
    Exit, Failure,
    input::Input,
    options::{Jobs, Techniques, TextOrJson},
    output::{Answer, Output, answer_each},
};
use crate::coach::Diagnosis;
use crate::render::{
    json::{StartJson, StepJson},
    terminal::{Page, Style},
};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// List everything that can be found in this position
    #[arg(long)]
    all: bool,
    /// Look only for these techniques
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    technique: Vec<String>,
    /// Add Eureka notation to chains
    #[arg(long)]
    notation: bool,
    /// The output format
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    techniques: Techniques,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let tutor = arguments.techniques.tutor()?;
    let mut wanted = Vec::new();
    for name in &arguments.technique {
        wanted.extend(tutor.schedule.catalog.resolve(name).map_err(Failure::Usage)?);
    }
    let json = arguments.format == TextOrJson::Json;
    answer_each(
        arguments.input.items()?,
        (arguments.jobs.count(), json),
        Output::standard(),
        |_, board, _| {
            let start = Diagnosis::of(board, arguments.input.marks).start_regardless();
            let steps = tutor.survey(&start, &wanted);
            if json {
                let mut line =
                    serde_json::json!(StartJson::from(crate::narrate::Narrator::new(&start, false).scene()));
                line["schema"] = 1.into();
                line["alternatives"] = true.into();
                line["steps"] = serde_json::json!(steps.iter().map(StepJson::from).collect::<Vec<_>>());
                return Ok(Answer::json(&line, true));
            }
            let mut page =
                Page::new(Style { notation: arguments.notation, unfold: true, ..Style::default() });
            steps.iter().for_each(|step| page.step(step, false));
            Ok(Answer::new(page.text, true))
        },
    )
}
