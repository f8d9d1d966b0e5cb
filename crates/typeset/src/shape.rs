//! The drawing primitives, which every illustrated format knows how to write.

use std::ops::{Add, Mul, Sub};

use crate::ink::Ink;
use compact_str::CompactString;

/// A place on the board, or a direction. `y` grows downward.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn distance(self, other: Self) -> f32 {
        let gap = self - other;
        (gap.x * gap.x + gap.y * gap.y).sqrt()
    }

    #[inline]
    pub fn is_within(self, radius: f32, other: Self) -> bool {
        let gap = self - other;
        gap.x * gap.x + gap.y * gap.y < radius * radius
    }

    /// The direction to another point, of length 1.
    pub fn toward(self, other: Self) -> Self {
        /// Keeps two equal points from dividing by zero.
        const SHORTEST: f32 = 0.001;
        (other - self) * (1.0 / self.distance(other).max(SHORTEST))
    }

    /// This direction turned by a right angle.
    pub fn turned(self) -> Self {
        point(self.y, -self.x)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points and the end.
    Curve(Point, Point, Point),
    Close,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Geometry {
    Rectangle {
        corner: Point,
        size: Point,
        radius: f32,
    },
    Path(Vec<Segment>),
    /// `at` is the middle of the baseline.
    Text {
        at: Point,
        text: CompactString,
    },
}

impl Geometry {
    pub fn square(center: Point, reach: f32, radius: f32) -> Self {
        let half = point(reach, reach);
        Self::Rectangle {
            corner: center - half,
            size: half * 2.0,
            radius,
        }
    }

    pub fn disc(center: Point, radius: f32) -> Self {
        Self::square(center, radius, radius)
    }

    pub fn lines(lines: impl IntoIterator<Item = (Point, Point)>) -> Self {
        Self::Path(
            lines
                .into_iter()
                .flat_map(|(from, to)| [Segment::Move(from), Segment::Line(to)])
                .collect(),
        )
    }

    pub fn polygon(first: Point, others: &[Point]) -> Self {
        let sides = others.iter().map(|&corner| Segment::Line(corner));
        Self::Path(
            [Segment::Move(first)]
                .into_iter()
                .chain(sides)
                .chain([Segment::Close])
                .collect(),
        )
    }
}

/// Lines have round ends and joints.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    pub ink: Ink,
    pub width: f32,
    /// The lengths of a dash and of a gap.
    pub dash: Option<[f32; 2]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lettering {
    pub size: f32,
    pub weight: Weight,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Paint {
    pub fill: Option<Ink>,
    pub stroke: Option<Stroke>,
    /// Set for text alone.
    pub lettering: Option<Lettering>,
}

impl Paint {
    pub const fn fill(ink: Ink) -> Self {
        Self {
            fill: Some(ink),
            stroke: None,
            lettering: None,
        }
    }

    pub fn line(ink: Ink, width: f32) -> Self {
        Self::default().edged(ink, width)
    }

    pub const fn text(ink: Ink, size: f32, weight: Weight) -> Self {
        Self {
            lettering: Some(Lettering { size, weight }),
            ..Self::fill(ink)
        }
    }

    pub fn edged(self, ink: Ink, width: f32) -> Self {
        Self {
            stroke: Some(Stroke {
                ink,
                width,
                dash: None,
            }),
            ..self
        }
    }

    pub fn dashed(self, dash: Option<[f32; 2]>) -> Self {
        Self {
            stroke: self.stroke.map(|stroke| Stroke { dash, ..stroke }),
            ..self
        }
    }
}

/// What an item belongs to, so that a page can show the bare board first and the figure later.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Paper,
    /// The lines and labels, which are the same on every board.
    Grid,
    /// The digits and marks of the scene.
    Board,
    /// Marks of the scene that the figure replaces. They are drawn only when the figure is not.
    Covered,
    Figure,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Element {
    pub layer: Layer,
    pub paint: Paint,
    pub shape: Geometry,
}
