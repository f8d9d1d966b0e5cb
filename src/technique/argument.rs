//! Why a finding holds: its premises, its sentences and its figure.

use super::{Fact, Figure, Phrase};
use crate::board::{Candidates, Cells, Digits, Houses, Premise};

/// The reasons for one step, which a finder fills in. See [`Technique`](super::Technique) for an example.
///
/// Speak only of the premises' candidates and of placed digits. Other marks may differ by the time the
/// step is told.
#[derive(Debug, Clone, Default)]
pub struct Argument {
    pub(crate) premises: Vec<Premise>,
    pub(crate) lines: Vec<Line>,
    /// Facts for all of the step's templates.
    pub(crate) facts: Vec<(&'static str, Fact)>,
    /// Left empty, it shows the premises.
    pub(crate) figure: Figure,
    /// Where a hint sends the player, and the digits that it names. By default, those of the premises.
    pub(crate) focus: Option<(Houses, Digits)>,
    /// The step in Eureka notation, without its conclusion.
    pub(crate) notation: Option<String>,
    /// For a step that assumes one solution: two digits for each cell of a pattern that, if every cell took
    /// one of its two, could be swapped to give a second solution.
    pub(crate) deadly: Option<Box<Candidates>>,
    /// Whether the sentences already name the earlier steps that they rest on.
    pub(crate) names_sources: bool,
    /// Set for a step that needs no board of its own.
    pub(crate) minor: bool,
}

/// A paragraph of an argument, or an item of its outline.
#[derive(Debug, Clone, Default)]
pub(crate) struct Line {
    pub depth: u8,
    /// Whether a very long proof may fold it away.
    pub detail: bool,
    pub phrases: Vec<Phrase>,
}

impl Argument {
    /// Cites a premise. Together with the open candidates, the premises must force the finding.
    pub fn cite(&mut self, premise: Premise) {
        if !self.premises.contains(&premise) {
            self.premises.push(premise);
        }
    }

    /// Adds a sentence.
    pub fn say(&mut self, phrase: Phrase) {
        match self.lines.last_mut() {
            Some(line) => line.phrases.push(phrase),
            None => self.lines.push(Line {
                phrases: vec![phrase],
                ..Line::default()
            }),
        }
    }

    /// Cites that each of the cells holds one of its candidates.
    pub(crate) fn cite_cells(&mut self, cells: impl Into<Cells>) {
        cells
            .into()
            .iter()
            .for_each(|cell| self.cite(Premise::Cell { cell }));
    }

    /// Cites that each of the houses needs each of the digits.
    pub(crate) fn cite_houses(&mut self, houses: impl Into<Houses>, digits: impl Into<Digits>) {
        let digits = digits.into();
        for house in houses.into() {
            digits
                .iter()
                .for_each(|digit| self.cite(Premise::House { house, digit }));
        }
    }

    /// Gives `{name}` a value in every template of the step, the hint's included.
    pub(crate) fn set(&mut self, name: &'static str, fact: impl Into<Fact>) {
        self.facts.push((name, fact.into()));
    }

    /// Starts a paragraph (depth 0) or an indented item of the outline.
    pub(crate) fn line(&mut self, depth: u8) {
        self.lines.push(Line {
            depth,
            ..Line::default()
        });
    }

    /// Starts an item that is folded away when the proof is very long.
    pub(crate) fn detail(&mut self, depth: u8) {
        self.lines.push(Line {
            depth,
            detail: true,
            phrases: Vec::new(),
        });
    }

    pub(crate) fn focus(&mut self, houses: impl Into<Houses>, digits: impl Into<Digits>) {
        self.focus = Some((houses.into(), digits.into()));
    }

    /// Every candidate, open or not, that the premises speak of.
    pub(crate) fn cited(&self) -> Candidates {
        self.premises
            .iter()
            .map(|premise| premise.options())
            .collect()
    }
}
