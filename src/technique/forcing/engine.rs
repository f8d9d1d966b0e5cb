//! Follows a supposition to all of its consequences, breadth first, and records why each one holds.

use std::ops::Range;

use super::{
    lemmas::Lemma,
    patterns::Found,
    web::{Mark, Rule, Rules, STATEMENTS, Statement, Statements, Web, is_single},
};
use crate::board::Houses;

/// Units of work for each statement derived.
pub(super) const STATEMENT_WORK: u64 = 12;

/// What may be used to follow a supposition, from the weakest up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Logic {
    /// Only the strong links that the board has already.
    Static,
    /// Hidden singles of the supposed digit.
    OneDigit,
    Singles,
    /// Also pointing, claiming, pairs and X-Wings.
    Patterns,
    /// Also plain chains.
    Chains,
    /// Also static cell and house forcing chains.
    Branches,
    /// Patterns, and nets whose own logic is so many levels above singles.
    Nets(u8),
    /// Patterns, and refutations of further suppositions, nested so deep.
    Trials(u8),
}

/// Whose rules a search goes by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// The Sudoku Explainer scale's, which count every statement of each branch.
    Scale,
    /// The tutor's, which count the clauses that a reader has to follow.
    Tutor,
}

/// An index into [`Engine::steps`].
pub(super) type StepId = u32;

#[derive(Debug, Clone, Copy)]
pub(super) enum Cause {
    Supposed,
    /// It clashes with a true candidate.
    Clash(StepId),
    /// It is a rule's last option. The steps that struck the others start here in [`Engine::parents`].
    Last(Rule, u32),
    Lemma(u32),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Step {
    pub statement: Statement,
    /// The statements on the longest path to it, which is a floor for `size`.
    pub depth: u16,
    /// The count of what it rests on, or zero until that is needed.
    pub size: u16,
    pub cause: Cause,
}

/// All that follows from one supposition, up to its first contradiction.
#[derive(Debug, Clone)]
pub(super) struct Spread {
    pub steps: Range<StepId>,
    pub known: Statements,
    /// The steps that make one candidate true and false.
    pub contradiction: Option<[StepId; 2]>,
}

pub(super) struct Engine {
    pub web: Web,
    pub logic: Logic,
    pub style: Style,
    /// The houses in which hidden pairs count.
    pub roomy: Houses,
    /// Rules that may force nothing, which makes a spread find another way.
    pub barred: Rules,
    pub work: u64,
    pub work_limit: u64,
    /// The records of all spreads so far, end to end.
    pub steps: Vec<Step>,
    pub parents: Vec<StepId>,
    pub lemmas: Vec<Lemma>,
    pub spreads: Vec<Spread>,
    /// For each supposition, one more than its index in `spreads`.
    spread_of: [u16; STATEMENTS],
    /// For each statement of the spread under way, its step.
    pub step_of: [StepId; STATEMENTS],
    pub scratch: Scratch,
}

/// Buffers that are kept to save allocating them.
#[derive(Default)]
pub(super) struct Scratch {
    pub inner: Option<Box<Engine>>,
    pub patterns: Found,
    pub stack: Vec<StepId>,
    pub meetings: Vec<[StepId; 9]>,
}

/// The state of the spread under way.
pub(super) struct Front {
    /// The candidates that are not known to be false.
    pub standing: Web,
    /// Those, and the false ones whose consequences have not been drawn yet.
    pub live: Web,
    pub known: Statements,
}

type Outcome = Result<(), [StepId; 2]>;

impl Engine {
    pub fn new(web: &Web, logic: Logic, style: Style, roomy: Houses) -> Self {
        Self {
            web: web.clone(),
            logic,
            style,
            roomy,
            barred: Rules::NONE,
            work: 0,
            work_limit: u64::MAX,
            steps: Vec::with_capacity(4096),
            parents: Vec::with_capacity(1024),
            lemmas: Vec::new(),
            spreads: Vec::with_capacity(128),
            spread_of: [0; STATEMENTS],
            step_of: [0; STATEMENTS],
            scratch: Scratch::default(),
        }
    }

    /// Drops every spread, as is needed after a change of web or logic.
    pub fn forget(&mut self) {
        self.steps.clear();
        self.parents.clear();
        self.lemmas.clear();
        self.spreads.clear();
        self.spread_of.fill(0);
    }

    pub fn is_spent(&self) -> bool {
        self.work >= self.work_limit
    }

    /// The index in `spreads` of what follows from a supposition.
    #[inline]
    pub fn suppose(&mut self, statement: Statement) -> usize {
        if self.spread_of[statement.index()] == 0 {
            let spread = self.spread(statement);
            self.spreads.push(spread);
            self.spread_of[statement.index()] = self.spreads.len() as u16;
        }
        usize::from(self.spread_of[statement.index()]) - 1
    }

    fn spread(&mut self, supposition: Statement) -> Spread {
        let mut front = Front {
            standing: self.web.clone(),
            live: self.web.clone(),
            known: Statements::NONE,
        };
        let start = self.record(&mut front, supposition, 1, Cause::Supposed);
        let contradiction = self.run(&mut front, start).err();
        // The statement that contradicts an earlier one is on record, but is no part of the spread.
        let end = self.steps.len() as StepId - StepId::from(contradiction.is_some());
        self.work += STATEMENT_WORK * u64::from(end - start + 4);
        Spread {
            steps: start..end,
            known: front.known,
            contradiction,
        }
    }

    fn run(&mut self, front: &mut Front, start: StepId) -> Outcome {
        if self.steps[start as usize].statement.is_on() {
            self.follow_true(front, start)?;
        }
        let mut next = start;
        loop {
            while let Some(step) = self.steps.get(next as usize) {
                if !step.statement.is_on() {
                    self.follow_false(front, step.statement.mark())?;
                }
                next += 1;
            }
            if self.logic < Logic::Patterns || !self.add_lemmas(front) {
                return Ok(());
            }
        }
    }

    #[inline]
    pub fn record(
        &mut self,
        front: &mut Front,
        statement: Statement,
        depth: u16,
        cause: Cause,
    ) -> StepId {
        let id = self.steps.len() as StepId;
        self.steps.push(Step {
            statement,
            depth,
            size: 0,
            cause,
        });
        self.step_of[statement.index()] = id;
        front.known.add(statement.index());
        if !statement.is_on() {
            front.standing.strike(statement.mark());
        }
        id
    }

    #[inline]
    fn derive(
        &mut self,
        front: &mut Front,
        statement: Statement,
        depth: u16,
        cause: Cause,
    ) -> Outcome {
        // The tutor's static branches run on, so that a contradiction hides none of their conclusions.
        if front.known.has(statement.opposite().index())
            && (self.logic, self.style) != (Logic::Static, Style::Tutor)
        {
            let both = [
                self.steps.len() as StepId,
                self.step_of[statement.opposite().index()],
            ];
            self.steps.push(Step {
                statement,
                depth,
                size: 0,
                cause,
            });
            return Err(if statement.is_on() {
                both
            } else {
                [both[1], both[0]]
            });
        }
        self.record(front, statement, depth, cause);
        Ok(())
    }

    #[inline]
    fn seats(&self, mark: Mark) -> &'static [(Rule, u16)] {
        &mark.seats()[usize::from(self.logic == Logic::OneDigit)..]
    }

    #[inline]
    fn follow_true(&mut self, front: &mut Front, id: StepId) -> Outcome {
        let Step {
            statement, depth, ..
        } = self.steps[id as usize];
        for &(rule, bit) in self.seats(statement.mark()) {
            for rival in rule.options(front.standing.slots(rule) & !bit) {
                self.derive(front, rival.off(), depth + 1, Cause::Clash(id))?;
            }
        }
        Ok(())
    }

    /// Draws the singles that a false candidate leaves, and at once what those rule out.
    #[inline]
    fn follow_false(&mut self, front: &mut Front, mark: Mark) -> Outcome {
        let first = self.steps.len() as StepId;
        for &(rule, bit) in self.seats(mark) {
            let left = front.live.slots(rule) & !bit;
            if is_single(left)
                && !front.known.has(rule.first(left).on().index())
                && !self.barred.has(rule.index())
            {
                let (cause, mut depth) = (Cause::Last(rule, self.parents.len() as u32), 0);
                for struck in rule.options(self.web.slots(rule) & !left) {
                    let parent = self.step_of[struck.off().index()];
                    self.parents.push(parent);
                    depth = depth.max(self.steps[parent as usize].depth);
                }
                self.derive(front, rule.first(left).on(), depth + 1, cause)?;
            }
        }
        if self.logic != Logic::Static {
            front.live.strike(mark);
        }
        (first..self.steps.len() as StepId).try_for_each(|id| self.follow_true(front, id))
    }

    /// Visits these steps of one spread, and each step that they rest on, once.
    #[inline]
    pub fn walk(&mut self, ends: &[StepId], mut visit: impl FnMut(&Step, &[Lemma])) {
        let mut seen = Statements::NONE;
        let stack = &mut self.scratch.stack;
        stack.extend(ends);
        while let Some(id) = stack.pop() {
            let step = &self.steps[id as usize];
            if seen.has(step.statement.index()) {
                continue;
            }
            seen.add(step.statement.index());
            self.work += STATEMENT_WORK / 3;
            visit(step, &self.lemmas);
            match step.cause {
                Cause::Supposed => {}
                Cause::Clash(parent) => stack.push(parent),
                Cause::Last(rule, from) => {
                    stack.extend(&self.parents[from as usize..][..self.web.width(rule) - 1])
                }
                Cause::Lemma(lemma) => {
                    stack.extend(&self.parents[self.lemmas[lemma as usize].parents.clone()])
                }
            }
        }
    }
}
