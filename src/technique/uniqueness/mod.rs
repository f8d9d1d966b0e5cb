//! Uniqueness: a puzzle with one solution cannot end in a pattern whose digits could trade places.
//!
//! Each finder looks for such a pattern ([`Deadly`]), and then for what follows from its ways out ([`Exit`]).

mod avoidable;
mod deadly;
mod grave;
mod loops;
mod rectangles;
mod telling;

use super::{Family, family};
use deadly::{Deadly, Exit, Shape, Subset};

pub(super) const FAMILY: Family = family!("uniqueness": [
    "unique-rectangle-1" => |scan| rectangles::find(scan, Deadly::lone),
    "unique-rectangle-2" => |scan| rectangles::find(scan, rectangles::shared_on_a_side),
    "unique-rectangle-3" => |scan| rectangles::find(scan, Deadly::subsets),
    "unique-rectangle-4" => |scan| rectangles::find(scan, Deadly::locked),
    "unique-rectangle-5" => |scan| rectangles::find(scan, rectangles::shared_across),
    "unique-rectangle-6" => |scan| rectangles::find(scan, rectangles::crossed),
    "hidden-rectangle" => |scan| rectangles::find(scan, rectangles::hidden),
    "avoidable-rectangle" => avoidable::find,
    "unique-loop" => loops::find,
    "bug" => grave::find,
] searches [
    "se-unique-loops" => loops::find_rated,
    "se-bug" => grave::find_rated,
]);

#[cfg(test)]
mod tests;
