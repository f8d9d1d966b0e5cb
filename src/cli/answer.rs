//! What a command says about one board, and the loop that answers each board of an input.

use std::io::{self, Write};

use serde_json::json;

use super::{
    Exit, Failure,
    batch::{Batch, Event},
    input::Item,
    output::{Output, complain},
    progress::Progress,
};
use crate::board::Board;
use crate::diagnose::Problem;
use crate::render::{
    harmless,
    json::{ErrorJson, SCHEMA, to_line},
    terminal::Page,
};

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
    pub fn new(text: String, is_fine: bool) -> Self {
        Self {
            text,
            complaint: String::new(),
            exit: if is_fine { Exit::Done } else { Exit::Problem },
        }
    }

    pub fn json(value: &impl serde::Serialize, is_fine: bool) -> Self {
        Self::new(to_line(value) + "\n", is_fine)
    }

    /// For a board that was read but has a problem. In JSON it still gets its line.
    pub fn refusal(item: &Item, problem: &Problem, json: bool) -> Self {
        let mut page = Page::default();
        for sentence in &problem.sentences {
            match item.one_of_many {
                true => page.text += &format!("{}{sentence}\n", item.lead()),
                false => page.item("", sentence),
            }
        }
        if problem.kind == "mistake" && !item.one_of_many {
            page.item("", "`tutor check --why` gives the reason.");
        }
        let error = ErrorJson {
            kind: problem.kind,
            message: problem.to_string(),
        };
        Self {
            text: error_line(item, error, json),
            complaint: page.text,
            exit: Exit::Problem,
        }
    }

    /// The item's board, or the answer for one that could not be read.
    pub fn board_of(item: &Item, json: bool) -> Result<&Board, Self> {
        item.board.as_ref().map_err(|error| {
            let text = error_line(
                item,
                ErrorJson {
                    kind: "unreadable",
                    message: error.message.clone(),
                },
                json,
            );
            Self {
                text,
                complaint: error.report.clone(),
                exit: Exit::Usage,
            }
        })
    }
}

fn error_line(item: &Item, error: ErrorJson, json: bool) -> String {
    if !json {
        return String::new();
    }
    let mut line = json!({ "schema": SCHEMA, "line": item.line() });
    if let Ok(board) = &item.board {
        line["puzzle"] = json!(board.grid);
    }
    line["error"] = json!(error);
    to_line(&line) + "\n"
}

/// Answers each board in order, and returns the worst exit status met.
pub(super) fn answer_each(
    items: impl Iterator<Item = Item> + Send,
    (batch, json): (Batch, bool),
    mut output: Output,
    answer: impl Fn(&Item, &Board, &Progress) -> Result<Answer, Problem> + Sync,
) -> Result<Exit, Failure> {
    let progress = Progress::new("boards done", None);
    let work = |item: Item| {
        let answered = Answer::board_of(&item, json).and_then(|board| {
            answer(&item, board, &progress)
                .map_err(|problem| Answer::refusal(&item, &problem, json))
        });
        answered.unwrap_or_else(|answer| answer)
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
    /// Reports how full the board is, when it is the only one being worked on.
    pub fn progress<'a>(&'a self, progress: &'a Progress) -> impl Fn(&crate::Position) + 'a {
        move |position| {
            if !self.one_of_many {
                progress.show("cells filled", 81 - position.empty().len(), 81);
            }
        }
    }

    /// Starts a page with a line that tells this board from the others.
    pub fn page(&self, mut page: Page) -> Page {
        if self.one_of_many {
            page.heading(&harmless(&format!(
                "==== {} ====",
                self.lead().trim_end_matches(": ")
            )));
            page.text
                .insert_str(0, if self.number > 1 { "\n" } else { "" });
        }
        page
    }
}

impl Output {
    /// Writes one board's answer, clear of the progress bar.
    pub fn answer(&mut self, answer: &Answer, progress: &Progress) -> io::Result<()> {
        if answer.exit == Exit::Done {
            self.count_as_result();
        }
        if answer.complaint.is_empty() && !self.is_terminal() {
            return self.write_all(answer.text.as_bytes());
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
