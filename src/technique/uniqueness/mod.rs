//! Uniqueness.

use super::{Family, family};

pub(super) const FAMILY: Family = family!("uniqueness": []);
