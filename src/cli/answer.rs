//! What a command says about one board, and the loop that answers each board of an input.

use std::borrow::Cow;
use std::io::{self, Write};

use sudoku_tutor::draw::harmless;
use sudoku_tutor::request::Refusal;
use sudoku_tutor::{Board, CellNames, Problem, Style, TextPage, Tutor};

use super::batch::{Batch, Event};
use super::doubts::Form;
use super::input::Item;
use super::json::to_line;
use super::language::language;
use super::options::TextOrJson;
use super::output::{Output, color, complain, is_interactive, write_complaint};
use super::progress::ProgressMeter;
use super::words::say;
use super::{Exit, Failure};

/// What a command has to say about one board.
#[derive(Debug, Default)]
pub(super) struct Answer {
    /// For the output.
    pub text: String,
    /// For standard error.
    pub complaint: String,
    pub exit: Exit,
}

impl Answer {
    pub fn new(text: String, exit: Exit) -> Self {
        Self {
            text,
            complaint: String::new(),
            exit,
        }
    }

    pub fn json(value: &impl serde::Serialize, exit: Exit) -> Self {
        Self::new(to_line(value), exit)
    }

    /// For a board that was read but has a problem. In JSON it still gets its line.
    pub fn refusal(item: &Item, problem: &Problem, format: TextOrJson) -> Self {
        let problem = problem.clone().in_language(language());
        let mut page = TextPage::default();
        for sentence in problem.sentences() {
            if item.one_of_many {
                page.verbatim(&(item.about(sentence) + "\n"))
            } else {
                page.item("", sentence)
            }
        }
        if problem.kind() == "mistake" && !item.one_of_many {
            page.item("", &say!("answers.check-gives-reason"));
        }
        // A chain with a link that is not understood may be right, so the fault is not the board's.
        let exit = if problem.kind() == "unreadable" {
            Exit::Usage
        } else {
            Exit::Problem
        };
        Self {
            text: error_line(item, problem, format),
            complaint: page.into_string(),
            exit,
        }
    }

    /// The same, for a command that takes `--givens`.
    fn refusal_with_tip(item: &Item, board: &Board, problem: &Problem, format: TextOrJson) -> Self {
        let mut answer = Self::refusal(item, problem, format);
        if problem.kind() == "unsolvable" && !board.knows_givens() && !item.one_of_many {
            let mut page = TextPage::default();
            page.item("", &say!("answers.add-givens-to-find"));
            answer.complaint += &page.into_string();
        }
        answer
    }

    /// The item's board, or the answer for one that could not be read.
    pub fn board_of(item: &Item, format: TextOrJson) -> Result<&Board, Self> {
        item.board.as_ref().map_err(|error| {
            let text = error_line(item, error.problem(), format);
            Self {
                text,
                complaint: error.report.clone(),
                exit: Exit::Usage,
            }
        })
    }
}

fn error_line(item: &Item, error: Problem, format: TextOrJson) -> String {
    match format {
        TextOrJson::Json => to_line(&Refusal::new(error, item.board.as_ref().ok(), item.line())),
        TextOrJson::Text => String::new(),
    }
}

/// Answers each board in order, and returns the worst exit status met.
pub(super) fn answer_each(
    items: impl Iterator<Item = Item> + Send,
    batch: Batch,
    format: TextOrJson,
    mut output: Output,
    answer: impl Fn(&Item, &Board, &ProgressMeter) -> Result<Answer, Problem> + Sync,
) -> Result<Exit, Failure> {
    let progress = ProgressMeter::new("progress.boards-done", None);
    let work = |item: Item| {
        let answered = Answer::board_of(&item, format).and_then(|board| {
            answer(&item, board, &progress)
                .map_err(|problem| Answer::refusal_with_tip(&item, board, &problem, format))
        });
        let answer = answered.unwrap_or_else(|answer| answer);
        match (&item.board, format) {
            (Ok(board), TextOrJson::Json) => {
                answer.qualified(board, CellNames::default(), Form::Json)
            }
            _ => answer,
        }
    };
    let mut worst = Exit::Done;
    batch.run(items, work, |event| match event {
        Event::Done(answer) => {
            worst = worst.max(answer.exit);
            progress.add(1);
            output.answer(&answer, &progress)
        }
        Event::Waiting => output.flush(),
    })?;
    drop(progress);
    output.finish()?;
    Ok(worst)
}

impl Item {
    /// A tutor that reports how full the board is, when it is the only one being worked on.
    pub fn tutor<'a>(&self, tutor: &'a Tutor, progress: &ProgressMeter) -> Cow<'a, Tutor> {
        if self.one_of_many {
            Cow::Borrowed(tutor)
        } else {
            Cow::Owned(progress.following(tutor.clone()))
        }
    }

    /// Starts a page with a line that tells this board from the others.
    pub fn page(&self, style: Style) -> TextPage {
        let mut page = color::page(style);
        if self.one_of_many {
            page.heading(&harmless(&format!("==== {} ====", self.place())));
            let heading = page.take();
            page.verbatim(if self.number > 1 { "\n" } else { "" });
            page.verbatim(&heading);
        }
        page
    }
}

impl Output {
    /// Writes one board's answer, clear of the progress bar.
    pub fn answer(&mut self, answer: &Answer, progress: &ProgressMeter) -> io::Result<()> {
        if answer.exit == Exit::Done || !answer.text.is_empty() {
            self.count_as_result();
        }
        if answer.complaint.is_empty() && !self.is_terminal() {
            return self.write_all(answer.text.as_bytes());
        }
        if self.is_in_pager() && is_interactive() {
            progress.hide();
            self.write_all(answer.text.as_bytes())?;
            if !answer.complaint.is_empty() {
                write_complaint(self, &answer.complaint)?;
            }
            return Ok(());
        }
        progress.suspend(|| {
            self.write_all(answer.text.as_bytes())?;
            self.flush()?;
            if !answer.complaint.is_empty() {
                complain(&answer.complaint);
            }
            Ok(())
        })
    }
}
