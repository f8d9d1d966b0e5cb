//! Where results and complaints go, and the loop that answers each board of an input.

use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
    sync::OnceLock,
};

use clap::ColorChoice;
use serde_json::json;
use tempfile::NamedTempFile;

use super::{Exit, Failure, batch::in_order, input::Item, progress::Progress};
use crate::board::Board;
use crate::diagnose::Problem;
use crate::render::{
    harmless,
    json::{ErrorJson, SCHEMA, to_line},
    terminal::Page,
};

static COLOR: OnceLock<ColorChoice> = OnceLock::new();

pub(super) fn choose_color(choice: ColorChoice) {
    match *COLOR.get_or_init(|| choice) {
        ColorChoice::Always => colored::control::set_override(true),
        ColorChoice::Never => colored::control::set_override(false),
        ColorChoice::Auto => {}
    }
}

/// Whether a person is watching, and so may be given tips.
pub(super) fn is_interactive() -> bool {
    io::stdout().is_terminal() && io::stderr().is_terminal()
}

/// Writes to standard error, which may be closed. The message may quote a user's text.
pub(super) fn complain(message: &str) {
    let lines: Vec<String> = message.lines().map(harmless).collect();
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

/// Standard output or a device, or a file that appears whole or not at all.
pub(super) enum Output {
    Stream {
        writer: BufWriter<Box<dyn Write>>,
        is_terminal: bool,
    },
    File {
        writer: BufWriter<NamedTempFile>,
        path: PathBuf,
        is_empty: bool,
    },
}

impl Output {
    pub fn standard() -> Self {
        Self::Stream {
            writer: BufWriter::with_capacity(1 << 16, Box::new(io::stdout())),
            is_terminal: io::stdout().is_terminal(),
        }
    }

    /// Refuses a path that is one of the `inputs` under any name.
    pub fn open(path: Option<&Path>, inputs: &[&Path]) -> Result<Self, Failure> {
        let Some(path) =
            path.filter(|path| *path != Path::new("-") && *path != Path::new("/dev/stdout"))
        else {
            return Ok(Self::standard());
        };
        let refuse = |cause: &dyn std::fmt::Display| {
            Failure::Usage(format!("cannot write {}: {cause}", path.display()))
        };
        if path.is_dir() {
            return Err(refuse(&"it is a folder"));
        }
        // A device or a named pipe cannot be replaced, and holds nothing that could be lost.
        if path.exists() && !path.is_file() {
            let device = std::fs::File::options()
                .write(true)
                .open(path)
                .map_err(|error| refuse(&error))?;
            return Ok(Self::Stream {
                writer: BufWriter::new(Box::new(device)),
                is_terminal: false,
            });
        }
        if inputs
            .iter()
            .chain([&Path::new("/dev/stdin")])
            .any(|input| is_same_file(input, path))
        {
            return Err(refuse(&"it is the input"));
        }
        // Writing through a link replaces its target and keeps the link.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        if !folder.is_dir() {
            return Err(refuse(&format!(
                "there is no folder called {}",
                folder.display()
            )));
        }
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(
            target
                .metadata()
                .map_or(std::os::unix::fs::PermissionsExt::from_mode(0o666), |old| {
                    old.permissions()
                }),
        );
        let file = builder
            .prefix(".tutor-")
            .tempfile_in(folder)
            .map_err(|error| refuse(&error.kind()))?;
        if COLOR.get() != Some(&ColorChoice::Always) {
            colored::control::set_override(false);
        }
        Ok(Self::File {
            writer: BufWriter::new(file),
            path: target,
            is_empty: true,
        })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(
            self,
            Self::Stream {
                is_terminal: true,
                ..
            }
        )
    }

    /// Puts a file in place. If nothing was written, any file of that name is left as it was.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        if let Self::File {
            writer,
            path,
            is_empty: false,
        } = self
        {
            writer
                .into_inner()
                .map_err(io::IntoInnerError::into_error)?
                .persist(path)?;
        }
        Ok(())
    }

    /// Writes one board's answer, clear of the progress bar.
    pub fn answer(&mut self, answer: &Answer, progress: &Progress) -> io::Result<()> {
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

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stream { writer, .. } => writer.write(bytes),
            Self::File {
                writer, is_empty, ..
            } => {
                *is_empty &= bytes.is_empty();
                writer.write(bytes)
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Stream { writer, .. } => writer.flush(),
            Self::File { writer, .. } => writer.flush(),
        }
    }
}

#[cfg(unix)]
fn is_same_file(one: &Path, other: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |path: &Path| path.metadata().ok().map(|file| (file.dev(), file.ino()));
    identity(one).is_some_and(|one| Some(one) == identity(other))
}

#[cfg(not(unix))]
fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize()
        .is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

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
    (jobs, json): (usize, bool),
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
    in_order(items, jobs, work, |answer| {
        worst = worst.max(answer.exit);
        progress.add(1);
        output.answer(&answer, &progress)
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
