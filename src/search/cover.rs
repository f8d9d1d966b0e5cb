//! The fallback for boards on which the fast solver flounders.
//!
//! A sparse board may hide a small contradiction among countless harmless choices. This search
//! branches on any of the 324 needs (a cell needs a digit, a house needs each digit), prefers those
//! that have failed before, and restarts now and then, so that it homes in on the contradiction.

use super::Tally;
use crate::board::{Candidate, Candidates, Cell, Digit, Grid, House, Premise};

const NEEDS: usize = 324;
/// Stands for the number of options of a need that is met.
const MET: u8 = u8::MAX;
const FIRST_PATIENCE: usize = 50;

fn needs_met_by(Candidate { cell, digit }: Candidate) -> [usize; 4] {
    let [row, column, block] = cell
        .houses()
        .map(|house| 81 + house.index() * 9 + digit.index());
    [cell.index(), row, column, block]
}

fn premise(need: usize) -> Premise {
    match need.checked_sub(81) {
        None => Premise::Cell {
            cell: Cell::at(need),
        },
        Some(index) => Premise::House {
            house: House::at(index / 9),
            digit: Digit::at(index % 9),
        },
    }
}

#[derive(Clone)]
struct Node {
    grid: Grid,
    live: Candidates,
    options: [u8; NEEDS],
}

impl Node {
    fn new(open: &Candidates) -> Self {
        let mut options = [0; NEEDS];
        open.iter()
            .flat_map(needs_met_by)
            .for_each(|need| options[need] += 1);
        Self {
            grid: Grid::default(),
            live: *open,
            options,
        }
    }

    fn with(&self, candidate: Candidate) -> Self {
        let mut next = self.clone();
        let lost = self.live & (candidate.clashes() | candidate);
        next.live -= lost;
        for digit in lost.digits() {
            for cell in lost.places(digit) {
                needs_met_by(Candidate::of(cell, digit))
                    .into_iter()
                    .for_each(|need| next.options[need] -= 1);
            }
        }
        needs_met_by(candidate)
            .into_iter()
            .for_each(|need| next.options[need] = MET);
        next.grid.set(candidate.cell, Some(candidate.digit));
        next
    }
}

struct Search {
    tally: Tally,
    /// One more than the number of times that each need ran out of options.
    blame: [u64; NEEDS],
}

impl Search {
    /// The unmet need with one option or none, or else with the fewest options for its blame.
    fn most_pressing(&self, node: &Node) -> Option<usize> {
        let fewest = *node.options.iter().min()?;
        if fewest <= 1 {
            return node.options.iter().position(|&options| options == fewest);
        }
        let cross = |a: usize, b: usize| u64::from(node.options[a] - 1) * self.blame[b];
        (0..NEEDS)
            .filter(|&need| node.options[need] != MET)
            .min_by(|&a, &b| cross(a, b).cmp(&cross(b, a)))
    }

    fn explore(&mut self, node: &Node) {
        let Some(need) = self.most_pressing(node) else {
            return self.tally.add(|| node.grid);
        };
        if node.options[need] == 0 {
            self.blame[need] += 1;
            return self.tally.dead_end();
        }
        for candidate in (node.live & premise(need).options()).iter() {
            self.explore(&node.with(candidate));
            if self.tally.is_over() {
                return;
            }
        }
    }
}

pub(super) fn search(open: &Candidates, cap: usize) -> Tally {
    let root = Node::new(open);
    let mut patience = FIRST_PATIENCE;
    let mut search = Search {
        tally: Tally::new(cap, patience),
        blame: [1; NEEDS],
    };
    loop {
        search.explore(&root);
        if !search.tally.gave_up() {
            return search.tally;
        }
        patience = patience.saturating_add(patience / 2);
        search.tally = Tally::new(cap, patience);
    }
}
