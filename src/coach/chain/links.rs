//! What makes a link hold. A set of marks stands for the statement that one of them is true.

use crate::board::{
    Candidate, Candidates, Cell, Cells, Digit, Digits, House, Houses, Position, Premise,
};

/// Why one of two sets of marks has a true one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// They are all of a cell's candidates.
    Cell(Cell),
    /// They are all of a digit's places in a house.
    House(House, Digit),
    /// Without them, these cells of one house would have too few digits.
    Set(Cells),
    /// Without them, two parallel lines would both need the digit in this one house.
    Fish(Houses, House, Digit),
}

impl Reason {
    /// The simplest reason for a strong link. `written` has the cells that its two statements name.
    pub fn between(
        off: &Candidates,
        on: &Candidates,
        written: Cells,
        position: &Position,
    ) -> Option<Self> {
        let others = *position.candidates() - *off - *on;
        let on = *on - *off;
        // A reason that does without one side is no link between the two.
        let joins = |reason: &Self| {
            let options: Candidates = reason
                .premises()
                .into_iter()
                .map(Premise::options)
                .collect();
            options.intersects(off) && options.intersects(&on)
        };
        let digit = (off.digits() & on.digits()).single();
        let set = written & position.empty();
        let digits_left = (others & Candidates::of(set, Digits::ALL)).digits();
        let is_set = !set.shared_houses().is_empty() && digits_left.len() < set.len();
        Self::covered_by(&(*off | on), position)
            .find(joins)
            .or_else(|| Some(Self::Set(set)).filter(|set| is_set && joins(set)))
            .or_else(|| fish(digit?, &others).find(joins))
    }

    /// The cells and houses that have no options but these marks.
    pub fn covered_by(marks: &Candidates, position: &Position) -> impl Iterator<Item = Self> {
        let others = *position.candidates() - *marks;
        let cells = (marks.cells() - others.cells()).iter().map(Self::Cell);
        let houses = marks.digits().iter().flat_map(move |digit| {
            let is_covered = move |house: &House| {
                marks.places(digit).intersects(house.cells())
                    && !others.places(digit).intersects(house.cells())
            };
            (House::all().filter(is_covered)).map(move |house| Self::House(house, digit))
        });
        cells.chain(houses)
    }

    pub fn premises(&self) -> Vec<Premise> {
        let needing = |houses: Houses, digit| {
            let premises = houses.iter().map(|house| Premise::House { house, digit });
            premises.collect()
        };
        match *self {
            Self::Cell(cell) => vec![Premise::Cell { cell }],
            Self::Set(cells) => cells.iter().map(|cell| Premise::Cell { cell }).collect(),
            Self::House(house, digit) => needing(house.into(), digit),
            Self::Fish(lines, _, digit) => needing(lines, digit),
        }
    }
}

/// The pairs of parallel lines whose places among `marks` all lie in one house.
fn fish(digit: Digit, marks: &Candidates) -> impl Iterator<Item = Reason> {
    let places = marks.places(digit);
    let has_places = move |line: &House| places.intersects(line.cells());
    let lines = (Houses::ALL - Houses::BOXES).iter().filter(has_places);
    lines.clone().flat_map(move |first| {
        let is_partner =
            move |line: &House| line.kind() == first.kind() && line.index() > first.index();
        lines.clone().filter(is_partner).filter_map(move |second| {
            let pair = Houses::from(first) | second;
            let shared = (places & pair.cells()).shared_houses().first()?;
            Some(Reason::Fish(pair, shared, digit))
        })
    })
}

/// All that cannot be true if each of these sets has a true mark.
pub(super) fn ruled_out_by(held: &[Candidates]) -> Candidates {
    let by_every_mark = |marks: &Candidates| {
        let clashes = marks.iter().map(Candidate::clashes);
        clashes.reduce(|all, more| all & more).unwrap_or_default()
    };
    let mut ruled_out: Candidates = held.iter().map(by_every_mark).collect();
    // So many different digits in as many cells leave no room there for another.
    let marks: Candidates = held.iter().copied().collect();
    if held.len() == marks.cells().len() && held.len() == marks.digits().len() {
        ruled_out |= Candidates::of(marks.cells(), Digits::ALL - marks.digits());
    }
    ruled_out
}

/// The first of the sets that rules out all of `marks` by itself, or else all of them.
pub(super) fn needed_against(held: &[Candidates], marks: &Candidates) -> Vec<Candidates> {
    let suffices = |one: &&[Candidates]| (*marks - ruled_out_by(one)).is_empty();
    held.chunks(1).find(suffices).unwrap_or(held).to_vec()
}
