//! The sizes of paper, in points.

use crate::render::picture::{Point, point};

/// On all four sides.
pub(super) const MARGIN: f32 = 44.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(super) fn size(self) -> Point {
        match self {
            Self::A4 => point(595.28, 841.89),
            Self::Letter => point(612.0, 792.0),
        }
    }
}
