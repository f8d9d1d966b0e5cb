//! Tells a proof as an indented outline, and cites the constraints that it argues from.

use crate::board::{Candidate, Candidates, Cells, Digits, Houses, Premise};
use crate::technique::forcing::proof::{Branch, Inference, InferenceKind, Proof};
use crate::technique::forcing::search::{Cases, Constraint, NetPattern, PatternKind, Statement};
use crate::technique::{Argument, Phrase, phrase};

/// The forced cells that one item of a net may string together.
const LONGEST_RUN: usize = 4;

pub(crate) fn tell(proof: &Proof, open: &Candidates, argument: &mut Argument) {
    Teller {
        argument,
        open,
        placed: Vec::new(),
    }
    .step(proof);
}

struct Teller<'a> {
    argument: &'a mut Argument,
    open: &'a Candidates,
    /// The digits that have been supposed or forced in the cases that are open, in the order told.
    placed: Vec<Candidate>,
}

fn about(key: &'static str, Candidate { cell, digit }: Candidate) -> Phrase {
    phrase!(key, cell, digit)
}

fn stated(statement: Statement) -> Phrase {
    about(
        if statement.is_on() {
            "forcing.is"
        } else {
            "forcing.is-not"
        },
        statement.candidate(),
    )
}

/// Like [`stated`], for the words that open a case.
fn supposing(statement: Statement) -> Phrase {
    let key = match statement.is_on() {
        true => "forcing.supposed",
        false => "forcing.supposed-not",
    };
    about(key, statement.candidate())
}

/// The first key for a cell's constraint, and the second for a house's.
fn about_constraint([for_cell, for_house]: [&'static str; 2], constraint: Constraint) -> Phrase {
    match constraint.premise() {
        Premise::Cell { cell } => phrase!(for_cell, cell),
        Premise::House { house, digit } => phrase!(for_house, house, digit),
    }
}

fn houses_of(constraints: [Constraint; 2]) -> Houses {
    let house = |constraint: Constraint| {
        if let Premise::House { house, .. } = constraint.premise() {
            Some(house)
        } else {
            None
        }
    };
    constraints.into_iter().filter_map(house).collect()
}

/// "r1c2 cannot be 4 or 7, and r3c4 and r3c5 cannot be 4".
fn denied(key: &'static str, removals: &Candidates) -> Vec<Phrase> {
    let mut groups: Vec<(Digits, Cells)> = Vec::new();
    for cell in removals.cells() {
        match groups
            .iter_mut()
            .find(|(digits, _)| *digits == removals.marks(cell))
        {
            Some((_, cells)) => *cells |= cell,
            None => groups.push((removals.marks(cell), cell.into())),
        }
    }
    groups
        .into_iter()
        .map(|(digits, cells)| phrase!(key, digits, cells))
        .collect()
}

impl Proof {
    /// The conclusion as something that is yet to be shown, or that the step as a whole proves.
    fn conclusion(&self) -> Vec<Phrase> {
        match self.placement {
            Some(placed) => vec![about("forcing.must-be", placed)],
            None => denied("forcing.cannot-be", &self.removals),
        }
    }

    /// The conclusion as a fact that follows at this point, from what has been told and these premises.
    fn concluded_by(&self, grounds: &[Premise]) -> Vec<Phrase> {
        let phrases = match self.placement {
            Some(placed) => vec![about("forcing.follows", placed)],
            None => denied("forcing.follows-not", &self.removals),
        };
        let grounded = |phrase: Phrase| phrase.with("grounds", grounds.to_vec());
        phrases.into_iter().map(grounded).collect()
    }

    /// Every premise that it argues from, nested proofs included.
    fn premises(&self) -> Vec<Premise> {
        let mut premises = Vec::new();
        if let Cases::Options(constraint) = self.cases {
            premises.push(constraint.premise());
        }
        for inference in self.branches.iter().flat_map(|branch| &branch.inferences) {
            match &inference.reason {
                InferenceKind::Forced(_, constraint) | InferenceKind::Empty(constraint) => {
                    premises.push(constraint.premise());
                }
                InferenceKind::Pattern(pattern) => {
                    premises.extend(pattern.bases.map(|base| base.premise()));
                }
                InferenceKind::Lemma(proof) => premises.extend(proof.premises()),
            }
        }
        premises.sort();
        premises.dedup();
        premises
    }

    /// The second branch, if the first has nothing to tell and the second is a single line.
    fn as_chain(&self) -> Option<&Branch> {
        let (Cases::Either(_), [direct, chain]) = (self.cases, &self.branches[..]) else {
            return None;
        };
        (direct.inferences.is_empty() && !chain.inferences.is_empty() && chain.is_line())
            .then_some(chain)
    }
}

impl Branch {
    /// Whether each inference is a single that the one before sets off.
    pub fn is_line(&self) -> bool {
        let mut struck = self.supposition.strikes();
        self.inferences.iter().all(|inference| {
            let follows = inference
                .needs
                .intersects(&std::mem::replace(&mut struck, inference.strikes));
            follows
                && matches!(
                    inference.reason,
                    InferenceKind::Forced(..) | InferenceKind::Empty(_)
                )
        })
    }

    /// Whether it is a line that owes nothing to anything but the clause before.
    pub fn is_static(&self) -> bool {
        self.is_line()
            && self
                .inferences
                .iter()
                .all(|inference| inference.needs.len() == 1)
    }

    /// "r4c5 with no digit", for a branch that ends in a contradiction.
    fn dead_end(&self) -> Vec<Phrase> {
        match self.inferences.last().map(|last| &last.reason) {
            Some(&InferenceKind::Empty(constraint)) => {
                vec![about_constraint(
                    ["forcing.no-digit", "forcing.no-place"],
                    constraint,
                )]
            }
            _ => Vec::new(),
        }
    }
}

impl Teller<'_> {
    fn step(&mut self, proof: &Proof) {
        let action = phrase!(if proof.placement.is_some() {
            "forcing.write"
        } else {
            "forcing.cross"
        });
        self.argument.line(0);
        if let Some(chain) = proof.as_chain() {
            self.chain(proof, chain);
        } else if let (Cases::Refuted(supposition), [branch]) = (proof.cases, &proof.branches[..]) {
            self.argument.say(phrase!(
                "forcing.suppose",
                supposed = supposing(supposition),
                end = branch.dead_end()
            ));
            self.within(branch, |teller| teller.items(branch, 1));
            self.argument.line(0);
            self.argument.say(phrase!(
                "forcing.impossible",
                conclusion = proof.conclusion()
            ));
        } else {
            let choice = self.choice(proof);
            self.argument.say(phrase!("forcing.follow-each", choice));
            self.cases(proof, 1);
            self.argument.line(0);
            let key = if proof.branches.len() == 2 {
                "forcing.either-way"
            } else {
                "forcing.in-every-case"
            };
            self.argument
                .say(phrase!(key, conclusion = proof.conclusion()));
        }
        self.argument.say(action);
    }

    /// A nested proof: an item that states its conclusion, with its argument below.
    fn lemma(&mut self, proof: &Proof, depth: u8) {
        self.item(depth, true);
        let conclusion = proof.concluded_by(&proof.premises());
        if let Some(chain) = proof.as_chain() {
            self.argument.say(phrase!("forcing.by-chain", conclusion));
            self.argument.detail(depth + 1);
            self.chain(proof, chain);
        } else if let (Cases::Refuted(supposition), [branch]) = (proof.cases, &proof.branches[..]) {
            self.argument.say(phrase!(
                "forcing.by-contradiction",
                conclusion,
                end = branch.dead_end()
            ));
            self.argument.detail(depth + 1);
            self.within(branch, |teller| {
                if branch.is_line() && branch.inferences.len() <= LONGEST_RUN {
                    let clauses = teller.clauses(supposition.strikes(), &branch.inferences);
                    teller.argument.say(phrase!(
                        "forcing.if-then",
                        supposed = supposing(supposition),
                        clauses
                    ));
                } else {
                    teller.argument.say(phrase!(
                        "forcing.suppose-also",
                        supposed = supposing(supposition)
                    ));
                    teller.items(branch, depth + 1);
                }
            });
        } else {
            let choice = self.choice(proof);
            self.argument
                .say(phrase!("forcing.by-cases", conclusion, choice));
            self.cases(proof, depth + 1);
        }
    }

    /// Starts an item. A folded proof keeps only the major ones of the first level.
    fn item(&mut self, depth: u8, is_major: bool) {
        if is_major && depth == 1 {
            self.argument.line(depth)
        } else {
            self.argument.detail(depth)
        }
    }

    fn within(&mut self, branch: &Branch, tell: impl FnOnce(&mut Self)) {
        let before = self.placed.len();
        self.placed.extend(
            branch
                .supposition
                .is_on()
                .then(|| branch.supposition.candidate()),
        );
        tell(self);
        self.argument.end_supposition();
        self.placed.truncate(before);
    }

    fn chain(&mut self, proof: &Proof, chain: &Branch) {
        let supposition = chain.supposition;
        self.within(chain, |teller| {
            let clauses = teller.clauses(supposition.strikes(), &chain.inferences);
            teller.argument.say(phrase!(
                "forcing.if-then",
                supposed = supposing(supposition),
                clauses
            ));
        });
        let first = supposition.candidate();
        let last = chain.inferences.last().and_then(Inference::placed);
        self.argument
            .say(match last.filter(|_| proof.placement.is_none()) {
                Some(last) => {
                    let ends = vec![about("forcing.is", first), about("forcing.is", last)];
                    phrase!("forcing.one-end", ends, conclusion = proof.conclusion())
                }
                None => phrase!("forcing.regardless", conclusion = proof.conclusion()),
            });
    }

    /// "r4c5 is 2, 3 or 7", or whatever else the cases of a proof cover.
    fn choice(&mut self, proof: &Proof) -> Phrase {
        let Cases::Options(constraint) = proof.cases else {
            return about(
                "forcing.true-or-not",
                proof.branches[0].supposition.candidate(),
            );
        };
        self.argument.cite(constraint.premise());
        let options: Candidates = proof
            .branches
            .iter()
            .map(|branch| branch.supposition.candidate())
            .collect();
        let why = self.aside(
            constraint,
            (constraint.premise().options() & *self.open) - options,
        );
        let choice = about_constraint(["forcing.digits-of", "forcing.places-of"], constraint);
        choice
            .with("digits", options.digits())
            .with("cells", options.cells())
            .with("why", why)
    }

    fn cases(&mut self, proof: &Proof, depth: u8) {
        for (index, branch) in proof.branches.iter().enumerate() {
            let supposed = supposing(branch.supposition);
            self.item(depth, true);
            self.within(branch, |teller| {
                if branch.inferences.is_empty() {
                    teller.argument.say(phrase!(
                        "forcing.if-at-once",
                        supposed,
                        conclusion = proof.concluded_by(&[])
                    ));
                } else if branch.is_static()
                    || branch.is_line() && branch.inferences.len() <= LONGEST_RUN
                {
                    teller.line_of_case(proof, index);
                } else {
                    teller.argument.say(phrase!(
                        "forcing.if-in-the-end",
                        supposed,
                        conclusion = proof.conclusion()
                    ));
                    teller.items(branch, depth + 1);
                    teller.close_case(proof, depth + 1);
                }
            });
        }
    }

    /// A case in one sentence, which stops where it runs into an earlier case.
    fn line_of_case(&mut self, proof: &Proof, index: usize) {
        let branch = &proof.branches[index];
        let joins = branch
            .inferences
            .iter()
            .enumerate()
            .find_map(|(at, inference)| {
                let passes = |earlier: &&Branch| {
                    let rest = earlier
                        .inferences
                        .split_last()
                        .map_or(&[][..], |(_, rest)| rest);
                    earlier.is_static()
                        && rest
                            .iter()
                            .any(|other| other.placed() == inference.placed())
                };
                let earlier = proof.branches[..index].iter().find(passes)?;
                (at + 1 < branch.inferences.len()).then_some((at + 1, earlier.supposition))
            });
        let told = joins.map_or(branch.inferences.len(), |(told, _)| told);
        let mut clauses = self.clauses(branch.supposition.strikes(), &branch.inferences[..told]);
        if joins.is_none() && proof.placement.is_none() {
            clauses.push(phrase!(
                "forcing.clauses",
                clauses = proof.concluded_by(&[])
            ));
        }
        self.argument.say(phrase!(
            "forcing.if-then",
            supposed = supposing(branch.supposition),
            clauses
        ));
        if let Some((_, earlier)) = joins {
            self.argument
                .say(phrase!("forcing.joins", earlier = stated(earlier)));
        }
    }

    /// Names the digits that make a case's removals, unless the last item has stated them.
    fn close_case(&mut self, proof: &Proof, depth: u8) {
        let last = self
            .placed
            .last()
            .filter(|last| last.clashes().intersects(&proof.removals));
        if let Some(&last) = last {
            self.argument.detail(depth);
            self.argument
                .say(about("forcing.with-that", last).with("conclusion", proof.concluded_by(&[])));
        }
    }

    /// A branch as a list, in which each run of singles is one item.
    fn items(&mut self, branch: &Branch, depth: u8) {
        let is_single = |inference: &Inference| {
            matches!(
                inference.reason,
                InferenceKind::Forced(..) | InferenceKind::Empty(_)
            )
        };
        let runs_on = |one: &Inference, next: &Inference| {
            is_single(one) && is_single(next) && (next.needs - one.strikes).is_empty()
        };
        // The outline of a nested proof is its whole outer argument.
        let is_nested = branch
            .inferences
            .iter()
            .any(|inference| matches!(inference.reason, InferenceKind::Lemma(_)));
        for run in branch
            .inferences
            .chunk_by(runs_on)
            .flat_map(|run| run.chunks(LONGEST_RUN))
        {
            match &run[0].reason {
                InferenceKind::Lemma(proof) => self.lemma(proof, depth),
                InferenceKind::Pattern(pattern) => {
                    self.item(depth, is_nested);
                    self.pattern(pattern, &run[0]);
                }
                _ => {
                    let clauses = self.clauses(Candidates::NONE, run);
                    self.item(depth, is_nested);
                    self.argument.say(phrase!("forcing.run", clauses));
                }
            }
        }
    }

    /// One clause for each single. It names what struck the other options, unless the clause before did.
    fn clauses(&mut self, mut just_struck: Candidates, singles: &[Inference]) -> Vec<Phrase> {
        let mut clauses = Vec::new();
        for inference in singles {
            let (keys, constraint) = match inference.reason {
                InferenceKind::Forced(_, constraint) => {
                    (["forcing.last-digit", "forcing.last-place"], constraint)
                }
                InferenceKind::Empty(constraint) => (
                    ["forcing.out-of-digits", "forcing.out-of-places"],
                    constraint,
                ),
                _ => continue,
            };
            self.argument.cite(constraint.premise());
            let clause = about_constraint(keys, constraint);
            clauses.push(match inference.placed() {
                Some(placed) => {
                    let obvious = (inference.needs - just_struck).is_empty();
                    let blames = (!obvious).then(|| self.blames(constraint, inference.needs));
                    let why =
                        Vec::from_iter(blames.map(|blames| phrase!("forcing.because", blames)));
                    self.placed.push(placed);
                    clause
                        .with("cell", placed.cell)
                        .with("digit", placed.digit)
                        .with("why", why)
                }
                None => clause.with("why", self.aside(constraint, inference.needs)),
            });
            just_struck = inference.strikes;
        }
        clauses
    }

    fn pattern(&mut self, pattern: &NetPattern, inference: &Inference) {
        let mut left = Candidates::NONE;
        for base in pattern.bases {
            self.argument.cite(base.premise());
            left |= (base.premise().options() & *self.open) - inference.needs;
        }
        // The pattern holds with or without the places that this case has closed, but the words must not list them.
        let mut struck = inference.needs;
        if pattern.kind == PatternKind::Locked {
            let closed = left
                & self
                    .placed
                    .iter()
                    .map(|placed| placed.clashes())
                    .collect::<Candidates>();
            if closed != left {
                left -= closed;
                struck |= closed;
            }
        }
        let key = match pattern.kind {
            PatternKind::Locked => "forcing.locked",
            PatternKind::HiddenPair => "forcing.hidden-pair",
            PatternKind::NakedPair => "forcing.naked-pair",
            PatternKind::XWing => "forcing.x-wing",
        };
        let why = self.aside(pattern.bases[0], struck);
        let bases = houses_of(pattern.bases);
        let covers = houses_of(pattern.covers);
        let digits = left.digits();
        let cells = left.cells();
        let conclusion = denied("forcing.follows-not", &inference.strikes);
        let grounds = pattern.bases.map(|base| base.premise()).to_vec();
        self.argument.say(phrase!(
            key, bases, covers, digits, cells, why, conclusion, grounds
        ));
    }

    /// The reasons for some struck options in brackets, or nothing where there are none.
    fn aside(&self, constraint: Constraint, struck: Candidates) -> Vec<Phrase> {
        Vec::from_iter(
            (!struck.is_empty())
                .then(|| phrase!("forcing.aside", blames = self.blames(constraint, struck))),
        )
    }

    /// Why each of these candidates is out, told as a cell's digits or as a digit's places, to suit the constraint.
    fn blames(&self, constraint: Constraint, mut struck: Candidates) -> Vec<Phrase> {
        let mut blames = Vec::new();
        let as_digits = constraint.is_cell();
        let filled = self
            .placed
            .iter()
            .map(|placed| Candidates::of(placed.cell, Digits::ALL - placed.digit));
        let taken = struck & filled.collect::<Candidates>();
        if !taken.is_empty() {
            blames.push(phrase!("forcing.taken", cells = taken.cells()));
            struck -= taken;
        }
        for &placed in self.placed.iter().rev() {
            let hit = struck & placed.clashes();
            if !hit.is_empty() {
                let key = if as_digits {
                    "forcing.digit-used"
                } else {
                    "forcing.place-seen"
                };
                blames.push(about(key, placed).with("cells", hit.cells()));
                struck -= hit;
            }
        }
        if !struck.is_empty() {
            let key = if as_digits {
                "forcing.digits-out"
            } else {
                "forcing.places-out"
            };
            blames.push(phrase!(
                key,
                struck,
                digits = struck.digits(),
                cells = struck.cells()
            ));
        }
        blames
    }
}
