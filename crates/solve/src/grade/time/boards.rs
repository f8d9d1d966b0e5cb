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
    /// The players who have yet to fill it.
    pub left_for: u8,
}

impl Blank {
    pub fn new(cell: usize, digit: u8) -> Self {
        Self {
            cell: cell as u8,
            houses: HOUSES[cell],
            digit: 1 << (digit - 1),
            left_for: PLAYERS as u8,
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
        Self::of(none, none, none)
    }

    #[inline(always)]
    fn of(a: Lanes<S>, b: Lanes<S>, c: Lanes<S>) -> Self {
        Self {
            once: a | b | c,
            twice: a & b | (a | b) & c,
        }
    }

    /// The digits that have at least two places in three triads together.
    #[inline(always)]
    fn twice_in(a: Self, b: Self, c: Self) -> Lanes<S> {
        Self::of(a.once, b.once, c.once).twice | a.twice | b.twice | c.twice
    }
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
    blanks_in: [Lanes<S>; 27],
    marks: [Lanes<S>; 81],
    /// By house, the digits that have several places.
    crowded: [Lanes<S>; 27],
    /// By box, the digits that pointing has never left with one place.
    unpointed: [Lanes<S>; 9],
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
            blanks_in: for_all(simd, blanks_in),
        }
    }

    #[inline(always)]
    pub fn fill(&mut self, player: usize, blank: Blank) {
        self.empty[usize::from(blank.cell)].as_mut_array()[player] = 0;
        let [block, row, column] = blank.houses.map(usize::from);
        self.missing[block].as_mut_array()[player] &= !blank.digit;
        for line in [row, column] {
            self.missing[line].as_mut_array()[player] &= !blank.digit;
            let left = &mut self.blanks_in[line].as_mut_array()[player];
            *left -= 1;
            self.in_line[line].as_mut_array()[player] = self.by_blanks[usize::from(*left)];
        }
    }

    /// Works out the marks and the singles afresh, after the players have moved.
    #[inline(always)]
    pub fn look(&mut self) {
        for row in 0..9 {
            for stack in 0..3 {
                let open = self.missing[row / 3 * 3 + stack] & self.missing[9 + row];
                for column in 3 * stack..3 * stack + 3 {
                    let cell = 9 * row + column;
                    self.marks[cell] = open & self.missing[18 + column] & self.empty[cell];
                }
            }
        }
        let across = self.count_triads(9, 1);
        let down = self.count_triads(1, 9);
        for house in 0..9 {
            let (first_row, stack) = (house / 3 * 3, house % 3);
            let in_box = |row: usize| across[first_row + row][stack];
            let in_line = |[a, b, c]: [LaneCount<S>; 3]| LaneCount::twice_in(a, b, c);
            self.crowded[house] = LaneCount::twice_in(in_box(0), in_box(1), in_box(2));
            self.crowded[9 + house] = in_line(across[house]);
            self.crowded[18 + house] = in_line(down[house]);
        }
        self.follow_pointing(&spared(self.simd, &across), &spared(self.simd, &down));
    }

    /// Of the lines that start `apart` cells apart, and whose cells are `along` apart.
    #[inline(always)]
    fn count_triads(&self, apart: usize, along: usize) -> Triads<LaneCount<S>> {
        let mut counts = [[LaneCount::none(self.simd); 3]; 9];
        for (line, counts) in counts.iter_mut().enumerate() {
            for (triad, count) in counts.iter_mut().enumerate() {
                let marks = |place: usize| self.marks[line * apart + (3 * triad + place) * along];
                *count = LaneCount::of(marks(0), marks(1), marks(2));
            }
        }
        counts
    }

    #[inline(always)]
    fn follow_pointing(&mut self, across: &Triads<Lanes<S>>, down: &Triads<Lanes<S>>) {
        for block in 0..9 {
            let (band, stack) = (block / 3, block % 3);
            let mut rows = [LaneCount::none(self.simd); 3];
            for (row, count) in (3 * band..).zip(&mut rows) {
                let mut left = [across[row][stack]; 3];
                for (column, left) in (3 * stack..).zip(&mut left) {
                    *left &= self.marks[9 * row + column] & down[column][band];
                }
                *count = LaneCount::of(left[0], left[1], left[2]);
            }
            self.unpointed[block] &= LaneCount::twice_in(rows[0], rows[1], rows[2]);
        }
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

/// The digits that no other box rules out of each triad. A box with two or three places for a digit, all in one
/// line, points along that line.
#[inline(always)]
fn spared<S: Simd>(simd: S, counts: &Triads<LaneCount<S>>) -> Triads<Lanes<S>> {
    let mut spared = [[Lanes::splat(simd, 0); 3]; 9];
    for (line, spared) in spared.iter_mut().enumerate() {
        let beside = |step: usize| &counts[line / 3 * 3 + (line + step) % 3];
        let silent = |triad: usize| {
            !counts[line][triad].twice | beside(1)[triad].once | beside(2)[triad].once
        };
        let [a, b, c] = [silent(0), silent(1), silent(2)];
        *spared = [b & c, a & c, a & b];
    }
    spared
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
