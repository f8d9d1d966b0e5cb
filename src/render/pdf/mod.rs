//! Walkthroughs and worksheets as PDF: vector figures and selectable text in an embedded font.
//!
//! Each file uses only those after it: `walkthrough` and `worksheet`, `columns`, `binder`, `page`, `text`, `fonts`,
//! `objects`, `paper`.

mod binder;
mod columns;
mod fonts;
mod objects;
mod page;
mod paper;
mod text;
mod walkthrough;
mod worksheet;

pub use paper::Paper;
pub(crate) use walkthrough::PdfDocument;
pub use worksheet::{PerPage, Sheet, Worksheets};
