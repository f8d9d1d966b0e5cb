//! Profiles, the solving loop and pruning. Only this module changes a position.

mod aim;
mod movable;
mod nonet;
mod path;
mod pick;
mod profile;
mod prune;
mod reroute;
mod shortcut;
mod start;
mod stuck;
#[cfg(test)]
mod tests;

pub use path::AsideKind;
pub(crate) use path::{Aside, Deduction, Ending, Path, UNWATCHED, Until, Watcher};
pub(crate) use pick::{Choice, Schedule};
pub use profile::{Profile, SetupError};
pub(crate) use start::Start;
