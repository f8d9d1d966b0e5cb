//! One-digit patterns.

use super::{Family, family};

pub(super) const FAMILY: Family = family!("one-digit": []);
