//! Turns a path into a document of plain sentences and figures, which knows no output format.

mod document;
mod hints;
mod narrator;
mod template;
mod walkthrough;
pub(crate) mod words;

pub(crate) use document::{Note, Paragraph, ParagraphKind, Scene};
pub use document::{Step, Walkthrough};
pub(crate) use narrator::Narrator;
pub(crate) use template::{Voice, say};
pub(crate) use walkthrough::{Frame, walkthrough};
