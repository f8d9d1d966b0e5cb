//! Bends a mesh onto the lines in the picture, and says how like a Sudoku grid they are.

use super::ridges::{self, FURTHEST, Ridges, Segment};
use crate::{
    Raster,
    geometry::{LeastSquares, Point},
    mesh::{LINES, Mesh},
    raster::quantile,
};

/// How far a line may be from a mesh that has been bent already, in the pixels of `ridges`.
const CLOSE: usize = 2;
/// The terms of the polynomial that describes the paper's curl.
const TERMS: usize = 13;

type Lines = [[Segment; 9]; LINES];

/// A mesh, and how well the picture bears it out.
pub(super) struct Fit {
    pub mesh: Mesh,
    /// From 0 for no lines to about 1 for all of them.
    pub score: f32,
    /// From 0 when the lines between boxes are like the others, to 1 when they are far stronger.
    pub boxes: f32,
}

impl Fit {
    pub fn new(raster: &Raster, guess: &Mesh) -> Self {
        Self::within(raster, guess, FURTHEST)
    }

    /// The guess is bent only where that helps, since a screenshot's is exact already.
    fn within(raster: &Raster, guess: &Mesh, reach: usize) -> Self {
        const LEAST_GAIN: f32 = 0.01;
        let ridges = ridges::measure(raster, guess);
        let unbent = Self::of(guess.clone(), &ridges);
        let mesh = follow_curl(guess, &ridges, reach);
        let ridges = ridges::measure(raster, &mesh);
        let bent = Self::of(mesh, &ridges);
        if bent.score > unbent.score + LEAST_GAIN {
            bent
        } else {
            unbent
        }
    }

    fn of(mesh: Mesh, ridges: &[Ridges; 2]) -> Self {
        let [rows, columns] = ridges.each_ref().map(judge);
        Self {
            mesh,
            score: rows.0.min(columns.0) * 0.7 + rows.0.max(columns.0) * 0.3,
            boxes: rows.1.min(columns.1),
        }
    }

    pub fn has_clear_boxes(&self) -> bool {
        self.boxes >= 0.3
    }

    /// Whether no other guess at the same grid need be tried.
    pub fn is_beyond_doubt(&self) -> bool {
        self.score >= 0.82 && self.has_clear_boxes()
    }

    /// The mesh after closer fitting, down to creases and the gaps between an app's boxes.
    pub fn polished(&self, raster: &Raster) -> Mesh {
        /// The presence of a line at which it moves a crossing half way.
        const DOUBT: f32 = 0.4;
        let mesh = Self::within(raster, &self.mesh, 2 * CLOSE).mesh;
        let [rows, columns] = ridges::measure(raster, &mesh).map(|ridges| ridges.trace(CLOSE));
        let offset = |line: &[Segment; 9], crossing: usize| {
            let near = &line[crossing.saturating_sub(1)..(crossing + 1).min(9)];
            let pull: f32 = near
                .iter()
                .map(|segment| segment.offset * segment.presence)
                .sum();
            pull / (near.iter().map(|segment| segment.presence).sum::<f32>() + DOUBT)
        };
        mesh.shifted(|row, column| {
            Point::new(offset(&columns[column], row), offset(&rows[row], column))
        })
    }
}

/// The `score` and `boxes` of the lines that run one way.
fn judge(ridges: &Ridges) -> (f32, f32) {
    /// Some apps draw no outer edge.
    const EDGE_WEIGHT: f32 = 0.3;
    let lines = ridges.trace(1);
    let presence = |line: usize| {
        lines[line]
            .iter()
            .map(|segment| segment.presence)
            .sum::<f32>()
            / 9.0
    };
    let total = (1..9).map(presence).sum::<f32>() + EDGE_WEIGHT * (presence(0) + presence(9));
    let strength = |line: usize| quantile(&mut lines[line].map(|segment| segment.strength), 0.5);
    let thick = strength(3).min(strength(6));
    let thin = quantile(&mut [1, 2, 4, 5, 7, 8].map(strength), 0.5);
    let boxes = ((thick - thin) / (thick + 0.1)).max(0.0);
    (total / (8.0 + 2.0 * EDGE_WEIGHT) - ridges.clutter(), boxes)
}

fn follow_curl(mesh: &Mesh, ridges: &[Ridges; 2], reach: usize) -> Mesh {
    let [rows, columns] = ridges
        .each_ref()
        .map(|ridges| Curl::fit(&ridges.trace(reach)));
    mesh.shifted(|row, column| {
        Point::new(columns.at(column, row as f32), rows.at(row, column as f32))
    })
}

/// How far the lines that run one way are from the mesh's, as a smooth function of place.
struct Curl([f32; TERMS]);

impl Curl {
    fn terms(line: usize, along: f32) -> [f32; TERMS] {
        let u = along / 4.5 - 1.0;
        let v = line as f32 / 4.5 - 1.0;
        let [uu, vv] = [u * u, v * v];
        [
            1.0,
            u,
            v,
            u * v,
            uu,
            vv,
            uu * v,
            u * vv,
            uu * u,
            vv * v,
            uu * vv,
            uu * u * v,
            u * vv * v,
        ]
    }

    /// Fits again and again, each time trusting less the segments that the last fit missed.
    fn fit(lines: &Lines) -> Self {
        const STIFFNESS: f64 = 0.05;
        /// In cells: a segment that is off by this much counts half.
        const TOLERANCES: [f32; 3] = [1.0, 0.12, 0.07];
        let mut curl = Self([0.0; TERMS]);
        for (pass, tolerance) in TOLERANCES.into_iter().enumerate() {
            let mut equations = LeastSquares::new([STIFFNESS; TERMS]);
            for (line, segments) in lines.iter().enumerate() {
                for (strip, segment) in segments.iter().enumerate() {
                    let along = strip as f32 + 0.5;
                    let miss = (segment.offset - curl.at(line, along)) / tolerance;
                    let trust = 1.0 / (1.0 + miss * miss);
                    // Where an app draws no outer edge, the sides of digits pass for it. So an edge
                    // counts only where the inner lines say that it should be.
                    let weight = match (line, pass) {
                        (1..9, _) => segment.presence * trust,
                        (_, 0) => 0.0,
                        _ => segment.presence * trust * trust,
                    };
                    equations.add(Self::terms(line, along), segment.offset, weight);
                }
            }
            curl = Self(equations.solve());
        }
        curl
    }

    fn at(&self, line: usize, along: f32) -> f32 {
        let terms = Self::terms(line, along);
        terms
            .iter()
            .zip(self.0)
            .map(|(term, factor)| term * factor)
            .sum()
    }
}
