//! Chains and loops.

use super::{Family, family};

pub(super) const FAMILY: Family = family!("chains": []);
