//! The statements of a position, and the strong and weak links between them.

use tutor_board::Rules;
use tutor_board::{Cells, Digit, Digits, House, Houses, Node, Position};

use super::LinkReason;
use crate::sets::Als;

/// The kinds of strong link that a graph has.
#[derive(Clone, Copy)]
pub(crate) struct LinkKinds<'a> {
    /// The cells that make a link if they have two candidates.
    pub cells: Cells,
    /// Whether a digit with two places in a house makes a link.
    pub houses: bool,
    /// The digits whose places in a house are linked.
    pub digits: Digits,
    /// Whether such a place may be several cells where a box meets a line.
    pub groups: bool,
    /// Whether an X-Wing with fins makes a link, between its fins and one of its sides.
    pub fish: bool,
    pub sets: &'a [Als],
}

impl LinkKinds<'_> {
    pub const HOUSES: Self = Self {
        houses: true,
        ..Self::cells(Cells::NONE)
    };
    pub const PLAIN: Self = Self {
        houses: true,
        ..Self::cells(Cells::ALL)
    };
    pub const GROUPED: Self = Self {
        groups: true,
        ..Self::PLAIN
    };

    pub const fn cells(cells: Cells) -> Self {
        Self {
            cells,
            houses: false,
            digits: Digits::ALL,
            groups: false,
            fish: false,
            sets: &[],
        }
    }
}

/// An index into [`Graph::nodes`].
pub(super) type NodeId = u16;

/// A strong link, as one of its nodes sees it.
#[derive(Clone, Copy)]
pub(crate) struct StrongEdge {
    pub to: NodeId,
    /// An index into [`Graph::reasons`].
    pub reason: u16,
}

/// A list for each node, all in one allocation.
pub(crate) struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Lists<T> {
    /// Each list keeps the order of the entries.
    ///
    /// It is a counting sort. Running totals of the counts give the end of each list, and filling the lists backwards
    /// moves each of those to the start.
    fn new(nodes: usize, entries: &[(NodeId, T)]) -> Self {
        let mut starts = vec![0; nodes + 1];
        entries
            .iter()
            .for_each(|&(node, _)| starts[usize::from(node)] += 1);
        (1..=nodes).for_each(|node| starts[node] += starts[node - 1]);
        let mut items: Vec<T> = entries.iter().map(|&(_, item)| item).collect();
        for &(node, item) in entries.iter().rev() {
            starts[usize::from(node)] -= 1;
            items[starts[usize::from(node)] as usize] = item;
        }
        Self { starts, items }
    }

    #[inline]
    pub fn of(&self, node: usize) -> &[T] {
        &self.items[self.starts[node] as usize..self.starts[node + 1] as usize]
    }
}

pub(crate) struct Graph {
    pub(super) nodes: Vec<Node>,
    /// For each node, the cells from which it rules out an open candidate of its digit.
    pub(super) seen: Vec<Cells>,
    /// Whether two digits of one cell count as a weak link.
    pub(super) within_cells: bool,
    pub(super) reasons: Vec<LinkReason>,
    /// The simplest reason comes first.
    pub(super) strong: Lists<StrongEdge>,
    pub(super) weak: Lists<NodeId>,
}

impl Graph {
    /// The count of nodes and links, which is what one pass over the graph costs in units of work.
    pub(super) fn size(&self) -> u64 {
        (self.nodes.len() + self.strong.items.len() + self.weak.items.len()) as u64
    }

    pub fn new(position: &Position, links: LinkKinds<'_>) -> Self {
        let mut builder = Builder::new(position, links.houses && !links.cells.is_empty());
        builder.link_cells(links.cells);
        if links.houses {
            builder.link_houses(links.digits);
        }
        if links.groups {
            builder.link_groups();
        }
        if links.fish {
            builder.link_fish();
        }
        links
            .sets
            .iter()
            .filter(|set| set.cells.len() > 1)
            .for_each(|set| builder.link_set(set));
        let count = builder.nodes.len();
        let strong = Lists::new(count, &builder.strong);
        let weak = Lists::new(count, &builder.weak_links());
        let Builder {
            nodes,
            seen,
            within_cells,
            reasons,
            ..
        } = builder;
        Self {
            nodes,
            seen,
            within_cells,
            reasons,
            strong,
            weak,
        }
    }
}

struct Builder<'a> {
    position: &'a Position,
    within_cells: bool,
    nodes: Vec<Node>,
    seen: Vec<Cells>,
    /// The node of each single candidate, by cell and digit.
    singles: [[Option<NodeId>; 9]; 81],
    by_digit: [Vec<(Cells, NodeId)>; 9],
    reasons: Vec<LinkReason>,
    strong: Vec<(NodeId, StrongEdge)>,
}

impl<'a> Builder<'a> {
    fn new(position: &'a Position, within_cells: bool) -> Self {
        Self {
            position,
            within_cells,
            nodes: Vec::with_capacity(128),
            seen: Vec::with_capacity(128),
            singles: [[None; 9]; 81],
            by_digit: std::array::from_fn(|_| Vec::with_capacity(24)),
            reasons: Vec::with_capacity(128),
            strong: Vec::with_capacity(256),
        }
    }

    /// The node that says that one of the cells holds the digit. It is made on first use.
    fn node(&mut self, cells: Cells, digit: Digit) -> NodeId {
        let rules = self.position.rules();
        let single = cells.single();
        let alike = &mut self.by_digit[digit.index()];
        let known = match single {
            Some(cell) => self.singles[cell.index()][digit.index()],
            None => alike
                .iter()
                .rev()
                .find(|(known, _)| *known == cells)
                .map(|&(_, node)| node),
        };
        known.unwrap_or_else(|| {
            let node = self.nodes.len() as NodeId;
            self.nodes.push(Node { cells, digit });
            self.seen
                .push(rules.common_peers(cells) & self.position.places(digit));
            alike.push((cells, node));
            if let Some(cell) = single {
                self.singles[cell.index()][digit.index()] = Some(node);
            }
            node
        })
    }

    /// Links every two of the nodes.
    fn link(&mut self, nodes: &[NodeId], reason: LinkReason) {
        let index = self.reasons.len() as u16;
        self.reasons.push(reason);
        for &from in nodes {
            self.strong.extend(
                nodes
                    .iter()
                    .filter(|&&to| to != from)
                    .map(|&to| (from, StrongEdge { to, reason: index })),
            );
        }
    }

    fn link_cells(&mut self, cells: Cells) {
        for cell in cells & self.position.bivalue() {
            if let Some(digits) = self.position.marks(cell).pair() {
                let nodes = [digits.0, digits.1].map(|digit| self.node(cell.into(), digit));
                self.link(&nodes, LinkReason::Cell);
            }
        }
    }

    fn link_places(&mut self, house: House, digit: Digit, parts: [Cells; 2]) {
        let nodes = parts.map(|cells| self.node(cells, digit));
        self.link(&nodes, LinkReason::House(house));
    }

    fn link_houses(&mut self, digits: Digits) {
        let rules = self.position.rules();
        for house in rules.houses().iter() {
            for digit in self.position.missing(house) & digits {
                if let Some((a, b)) = self.position.places_in(house, digit).pair() {
                    self.link_places(house, digit, [a.into(), b.into()]);
                }
            }
        }
    }

    /// Links the two parts of a house's places for a digit, where each part lies in one crossing house.
    fn link_groups(&mut self) {
        let rules = self.position.rules();
        for house in rules.houses().iter() {
            let crossing = crossing_houses(rules, house);
            for digit in self.position.missing(house) {
                let places = self.position.places_in(house, digit);
                if !(3..=6).contains(&places.len()) {
                    continue;
                }
                for other in crossing {
                    let part = places & rules.cells_of(other);
                    let rest = places - rules.cells_of(other);
                    let fits = || {
                        crossing
                            .iter()
                            .any(|third| rest.is_subset(rules.cells_of(third)))
                    };
                    if part.len() > 1 && !rest.is_empty() && fits() {
                        self.link_places(house, digit, [part, rest]);
                    }
                }
            }
        }
    }

    fn link_fish(&mut self) {
        let rules = self.position.rules();
        for (lines, crossing) in [
            (Houses::ROWS, Houses::COLUMNS),
            (Houses::COLUMNS, Houses::ROWS),
        ] {
            let pairs = lines.iter().flat_map(|a| {
                lines
                    .iter()
                    .filter(move |&b| a < b)
                    .map(move |b| Houses::from(a) | b)
            });
            for (bases, digit) in
                pairs.flat_map(|bases| Digits::ALL.iter().map(move |digit| (bases, digit)))
            {
                let places = rules.cells_of_all(bases) & self.position.places(digit);
                let sides: Houses = crossing
                    .iter()
                    .filter(|side| (places & rules.cells_of(*side)).len() == 2)
                    .collect();
                let Some((one, other)) = sides.pair() else {
                    continue;
                };
                let fins = places - rules.cells_of_all(sides);
                if rules.shared_houses(fins).intersects(Houses::BOXES) {
                    for (shared, side) in [(one, other), (other, one)] {
                        let nodes = [fins, places & rules.cells_of(side)]
                            .map(|cells| self.node(cells, digit));
                        self.link(&nodes, LinkReason::Fish(bases, shared));
                    }
                }
            }
        }
    }

    fn link_set(&mut self, set: &Als) {
        let mut nodes = [0; 9];
        let mut count = 0;
        for digit in set.reaching {
            nodes[count] = self.node(set.cells & self.position.places(digit), digit);
            count += 1;
        }
        self.link(&nodes[..count], LinkReason::Set(set.cells, set.digits));
    }

    /// Both directions of each pair of nodes that cannot both be true.
    fn weak_links(&self) -> Vec<(NodeId, NodeId)> {
        let mut links = Vec::with_capacity(8 * self.nodes.len());
        for alike in &self.by_digit {
            for (place, &(_, a)) in alike.iter().enumerate() {
                let seen = self.seen[usize::from(a)];
                for &(_, b) in alike[..place]
                    .iter()
                    .filter(|(cells, _)| cells.is_subset(seen))
                {
                    links.extend([(a, b), (b, a)]);
                }
            }
        }
        for (a, node) in self.nodes.iter().enumerate().filter(|_| self.within_cells) {
            let Some(cell) = node.cells.single() else {
                continue;
            };
            let others: Digits = self.position.marks(cell) - node.digit;
            let others = others
                .iter()
                .filter_map(|digit| self.singles[cell.index()][digit.index()]);
            links.extend(others.map(|b| (a as NodeId, b)));
        }
        links
    }
}

/// The other houses that share several cells with this one.
fn crossing_houses(rules: &Rules, house: House) -> Houses {
    let cells = rules.cells_of(house);
    // Two lines never do.
    let others = rules.houses()
        - if Houses::LINES.contains(house) {
            Houses::LINES
        } else {
            Houses::of_kind(house.kind())
        };
    let shares_several = |&other: &House| {
        let shared = cells & rules.cells_of(other);
        !shared.is_empty() && shared.single().is_none()
    };
    others.iter().filter(shares_several).collect()
}
