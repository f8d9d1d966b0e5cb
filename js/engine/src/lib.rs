//! The tutor's library as JavaScript sees it. Doc comments on exported items become those of the TypeScript types.
//!
//! Values cross as JSON, so results are plain objects that need no freeing.

mod drill;
mod game;
mod options;
mod own_work;
mod read;
mod results;
#[cfg(feature = "schema")]
mod schema;
mod shown;
mod teaching;
mod tutor;
