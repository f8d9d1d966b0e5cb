//! One page under construction. Places are in points from its top-left corner.

use std::rc::Rc;

use pdf_writer::{
    Content, Name, Str,
    types::{LineCapStyle, LineJoinStyle},
};

use super::{
    fonts::{FontStyle, Fonts},
    paper::MARGIN,
    text::{SMALL, TITLE, TextStyle},
};
use crate::render::picture::{
    Canvas, Geometry, Ink, Layer, Paint, Point, Segment, Theme, Weight, point,
};

/// A part of a page that leads to another page.
pub(super) struct PageLink {
    pub corner: Point,
    pub size: Point,
    pub page: usize,
}

pub(super) struct PdfPage {
    pub content: Content,
    pub links: Vec<PageLink>,
    /// Its entry in the viewer's list of contents.
    pub bookmark: Option<String>,
    /// What stands at its foot, beside its number.
    pub footer: Rc<str>,
}

impl PdfPage {
    pub fn new(size: Point, footer: Rc<str>) -> Self {
        let mut page = Self {
            footer,
            ..Self::continued()
        };
        // PDF counts upward from the bottom, and the pictures downward from the top.
        page.content
            .transform([1.0, 0.0, 0.0, -1.0, 0.0, size.y])
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        page
    }

    /// More drawing for a page that is stored, which carries on with that page's coordinates.
    pub fn continued() -> Self {
        Self {
            content: Content::new(),
            links: Vec::new(),
            bookmark: None,
            footer: Rc::default(),
        }
    }

    /// Heads the page and bookmarks it. Returns where its body may start.
    pub fn title(&mut self, fonts: &mut Fonts, size: Point, title: &str, subtitle: &str) -> f32 {
        const MOST_LINES: f32 = 3.0;
        const SUBTITLE_GAP: f32 = 12.0;
        // Both from the last baseline.
        const TO_RULE: f32 = 8.0;
        const TO_BODY: f32 = 18.0;
        let width = size.x - 2.0 * MARGIN - SMALL.width(fonts, subtitle) - SUBTITLE_GAP;
        let shown = TITLE.shortened(fonts, title, width * MOST_LINES);
        let mut baseline = MARGIN + TITLE.size - TITLE.line_height();
        for line in TITLE.wrap(fonts, &shown, width) {
            baseline += TITLE.line_height();
            self.text(fonts, point(MARGIN, baseline), TITLE, line);
        }
        self.text_before(fonts, point(size.x - MARGIN, baseline), SMALL, subtitle);
        let rule = (
            point(MARGIN, baseline + TO_RULE),
            point(size.x - MARGIN, baseline + TO_RULE),
        );
        self.shape(Paint::line(Ink::Rule, 0.6), &Geometry::lines([rule]));
        self.bookmark = Some(title.to_owned());
        baseline + TO_BODY
    }

    /// `at` is the left end of the baseline.
    pub fn text(&mut self, fonts: &mut Fonts, at: Point, style: TextStyle, text: &str) {
        let [red, green, blue] = channels(style.ink);
        let glyphs = fonts.encode(text, style.font_style);
        self.content
            .set_fill_rgb(red, green, blue)
            .begin_text()
            .set_font(
                Name(fonts.all[style.font_style as usize].name.as_bytes()),
                style.size,
            )
            // Flipped again, or the page's own flip would stand the letters on their heads.
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, short(at.x), short(at.y)])
            .show(Str(&glyphs))
            .end_text();
    }

    /// `at` is the right end of the baseline.
    pub fn text_before(&mut self, fonts: &mut Fonts, at: Point, style: TextStyle, text: &str) {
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
                (Geometry::Text { at, text }, Some(lettering)) => {
                    let font_style = match lettering.weight {
                        Weight::Bold => FontStyle::Bold,
                        Weight::Regular => FontStyle::Regular,
                    };
                    let style = TextStyle::new(
                        font_style,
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

    pub fn shape(&mut self, paint: Paint, shape: &Geometry) {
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
            Geometry::Rectangle {
                corner,
                size,
                radius,
            } if radius > 0.0 => self.path(&rounded(corner, size, radius)),
            Geometry::Rectangle { corner, size, .. } => {
                _ = self.content.rect(corner.x, corner.y, size.x, size.y)
            }
            Geometry::Path(ref segments) => self.path(segments),
            Geometry::Text { .. } => return,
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

/// The outline of a rectangle with round corners, for which PDF has no operator.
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
        let before = at.toward(corners[(index + 3) % 4]) * radius;
        let after = at.toward(corners[(index + 1) % 4]) * radius;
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
    let [_, channels @ ..] = ink.color(Theme::Light).to_be_bytes();
    channels.map(|channel| short(f32::from(channel) / 255.0))
}

fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
