//! Layouts, also called templates: the ways to give one digit a place in every house that needs it.

use crate::board::{Candidates, Cells, Digit, Digits, House, Houses, Position};

/// The candidates that no layout of their digit uses. No pattern in one digit can remove any others.
pub(crate) struct Removable(Candidates);

impl Removable {
    pub fn of(position: &Position) -> Self {
        let mut unused = Candidates::NONE;
        for digit in Digits::ALL {
            let places = position.places(digit);
            *unused.places_mut(digit) = places - used(places, needing(position, digit));
        }
        Self(unused)
    }

    /// Each digit that has such candidates, with their cells.
    pub fn by_digit(&self) -> impl Iterator<Item = (Digit, Cells)> {
        self.0
            .digits()
            .iter()
            .map(|digit| (digit, self.0.places(digit)))
    }

    pub fn has(&self, digit: Digit) -> bool {
        !self.0.places(digit).is_empty()
    }
}

/// The houses in which the digit is not placed yet.
pub(super) fn needing(position: &Position, digit: Digit) -> Houses {
    House::all()
        .filter(|&house| position.missing(house).contains(digit))
        .collect()
}

/// The places that some layout uses.
pub(super) fn used(places: Cells, houses: Houses) -> Cells {
    let mut used = Cells::NONE;
    let mut untried = places;
    while let Some(cell) = untried.first() {
        // Boxes alone will do: one digit in each, with no two in a line, also serves every line.
        if let Some(rest) = layout(
            places - cell.peers(),
            (houses & Houses::BOXES) - cell.block(),
            untried,
        ) {
            used |= rest | cell;
        }
        untried -= used | cell;
    }
    used
}

/// One cell for each box, of which no two see each other. It tries the `preferred` cells first.
fn layout(places: Cells, boxes: Houses, preferred: Cells) -> Option<Cells> {
    let Some(block) = boxes.first() else {
        return Some(Cells::NONE);
    };
    let options = places & block.cells();
    let mut options = (options & preferred).iter().chain(options - preferred);
    options.find_map(|cell| Some(layout(places - cell.peers(), boxes - block, preferred)? | cell))
}
