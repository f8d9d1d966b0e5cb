//! Plain chains and loops, as the Sudoku Explainer scale finds and counts them.
//!
//! The engine's static logic reaches the same conclusions, and a test holds this search to it. This one exists because
//! exact ratings need it. The scale rates a chain by the kinds of link that it keeps to, and breaks ties among loops by
//! the order of every arrival at a statement, while the engine follows all links and keeps only the first arrival.
//!
//! A walk from every candidate would be slow, and nearly all find nothing. So `reach` first works out, for all
//! candidates at once, what each rules out within one strong link, then two, and so on. A walk starts only from a
//! candidate that is then known to rule itself out, and the first length that yields anything ends the search.

mod loops;
mod reach;

use loops::{Depths, Length};
pub(super) use reach::converging_constraints;
use reach::{ChainKind, LinkGraph, Sources, with_width};
use tutor_board::{BitSet, Candidate, Candidates, Cells};

use super::derivation::{ChainLink, Derivation, DerivationKind, DerivationRank, Shortlist};
use super::matrix::{
    Constraint, IN_CELL, Mark, Matrix, Membership, STATEMENTS, Statement, Statements, is_single,
};

/// Among the turns of one candidate, its open chains come after any number of its loops.
const AFTER_LOOPS: usize = 1 << 16;

impl ChainKind {
    /// In tenths, before length is added.
    fn loop_rating(self) -> u8 {
        if self == Self::Mixed { 70 } else { 65 }
    }

    /// The scale has no open chain through two-candidate cells alone: it counts as mixed.
    fn chain_rating(self) -> Option<u8> {
        match self {
            Self::OneDigit => Some(66),
            Self::Cells => None,
            Self::Mixed => Some(70),
        }
    }

    /// The constraints through which a true candidate makes others false.
    fn weak_memberships(self, mark: Mark) -> &'static [Membership] {
        if self == Self::OneDigit {
            mark.house_memberships()
        } else {
            mark.memberships()
        }
    }

    /// The constraints through which a false candidate may make another true.
    fn strong_memberships(self, mark: Mark) -> &'static [Membership] {
        if self == Self::Cells {
            &mark.memberships()[..=IN_CELL]
        } else {
            self.weak_memberships(mark)
        }
    }

    /// The candidates that become true if this one is false.
    fn partners(self, matrix: &Matrix, mark: Mark) -> impl Iterator<Item = (Constraint, Mark)> {
        self.strong_memberships(mark).iter().filter_map(
            |&Membership {
                 constraint, bit, ..
             }| {
                let others = matrix.slots(constraint) & !bit;
                is_single(others).then(|| (constraint, constraint.first(others)))
            },
        )
    }
}

/// Offers the matrix's chains and loops, and returns the number of links followed.
pub(crate) fn search(matrix: &Matrix, shortlist: &mut Shortlist) -> u64 {
    let marks = matrix.undecided();
    with_width!(marks.len(), search_graph(matrix, marks, shortlist))
}

/// Some candidates that rule themselves out along a chain that is rated up to `most`, in tenths, if there are any.
pub(crate) fn refuted(matrix: &Matrix, most: u8) -> Candidates {
    let marks = matrix.undecided();
    with_width!(marks.len(), refuted_in_graph(matrix, marks, most))
}

fn refuted_in_graph<const WORDS: usize>(matrix: &Matrix, marks: Vec<Mark>, most: u8) -> Candidates {
    let mut graph = LinkGraph::<WORDS>::new(matrix, marks, Sources::Linked);
    for chain_kind in [ChainKind::Mixed, ChainKind::OneDigit] {
        let is_within = |strong: &u32| {
            let base = chain_kind.chain_rating();
            base.is_some_and(|base| DerivationRank::new(base, 2 * strong + 2).rating() <= most)
        };
        if !is_within(&1) {
            continue;
        }
        if chain_kind == ChainKind::Mixed {
            graph.mix();
        }
        let mut nearer = graph.direct(chain_kind).to_vec();
        for _ in (2..).take_while(is_within) {
            let further = graph.extended(chain_kind, &nearer);
            if further == nearer {
                break;
            }
            nearer = further;
        }
        let mut refuted = Candidates::NONE;
        graph.refuted(chain_kind, &nearer).for_each(|node| {
            let Candidate { cell, digit } = graph.marks[node].candidate();
            *refuted.places_mut(digit) |= cell;
        });
        if !refuted.is_empty() {
            return refuted;
        }
    }
    Candidates::NONE
}

fn search_graph<const WORDS: usize>(
    matrix: &Matrix,
    marks: Vec<Mark>,
    shortlist: &mut Shortlist,
) -> u64 {
    let mut graph = LinkGraph::<WORDS>::new(matrix, marks, Sources::Linked);
    let mut walk = ChainSearch {
        matrix,
        shortlist,
        chain_kind: ChainKind::OneDigit,
        linked: None,
        queue: Vec::with_capacity(256),
        followed: 0,
    };
    for chain_kind in [ChainKind::OneDigit, ChainKind::Cells, ChainKind::Mixed] {
        if DerivationRank::new(chain_kind.loop_rating(), 4) < walk.shortlist.bound() {
            if chain_kind == ChainKind::Mixed {
                graph.mix();
            }
            walk.chain_kind = chain_kind;
            walk.linked = None;
            walk.deepen(&graph);
        }
    }
    walk.followed
}

/// One way in which the walk has come to a statement.
#[derive(Clone, Copy)]
struct Arrival {
    link: ChainLink,
    parent: u16,
    /// The statements on its path, itself included.
    count: u16,
}

/// A breadth-first walk from one supposition.
struct ChainSearch<'a> {
    matrix: &'a Matrix,
    shortlist: &'a mut Shortlist,
    chain_kind: ChainKind,
    /// The ends of this kind's strong links. From any other false candidate, nothing follows.
    linked: Option<Matrix>,
    queue: Vec<Arrival>,
    followed: u64,
}

impl ChainSearch<'_> {
    /// Allows one more strong link at a time, and walks only from where the graph shows that it may pay.
    fn deepen<const WORDS: usize>(&mut self, graph: &LinkGraph<WORDS>) {
        let chain_kind = self.chain_kind;
        let direct = graph.direct(chain_kind);
        let mut depths = Depths::new(direct);
        // The nodes from which a walk has been made: supposed true, supposed false, and in search of loops.
        let mut refuted = BitSet::<WORDS>::NONE;
        let mut denied = BitSet::<WORDS>::NONE;
        let mut looped = BitSet::<WORDS>::NONE;
        let mut promising = Vec::with_capacity(graph.pairs(chain_kind).len());
        for strong in 1.. {
            self.followed += graph.edges(chain_kind).len() as u64 / 4;
            let newly_refuted = graph.refuted(chain_kind, depths.reach()).minus(&refuted);
            refuted = refuted.or(&newly_refuted);
            depths.note_refuted(refuted);
            // Every placement and every useful loop brings a refuted candidate with it, which both ends of
            // each of its strong links rule out.
            if !refuted.is_empty() {
                self.linked.get_or_insert_with(|| graph.linked(chain_kind));
                newly_refuted
                    .for_each(|node| self.chain_from(graph.marks[node].on(), 2 * strong + 2));
                promising.clear();
                let reach = depths.reach();
                for &[one, other] in graph.pairs(chain_kind) {
                    let (one, other) = (usize::from(one), usize::from(other));
                    if !reach[one].and(&reach[other]).is_empty() {
                        promising.push([one, other]);
                    }
                }
                for &node in promising.as_flattened() {
                    if !denied.contains(node) && direct[node].minus(&refuted).is_empty() {
                        denied.insert(node);
                        self.chain_from(graph.marks[node].off(), 2 * strong);
                    }
                }
                let starts = graph.loop_starts(chain_kind, &promising, &depths, Length::Reached);
                (starts.minus(&looped))
                    .for_each(|node| self.loops_from(graph.marks[node], 2 * strong));
                looped = looped.or(&starts);
            }
            if DerivationRank::new(chain_kind.loop_rating(), 2 * strong + 2)
                >= self.shortlist.bound()
            {
                break;
            }
            if !depths.deepen(graph, chain_kind) {
                let starts = graph.loop_starts(chain_kind, &promising, &depths, Length::Any);
                (starts.minus(&looped))
                    .for_each(|node| self.loops_from(graph.marks[node], 2 * strong + 2));
                break;
            }
        }
    }

    fn rank(&self, base: u8, count: u32, start: Mark, turn: usize) -> DerivationRank {
        DerivationRank::new(base, count).then(self.chain_kind as u8, start, turn)
    }

    /// Walks from `start` over paths of up to `most` statements, and tells `arrive` of each way to one
    /// of the `goals`, until that says to stop.
    fn search_from(
        &mut self,
        start: Statement,
        goals: impl IntoIterator<Item = Statement>,
        most: u16,
        mut arrive: impl FnMut(&mut Self, Arrival) -> bool,
    ) {
        let matrix = self.matrix;
        let chain_kind = self.chain_kind;
        // The false statements that are worth coming to: each goal every time, and the others once.
        let mut to_strike = self.linked.clone().unwrap_or_else(|| matrix.clone());
        let mut is_goal = Statements::NONE;
        for goal in goals {
            is_goal.insert(goal.index());
            to_strike.add(goal.mark());
        }
        let mut seen = Statements::of(&[start.index()]);
        self.queue.clear();
        self.queue.push(Arrival {
            link: ChainLink {
                statement: start,
                constraint: start.mark().cell_constraint(),
            },
            parent: 0,
            count: 1,
        });
        let mut parent = 0;
        'queue: while let Some(&Arrival { link, count, .. }) =
            self.queue.get(parent).filter(|visit| visit.count < most)
        {
            let mark = link.statement.mark();
            let is_on = link.statement.is_on();
            let memberships = if is_on {
                chain_kind.weak_memberships(mark)
            } else {
                chain_kind.strong_memberships(mark)
            };
            for &Membership {
                constraint, bit, ..
            } in memberships
            {
                let others = if is_on {
                    to_strike.slots(constraint) & !bit
                } else {
                    matrix.slots(constraint) & !bit
                };
                if !is_on && !is_single(others) {
                    continue;
                }
                for other in constraint.options(others) {
                    let statement = if is_on { other.off() } else { other.on() };
                    let visit = Arrival {
                        link: ChainLink {
                            statement,
                            constraint,
                        },
                        parent: parent as u16,
                        count: count + 1,
                    };
                    if !seen.contains(statement.index()) {
                        seen.insert(statement.index());
                        self.queue.push(visit);
                    }
                    if !is_goal.contains(statement.index()) {
                        if is_on {
                            to_strike.strike(other);
                        }
                    } else if !arrive(self, visit) {
                        break 'queue;
                    }
                }
            }
            parent += 1;
        }
        self.followed += self.queue.len() as u64;
    }

    /// The visits that lead to this one, last first, without the supposition.
    fn trail(&self, last: Arrival) -> impl Iterator<Item = ChainLink> {
        let earlier =
            |visit: &Arrival| (visit.parent > 0).then(|| self.queue[usize::from(visit.parent)]);
        std::iter::successors(Some(last), earlier).map(|visit| visit.link)
    }

    fn path(&self, last: Arrival) -> Vec<ChainLink> {
        let mut links: Vec<ChainLink> = self.trail(last).collect();
        links.reverse();
        links
    }

    /// The shortest chain from a statement to its opposite, which has at least `least` statements.
    fn chain_from(&mut self, start: Statement, least: u32) {
        let Some(base) = self.chain_kind.chain_rating() else {
            return;
        };
        let conclusion = start.opposite();
        let turn = AFTER_LOOPS + usize::from(!start.is_on());
        if self.rank(base, least, start.mark(), turn) >= self.shortlist.bound_for(conclusion) {
            return;
        }
        self.search_from(start, [conclusion], u16::MAX, |walk, visit| {
            let rank = walk.rank(base, visit.count.into(), start.mark(), turn);
            walk.shortlist.offer(Derivation {
                rank,
                conclusion,
                kind: DerivationKind::Chain(walk.path(visit)),
            });
            false
        });
    }

    /// The loops through a candidate, which have at least `least` statements.
    fn loops_from(&mut self, start: Mark, least: u32) {
        let base = self.chain_kind.loop_rating();
        let mut turn = 0;
        let wanted = |&count: &u32| self.rank(base, count, start, 0) < self.shortlist.bound();
        let unbounded = Some(STATEMENTS as u32).filter(wanted);
        let Some(most) = unbounded.or_else(|| (least..).step_by(2).take_while(wanted).last())
        else {
            return;
        };
        let closers = self
            .chain_kind
            .partners(self.matrix, start)
            .map(|(_, mark)| mark.off());
        self.search_from(start.on(), closers, most as u16, |walk, visit| {
            let rank = walk.rank(base, visit.count.into(), start, turn);
            if visit.count >= 4
                && walk
                    .trail(visit)
                    .skip(1)
                    .all(|link| link.statement != visit.link.statement)
            {
                turn += 1;
                walk.close_loop(start, visit, rank);
            }
            rank < walk.shortlist.bound()
        });
    }

    /// A loop removes what sees both a true and a false candidate of it, outside its own cells.
    fn close_loop(&mut self, start: Mark, last: Arrival, rank: DerivationRank) {
        let closing = self
            .chain_kind
            .partners(self.matrix, last.link.statement.mark())
            .find(|&(_, mark)| mark == start);
        let Some((constraint, _)) = closing else {
            return;
        };
        let closing = ChainLink {
            statement: start.on(),
            constraint,
        };
        let mut seen = [Candidates::NONE; 2];
        let mut own = Cells::NONE;
        for ChainLink { statement, .. } in self.trail(last).chain([closing]) {
            let candidate = statement.candidate();
            *seen[usize::from(statement.is_on())].places_mut(candidate.digit) |=
                candidate.cell.peers();
            own |= candidate.cell;
        }
        let mut removals = seen[0] & seen[1];
        for digit in removals.digits() {
            let open =
                |&cell: &_| self.matrix.slots(Constraint::of_cell(cell)) >> digit.index() & 1 != 0;
            *removals.places_mut(digit) =
                (removals.places(digit) - own).iter().filter(open).collect();
        }
        let Some(first) = removals.iter().next() else {
            return;
        };
        let mut links = self.path(last);
        links.push(closing);
        let conclusion = Mark::of(first).off();
        let kind = DerivationKind::Loop(links, Box::new(removals));
        self.shortlist.offer(Derivation {
            rank,
            conclusion,
            kind,
        });
    }
}
