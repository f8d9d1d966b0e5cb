//! A sitting at one game: each line is obeyed, saved and answered, in that order.

use std::io::{self, Write};

use sudoku_tutor::{
    Cause, CellNames, Cells, CheckOptions, Edit, Game, MarkStyle, Problem, TextPage, Tutor,
};

use super::{
    advice::StagedHint,
    command::{self, Command},
    moves::{Action, CellMove},
    prompt::{Prompt, Typed},
    record::{Direction, Record},
    review::{self, Listing, Stage},
    save::SaveFile,
};
use crate::{Exit, Failure, progress::ProgressMeter};

/// Why a line was not obeyed, a paragraph for each finding.
pub(super) struct Refusal(pub Vec<String>);

impl From<String> for Refusal {
    fn from(text: String) -> Self {
        Self(vec![text])
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self(problem.sentences().to_vec())
    }
}

pub(super) struct Session {
    pub tutor: Tutor,
    pub names: CellNames,
    pub page: TextPage,
    /// The hint that is being revealed in this position.
    pub hint: Option<StagedHint>,
    record: Record,
    file: Option<SaveFile>,
    prompt: Prompt,
    is_saved: bool,
    /// Why the last save failed, until that has been said.
    failure: Option<String>,
    is_over: bool,
}

impl Session {
    pub fn new(
        tutor: Tutor,
        names: CellNames,
        page: TextPage,
        mut record: Record,
        file: Option<SaveFile>,
    ) -> Self {
        record.set_cell_names(names);
        Self {
            tutor,
            names,
            page,
            hint: None,
            is_saved: false,
            failure: None,
            is_over: false,
            prompt: Prompt::default(),
            record,
            file,
        }
    }

    pub fn play(mut self, remarks: &[String]) -> Result<Exit, Failure> {
        self.welcome(remarks);
        while !self.is_over {
            self.save_and_print()?;
            let outcome = match self.prompt.ask()? {
                Typed::Line(line) if line.is_empty() || line.starts_with('#') => Ok(()),
                Typed::Line(line) => self.take(&line),
                Typed::TooLong => Err("That line is too long, so nothing of it was played."
                    .to_owned()
                    .into()),
                Typed::End => self.obey(Command::Quit),
            };
            if let Err(Refusal(sentences)) = outcome {
                sentences.iter().for_each(|sentence| self.say(sentence));
            }
        }
        self.save();
        self.say_farewell();
        self.print()?;
        Ok(if self.is_saved {
            Exit::Done
        } else {
            Exit::Usage
        })
    }

    pub fn game(&self) -> &Game {
        self.record.game()
    }

    pub fn say(&mut self, text: &str) {
        self.page.item("", text);
    }

    /// Asks the tutor, with a progress bar if that takes more than a moment.
    pub fn ask<T>(&self, question: impl FnOnce(&Tutor) -> T) -> T {
        let progress = ProgressMeter::new("", None);
        question(&progress.following(self.tutor.clone()))
    }

    /// Records help, or time, that changed nothing on the board.
    pub fn note(&mut self, cause: Cause) {
        self.record.note(cause, self.prompt.seconds());
        self.recorded();
    }

    /// Plays the states of one line, and draws the last.
    pub fn advance(&mut self, states: &[Game], cause: Cause) -> Result<(), Refusal> {
        if !self.record.advance(states, cause, self.prompt.seconds()) {
            return Err("That changes nothing.".to_owned().into());
        }
        self.changed();
        Ok(())
    }

    fn welcome(&mut self, remarks: &[String]) {
        if let Some(title) = self.record.game().title() {
            self.page.heading(&sudoku_tutor::harmless(title));
        }
        self.draw();
        if self.is_over {
            return;
        }
        let first_steps =
            "Type a move, such as r1c3=4 for a 4 in r1c3. Or type hint, check, undo, help or quit.";
        let first_steps = match self.names {
            CellNames::RowColumn => first_steps.replace("in r1c3", "in row 1, column 3"),
            names => command::with_names(first_steps, names),
        };
        self.page.paragraph(&first_steps);
        self.say_where_saved();
        remarks.iter().for_each(|remark| self.say(remark));
    }

    fn take(&mut self, line: &str) -> Result<(), Refusal> {
        self.obey(Command::read(line, self.names)?)
    }

    fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Moves(moves) => self.make_moves(&moves)?,
            Command::Edit(edit) => self.edit(edit)?,
            Command::MarkStyle(style) => self.set_mark_style(style),
            Command::Step(direction, count) => self.step(direction, count)?,
            Command::Hint(digit) => self.give_hint(digit)?,
            Command::Apply => self.apply_hint()?,
            Command::Check => self.check(),
            Command::Why(doubt) => self.say_why(doubt)?,
            Command::Show(lens) => self.show(lens),
            Command::Chain(eureka) => self.check_chain(&eureka)?,
            Command::Review(listing) => self.review(listing, Stage::InPlay)?,
            Command::GiveUp => self.give_up()?,
            Command::Save => self.say_where_saved(),
            Command::Help => self.help(),
            Command::Quit => self.stop(),
        }
        Ok(())
    }

    /// A line is played whole or not at all.
    fn make_moves(&mut self, moves: &[CellMove]) -> Result<(), Refusal> {
        let mut game = self.game().clone();
        let mut states = Vec::new();
        for played in moves {
            let made = played
                .edits(&game, self.names)
                .map_err(Refusal::from)
                .and_then(|edits| Ok(edits.into_iter().try_for_each(|edit| game.edit(edit))?));
            if let Err(mut refusal) = made {
                refusal
                    .0
                    .extend((moves.len() > 1).then(|| "No move of that line was played.".into()));
                return Err(refusal);
            }
            states.push(game.clone());
        }
        self.advance(&states, Cause::Player)?;
        let written = moves
            .iter()
            .filter(|played| matches!(played.action, Action::Write(_)));
        self.point_out_clashes(written.map(|played| played.cell).collect())
    }

    /// A repeated digit is plain to see, so saying so gives nothing away.
    fn point_out_clashes(&mut self, written: Cells) -> Result<(), Refusal> {
        let board = self.game().board();
        let rules = self
            .tutor
            .check_with(&board, &CheckOptions::new().rules_only())?;
        if rules
            .clashes()
            .iter()
            .any(|clash| clash.cells().intersects(written))
        {
            rules
                .sentences()
                .iter()
                .for_each(|sentence| self.say(sentence));
        }
        Ok(())
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let before = self.game().board();
        let mut game = self.game().clone();
        game.edit(edit)?;
        self.advance(&[game], Cause::Player)?;
        let had_marks = Cells::ALL.iter().any(|cell| !before.marks(cell).is_empty());
        match edit {
            Edit::Restart => {
                self.say("This is the bare puzzle again. Type undo to get your work back.")
            }
            _ if had_marks => self.say("Type undo to get your earlier marks back."),
            _ => {}
        }
        Ok(())
    }

    fn set_mark_style(&mut self, style: MarkStyle) {
        let mut game = self.game().clone();
        game.set_mark_style(style);
        if self
            .record
            .advance(&[game], Cause::Player, self.prompt.seconds())
        {
            self.recorded();
            self.hint = None;
        }
        self.say(match style {
            MarkStyle::Complete => {
                "A digit that a marked cell leaves out now counts as crossed out."
            }
            MarkStyle::Partial => "Your marks now count as notes, which rule nothing out.",
            _ => "Your marks now count as complete only if nearly every cell has them.",
        });
    }

    fn step(&mut self, direction: Direction, count: usize) -> Result<(), Refusal> {
        let mut seconds = self.prompt.seconds();
        let steps =
            (0..count).take_while(|_| self.record.step(direction, std::mem::take(&mut seconds)));
        match (steps.count(), direction) {
            (0, Direction::Undo) => Err("There is nothing to undo.".to_owned().into()),
            (0, Direction::Redo) => Err("There is nothing to redo.".to_owned().into()),
            _ => {
                self.changed();
                Ok(())
            }
        }
    }

    fn recorded(&mut self) {
        self.prompt.spend();
        self.is_saved = false;
    }

    fn changed(&mut self) {
        self.recorded();
        // Now, since the review of a finished game may take a moment, and be interrupted.
        self.save();
        self.hint = None;
        self.draw();
    }

    fn draw(&mut self) {
        let game = self.record.game();
        self.page.diagram(&game.diagram());
        if game.is_solved() {
            self.is_over = true;
            self.page.heading("Solved!");
            if let Err(Refusal(sentences)) = self.review(Listing::Short, Stage::Ended) {
                self.say(&sentences.join(" "));
            }
        } else if game.board().grid().filled() == Cells::ALL {
            self.say("Every cell is filled, but not all of them rightly. Type check to see where.");
        }
    }

    fn review(&mut self, listing: Listing, stage: Stage) -> Result<(), Refusal> {
        let review = self.ask(|tutor| self.record.review(tutor))?;
        review::write(&mut self.page, &self.tutor, &review, listing, stage);
        Ok(())
    }

    fn give_up(&mut self) -> Result<(), Refusal> {
        self.stop();
        self.save();
        // The player's board may hold mistakes, or marks without which the givens are no puzzle.
        let board = self.game().board();
        let bare = sudoku_tutor::Board::new(board.givens());
        if let Ok(solution) = self
            .tutor
            .solve(&bare)
            .or_else(|_| self.tutor.solve(&board))
        {
            self.page.heading("The solution");
            self.page.diagram(&solution.diagram());
        }
        self.review(Listing::Short, Stage::Ended)
    }

    fn stop(&mut self) {
        if self.prompt.seconds() > 0 && self.record.has_turns() {
            self.note(Cause::Player);
        }
        self.is_over = true;
    }

    fn help(&mut self) {
        const TYPED_WIDTH: usize = 13;
        for [typed, does] in command::help(self.names) {
            self.page.item(&format!("  {typed:TYPED_WIDTH$}"), &does);
        }
    }

    fn say_where_saved(&mut self) {
        self.say(&match &self.file {
            Some(file) => format!("Every move is saved in {}.", file.name()),
            None => "This game is not being saved.".into(),
        });
    }

    fn say_farewell(&mut self) {
        let Some(file) = self
            .file
            .as_ref()
            .filter(|file| file.exists() && self.is_saved)
        else {
            return;
        };
        let (verb, command) = match self.game().is_solved() {
            true => ("To read the review again", "review"),
            false => ("The game is saved. To go on", "play"),
        };
        self.page.paragraph(&format!("{verb}:"));
        self.page
            .verbatim(&format!("  tutor {command} {}\n", file.name()));
    }

    /// A game in which nothing has happened leaves no file behind. A failure is tried again after the next line.
    fn save(&mut self) {
        let is_due = !self.is_saved && self.record.has_turns();
        let Some(file) = self.file.as_mut().filter(|_| is_due) else {
            self.is_saved = true;
            return;
        };
        match file.write(&self.record) {
            Ok(remark) => {
                self.is_saved = true;
                remark.iter().for_each(|remark| self.say(remark));
            }
            Err(error) => {
                self.failure = Some(format!(
                    "tutor: the game could not be saved in {}: {error}",
                    file.name()
                ))
            }
        }
    }

    fn save_and_print(&mut self) -> io::Result<()> {
        self.save();
        self.print()
    }

    fn print(&mut self) -> io::Result<()> {
        io::stdout().write_all(self.page.take().as_bytes())?;
        if let Some(failure) = self.failure.take().filter(|_| !self.is_saved) {
            crate::output::complain(&failure);
        }
        Ok(())
    }
}
