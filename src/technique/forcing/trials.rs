//! Which suppositions to try in a nested argument, so that it comes out short.

use std::cmp::Reverse;

use super::{
    engine::{Engine, Logic},
    lead::{Lead, Leads},
    web::{CANDIDATES, Mark, Rule},
};

impl Engine {
    /// Tries to refute candidates until `enough` have failed. Those with the most consequences, whether
    /// true or false, go first.
    pub fn try_boldest(&mut self, leads: &mut Leads, enough: usize) {
        let mut scout = Self::new(&self.web, Logic::Patterns, self.style, self.roomy);
        let mut marks: Vec<Mark> = self.web.undecided().collect();
        marks.sort_by_cached_key(|mark| {
            let [if_true, if_false] = [mark.on(), mark.off()].map(|supposition| {
                let spread = scout.suppose(supposition);
                scout.spreads[spread].steps.len()
            });
            Reverse(if_true * (if_false + 2))
        });
        self.work += scout.work;
        let mut refuted = 0;
        for mark in marks {
            if refuted < enough && !self.is_spent() {
                refuted += usize::from(self.refute(mark.on(), leads));
            }
        }
    }

    /// Keeps the refutations that settle one rule, choosing the rule that gains most for their length.
    /// Where they settle none, all are kept.
    pub fn keep_most_telling(&mut self, refutations: &mut Vec<Lead>) {
        if refutations.len() < 2 {
            return;
        }
        let mut lengths = [None; CANDIDATES];
        for lead in refutations.iter() {
            lengths[lead.conclusion.mark().index()] = Some(lead.rank.count() as usize);
        }
        // A rule with no option left ends the argument, which is worth as much as all statements together.
        let everything = self.web.undecided().count() * 2;
        let mut best: Option<(usize, Rule, Mark)> = None;
        for rule in Rule::all() {
            let length = |mark: Mark| lengths[mark.index()];
            let unrefuted = self
                .web
                .options(rule)
                .filter(|&mark| length(mark).is_none())
                .count();
            if self.web.width(rule) < 2 || unrefuted > 1 {
                continue;
            }
            let all: usize = self.web.options(rule).filter_map(length).sum();
            for left in self
                .web
                .options(rule)
                .filter(|&mark| unrefuted == 0 || length(mark).is_none())
            {
                let spread = self.suppose(left.on());
                let gain = if unrefuted == 0 {
                    everything
                } else {
                    self.spreads[spread].steps.len()
                };
                let worth = gain * 1024 / (all + 2);
                // Of options that all fail, the one with the longest refutation goes on as the main line.
                let spare = |mark: Mark| length(mark).unwrap_or(usize::MAX);
                if best.is_none_or(|(most, _, kept)| (worth, spare(left)) > (most, spare(kept))) {
                    best = Some((worth, rule, left));
                }
            }
        }
        if let Some((_, rule, left)) = best {
            refutations.retain(|lead| {
                lead.conclusion.mark().is_in(rule) && lead.conclusion.mark() != left
            });
        }
    }
}
