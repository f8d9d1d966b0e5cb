//! Profiles, the solving loop and pruning. Only this module changes a position.

mod aim;
mod leg;
mod nonet;
mod path;
mod pick;
mod profile;
mod prune;
mod reroute;
mod shortcut;
mod start;
#[cfg(test)]
mod tests;

pub(crate) use path::{Aside, AsideKind, Deduction, Ending, Path, Until};
pub(crate) use pick::{Choice, Schedule};
pub use profile::{Profile, SetupError};
pub(crate) use start::Start;
