//! Sorts digits into groups that look alike: by color, by the ground behind them, by weight or by size.

use sudoku_tutor_vision::{Ink, Medium};

use super::glimpse::Glimpse;
use crate::board::{Cell, Cells};

pub(super) fn lightness([red, green, blue]: [f32; 3]) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

/// How far a color is from gray: towards red, and towards blue.
fn hue(color: [f32; 3]) -> [f32; 2] {
    [color[0], color[2]].map(|level| level - lightness(color))
}

/// The ink's own hue, without the cast that the light gives to ink and paper alike.
pub(super) fn hue_in_photo(ink: Ink) -> [f32; 2] {
    let share = (lightness(ink.color) / (lightness(ink.ground) + 1.0)).min(1.0);
    [0, 1].map(|axis| hue(ink.color)[axis] - share * hue(ink.ground)[axis])
}

/// How far the ink stands out from its ground, from 0 to 1.
pub(super) fn contrast(ink: Ink) -> f32 {
    let [color, ground] = [ink.color, ink.ground].map(lightness);
    (color - ground).abs() / (color.max(ground) + 1.0)
}

pub(super) fn saturation(ink: Ink) -> f32 {
    distance(hue(ink.color), [0.0; 2])
}

fn distance<const N: usize>(a: [f32; N], b: [f32; N]) -> f32 {
    a.iter()
        .zip(b)
        .map(|(a, b)| (a - b).powi(2))
        .sum::<f32>()
        .sqrt()
}

/// Cells are in one group if a chain of steps shorter than `gap` joins them.
fn groups<const N: usize>(
    cells: Cells,
    gap: f32,
    measure: impl Fn(Cell) -> [f32; N],
) -> Vec<Cells> {
    let mut groups: Vec<Cells> = Vec::new();
    for cell in cells {
        let is_near = |group: &mut Cells| {
            group
                .iter()
                .any(|other| distance(measure(cell), measure(other)) < gap)
        };
        let joined = groups.extract_if(.., is_near).collect::<Cells>() | cell;
        groups.push(joined);
    }
    groups
}

/// Each way in which the filled cells fall into groups.
pub(super) fn groupings(glimpse: Glimpse<'_>, filled: Cells, medium: Medium) -> Vec<Vec<Cells>> {
    let ink = |cell| glimpse.ink(cell);
    match medium {
        Medium::Photo => vec![groups(filled, 14.0, |cell| hue_in_photo(ink(cell)))],
        Medium::Screenshot => vec![
            // Thin strokes are paler than thick ones of the same color, so lightness counts for less.
            groups(filled, 14.0, |cell| {
                let [red, blue] = hue(ink(cell).color);
                [red, blue, 0.5 * lightness(ink(cell).color)]
            }),
            by_ground(glimpse, filled),
            groups(filled, 0.1, |cell| [ink(cell).weight.max(0.01).ln()]),
            groups(filled, 0.075, |cell| [ink(cell).height.max(0.01).ln()]),
        ],
    }
}

/// The cells with a ground that no empty cell has. A highlighted row or a shaded box has empty cells too.
fn by_ground(glimpse: Glimpse<'_>, filled: Cells) -> Vec<Cells> {
    let mut own_grounds = groups(Cells::ALL, 5.0, |cell| glimpse.ink(cell).ground);
    own_grounds.retain(|group| group.is_subset(filled));
    // The cursor's highlight gives the givens under it a second ground.
    let all: Cells = own_grounds.iter().copied().collect();
    if own_grounds.len() > 1 && all != filled {
        let without_lone_cells = own_grounds
            .iter()
            .copied()
            .filter(|group| group.len() > 1)
            .collect();
        own_grounds = vec![without_lone_cells];
    }
    let rest = filled - own_grounds.iter().copied().collect::<Cells>();
    own_grounds
        .into_iter()
        .filter(|group| !group.is_empty() && !rest.is_empty())
        .collect()
}
