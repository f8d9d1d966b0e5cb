//! The styles of text, and how text is measured and broken into lines.

use super::fonts::{FontStyle, Fonts};
use crate::render::picture::Ink;

pub(super) const TITLE: TextStyle = TextStyle::new(FontStyle::Bold, 17.0, Ink::Black);
pub(super) const HEADING: TextStyle = TextStyle::new(FontStyle::Bold, 9.8, Ink::Black);
pub(super) const BODY: TextStyle = TextStyle::new(FontStyle::Regular, 9.4, Ink::Black);
pub(super) const SMALL: TextStyle = TextStyle::new(FontStyle::Regular, 8.4, Ink::Gray);
/// From one baseline to the next, as a multiple of the text's size.
const LEADING: f32 = 1.36;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct TextStyle {
    pub font_style: FontStyle,
    pub size: f32,
    pub ink: Ink,
}

impl TextStyle {
    pub const fn new(font_style: FontStyle, size: f32, ink: Ink) -> Self {
        Self {
            font_style,
            size,
            ink,
        }
    }

    pub fn width(self, fonts: &Fonts, text: &str) -> f32 {
        fonts.width(text, self.font_style, self.size)
    }

    pub fn line_height(self) -> f32 {
        self.size * LEADING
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
