//! Almost locked sets.

use super::{Family, family};

pub(super) const FAMILY: Family = family!("als": []);
