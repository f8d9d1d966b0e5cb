//! Plain chains and loops, as the Sudoku Explainer scale finds and counts them.

use super::{
    lead::{Hop, Lead, Leads, Rank, Shape},
    reach::{Graph, Links, with_width},
    web::{Bits, Mark, Rule, Statement, Statements, Web, is_single},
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

    /// The candidates that become true if this one is false.
    fn partners(self, web: &Web, mark: Mark) -> impl Iterator<Item = (Rule, Mark)> {
        let seats = if self == Self::Cells { &mark.seats()[..1] } else { self.weak_seats(mark) };
        seats.iter().filter_map(|&(rule, bit)| {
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
    let mut walk = Walk { web, leads, links: Links::OneDigit, queue: Vec::with_capacity(256), followed: 0 };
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
            // Every placement and every useful loop brings a refuted candidate with it.
            for pair in graph.pairs(links).iter().take_while(|_| !refuted.is_empty()) {
                let [one, other] = pair.map(usize::from);
                if nearer[one].and(&nearer[other]).is_empty() {
                    continue;
                }
                for node in [one, other] {
                    if !denied.has(node) && direct[node].minus(&refuted).is_empty() {
                        denied.add(node);
                        self.chain_from(graph.marks[node].off(), 2 * strong);
                    }
                    if !looped.has(node) {
                        looped.add(node);
                        self.loops_from(graph.marks[node]);
                    }
                }
            }
            if further == nearer {
                break;
            }
            std::mem::swap(&mut nearer, &mut further);
        }
    }

    fn rank(&self, base: u8, count: u32, start: Mark, turn: usize) -> Rank {
        Rank::new(base, count).then(self.links as u8, start, turn)
    }

    /// Visits each statement that follows from `start`, until `arrive` says to stop. That also hears of
    /// statements that have been reached before.
    fn spread(&mut self, start: Statement, mut arrive: impl FnMut(&mut Self, Visit) -> bool) {
        let (web, links, mut seen) = (self.web, self.links, Statements::NONE);
        seen.add(start.index());
        self.queue.clear();
        self.queue.push(Visit {
            hop: Hop { statement: start, rule: start.mark().cell_rule() },
            parent: 0,
            count: 1,
        });
        let mut parent = 0;
        while let Some(&Visit { hop: Hop { statement: from, .. }, count, .. }) = self.queue.get(parent) {
            let mut go = |rule, statement: Statement| {
                let visit = Visit { hop: Hop { statement, rule }, parent: parent as u16, count: count + 1 };
                if !seen.has(statement.index()) {
                    seen.add(statement.index());
                    self.queue.push(visit);
                }
                arrive(self, visit)
            };
            let goes_on = if from.is_on() {
                let mut seats = links.weak_seats(from.mark()).iter();
                seats
                    .all(|&(rule, bit)| rule.options(web.slots(rule) & !bit).all(|mark| go(rule, mark.off())))
            } else {
                links.partners(web, from.mark()).all(|(rule, mark)| go(rule, mark.on()))
            };
            if !goes_on {
                break;
            }
            parent += 1;
        }
        self.followed += self.queue.len() as u64;
    }

    /// The visits that lead to this one, last first, without the supposition.
    fn trail(&self, last: Visit) -> impl Iterator<Item = Hop> {
        let earlier = |visit: &Visit| (visit.parent > 0).then(|| self.queue[usize::from(visit.parent)]);
        std::iter::successors(Some(last), earlier).map(|visit| visit.hop)
    }

    fn path(&self, last: Visit) -> Vec<Hop> {
        let mut hops: Vec<Hop> = self.trail(last).collect();
        hops.reverse();
        hops
    }

    /// The shortest chain from a statement to its opposite, which has at least `least` statements.
    fn chain_from(&mut self, start: Statement, least: u32) {
        let Some(base) = self.links.chain_rating() else { return };
        let (conclusion, turn) = (start.opposite(), (1 << 16) + usize::from(!start.is_on()));
        if self.rank(base, least, start.mark(), turn) >= self.leads.bound_for(conclusion) {
            return;
        }
        self.spread(start, |walk, visit| {
            if visit.hop.statement == conclusion {
                let rank = walk.rank(base, visit.count.into(), start.mark(), turn);
                walk.leads.offer(Lead { rank, conclusion, shape: Shape::Chain(walk.path(visit)) });
            }
            visit.hop.statement != conclusion
        });
    }

    fn loops_from(&mut self, start: Mark) {
        let (web, links, base) = (self.web, self.links, self.links.loop_rating());
        let mut closers = Statements::NONE;
        links.partners(web, start).for_each(|(_, mark)| closers.add(mark.off().index()));
        let (mut turn, mut checked) = (0, 0);
        self.spread(start.on(), |walk, visit| {
            let Visit { hop: Hop { statement, .. }, count, .. } = visit;
            if count > checked {
                checked = count;
                if walk.rank(base, u32::from(count).next_multiple_of(2), start, 0) >= walk.leads.bound() {
                    return false;
                }
            }
            let closes = count >= 4 && closers.has(statement.index());
            if closes && walk.trail(visit).skip(1).all(|hop| hop.statement != statement) {
                turn += 1;
                walk.close_loop(start, visit, walk.rank(base, count.into(), start, turn));
            }
            true
        });
    }

    /// A loop removes what sees both a true and a false candidate of it, outside its own cells.
    fn close_loop(&mut self, start: Mark, last: Visit, rank: Rank) {
        let closing =
            self.links.partners(self.web, last.hop.statement.mark()).find(|&(_, mark)| mark == start);
        let Some((rule, _)) = closing else { return };
        let closing = Hop { statement: start.on(), rule };
        let (mut seen, mut own) = ([Candidates::NONE; 2], Cells::NONE);
        for Hop { statement, .. } in self.trail(last).chain([closing]) {
            let candidate = statement.candidate();
            *seen[usize::from(statement.is_on())].places_mut(candidate.digit) |= candidate.cell.peers();
            own |= candidate.cell;
        }
        let mut removals = seen[0] & seen[1];
        for digit in removals.digits() {
            let open = |&cell: &_| self.web.slots(Rule::of_cell(cell)) >> digit.index() & 1 != 0;
            *removals.places_mut(digit) = (removals.places(digit) - own).iter().filter(open).collect();
        }
        let Some(first) = removals.iter().next() else { return };
        let mut hops = self.path(last);
        hops.push(closing);
        let (conclusion, shape) = (Mark::from(first).off(), Shape::Loop(hops, Box::new(removals)));
        self.leads.offer(Lead { rank, conclusion, shape });
    }
}
