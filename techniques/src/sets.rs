//! The almost locked sets of a position.

use std::cell::OnceCell;
use std::ops::{ControlFlow, RangeInclusive};
use std::rc::Rc;

use tutor_board::{
    Candidate, Candidates, Cell, Cells, Digit, Digits, House, Houses, Position, each_bit,
    size_of_set,
};

use crate::{Goal, Scan};

/// The units of work for finding one set and noting what it rules out.
const SET_WORK: u64 = 150;

/// Cells of one house that have one digit more than they can hold.
#[derive(Debug, Clone)]
pub(crate) struct Als {
    pub cells: Cells,
    pub digits: Digits,
    /// The digits for which some open candidate sees all of their places in the set.
    pub reaching: Digits,
    seen: [Cells; 9],
}

impl Als {
    fn new(position: &Position, cells: Cells, digits: Digits) -> Self {
        let rules = position.rules();
        let mut set = Self {
            cells,
            digits,
            reaching: Digits::NONE,
            seen: [Cells::NONE; 9],
        };
        for digit in digits {
            let places = position.places(digit);
            set.seen[digit.index()] = rules.common_peers(cells & places) & places;
            if !set.seen(digit).is_empty() {
                set.reaching |= digit;
            }
        }
        set
    }

    /// The cells in which this digit is open, and would take it from the set.
    #[inline]
    pub fn seen(&self, digit: Digit) -> Cells {
        self.seen[digit.index()]
    }
}

pub(crate) struct Sets {
    /// Those that can take part in a pattern, smallest first.
    pub all: Vec<Als>,
    ruled_out: OnceCell<Vec<Candidates>>,
}

impl Sets {
    pub fn of(scan: &mut Scan<'_>) -> ControlFlow<(), Rc<Self>> {
        let mut built = 0;
        let goal = scan.goal();
        let sets = scan.index(|position| {
            let sets = Self::new(position, goal);
            built = sets.all.len() as u64;
            sets
        });
        scan.spend(SET_WORK * built)?;
        ControlFlow::Continue(sets)
    }

    fn new(position: &Position, goal: Goal) -> Self {
        let rules = position.rules();
        let mut found: Vec<(Cells, Digits)> = Vec::with_capacity(512);
        let undecided = undecided_cells(position);
        for house in rules.houses().iter() {
            each_subset(
                position,
                rules.cells_of(house) & undecided,
                1..=1,
                |cells, digits| {
                    // A set that lies in several houses is listed for its box, or else for the first.
                    let is_in = |house: House| cells.is_subset(rules.cells_of(house));
                    let is_own = |cell: Cell| match rules.region_of(cell) {
                        block if is_in(block) => block == house,
                        _ => {
                            Houses::LINES.contains(house)
                                || !is_in(cell.row()) && !is_in(cell.column())
                        }
                    };
                    if cells.first().is_some_and(is_own) {
                        found.push((cells, digits));
                    }
                },
            );
        }
        // A survey by one technique must reach all that it can, so it keeps the plain links, as a last resort.
        found.retain(|&(cells, _)| goal == Goal::All || !is_plain_link(position, cells));
        found.sort_by_cached_key(|&(cells, digits)| (is_plain_link(position, cells), digits.len()));
        let sets = found
            .iter()
            .map(|&(cells, digits)| Als::new(position, cells, digits));
        Self {
            all: sets.filter(|set| set.reaching.len() > 1).collect(),
            ruled_out: OnceCell::new(),
        }
    }

    /// The open candidates that would take a second digit from some set, once this one has taken a first.
    pub fn ruled_out_by(&self, candidate: Candidate) -> Candidates {
        let slot = |cell: Cell, digit: Digit| cell.index() * 9 + digit.index();
        let table = self.ruled_out.get_or_init(|| {
            let mut table = vec![Candidates::NONE; 729];
            for (set, digit) in self
                .all
                .iter()
                .flat_map(|set| set.reaching.iter().map(move |digit| (set, digit)))
            {
                for cell in set.seen(digit) {
                    let entry = &mut table[slot(cell, digit)];
                    (set.reaching - digit)
                        .iter()
                        .for_each(|other| *entry.places_mut(other) |= set.seen(other));
                }
            }
            table
        });
        table[slot(candidate.cell, candidate.digit)]
    }
}

/// Whether the cells are all but one of a house's empty cells.
///
/// A digit that such a set loses must go in the last cell. That is a plain link, which a grouped chain tells in fewer words.
fn is_plain_link(position: &Position, cells: Cells) -> bool {
    let rules = position.rules();
    let leaves_one = |house: House| ((rules.cells_of(house) & position.empty()) - cells).len() == 1;
    cells.len() > 1 && rules.shared_houses(cells).iter().any(leaves_one)
}

/// The empty cells with two candidates or more.
///
/// A cell with one candidate is a naked single. It would turn any set of its house into a second, larger one that
/// says nothing more, so a board of pencil marks with many such cells would have thousands of needless sets.
pub(crate) fn undecided_cells(position: &Position) -> Cells {
    position.empty() - position.cells_with_one()
}

/// Visits each subset of a house's empty cells that has so many more digits than cells.
///
/// A subset is a mask of slots. Its digits are those of the subset without its last cell, met earlier, and that cell's.
pub(crate) fn each_subset(
    position: &Position,
    empty: Cells,
    spare: RangeInclusive<usize>,
    mut visit: impl FnMut(Cells, Digits),
) {
    let mut cells = [Cell::at(0); 9];
    let mut unions = [Digits::NONE; 512];
    let mut fitting = [0; 512];
    let mut count = 0;
    for (slot, cell) in empty.iter().enumerate() {
        cells[slot] = cell;
        let marks = position.marks(cell);
        for without in 0..1usize << slot {
            let chosen = without | 1 << slot;
            unions[chosen] = unions[without] | marks;
            let extra = unions[chosen]
                .len()
                .saturating_sub(size_of_set(chosen as u16));
            // Which subsets fit cannot be foreseen, so they are sifted without a branch.
            fitting[count] = chosen as u16;
            count += usize::from((*spare.start() <= extra) & (extra <= *spare.end()));
        }
    }
    for &chosen in &fitting[..count] {
        visit(
            each_bit(chosen).map(|slot| cells[slot]).collect(),
            unions[usize::from(chosen)],
        );
    }
}
