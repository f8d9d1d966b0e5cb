//! Checks a player's own chain.

pub use crate::narrate::Lens;
