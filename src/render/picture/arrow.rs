//! Routes the arrows of a chain round the digits on the board and round each other.

use super::{CELL, Canvas, Ink, Paint, Point, SIDE, Segment, Shape, signs::BADGE_RADIUS};

/// The gap between the points at which a curve is tested against its surroundings.
const SAMPLE_GAP: f32 = 5.0;
const HEAD_LENGTH: f32 = 8.5;

/// Something that an arrow should keep clear of.
#[derive(Debug, Clone, Copy)]
pub(super) struct Obstacle {
    pub at: Point,
    pub radius: f32,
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
}

/// A cubic Bézier curve.
#[derive(Debug, Clone, Copy)]
struct Curve([Point; 4]);

impl Curve {
    /// From one mark to another, with each half swung sideways by its own amount.
    fn swung(from: Point, to: Point, (early, late): (f32, f32)) -> Self {
        let (ahead, distance) = (from.toward(to), from.distance(to));
        // Between neighbors the curve must be a loop, or the two badges would hide all of it.
        let lead = ahead
            * if distance < 30.0 {
                -2.0
            } else {
                (distance / 3.0).min(45.0)
            };
        let whole = Self([
            from,
            from + lead + ahead.turned() * early,
            to - lead + ahead.turned() * late,
            to,
        ]);
        whole
            .clear_of_start(BADGE_RADIUS)
            .reversed()
            .clear_of_start(BADGE_RADIUS + 0.5)
            .reversed()
    }

    /// The part from `t` on.
    fn after(self, t: f32) -> Self {
        let mix = |a: Point, b: Point| a + (b - a) * t;
        let [a, b, c, d] = self.0;
        let (bc, cd) = (mix(b, c), mix(c, d));
        Self([mix(mix(mix(a, b), bc), mix(bc, cd)), mix(bc, cd), cd, d])
    }

    fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    fn clear_of_start(self, radius: f32) -> Self {
        let (mut inside, mut outside) = (0.0, 0.7);
        for _ in 0..12 {
            let middle = (inside + outside) / 2.0;
            if self.after(middle).0[0].distance(self.0[0]) < radius {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        self.after(outside)
    }

    fn samples(self) -> Vec<Point> {
        let length: f32 = self
            .0
            .windows(2)
            .map(|pair| pair[0].distance(pair[1]))
            .sum();
        let count = (length / SAMPLE_GAP) as usize + 2;
        (0..=count)
            .map(|index| self.after(index as f32 / count as f32).0[0])
            .collect()
    }
}

#[derive(Debug, Clone)]
pub(super) struct Arrow {
    curve: Curve,
    strong: bool,
}

impl Arrow {
    pub fn new(from: Point, to: Point, swing: (f32, f32), strong: bool) -> Self {
        Self {
            curve: Curve::swung(from, to, swing),
            strong,
        }
    }

    pub fn samples(&self) -> Vec<Point> {
        self.curve.samples()
    }

    /// The curve without the part under the head.
    fn shaft(&self) -> Curve {
        self.curve
            .reversed()
            .clear_of_start(HEAD_LENGTH - 1.0)
            .reversed()
    }
}

impl Canvas {
    pub(super) fn shafts(&mut self, arrows: &[Arrow]) {
        // A net's many arrows are drawn finer, so that the board shows through.
        let width = if arrows.len() > 24 { 1.3 } else { 2.0 };
        for (strong, dash) in [(true, None), (false, Some([4.0, 5.0]))] {
            let curves = arrows
                .iter()
                .filter(|arrow| arrow.strong == strong)
                .map(|arrow| arrow.shaft().0);
            let path: Vec<Segment> = curves
                .flat_map(|[a, b, c, d]| [Segment::Move(a), Segment::Curve(b, c, d)])
                .collect();
            if !path.is_empty() {
                self.draw(
                    Paint::line(Ink::Arrow, width).dashed(dash),
                    Shape::Path(path),
                );
            }
        }
    }

    pub(super) fn heads(&mut self, arrows: &[Arrow]) {
        for arrow in arrows {
            let tip = arrow.curve.0[3];
            let back = tip.toward(arrow.shaft().0[3]);
            let (base, wing) = (tip + back * HEAD_LENGTH, back.turned() * 3.8);
            self.draw(
                Paint::fill(Ink::Arrow),
                Shape::polygon(tip, &[base + wing, base - wing]),
            );
        }
    }
}

/// How costly it is to pass through each spot of the board.
pub(super) struct Router {
    costs: Vec<f32>,
}

impl Router {
    const SPOT: f32 = 3.0;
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
        for (index, cost) in router.costs.iter_mut().enumerate() {
            *cost += if on_border(index / Self::SPOTS) || on_border(index % Self::SPOTS) {
                1.2
            } else {
                0.0
            };
        }
        router
    }

    fn block(&mut self, Obstacle { at, radius, weight }: Obstacle) {
        let span = |middle: f32| {
            ((middle - radius) / Self::SPOT) as usize
                ..Self::SPOTS.min(((middle + radius) / Self::SPOT) as usize + 1)
        };
        for (row, column) in span(at.y).flat_map(|row| span(at.x).map(move |column| (row, column)))
        {
            let spot = super::point(column as f32 + 0.5, row as f32 + 0.5) * Self::SPOT;
            if spot.distance(at) <= radius {
                self.costs[row * Self::SPOTS + column] += weight;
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
            _ => 6.0,
        }
    }

    /// The plainest curve that touches least. Later arrows then keep clear of it.
    pub fn route(&mut self, from: Point, to: Point, strong: bool) -> Arrow {
        // Its own two badges are no obstacle to it.
        let ends = [from, to].map(Obstacle::badge);
        ends.into_iter().for_each(|end| {
            self.block(Obstacle {
                weight: -end.weight,
                ..end
            })
        });
        let arrow = self.cheapest(from, to, strong);
        ends.into_iter().for_each(|end| self.block(end));
        arrow.samples().into_iter().for_each(|at| {
            self.block(Obstacle {
                at,
                radius: 5.0,
                weight: 1.0,
            })
        });
        self.block(Obstacle {
            at: arrow.shaft().0[3],
            radius: 7.0,
            weight: 3.0,
        });
        arrow
    }

    fn cheapest(&self, from: Point, to: Point, strong: bool) -> Arrow {
        let swings: &[f32] = match from.distance(to) {
            ..22.0 => &[24.0, 30.0],
            ..30.0 => &[18.0, 24.0, 30.0],
            ..45.0 => &[0.0, 10.0, 18.0, 26.0],
            _ => &[0.0, 8.0, 15.0, 22.0, 30.0, 40.0, 52.0, 70.0],
        };
        let pairs = swings
            .iter()
            .flat_map(|&early| swings.iter().map(move |&late| (early, late)));
        let is_long = from.distance(to) > CELL;
        let ways = |(early, late): (f32, f32)| {
            [
                (early, late),
                (-early, -late),
                (early, -late),
                (-early, late),
            ]
            .into_iter()
            .take(if is_long { 4 } else { 2 })
        };
        let mut best = (f32::MAX, Arrow::new(from, to, (0.0, 0.0), strong));
        for (early, late) in pairs.flat_map(ways) {
            let arrow = Arrow::new(from, to, (early, late), strong);
            let samples = arrow.samples();
            // The head is wide and must stay whole, so its surroundings count again.
            let head = &samples[samples.len() - 3..];
            let touched: f32 = samples
                .iter()
                .chain(head)
                .chain(head)
                .map(|&at| self.cost(at))
                .sum();
            let cost = touched + (early + late).abs() * 0.03 + (early - late).abs() * 0.08;
            if cost < best.0 {
                best = (cost, arrow);
            }
        }

        best.1
    }
}
