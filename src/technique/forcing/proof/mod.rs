//! A proof: for each case, just the inferences that its end needs, in reading order.

mod extract;
mod tidy;

use super::search::{Cases, Constraint, NetPattern, PatternKind, Statement};
use crate::board::{Candidate, Candidates};

pub(crate) enum InferenceKind {
    /// A constraint has one option left.
    Forced(Candidate, Constraint),
    /// A constraint has none.
    Empty(Constraint),
    Pattern(NetPattern),
    Lemma(Box<Proof>),
}

pub(crate) struct Inference {
    pub reason: InferenceKind,
    /// The candidates that must be out for it to hold, and those that it rules out.
    pub needs: Candidates,
    pub strikes: Candidates,
}

pub(crate) struct Branch {
    pub supposition: Statement,
    pub inferences: Vec<Inference>,
}

pub(crate) struct Proof {
    pub cases: Cases,
    pub branches: Vec<Branch>,
    pub placement: Option<Candidate>,
    pub removals: Candidates,
    /// For a nested proof, the candidates that the enclosing ones must have ruled out.
    pub needs: Candidates,
}

impl Inference {
    fn forced(candidate: Candidate, constraint: Constraint, open: &Candidates) -> Self {
        let needs = (constraint.premise().options() & *open) - candidate;
        Self {
            reason: InferenceKind::Forced(candidate, constraint),
            needs,
            strikes: candidate.clashes(),
        }
    }

    fn empty(constraint: Constraint, open: &Candidates) -> Self {
        Self {
            reason: InferenceKind::Empty(constraint),
            needs: constraint.premise().options() & *open,
            strikes: Candidates::NONE,
        }
    }

    pub fn placed(&self) -> Option<Candidate> {
        if let InferenceKind::Forced(candidate, _) = self.reason {
            Some(candidate)
        } else {
            None
        }
    }

    /// The clauses that it takes to tell.
    fn length(&self) -> usize {
        match &self.reason {
            InferenceKind::Lemma(proof) => proof.length(),
            InferenceKind::Pattern(pattern) if pattern.kind != PatternKind::Locked => 2,
            _ => 1,
        }
    }
}

impl Proof {
    /// A constraint of each inference, leaving out nested proofs.
    fn constraints(&self) -> Vec<Constraint> {
        let constraint = |inference: &Inference| match inference.reason {
            InferenceKind::Forced(_, constraint) | InferenceKind::Empty(constraint) => {
                Some(constraint)
            }
            InferenceKind::Pattern(pattern) => Some(pattern.bases[0]),
            InferenceKind::Lemma(_) => None,
        };
        self.branches
            .iter()
            .flat_map(|branch| &branch.inferences)
            .filter_map(constraint)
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
