//! Walkthroughs and worksheets as PDF: vector figures and selectable text in an embedded font.

mod file;
mod flow;
mod fonts;
mod page;
mod walkthrough;
mod worksheet;

pub(crate) use walkthrough::document;
pub(crate) use worksheet::{PerPage, Sheet, WorksheetOptions, worksheets};

use super::picture::{Ink, Point, point};
use fonts::Weight;
use page::Type;

/// In points, on all four sides.
const MARGIN: f32 = 44.0;
const TITLE: Type = Type::new(Weight::Bold, 17.0, Ink::Black);
const HEADING: Type = Type::new(Weight::Bold, 9.8, Ink::Black);
const BODY: Type = Type::new(Weight::Regular, 9.4, Ink::Black);
const SMALL: Type = Type::new(Weight::Regular, 8.4, Ink::Gray);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> Point {
        match self {
            Self::A4 => point(595.28, 841.89),
            Self::Letter => point(612.0, 792.0),
        }
    }
}

/// A finished PDF file.
#[derive(Debug)]
pub(crate) struct Printed {
    pub bytes: Vec<u8>,
    /// What could not be printed as it was given. Each is a clause in lower case.
    pub warnings: Vec<String>,
}
