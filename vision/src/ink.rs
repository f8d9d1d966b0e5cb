//! What a digit is written with, which tells givens from entries where their shapes do not.

use crate::{
    Raster,
    geometry::Point,
    mesh::{Mesh, middle_of},
    raster::{Color, luminance, quantile},
};

/// The look of a cell's digit.
#[derive(Debug, Clone, Copy, Default)]
pub struct Ink {
    /// Red, green and blue at the heart of its strokes, from 0 to 255.
    pub color: [f32; 3],
    /// The color behind it.
    pub ground: [f32; 3],
    /// The width of its strokes, in cells.
    pub weight: f32,
    /// Its height, in cells.
    pub height: f32,
}

/// The inside of a cell in color, as a square of samples.
pub(crate) struct CloseUp {
    pub side: usize,
    /// Its side in cells.
    pub span: f32,
    pub ground: Color,
    colors: Vec<Color>,
    /// How far each sample's color is from the ground.
    pub depths: Vec<f32>,
}

impl CloseUp {
    pub fn new(raster: &Raster, mesh: &Mesh, cell: usize, span: f32, side: usize) -> Self {
        let offset = |index: usize| ((index as f32 + 0.5) / side as f32 - 0.5) * span;
        let place =
            |index: usize| middle_of(cell) + Point::new(offset(index % side), offset(index / side));
        let colors: Vec<_> = (0..side * side)
            .map(|index| raster.color_at(mesh.at(place(index))))
            .collect();
        let ground = [0, 1, 2].map(|channel| {
            let mut levels: Vec<_> = colors.iter().map(|color| color[channel]).collect();
            quantile(&mut levels, 0.5)
        });
        // Compression keeps lightness sharper than hue, so the depth goes by that.
        let depths = colors
            .iter()
            .map(|&color| (luminance(color) - luminance(ground)).abs());
        Self {
            side,
            span,
            ground,
            depths: depths.collect(),
            colors,
        }
    }

    /// How far the ground strays from one flat color, in gray levels.
    pub fn grain(&self) -> f32 {
        quantile(&mut self.depths.clone(), 0.4)
    }

    pub fn ink(&self) -> Ink {
        let deepest = quantile(&mut self.depths.clone(), 0.985).max(1.0);
        let samples = self.colors.iter().zip(&self.depths);
        let heart: Vec<_> = samples.filter(|(_, depth)| **depth >= deepest).collect();
        let mean = |channel: usize| {
            heart.iter().map(|(color, _)| color[channel]).sum::<f32>() / heart.len().max(1) as f32
        };
        let cover: Vec<_> = self
            .depths
            .iter()
            .map(|depth| (depth / deepest).min(1.0))
            .collect();
        let slopes = cover.iter().zip(&cover[1..]).zip(&cover[self.side..]);
        let outline: f32 = slopes
            .map(|((own, right), below)| Point::new(right - own, below - own).length())
            .sum();
        let inked_rows = cover
            .chunks_exact(self.side)
            .filter(|row| row.iter().any(|&share| share > 0.5));
        let sample = self.span / self.side as f32;
        Ink {
            color: [0, 1, 2].map(mean),
            ground: self.ground,
            // A stroke's area is its length times its width, and its outline is twice its length.
            weight: 2.0 * cover.iter().sum::<f32>() / outline.max(1.0) * sample,
            height: inked_rows.count() as f32 * sample,
        }
    }
}
