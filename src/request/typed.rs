//! Reads the values of a request as people and programs give them, and names the option at fault.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use tutor_board::Rules;
use tutor_board::{Board, Cell, CellNames, Grid, NameError};
use tutor_read::read_boards;
use tutor_solve::generate::Variety;
use tutor_wording::{Message, Phrase, Problem, ProblemKind, phrase, spelled};

use crate::{Game, Move, Tutor};

/// The fields of a saved game that a new one lacks.
const FIELDS_OF_PLAY: [&str; 4] = ["rules", "colors", "struck", "history"];

pub(super) fn usage(phrase: Phrase) -> Problem {
    Problem::telling(ProblemKind::Usage, phrase)
}

pub(super) fn in_option(option: &str, problem: Problem) -> Problem {
    let kind = problem.kind;
    let cause = Message::from(problem);
    Problem::telling(
        kind,
        phrase!("request.in-option", option = spelled(option), cause),
    )
}

/// Refuses an option if any of its rivals is given too.
pub(super) fn refuse_together(option: &str, rivals: &[(&str, bool)]) -> Result<(), Problem> {
    match rivals.iter().find(|(_, is_given)| *is_given) {
        Some((rival, _)) => Err(usage(phrase!(
            "request.rivals",
            option = spelled(option),
            rival = spelled(rival)
        ))),
        None => Ok(()),
    }
}

/// Reads a value of a request. An error starts with the path to the field at fault, from `name` on.
pub fn parse<T: DeserializeOwned>(name: &str, value: Value) -> Result<T, Problem> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = error
            .path()
            .iter()
            .map(ToString::to_string)
            .filter(|part| part != "?");
        let path = Vec::from_iter([name.to_owned()].into_iter().chain(path)).join(".");
        let path = path.trim_start_matches('.');
        in_option(
            if path.is_empty() { "options" } else { path },
            Problem::of(ProblemKind::Usage, error.inner()),
        )
    })
}

/// A list, or one text with commas.
pub(super) fn names<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::String(text) => Ok(text.split(',').map(|name| name.trim().into()).collect()),
        list => Vec::deserialize(list).map_err(serde::de::Error::custom),
    }
}

pub(super) fn number_or_text<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<String>, D::Error> {
    Ok(Some(text_of(&Value::deserialize(deserializer)?)))
}

fn text_of(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
}

pub(super) fn cell(text: &str, tutor: &Tutor) -> Result<Cell, Problem> {
    named("--cell", text, tutor.cell_names(), |text, names| {
        names.parse(text)
    })
}

pub(super) fn played(text: &str, tutor: &Tutor, rules: &Rules) -> Result<Move, Problem> {
    named("--move", text, tutor.cell_names(), |text, names| {
        Move::parse_under(text, names, rules)
    })
}

fn named<T>(
    option: &str,
    text: &str,
    names: CellNames,
    read: impl Fn(&str, CellNames) -> Result<T, NameError>,
) -> Result<T, Problem> {
    read(text, names).map_err(|error| {
        // A3 is a different cell under each naming with letters, so the user has to say which is meant.
        let has_letters = [CellNames::RowLetters, CellNames::ColumnLetters]
            .into_iter()
            .any(|other| read(text, other).is_ok());
        let mut cause = Message::from(error);
        if has_letters && names == CellNames::RowColumn {
            cause = phrase!("request.has-letters", cause).into();
        }
        in_option(option, Problem::telling(ProblemKind::Unreadable, cause))
    })
}

fn is_saved_game(value: &Value) -> bool {
    value.is_object()
        && ["board", "puzzle"]
            .iter()
            .all(|field| value.get(field).is_none())
}

/// One board: text in any format, an array of rows or of cells, another answer, or a saved game.
pub fn board(value: &Value) -> Result<Board, Problem> {
    if is_saved_game(value) {
        return Ok(game(value)?.board());
    }
    if value.is_number() || value.is_boolean() {
        return Err(usage(phrase!("request.one-board")));
    }
    if let Some(board) = value.as_str().and_then(tutor_read::bare_board) {
        return Ok(board);
    }
    let text = text_of(value);
    let mut boards = read_boards(text.as_bytes());
    match (boards.next().transpose()?, boards.next().transpose()?) {
        (Some(board), None) => Ok(board),
        _ => Err(usage(phrase!("request.one-board"))),
    }
}

/// The same, to play on. Of a saved game, only `givens` is needed.
pub fn game(value: &Value) -> Result<Game, Problem> {
    let Some(fields) = value.as_object().filter(|_| is_saved_game(value)) else {
        return Ok(Game::new(&board(value)?));
    };
    if !fields.contains_key("givens") {
        return Err(usage(phrase!("request.no-givens")));
    }
    let rules: Rules = parse(
        "board.rules",
        fields
            .get("rules")
            .cloned()
            .unwrap_or(serde_json::json!({})),
    )?;
    let mut saved = serde_json::json!(Game::new(&Board::under(&rules, rules.blank_grid())));
    for (name, field) in fields {
        if saved.get(name).is_none() && !FIELDS_OF_PLAY.contains(&name.as_str()) {
            return Err(usage(phrase!(
                "request.unknown-field",
                name = spelled(name)
            )));
        }
        saved[name] = match field {
            Value::Array(_) if ["givens", "entries"].contains(&name.as_str()) => {
                board(field)?.grid().to_string().into()
            }
            _ => field.clone(),
        };
    }
    parse("board", saved)
}

/// Tells a board which of its digits were printed.
pub fn with_givens(board: Board, givens: &Grid) -> Result<Board, Problem> {
    board
        .rules()
        .require_size(givens.size())
        .map_err(|error| in_option("--givens", Problem::telling(ProblemKind::Unreadable, error)))?;
    match givens
        .placed()
        .find(|given| board.grid().get(given.cell) != Some(given.digit))
    {
        Some(given) => Err(Problem::telling(
            ProblemKind::Unreadable,
            phrase!("request.other-givens", given),
        )
        .blaming(given.cell)),
        None => Ok(board.with_givens(givens.filled())),
    }
}

/// A board under rules that are given beside it: as the object that answers have, or as `--rules` names them.
pub(super) fn board_under(given: &Value, rules: &Value) -> Result<Board, Problem> {
    if rules.is_object() {
        return board(&serde_json::json!({ "puzzle": given, "rules": rules }));
    }
    Ok(parse::<Variety>("rules", rules.clone())?.impose_on(board(given)?)?)
}
