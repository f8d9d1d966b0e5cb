//! Forcing chains and nets.

use super::{Family, family};

pub(super) const FAMILY: Family = family!("forcing": []);
