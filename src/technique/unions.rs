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
    let start = PartialChoice {
        next: 0,
        left: size,
        chosen: 0,
        union: 0,
    };
    start.extend(sets, most, visit)
}

#[derive(Clone, Copy)]
struct PartialChoice {
    /// The place of the first set that may still be chosen.
    next: usize,
    /// How many are still to choose.
    left: usize,
    chosen: u32,
    union: u32,
}

impl PartialChoice {
    fn extend(self, sets: &[u32], most: u32, visit: &mut impl FnMut(u32, u32) -> Flow) -> Flow {
        // Enough sets must come after this one to complete the choice.
        let end = (sets.len() + 1).saturating_sub(self.left);
        for (place, set) in sets.iter().enumerate().take(end).skip(self.next) {
            let longer = Self {
                next: place + 1,
                left: self.left - 1,
                chosen: self.chosen | 1 << place,
                union: self.union | set,
            };
            if longer.union.count_ones() > most {
                continue;
            }
            match longer.left {
                0 => visit(longer.chosen, longer.union)?,
                _ => longer.extend(sets, most, visit)?,
            }
        }
        DONE
    }
}
