//! Walkthroughs on paper, each from a new page, after a list of contents if there are several.

use std::io::{self, Write};

use super::{
    binder::{Binder, StoredPage},
    columns::{Columns, Passage},
    fonts::{FontStyle, Fonts},
    page::{PageLink, PdfPage},
    paper::{MARGIN, Paper},
    text::{BODY, HEADING, SMALL, TextStyle},
};
use crate::narrate::{Note, ParagraphKind, Step, Usage, Walkthrough};
use crate::render::{
    Boards, Style,
    numbered::NumberedParagraph,
    outline::{
        DocumentPart, Standing, closing_heading, collection_title, routine_heading, step_heading,
        summary,
    },
    picture::{self, EXTENT, Ink, KeyEntry, Picture, point},
};
use crate::schedule::AsideKind;
use crate::wording::{Phrase, label, phrase, say, spelled};

const STAGE: TextStyle = TextStyle::new(FontStyle::Bold, 12.0, Ink::Entry);
const KEY: TextStyle = TextStyle::new(FontStyle::Regular, 7.4, Ink::Gray);
const PRIMER: TextStyle = TextStyle::new(FontStyle::Italic, BODY.size, Ink::Gray);
/// The width of a board without pencil marks. One with marks takes the whole column.
const PLAIN_BOARD: f32 = 185.0;
const PARAGRAPH_GAP: f32 = 2.5;
const CONTENTS_LINE: f32 = 17.0;
/// Room for the number of a routine step.
const NUMBER_INDENT: f32 = 22.0;
/// For each level of a proof's outline, down to the deepest that still leaves room for words.
const LEVEL_INDENT: f32 = 9.0;
const DEEPEST_LEVEL: u8 = 9;

/// A PDF that is written one walkthrough at a time, always to the same output.
pub(crate) struct PdfDocument {
    binder: Binder,
    style: Style,
    pages: Vec<StoredPage>,
    contents: Vec<ContentsLine>,
}

struct ContentsLine {
    title: String,
    /// How many pages of walkthroughs come before it.
    pages_before: usize,
}

impl PdfDocument {
    pub fn new(style: Style, paper: Paper) -> Self {
        Self {
            binder: Binder::new(paper.size()),
            style,
            pages: Vec::new(),
            contents: Vec::new(),
        }
    }

    pub fn add(
        &mut self,
        walkthrough: &Walkthrough,
        placing: Standing,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let title = placing.title(walkthrough);
        let size = self.binder.size;
        let columns = Columns::new(&mut self.binder.fonts, size, &title, &summary(walkthrough));
        let typesetter = Typesetter {
            passage: columns.passage(),
            columns,
            style: self.style,
        };
        let pages_before = self.pages.len();
        for page in typesetter.write(walkthrough) {
            self.pages.push(self.binder.store(out, page)?);
        }
        self.contents.push(ContentsLine {
            title,
            pages_before,
        });
        Ok(())
    }

    /// Ends the file, and returns what could not be printed as it was given.
    pub fn finish(mut self, out: &mut dyn Write) -> io::Result<Vec<String>> {
        const LINES_PER_PAGE: usize = 38;
        if let [only] = &self.contents[..] {
            return self.binder.finish(out, &only.title, &self.pages);
        }
        let size = self.binder.size;
        let title = collection_title();
        let contents_pages = self.contents.len().div_ceil(LINES_PER_PAGE);
        let mut front = Vec::new();
        let mut top = MARGIN;
        for lines in self.contents.chunks(LINES_PER_PAGE) {
            let fonts = &mut self.binder.fonts;
            let mut page = PdfPage::new(size, title.as_str().into());
            if front.is_empty() {
                top = page.title(fonts, size, &title, &label("document.contents"));
            }
            for (index, line) in lines.iter().enumerate() {
                let link = PageLink {
                    corner: point(MARGIN, top + index as f32 * CONTENTS_LINE),
                    size: point(size.x - 2.0 * MARGIN, CONTENTS_LINE),
                    page: contents_pages + line.pages_before,
                };
                list_in_contents(&mut page, fonts, &line.title, link);
            }
            front.push(self.binder.store(out, page)?);
        }
        self.pages.splice(..0, front);
        self.binder.finish(out, &title, &self.pages)
    }
}

/// Fills a link's area with a title, a row of dots and the number of its page.
fn list_in_contents(page: &mut PdfPage, fonts: &mut Fonts, title: &str, link: PageLink) {
    const BASELINE: f32 = 12.0;
    const ROOM_FOR_NUMBER: f32 = 30.0;
    const BEFORE_DOTS: f32 = 6.0;
    const SHORTEST_LEADER: f32 = 20.0;
    let left = link.corner + point(0.0, BASELINE);
    let room = link.size.x - ROOM_FOR_NUMBER;
    let title = BODY.shortened(fonts, title, room - SHORTEST_LEADER);
    let dots = (room - BODY.width(fonts, &title) - BEFORE_DOTS) / SMALL.width(fonts, " .");
    let leader = " .".repeat(dots as usize);
    let number = (link.page + 1).to_string();
    page.text(fonts, left, BODY, &title);
    page.text_before(fonts, left + point(room, 0.0), SMALL, &leader);
    page.text_before(fonts, left + point(link.size.x, 0.0), BODY, &number);
    page.links.push(link);
}

struct Typesetter<'a> {
    columns: Columns<'a>,
    /// What has been written and not yet placed.
    passage: Passage,
    style: Style,
}

impl Typesetter<'_> {
    fn write(mut self, walkthrough: &Walkthrough) -> Vec<PdfPage> {
        self.figure(&Picture::new(&walkthrough.start, None));
        walkthrough
            .opening
            .iter()
            .for_each(|text| self.paragraph(BODY, text));
        self.place();
        for part in self.style.parts(&walkthrough.steps) {
            match part {
                DocumentPart::Note(note) => self.note(note),
                DocumentPart::Step(step) => self.step(step),
                DocumentPart::Routine(steps) => self.routine(steps),
            }
        }
        self.paragraph(HEADING, &closing_heading(walkthrough));
        self.figure(&Picture::new(&walkthrough.end, None));
        walkthrough
            .closing
            .iter()
            .for_each(|text| self.paragraph(BODY, text));
        if !walkthrough.tally.is_empty() {
            let count = |usage: &Usage| {
                phrase!(
                    "document.technique-count",
                    name = spelled(usage.name()),
                    count = usage.steps
                )
            };
            let counts: Vec<Phrase> = walkthrough.tally.iter().map(count).collect();
            self.paragraph(SMALL, &say(&phrase!("document.techniques", counts)));
        }
        self.place();
        self.columns.finish()
    }

    fn take(&mut self) -> Passage {
        std::mem::replace(&mut self.passage, self.columns.passage())
    }

    fn place(&mut self) {
        let passage = self.take();
        self.columns.place(passage);
    }

    fn paragraph(&mut self, style: TextStyle, text: &str) {
        self.passage.text(self.columns.fonts, style, text);
        self.passage.gap(PARAGRAPH_GAP);
    }

    fn figure(&mut self, picture: &Picture<'_>) {
        let width = if picture.has_marks() {
            self.passage.width
        } else {
            PLAIN_BOARD
        };
        let scale = width / EXTENT;
        let origin = point((self.passage.width - width) / 2.0, 0.0)
            + point(picture::MARGIN, picture::MARGIN) * scale;
        self.passage
            .drawing(picture.canvas(), origin, scale, width + 3.0);
        self.key(&picture.key());
    }

    /// The entries run on like words, each after its sample.
    fn key(&mut self, key: &[KeyEntry]) {
        const SAMPLE: f32 = 12.0;
        const BEFORE_WORDS: f32 = 2.5;
        const BETWEEN: f32 = 8.0;
        let fonts = &*self.columns.fonts;
        let room = self.passage.width - SAMPLE - BEFORE_WORDS;
        let mut left = f32::INFINITY;
        for entry in key {
            let mut sample = Some(entry.sign.sample());
            for words in KEY.wrap(fonts, &entry.meaning, room) {
                let width = KEY.width(fonts, words);
                if left + width > room || sample.is_none() {
                    self.passage.add_strip(SAMPLE + 1.0);
                    left = 0.0;
                }
                if let Some(sample) = sample.take() {
                    let middle = point(left + SAMPLE / 2.0, SAMPLE / 2.0);
                    self.passage
                        .add_drawing(sample.canvas, middle, SAMPLE / sample.side);
                }
                left += SAMPLE + BEFORE_WORDS;
                self.passage
                    .add_text(KEY, point(left, SAMPLE * 0.72), words);
                left += width + BETWEEN;
            }
        }
        self.passage.gap(if key.is_empty() { 0.0 } else { 3.0 });
    }

    fn note(&mut self, note: &Note) {
        self.paragraph(
            if note.kind == AsideKind::Heading {
                STAGE
            } else {
                BODY
            },
            &note.text,
        );
        match &note.picture {
            Some((scene, figure)) if self.style.boards != Boards::None => {
                self.figure(&Picture::new(scene, Some(figure)));
            }
            _ if note.kind == AsideKind::Try => self.passage.space_after = 1.0,
            // A heading or a remark is placed with whatever follows, so that it never ends a column.
            _ => return,
        }
        self.place();
    }

    fn routine(&mut self, steps: &[Step]) {
        self.paragraph(HEADING, &routine_heading(steps));
        for step in steps {
            self.passage.item(
                self.columns.fonts,
                BODY,
                &format!("{}.", step.number),
                NUMBER_INDENT,
                &step.text(),
            );
        }
        let passage = self.take();
        self.columns.pour(passage);
    }

    fn step(&mut self, step: &Step) {
        self.paragraph(HEADING, &step_heading(step));
        if self.style.draws(step) {
            self.figure(&Picture::of_step(step));
        }
        let folds = self.style.folds(step);
        let mut folded = 0;
        for NumberedParagraph {
            paragraph,
            text,
            boards,
        } in self.style.paragraphs(step)
        {
            match paragraph.kind {
                ParagraphKind::Detail if folds => {
                    folded += 1;
                    continue;
                }
                ParagraphKind::Primer => self.paragraph(PRIMER, &text),
                _ if paragraph.depth == 0 => self.paragraph(BODY, &text),
                _ => {
                    let indent = LEVEL_INDENT * f32::from(paragraph.depth.min(DEEPEST_LEVEL));
                    self.passage
                        .item(self.columns.fonts, BODY, "•", indent, &text);
                    self.passage.gap(PARAGRAPH_GAP);
                }
            }
            for board in &boards {
                self.figure(&Picture::of_branch(board));
            }
        }
        if folded > 0 {
            let note = say(&phrase!("document.outline-in-print", parts = folded));
            self.paragraph(SMALL, &note);
        }
        if let Some(notation) = self.style.notation(step) {
            self.paragraph(SMALL, notation);
        }
        self.place();
    }
}
