//! A step's words as HTML, with each name marked so that the page can point at what it names.

use crate::narrate::Paragraph;
use crate::narrate::ParagraphKind;
use crate::render::escaped;
use crate::wording::{Referent, Span};

/// Writes the words of one article, whose id the links to its steps need.
#[derive(Clone, Copy)]
pub(super) struct Prose<'a> {
    pub article: &'a str,
}

impl Prose<'_> {
    pub fn spans<'t>(self, spans: impl Iterator<Item = Span<'t>>) -> String {
        spans.map(|span| self.span(span)).collect()
    }

    fn span(self, span: Span<'_>) -> String {
        let text = escaped(span.text());
        let area = match span.referent() {
            None | Some(Referent::Digit(_)) => return text,
            Some(Referent::Step(step)) => {
                return format!("<a href=\"#{}-s{step}\">{text}</a>", self.article);
            }
            Some(Referent::Cell(cell)) => cell.to_string(),
            Some(Referent::Houses(houses)) => {
                let names: Vec<String> = houses.iter().map(|house| house.to_string()).collect();
                names.join(" ")
            }
        };
        format!("<b data-at=\"{area}\">{text}</b>")
    }

    /// Running text as paragraphs, and the items of an outline as lists.
    pub fn outline(self, paragraphs: &[Paragraph<'_>]) -> String {
        let is_item = |paragraph: &Paragraph<'_>| paragraph.depth > 0;
        let mut html = String::new();
        for run in paragraphs.chunk_by(|one, next| is_item(one) == is_item(next)) {
            let elements: String = run.iter().map(|each| self.paragraph(each)).collect();
            html += &match is_item(&run[0]) {
                true => format!("<ul>{elements}</ul>"),
                false => elements,
            };
        }
        html
    }

    fn paragraph(self, paragraph: &Paragraph<'_>) -> String {
        let clauses = paragraph.clauses.iter();
        let clauses: Vec<String> = clauses.map(|clause| self.spans(clause.spans())).collect();
        let text = clauses.join(" ");
        match (paragraph.depth, paragraph.kind) {
            (0, ParagraphKind::Primer) => format!("<p class=\"primer\">{text}</p>"),
            (0, _) => format!("<p>{text}</p>"),
            (depth, _) => {
                format!("<li aria-level=\"{depth}\" style=\"--depth:{depth}\">{text}</li>")
            }
        }
    }
}
