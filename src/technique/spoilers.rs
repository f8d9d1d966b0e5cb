//! For a removal that a technique does not give: the nearest pattern that would, and the cell that spoils it.

use super::{Phrase, fish, phrase, wings};
use crate::board::{Candidate, Candidates, Cells, Digits, House, Position};

/// Subsets, basic fish and wings have an answer.
pub(crate) fn spoiler(position: &Position, id: &str, removal: Candidate) -> Option<Phrase> {
    if !position.candidates().contains(removal) {
        return None;
    }
    let place_in =
        |names: [&str; 3], name: &str| Some(2 + names.iter().position(|known| *known == name)?);
    let subset_size = |prefix| place_in(["pair", "triple", "quad"], id.strip_prefix(prefix)?);
    if let Some(size) = place_in(["x-wing", "swordfish", "jellyfish"], id) {
        fish::spoiler(position, size, removal)
    } else if let Some(size) = subset_size("naked-") {
        nearest(removal, size, |house, digits| {
            near_naked(position, house, digits, removal)
        })
    } else if let Some(size) = subset_size("hidden-") {
        nearest(removal, size, |house, digits| {
            near_hidden(position, house, digits, removal)
        })
    } else {
        wings::spoiler(position, id, removal)
    }
}

/// A would-be subset, and the candidates that stand in its way.
struct Near {
    key: &'static str,
    cells: Cells,
    spoiling: Candidates,
}

fn nearest(
    removal: Candidate,
    size: usize,
    near: impl Fn(House, Digits) -> Option<Near>,
) -> Option<Phrase> {
    let digit_sets = (0..512)
        .map(Digits::from_bits)
        .filter(|digits| digits.len() == size);
    let choices = digit_sets.flat_map(|digits| removal.cell.houses().map(|house| (house, digits)));
    let nears = choices.filter_map(|(house, digits)| Some((house, digits, near(house, digits)?)));
    let nears = nears.filter(|(.., near)| !near.spoiling.is_empty());
    let (
        house,
        digits,
        Near {
            key,
            cells,
            spoiling,
        },
    ) = nears.min_by_key(|(.., near)| near.spoiling.len())?;
    let extra = |cell| phrase!("coach.can-also-be", cell, digits = spoiling.marks(cell));
    Some(phrase!(
        key,
        house,
        digits,
        cells,
        spoilers = spoiling.cells().iter().map(extra).collect::<Vec<_>>()
    ))
}

/// The cells that come closest to holding only these digits.
fn near_naked(
    position: &Position,
    house: House,
    digits: Digits,
    removal: Candidate,
) -> Option<Near> {
    let mut fitting: Vec<_> = (house.cells() - removal.cell)
        .iter()
        .filter(|&c| (position.marks(c) & digits).len() > 1)
        .collect();
    fitting.sort_by_key(|&cell| (position.marks(cell) - digits).len());
    let cells: Cells = fitting.get(..digits.len())?.iter().copied().collect();
    let spoiling = Candidates::of(cells, Digits::ALL - digits) & *position.candidates();
    let fits = digits.contains(removal.digit) && digits.is_subset(position.marks_in(cells));
    fits.then_some(Near {
        key: "coach.near-naked",
        cells,
        spoiling,
    })
}

/// The cells, the removal's among them, that come closest to being the only places of these digits.
fn near_hidden(
    position: &Position,
    house: House,
    digits: Digits,
    removal: Candidate,
) -> Option<Near> {
    let share = |cell| (position.marks(cell) & digits).len();
    let mut fitting: Vec<_> = (house.cells() - removal.cell)
        .iter()
        .filter(|&cell| share(cell) > 1)
        .collect();
    fitting.sort_by_key(|&cell| std::cmp::Reverse(share(cell)));
    let cells = fitting
        .get(..digits.len() - 1)?
        .iter()
        .copied()
        .collect::<Cells>()
        | removal.cell;
    let spoiling = Candidates::of(house.cells() - cells, digits) & *position.candidates();
    let fits = !digits.contains(removal.digit)
        && share(removal.cell) > 1
        && digits.is_subset(position.marks_in(cells));
    fits.then_some(Near {
        key: "coach.near-hidden",
        cells,
        spoiling,
    })
}
