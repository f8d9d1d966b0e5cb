//! Shapes as SVG markup, for a file or a page.

pub mod file;

use std::ops::Range;
use tutor_board::Rules;

pub use file::{file, file_with_key};
use tutor_typeset::{Element, Geometry, Ink, Layer, Paint, Point, Segment, Weight};

use super::picture::{MARGIN, Overlay, extent_of};
use super::push_escaped;

const BYTES_PER_ITEM: usize = 48;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum SvgTarget {
    /// Any viewer or drawing program.
    File,
    /// A browser, which can place each character of a text by itself.
    Page,
}

/// The attributes that say when a piece of playback shows.
pub(super) fn timing(piece: &Overlay) -> String {
    let Range { start, end } = piece.moments;
    format!("data-from=\"{start}\" data-until=\"{end}\"")
}

/// The `viewBox` of a square round (0, 0).
pub(super) fn centered(side: f32) -> String {
    format!("-{0} -{0} {side} {side}", side / 2.0)
}

pub(super) fn view_box(rules: &Rules) -> String {
    format!("-{MARGIN} -{MARGIN} {0} {0}", extent_of(rules))
}

/// Adds one group for each run of items that look alike. `look` adds a group's attributes.
pub(super) fn push_groups(
    text: &mut String,
    items: &[Element],
    mut look: impl FnMut(&mut String, Layer, &Paint),
    target: SvgTarget,
) {
    text.reserve(BYTES_PER_ITEM * items.len());
    for run in items.chunk_by(|a, b| (a.layer, a.paint) == (b.layer, b.paint)) {
        *text += "<g ";
        look(text, run[0].layer, &run[0].paint);
        text.push('>');
        run.chunk_by(|a, b| target == SvgTarget::Page && share_a_line(a, b))
            .for_each(|items| element(text, items, target));
        *text += "</g>";
        if target == SvgTarget::File {
            text.push('\n');
        }
    }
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

/// What stands round the name and the value of a property.
#[derive(Clone, Copy)]
pub(super) enum Syntax {
    Attribute,
    Css,
}

impl Syntax {
    fn push(self, text: &mut String, name: &str, value: impl FnOnce(&mut String)) {
        match self {
            Self::Attribute => {
                text.push(' ');
                *text += name;
                *text += "=\"";
                value(text);
                text.push('"');
            }
            Self::Css => {
                text.extend([name, ":"]);
                value(text);
                text.push(';');
            }
        }
    }
}

/// Adds the properties of a paint. `color` adds the value for an ink.
pub(super) fn push_properties(
    text: &mut String,
    paint: &Paint,
    syntax: Syntax,
    color: fn(&mut String, Ink),
) {
    syntax.push(text, "fill", |text| match paint.fill {
        Some(ink) => color(text, ink),
        None => *text += "none",
    });
    if let Some(stroke) = paint.stroke {
        syntax.push(text, "stroke", |text| color(text, stroke.ink));
        syntax.push(text, "stroke-width", |text| push_number(text, stroke.width));
        if let Some(dash) = stroke.dash {
            syntax.push(text, "stroke-dasharray", |text| {
                push_numbers(text, dash.into_iter())
            });
        }
    }
    if let Some(lettering) = paint.lettering {
        syntax.push(text, "font-size", |text| {
            push_number(text, lettering.size);
            *text += "px";
        });
        if lettering.weight == Weight::Bold {
            syntax.push(text, "font-weight", |text| *text += "700");
        }
    }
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
    match &items[0].shape {
        Geometry::Rectangle {
            corner,
            size,
            radius,
        } if size.x == size.y && size.x == radius * 2.0 => {
            let [x, y] = [corner.x + radius, corner.y + radius];
            empty_element(text, "circle", &[("cx", x), ("cy", y), ("r", *radius)]);
        }
        Geometry::Rectangle {
            corner,
            size,
            radius,
        } => {
            let all = [
                ("x", corner.x),
                ("y", corner.y),
                ("width", size.x),
                ("height", size.y),
                ("rx", *radius),
            ];
            empty_element(text, "rect", if *radius > 0.0 { &all } else { &all[..4] });
        }
        // ImageMagick joins the pieces of a dashed path, which would show as arrows that are not there.
        Geometry::Path(segments) if target == SvgTarget::File && is_dashed => segments
            .chunk_by(|_, next| !matches!(next, Segment::Move(_)))
            .for_each(|piece| path(text, piece)),
        Geometry::Path(segments) => path(text, segments),
        Geometry::Text { at, .. } => line_of_text(text, items, at.y),
    }
}

fn empty_element(text: &mut String, name: &str, attributes: &[(&str, f32)]) {
    text.extend(["<", name]);
    for &(attribute, value) in attributes {
        Syntax::Attribute.push(text, attribute, |text| push_number(text, value));
    }
    *text += "/>";
}

fn line_of_text(text: &mut String, items: &[Element], baseline: f32) {
    let pieces = items.iter().filter_map(|item| match &item.shape {
        Geometry::Text { at, text } => Some((at.x, text)),
        _ => None,
    });
    *text += "<text x=\"";
    push_numbers(text, pieces.clone().map(|(x, _)| x));
    *text += "\" y=\"";
    push_number(text, baseline);
    *text += "\">";
    pieces.for_each(|(_, characters)| push_escaped(text, characters));
    *text += "</text>";
}

pub(super) fn path(text: &mut String, segments: &[Segment]) {
    *text += "<path d=\"";
    for segment in segments {
        let (command, points): (char, &[Point]) = match *segment {
            Segment::Move(to) => ('M', &[to]),
            Segment::Line(to) => ('L', &[to]),
            Segment::Curve(early, late, to) => ('C', &[early, late, to]),
            Segment::Close => ('Z', &[]),
        };
        text.push(command);
        push_numbers(text, points.iter().flat_map(|at| [at.x, at.y]));
    }
    *text += "\"/>";
}

fn push_numbers(text: &mut String, numbers: impl Iterator<Item = f32>) {
    for (place, number) in numbers.enumerate() {
        if place > 0 {
            text.push(' ');
        }
        push_number(text, number);
    }
}

/// To a tenth of a unit, which no eye can tell. A picture is mostly numbers, and whole ones are the quickest to write.
fn push_number(text: &mut String, number: f32) {
    let tenths = (number.abs() * 10.0 + 0.5) as u32;
    if number < 0.0 && tenths > 0 {
        text.push('-');
    }
    push_digits(text, tenths / 10);
    if !tenths.is_multiple_of(10) {
        text.push('.');
        push_digits(text, tenths % 10);
    }
}

/// The numbers are so short that this beats formatting one and copying it.
pub(super) fn push_digits(text: &mut String, number: u32) {
    if number >= 10 {
        push_digits(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}
