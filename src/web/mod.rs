//! The engine's side of the browser app: JSON requests in, words and pictures out.
//!
//! `web/src/engine/protocol.ts` has the same shapes. Both ends ship together, so only [`Game`], which is saved,
//! has to stay as it is.

mod coaching;
mod learning;
mod opening;
mod slide;
#[cfg(test)]
mod tests;
mod view;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Band, Candidate, Cell, Digit, Edit, Flow, Game, Move, Problem, Tutor};
use coaching::Adviser;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Request {
    Bands,
    Blank,
    Generate {
        band: Band,
        seed: u64,
    },
    Read {
        name: String,
        bytes: Vec<u8>,
    },
    Begin {
        game: Game,
    },
    View {
        game: Game,
    },
    Edit {
        game: Game,
        edit: Edit,
    },
    Hint {
        game: Game,
    },
    Check {
        game: Game,
        why: bool,
    },
    Why {
        game: Game,
        cell: Cell,
    },
    Grade {
        game: Game,
    },
    Walkthrough {
        game: Game,
        nonets: bool,
    },
    Course,
    Lesson {
        id: String,
    },
    Drill {
        id: String,
        seed: u64,
    },
    Judge {
        id: String,
        seed: u64,
        cell: Cell,
        digit: Digit,
        places: bool,
        slips: usize,
    },
}

/// "1 point", "3 points".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Answers one request of the browser app, with `{"answer": …}` or `{"error": "…"}`.
///
/// During long work, `progress` hears how many of the 81 cells are filled.
pub fn respond(request: &str, progress: fn(&str)) -> String {
    let tutor = Tutor::new().with_progress(move |now| {
        progress(&now.filled().to_string());
        Flow::Continue(())
    });
    let request =
        serde_json::from_str(request).map_err(|error| format!("This request is faulty: {error}."));
    match request.and_then(|request| answer(request, &tutor)) {
        Ok(answer) => json!({ "answer": answer }),
        Err(error) => json!({ "error": error }),
    }
    .to_string()
}

fn answer(request: Request, tutor: &Tutor) -> Result<Value, String> {
    let coach = |game| Adviser { tutor, game };
    let advice =
        |outcome: Result<slide::Advice, Problem>| json!(outcome.unwrap_or_else(Into::into));
    Ok(match request {
        Request::Bands => opening::bands(),
        Request::Blank => json!(Game::blank()),
        Request::Generate { band, seed } => json!(opening::generate(band, seed)?),
        Request::Read { name, bytes } => opening::read(&name, &bytes),
        Request::Begin { game } => opening::begin(game),
        Request::View { game } => json!(view::View::of_game(&game)),
        Request::Edit { mut game, edit } => {
            let refusal = game.edit(edit).err().map(|problem| problem.to_string());
            json!({ "game": game, "view": view::View::of_game(&game), "refusal": refusal })
        }
        Request::Hint { game } => advice(coach(game).hint()),
        Request::Check { game, why } => advice(coach(game).check(None, why)),
        Request::Why { game, cell } => advice(coach(game).why(cell)),
        Request::Grade { game } => advice(coach(game).grade()),
        Request::Walkthrough { game, nonets } => advice(coach(game).walkthrough(nonets)),
        Request::Course => learning::chapters(),
        Request::Lesson { id } => learning::lesson(&id)?,
        Request::Drill { id, seed } => learning::drill(&id, seed)?,
        Request::Judge {
            id,
            seed,
            cell,
            digit,
            places,
            slips,
        } => {
            let candidate = Candidate::of(cell, digit);
            let played = if places {
                Move::Place(candidate)
            } else {
                Move::Eliminate(candidate)
            };
            learning::judge(&id, seed, played, slips)?
        }
    })
}
