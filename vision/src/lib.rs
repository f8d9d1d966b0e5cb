//! Finds a Sudoku grid in a picture, and says what each cell looks like. It knows nothing of the rules.
//!
//! This is a part of `sudoku-tutor`, which offers it as `Photo`. Its own interface may change in any release.
//! It is a crate apart so that it can be compiled for speed where the rest is compiled for size.
//!
//! | Module | From | To |
//! |---|---|---|
//! | `decode` | A file's bytes | A `Raster` |
//! | `find` | The raster | A `Mesh` of 10 by 10 crossings for each grid in it |
//! | `patch`, `network` | A cell of the mesh | The odds of each digit |
//! | `ink`, `marks` | A cell of the mesh | Its colors and weight; its pencil marks |
//! | `upright` | The patches | The mesh, the right way up |
//! | `sight` | All of these | What the main grid looks like |

#![warn(missing_docs)]

mod blobs;
mod decode;
mod find;
mod geometry;
mod ink;
mod marks;
mod mesh;
mod network;
mod patch;
mod raster;
mod sight;
mod upright;

pub use decode::{MAX_BYTES, MAX_PIXELS, decode, is_picture};
pub use ink::Ink;
pub use network::{BLANK, CLASSES, NOTES};
pub use raster::Raster;
pub use sight::{CellSight, Medium, Sight, look, look_within};

/// Why a picture gives no grid.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    /// The file is longer than [`MAX_BYTES`].
    TooManyBytes,
    /// The picture has this width and height, which make more than [`MAX_PIXELS`].
    TooManyPixels(usize, usize),
    /// The bytes are of no picture format that is known.
    NotAPicture,
    /// The picture is in the named format, which is not read.
    OtherFormat(&'static str),
    /// The decoder gave up, for this reason.
    Damaged(String),
    /// Nothing looks like a grid.
    NoGrid,
    /// The grid has this many cells on a side.
    OtherSize(usize),
    /// Some of the grid lies outside the picture.
    CutOff,
    /// The grid has too few pixels to a cell.
    TooSmall,
    /// The grid has too few legible digits to be a puzzle.
    FewDigits,
    /// The grid has the dashed cages of a killer Sudoku.
    Killer,
    /// The corners given do not enclose a grid.
    BadCorners,
}
