//! Follows a supposition to all of its consequences, breadth first, and records why each one holds.
//!
//! Two kinds of implication alternate. A true candidate makes false every other option of its four constraints. A false
//! one may leave a constraint with one option, which is then true. The implications are appended to one list, which is
//! also the queue, so each statement is first met by one of the shortest ways to it. Only that first cause is kept.

use std::ops::Range;

use tutor_board::{Candidates, Digits, Houses, each_bit};

use super::lemmas::Lemma;
use super::matrix::{
    Constraint, Constraints, Mark, Matrix, Membership, STATEMENTS, Statement, Statements, is_single,
};
use super::patterns::OrderedPatterns;

/// Units of work for each statement derived.
pub(crate) const STATEMENT_WORK: u64 = 12;
/// Units of work for setting up one propagation.
const START_WORK: u64 = 48;
/// The room for a constraint's slots, where several share a word.
const SLOT_BITS: usize = u16::BITS as usize;
/// Gives even a constraint without options a first one.
const LAST_SLOT: u16 = 1 << 8;

/// What may be used to follow a supposition, from the weakest up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Logic {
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
    /// Patterns, and nested nets.
    Nets(NetLogic),
    /// Patterns, and refutations of further suppositions, nested so deep.
    Refutations(u8),
}

/// What a net that is nested in another may use. Each stands for the [`Logic`] of the same name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NetLogic {
    Singles,
    Patterns,
    Chains,
    Branches,
}

/// What a propagation does on deriving the opposite of a statement that it has already.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnContradiction {
    Stop,
    /// It keeps both, so that a contradiction hides no conclusion of a static branch.
    RunOn,
    /// It keeps the earlier one and goes on, so that no chain crosses itself.
    KeepFirst,
}

/// How the length of an argument is measured.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counting {
    /// Every statement of each branch, as on the Sudoku Explainer scale.
    Statements,
    /// The clauses that a reader has to follow: placements and lemmas, but not the removals that placements make.
    Clauses,
}

/// An index into [`Engine::implications`].
pub(crate) type ImplicationId = u32;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Antecedent {
    Supposed,
    /// It clashes with a true candidate.
    Clash(ImplicationId),
    /// It is a constraint's last option. The implications that struck the others start here in [`Engine::parents`].
    Last(Constraint, u32),
    /// It is ruled out by this one of [`Engine::lemmas`].
    Lemma(u32),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Implication {
    pub statement: Statement,
    /// The number of statements on the longest path from the supposition to it.
    pub depth: u16,
    /// The length of its whole argument, or zero until that has been counted.
    pub size: u16,
    pub cause: Antecedent,
}

/// All that follows from one supposition, up to its first contradiction.
#[derive(Debug, Clone)]
pub(crate) struct Propagation {
    pub implications: Range<ImplicationId>,
    pub known: Statements,
    /// The implications that make one candidate true and false.
    pub contradiction: Option<[ImplicationId; 2]>,
}

pub(crate) struct Engine {
    pub matrix: Matrix,
    pub logic: Logic,
    pub counting: Counting,
    /// The houses in which hidden pairs count.
    pub hidden_pair_houses: Houses,
    /// The digits whose candidates a search tries to refute.
    pub supposed_digits: Digits,
    /// Constraints that may force nothing, which makes a propagation find another way.
    pub barred: Constraints,
    pub on_contradiction: OnContradiction,
    /// Set where a supposition stands for a whole group of marks: all that it may then rule out.
    pub group_strikes: Option<Box<Candidates>>,
    /// Constraints with just one option on the board, which is played along with every supposition. Left empty, only
    /// the singles that a supposition brings about are followed.
    board_singles: Vec<Constraint>,
    pub work: u64,
    pub work_limit: u64,
    /// The records of all propagations so far, end to end.
    pub implications: Vec<Implication>,
    pub parents: Vec<ImplicationId>,
    pub lemmas: Vec<Lemma>,
    pub propagations: Vec<Propagation>,
    /// For each supposition, one more than its index in `propagations`.
    propagation_of: [u16; STATEMENTS],
    /// For each statement of the propagation under way, its implication.
    pub implication_of: [ImplicationId; STATEMENTS],
    pub scratch: Scratch,
}

/// Buffers that are kept to save allocating them.
#[derive(Default)]
pub(crate) struct Scratch {
    pub inner: Option<Box<Engine>>,
    pub patterns: OrderedPatterns,
    pub stack: Vec<ImplicationId>,
    /// For each statement that all cases share, its implication in each of them.
    pub meetings: Vec<[ImplicationId; 9]>,
}

/// The state of the propagation under way.
pub(crate) struct Frontier {
    /// The candidates that are not known to be false.
    pub standing: Matrix,
    /// Those, and the false ones whose consequences have not been drawn yet.
    pub live: Matrix,
    pub known: Statements,
}

/// The error is a contradiction: the implications that make one candidate true and false.
type Consistency = Result<(), [ImplicationId; 2]>;

impl Engine {
    pub fn new(
        matrix: &Matrix,
        logic: Logic,
        counting: Counting,
        hidden_pair_houses: Houses,
    ) -> Self {
        Self {
            matrix: matrix.clone(),
            logic,
            counting,
            hidden_pair_houses,
            supposed_digits: Digits::ALL,
            barred: Constraints::NONE,
            on_contradiction: OnContradiction::Stop,
            group_strikes: None,
            board_singles: Vec::new(),
            work: 0,
            work_limit: u64::MAX,
            implications: Vec::with_capacity(4096),
            parents: Vec::with_capacity(1024),
            lemmas: Vec::new(),
            propagations: Vec::with_capacity(128),
            propagation_of: [0; STATEMENTS],
            implication_of: [0; STATEMENTS],
            scratch: Scratch::default(),
        }
    }

    /// Drops every propagation, as is needed after a change of matrix or logic.
    pub fn forget(&mut self) {
        self.implications.clear();
        self.parents.clear();
        self.lemmas.clear();
        self.propagations.clear();
        self.propagation_of.fill(0);
    }

    /// Lets every supposition use the singles that the board has already.
    pub fn allow_board_singles(&mut self) {
        self.board_singles = self.matrix.singles().collect();
    }

    pub fn is_spent(&self) -> bool {
        self.work >= self.work_limit
    }

    /// The index in `propagations` of what follows from a supposition.
    #[inline]
    pub fn suppose(&mut self, statement: Statement) -> usize {
        if self.propagation_of[statement.index()] == 0 {
            let propagation = self.propagate(statement);
            self.propagations.push(propagation);
            self.propagation_of[statement.index()] = self.propagations.len() as u16;
        }
        usize::from(self.propagation_of[statement.index()]) - 1
    }

    fn propagate(&mut self, supposition: Statement) -> Propagation {
        let mut frontier = Frontier {
            standing: self.matrix.clone(),
            live: self.matrix.clone(),
            known: Statements::NONE,
        };
        let start = self.record(&mut frontier, supposition, 1, Antecedent::Supposed);
        let contradiction = self.run(&mut frontier, start).err();
        // The statement that contradicts an earlier one is on record, but is no part of the propagation.
        let end =
            self.implications.len() as ImplicationId - ImplicationId::from(contradiction.is_some());
        self.work += START_WORK + STATEMENT_WORK * u64::from(end - start);
        Propagation {
            implications: start..end,
            known: frontier.known,
            contradiction,
        }
    }

    fn run(&mut self, frontier: &mut Frontier, start: ImplicationId) -> Consistency {
        if let Some(strikes) = self.group_strikes.as_deref().copied() {
            self.follow_group(frontier, start, &strikes)?;
        } else if self.implications[start as usize].statement.is_on() {
            self.follow_true(frontier, start)?;
        }
        if !self.board_singles.is_empty() {
            self.play_board_singles(frontier)?;
        }
        let mut next = start;
        loop {
            while let Some(implication) = self.implications.get(next as usize) {
                if !implication.statement.is_on() {
                    self.follow_false(frontier, implication.statement.mark())?;
                }
                next += 1;
            }
            if self.logic < Logic::Patterns || !self.add_lemmas(frontier) {
                return Ok(());
            }
        }
    }

    /// The supposed mark need not be the true one of its group, so it is not kept as known.
    #[cold]
    fn follow_group(
        &mut self,
        frontier: &mut Frontier,
        start: ImplicationId,
        strikes: &Candidates,
    ) -> Consistency {
        frontier.known = Statements::NONE;
        strikes.iter().try_for_each(|struck| {
            self.derive(
                frontier,
                Mark::of(struck).off(),
                2,
                Antecedent::Clash(start),
            )
        })
    }

    /// Only a profile that tries forcing chains before singles gets here.
    #[cold]
    fn play_board_singles(&mut self, frontier: &mut Frontier) -> Consistency {
        let first = self.implications.len() as ImplicationId;
        for constraint in self.board_singles.clone() {
            let single = constraint.first(self.matrix.slots(constraint)).on();
            if !frontier.known.contains(single.index()) && !self.barred.contains(constraint.index())
            {
                let cause = Antecedent::Last(constraint, self.parents.len() as u32);
                self.derive(frontier, single, 1, cause)?;
            }
        }
        (first..self.implications.len() as ImplicationId)
            .try_for_each(|id| self.follow_true(frontier, id))
    }

    #[inline]
    pub fn record(
        &mut self,
        frontier: &mut Frontier,
        statement: Statement,
        depth: u16,
        cause: Antecedent,
    ) -> ImplicationId {
        let id = self.implications.len() as ImplicationId;
        self.implications.push(Implication {
            statement,
            depth,
            size: 0,
            cause,
        });
        self.implication_of[statement.index()] = id;
        frontier.known.insert(statement.index());
        if !statement.is_on() {
            frontier.standing.strike(statement.mark());
        }
        id
    }

    #[inline(always)]
    fn derive(
        &mut self,
        frontier: &mut Frontier,
        statement: Statement,
        depth: u16,
        cause: Antecedent,
    ) -> Consistency {
        if frontier.known.contains(statement.opposite().index()) {
            match self.on_contradiction {
                OnContradiction::Stop => return Err(self.contradict(statement, depth, cause)),
                OnContradiction::KeepFirst => return Ok(()),
                OnContradiction::RunOn => {}
            }
        }
        self.record(frontier, statement, depth, cause);
        Ok(())
    }

    /// Puts on record a statement whose opposite is known, and returns the implications of both, the true one first.
    fn contradict(
        &mut self,
        statement: Statement,
        depth: u16,
        cause: Antecedent,
    ) -> [ImplicationId; 2] {
        let earlier = self.implication_of[statement.opposite().index()];
        let later = self.implications.len() as ImplicationId;
        self.implications.push(Implication {
            statement,
            depth,
            size: 0,
            cause,
        });
        if statement.is_on() {
            [later, earlier]
        } else {
            [earlier, later]
        }
    }

    #[inline]
    fn memberships(&self, mark: Mark) -> &'static [Membership] {
        if self.logic == Logic::OneDigit {
            mark.house_memberships()
        } else {
            mark.memberships()
        }
    }

    #[inline]
    fn follow_true(&mut self, frontier: &mut Frontier, id: ImplicationId) -> Consistency {
        let Implication {
            statement, depth, ..
        } = self.implications[id as usize];
        let memberships = self.memberships(statement.mark());
        // The rivals in all the constraints are gathered first, so that just one loop has a length that cannot be foreseen.
        let mut rivals = 0;
        for (place, member) in memberships.iter().enumerate() {
            let slots = frontier.standing.slots(member.constraint) & member.own_rivals;
            rivals |= u64::from(slots) << (SLOT_BITS * place);
        }
        for place in each_bit(rivals) {
            let constraint = memberships[place / SLOT_BITS].constraint;
            let rival = constraint.option(place % SLOT_BITS);
            self.derive(frontier, rival.off(), depth + 1, Antecedent::Clash(id))?;
        }
        Ok(())
    }

    /// Draws the singles that a false candidate leaves, and at once what those rule out.
    #[inline]
    fn follow_false(&mut self, frontier: &mut Frontier, mark: Mark) -> Consistency {
        let first = self.implications.len() as ImplicationId;
        let memberships = self.memberships(mark);
        let left_in = |frontier: &Frontier, member: &Membership| {
            frontier.live.slots(member.constraint) & !member.bit
        };
        // Few constraints leave a new single, and which cannot be foreseen, so they are sifted without a branch.
        let mut forcing = 0_u8;
        for (place, member) in memberships.iter().enumerate() {
            let left = left_in(frontier, member);
            let single = member.constraint.first(left | LAST_SLOT).on();
            let is_new = is_single(left) & !frontier.known.contains(single.index());
            forcing |= u8::from(is_new) << place;
        }
        for member in each_bit(forcing).map(|place| &memberships[place]) {
            let (constraint, left) = (member.constraint, left_in(frontier, member));
            // An earlier constraint may just have given the same single.
            if !frontier.known.contains(constraint.first(left).on().index())
                && !self.barred.contains(constraint.index())
            {
                let cause = Antecedent::Last(constraint, self.parents.len() as u32);
                let mut depth = 0;
                for struck in constraint.options(self.matrix.slots(constraint) & !left) {
                    let parent = self.implication_of[struck.off().index()];
                    self.parents.push(parent);
                    depth = depth.max(self.implications[parent as usize].depth);
                }
                self.derive(frontier, constraint.first(left).on(), depth + 1, cause)?;
            }
        }
        // Static logic never narrows the matrix, so only the strong links of the board itself can fire.
        if self.logic != Logic::Static {
            frontier.live.strike(mark);
        }
        (first..self.implications.len() as ImplicationId)
            .try_for_each(|id| self.follow_true(frontier, id))
    }

    /// Visits these implications of one propagation, and each implication that they rest on, once.
    #[inline]
    pub fn walk(&mut self, ends: &[ImplicationId], mut visit: impl FnMut(&Implication, &[Lemma])) {
        let mut seen = Statements::NONE;
        let stack = &mut self.scratch.stack;
        stack.extend(ends);
        while let Some(id) = stack.pop() {
            let implication = &self.implications[id as usize];
            if seen.contains(implication.statement.index()) {
                continue;
            }
            seen.insert(implication.statement.index());
            self.work += STATEMENT_WORK / 3;
            visit(implication, &self.lemmas);
            match implication.cause {
                Antecedent::Supposed => {}
                Antecedent::Clash(parent) => stack.push(parent),
                Antecedent::Last(constraint, from) => stack
                    .extend(&self.parents[from as usize..][..self.matrix.width(constraint) - 1]),
                Antecedent::Lemma(lemma) => {
                    stack.extend(&self.parents[self.lemmas[lemma as usize].parents.clone()])
                }
            }
        }
    }
}
