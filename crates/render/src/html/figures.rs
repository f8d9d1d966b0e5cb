//! Pictures inlined in a page. They share one grid and one style sheet, which keeps the page small.

use crate::picture::BoardWords;
use std::fmt::Write;
use tutor_board::{Houses, Rules};
use tutor_wording::Naming;

use tutor_typeset::{Element, Ink, Layer, Paint, Theme};

use crate::explanation::Playback;
use crate::picture::{Canvas, KeyEntry, Picture, Specimen};
use crate::svg::SvgTarget;
use crate::{escaped, svg};

/// A figure with its marks and its key seldom takes more.
const USUAL_BYTES: usize = 8192;

/// The paints met so far. Each becomes a class.
#[derive(Default)]
pub(super) struct Gallery {
    paints: Vec<Paint>,
    /// The rules and the labels of the shared grid, which the first figure sets.
    naming: Option<Naming>,
    /// The signs that keys have shown so far. Each is drawn once, and referred to by its place here.
    signs: Vec<Specimen>,
    board_words: BoardWords,
}

impl Gallery {
    pub fn figure(&mut self, picture: &Picture<'_>) -> String {
        self.with_overlay(picture, "", "")
    }

    /// A figure that holds the pieces of its playback, and their key, for the script to show.
    pub fn playable(&mut self, picture: &Picture<'_>, playback: &Playback<'_>) -> String {
        let mut overlay = String::new();
        for piece in playback.pieces() {
            overlay.extend(["<g ", &svg::timing(&piece), ">"]);
            self.push_groups(&mut overlay, &piece.canvas.items, |_| "");
            overlay += "</g>";
        }
        let key = self.key("key played", &playback.key());
        self.with_overlay(picture, &overlay, &key)
    }

    fn with_overlay(&mut self, picture: &Picture<'_>, overlay: &str, overlay_key: &str) -> String {
        let mut items = picture.canvas().items;
        items.retain(|item| item.layer != Layer::Paper);
        let own = &picture.scene.naming;
        let shared = self.naming.get_or_insert_with(|| own.clone());
        let shares_grid =
            shared.cells == own.cells && shared.reader == own.reader && shared.rules == own.rules;
        let mut html = format!(
            "<figure><svg viewBox=\"{}\"{} role=\"img\" aria-label=\"{}\"><desc>",
            svg::view_box(picture.rules()),
            own_houses(picture.rules()),
            escaped(&picture.figure_in_words()),
        );
        html.reserve(USUAL_BYTES + overlay.len());
        html += &picture.board_in_words_after(&mut self.board_words);
        html += "</desc>";
        for run in items.chunk_by(|a, b| (a.layer == Layer::Grid) == (b.layer == Layer::Grid)) {
            if run[0].layer == Layer::Grid && shares_grid {
                html += "<use href=\"#grid\"/>";
            } else {
                self.push_groups(&mut html, run, svg::class);
            }
        }
        let key = self.key("key", &picture.key());
        html.extend([overlay, "</svg>", &key, overlay_key, "</figure>"]);
        html
    }

    fn key(&mut self, class: &str, key: &[KeyEntry]) -> String {
        if key.is_empty() {
            return String::new();
        }
        let mut items = String::new();
        for entry in key {
            let index = place_of(entry.specimen, &mut self.signs);
            let meaning = escaped(entry.meaning());
            let _ = write!(items, "<li><svg><use href=\"#s{index}\"/></svg>{meaning}");
        }
        format!("<ul class=\"{class}\">{items}</ul>")
    }

    /// The grid to which every figure refers, and the samples to which the keys do.
    pub fn definitions(&mut self) -> String {
        let naming = self.naming.clone().unwrap_or_default();
        let mut canvas = Canvas::under(&naming.rules);
        canvas.grid();
        canvas.labels(&naming);
        let mut grid = String::new();
        self.push_groups(&mut grid, &canvas.items, svg::class);
        let mut samples = String::new();
        for (index, sign) in self.signs.clone().into_iter().enumerate() {
            let sample = sign.sample();
            let mut drawn = String::new();
            self.push_groups(&mut drawn, &sample.canvas.items, |_| "");
            let frame = svg::centered(sample.side);
            let _ = write!(
                samples,
                "<symbol id=\"s{index}\" viewBox=\"{frame}\">{drawn}</symbol>"
            );
        }
        format!(
            "<svg class=\"definitions\" aria-hidden=\"true\"><defs><g id=\"grid\">{grid}</g>{samples}</defs></svg>"
        )
    }

    /// `class_of` gives the class by which the script hides a layer, if it may.
    fn push_groups(
        &mut self,
        html: &mut String,
        items: &[Element],
        class_of: fn(Layer) -> &'static str,
    ) {
        let class = |html: &mut String, layer, paint: &Paint| {
            *html += "class=\"k";
            svg::push_digits(html, place_of(*paint, &mut self.paints) as u32);
            match class_of(layer) {
                "" => html.push('"'),
                class => html.extend([" ", class, "\""]),
            }
        };
        svg::push_groups(html, items, class, SvgTarget::Page);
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
            let mut rules = String::new();
            let color = |text: &mut String, ink| text.extend(["var(", &variable(ink), ")"]);
            svg::push_properties(&mut rules, paint, svg::Syntax::Css, color);
            let _ = writeln!(sheet, ".k{index}{{{rules}}}");
        }
        sheet
    }
}

/// Where something stands in a list, to which it is added if it is new.
fn place_of<T: PartialEq>(item: T, known: &mut Vec<T>) -> usize {
    let place = known.iter().position(|other| *other == item);
    place.unwrap_or_else(|| {
        known.push(item);
        known.len() - 1
    })
}

/// `--paper`, `--edge-main`. The page's own style sheet uses these too.
fn variable(ink: Ink) -> String {
    format!("--{ink:?}")
        .to_lowercase()
        .replace('(', "-")
        .replace(')', "")
}

/// For a grid that is not classic, an attribute from which the script knows the cells of each house and cage.
fn own_houses(rules: &Rules) -> String {
    if rules.is_classic() {
        return String::new();
    }
    let listed = |house| {
        let cells = rules
            .cells_of(house)
            .iter()
            .map(|cell| format!("{:02}", cell.index()));
        format!("{house}:{}", String::from_iter(cells))
    };
    let houses = ((rules.houses() - Houses::LINES) | rules.cages())
        .iter()
        .map(listed);
    format!(
        " data-size=\"{}\" data-houses=\"{}\"",
        rules.size(),
        Vec::from_iter(houses).join(" ")
    )
}
