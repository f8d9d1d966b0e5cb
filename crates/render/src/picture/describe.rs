//! A picture in words, for those who cannot see it.

use tutor_board::{Candidate, Cells, House, Houses};
use tutor_wording::{Naming, Phrase, Value, phrase, run_on, spelled};

use super::Picture;

/// The sentences that described a board.
#[derive(Default)]
pub(crate) struct BoardWords {
    naming: Naming,
    sentences: Vec<(Phrase, String)>,
}

impl Picture<'_> {
    /// The digits, row by row. It tells nothing of the figure.
    pub fn board_in_words(&self) -> String {
        self.scene.naming.text(&self.board_phrases()).into()
    }

    /// The same, but a sentence that the last board had too is not worded again.
    pub(crate) fn board_in_words_after(&self, last: &mut BoardWords) -> String {
        let naming = &self.scene.naming;
        if last.naming != *naming {
            *last = BoardWords {
                naming: naming.clone(),
                sentences: Vec::new(),
            };
        }
        let mut known = std::mem::take(&mut last.sentences).into_iter();
        let sentence = |phrase: Phrase| match known.next() {
            Some(same) if same.0 == phrase => same,
            _ => {
                let words = naming.say(&phrase);
                (phrase, words)
            }
        };
        last.sentences = self.board_phrases().into_iter().map(sentence).collect();
        run_on(last.sentences.iter().map(|(_, words)| words))
    }

    fn board_phrases(&self) -> Vec<Phrase> {
        let naming = &self.scene.naming;
        let rules = self.rules();
        let blank = naming.mention(&phrase!("picture.blank"));
        let row_in_words = |row: House| {
            let mut contents = String::with_capacity(rules.size() * (blank.len() + 1));
            for cell in rules.cells_of(row) {
                match self.scene.grid.get(cell) {
                    Some(digit) => contents.push(rules.symbol(digit)),
                    None => contents += &blank,
                }
                contents.push(' ');
            }
            contents.pop();
            phrase!("picture.row", row, contents)
        };
        let mut rows: Vec<Phrase> = (rules.houses() & Houses::ROWS)
            .iter()
            .map(row_in_words)
            .collect();
        let regions = rules.houses()
            & if rules.box_shape().is_none() {
                Houses::BOXES
            } else {
                Houses::NONE
            };
        let drawn =
            regions | rules.cages() | rules.houses() & (Houses::DIAGONALS | Houses::WINDOWS);
        rows.extend(
            drawn
                .iter()
                .map(|house| phrase!("picture.house", house, cells = rules.cells_of(house))),
        );
        rows
    }

    /// What is drawn over the board.
    pub fn figure_in_words(&self) -> String {
        let figure = self.figure;
        let houses: Houses = figure.houses.iter().map(|&(houses, _)| houses).collect();
        let cells = self.shaded_cells();
        let filled = self.scene.grid.filled().len();
        let all = self.rules().cells().len();
        let mut phrases = vec![if self.scene.marks.is_empty() {
            phrase!("picture.board", filled, all)
        } else {
            phrase!("picture.board-with-marks", filled, all)
        }];
        if let Some(cell) = self.scene.asked {
            phrases.push(phrase!("picture.asked", cell));
        }
        if !houses.is_empty() {
            phrases.push(phrase!("picture.outlined", houses));
        }
        if !cells.is_empty() {
            phrases.push(phrase!("picture.shaded", cells));
        }
        for (cells, part) in figure.lettered_sets() {
            let name = spelled(self.label(part));
            phrases.push(phrase!("picture.lettered", name, cells));
        }
        if !figure.witnesses.is_empty() {
            phrases.push(phrase!("picture.circled", cells = figure.witnesses));
        }
        if !self.links().is_empty() {
            phrases.push(phrase!("picture.arrows", count = self.links().len()));
        }
        phrases.extend(
            self.view
                .iter()
                .flat_map(|view| view.links_in_words(self.rules())),
        );
        let numbered: Cells = self.tags.iter().map(|tag| tag.cell).collect();
        if !numbered.is_empty() {
            phrases.push(phrase!("picture.numbered", cells = numbered));
        }
        if !self.removals.is_empty() {
            let marks = Value::OutOf(Box::new(self.removals));
            phrases.push(phrase!("picture.crossed", marks));
        }
        for &Candidate { cell, digit } in self.placements {
            phrases.push(phrase!("picture.placed", cell, digit));
        }
        self.scene.naming.text(&phrases).into()
    }
}
