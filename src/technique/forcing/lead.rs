//! What a search finds, before any proof is written out, and the order of preference among such leads.

use super::web::{Mark, Rule, STATEMENTS, Statement};
use crate::board::Candidates;

/// One statement of a plain chain, with the rule that leads to it from the one before.
#[derive(Debug, Clone, Copy)]
pub(super) struct Hop {
    pub statement: Statement,
    pub rule: Rule,
}

/// The suppositions from which an argument sets out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cases {
    /// One, which ends in a contradiction.
    Refuted(Statement),
    /// A candidate is true or it is not.
    Either(Mark),
    /// Each option of a rule.
    Options(Rule),
}

#[derive(Debug, Clone)]
pub(super) enum Shape {
    /// The hops from the opposite of the conclusion to the conclusion.
    Chain(Vec<Hop>),
    /// The hops from a true candidate back to itself, and all that the loop removes.
    Loop(Vec<Hop>, Box<Candidates>),
    Split(Cases),
}

#[derive(Debug, Clone)]
pub(super) struct Lead {
    pub rank: Rank,
    /// For a loop, the first of its removals.
    pub conclusion: Statement,
    pub shape: Shape,
}

/// Lower is better: the rating, then the count of statements, then the kind of argument, then the order
/// in which a plain search of the board would meet it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u64);

/// The counts beyond which the scale adds another tenth are 4, 6, 8, 12, 16, 24 and so on.
fn length_tenths(count: u32) -> u32 {
    let Some(over) = count.checked_sub(3).filter(|&over| over >= 4) else {
        return 0;
    };
    let octave = over.ilog2();
    2 * octave - 3 + (over >> (octave - 1) & 1)
}

impl Rank {
    const WORST: Self = Self(u64::MAX);

    /// The best rank that an argument of this base rating and count can have.
    #[inline]
    pub fn new(base: u8, count: u32) -> Self {
        let count = count.min(0xff_ffff);
        Self(u64::from(u32::from(base) + length_tenths(count)) << 56 | u64::from(count) << 32)
    }

    /// Breaks ties by the kind of argument, the candidate that it starts from, and its turn there.
    #[inline]
    pub fn then(self, kind: u8, start: Mark, turn: usize) -> Self {
        Self(self.0 | u64::from(kind) << 28 | (start.index() as u64) << 18 | turn as u64)
    }

    pub fn rating(self) -> u8 {
        (self.0 >> 56) as u8
    }

    #[inline]
    pub fn count(self) -> u32 {
        (self.0 >> 32) as u32 & 0xff_ffff
    }
}

/// Keeps the best lead of all, or the best for each conclusion.
pub(super) struct Leads {
    kept: Vec<Lead>,
    best: Rank,
    /// Empty where only the best of all is wanted.
    best_for: Vec<Rank>,
}

impl Leads {
    pub fn best_only() -> Self {
        Self {
            kept: Vec::new(),
            best: Rank::WORST,
            best_for: Vec::new(),
        }
    }

    pub fn for_each_conclusion() -> Self {
        Self {
            best_for: vec![Rank::WORST; STATEMENTS],
            ..Self::best_only()
        }
    }

    /// The rank that a lead must beat, whatever it concludes.
    #[inline]
    pub fn bound(&self) -> Rank {
        if self.best_for.is_empty() {
            self.best
        } else {
            Rank::WORST
        }
    }

    #[inline]
    pub fn bound_for(&self, conclusion: Statement) -> Rank {
        self.best_for
            .get(conclusion.index())
            .copied()
            .unwrap_or(self.best)
    }

    pub fn offer(&mut self, lead: Lead) {
        let mut wanted = false;
        lead.each_conclusion(|conclusion| {
            wanted |= lead.rank < self.bound_for(conclusion);
            if let Some(best) = self.best_for.get_mut(conclusion.index()) {
                *best = lead.rank.min(*best);
            }
        });
        if wanted {
            self.best = self.best.min(lead.rank);
            self.kept.push(lead);
        }
    }

    /// The leads that nothing has beaten, best first.
    pub fn ranked(mut self) -> Vec<Lead> {
        let mut kept = std::mem::take(&mut self.kept);
        kept.retain(|lead| {
            let mut stands = false;
            lead.each_conclusion(|conclusion| stands |= self.bound_for(conclusion) == lead.rank);
            stands
        });
        kept.sort_unstable_by_key(|lead| lead.rank);
        kept
    }
}

impl Lead {
    pub fn each_conclusion(&self, mut visit: impl FnMut(Statement)) {
        match &self.shape {
            Shape::Loop(_, removals) => removals
                .iter()
                .for_each(|gone| visit(Mark::from(gone).off())),
            _ => visit(self.conclusion),
        }
    }

    /// What it removes, unless it concludes a placement.
    pub fn removals(&self) -> Candidates {
        match &self.shape {
            Shape::Loop(_, removals) => **removals,
            _ if self.conclusion.is_on() => Candidates::NONE,
            _ => self.conclusion.candidate().into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_adds_a_tenth_for_each_threshold_exceeded() {
        let thresholds = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256];
        for count in 2..380 {
            let exceeded = thresholds
                .iter()
                .filter(|&&threshold| count - 2 > threshold)
                .count();
            assert_eq!(
                length_tenths(count) as usize,
                exceeded,
                "{count} statements"
            );
        }
    }
}
