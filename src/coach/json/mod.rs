//! The coach's answers as JSON. docs/json.md describes the fields, which are kept for good.

mod check;
mod moves;
mod teaching;

use serde::{Serialize, Serializer};

use check::CheckJson;
use moves::JudgementJson;
pub(super) use moves::{HintJson, SurveyJson};
use teaching::{CourseJson, DrillJson, LessonJson};

use super::{Check, Course, Drill, Hint, HintLevel, Judgement, Lesson, Solution, Survey};
use crate::board::Grid;
use crate::narrate::Step;
use crate::render::json::SCHEMA;

/// Serializes a public type through the struct that declares its fields.
macro_rules! serialize_as {
    ($($public:ty => $to_json:expr),* $(,)?) => {
        $(impl Serialize for $public {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $to_json(self).serialize(serializer)
            }
        })*
    };
}

serialize_as!(
    Hint => |hint| HintJson::new(hint, HintLevel::Step),
    Survey => |survey| SurveyJson::new(survey, HintLevel::Step),
    Judgement => JudgementJson::new,
    Check => CheckJson::new,
    Solution => SolutionJson::new,
    Course => CourseJson::new,
    Lesson => LessonJson::new,
    Drill => DrillJson::new,
);

/// Paragraphs and then steps, a line for each paragraph.
pub(super) fn prose(paragraphs: &[String], steps: &[Step]) -> String {
    let lines = paragraphs
        .iter()
        .cloned()
        .chain(steps.iter().map(Step::text));
    lines.collect::<Vec<_>>().join("\n")
}

/// A board's one solution.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Solution")
)]
pub(crate) struct SolutionJson {
    schema: u32,
    /// Givens and entries.
    puzzle: Grid,
    solution: Grid,
}

impl SolutionJson {
    fn new(solution: &Solution) -> Self {
        Self {
            schema: SCHEMA,
            puzzle: solution.puzzle,
            solution: *solution.grid(),
        }
    }
}

#[cfg(feature = "schema")]
crate::board::schema::same_schema!(
    Hint => HintJson<'static>,
    Survey => SurveyJson<'static>,
    Judgement => JudgementJson<'static>,
    Check => CheckJson<'static>,
    Course => CourseJson<'static>,
    Lesson => LessonJson<'static>,
    Drill => DrillJson<'static>,
    Solution => SolutionJson,
);
