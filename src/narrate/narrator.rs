//! Tells deductions one after another, keeping track of what the reader has on the page and has been told.

use super::{
    Note, Paragraph, ParagraphKind, Scene, Step, Voice,
    hints::{focus, hints},
    template::Scope,
    words,
};
use crate::board::{Candidates, Position, Premise};
use crate::schedule::{Aside, Deduction, Start};
use crate::technique::{Argument, Figure, Known, Phrase, Role, Value, phrase};

#[derive(Clone)]
pub(crate) struct Narrator {
    position: Position,
    scene: Scene,
    /// Each step that removed candidates, with those of them that no placed digit rules out by now.
    history: Vec<(usize, Candidates)>,
    /// The techniques and terms that have been explained.
    explained: Vec<String>,
    told: usize,
}

impl Narrator {
    pub fn new(start: &Start, lettered: bool) -> Self {
        let marks = start.written.unwrap_or_default();
        let scene = Scene {
            grid: *start.position.grid(),
            givens: start.givens,
            marks,
            lettered,
        };
        Self {
            position: start.position.clone(),
            scene,
            history: Vec::new(),
            explained: Vec::new(),
            told: 0,
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn has_explained(&self, id: &str) -> bool {
        self.explained.iter().any(|explained| explained == id)
    }

    /// Leaves out a technique's primer.
    pub fn skip_primer(&mut self, technique: &Known) {
        self.take_as_explained(technique.id());
    }

    fn take_as_explained(&mut self, id: &str) {
        self.explained.push(id.to_owned());
    }

    /// Sentences from shared wording, outside any step.
    pub fn say(&self, phrases: &[Phrase]) -> String {
        Scope {
            lettered: self.scene.lettered,
            history: &self.history,
            ..Scope::default()
        }
        .sentences(phrases)
    }

    /// Tells a deduction and moves past it.
    pub fn tell(&mut self, deduction: &Deduction, voice: Voice) -> Step {
        self.told += 1;
        let notes = deduction
            .asides
            .iter()
            .map(|aside| self.note(aside))
            .collect();
        self.scene.marks |= deduction.writes;
        let (argument, entry) = (&*deduction.argument, deduction.technique.entry());
        let removals = match deduction.is_pencil() {
            true => deduction.removals,
            false => deduction.removals & *self.position.candidates(),
        };
        let mut paragraphs = self.primer(deduction);
        let (lettered, placement) = (self.scene.lettered, deduction.placement);
        let (facts, history) = (&argument.facts, &self.history);
        let scope = Scope {
            entry: Some(entry),
            voice,
            lettered,
            facts,
            placement,
            removals,
            history,
        };
        for line in &argument.lines {
            let kind = if line.detail {
                ParagraphKind::Detail
            } else {
                ParagraphKind::Body
            };
            paragraphs.push(Paragraph {
                kind,
                depth: line.depth,
                text: scope.sentences(&line.phrases),
            });
        }
        paragraphs.retain(|paragraph| !paragraph.text.is_empty());
        let (uses, rests_on) = self.sources(argument);
        let focus = focus(argument);
        let mut step = Step {
            number: self.told,
            technique: deduction.technique.id().to_owned(),
            name: entry.name.clone(),
            notes,
            paragraphs,
            placement,
            eliminations: removals.iter().collect(),
            premises: argument.premises.clone(),
            deadly: argument.deadly.clone(),
            uses,
            notation: argument
                .notation
                .as_ref()
                .map(|n| format!("{n} => {}", words::conclusion(placement, &removals))),
            hints: hints(&scope, focus),
            area: focus.0,
            rating: deduction.rating,
            scene: self.scene.clone(),
            figure: figure(argument),
            key: true,
            routine: voice == Voice::Routine,
        };
        if let Some(phrase) = rests_on.filter(|_| !argument.names_sources) {
            append(&mut step, &self.say(&[phrase]));
        }
        self.advance(deduction, &removals);
        step
    }

    /// Tells a deduction as one of several on offer, and stays where it is.
    pub fn tell_aside(&mut self, deduction: &Deduction, voice: Voice) -> Step {
        let mut ahead = self.clone();
        if !deduction.technique.works_without_marks() {
            ahead.scene.marks |= *self.position.candidates();
        }
        let step = ahead.tell(deduction, voice);
        let key = !self.has_explained(deduction.technique.id());
        (self.explained, self.told) = (ahead.explained, ahead.told);
        Step { key, ..step }
    }

    fn advance(&mut self, deduction: &Deduction, removals: &Candidates) {
        deduction.apply(&mut self.position);
        self.scene.marks -= *removals;
        if let Some(placed) = deduction.placement {
            let cleared = placed.clashes() | placed;
            self.scene.grid.set(placed.cell, Some(placed.digit));
            self.scene.marks -= cleared;
            self.history
                .iter_mut()
                .for_each(|(_, removed)| *removed -= cleared);
            self.history.retain(|(_, removed)| !removed.is_empty());
        } else if !deduction.is_pencil() {
            self.history.push((self.told, *removals));
        }
    }

    fn note(&self, aside: &Aside) -> Note {
        let phrases: Vec<Phrase> = aside
            .argument
            .lines
            .iter()
            .flat_map(|line| line.phrases.clone())
            .collect();
        let figure = &aside.argument.figure;
        let picture = (!figure.rays.is_empty()).then(|| (self.scene.clone(), figure.clone()));
        Note {
            kind: aside.kind,
            text: self.say(&phrases),
            picture,
        }
    }

    /// The technique's idea and its terms, as far as they are new to the reader.
    fn primer(&mut self, deduction: &Deduction) -> Vec<Paragraph> {
        let (id, entry) = (deduction.technique.id(), deduction.technique.entry());
        if self.has_explained(id) {
            return Vec::new();
        }
        self.take_as_explained(id);
        let scope = Scope {
            entry: Some(entry),
            lettered: self.scene.lettered,
            ..Scope::default()
        };
        let mut texts = Vec::new();
        for term in &entry.terms {
            if !self.has_explained(term) {
                self.take_as_explained(term);
                texts.extend(crate::technique::Catalog::shared_template(term));
            }
        }
        texts.push(&entry.intro);
        let text = scope.sentence_from(texts.join(" ").trim(), &Phrase::new(""));
        vec![Paragraph {
            kind: ParagraphKind::Primer,
            depth: 0,
            text,
        }]
    }

    /// The earlier steps whose removals an argument rests on, and a sentence that names them.
    fn sources(&self, argument: &Argument) -> (Vec<usize>, Option<Phrase>) {
        if self.history.is_empty() {
            return (Vec::new(), None);
        }
        let cited = argument.cited();
        let used = || {
            self.history
                .iter()
                .filter(|(_, removed)| removed.intersects(&cited))
        };
        let steps: Vec<usize> = used().map(|(step, _)| *step).collect();
        let gone = used().map(|(_, removed)| *removed).collect::<Candidates>() & cited;
        let phrase = match (steps.len(), gone.len()) {
            (0, _) => None,
            (_, 1..=2) => Some(phrase!(
                "steps.rests-on",
                gone = Value::Earlier(Box::new(gone))
            )),
            (1, _) => Some(phrase!("steps.rests-on-step", step = steps[0])),
            _ => Some(phrase!("steps.rests-on-steps", steps = steps.clone())),
        };
        (steps, phrase)
    }
}

/// Adds a sentence to the end of a step's running text.
pub(super) fn append(step: &mut Step, sentence: &str) {
    match step
        .paragraphs
        .last_mut()
        .filter(|last| last.kind == ParagraphKind::Body && last.depth == 0)
    {
        Some(last) => last.text = format!("{} {sentence}", last.text),
        None => step.paragraphs.push(Paragraph {
            kind: ParagraphKind::Body,
            depth: 0,
            text: sentence.to_owned(),
        }),
    }
}

/// The finder's figure. Where it picked out no cells or marks, those of the premises stand in.
fn figure(argument: &Argument) -> Figure {
    let mut figure = argument.figure.clone();
    if figure.marks.is_empty() && figure.cells.is_empty() {
        figure.tint_marks(argument.cited(), Role::Main);
        let has_houses = !figure.houses.is_empty();
        for premise in &argument.premises {
            match *premise {
                Premise::Cell { cell } => figure.tint_cells(cell, Role::Main),
                Premise::House { house, .. } if !has_houses => {
                    figure.tint_houses(house, Role::Main)
                }
                Premise::House { .. } => {}
            }
        }
    }
    figure
}
