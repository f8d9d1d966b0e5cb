//! What a step points at on the board, in terms that know no technique and no output format.

use serde::Serialize;

use crate::board::{Candidate, Candidates, Cell, Cells, Digit, House, Houses};

/// The part that something plays in a pattern. Each role has its own tint and its own sign in plain text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// The pattern itself: base houses, the first set or color, statements that are taken as true.
    Main,
    /// Its counterpart: cover houses, the second set or color, statements that are taken as false.
    Second,
    /// A third set or color.
    Third,
    /// The odd one out: a fin, a pivot, an extra digit, the start of a chain.
    Extra,
}

/// A statement in a chain: the digit is in one of these cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Node {
    pub cells: Cells,
    pub digit: Digit,
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self {
            cells: cell.into(),
            digit,
        }
    }
}

impl Serialize for Node {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Listed {
            cells: Vec<Cell>,
            digit: Digit,
        }
        Listed {
            cells: self.cells.iter().collect(),
            digit: self.digit,
        }
        .serialize(serializer)
    }
}

/// An arrow of a chain. Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) struct Link {
    pub from: Node,
    pub to: Node,
    pub strong: bool,
}

/// A crosshatch line: the digit placed in `from` rules out the rest of a house.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ray {
    pub from: Cell,
    pub along: House,
}

/// Everything to draw over the board, besides the step's own placement and removals.
#[derive(Debug, Clone, Default)]
pub(crate) struct Figure {
    pub houses: Vec<(Houses, Role)>,
    pub cells: Vec<(Cells, Role)>,
    pub marks: Vec<(Candidates, Role)>,
    pub links: Vec<Link>,
    pub rays: Vec<Ray>,
    /// Placed digits that the step argues from, with or without a ray.
    pub witnesses: Cells,
}

impl Figure {
    pub fn tint_houses(&mut self, houses: impl Into<Houses>, role: Role) {
        self.houses.push((houses.into(), role));
    }

    pub fn tint_cells(&mut self, cells: impl Into<Cells>, role: Role) {
        self.cells.push((cells.into(), role));
    }

    /// Picks out pencil marks. Any that are not on the board are ignored.
    pub fn tint_marks(&mut self, marks: impl Into<Candidates>, role: Role) {
        self.marks.push((marks.into(), role));
    }

    pub fn link(&mut self, from: impl Into<Node>, to: impl Into<Node>, strong: bool) {
        self.links.push(Link {
            from: from.into(),
            to: to.into(),
            strong,
        });
    }

    pub fn ray(&mut self, from: Cell, along: House) {
        self.witnesses |= from;
        self.rays.push(Ray { from, along });
    }

    /// The role of a cell. Where it has several, the last one given holds.
    pub fn cell_role(&self, cell: Cell) -> Option<Role> {
        self.cells
            .iter()
            .rev()
            .find(|(cells, _)| cells.contains(cell))
            .map(|&(_, role)| role)
    }

    /// The role of a pencil mark. Where it has several, the last one given holds.
    pub fn mark_role(&self, mark: Candidate) -> Option<Role> {
        self.marks
            .iter()
            .rev()
            .find(|(marks, _)| marks.contains(mark))
            .map(|&(_, role)| role)
    }
}
