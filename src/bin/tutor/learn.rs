//! `tutor learn`.

use std::io::Write;

use sudoku_tutor::{Course, Lesson, Style};

use super::{
    Exit, Failure,
    json::to_line,
    options::{Names, TextOrJson},
    output::{Output, color},
};

const COURSE_OPENING: &str =
    "The techniques, easiest first. New to Sudoku? Start with `tutor learn rules`.";

#[derive(Debug, clap::Args)]
pub(super) struct LearnArguments {
    /// A technique's id or name, a family such as fish, or rules [default: list the course]
    #[arg(value_name = "ID")]
    name: Vec<String>,
    /// The output format
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    /// Show a very long proof in full
    #[arg(long)]
    unfold: bool,
    #[command(flatten)]
    names: Names,
}

pub(super) fn run(arguments: &LearnArguments) -> Result<Exit, Failure> {
    let tutor = arguments.names.tutor();
    let style = match arguments.unfold {
        true => Style::new().unfolded(),
        false => Style::new(),
    };
    let lesson = |lesson: Lesson| match arguments.format {
        TextOrJson::Json => to_line(&lesson),
        TextOrJson::Text => lesson_text(&lesson, style),
    };
    let list = |course: Course, opening| match arguments.format {
        TextOrJson::Json => to_line(&course),
        TextOrJson::Text => course_text(&course, opening),
    };
    let text = match arguments.name.join(" ").as_str() {
        "" => list(tutor.course(), Some(COURSE_OPENING)),
        name if name.eq_ignore_ascii_case("rules") => lesson(tutor.rules()),
        name => match &tutor.techniques_called(name)?[..] {
            [only] => lesson(tutor.lesson(only)?),
            several => list(tutor.course().only(several), None),
        },
    };
    let mut output = Output::standard();
    output.write_all(text.as_bytes())?;
    output.finish()?;
    Ok(Exit::Done)
}

fn course_text(course: &Course, opening: Option<&str>) -> String {
    let mut page = color::page(Style::new());
    if let Some(opening) = opening {
        page.paragraph(opening);
    }
    for chapter in course.chapters() {
        page.heading(chapter.title());
        for technique in chapter.techniques() {
            page.item(&format!("  {:25}", technique.id()), technique.summary());
        }
    }
    page.paragraph("`tutor learn ID` gives a lesson, and `tutor practice ID` a drill.");
    page.finish()
}

fn lesson_text(lesson: &Lesson, style: Style) -> String {
    let mut page = color::page(style);
    page.lesson(lesson);
    page.paragraph(&match lesson.id() {
        "rules" => "Next: `tutor learn full-house`.".to_owned(),
        id => format!("Try it: `tutor practice {id}`."),
    });
    page.finish()
}
