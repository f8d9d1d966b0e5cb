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
    "The lessons, easiest first. New to Sudoku? Start with `tutor learn rules`.";

#[derive(Debug, clap::Args)]
pub(super) struct LearnArguments {
    /// A lesson's id or name, such as rules or x-wing, or a family such as fish [default: list the course]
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
        TextOrJson::Text => lesson_text(&lesson, &tutor.course(), style),
    };
    let list = |course: Course, opening| match arguments.format {
        TextOrJson::Json => to_line(&course),
        TextOrJson::Text => course_text(&course, opening),
    };
    let text = match arguments.name.join(" ").as_str() {
        "" => list(tutor.course(), Some(COURSE_OPENING)),
        name => match tutor.techniques_called(name) {
            Ok(family) if family.len() > 1 => list(tutor.course().only(&family), None),
            _ => lesson(tutor.lesson_called(name)?),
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
        for lesson in chapter.lessons() {
            let sign = if lesson.has_drill() { ' ' } else { '*' };
            page.item(&format!("{sign} {:25}", lesson.id()), lesson.summary());
        }
    }
    page.paragraph("`tutor learn ID` gives a lesson, and `tutor practice ID` a drill.");
    if course.lessons().any(|lesson| !lesson.has_drill()) {
        page.item("", "Lessons with a * are on method, and have no drill.");
    }
    page.finish()
}

fn lesson_text(lesson: &Lesson, course: &Course, style: Style) -> String {
    let mut page = color::page(style);
    page.lesson(lesson);
    let mut ahead = course.lessons().skip_while(|it| it.id() != lesson.id());
    let drill = ahead.next().filter(|it| it.has_drill());
    let ways_on = [
        drill.map(|it| format!("Try it: `tutor practice {}`.", it.id())),
        ahead
            .next()
            .map(|it| format!("Next: `tutor learn {}`.", it.id())),
    ];
    page.paragraph(&ways_on.into_iter().flatten().collect::<Vec<_>>().join(" "));
    page.finish()
}
