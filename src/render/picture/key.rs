//! The key to the pictures: a sample of each sign that a document uses.

use super::{
    CELL, Canvas, Geometry, Ink, Layer, Paint, Picture,
    arrow::{Arrow, ArrowKind, Bend},
    ink::TINTS,
    point, signs,
};
use crate::board::{Digit, HouseKind};
use crate::technique::Tint;
use crate::wording::label;

/// The width and height of a sample, whose corner is at (0, 0).
pub(crate) const SAMPLE: f32 = CELL;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    Given,
    Entry,
    Placed,
    Witness,
    Ray,
    Cross,
    Tint,
    Badges,
    Removed,
    Strong,
    Weak,
    Group,
}

impl Sign {
    /// The signs that any of the pictures has.
    pub fn used<'a>(pictures: impl Iterator<Item = Picture<'a>>) -> Vec<Self> {
        let signs: std::collections::BTreeSet<Self> =
            pictures.flat_map(|picture| picture.signs()).collect();
        signs.into_iter().collect()
    }

    pub fn meaning(self) -> String {
        label(match self {
            Self::Given => "key.given",
            Self::Entry => "key.entry",
            Self::Placed => "key.placed",
            Self::Witness => "key.witness",
            Self::Ray => "key.ray",
            Self::Cross => "key.cross",
            Self::Tint => "key.tint",
            Self::Badges => "key.badges",
            Self::Removed => "key.removed",
            Self::Strong => "key.strong",
            Self::Weak => "key.weak",
            Self::Group => "key.group",
        })
    }

    pub fn sample(self) -> Canvas {
        let mut canvas = Canvas::default();
        let five = Digit::at(4);
        let middle = point(SAMPLE, SAMPLE) * 0.5;
        let left = middle - point(20.0, 0.0);
        let right = middle + point(20.0, 0.0);
        match self {
            Self::Given => canvas.write(Layer::Figure, signs::GIVEN, middle, five),
            Self::Entry => canvas.write(Layer::Figure, signs::ENTRY, middle, five),
            Self::Placed => canvas.placed_digit(middle, five),
            Self::Witness => {
                canvas.witness(middle);
                canvas.write(Layer::Figure, signs::GIVEN, middle, five);
            }
            Self::Ray => canvas.draw(signs::ray(), Geometry::lines([(left, right)])),
            Self::Cross => canvas.cross(middle),
            Self::Tint => {
                for (tint, shift) in [(Tint::Main, -9.0), (Tint::Second, 9.0)] {
                    let paint = Paint {
                        fill: Some(Ink::Cell(tint)),
                        ..signs::outline(tint)
                    };
                    canvas.draw(
                        paint,
                        Geometry::square(middle + point(shift, shift), 17.0, 4.0),
                    );
                }
            }
            Self::Badges => {
                for (tint, (x, y)) in
                    TINTS
                        .into_iter()
                        .zip([(17.0, 17.0), (43.0, 17.0), (17.0, 43.0), (43.0, 43.0)])
                {
                    canvas.badge(point(x, y), tint);
                    canvas.badge_digit(point(x, y), five, tint);
                }
            }
            Self::Removed => canvas.removals(&[(middle, five)]),
            Self::Strong | Self::Weak => {
                let beyond = point(14.0, 0.0);
                let kind = if self == Self::Strong {
                    ArrowKind::Strong
                } else {
                    ArrowKind::Weak
                };
                let arrow = [Arrow::new(
                    left - beyond,
                    right + beyond,
                    Bend::default(),
                    kind,
                )];
                canvas.shafts(&arrow);
                canvas.heads(&arrow);
            }
            Self::Group => {
                let ends = [left + point(3.0, 0.0), right - point(3.0, 0.0)];
                canvas.group_lines(&[ends.into()]);
                for at in ends {
                    canvas.badge(at, Tint::Main);
                    canvas.badge_digit(at, five, Tint::Main);
                }
            }
        }
        canvas
    }
}

impl Picture<'_> {
    fn signs(&self) -> Vec<Sign> {
        let scene = self.scene;
        let figure = self.figure;
        let has_ray = |in_box| {
            figure
                .rays
                .iter()
                .any(|ray| (ray.along.kind() == HouseKind::Box) == in_box)
        };
        let signs = [
            (Sign::Given, !scene.givens.is_empty()),
            (Sign::Entry, scene.grid.filled() != scene.givens),
            (Sign::Placed, self.placement.is_some()),
            (Sign::Witness, !figure.witnesses.is_empty()),
            (Sign::Ray, has_ray(false)),
            (Sign::Cross, has_ray(true)),
            (
                Sign::Tint,
                !figure.houses.is_empty() || !figure.cells.is_empty(),
            ),
            (Sign::Badges, !self.badges().is_empty()),
            (Sign::Removed, !self.removals.is_empty()),
            (Sign::Strong, figure.links.iter().any(|link| link.strong)),
            (Sign::Weak, figure.links.iter().any(|link| !link.strong)),
            (Sign::Group, self.nodes().any(|node| node.cells.len() > 1)),
        ];
        signs
            .into_iter()
            .filter_map(|(sign, is_used)| is_used.then_some(sign))
            .collect()
    }
}
