//! Choosing the next step: the easiest tier that finds anything, and the best of its findings.

use std::cell::OnceCell;
use std::sync::Arc;

use tutor_board::{Candidates, Position};
use tutor_techniques::{Argument, CatalogEntry, DONE, Finding, Flow, Goal, Indexes, Scan, Setting};

use super::Schedule;
use super::merit::Merit;
use super::profile::PickRule;

/// The units of work that any technique is charged for a look at a position. That covers the searches of a fixed size.
const LOOK_WORK: u64 = 500;
/// The work that a technique may spend on bettering a step that another of its tier has found. It is several times
/// what any needs in the built-in profiles, and keeps a deep search from running where a simple step is at hand.
const BETTERING_WORK: u64 = 5_000_000;

/// Whether a choice comes with its argument. Grading does without, which is much faster.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arguing {
    Argued,
    Bare,
}

/// The finding that a schedule picked.
pub struct Choice<'a> {
    pub technique: &'a Arc<CatalogEntry>,
    pub finding: Finding,
    /// In tenths.
    pub rating: u8,
    /// The place of its tier in the schedule.
    pub tier: usize,
    /// Empty unless it was asked for.
    pub argument: Option<Box<Argument>>,
}

/// What is asked of a tier when its turn comes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TierTurn {
    Skipped,
    /// Its first finding, where it does not matter which is taken.
    Any,
    /// The finding that its rule picks.
    Picked,
}

/// For each tier, the candidates when it last found nothing. It holds for one solve, in which they only dwindle.
#[derive(Clone, Default)]
pub struct Misses(Vec<Option<Candidates>>);

/// One tier's look at one position.
struct TierLook<'a> {
    place: usize,
    goal: Goal,
    arguing: Arguing,
    last_miss: Option<&'a Candidates>,
}

impl PickRule {
    fn goal(self) -> Goal {
        match self {
            Self::First => Goal::First,
            Self::Cheapest => Goal::Cheapest,
            Self::Useful => Goal::Useful,
        }
    }
}

impl Schedule {
    /// The next step.
    pub fn next(
        &self,
        position: &Position,
        setting: &mut Setting,
        arguing: Arguing,
    ) -> Option<Choice<'_>> {
        self.next_among(position, setting, arguing, |_| true)
    }

    /// The next step from the tiers at the places that `is_tried` accepts. It is asked as each tier's turn comes.
    pub fn next_among(
        &self,
        position: &Position,
        setting: &mut Setting,
        arguing: Arguing,
        mut is_tried: impl FnMut(usize) -> bool,
    ) -> Option<Choice<'_>> {
        let mut indexes = Indexes::default();
        let marks_in_use = setting.marks_in_use;
        let due = (0..self.tiers.len()).filter(|&tier| {
            self.tiers[tier].is_due(position.rules(), marks_in_use) && is_tried(tier)
        });
        for tier in due {
            let look = TierLook {
                place: tier,
                goal: self.tiers[tier].pick.goal(),
                arguing,
                last_miss: None,
            };
            let best = self.best_of_tier(&look, position, setting, &mut indexes);
            // A tier that was cut short may have missed a step, so a harder one must not take its turn.
            if best.is_some() || setting.work_left == 0 {
                return best;
            }
        }
        None
    }

    /// The next step of a solve. A search looks again only at what has changed since it last missed.
    pub(crate) fn next_after_misses(
        &self,
        position: &Position,
        setting: &mut Setting,
        misses: &mut Misses,
        arguing: Arguing,
        mut turn: impl FnMut(usize) -> TierTurn,
    ) -> Option<Choice<'_>> {
        let mut indexes = Indexes::default();
        for (place, tier) in self.tiers.iter().enumerate() {
            if !tier.is_due(position.rules(), setting.marks_in_use) {
                continue;
            }
            let goal = match turn(place) {
                TierTurn::Skipped => continue,
                TierTurn::Any => Goal::First,
                TierTurn::Picked => tier.pick.goal(),
            };
            let look = TierLook {
                place,
                goal,
                arguing,
                last_miss: misses.0.get(place).and_then(Option::as_ref),
            };
            let best = self.best_of_tier(&look, position, setting, &mut indexes);
            if best.is_some() || setting.work_left == 0 {
                return best;
            }
            misses.0.resize(self.tiers.len(), None);
            misses.0[place] = Some(*position.candidates());
        }
        None
    }

    fn best_of_tier(
        &self,
        &TierLook {
            place,
            goal,
            arguing,
            last_miss,
        }: &TierLook<'_>,
        position: &Position,
        setting: &mut Setting,
        indexes: &mut Indexes,
    ) -> Option<Choice<'_>> {
        let tier = &self.tiers[place];
        let mut best = None;
        let mut best_merit = None;
        let openness = OnceCell::new();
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
                        let merit = Merit::of(finding, position, &openness);
                        if Some(merit) <= best_merit {
                            return DONE;
                        }
                        best_merit = Some(merit);
                        if merit.solves() {
                            *bound = finding.cost;
                        }
                    }
                    _ => *bound = finding.cost,
                }
                let rating = finding.rating.unwrap_or(tier.rating);
                let argument = (arguing == Arguing::Argued).then(|| build(position, argue));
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
            let mut scan = Scan::new(
                position,
                setting,
                indexes,
                tutor_techniques::Wish {
                    goal,
                    bound,
                    last_miss,
                },
                &mut sink,
            );
            let stopped = look(member, &mut scan).is_break();
            bound = scan.bound();
            setting.work_left += held_back;
            if stopped {
                break;
            }
        }
        best
    }

    /// The technique that a finding goes under, unless that has been dropped.
    pub(super) fn credited<'a>(
        &'a self,
        finder: &'a Arc<CatalogEntry>,
        finding: &Finding,
    ) -> Option<&'a Arc<CatalogEntry>> {
        match finding.name {
            None => Some(finder),
            Some(id) if self.has_dropped(id) => None,
            Some(id) => self.catalog.get(id),
        }
    }
}

pub(super) fn look(technique: &CatalogEntry, scan: &mut Scan<'_>) -> Flow {
    if !technique.holds_under(scan.rules()) {
        return DONE;
    }
    scan.spend(LOOK_WORK)?;
    technique.finder.find(scan)
}

pub(super) fn build(position: &Position, argue: &dyn Fn(&mut Argument)) -> Box<Argument> {
    let mut argument = Box::new(Argument::under(position.rules()));
    argue(&mut argument);
    argument
}
