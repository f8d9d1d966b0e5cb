//! A checked chain as JSON. docs/hints.md describes the fields, which are kept for good.

use serde::{Serialize, Serializer};

use super::{ChainCheck, ChainVerdict};
use crate::board::{Candidate, Candidates, Digits, Grid};
use crate::coach::json::prose;
use crate::diagnose::ProblemKind;
use crate::render::json::{ErrorJson, SCHEMA, StepJson, per_cell, steps_json};
use crate::technique::Link;

/// A player's chain, checked.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "ChainCheck")
)]
pub(crate) struct ChainCheckJson<'a> {
    schema: u32,
    puzzle: Grid,
    givens: Grid,
    /// The candidates against which the chain was checked.
    candidates: Vec<Digits>,
    /// The verdict in words, and then the step.
    text: String,
    /// The verdict alone.
    paragraphs: &'a [String],
    /// One step where the chain proves something, and else none.
    steps: Vec<StepJson<'a>>,
    /// The chain as the tutor writes it.
    eureka: &'a str,
    verdict: ChainVerdict,
    placements: &'a [Candidate],
    eliminations: &'a [Candidate],
    /// The links that hold, in order.
    links: &'a [Link],
    #[serde(skip_serializing_if = "Option::is_none")]
    failing_link: Option<Link>,
    /// The candidates that spoil the failing link.
    spoilers: &'a Candidates,
    /// For tapped marks: those that could come next.
    next_marks: &'a Candidates,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<ErrorJson>,
}

impl Serialize for ChainCheck {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_wrong = matches!(
            self.verdict,
            ChainVerdict::Broken | ChainVerdict::ClaimsTooMuch
        );
        let json = ChainCheckJson {
            schema: SCHEMA,
            puzzle: self.scene.grid,
            givens: self.scene.grid.only(self.scene.givens),
            candidates: per_cell(&self.scene.marks),
            text: prose(&self.paragraphs, self.step.as_slice()),
            paragraphs: &self.paragraphs,
            steps: steps_json(self.step.as_slice()),
            eureka: &self.eureka,
            verdict: self.verdict,
            placements: self.placements(),
            eliminations: self.eliminations(),
            links: &self.figure.links,
            failing_link: self.failing_link(),
            spoilers: &self.spoilers,
            next_marks: &self.next,
            error: is_wrong.then(|| ErrorJson {
                kind: ProblemKind::Mistake,
                message: self.paragraphs.join(" "),
            }),
        };
        json.serialize(serializer)
    }
}

#[cfg(feature = "schema")]
crate::board::schema::same_schema!(ChainCheck => ChainCheckJson<'static>);
