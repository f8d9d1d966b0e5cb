//! Tells, without a search, that no subset or basic fish would remove anything.
//!
//! A house is a table of cells against digits, and a digit is a table of rows against columns. In either, the solution
//! is a perfect matching: it picks one entry in each row and column. Subsets and fish remove just the entries that belong
//! to no perfect matching. Say that one row *reaches* another if it has an entry in the column that the other picks.
//! An entry belongs to some matching just when it lies on a ring of such rows, each of which could take the next one's
//! pick. So there is nothing to remove just when every row that reaches another is reached by it in turn. This is the
//! test by strongly connected components that constraint solvers use for "all different".

use std::array::from_fn;

use crate::board::{Candidate, Digit, Digits, Grid, House, Position};

/// A table is nine rows of nine bits. These are its first row and its first column.
const ROW: u128 = 0x1ff;
const COLUMN: u128 = House::column(0).cells().bits();

/// The tables of the 27 houses come first, and then those of the digits.
const FIRST_DIGIT: usize = 27;
const TABLES: usize = FIRST_DIGIT + 9;

#[derive(Clone)]
pub(super) struct MatchingFilter {
    /// For each table, the column that the solution picks in each row.
    picks: [[u8; 9]; TABLES],
    /// The tables as they were when last found to have nothing, which most steps leave untouched.
    cleared: [u128; TABLES],
}

impl MatchingFilter {
    pub fn new(solution: &Grid) -> Self {
        let mut picks = [[0; 9]; TABLES];
        for (house, picks) in House::all().zip(&mut picks) {
            *picks = from_fn(|slot| solution.values()[house.cell(slot).index()] - 1);
        }
        for Candidate { cell, digit } in solution.placed() {
            picks[FIRST_DIGIT + digit.index()][cell.row().offset()] = cell.column().offset() as u8;
        }
        Self {
            picks,
            cleared: [0; TABLES],
        }
    }

    pub fn has_subset(&mut self, position: &Position) -> bool {
        House::all().any(|house| {
            let add = |table: u128, marks: &Digits| table << 9 | u128::from(marks.bits());
            self.has_dead_entry(
                house.index(),
                position.marks_by_slot(house).iter().rev().fold(0, add),
            )
        })
    }

    pub fn has_fish(&mut self, position: &Position) -> bool {
        (0..9).any(|digit| {
            self.has_dead_entry(
                FIRST_DIGIT + digit,
                position.places(Digit::at(digit)).bits(),
            )
        })
    }

    /// Whether the table has an entry that belongs to no perfect matching.
    fn has_dead_entry(&mut self, index: usize, table: u128) -> bool {
        if table == self.cleared[index] {
            return false;
        }
        let picks = self.picks[index];
        // Warshall's closure: whoever reaches a row also reaches all that it does.
        let reach = (0..9).fold(table, |reach, row| {
            let (takers, onward) = through(reach, row, picks[row]);
            reach | copy_to_rows(onward, takers)
        });
        // A row that reaches this one has all of its entries. If it has more, this one cannot reach back.
        let is_one_way = (0..9).any(|row| {
            let (takers, onward) = through(reach, row, picks[row]);
            reach & copy_to_rows(ROW, takers) != copy_to_rows(onward, takers)
        });
        if !is_one_way {
            self.cleared[index] = table;
        }
        is_one_way
    }
}

/// The rows that have an entry in the column that this row picks, each as its first bit, and this row's own entries.
#[inline]
fn through(table: u128, row: usize, pick: u8) -> (u128, u128) {
    (table >> pick & COLUMN, table >> (9 * row) & ROW)
}

/// A table that has these nine bits in each of the rows, which are given by their first bits.
///
/// Multiplying adds up one shifted copy of the entries for each bit of `rows`. Those bits are nine apart, so the copies
/// never overlap and nothing carries.
#[inline]
fn copy_to_rows(entries: u128, rows: u128) -> u128 {
    entries * rows
}
