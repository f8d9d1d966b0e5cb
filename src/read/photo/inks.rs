//! Sorts digits into groups that look alike: by color, by the ground behind them, by weight or by size.

use sudoku_tutor_vision::{Ink, Medium};

use super::glimpse::Glimpse;
use crate::board::{Cell, Cells, Digits};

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

/// One way to part the digits by their look. Some may be on neither side, such as one under the cursor.
#[derive(Clone, Copy)]
pub(super) struct Split {
    pub givens: Cells,
    pub entries: Cells,
    /// How much it speaks for this split that the digits differ in that way.
    pub merit: f32,
}

/// Colors differ by design. Weights and heights also differ from one figure to the next.
const COLOR_MERIT: f32 = 1.5;
const SHAPE_MERIT: f32 = 0.0;

pub(super) fn splits(glimpse: Glimpse<'_>, filled: Cells, medium: Medium) -> Vec<Split> {
    let ink = |cell| glimpse.ink(cell);
    if medium == Medium::Photo {
        let hues = groups(filled, 14.0, |cell| hue_in_photo(ink(cell)));
        return each_against_the_largest_other(&hues, COLOR_MERIT);
    }
    // Thin strokes are paler than thick ones of the same color, so lightness counts for less.
    let colors = groups(filled, 14.0, |cell| {
        let [red, blue] = hue(ink(cell).color);
        [red, blue, 0.5 * lightness(ink(cell).color)]
    });
    let weights = groups(filled, 0.1, |cell| [ink(cell).weight.max(0.01).ln()]);
    let heights = groups(filled, 0.075, |cell| [ink(cell).height.max(0.01).ln()]);
    let mut by_shape = [weights, heights]
        .map(|groups| each_against_the_largest_other(&groups, SHAPE_MERIT))
        .concat();
    // Unless some digit comes in both shapes, they are just the type's own, as with old-style figures.
    let digits = |cells: Cells| {
        cells
            .iter()
            .filter_map(|cell| glimpse.likeliest(cell))
            .collect::<Digits>()
    };
    by_shape.retain(|split| digits(split.givens).intersects(digits(split.entries)));
    [
        each_against_the_largest_other(&colors, COLOR_MERIT),
        by_ground(glimpse, filled),
        by_shape,
    ]
    .concat()
}

fn each_against_the_largest_other(groups: &[Cells], merit: f32) -> Vec<Split> {
    let split = |&givens: &Cells| {
        let others = groups.iter().filter(|&&group| group != givens);
        let entries = *others.max_by_key(|group| group.len())?;
        Some(Split {
            givens,
            entries,
            merit,
        })
    };
    groups.iter().filter_map(split).collect()
}

/// Givens have a ground that no empty cell has. A highlighted row or a shaded box has empty cells too.
fn by_ground(glimpse: Glimpse<'_>, filled: Cells) -> Vec<Split> {
    let grounds = groups(Cells::ALL, 5.0, |cell| glimpse.ink(cell).ground);
    let (own, shared): (Vec<_>, Vec<_>) = grounds
        .into_iter()
        .partition(|group| group.is_subset(filled));
    let entries = shared.into_iter().collect::<Cells>() & filled;
    if entries.is_empty() {
        return each_against_the_largest_other(&own, COLOR_MERIT);
    }
    // The highlight of the cursor's row and column gives the givens under it a second ground.
    let givens = own.into_iter().filter(|group| group.len() > 1).collect();
    vec![Split {
        givens,
        entries,
        merit: COLOR_MERIT,
    }]
}
