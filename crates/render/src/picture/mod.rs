//! One picture language: a board and a step's figure as a list of primitives, shared by SVG and PDF.
//!
//! The grid's top-left corner is at (0, 0) and a cell is `CELL` units wide.

mod arrow;
#[cfg(feature = "pdf")]
mod bare;
mod canvas;
mod compose;
mod describe;
mod frame;
mod grid;
pub(crate) mod key;
mod letters;
mod links;
mod names;
mod overlay;
mod rays;
mod rules;
mod sample;
mod signs;
mod tabs;
mod tags;
#[cfg(test)]
mod tests;
pub(super) mod view;

#[cfg(feature = "pdf")]
pub use bare::BARE_DIGIT_SIZE;

#[cfg(feature = "pdf")]
pub use bare::line_widths;
pub(crate) use canvas::Canvas;
pub(crate) use describe::BoardWords;
pub use key::KeyEntry;
pub(crate) use key::Specimen;
pub(crate) use names::key_in_words;
pub(crate) use overlay::Overlay;
use tutor_board::Rules;
use tutor_board::{Candidate, Candidates, Cell, Figure, Kind, Link, Part, parts};
use tutor_typeset::{Point, point};
pub(crate) use view::View;

use crate::explanation::{BranchBoard, Highlight, Scene, Step, Tag};

pub(crate) const CELL: f32 = 60.0;
/// The side of the largest grid.
pub const SIDE: f32 = 9.0 * CELL;

/// The side of a puzzle's grid.
pub(crate) fn side_of(rules: &Rules) -> f32 {
    rules.size() as f32 * CELL
}
/// The room for labels, above the grid and to its left.
pub(crate) const MARGIN: f32 = 30.0;
/// The width and height of a whole picture, which starts at (-MARGIN, -MARGIN).
pub(crate) fn extent_of(rules: &Rules) -> f32 {
    MARGIN + side_of(rules) + 10.0
}
/// From one pencil mark's center to the next one's.
const MARK_PITCH: f32 = 18.0;

/// A board with what one step does to it.
#[derive(Debug, Clone)]
pub struct Picture<'a> {
    pub(super) scene: &'a Scene,
    pub(super) figure: &'a Figure,
    pub(super) placements: &'a [Candidate],
    pub(super) removals: Candidates,
    /// What the clauses of a chain or net say of its cells.
    pub tags: Vec<Tag>,
    /// Whether the tags take the place of the figure's arrows, which follow only one line through a net.
    pub(super) is_net: bool,
    /// Set where it shows one thing, and lets the other marks fade.
    pub view: Option<View>,
    /// Whether it has only the marks that one branch of an argument uses.
    pub(super) is_excerpt: bool,
    /// That of its step.
    kind: Option<Kind>,
    highlights: &'a [Highlight],
    /// Whether all that the step does is to write the pencil marks, which are then a part of its figure.
    writes_marks: bool,
}

impl<'a> Picture<'a> {
    pub fn new(scene: &'a Scene, figure: Option<&'a Figure>) -> Self {
        static BARE: std::sync::LazyLock<Figure> = std::sync::LazyLock::new(Figure::default);
        Self {
            scene,
            figure: figure.unwrap_or(&BARE),
            placements: &[],
            removals: Candidates::NONE,
            tags: Vec::new(),
            is_net: false,
            view: None,
            is_excerpt: false,
            kind: None,
            highlights: &[],
            writes_marks: false,
        }
    }

    pub fn of_step(step: &'a Step) -> Self {
        let removals = step.eliminations.iter().copied().collect::<Candidates>() & step.scene.marks;
        let tags = step.playback().tags();
        let is_off_the_line = |tag: &Tag| !tag.marks().intersects(&step.figure.linked());
        Self {
            placements: step.placements(),
            removals,
            is_net: step.kind == Kind::Forcing && tags.iter().any(is_off_the_line),
            view: View::of_step(step, &tags),
            tags,
            kind: Some(step.kind),
            highlights: &step.highlights,
            ..Self::new(&step.scene, Some(&step.figure))
        }
    }

    /// The digit that the step writes in a cell.
    pub(super) fn placed_in(&self, cell: Cell) -> Option<Candidate> {
        self.placements
            .iter()
            .copied()
            .find(|placed| placed.cell == cell)
    }

    fn placed_marks(&self) -> Candidates {
        self.placements.iter().copied().collect()
    }

    pub fn of_branch(board: &'a BranchBoard) -> Self {
        Self {
            tags: board.tags.clone(),
            is_excerpt: !board.scene.marks.is_empty(),
            ..Self::new(&board.scene, Some(&board.figure))
        }
    }

    /// Takes note of the board that the reader had before this one.
    pub fn following(self, before: &Scene) -> Self {
        Self {
            writes_marks: self.kind == Some(Kind::Penciling)
                && !(self.scene.marks - before.marks).is_empty(),
            ..self
        }
    }

    pub fn rules(&self) -> &'a Rules {
        self.scene.rules()
    }

    fn mark_center(&self, mark: Candidate) -> Point {
        mark_center(self.rules(), mark)
    }

    pub fn has_marks(&self) -> bool {
        !self.scene.marks.is_empty()
    }

    /// Whether no cell has more to show than one digit.
    pub(super) fn has_only_digits(&self) -> bool {
        !self.has_marks() && self.tags.is_empty() && self.view.is_none()
    }

    /// What the circled digits are to the argument.
    pub(super) fn witness_part(&self) -> Part {
        self.figure.witness_part.unwrap_or(parts::BLOCKER)
    }

    /// Whether the argument turns on which digits were given.
    pub(super) fn tells_givens(&self) -> bool {
        self.witness_part() == parts::ENTERED && !self.figure.witnesses.is_empty()
    }

    /// The links that are drawn as arrows.
    fn links(&self) -> &[Link] {
        if self.has_marks() && !self.is_net {
            &self.figure.links
        } else {
            &[]
        }
    }

    /// The part that a whole cell has. A digit that is written in it says more.
    pub(super) fn cell_part(&self, cell: Cell) -> Option<Part> {
        let part = self.figure.cell_part(cell)?;
        (!self.is_written_in(cell)).then_some(part)
    }

    /// Whether the figure tells its parts apart by marks alone, as a coloring does.
    pub(super) fn is_colored(&self) -> bool {
        let shaded = self.shaded_cells();
        let marks = self.scene.marks.iter();
        let mut tints = (marks.filter(|mark| !shaded.contains(mark.cell)))
            .filter_map(|mark| Some(self.figure.mark_part(mark)?.tint));
        let first = tints.next();
        self.tags.is_empty() && tints.any(|tint| Some(tint) != first)
    }
}

fn center(cell: Cell) -> Point {
    point(
        (cell.index() % 9) as f32 + 0.5,
        (cell.index() / 9) as f32 + 0.5,
    ) * CELL
}

/// Marks stand as on a telephone's keypad. In a killer they stand lower and closer, to leave room for a total.
fn mark_center(rules: &Rules, Candidate { cell, digit }: Candidate) -> Point {
    let place = digit.get() - 1;
    let key = point(f32::from(place % 3) - 1.0, f32::from(place / 3) - 1.0);
    center(cell)
        + if rules.has_cages() {
            point(key.x * 16.5, key.y * 14.5 + 5.0)
        } else {
            key * MARK_PITCH
        }
}
