//! A board for the eye and for a screen reader.

use serde::Serialize;

use crate::{Cell, Cells, CheckOptions, Diagram, Digit, Digits, Game, Tutor};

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
    pub fn of(diagram: &Diagram) -> Self {
        let cell = |name| CellView {
            name,
            digit: diagram.grid().get(name),
            spoken: spoken(diagram, name),
        };
        let count = |digit| {
            diagram
                .grid()
                .placed()
                .filter(|placed| placed.digit == digit)
                .count()
        };
        Self {
            picture: diagram.to_svg(),
            cells: Cells::ALL.iter().map(cell).collect(),
            remark: String::new(),
            clashing: Vec::new(),
            solved: false,
            used_up: Digits::ALL
                .iter()
                .filter(|&digit| count(digit) >= 9)
                .collect(),
            link: String::new(),
        }
    }

    pub fn of_game(game: &Game) -> Self {
        let solved = game.is_solved();
        let options = match solved {
            true => CheckOptions::new(),
            false => CheckOptions::new().rules_only(),
        };
        let mut view = Self {
            solved,
            link: game.link_fragment(),
            ..Self::of(&game.diagram())
        };
        if let Ok(check) = Tutor::new().check_with(&game.board(), &options)
            && (solved || !check.is_valid())
        {
            let clashing: Cells = check.clashes().iter().map(|clash| clash.cells()).collect();
            view.clashing = Vec::from_iter(clashing);
            view.remark = check.sentences()[0].clone();
        }
        view
    }
}

fn spoken(diagram: &Diagram, cell: Cell) -> String {
    let marks = diagram.marks(cell);
    match diagram.grid().get(cell) {
        Some(digit) if diagram.givens().contains(cell) => format!("{cell}, given {digit}"),
        Some(digit) => format!("{cell}, {digit}"),
        None if marks.is_empty() => format!("{cell}, empty"),
        None => {
            let digits: Vec<String> = marks.iter().map(|digit| digit.to_string()).collect();
            match &digits[..] {
                [others @ .., last] if !others.is_empty() => {
                    format!("{cell}, marks {} and {last}", others.join(", "))
                }
                _ => format!("{cell}, marks {marks}"),
            }
        }
    }
}
