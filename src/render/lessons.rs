//! Gathers lessons from the catalog, so that no renderer needs to know a technique.

use crate::board::CellNames;
use crate::technique::Catalog;

/// What a page says about one technique.
#[derive(Debug, Clone)]
pub(crate) struct LessonNote {
    pub id: String,
    pub name: String,
    /// One paragraph to a line, with the terms that it uses.
    pub idea: String,
    /// How to find it on a board. May be empty.
    pub spot: String,
}

/// The lessons of the built-in techniques whose ids pass `is_used`, in the catalog's order.
pub(crate) fn gather(names: CellNames, is_used: impl Fn(&str) -> bool) -> Vec<LessonNote> {
    let lessons = Catalog::builtin()
        .listed()
        .filter(|known| is_used(known.id()))
        .map(|known| {
            let entry = known.entry();
            let texts = entry.lesson_texts(names.into());
            let idea = match texts.idea.is_empty() {
                true => entry.summary.clone(),
                false => texts.idea.into(),
            };
            LessonNote {
                id: known.id().to_owned(),
                name: entry.name.clone(),
                idea: format!("{idea}\n{}", texts.terms),
                spot: texts.spot.into(),
            }
        });
    lessons.collect()
}
