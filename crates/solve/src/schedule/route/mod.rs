//! Finds a lighter way to the end of a path. See this crate's README.
//!
//! Singles cost a reader next to nothing, and can be played in any order. So a path comes down to its **route**: the
//! steps beyond singles, each played when the singles have run out. `trim` and `swap` lighten a route that is known,
//! `beam` searches for a new one, and `direct` for a route of one step. `order` plays a route easiest first, for
//! the `walkthrough` and for a hint's way to the `next_digit`.

mod beam;
mod ceiling;
mod direct;
mod draft;
mod next_digit;
mod offers;
mod order;
mod swap;
mod trim;
mod walkthrough;

use std::rc::Rc;
use std::sync::Arc;

pub use next_digit::is_one_thought;
use tutor_board::Position;
use tutor_techniques::{CatalogEntry, Setting, singles};

use super::movable::MovableStep;
use super::{Arguing, Deduction, Path, Schedule, Start, Until, Watcher};

/// The effort of finding and reading a step, beside that of its premises, counted in premises.
const STEP_WEIGHT: u32 = 3;

const SINGLES: [&str; 3] = [
    singles::CROSSHATCH,
    singles::HIDDEN_SINGLE,
    singles::NAKED_SINGLE,
];

/// What a path is chosen for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum PathRule {
    /// No step is harder than those that it saves.
    #[default]
    Easiest,
    /// The fewest steps and premises.
    Shortest,
}

type Route = Vec<Rc<MovableStep>>;

fn weight_of(step: &Deduction) -> u32 {
    STEP_WEIGHT + step.argument.length()
}

fn weight(route: &[Rc<MovableStep>]) -> u32 {
    route.iter().map(|movable| weight_of(&movable.step)).sum()
}

fn is_beyond_singles(step: &Deduction) -> bool {
    !step.technique.is_single() && !step.is_pencil()
}

/// The search for a route from one position to one aim.
struct Router<'a> {
    schedule: &'a Schedule,
    /// With its singles played.
    start: Position,
    until: Until,
    setting: Setting,
    watcher: Watcher<'a>,
    /// A technique of which the route must keep a step.
    crux: Option<Arc<CatalogEntry>>,
    /// The place of the last tier in which it looks for new steps.
    hardest_tier: usize,
}

/// A path from its first step that needs pencil marks.
struct MarkedPart {
    /// The place of that step in the path, and the position before it.
    from: usize,
    position: Position,
    route: Route,
}

impl Schedule {
    /// Lightens a path that has reached its aim. The steps before pencil marks stay as they are.
    pub(super) fn reroute(&self, path: &mut Path, until: Until, watcher: Watcher<'_>) {
        let Some(part) = self.marked_part(path) else {
            return;
        };
        let mut router = Router::new(self, &path.start, &part.position, until, watcher);
        router.crux = path.crux.clone();
        let before = weight(&part.route);
        let route = router.trimmed(part.route);
        let route = router.swapped(route, PathRule::Easiest);
        if weight(&route) < before
            && let Some(steps) = router.replay(&route, part.position)
        {
            path.steps.splice(part.from.., steps);
        }
    }

    /// There is none where the path needs no marks, or where its steps cannot be moved about.
    fn marked_part(&self, path: &Path) -> Option<MarkedPart> {
        let needs_marks = |step: &Deduction| !step.technique.works_without_marks();
        let from = path.steps.iter().position(needs_marks)?;
        let rest = &path.steps[from..];
        let is_movable = |step: &Deduction| !is_beyond_singles(step) || needs_marks(step);
        // A sum is worked out from the digits placed so far, so singles cannot be played ahead of it.
        if path.start.rules().has_cages()
            || !self.takes_singles_first(rest)
            || !rest.iter().all(is_movable)
        {
            return None;
        }
        let position = path.position_before(from);
        let mut reached = position.clone();
        let mut route = Route::new();
        for step in rest.iter().filter(|step| !step.is_pencil()) {
            if is_beyond_singles(step) {
                route.push(Rc::new(MovableStep::new(step.clone(), &reached)));
            }
            step.apply(&mut reached);
        }
        Some(MarkedPart {
            from,
            route,
            position,
        })
    }

    /// Replaces a path that has reached its aim by the lightest that a search finds.
    pub(super) fn reroute_freely(&self, path: &mut Path, until: Until, watcher: Watcher<'_>) {
        let Some(fixed) = path
            .steps
            .iter()
            .position(|step| !step.technique.is_single())
        else {
            return;
        };
        let fixed = if path.steps[fixed].is_pencil() {
            fixed + 1
        } else {
            fixed
        };
        let rest = &path.steps[fixed..];
        let beyond = || rest.iter().filter(|step| is_beyond_singles(step));
        if !self.takes_singles_first(rest) || beyond().next().is_none() {
            return;
        }
        let position = path.position_before(fixed);
        let mut router = Router::new(self, &path.start, &position, until, watcher);
        let Some(route) = router.search(beyond().map(weight_of).sum()) else {
            return;
        };
        let has_marks =
            path.start.written.is_some() || path.steps[..fixed].iter().any(Deduction::is_pencil);
        let penciling = (!has_marks).then(|| self.pencil_in(&position));
        if let Some(steps) = router.replay(&route, position) {
            path.steps
                .splice(fixed.., penciling.into_iter().chain(steps));
        }
    }

    /// A route takes every kind of single before anything else, which must suit the profile.
    fn takes_singles_first(&self, steps: &[Deduction]) -> bool {
        let tiers: Option<Vec<usize>> = SINGLES.iter().map(|id| self.tier_of(id)).collect();
        let last_singles = tiers.and_then(|tiers| tiers.into_iter().max());
        let mut beyond = steps.iter().filter(|step| is_beyond_singles(step));
        last_singles.is_some()
            && beyond.all(|step| self.tier_of(step.technique.id()) > last_singles)
    }
}

impl Path {
    fn position_before(&self, step: usize) -> Position {
        let mut position = self.start.position.clone();
        for earlier in &self.steps[..step] {
            earlier.apply(&mut position);
        }
        position
    }
}

impl<'a> Router<'a> {
    fn new(
        schedule: &'a Schedule,
        origin: &Start,
        position: &Position,
        until: Until,
        watcher: Watcher<'a>,
    ) -> Self {
        let mut start = position.clone();
        start.place_singles();
        let setting = Setting {
            marks_in_use: true,
            ..origin.setting()
        };
        Self {
            schedule,
            start,
            until,
            setting,
            watcher,
            crux: None,
            hardest_tier: usize::MAX,
        }
    }

    fn has_crux(&self, route: &[Rc<MovableStep>]) -> bool {
        let is_crux = |movable: &Rc<MovableStep>| {
            (self.crux.as_ref()).is_some_and(|crux| Arc::ptr_eq(crux, &movable.step.technique))
        };
        route.iter().any(is_crux)
    }

    fn has_arrived(&self, position: &Position) -> bool {
        self.until.holds(&self.start, position)
    }

    fn tier_of(&self, movable: &MovableStep) -> usize {
        let id = movable.step.technique.id();
        self.schedule.tier_of(id).unwrap_or_default()
    }

    /// The steps of a route with the singles between them, argued afresh.
    fn replay(&self, route: &[Rc<MovableStep>], mut position: Position) -> Option<Vec<Deduction>> {
        let mut steps = Vec::new();
        self.replay_onto(&mut steps, route, &mut position, MarksInUse::All)?;
        self.has_arrived(&position).then_some(steps)
    }

    /// Goes on until the aim is reached, or the route and the singles have both run out.
    fn replay_onto(
        &self,
        steps: &mut Vec<Deduction>,
        route: &[Rc<MovableStep>],
        position: &mut Position,
        marks: MarksInUse,
    ) -> Option<()> {
        let schedule = self.schedule;
        let mut setting = Setting {
            work_left: u64::MAX,
            marks_in_use: marks == MarksInUse::All,
            ..self.setting.clone()
        };
        let has_only_singles = |tier: usize| {
            let mut members = schedule.tiers[tier].members.iter();
            members.all(|known| known.is_single() || known.is_penciling())
        };
        let mut route = route.iter();
        while !self.has_arrived(position) {
            let single =
                schedule.next_among(position, &mut setting, Arguing::Argued, has_only_singles);
            let step = match single {
                Some(single) => single.into(),
                None => match route.next() {
                    Some(next) => next.fits(position).then(|| next.step.clone())?,
                    None => break,
                },
            };
            step.apply(position);
            steps.push(step);
        }
        Some(())
    }
}

/// The pencil marks on the reader's page, which decide how singles are found.
#[derive(Clone, Copy, PartialEq, Eq)]
enum MarksInUse {
    Few,
    All,
}

/// The position after a step and the singles that it opens up.
fn after(step: &Deduction, position: &Position) -> Position {
    let mut after = position.clone();
    step.apply(&mut after);
    after.place_singles();
    after
}
