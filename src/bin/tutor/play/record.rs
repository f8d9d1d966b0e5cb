//! A game with its history, which is also what a save holds.

use std::mem;

use serde::{Deserialize, Serialize};
use sudoku_tutor::{Cause, CellNames, Game, Problem, Review, Turn, Tutor};

/// The key that marks a save, and holds its version.
const VERSION_KEY: &str = "\"tutor_save\"";
const VERSION: u32 = 1;
/// The whole file is written after each move, so undo does not go back for ever.
const MOST_UNDO_STEPS: usize = 500;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Record {
    tutor_save: u32,
    game: Game,
    /// Where the turns start from.
    start: Game,
    turns: Vec<Turn>,
    undo: Vec<Game>,
    redo: Vec<Game>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Undo,
    Redo,
}

/// All that can be relied on in a save of any version.
#[derive(Deserialize)]
struct Header {
    tutor_save: u32,
}

impl Record {
    pub fn new(game: Game) -> Self {
        Self {
            tutor_save: VERSION,
            start: game.clone(),
            game,
            turns: Vec::new(),
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    /// None for text that is no save. An error goes after the file's name.
    pub fn read(bytes: &[u8]) -> Option<Result<Self, String>> {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}').trim_start();
        if !text.starts_with('{') || !text.contains(VERSION_KEY) {
            return None;
        }
        Some(match serde_json::from_str::<Header>(text) {
            Ok(header) if header.tutor_save > VERSION => {
                Err("was saved by a newer release of tutor; update tutor to open it".into())
            }
            _ => serde_json::from_str(text)
                .map_err(|error| format!("is a damaged saved game: {error}")),
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn has_turns(&self) -> bool {
        !self.turns.is_empty()
    }

    pub fn set_cell_names(&mut self, names: CellNames) {
        let games = self
            .undo
            .iter_mut()
            .chain(&mut self.redo)
            .chain([&mut self.game]);
        games.for_each(|game| game.set_cell_names(names));
    }

    /// Goes through these states, a turn for each. One undo takes them all back. Returns whether anything changed.
    pub fn advance(&mut self, states: &[Game], cause: Cause, mut seconds: u32) -> bool {
        if states.last().is_none_or(|last| *last == self.game) {
            return false;
        }
        if self.undo.len() >= MOST_UNDO_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(self.game.clone());
        self.redo.clear();
        for state in states {
            self.go_to(state.clone(), cause, mem::take(&mut seconds));
        }
        true
    }

    /// Records time, or help, that changed nothing.
    pub fn note(&mut self, cause: Cause, seconds: u32) {
        self.go_to(self.game.clone(), cause, seconds);
    }

    /// Returns whether there was a step to take.
    pub fn step(&mut self, direction: Direction, seconds: u32) -> bool {
        let (from, onto) = match direction {
            Direction::Undo => (&mut self.undo, &mut self.redo),
            Direction::Redo => (&mut self.redo, &mut self.undo),
        };
        let Some(state) = from.pop() else {
            return false;
        };
        onto.push(self.game.clone());
        self.go_to(state, Cause::Undo, seconds);
        true
    }

    pub fn review(&self, tutor: &Tutor) -> Result<Review, Problem> {
        tutor.review(&self.start, &self.turns)
    }

    fn go_to(&mut self, state: Game, cause: Cause, seconds: u32) {
        self.turns
            .push(Turn::between(&self.game, &state, cause, seconds));
        self.game = state;
    }
}
