//! Reads an app's pencil marks, by cutting out each one and enlarging it to the size of a digit.

use std::ops::Range;

use crate::{
    Raster,
    blobs::{Blob, blobs},
    geometry::Point,
    ink::CloseUp,
    mesh::Mesh,
    network::{CLASSES, Verdict},
    patch,
    raster::quantile,
};

const SIDE: usize = 96;
/// In cells. It takes in a little of the lines, which are known by running off its edge.
const SPAN: f32 = 0.98;
/// A mark's height in cells.
const HEIGHTS: Range<f32> = 0.09..0.42;
/// A mark's height against that of the others. Old-style figures differ this much.
const LIKE_HEIGHTS: Range<f32> = 0.65..1.5;
/// A mark with fewer rows of pixels than this in the picture is not clear.
const LEAST_PIXELS: f32 = 5.5;
/// The gray levels by which a mark stands out from the ground.
const LEAST_DEPTH: f32 = 30.0;
/// The share of a cell that a digit fills, as the network knows it.
const ENLARGED_HEIGHT: f32 = 0.6;
const SURE: f32 = 0.9;
/// Where each digit has its own ninth of the cell, a shape need only be possible for that digit.
const POSSIBLE: f32 = 0.002;

struct Mark {
    /// The digit whose ninth of the cell it is in, by rows from the top left.
    ninth: usize,
    /// In samples.
    height: f32,
    verdict: Verdict,
}

/// For each of these cells, its marks if they are clear: bit 0 for a 1, and so on.
pub(crate) fn read(raster: &Raster, mesh: &Mesh, cells: &[usize]) -> Vec<Option<u16>> {
    let cut = |&cell: &usize| {
        marks_of(
            &CloseUp::new(raster, mesh, cell, SPAN, SIDE),
            mesh.cell_size(),
        )
    };
    let found: Vec<_> = cells.iter().map(cut).collect();
    let all = || found.iter().flatten().flatten();
    let in_place = all()
        .filter(|mark| mark.verdict.class() == mark.ninth)
        .count();
    let goes_by_ninths = in_place >= 4 && 5 * in_place >= 4 * all().count();
    let mut heights: Vec<_> = all().map(|mark| mark.height).collect();
    let usual_height = (!heights.is_empty()).then(|| quantile(&mut heights, 0.5));
    let digit_of = |mark: &Mark| {
        if !LIKE_HEIGHTS.contains(&(mark.height / usual_height?)) {
            return None;
        }
        let chances: [f32; CLASSES] = mark.verdict.chances();
        if goes_by_ninths {
            (chances[mark.ninth] >= POSSIBLE).then_some(mark.ninth)
        } else {
            (mark.verdict.is_digit() && mark.verdict.confidence() >= SURE)
                .then(|| mark.verdict.class())
        }
    };
    let digits_of = |marks: &Vec<Mark>| {
        marks.iter().try_fold(0, |digits, mark| {
            let bit = 1 << (digit_of(mark)? - 1);
            (digits & bit == 0).then_some(digits | bit)
        })
    };
    found
        .iter()
        .map(|marks| digits_of(marks.as_ref()?))
        .collect()
}

/// The cell's marks, unless it holds something that is no single mark.
fn marks_of(close_up: &CloseUp, cell_pixels: f32) -> Option<Vec<Mark>> {
    let sample = SPAN / SIDE as f32;
    let mut marks = Vec::new();
    for blob in shapes_in(close_up)? {
        let height = blob.rows().len() as f32 * sample;
        let width = blob.columns().len() as f32 * sample;
        if !HEIGHTS.contains(&height)
            || width > 1.15 * height
            || height * cell_pixels < LEAST_PIXELS
        {
            return None;
        }
        marks.push(enlarge(close_up, &blob));
    }
    Some(marks)
}

/// The blobs of ink but for the grid's lines, unless a mark has run into one of those.
fn shapes_in(close_up: &CloseUp) -> Option<Vec<Blob>> {
    /// Lines and a cursor's outline keep within this many samples of the edge.
    const RIM: usize = SIDE / 7;
    let inner = RIM..SIDE - RIM;
    let rows = close_up
        .depths
        .chunks_exact(SIDE)
        .skip(RIM)
        .take(inner.len());
    let deepest = rows
        .flat_map(|row| &row[inner.clone()])
        .copied()
        .fold(0.0, f32::max);
    let threshold = (0.36 * deepest).max(LEAST_DEPTH);
    let mask: Vec<_> = close_up
        .depths
        .iter()
        .map(|&depth| depth >= threshold)
        .collect();
    let is_line = |blob: &Blob| blob.rows().len().max(blob.columns().len()) > SIDE * 3 / 4;
    let reaches_in = |blob: &Blob| {
        let mut runs = blob.0.iter().filter(|run| inner.contains(&run.row));
        runs.any(|run| run.columns.start < inner.end && run.columns.end > inner.start)
    };
    let (lines, mut shapes): (Vec<_>, Vec<_>) =
        blobs(&mask, SIDE, true, 2).into_iter().partition(is_line);
    // Some apps put marks right in the corners. A scrap of a line there is thinner.
    let is_stout = |blob: &Blob| blob.rows().len().min(blob.columns().len()) > SIDE / 16;
    shapes.retain(|blob| reaches_in(blob) || is_stout(blob));
    (!lines.iter().any(reaches_in)).then_some(shapes)
}

fn enlarge(close_up: &CloseUp, blob: &Blob) -> Mark {
    /// The samples round a blob that still belong to its soft edge.
    const FRINGE: usize = 2;
    let rows = blob.rows();
    let columns = blob.columns();
    let middle = Point::new(
        (columns.start + columns.end) as f32,
        (rows.start + rows.end) as f32,
    ) * 0.5;
    let within = |at: f32, range: &Range<usize>| {
        let near = range.start.saturating_sub(FRINGE)..(range.end + FRINGE).min(SIDE);
        Some(at as usize).filter(|index| at >= 0.0 && near.contains(index))
    };
    let depth_at = |at: Point| match (within(at.x, &columns), within(at.y, &rows)) {
        (Some(x), Some(y)) => close_up.depths[y * SIDE + x] / 255.0,
        _ => 0.0,
    };
    let ink = patch::cut(
        middle,
        rows.len() as f32 / ENLARGED_HEIGHT * patch::SPAN,
        depth_at,
    );
    let third =
        |at: f32| usize::from(at > 0.37 * SIDE as f32) + usize::from(at > 0.63 * SIDE as f32);
    Mark {
        ninth: 3 * third(middle.y) + third(middle.x) + 1,
        height: rows.len() as f32,
        verdict: Verdict::of(&patch::normalized(&ink, None)),
    }
}
