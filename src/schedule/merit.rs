//! How good a finding is beside the others of its tier.

use std::cmp::Reverse;

use crate::board::Position;
use crate::technique::Finding;

/// A run of this many singles counts as a breakthrough.
const MANY_SINGLES: usize = 4;

/// What singles alone achieve after a finding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Payoff {
    Nothing,
    Places,
    PlacesMany,
    Solves,
}

/// How good a finding is among those of its tier; more is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    payoff: Payoff,
    cost: Reverse<u32>,
    removed: usize,
}

impl Merit {
    pub fn solves(self) -> bool {
        self.payoff == Payoff::Solves
    }

    pub fn of(finding: &Finding, position: &Position) -> Self {
        let mut after = position.clone();
        finding.apply(&mut after);
        let removed = position.candidates().len() - after.candidates().len();
        after.place_singles();
        let payoff = match position.empty().len() - after.empty().len() {
            _ if after.is_solved() => Payoff::Solves,
            0 => Payoff::Nothing,
            1..MANY_SINGLES => Payoff::Places,
            _ => Payoff::PlacesMany,
        };
        Self {
            payoff,
            cost: Reverse(finding.cost),
            removed,
        }
    }
}
