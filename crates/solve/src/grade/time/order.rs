//! An order of the blank cells that survives renaming digits, reordering lines and transposing.
//!
//! The simulated players draw lots in this order, so a disguised puzzle is played just as the original.

/// Each cell's box, row and column, as numbers below 27.
pub(super) static HOUSES: [[u8; 3]; 81] = {
    let mut houses = [[0; 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        houses[cell as usize] = [cell / 27 * 3 + cell % 9 / 3, 9 + cell / 9, 18 + cell % 9];
        cell += 1;
    }
    houses
};

/// The blank cells, sorted by a fingerprint of how the clues lie round each.
pub(super) fn blanks_in_order(puzzle: &[u8; 81], solution: &[u8; 81]) -> Vec<usize> {
    let mut prints = puzzle.map(|value| mix(1 + u64::from(value == 0)));
    // Each round mixes into a cell's print those of its houses and its digit. Row and column go in by size, so that
    // transposing changes nothing.
    for _ in 0..3 {
        let mut by_house = [0; 27];
        let mut by_digit = [0; 10];
        for (cell, print) in prints.iter().enumerate() {
            // Sums ignore the order of their terms, and 32 bits each leave them room.
            for house in HOUSES[cell] {
                by_house[usize::from(house)] += print >> 32;
            }
            by_digit[usize::from(solution[cell])] += print >> 32;
        }
        for (cell, print) in prints.iter_mut().enumerate() {
            let [block, row, column] = HOUSES[cell].map(|house| by_house[usize::from(house)]);
            let around = [
                block,
                row.min(column),
                row.max(column),
                by_digit[usize::from(solution[cell])],
            ];
            *print = around
                .into_iter()
                .fold(*print, |print, part| mix(print ^ part));
        }
    }
    let mut blanks = Vec::with_capacity(81);
    blanks.extend((0..81).filter(|&cell| puzzle[cell] == 0));
    blanks.sort_unstable_by_key(|&cell| (prints[cell], cell));
    blanks
}

fn mix(value: u64) -> u64 {
    value
        .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        .rotate_left(29)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
