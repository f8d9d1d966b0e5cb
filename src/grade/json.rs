//! Grades as JSON. docs/grading.md describes the fields, which are kept for good.

use serde::{Serialize, Serializer};

use super::{Band, Grade, Measures, Rating, Tally};
use crate::board::Grid;
use crate::render::json::SCHEMA;

/// A graded puzzle.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Grade")
)]
pub(crate) struct GradeJson<'a> {
    schema: u32,
    line: Option<usize>,
    title: Option<&'a str>,
    /// The givens.
    puzzle: Grid,
    #[serde(flatten)]
    difficulty: DifficultyJson<'a>,
}

/// How hard a puzzle is. What could not be worked out is null.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Difficulty")
)]
pub(crate) struct DifficultyJson<'a> {
    band: Option<Band>,
    se: Option<f64>,
    pearl: Option<f64>,
    diamond: Option<f64>,
    seconds: Option<u32>,
    /// The id of the hardest technique.
    hardest: Option<&'a str>,
    /// The number of steps by technique id, easiest first.
    #[cfg_attr(
        feature = "schema",
        schemars(with = "Option<std::collections::BTreeMap<String, usize>>")
    )]
    techniques: Option<StepCounts<'a>>,
}

struct StepCounts<'a>(&'a Tally);

impl<'a> DifficultyJson<'a> {
    pub fn new(measures: Option<&Measures>, tally: Option<&'a Tally>) -> Self {
        Self {
            band: measures.and_then(Measures::band),
            se: measures.and_then(Measures::se).map(Rating::value),
            pearl: measures.and_then(Measures::pearl).map(Rating::value),
            diamond: measures.and_then(Measures::diamond).map(Rating::value),
            seconds: measures.and_then(Measures::seconds),
            hardest: tally.and_then(Tally::hardest),
            techniques: tally.map(StepCounts),
        }
    }
}

impl Serialize for StepCounts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.techniques())
    }
}

impl Serialize for Grade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = GradeJson {
            schema: SCHEMA,
            line: self.line,
            title: self.title.as_deref(),
            puzzle: *self.measures.puzzle(),
            difficulty: DifficultyJson::new(Some(&self.measures), Some(&self.tally)),
        };
        json.serialize(serializer)
    }
}

#[cfg(feature = "schema")]
crate::board::schema::same_schema!(Grade => GradeJson<'static>, Rating => f64);
