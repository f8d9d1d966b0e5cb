//! Arguments by cases: a supposition that fails, or several that agree on a conclusion.

use super::{
    engine::{Cause, Engine, Logic, StepId, Style},
    lead::{Cases, Lead, Leads, Rank, Shape},
    reach::converging_rules,
    web::{Mark, Rule, Statement},
};

impl Logic {
    /// On the Sudoku Explainer scale, in tenths, before length is added.
    fn rating(self) -> u8 {
        match self {
            Self::OneDigit => 75,
            Self::Static => 80,
            Self::Singles => 85,
            Self::Patterns => 90,
            Self::Chains => 95,
            Self::Branches => 100,
            Self::Nets(_) | Self::Trials(_) => 105,
        }
    }
}

impl Cases {
    /// Of two arguments with the same count, the scale takes the one of the lower kind.
    fn kind(self) -> u8 {
        match self {
            Self::Either(_) => 0,
            Self::Options(rule) if rule.is_cell() => 1,
            Self::Options(_) => 2,
            Self::Refuted(_) => 3,
        }
    }
}

impl Engine {
    /// Offers the arguments by cases that the engine's logic allows, over the rules that `wanted` accepts.
    pub fn search(&mut self, leads: &mut Leads, wanted: impl Fn(Rule) -> bool) {
        let is_static = self.logic == Logic::Static;
        let converging = is_static.then(|| converging_rules(&self.web));
        let splits = self.logic != Logic::OneDigit;
        let wanted = |rule: Rule| {
            splits && wanted(rule) && converging.is_none_or(|rules| rules.has(rule.index()))
        };
        // The scale looks for static branches only from cells with three candidates or more.
        let least = if is_static && self.style == Style::Scale {
            3
        } else {
            2
        };
        for cell in Rule::cells() {
            let width = self.web.width(cell);
            if width < least || self.is_spent() {
                continue;
            }
            for mark in self.web.options(cell) {
                if !is_static {
                    self.refute(mark.on(), leads);
                    self.refute(mark.off(), leads);
                }
                if splits && !is_static && width > 2 {
                    self.converge(Cases::Either(mark), mark, 0, leads);
                }
                for (turn, &(house, bit)) in mark.seats().iter().enumerate().skip(1) {
                    let slots = self.web.slots(house);
                    if slots & (bit - 1) == 0 && slots != bit && wanted(house) {
                        self.converge(Cases::Options(house), mark, turn, leads);
                    }
                }
            }
            if wanted(cell) {
                self.converge(
                    Cases::Options(cell),
                    cell.first(self.web.slots(cell)),
                    0,
                    leads,
                );
            }
        }
    }

    pub fn suppositions(&self, cases: Cases) -> impl Iterator<Item = Statement> + use<> {
        let (listed, rule) = match cases {
            Cases::Refuted(statement) => ([Some(statement), None], None),
            Cases::Either(mark) => ([Some(mark.on()), Some(mark.off())], None),
            Cases::Options(rule) => ([None; 2], Some(self.web.options(rule))),
        };
        listed
            .into_iter()
            .flatten()
            .chain(rule.into_iter().flatten().map(Mark::on))
    }

    /// Offers the opposite of a supposition, if that leads to a contradiction. Returns whether it does.
    pub fn refute(&mut self, supposition: Statement, leads: &mut Leads) -> bool {
        let spread = self.suppose(supposition);
        let Some(ends) = self.spreads[spread].contradiction else {
            return false;
        };
        let (cases, conclusion) = (Cases::Refuted(supposition), supposition.opposite());
        let bound = leads.bound_for(conclusion);
        let count = match self.style {
            Style::Scale => self.count(&ends, bound.count()),
            Style::Tutor => Some(self.size(&ends) + self.lemma_weight(&ends)),
        };
        if let Some(count) = count {
            let turn = usize::from(!supposition.is_on());
            let rank =
                Rank::new(self.logic.rating(), count).then(cases.kind(), supposition.mark(), turn);
            leads.offer(Lead {
                rank,
                conclusion,
                shape: Shape::Split(cases),
            });
        }
        true
    }

    /// Offers each statement that follows in all of the cases.
    fn converge(&mut self, cases: Cases, start: Mark, turn: usize, leads: &mut Leads) {
        let (mut spreads, mut width, mut common) = ([0; 9], 0, None);
        for supposition in self.suppositions(cases) {
            spreads[width] = self.suppose(supposition);
            let known = &self.spreads[spreads[width]].known;
            let shared = known.and(common.as_ref().unwrap_or(known));
            if shared.is_empty() {
                return;
            }
            (common, width) = (Some(shared), width + 1);
        }
        let Some(common) = common else { return };
        let mut meetings = std::mem::take(&mut self.scratch.meetings);
        meetings.clear();
        for (branch, &spread) in spreads[..width].iter().enumerate() {
            let steps = self.spreads[spread].steps.clone();
            self.work += steps.len() as u64;
            for id in steps {
                let statement = self.steps[id as usize].statement.index();
                if !common.has(statement) {
                    continue;
                }
                // No spread is under way, so its table can hold the row of each common statement.
                if branch == 0 {
                    self.step_of[statement] = meetings.len() as StepId;
                    meetings.push([id; 9]);
                }
                meetings[self.step_of[statement] as usize][branch] = id;
            }
        }
        for (row, ends) in meetings.iter().enumerate() {
            let conclusion = self.steps[ends[0] as usize].statement;
            let Some(count) = self.count(&ends[..width], leads.bound_for(conclusion).count())
            else {
                continue;
            };
            let turn = (turn * 2 + usize::from(!conclusion.is_on())) << 12 | row;
            let rank = Rank::new(self.logic.rating(), count).then(cases.kind(), start, turn);
            leads.offer(Lead {
                rank,
                conclusion,
                shape: Shape::Split(cases),
            });
        }
        self.scratch.meetings = meetings;
    }

    /// The count of an argument whose branches end in these steps, unless it is over `most`.
    fn count(&mut self, ends: &[StepId], most: u32) -> Option<u32> {
        let floor = |engine: &Self, end: StepId| {
            let step = &engine.steps[end as usize];
            u32::from(
                step.size
                    .max(step.depth >> u8::from(engine.style == Style::Tutor)),
            )
        };
        let mut count: u32 = ends.iter().map(|&end| floor(self, end)).sum();
        for &end in ends {
            if count > most {
                return None;
            }
            if self.steps[end as usize].size == 0 {
                count -= floor(self, end);
                self.steps[end as usize].size = self.size(&[end]) as u16;
                count += floor(self, end);
            }
        }
        (count <= most)
            .then(|| count + self.lemma_weight(ends))
            .filter(|&count| count <= most)
    }

    /// The statements, or for the tutor the clauses, that some steps of one spread rest on.
    pub fn size(&mut self, ends: &[StepId]) -> u32 {
        let (mut size, all) = (0, self.style == Style::Scale);
        self.walk(ends, |step, _| {
            size += u32::from(all || !matches!(step.cause, Cause::Clash(_)))
        });
        size
    }

    /// The counts of the distinct nested arguments that these steps rest on.
    pub fn lemma_weight(&mut self, ends: &[StepId]) -> u32 {
        if self.logic <= Logic::Patterns {
            return 0;
        }
        let (mut counted, mut weight) = (Vec::new(), 0);
        for &end in ends {
            self.walk(&[end], |step, lemmas| {
                let Cause::Lemma(lemma) = step.cause else {
                    return;
                };
                let lemma = &lemmas[lemma as usize];
                if !counted.contains(&lemma.fingerprint) {
                    counted.push(lemma.fingerprint);
                    weight += lemma.weight;
                }
            });
        }
        weight
    }

    /// The steps in which the branches of an argument end.
    pub fn ends(&mut self, cases: Cases, conclusion: Statement) -> Vec<StepId> {
        let mut ends = Vec::new();
        for supposition in self.suppositions(cases) {
            let spread = self.suppose(supposition);
            let spread = &self.spreads[spread];
            match cases {
                Cases::Refuted(_) => ends.extend(spread.contradiction.into_iter().flatten()),
                _ => ends.extend(
                    spread
                        .steps
                        .clone()
                        .find(|&id| self.steps[id as usize].statement == conclusion),
                ),
            }
        }
        ends
    }
}
