//! Each question and its answer as JSON. `tutor serve`, the npm package and the command line all stand on these.
//!
//! ```
//! use sudoku_tutor::{Tutor, request::Request};
//! let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let request = Request::new(serde_json::json!({ "ask": "hint", "board": grid, "move": "r1c3=4" }))?;
//! assert!(Tutor::new().answer(&request)?.contains(r#""move":"r1c3=4""#));
//! # Ok::<(), sudoku_tutor::Problem>(())
//! ```

pub(crate) mod answers;
mod check;
mod explain;
mod hint;
mod questions;
mod reply;
mod typed;

pub use answers::{HintJson, JudgementJson};
pub use check::CheckQuestion;
pub use explain::{ExplainQuestion, PathChoice, SolvingMethod};
use heck::ToSnakeCase;
pub use hint::{GivenChain, GivenDigit, HintQuestion, HintReply, IdeaChoice};
pub use questions::{
    GenerateQuestion, GradeQuestion, LearnQuestion, PlainQuestion, PuzzleJson, ReviewQuestion,
    VerifyQuestion,
};
pub use reply::{Refusal, too_long};
use serde::Deserialize;
use serde_json::{Map, Value};
#[cfg(feature = "schema")]
pub use tutor_board::json_schema;
use tutor_board::{CellNames, MarkStyle};
pub use tutor_render::{PictureJson, SCHEMA, StepJson, View};
use tutor_solve::schedule::Profile;
use tutor_solve::yaml::choices;
use tutor_wording::{Language, Problem, SetupError, phrase};
use typed::usage;
pub use typed::{board, game, parse, with_givens};

use crate::Tutor;

/// What is asked, with its options. They are the flags of the command of the same name.
#[derive(Debug, Clone)]
#[allow(missing_docs, reason = "each is named for its command")]
#[non_exhaustive]
pub enum Question {
    Explain(ExplainQuestion),
    Hint(HintQuestion),
    Check(CheckQuestion),
    Solve(PlainQuestion),
    Read(PlainQuestion),
    Grade(GradeQuestion),
    Generate(GenerateQuestion),
    Learn(LearnQuestion),
    Review(ReviewQuestion),
    Verify(VerifyQuestion),
}

type ReadQuestion = fn(Value) -> Result<Question, Problem>;

const QUESTIONS: [(&str, ReadQuestion); 10] = [
    ("explain", |options| {
        parse("", options).map(Question::Explain)
    }),
    ("hint", |options| parse("", options).map(Question::Hint)),
    ("check", |options| parse("", options).map(Question::Check)),
    ("solve", |options| parse("", options).map(Question::Solve)),
    ("read", |options| parse("", options).map(Question::Read)),
    ("grade", |options| parse("", options).map(Question::Grade)),
    ("generate", |options| {
        parse("", options).map(Question::Generate)
    }),
    ("learn", |options| parse("", options).map(Question::Learn)),
    ("review", |options| parse("", options).map(Question::Review)),
    ("verify", |options| parse("", options).map(Question::Verify)),
];

/// What a tutor knows, and how it speaks.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct TutorSettings {
    /// `default`, `beginner`, `improver`, `expert` or `se`, or the text of a profile file.
    pub profile: Option<String>,
    /// Techniques or families never to use, such as `uniqueness`.
    #[serde(deserialize_with = "typed::names")]
    pub without: Vec<String>,
    /// What words and pictures call the cells. Data always has `r5c3`.
    pub cell_names: Option<CellNames>,
    /// The tag of a built-in language, such as `de`.
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub language: Option<Language>,
}

impl TutorSettings {
    /// The tutor, changed by whatever is set.
    pub fn apply(&self, mut tutor: Tutor) -> Result<Tutor, SetupError> {
        if let Some(language) = self.language {
            tutor = tutor.with_language(language);
        }
        let language = tutor.language();
        if let Some(profile) = &self.profile {
            // Every profile file has a key, and no name has a colon.
            let read = if profile.contains(':') {
                Profile::from_yaml
            } else {
                Profile::named
            };
            tutor =
                tutor.with_profile(&read(profile).map_err(|error| error.in_language(language))?)?;
        }
        if let Some(names) = self.cell_names {
            tutor = tutor.with_cell_names(names);
        }
        let mut names = self
            .without
            .iter()
            .map(|name| name.trim())
            .filter(|name| !name.is_empty());
        names.try_fold(tutor, Tutor::without)
    }
}

/// A question, with its board and the settings of the tutor that is to answer it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Request {
    /// What is asked.
    pub question: Question,
    /// In any form that [`board`] takes.
    pub board: Option<Value>,
    /// The printed puzzle, where the board also holds a player's entries.
    pub givens: Option<Value>,
    /// The rules of a plain board: as the object that answers have, or as text such as `diagonals`.
    pub rules: Option<Value>,
    /// How to take the board's pencil marks.
    pub marks: Option<MarkStyle>,
    /// Changes to the tutor, for this request alone.
    pub settings: TutorSettings,
    /// Whether the answer has pictures.
    pub view: View,
    /// The seed of a question that needs one and names none. The library draws no random numbers of its own.
    pub spare_seed: u64,
}

/// An object's fields by their names in snake case, without those that are null.
pub fn options(object: Value) -> Result<Map<String, Value>, Problem> {
    let mut fields = match object {
        Value::Object(fields) => fields,
        other => parse::<Option<_>>("options", other)?.unwrap_or_default(),
    };
    fields.retain(|_, value| !value.is_null());
    let is_one_word = |name: &String| name.bytes().all(|byte| byte.is_ascii_lowercase());
    if fields.keys().all(is_one_word) {
        return Ok(fields);
    }
    let fields = fields.into_iter();
    Ok(fields
        .map(|(name, value)| (name.to_snake_case(), value))
        .collect())
}

impl Request {
    /// Reads an object with `ask`, `board` and options, which may be spelled `rules_only`, `rules-only` or `rulesOnly`.
    pub fn new(object: Value) -> Result<Self, Problem> {
        let mut fields = options(object)?;
        let mut take = |name| fields.shift_remove(name);
        let [_, ask, board, givens] = ["id", "ask", "board", "givens"].map(&mut take);
        let is_for_a_board = board.is_some();
        let rules = is_for_a_board.then(|| take("rules")).flatten();
        let marks = parse("marks", take("marks").into())?;
        let pictures: Option<bool> = parse("pictures", take("pictures").into())?;
        let settings = ["profile", "without", "cell_names", "language"]
            .into_iter()
            .filter_map(|name| Some((name, take(name)?)));
        let settings = parse("", settings.collect())?;
        let Some((_, read)) = QUESTIONS
            .iter()
            .find(|(name, _)| ask.as_ref().is_some_and(|ask| ask == name))
        else {
            return Err(usage(phrase!(
                "request.no-question",
                choices = choices(&QUESTIONS.map(|(name, _)| name))
            )));
        };
        Ok(Self {
            question: read(fields.into())?,
            board,
            givens,
            rules,
            marks,
            settings,
            view: if pictures == Some(true) {
                View::Pictures
            } else {
                View::Data
            },
            spare_seed: 0,
        })
    }
}
