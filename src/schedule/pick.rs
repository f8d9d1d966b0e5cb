//! Choosing the next step: the easiest tier that finds anything, and the best of its findings.

use std::{
    cmp::Reverse,
    sync::{Arc, LazyLock},
};

use super::{
    Profile, SetupError,
    profile::{Pick, When},
};
use crate::board::{Candidate, House, Position};
use crate::technique::{
    Argument, Catalog, DONE, Finding, Flow, Goal, Indexes, Known, Scan, Setting,
};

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
    pub pick: Pick,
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
                pick: Pick::Useful,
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
        due.into_iter()
            .find_map(|tier| self.best_of_tier(tier, position, setting, &mut indexes, argued))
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
            Pick::First => Goal::First,
            Pick::Cheapest => Goal::Cheapest,
            Pick::Useful => Goal::Useful,
        };
        let (mut best, mut best_merit, mut bound) = (None, None, u32::MAX);
        for member in &tier.members {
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
                        if merit.progress == Progress::Solves {
                            *bound = finding.cost;
                        }
                    }
                    _ => *bound = finding.cost,
                }
                let (rating, argument) = (
                    finding.rating.unwrap_or(tier.rating),
                    argued.then(|| build(argue)),
                );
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
            let stopped = member.finder.find(&mut scan).is_break();
            bound = scan.bound;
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
                let (rating, tier) = (
                    finding.rating.unwrap_or(rating),
                    tier.unwrap_or(self.tiers.len()),
                );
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
        let _ = finder.finder.find(&mut scan);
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

fn build(argue: &dyn Fn(&mut Argument)) -> Box<Argument> {
    let mut argument = Box::default();
    argue(&mut argument);
    argument
}

/// What singles alone achieve after a finding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    Nothing,
    Places,
    PlacesMany,
    Solves,
}

/// How good a finding is among those of its tier; more is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    progress: Progress,
    cost: Reverse<u32>,
    removed: usize,
}

impl Merit {
    fn of(finding: &Finding, position: &Position) -> Self {
        let mut after = position.clone();
        finding.apply(&mut after);
        let removed = position.candidates().len() - after.candidates().len();
        while place_singles(&mut after) {}
        let progress = match position.empty().len() - after.empty().len() {
            _ if after.is_solved() => Progress::Solves,
            0 => Progress::Nothing,
            1..4 => Progress::Places,
            _ => Progress::PlacesMany,
        };
        Self {
            progress,
            cost: Reverse(finding.cost),
            removed,
        }
    }
}

/// One sweep of naked and hidden singles. Returns whether it placed any.
pub(super) fn place_singles(position: &mut Position) -> bool {
    let before = position.empty();
    for cell in position.cells_with_one_and_two().0 {
        if let Some(digit) = position.marks(cell).single() {
            position.place(Candidate::of(cell, digit));
        }
    }
    for house in House::all() {
        for digit in position.lone_digits(house) {
            if let Some(cell) = position.places_in(house, digit).single() {
                position.place(Candidate::of(cell, digit));
            }
        }
    }
    position.empty() != before
}
