//! The coach's answers as JSON. docs/json.md describes the fields, which are kept for good.

use serde::{Serialize, Serializer};

use super::{Check, Course, Drill, Hint, HintLevel, Judgement, Lesson, Solution, Survey, Verdict};
use crate::board::{Cell, Digit, Digits, Grid, House};
use crate::diagnose::{Mistake, ProblemKind, Status, Typo};
use crate::narrate::Step;
use crate::render::json::{ErrorJson, SCHEMA, StartJson, StepJson, steps_json};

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

fn steps_at(level: HintLevel, steps: &[Step]) -> &[Step] {
    if level == HintLevel::Step { steps } else { &[] }
}

/// The next move, as far as a level reveals it.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Hint")
)]
pub(crate) struct HintJson<'a> {
    schema: u32,
    #[serde(flatten)]
    position: StartJson,
    /// All that this level says.
    text: String,
    /// Empty below level 3.
    steps: Vec<StepJson<'a>>,
    level: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<ErrorJson>,
    /// Where to look.
    houses: Vec<House>,
    /// From level 2: the technique's id, or null where there is no move.
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<Option<&'a str>>,
    /// From level 2, where the hint is about one digit.
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<Digit>,
    /// From level 2, where the hint is about several digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    digits: Option<Vec<Digit>>,
}

impl<'a> HintJson<'a> {
    pub(super) fn new(hint: &'a Hint, level: HintLevel) -> Self {
        let names_technique = level >= HintLevel::Technique;
        let digits = if names_technique {
            hint.digits()
        } else {
            Digits::NONE
        };
        Self {
            schema: SCHEMA,
            position: StartJson::from(&hint.scene),
            text: hint.text(level),
            steps: steps_json(steps_at(level, hint.steps())),
            level: level.number(),
            error: ErrorJson::of_ending(hint.ending, &[hint.text(HintLevel::Area)]),
            houses: Vec::from_iter(hint.houses()),
            technique: names_technique.then(|| hint.technique()),
            digit: digits.single(),
            digits: (digits.len() > 1).then(|| Vec::from_iter(digits)),
        }
    }
}

/// Every move on offer in one position.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Survey")
)]
pub(crate) struct SurveyJson<'a> {
    schema: u32,
    #[serde(flatten)]
    position: StartJson,
    /// All that this level says.
    text: String,
    /// Empty below level 3.
    steps: Vec<StepJson<'a>>,
    level: u8,
    /// Always true: each step starts from the same position.
    alternatives: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<ErrorJson>,
}

impl<'a> SurveyJson<'a> {
    pub(super) fn new(survey: &'a Survey, level: HintLevel) -> Self {
        let steps = steps_at(level, survey.steps());
        Self {
            schema: SCHEMA,
            position: StartJson::from(&survey.scene),
            text: prose(&survey.paragraphs(level), steps),
            steps: steps_json(steps),
            level: level.number(),
            alternatives: true,
            error: ErrorJson::of_ending(survey.ending, survey.remark.as_slice()),
        }
    }
}

/// A player's move, judged.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Judgement")
)]
pub(crate) struct JudgementJson<'a> {
    schema: u32,
    #[serde(flatten)]
    position: StartJson,
    /// The verdict in words, and then the steps.
    text: String,
    steps: Vec<StepJson<'a>>,
    /// The sentence after the steps, which comes back to the move's cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    conclusion: Option<&'a str>,
    /// Such as `r2c1=5` or `r2c1-8`.
    #[serde(rename = "move")]
    played: String,
    verdict: Verdict,
    /// Whether one of the named techniques gives the move. Null where none was named.
    by_technique: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<ErrorJson>,
}

impl<'a> JudgementJson<'a> {
    fn new(judgement: &'a Judgement) -> Self {
        let error_kind = match judgement.verdict() {
            Verdict::False => Some(ProblemKind::Mistake),
            Verdict::OutOfReach => Some(ProblemKind::Stuck),
            Verdict::Follows | Verdict::NeedsSteps | Verdict::Done => None,
        };
        Self {
            schema: SCHEMA,
            position: StartJson::from(&judgement.scene),
            text: prose(judgement.paragraphs(), judgement.steps()),
            steps: steps_json(judgement.steps()),
            conclusion: judgement.conclusion(),
            played: judgement.played().to_string(),
            verdict: judgement.verdict(),
            by_technique: judgement.by_technique(),
            error: error_kind.map(|kind| ErrorJson {
                kind,
                message: judgement.paragraphs().join(" "),
            }),
        }
    }
}

/// The diagnosis of a board.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Check")
)]
pub(crate) struct CheckJson<'a> {
    schema: u32,
    line: Option<usize>,
    title: Option<&'a str>,
    /// Givens and entries.
    board: Grid,
    givens: Grid,
    /// The input's own marks.
    candidates: Option<&'a [Digits]>,
    /// Whether the board passes what was asked.
    valid: bool,
    status: Status,
    mistakes: Vec<MistakeJson<'a>>,
    message: String,
    /// Left out where one cell was asked about.
    #[serde(flatten)]
    whole_board: Option<WholeBoardJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<ErrorJson>,
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "WholeBoard")
)]
struct WholeBoardJson {
    clashes: Vec<ClashJson>,
    /// How many the givens have, up to 1,000.
    solutions: usize,
    /// The cells in which two solutions differ.
    ambiguous: Vec<Cell>,
    /// Where the givens have no solution, the cells whose removal gives them one.
    suspects: Vec<Cell>,
    /// Where the givens have no solution or several, the cells to compare with the original, likeliest first.
    typos: Vec<Typo>,
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Clash")
)]
struct ClashJson {
    digit: Digit,
    cells: Vec<Cell>,
    houses: Vec<House>,
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Mistake")
)]
struct MistakeJson<'a> {
    cell: Cell,
    kind: MistakeKind,
    /// The digit of a wrong entry.
    #[serde(skip_serializing_if = "Option::is_none")]
    entered: Option<Digit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<ReasonJson<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
enum MistakeKind {
    Entry,
    Marks,
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Reason")
)]
struct ReasonJson<'a> {
    text: &'a str,
    steps: Vec<StepJson<'a>>,
    /// The closing sentence, which names the cell.
    conclusion: &'a str,
}

impl<'a> CheckJson<'a> {
    fn new(check: &'a Check) -> Self {
        let board = &check.diagnosis.board;
        let message = check.sentences().join(" ");
        let mistakes = check.mistakes().iter();
        Self {
            schema: SCHEMA,
            line: board.line(),
            title: board.title(),
            board: board.grid,
            givens: board.givens(),
            candidates: board.marks.as_ref().map(|marks| &marks[..]),
            valid: check.is_valid(),
            status: check.status(),
            mistakes: mistakes
                .map(|&mistake| MistakeJson::new(check, mistake))
                .collect(),
            whole_board: check
                .options
                .cell
                .is_none()
                .then(|| WholeBoardJson::new(check)),
            error: (!check.is_valid()).then(|| ErrorJson {
                kind: check.diagnosis.problem().kind,
                message: message.clone(),
            }),
            message,
        }
    }
}

impl WholeBoardJson {
    fn new(check: &Check) -> Self {
        let clashes = check.clashes().iter().map(|clash| ClashJson {
            digit: clash.digit,
            cells: Vec::from_iter(clash.cells),
            houses: Vec::from_iter(clash.houses),
        });
        Self {
            clashes: clashes.collect(),
            solutions: check.solution_count(),
            ambiguous: Vec::from_iter(check.ambiguous()),
            suspects: Vec::from_iter(check.suspects()),
            typos: check.typos().to_vec(),
        }
    }
}

impl<'a> MistakeJson<'a> {
    fn new(check: &'a Check, mistake: Mistake) -> Self {
        let (kind, entered) = match mistake {
            Mistake::Entry(entry) => (MistakeKind::Entry, Some(entry.digit)),
            Mistake::Marks(_) => (MistakeKind::Marks, None),
        };
        Self {
            cell: mistake.cell(),
            kind,
            entered,
            why: check.reason(mistake.cell()).map(|reason| ReasonJson {
                text: reason.text(),
                steps: steps_json(reason.steps()),
                conclusion: reason.conclusion(),
            }),
        }
    }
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

/// The techniques, easiest first.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Course")
)]
pub(crate) struct CourseJson<'a> {
    schema: u32,
    techniques: Vec<TechniqueJson<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Technique")
)]
struct TechniqueJson<'a> {
    id: &'a str,
    name: &'a str,
    family: &'a str,
    /// The title of its chapter.
    chapter: &'a str,
    summary: &'a str,
    aliases: &'a [String],
}

impl<'a> CourseJson<'a> {
    fn new(course: &'a Course) -> Self {
        let techniques = course.chapters().iter().flat_map(|chapter| {
            chapter.techniques().iter().map(|technique| TechniqueJson {
                id: technique.id(),
                name: technique.name(),
                family: technique.family(),
                chapter: chapter.title(),
                summary: technique.summary(),
                aliases: technique.aliases(),
            })
        });
        Self {
            schema: SCHEMA,
            techniques: techniques.collect(),
        }
    }
}

/// The lesson on one technique, or on the rules.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Lesson")
)]
pub(crate) struct LessonJson<'a> {
    schema: u32,
    id: &'a str,
    name: &'a str,
    sections: Vec<SectionJson<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Section")
)]
struct SectionJson<'a> {
    heading: &'a str,
    paragraphs: &'a [String],
    /// The board that the paragraphs or the step speak of.
    position: Option<StartJson>,
    step: Option<StepJson<'a>>,
}

impl<'a> LessonJson<'a> {
    fn new(lesson: &'a Lesson) -> Self {
        let sections = lesson.sections().iter().map(|section| {
            let of_step = section.step().map(|step| &step.scene);
            let of_diagram = section.diagram().map(|diagram| &diagram.scene);
            SectionJson {
                heading: section.heading(),
                paragraphs: section.paragraphs(),
                position: of_step.or(of_diagram).map(StartJson::from),
                step: section.step().map(StepJson::from),
            }
        });
        Self {
            schema: SCHEMA,
            id: lesson.id(),
            name: lesson.name(),
            sections: sections.collect(),
        }
    }
}

/// A position in which one technique is the next move.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Drill")
)]
pub(crate) struct DrillJson<'a> {
    schema: u32,
    #[serde(flatten)]
    position: StartJson,
    /// The technique's id.
    technique: &'a str,
    name: &'a str,
    /// What the player is asked to do.
    task: String,
}

impl<'a> DrillJson<'a> {
    fn new(drill: &'a Drill) -> Self {
        Self {
            schema: SCHEMA,
            position: StartJson::from(&drill.diagram().scene),
            technique: drill.technique().id(),
            name: drill.technique().name(),
            task: drill.task(),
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
