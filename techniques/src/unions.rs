//! The search behind subsets and fish: some sets whose union is small.

use tutor_board::{each_bit, size_of_set};

use super::{DONE, Flow};

/// A set that is too large for any union, to stand in a place that must not be chosen.
pub(crate) const UNUSABLE: u32 = 0x1ff;

/// Calls `visit` with each way to choose `size` of the sets, in order, as a mask of their places in the
/// slice and their union. A choice is dropped as soon as its union has over `most` members. A set has nine bits.
pub(crate) fn small_unions(
    sets: &[u32],
    size: usize,
    most: u32,
    visit: &mut impl FnMut(u32, u32) -> Flow,
) -> Flow {
    UnionSearch { sets, most, visit }.extend((1 << sets.len()) - 1, size, 0, 0)
}

struct UnionSearch<'a, Visit> {
    sets: &'a [u32],
    most: u32,
    visit: &'a mut Visit,
}

impl<Visit: FnMut(u32, u32) -> Flow> UnionSearch<'_, Visit> {
    /// Adds `left` more sets, from the places in `pool`, to those that are `chosen` and have this `union`.
    fn extend(&mut self, pool: u32, left: usize, chosen: u32, union: u32) -> Flow {
        // Which sets fit cannot be foreseen, so they are sifted without a branch.
        let fits = |set: u32| size_of_set((union | set) as u16) <= self.most as usize;
        let mut pool = each_bit(pool).fold(0, |kept, place| {
            kept | u32::from(fits(self.sets[place])) << place
        });
        // The last few cannot come first, since too few would follow them.
        let firsts = (pool.count_ones() as usize + 1).saturating_sub(left);
        for place in each_bit(pool).take(firsts) {
            pool &= pool - 1;
            let union = union | self.sets[place];
            let chosen = chosen | 1 << place;
            match left {
                1 => (self.visit)(chosen, union)?,
                _ => self.extend(pool, left - 1, chosen, union)?,
            }
        }
        DONE
    }
}
