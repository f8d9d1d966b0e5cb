//! A step in one line of the forums' notation, which is the same in every language.

use super::Step;
use crate::board::{
    Candidate, Candidates, Cells, ClaimKind, Digits, House, HouseKind, Houses, Premise,
};
use crate::technique::{Kind, compact};

/// The conclusion of a step in Eureka notation.
pub(super) fn conclusion(placements: &[Candidate], removals: &Candidates) -> String {
    let struck = removals.digits().iter().map(|digit| {
        let cells = removals.places(digit).iter().map(|cell| cell.to_string());
        format!("{}<>{digit}", joined(cells, ","))
    });
    let placed = placements
        .iter()
        .map(|placed| format!("{}={}", placed.cell, placed.digit));
    joined(placed.chain(struck), ", ")
}

impl Step {
    /// Its pattern and conclusion: a chain in Eureka, a net by the digits that it forces, and any other by its premises.
    pub(crate) fn shorthand(&self) -> String {
        if let Some(notation) = &self.notation {
            return notation.clone();
        }
        let pattern = match self.kind {
            Kind::Forcing => self.forced_digits(),
            _ => self.cited(),
        };
        let removals = self.eliminations.iter().copied().collect();
        format!("{pattern} => {}", conclusion(self.placements(), &removals))
    }

    /// `(8)c37` for a digit's places in houses, and `(47)r1c23` for the marks of cells.
    fn cited(&self) -> String {
        let mut in_houses = [Digits::NONE; 27];
        let mut cells = Cells::NONE;
        for premise in &self.premises {
            match *premise {
                Premise::Cell { cell } => cells |= cell,
                Premise::House { house, digit } => in_houses[house.index()] |= digit,
            }
        }
        // A grave takes in the whole board, and is known by the cells that it picks out.
        if self.deadly.is_some() && cells == Cells::ALL - self.scene.grid.filled() {
            cells = self.figure.cells.iter().map(|&(cells, _)| cells).collect();
        }
        let mut parts = Vec::new();
        if let Some(pattern) = self
            .deadly
            .as_deref()
            .filter(|pattern| pattern.digits().len() == 2)
        {
            parts.push(format!(
                "({}){}",
                pattern.digits(),
                compact(pattern.cells())
            ));
            cells -= pattern.cells();
        }
        let by_digits = group_by(Houses::ALL.iter(), |house| in_houses[house.index()]);
        for (digits, houses) in by_digits
            .into_iter()
            .filter(|(digits, _)| !digits.is_empty())
        {
            parts.push(format!("({digits}){}", compact_houses(houses)));
        }
        let marks_in =
            |cells: Cells| (self.scene.marks & Candidates::of(cells, Digits::ALL)).digits();
        let sets = match cells.shared_houses().is_empty() && cells.len() <= MOST_CELLS_APART {
            true => cells.iter().map(Cells::from).collect(),
            false => Vec::from_iter((!cells.is_empty()).then_some(cells)),
        };
        parts.extend(sets.into_iter().map(|set| match marks_in(set) {
            Digits::NONE => compact(set),
            digits => format!("({digits}){}", compact(set)),
        }));
        parts.join(", ")
    }

    /// Each outermost supposition with what follows from it, as in `(3)r1c4 -> (2)r7c5, (6)r8c5 -> !`.
    fn forced_digits(&self) -> String {
        let mut line = String::new();
        let mut follows = " -> ";
        let outermost = self
            .clauses
            .iter()
            .filter(|clause| clause.suppositions() == 1);
        for fact in outermost.flat_map(|clause| clause.facts()) {
            let opening = if line.is_empty() { "" } else { " || " };
            line += &match &fact.kind {
                ClaimKind::Suppose { marks } => format!("{opening}{}", statement(marks)),
                ClaimKind::SupposeNot { marks } => format!("{opening}~{}", statement(marks)),
                ClaimKind::Forced { marks, .. } => format!("{follows}{}", statement(marks)),
                ClaimKind::Contradiction { .. } => " -> !".to_owned(),
                _ => continue,
            };
            follows = if fact.kind.is_supposition() {
                " -> "
            } else {
                ", "
            };
        }
        line
    }
}

/// A pattern of more cells than this is written as one set.
const MOST_CELLS_APART: usize = 8;

fn statement(marks: &Candidates) -> String {
    format!("({}){}", marks.digits(), compact(marks.cells()))
}

/// `r25`, or `r2c37b5`.
fn compact_houses(houses: Houses) -> String {
    let kinds: Vec<(HouseKind, Houses)> = group_by(houses.iter(), |house| house.kind());
    let run = |(_, houses): (HouseKind, Houses)| {
        let names = houses.iter().map(|house| house.to_string());
        let shortened = names
            .enumerate()
            .map(|(place, name)| name[place.min(1)..].to_owned());
        joined(shortened, "")
    };
    joined(kinds.into_iter().map(run), "")
}

/// The houses under each key, in the order in which the keys come up.
fn group_by<Key: PartialEq>(
    houses: impl Iterator<Item = House>,
    key_of: impl Fn(House) -> Key,
) -> Vec<(Key, Houses)> {
    let mut groups: Vec<(Key, Houses)> = Vec::new();
    for house in houses {
        let key = key_of(house);
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, houses)) => *houses |= house,
            None => groups.push((key, house.into())),
        }
    }
    groups
}

fn joined(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}
