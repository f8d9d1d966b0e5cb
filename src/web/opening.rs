//! The ways in which a game starts: read, generated or typed.

use serde_json::{Value, json};

use super::{game::Game, slide::Advice};
use crate::board::Board;
use crate::diagnose::{Diagnosis, MarkStyle};
use crate::generate::{Symmetry, puzzle_in_band};
use crate::grade::Band;
use crate::narrate::words;
use crate::read::read_boards;

/// How many of a collection's boards are offered.
const MOST_BOARDS: usize = 500;

pub(super) fn bands() -> Value {
    Band::ALL
        .iter()
        .map(|band| json!({ "id": band, "meaning": band.meaning() }))
        .collect()
}

pub(super) fn generate(band: Band, seed: u64) -> Result<Game, String> {
    let made = puzzle_in_band(band, Symmetry::Rotate180, seed);
    let made = made.ok_or_else(|| format!("No {band} puzzle turned up. Try again."))?;
    let mut title = format!("{band} puzzle");
    words::capitalize(&mut title);
    Ok(Game {
        title: Some(title),
        givens: made.puzzle,
        ..Game::default()
    })
}

/// The games in a file or a pasted text, and a message for each board that cannot be read.
pub(super) fn read(name: &str, bytes: &[u8]) -> Value {
    let (mut boards, mut games, mut errors) = (read_boards(bytes), Vec::new(), Vec::new());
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
    let game = Game::of(board);
    let title = game
        .title
        .clone()
        .unwrap_or_else(|| words::counted(game.givens.filled().len(), "given"));
    json!({ "label": format!("{number}. {title}"), "game": game })
}

/// Starts play if the puzzle is sound. If it is not, its givens stay open to correction.
pub(super) fn begin(mut game: Game) -> Value {
    let diagnosis = game.diagnosis();
    let by_givens = Diagnosis::of(&Board::new(game.givens), MarkStyle::Auto).solution();
    game.setting_up = diagnosis.solution().is_none();
    game.marks_define = by_givens.is_none() && (game.marks_define || !game.setting_up);
    json!({ "game": game, "problem": diagnosis.start().err().map(Advice::from) })
}
