//! Pictures as SVG.
//!
//! Every figure has `viewBox="-30 -30 580 580"`. The grid fills (0, 0) to (540, 540), so the cell in row `r` and
//! column `c`, counted from 0, is the 60-unit square at (60c, 60r). Its marks stand three by three, 18 units apart
//! round its center. The labels lie in the margins above and to the left.
//!
//! A figure paints its own paper, so it reads on any page. It is light, unless it is inlined in a page whose CSS
//! `color-scheme` is dark. It has no ids, and its style sheet touches only figures. Each group has one of the classes `paper`,
//! `grid`, `board` and `figure`, so a page can hide the parts that it draws itself.

use std::{collections::BTreeSet, fmt::Write};

use super::{
    escaped,
    picture::{
        EXTENT, Element, Geometry, Ink, Layer, MARGIN, Paint, Picture, Point, Segment, Theme,
        Weight,
    },
};
use crate::narrate::{Scene, Step};
use crate::technique::Figure;
use crate::wording::label;

/// DejaVu is for renderers that draw no text at all unless a font is there by name.
const FONTS: &str = "system-ui,'Segoe UI',Helvetica,Arial,'DejaVu Sans',sans-serif";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum SvgTarget {
    /// Any viewer or drawing program.
    File,
    /// A browser, which can place each character of a text by itself.
    Page,
}

/// A step's figure as a file of its own.
pub(crate) fn step_figure(step: &Step) -> String {
    standalone(&Picture::of_step(step), &step.name)
}

/// A board as a file of its own.
pub(crate) fn board(scene: &Scene, figure: Option<&Figure>) -> String {
    standalone(
        &Picture::new(scene, figure),
        &label("document.board-caption"),
    )
}

fn standalone(picture: &Picture<'_>, title: &str) -> String {
    let mut items = picture.canvas().items;
    items.retain(|item| item.layer != Layer::Covered);
    let description = format!("{} {}", picture.figure_in_words(), picture.board_in_words());
    // ImageMagick outlines every shape in black unless the root says that there is no stroke.
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{}\" width=\"464\" height=\"464\" role=\"img\" class=\"sudoku\" \
         font-family=\"{FONTS}\" text-anchor=\"middle\" stroke=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{}</title>\n<desc>{}</desc>\n{}{}</svg>\n",
        view_box(),
        escaped(title),
        escaped(&description),
        dark_colors(&items),
        groups(&items, attributes, SvgTarget::File),
    )
}

pub(super) fn view_box() -> String {
    format!("-{MARGIN} -{MARGIN} {EXTENT} {EXTENT}")
}

/// One group for each run of items that look alike. `look` gives a group's attributes.
pub(super) fn groups(
    items: &[Element],
    mut look: impl FnMut(Layer, &Paint) -> String,
    target: SvgTarget,
) -> String {
    let mut text = String::new();
    for run in items.chunk_by(|a, b| (a.layer, a.paint) == (b.layer, b.paint)) {
        let _ = write!(text, "<g {}>", look(run[0].layer, &run[0].paint));
        run.chunk_by(|a, b| target == SvgTarget::Page && share_a_line(a, b))
            .for_each(|items| element(&mut text, items, target));
        text += if target == SvgTarget::File {
            "</g>\n"
        } else {
            "</g>"
        };
    }
    text
}

pub(super) fn class(layer: Layer) -> &'static str {
    match layer {
        Layer::Paper => "paper",
        Layer::Grid => "grid",
        Layer::Board => "board",
        Layer::Covered => "covered",
        Layer::Figure => "figure",
    }
}

/// The CSS properties of a paint.
pub(super) fn properties(
    paint: &Paint,
    color: impl Fn(Ink) -> String,
) -> Vec<(&'static str, String)> {
    let mut properties = vec![("fill", paint.fill.map_or("none".into(), &color))];
    if let Some(stroke) = paint.stroke {
        properties.extend([
            ("stroke", color(stroke.ink)),
            ("stroke-width", stroke.width.to_string()),
        ]);
        properties.extend(
            stroke
                .dash
                .map(|[dash, gap]| ("stroke-dasharray", format!("{dash} {gap}"))),
        );
    }
    if let Some(lettering) = paint.lettering {
        properties.push(("font-size", format!("{}px", lettering.size)));
        properties
            .extend((lettering.weight == Weight::Bold).then(|| ("font-weight", "700".into())));
    }
    properties
}

fn hex(ink: Ink, theme: Theme) -> String {
    format!("#{:06x}", ink.color(theme))
}

/// The light colors, as plain attributes that every renderer reads.
fn attributes(layer: Layer, paint: &Paint) -> String {
    let mut text = format!("class=\"{}\"", class(layer));
    for (name, value) in properties(paint, |ink| hex(ink, Theme::Light)) {
        let _ = write!(text, " {name}=\"{value}\"");
    }
    text
}

/// A style sheet that pairs each light color with its dark one.
///
/// Only browsers know `light-dark()`. Other renderers paint it black or fail on it, but they skip an `@supports` rule.
fn dark_colors(items: &[Element]) -> String {
    let mut rules = BTreeSet::new();
    for run in items.chunk_by(|a, b| a.paint == b.paint) {
        let Paint { fill, stroke, .. } = run[0].paint;
        for (name, ink) in [("fill", fill), ("stroke", stroke.map(|stroke| stroke.ink))] {
            let Some(ink) = ink else { continue };
            let light = hex(ink, Theme::Light);
            let dark = hex(ink, Theme::Dark);
            rules.insert(format!(
                ".sudoku [{name}='{light}']{{{name}:light-dark({light},{dark})}}"
            ));
        }
    }
    format!(
        "<style>@supports (color:light-dark(red,red)){{{}}}</style>\n",
        String::from_iter(rules)
    )
}

/// Single characters on one baseline share an element, which takes a third of the room.
fn share_a_line(a: &Element, b: &Element) -> bool {
    match (&a.shape, &b.shape) {
        (Geometry::Text { at: a, text: one }, Geometry::Text { at: b, text: other }) => {
            a.y == b.y && one.len() == 1 && other.len() == 1
        }
        _ => false,
    }
}

fn element(text: &mut String, items: &[Element], target: SvgTarget) {
    let is_dashed = items[0]
        .paint
        .stroke
        .is_some_and(|stroke| stroke.dash.is_some());
    let _ = match &items[0].shape {
        Geometry::Rectangle {
            corner,
            size,
            radius,
        } if size.x == size.y && size.x == radius * 2.0 => {
            write!(
                text,
                "<circle cx=\"{}\" cy=\"{}\" r=\"{radius}\"/>",
                short(corner.x + radius),
                short(corner.y + radius)
            )
        }
        Geometry::Rectangle {
            corner,
            size,
            radius,
        } => {
            let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(short);
            let rounding = if *radius > 0.0 {
                format!(" rx=\"{}\"", short(*radius))
            } else {
                String::new()
            };
            write!(
                text,
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"{rounding}/>"
            )
        }
        // ImageMagick joins the pieces of a dashed path, which would show as arrows that are not there.
        Geometry::Path(segments) if target == SvgTarget::File && is_dashed => segments
            .chunk_by(|_, next| !matches!(next, Segment::Move(_)))
            .try_for_each(|piece| path(text, piece)),
        Geometry::Path(segments) => path(text, segments),
        Geometry::Text { at, .. } => {
            let texts = items.iter().filter_map(|item| match &item.shape {
                Geometry::Text { at, text } => Some((short(at.x).to_string(), text.as_str())),
                _ => None,
            });
            let (places, characters): (Vec<String>, String) = texts.unzip();
            write!(
                text,
                "<text x=\"{}\" y=\"{}\">{}</text>",
                places.join(" "),
                short(at.y),
                escaped(&characters)
            )
        }
    };
}

fn path(text: &mut String, segments: &[Segment]) -> std::fmt::Result {
    let data: String = segments.iter().map(segment).collect();
    write!(text, "<path d=\"{data}\"/>")
}

fn segment(segment: &Segment) -> String {
    let pair = |at: &Point| format!("{} {}", short(at.x), short(at.y));
    match segment {
        Segment::Move(to) => format!("M{}", pair(to)),
        Segment::Line(to) => format!("L{}", pair(to)),
        Segment::Curve(early, late, to) => format!("C{} {} {}", pair(early), pair(late), pair(to)),
        Segment::Close => "Z".into(),
    }
}

/// To a tenth of a unit, which no eye can tell and which keeps the file small.
fn short(number: f32) -> f32 {
    (number * 10.0).round() / 10.0
}
