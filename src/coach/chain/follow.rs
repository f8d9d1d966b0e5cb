//! Follows a line of statements link by link, until it ends or one fails.

use super::links::{Reason, needed_against, ruled_out_by};
use super::written::{Line, Statement, Strength};
use crate::board::{Candidates, Cells, Digits, Position};

/// A strong link that holds: if one of the sets `gone` is all false, each set of `held` has a true mark.
#[derive(Debug, Clone)]
pub(super) struct Hop {
    /// Several where it is not known which is false, as at the start of `(12=3)r1c56`.
    pub gone: Vec<Candidates>,
    pub held: Vec<Candidates>,
    /// Those of `held` from which the chain goes on.
    pub used: Vec<Candidates>,
    /// The cells that its two statements name.
    pub cells: Cells,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    /// The cells of the statement have no candidate for these of its digits.
    Absent(Digits),
    /// The link is of the same strength as the one before it, or a case starts with a strong one.
    OutOfTurn,
    /// The link does not hold.
    Unfounded,
}

/// Where a line fails.
#[derive(Debug, Clone, Copy)]
pub(super) struct Break {
    /// The place of the statement that is not reached. The link before it is the one that fails.
    pub at: usize,
    pub fault: Fault,
}

impl Hop {
    pub fn gone_marks(&self) -> Candidates {
        self.gone.iter().copied().collect()
    }

    pub fn used_marks(&self) -> Candidates {
        self.used.iter().copied().collect()
    }

    /// For a set at an end of a chain: its digits that could be that end too, given the side that faces inward.
    pub fn other_digits(&self, inward: &[Candidates], position: &Position) -> Vec<Candidates> {
        let [Reason::Set(cells)] = self.reasons(position)[..] else {
            return Vec::new();
        };
        let places = |digit| Candidates::of(cells & position.places(digit), digit);
        let is_linked = |marks: &Candidates| {
            let links_to = |side: &Candidates| {
                !marks.intersects(side) && Reason::between(marks, side, cells, position).is_some()
            };
            inward.iter().all(links_to)
        };
        let digits = position.marks_in(cells).iter();
        digits.map(places).filter(is_linked).collect()
    }

    /// Why what it uses holds, each reason once.
    pub fn reasons(&self, position: &Position) -> Vec<Reason> {
        let mut reasons = Vec::new();
        for (off, on) in
            (self.gone.iter()).flat_map(|off| self.used.iter().map(move |on| (off, on)))
        {
            let reason = Reason::between(off, on, self.cells, position);
            reasons.extend(reason.filter(|reason| !reasons.contains(reason)));
        }
        reasons
    }
}

impl Statement {
    /// Its sets of marks, as far as they are on the board.
    pub fn on_board(&self, position: &Position) -> Vec<Candidates> {
        let options = self.options().into_iter();
        options
            .map(|marks| marks & *position.candidates())
            .collect()
    }
}

/// The strong links of a line. One that starts with a weak link supposes its first statement, and any other denies it.
pub(super) fn follow(line: &Line, position: &Position) -> Result<Vec<Hop>, Break> {
    let mut hops: Vec<Hop> = Vec::new();
    // What is known to be true after a strong link, and to be false after a weak one.
    let mut known = Vec::new();
    for (at, statement) in line.statements.iter().enumerate() {
        let fails = |fault| Err(Break { at, fault });
        let is_absent = |marks: &Candidates| !marks.intersects(position.candidates());
        if let Some(absent) = statement.options().into_iter().find(is_absent) {
            return fails(Fault::Absent(absent.digits()));
        }
        let options = statement.on_board(position);
        let Some(before) = at.checked_sub(1) else {
            known = options;
            continue;
        };
        let strength = line.links[before];
        if line.links[..before].last() == Some(&strength) {
            return fails(Fault::OutOfTurn);
        }
        known = match strength {
            Strength::Weak => across_weak(&known, &options, hops.last_mut()),
            Strength::Strong => {
                let cells = line.statements[before].cells | statement.cells;
                let holds = |off: &Candidates, on: &Candidates| {
                    Reason::between(off, on, cells, position).is_some()
                };
                if before == 0 {
                    // A set's digits that have no part in the link are only listed.
                    known.retain(|off| options.iter().any(|on| holds(off, on)));
                }
                let follows =
                    |on: &Candidates| !known.is_empty() && known.iter().all(|off| holds(off, on));
                let held: Vec<Candidates> = options.into_iter().filter(follows).collect();
                hops.push(Hop {
                    gone: known,
                    used: held.clone(),
                    held: held.clone(),
                    cells,
                });
                held
            }
        };
        if known.is_empty() {
            return fails(Fault::Unfounded);
        }
    }
    Ok(hops)
}

/// The sets of which one is false, given those that are held. It is empty if the weak link fails.
fn across_weak(
    held: &[Candidates],
    options: &[Candidates],
    hop: Option<&mut Hop>,
) -> Vec<Candidates> {
    let ruled_out = ruled_out_by(held);
    let options_gone = options
        .iter()
        .filter(|&&marks| (marks - ruled_out).is_empty());
    let gone: Candidates = options_gone.copied().collect();
    if !gone.is_empty() {
        if let Some(hop) = hop {
            hop.used = needed_against(held, &gone);
        }
        return vec![gone];
    }
    // In `(3-12)r1c12` the 3 leaves no room for both digits, though it rules out neither.
    let crowded_out = ruled_out_by(options);
    match held.iter().any(|&marks| (marks - crowded_out).is_empty()) {
        true => options.to_vec(),
        false => Vec::new(),
    }
}
