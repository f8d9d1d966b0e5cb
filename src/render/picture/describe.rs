//! A picture in words, for those who cannot see it.

use super::Picture;
use crate::board::{Cells, House, Houses};
use crate::narrate::words;

impl Picture<'_> {
    /// The digits, row by row. It tells nothing of the figure.
    pub fn board_in_words(&self) -> String {
        let row = |index| {
            let cell = |cell| {
                self.scene
                    .grid
                    .get(cell)
                    .map_or("blank".into(), |digit| digit.to_string())
            };
            let cells: Vec<String> = House::row(index).cells().iter().map(cell).collect();
            format!("Row {}: {}.", index + 1, cells.join(" "))
        };
        (0..9).map(row).collect::<Vec<_>>().join(" ")
    }

    /// What is drawn over the board.
    pub fn figure_in_words(&self) -> String {
        let figure = self.figure;
        let lettered = self.scene.lettered;
        let houses: Houses = figure.houses.iter().map(|&(houses, _)| houses).collect();
        let cells: Cells = figure.cells.iter().map(|&(cells, _)| cells).collect();
        let marks = if self.scene.marks.is_empty() {
            ""
        } else {
            " and pencil marks"
        };
        let filled = self.scene.grid.filled().len();
        let mut text = format!("A Sudoku board with {filled} of its 81 digits{marks}.");
        let mut tell = |is_drawn: bool, lead: &str, what: &dyn Fn() -> String| {
            if is_drawn {
                text += &format!(" {lead}: {}.", what());
            }
        };
        tell(!houses.is_empty(), "Outlined", &|| {
            words::houses(houses, "and", lettered)
        });
        tell(!cells.is_empty(), "Shaded", &|| words::list(cells, "and"));
        tell(!figure.witnesses.is_empty(), "Circled", &|| {
            words::list(figure.witnesses, "and")
        });
        tell(!figure.links.is_empty(), "Between the marks", &|| {
            words::counted(figure.links.len(), "arrow")
        });
        tell(!self.removals.is_empty(), "Crossed", &|| {
            words::out_of(&self.removals)
        });
        if let Some(placed) = self.placement {
            text += &format!(" New: {} in {}.", placed.digit, placed.cell);
        }
        text
    }
}
