//! Wings: three or four facts which show that one of a few cells holds a digit.

mod bent_quad;
mod near;
mod pivot;
mod twins;

use super::{Family, Phrase, family};
use crate::board::{Candidate, Position};

pub(super) const FAMILY: Family = family!("wings": [
    "xy-wing" => |scan| pivot::find(scan, 2),
    "xyz-wing" => |scan| pivot::find(scan, 3),
    "w-wing" => twins::find,
    "wxyz-wing" => bent_quad::find,
]);

/// For a wing that does not give this removal: the nearest pattern that would, and the cell that spoils it.
pub(super) fn spoiler(position: &Position, id: &str, removal: Candidate) -> Option<Phrase> {
    let mut nearest = near::Nearest::new(position, removal);
    match id {
        "xy-wing" => nearest.try_pivots(false),
        "xyz-wing" => nearest.try_pivots(true),
        "w-wing" => nearest.try_twins(),
        "wxyz-wing" => nearest.try_quads(),
        _ => {}
    }
    nearest.verdict()
}

#[cfg(test)]
mod tests;
