//! The shape of a technique's YAML file.

use std::collections::BTreeMap;

use serde::Deserialize;

/// Templates by key.
pub(crate) type Templates = BTreeMap<String, String>;

/// All the words of one technique, and the positions that teach it.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    /// As it stands at the head of a step: "Naked pair", "X-Wing".
    pub name: String,
    /// Other names that people type.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// One line for the list of lessons.
    #[serde(default)]
    pub summary: String,
    /// The idea, told before its first step in a walkthrough.
    #[serde(default)]
    pub intro: String,
    /// Keys of shared definitions, each told once before the first step that needs it.
    #[serde(default)]
    pub terms: Vec<String>,
    /// The template of the second hint, which names the technique and its digits but spoils nothing.
    #[serde(default)]
    pub nudge: String,
    #[serde(default)]
    pub say: Templates,
    #[serde(default)]
    pub lesson: Lesson,
    /// A position in which this technique is the next move.
    #[serde(default)]
    pub example: String,
    #[serde(default)]
    pub near_miss: NearMiss,
    /// More such positions, for drills.
    #[serde(default)]
    pub practice: Vec<String>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    pub idea: String,
    pub spot: String,
}

/// A common false sighting: in this position the technique seems to give this move, and does not.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NearMiss {
    pub position: String,
    /// `r2c1=5` or `r2c1-8`.
    #[serde(rename = "move")]
    pub tempting_move: String,
    pub why: String,
}
