//! What the coach says, as slides: a few words each, beside a picture of the board.

use serde::Serialize;

use crate::{AsideKind, Cell, Clause, Diagram, Game, Grid, Hint, HintLevel, Problem, Role, Step};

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
    depth: usize,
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

    pub fn showing(self, diagram: &Diagram) -> Self {
        Self {
            picture: Some(diagram.to_svg()),
            grid: Some(*diagram.grid()),
            ..self
        }
    }

    pub fn of_step(step: &Step, heading: String) -> Self {
        let folds = step.folds();
        let paragraphs = step.clauses().chunk_by(|_, next| !next.starts_paragraph());
        let lines = paragraphs.map(|clauses| {
            let first = &clauses[0];
            let kind = match first.role() {
                Role::Lesson => LineKind::Primer,
                _ if folds && first.is_detail() => LineKind::Folded,
                _ => LineKind::Body,
            };
            let texts: Vec<&str> = clauses.iter().map(Clause::text).collect();
            Line {
                depth: first.depth(),
                ..Line::new(kind, &texts.join(" "))
            }
        });
        Self {
            heading,
            lines: lines.collect(),
            picture: Some(step.to_svg()),
            grid: Some(*step.before().grid()),
            lesson: Some(step.technique().to_owned()),
        }
    }

    /// A slide for each step, after those of the tries that fail.
    pub fn of_steps(steps: &[Step]) -> Vec<Self> {
        let mut slides = Vec::new();
        let mut notes = Vec::new();
        for step in steps {
            let last_try = step
                .notes()
                .iter()
                .rposition(|note| note.kind() == AsideKind::Try);
            for (index, note) in step.notes().iter().enumerate() {
                let kind = if note.kind() == AsideKind::Try {
                    LineKind::Body
                } else {
                    LineKind::Aside
                };
                notes.push(Line::new(kind, note.text()));
                let picture = note.diagram();
                if let Some(diagram) =
                    picture.or_else(|| (last_try == Some(index)).then(|| step.before()))
                {
                    let heading = format!("Before step {}", step.number());
                    let slide = Self {
                        heading,
                        lines: std::mem::take(&mut notes),
                        ..Self::default()
                    };
                    slides.push(slide.showing(&diagram));
                }
            }
            let number = if steps.len() > 1 {
                format!("Step {}. ", step.number())
            } else {
                String::new()
            };
            let mut slide = Self::of_step(step, number + step.name());
            slide.lines.splice(0..0, notes.drain(..));
            slides.push(slide);
        }
        slides
    }

    /// Steps whose first slide opens with the words that lead to them.
    pub fn of_reason(heading: &str, paragraphs: &[String], steps: &[Step]) -> Vec<Self> {
        let mut lead = Self::words(heading, paragraphs);
        let mut slides = Self::of_steps(steps);
        match &mut slides[..] {
            [only] => {
                lead.lines.append(&mut only.lines);
                // A lone step is often a short trial, which needs no lesson.
                only.lesson = None;
                only.heading = lead.heading;
                only.lines = lead.lines;
            }
            _ => slides.insert(0, lead),
        }
        slides
    }

    /// Where to look, what to look for, and then the steps.
    pub fn of_hint(hint: &Hint) -> Vec<Self> {
        if hint.steps().is_empty() {
            return vec![Self::words("No hint", &[hint.text(HintLevel::Area)])];
        }
        let stage =
            |heading, level| Self::words(heading, &[hint.text(level)]).showing(&hint.diagram());
        let nudge = Self {
            lesson: hint.technique().map(str::to_owned),
            ..stage("What to look for", HintLevel::Technique)
        };
        [stage("Where to look", HintLevel::Area), nudge]
            .into_iter()
            .chain(Self::of_steps(hint.steps()))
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
        let heading = match problem.kind() {
            "conflict" => "A digit is repeated",
            "mistake" => "Something is wrong",
            "multiple" => "More than one solution",
            "unsolvable" => "No solution",
            _ => "Out of reach",
        };
        Self {
            blamed: Vec::from_iter(problem.cells()),
            has_reasons: problem.kind() == "mistake",
            ..vec![Slide::words(heading, problem.sentences())].into()
        }
    }
}
