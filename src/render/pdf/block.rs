//! Things to print, each at its place: a line, a card or a whole page. Places are in points from the top-left corner.

use std::rc::Rc;

use super::text::TextStyle;
use crate::narrate::Scene;
use crate::render::picture::{Canvas, Geometry, Ink, Paint, Point, point};

const RULE_WIDTH: f32 = 0.6;

#[derive(Debug, Clone)]
pub(super) enum Piece {
    /// Placed by the left end of its baseline.
    Text(TextStyle, String),
    /// Placed by its (0, 0), at a scale.
    Drawing(Canvas, f32),
    /// A bare grid with a side of this length. It is drawn only when it is painted, since a book holds thousands.
    Grid(Box<Scene>, f32),
    /// An area of this size that leads to the page with this number.
    Link(Point, usize),
    Bookmark(Bookmark),
    Anchor(Anchor),
}

/// An entry of the contents, and of the viewer's list of them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Bookmark {
    pub title: String,
    pub rank: Rank,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Rank {
    Chapter,
    /// Within the chapter before it.
    Section,
}

/// What another page may refer to. Most go by the number of their puzzle.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Anchor {
    Nudge(usize),
    Move(usize),
    Solution(usize),
    Walkthrough(usize),
    /// By its id.
    Lesson(String),
}

#[derive(Debug, Clone, Default)]
pub(super) struct Block {
    pub pieces: Vec<(Point, Piece)>,
    /// How far down it reaches. Lines are added from here.
    pub height: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Center,
    Right,
}

impl Block {
    pub fn grid(scene: Scene, side: f32) -> Self {
        Self {
            pieces: vec![(point(0.0, 0.0), Piece::Grid(Box::new(scene), side))],
            height: side,
        }
    }

    pub fn add(&mut self, at: Point, piece: Piece) {
        self.pieces.push((at, piece));
    }

    /// `at` is on the baseline, at the text's left end, middle or right end.
    pub fn text(&mut self, at: Point, align: Align, style: TextStyle, text: &str) {
        let back = match align {
            Align::Left => 0.0,
            Align::Center => style.width(text) / 2.0,
            Align::Right => style.width(text),
        };
        if !text.is_empty() {
            self.add(at - point(back, 0.0), Piece::Text(style, text.to_owned()));
        }
    }

    /// Adds lines at the bottom, aligned on `x`.
    pub fn lines(&mut self, x: f32, align: Align, style: TextStyle, lines: &[impl AsRef<str>]) {
        for line in lines {
            let baseline = point(x, self.height + style.size);
            self.text(baseline, align, style, line.as_ref());
            self.height += style.line_height();
        }
    }

    /// Adds wrapped text at the bottom.
    pub fn paragraph(&mut self, style: TextStyle, text: &str, width: f32) {
        self.lines(0.0, Align::Left, style, &style.wrap(text, width));
    }

    pub fn shape(&mut self, paint: Paint, shape: Geometry) {
        let mut canvas = Canvas::default();
        canvas.draw(paint, shape);
        self.add(point(0.0, 0.0), Piece::Drawing(canvas, 1.0));
    }

    /// A thin line to the right.
    pub fn rule(&mut self, from: Point, length: f32) {
        let line = Geometry::lines([(from, from + point(length, 0.0))]);
        self.shape(Paint::line(Ink::Rule, RULE_WIDTH), line);
    }

    pub fn bookmark(&mut self, title: &str, rank: Rank) {
        let title = title.to_owned();
        self.add(point(0.0, 0.0), Piece::Bookmark(Bookmark { title, rank }));
    }

    pub fn anchor(&mut self, anchor: Anchor) {
        self.add(point(0.0, 0.0), Piece::Anchor(anchor));
    }

    /// Takes in another block, with its corner at a place.
    pub fn place(&mut self, corner: Point, other: Self) {
        self.height = self.height.max(corner.y + other.height);
        let moved = (other.pieces.into_iter()).map(|(at, piece)| (corner + at, piece));
        self.pieces.extend(moved);
    }

    /// Takes in another block at the bottom.
    pub fn stack(&mut self, other: Self) {
        self.place(point(0.0, self.height), other);
    }
}

pub(super) struct Page {
    pub block: Block,
    pub furniture: Furniture,
}

/// What stands in a page's margins.
#[derive(Debug, Clone)]
pub(super) enum Furniture {
    /// Nothing, as on a title page.
    None,
    /// Only its number, as where a chapter opens.
    Number,
    /// Its number and these words: a book's running head, or a sheet's footer.
    Running(Rc<str>),
}
