//! Routes the arrows of a chain round the digits on the board and round each other.
//!
//! The board is covered by a fine grid of spots, each with a cost for passing through it. An arrow tries a few dozen
//! curves between its two marks, adds up the costs along each, and takes the cheapest. Its own path then becomes
//! costly to the arrows after it. This is greedy, but a figure has few arrows and much free room.

use tutor_typeset::{Geometry, Ink, Paint, Point, Segment, point};

use super::signs::BADGE_RADIUS;
use super::{CELL, Canvas, SIDE};

/// The gap between the points at which a curve is tested against its surroundings.
const SAMPLE_GAP: f32 = 5.0;
const HEAD_LENGTH: f32 = 8.5;
const HEAD_HALF_WIDTH: f32 = 3.8;
const FAILING_WIDTH: f32 = 3.0;
const CROSS_REACH: f32 = 6.0;
/// Marks closer than this are next to each other.
const NEIGHBORS: f32 = 30.0;

/// The kind of link that an arrow stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum ArrowKind {
    Strong,
    Weak,
    /// A strong link that is no part of a chain, and so has no head.
    Conjugate,
    /// A link that does not hold, which is crossed out.
    Failing,
}

impl ArrowKind {
    fn dash(self) -> Option<[f32; 2]> {
        match self {
            Self::Strong | Self::Conjugate => None,
            Self::Weak => Some([4.0, 5.0]),
            Self::Failing => Some([0.1, 5.0]),
        }
    }
}

/// How far each half of a curve is pulled sideways. Like signs give a bow, and unlike signs an S.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Bend {
    early: f32,
    late: f32,
}

impl Bend {
    /// The bends worth trying between marks this far apart. Close marks need one, and only far ones have room for an S.
    fn choices(distance: f32) -> impl Iterator<Item = Self> {
        let pulls: &[f32] = match distance {
            ..22.0 => &[24.0, 30.0],
            ..NEIGHBORS => &[18.0, 24.0, 30.0],
            ..45.0 => &[0.0, 10.0, 18.0, 26.0],
            _ => &[0.0, 8.0, 15.0, 22.0, 30.0, 40.0, 52.0, 70.0],
        };
        let pairs = pulls
            .iter()
            .flat_map(move |&early| pulls.iter().map(move |&late| Self { early, late }));
        pairs.flat_map(move |Self { early, late }| {
            let bows = [(early, late), (-early, -late)];
            let waves = [(early, -late), (-early, late)];
            // With no pull at one end, a wave is a bow.
            let can_wave = distance > CELL && early != 0.0 && late != 0.0;
            let waves = waves.into_iter().filter(move |_| can_wave);
            bows.into_iter()
                .chain(waves)
                .map(|(early, late)| Self { early, late })
        })
    }

    /// Breaks ties in favor of a straight line, and then of an even bow.
    fn penalty(self) -> f32 {
        const FOR_BOWING: f32 = 0.03;
        const FOR_UNEVENNESS: f32 = 0.08;
        (self.early + self.late).abs() * FOR_BOWING
            + (self.early - self.late).abs() * FOR_UNEVENNESS
    }
}

/// Something that an arrow should keep clear of.
#[derive(Debug, Clone, Copy)]
pub(super) struct Obstacle {
    pub at: Point,
    pub radius: f32,
    /// What it costs to pass through each of its spots.
    pub weight: f32,
}

impl Obstacle {
    pub fn badge(at: Point) -> Self {
        Self {
            at,
            radius: BADGE_RADIUS + 2.5,
            weight: 8.0,
        }
    }

    pub fn plain_mark(at: Point) -> Self {
        Self {
            at,
            radius: 8.0,
            weight: 3.0,
        }
    }

    /// A large digit stays legible under an arrow, so it is the first thing to be crossed.
    pub fn digit(at: Point) -> Self {
        Self {
            at,
            radius: 19.0,
            weight: 2.0,
        }
    }

    fn shaft(at: Point) -> Self {
        Self {
            at,
            radius: 5.0,
            weight: 1.0,
        }
    }

    fn head(at: Point) -> Self {
        Self {
            at,
            radius: 7.0,
            weight: 3.0,
        }
    }
}

/// A cubic Bézier curve.
#[derive(Debug, Clone, Copy)]
struct Curve([Point; 4]);

impl Curve {
    /// From the edge of one mark's badge to the edge of another's.
    fn between(from: Point, to: Point, bend: Bend) -> Self {
        Self::between_centers(from, to, bend)
            .clear_of_start(BADGE_RADIUS)
            .reversed()
            .clear_of_start(BADGE_RADIUS + 0.5)
            .reversed()
    }

    fn between_centers(from: Point, to: Point, Bend { early, late }: Bend) -> Self {
        const LOOP_LEAD: f32 = -2.0;
        const LONGEST_LEAD: f32 = 45.0;
        let ahead = from.toward(to);
        let distance = from.distance(to);
        // Between neighbors the curve must be a loop, or the two badges would hide all of it.
        let lead = ahead
            * if distance < NEIGHBORS {
                LOOP_LEAD
            } else {
                (distance / 3.0).min(LONGEST_LEAD)
            };
        Self([
            from,
            from + lead + ahead.turned() * early,
            to - lead + ahead.turned() * late,
            to,
        ])
    }

    fn start(self) -> Point {
        self.0[0]
    }

    fn end(self) -> Point {
        self.0[3]
    }

    /// The part from `t` on, where `t` runs from 0 to 1.
    ///
    /// This is de Casteljau's construction: mixing each control point with the next three times over ends on the
    /// curve, and the last point of each round is a control point of the part that remains.
    fn after(self, t: f32) -> Self {
        let mix = |a: Point, b: Point| a + (b - a) * t;
        let [a, b, c, d] = self.0;
        let bc = mix(b, c);
        let cd = mix(c, d);
        Self([mix(mix(mix(a, b), bc), mix(bc, cd)), mix(bc, cd), cd, d])
    }

    fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// The curve without the part within `radius` of its start. No formula gives that place, so it is found by halving.
    fn clear_of_start(self, radius: f32) -> Self {
        const MOST_CUT: f32 = 0.7;
        const HALVINGS: usize = 12;
        let mut inside = 0.0;
        let mut outside = MOST_CUT;
        for _ in 0..HALVINGS {
            let middle = (inside + outside) / 2.0;
            if self.after(middle).start().distance(self.start()) < radius {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        self.after(outside)
    }

    fn samples(self) -> impl DoubleEndedIterator<Item = Point> {
        // A curve is never longer than the line through its control points.
        let legs = self.0.windows(2).map(|pair| pair[0].distance(pair[1]));
        let count = (legs.sum::<f32>() / SAMPLE_GAP) as u16 + 2;
        let gap = 1.0 / f32::from(count);
        (0..count + 1).map(move |index| self.after(f32::from(index) * gap).start())
    }
}

#[derive(Debug, Clone)]
pub(super) struct Arrow {
    curve: Curve,
    kind: ArrowKind,
}

impl Arrow {
    fn has_head(&self) -> bool {
        matches!(self.kind, ArrowKind::Strong | ArrowKind::Weak)
    }

    pub fn new(from: Point, to: Point, bend: Bend, kind: ArrowKind) -> Self {
        Self {
            curve: Curve::between(from, to, bend),
            kind,
        }
    }

    pub fn samples(&self) -> Vec<Point> {
        self.curve.samples().collect()
    }

    /// The curve without the part under the head.
    fn shaft(&self) -> Curve {
        if !self.has_head() {
            return self.curve;
        }
        self.curve
            .reversed()
            .clear_of_start(HEAD_LENGTH - 1.0)
            .reversed()
    }
}

impl Canvas {
    pub(super) fn shafts(&mut self, arrows: &[Arrow]) {
        const MANY: usize = 24;
        // A net's many arrows are drawn finer, so that the board shows through.
        let width = if arrows.len() > MANY { 1.3 } else { 2.0 };
        for kind in [
            ArrowKind::Strong,
            ArrowKind::Weak,
            ArrowKind::Conjugate,
            ArrowKind::Failing,
        ] {
            let curves = arrows
                .iter()
                .filter(|arrow| arrow.kind == kind)
                .map(|arrow| arrow.shaft().0);
            let path: Vec<Segment> = curves
                .flat_map(|[a, b, c, d]| [Segment::Move(a), Segment::Curve(b, c, d)])
                .collect();
            if !path.is_empty() {
                let line = match kind {
                    ArrowKind::Failing => Paint::line(Ink::Removed, FAILING_WIDTH),
                    _ => Paint::line(Ink::Arrow, width),
                };
                self.draw(line.dashed(kind.dash()), Geometry::Path(path));
            }
        }
    }

    pub(super) fn heads(&mut self, arrows: &[Arrow]) {
        for arrow in arrows.iter().filter(|it| it.kind == ArrowKind::Failing) {
            let middle = arrow.curve.after(0.5).start();
            let arms = [point(1.0, 1.0), point(1.0, -1.0)].map(|arm| arm * CROSS_REACH);
            let cross = Geometry::lines(arms.map(|arm| (middle - arm, middle + arm)));
            self.draw(Paint::line(Ink::Removed, FAILING_WIDTH), cross);
        }
        for arrow in arrows.iter().filter(|arrow| arrow.has_head()) {
            let tip = arrow.curve.end();
            let back = tip.toward(arrow.shaft().end());
            let base = tip + back * HEAD_LENGTH;
            let wing = back.turned() * HEAD_HALF_WIDTH;
            self.draw(
                Paint::fill(Ink::Arrow),
                Geometry::polygon(tip, &[base + wing, base - wing]),
            );
        }
    }
}

/// How costly it is to pass through each spot of the board.
pub(super) struct ArrowRouter {
    costs: Vec<f32>,
}

impl ArrowRouter {
    /// The width of a spot.
    const SPOT: f32 = 3.0;
    const ON_BORDER: f32 = 1.2;
    const OFF_BOARD: f32 = 6.0;
    const SPOTS: usize = (SIDE / Self::SPOT) as usize;

    pub fn new(obstacles: impl IntoIterator<Item = Obstacle>) -> Self {
        let mut router = Self {
            costs: vec![0.0; Self::SPOTS * Self::SPOTS],
        };
        obstacles
            .into_iter()
            .for_each(|obstacle| router.block(obstacle));
        // An arrow that ran along the border of a box would be lost in it.
        let on_border =
            |spot: usize| ((spot as f32 + 1.5) * Self::SPOT) % (3.0 * CELL) < 2.0 * Self::SPOT;
        let borders = Vec::from_iter((0..Self::SPOTS).map(on_border));
        for (row, &is_along) in router.costs.chunks_mut(Self::SPOTS).zip(&borders) {
            for (cost, &is_across) in row.iter_mut().zip(&borders) {
                *cost += if is_along || is_across {
                    Self::ON_BORDER
                } else {
                    0.0
                };
            }
        }
        router
    }

    fn block(&mut self, Obstacle { at, radius, weight }: Obstacle) {
        let span = |middle: f32| {
            ((middle - radius) / Self::SPOT) as usize
                ..Self::SPOTS.min(((middle + radius) / Self::SPOT) as usize + 1)
        };
        let offset = |spot: usize, middle: f32| (spot as f32 + 0.5) * Self::SPOT - middle;
        for row in span(at.y) {
            let room = radius.powi(2) - offset(row, at.y).powi(2);
            for column in span(at.x) {
                if offset(column, at.x).powi(2) <= room {
                    self.costs[row * Self::SPOTS + column] += weight;
                }
            }
        }
    }

    fn cost(&self, at: Point) -> f32 {
        match [at.y, at.x].map(|along| {
            (0.0..SIDE)
                .contains(&along)
                .then_some((along / Self::SPOT) as usize)
        }) {
            [Some(row), Some(column)] => self.costs[row * Self::SPOTS + column],
            _ => Self::OFF_BOARD,
        }
    }

    /// The plainest curve that touches least. Later arrows then keep clear of it.
    pub fn route(&mut self, from: Point, to: Point, kind: ArrowKind) -> Arrow {
        // Its own two badges are no obstacle to it.
        let ends = [from, to].map(Obstacle::badge);
        ends.into_iter().for_each(|end| {
            self.block(Obstacle {
                weight: -end.weight,
                ..end
            })
        });
        let arrow = self.cheapest(from, to, kind);
        ends.into_iter().for_each(|end| self.block(end));
        for at in arrow.samples() {
            self.block(Obstacle::shaft(at));
        }
        self.block(Obstacle::head(arrow.shaft().end()));
        arrow
    }

    fn cheapest(&self, from: Point, to: Point, kind: ArrowKind) -> Arrow {
        let mut best = Bend::default();
        let mut lowest = f32::MAX;
        for bend in Bend::choices(from.distance(to)) {
            if let Some(cost) = self.cost_below(lowest, from, to, bend) {
                lowest = cost;
                best = bend;
            }
        }
        Arrow::new(from, to, best, kind)
    }

    /// What a bend costs, unless that reaches the limit. Most are given up after a few samples.
    fn cost_below(&self, limit: f32, from: Point, to: Point, bend: Bend) -> Option<f32> {
        // The head is wide and must stay whole, so its surroundings count three times.
        const HEAD: [f32; 3] = [3.0; 3];
        let below = |cost: f32| (cost < limit).then_some(cost);
        let penalty = below(bend.penalty())?;
        let shows =
            |at: &Point| !at.is_within(BADGE_RADIUS, from) && !at.is_within(BADGE_RADIUS, to);
        let samples = Curve::between_centers(from, to, bend).samples();
        let weights = HEAD.into_iter().chain(std::iter::repeat(1.0));
        let mut weighted = samples.rev().filter(shows).zip(weights);
        weighted.try_fold(penalty, |cost, (at, weight)| {
            below(cost + weight * self.cost(at))
        })
    }
}
