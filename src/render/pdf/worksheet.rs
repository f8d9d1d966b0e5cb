//! A book of puzzles to solve on paper: the puzzles, then a nudge for each, then the solutions.

use super::{
    BODY, HEADING, MARGIN, Paper, Printed, SMALL,
    file::bind,
    flow::Flow,
    fonts::Fonts,
    page::{Page, Type},
};
use crate::board::Grid;
use crate::narrate::Scene;
use crate::render::{
    harmless,
    picture::{Picture, Point, SIDE, point},
};

/// One puzzle of a book.
#[derive(Debug, Clone)]
pub(crate) struct Sheet {
    /// The user's own text. The book numbers its puzzles, so this may be empty.
    pub title: String,
    /// The name of its band, as it is to be printed.
    pub band: String,
    /// The predicted solving time, if there is one.
    pub minutes: Option<u32>,
    pub puzzle: Grid,
    pub solution: Grid,
    /// Help for its hardest moment. May be empty.
    pub nudge: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[default]
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct WorksheetOptions {
    pub per_page: PerPage,
    pub paper: Paper,
    /// The user's own text. Without it the book is called "Sudoku".
    pub title: Option<String>,
}

pub(crate) fn worksheets(sheets: &[Sheet], options: &WorksheetOptions) -> Printed {
    let title = options.title.as_deref().map_or("Sudoku".into(), harmless);
    let mut book = Book {
        fonts: Fonts::new(),
        size: options.paper.size(),
        title: &title,
        sheets,
    };
    let mut pages = book.boards(
        Side::Puzzle,
        match options.per_page {
            PerPage::One => (1, 1),
            PerPage::Two => (1, 2),
            PerPage::Four => (2, 2),
            PerPage::Six => (2, 3),
        },
    );
    pages.extend(book.nudges());
    pages.extend(book.boards(Side::Solution, (3, 4)));
    bind(&title, book.size, pages, book.fonts)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Puzzle,
    Solution,
}

struct Book<'a> {
    fonts: Fonts,
    size: Point,
    title: &'a str,
    sheets: &'a [Sheet],
}

impl Book<'_> {
    fn boards(&mut self, side: Side, (columns, rows): (usize, usize)) -> Vec<Page> {
        const GAP: f32 = 24.0;
        const CAPTION: f32 = 18.0;
        let heading = if side == Side::Puzzle {
            self.title
        } else {
            "Solutions"
        };
        let mut pages = Vec::new();
        for first in (0..self.sheets.len()).step_by(columns * rows) {
            let mut page = Page::new(self.size, self.title);
            // Every page has the heading, since a teacher may hand out any one of them.
            let top = page.title(&mut self.fonts, self.size, heading, "");
            page.bookmark = page.bookmark.filter(|_| first == 0);
            let room = point(
                self.size.x - 2.0 * MARGIN + GAP,
                self.size.y - MARGIN - top + GAP / 2.0,
            );
            let slot = point(room.x / columns as f32, room.y / rows as f32);
            let width = (slot.x - GAP).min(slot.y - CAPTION - GAP / 2.0);
            let spare = point(
                slot.x - GAP - width,
                (slot.y - CAPTION - GAP / 2.0 - width) / 2.0,
            ) * 0.5;
            for place in 0..(columns * rows).min(self.sheets.len() - first) {
                let offset = point(
                    (place % columns) as f32 * slot.x,
                    (place / columns) as f32 * slot.y,
                );
                self.board(
                    &mut page,
                    first + place,
                    side,
                    point(MARGIN, top + CAPTION) + offset + spare,
                    width,
                );
            }
            pages.push(page);
        }
        pages
    }

    fn board(&mut self, page: &mut Page, index: usize, side: Side, corner: Point, width: f32) {
        let (sheet, fonts) = (&self.sheets[index], &mut self.fonts);
        let (grid, style, note) = match side {
            Side::Puzzle => (
                sheet.puzzle,
                Type {
                    size: 11.0,
                    ..HEADING
                },
                sheet.rating(),
            ),
            Side::Solution => (sheet.solution, HEADING, String::new()),
        };
        let name = style.shortened(
            fonts,
            &sheet.name(index),
            width - SMALL.width(fonts, &note) - 8.0,
        );
        page.text(fonts, corner - point(0.0, 6.0), style, &name);
        page.text_before(fonts, corner + point(width, -6.0), SMALL, &note);
        let scene = Scene {
            grid,
            givens: sheet.puzzle.filled(),
            marks: Default::default(),
            lettered: false,
        };
        page.canvas(
            fonts,
            &Picture::new(&scene, None).unlabeled(),
            corner,
            width / SIDE,
        );
    }

    fn nudges(&mut self) -> Vec<Page> {
        if self.sheets.iter().all(|sheet| sheet.nudge.is_empty()) {
            return Vec::new();
        }
        let mut flow = Flow::new(
            &mut self.fonts,
            self.size,
            "Nudges",
            "For the hardest moment of each puzzle",
        );
        for (index, sheet) in self
            .sheets
            .iter()
            .enumerate()
            .filter(|(_, sheet)| !sheet.nudge.is_empty())
        {
            let mut block = flow.block();
            block.text(flow.fonts, HEADING, &sheet.name(index));
            sheet
                .nudge
                .lines()
                .for_each(|line| block.text(flow.fonts, BODY, &harmless(line)));
            flow.place(block);
        }
        let mut pages = flow.finish();
        pages
            .iter_mut()
            .for_each(|page| self.title.clone_into(&mut page.footer));
        pages
    }
}

impl Sheet {
    fn name(&self, index: usize) -> String {
        let numbered = format!("Puzzle {}", index + 1);
        match harmless(&self.title).trim() {
            title if title.is_empty() || title == numbered => numbered,
            title => format!("{}. {title}", index + 1),
        }
    }

    fn rating(&self) -> String {
        let band = harmless(&self.band);
        self.minutes.map_or(band.clone(), |minutes| {
            format!("{band} · about {} min", minutes.max(1))
        })
    }
}
