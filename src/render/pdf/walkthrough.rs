//! Walkthroughs on paper, each from a new page, after a list of contents if there are several.

use super::{
    BODY, HEADING, MARGIN, Paper, Printed, SMALL,
    file::bind,
    flow::{Block, Flow},
    fonts::{Fonts, Weight},
    page::{Link, Page, Type},
};
use crate::narrate::{Note, ParagraphKind, Step, Walkthrough, words};
use crate::render::{
    Boards, Style,
    outline::{COLLECTION_TITLE, Part, closing_heading, routine_heading, summary, titles},
    picture::{self, EXTENT, Ink, Picture, Point, SAMPLE, Sign, point},
};
use crate::schedule::AsideKind;

const STAGE: Type = Type::new(Weight::Bold, 12.0, Ink::Entry);
const PRIMER: Type = Type::new(Weight::Italic, BODY.size, Ink::Gray);
/// The width of a board without pencil marks. One with marks takes the whole column.
const PLAIN_BOARD: f32 = 185.0;
const PARAGRAPH_GAP: f32 = 2.5;

pub(crate) fn document(walkthroughs: &[Walkthrough], style: Style, paper: Paper) -> Printed {
    let (mut fonts, size, titles) = (Fonts::new(), paper.size(), titles(walkthroughs));
    let mut chapters = Vec::new();
    for (walkthrough, title) in walkthroughs.iter().zip(&titles) {
        let flow = Flow::new(&mut fonts, size, title, &summary(walkthrough));
        chapters.push(
            Chapter {
                block: flow.block(),
                flow,
                style,
            }
            .write(walkthrough),
        );
    }
    let (title, mut pages) = match &titles[..] {
        [only] => (only.as_str(), Vec::new()),
        _ => (
            COLLECTION_TITLE,
            contents(&mut fonts, size, &titles, &chapters),
        ),
    };
    pages.extend(chapters.into_iter().flatten());
    bind(title, size, pages, fonts)
}

fn contents(
    fonts: &mut Fonts,
    size: Point,
    titles: &[String],
    chapters: &[Vec<Page>],
) -> Vec<Page> {
    const PER_PAGE: usize = 38;
    const LINE: f32 = 17.0;
    let count = titles.len().div_ceil(PER_PAGE).max(1);
    let mut pages: Vec<Page> = (0..count)
        .map(|_| Page::new(size, COLLECTION_TITLE))
        .collect();
    let top = pages[0].title(fonts, size, COLLECTION_TITLE, "Contents");
    let (mut first_page, width) = (count, size.x - 2.0 * MARGIN);
    for (index, (title, chapter)) in titles.iter().zip(chapters).enumerate() {
        let (page, corner) = (
            &mut pages[index / PER_PAGE],
            point(MARGIN, top + (index % PER_PAGE) as f32 * LINE),
        );
        let (title, number) = (
            BODY.shortened(fonts, title, width - 50.0),
            (first_page + 1).to_string(),
        );
        let dots = (width - BODY.width(fonts, &title) - 32.0) / SMALL.width(fonts, " .");
        page.text(fonts, corner + point(0.0, 12.0), BODY, &title);
        page.text_before(
            fonts,
            corner + point(width - 26.0, 12.0),
            SMALL,
            &" .".repeat(dots as usize),
        );
        page.text_before(fonts, corner + point(width, 12.0), BODY, &number);
        page.links.push(Link {
            corner,
            size: point(width, LINE),
            page: first_page,
        });
        first_page += chapter.len();
    }
    pages
}

struct Chapter<'a> {
    flow: Flow<'a>,
    /// What has been written and not yet placed.
    block: Block,
    style: Style,
}

impl Chapter<'_> {
    fn write(mut self, walkthrough: &Walkthrough) -> Vec<Page> {
        self.figure(&Picture::new(&walkthrough.start, None));
        walkthrough
            .opening
            .iter()
            .for_each(|text| self.paragraph(BODY, text));
        self.place();
        self.key(walkthrough);
        for part in self.style.parts(&walkthrough.steps) {
            match part {
                Part::Note(note) => self.note(note),
                Part::Step(step) => self.step(step),
                Part::Routine(steps) => self.routine(steps),
            }
        }
        self.paragraph(HEADING, closing_heading(walkthrough));
        self.figure(&Picture::new(&walkthrough.end, None));
        walkthrough
            .closing
            .iter()
            .for_each(|text| self.paragraph(BODY, text));
        if !walkthrough.tally.is_empty() {
            let used: Vec<String> = walkthrough
                .tally
                .iter()
                .map(|(_, name, count)| format!("{name} ({count})"))
                .collect();
            self.paragraph(SMALL, &format!("Techniques used: {}.", used.join("; ")));
        }
        self.place();
        self.flow.finish()
    }

    fn take(&mut self) -> Block {
        std::mem::replace(&mut self.block, self.flow.block())
    }

    fn place(&mut self) {
        let block = self.take();
        self.flow.place(block);
    }

    fn paragraph(&mut self, style: Type, text: &str) {
        self.block.text(self.flow.fonts, style, text);
        self.block.gap(PARAGRAPH_GAP);
    }

    fn figure(&mut self, picture: &Picture<'_>) {
        let width = if picture.has_marks() {
            self.block.width
        } else {
            PLAIN_BOARD
        };
        let scale = width / EXTENT;
        let origin = point((self.block.width - width) / 2.0, 0.0)
            + point(picture::MARGIN, picture::MARGIN) * scale;
        self.block
            .drawing(picture.canvas(), origin, scale, width + 3.0);
    }

    fn key(&mut self, walkthrough: &Walkthrough) {
        const SIZE: f32 = 23.0;
        let drawn = walkthrough
            .steps
            .iter()
            .filter(|step| self.style.draws(step));
        let signs = Sign::used(drawn.map(Picture::of_step));
        if signs.is_empty() {
            return;
        }
        self.paragraph(HEADING, "How to read the pictures");
        for sign in signs {
            let lines = SMALL
                .wrap(
                    self.flow.fonts,
                    sign.meaning(),
                    self.block.width - SIZE - 6.0,
                )
                .len();
            let spare = (SIZE - lines as f32 * SMALL.line_height()) / 2.0;
            self.block
                .drawing(sign.sample(), point(0.0, 0.0), SIZE / SAMPLE, spare);
            self.block
                .item(self.flow.fonts, SMALL, ("", SIZE + 6.0), sign.meaning());
            self.block.gap(spare - 1.0);
        }
        self.block.gap(4.0);
        self.place();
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
            _ if note.kind == AsideKind::Try => self.block.space_after = 1.0,
            // A heading or a remark is placed with whatever follows, so that it never ends a column.
            _ => return,
        }
        self.place();
    }

    fn routine(&mut self, steps: &[Step]) {
        self.paragraph(HEADING, &routine_heading(steps));
        for step in steps {
            self.block.item(
                self.flow.fonts,
                BODY,
                (&format!("{}.", step.number), 22.0),
                &step.text(),
            );
        }
        let block = self.take();
        self.flow.pour(block);
    }

    fn step(&mut self, step: &Step) {
        self.paragraph(HEADING, &format!("Step {}. {}", step.number, step.name));
        if self.style.draws(step) {
            self.figure(&Picture::of_step(step));
        }
        let (folds, mut folded) = (self.style.folds(step), 0);
        for paragraph in step.paragraphs() {
            match paragraph.kind {
                ParagraphKind::Detail if folds => folded += 1,
                ParagraphKind::Primer => self.paragraph(PRIMER, &paragraph.text()),
                _ if paragraph.depth == 0 => self.paragraph(BODY, &paragraph.text()),
                _ => {
                    let indent = 9.0 * f32::from(paragraph.depth.min(9));
                    self.block
                        .item(self.flow.fonts, BODY, ("•", indent), &paragraph.text());
                    self.block.gap(PARAGRAPH_GAP);
                }
            }
        }
        if folded > 0 {
            let left_out = words::counted(folded, "part");
            self.paragraph(
                SMALL,
                &format!(
                    "This is the outline. A copy made with --unfold has the other {left_out}."
                ),
            );
        }
        if let Some(notation) = self.style.notation(step) {
            self.paragraph(SMALL, notation);
        }
        self.place();
    }
}
