//! Brings a decoded picture to one form: red, green and blue, and no larger than is of use.

use super::{exif::Orientation, formats::Decoded};

/// A larger picture is reduced to this, which still gives a cell more pixels than are used.
const KEPT_PIXELS: usize = 5_000_000;

#[derive(Clone)]
pub(crate) struct Pixels {
    pub width: usize,
    pub height: usize,
    pub colors: Vec<[u8; 3]>,
}

fn over_white(level: u8, alpha: u8) -> u8 {
    255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8
}

impl Pixels {
    /// Averages square blocks of pixels, the smallest that bring the picture within `KEPT_PIXELS`.
    pub(super) fn reduced(decoded: Decoded) -> Self {
        match decoded.samples.len() / (decoded.width * decoded.height) {
            1 => Self::averaging(&decoded, |[gray]| [gray; 3]),
            2 => Self::averaging(&decoded, |[gray, alpha]| [over_white(gray, alpha); 3]),
            3 => Self::averaging(&decoded, |color| color),
            _ => Self::averaging(&decoded, |[red, green, blue, alpha]| {
                [red, green, blue].map(|level| over_white(level, alpha))
            }),
        }
    }

    fn averaging<const CHANNELS: usize>(
        decoded: &Decoded,
        color_of: impl Fn([u8; CHANNELS]) -> [u8; 3],
    ) -> Self {
        let (pixels, _) = decoded.samples.as_chunks::<CHANNELS>();
        let block = ((pixels.len() as f32 / KEPT_PIXELS as f32).sqrt().ceil() as usize).max(1);
        let share = 1.0 / (block * block) as f32;
        let width = decoded.width / block;
        let mut colors = Vec::with_capacity(pixels.len() / (block * block));
        let mut sums = vec![[0u16; 3]; width];
        for band in pixels.chunks_exact(decoded.width * block) {
            sums.fill([0; 3]);
            for row in band.chunks_exact(decoded.width) {
                for (sum, stretch) in sums.iter_mut().zip(row.chunks_exact(block)) {
                    for &pixel in stretch {
                        let color = color_of(pixel);
                        *sum = [0, 1, 2].map(|channel| sum[channel] + u16::from(color[channel]));
                    }
                }
            }
            let mean = |sum: &[u16; 3]| sum.map(|total| (f32::from(total) * share + 0.5) as u8);
            colors.extend(sums.iter().map(mean));
        }
        Self {
            width,
            height: pixels.len() / (decoded.width * block),
            colors,
        }
    }

    pub(super) fn oriented(self, orientation: Orientation) -> Self {
        let transposed = |pair: [usize; 2]| {
            if orientation.transposes {
                [pair[1], pair[0]]
            } else {
                pair
            }
        };
        let [width, height] = transposed([self.width, self.height]);
        let mut colors = Vec::with_capacity(self.colors.len());
        for y in 0..height {
            colors.extend((0..width).map(|x| {
                let [column, row] = transposed([x, y]);
                let column = if orientation.flips_columns {
                    self.width - 1 - column
                } else {
                    column
                };
                let row = if orientation.flips_rows {
                    self.height - 1 - row
                } else {
                    row
                };
                self.colors[row * self.width + column]
            }));
        }
        Self {
            width,
            height,
            colors,
        }
    }
}
