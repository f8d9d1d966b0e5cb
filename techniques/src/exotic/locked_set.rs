//! The multi-sector locked set: the cells where some rows cross some columns need every digit that those lines can give.
//!
//! Each digit is counted along the rows, the columns or the boxes, whichever hold its marks in the fewest houses.

use tutor_board::Rules;
use tutor_board::{
    Cells, Digit, Digits, House, Houses, Part, Position, Tint, compact, each_bit, parts,
};
use tutor_wording::phrase;

use super::supply;
use super::supply::Supply;
use crate::{Argument, DONE, Flow, Scan};

/// The counts of rows and columns. Smaller sets come down to subsets and fish.
const SHAPES: [(u32, u32); 3] = [(4, 4), (4, 5), (5, 4)];
/// The filled cells that a set may leave out. It has at most one in any column.
const MOST_FILLED: usize = 3;
/// The units of work for one choice of rows, and for counting the digits of one set.
const ROWS_WORK: u64 = 30;
const COUNT_WORK: u64 = 40;

const SET: Part = Part::new("set", Tint::Main);
const BY_ROW: Part = Part::new("by-row", Tint::Main);
const BY_COLUMN: Part = Part::new("by-column", Tint::Second);
const BY_BOX: Part = Part::new("by-box", Tint::Third);

pub(super) fn find(scan: &mut Scan<'_>) -> Flow {
    let position = scan.position();
    let filled = Cells::ALL - position.empty();
    let changed = scan.changed_cells();
    for (height, width) in SHAPES {
        for rows in choices(Houses::ROWS, height) {
            scan.spend(ROWS_WORK)?;
            let in_rows = rows.cells();
            let is_open = |column: &House| {
                let blocked = column.cells() & in_rows & filled;
                blocked.is_empty() || blocked.single().is_some()
            };
            let open: Houses = Houses::COLUMNS.iter().filter(is_open).collect();
            if open.len() < width as usize {
                continue;
            }
            for columns in choices(open, width) {
                let crossings = in_rows & columns.cells();
                if (crossings & filled).len() <= MOST_FILLED && crossings.intersects(changed) {
                    report(scan, rows, columns)?;
                }
            }
        }
    }
    DONE
}

/// Each way to choose so many of the houses.
fn choices(houses: Houses, count: u32) -> impl Iterator<Item = Houses> {
    let listed: Vec<House> = houses.iter().collect();
    let masks = (0..1u16 << listed.len()).filter(move |mask| mask.count_ones() == count);
    masks.map(move |mask| each_bit(mask).map(|place| listed[place]).collect())
}

/// The fewest houses of one kind that hold the places of a digit in the set.
fn cover(position: &Position, set: Cells, digit: Digit, lines: [Houses; 2]) -> Houses {
    let rules = position.rules();
    let places = position.places(digit) & set;
    let holding: Houses = places
        .iter()
        .map(|cell| rules.houses_around(cell))
        .collect();
    let covers = [lines[0], lines[1], Houses::BOXES].map(|houses| houses & holding);
    covers
        .into_iter()
        .min_by_key(|houses| houses.len())
        .unwrap_or_default()
}

fn report(scan: &mut Scan<'_>, rows: Houses, columns: Houses) -> Flow {
    scan.spend(COUNT_WORK)?;
    let position = scan.position();
    let set = rows.cells() & columns.cells() & position.empty();
    let mut given = [Digits::NONE; 27];
    let mut entries = 0;
    for digit in Digits::ALL {
        for house in cover(position, set, digit, [rows, columns]) {
            given[house.index()] |= digit;
            entries += 1;
        }
        if entries > set.len() {
            return DONE;
        }
    }
    let supply =
        |house: House| Supply::new(position, house, given[house.index()], house.cells() & set);
    let supplies = House::all().map(supply);
    let supplies: Vec<Supply> = supplies
        .filter(|supply| !supply.digits.is_empty())
        .collect();
    scan.report(supply::finding(set, &supplies), |argument| {
        argument.set("rows", rows);
        argument.set("columns", columns);
        argue(argument, set, &supplies);
        argument.focus(rows, Digits::NONE);
        let filled = (rows.cells() & columns.cells()) - set;
        argument.figure().circle_as(filled, parts::UNCOUNTED);
    })
}

fn argue(argument: &mut Argument, set: Cells, supplies: &[Supply]) {
    argument.say(phrase!("look", size = set.len()));
    supply::tell(argument, set, supplies);
    let links = Vec::from_iter(
        supplies
            .iter()
            .map(|it| format!("({}){}", it.digits, it.house)),
    );
    let size = set.len();
    argument.abbreviate(format!(
        "{size} cells {}, {size} links {}",
        compact(&Rules::CLASSIC, set),
        links.join(" ")
    ));
    argument.figure().tint_cells(set, SET);
    for supply in supplies {
        let part = match supply.house {
            house if Houses::ROWS.contains(house) => BY_ROW,
            house if Houses::COLUMNS.contains(house) => BY_COLUMN,
            _ => BY_BOX,
        };
        argument.figure().tint_marks(supply.marks(), part);
    }
}
