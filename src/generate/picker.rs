//! Turns a run of tries into puzzles, and knows when to give up.

use super::Fit;
#[cfg(any(test, feature = "web"))]
use {
    super::{Made, Specification, Symmetry},
    crate::grade::Band,
};

/// The tries that one puzzle may take, unless the user says otherwise.
pub(crate) const USUAL_TRIES: u64 = 100_000;
/// A near fit is taken once this many have come without an exact one. Some techniques always have a stand-in.
const MOST_NEAR_FITS: u32 = 25;

/// Takes the outcomes of the tries in the order of their numbers, so its picks depend only on the seed.
pub(crate) struct Picker<T> {
    most_tries: u64,
    /// Since the last pick.
    tries: u64,
    near_fits: u32,
    reserve: Option<T>,
}

pub(crate) enum PickerVerdict<T> {
    Take(T),
    KeepTrying,
    GiveUp,
}

impl<T> Picker<T> {
    pub fn new(most_tries: u64) -> Self {
        Self {
            most_tries,
            tries: 0,
            near_fits: 0,
            reserve: None,
        }
    }

    pub fn offer(&mut self, outcome: Option<(T, Fit)>) -> PickerVerdict<T> {
        self.tries += 1;
        let is_exact = matches!(outcome, Some((_, Fit::Exact)));
        if let Some((found, _)) = outcome {
            self.near_fits += 1;
            self.reserve = Some(found);
        }
        if !is_exact && self.near_fits < MOST_NEAR_FITS && self.tries < self.most_tries {
            return PickerVerdict::KeepTrying;
        }
        std::mem::replace(self, Self::new(self.most_tries))
            .reserve
            .map_or(PickerVerdict::GiveUp, PickerVerdict::Take)
    }
}

/// The puzzle that `tutor generate` gives first for this band, symmetry and seed.
#[cfg(any(test, feature = "web"))]
pub(crate) fn puzzle_in_band(band: Band, symmetry: Symmetry, seed: u64) -> Option<Made> {
    let request = Specification::new(symmetry, Some(band), None).ok()?;
    (0..USUAL_TRIES)
        .find_map(|number| request.attempt(seed, number))
        .map(|(made, _)| made)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Board;
    use crate::grade::Rated;

    fn picks(most_tries: u64, fits: impl IntoIterator<Item = Option<Fit>>) -> Vec<Option<usize>> {
        let mut picker = Picker::new(most_tries);
        let pick = |(number, fit): (usize, Option<Fit>)| match picker
            .offer(fit.map(|fit| (number, fit)))
        {
            PickerVerdict::Take(number) => Some(Some(number)),
            PickerVerdict::KeepTrying => None,
            PickerVerdict::GiveUp => Some(None),
        };
        fits.into_iter().enumerate().filter_map(pick).collect()
    }

    #[test]
    fn a_near_fit_is_a_last_resort() {
        let exact = Some(Fit::Exact);
        let near = Some(Fit::Near);
        assert_eq!(
            picks(3, [near, exact, near, None, None, None, None, None]),
            [Some(1), Some(2), None]
        );
        assert_eq!(picks(100, [near; 30]), [Some(24)]);
    }

    #[test]
    fn every_band_can_be_made() {
        for band in Band::ALL {
            let Made { puzzle, solution } = puzzle_in_band(band, Symmetry::Rotate180, 1).unwrap();
            let rated = Rated::of(&Board::new(puzzle), Band::CEILING).unwrap();
            assert_eq!((rated.band(), rated.solution), (band, solution));
        }
    }
}
