//! Pictures inlined in a page. They share one grid and one style sheet, which keeps the page small.

use std::fmt::Write;

use crate::board::CellNames;
use crate::render::{
    escaped,
    picture::{Canvas, Element, Ink, Layer, Paint, Picture, SAMPLE, Sign, Theme},
    svg::{self, SvgTarget},
};

/// The paints met so far. Each becomes a class.
#[derive(Default)]
pub(super) struct Gallery {
    paints: Vec<Paint>,
    /// Those of the shared grid's labels, which the first figure sets.
    names: Option<CellNames>,
}

impl Gallery {
    pub fn figure(&mut self, picture: &Picture<'_>) -> String {
        let mut items = picture.canvas().items;
        items.retain(|item| item.layer != Layer::Paper);
        let names = picture.cell_names();
        let shares_grid = *self.names.get_or_insert(names) == names;
        let runs = items.chunk_by(|a, b| (a.layer == Layer::Grid) == (b.layer == Layer::Grid));
        let drawn: String = runs
            .map(|run| {
                if run[0].layer == Layer::Grid && shares_grid {
                    "<use href=\"#grid\"/>".into()
                } else {
                    self.groups(run)
                }
            })
            .collect();
        format!(
            "<figure><svg viewBox=\"{}\" role=\"img\" aria-label=\"{}\"><desc>{}</desc>{drawn}</svg></figure>",
            svg::view_box(),
            escaped(&picture.figure_in_words()),
            picture.board_in_words(),
        )
    }

    pub fn sample(&mut self, sign: Sign) -> String {
        let drawn = self.groups(&sign.sample().items);
        format!("<svg viewBox=\"0 0 {SAMPLE} {SAMPLE}\" aria-hidden=\"true\">{drawn}</svg>")
    }

    /// The grid to which every figure refers.
    pub fn definitions(&mut self) -> String {
        let mut canvas = Canvas::default();
        canvas.grid();
        canvas.labels(self.names.unwrap_or_default());
        let grid = self.groups(&canvas.items);
        format!(
            "<svg class=\"definitions\" aria-hidden=\"true\"><defs><g id=\"grid\">{grid}</g></defs></svg>"
        )
    }

    fn groups(&mut self, items: &[Element]) -> String {
        let class = |layer, paint: &Paint| {
            let index = self
                .paints
                .iter()
                .position(|known| known == paint)
                .unwrap_or_else(|| {
                    self.paints.push(*paint);
                    self.paints.len() - 1
                });
            format!("class=\"k{index} {}\"", svg::class(layer))
        };
        svg::groups(items, class, SvgTarget::Page)
    }

    /// The palette as variables, light and dark, and a rule for each paint.
    pub fn style_sheet(&self) -> String {
        let palette = |theme: Theme| -> String {
            Ink::all()
                .map(|ink| format!("{}:#{:06x};", variable(ink), ink.color(theme)))
                .collect()
        };
        let mut sheet = format!(
            ":root{{{}}}\n@media screen and (prefers-color-scheme:dark){{:root{{{}}}}}\n",
            palette(Theme::Light),
            palette(Theme::Dark)
        );
        for (index, paint) in self.paints.iter().enumerate() {
            let properties = svg::properties(paint, |ink| format!("var({})", variable(ink)));
            let rules: String = properties
                .iter()
                .map(|(name, value)| format!("{name}:{value};"))
                .collect();
            let _ = writeln!(sheet, ".k{index}{{{rules}}}");
        }
        sheet
    }
}

/// `--paper`, `--edge-main`. The page's own style sheet uses these too.
fn variable(ink: Ink) -> String {
    format!("--{ink:?}")
        .to_lowercase()
        .replace('(', "-")
        .replace(')', "")
}
