//! A step's clauses, gathered into the paragraphs that a page sets.

use super::Step;
use crate::wording::{Clause, Role};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ParagraphKind {
    /// A technique or a term, explained on its first use.
    Primer,
    Body,
    /// A part of a long proof that may be folded away.
    Detail,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Paragraph<'a> {
    pub kind: ParagraphKind,
    /// 0 for running text; more for the items of an outline.
    pub depth: u8,
    pub clauses: &'a [Clause],
}

impl Paragraph<'_> {
    pub fn text(&self) -> String {
        let texts: Vec<&str> = self.clauses.iter().map(Clause::text).collect();
        texts.join(" ")
    }
}

impl Step {
    pub(crate) fn paragraphs(&self) -> impl Iterator<Item = Paragraph<'_>> + Clone {
        let runs = self.clauses.chunk_by(|_, next| !next.starts_paragraph());
        runs.map(|clauses| Paragraph {
            kind: match &clauses[0] {
                first if first.role() == Role::Lesson => ParagraphKind::Primer,
                first if first.is_detail() => ParagraphKind::Detail,
                _ => ParagraphKind::Body,
            },
            depth: clauses[0].placing.depth,
            clauses,
        })
    }
}
