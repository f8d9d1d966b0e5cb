//! Lays a scene and its figure on the canvas, from the paper up. Digits come last, so nothing hides them.

use super::{
    CELL, Canvas, EXTENT, Geometry, Ink, Layer, MARGIN, MARK_PITCH, Paint, Picture, Point, SIDE,
    Weight,
    arrow::{Arrow, ArrowKind, Obstacle, Router},
    center,
    ink::TINTS,
    mark_center, point, signs,
};
use crate::board::{Candidate, Candidates, Cell, CellNames, Cells, House, HouseKind};
use crate::technique::{Node, Ray, Tint};
use crate::wording::BoxNames;

/// An outline lies a little inside its cells, so that those of neighbors do not touch.
const OUTLINE: Framing = Framing {
    inset: 2.5,
    radius: 4.0,
};
/// Further in again, clear of the outline that the same box may have.
const RULED_OUT_BOX: Framing = Framing {
    inset: 6.0,
    radius: 8.0,
};
const TINT: Framing = Framing {
    inset: 0.0,
    radius: 0.0,
};

/// How a rectangle is drawn round some cells.
#[derive(Clone, Copy)]
struct Framing {
    inset: f32,
    radius: f32,
}

/// An arrow that is yet to be routed.
#[derive(Clone, Copy, PartialEq)]
struct ArrowEnds {
    from: Point,
    to: Point,
    kind: ArrowKind,
}

impl ArrowEnds {
    fn by_length(&self, other: &Self) -> std::cmp::Ordering {
        let length = |ends: &Self| ends.from.distance(ends.to);
        length(self).total_cmp(&length(other))
    }
}

impl Picture<'_> {
    pub fn canvas(&self) -> Canvas {
        let mut canvas = Canvas::default();
        let paper = Geometry::Rectangle {
            corner: point(-MARGIN, -MARGIN),
            size: point(EXTENT, EXTENT),
            radius: 8.0,
        };
        canvas.add(Layer::Paper, Paint::fill(Ink::Paper), paper);
        self.tints(&mut canvas);
        canvas.grid();
        canvas.labels(self.scene.naming.cells);
        self.outlines(&mut canvas);
        let joins = self.joins();
        canvas.group_lines(&joins);
        self.rays(&mut canvas);
        let arrows = self.arrows();
        canvas.shafts(&arrows);
        self.halos(&mut canvas, &arrows, &joins);
        canvas.heads(&arrows);
        self.figure
            .witnesses
            .iter()
            .for_each(|cell| canvas.witness(center(cell)));
        self.contents(&mut canvas);
        self.pattern(&mut canvas);
        canvas
    }

    pub fn cell_names(&self) -> CellNames {
        self.scene.naming.cells
    }

    /// The grid and what is written in it, with no labels, as a puzzle is printed.
    #[cfg(feature = "pdf")]
    pub fn unlabeled(&self) -> Canvas {
        let mut canvas = Canvas::default();
        canvas.grid();
        self.contents(&mut canvas);
        canvas
    }

    /// The cell that is shown with its new digit in place of its marks.
    fn filled_in(&self) -> Cells {
        let has_arrows = !self.figure.links.is_empty();
        let keeps_marks = |placed: &Candidate| has_arrows && self.scene.marks.contains(*placed);
        self.placement
            .iter()
            .filter(|placed| !keeps_marks(placed))
            .map(|placed| placed.cell)
            .collect()
    }

    fn visible_marks(&self) -> Candidates {
        self.scene
            .marks
            .iter()
            .filter(|mark| !self.filled_in().contains(mark.cell))
            .collect()
    }

    /// The marks that are neither removed nor placed, and have a part in the pattern. An arrow's ends always do.
    pub(super) fn badges(&self) -> Vec<(Candidate, Tint)> {
        let ends: Candidates = self
            .nodes()
            .map(|node| Candidates::of(node.cells, node.digit))
            .collect();
        let marks = (self.visible_marks() - self.removals)
            .iter()
            .filter(|&mark| Some(mark) != self.placement);
        let tint = |mark| {
            self.figure
                .mark_tint(mark)
                .or(ends.contains(mark).then_some(Tint::Main))
        };
        marks.filter_map(|mark| Some((mark, tint(mark)?))).collect()
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> {
        self.figure
            .links
            .iter()
            .flat_map(|link| [link.from, link.to])
    }

    fn tinted_houses(&self) -> impl Iterator<Item = (House, Tint)> {
        self.figure
            .houses
            .iter()
            .flat_map(|&(houses, part)| houses.iter().map(move |house| (house, part.tint)))
    }

    fn ground(&self, cell: Cell) -> Ink {
        let in_house = self
            .tinted_houses()
            .filter(|(house, _)| house.cells().contains(cell));
        let in_ray = self.box_rays().any(|ray| ray.along.cells().contains(cell));
        match (
            self.figure.cell_tint(cell),
            in_house.map(|(_, tint)| tint).min(),
        ) {
            _ if self.placement.is_some_and(|placed| placed.cell == cell) => Ink::PlacedTint,
            (Some(tint), _) => Ink::Cell(tint),
            (_, Some(tint)) => Ink::House(tint),
            _ if in_ray => Ink::RayTint,
            _ => Ink::Paper,
        }
    }

    fn tints(&self, canvas: &mut Canvas) {
        let grounds: Vec<Ink> = Cells::ALL.iter().map(|cell| self.ground(cell)).collect();
        for ink in Ink::all().filter(|ink| *ink != Ink::Paper && grounds.contains(ink)) {
            let mut left: Cells = Cells::ALL
                .iter()
                .filter(|cell| grounds[cell.index()] == ink)
                .collect();
            while let Some(block) = first_rectangle(left) {
                canvas.draw(Paint::fill(ink), frame(block, TINT));
                left -= block;
            }
        }
    }

    fn outlines(&self, canvas: &mut Canvas) {
        for (house, tint) in self.tinted_houses() {
            canvas.draw(signs::outline(tint), frame(house.cells(), OUTLINE));
        }
        for tint in TINTS {
            for cell in Cells::ALL
                .iter()
                .filter(|&cell| self.figure.cell_tint(cell) == Some(tint))
            {
                canvas.draw(signs::outline(tint), frame(cell.into(), OUTLINE));
            }
        }
        if let Some(placed) = self.placement.filter(|_| self.filled_in().is_empty()) {
            canvas.placed_frame(center(placed.cell));
        }
    }

    fn box_rays(&self) -> impl Iterator<Item = &Ray> {
        self.figure
            .rays
            .iter()
            .filter(|ray| ray.along.kind() == HouseKind::Box)
    }

    /// The cells that a ray is there to rule out: those that the figure is about, or else its whole house.
    fn targets(&self, ray: &Ray) -> Cells {
        let houses: Cells = self
            .tinted_houses()
            .map(|(house, _)| house.cells())
            .collect();
        let cells: Cells = self.figure.cells.iter().map(|&(cells, _)| cells).collect();
        let targets = (ray.along.cells() & (houses | cells)) - ray.from;
        if targets.is_empty() {
            ray.along.cells() - ray.from
        } else {
            targets
        }
    }

    fn rays(&self, canvas: &mut Canvas) {
        let mut lines = Vec::new();
        let mut crossed: Cells = self.box_rays().map(|ray| self.targets(ray)).collect();
        for ray in self
            .figure
            .rays
            .iter()
            .filter(|ray| ray.along.kind() != HouseKind::Box)
        {
            let reach = self.targets(ray) | ray.from;
            let ends = [reach.first(), reach.iter().last()];
            for end in ends.into_iter().flatten().filter(|&end| end != ray.from) {
                lines.extend(self.ray_pieces(ray, end));
            }
            crossed -= self.targets(ray);
        }
        for ray in self.box_rays() {
            canvas.draw(
                Paint::line(Ink::Ray, 2.0),
                frame(ray.along.cells(), RULED_OUT_BOX),
            );
        }
        if !lines.is_empty() {
            canvas.draw(signs::ray(), Geometry::lines(lines));
        }
        let is_blank = |&cell: &Cell| self.scene.marks.marks(cell).is_empty();
        let open = crossed - self.scene.grid.filled() - self.filled_in();
        open.iter()
            .filter(is_blank)
            .for_each(|cell| canvas.cross(center(cell)));
    }

    /// A line from the blocking digit through `end`, broken where it would cross a digit.
    fn ray_pieces(&self, ray: &Ray, end: Cell) -> Vec<(Point, Point)> {
        const CLEARANCE: f32 = 19.0;
        /// How far the line runs past the center of its last cell.
        const OVERSHOOT: f32 = 22.0;
        let start = center(ray.from);
        let finish = center(end);
        let ahead = start.toward(finish);
        // Among pencil marks the line runs in the gap between two rows of them.
        let aside = if self.scene.marks.is_empty() {
            point(0.0, 0.0)
        } else {
            point(ahead.y.abs(), ahead.x.abs()) * (MARK_PITCH / 2.0)
        };
        let mut pieces = Vec::new();
        let mut from = Some(start + ahead * CLEARANCE);
        let filled: Vec<Point> = (self.scene.grid.filled() & ray.along.cells())
            .iter()
            .map(center)
            .collect();
        for count in 1..=(start.distance(finish) / CELL).round() as u8 {
            let at = start + ahead * (CELL * f32::from(count));
            if filled.iter().any(|digit| digit.distance(at) < 1.0) {
                pieces.extend(from.map(|from| (from + aside, at - ahead * CLEARANCE + aside)));
                from = (at.distance(finish) > 1.0).then(|| at + ahead * CLEARANCE);
            }
        }
        pieces.extend(from.map(|from| (from + aside, finish + ahead * OVERSHOOT + aside)));
        pieces
    }

    /// The lines that join the marks of each node that stands for several cells. Each goes to the nearest before it.
    fn joins(&self) -> Vec<(Point, Point)> {
        let mut lines = Vec::new();
        for node in self.nodes().filter(|_| self.has_marks()) {
            let members: Vec<Point> = members(node).collect();
            for (index, &member) in members.iter().enumerate() {
                let earlier = members[..index].iter().copied();
                let nearest =
                    earlier.min_by(|a, b| a.distance(member).total_cmp(&b.distance(member)));
                let line = nearest.map(|nearest| (nearest, member));
                lines.extend(line.filter(|line| !lines.contains(line)));
            }
        }
        lines
    }

    fn obstacles(&self) -> Vec<Obstacle> {
        let picked: Candidates = self.badges().into_iter().map(|(mark, _)| mark).collect();
        let picked = picked | self.removals | self.placement.into_iter().collect::<Candidates>();
        let mark = |mark| match picked.contains(mark) {
            true => Obstacle::badge(mark_center(mark)),
            false => Obstacle::plain_mark(mark_center(mark)),
        };
        let digit = |cell| Obstacle::digit(center(cell));
        self.visible_marks()
            .iter()
            .map(mark)
            .chain(self.scene.grid.filled().iter().map(digit))
            .collect()
    }

    fn arrows(&self) -> Vec<Arrow> {
        if self.figure.links.is_empty() || self.scene.marks.is_empty() {
            return Vec::new();
        }
        let mut router = Router::new(self.obstacles());
        let mut planned = Vec::new();
        for link in &self.figure.links {
            let kind = if link.strong {
                ArrowKind::Strong
            } else {
                ArrowKind::Weak
            };
            // Between groups, the arrow joins the two marks that are nearest.
            let nearest = members(link.from)
                .flat_map(|from| members(link.to).map(move |to| ArrowEnds { from, to, kind }))
                .filter(|ends| ends.from != ends.to)
                .min_by(ArrowEnds::by_length);
            planned.extend(nearest.filter(|ends| !planned.contains(ends)));
        }
        // Short arrows have the fewest ways to go, so they choose first.
        planned.sort_by(ArrowEnds::by_length);
        planned
            .into_iter()
            .map(|ends| router.route(ends.from, ends.to, ends.kind))
            .collect()
    }

    /// Clears the ground behind each digit that a line could not avoid.
    fn halos(&self, canvas: &mut Canvas, arrows: &[Arrow], joins: &[(Point, Point)]) {
        const SAMPLE_GAP: u16 = 5;
        // From the center of a character to its corner.
        const MARK_REACH: Point = point(5.5, 7.0);
        const DIGIT_REACH: Point = point(12.0, 15.0);
        let along = |&(from, to): &(Point, Point)| {
            (0..from.distance(to) as u16 / SAMPLE_GAP)
                .map(move |count| from + from.toward(to) * f32::from(count * SAMPLE_GAP))
        };
        let samples: Vec<Point> = arrows
            .iter()
            .flat_map(Arrow::samples)
            .chain(joins.iter().flat_map(along))
            .collect();
        let marks = self
            .visible_marks()
            .iter()
            .map(|mark| (mark.cell, mark_center(mark), MARK_REACH));
        let digits = self
            .scene
            .grid
            .filled()
            .iter()
            .map(|cell| (cell, center(cell), DIGIT_REACH));
        for (cell, at, half) in marks.chain(digits) {
            let touches = |sample: &Point| {
                (sample.x - at.x).abs() < half.x && (sample.y - at.y).abs() < half.y
            };
            if samples.iter().any(touches) {
                let halo = Geometry::Rectangle {
                    corner: at - half,
                    size: half * 2.0,
                    radius: half.x * 0.7,
                };
                canvas.draw(Paint::fill(self.ground(cell)), halo);
            }
        }
    }

    /// The scene's own digits, marks and letters.
    fn contents(&self, canvas: &mut Canvas) {
        for (is_given, paint) in [(true, signs::GIVEN), (false, signs::ENTRY)] {
            for placed in self
                .scene
                .grid
                .placed()
                .filter(|placed| self.scene.givens.contains(placed.cell) == is_given)
            {
                canvas.write(Layer::Board, paint, center(placed.cell), placed.digit);
            }
        }
        let redrawn: Candidates = self
            .badges()
            .into_iter()
            .map(|(mark, _)| mark)
            .chain(self.placement)
            .collect();
        let plain = self.visible_marks() - redrawn - self.removals;
        let layers = match self.writes_marks {
            true => vec![(Layer::Figure, plain)],
            false => vec![
                (Layer::Board, plain),
                (Layer::Covered, self.scene.marks - plain),
            ],
        };
        for (layer, marks) in layers {
            let mut marks: Vec<Candidate> = marks.iter().collect();
            // Line by line, so that a page can write the marks on one baseline as one element.
            marks.sort_by_key(|&mark| (mark_center(mark).y as u32, mark.cell));
            marks
                .into_iter()
                .for_each(|mark| canvas.write(layer, signs::MARK, mark_center(mark), mark.digit));
        }
        if self.scene.naming.boxes == BoxNames::Nonets {
            canvas.letters();
        }
    }

    fn pattern(&self, canvas: &mut Canvas) {
        let mut badges = self.badges();
        badges.sort_by_key(|&(_, tint)| tint);
        badges
            .iter()
            .for_each(|&(mark, tint)| canvas.badge(mark_center(mark), tint));
        badges
            .iter()
            .for_each(|&(mark, tint)| canvas.badge_digit(mark_center(mark), mark.digit, tint));
        let removals = (self.removals & self.visible_marks()).iter();
        canvas.removals(
            &removals
                .map(|mark| (mark_center(mark), mark.digit))
                .collect::<Vec<_>>(),
        );
        match self.placement {
            Some(placed) if self.filled_in().is_empty() => {
                canvas.placed_mark(mark_center(placed), placed.digit)
            }
            Some(placed) => canvas.placed_digit(center(placed.cell), placed.digit),
            None => {}
        }
    }
}

impl Canvas {
    pub(crate) fn grid(&mut self) {
        const CELL_BORDERS: [f32; 6] = [1.0, 2.0, 4.0, 5.0, 7.0, 8.0];
        const BOX_BORDERS: [f32; 4] = [0.0, 3.0, 6.0, 9.0];
        let lines = |places: &[f32]| {
            let both = |at: f32| {
                [
                    (point(at, 0.0), point(at, SIDE)),
                    (point(0.0, at), point(SIDE, at)),
                ]
            };
            Geometry::lines(places.iter().flat_map(|place| both(place * CELL)))
        };
        self.add(
            Layer::Grid,
            Paint::line(Ink::Rule, 1.0),
            lines(&CELL_BORDERS),
        );
        self.add(
            Layer::Grid,
            Paint::line(Ink::Black, 2.5),
            lines(&BOX_BORDERS),
        );
    }

    pub(crate) fn labels(&mut self, names: CellNames) {
        let paint = Paint::text(Ink::Gray, 16.0, Weight::Regular);
        for index in 0..9 {
            let along = (index as f32 + 0.5) * CELL;
            self.write(
                Layer::Grid,
                paint,
                point(along, -MARGIN / 2.0),
                names.margin_label(House::column(index)),
            );
            self.write(
                Layer::Grid,
                paint,
                point(-MARGIN / 2.0, along),
                names.margin_label(House::row(index)),
            );
        }
    }

    /// Each nonet's letter stands where four of its cells meet, clear of digits, marks and rays.
    fn letters(&mut self) {
        let spot =
            |nonet: u8| point(f32::from(nonet % 3 * 3 + 1), f32::from(nonet / 3 * 3 + 1)) * CELL;
        (0..9).for_each(|nonet| {
            self.add(
                Layer::Board,
                Paint::fill(Ink::Gray),
                Geometry::disc(spot(nonet), 10.5),
            )
        });
        for nonet in 0..9 {
            self.write(
                Layer::Board,
                Paint::text(Ink::Paper, 15.0, Weight::Bold),
                spot(nonet),
                char::from(b'A' + nonet),
            );
        }
    }
}

fn members(node: Node) -> impl Iterator<Item = Point> {
    node.cells
        .iter()
        .map(move |cell| mark_center(Candidate::of(cell, node.digit)))
}

/// The outline of a rectangle of cells, drawn `inset` from its edge.
fn frame(cells: Cells, Framing { inset, radius }: Framing) -> Geometry {
    let [first, last] =
        [cells.first(), cells.iter().last()].map(|cell| cell.map_or(point(0.0, 0.0), center));
    let half = point(CELL / 2.0 - inset, CELL / 2.0 - inset);
    Geometry::Rectangle {
        corner: first - half,
        size: last - first + half * 2.0,
        radius,
    }
}

/// As wide and then as tall a rectangle as starts at the first cell. Few large tints leave no seams.
fn first_rectangle(cells: Cells) -> Option<Cells> {
    let first = cells.first()?.index();
    let width = (first..first - first % 9 + 9)
        .take_while(|&index| cells.contains(Cell::at(index)))
        .count();
    let rows = (first..81)
        .step_by(9)
        .map(|start| (start..start + width).map(Cell::at).collect::<Cells>());
    Some(rows.take_while(|row| row.is_subset(cells)).collect())
}
