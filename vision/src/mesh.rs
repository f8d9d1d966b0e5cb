//! Where a grid's lines cross in the picture. Unlike a homography, it can follow curled paper.

use crate::geometry::{Homography, Point, Quad};

/// The lines that run each way.
pub(crate) const LINES: usize = 10;

/// The crossings, by row and then column.
#[derive(Debug, Clone)]
pub(crate) struct Mesh(pub [[Point; LINES]; LINES]);

/// The middle of a cell, counted in reading order, in the units of [`Mesh::at`].
pub(crate) fn middle_of(cell: usize) -> Point {
    Point::new((cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5)
}

impl Mesh {
    fn from_fn(crossing: impl Fn(usize, usize) -> Point) -> Self {
        Self(std::array::from_fn(|row| {
            std::array::from_fn(|column| crossing(row, column))
        }))
    }

    /// A flat grid with these corners.
    pub fn flat(corners: &Quad) -> Self {
        let map = Homography::between(&Quad::square(Point::default(), 9.0), corners);
        Self::from_fn(|row, column| map.map(Point::new(column as f32, row as f32)))
    }

    /// The point of the picture for a place on the grid, measured in cells. It may be past the edge.
    #[inline]
    pub fn at(&self, place: Point) -> Point {
        let column = (place.x as u32).min(8);
        let row = (place.y as u32).min(8);
        let along = |line: u32| {
            let crossings = &self.0[line as usize];
            let left = crossings[column as usize];
            left.towards(crossings[column as usize + 1], place.x - column as f32)
        };
        along(row).towards(along(row + 1), place.y - row as f32)
    }

    pub fn corners(&self) -> Quad {
        Quad([self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]])
    }

    /// A cell's mean side in pixels.
    pub fn cell_size(&self) -> f32 {
        self.corners().area().sqrt() / 9.0
    }

    /// With each crossing moved by a step, measured in cells.
    pub fn shifted(&self, step: impl Fn(usize, usize) -> Point) -> Self {
        Self::from_fn(|row, column| {
            self.at(Point::new(column as f32, row as f32) + step(row, column))
        })
    }

    /// The same grid, read from its next corner clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(|row, column| self.0[column][9 - row])
    }

    /// The same grid, read from right to left.
    pub fn mirrored(&self) -> Self {
        Self::from_fn(|row, column| self.0[row][9 - column])
    }

    /// Turned so that its rows run as nearly as they can from left to right.
    pub fn levelled(self) -> Self {
        let rightwards = |mesh: &Self| {
            let [across, _] = mesh.corners().axes();
            across.x / across.length()
        };
        let turns = std::iter::successors(Some(self), |mesh| Some(mesh.turned())).take(4);
        turns
            .max_by(|a, b| rightwards(a).total_cmp(&rightwards(b)))
            .expect("there are four turns")
    }
}
