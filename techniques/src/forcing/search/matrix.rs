//! A position as an exact cover matrix: 729 candidates, each an option of four of the 324 constraints.
//!
//! A constraint's nine options have the slots 0 to 8, so those that are still open fit in one nine-bit mask.

use tutor_board::{
    BitSet, Candidate, Candidates, Cell, Digit, Digits, House, Position, Premise, each_bit,
    size_of_set,
};

pub(crate) const CANDIDATES: usize = 729;
pub(crate) const STATEMENTS: usize = 2 * CANDIDATES;
pub(crate) const CONSTRAINTS: usize = 4 * RUN;

/// A candidate by number, in the order of cells and then of digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mark(u16);

/// "This candidate is true" or "this candidate is false": twice the candidate's number, plus one if it is true.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Statement(u16);

/// Nine candidates of which exactly one is true: a cell's digits, or a digit's places in a house.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Constraint(u16);

/// A candidate's place in one of its constraints.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Membership {
    pub constraint: Constraint,
    /// The mask of its slot there.
    pub bit: u16,
    /// The slots of the other options, less those that a row or column shares with the box.
    pub own_rivals: u16,
}

pub(crate) type Statements = BitSet<{ STATEMENTS.div_ceil(64) }>;
pub(crate) type Constraints = BitSet<{ CONSTRAINTS.div_ceil(64) }>;

/// Constraints are numbered in four runs of 81: cells, rows, columns and boxes.
const RUN: usize = 81;

/// The places in [`Mark::memberships`]. The scale looks at a candidate's constraints in this order.
pub(crate) const IN_CELL: usize = 0;
pub(crate) const IN_BOX: usize = 1;
pub(crate) const IN_ROW: usize = 2;
pub(crate) const IN_COLUMN: usize = 3;

/// The candidate in each slot of each constraint.
static OPTIONS: [[Mark; 9]; CONSTRAINTS] = {
    let mut options = [[Mark(0); 9]; CONSTRAINTS];
    let mut index = 0;
    while index < CONSTRAINTS * 9 {
        let constraint = index / 9;
        let slot = index % 9;
        let candidate = match Constraint(constraint as u16).premise() {
            Premise::Cell { cell } => Candidate::of(cell, Digit::at(slot)),
            Premise::House { house, digit } => Candidate::of(house.cell(slot), digit),
            Premise::Sum { .. } => panic!("no constraint is a sum"),
        };
        options[constraint][slot] = Mark::of(candidate);
        index += 1;
    }
    options
};

/// The inverse of [`OPTIONS`]: the four constraints of each candidate.
static MEMBERSHIPS: [[Membership; 4]; CANDIDATES] = {
    const PLACE_BY_RUN: [usize; 4] = [IN_CELL, IN_ROW, IN_COLUMN, IN_BOX];
    let unset = Membership {
        constraint: Constraint(0),
        bit: 0,
        own_rivals: 0,
    };
    let mut memberships = [[unset; 4]; CANDIDATES];
    let mut index = 0;
    while index < CONSTRAINTS * 9 {
        let constraint = index / 9;
        let slot = index % 9;
        let mark = OPTIONS[constraint][slot];
        let place = PLACE_BY_RUN[constraint / RUN];
        let met_before = match place {
            IN_ROW | IN_COLUMN => 0b111 << (slot / 3 * 3),
            _ => 1 << slot,
        };
        memberships[mark.index()][place] = Membership {
            constraint: Constraint(constraint as u16),
            bit: 1 << slot,
            own_rivals: !met_before,
        };
        index += 1;
    }
    memberships
};

impl Mark {
    #[inline]
    pub const fn of(Candidate { cell, digit }: Candidate) -> Self {
        Self((cell.index() * 9 + digit.index()) as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its cell, box, row and column constraints, in that order, each with its own bit there.
    #[inline]
    pub fn memberships(self) -> &'static [Membership; 4] {
        &MEMBERSHIPS[self.index()]
    }

    /// Its box, row and column constraints.
    #[inline]
    pub fn house_memberships(self) -> &'static [Membership] {
        &self.memberships()[IN_BOX..]
    }

    #[inline]
    pub fn cell_constraint(self) -> Constraint {
        self.memberships()[IN_CELL].constraint
    }

    #[inline]
    pub fn is_in(self, constraint: Constraint) -> bool {
        self.memberships()
            .iter()
            .any(|member| member.constraint == constraint)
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

impl Constraint {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CONSTRAINTS as u16).map(Self)
    }

    #[inline]
    pub fn of(premise: Premise) -> Self {
        Self(premise.index() as u16)
    }

    pub fn cells() -> impl Iterator<Item = Self> {
        (0..RUN as u16).map(Self)
    }

    #[inline]
    pub fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    #[inline]
    pub fn of_house(house: House, digit: usize) -> Self {
        let digit = Digit::at(digit);
        Self(Premise::House { house, digit }.index() as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub fn is_cell(self) -> bool {
        self.index() < RUN
    }

    /// The option in the lowest of these slots.
    #[inline]
    pub fn first(self, slots: u16) -> Mark {
        self.option(slots.trailing_zeros() as usize)
    }

    #[inline]
    pub fn option(self, slot: usize) -> Mark {
        OPTIONS[self.index()][slot]
    }

    /// The options in these slots.
    #[inline]
    pub fn options(self, slots: u16) -> impl Iterator<Item = Mark> {
        let options = &OPTIONS[self.index()];
        each_bit(slots).map(move |slot| options[slot])
    }

    pub const fn premise(self) -> Premise {
        Premise::at(self.0 as usize)
    }
}

/// Whether just one slot is open: clearing the lowest set bit leaves nothing.
#[inline]
pub(crate) fn is_single(slots: u16) -> bool {
    (slots != 0) & (slots & slots.wrapping_sub(1) == 0)
}

/// Whether just two slots are open.
#[inline]
pub(crate) fn is_pair(slots: u16) -> bool {
    is_single(slots & slots.wrapping_sub(1))
}

/// The open slots of each constraint.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Matrix([u16; CONSTRAINTS]);

impl Matrix {
    pub const EMPTY: Self = Self([0; CONSTRAINTS]);

    pub fn new(position: &Position) -> Self {
        let mut matrix = Self::EMPTY;
        for digit in Digits::ALL {
            for cell in position.places(digit) {
                matrix.add(Mark::of(Candidate::of(cell, digit)));
            }
        }
        matrix
    }

    #[inline]
    pub fn slots(&self, constraint: Constraint) -> u16 {
        self.0[constraint.index()]
    }

    #[inline]
    pub fn width(&self, constraint: Constraint) -> usize {
        size_of_set(self.slots(constraint))
    }

    #[inline]
    pub fn options(&self, constraint: Constraint) -> impl Iterator<Item = Mark> + use<> {
        constraint.options(self.slots(constraint))
    }

    /// The constraints with one option left.
    pub fn singles(&self) -> impl Iterator<Item = Constraint> {
        Constraint::all().filter(|&constraint| is_single(self.slots(constraint)))
    }

    /// The open candidates of the cells that have a choice.
    pub fn undecided(&self) -> Vec<Mark> {
        // Enough for most positions.
        let mut marks = Vec::with_capacity(256);
        for cell in Constraint::cells().filter(|&cell| !is_single(self.slots(cell))) {
            self.options(cell).for_each(|mark| marks.push(mark));
        }
        marks
    }

    #[inline]
    pub fn add(&mut self, mark: Mark) {
        for &Membership {
            constraint, bit, ..
        } in mark.memberships()
        {
            self.0[constraint.index()] |= bit;
        }
    }

    #[inline]
    pub fn strike(&mut self, mark: Mark) {
        for &Membership {
            constraint, bit, ..
        } in mark.memberships()
        {
            self.0[constraint.index()] &= !bit;
        }
    }
}
