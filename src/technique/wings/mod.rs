//! Wings: three or four facts which show that one of a few cells holds a digit.

mod bent_quad;
mod pivot;
mod twins;

use super::{Family, family};

pub(super) const FAMILY: Family = family!("wings": [
    "xy-wing" => |scan| pivot::find(scan, 2),
    "xyz-wing" => |scan| pivot::find(scan, 3),
    "w-wing" => twins::find,
    "wxyz-wing" => bent_quad::find,
]);
