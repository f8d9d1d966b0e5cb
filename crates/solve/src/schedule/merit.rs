//! How good a finding is beside the others of its tier.

use std::cell::OnceCell;
use std::cmp::Reverse;

use tutor_board::House;
use tutor_board::Position;
use tutor_techniques::Finding;

/// A run of this many singles counts as a breakthrough.
const MANY_SINGLES: usize = 4;

/// What it costs to find a step at all, beside the cost of following it.
const FINDING_COST: i64 = 30;
/// Scales a ratio so that it can be compared as a whole number.
const PRECISION: i64 = 1000;

/// For a cell or house with so many options, a hundred times their binary logarithm.
const OPENNESS: [i64; 10] = [0, 0, 100, 158, 200, 232, 258, 281, 300, 317];

/// A count for each digit, in four bits each.
type DigitCounts = u64;
const COUNT_BITS: usize = 4;

/// For each set of digits, a count of one for each.
static ONE_EACH: [DigitCounts; 512] = {
    let mut counts = [0; 512];
    let mut set = 1;
    while set < counts.len() {
        counts[set] = counts[set >> 1] << COUNT_BITS | (set & 1) as DigitCounts;
        set += 1;
    }
    counts
};

/// How far a position is from solved. A removal counts most where it leaves few options.
pub(super) fn openness(position: &Position) -> i64 {
    let mut sum = 0;
    let mut places = [0; House::COUNT];
    for cell in position.empty() {
        let marks = position.marks(cell);
        sum += OPENNESS[marks.len()];
        for house in position.rules().houses_of(cell) {
            places[house.index()] += ONE_EACH[usize::from(marks.bits())];
        }
    }
    for counts in places.into_iter().filter(|&counts| counts != 0) {
        for digit in 0..9 {
            sum += OPENNESS[(counts >> (COUNT_BITS * digit)) as usize % (1 << COUNT_BITS)];
        }
    }
    sum
}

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
    /// What it takes off the board for its cost. Of those that solve, the cheapest is best.
    gain: i64,
    cost: Reverse<u32>,
    removed: usize,
}

impl Merit {
    pub fn solves(self) -> bool {
        self.payoff == Payoff::Solves
    }

    /// `at_first` keeps the position's openness, which all its findings share.
    pub fn of(finding: &Finding, position: &Position, at_first: &OnceCell<i64>) -> Self {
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
        let opened = || at_first.get_or_init(|| openness(position)) - openness(&after);
        let gain = match payoff {
            Payoff::Solves => 0,
            _ => opened() * PRECISION / (i64::from(finding.cost) + FINDING_COST),
        };
        Self {
            payoff,
            gain,
            cost: Reverse(finding.cost),
            removed,
        }
    }
}
