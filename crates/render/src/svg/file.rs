//! Pictures as SVG documents of their own.
//!
//! A figure of nine rows has `viewBox="-30 -30 580 580"`. The grid fills (0, 0) to (540, 540), so the cell in row `r` and
//! column `c`, counted from 0, is the 60-unit square at (60c, 60r). Its marks stand three by three, 18 units apart
//! round its center. The labels lie in the margins above and to the left. A smaller grid has a smaller box.
//!
//! A figure paints its own paper, so it reads on any page. It is light, unless it is inlined in a page whose CSS
//! `color-scheme` is dark. It has no ids, and its style sheet touches only figures. Each group has one of the classes `paper`,
//! `grid`, `board` and `figure`, so a page can hide the parts that it draws itself.

use std::collections::BTreeSet;
use std::fmt::Write;

use tutor_typeset::{Element, Geometry, Ink, Layer, Paint, Theme, Weight, point};
use tutor_wording::run_on;

use super::{SvgTarget, Syntax, centered, class, push_groups, push_properties, timing, view_box};
use crate::escaped;
use crate::explanation::Playback;
use crate::picture::{Canvas, KeyEntry, MARGIN, Picture, extent_of};

/// DejaVu is for renderers that draw no text at all unless a font is there by name.
const FONTS: &str = "system-ui,'Segoe UI',Helvetica,Arial,'DejaVu Sans',sans-serif";

/// The key under a figure: the side of a sample, the height of a line, and how its words are set.
const KEY_SAMPLE: f32 = 30.0;
const KEY_LINE: f32 = 34.0;
const KEY_WORDS: Paint = Paint::text(Ink::Black, 16.0, Weight::Regular);
/// The width of a character of the key, in the widest of the fonts.
const KEY_CHARACTER: f32 = 9.2;
/// The width of a file, in pixels.
const FILE_WIDTH: f32 = 464.0;

/// A picture as a file of its own.
pub fn file(picture: &Picture<'_>, title: &str) -> String {
    file_with_key(picture, title, &[])
}

/// A picture as a file of its own, which grows downward by a line for each entry of the key.
pub fn file_with_key(picture: &Picture<'_>, title: &str, key: &[KeyEntry]) -> String {
    let extent = extent_of(picture.rules());
    let (key_markup, key_items, key_height) = key_lines(key, extent);
    let height = extent + key_height;
    let mut items = picture.canvas().items;
    items.retain(|item| item.layer != Layer::Covered);
    for paper in items.iter_mut().filter(|item| item.layer == Layer::Paper) {
        if let Geometry::Rectangle { size, .. } = &mut paper.shape {
            size.y = height;
        }
    }
    let description = run_on([picture.figure_in_words(), picture.board_in_words()]);
    let frame = format!(
        "viewBox=\"-{MARGIN} -{MARGIN} {extent} {height}\" width=\"{FILE_WIDTH}\" height=\"{}\" role=\"img\"",
        (height * FILE_WIDTH / extent).round()
    );
    let mut content = [
        "<title>",
        &escaped(title),
        "</title>\n<desc>",
        &escaped(&description),
        "</desc>\n",
    ]
    .concat();
    push_dark_colors(&mut content, items.iter().chain(&key_items));
    push_groups(&mut content, &items, attributes, SvgTarget::File);
    content += &key_markup;
    root(&frame, &content)
}

/// The markup of a key, the items in it, and its height.
fn key_lines(key: &[KeyEntry], extent: f32) -> (String, Vec<Element>, f32) {
    let columns = ((extent - 2.0 * MARGIN) / KEY_CHARACTER) as usize;
    let mut markup = String::new();
    let mut items = Vec::new();
    let mut height = 0.0;
    for entry in key {
        let middle = |height: f32| extent - MARGIN + height + KEY_SAMPLE / 2.0;
        let sample = entry.specimen.sample();
        let _ = write!(
            markup,
            "<g transform=\"translate({} {}) scale({:.3})\">",
            KEY_SAMPLE / 2.0,
            middle(height),
            KEY_SAMPLE / sample.side,
        );
        push_groups(
            &mut markup,
            &sample.canvas.items,
            attributes,
            SvgTarget::File,
        );
        markup += "</g>\n";
        let mut words = Canvas::default();
        for line in textwrap::wrap(&entry.meaning, crate::wrapping(columns)) {
            let line = line.into_owned();
            let start = point(KEY_SAMPLE + 10.0, middle(height));
            words.write(Layer::Figure, KEY_WORDS, start, line);
            height += KEY_LINE;
        }
        let from_left = |text: &mut String, layer, paint: &Paint| {
            attributes(text, layer, paint);
            *text += " text-anchor=\"start\"";
        };
        push_groups(&mut markup, &words.items, from_left, SvgTarget::File);
        items.extend(sample.canvas.items.into_iter().chain(words.items));
    }
    (markup, items, height)
}

impl KeyEntry {
    /// A small square drawing of the sign, with no size of its own, to stand inside a page.
    pub fn to_svg(&self) -> String {
        let sample = self.specimen.sample();
        let items = &sample.canvas.items;
        let mut content = String::new();
        push_dark_colors(&mut content, items);
        push_groups(&mut content, items, attributes, SvgTarget::File);
        let frame = format!("viewBox=\"{}\" aria-hidden=\"true\"", centered(sample.side));
        root(&frame, &content)
    }
}

impl Playback<'_> {
    /// A clear sheet to lay over [`Step::to_svg`](crate::Step::to_svg), with the same `viewBox`.
    ///
    /// Each of its groups has `display="none"`. Show one from the moment in its `data-from`, and hide it again at the
    /// moment in its `data-until`.
    pub fn to_svg(&self) -> String {
        let mut pieces = vec![self.backdrop()];
        pieces.extend(self.pieces());
        pieces.extend(self.spotlights());
        pieces.retain(|piece| !piece.moments.is_empty() && !piece.canvas.items.is_empty());
        let mut content = String::new();
        push_dark_colors(
            &mut content,
            pieces.iter().flat_map(|piece| &piece.canvas.items),
        );
        for piece in &pieces {
            content.extend(["<g ", &timing(piece), " display=\"none\">"]);
            push_groups(
                &mut content,
                &piece.canvas.items,
                attributes,
                SvgTarget::Page,
            );
            content += "</g>";
        }
        let frame = format!(
            "viewBox=\"{}\" aria-hidden=\"true\"",
            view_box(self.step.rules())
        );
        root(&frame, &content)
    }
}

fn root(frame: &str, content: &str) -> String {
    [
        "<svg xmlns=\"http://www.w3.org/2000/svg\" ",
        frame,
        " class=\"sudoku\" font-family=\"",
        FONTS,
        "\" text-anchor=\"middle\" stroke=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
        content,
        "</svg>\n",
    ]
    .concat()
}

fn push_hex(text: &mut String, color: u32) {
    text.push('#');
    text.extend(
        (0..6)
            .rev()
            .filter_map(|place| char::from_digit(color >> (4 * place) & 0xf, 16)),
    );
}

/// The light colors, as plain attributes that every renderer reads.
fn attributes(text: &mut String, layer: Layer, paint: &Paint) {
    text.extend(["class=\"", class(layer), "\""]);
    push_properties(text, paint, Syntax::Attribute, |text, ink| {
        push_hex(text, ink.color(Theme::Light))
    });
}

/// A style sheet that pairs each light color with its dark one.
///
/// Only browsers know `light-dark()`. Other renderers paint it black or fail on it, but they skip an `@supports` rule.
fn push_dark_colors<'a>(text: &mut String, items: impl IntoIterator<Item = &'a Element>) {
    let mut rules = BTreeSet::new();
    let mut last = None;
    for Element { paint, .. } in items {
        let inks = [
            ("fill", paint.fill),
            ("stroke", paint.stroke.map(|stroke| stroke.ink)),
        ];
        if last.replace(paint) != Some(paint) {
            rules.extend(inks.into_iter().filter_map(|(name, ink)| {
                Some((name, ink?.color(Theme::Light), ink?.color(Theme::Dark)))
            }));
        }
    }
    *text += "<style>@supports (color:light-dark(red,red)){";
    for (name, light, dark) in rules {
        text.extend([".sudoku [", name, "='"]);
        push_hex(text, light);
        text.extend(["']{", name, ":light-dark("]);
        push_hex(text, light);
        text.push(',');
        push_hex(text, dark);
        *text += ")}";
    }
    *text += "}</style>\n";
}
