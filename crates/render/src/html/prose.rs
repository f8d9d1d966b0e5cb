//! A step's words as HTML, with each name marked so that the page can point at what it names.

use std::fmt::{Display, Write};

use tutor_wording::{Clause, Referent, Span, space_after};

use crate::explanation::{Paragraph, ParagraphKind, Playback, Step};
use crate::{Style, push_escaped};

/// A clause with its links seldom takes more.
const USUAL_BYTES: usize = 256;

/// Writes the words of one article, whose id the links to its steps need.
#[derive(Clone, Copy)]
pub(super) struct Prose<'a> {
    pub article: &'a str,
    pub steps: &'a [Step],
    pub style: Style,
    /// That of the step whose words these are, if it has a board to play on.
    pub playback: Option<&'a Playback<'a>>,
}

impl Prose<'_> {
    pub fn spans<'t>(self, spans: impl Iterator<Item = Span<'t>>) -> String {
        let mut html = String::with_capacity(USUAL_BYTES);
        spans.for_each(|span| self.push_span(&mut html, span));
        html
    }

    fn push_span(self, html: &mut String, span: Span<'_>) {
        let closing = match span.referent() {
            Some(Referent::Step(step)) if self.has_slide(step) => {
                let _ = write!(html, "<a href=\"#{}-s{step}\">", self.article);
                "</a>"
            }
            Some(Referent::Cell(cell)) => {
                html.extend(["<b data-at=\"", cell.name(), "\">"]);
                "</b>"
            }
            Some(Referent::Houses(houses)) => {
                html.extend(["<b data-at=\"", &listed(houses.iter()), "\">"]);
                "</b>"
            }
            None | Some(Referent::Digit(_) | Referent::Step(_)) => "",
        };
        push_escaped(html, span.text());
        *html += closing;
    }

    fn has_slide(self, number: usize) -> bool {
        let step = self.steps.get(number - 1);
        step.is_some_and(|step| self.style.tells(step))
    }

    /// Running text as paragraphs, and the items of an outline as lists.
    pub fn outline(self, paragraphs: &[Paragraph<'_>]) -> String {
        let is_item = |paragraph: &Paragraph<'_>| paragraph.depth > 0;
        let mut html = String::new();
        for run in paragraphs.chunk_by(|one, next| is_item(one) == is_item(next)) {
            let elements: String = run.iter().map(|each| self.paragraph(each)).collect();
            html += &if is_item(&run[0]) {
                format!("<ul>{elements}</ul>")
            } else {
                elements
            };
        }
        html
    }

    /// A clause that is played lists its moments, and any cells to light that it does not name.
    fn clause(self, clause: &Clause, index: usize) -> String {
        let text = self.spans(clause.spans());
        let Some(playback) = self.playback else {
            return text;
        };
        let moments = playback.moments().iter().enumerate();
        let own = moments.filter(|&(_, &played)| played == index);
        let moments = listed(own.map(|(moment, _)| moment));
        if moments.is_empty() {
            return text;
        }
        let unnamed = match listed((clause.shows() - clause.text.cells()).iter()) {
            cells if cells.is_empty() => cells,
            cells => format!(" data-shows=\"{cells}\""),
        };
        let number =
            (playback.number(index)).map_or(String::new(), |number| format!("<i>{number}</i> "));
        [
            "<span data-on=\"",
            &moments,
            "\"",
            &unnamed,
            ">",
            &number,
            &text,
            "</span>",
        ]
        .concat()
    }

    fn paragraph(self, paragraph: &Paragraph<'_>) -> String {
        let clauses = paragraph.clauses.iter().zip(paragraph.first..);
        let mut text = String::new();
        let mut space = "";
        for (clause, index) in clauses {
            text += space;
            text += &self.clause(clause, index);
            space = space_after(clause.text());
        }
        match (paragraph.depth, paragraph.kind) {
            (0, ParagraphKind::Primer) => format!("<p class=\"primer\">{text}</p>"),
            (0, _) => format!("<p>{text}</p>"),
            (depth, _) => {
                format!("<li aria-level=\"{depth}\" style=\"--depth:{depth}\">{text}</li>")
            }
        }
    }
}

/// The value of an attribute that holds several names or numbers.
fn listed(items: impl Iterator<Item = impl Display>) -> String {
    let mut list = String::new();
    for item in items {
        let _ = write!(list, "{item} ");
    }
    list.pop();
    list
}
