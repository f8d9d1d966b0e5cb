//! Rare, large patterns that open some of the hardest puzzles.

mod exocet;
mod fireworks;
mod sk_loop;
mod tridagon;

use super::{Family, family};

pub(super) const FAMILY: Family = family!("exotic": [
    "fireworks" => fireworks::find,
    "exocet" => exocet::find,
    "sk-loop" => sk_loop::find,
    "tridagon" => tridagon::find,
]);

#[cfg(test)]
mod tests;
