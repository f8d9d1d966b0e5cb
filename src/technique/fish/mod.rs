//! Fish: N base houses need a digit, and N cover houses hold their places for it.

mod basic;
mod complex;
mod finned;
mod kraken;
mod lines;
mod pattern;
mod ripple;
mod spoiler;

use pattern::Kind;

use super::{Family, Phrase, family};
use crate::board::{Candidate, Position};

pub(super) const FAMILY: Family = family!("fish": [
    "x-wing" => |scan| basic::find(scan, 2),
    "swordfish" => |scan| basic::find(scan, 3),
    "jellyfish" => |scan| basic::find(scan, 4),
    "finned-x-wing" => |scan| finned::find(scan, 2, false),
    "finned-swordfish" => |scan| finned::find(scan, 3, false),
    "finned-jellyfish" => |scan| finned::find(scan, 4, false),
    "sashimi-x-wing" => |scan| finned::find(scan, 2, true),
    "sashimi-swordfish" => |scan| finned::find(scan, 3, true),
    "sashimi-jellyfish" => |scan| finned::find(scan, 4, true),
    "franken-fish" => |scan| complex::find(scan, Kind::Franken),
    "mutant-fish" => |scan| complex::find(scan, Kind::Mutant),
    "kraken-fish" => kraken::find,
]);

/// The most base houses that a fish has. A larger plain fish always has a smaller one as its complement.
const LARGEST: usize = 4;

/// Says which cells spoil the nearest plain fish of this size that would give the removal.
///
/// There is no answer if such a fish does give it, or if nothing comes close.
pub(super) fn spoiler(position: &Position, size: usize, removal: Candidate) -> Option<Phrase> {
    spoiler::nearest(position, size, removal).map(|fish| spoiler::tell(&fish))
}

#[cfg(test)]
mod tests;
