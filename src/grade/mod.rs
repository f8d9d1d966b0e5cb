//! How hard a puzzle is.

mod climb;
mod time;

pub(crate) use climb::ratings;
pub(crate) use time::seconds;
