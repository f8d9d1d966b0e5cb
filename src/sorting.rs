//! A stable sort that is quick to compile.
//!
//! The standard sort is compiled afresh for every type and key, and some forty copies of it would make a tenth of the
//! crate's build. This one shares a single copy, which sorts the places of the items.

use std::cmp::Ordering;

pub(crate) trait Arrange<T> {
    /// Does what `sort_by` does.
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Does what `sort_by_cached_key` does.
    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let order = sorted_places(self.len(), &|one, other| compare(&self[one], &self[other]));
        permute(order, &mut |one, other| self.swap(one, other));
    }

    fn arrange_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        if self.len() < 2 {
            return;
        }
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        let order = sorted_places(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
        permute(order, &mut |one, other| self.swap(one, other));
    }
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}

/// Brings the item at `order[place]` to each place, one cycle of the permutation at a time.
fn permute(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut place = start;
        while order[place] != start {
            let source = std::mem::replace(&mut order[place], place);
            swap(place, source);
            place = source;
        }
        order[place] = place;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_order_of_the_standard_sort() {
        let mut rng = oorandom::Rand32::new(1);
        for count in 0..200 {
            let items: Vec<(u32, u32)> = (0..count).map(|id| (rng.rand_range(0..9), id)).collect();
            let [mut expected, mut by_key, mut compared] = [items.clone(), items.clone(), items];
            expected.sort_by_key(|item| item.0);
            by_key.arrange_by_key(|item| item.0);
            compared.arrange_by(|one, other| one.0.cmp(&other.0));
            assert_eq!((&by_key, &compared), (&expected, &expected));
        }
    }
}
