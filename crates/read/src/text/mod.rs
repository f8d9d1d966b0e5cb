//! From bytes to lines, and from a line to its symbols and fields. Nothing here knows a format.

mod decode;
pub(super) mod fields;
mod line;
pub(super) mod rounded;
mod splitter;
pub(super) mod symbols;

pub(super) use line::InputLine;
pub(super) use splitter::{LineSplitter, bare_grid};
