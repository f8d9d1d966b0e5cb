//! Binds finished pages into a PDF file.

use pdf_writer::{
    Filter, Finish, Name, Pdf, Rect, Ref, TextStr,
    types::{ActionType, AnnotationType},
};

use super::{
    MARGIN, Printed, SMALL,
    fonts::Fonts,
    page::{Link, Page},
};
use crate::render::picture::{Point, point};

pub(super) fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

/// Numbers the pages and writes them out. The file has no date, so the same input gives the same bytes.
pub(super) fn bind(title: &str, size: Point, mut pages: Vec<Page>, mut fonts: Fonts) -> Printed {
    for (page, number) in pages.iter_mut().zip(1..) {
        let baseline = size.y - MARGIN + 16.0;
        let footer = SMALL.shortened(&fonts, &page.footer, size.x - 2.0 * MARGIN - 50.0);
        page.text(&mut fonts, point(MARGIN, baseline), SMALL, &footer);
        page.text_before(
            &mut fonts,
            point(size.x - MARGIN, baseline),
            SMALL,
            &format!("Page {number}"),
        );
    }
    let (mut pdf, mut fresh) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, information] = [(); 3].map(|()| fresh.bump());
    let ids: Vec<Ref> = pages.iter().map(|_| fresh.bump()).collect();
    let used: Vec<_> = fonts
        .all
        .iter()
        .filter(|font| font.is_used())
        .map(|font| (font, fresh.bump()))
        .collect();
    used.iter()
        .for_each(|(font, id)| font.embed(&mut pdf, *id, &mut fresh));
    pdf.pages(tree)
        .kids(ids.iter().copied())
        .count(ids.len() as i32)
        .media_box(Rect::new(0.0, 0.0, size.x, size.y))
        .resources()
        .fonts()
        .pairs(
            used.iter()
                .map(|(font, id)| (Name(font.name.as_bytes()), *id)),
        );
    let marked = pages
        .iter()
        .zip(&ids)
        .filter_map(|(page, id)| Some((page.bookmark.as_deref()?, *id)));
    let outline = bookmarks(&mut pdf, &marked.collect::<Vec<_>>(), &mut fresh);
    for (page, &id) in pages.into_iter().zip(&ids) {
        let content = fresh.bump();
        pdf.stream(content, &deflated(&page.content.finish()))
            .filter(Filter::FlateDecode);
        let links: Vec<Ref> = page
            .links
            .iter()
            .map(|each| link(&mut pdf, fresh.bump(), each, ids[each.page], size.y))
            .collect();
        pdf.page(id)
            .parent(tree)
            .contents(content)
            .annotations(links);
    }
    pdf.document_info(information)
        .title(TextStr(title))
        .producer(TextStr("tutor"));
    let mut root = pdf.catalog(catalog);
    root.pages(tree).lang(TextStr("en"));
    if let Some(outline) = outline {
        root.outlines(outline);
    }
    root.finish();
    Printed {
        bytes: pdf.finish(),
        warnings: fonts.warnings(),
    }
}

fn link(
    pdf: &mut Pdf,
    id: Ref,
    Link { corner, size, .. }: &Link,
    target: Ref,
    page_height: f32,
) -> Ref {
    let top = page_height - corner.y;
    pdf.annotation(id)
        .subtype(AnnotationType::Link)
        .rect(Rect::new(corner.x, top - size.y, corner.x + size.x, top))
        .border(0.0, 0.0, 0.0, None)
        .action()
        .action_type(ActionType::GoTo)
        .destination()
        .page(target)
        .fit();
    id
}

fn bookmarks(pdf: &mut Pdf, marks: &[(&str, Ref)], fresh: &mut Ref) -> Option<Ref> {
    let ids: Vec<Ref> = marks.iter().map(|_| fresh.bump()).collect();
    let (&first, &last, outline) = (ids.first()?, ids.last()?, fresh.bump());
    pdf.outline(outline)
        .first(first)
        .last(last)
        .count(ids.len() as i32);
    for (index, &(title, page)) in marks.iter().enumerate() {
        let mut item = pdf.outline_item(ids[index]);
        item.title(TextStr(title)).parent(outline);
        if index > 0 {
            item.prev(ids[index - 1]);
        }
        if let Some(&next) = ids.get(index + 1) {
            item.next(next);
        }
        item.dest().page(page).fit();
    }
    Some(outline)
}
