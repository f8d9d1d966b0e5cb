//! What each cell of a board in plain characters shows.

use std::borrow::Cow;

use super::{CellText, Drawing, Tone};
use crate::board::{Candidate, Candidates, Cell, Digit, Digits, HouseKind};
use crate::narrate::{Belief, Tag};
use crate::render::{numbered::in_braces, picture::view};
use crate::technique::{Part, Tint};

pub(super) const ASKED: &str = "?";

impl Drawing<'_> {
    /// Whether the cells need more room than a digit between two signs.
    pub(super) fn is_wide(&self) -> bool {
        self.picture.has_marks() || !self.picture.tags.is_empty() || self.picture.view.is_some()
    }

    /// A cell's marks. Text cannot fade, so it leaves out what a view would.
    pub(super) fn marks(&self, cell: Cell) -> Digits {
        self.picture.scene.marks.marks(cell) - self.faded.marks(cell)
    }

    /// The part whose sign a cell has: its own, or else that of its marks where nothing else picks those out.
    pub(super) fn part(&self, cell: Cell) -> Option<Part> {
        let picture = self.picture;
        let is_placed = picture.placed_in(cell).is_some();
        if is_placed || !self.is_wide() && picture.scene.grid.get(cell).is_some() {
            return None;
        }
        let by_marks = || {
            let mut marks = Candidates::of(cell, self.marks(cell));
            if !picture.tags.is_empty() {
                // The tags tell the chain, which leaves the rest of the pattern.
                marks -= picture.figure.linked();
                marks -= picture.tags.iter().map(Tag::marks).collect::<Candidates>();
            }
            let parts = marks
                .iter()
                .filter_map(|mark| picture.figure.mark_part(mark));
            parts.min_by_key(|part| part.tint)
        };
        let part = match picture.cell_part(cell) {
            None if !self.is_colored && !picture.is_net => by_marks(),
            part => part,
        };
        // Where nothing else is shown, these need no sign.
        part.filter(|part| ![view::PLACE, view::PAIR].contains(part))
    }

    /// The part of a mark that has a letter after it.
    pub(super) fn lettered(&self, mark: Candidate) -> Option<Part> {
        let is_placed = self.picture.placed_in(mark.cell).is_some();
        let part = self.picture.figure.mark_part(mark);
        part.filter(|_| self.is_colored && !is_placed)
    }

    /// Whether a ray of this kind runs through a cell.
    pub(super) fn is_crossed(&self, cell: Cell, kind: HouseKind) -> bool {
        let mut rays = self.picture.figure.rays.iter();
        rays.any(|ray| ray.along.kind() == kind && ray.along.cells().contains(cell))
    }

    /// What stands in a cell that has no digit, no marks and no sign.
    pub(super) fn filler(&self, cell: Cell) -> (Tone, &'static str) {
        let in_row = self.is_crossed(cell, HouseKind::Row);
        let in_column = self.is_crossed(cell, HouseKind::Column);
        match (in_row, in_column) {
            _ if self.is_asked(cell) => (Tone::Asked, ASKED),
            (true, true) => (Tone::Ray, "+"),
            (true, false) => (Tone::Ray, "-"),
            (false, true) => (Tone::Ray, ":"),
            _ if self.is_crossed(cell, HouseKind::Box) => (Tone::Ray, "x"),
            _ => (Tone::Frame, "."),
        }
    }

    /// Whether a cell shows nothing but its filler.
    pub(super) fn is_blank(&self, cell: Cell) -> bool {
        let picture = self.picture;
        (picture.scene.grid.get(cell).is_none() || picture.is_beside_the_point(cell))
            && self.marks(cell).is_empty()
            && picture.placed_in(cell).is_none()
            && picture.tags.iter().all(|tag| tag.cell != cell)
            && self.part(cell).is_none()
    }

    fn is_asked(&self, cell: Cell) -> bool {
        self.picture.scene.asked == Some(cell)
    }

    fn digit_tone(&self, cell: Cell) -> Tone {
        match self.picture.scene.givens.contains(cell) {
            true => Tone::Given,
            false => Tone::Entry,
        }
    }

    /// The digit to write or a digit that blocks, between its two signs.
    fn ringed(&self, cell: Cell) -> Option<(Tone, String)> {
        let picture = self.picture;
        if let Some(placed) = picture.placed_in(cell) {
            return Some((Tone::Placed, format!(">{}<", placed.digit)));
        }
        let digit = picture.scene.grid.get(cell)?;
        let is_witness = picture.figure.witnesses.contains(cell);
        is_witness.then(|| (Tone::Part(Tint::Extra), format!("({digit})")))
    }

    pub(super) fn digit_cell(&self, cell: Cell) -> CellText {
        let asked = self.is_asked(cell).then(|| (Tone::Asked, ASKED.into()));
        if let Some((tone, text)) = self.ringed(cell) {
            return [(tone, text.into())].into_iter().chain(asked).collect();
        }
        let in_row = self.is_crossed(cell, HouseKind::Row);
        let side = (Tone::Ray, Cow::from(if in_row { "-" } else { " " }));
        let middle = match (self.picture.scene.grid.get(cell), self.part(cell)) {
            (Some(digit), _) => (self.digit_tone(cell), symbol(digit)),
            (None, Some(part)) => (Tone::Part(part.tint), sign(part.tint).into()),
            (None, None) => {
                let (tone, filler) = self.filler(cell);
                return vec![side.clone(), (tone, filler.into()), side];
            }
        };
        vec![side.clone(), middle, asked.unwrap_or(side)]
    }

    /// Its own line and then its tags, with one span for each character so that a line can be cut anywhere.
    pub(super) fn wide_cell(&self, cell: Cell) -> Vec<CellText> {
        if self.is_blank(cell) {
            let (tone, filler) = self.filler(cell);
            return vec![spans(tone, filler)];
        }
        let mut lines = self.tag_lines(cell);
        let own = self.own_line(cell);
        if !own.is_empty() {
            lines.insert(0, own);
        }
        if self.is_asked(cell) {
            lines[0].extend(spans(Tone::Asked, ASKED));
        }
        lines
    }

    fn own_line(&self, cell: Cell) -> CellText {
        let picture = self.picture;
        let marks = self.marks(cell);
        let mut removed = picture.removals.marks(cell);
        let mut text = match self.part(cell) {
            Some(part) => spans(Tone::Part(part.tint), sign(part.tint)),
            None => Vec::new(),
        };
        match (self.ringed(cell), picture.scene.grid.get(cell)) {
            (Some((tone, ringed)), _) => {
                text.extend(spans(tone, &ringed));
                let placed = picture.placed_in(cell);
                removed = placed.map_or(removed, |placed| marks - placed.digit);
            }
            (None, Some(digit)) if picture.has_marks() => {
                text.extend(spans(self.digit_tone(cell), &format!("[{digit}]")))
            }
            (None, Some(digit)) => text.push((self.digit_tone(cell), symbol(digit))),
            (None, None) => {
                let kept = (marks - removed).iter();
                text.extend(kept.flat_map(|digit| self.mark(Candidate::of(cell, digit))));
            }
        }
        if !removed.is_empty() {
            let struck = (removed.iter()).flat_map(|digit| self.mark(Candidate::of(cell, digit)));
            text.push((Tone::Removed, "-".into()));
            text.extend(struck.map(|(_, run)| (Tone::Removed, run)));
        }
        text
    }

    fn mark(&self, mark: Candidate) -> CellText {
        let part = self.picture.figure.mark_part(mark);
        let tone = part.map_or(Tone::Plain, |part| Tone::Part(part.tint));
        let letter = self.lettered(mark).map(|part| letter(part.tint).into());
        let runs = [symbol(mark.digit)].into_iter().chain(letter);
        runs.map(|run| (tone, run)).collect()
    }

    /// Where a digit fills the cell, what was ruled out of it before no longer matters.
    pub(super) fn tags_in(&self, cell: Cell) -> impl Iterator<Item = &Tag> {
        let tags = self.picture.tags.iter();
        tags.filter(move |tag| {
            tag.cell == cell && (tag.belief.fills() || !self.picture.is_written_in(cell))
        })
    }

    pub(super) fn tag_lines(&self, cell: Cell) -> Vec<CellText> {
        let line = |tag: &Tag| spans(Tone::Part(tag.belief.part().tint), &tag_text(tag));
        self.tags_in(cell).map(line).collect()
    }
}

/// `{2}=5`: at the clause with that number, the cell is 5.
pub(super) fn tag_text(tag: &Tag) -> String {
    let (lead, relation) = match tag.belief {
        Belief::Settled => (sign(Tint::Third), '='),
        Belief::Supposed => (sign(Tint::Extra), '='),
        Belief::SupposedOneOf => (sign(Tint::Extra), '~'),
        Belief::SupposedFalse => (sign(Tint::Extra), '-'),
        Belief::Forced => ("", '='),
        Belief::OneOf => ("", '~'),
        Belief::RuledOut => ("", '-'),
    };
    let number = tag.number.map(in_braces).unwrap_or_default();
    format!("{lead}{number}{relation}{}", tag.digits)
}

fn spans(tone: Tone, text: &str) -> CellText {
    let symbols = text.chars();
    symbols
        .map(|symbol| (tone, symbol.to_string().into()))
        .collect()
}

fn symbol(digit: Digit) -> Cow<'static, str> {
    Cow::Borrowed(&"123456789"[digit.index()..=digit.index()])
}

/// What stands before a cell.
pub(super) fn sign(tint: Tint) -> &'static str {
    match tint {
        Tint::Main => "*",
        Tint::Second => "#",
        Tint::Third => "%",
        Tint::Extra => "@",
    }
}

/// What stands after a mark.
pub(super) fn letter(tint: Tint) -> &'static str {
    match tint {
        Tint::Main => "a",
        Tint::Second => "b",
        Tint::Third => "c",
        Tint::Extra => "d",
    }
}
