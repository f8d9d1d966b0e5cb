//! Unique loops: cells with the same two candidates, two in each house that they touch.

use super::deadly::{RULES, swappable};
use super::{Deadly, Exit, Shape, rectangles::has_level_roof};
use crate::board::{Cell, Cells, Digits, Houses, Position};
use crate::technique::{DONE, Finding, Flow, Scan};

/// Loops of six cells or more.
pub(super) fn find(scan: &mut Scan<'_>) -> Flow {
    each_loop(scan, &|scan, found| if found.shape == Shape::Loop { found.report(scan, &RULES) } else { DONE })
}

/// Rectangles and loops as Sudoku Explainer rates them. It prefers the lowest rating, then the lowest type,
/// then the loop whose first two-candidate cell comes first.
pub(super) fn find_rated(scan: &mut Scan<'_>) -> Flow {
    let position = scan.position();
    each_loop(scan, &|scan, found| {
        found.report_as(scan, &RULES, |exit, finding| rate(position, found, exit, finding))
    })
}

fn rate(position: &Position, found: &Deadly, exit: Exit, finding: Finding) -> Option<Finding> {
    let (kind, name, surcharge) = match exit {
        Exit::Lone => (1, "unique-rectangle-1", 0),
        Exit::Shared if has_level_roof(found) => (2, "unique-rectangle-2", 0),
        Exit::Shared => (2, "unique-rectangle-5", 0),
        Exit::Naked(subset) if 2 * subset.digits.len() > position.missing(subset.house).len() => return None,
        Exit::Naked(subset) => (3, "unique-rectangle-3", subset.cells.len()),
        Exit::Hidden(subset) => (3, "unique-rectangle-3", subset.cells.len() - 1),
        _ => (4, "unique-rectangle-4", 0),
    };
    let base = match found.cells.len() {
        4 => 45,
        6 => 46,
        8 => 47,
        _ => 50,
    };
    let rating = base + surcharge as u8;
    let name = if found.shape == Shape::Loop { "unique-loop" } else { name };
    let start = (found.cells - found.roof).first()?.index() as u32;
    Some(finding.rated(rating).costing(1000 * u32::from(rating) + 100 * kind + start).named(name))
}

type Found<'a> = &'a dyn Fn(&mut Scan<'_>, &Deadly) -> Flow;

/// Visits each loop that has a two-candidate cell, and either one extra digit or a roof of two cells at most.
fn each_loop(scan: &mut Scan<'_>, found: Found<'_>) -> Flow {
    let position = scan.position();
    let mut starts = position.bivalue();
    while let Some(first) = starts.first() {
        let pair = position.marks(first);
        let both = pair.iter().fold(Cells::ALL, |cells, digit| cells & position.places(digit));
        let floor = starts & both;
        starts -= floor;
        let mut room = partnered(both & swappable(scan, pair), floor);
        while let Some(start) = (room & floor).first() {
            let search = Search { start, pair, floor, room, found };
            search.extend(scan, Path::default(), start)?;
            room = partnered(room - start, floor);
        }
    }
    DONE
}

/// The most cells of which each has a partner in all three of its houses, or none if no `floor` cell is left.
fn partnered(mut cells: Cells, floor: Cells) -> Cells {
    let is_alone =
        |cell: Cell, cells: Cells| cell.houses().iter().any(|h| !(cells - cell).intersects(h.cells()));
    loop {
        let before = cells;
        for part in [floor, Cells::ALL - floor] {
            for cell in cells & part {
                if is_alone(cell, cells) {
                    cells -= cell;
                }
            }
            if !cells.intersects(floor) {
                return Cells::NONE;
            }
        }
        if cells == before {
            return cells;
        }
    }
}

struct Search<'a> {
    start: Cell,
    pair: Digits,
    /// The cells with no other candidates.
    floor: Cells,
    room: Cells,
    found: Found<'a>,
}

#[derive(Clone, Copy, Default)]
struct Path {
    cells: Cells,
    extras: Digits,
    /// The houses of the cells at even places, and at odd ones. The two digits alternate along the path, so
    /// a house may be in each set only once, and must end up in both or neither.
    houses: [Houses; 2],
}

impl Search<'_> {
    /// Adds a cell to the path, and tries each way on.
    fn extend(&self, scan: &mut Scan<'_>, mut path: Path, cell: Cell) -> Flow {
        let position = scan.position();
        let (side, houses) = (path.cells.len() % 2, Houses::from_iter(cell.houses()));
        path.cells |= cell;
        path.extras |= position.marks(cell) - self.pair;
        let leads_nowhere = (path.cells - self.floor).len() > 2 && path.extras.len() > 1;
        if leads_nowhere || path.houses[side].intersects(houses) {
            return DONE;
        }
        scan.spend(1)?;
        path.houses[side] |= houses;
        if path.houses[0] == path.houses[1] && cell.sees(self.start) {
            let shape = if path.cells.len() == 4 { Shape::Rectangle } else { Shape::Loop };
            return (self.found)(scan, &Deadly::of_pair(shape, position, path.cells, self.pair));
        }
        for house in [cell.block(), cell.row(), cell.column()] {
            if !path.houses[1 - side].contains(house) {
                for next in (self.room & house.cells()) - path.cells {
                    self.extend(scan, path, next)?;
                }
            }
        }
        DONE
    }
}
