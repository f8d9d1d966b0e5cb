//! The crossing between Rust and JavaScript. `src/host.js` is the other side.

use serde::{Serialize, de::DeserializeOwned};
use sudoku_tutor::{Cells, NameError, Problem, ReadError, SetupError, VerifyError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = toJson)]
    fn to_json(value: &JsValue) -> Result<String, JsValue>;
    #[wasm_bindgen(js_name = fromJson)]
    fn from_json(json: &str) -> JsValue;
    #[wasm_bindgen(catch, js_name = toBytes)]
    pub fn to_bytes(content: &JsValue) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(js_name = tutorError)]
    fn tutor_error(fields: JsValue) -> JsValue;
    /// Calls the `onProgress` of a tutor's options, and says whether to go on.
    #[wasm_bindgen(js_name = reportProgress)]
    pub fn report_progress(options: &JsValue, filled: usize, candidates: usize) -> bool;
    #[wasm_bindgen(js_name = randomSeed)]
    pub fn random_seed() -> u32;
    fn crash(message: &str);
}

/// Without this, a panic would reach JavaScript as a bare "unreachable".
#[wasm_bindgen(start, skip_typescript)]
fn start() {
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
}

pub type Outcome<T = JsValue> = Result<T, Thrown>;

/// What JavaScript catches.
pub struct Thrown(JsValue);

impl Thrown {
    fn new(kind: &str, sentences: &[String], cells: Cells) -> Self {
        Self(tutor_error(to_js(&Trouble {
            kind,
            sentences,
            cells,
        })))
    }

    pub fn saying(kind: &str, message: impl ToString) -> Self {
        Self::new(kind, &[message.to_string()], Cells::NONE)
    }

    /// A fault of the calling program's.
    pub fn usage(message: impl ToString) -> Self {
        Self::saying("usage", message)
    }
}

/// What is wrong, and where.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Trouble<'a> {
    /// Such as `conflict`, `unsolvable`, `multiple` or `mistake`.
    kind: &'a str,
    /// A paragraph for each finding.
    sentences: &'a [String],
    /// The cells to blame.
    cells: Cells,
}

impl<'a> From<&'a Problem> for Trouble<'a> {
    fn from(problem: &'a Problem) -> Self {
        Self {
            kind: problem.kind(),
            sentences: problem.sentences(),
            cells: problem.cells(),
        }
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

impl From<JsValue> for Thrown {
    fn from(error: JsValue) -> Self {
        Self(error)
    }
}

impl From<Problem> for Thrown {
    fn from(problem: Problem) -> Self {
        Self::new(problem.kind(), problem.sentences(), problem.cells())
    }
}

impl From<SetupError> for Thrown {
    fn from(error: SetupError) -> Self {
        Self::usage(error)
    }
}

impl From<NameError> for Thrown {
    fn from(error: NameError) -> Self {
        Self::saying("unreadable", error)
    }
}

impl From<ReadError> for Thrown {
    fn from(error: ReadError) -> Self {
        Self::saying("unreadable", error)
    }
}

impl From<VerifyError> for Thrown {
    fn from(error: VerifyError) -> Self {
        match error.is_unreadable() {
            true => Self::saying("unreadable", error),
            false => Self::saying("unproved", error),
        }
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    from_json(&serde_json::to_string(value).expect("our own types have string keys"))
}

pub fn json_of(value: &JsValue) -> Outcome<String> {
    Ok(to_json(value)?)
}

/// Reads an argument. An error starts with its name.
pub fn argument<T: DeserializeOwned>(name: &str, value: &JsValue) -> Outcome<T> {
    parse(name, &json_of(value)?)
}

pub fn parse<T: DeserializeOwned>(name: &str, json: &str) -> Outcome<T> {
    serde_json::from_str(json).map_err(|error| {
        // The caller never saw the JSON, so a place in it would only mislead.
        let place = format!(" at line {} column {}", error.line(), error.column());
        let message = error.to_string();
        Thrown::usage(format!("{name}: {}", message.trim_end_matches(&place)))
    })
}

/// Reads a last argument that may be left out.
pub fn options<T: DeserializeOwned + Default>(value: &JsValue) -> Outcome<T> {
    Ok(argument::<Option<T>>("options", value)?.unwrap_or_default())
}
