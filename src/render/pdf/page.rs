//! One page under construction. Places are in points from its top-left corner.

use pdf_writer::{
    Content, Name, Str,
    types::{LineCapStyle, LineJoinStyle},
};

use super::fonts::{Fonts, Weight};
use crate::render::picture::{Canvas, Ink, Layer, Paint, Point, Segment, Shape, point};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Type {
    pub weight: Weight,
    pub size: f32,
    pub ink: Ink,
}

impl Type {
    pub const fn new(weight: Weight, size: f32, ink: Ink) -> Self {
        Self { weight, size, ink }
    }

    pub fn width(self, fonts: &Fonts, text: &str) -> f32 {
        fonts.width(text, self.weight, self.size)
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.36
    }

    /// As much of the text as fits on one line, with an ellipsis if it is cut.
    pub fn shortened(self, fonts: &Fonts, text: &str, width: f32) -> String {
        if self.width(fonts, text) <= width {
            return text.to_owned();
        }
        format!(
            "{}…",
            text[..self.fitting(fonts, text, width - self.width(fonts, "…"))].trim_end()
        )
    }

    /// The length in bytes of the longest start of the text that fits, which is one character at least.
    fn fitting(self, fonts: &Fonts, text: &str, mut room: f32) -> usize {
        let too_far = text.char_indices().find(|&(at, symbol)| {
            room -= self.width(fonts, &text[at..at + symbol.len_utf8()]);
            room < 0.0 && at > 0
        });
        too_far.map_or(text.len(), |(at, _)| at)
    }

    /// Breaks text at spaces, and within any word that is longer than a line.
    pub fn wrap<'a>(self, fonts: &Fonts, mut text: &'a str, width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        while !text.is_empty() {
            let fits = self.fitting(fonts, text, width);
            let at_a_break = fits == text.len() || text[fits..].starts_with(' ');
            let end = if at_a_break {
                fits
            } else {
                text[..fits].rfind(' ').unwrap_or(fits)
            };
            lines.push(&text[..end]);
            text = text[end..].trim_start_matches(' ');
        }
        lines
    }
}

/// A part of a page that leads to another page.
pub(super) struct Link {
    pub corner: Point,
    pub size: Point,
    pub page: usize,
}

pub(super) struct Page {
    pub content: Content,
    pub links: Vec<Link>,
    /// Its entry in the viewer's list of contents.
    pub bookmark: Option<String>,
    /// What stands at its foot, beside its number.
    pub footer: String,
}

impl Page {
    pub fn new(size: Point, footer: &str) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.y]);
        content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        Self {
            content,
            links: Vec::new(),
            bookmark: None,
            footer: footer.to_owned(),
        }
    }

    /// `at` is the left end of the baseline.
    pub fn text(&mut self, fonts: &mut Fonts, at: Point, style: Type, text: &str) {
        let [red, green, blue] = channels(style.ink);
        let glyphs = fonts.encode(text, style.weight);
        self.content
            .set_fill_rgb(red, green, blue)
            .begin_text()
            .set_font(
                Name(fonts.all[style.weight as usize].name.as_bytes()),
                style.size,
            )
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, short(at.x), short(at.y)])
            .show(Str(&glyphs))
            .end_text();
    }

    /// `at` is the right end of the baseline.
    pub fn text_before(&mut self, fonts: &mut Fonts, at: Point, style: Type, text: &str) {
        self.text(
            fonts,
            at - point(style.width(fonts, text), 0.0),
            style,
            text,
        );
    }

    /// Draws a canvas with its (0, 0) at `origin`.
    pub fn canvas(&mut self, fonts: &mut Fonts, canvas: &Canvas, origin: Point, scale: f32) {
        self.content
            .save_state()
            .transform([scale, 0.0, 0.0, scale, origin.x, origin.y]);
        for item in canvas
            .items
            .iter()
            .filter(|item| !matches!(item.layer, Layer::Paper | Layer::Covered))
        {
            match (&item.shape, item.paint.lettering) {
                (Shape::Text { at, text }, Some(lettering)) => {
                    let weight = if lettering.bold {
                        Weight::Bold
                    } else {
                        Weight::Regular
                    };
                    let style = Type::new(
                        weight,
                        lettering.size,
                        item.paint.fill.unwrap_or(Ink::Black),
                    );
                    self.text(
                        fonts,
                        *at - point(style.width(fonts, text) / 2.0, 0.0),
                        style,
                        text,
                    );
                }
                (shape, _) => self.shape(item.paint, shape),
            }
        }
        self.content.restore_state();
    }

    pub fn shape(&mut self, paint: Paint, shape: &Shape) {
        if let Some([red, green, blue]) = paint.fill.map(channels) {
            self.content.set_fill_rgb(red, green, blue);
        }
        if let Some(stroke) = paint.stroke {
            let [red, green, blue] = channels(stroke.ink);
            self.content
                .set_stroke_rgb(red, green, blue)
                .set_line_width(stroke.width);
            self.content
                .set_dash_pattern(stroke.dash.into_iter().flatten(), 0.0);
        }
        match *shape {
            Shape::Rectangle {
                corner,
                size,
                radius,
            } if radius > 0.0 => self.path(&rounded(corner, size, radius)),
            Shape::Rectangle { corner, size, .. } => {
                _ = self.content.rect(corner.x, corner.y, size.x, size.y)
            }
            Shape::Path(ref segments) => self.path(segments),
            Shape::Text { .. } => return,
        }
        match (paint.fill, paint.stroke) {
            (Some(_), Some(_)) => self.content.fill_nonzero_and_stroke(),
            (Some(_), None) => self.content.fill_nonzero(),
            (None, _) => self.content.stroke(),
        };
    }

    fn path(&mut self, segments: &[Segment]) {
        for segment in segments {
            match *segment {
                Segment::Move(to) => self.content.move_to(short(to.x), short(to.y)),
                Segment::Line(to) => self.content.line_to(short(to.x), short(to.y)),
                Segment::Curve(early, late, to) => {
                    let [a, b, c, d, e, f] =
                        [early.x, early.y, late.x, late.y, to.x, to.y].map(short);
                    self.content.cubic_to(a, b, c, d, e, f)
                }
                Segment::Close => self.content.close_path(),
            };
        }
    }
}

fn rounded(corner: Point, size: Point, radius: f32) -> Vec<Segment> {
    /// How far from the corner the control points of a quarter circle lie, as a share of its radius.
    const CONTROL: f32 = 0.4477;
    let corners = [
        corner,
        corner + point(size.x, 0.0),
        corner + size,
        corner + point(0.0, size.y),
    ];
    let mut path = Vec::new();
    for (index, &at) in corners.iter().enumerate() {
        let [before, after] = [3, 1].map(|turn| at.toward(corners[(index + turn) % 4]) * radius);
        path.push(if index == 0 {
            Segment::Move(at + before)
        } else {
            Segment::Line(at + before)
        });
        path.push(Segment::Curve(
            at + before * CONTROL,
            at + after * CONTROL,
            at + after,
        ));
    }
    path.push(Segment::Close);
    path
}

fn channels(ink: Ink) -> [f32; 3] {
    let [_, channels @ ..] = ink.colors()[0].to_be_bytes();
    channels.map(|channel| short(f32::from(channel) / 255.0))
}

fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
