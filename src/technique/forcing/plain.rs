//! Plain chains and loops, as the Sudoku Explainer scale finds and counts them.

use super::{
    lead::{Hop, Lead, Leads, Rank, Shape},
    reach::{Graph, Links, with_width},
    web::{Bits, Mark, Rule, STATEMENTS, Statement, Web, is_single},
};
use crate::board::{Candidates, Cells};

impl Links {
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

    /// The rules through which a true candidate makes others false.
    fn weak_seats(self, mark: Mark) -> &'static [(Rule, u16)] {
        &mark.seats()[usize::from(self == Self::OneDigit)..]
    }

    /// The rules through which a false candidate may make another true.
    fn strong_seats(self, mark: Mark) -> &'static [(Rule, u16)] {
        if self == Self::Cells {
            &mark.seats()[..1]
        } else {
            self.weak_seats(mark)
        }
    }

    /// The candidates that become true if this one is false.
    fn partners(self, web: &Web, mark: Mark) -> impl Iterator<Item = (Rule, Mark)> {
        self.strong_seats(mark).iter().filter_map(|&(rule, bit)| {
            let others = web.slots(rule) & !bit;
            is_single(others).then(|| (rule, rule.first(others)))
        })
    }
}

/// Offers the web's chains and loops, and returns the number of links followed.
pub(super) fn search(web: &Web, leads: &mut Leads) -> u64 {
    let marks: Vec<Mark> = web.undecided().collect();
    with_width!(marks.len(), search_graph(web, marks, leads))
}

fn search_graph<const WORDS: usize>(web: &Web, marks: Vec<Mark>, leads: &mut Leads) -> u64 {
    let mut graph = Graph::<WORDS>::new(web, marks);
    let mut walk = Walk {
        web,
        leads,
        links: Links::OneDigit,
        queue: Vec::with_capacity(256),
        followed: 0,
    };
    for links in [Links::OneDigit, Links::Cells, Links::Mixed] {
        if Rank::new(links.loop_rating(), 4) < walk.leads.bound() {
            if links == Links::Mixed {
                graph.mix();
            }
            walk.links = links;
            walk.deepen(&graph);
        }
    }
    walk.followed
}

#[derive(Clone, Copy)]
struct Visit {
    hop: Hop,
    parent: u16,
    /// The statements on its path, itself included.
    count: u16,
}

#[derive(Clone, Copy)]
enum State {
    New,
    Seen,
    NewGoal,
    SeenGoal,
}

/// A breadth-first walk from one supposition.
struct Walk<'a> {
    web: &'a Web,
    leads: &'a mut Leads,
    links: Links,
    queue: Vec<Visit>,
    followed: u64,
}

impl Walk<'_> {
    /// Allows one more strong link at a time, and walks only from where the graph shows that it may pay.
    fn deepen<const WORDS: usize>(&mut self, graph: &Graph<WORDS>) {
        let links = self.links;
        let direct = graph.direct(links);
        let (mut nearer, mut further) = (direct.to_vec(), direct.to_vec());
        let [mut refuted, mut denied, mut looped] = [Bits::<WORDS>::NONE; 3];
        let mut telling = Vec::new();
        for strong in 1.. {
            if Rank::new(links.loop_rating(), 2 * strong) >= self.leads.bound() {
                break;
            }
            graph.extend(links, &nearer, &mut further);
            self.followed += graph.edges(links).len() as u64 / 4;
            for (node, reach) in further.iter().enumerate() {
                if reach.has(node) && !refuted.has(node) {
                    refuted.add(node);
                    self.chain_from(graph.marks[node].on(), 2 * strong + 2);
                }
            }
            // Every placement and every useful loop brings a refuted candidate with it, which both ends of
            // each of its strong links rule out.
            telling.clear();
            if !refuted.is_empty() {
                let pairs = graph.pairs(links).iter().map(|pair| pair.map(usize::from));
                telling.extend(
                    pairs.filter(|&[one, other]| !nearer[one].and(&nearer[other]).is_empty()),
                );
            }
            for &node in telling.as_flattened() {
                if !denied.has(node) && direct[node].minus(&refuted).is_empty() {
                    denied.add(node);
                    self.chain_from(graph.marks[node].off(), 2 * strong);
                }
            }
            graph.keep_looping(links, &mut telling, &nearer, &refuted);
            let starts = Bits::of(telling.as_flattened()).minus(&looped);
            starts.for_each(|node| self.loops_from(graph.marks[node], 2 * strong));
            looped = looped.or(&starts);
            if further == nearer {
                break;
            }
            std::mem::swap(&mut nearer, &mut further);
        }
    }

    fn rank(&self, base: u8, count: u32, start: Mark, turn: usize) -> Rank {
        Rank::new(base, count).then(self.links as u8, start, turn)
    }

    /// Spreads from `start` over paths of up to `most` statements, and tells `arrive` of each way to one
    /// of the `goals`, until that says to stop.
    fn spread(
        &mut self,
        start: Statement,
        goals: impl IntoIterator<Item = Statement>,
        most: u16,
        mut arrive: impl FnMut(&mut Self, Visit) -> bool,
    ) {
        let (web, links) = (self.web, self.links);
        let mut states = [State::New; STATEMENTS];
        goals
            .into_iter()
            .for_each(|goal| states[goal.index()] = State::NewGoal);
        states[start.index()] = State::Seen;
        self.queue.clear();
        self.queue.push(Visit {
            hop: Hop {
                statement: start,
                rule: start.mark().cell_rule(),
            },
            parent: 0,
            count: 1,
        });
        let mut parent = 0;
        'queue: while let Some(&Visit { hop, count, .. }) =
            self.queue.get(parent).filter(|visit| visit.count < most)
        {
            let (mark, is_on) = (hop.statement.mark(), hop.statement.is_on());
            for &(rule, bit) in if is_on {
                links.weak_seats(mark)
            } else {
                links.strong_seats(mark)
            } {
                let others = web.slots(rule) & !bit;
                for other in rule.options(if is_on || is_single(others) {
                    others
                } else {
                    0
                }) {
                    let statement = if is_on { other.off() } else { other.on() };
                    let visit = Visit {
                        hop: Hop { statement, rule },
                        parent: parent as u16,
                        count: count + 1,
                    };
                    let state = states[statement.index()];
                    let is_goal = matches!(state, State::NewGoal | State::SeenGoal);
                    states[statement.index()] = if is_goal {
                        State::SeenGoal
                    } else {
                        State::Seen
                    };
                    if matches!(state, State::New | State::NewGoal) {
                        self.queue.push(visit);
                    }
                    if is_goal && !arrive(self, visit) {
                        break 'queue;
                    }
                }
            }
            parent += 1;
        }
        self.followed += self.queue.len() as u64;
    }

    /// The visits that lead to this one, last first, without the supposition.
    fn trail(&self, last: Visit) -> impl Iterator<Item = Hop> {
        let earlier =
            |visit: &Visit| (visit.parent > 0).then(|| self.queue[usize::from(visit.parent)]);
        std::iter::successors(Some(last), earlier).map(|visit| visit.hop)
    }

    fn path(&self, last: Visit) -> Vec<Hop> {
        let mut hops: Vec<Hop> = self.trail(last).collect();
        hops.reverse();
        hops
    }

    /// The shortest chain from a statement to its opposite, which has at least `least` statements.
    fn chain_from(&mut self, start: Statement, least: u32) {
        let Some(base) = self.links.chain_rating() else {
            return;
        };
        let (conclusion, turn) = (start.opposite(), (1 << 16) + usize::from(!start.is_on()));
        if self.rank(base, least, start.mark(), turn) >= self.leads.bound_for(conclusion) {
            return;
        }
        self.spread(start, [conclusion], u16::MAX, |walk, visit| {
            let rank = walk.rank(base, visit.count.into(), start.mark(), turn);
            walk.leads.offer(Lead {
                rank,
                conclusion,
                shape: Shape::Chain(walk.path(visit)),
            });
            false
        });
    }

    /// The loops through a candidate, which have at least `least` statements.
    fn loops_from(&mut self, start: Mark, least: u32) {
        let (base, mut turn) = (self.links.loop_rating(), 0);
        let wanted = |&count: &u32| self.rank(base, count, start, 0) < self.leads.bound();
        let unbounded = Some(STATEMENTS as u32).filter(wanted);
        let Some(most) = unbounded.or_else(|| (least..).step_by(2).take_while(wanted).last())
        else {
            return;
        };
        let closers = self
            .links
            .partners(self.web, start)
            .map(|(_, mark)| mark.off());
        self.spread(start.on(), closers, most as u16, |walk, visit| {
            let rank = walk.rank(base, visit.count.into(), start, turn);
            if visit.count >= 4
                && walk
                    .trail(visit)
                    .skip(1)
                    .all(|hop| hop.statement != visit.hop.statement)
            {
                turn += 1;
                walk.close_loop(start, visit, rank);
            }
            rank < walk.leads.bound()
        });
    }

    /// A loop removes what sees both a true and a false candidate of it, outside its own cells.
    fn close_loop(&mut self, start: Mark, last: Visit, rank: Rank) {
        let closing = self
            .links
            .partners(self.web, last.hop.statement.mark())
            .find(|&(_, mark)| mark == start);
        let Some((rule, _)) = closing else { return };
        let closing = Hop {
            statement: start.on(),
            rule,
        };
        let (mut seen, mut own) = ([Candidates::NONE; 2], Cells::NONE);
        for Hop { statement, .. } in self.trail(last).chain([closing]) {
            let candidate = statement.candidate();
            *seen[usize::from(statement.is_on())].places_mut(candidate.digit) |=
                candidate.cell.peers();
            own |= candidate.cell;
        }
        let mut removals = seen[0] & seen[1];
        for digit in removals.digits() {
            let open = |&cell: &_| self.web.slots(Rule::of_cell(cell)) >> digit.index() & 1 != 0;
            *removals.places_mut(digit) =
                (removals.places(digit) - own).iter().filter(open).collect();
        }
        let Some(first) = removals.iter().next() else {
            return;
        };
        let mut hops = self.path(last);
        hops.push(closing);
        let (conclusion, shape) = (
            Mark::from(first).off(),
            Shape::Loop(hops, Box::new(removals)),
        );
        self.leads.offer(Lead {
            rank,
            conclusion,
            shape,
        });
    }
}
