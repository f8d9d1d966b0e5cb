//! Choosing the next step: the easiest tier that finds anything, and the best of its findings.

use std::{
    cmp::Reverse,
    sync::{Arc, LazyLock},
};

use super::{
    Profile, SetupError,
    profile::{PickRule, When},
};
use crate::board::{Candidate, Position};
use crate::technique::{
    Argument, Catalog, DONE, Finding, Flow, Goal, Indexes, Known, Scan, Setting,
};

/// The units of work that any technique is charged for a look at a position. That covers the searches of a fixed size.
const LOOK_WORK: u64 = 500;
/// The work that a technique may spend on bettering a step that another of its tier has found. It is several times
/// what any needs in the built-in profiles, and keeps a deep search from running where a simple step is at hand.
const BETTERING_WORK: u64 = 5_000_000;

/// A profile bound to a catalog's techniques.
#[derive(Debug, Clone)]
pub(crate) struct Schedule {
    pub catalog: Catalog,
    pub tiers: Vec<Tier>,
    pub prune: bool,
    /// Techniques that were dropped, which a search must not name a finding after.
    dropped: Vec<Arc<Known>>,
}

#[derive(Debug, Clone)]
pub(crate) struct Tier {
    pub members: Vec<Arc<Known>>,
    pub pick: PickRule,
    pub when: When,
    /// In tenths.
    pub rating: u8,
}

/// The finding that a schedule picked.
pub(crate) struct Choice<'a> {
    pub technique: &'a Arc<Known>,
    pub finding: Finding,
    /// In tenths.
    pub rating: u8,
    /// The place of its tier in the schedule.
    pub tier: usize,
    /// Empty unless it was asked for.
    pub argument: Option<Box<Argument>>,
}

impl Schedule {
    /// The default profile: every built-in technique, easiest for a person first.
    pub fn standard() -> &'static Self {
        static STANDARD: LazyLock<Schedule> = LazyLock::new(|| Schedule::built_in("default"));
        &STANDARD
    }

    pub fn built_in(profile: &str) -> Self {
        Profile::named(profile)
            .and_then(|profile| Self::new(Catalog::builtin().clone(), &profile))
            .expect("the built-in profiles name only built-in techniques")
    }

    pub fn new(catalog: Catalog, profile: &Profile) -> Result<Self, SetupError> {
        let mut tiers: Vec<Tier> = Vec::new();
        for tier in &profile.tiers {
            let mut members = Vec::new();
            for name in &tier.names {
                members.extend(catalog.resolve(name).map_err(SetupError)?);
            }
            // A tier without a rating counts as a little harder than the one before.
            let following = tiers
                .last()
                .map_or(10, |before| before.rating.saturating_add(3));
            let rating = tier
                .rating
                .map_or(following, |rating| (rating * 10.0).round() as u8);
            tiers.push(Tier {
                members,
                pick: tier.pick,
                when: tier.when,
                rating,
            });
        }
        Ok(Self {
            catalog,
            tiers,
            prune: profile.prune,
            dropped: Vec::new(),
        })
    }

    /// Drops every technique for which `unwanted` holds.
    pub fn drop_techniques(&mut self, unwanted: impl Fn(&Known) -> bool) {
        self.dropped.extend(
            self.catalog
                .listed()
                .filter(|known| unwanted(known))
                .cloned(),
        );
        self.tiers
            .iter_mut()
            .for_each(|tier| tier.members.retain(|known| !unwanted(known)));
    }

    /// Gives a technique a tier of its own, after the tier at `place`.
    pub fn insert_after(&mut self, place: usize, technique: Arc<Known>) {
        let rating = self.tiers[place].rating;
        self.tiers.insert(
            place + 1,
            Tier {
                members: vec![technique],
                pick: PickRule::Useful,
                when: When::Always,
                rating,
            },
        );
    }

    /// The place of the last tier that has this technique.
    pub fn tier_of(&self, id: &str) -> Option<usize> {
        self.tiers
            .iter()
            .rposition(|tier| tier.members.iter().any(|known| known.id() == id))
    }

    /// The next step, with its argument if `argued`.
    pub fn next(
        &self,
        position: &Position,
        setting: &mut Setting,
        argued: bool,
    ) -> Option<Choice<'_>> {
        self.next_among(position, setting, argued, |_| true)
    }

    /// The next step from the tiers at the places that `is_tried` accepts. It is asked as each tier's turn comes.
    pub fn next_among(
        &self,
        position: &Position,
        setting: &mut Setting,
        argued: bool,
        mut is_tried: impl FnMut(usize) -> bool,
    ) -> Option<Choice<'_>> {
        let mut indexes = Indexes::default();
        let out_of_turn = if setting.marks_in_use {
            When::NoMarks
        } else {
            When::Marks
        };
        let due = (0..self.tiers.len())
            .filter(|&tier| self.tiers[tier].when != out_of_turn && is_tried(tier));
        for tier in due {
            let best = self.best_of_tier(tier, position, setting, &mut indexes, argued);
            // A tier that was cut short may have missed a step, so a harder one must not take its turn.
            if best.is_some() || setting.work_left == 0 {
                return best;
            }
        }
        None
    }

    fn best_of_tier(
        &self,
        place: usize,
        position: &Position,
        setting: &mut Setting,
        indexes: &mut Indexes,
        argued: bool,
    ) -> Option<Choice<'_>> {
        let tier = &self.tiers[place];
        let goal = match tier.pick {
            PickRule::First => Goal::First,
            PickRule::Cheapest => Goal::Cheapest,
            PickRule::Useful => Goal::Useful,
        };
        let mut best = None;
        let mut best_merit = None;
        let mut bound = u32::MAX;
        for member in &tier.members {
            let held_back = match best {
                Some(_) => setting.work_left.saturating_sub(BETTERING_WORK),
                None => 0,
            };
            setting.work_left -= held_back;
            let mut sink = |finding: &Finding, argue: &dyn Fn(&mut Argument), bound: &mut u32| {
                let Some(technique) = self.credited(member, finding) else {
                    return DONE;
                };
                match goal {
                    Goal::Useful => {
                        let merit = Merit::of(finding, position);
                        if Some(merit) <= best_merit {
                            return DONE;
                        }
                        best_merit = Some(merit);
                        if merit.progress == Payoff::Solves {
                            *bound = finding.cost;
                        }
                    }
                    _ => *bound = finding.cost,
                }
                let rating = finding.rating.unwrap_or(tier.rating);
                let argument = argued.then(|| build(argue));
                best = Some(Choice {
                    technique,
                    finding: *finding,
                    rating,
                    tier: place,
                    argument,
                });
                if goal == Goal::First {
                    Flow::Break(())
                } else {
                    DONE
                }
            };
            let mut scan = Scan {
                position,
                setting,
                indexes,
                goal,
                bound,
                sink: &mut sink,
            };
            let stopped = look(member, &mut scan).is_break();
            bound = scan.bound;
            setting.work_left += held_back;
            if stopped {
                break;
            }
        }
        best
    }

    /// The technique that a finding goes under, unless that has been dropped.
    fn credited<'a>(&'a self, finder: &'a Arc<Known>, finding: &Finding) -> Option<&'a Arc<Known>> {
        match finding.name {
            None => Some(finder),
            Some(id) if self.dropped.iter().any(|known| known.id() == id) => None,
            Some(id) => self.catalog.get(id),
        }
    }

    /// All that one technique sees in a position, cheapest first. A finding is left out where it adds no
    /// placement or removal to the cheaper ones.
    pub fn all<'a>(
        &'a self,
        finder: &'a Arc<Known>,
        position: &Position,
        setting: &mut Setting,
    ) -> Vec<Choice<'a>> {
        let tier = self.tier_of(finder.id());
        let rating = tier.map_or(0, |tier| self.tiers[tier].rating);
        let mut found: Vec<Choice<'a>> = Vec::new();
        // For each effect, the lowest cost seen so far. A placement has the slot after its removal.
        let mut lowest = vec![[u32::MAX; 2]; 729];
        let effects = |finding: &Finding| -> Vec<(usize, usize)> {
            let slot = |candidate: Candidate| candidate.cell.index() * 9 + candidate.digit.index();
            let removals = (finding.removals & *position.candidates())
                .iter()
                .map(|removed| (slot(removed), 0));
            removals
                .chain(finding.placement.map(|placed| (slot(placed), 1)))
                .collect()
        };
        let mut sink = |finding: &Finding, argue: &dyn Fn(&mut Argument), _: &mut u32| {
            let mut improves = false;
            let Some(technique) = self.credited(finder, finding) else {
                return DONE;
            };
            for (slot, kind) in effects(finding) {
                improves |= finding.cost < lowest[slot][kind];
                lowest[slot][kind] = finding.cost.min(lowest[slot][kind]);
            }
            if improves {
                let rating = finding.rating.unwrap_or(rating);
                let tier = tier.unwrap_or(self.tiers.len());
                found.push(Choice {
                    technique,
                    finding: *finding,
                    rating,
                    tier,
                    argument: Some(build(argue)),
                });
            }
            DONE
        };
        let indexes = &mut Indexes::default();
        let mut scan = Scan {
            position,
            setting,
            indexes,
            goal: Goal::All,
            bound: u32::MAX,
            sink: &mut sink,
        };
        let _ = look(finder, &mut scan);
        found.sort_by_key(|choice| choice.finding.cost);
        let mut covered = vec![[false; 2]; 729];
        found.retain(|choice| {
            let news = effects(&choice.finding).into_iter();
            news.filter(|&(slot, kind)| !std::mem::replace(&mut covered[slot][kind], true))
                .count()
                > 0
        });
        found
    }
}

fn look(technique: &Known, scan: &mut Scan<'_>) -> Flow {
    scan.spend(LOOK_WORK)?;
    technique.finder.find(scan)
}

fn build(argue: &dyn Fn(&mut Argument)) -> Box<Argument> {
    let mut argument = Box::default();
    argue(&mut argument);
    argument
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
struct Merit {
    progress: Payoff,
    cost: Reverse<u32>,
    removed: usize,
}

impl Merit {
    fn of(finding: &Finding, position: &Position) -> Self {
        let mut after = position.clone();
        finding.apply(&mut after);
        let removed = position.candidates().len() - after.candidates().len();
        after.place_singles();
        let progress = match position.empty().len() - after.empty().len() {
            _ if after.is_solved() => Payoff::Solves,
            0 => Payoff::Nothing,
            1..4 => Payoff::Places,
            _ => Payoff::PlacesMany,
        };
        Self {
            progress,
            cost: Reverse(finding.cost),
            removed,
        }
    }
}
