//! Two houses with two places each for a digit, where a place of one sees a place of the other.

use std::cell::OnceCell;
use std::rc::Rc;

use super::Removable;
use tutor_board::Rules;
use tutor_board::{
    Candidate, Candidates, Cell, Cells, Digit, House, HouseKind, Houses, Position, parts,
};
use tutor_wording::phrase;

use crate::{Argument, DONE, Finding, Flow, Scan};

/// What has been found of each digit so far.
type ByDigit<T> = [OnceCell<Rc<[T]>>; 9];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TurbotShape {
    /// Parallel lines, joined by a crossing line.
    Skyscraper,
    /// A row and a column, joined in a box.
    Kite,
    Other,
}

/// A house with exactly two places for a digit.
#[derive(Clone, Copy)]
pub(super) struct StrongPair {
    pub digit: Digit,
    pub house: House,
    /// The place that sees the rest of the pattern.
    pub inner: Cell,
    /// The place that sees the removals.
    pub outer: Cell,
}

impl StrongPair {
    /// The pairs of one digit, worked out once for a position.
    pub fn of(scan: &mut Scan<'_>, digit: Digit) -> Rc<[Self]> {
        let position = scan.position();
        let by_digit = scan.index(|_| ByDigit::<Self>::default());
        by_digit[digit.index()]
            .get_or_init(|| Self::all(position, digit).into())
            .clone()
    }

    /// A pair that lies in a line and in a box counts once, for the line.
    fn all(position: &Position, digit: Digit) -> Vec<Self> {
        let pair_in = |house: House| {
            let (inner, outer) = position.places_in(house, digit).pair()?;
            let lines = [inner.row(), inner.column()];
            let is_line_pair =
                |&line: &House| position.places_in(line, digit).pair() == Some((inner, outer));
            let is_own = Houses::LINES.contains(house) || !lines.iter().any(is_line_pair);
            is_own.then_some(Self {
                digit,
                house,
                inner,
                outer,
            })
        };
        position
            .rules()
            .houses()
            .iter()
            .filter_map(pair_in)
            .collect()
    }

    pub fn both_ways(self) -> [Self; 2] {
        [
            self,
            Self {
                inner: self.outer,
                outer: self.inner,
                ..self
            },
        ]
    }

    pub fn cells(self) -> Cells {
        Cells::from(self.inner) | self.outer
    }
}

/// Two conjugate pairs whose outer places rule something out.
struct Turbot {
    pairs: [StrongPair; 2],
    shape: TurbotShape,
    /// The house that joins the inner places.
    bridge: House,
    targets: Cells,
}

pub(super) fn find(scan: &mut Scan<'_>, shape: TurbotShape) -> Flow {
    let position = scan.position();
    // One search serves all three shapes.
    let by_digit = scan.index(|_| ByDigit::<Turbot>::default());
    for digit in Removable::fresh(scan).digits() {
        let turbots = by_digit[digit.index()]
            .get_or_init(|| all_turbots(position, &StrongPair::of(scan, digit)).into());
        for turbot in turbots.iter().filter(|turbot| turbot.shape == shape) {
            let finding =
                Finding::removing(Candidates::of(turbot.targets, digit)).costing(20 + shape as u32);
            scan.report(finding, |argument| {
                argue(argument, turbot.pairs, turbot.bridge)
            })?;
        }
    }
    DONE
}

fn all_turbots(position: &Position, pairs: &[StrongPair]) -> Vec<Turbot> {
    let rules = position.rules();
    let mut turbots = Vec::new();
    for (index, one) in pairs.iter().enumerate() {
        let others = pairs[index + 1..].iter();
        let in_sight =
            (rules.peers(one.inner) | rules.peers(one.outer)) & position.places(one.digit);
        // Each of these often holds and all seldom do, so one branch for them is easier to foresee.
        let may_join = |other: &&StrongPair| {
            let targets = in_sight & (rules.peers(other.inner) | rules.peers(other.outer));
            !other.cells().intersects(one.cells())
                & other.cells().intersects(in_sight)
                & !(targets - one.cells() - other.cells()).is_empty()
        };
        for other in others.filter(may_join) {
            for first in one.both_ways() {
                for second in other.both_ways() {
                    if let Some(turbot) = joined(position, first, second) {
                        turbots.push(turbot);
                    }
                }
            }
        }
    }
    turbots
}

fn joined(position: &Position, first: StrongPair, second: StrongPair) -> Option<Turbot> {
    let rules = position.rules();
    let targets =
        (rules.peers(first.outer) & rules.peers(second.outer)) - first.inner - second.inner;
    if !rules.sees(second.inner, first.inner) || !targets.intersects(position.places(first.digit)) {
        return None;
    }
    let pairs = [first, second];
    let (shape, bridge) = classify(rules, pairs)?;
    Some(Turbot {
        pairs,
        shape,
        bridge,
        targets,
    })
}

/// The shape, and the house that joins the inner places. An X-Wing is none of these shapes.
fn classify(rules: &Rules, [first, second]: [StrongPair; 2]) -> Option<(TurbotShape, House)> {
    let shared = rules.meeting_places(Cells::from(first.inner) | second.inner);
    let line = (shared & Houses::LINES).first();
    let block = (shared & Houses::BOXES).first();
    let ends_in_line = rules
        .shared_houses(Cells::from(first.outer) | second.outer)
        .intersects(Houses::LINES);
    match (first.house.kind(), second.house.kind(), line, block) {
        (HouseKind::Row, HouseKind::Row, Some(line), _)
        | (HouseKind::Column, HouseKind::Column, Some(line), _) => {
            (!ends_in_line).then_some((TurbotShape::Skyscraper, line))
        }
        (HouseKind::Row, HouseKind::Column, _, Some(block)) => Some((TurbotShape::Kite, block)),
        _ => Some((TurbotShape::Other, shared.first()?)),
    }
}

fn argue(argument: &mut Argument, [first, second]: [StrongPair; 2], bridge: House) {
    let digit = first.digit;
    let houses = Houses::from(first.house) | second.house;
    let inner = Cells::from(first.inner) | second.inner;
    let outer = Cells::from(first.outer) | second.outer;
    argument.cite_houses(houses, digit);
    argument.figure().tint_houses(bridge, parts::BRIDGE);
    argument.figure().tint_houses(houses, parts::BASE);
    argument
        .figure()
        .tint_marks(Candidates::of(inner, digit), parts::LINKING);
    argument
        .figure()
        .tint_marks(Candidates::of(outer, digit), parts::HOLDER);
    let [a, b, c, d] = [first.outer, first.inner, second.inner, second.outer];
    let mark = |cell| Candidate::of(cell, digit);
    argument.figure().strong_link(mark(a), mark(b));
    argument.figure().weak_link(mark(b), mark(c));
    argument.figure().strong_link(mark(c), mark(d));
    argument.notate_links();
    argument.say(phrase!(
        "one-digit.pairs",
        digit,
        first = first.house,
        first_places = first.cells(),
        second = second.house,
        second_places = second.cells(),
        inner,
        outer,
        bridge
    ));
}
