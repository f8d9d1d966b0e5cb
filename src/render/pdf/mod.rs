//! Walkthroughs, handouts and books as PDF: vector figures and selectable text in an embedded font.
//!
//! Each stage uses only those after it.
//!
//! | Files | Stage |
//! |---|---|
//! | `walkthrough`, `handout`, `worksheet`, `volume` | The kinds of document |
//! | `prose`, `figure`, `cards`, `heading` | Their words and figures, set as strips |
//! | `columns`, `breaks`, `galley` | Strips, and where they are cut into columns and pages |
//! | `binder`, `bookmarks`, `furniture`, `paint` | Pages as the objects of a file |
//! | `block`, `layout`, `setup`, `text`, `fonts`, `objects`, `paper` | What all of them are made of |

mod binder;
mod block;
mod bookmarks;
mod breaks;
mod cards;
mod columns;
mod figure;
mod fonts;
mod furniture;
mod galley;
mod handout;
mod heading;
mod layout;
mod objects;
mod paint;
mod paper;
mod prose;
mod setup;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod volume;
mod walkthrough;
mod worksheet;

pub(super) use fonts::{FontStyle, Typeface};
pub(super) use handout::cropped_pdf;
pub(crate) use handout::handout_pdf;
pub use paper::Paper;
pub(super) use paper::{POINTS_PER_INCH, split_unit};
pub use setup::{Inks, PageSetup};
pub use volume::{PerPage, Sheet};
pub(crate) use walkthrough::PdfDocument;
pub use worksheet::Worksheets;

/// Why a write to a `Vec` is not checked.
pub(super) const IN_MEMORY: &str = "writing to memory cannot fail";
