//! What the HTML, Markdown and PDF documents have in common: their titles and order of parts.

use super::{Style, harmless};
use crate::narrate::{Note, Step, Walkthrough};
use crate::wording::{Phrase, Value, label, phrase, say, spelled};

impl Style {
    /// The steps with their notes, and with each run of routine singles as one part.
    pub(super) fn parts(self, steps: &[Step]) -> Vec<DocumentPart<'_>> {
        let is_routine = |step: &Step| step.routine && !self.draws(step);
        let mut parts = Vec::new();
        for run in steps.chunk_by(|a, b| is_routine(a) && is_routine(b) && b.notes.is_empty()) {
            parts.extend(run[0].notes.iter().map(DocumentPart::Note));
            parts.push(if is_routine(&run[0]) {
                DocumentPart::Routine(run)
            } else {
                DocumentPart::Step(&run[0])
            });
        }
        parts
    }
}

pub(super) enum DocumentPart<'a> {
    Note(&'a Note),
    Step(&'a Step),
    Routine(&'a [Step]),
}

/// Where a walkthrough stands in its document.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    Alone,
    /// In a collection, from 1.
    Numbered(usize),
}

impl Standing {
    pub(super) fn title(self, walkthrough: &Walkthrough) -> String {
        let own = harmless(walkthrough.title.as_deref().unwrap_or_default());
        match self {
            _ if !own.trim().is_empty() => own.trim().to_owned(),
            Self::Alone => label("document.title"),
            Self::Numbered(number) => say(&phrase!("document.numbered-title", number)),
        }
    }

    pub(super) fn number(self) -> usize {
        match self {
            Self::Alone => 1,
            Self::Numbered(number) => number,
        }
    }

    /// The rank of the title's heading. In a collection, the first rank is the collection's own.
    pub(super) fn rank(self) -> u8 {
        match self {
            Self::Alone => 1,
            Self::Numbered(_) => 2,
        }
    }
}

/// "25 givens · 58 steps".
pub(super) fn summary(walkthrough: &Walkthrough) -> String {
    let givens = walkthrough.start.givens.len();
    let steps = walkthrough.steps.len();
    say(&phrase!("document.summary", givens, steps))
}

/// A phrase in which `{step}` is this step.
pub(super) fn about_step(key: &'static str, step: &Step) -> Phrase {
    phrase!(key, step = Value::Steps(vec![step.number]))
}

/// "Step 4. X-Wing".
pub(super) fn step_heading(step: &Step) -> String {
    say(&about_step("document.step", step).with("name", spelled(&step.name)))
}

pub(super) fn routine_heading(steps: &[Step]) -> String {
    match steps {
        [first, .., last] => say(&phrase!(
            "document.singles",
            first = first.number,
            last = last.number
        )),
        _ => steps.iter().map(step_heading).collect(),
    }
}

pub(super) fn closing_heading(walkthrough: &Walkthrough) -> String {
    if walkthrough.end.grid == walkthrough.solution {
        label("document.solution")
    } else {
        label("document.board-so-far")
    }
}
