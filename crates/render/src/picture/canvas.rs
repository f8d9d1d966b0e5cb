//! A drawing under construction.

use compact_str::{CompactString, ToCompactString};
use std::fmt::Display;
use tutor_board::{Digit, Rules};
use tutor_typeset::{Element, Geometry, Layer, Paint, Point, point};

/// Items in the order of painting.
#[derive(Debug, Clone, Default)]
pub struct Canvas {
    pub items: Vec<Element>,
    /// They say what its grid and its digits look like.
    pub rules: Rules,
}

impl Canvas {
    pub fn under(rules: &Rules) -> Self {
        Self {
            items: Vec::new(),
            rules: rules.clone(),
        }
    }

    pub fn write_digit(&mut self, layer: Layer, paint: Paint, center: Point, digit: Digit) {
        // A board has hundreds of these, so they go round the formatter.
        let text = CompactString::new(self.rules.symbol(digit).encode_utf8(&mut [0; 4]));
        self.write_text(layer, paint, center, text);
    }

    pub fn add(&mut self, layer: Layer, paint: Paint, shape: Geometry) {
        self.items.push(Element {
            layer,
            paint,
            shape,
        });
    }

    pub fn draw(&mut self, paint: Paint, shape: Geometry) {
        self.add(Layer::Figure, paint, shape);
    }

    /// Centers digits or capitals on a point.
    pub fn write(&mut self, layer: Layer, paint: Paint, center: Point, text: impl Display) {
        self.write_text(layer, paint, center, text.to_compact_string());
    }

    fn write_text(&mut self, layer: Layer, paint: Paint, center: Point, text: CompactString) {
        /// The height of a digit, as a share of the font's size.
        const DIGIT_HEIGHT: f32 = 0.72;
        let drop = paint.lettering.map_or(0.0, |lettering| {
            (lettering.size * DIGIT_HEIGHT).round() / 2.0
        });
        self.add(
            layer,
            paint,
            Geometry::Text {
                at: center + point(0.0, drop),
                text,
            },
        );
    }
}
