//! Fish: N base houses need a digit, and N cover houses hold their places for it.

mod basic;
mod lines;

use super::{Family, family};

pub(super) const FAMILY: Family = family!("fish": [
    "x-wing" => |scan| basic::find(scan, 2),
    "swordfish" => |scan| basic::find(scan, 3),
    "jellyfish" => |scan| basic::find(scan, 4),
]);
