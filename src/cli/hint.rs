//! `tutor hint`.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde_json::{Value, json};

use super::{
    Exit, Failure,
    answer::{Answer, answer_each},
    input::{Input, Item},
    options::{Jobs, Techniques},
    output::Output,
};
use crate::board::{Candidates, Grid};
use crate::coach::{Hint, Move, Survey, Verdict};
use crate::diagnose::{Diagnosis, Problem, Status};
use crate::narrate::{Narrator, Scene, Step, say};
use crate::render::{
    Style,
    json::{ErrorJson, position_json, steps_json},
    svg,
    terminal::{Numbering, Page},
};
use crate::schedule::{Ending, Start};
use crate::technique::{Figure, Kind, Known, Role, phrase};
use crate::tutor::Tutor;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Svg,
}

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// 1 says where to look, 2 names the technique and digit, 3 gives the step [default: 1, or 3 for --all and SVG]
    #[arg(long, short, value_parser = clap::value_parser!(u8).range(1..=3))]
    level: Option<u8>,
    /// List everything that can be found in this position
    #[arg(long)]
    all: bool,
    /// Look only for these techniques
    #[arg(long, short, value_name = "ID,ID", value_delimiter = ',')]
    technique: Vec<String>,
    /// Judge your own move: r2c1=5 to write a digit, r2c1-8 to cross one out
    #[arg(long = "move", short, value_name = "MOVE", conflicts_with_all = ["all", "level"])]
    moved: Option<Move>,
    /// The output format [default: by the extension of --output, or else text]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write to this file, such as step.svg
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    techniques: Techniques,
    #[command(flatten)]
    jobs: Jobs,
}

/// What the command has to say about one board, before it has a format.
#[derive(Default)]
struct Reply {
    paragraphs: Vec<String>,
    steps: Vec<Step>,
    /// The houses that a first or second hint names.
    figure: Figure,
    /// JSON fields of its own.
    fields: Value,
    failed: bool,
}

struct Coach<'a> {
    arguments: &'a Arguments,
    tutor: Tutor,
    wanted: Vec<Arc<Known>>,
    format: Format,
    level: u8,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let tutor = arguments.techniques.tutor()?;
    let mut wanted: Vec<Arc<Known>> = Vec::new();
    for name in &arguments.technique {
        for known in tutor
            .schedule
            .catalog
            .resolve(name.trim())
            .map_err(Failure::Usage)?
        {
            if !wanted.iter().any(|other| other.id() == known.id()) {
                wanted.push(known);
            }
        }
    }
    let format = arguments
        .format
        .map_or_else(|| format_of(arguments.output.as_deref()), Ok)?;
    let level = arguments
        .level
        .unwrap_or(if arguments.all || format == Format::Svg {
            3
        } else {
            1
        });
    let mut items = arguments.input.items()?.peekable();
    if format == Format::Svg && (arguments.all || items.peek().is_some_and(|item| item.one_of_many))
    {
        return Err(Failure::Usage(
            "an SVG holds one step of one board; `tutor explain -o FILE.html` holds many".into(),
        ));
    }
    let inputs = arguments.techniques.files_with(arguments.input.paths());
    let output = Output::open(arguments.output.as_deref(), &inputs)?;
    let coach = Coach {
        arguments,
        tutor,
        wanted,
        format,
        level,
    };
    answer_each(
        items,
        (
            arguments.jobs.reading(arguments.input.path.as_deref()),
            format == Format::Json,
        ),
        output,
        |item, board, progress| {
            let diagnosis = Diagnosis::of(board, arguments.input.marks);
            let (start, reply) = coach.reply(&diagnosis, &item.progress(progress))?;
            Ok(coach.render(
                item,
                &diagnosis,
                Narrator::new(&start, false).scene(),
                reply,
            ))
        },
    )
}

fn format_of(path: Option<&Path>) -> Result<Format, Failure> {
    let extension = path
        .and_then(Path::extension)
        .map(|extension| extension.to_string_lossy().to_lowercase());
    match extension.as_deref() {
        None | Some("txt") => Ok(Format::Text),
        Some("json" | "jsonl") => Ok(Format::Json),
        Some("svg") => Ok(Format::Svg),
        Some(other) => Err(Failure::Usage(format!(
            "hint cannot write .{other} files; use .txt, .json or .svg"
        ))),
    }
}

impl Coach<'_> {
    fn reply(
        &self,
        diagnosis: &Diagnosis,
        progress: &dyn Fn(&crate::Position),
    ) -> Result<(Start, Reply), Problem> {
        // A position set up to study a pattern need not have one solution, and what is found holds in all of them.
        if self.arguments.all && !self.wanted.is_empty() && diagnosis.status == Status::Multiple {
            let start = diagnosis.start_regardless();
            let reply = self.survey(&start);
            return Ok((start, reply));
        }
        let (start, solution) = diagnosis.start()?;
        let reply = match self.arguments.moved {
            Some(played) => self.judge(&start, &solution, played),
            None if self.arguments.all => self.survey(&start),
            None if self.wanted.is_empty() => self.stage(self.tutor.hint(&start, progress)),
            None => self.stage(self.tutor.hint_by(&start, &self.wanted)),
        };
        Ok((start, reply))
    }

    fn stage(&self, hint: Hint) -> Reply {
        let Hint {
            stages: [look, _],
            both_stages,
            area,
            technique,
            steps,
            ending,
            ..
        } = hint;
        let mut reply = Reply {
            fields: json!({ "level": self.level }),
            failed: ending != Ending::Reached,
            ..Reply::default()
        };
        if let Some(error) = ErrorJson::of_ending(ending, std::slice::from_ref(&look)) {
            reply.fields["error"] = json!(error);
        }
        reply.fields["houses"] = json!(Vec::from_iter(area));
        reply.figure.tint_houses(area, Role::Main);
        if self.level > 1 {
            reply.fields["technique"] = json!(technique);
        }
        match self.level {
            _ if steps.is_empty() => reply.paragraphs.push(look),
            1 => reply.paragraphs.push(look),
            2 => reply.paragraphs.push(both_stages),
            _ => reply.steps = steps,
        }
        reply
    }

    fn survey(&self, start: &Start) -> Reply {
        let Survey {
            steps,
            is_cut_short,
        } = match self.wanted.is_empty() {
            true => self.tutor.survey_profile(start),
            false => self.tutor.survey(start, &self.wanted),
        };
        let mut reply = Reply {
            fields: json!({ "level": self.level, "alternatives": true }),
            ..Reply::default()
        };
        if is_cut_short {
            reply.paragraphs.push(say(&phrase!("coach.cut-short")));
            reply.fields["error"] =
                json!(ErrorJson::of_ending(Ending::OutOfWork, &reply.paragraphs));
            reply.failed = true;
        }
        match self.level {
            _ if steps.is_empty() && !is_cut_short => {
                reply.paragraphs.push(say(&phrase!("coach.nothing-found")))
            }
            3 => reply.steps = steps,
            level => {
                for hint in steps.iter().map(|step| {
                    if level == 1 {
                        step.hints[0].to_string()
                    } else {
                        step.both_hints()
                    }
                }) {
                    if !reply.paragraphs.contains(&hint) {
                        reply.paragraphs.push(hint);
                    }
                }
            }
        }
        reply
    }

    fn judge(&self, start: &Start, solution: &Grid, played: Move) -> Reply {
        let judgement = self.tutor.judge(start, solution, played, &self.wanted);
        let mut fields = json!({ "move": played.to_string(), "verdict": judgement.verdict, "by_technique": judgement.by_technique });
        let failed = matches!(judgement.verdict, Verdict::False | Verdict::OutOfReach);
        if failed {
            let kind = if judgement.verdict == Verdict::False {
                "mistake"
            } else {
                "stuck"
            };
            fields["error"] = json!(ErrorJson {
                kind,
                message: judgement.paragraphs.join(" ")
            });
        }
        Reply {
            paragraphs: judgement.paragraphs,
            steps: judgement.steps,
            figure: Figure::default(),
            fields,
            failed,
        }
    }

    fn render(&self, item: &Item, diagnosis: &Diagnosis, scene: &Scene, reply: Reply) -> Answer {
        let Reply {
            paragraphs,
            steps,
            figure,
            fields,
            failed,
        } = reply;
        match self.format {
            Format::Json => {
                let mut line = position_json(scene);
                line["text"] = paragraphs
                    .iter()
                    .cloned()
                    .chain(steps.iter().map(Step::text))
                    .collect::<Vec<_>>()
                    .join("\n")
                    .into();
                line["steps"] = json!(steps_json(&steps));
                fields
                    .as_object()
                    .into_iter()
                    .flatten()
                    .for_each(|(name, value)| line[name] = value.clone());
                Answer::json(&line, !failed)
            }
            Format::Svg => {
                match steps
                    .iter()
                    .find(|step| steps.len() == 1 || step.kind != Kind::Penciling)
                {
                    Some(step) => Answer::new(svg::step_figure(step), !failed),
                    None if failed => Answer {
                        complaint: paragraphs.join(" "),
                        ..Answer::new(String::new(), false)
                    },
                    None => Answer::new(svg::board(scene, Some(&figure)), true),
                }
            }
            Format::Text => {
                let Arguments {
                    style, all, moved, ..
                } = *self.arguments;
                let mut page = item.page(Page::new(style));
                if all {
                    paragraphs
                        .iter()
                        .for_each(|paragraph| page.item("", paragraph));
                    steps
                        .iter()
                        .for_each(|step| page.step(step, Numbering::Unnumbered));
                } else {
                    page.reason(&paragraphs, &steps);
                }
                if diagnosis.ignores_marks() && scene.marks == Candidates::NONE && self.level == 3 {
                    page.paragraph(&format!(
                        "{} (--marks complete uses them.)",
                        say(&phrase!("coach.marks-ignored"))
                    ));
                }
                let mut answer = Answer::new(page.finish(), !failed);
                let can_say_more = self.level < 3
                    && moved.is_none()
                    && !failed
                    && !figure.houses.iter().all(|(houses, _)| houses.is_empty());
                if can_say_more && !item.one_of_many && super::output::is_interactive() {
                    answer.complaint = format!("(For more, add --level {}.)", self.level + 1);
                }
                answer
            }
        }
    }
}
