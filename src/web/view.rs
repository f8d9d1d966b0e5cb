//! A board for the eye and for a screen reader.

use serde::Serialize;

use super::game::Game;
use crate::board::{Cell, Cells, Digit, Digits};
use crate::diagnose::Status;
use crate::narrate::{Scene, say, words};
use crate::render::svg;

#[derive(Serialize)]
pub(super) struct View {
    picture: String,
    cells: Vec<CellView>,
    /// What anyone could see: a repeated digit, or a finished board. It gives no mistake away.
    remark: String,
    clashing: Vec<Cell>,
    solved: bool,
    /// The digits that stand nine times.
    used_up: Vec<Digit>,
    /// The part of a link after `#`.
    link: String,
}

#[derive(Serialize)]
struct CellView {
    name: Cell,
    digit: Option<Digit>,
    spoken: String,
}

impl View {
    pub fn of(scene: &Scene) -> Self {
        let cell = |name| CellView {
            name,
            digit: scene.grid.get(name),
            spoken: spoken(scene, name),
        };
        let count = |digit| {
            scene
                .grid
                .placed()
                .filter(|placed| placed.digit == digit)
                .count()
        };
        Self {
            picture: svg::board(scene, None),
            cells: Cells::ALL.iter().map(cell).collect(),
            remark: String::new(),
            clashing: Vec::new(),
            solved: false,
            used_up: Digits::ALL
                .iter()
                .filter(|&digit| count(digit) >= 9)
                .collect(),
            link: link(scene),
        }
    }
}

impl Game {
    pub fn view(&self) -> View {
        let (scene, diagnosis) = (self.scene(), self.diagnosis());
        let solved = diagnosis.status == Status::Unique && scene.grid.filled() == Cells::ALL;
        let sentences = match solved {
            true => diagnosis.sentences(),
            false => diagnosis
                .clashes
                .iter()
                .take(1)
                .map(|clash| say(&clash.phrase()))
                .collect(),
        };
        let clashing: Cells = diagnosis.clashes.iter().map(|clash| clash.cells).collect();
        View {
            remark: sentences.join(" "),
            clashing: Vec::from_iter(clashing),
            solved,
            ..View::of(&scene)
        }
    }
}

fn spoken(scene: &Scene, cell: Cell) -> String {
    let marks = scene.marks.marks(cell);
    match scene.grid.get(cell) {
        Some(digit) if scene.givens.contains(cell) => format!("{cell}, given {digit}"),
        Some(digit) => format!("{cell}, {digit}"),
        None if marks.is_empty() => format!("{cell}, empty"),
        None => format!("{cell}, marks {}", words::list(marks, "and")),
    }
}

/// SudokuWiki's packing, two base-36 figures to a cell, which the command line reads too.
fn link(scene: &Scene) -> String {
    let code = |cell| match (scene.grid.get(cell), scene.marks.marks(cell)) {
        (Some(digit), _) if scene.givens.contains(cell) => u32::from(digit.get()),
        (Some(digit), _) => u32::from(digit.get()) + 9,
        (None, marks) if marks.is_empty() => 0,
        (None, marks) => u32::from(marks.bits()) + 18,
    };
    let figures = Cells::ALL
        .iter()
        .map(code)
        .flat_map(|code| [code / 36, code % 36]);
    "bd=S9B"
        .chars()
        .chain(figures.filter_map(|figure| char::from_digit(figure, 36)))
        .collect()
}
