//! Turns a path into a document of plain sentences and figures, which knows no output format.

mod document;
mod eureka;
mod highlight;
mod hints;
mod narrator;
mod paragraph;
mod usage;
mod walkthrough;

pub(crate) use document::Scene;
pub use document::{Note, Step, Walkthrough};
pub use highlight::{Blocker, Highlight};
pub(crate) use narrator::Narrator;
pub(crate) use paragraph::{Paragraph, ParagraphKind};
pub(crate) use usage::{LessonNote, Usage};
pub(crate) use walkthrough::{Frame, Pace, walkthrough};

pub(crate) use crate::wording::{Voice, say};
