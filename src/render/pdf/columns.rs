//! Pours passages of text and figures into two columns, page after page.

use super::{fonts::Fonts, page::PdfPage, paper::MARGIN, text::TextStyle};
use crate::render::picture::{Canvas, Ink, Point, point};

const GUTTER: f32 = 22.0;
/// The fewest lines that stay with a figure or a heading when a long passage is broken.
const LINES_KEPT: usize = 4;
const SPACE_AFTER_PASSAGE: f32 = 7.0;
/// Between a bullet or a number and its text.
const LEAD_GAP: f32 = 3.5;
/// A passage taller than this share of a column would leave too large a hole if it always moved on whole.
const TALL: f32 = 0.45;

enum Printable {
    Text(TextStyle, String),
    Drawing(Canvas, f32),
}

/// A strip across a column, which is never broken. Its pieces are placed from its top-left corner.
struct Strip {
    height: f32,
    pieces: Vec<(Point, Printable)>,
}

/// Strips that stay in one column, unless no column could hold them.
pub(super) struct Passage {
    pub width: f32,
    pub space_after: f32,
    strips: Vec<Strip>,
    /// How many strips at its start stay together even so.
    head: usize,
}

impl Passage {
    pub fn gap(&mut self, height: f32) {
        self.strips
            .last_mut()
            .into_iter()
            .for_each(|strip| strip.height += height);
    }

    pub fn text(&mut self, fonts: &Fonts, style: TextStyle, text: &str) {
        self.item(fonts, style, "", 0.0, text);
    }

    /// Indented text, with a lead such as a bullet hanging to its left.
    pub fn item(&mut self, fonts: &Fonts, style: TextStyle, lead: &str, indent: f32, text: &str) {
        for (index, line) in style
            .wrap(fonts, text, self.width - indent)
            .into_iter()
            .enumerate()
        {
            let mut pieces = Vec::new();
            if index == 0 && !lead.is_empty() {
                let at = point(indent - style.width(fonts, lead) - LEAD_GAP, style.size);
                pieces.push((
                    at,
                    Printable::Text(
                        TextStyle {
                            ink: Ink::Gray,
                            ..style
                        },
                        lead.to_owned(),
                    ),
                ));
            }
            pieces.push((
                point(indent, style.size),
                Printable::Text(style, line.to_owned()),
            ));
            self.strips.push(Strip {
                height: style.line_height(),
                pieces,
            });
        }
    }

    /// A canvas with its (0, 0) at `origin`. What follows it starts in the same column.
    pub fn drawing(&mut self, canvas: Canvas, origin: Point, scale: f32, height: f32) {
        self.add_strip(height);
        self.add_drawing(canvas, origin, scale);
    }

    /// An empty strip for a figure or its key. Those that come before any running text stay with the heading.
    pub fn add_strip(&mut self, height: f32) {
        let is_in_head = self.head == 0 || self.head == self.strips.len();
        self.strips.push(Strip {
            height,
            pieces: Vec::new(),
        });
        if is_in_head {
            self.head = self.strips.len();
        }
    }

    /// Adds to the last strip.
    pub fn add_drawing(&mut self, canvas: Canvas, origin: Point, scale: f32) {
        self.add_piece(origin, Printable::Drawing(canvas, scale));
    }

    /// Adds to the last strip. `at` is the left end of the baseline.
    pub fn add_text(&mut self, style: TextStyle, at: Point, text: &str) {
        self.add_piece(at, Printable::Text(style, text.to_owned()));
    }

    fn add_piece(&mut self, at: Point, piece: Printable) {
        if let Some(strip) = self.strips.last_mut() {
            strip.pieces.push((at, piece));
        }
    }

    fn height(&self) -> f32 {
        height(&self.strips)
    }

    /// The height of the part that is never broken.
    fn start_height(&self) -> f32 {
        height(&self.strips[..self.strips.len().min(self.head + LINES_KEPT)])
    }
}

fn height(strips: &[Strip]) -> f32 {
    strips.iter().map(|strip| strip.height).sum()
}

pub(super) struct Columns<'a> {
    pub fonts: &'a mut Fonts,
    pages: Vec<PdfPage>,
    page: PdfPage,
    size: Point,
    in_second_column: bool,
    /// Where this page's columns start, and how far down the current one is filled.
    top: f32,
    filled: f32,
}

impl<'a> Columns<'a> {
    /// Starts a page with a title across it.
    pub fn new(fonts: &'a mut Fonts, size: Point, title: &str, subtitle: &str) -> Self {
        let mut page = PdfPage::new(size, title.into());
        let top = page.title(fonts, size, title, subtitle);
        Self {
            fonts,
            pages: Vec::new(),
            page,
            size,
            in_second_column: false,
            top,
            filled: top,
        }
    }

    pub fn passage(&self) -> Passage {
        Passage {
            width: self.column_width(),
            space_after: SPACE_AFTER_PASSAGE,
            strips: Vec::new(),
            head: 0,
        }
    }

    fn column_width(&self) -> f32 {
        (self.size.x - 2.0 * MARGIN - GUTTER) / 2.0
    }

    fn column_height(&self) -> f32 {
        self.size.y - 2.0 * MARGIN
    }

    /// Moves on to a column that has this much room.
    fn make_room(&mut self, height: f32) {
        while self.filled + height > self.size.y - MARGIN && self.filled > MARGIN {
            if self.in_second_column {
                let next = PdfPage::new(self.size, self.page.footer.clone());
                self.pages.push(std::mem::replace(&mut self.page, next));
                self.top = MARGIN;
            }
            self.in_second_column = !self.in_second_column;
            self.filled = self.top;
        }
    }

    /// Places a passage whole if any column can hold it. A tall one may run on into the column beside it.
    pub fn place(&mut self, passage: Passage) {
        let left_here = self.size.y - MARGIN - self.filled;
        let is_tall = passage.height() > self.column_height() * TALL;
        let runs_on = is_tall
            && !self.in_second_column
            && passage.start_height() <= left_here
            && self.top == MARGIN;
        if passage.height() <= self.column_height() && !runs_on {
            self.make_room(passage.height());
        }
        self.pour(passage);
    }

    /// Places a passage that may be broken anywhere after its first lines.
    pub fn pour(&mut self, passage: Passage) {
        self.make_room(passage.start_height());
        for strip in passage.strips {
            self.make_room(strip.height);
            let left = MARGIN
                + if self.in_second_column {
                    self.column_width() + GUTTER
                } else {
                    0.0
                };
            for (offset, piece) in strip.pieces {
                let at = point(left, self.filled) + offset;
                match piece {
                    Printable::Text(style, text) => self.page.text(self.fonts, at, style, &text),
                    Printable::Drawing(canvas, scale) => {
                        self.page.canvas(self.fonts, &canvas, at, scale)
                    }
                }
            }
            self.filled += strip.height;
        }
        self.filled += passage.space_after;
    }

    pub fn finish(mut self) -> Vec<PdfPage> {
        self.pages.push(self.page);
        self.pages
    }
}
