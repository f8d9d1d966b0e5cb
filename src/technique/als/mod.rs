//! Almost locked sets, and the patterns that are built from them.

mod aligned;
mod sets;

pub(super) use sets::{Als, Sets};

use super::{Family, family};

pub(super) const FAMILY: Family = family!("als": [
    "aligned-pair-exclusion" => aligned::pairs,
    "aligned-triple-exclusion" => aligned::triples,
] searches [
    "se-aligned-pair" => aligned::se_pairs,
    "se-aligned-triple" => aligned::se_triples,
]);
