//! WXYZ-Wings: four cells with four digits, of which only one could be used twice.

use tutor_board::{
    Candidates, Cell, Cells, Digit, Digits, Position, each_bit, marks_of, parts, size_of_set,
};
use tutor_wording::phrase;

use crate::{Argument, DONE, Finding, Flow, Scan, small_unions};

/// The units of work for checking four cells.
const QUAD_WORK: u64 = 50;
/// The peers of a pivot that are looked at, a bit for each. A classic cell has 20.
const MOST_NEAR: usize = 31;

pub(super) fn find(scan: &mut Scan<'_>) -> Flow {
    let rules = scan.rules();
    let position = scan.position();
    let changed = scan.changed_cells();
    each_quad(position, 4, &mut |pivot, cells| {
        scan.spend(QUAD_WORK)?;
        if !cells.intersects(changed) {
            return DONE;
        }
        let digits = position.marks_in(cells);
        let Some(digit) = repeatable(position, cells, digits).single() else {
            return DONE;
        };
        let targets = rules.common_peers(cells & position.places(digit));
        if !targets.intersects(position.places(digit)) || has_smaller_pattern(position, cells) {
            return DONE;
        }
        let marks: usize = cells.iter().map(|cell| position.marks(cell).len()).sum();
        let finding = Finding::removing(Candidates::of(targets, digit)).costing(32 + marks as u32);
        scan.report(finding, |argument| {
            argue(argument, position, pivot, cells, digit)
        })
    })
}

/// Visits each pivot with three cells that it sees, where the four have just `digits` digits between them.
pub(super) fn each_quad(
    position: &Position,
    digits: usize,
    visit: &mut impl FnMut(Cell, Cells) -> Flow,
) -> Flow {
    let rules = position.rules();
    let small: Cells = position
        .empty()
        .iter()
        .filter(|&cell| (2..=digits).contains(&position.marks(cell).len()))
        .collect();
    for pivot in small {
        let mut near = [pivot; MOST_NEAR];
        let mut sets = [0; MOST_NEAR];
        let mut count = 0;
        for cell in (small & rules.peers(pivot)).iter().take(MOST_NEAR) {
            let union = position.marks(cell) | position.marks(pivot);
            // Each is written to the next free slot, and stays there only if it counts.
            near[count] = cell;
            sets[count] = union.bits().into();
            count += usize::from(union.len() <= digits);
        }
        small_unions(&sets[..count], 3, digits as u32, &mut |chosen, union| {
            if size_of_set(union as u16) != digits {
                return DONE;
            }
            let others: Cells = each_bit(chosen).map(|place| near[place]).collect();
            visit(pivot, others | pivot)
        })?;
    }
    DONE
}

/// Those of the digits whose places among the cells do not all see each other.
pub(super) fn repeatable(position: &Position, cells: Cells, digits: Digits) -> Digits {
    let rules = position.rules();
    let mut apart = Digits::NONE;
    let mut later = cells;
    for cell in cells {
        later -= cell;
        apart |= position.marks(cell) & position.marks_in(later - rules.peers(cell));
    }
    apart & digits
}

/// Whether three of the cells do the work alone, as a subset or a smaller wing.
pub(super) fn has_smaller_pattern(position: &Position, cells: Cells) -> bool {
    let rules = position.rules();
    let is_naked_pair = |one: Cell, other| position.marks_in(Cells::from(one) | other).len() == 2;
    cells.iter().any(|cell| {
        position.marks_in(cells - cell).len() < 4
            || (cells & rules.peers(cell))
                .iter()
                .any(|peer| is_naked_pair(cell, peer))
    })
}

fn argue(argument: &mut Argument, position: &Position, pivot: Cell, cells: Cells, digit: Digit) {
    let rules = position.rules();
    let digits = position.marks_in(cells);
    let holders = cells & position.places(digit);
    argument.cite_cells(cells);
    argument.focus(rules.region_of(pivot), digits);
    let options = cells
        .iter()
        .map(|cell| phrase!("option", cell, digits = position.marks(cell)));
    let limits = (digits - digit).iter().map(|digit| {
        let cells = cells & position.places(digit);
        match rules.meeting_places(cells).first() {
            Some(house) => phrase!("once", digit, cells, house),
            None => phrase!("in-sight", digit, cells),
        }
    });
    let options = Vec::from_iter(options);
    let limits = Vec::from_iter(limits);
    argument.say(phrase!(
        "step",
        options,
        limits,
        digit,
        holders,
        others = digits - digit
    ));
    let wings = (cells - pivot)
        .iter()
        .map(|it| marks_of(position, it.into()));
    let wings = Vec::from_iter(wings).join(", ");
    argument.abbreviate(format!("({}){pivot} [{wings}]", position.marks(pivot)));
    argument.figure().tint_cells(cells, parts::WING);
    argument.figure().tint_cells(pivot, parts::PIVOT);
    argument
        .figure()
        .tint_marks(Candidates::of(cells, digits), parts::LINKING);
    argument
        .figure()
        .tint_marks(Candidates::of(holders, digit), parts::HOLDER);
}
