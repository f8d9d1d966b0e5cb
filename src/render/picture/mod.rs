//! One picture language: a board and a step's figure as a list of primitives, shared by SVG and PDF.
//!
//! The grid's top-left corner is at (0, 0) and a cell is [`CELL`] units wide.

mod arrow;
mod compose;
mod describe;
mod frame;
mod grid;
mod ink;
mod key;
mod links;
mod rays;
mod shape;
mod signs;
#[cfg(test)]
mod tests;

pub(crate) use ink::{Ink, Theme};
pub(crate) use key::{SAMPLE, Sign};
pub(crate) use shape::{Canvas, Element, Geometry, Layer, Paint, Point, Segment, Weight, point};

use crate::board::{Candidate, Candidates, Cell};
use crate::narrate::{Scene, Step};
use crate::technique::Figure;

pub(crate) const CELL: f32 = 60.0;
pub(crate) const SIDE: f32 = 9.0 * CELL;
/// The room for labels, above the grid and to its left.
pub(crate) const MARGIN: f32 = 30.0;
/// The width and height of a whole picture, which starts at (-MARGIN, -MARGIN).
pub(crate) const EXTENT: f32 = 580.0;
/// From one pencil mark's center to the next one's.
const MARK_PITCH: f32 = 18.0;

/// A board with what one step does to it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Picture<'a> {
    scene: &'a Scene,
    figure: &'a Figure,
    placement: Option<Candidate>,
    removals: Candidates,
    /// Whether the step itself writes the pencil marks, which are then a part of its figure.
    writes_marks: bool,
}

impl<'a> Picture<'a> {
    pub fn new(scene: &'a Scene, figure: Option<&'a Figure>) -> Self {
        static BARE: std::sync::LazyLock<Figure> = std::sync::LazyLock::new(Figure::default);
        Self {
            scene,
            figure: figure.unwrap_or(&BARE),
            placement: None,
            removals: Candidates::NONE,
            writes_marks: false,
        }
    }

    pub fn of_step(step: &'a Step) -> Self {
        let removals = step.eliminations.iter().copied().collect::<Candidates>() & step.scene.marks;
        Self {
            placement: step.placement,
            removals,
            ..Self::new(&step.scene, Some(&step.figure))
        }
    }

    /// Takes note of the board that the reader had before this one.
    pub fn following(self, before: &Scene) -> Self {
        Self {
            writes_marks: before.marks.is_empty(),
            ..self
        }
    }

    pub fn has_marks(&self) -> bool {
        !self.scene.marks.is_empty()
    }
}

fn center(cell: Cell) -> Point {
    point(
        (cell.index() % 9) as f32 + 0.5,
        (cell.index() / 9) as f32 + 0.5,
    ) * CELL
}

/// Marks stand as on a telephone's keypad.
fn mark_center(Candidate { cell, digit }: Candidate) -> Point {
    let place = digit.get() - 1;
    center(cell) + point(f32::from(place % 3) - 1.0, f32::from(place / 3) - 1.0) * MARK_PITCH
}
