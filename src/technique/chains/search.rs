//! Finds the shortest chain against each candidate.
//!
//! Every candidate is supposed true at once, each in its own bit, and the suppositions spread through the graph
//! one strong link at a time. Where one reaches a statement that rules it out, its chain is traced back.

use std::ops::RangeInclusive;

use super::{Chain, Graph, Reason, chain::Strong};
use crate::board::{Candidate, Candidates, Position};
use crate::technique::{DONE, Flow, Goal, Scan};

/// How many links longer than the shortest a chain may be, and still be offered as the next step.
const DETOUR: usize = 4;
/// How many links are tried in tracing one chain back, among the many of equal length.
const TRACE_EFFORT: u32 = 200;

/// A set of suppositions.
#[derive(Clone, Copy, Default)]
struct Bits([u64; 4]);

impl Bits {
    const WIDTH: usize = 256;

    #[inline]
    fn with(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| {
            combine(self.0[word], other.0[word])
        }))
    }

    #[inline]
    fn or(self, other: Self) -> Self {
        self.with(other, |a, b| a | b)
    }

    #[inline]
    fn without(self, other: Self) -> Self {
        self.with(other, |a, b| a & !b)
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    fn contains(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 != 0
    }

    #[inline]
    fn insert(&mut self, bit: usize) {
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }
}

type Visit<'v> = dyn FnMut(&mut Scan<'_>, &Chain) -> Flow + 'v;

/// Visits chains with so many strong links, shortest first, and one for each conclusion.
pub(crate) fn each_chain(
    scan: &mut Scan<'_>,
    graph: &Graph,
    lengths: RangeInclusive<usize>,
    visit: &mut Visit<'_>,
) -> Flow {
    let position = scan.position();
    for skipped in (0..position.candidates().len()).step_by(Bits::WIDTH) {
        Search::new(graph, position, skipped).run(scan, lengths.clone(), visit)?;
    }
    DONE
}

struct Search<'a> {
    graph: &'a Graph,
    open: &'a Candidates,
    /// The bit of each candidate, by digit and cell.
    bits: [[Option<u8>; 81]; 9],
    /// The suppositions that make each node false, and true, for each count of links. With no link, the false
    /// ones are those that clash with it.
    off: Vec<Vec<Bits>>,
    on: Vec<Vec<Bits>>,
    /// The suppositions that a shorter chain has refuted.
    refuted: Bits,
}

impl<'a> Search<'a> {
    /// Supposes as many candidates as there are bits, after the first `skipped`.
    fn new(graph: &'a Graph, position: &'a Position, skipped: usize) -> Self {
        let mut bits = [[None; 81]; 9];
        let all = position
            .empty()
            .iter()
            .flat_map(|cell| position.marks(cell).iter().map(move |d| (cell, d)));
        for ((cell, digit), bit) in all.skip(skipped).zip(0..=u8::MAX) {
            bits[digit.index()][cell.index()] = Some(bit);
        }
        let open = position.candidates();
        let mut search = Self {
            graph,
            open,
            bits,
            off: Vec::new(),
            on: Vec::new(),
            refuted: Bits::default(),
        };
        let clashing = graph.nodes.iter().zip(&graph.seen).map(|(node, seen)| {
            let peers = search.bits_of(seen.iter().map(|cell| Candidate::of(cell, node.digit)));
            let Some(cell) = node.cells.single().filter(|_| graph.within_cells) else {
                return peers;
            };
            let others = position.marks(cell) - node.digit;
            peers.or(search.bits_of(others.iter().map(|digit| Candidate::of(cell, digit))))
        });
        search.off = vec![clashing.collect()];
        search
    }

    fn bits_of(&self, candidates: impl Iterator<Item = Candidate>) -> Bits {
        let mut set = Bits::default();
        let bits = candidates
            .filter_map(|Candidate { cell, digit }| self.bits[digit.index()][cell.index()]);
        bits.for_each(|bit| set.insert(bit.into()));
        set
    }

    fn run(
        &mut self,
        scan: &mut Scan<'_>,
        lengths: RangeInclusive<usize>,
        visit: &mut Visit<'_>,
    ) -> Flow {
        let (graph, (shortest, mut longest)) = (self.graph, lengths.into_inner());
        let mut reached = vec![Bits::default(); graph.nodes.len()];
        let mut last_growth = 0;
        for length in 1.. {
            if length > longest || 10 * length as u32 >= scan.bound {
                break;
            }
            let mut on = spread(&self.off[length - 1], |node| {
                graph.strong.of(node).iter().map(|link| link.0)
            });
            // A node that is reached too early to count may be reached again.
            if length < shortest || self.keep_new(&mut on, &mut reached, scan.goal) {
                last_growth = length;
            }
            if length > last_growth + DETOUR || on.iter().all(|bits| bits.is_empty()) {
                break;
            }
            self.off
                .push(spread(&on, |node| graph.weak.of(node).iter().copied()));
            self.on.push(on);
            if length >= shortest {
                self.harvest(scan, visit)?;
            }
            if scan.goal != Goal::All && !self.refuted.is_empty() {
                longest = longest.min(length + DETOUR);
            }
        }
        DONE
    }

    /// Drops the suppositions that need not spread further, and says whether any has reached a new node.
    ///
    /// The shortest way to a node may cross itself where a longer one does not, so a full survey keeps those too.
    fn keep_new(&self, on: &mut [Bits], reached: &mut [Bits], goal: Goal) -> bool {
        let mut grown = Bits::default();
        for (on, reached) in on.iter_mut().zip(reached) {
            let new = on.without(reached.or(self.refuted));
            *on = if goal == Goal::All {
                on.without(self.refuted)
            } else {
                new
            };
            *reached = reached.or(new);
            grown = grown.or(new);
        }
        !grown.is_empty()
    }

    /// Visits the chains that end with the latest link.
    fn harvest(&mut self, scan: &mut Scan<'_>, visit: &mut Visit<'_>) -> Flow {
        // Overlapping sets can share a statement, so a full survey lets a chain of sets pass one twice.
        let lenient = scan.goal == Goal::All
            && !self.graph.within_cells
            && matches!(self.graph.reasons.last(), Some(Reason::Set(..)));
        let mut found: Vec<(Bits, Chain)> = Vec::new();
        for (end, on) in self.on[self.on.len() - 1].iter().enumerate() {
            let mut hits = on.with(self.off[0][end], |a, b| a & b);
            while let Some(bit) = hits.first() {
                let mut done = Bits::default();
                done.insert(bit);
                if let Some(chain) = self
                    .trace(end, bit, false)
                    .or_else(|| lenient.then(|| self.trace(end, bit, true))?)
                {
                    done = done.or(self.bits_of((chain.removals() & *self.open).iter()));
                    found.push((done, chain));
                }
                hits = hits.without(done);
            }
        }
        found.sort_by_cached_key(|(_, chain)| chain.cost());
        for (place, (removed, chain)) in found.iter().enumerate() {
            if found[..place]
                .iter()
                .all(|(cheaper, _)| !removed.without(*cheaper).is_empty())
            {
                visit(scan, chain)?;
                self.refuted = self.refuted.or(*removed);
            }
        }
        DONE
    }

    /// The cheapest chain by which a supposition has just reached this node, unless each crosses itself.
    fn trace(&self, end: usize, bit: usize, lenient: bool) -> Option<Chain> {
        let mut trace = Trace {
            bit,
            lenient,
            path: Vec::new(),
            best: Vec::new(),
            bound: u32::MAX,
            effort: 0,
        };
        self.extend(&mut trace, end, 0);
        let link = |&(off, on, reason): &(usize, usize, Reason)| Strong {
            off: self.graph.nodes[off],
            on: self.graph.nodes[on],
            reason,
        };
        let links: Vec<Strong> = trace.best.iter().rev().map(link).collect();
        (!links.is_empty()).then_some(Chain {
            links,
            open: *self.open,
        })
    }

    fn extend(&self, trace: &mut Trace, on: usize, cost: u32) {
        let before = self.on.len() - 1 - trace.path.len();
        for &(off, reason) in self.graph.strong.of(on) {
            let off = usize::from(off);
            if !self.off[before][off].contains(trace.bit) {
                continue;
            }
            let reason = self.graph.reasons[usize::from(reason)];
            let cost = cost + reason.cost();
            let repeats = trace.repeats(off, reason, before == 0 && self.graph.within_cells);
            if repeats || cost + 10 * before as u32 >= trace.bound || trace.effort >= TRACE_EFFORT {
                continue;
            }
            trace.effort += 1;
            trace.path.push((off, on, reason));
            if before == 0 {
                trace.best.clone_from(&trace.path);
                trace.bound = cost;
            } else {
                for earlier in self
                    .graph
                    .weak
                    .of(off)
                    .iter()
                    .map(|&node| usize::from(node))
                {
                    if self.on[before - 1][earlier].contains(trace.bit) && !trace.visits(earlier) {
                        self.extend(trace, earlier, cost);
                    }
                }
            }
            trace.path.pop();
        }
    }
}

/// A chain being traced from its end, as the `off` node, the `on` node and the reason of each link.
struct Trace {
    bit: usize,
    /// Whether a statement may come up twice, though a set still may not.
    lenient: bool,
    path: Vec<(usize, usize, Reason)>,
    best: Vec<(usize, usize, Reason)>,
    bound: u32,
    effort: u32,
}

impl Trace {
    fn visits(&self, node: usize) -> bool {
        !self.lenient
            && self
                .path
                .iter()
                .any(|&(off, on, _)| off == node || on == node)
    }

    /// Whether a link would make the chain cross itself. The ends of a mixed chain may meet, or lie in one set.
    fn repeats(&self, off: usize, reason: Reason, may_close: bool) -> bool {
        let closes = may_close && self.path.first().is_some_and(|&(_, end, _)| end == off);
        let mut others = self.path.iter().skip(usize::from(may_close));
        let set_again =
            matches!(reason, Reason::Set(..)) && others.any(|&(.., used)| used == reason);
        set_again || (self.visits(off) && !closes)
    }
}

/// Passes each node's suppositions to its neighbors.
fn spread<I: Iterator<Item = u16>>(from: &[Bits], neighbors: impl Fn(usize) -> I) -> Vec<Bits> {
    let mut to = vec![Bits::default(); from.len()];
    for (node, &bits) in from.iter().enumerate().filter(|(_, bits)| !bits.is_empty()) {
        neighbors(node)
            .map(usize::from)
            .for_each(|next| to[next] = to[next].or(bits));
    }
    to
}
