//! What the coach says, as slides: a few words each, beside a picture of the board.

use serde::Serialize;

use super::game::Game;
use crate::board::{Cell, Grid};
use crate::coach::Hint;
use crate::diagnose::Problem;
use crate::narrate::{ParagraphKind, Scene, Step};
use crate::render::svg;
use crate::schedule::AsideKind;
use crate::technique::{Figure, Role};

#[derive(Default, Serialize)]
pub(super) struct Advice {
    pub slides: Vec<Slide>,
    /// The cells that the words blame.
    pub blamed: Vec<Cell>,
    /// Whether `check` can say why they are wrong.
    pub has_reasons: bool,
    /// The game once the advice is taken.
    pub after: Option<Game>,
    /// A walkthrough as a page of its own.
    pub html: Option<String>,
}

#[derive(Default, Serialize)]
pub(super) struct Slide {
    pub heading: String,
    pub lines: Vec<Line>,
    /// Without one, the player's own board stays in view.
    pub picture: Option<String>,
    /// The digits in the picture.
    pub grid: Option<Grid>,
    /// The id of the technique whose lesson helps.
    pub lesson: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Line {
    text: String,
    kind: LineKind,
    depth: u8,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum LineKind {
    Body,
    Primer,
    /// A part of a very long proof, shown on request.
    Folded,
    /// Said beside the argument.
    Aside,
}

impl Line {
    pub fn new(kind: LineKind, text: &str) -> Self {
        Self {
            text: text.to_owned(),
            kind,
            depth: 0,
        }
    }
}

impl Slide {
    pub fn words(heading: &str, paragraphs: &[String]) -> Self {
        let said = paragraphs.iter().filter(|text| !text.is_empty());
        let lines = said.map(|text| Line::new(LineKind::Body, text)).collect();
        Self {
            heading: heading.to_owned(),
            lines,
            ..Self::default()
        }
    }

    pub fn showing(self, scene: &Scene, figure: Option<&Figure>) -> Self {
        Self {
            picture: Some(svg::board(scene, figure)),
            grid: Some(scene.grid),
            ..self
        }
    }

    pub fn of_step(step: &Step, heading: String) -> Self {
        let folds = step.folds();
        let lines = step.paragraphs().map(|paragraph| {
            let kind = match paragraph.kind {
                ParagraphKind::Primer => LineKind::Primer,
                ParagraphKind::Detail if folds => LineKind::Folded,
                _ => LineKind::Body,
            };
            Line {
                depth: paragraph.depth,
                ..Line::new(kind, &paragraph.text())
            }
        });
        Self {
            heading,
            lines: lines.collect(),
            picture: Some(svg::step_figure(step)),
            grid: Some(step.scene.grid),
            lesson: Some(step.technique.clone()),
        }
    }

    /// A slide for each step, after those of the tries that fail.
    pub fn of_steps(steps: &[Step]) -> Vec<Self> {
        let (mut slides, mut notes) = (Vec::new(), Vec::new());
        for step in steps {
            let last_try = step
                .notes
                .iter()
                .rposition(|note| note.kind == AsideKind::Try);
            for (index, note) in step.notes.iter().enumerate() {
                let kind = if note.kind == AsideKind::Try {
                    LineKind::Body
                } else {
                    LineKind::Aside
                };
                notes.push(Line::new(kind, &note.text));
                let picture = note
                    .picture
                    .as_ref()
                    .map(|(scene, figure)| (scene, Some(figure)));
                if let Some((scene, figure)) =
                    picture.or((last_try == Some(index)).then_some((&step.scene, None)))
                {
                    let heading = format!("Before step {}", step.number);
                    let slide = Self {
                        heading,
                        lines: std::mem::take(&mut notes),
                        ..Self::default()
                    };
                    slides.push(slide.showing(scene, figure));
                }
            }
            let number = if steps.len() > 1 {
                format!("Step {}. ", step.number)
            } else {
                String::new()
            };
            let mut slide = Self::of_step(step, number + &step.name);
            slide.lines.splice(0..0, notes.drain(..));
            slides.push(slide);
        }
        slides
    }

    /// Steps whose first slide opens with the words that lead to them.
    pub fn of_reason(heading: &str, paragraphs: &[String], steps: &[Step]) -> Vec<Self> {
        let (mut lead, mut slides) = (Self::words(heading, paragraphs), Self::of_steps(steps));
        match &mut slides[..] {
            [only] => {
                lead.lines.append(&mut only.lines);
                // A lone step is often a short trial, which needs no lesson.
                (only.heading, only.lines, only.lesson) = (lead.heading, lead.lines, None);
            }
            _ => slides.insert(0, lead),
        }
        slides
    }

    /// Where to look, what to look for, and then the steps. The first two are drawn on `scene`.
    pub fn of_hint(hint: &Hint, scene: &Scene) -> Vec<Self> {
        if hint.steps.is_empty() {
            return vec![Self::words("No hint", &hint.stages[..1])];
        }
        let mut figure = Figure::default();
        figure.tint_houses(hint.area, Role::Main);
        let stage = |heading, said| Self::words(heading, said).showing(scene, Some(&figure));
        let both = [hint.both_stages.clone()];
        let nudge = Self {
            lesson: hint.technique.clone(),
            ..stage("What to look for", &both)
        };
        [stage("Where to look", &hint.stages[..1]), nudge]
            .into_iter()
            .chain(Self::of_steps(&hint.steps))
            .collect()
    }
}

impl From<Vec<Slide>> for Advice {
    fn from(slides: Vec<Slide>) -> Self {
        Self {
            slides,
            ..Self::default()
        }
    }
}

impl From<Problem> for Advice {
    fn from(problem: Problem) -> Self {
        let heading = match problem.kind {
            "conflict" => "A digit is repeated",
            "mistake" => "Something is wrong",
            "multiple" => "More than one solution",
            "unsolvable" => "No solution",
            _ => "Out of reach",
        };
        Self {
            blamed: Vec::from_iter(problem.cells),
            has_reasons: problem.kind == "mistake",
            ..vec![Slide::words(heading, &problem.sentences)].into()
        }
    }
}
