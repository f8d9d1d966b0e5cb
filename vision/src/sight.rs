//! Picks the main grid of a picture, and looks at each of its cells.

use crate::{
    Fault, Ink, Raster, find,
    geometry::{Point, Quad},
    ink::CloseUp,
    marks,
    mesh::{Mesh, middle_of},
    network::{CLASSES, NOTES, Verdict},
    patch::{Exposure, Framing},
    raster::quantile,
    upright,
};

/// A cell with fewer pixels on a side cannot be read.
const LEAST_CELL_PIXELS: f32 = 11.0;
const FEWEST_GIVENS: usize = 17;
/// Nearly all of those are legible in any picture worth reading.
const LEAST_DIGITS: usize = 12;
const SMALL_TYPE_ZOOM: f32 = 1.7;
const LEGIBLE: f32 = 0.9;
/// A cell that the network is less sure of is looked at in more framings.
const CERTAIN: f32 = 0.99;
const MOST_SECOND_LOOKS: usize = 16;
const MORE_FRAMINGS: [Framing; 4] = [
    Framing::new(-0.04, -0.04, 1.0),
    Framing::new(0.04, 0.04, 1.0),
    Framing::new(0.03, -0.03, 1.1),
    Framing::new(-0.03, 0.03, 0.92),
];

/// What kind of picture it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// Flat colors and level lines.
    Screenshot,
    /// Anything that went through a lens or a scanner.
    Photo,
}

/// What one cell looks like.
#[derive(Debug, Clone)]
pub struct CellSight {
    /// The probability of each class.
    pub chances: [f32; CLASSES],
    /// The log odds that its digit was written by hand.
    pub written: f32,
    /// The look of its digit.
    pub ink: Ink,
    /// Its pencil marks, where they are clear: bit 0 for a 1, and so on.
    pub marks: Option<u16>,
}

/// What a grid looks like.
#[derive(Debug, Clone)]
pub struct Sight {
    /// The 81 cells in reading order.
    pub cells: Vec<CellSight>,
    /// What kind of picture it is in.
    pub medium: Medium,
    mesh: Mesh,
}

/// Looks at the largest grid that holds a puzzle.
pub fn look(raster: &Raster) -> Result<Sight, Fault> {
    /// The grids of one level that are looked at.
    const MOST_TRIES: usize = 3;
    let mut first_fault = None;
    for grids in find::grids(raster) {
        for mesh in grids.meshes.into_iter().take(MOST_TRIES) {
            match see(raster, mesh) {
                Ok(sight) => return Ok(sight),
                // A smaller grid beside such a one is more likely yesterday's solution than the puzzle.
                Err(Fault::Killer) => return Err(Fault::Killer),
                Err(Fault::CutOff) => return Err(Fault::CutOff),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        first_fault = first_fault.or(grids.other.map(|(side, _)| Fault::OtherSize(side)));
    }
    Err(first_fault.unwrap_or(Fault::NoGrid))
}

/// Looks at the grid with these corners, in any order, as shares of the picture's width and height.
pub fn look_within(raster: &Raster, corners: [[f32; 2]; 4]) -> Result<Sight, Fault> {
    let size = raster.size();
    let mut quad = Quad(corners.map(|[x, y]| Point::new(x * size.x, y * size.y)));
    let centre = quad.centre();
    let bearing = |corner: &Point| (corner.y - centre.y).atan2(corner.x - centre.x);
    quad.0.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
    if !quad.area().is_finite() || !quad.is_convex_and_clockwise() {
        return Err(Fault::BadCorners);
    }
    see(raster, find::grid_at(raster, &quad).levelled())
}

fn see(raster: &Raster, mesh: Mesh) -> Result<Sight, Fault> {
    if mesh.cell_size() < LEAST_CELL_PIXELS {
        return Err(Fault::TooSmall);
    }
    let mut view = View::new(raster, mesh.clone(), 1.0);
    if view.count(|verdict| verdict.caged() > 0.0) > 81 / 3 {
        return Err(Fault::Killer);
    }
    // In a terminal or a spreadsheet, digits can be as small as pencil marks are elsewhere.
    let has_notes = view.count(|verdict| verdict.class() == NOTES) > 0;
    if view.legible() < FEWEST_GIVENS && has_notes {
        let enlarged = View::new(raster, mesh, SMALL_TYPE_ZOOM);
        if enlarged.legible() >= FEWEST_GIVENS {
            view = enlarged;
        }
    }
    if view.legible() < LEAST_DIGITS {
        return Err(Fault::FewDigits);
    }
    if !(0..81).all(|cell| view.shows_digit_of(cell)) {
        return Err(Fault::CutOff);
    }
    Ok(view.into_sight())
}

/// A grid in its picture.
struct View<'a> {
    raster: &'a Raster,
    mesh: Mesh,
    verdicts: Vec<Verdict>,
}

impl<'a> View<'a> {
    fn new(raster: &'a Raster, mut mesh: Mesh, zoom: f32) -> Self {
        let (mut exposure, mut patches) = Exposure::of(raster, &mesh, zoom);
        if let Some(upright) = upright::correction(&mesh, &patches) {
            mesh = upright;
            (exposure, patches) = Exposure::of(raster, &mesh, zoom);
        }
        let mut verdicts: Vec<_> = patches.iter().map(Verdict::of).collect();
        let mut unsure: Vec<_> = (0..81)
            .filter(|&cell| verdicts[cell].confidence() < CERTAIN)
            .collect();
        unsure.sort_by(|&a, &b| {
            verdicts[a]
                .confidence()
                .total_cmp(&verdicts[b].confidence())
        });
        for cell in unsure.into_iter().take(MOST_SECOND_LOOKS) {
            let look = |framing| Verdict::of(&exposure.patch(raster, &mesh, cell, framing));
            let mut looks = MORE_FRAMINGS.map(look).to_vec();
            looks.push(verdicts[cell]);
            verdicts[cell] = Verdict::mean(&looks);
        }
        Self {
            raster,
            mesh,
            verdicts,
        }
    }

    fn count(&self, test: fn(&Verdict) -> bool) -> usize {
        self.verdicts.iter().filter(|verdict| test(verdict)).count()
    }

    fn legible(&self) -> usize {
        self.count(|verdict| verdict.is_digit() && verdict.confidence() > LEGIBLE)
    }

    /// Whether the part of the cell where a digit goes is in the picture.
    fn shows_digit_of(&self, cell: usize) -> bool {
        let core = Quad::square(middle_of(cell) - Point::new(0.15, 0.15), 0.3);
        core.0
            .iter()
            .all(|&corner| self.raster.contains(self.mesh.at(corner)))
    }

    fn into_sight(self) -> Sight {
        /// In cells: clear of the lines, and large enough for most digits.
        const INSIDE: f32 = 0.74;
        const SAMPLES: usize = 40;
        let verdicts = &self.verdicts;
        let close_up = |cell| CloseUp::new(self.raster, &self.mesh, cell, INSIDE, SAMPLES);
        let close_ups: Vec<_> = (0..81).map(close_up).collect();
        let medium = medium_of(&self.mesh, &close_ups);
        let mut cells: Vec<_> = verdicts
            .iter()
            .zip(&close_ups)
            .map(|(verdict, close_up)| CellSight {
                chances: verdict.chances(),
                written: verdict.written(),
                ink: close_up.ink(),
                marks: None,
            })
            .collect();
        if medium == Medium::Screenshot {
            let noted: Vec<_> = (0..81)
                .filter(|&cell| verdicts[cell].class() == NOTES)
                .collect();
            for (&cell, marks) in noted
                .iter()
                .zip(marks::read(self.raster, &self.mesh, &noted))
            {
                cells[cell].marks = marks.filter(|&digits| digits != 0);
            }
        }
        Sight {
            cells,
            medium,
            mesh: self.mesh,
        }
    }
}

fn medium_of(mesh: &Mesh, close_ups: &[CloseUp]) -> Medium {
    /// In gray levels.
    const FLAT: f32 = 0.25;
    /// The sine of an edge's angle.
    const LEVEL: f32 = 0.025;
    let mut grains: Vec<_> = close_ups.iter().map(CloseUp::grain).collect();
    let is_level = |edge: &Point| edge.x.abs().min(edge.y.abs()) < LEVEL * edge.length();
    // The middle box has drawn lines even where the outer edge has none.
    let middle = Quad::square(Point::new(3.0, 3.0), 3.0);
    let middle = Quad(middle.0.map(|corner| mesh.at(corner)));
    if quantile(&mut grains, 0.15) < FLAT && middle.edges().iter().all(is_level) {
        Medium::Screenshot
    } else {
        Medium::Photo
    }
}

impl Sight {
    /// The grid's corners, clockwise from row 1 and column 1, as shares of the picture's width and height.
    pub fn corners(&self, raster: &Raster) -> [[f32; 2]; 4] {
        let size = raster.size();
        self.mesh
            .corners()
            .0
            .map(|corner| [corner.x / size.x, corner.y / size.y])
    }

    /// The grid alone, square and upright, as rows of red, green, blue and alpha bytes.
    pub fn straightened(&self, raster: &Raster, side: usize) -> Vec<u8> {
        let pixel = 9.0 / side as f32;
        let mut bytes = Vec::with_capacity(4 * side * side);
        for index in 0..side * side {
            let corner = Point::new((index % side) as f32, (index / side) as f32);
            let [a, b] = [0.25, 0.75].map(|part| {
                raster.color_at(self.mesh.at((corner + Point::new(part, part)) * pixel))
            });
            bytes.extend([0, 1, 2].map(|channel| ((a[channel] + b[channel]) / 2.0) as u8));
            bytes.push(u8::MAX);
        }
        bytes
    }
}
