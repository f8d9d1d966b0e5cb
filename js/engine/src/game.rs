//! A game with its rules of play.

use sudoku_tutor::{CellNames, Turn};
use wasm_bindgen::prelude::*;

use crate::options::{GameOptions, PictureOptions};
use crate::read;
use crate::shown::Picture;
use host::{Outcome, to_js};

/// A puzzle with a player's entries and marks. `JSON.stringify` saves it, and the constructor takes that back, parsed.
#[wasm_bindgen]
pub struct Game {
    game: sudoku_tutor::Game,
    names: CellNames,
}

#[wasm_bindgen]
impl Game {
    /// Call `begin` next, unless the givens are known to have one solution.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Board")] board: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Outcome<Game> {
        Self::with_options(read::game(&board)?, &options)
    }

    /// An empty grid. Edits write its givens, until `begin`.
    pub fn blank(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Outcome<Game> {
        Self::with_options(sudoku_tutor::Game::blank(), &options)
    }

    /// Starts play if the puzzle has one solution, and throws whatever is wrong with the board.
    pub fn begin(&mut self) -> Outcome<()> {
        Ok(self.game.begin()?)
    }

    /// Makes a change, or throws if the rules of play refuse it. A wrong digit is allowed.
    pub fn edit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Edit")] edit: JsValue,
    ) -> Outcome<()> {
        Ok(self.game.edit(host::argument("edit", &edit)?)?)
    }

    /// Whether every cell is filled, and rightly.
    #[wasm_bindgen(getter)]
    pub fn solved(&self) -> bool {
        self.game.is_solved()
    }

    /// The part after `#` of a link that shares the position. Such a link is a `Board` too.
    #[wasm_bindgen(getter)]
    pub fn link(&self) -> String {
        self.game.link_fragment()
    }

    /// The board as the player sees it, or through a lens.
    #[wasm_bindgen(unchecked_return_type = "Picture")]
    pub fn picture(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "PictureOptions")] options: JsValue,
    ) -> Outcome {
        let diagram = match host::options::<PictureOptions>(&options)?.lens()? {
            Some(lens) => lens.on(&self.game.board(), self.names),
            None => self.game.diagram(),
        };
        Ok(to_js(&Picture::from(&diagram)))
    }

    /// The turn that led here from an earlier state, after `seconds` of thought. Keep these for `Tutor.review`.
    #[wasm_bindgen(js_name = turnSince, unchecked_return_type = "Turn")]
    pub fn turn_since(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Board")] before: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Cause")] cause: JsValue,
        seconds: u32,
    ) -> Outcome {
        let cause = host::argument("cause", &cause)?;
        let turn = Turn::between(&read::game(&before)?, &self.game, cause, seconds);
        Ok(to_js(&turn))
    }

    /// The saved form, which later releases also open.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "SavedGame")]
    pub fn to_json(&self) -> JsValue {
        to_js(&self.game)
    }
}

impl Game {
    fn with_options(mut game: sudoku_tutor::Game, options: &JsValue) -> Outcome<Self> {
        let options: GameOptions = host::options(options)?;
        let names = options.cell_names.unwrap_or_default();
        game.set_cell_names(names);
        Ok(Self { game, names })
    }
}
