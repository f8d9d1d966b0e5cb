//! A position for practice.

use sudoku_tutor::{Board, CellNames, Cells, Game, MarkStyle, Move};
use wasm_bindgen::prelude::*;

use crate::host::{self, Outcome, to_js};
use crate::results::{HintResult, JudgementResult};
use crate::shown::Picture;

/// A position in which one technique is the next move. `Tutor.drill` makes one.
#[wasm_bindgen]
pub struct Drill {
    pub(crate) drill: sudoku_tutor::Drill,
    pub(crate) names: CellNames,
}

#[wasm_bindgen]
impl Drill {
    /// What a solved drill is worth: three points, less one for each hint or miss, but at least one.
    pub fn points(slips: usize) -> usize {
        sudoku_tutor::Drill::points(slips)
    }

    /// The technique's name.
    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.drill.technique().name().to_owned()
    }

    /// What the player is asked to do.
    #[wasm_bindgen(getter)]
    pub fn task(&self) -> String {
        self.drill.task()
    }

    /// The position, with pencil marks if the technique needs them.
    #[wasm_bindgen(unchecked_return_type = "Picture")]
    pub fn picture(&self) -> JsValue {
        to_js(&Picture::from(&self.drill.diagram()))
    }

    /// One answer, in stages.
    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(&self) -> JsValue {
        let diagram = self.drill.diagram();
        let unmarked = Board::new(*diagram.grid())
            .with_givens(diagram.givens())
            .with_mark_style(MarkStyle::Complete);
        let mark = |board: Board, cell| board.with_marks(cell, diagram.marks(cell));
        let board = Cells::ALL.iter().fold(unmarked, mark);
        to_js(&HintResult::new(&self.drill.hint(), Game::new(&board)))
    }

    /// Judges a move such as `r2c1=5` or `r2c1-8`. It solves the drill if `by_technique` is true.
    #[wasm_bindgen(unchecked_return_type = "Judgement")]
    pub fn judge(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] played: JsValue,
    ) -> Outcome {
        let played: String = host::argument("move", &played)?;
        let judgement = self.drill.judge(Move::parse(&played, self.names)?);
        Ok(to_js(&JudgementResult::new(&judgement)))
    }
}
