//! `tutor learn`.

use std::{io::Write, sync::Arc};

use serde_json::{Value, json};

use super::{Exit, Failure, options::TextOrJson, output::Output};
use crate::coach::{Lesson, course};
use crate::render::{
    json::{SCHEMA, StartJson, StepJson, to_line},
    terminal::Page,
    text_board::Drawing,
};
use crate::technique::{Catalog, Known};

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    /// A technique's id or name, a family such as fish, or rules [default: list the course]
    #[arg(value_name = "ID")]
    name: Vec<String>,
    /// The output format
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let json = arguments.format == TextOrJson::Json;
    let lesson = |lesson: Lesson| {
        if json {
            to_line(&lesson_json(&lesson)) + "\n"
        } else {
            lesson_text(&lesson)
        }
    };
    let list = |only: &[Arc<Known>]| {
        if json {
            to_line(&course_json(only)) + "\n"
        } else {
            course_text(only)
        }
    };
    let text = match arguments.name.join(" ").as_str() {
        "" => list(&[]),
        name if name.eq_ignore_ascii_case("rules") => lesson(Lesson::rules()),
        name => match &techniques_called(name)?[..] {
            [only] => lesson(Lesson::of(only)),
            several => list(several),
        },
    };
    let mut output = Output::standard();
    output.write_all(text.as_bytes())?;
    output.finish()?;
    Ok(Exit::Done)
}

/// The techniques of the course that go by a name.
pub(super) fn techniques_called(name: &str) -> Result<Vec<Arc<Known>>, Failure> {
    let known = Catalog::builtin().resolve(name).map_err(Failure::Usage)?;
    match known.iter().all(|known| known.listed) {
        true => Ok(known),
        false => Err(Failure::Usage(format!(
            "{name} is a search of the se profile, and has no lesson"
        ))),
    }
}

/// The course's chapters, cut down to `only` unless that is empty.
fn chapters(only: &[Arc<Known>]) -> impl Iterator<Item = (String, Vec<Arc<Known>>)> {
    let wanted =
        |known: &Arc<Known>| only.is_empty() || only.iter().any(|other| other.id() == known.id());
    let chapters = course().into_iter().map(move |chapter| {
        (
            chapter.title,
            chapter
                .techniques
                .into_iter()
                .filter(wanted)
                .collect::<Vec<_>>(),
        )
    });
    chapters.filter(|(_, techniques)| !techniques.is_empty())
}

fn course_text(only: &[Arc<Known>]) -> String {
    let mut page = Page::default();
    if only.is_empty() {
        page.paragraph(
            "The techniques, easiest first. New to Sudoku? Start with `tutor learn rules`.",
        );
    }
    for (title, techniques) in chapters(only) {
        page.heading(&title);
        techniques
            .iter()
            .for_each(|known| page.item(&format!("  {:25}", known.id()), &known.entry().summary));
    }
    page.paragraph("`tutor learn ID` gives a lesson, and `tutor practice ID` a drill.");
    page.finish()
}

fn course_json(only: &[Arc<Known>]) -> Value {
    let mut listed = Vec::new();
    for (chapter, techniques) in chapters(only) {
        listed.extend(techniques.iter().map(|known| {
            let entry = known.entry();
            json!({ "id": known.id(), "name": entry.name, "family": known.family(), "chapter": chapter, "summary": entry.summary, "aliases": entry.aliases })
        }));
    }
    json!({ "schema": SCHEMA, "techniques": listed })
}

fn lesson_text(lesson: &Lesson) -> String {
    let mut page = Page::default();
    page.heading(&format!("== {} ==", lesson.name));
    for section in &lesson.sections {
        page.heading(&section.heading);
        for (index, paragraph) in section.paragraphs.iter().enumerate() {
            if index > 0 {
                page.gap();
            }
            page.item("  ", paragraph);
        }
        section.step.iter().for_each(|step| page.step_body(step));
        if let Some((scene, figure)) = &section.picture {
            let key = match lesson.id.as_str() {
                "rules" => vec!["* picks out what the words above speak of"],
                _ => vec![
                    "@ is where the tempting move would go",
                    "* picks out the other cells named above",
                ],
            };
            page.board_with_key(&Drawing::new(scene, Some(figure)), key);
        }
    }
    page.paragraph(&match lesson.id.as_str() {
        "rules" => "Next: `tutor learn full-house`.".to_owned(),
        id => format!("Try it: `tutor practice {id}`."),
    });
    page.finish()
}

fn lesson_json(lesson: &Lesson) -> Value {
    let sections = lesson.sections.iter().map(|section| {
        let scene = section
            .step
            .as_ref()
            .map(|step| &step.scene)
            .or(section.picture.as_ref().map(|(scene, _)| scene));
        json!({
            "heading": section.heading,
            "paragraphs": section.paragraphs,
            "position": scene.map(StartJson::from),
            "step": section.step.as_ref().map(StepJson::from),
        })
    });
    json!({ "schema": SCHEMA, "id": lesson.id, "name": lesson.name, "sections": sections.collect::<Vec<_>>() })
}
