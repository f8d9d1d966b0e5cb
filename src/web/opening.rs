//! The ways in which a game starts: read, generated or typed.

use serde_json::{Value, json};

use super::slide::Advice;
use crate::read_boards;
use crate::{Band, Recipe, Symmetry};
use crate::{Board, Game};

/// How many of a collection's boards are offered.
const MOST_BOARDS: usize = 500;

pub(super) fn bands() -> Value {
    Band::all()
        .map(|band| json!({ "id": band, "meaning": band.meaning() }))
        .collect()
}

pub(super) fn generate(band: Band, seed: u64) -> Result<Game, String> {
    let recipe = Recipe::new()
        .with_symmetry(Symmetry::Rotate180)
        .with_band(band);
    let puzzle = recipe.ok().and_then(|recipe| recipe.puzzles(seed).next());
    let puzzle = puzzle.ok_or_else(|| format!("No {band} puzzle turned up. Try again."))?;
    let mut title = format!("{band} puzzle");
    title[..1].make_ascii_uppercase();
    Ok(Game::new(&puzzle.board().with_title(title)))
}

/// The games in a file or a pasted text, and a message for each board that cannot be read.
pub(super) fn read(name: &str, bytes: &[u8]) -> Value {
    let mut boards = read_boards(bytes);
    let mut games = Vec::new();
    let mut errors = Vec::new();
    for (reading, number) in boards.by_ref().take(MOST_BOARDS).zip(1..) {
        match reading {
            Ok(board) => games.push(listing(&board, number)),
            Err(error) => errors.push(error.report(name)),
        }
    }
    if boards.next().is_some() {
        errors.push(format!(
            "{name} has more than {MOST_BOARDS} puzzles; only the first {MOST_BOARDS} are listed."
        ));
    }
    json!({ "games": games, "errors": errors })
}

fn listing(board: &Board, number: usize) -> Value {
    let game = Game::new(board);
    let title = game
        .title()
        .map(str::to_owned)
        .unwrap_or_else(|| super::counted(board.givens().filled().len(), "given"));
    json!({ "label": format!("{number}. {title}"), "game": game })
}

/// Starts play if the puzzle is sound. If it is not, its givens stay open to correction.
pub(super) fn begin(mut game: Game) -> Value {
    let problem = game.begin().err().map(Advice::from);
    json!({ "game": game, "problem": problem })
}
