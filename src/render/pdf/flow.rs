//! Pours blocks of text and figures into two columns, page after page.

use super::{
    MARGIN, SMALL, TITLE,
    fonts::Fonts,
    page::{Page, Type},
};
use crate::render::picture::{Canvas, Ink, Paint, Point, Shape, point};

const GUTTER: f32 = 22.0;
/// The fewest lines that stay with a figure or a heading when a long block is broken.
const LINES_KEPT: usize = 4;

enum Piece {
    Text(Type, String),
    Drawing(Canvas, f32),
}

/// A strip across a column, which is never broken. Its pieces are placed from its top-left corner.
struct Row {
    height: f32,
    pieces: Vec<(Point, Piece)>,
}

/// Rows that stay in one column, unless no column could hold them.
pub(super) struct Block {
    pub width: f32,
    pub space_after: f32,
    rows: Vec<Row>,
    /// How many rows at its start stay together even so.
    head: usize,
}

impl Block {
    pub fn gap(&mut self, height: f32) {
        self.rows
            .last_mut()
            .into_iter()
            .for_each(|row| row.height += height);
    }

    pub fn text(&mut self, fonts: &Fonts, style: Type, text: &str) {
        self.item(fonts, style, ("", 0.0), text);
    }

    /// Indented text, with a lead such as a bullet hanging to its left.
    pub fn item(&mut self, fonts: &Fonts, style: Type, (lead, indent): (&str, f32), text: &str) {
        for (index, line) in style
            .wrap(fonts, text, self.width - indent)
            .into_iter()
            .enumerate()
        {
            let mut pieces = Vec::new();
            if index == 0 && !lead.is_empty() {
                let at = point(indent - style.width(fonts, lead) - 3.5, style.size);
                pieces.push((
                    at,
                    Piece::Text(
                        Type {
                            ink: Ink::Gray,
                            ..style
                        },
                        lead.to_owned(),
                    ),
                ));
            }
            pieces.push((
                point(indent, style.size),
                Piece::Text(style, line.to_owned()),
            ));
            self.rows.push(Row {
                height: style.line_height(),
                pieces,
            });
        }
    }

    /// A canvas with its (0, 0) at `origin`. What follows it starts in the same column.
    pub fn drawing(&mut self, canvas: Canvas, origin: Point, scale: f32, height: f32) {
        self.rows.push(Row {
            height,
            pieces: vec![(origin, Piece::Drawing(canvas, scale))],
        });
        self.head = self.rows.len();
    }

    fn height(&self) -> f32 {
        height(&self.rows)
    }

    /// The height of the part that is never broken.
    fn start_height(&self) -> f32 {
        height(&self.rows[..self.rows.len().min(self.head + LINES_KEPT)])
    }
}

fn height(rows: &[Row]) -> f32 {
    rows.iter().map(|row| row.height).sum()
}

pub(super) struct Flow<'a> {
    pub fonts: &'a mut Fonts,
    pages: Vec<Page>,
    page: Page,
    size: Point,
    in_second_column: bool,
    /// Where this page's columns start, and how far down the current one is filled.
    top: f32,
    filled: f32,
}

impl<'a> Flow<'a> {
    /// Starts a page with a title across it.
    pub fn new(fonts: &'a mut Fonts, size: Point, title: &str, subtitle: &str) -> Self {
        let mut page = Page::new(size, title);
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

    pub fn block(&self) -> Block {
        Block {
            width: self.column_width(),
            space_after: 7.0,
            rows: Vec::new(),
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
                let next = Page::new(self.size, &self.page.footer);
                self.pages.push(std::mem::replace(&mut self.page, next));
                self.top = MARGIN;
            }
            (self.in_second_column, self.filled) = (!self.in_second_column, self.top);
        }
    }

    /// Places a block whole if any column can hold it. A tall one may run on into the column beside it.
    pub fn place(&mut self, block: Block) {
        let left_here = self.size.y - MARGIN - self.filled;
        let is_tall = block.height() > self.column_height() * 0.45;
        let runs_on = is_tall
            && !self.in_second_column
            && block.start_height() <= left_here
            && self.top == MARGIN;
        if block.height() <= self.column_height() && !runs_on {
            self.make_room(block.height());
        }
        self.pour(block);
    }

    /// Places a block that may be broken anywhere after its first lines.
    pub fn pour(&mut self, block: Block) {
        self.make_room(block.start_height());
        for row in block.rows {
            self.make_room(row.height);
            let left = MARGIN
                + if self.in_second_column {
                    self.column_width() + GUTTER
                } else {
                    0.0
                };
            for (offset, piece) in row.pieces {
                let at = point(left, self.filled) + offset;
                match piece {
                    Piece::Text(style, text) => self.page.text(self.fonts, at, style, &text),
                    Piece::Drawing(canvas, scale) => {
                        self.page.canvas(self.fonts, &canvas, at, scale)
                    }
                }
            }
            self.filled += row.height;
        }
        self.filled += block.space_after;
    }

    pub fn finish(mut self) -> Vec<Page> {
        self.pages.push(self.page);
        self.pages
    }
}

impl Page {
    /// Heads the page and bookmarks it. Returns where its body may start.
    pub(super) fn title(
        &mut self,
        fonts: &mut Fonts,
        size: Point,
        title: &str,
        subtitle: &str,
    ) -> f32 {
        const MOST_LINES: f32 = 3.0;
        let width = size.x - 2.0 * MARGIN - SMALL.width(fonts, subtitle) - 12.0;
        let shown = TITLE.shortened(fonts, title, width * MOST_LINES);
        let mut baseline = MARGIN + TITLE.size - TITLE.line_height();
        for line in TITLE.wrap(fonts, &shown, width) {
            baseline += TITLE.line_height();
            self.text(fonts, point(MARGIN, baseline), TITLE, line);
        }
        self.text_before(fonts, point(size.x - MARGIN, baseline), SMALL, subtitle);
        let rule = (
            point(MARGIN, baseline + 8.0),
            point(size.x - MARGIN, baseline + 8.0),
        );
        self.shape(Paint::line(Ink::Rule, 0.6), &Shape::lines([rule]));
        self.bookmark = Some(title.to_owned());
        baseline + 18.0
    }
}
