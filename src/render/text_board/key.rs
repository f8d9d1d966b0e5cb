//! The key under a board in plain characters.

use super::{
    Drawing,
    cells::{ASKED, letter, sign, tag_text},
};
use crate::board::{Cells, HouseKind};
use crate::narrate::Tag;
use crate::render::{
    numbered::in_braces,
    picture::{key_sentence, merged, view},
};
use crate::sorting::Arrange;
use crate::technique::Part;
use crate::wording::{Phrase, mention, phrase, spelled};

/// A sign as it is written, and what it means.
type Line = (String, String);

impl Drawing<'_> {
    /// A sentence on the signs that the board uses, if it has any.
    pub fn key(&self) -> Option<String> {
        let asked = self.picture.asked_entry();
        let mut lines = Vec::from_iter(asked.map(|entry| (ASKED.to_owned(), entry.meaning)));
        lines.extend(self.place_sign());
        lines.extend(self.tag_signs());
        lines.extend(self.part_signs());
        lines.extend(self.common_signs());
        let line = |(sign, meaning): &Line| format!("{sign} {meaning}");
        let signs = key_sentence(lines.iter().map(line));
        let Some(view) = self.picture.view else {
            return signs;
        };
        let scope = self.picture.scene.naming.say(&view.scope());
        Some(match signs {
            Some(signs) => format!("{scope} {signs}"),
            None => scope,
        })
    }

    fn say(&self, key: &'static str) -> String {
        self.picture.scene.naming.mention(&Phrase::new(key))
    }

    /// In a view of the board itself, a bare digit is a place for it, whether or not it is penciled in.
    fn place_sign(&self) -> Option<Line> {
        let view = self
            .picture
            .view
            .filter(|view| !view.unwritten.is_empty())?;
        let digit = view.lens.digit()?;
        Some((digit.to_string(), self.picture.label(view::PLACE)))
    }

    /// The first tag of each kind stands for the others.
    fn tag_signs(&self) -> Vec<Line> {
        let cells = Cells::ALL.iter();
        let mut tags: Vec<&Tag> = cells.flat_map(|cell| self.tags_in(cell)).collect();
        let first = tags.iter().filter_map(|tag| tag.number).min();
        tags.arrange_by_key(|tag| (tag.belief, tag.number.is_none(), tag.number));
        tags.dedup_by_key(|tag| tag.belief);
        let order = first.map(|first| (in_braces(first), self.say("key.number")));
        let line = |tag: &Tag| (tag_text(tag), self.picture.label(tag.belief.part()));
        order
            .into_iter()
            .chain(tags.into_iter().map(line))
            .collect()
    }

    fn part_signs(&self) -> Vec<Line> {
        let labeled = |mut parts: Vec<Part>| {
            parts.arrange_by_key(|part| part.tint);
            parts.dedup();
            merged((parts.into_iter()).map(|part| (part.tint, self.picture.label(part))))
        };
        let of_cells = Cells::ALL.iter().filter_map(|cell| self.part(cell));
        let of_marks = (self.picture.scene.marks.iter()).filter_map(|mark| self.lettered(mark));
        let before_cell = |(tint, meaning)| (sign(tint).to_owned(), meaning);
        let after_mark = |(tint, meaning)| {
            let meaning = mention(&phrase!("key.text-mark", meaning = spelled(meaning)));
            (format!("'{}'", letter(tint)), meaning)
        };
        let cells = labeled(of_cells.collect()).into_iter().map(before_cell);
        let marks = labeled(of_marks.collect()).into_iter().map(after_mark);
        cells.chain(marks).collect()
    }

    fn common_signs(&self) -> Vec<Line> {
        let picture = self.picture;
        let blanks = Cells::ALL.iter().filter(|&cell| self.is_blank(cell));
        let fillers: Vec<&str> = blanks.map(|cell| self.filler(cell).1).collect();
        let shows = |filler| fillers.contains(&filler);
        let crosses_row = |cell| self.is_crossed(cell, HouseKind::Row);
        let has_row = shows("-") || !self.is_wide() && Cells::ALL.iter().any(crosses_row);
        let displaces_marks = picture
            .placements
            .iter()
            .any(|placed| self.marks(placed.cell).len() > 1);
        let has_removals = !picture.removals.is_empty() || displaces_marks;
        let is_bracketed = |cell| !self.is_blank(cell) && !picture.figure.witnesses.contains(cell);
        let has_brackets =
            picture.has_marks() && picture.scene.grid.filled().iter().any(is_bracketed);
        let signs = [
            (!picture.placements.is_empty(), ">n<", "key.placed"),
            (!picture.figure.witnesses.is_empty(), "(n)", "key.witness"),
            (has_row, "-", "key.text-row"),
            (shows(":"), ":", "key.text-column"),
            (shows("+"), "+", "key.text-crossing"),
            (shows("x"), "x", "key.text-box"),
            (has_removals, "-n", "key.removed"),
            (has_brackets, "[n]", "key.text-filled"),
        ];
        let used = signs.into_iter().filter(|&(is_used, ..)| is_used);
        used.map(|(_, sign, key)| (sign.to_owned(), self.say(key)))
            .collect()
    }
}
