//! Binds pages into a PDF file, holding on to little more than their number.

use std::{
    io::{self, Write},
    rc::Rc,
};

use pdf_writer::{
    Filter, Name, Rect, Ref, TextStr,
    types::{ActionType, AnnotationType},
    writers::{Catalog, DocumentInfo},
};

use super::{
    fonts::Fonts,
    objects::{Objects, deflated},
    page::{PageLink, PdfPage},
    paper::MARGIN,
    text::SMALL,
};
use crate::render::picture::{Point, point};
use crate::wording::{label, phrase, say};

/// A page whose drawing is in the file. Its footer waits, as pages may yet be put before it.
pub(super) struct StoredPage {
    drawing: Ref,
    links: Vec<PageLink>,
    bookmark: Option<String>,
    footer: Rc<str>,
}

pub(super) struct Binder {
    pub fonts: Fonts,
    /// Of the paper.
    pub size: Point,
    objects: Objects,
}

impl Binder {
    pub fn new(size: Point) -> Self {
        Self {
            fonts: Fonts::new(),
            size,
            objects: Objects::default(),
        }
    }

    pub fn store(&mut self, out: &mut dyn Write, page: PdfPage) -> io::Result<StoredPage> {
        let bytes = deflated(&page.content.finish());
        let drawing = self.objects.add(out, |chunk, id| {
            chunk.stream(id, &bytes).filter(Filter::FlateDecode);
        })?;
        Ok(StoredPage {
            drawing,
            links: page.links,
            bookmark: page.bookmark,
            footer: page.footer,
        })
    }

    /// Numbers the pages and ends the file. It has no date, so the same input gives the same bytes.
    ///
    /// Returns what could not be printed as it was given, each as a clause in lower case.
    pub fn finish(
        mut self,
        out: &mut dyn Write,
        title: &str,
        pages: &[StoredPage],
    ) -> io::Result<Vec<String>> {
        let tree = self.objects.reserve();
        let ids: Vec<Ref> = pages.iter().map(|_| self.objects.reserve()).collect();
        for (index, page) in pages.iter().enumerate() {
            let footer = self.footer(out, &page.footer, index + 1)?;
            let mut links = Vec::new();
            for link in &page.links {
                links.push(self.link(out, link, ids[link.page])?);
            }
            self.objects.write(out, ids[index], |chunk| {
                chunk
                    .page(ids[index])
                    .parent(tree)
                    .contents_array([page.drawing, footer])
                    .annotations(links);
            })?;
        }
        self.page_tree(out, tree, &ids)?;
        let marked = pages.iter().zip(&ids);
        let marked = marked.filter_map(|(page, id)| Some((page.bookmark.as_deref()?, *id)));
        let outline = self.bookmarks(out, &marked.collect::<Vec<_>>())?;
        let information = self.objects.add(out, |chunk, id| {
            let mut information = chunk.indirect(id).start::<DocumentInfo<'_>>();
            information.title(TextStr(title)).producer(TextStr("tutor"));
        })?;
        let catalog = self.objects.add(out, |chunk, id| {
            let mut catalog = chunk.indirect(id).start::<Catalog<'_>>();
            catalog
                .pages(tree)
                .lang(TextStr(&label("document.language")));
            if let Some(outline) = outline {
                catalog.outlines(outline);
            }
        })?;
        self.objects.finish(out, catalog, information)?;
        Ok(self.fonts.warnings())
    }

    fn footer(&mut self, out: &mut dyn Write, text: &str, number: usize) -> io::Result<Ref> {
        const BELOW_MARGIN: f32 = 16.0;
        const ROOM_FOR_NUMBER: f32 = 50.0;
        let fonts = &mut self.fonts;
        let baseline = self.size.y - MARGIN + BELOW_MARGIN;
        let right = self.size.x - MARGIN;
        let text = SMALL.shortened(fonts, text, right - MARGIN - ROOM_FOR_NUMBER);
        let number = say(&phrase!("print.page", number));
        let mut page = PdfPage::continued();
        page.text(fonts, point(MARGIN, baseline), SMALL, &text);
        page.text_before(fonts, point(right, baseline), SMALL, &number);
        let bytes = page.content.finish();
        self.objects.add(out, |chunk, id| {
            chunk.stream(id, &bytes);
        })
    }

    /// Comes after all text, since the fonts hold only the characters that were used.
    fn page_tree(&mut self, out: &mut dyn Write, tree: Ref, pages: &[Ref]) -> io::Result<()> {
        let mut fonts = Vec::new();
        for font in self.fonts.all.iter().filter(|font| font.is_used()) {
            let id = font.embed(&mut self.objects, out)?;
            fonts.push((Name(font.name.as_bytes()), id));
        }
        self.objects.write(out, tree, |chunk| {
            chunk
                .pages(tree)
                .kids(pages.iter().copied())
                .count(pages.len() as i32)
                .media_box(Rect::new(0.0, 0.0, self.size.x, self.size.y))
                .resources()
                .fonts()
                .pairs(fonts);
        })
    }

    fn link(&mut self, out: &mut dyn Write, link: &PageLink, target: Ref) -> io::Result<Ref> {
        let PageLink { corner, size, .. } = link;
        // Annotations are placed from the bottom of the page, whatever its drawing does.
        let top = self.size.y - corner.y;
        self.objects.add(out, |chunk, id| {
            chunk
                .annotation(id)
                .subtype(AnnotationType::Link)
                .rect(Rect::new(corner.x, top - size.y, corner.x + size.x, top))
                .border(0.0, 0.0, 0.0, None)
                .action()
                .action_type(ActionType::GoTo)
                .destination()
                .page(target)
                .fit();
        })
    }

    /// The viewer's list of contents, from each entry's title and page.
    fn bookmarks(&mut self, out: &mut dyn Write, marks: &[(&str, Ref)]) -> io::Result<Option<Ref>> {
        let ids: Vec<Ref> = marks.iter().map(|_| self.objects.reserve()).collect();
        let Some((&first, &last)) = ids.first().zip(ids.last()) else {
            return Ok(None);
        };
        let outline = self.objects.add(out, |chunk, id| {
            let count = ids.len() as i32;
            chunk.outline(id).first(first).last(last).count(count);
        })?;
        for (index, &(title, page)) in marks.iter().enumerate() {
            self.objects.write(out, ids[index], |chunk| {
                let mut item = chunk.outline_item(ids[index]);
                item.title(TextStr(title)).parent(outline);
                if index > 0 {
                    item.prev(ids[index - 1]);
                }
                if let Some(&next) = ids.get(index + 1) {
                    item.next(next);
                }
                item.dest().page(page).fit();
            })?;
        }
        Ok(Some(outline))
    }
}
