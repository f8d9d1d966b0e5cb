//! Games played by script and by simulated players.

mod player;
mod recommendations;
mod records;

use super::{Cause, Review, Turn};
use crate::{Board, Edit, Game, Move, Tutor};

/// A game that keeps its record, as an app does.
struct Table {
    start: Game,
    game: Game,
    turns: Vec<Turn>,
}

impl Table {
    fn new(board: &Board) -> Self {
        Self {
            start: Game::new(board),
            game: Game::new(board),
            turns: Vec::new(),
        }
    }

    fn change(&mut self, cause: Cause, seconds: u32, change: impl FnOnce(&mut Game)) {
        let before = self.game.clone();
        change(&mut self.game);
        self.turns
            .push(Turn::between(&before, &self.game, cause, seconds));
    }

    fn edit(&mut self, edit: Edit, seconds: u32) {
        self.change(Cause::Player, seconds, |game| game.edit(edit).unwrap());
    }

    fn play(&mut self, played: Move, seconds: u32) {
        let crate::Candidate { cell, digit } = played.candidate();
        let edit = match played {
            Move::Place(_) => Edit::Write { cell, digit },
            Move::Eliminate(_) => Edit::Mark { cell, digit },
        };
        self.edit(edit, seconds);
    }

    fn review(&self) -> Review {
        Tutor::new().review(&self.start, &self.turns).unwrap()
    }
}

/// All that a review says, but for its steps.
fn words_of(review: &Review) -> String {
    let mut lines = review.summary().to_vec();
    lines.extend(review.moves().iter().map(|listed| listed.text().to_owned()));
    for moment in review.moments() {
        lines.push(moment.heading().to_owned());
        lines.extend_from_slice(moment.paragraphs());
    }
    let advice = review.recommendation();
    lines.extend([advice.heading(), advice.reason()].map(str::to_owned));
    lines.join("\n")
}
