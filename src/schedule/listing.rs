//! All that one technique sees in a position, without the findings that add nothing.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Choice, Schedule,
    pick::{build, look},
};
use crate::board::{Candidate, Position};
use crate::technique::{Argument, CatalogEntry, DONE, Finding, Goal, Indexes, Scan, Setting};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    Places(Candidate),
    Removes(Candidate),
}

/// For each effect, the lowest cost of any finding so far that has it.
struct LowestCosts<'a> {
    position: &'a Position,
    costs: BTreeMap<Effect, u32>,
}

impl<'a> LowestCosts<'a> {
    fn new(position: &'a Position) -> Self {
        Self {
            position,
            costs: BTreeMap::new(),
        }
    }

    /// Notes a finding, and tells whether it is the cheapest way so far to any of its effects.
    fn is_improved_by(&mut self, finding: &Finding) -> bool {
        let removals = (finding.removals & *self.position.candidates()).iter();
        let placement = finding.placement.map(Effect::Places);
        let mut is_improved = false;
        for effect in removals.map(Effect::Removes).chain(placement) {
            let lowest = self.costs.entry(effect).or_insert(u32::MAX);
            is_improved |= finding.cost < *lowest;
            *lowest = finding.cost.min(*lowest);
        }
        is_improved
    }
}

impl Schedule {
    /// Cheapest first. A finding is left out where it adds no placement or removal to the cheaper ones.
    pub fn all<'a>(
        &'a self,
        finder: &'a Arc<CatalogEntry>,
        position: &Position,
        setting: &mut Setting,
    ) -> Vec<Choice<'a>> {
        let tier = self.tier_of(finder.id());
        let rating = tier.map_or(0, |tier| self.tiers[tier].rating);
        let mut found: Vec<Choice<'a>> = Vec::new();
        let mut lowest = LowestCosts::new(position);
        let mut sink = |finding: &Finding, argue: &dyn Fn(&mut Argument), _: &mut u32| {
            if let Some(technique) = self.credited(finder, finding)
                && lowest.is_improved_by(finding)
            {
                found.push(Choice {
                    technique,
                    finding: *finding,
                    rating: finding.rating.unwrap_or(rating),
                    tier: tier.unwrap_or(self.tiers.len()),
                    argument: Some(build(argue)),
                });
            }
            DONE
        };
        let mut scan = Scan {
            position,
            setting,
            indexes: &mut Indexes::default(),
            goal: Goal::All,
            bound: u32::MAX,
            sink: &mut sink,
        };
        // A search that runs out of work leaves that in the setting, and what it has found stands.
        let _ = look(finder, &mut scan);
        // A later, cheaper finding may have made an earlier one needless.
        found.sort_by_key(|choice| choice.finding.cost);
        let mut lowest = LowestCosts::new(position);
        found.retain(|choice| lowest.is_improved_by(&choice.finding));
        found
    }
}
