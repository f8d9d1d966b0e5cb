//! The escape codes that give terminal text its weight and color.

use std::borrow::Cow;

/// The parameters of a "select graphic rendition" code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ansi(&'static str);

impl Ansi {
    pub const PLAIN: Self = Self("");
    pub const BOLD: Self = Self("1");
    pub const DIM: Self = Self("2");
    pub const ITALIC: Self = Self("3");
    pub const YELLOW: Self = Self("33");
    pub const CYAN: Self = Self("36");
    pub const BRIGHT_BLUE: Self = Self("94");
    pub const BOLD_RED: Self = Self("1;31");
    pub const BOLD_GREEN: Self = Self("1;32");
    pub const BOLD_YELLOW: Self = Self("1;33");
    pub const BOLD_MAGENTA: Self = Self("1;35");
    pub const BOLD_CYAN: Self = Self("1;36");
    pub const REVERSED_GREEN: Self = Self("1;7;32");
}

impl super::Style {
    /// The text with its codes, if this style has color.
    pub(crate) fn paint(self, ansi: Ansi, text: &str) -> Cow<'_, str> {
        match self.has_color && ansi != Ansi::PLAIN {
            true => format!("\x1b[{}m{text}\x1b[0m", ansi.0).into(),
            false => text.into(),
        }
    }
}
