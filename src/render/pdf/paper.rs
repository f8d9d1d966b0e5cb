//! The sizes of paper, in points.

use crate::render::picture::{Point, point};

/// On all four sides.
pub(super) const MARGIN: f32 = 44.0;

/// A size of paper. See [`Worksheets`](crate::Worksheets) for an example.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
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
