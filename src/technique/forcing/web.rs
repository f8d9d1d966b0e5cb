//! A position as the engine sees it: 729 candidates, each an option of four of the 324 rules.

use crate::board::{Candidate, Candidates, Cell, Digit, Digits, House, Position, Premise};

pub(super) const CANDIDATES: usize = 729;
pub(super) const STATEMENTS: usize = 2 * CANDIDATES;
pub(super) const RULES: usize = 324;

/// A candidate by number, in the order of cells and then of digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mark(u16);

/// "This candidate is true" or "this candidate is false".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Statement(u16);

/// Nine candidates of which exactly one is true: a cell's digits, or a digit's places in a house.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Rule(u16);

static OPTIONS: [[Mark; 9]; RULES] = {
    let mut options = [[Mark(0); 9]; RULES];
    let mut index = 0;
    while index < RULES * 9 {
        let (rule, slot) = (index / 9, index % 9);
        options[rule][slot] = Mark(match rule {
            0..81 => index,
            _ => House::at(rule / 9 - 9).cell(slot).index() * 9 + rule % 9,
        } as u16);
        index += 1;
    }
    options
};

static SEATS: [[(Rule, u16); 4]; CANDIDATES] = {
    let mut seats = [[(Rule(0), 0); 4]; CANDIDATES];
    let mut index = 0;
    while index < RULES * 9 {
        let (rule, slot) = (index / 9, index % 9);
        seats[OPTIONS[rule][slot].index()][[0, 2, 3, 1][rule / 81]] =
            (Rule(rule as u16), 1 << slot);
        index += 1;
    }
    seats
};

impl Mark {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its cell, box, row and column rules, in that order, each with its own bit there.
    #[inline]
    pub fn seats(self) -> &'static [(Rule, u16); 4] {
        &SEATS[self.index()]
    }

    #[inline]
    pub fn cell_rule(self) -> Rule {
        self.seats()[0].0
    }

    #[inline]
    pub fn is_in(self, rule: Rule) -> bool {
        self.seats().iter().any(|seat| seat.0 == rule)
    }

    #[inline]
    pub fn on(self) -> Statement {
        Statement(self.0 * 2 + 1)
    }

    #[inline]
    pub fn off(self) -> Statement {
        Statement(self.0 * 2)
    }

    #[inline]
    pub fn candidate(self) -> Candidate {
        Candidate::of(Cell::at(self.index() / 9), Digit::at(self.index() % 9))
    }
}

impl From<Candidate> for Mark {
    #[inline]
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self((cell.index() * 9 + digit.index()) as u16)
    }
}

impl Statement {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn mark(self) -> Mark {
        Mark(self.0 / 2)
    }

    #[inline]
    pub fn candidate(self) -> Candidate {
        self.mark().candidate()
    }

    #[inline]
    pub fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The candidates that it rules out at once.
    pub fn strikes(self) -> Candidates {
        if self.is_on() {
            self.candidate().clashes()
        } else {
            self.candidate().into()
        }
    }
}

impl Rule {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..RULES as u16).map(Self)
    }

    pub fn cells() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    #[inline]
    pub fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    #[inline]
    pub fn of_house(house: House, digit: usize) -> Self {
        Self((81 + house.index() * 9 + digit) as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn is_cell(self) -> bool {
        self.0 < 81
    }

    /// The option in the lowest of these slots.
    #[inline]
    pub fn first(self, slots: u16) -> Mark {
        OPTIONS[self.index()][slots.trailing_zeros() as usize]
    }

    /// The options in these slots.
    #[inline]
    pub fn options(self, slots: u16) -> impl Iterator<Item = Mark> {
        let options = &OPTIONS[self.index()];
        each_bit(slots).map(move |slot| options[slot])
    }

    pub fn premise(self) -> Premise {
        match self.index() {
            cell @ 0..81 => Premise::Cell {
                cell: Cell::at(cell),
            },
            rule => Premise::House {
                house: House::at(rule / 9 - 9),
                digit: Digit::at(rule % 9),
            },
        }
    }
}

#[inline]
pub(super) fn each_bit(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

#[inline]
pub(super) fn is_single(slots: u16) -> bool {
    slots != 0 && slots & (slots - 1) == 0
}

#[inline]
pub(super) fn is_pair(slots: u16) -> bool {
    is_single(slots & slots.wrapping_sub(1))
}

/// The open slots of each rule.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Web([u16; RULES]);

impl Web {
    pub fn new(position: &Position) -> Self {
        let mut web = Self([0; RULES]);
        for digit in Digits::ALL {
            for cell in position.places(digit) {
                for &(rule, bit) in Mark::from(Candidate::of(cell, digit)).seats() {
                    web.0[rule.index()] |= bit;
                }
            }
        }
        web
    }

    #[inline]
    pub fn slots(&self, rule: Rule) -> u16 {
        self.0[rule.index()]
    }

    #[inline]
    pub fn width(&self, rule: Rule) -> usize {
        self.slots(rule).count_ones() as usize
    }

    #[inline]
    pub fn options(&self, rule: Rule) -> impl Iterator<Item = Mark> + use<> {
        rule.options(self.slots(rule))
    }

    /// The open candidates of the cells that have a choice.
    pub fn undecided(&self) -> impl Iterator<Item = Mark> {
        Rule::cells()
            .filter(|&cell| !is_single(self.slots(cell)))
            .flat_map(|cell| self.options(cell))
    }

    #[inline]
    pub fn strike(&mut self, mark: Mark) {
        for &(rule, bit) in mark.seats() {
            self.0[rule.index()] &= !bit;
        }
    }
}

/// A set of small numbers in `WORDS` machine words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

pub(super) type Statements = Bits<{ STATEMENTS.div_ceil(64) }>;
pub(super) type Rules = Bits<{ RULES.div_ceil(64) }>;

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    #[inline]
    pub fn of(members: &[usize]) -> Self {
        let mut bits = Self::NONE;
        members.iter().for_each(|&member| bits.add(member));
        bits
    }

    #[inline]
    pub fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub fn add(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn or(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    pub fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline]
    pub fn minus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (word, &bits) in self.0.iter().enumerate() {
            each_bit(bits).for_each(|bit| visit(word * 64 + bit));
        }
    }
}
