//! A book of puzzles to solve on paper: the puzzles, then a nudge for each, then the solutions.

use std::io::{self, Write};

use super::{
    binder::{Binder, StoredPage},
    columns::Columns,
    page::PdfPage,
    paper::{MARGIN, Paper},
    text::{BODY, HEADING, SMALL, TextStyle},
};
use crate::board::Grid;
use crate::narrate::Scene;
use crate::render::{
    harmless,
    picture::{Picture, Point, SIDE, point},
};
use crate::wording::{label, mention, phrase, say, spelled};

/// One puzzle of a book, with its band, time and nudge. See [`Worksheets`] for an example.
#[derive(Debug, Clone)]
pub struct Sheet {
    /// The user's own text. The book numbers its puzzles, so this may be empty.
    pub(crate) title: String,
    /// The name of its band, as it is to be printed.
    pub(crate) band: String,
    /// The predicted solving time, if there is one.
    pub(crate) minutes: Option<u32>,
    pub(crate) puzzle: Grid,
    pub(crate) solution: Grid,
    /// Help for its hardest moment. May be empty.
    pub(crate) nudge: String,
}

/// How many puzzles share a page. See [`Worksheets`] for an example.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerPage {
    /// One, as wide as the page.
    One,
    /// One above the other.
    Two,
    /// Two rows of two.
    #[default]
    Four,
    /// Three rows of two.
    Six,
}

/// The layout of a book to solve on paper: the puzzles, then a nudge for each, then the solutions.
///
/// ```
/// use sudoku_tutor::{Paper, PerPage, Recipe, Tutor, Worksheets};
/// let tutor = Tutor::new();
/// let sheet = tutor.sheet(&tutor.generate(&Recipe::new(), 1)?.board())?;
/// let layout = Worksheets::new().with_paper(Paper::Letter).with_per_page(PerPage::One);
/// let mut pdf = Vec::new();
/// layout.write_pdf(&[sheet], &mut pdf)?;
/// assert!(pdf.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Worksheets {
    per_page: PerPage,
    paper: Paper,
    title: Option<String>,
}

impl Worksheets {
    /// Four puzzles to a page of A4, under the heading "Sudoku".
    pub fn new() -> Self {
        Self::default()
    }

    /// Says how many puzzles share a page.
    #[must_use]
    pub fn with_per_page(mut self, per_page: PerPage) -> Self {
        self.per_page = per_page;
        self
    }

    /// Sets the size of the paper.
    #[must_use]
    pub fn with_paper(mut self, paper: Paper) -> Self {
        self.paper = paper;
        self
    }

    /// Sets the heading of each page.
    #[must_use]
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// Writes the book, and returns a warning for whatever could not be printed as it was given.
    pub fn write_pdf(&self, sheets: &[Sheet], mut out: impl Write) -> io::Result<Vec<String>> {
        worksheets(sheets, self, &mut out)
    }
}

/// How boards are arranged on a page.
#[derive(Clone, Copy)]
struct Arrangement {
    columns: usize,
    rows: usize,
}

const SOLUTIONS: Arrangement = Arrangement {
    columns: 3,
    rows: 4,
};

impl PerPage {
    fn arrangement(self) -> Arrangement {
        let (columns, rows) = match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
        };
        Arrangement { columns, rows }
    }
}

/// Writes the book, and returns what could not be printed as it was given.
fn worksheets(
    sheets: &[Sheet],
    options: &Worksheets,
    out: &mut dyn Write,
) -> io::Result<Vec<String>> {
    let title = options
        .title
        .as_deref()
        .map_or_else(|| label("print.book-title"), harmless);
    let mut book = Booklet {
        binder: Binder::new(options.paper.size()),
        out,
        pages: Vec::new(),
        title: &title,
        sheets,
    };
    book.boards(Showing::Puzzle, options.per_page.arrangement())?;
    book.nudges()?;
    book.boards(Showing::Solution, SOLUTIONS)?;
    book.binder.finish(book.out, &title, &book.pages)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    Puzzle,
    Solution,
}

struct Booklet<'a> {
    binder: Binder,
    out: &'a mut dyn Write,
    pages: Vec<StoredPage>,
    title: &'a str,
    sheets: &'a [Sheet],
}

impl Booklet<'_> {
    fn store(&mut self, page: PdfPage) -> io::Result<()> {
        self.pages.push(self.binder.store(self.out, page)?);
        Ok(())
    }

    fn boards(
        &mut self,
        showing: Showing,
        Arrangement { columns, rows }: Arrangement,
    ) -> io::Result<()> {
        const GAP: f32 = 24.0;
        const CAPTION: f32 = 18.0;
        let heading = if showing == Showing::Puzzle {
            self.title.to_owned()
        } else {
            label("print.solutions")
        };
        let size = self.binder.size;
        for first in (0..self.sheets.len()).step_by(columns * rows) {
            let mut page = PdfPage::new(size, self.title.into());
            // Every page has the heading, since a teacher may hand out any one of them.
            let top = page.title(&mut self.binder.fonts, size, &heading, "");
            page.bookmark = page.bookmark.filter(|_| first == 0);
            let room = point(
                size.x - 2.0 * MARGIN + GAP,
                size.y - MARGIN - top + GAP / 2.0,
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
                    showing,
                    point(MARGIN, top + CAPTION) + offset + spare,
                    width,
                );
            }
            self.store(page)?;
        }
        Ok(())
    }

    fn board(
        &mut self,
        page: &mut PdfPage,
        index: usize,
        showing: Showing,
        corner: Point,
        width: f32,
    ) {
        const CAPTION_GAP: f32 = 8.0;
        const ABOVE_BOARD: f32 = 6.0;
        let sheet = &self.sheets[index];
        let fonts = &mut self.binder.fonts;
        let (grid, style, note) = match showing {
            Showing::Puzzle => (
                sheet.puzzle,
                TextStyle {
                    size: 11.0,
                    ..HEADING
                },
                sheet.rating(),
            ),
            Showing::Solution => (sheet.solution, HEADING, String::new()),
        };
        let name = style.shortened(
            fonts,
            &sheet.name(index),
            width - SMALL.width(fonts, &note) - CAPTION_GAP,
        );
        page.text(fonts, corner - point(0.0, ABOVE_BOARD), style, &name);
        page.text_before(fonts, corner + point(width, -ABOVE_BOARD), SMALL, &note);
        let scene = Scene {
            grid,
            givens: sheet.puzzle.filled(),
            marks: Default::default(),
            naming: Default::default(),
            asked: None,
        };
        page.canvas(
            fonts,
            &Picture::new(&scene, None).unlabeled(),
            corner,
            width / SIDE,
        );
    }

    fn nudges(&mut self) -> io::Result<()> {
        if self.sheets.iter().all(|sheet| sheet.nudge.is_empty()) {
            return Ok(());
        }
        let size = self.binder.size;
        let mut columns = Columns::new(
            &mut self.binder.fonts,
            size,
            &label("print.nudges"),
            &label("print.about-nudges"),
        );
        for (index, sheet) in self
            .sheets
            .iter()
            .enumerate()
            .filter(|(_, sheet)| !sheet.nudge.is_empty())
        {
            let mut passage = columns.passage();
            passage.text(columns.fonts, HEADING, &sheet.name(index));
            sheet
                .nudge
                .lines()
                .for_each(|line| passage.text(columns.fonts, BODY, &harmless(line)));
            columns.place(passage);
        }
        for mut page in columns.finish() {
            page.footer = self.title.into();
            self.store(page)?;
        }
        Ok(())
    }
}

impl Sheet {
    fn name(&self, index: usize) -> String {
        let numbered = say(&phrase!("document.numbered-title", number = index + 1));
        match harmless(&self.title).trim() {
            title if title.is_empty() || title == numbered => numbered,
            title => format!("{}. {title}", index + 1),
        }
    }

    fn rating(&self) -> String {
        let band = harmless(&self.band);
        self.minutes.map_or(band.clone(), |minutes| {
            let minutes = minutes.max(1) as usize;
            mention(&phrase!(
                "print.band-and-time",
                band = spelled(&band),
                minutes
            ))
        })
    }
}
