//! Finds the grids in a picture.
//!
//! Any four-sided shape may be a whole grid, and any lattice of them a grid's cells or its boxes. Each
//! such guess is fitted to the picture's lines, and those that have the lines of a grid are kept. So
//! it is enough that the outline, or some boxes, or a fifth of the cells can be made out.

mod fit;
mod lattice;
mod ridges;
mod squares;

use crate::{Raster, geometry::Quad, mesh::Mesh, raster::Gray};
use fit::Fit;

/// Shapes are looked for first in the largest level with at most this many pixels.
const WORKING_PIXELS: usize = 1_000_000;
const MOST_GUESSES: usize = 60;
const LEAST_SCORE: f32 = 0.42;
/// The sides of other puzzles. A lattice of 7 or 8 may be just the inner cells of one of 9.
const OTHER_SIDES: [usize; 9] = [4, 5, 6, 8, 10, 12, 15, 16, 25];

/// What one level of the picture shows.
pub(crate) struct Grids {
    /// Largest first.
    pub meshes: Vec<Mesh>,
    /// The side and corners of the largest grid that is not 9 by 9.
    pub other: Option<(usize, Quad)>,
}

/// Searches the likeliest level, then a finer one for a small grid, then a coarser one for a blurred grid.
pub(crate) fn grids(raster: &Raster) -> impl Iterator<Item = Grids> {
    let is_workable = |level: &Gray| level.pixels.len() <= WORKING_PIXELS;
    let first = raster.levels.iter().position(is_workable).unwrap_or(0);
    let order = [Some(first), first.checked_sub(1), Some(first + 1)];
    let levels = order
        .into_iter()
        .filter_map(|level| raster.levels.get(level?));
    levels.map(|level| search(raster, level))
}

/// The grid near these corners, or exactly at them if no lines are found there.
pub(crate) fn grid_at(raster: &Raster, corners: &Quad) -> Mesh {
    let flat = Mesh::flat(corners);
    let rough = Fit::new(raster, &flat);
    let fit = Fit::new(raster, &rough.mesh);
    if fit.score >= LEAST_SCORE {
        fit.polished(raster)
    } else {
        flat
    }
}

fn search(raster: &Raster, level: &Gray) -> Grids {
    let mut guesses = Vec::new();
    let mut full_squares = Vec::new();
    for shapes in squares::shapes(level) {
        for lattice in lattice::lattices(&shapes.spaces) {
            full_squares.extend(lattice.as_full_square());
            guesses.extend(lattice.windows(9));
            // Any larger lattice has many blocks of 3 by 3, so boxes count for less than cells.
            let discount = if lattice.is_small() { 0.6 } else { 0.1 };
            guesses.extend(
                lattice
                    .windows(3)
                    .into_iter()
                    .map(|(quad, share)| (quad, share * discount)),
            );
        }
        let picture_side = level.pixels.len().isqrt() as f32 / level.scale;
        let wholes = shapes.outlines.iter().chain(&shapes.spaces);
        guesses.extend(wholes.map(|quad| (*quad, quad.area().sqrt() / picture_side)));
    }
    let least_area = (squares::LEAST_GRID as f32 / level.scale).powi(2);
    guesses.retain(|(quad, _)| quad.area() >= least_area && quad.is_convex_and_clockwise());
    let mut fits: Vec<Fit> = Vec::new();
    for corners in likeliest(guesses) {
        if fits
            .iter()
            .any(|fit| fit.is_beyond_doubt() && overlap(&fit.mesh.corners(), &corners))
        {
            continue;
        }
        let fit = Fit::new(raster, &Mesh::flat(&corners));
        let is_grid = fit.score >= LEAST_SCORE && fit.mesh.corners().is_convex_and_clockwise();
        if is_grid
            && !full_squares
                .iter()
                .any(|square| is_mistaken_for(&fit, square))
        {
            fits.push(fit);
        }
    }
    keep_best_of_each_grid(&mut fits);
    fits.sort_by(|a, b| b.mesh.cell_size().total_cmp(&a.mesh.cell_size()));
    full_squares.retain(|(side, quad)| {
        let is_part = |fit: &Fit| fit.mesh.corners().contains(quad.centre());
        OTHER_SIDES.contains(side) && !fits.iter().any(is_part)
    });
    Grids {
        meshes: fits
            .iter()
            .map(|fit| fit.polished(raster).levelled())
            .collect(),
        other: full_squares
            .into_iter()
            .max_by(|a, b| a.1.area().total_cmp(&b.1.area())),
    }
}

/// The guesses with the most support, without those that repeat another.
fn likeliest(mut guesses: Vec<(Quad, f32)>) -> Vec<Quad> {
    /// In cells.
    const SAME_PLACE: f32 = 0.2;
    guesses.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut kept: Vec<Quad> = Vec::new();
    for (quad, _) in guesses {
        let reach = SAME_PLACE * quad.area().sqrt() / 9.0;
        if kept.len() < MOST_GUESSES && !kept.iter().any(|other| other.is_near(&quad, reach)) {
            kept.push(quad);
        }
    }
    kept
}

/// Whether the fit is nine lines forced onto a grid of another size, or is a part of a larger one.
fn is_mistaken_for(fit: &Fit, &(side, square): &(usize, Quad)) -> bool {
    let corners = fit.mesh.corners();
    let is_whole = side > 3 && side != 9 && square.is_near(&corners, 0.6 * fit.mesh.cell_size());
    // Clear boxes mark out a puzzle on squared paper or in a spreadsheet.
    let is_part = side > 9 && square.contains(corners.centre()) && !fit.has_clear_boxes();
    // Laid over a smaller grid, it finds just that grid's share of its lines.
    let share = (side as f32 / 9.0).powi(2);
    let is_padded =
        (4..=6).contains(&side) && corners.contains(square.centre()) && fit.score < share + 0.12;
    is_whole || is_part || is_padded
}

fn keep_best_of_each_grid(fits: &mut Vec<Fit>) {
    /// The boxes decide between a grid and the same one moved onto a row of buttons beside it.
    const BOXES_WEIGHT: f32 = 0.15;
    let merit = |fit: &Fit| fit.score + BOXES_WEIGHT * fit.boxes;
    fits.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    let mut taken: Vec<Quad> = Vec::new();
    fits.retain(|fit| {
        let corners = fit.mesh.corners();
        let is_new = !taken.iter().any(|other| overlap(other, &corners));
        if is_new {
            taken.push(corners);
        }
        is_new
    });
}

/// Whether two grids share more than an edge.
fn overlap(a: &Quad, b: &Quad) -> bool {
    let reaches = |from: &Quad, into: &Quad| {
        let inset = from.0.map(|corner| corner.towards(from.centre(), 0.25));
        into.contains(from.centre()) || inset.iter().any(|&point| into.contains(point))
    };
    reaches(a, b) || reaches(b, a)
}
