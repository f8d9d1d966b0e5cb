//! The search behind subsets and fish: some sets whose union is small.

use super::{DONE, Flow};

/// Calls `visit` with each way to choose `size` of the sets, in order, as a mask of their places in the
/// slice and their union. A choice is dropped as soon as its union has over `most` members.
pub(crate) fn small_unions(
    sets: &[u32],
    size: usize,
    most: u32,
    visit: &mut impl FnMut(u32, u32) -> Flow,
) -> Flow {
    UnionSearch { sets, most, visit }.extend(0, size, 0, 0)
}

struct UnionSearch<'a, Visit> {
    sets: &'a [u32],
    most: u32,
    visit: &'a mut Visit,
}

impl<Visit: FnMut(u32, u32) -> Flow> UnionSearch<'_, Visit> {
    /// Adds `left` more sets, from the place `from` on, to those that are `chosen` and have this `union`.
    fn extend(&mut self, from: usize, left: usize, chosen: u32, union: u32) -> Flow {
        let sets = self.sets;
        let most = self.most;
        // Enough sets must come after this one to complete the choice.
        let end = (sets.len() + 1).saturating_sub(left);
        for (place, set) in (from..).zip(sets.get(from..end).unwrap_or_default()) {
            let union = union | set;
            if union.count_ones() > most {
                continue;
            }
            let chosen = chosen | 1 << place;
            match left {
                1 => (self.visit)(chosen, union)?,
                _ => self.extend(place + 1, left - 1, chosen, union)?,
            }
        }
        DONE
    }
}
