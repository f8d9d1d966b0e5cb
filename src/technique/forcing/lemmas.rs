//! Further removals for a spread whose singles have run out: patterns, and arguments nested in it.

use std::{ops::Range, rc::Rc};

use super::{
    engine::{Cause, Engine, Front, Logic, STATEMENT_WORK},
    lead::{Cases, Lead, Leads, Shape},
    patterns::{Narrowed, Pattern},
    plain,
    web::{Mark, Rule, Statement, Web},
};

/// Units of work for one search for patterns, and for setting up a nested search.
const PATTERN_WORK: u64 = 600;
const NESTING_WORK: u64 = 3000;

pub(super) enum Ground {
    Pattern(Pattern),
    /// An argument in the web as it then stood, by some logic of its own.
    Nested(Rc<Web>, Logic, Lead),
}

pub(super) struct Lemma {
    pub ground: Ground,
    /// Where [`Engine::parents`] has the steps that made it possible.
    pub parents: Range<usize>,
    /// What it adds to the count of an argument that uses it.
    pub weight: u32,
    /// The same for the same nested argument in another branch.
    pub fingerprint: u64,
}

impl Logic {
    /// The logics of nested searches, of which the first to find anything is used. `None` is plain chains.
    fn nested(self) -> Vec<Option<Self>> {
        match self {
            Self::Chains => vec![None],
            Self::Branches => vec![None, Some(Self::Static)],
            Self::Nets(level) => {
                vec![Some(
                    [Self::Singles, Self::Patterns, Self::Chains, Self::Branches]
                        [usize::from(level)],
                )]
            }
            Self::Trials(depth) => [Self::Singles, Self::Patterns]
                .into_iter()
                .chain((1..depth).map(Self::Trials))
                .map(Some)
                .collect(),
            _ => Vec::new(),
        }
    }
}

fn scramble(statement: Statement) -> u64 {
    let mixed = (statement.index() as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

impl Engine {
    /// Records the removals of the simplest kind of lemma that has any, and returns whether one does.
    pub fn add_lemmas(&mut self, front: &mut Front) -> bool {
        let before = self.steps.len();
        self.add_patterns(front);
        if self.steps.len() == before {
            for logic in self.logic.nested() {
                if self.steps.len() == before && !self.is_spent() {
                    self.add_nested(front, logic);
                }
            }
        }
        self.steps.len() > before
    }

    fn add_patterns(&mut self, front: &mut Front) {
        self.work += PATTERN_WORK;
        let mut found = std::mem::take(&mut self.scratch.patterns);
        Narrowed {
            before: &self.web,
            now: &front.live,
            roomy: self.roomy,
        }
        .find(&mut found);
        let mut removals = Vec::new();
        for &(_, pattern) in &found {
            if pattern
                .bases
                .iter()
                .any(|base| self.barred.has(base.index()))
            {
                continue;
            }
            removals.clear();
            removals.extend(pattern.removals(&front.live));
            removals.sort_unstable();
            let parents =
                self.gather_parents(front, &pattern.bases, |mark| !pattern.is_covered(mark));
            let lemma = Lemma {
                ground: Ground::Pattern(pattern),
                parents,
                weight: 0,
                fingerprint: 0,
            };
            self.add_lemma(front, lemma, &removals);
        }
        self.scratch.patterns = found;
    }

    fn add_nested(&mut self, front: &mut Front, logic: Option<Logic>) {
        let new = || {
            Box::new(Self::new(
                &front.live,
                Logic::Static,
                self.style,
                self.roomy,
            ))
        };
        let mut inner = self.scratch.inner.take().unwrap_or_else(new);
        (inner.web, inner.logic) = (front.live.clone(), logic.unwrap_or(Logic::Static));
        (inner.work, inner.work_limit) = (self.work + NESTING_WORK, self.work_limit);
        inner.forget();
        let mut leads = Leads::for_each_conclusion();
        match (logic, self.logic) {
            (None, _) => inner.work += STATEMENT_WORK * plain::search(&inner.web, &mut leads),
            (Some(Logic::Trials(_)), _) => inner.try_boldest(&mut leads, 1),
            (_, Logic::Trials(_)) => front
                .live
                .undecided()
                .for_each(|mark| _ = inner.refute(mark.on(), &mut leads)),
            _ => inner.search(&mut leads, |_| true),
        }
        let mut leads = leads.ranked();
        if matches!(self.logic, Logic::Trials(_)) {
            inner.keep_most_telling(&mut leads);
        }
        let (web, mut removals) = (Rc::new(front.live.clone()), Vec::new());
        for lead in leads {
            removals.clear();
            lead.each_conclusion(|conclusion| match conclusion.mark() {
                mark if conclusion.is_on() => {
                    removals.extend(web.options(mark.cell_rule()).filter(|&m| m != mark))
                }
                mark => removals.push(mark),
            });
            if removals
                .iter()
                .all(|mark| front.known.has(mark.off().index()))
            {
                continue;
            }
            let (rules, fingerprint) = inner.footing(&lead);
            let (parents, weight) = (
                self.gather_parents(front, &rules, |_| true),
                lead.rank.count(),
            );
            let ground = Ground::Nested(web.clone(), inner.logic, lead);
            self.add_lemma(
                front,
                Lemma {
                    ground,
                    parents,
                    weight,
                    fingerprint,
                },
                &removals,
            );
        }
        self.work = inner.work;
        self.scratch.inner = Some(inner);
    }

    /// The rules whose narrowing the scale counts toward a nested argument, and that argument's fingerprint.
    fn footing(&mut self, lead: &Lead) -> (Vec<Rule>, u64) {
        let (mut rules, mut fingerprint) = (Vec::new(), 0u64);
        match &lead.shape {
            Shape::Chain(hops) | Shape::Loop(hops, _) => {
                let both_ways = matches!(lead.shape, Shape::Loop(..));
                rules.extend(
                    hops.iter()
                        .filter(|hop| both_ways || hop.statement.is_on())
                        .map(|hop| hop.rule),
                );
                fingerprint = hops
                    .iter()
                    .fold(0, |sum, hop| sum.rotate_left(7) ^ scramble(hop.statement));
            }
            &Shape::Split(cases) => {
                if let Cases::Options(rule) = cases {
                    rules.push(rule);
                }
                for end in self.ends(cases, lead.conclusion) {
                    self.walk(&[end], |step, _| {
                        fingerprint = fingerprint.wrapping_add(scramble(step.statement));
                        if let Cause::Last(rule, _) = step.cause {
                            rules.push(rule);
                        }
                    });
                    fingerprint = fingerprint.rotate_left(7);
                }
            }
        }
        (rules, fingerprint)
    }

    /// Lists the steps that struck options of these rules.
    fn gather_parents(
        &mut self,
        front: &Front,
        rules: &[Rule],
        counts: impl Fn(Mark) -> bool,
    ) -> Range<usize> {
        let start = self.parents.len();
        for &rule in rules {
            let struck = rule.options(self.web.slots(rule) & !front.live.slots(rule));
            self.parents.extend(
                struck
                    .filter(|&mark| counts(mark))
                    .map(|mark| self.step_of[mark.off().index()]),
            );
        }
        start..self.parents.len()
    }

    fn add_lemma(&mut self, front: &mut Front, lemma: Lemma, removals: &[Mark]) {
        // A lemma that owes nothing to the supposition is a step of its own.
        let depths = self.parents[lemma.parents.clone()]
            .iter()
            .map(|&parent| self.steps[parent as usize].depth);
        let Some(depth) = depths.max() else { return };
        let cause = Cause::Lemma(self.lemmas.len() as u32);
        self.lemmas.push(lemma);
        for mark in removals {
            if !front.known.has(mark.off().index()) {
                self.record(front, mark.off(), depth + 1, cause);
            }
        }
    }
}
