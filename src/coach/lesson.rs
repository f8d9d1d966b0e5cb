//! The catalogue as a course, and each technique's lesson.

use std::sync::Arc;

use super::{Move, hint::best_by};
use crate::board::{Cells, Grid, House};
use crate::diagnose::{Diagnosis, MarkStyle};
use crate::narrate::{Narrator, Scene, Step, Voice, say};
use crate::read::read_boards;
use crate::schedule::{Schedule, Start};
use crate::technique::{Figure, Kind, Known, Role, phrase};
use crate::wording::{Naming, Text};

/// The key of the title of the chapter that teaches this kind of technique.
fn chapter_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Single | Kind::Direct => "lessons.chapter-no-marks",
        Kind::Penciling | Kind::Basic => "lessons.chapter-marks",
        Kind::Pattern => "lessons.chapter-patterns",
        Kind::HardPattern => "lessons.chapter-harder-patterns",
        Kind::Chain | Kind::HardChain => "lessons.chapter-chains",
        Kind::Exotic | Kind::Forcing => "lessons.chapter-hardest",
    }
}

pub(crate) struct Chapter {
    pub title: String,
    pub techniques: Vec<Arc<Known>>,
}

/// Every built-in technique, easiest first.
pub(crate) fn course() -> Vec<Chapter> {
    let schedule = Schedule::standard();
    let mut chapters: Vec<Chapter> = Vec::new();
    for known in schedule.in_order(false) {
        let title = say(&phrase!(chapter_of(known.kind)));
        match chapters.last_mut().filter(|chapter| chapter.title == title) {
            Some(chapter) => chapter.techniques.push(known),
            None => chapters.push(Chapter {
                title,
                techniques: vec![known],
            }),
        }
    }
    chapters
}

/// A titled part of a lesson: paragraphs, then perhaps a board or a step with its board.
pub(crate) struct Section {
    pub heading: String,
    pub paragraphs: Vec<String>,
    pub picture: Option<(Scene, Figure)>,
    pub step: Option<Step>,
}

impl Section {
    fn new(heading: &'static str, text: &str) -> Self {
        let paragraphs = text
            .lines()
            .filter(|line| !line.is_empty())
            .map(str::to_owned)
            .collect();
        Self {
            heading: say(&phrase!(heading)),
            paragraphs,
            picture: None,
            step: None,
        }
    }
}

pub(crate) struct Lesson {
    pub id: String,
    pub name: String,
    pub sections: Vec<Section>,
}

impl Lesson {
    pub fn of(known: &Arc<Known>) -> Self {
        let entry = known.entry();
        let texts = entry.lesson_texts(Naming::default());
        let (example, _) = teaching_position(known, &entry.example);
        let mut narrator = Narrator::new(&example, false);
        narrator.skip_primer(known);
        let step = best_by(Schedule::standard(), &example, std::slice::from_ref(known));
        let step = step.map(|found| Step {
            key: true,
            ..narrator.tell_aside(&found, Voice::Full)
        });
        let sections = vec![
            Section::new("lessons.idea", &format!("{}\n{}", texts.terms, texts.idea)),
            Section::new("lessons.spot", &texts.spot),
            Section {
                step,
                ..Section::new("lessons.example", "")
            },
            Section {
                picture: near_miss_picture(known, &texts.near_miss),
                ..Section::new("lessons.near-miss", &texts.near_miss)
            },
        ];
        Self {
            id: known.id().to_owned(),
            name: entry.name.clone(),
            sections,
        }
    }

    /// The rules and terms, and why a true puzzle has one solution.
    pub fn rules() -> Self {
        let text = |key| say(&phrase!(key));
        let scene = |key| {
            let grid: Grid = text(key)
                .parse()
                .expect("the boards of the rules are built in");
            Scene {
                grid,
                givens: grid.filled(),
                marks: Default::default(),
                lettered: false,
            }
        };
        let (mut houses, mut gaps) = (Figure::default(), Figure::default());
        houses.tint_houses(House::row(2), Role::Main);
        houses.tint_houses(House::column(6), Role::Main);
        houses.tint_cells(House::row(2).cells() & House::column(6).cells(), Role::Main);
        let ambiguous = scene("lessons.two-solutions-board");
        gaps.tint_cells(Cells::ALL - ambiguous.givens, Role::Main);
        let sections = vec![
            Section::new("lessons.rules-heading", &text("lessons.rules")),
            Section {
                picture: Some((scene("lessons.rules-board"), houses)),
                ..Section::new("lessons.names-heading", &text("lessons.names"))
            },
            Section::new("lessons.terms-heading", &text("lessons.terms")),
            Section {
                picture: Some((ambiguous, gaps)),
                ..Section::new(
                    "lessons.one-solution-heading",
                    &text("lessons.one-solution"),
                )
            },
        ];
        Self {
            id: "rules".into(),
            name: text("lessons.rules-title"),
            sections,
        }
    }
}

fn near_miss_picture(known: &Known, why: &Text) -> Option<(Scene, Figure)> {
    let near_miss = &known.entry().near_miss;
    let tempting: Move = near_miss.tempting_move.parse().ok()?;
    let (start, _) = teaching_position(known, &near_miss.position);
    let mut figure = Figure::default();
    // The cells that the words name are the would-be pattern.
    figure.tint_cells(why.cells(), Role::Main);
    figure.tint_cells(tempting.candidate.cell, Role::Extra);
    figure.tint_marks(tempting.candidate, Role::Extra);
    Some((Narrator::new(&start, false).scene().clone(), figure))
}

/// A position from a technique's YAML, and its solution. It has pencil marks only if the technique needs them.
pub(crate) fn teaching_position(known: &Known, text: &str) -> (Start, Grid) {
    let board = read_boards(text.as_bytes()).next().and_then(Result::ok);
    let started = board.and_then(|board| Diagnosis::of(&board, MarkStyle::Complete).start().ok());
    let (mut start, solution) =
        started.unwrap_or_else(|| panic!("a position of {} is unsound: {text}", known.id()));
    start.written = (!known.works_without_marks()).then(|| *start.position.candidates());
    (start, solution)
}
