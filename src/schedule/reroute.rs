//! Drops the harder steps that singles can find a way around.
//!
//! Pruning keeps the placements in their order. But a removal that unlocked one of them is often not needed at
//! all, once a later step has set off the same singles from the other side.

use super::{Arguing, Deduction, Path, Schedule, movable::MovableStep};
use crate::board::Position;
use crate::technique::singles;

const SINGLES: [&str; 3] = [
    singles::CROSSHATCH,
    singles::HIDDEN_SINGLE,
    singles::NAKED_SINGLE,
];

impl Schedule {
    /// For a path that solves its puzzle. The steps before pencil marks stay as they are.
    pub(super) fn reroute(&self, path: &mut Path) {
        let is_single = |step: &Deduction| step.technique.is_single() || step.is_pencil();
        let Some(fixed) = path
            .steps
            .iter()
            .position(|step| !step.technique.works_without_marks())
        else {
            return;
        };
        let last_singles = SINGLES
            .iter()
            .map(|id| self.tier_of(id))
            .collect::<Option<Vec<_>>>()
            .and_then(|tiers| tiers.into_iter().max());
        // The way around takes every kind of single before anything else, which must suit the profile.
        let comes_after_singles = |step: &Deduction| {
            !step.technique.works_without_marks()
                && self.tier_of(step.technique.id()) > last_singles
        };
        if last_singles.is_none()
            || !path.steps[fixed..]
                .iter()
                .all(|step| is_single(step) || comes_after_singles(step))
        {
            return;
        }
        let mut start = path.start.position.clone();
        path.steps[..fixed]
            .iter()
            .for_each(|step| step.apply(&mut start));
        let mut movables = MovableStep::of_each(path.steps[fixed..].iter().cloned(), &start);
        movables.retain(|movable| !is_single(&movable.step));
        let mut route: Vec<usize> = (0..movables.len()).collect();
        let mut trials = route.clone();
        trials.sort_by_key(|&movable| std::cmp::Reverse((movables[movable].step.rating, movable)));
        for trial in trials {
            if route.contains(&trial) {
                let others = route
                    .iter()
                    .copied()
                    .filter(|&movable| movable != trial)
                    .collect();
                route = solving_route(&movables, others, start.clone()).unwrap_or(route);
            }
        }
        if route.len() < movables.len() {
            let replayed =
                self.replay(route.iter().map(|&movable| &movables[movable]), start, path);
            replayed
                .into_iter()
                .for_each(|steps| drop(path.steps.splice(fixed.., steps)));
        }
    }

    /// The steps with the singles between them, argued afresh.
    fn replay<'a>(
        &self,
        mut movables: impl Iterator<Item = &'a MovableStep>,
        mut position: Position,
        path: &Path,
    ) -> Option<Vec<Deduction>> {
        let mut setting = path.start.setting();
        setting.marks_in_use = true;
        let has_only_singles = |tier: usize| {
            self.tiers[tier]
                .members
                .iter()
                .all(|known| known.is_single() || known.is_penciling())
        };
        let mut steps = Vec::new();
        while !position.is_solved() {
            let step =
                match self.next_among(&position, &mut setting, Arguing::Argued, has_only_singles) {
                    Some(single) => single.into(),
                    None => movables
                        .next()
                        .filter(|movable| movable.fits(&position))?
                        .step
                        .clone(),
                };
            step.apply(&mut position);
            steps.push(step);
        }
        Some(steps)
    }
}

/// Plays singles, and the first waiting step that fits whenever they run out. Returns the steps played, if they solve.
fn solving_route(
    movables: &[MovableStep],
    mut waiting: Vec<usize>,
    mut position: Position,
) -> Option<Vec<usize>> {
    let mut played = Vec::new();
    loop {
        position.place_singles();
        if position.is_solved() {
            return Some(played);
        }
        let next = waiting.remove(
            waiting
                .iter()
                .position(|&movable| movables[movable].fits(&position))?,
        );
        movables[next].step.apply(&mut position);
        played.push(next);
    }
}
