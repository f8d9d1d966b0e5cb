//! Lays a scene and its figure on the canvas, from the paper up. Digits come last, so nothing hides them.

use super::arrow::Arrow;
use super::frame::Framing;
use super::{extent_of, rules::windows};
use tutor_board::Houses;
use tutor_board::{Candidate, Candidates, Cell, Cells, Digits, House, Kind, Part, parts};
use tutor_typeset::{Geometry, Ink, Layer, Paint, TINTS, point};
use tutor_wording::BoxNames;

use super::frame::{OUTLINE, TINT, first_rectangle, frame};
use super::{Canvas, MARGIN, Picture, center, signs};

/// Enough for the grid, its labels and its digits, and a pattern on them.
const USUAL_ITEMS: usize = 140;

impl Picture<'_> {
    pub fn canvas(&self) -> Canvas {
        self.with_arrows(&self.arrows())
    }

    /// All but the arrows, which take longest to draw and hold no lettering.
    #[cfg(feature = "pdf")]
    pub fn sketch(&self) -> Canvas {
        self.with_arrows(&[])
    }

    fn with_arrows(&self, arrows: &[Arrow]) -> Canvas {
        let mut canvas = Canvas::under(self.rules());
        canvas.items.reserve(USUAL_ITEMS + self.scene.marks.len());
        let extent = extent_of(self.rules());
        let paper = Geometry::Rectangle {
            corner: point(-MARGIN, -MARGIN),
            size: point(extent, extent),
            radius: 8.0,
        };
        canvas.add(Layer::Paper, Paint::fill(Ink::Paper), paper);
        for window in windows(self.rules()) {
            canvas.add(Layer::Board, Paint::fill(Ink::Shade), frame(window, TINT));
        }
        self.tints(&mut canvas);
        canvas.grid();
        canvas.labels(&self.scene.naming);
        self.outlines(&mut canvas);
        let joins = self.joins();
        canvas.group_lines(&joins);
        self.rays(&mut canvas);

        canvas.shafts(arrows);
        self.halos(&mut canvas, arrows, &joins);
        canvas.heads(arrows);
        self.figure
            .witnesses
            .iter()
            .for_each(|cell| canvas.witness(center(cell)));
        let tabs = self.tabs();
        canvas.pointers(&tabs);
        self.contents(&mut canvas);
        self.pattern(&mut canvas);
        if let Some(cell) = self.scene.asked {
            canvas.asked(Layer::Board, center(cell));
        }
        canvas.tabs(&tabs);
        canvas
    }

    /// The cells that are shown with their new digits in place of their marks.
    pub fn filled_in(&self) -> Cells {
        let is_chain = !self.figure.links.is_empty() || !self.tags.is_empty();
        let needs_marks = is_chain || self.kind.is_some_and(Kind::needs_marks);
        let keeps_marks = |placed: &Candidate| needs_marks && self.scene.marks.contains(*placed);
        self.placements
            .iter()
            .filter(|placed| !keeps_marks(placed))
            .map(|placed| placed.cell)
            .collect()
    }

    /// The reader's own marks, and those that a tag needs.
    pub(super) fn visible_marks(&self) -> Candidates {
        let tagged: Candidates = self.small_tags().map(|tag| tag.marks()).collect();
        (self.scene.marks | tagged) - Candidates::of(self.filled_in(), Digits::ALL)
    }

    /// The marks that have a part in the pattern. An arrow's ends and a tag's marks always do.
    ///
    /// A mark that is crossed out keeps its badge only in a coloring, where its color is the reason.
    pub(super) fn badges(&self) -> Vec<(Candidate, Part)> {
        let mut marks = self.visible_marks() - self.struck() - self.placed_marks();
        if !self.is_colored() {
            marks -= self.removals;
        }
        let badges = marks
            .iter()
            .filter_map(|mark| Some((mark, self.mark_part(mark)?)));
        let mut badges: Vec<(Candidate, Part)> = badges.collect();
        badges.sort_by_key(|&(_, part)| part.tint);
        badges
    }

    fn mark_part(&self, mark: Candidate) -> Option<Part> {
        let tag = self.tags.iter().find(|tag| tag.marks().contains(mark));
        let tagged = tag.map(|tag| tag.belief.part());
        if self.is_net {
            return tagged;
        }
        let at_an_end = || {
            let links = self.links().iter();
            let mut ends =
                links.flat_map(|link| [(link.from, !link.strong), (link.to, link.strong)]);
            let (_, is_true) = ends.find(|(node, _)| node.marks().contains(mark))?;
            Some(match is_true {
                _ if self.tags.is_empty() => parts::PATTERN,
                true => parts::FORCED,
                false => parts::RULED_OUT,
            })
        };
        self.figure.mark_part(mark).or(tagged).or_else(at_an_end)
    }

    pub(super) fn tinted_houses(&self) -> impl Iterator<Item = (House, Part)> {
        self.figure
            .houses
            .iter()
            .flat_map(|&(houses, part)| houses.iter().map(move |house| (house, part)))
    }

    pub(super) fn ground(&self, cell: Cell) -> Ink {
        let in_house = self
            .tinted_houses()
            .filter(|(house, _)| self.rules().cells_of(*house).contains(cell));
        let in_ray = self
            .box_rays()
            .any(|ray| self.rules().cells_of(ray.along).contains(cell));
        match (
            self.cell_part(cell).map(|part| part.tint),
            in_house.map(|(_, part)| part.tint).min(),
        ) {
            _ if self.placed_in(cell).is_some() => Ink::PlacedTint,
            (Some(tint), _) => Ink::Cell(tint),
            (_, Some(tint)) => Ink::House(tint),
            _ if in_ray => Ink::RayTint,
            _ => Ink::Paper,
        }
    }

    /// The only cells whose ground can be other than paper.
    fn tinted_cells(&self) -> Cells {
        let houses = self.tinted_houses().map(|(house, _)| house);
        let houses: Houses = houses.chain(self.box_rays().map(|ray| ray.along)).collect();
        self.rules().cells_of_all(houses) | self.shaded_cells() | self.placed_marks().cells()
    }

    pub(super) fn shaded_cells(&self) -> Cells {
        self.figure.cells.iter().map(|&(cells, _)| cells).collect()
    }

    fn tints(&self, canvas: &mut Canvas) {
        let mut grounds: Vec<(Ink, Cells)> = Vec::new();
        for cell in self.tinted_cells() {
            let ground = self.ground(cell);
            match grounds.iter_mut().find(|(ink, _)| *ink == ground) {
                Some((_, cells)) => *cells |= cell,
                None => grounds.push((ground, cell.into())),
            }
        }
        grounds.retain(|&(ink, _)| ink != Ink::Paper);
        grounds.sort_by_key(|&(ground, _)| Ink::all().position(|ink| ink == ground));
        for (ink, mut left) in grounds {
            while let Some(block) = first_rectangle(left) {
                canvas.draw(Paint::fill(ink), frame(block, TINT));
                left -= block;
            }
        }
    }

    fn outlines(&self, canvas: &mut Canvas) {
        for (house, part) in self.tinted_houses() {
            canvas.draw(
                signs::outline(part.tint),
                frame(self.rules().cells_of(house), self.framing()),
            );
        }
        for tint in TINTS {
            let has_tint =
                |&cell: &Cell| self.cell_part(cell).is_some_and(|part| part.tint == tint);
            // A cage has its own outline, which a frame round each cell would drown.
            let is_framed =
                |&cell: &Cell| !matches!(self.cell_part(cell), Some(parts::CAGE | parts::COUNTED));
            for cell in self
                .shaded_cells()
                .iter()
                .filter(has_tint)
                .filter(is_framed)
            {
                canvas.draw(signs::outline(tint), frame(cell.into(), self.framing()));
            }
        }
        for cell in self.placed_marks().cells() - self.filled_in() {
            canvas.placed_frame(center(cell));
        }
    }

    /// In a killer, outlines keep to the grid's lines, clear of the cages and their totals.
    fn framing(&self) -> Framing {
        if self.rules().has_cages() {
            TINT
        } else {
            OUTLINE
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
                canvas.write_digit(Layer::Board, paint, center(placed.cell), placed.digit);
            }
        }
        let redrawn: Candidates = self
            .badges()
            .into_iter()
            .map(|(mark, _)| mark)
            .chain(self.placements.iter().copied())
            .collect();
        let faded = self.visible_marks() & self.faded();
        let plain = self.visible_marks() - redrawn - self.removals - faded;
        let mut layers = if self.writes_marks {
            vec![(Layer::Figure, signs::MARK, plain)]
        } else {
            vec![
                (Layer::Board, signs::MARK, plain),
                (Layer::Covered, signs::MARK, self.scene.marks - plain),
            ]
        };
        // Fading belongs to the figure, or the bare board would give its digit away.
        layers.push((Layer::Figure, signs::FADED, faded));
        for (layer, paint, marks) in layers {
            let mut marks: Vec<Candidate> = marks.iter().collect();
            // Line by line, so that a page can write the marks on one baseline as one element.
            marks.sort_unstable_by_key(|mark| {
                let line_of_cell = mark.digit.index() / 3;
                (mark.cell.row(), line_of_cell, mark.cell, mark.digit)
            });
            marks.into_iter().for_each(|mark| {
                canvas.write_digit(layer, paint, self.mark_center(mark), mark.digit)
            });
        }
        if self.scene.naming.boxes == BoxNames::Nonets {
            canvas.letters();
        }
    }

    fn pattern(&self, canvas: &mut Canvas) {
        let badges = self.badges();
        for &(mark, part) in &badges {
            canvas.badge(self.mark_center(mark), part.tint);
        }
        for &(mark, part) in &badges {
            canvas.badge_digit(self.mark_center(mark), mark.digit, part.tint);
        }
        let badged: Candidates = badges.iter().map(|&(mark, _)| mark).collect();
        let removals = self.removals & self.visible_marks();
        let plain = (removals - badged).iter();
        let plain: Vec<_> = plain
            .map(|mark| (self.mark_center(mark), mark.digit))
            .collect();
        for mark in self.refuted().iter() {
            canvas.supposed_ring(self.mark_center(mark));
        }
        canvas.removals(&plain);
        canvas.strokes(
            (removals & badged | self.struck())
                .iter()
                .map(|mark| self.mark_center(mark)),
        );
        for tag in self.large_tags() {
            for digit in tag.digits {
                canvas.held_digit(center(tag.cell), digit, tag.belief.part().tint);
            }
        }
        for &placed in self.placements {
            if self.filled_in().contains(placed.cell) {
                canvas.placed_digit(center(placed.cell), placed.digit)
            } else {
                canvas.placed_mark(self.mark_center(placed), placed.digit)
            }
        }
    }
}
