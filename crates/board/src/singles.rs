//! What a single is. The techniques, the scheduler and the nonet method all ask here.
//!
//! Three faster versions exist, each tested against a plain one: `grade::sweep` for ratings, `search` for counting
//! solutions, and the simulated players of `grade::time`. The forcing engine follows singles under a supposition, and
//! records the cause of each.

use super::{Candidate, House, Position, Premise};
use crate::Digit;

impl Position {
    /// The one option that a cell or a house has left, if it has just one.
    #[inline]
    pub fn single_by(&self, premise: Premise) -> Option<Candidate> {
        match premise {
            Premise::Cell { cell } => Some(Candidate::of(cell, self.marks(cell).single()?)),
            Premise::House { house, digit } => {
                Some(Candidate::of(self.places_in(house, digit).single()?, digit))
            }
            Premise::Sum { add, subtract } => {
                self.cage_gap(add.single().filter(|_| subtract.is_empty())?)
            }
        }
    }

    /// The missing digit of a house that has one empty cell.
    #[inline]
    pub fn last_gap(&self, house: House) -> Option<Candidate> {
        let digit = self.missing(house).single()?;
        let cell = (self.rules().cells_of(house) & self.empty()).single()?;
        Some(Candidate::of(cell, digit))
    }

    /// The digit that a cage with one empty cell needs for its total, if that is open there.
    pub fn cage_gap(&self, cage: House) -> Option<Candidate> {
        let cells = self.rules().cells_of(cage);
        let cell = (cells & self.empty()).single()?;
        let left = self.rules().total_of(cage) - self.grid().total(cells);
        let digit = Digit::new(left.try_into().ok()?)?;
        self.marks(cell)
            .contains(digit)
            .then_some(Candidate::of(cell, digit))
    }

    /// The digits with one place in a house.
    #[inline]
    pub fn hidden_singles(&self, house: House) -> impl Iterator<Item = Candidate> {
        let digits = self.lone_digits(house).iter();
        digits.filter_map(move |digit| self.single_by(Premise::House { house, digit }))
    }

    /// The cells with one candidate, in reading order.
    #[inline]
    pub fn naked_singles(&self) -> impl Iterator<Item = Candidate> {
        let cells = self.cells_with_one().iter();
        cells.filter_map(|cell| self.single_by(Premise::Cell { cell }))
    }

    /// Places singles until there are none.
    pub fn place_singles(&mut self) {
        loop {
            let before = self.empty();
            for cell in self.cells_with_one() {
                self.place_single_by(Premise::Cell { cell });
            }
            // The search for a path plays out singles so often that counting through the houses shows.
            if self.rules().is_classic() {
                House::all().for_each(|house| self.place_hidden_singles(house));
            } else {
                self.rules()
                    .houses()
                    .iter()
                    .for_each(|house| self.place_hidden_singles(house));
                self.rules()
                    .cages()
                    .iter()
                    .for_each(|cage| self.place_single_by(Premise::cage(cage)));
            }
            if self.empty() == before || self.is_solved() {
                return;
            }
        }
    }

    #[inline]
    fn place_hidden_singles(&mut self, house: House) {
        if self.missing(house).is_empty() {
            return;
        }
        for digit in self.lone_digits(house) {
            self.place_single_by(Premise::House { house, digit });
        }
    }

    #[inline]
    fn place_single_by(&mut self, premise: Premise) {
        if let Some(single) = self.single_by(premise) {
            self.place(single);
        }
    }
}
