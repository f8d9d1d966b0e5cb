//! Coloring.

use super::{Family, family};

pub(super) const FAMILY: Family = family!("coloring": []);
