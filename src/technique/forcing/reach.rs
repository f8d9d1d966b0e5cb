//! What each candidate rules out along plain chains, for all candidates at once. It builds no path: it
//! tells the exact searches where one is to be found.

use std::ops::Range;

use super::web::{Bits, CANDIDATES, Mark, RULES, Rule, Rules, Web, is_pair};

/// The links that a plain chain may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    OneDigit,
    /// Strong links in two-candidate cells only.
    Cells,
    Mixed,
}

/// Runs generic code with the narrowest bit sets that hold a web's candidates.
macro_rules! with_width {
    ($count:expr, $run:ident($($argument:expr),*)) => {
        match $count {
            0..=128 => $run::<2>($($argument),*),
            129..=256 => $run::<4>($($argument),*),
            _ => $run::<12>($($argument),*),
        }
    };
}
pub(super) use with_width;

/// The links of a web, between nodes that number its undecided candidates.
pub(super) struct Graph<const WORDS: usize> {
    pub marks: Vec<Mark>,
    node_of: [u16; CANDIDATES],
    /// For each node, those that have its digit and see it, and those that clash with it in any way.
    peers: Vec<Bits<WORDS>>,
    rivals: Vec<Bits<WORDS>>,
    /// The strong links: those in cells, then those in houses.
    pairs: Vec<[u16; 2]>,
    cell_pairs: usize,
    /// "If the first is true, so is the second": by cell links, by one digit's links, then the mixed ones.
    edges: Vec<[u16; 2]>,
    edge_ends: [usize; 2],
}

impl<const WORDS: usize> Graph<WORDS> {
    pub fn new(web: &Web, marks: Vec<Mark>) -> Self {
        let mut node_of = [u16::MAX; CANDIDATES];
        let mut members = [Bits::<WORDS>::NONE; RULES];
        for (node, mark) in marks.iter().enumerate() {
            node_of[mark.index()] = node as u16;
            mark.seats()
                .iter()
                .for_each(|(rule, _)| members[rule.index()].add(node));
        }
        let (mut peers, mut rivals) = (
            Vec::with_capacity(marks.len()),
            Vec::with_capacity(marks.len()),
        );
        for mark in &marks {
            let [cell, block, row, column] = mark.seats().map(|(rule, _)| &members[rule.index()]);
            let seen = block.or(row).or(column);
            peers.push(seen.minus(cell));
            rivals.push(seen.minus(cell).or(&cell.minus(&seen)));
        }
        let (pairs, edges) = (
            Vec::with_capacity(RULES),
            Vec::with_capacity(8 * marks.len()),
        );
        let mut graph = Self {
            marks,
            node_of,
            peers,
            rivals,
            pairs,
            cell_pairs: 0,
            edges,
            edge_ends: [0; 2],
        };
        graph.find_pairs(web);
        graph.link(0..graph.cell_pairs, false);
        graph.edge_ends[0] = graph.edges.len();
        graph.link(graph.cell_pairs..graph.pairs.len(), false);
        graph.edge_ends[1] = graph.edges.len();
        graph
    }

    fn find_pairs(&mut self, web: &Web) {
        for rule in Rule::all().filter(|&rule| is_pair(web.slots(rule))) {
            let slots = web.slots(rule);
            let pair =
                [slots, slots & (slots - 1)].map(|slots| self.node_of[rule.first(slots).index()]);
            if !pair.contains(&u16::MAX) {
                self.pairs.push(pair);
                self.cell_pairs += usize::from(rule.is_cell());
            }
        }
    }

    /// Adds an edge to one end of each strong link from whatever rules out its other end.
    fn link(&mut self, pairs: Range<usize>, within_cells: bool) {
        for &[one, other] in &self.pairs[pairs] {
            for (off, on) in [(usize::from(one), other), (usize::from(other), one)] {
                let from = if within_cells {
                    self.rivals[off].minus(&self.peers[off])
                } else {
                    self.peers[off]
                };
                from.minus(&Bits::of(&[on.into()]))
                    .for_each(|node| self.edges.push([node as u16, on]));
            }
        }
    }

    /// Must run before [`Links::Mixed`] is used.
    pub fn mix(&mut self) {
        self.link(self.cell_pairs..self.pairs.len(), true);
    }

    /// For each node, what it rules out with no strong link.
    pub fn direct(&self, links: Links) -> &[Bits<WORDS>] {
        if links == Links::Mixed {
            &self.rivals
        } else {
            &self.peers
        }
    }

    pub fn pairs(&self, links: Links) -> &[[u16; 2]] {
        match links {
            Links::Cells => &self.pairs[..self.cell_pairs],
            Links::OneDigit => &self.pairs[self.cell_pairs..],
            Links::Mixed => &self.pairs,
        }
    }

    pub fn edges(&self, links: Links) -> &[[u16; 2]] {
        match links {
            Links::Cells => &self.edges[..self.edge_ends[0]],
            Links::OneDigit => &self.edges[self.edge_ends[0]..self.edge_ends[1]],
            Links::Mixed => &self.edges,
        }
    }

    /// Keeps the strong links that may lie on a loop that removes one of the `refuted` nodes. Such a loop
    /// has two nodes that see that one, and of which `reach` shows that exactly one is true.
    pub fn keep_looping(
        &self,
        links: Links,
        pairs: &mut Vec<[usize; 2]>,
        reach: &[Bits<WORDS>],
        refuted: &Bits<WORDS>,
    ) {
        let both_ways = pairs
            .iter()
            .flat_map(|&[one, other]| [[one, other], [other, one]]);
        let ends: Vec<_> = both_ways
            .filter(|&[end, _]| !self.peers[end].and(refuted).is_empty())
            .collect();
        let mut poles = Vec::new();
        for (index, &[one, after_one]) in ends.iter().enumerate() {
            let (targets, excluded, joined) =
                (self.peers[one].and(refuted), reach[one], reach[after_one]);
            for &[other, after_other] in &ends[..=index] {
                let opposed =
                    excluded.has(other) & (joined.has(after_other) | (after_one == other));
                if opposed && !self.peers[other].and(&targets).is_empty() {
                    poles.push([one, other]);
                }
            }
        }
        pairs.retain(|&[one, other]| {
            let between = |from: usize, to: usize| reach[from].has(one) && reach[to].has(other);
            poles
                .iter()
                .any(|&[north, south]| between(north, south) || between(south, north))
        });
        self.drop_loose_ends(links, pairs);
    }

    /// Keeps the strong links that have both their ends clash with an end of another.
    fn drop_loose_ends(&self, links: Links, pairs: &mut Vec<[usize; 2]>) {
        let (direct, mut before) = (self.direct(links), 0);
        while pairs.len() != std::mem::replace(&mut before, pairs.len()) {
            let ends = Bits::of(pairs.as_flattened());
            pairs.retain(|pair| {
                let others = ends.minus(&Bits::of(pair));
                pair.iter()
                    .all(|&node| !direct[node].and(&others).is_empty())
            });
        }
    }

    /// From what each node rules out within some number of strong links, works out the same for one more.
    pub fn extend(&self, links: Links, nearer: &[Bits<WORDS>], further: &mut [Bits<WORDS>]) {
        further.copy_from_slice(nearer);
        for &[from, to] in self.edges(links) {
            further[usize::from(from)] = further[usize::from(from)].or(&nearer[usize::from(to)]);
        }
    }
}

/// The rules whose options all rule out some one candidate along plain chains.
pub(super) fn converging_rules(web: &Web) -> Rules {
    let marks: Vec<Mark> = web.undecided().collect();
    with_width!(marks.len(), converging(web, marks))
}

fn converging<const WORDS: usize>(web: &Web, marks: Vec<Mark>) -> Rules {
    let mut graph = Graph::<WORDS>::new(web, marks);
    graph.mix();
    let (mut reach, mut before) = (graph.rivals.clone(), Vec::new());
    while reach != before {
        before.clone_from(&reach);
        for &[from, to] in &graph.edges {
            reach[usize::from(from)] = reach[usize::from(from)].or(&reach[usize::from(to)]);
        }
    }
    let mut rules = Rules::NONE;
    let reach_of = |mark: Mark| {
        reach
            .get(usize::from(graph.node_of[mark.index()]))
            .map_or(Bits::NONE, |r| *r)
    };
    for rule in Rule::all() {
        let common = web
            .options(rule)
            .map(reach_of)
            .reduce(|common, more| common.and(&more));
        if common.is_some_and(|common| !common.is_empty()) {
            rules.add(rule.index());
        }
    }
    rules
}
