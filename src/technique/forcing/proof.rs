//! Writes a lead out as a proof: for each case, just the inferences that its end needs, in reading order.

use super::{
    engine::{Cause, Engine, StepId},
    lead::{Cases, Hop, Lead, Shape},
    lemmas::Ground,
    patterns::{Kind, Pattern},
    web::{Rule, Statement},
};
use crate::board::{Candidate, Candidates, Digits};

pub(super) enum Reason {
    /// A rule has one option left.
    Forced(Candidate, Rule),
    /// A rule has none.
    Empty(Rule),
    Pattern(Pattern),
    Lemma(Box<Proof>),
}

pub(super) struct Inference {
    pub reason: Reason,
    /// The candidates that must be out for it to hold, and those that it rules out.
    pub needs: Candidates,
    pub strikes: Candidates,
}

pub(super) struct Branch {
    pub supposition: Statement,
    pub inferences: Vec<Inference>,
}

pub(super) struct Proof {
    pub cases: Cases,
    pub branches: Vec<Branch>,
    pub placement: Option<Candidate>,
    pub removals: Candidates,
    /// For a nested proof, the candidates that the enclosing ones must have ruled out.
    pub needs: Candidates,
}

impl Inference {
    fn forced(candidate: Candidate, rule: Rule, open: &Candidates) -> Self {
        let needs = (rule.premise().options() & *open) - candidate;
        Self {
            reason: Reason::Forced(candidate, rule),
            needs,
            strikes: candidate.clashes(),
        }
    }

    fn empty(rule: Rule, open: &Candidates) -> Self {
        Self {
            reason: Reason::Empty(rule),
            needs: rule.premise().options() & *open,
            strikes: Candidates::NONE,
        }
    }

    pub fn placed(&self) -> Option<Candidate> {
        if let Reason::Forced(candidate, _) = self.reason {
            Some(candidate)
        } else {
            None
        }
    }

    /// The clauses that it takes to tell.
    fn length(&self) -> usize {
        match &self.reason {
            Reason::Lemma(proof) => proof.length(),
            Reason::Pattern(pattern) if pattern.kind != Kind::Locked => 2,
            _ => 1,
        }
    }
}

impl Proof {
    /// A rule of each inference, leaving out nested proofs.
    fn rules(&self) -> Vec<Rule> {
        let rule = |inference: &Inference| match inference.reason {
            Reason::Forced(_, rule) | Reason::Empty(rule) => Some(rule),
            Reason::Pattern(pattern) => Some(pattern.bases[0]),
            Reason::Lemma(_) => None,
        };
        self.branches
            .iter()
            .flat_map(|branch| &branch.inferences)
            .filter_map(rule)
            .collect()
    }

    fn length(&self) -> usize {
        let length = |branch: &Branch| {
            1 + branch
                .inferences
                .iter()
                .map(Inference::length)
                .sum::<usize>()
        };
        self.branches.iter().map(length).sum()
    }
}

impl Engine {
    /// The proof of a lead of this engine's web. `open` has the candidates that the reader sees, and
    /// `removals` those of the lead's that are to be proved.
    pub fn prove(&mut self, lead: &Lead, removals: Candidates, open: &Candidates) -> Proof {
        let placement = lead.conclusion.is_on().then(|| lead.conclusion.candidate());
        let (cases, mut branches) = match &lead.shape {
            Shape::Chain(hops) => open_chain(lead.conclusion, hops, open),
            Shape::Loop(hops, _) => closed_loop(hops, open),
            &Shape::Split(cases) => (cases, self.branches(cases, lead.conclusion, open)),
        };
        let goal = if matches!(cases, Cases::Refuted(_)) {
            Candidates::NONE
        } else {
            removals
        };
        let mut needs: Candidates = branches
            .iter_mut()
            .map(|branch| branch.tidy(goal))
            .collect();
        if let Cases::Options(rule) = cases {
            let supposed: Candidates = branches
                .iter()
                .map(|branch| branch.supposition.candidate())
                .collect();
            needs |= (rule.premise().options() & *open) - supposed;
        }
        Proof {
            cases,
            branches,
            placement,
            removals,
            needs,
        }
    }

    /// Like [`Self::prove`] for a net, but tries doing without each of its rules, and keeps the shortest.
    pub fn prove_briefly(&mut self, lead: &Lead, removals: Candidates, open: &Candidates) -> Proof {
        let mut best = self.prove(lead, removals, open);
        let (mut untried, mut tried) = (best.rules(), Vec::new());
        while let Some(rule) = untried.pop() {
            if tried.contains(&rule) {
                continue;
            }
            tried.push(rule);
            let barred = self.barred;
            self.barred.add(rule.index());
            self.forget();
            let holds = self.ends(best.cases, lead.conclusion).len() == best.branches.len().max(2);
            match holds.then(|| self.prove(lead, removals, open)) {
                Some(other) if other.needs.is_empty() && other.length() <= best.length() => {
                    (untried, best) = (other.rules(), other);
                }
                _ => self.barred = barred,
            }
        }
        best
    }

    fn branches(&mut self, cases: Cases, conclusion: Statement, open: &Candidates) -> Vec<Branch> {
        let ends = self.ends(cases, conclusion);
        let mut branches = Vec::new();
        for (supposition, &end) in self.suppositions(cases).zip(&ends) {
            let step = self.steps[end as usize];
            let (last, goal) = match (cases, step.cause) {
                (Cases::Refuted(_), _) => (
                    self.emptied(&ends).map(|rule| Inference::empty(rule, open)),
                    None,
                ),
                (_, Cause::Last(rule, _)) => (
                    Some(Inference::forced(conclusion.candidate(), rule, open)),
                    None,
                ),
                _ => (
                    None,
                    Some(conclusion.candidate()).filter(|_| !conclusion.is_on()),
                ),
            };
            let needs = last
                .as_ref()
                .map_or(goal.into_iter().collect(), |last| last.needs);
            let mut inferences = self.trace(supposition, needs, open);
            inferences.extend(last);
            branches.push(Branch {
                supposition,
                inferences,
            });
        }
        branches
    }

    /// The rule that a contradiction leaves with no option.
    fn emptied(&self, ends: &[StepId]) -> Option<Rule> {
        let cause = |id: StepId| self.steps[id as usize].cause;
        match (cause(ends[0]), cause(ends[1])) {
            (Cause::Last(rule, _), _) => Some(rule),
            (_, Cause::Clash(rival)) => self.emptied(&[rival, ends[0]]),
            _ => None,
        }
    }

    /// The inferences by which a supposition first ruled out these candidates, and those that they need.
    fn trace(
        &mut self,
        supposition: Statement,
        mut needs: Candidates,
        open: &Candidates,
    ) -> Vec<Inference> {
        let spread = self.suppose(supposition);
        let spread = self.spreads[spread].clone();
        let last = spread.steps.end + StepId::from(spread.contradiction.is_some());
        let (mut inferences, mut wanted) = (Vec::new(), Vec::new());
        let mut struck = Candidates::NONE;
        for id in (spread.steps.start..last).rev() {
            let step = self.steps[id as usize];
            let candidate = step.statement.candidate();
            let inference = match step.cause {
                Cause::Clash(parent) if needs.contains(candidate) => {
                    wanted.push(parent);
                    continue;
                }
                Cause::Last(rule, _) if wanted.contains(&id) => {
                    Inference::forced(candidate, rule, open)
                }
                Cause::Lemma(lemma) => {
                    struck |= needs & candidate;
                    let goes_on = matches!(self.steps[id as usize - 1].cause, Cause::Lemma(same) if same == lemma);
                    if goes_on || struck.is_empty() {
                        continue;
                    }
                    self.lemma(lemma, std::mem::take(&mut struck), open)
                }
                _ => continue,
            };
            needs |= inference.needs;
            inferences.push(inference);
        }
        inferences.reverse();
        inferences
    }

    fn lemma(&self, lemma: u32, strikes: Candidates, open: &Candidates) -> Inference {
        match &self.lemmas[lemma as usize].ground {
            Ground::Pattern(pattern) => {
                let options =
                    |rules: [Rule; 2]| rules[0].premise().options() | rules[1].premise().options();
                let needs = (options(pattern.bases) & *open) - options(pattern.covers);
                Inference {
                    reason: Reason::Pattern(*pattern),
                    needs,
                    strikes,
                }
            }
            Ground::Nested(web, logic, lead) => {
                let mut inner = Self::new(web, *logic, self.style, self.roomy);
                let proof = inner.prove(lead, strikes & lead.removals(), open);
                let strikes = proof
                    .placement
                    .map_or(strikes, |c| Candidates::of(c.cell, Digits::ALL - c.digit));
                Inference {
                    needs: proof.needs,
                    strikes,
                    reason: Reason::Lemma(Box::new(proof)),
                }
            }
        }
    }
}

fn forced_along<'a>(hops: impl Iterator<Item = &'a Hop>, open: &Candidates) -> Vec<Inference> {
    let forced = hops.filter(|hop| hop.statement.is_on());
    forced
        .map(|hop| Inference::forced(hop.statement.candidate(), hop.rule, open))
        .collect()
}

/// Either the chain's first candidate is true, or the chain runs from its being false.
fn open_chain(conclusion: Statement, hops: &[Hop], open: &Candidates) -> (Cases, Vec<Branch>) {
    let first = if conclusion.is_on() {
        conclusion
    } else {
        hops[0].statement
    }
    .mark();
    let direct = Branch {
        supposition: first.on(),
        inferences: Vec::new(),
    };
    let chain = Branch {
        supposition: first.off(),
        inferences: forced_along(hops.iter(), open),
    };
    (Cases::Either(first), vec![direct, chain])
}

/// A loop runs forward if its first candidate is true, and backward if it is false.
fn closed_loop(hops: &[Hop], open: &Candidates) -> (Cases, Vec<Branch>) {
    let (first, onward) = (hops[hops.len() - 1].statement, &hops[..hops.len() - 1]);
    let turned = |pair: &[Hop]| Hop {
        statement: pair[0].statement.opposite(),
        rule: pair[1].rule,
    };
    let back: Vec<Hop> = hops.windows(2).rev().map(turned).collect();
    let forward = Branch {
        supposition: first,
        inferences: forced_along(onward.iter(), open),
    };
    let backward = Branch {
        supposition: first.opposite(),
        inferences: forced_along(back.iter(), open),
    };
    (Cases::Either(first.mark()), vec![forward, backward])
}

impl Branch {
    /// Drops what is not needed to rule out `goal`, or without one to reach the last inference, and puts
    /// each inference soon before its use. Returns the candidates that the branch takes to be out already.
    fn tidy(&mut self, goal: Candidates) -> Candidates {
        let imports = self.unmet(goal, usize::MAX);
        let droppable = self
            .inferences
            .len()
            .saturating_sub(usize::from(goal.is_empty()));
        for index in (0..droppable).rev() {
            if (self.unmet(goal, index) - imports).is_empty() {
                self.inferences.remove(index);
            }
        }
        let mut order = Vec::new();
        match self.inferences.len().checked_sub(1) {
            Some(last) if goal.is_empty() => self.put_after_its_needs(last, &mut order),
            _ => self.put_providers(goal, self.inferences.len(), &mut order),
        }
        let mut unordered: Vec<_> = self.inferences.drain(..).map(Some).collect();
        self.inferences.extend(
            order
                .into_iter()
                .filter_map(|index| unordered[index].take()),
        );
        let mut needs = goal;
        for inference in self.inferences.iter_mut().rev() {
            if let Reason::Pattern(_) = inference.reason {
                inference.strikes &= needs;
            }
            needs |= inference.needs;
        }
        self.unmet(goal, usize::MAX)
    }

    /// The needs that nothing earlier in the branch meets, if one inference is left out.
    fn unmet(&self, goal: Candidates, without: usize) -> Candidates {
        let kept = self
            .inferences
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != without);
        kept.rfold(goal, |needs, (_, inference)| {
            (needs - inference.strikes) | inference.needs
        }) - self.supposition.strikes()
    }

    fn put_after_its_needs(&self, index: usize, order: &mut Vec<usize>) {
        if !order.contains(&index) {
            self.put_providers(self.inferences[index].needs, index, order);
            order.push(index);
        }
    }

    fn put_providers(&self, needs: Candidates, before: usize, order: &mut Vec<usize>) {
        let mut needs = needs - self.supposition.strikes();
        for (index, inference) in self.inferences[..before].iter().enumerate() {
            if inference.strikes.intersects(&needs) {
                needs -= inference.strikes;
                self.put_after_its_needs(index, order);
            }
        }
    }
}
