//! How hard a puzzle is.

mod time;

pub(crate) use time::seconds;
