//! The boards of all the simulated players, side by side, and the singles that each has on offer.
//!
//! A lane holds a set of digits as bits. A triad is the three cells that a line and a box share.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{Simd, u16x16};

use super::order::HOUSES;

/// Enough for the luck of the draw to be small beside the model's error.
pub(super) const PLAYERS: usize = 16;
/// One number for each player, in one or two vector registers.
pub(super) type Lanes<S> = u16x16<S>;

const ALL_DIGITS: u16 = 0x1ff;

/// A blank cell of the puzzle.
#[derive(Clone, Copy)]
pub(super) struct Blank {
    cell: u8,
    houses: [u8; 3],
    /// The bit of its digit in the solution.
    digit: u16,
}

impl Blank {
    pub fn new(cell: usize, digit: u8) -> Self {
        Self {
            cell: cell as u8,
            houses: HOUSES[cell],
            digit: 1 << (digit - 1),
        }
    }
}

/// The digits that have at least one place in some cells, and those that have at least two.
#[derive(Clone, Copy)]
struct LaneCount<S: Simd> {
    once: Lanes<S>,
    twice: Lanes<S>,
}

impl<S: Simd> LaneCount<S> {
    #[inline(always)]
    fn none(simd: S) -> Self {
        let none = Lanes::splat(simd, 0);
        Self::of([none; 3])
    }

    #[inline(always)]
    fn of([a, b, c]: [Lanes<S>; 3]) -> Self {
        Self {
            once: a | b | c,
            twice: a & b | (a | b) & c,
        }
    }

    /// The digits that have at least two places in three triads together.
    #[inline(always)]
    fn twice_in([a, b, c]: [Self; 3]) -> Lanes<S> {
        Self::of([a.once, b.once, c.once]).twice | a.twice | b.twice | c.twice
    }
}

#[derive(Clone, Copy)]
struct Triad<S: Simd> {
    count: LaneCount<S>,
    /// The digits that no other box rules out of it.
    spared: Lanes<S>,
}

/// Something about each triad, by its line and then its place along that.
type Triads<T> = [[T; 3]; 9];

pub(super) struct PlayerBoards<S: Simd> {
    simd: S,
    sight: Sight,
    /// By house.
    missing: [Lanes<S>; 27],
    /// All bits for a cell that is empty, and none for one that is filled.
    empty: [Lanes<S>; 81],
    /// By line, counted like a house: the visibility of a hidden single in it.
    in_line: [Lanes<S>; 27],
    /// The same, by the number of blanks in the line.
    by_blanks: [u16; 10],
    marks: [Lanes<S>; 81],
    /// By house, the digits that have several places.
    crowded: [Lanes<S>; 27],
    /// By box, the digits that pointing has never left with one place.
    unpointed: [Lanes<S>; 9],
    /// The triads of the rows, and those of the columns.
    across: Triads<Triad<S>>,
    down: Triads<Triad<S>>,
}

impl<S: Simd> PlayerBoards<S> {
    #[inline(always)]
    pub fn new(simd: S, blanks: &[Blank], sight: &Sight) -> Self {
        let mut missing = [0; 27];
        let mut empty = [0; 81];
        for blank in blanks {
            empty[usize::from(blank.cell)] = u16::MAX;
            for house in blank.houses {
                missing[usize::from(house)] |= blank.digit;
            }
        }
        let blanks_in = missing.map(|digits: u16| digits.count_ones() as u16);
        let by_blanks = from_fn(|blanks| sight.line / blanks.max(1) as u16);
        let in_line = blanks_in.map(|blanks| by_blanks[usize::from(blanks)]);
        let triad = Triad {
            count: LaneCount::none(simd),
            spared: Lanes::splat(simd, 0),
        };
        Self {
            simd,
            sight: *sight,
            missing: for_all(simd, missing),
            empty: for_all(simd, empty),
            in_line: for_all(simd, in_line),
            by_blanks,
            marks: for_all(simd, [0; 81]),
            crowded: for_all(simd, [0; 27]),
            unpointed: for_all(simd, [ALL_DIGITS; 9]),

            across: [[triad; 3]; 9],
            down: [[triad; 3]; 9],
        }
    }

    #[inline(always)]
    pub fn fill(&mut self, player: usize, blank: Blank) {
        self.empty[usize::from(blank.cell)].as_mut_array()[player] = 0;
        let [block, row, column] = blank.houses.map(usize::from);
        self.missing[block].as_mut_array()[player] &= !blank.digit;
        for line in [row, column] {
            let missing = &mut self.missing[line].as_mut_array()[player];
            *missing &= !blank.digit;
            self.in_line[line].as_mut_array()[player] =
                self.by_blanks[missing.count_ones() as usize];
        }
    }

    /// Works out the marks and the singles afresh, after the players have moved.
    #[inline(always)]
    pub fn look(&mut self) {
        for band in 0..3 {
            for stack in 0..3 {
                self.mark_box(band, stack);
            }
        }
        for first in [0, 3, 6] {
            count_lines(
                &mut self.across[first..][..3],
                &mut self.crowded[9 + first..][..3],
            );
            count_lines(
                &mut self.down[first..][..3],
                &mut self.crowded[18 + first..][..3],
            );
        }
        for band in 0..3 {
            for stack in 0..3 {
                self.follow_pointing(band, stack);
            }
        }
    }

    /// Goes a box at a time, since its nine cells just fit the registers.
    #[inline(always)]
    fn mark_box(&mut self, band: usize, stack: usize) {
        let block = 3 * band + stack;
        let mut marks = [[self.missing[block]; 3]; 3];
        for (row, marks) in (3 * band..).zip(&mut marks) {
            for (column, marks) in (3 * stack..).zip(marks) {
                let cell = 9 * row + column;
                *marks &= self.missing[9 + row] & self.missing[18 + column] & self.empty[cell];
                self.marks[cell] = *marks;
            }
        }
        let [top, middle, bottom] = marks;
        let rows = [
            LaneCount::of(top),
            LaneCount::of(middle),
            LaneCount::of(bottom),
        ];
        self.crowded[block] = LaneCount::twice_in(rows);
        for line in 0..3 {
            self.across[3 * band + line][stack].count = rows[line];
            self.down[3 * stack + line][band].count =
                LaneCount::of([top[line], middle[line], bottom[line]]);
        }
    }

    #[inline(always)]
    fn follow_pointing(&mut self, band: usize, stack: usize) {
        let mut rows = [LaneCount::none(self.simd); 3];
        for (row, count) in (3 * band..).zip(&mut rows) {
            let mut left = [self.across[row][stack].spared; 3];
            for (column, left) in (3 * stack..).zip(&mut left) {
                *left &= self.marks[9 * row + column] & self.down[column][band].spared;
            }
            *count = LaneCount::of(left);
        }
        self.unpointed[3 * band + stack] &= LaneCount::twice_in(rows);
    }

    /// The sum over all the ways in which a cell is a single.
    #[inline(always)]
    pub fn visibility(&self, blank: Blank) -> Lanes<S> {
        let [block, row, column] = blank.houses.map(usize::from);
        let digit = Lanes::splat(self.simd, blank.digit);
        let marks = self.marks[usize::from(blank.cell)];
        let plain = unless(
            Lanes::splat(self.simd, IN_A_BOX),
            self.crowded[block] & digit,
        );
        let pointed = unless(
            Lanes::splat(self.simd, self.sight.pointed),
            self.unpointed[block] & digit,
        );
        let in_line = |line: usize| unless(self.in_line[line], self.crowded[line] & digit);
        let naked = unless(Lanes::splat(self.simd, self.sight.naked), marks ^ digit);
        (plain.max(pointed) + in_line(row) + in_line(column) + naked)
            & self.empty[usize::from(blank.cell)]
    }

    /// How many candidates a cell has. A filled one has none.
    #[inline(always)]
    pub fn candidates(&self, player: usize, blank: Blank) -> u16 {
        self.marks[usize::from(blank.cell)].as_array()[player].count_ones() as u16
    }
}

/// For the three lines that cross the same boxes, finds the crowded digits and what pointing spares. A box with two or
/// three places for a digit, all in one line, points along that line.
#[inline(always)]
fn count_lines<S: Simd>(lines: &mut [[Triad<S>; 3]], crowded: &mut [Lanes<S>]) {
    for (line, crowded) in crowded.iter_mut().enumerate() {
        let beside = |step: usize, triad: usize| lines[(line + step) % 3][triad].count;
        *crowded = LaneCount::twice_in([beside(0, 0), beside(0, 1), beside(0, 2)]);
        let silent =
            |triad: usize| !beside(0, triad).twice | beside(1, triad).once | beside(2, triad).once;
        let [a, b, c] = [silent(0), silent(1), silent(2)];
        for (triad, spared) in lines[line].iter_mut().zip([b & c, a & c, a & b]) {
            triad.spared = spared;
        }
    }
}

/// The values in the lanes where `test` is 0, and 0 in the others.
#[inline(always)]
fn unless<S: Simd>(values: Lanes<S>, test: Lanes<S>) -> Lanes<S> {
    let zero = Lanes::splat(values.simd, 0);
    test.simd_eq(zero).select(values, zero)
}

/// Each value, the same for all the players.
#[inline(always)]
fn for_all<S: Simd, const N: usize>(simd: S, values: [u16; N]) -> [Lanes<S>; N] {
    let mut all = [Lanes::splat(simd, 0); N];
    for (lanes, value) in all.iter_mut().zip(values) {
        *lanes = Lanes::splat(simd, value);
    }
    all
}

/// The visibility of a hidden single in a box, by which the others are measured.
pub(super) const IN_A_BOX: u16 = 100;

/// How visible the other singles are. The sum over a board must fit in 16 bits.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sight {
    /// A hidden single in a box that shows only once other boxes point at its rivals.
    pub pointed: u16,
    /// A hidden single in a row or column has this, divided by the blanks in that line.
    pub line: u16,
    /// A naked single.
    pub naked: u16,
    /// What is on offer even with no single, which bounds the search for one move.
    pub floor: u16,
}
