//! Tells, without a search, that no subset or basic fish would remove anything.
//!
//! A house is a table of cells against digits, and a digit is a table of rows against columns. The solution
//! picks one entry in each row of the table. Another entry survives every subset, or every fish, just when it
//! lies on a ring of rows that could each take the next one's pick.

use std::array::from_fn;

use crate::board::{Candidate, Digit, Digits, Grid, House, Position};

const ROW: u128 = 0x1ff;
const COLUMN: u128 = House::column(0).cells().bits();

/// For each of the 27 houses and then each digit, a table and the column that the solution picks in each row.
pub(super) struct Slack {
    picks: [[u8; 9]; 36],
    /// The tables as they were when last found to have nothing, which most steps leave untouched.
    cleared: [u128; 36],
}

impl Slack {
    pub fn new(solution: &Grid) -> Self {
        let mut picks = [[0; 9]; 36];
        for (house, picks) in House::all().zip(&mut picks) {
            *picks = from_fn(|slot| solution.values()[house.cell(slot).index()] - 1);
        }
        for Candidate { cell, digit } in solution.placed() {
            picks[27 + digit.index()][cell.row().offset()] = cell.column().offset() as u8;
        }
        Self {
            picks,
            cleared: [0; 36],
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
        (0..9)
            .any(|digit| self.has_dead_entry(27 + digit, position.places(Digit::at(digit)).bits()))
    }

    fn has_dead_entry(&mut self, index: usize, table: u128) -> bool {
        if table == self.cleared[index] {
            return false;
        }
        let picks = self.picks[index];
        // The rows that can take this row's pick, and what this row can take in turn.
        let through =
            |reach: u128, row: usize| (reach >> picks[row] & COLUMN, reach >> (9 * row) & ROW);
        let reach = (0..9).fold(table, |reach, row| {
            let (takers, onward) = through(reach, row);
            reach | (takers * onward)
        });
        let is_one_way = (0..9)
            .map(|row| through(reach, row))
            .any(|(takers, onward)| (takers * ROW) & reach != takers * onward);
        if !is_one_way {
            self.cleared[index] = table;
        }
        is_one_way
    }
}
