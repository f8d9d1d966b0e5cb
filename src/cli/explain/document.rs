//! Streams the walkthroughs of a whole input into one HTML, Markdown or PDF document.

use std::io::{self, Write};

use super::{Arguments, figures::FigureFolder, format::Format};
use crate::board::Board;
use crate::cli::{
    Exit, Failure,
    answer::Answer,
    batch::{Batch, Event, Pace},
    input::Item,
    output::{Output, Spool, complain},
    progress::Progress,
};
use crate::diagnose::Problem;
use crate::narrate::Walkthrough;
use crate::render::{Placing, html::HtmlDocument, markdown::MarkdownDocument, pdf::PdfDocument};

pub(super) fn write(
    arguments: &Arguments,
    format: Format,
    items: impl Iterator<Item = Item> + Send,
    mut output: Output,
    explain: impl Fn(&Item, &Board, &Progress) -> Result<Walkthrough, Problem> + Sync,
) -> Result<Exit, Failure> {
    let mut document = OpenDocument::new(arguments, format, &output)?;
    // The first walkthrough waits for a second, since a lone one is laid out differently.
    let mut first = None;
    let mut count = 0;
    let worst = explain_each(items, arguments.jobs.count(), explain, |walkthrough| {
        count += 1;
        if count == 1 {
            first = Some(walkthrough);
            return Ok(());
        }
        if let Some(first) = first.take() {
            document.add(&first, Placing::Numbered(1), &mut output)?;
        }
        document.add(&walkthrough, Placing::Numbered(count), &mut output)
    })?;
    if let Some(only) = first {
        document.add(&only, Placing::Alone, &mut output)?;
    }
    if count > 0 {
        document.finish(arguments, &mut output)?;
    }
    output.finish()?;
    Ok(worst)
}

/// A document under way. The text formats start with their contents, so their bodies wait in a spool.
enum OpenDocument {
    Html(HtmlDocument, Spool),
    Markdown(MarkdownDocument, Spool, Option<FigureFolder>),
    Pdf(Box<PdfDocument>),
}

impl OpenDocument {
    fn new(arguments: &Arguments, format: Format, output: &Output) -> io::Result<Self> {
        let style = arguments.style;
        Ok(match format {
            Format::Html => Self::Html(HtmlDocument::new(style), output.spool()?),
            Format::Pdf => {
                let paper = arguments.paper.unwrap_or_default();
                Self::Pdf(Box::new(PdfDocument::new(style, paper)))
            }
            _ => {
                let folder = match arguments.output.as_deref().filter(|_| arguments.figures) {
                    Some(path) => Some(FigureFolder::beside(path, output.spool()?)),
                    None => None,
                };
                let name = folder.as_ref().map(|folder| folder.name.clone());
                Self::Markdown(MarkdownDocument::new(style, name), output.spool()?, folder)
            }
        })
    }

    fn add(
        &mut self,
        walkthrough: &Walkthrough,
        placing: Placing,
        output: &mut Output,
    ) -> io::Result<()> {
        match self {
            Self::Html(html, body) => body.write_all(html.article(walkthrough, placing).as_bytes()),
            Self::Markdown(markdown, body, folder) => {
                let chapter = markdown.chapter(walkthrough, placing);
                if let Some(folder) = folder {
                    for (name, svg) in chapter.figures {
                        folder.add(name, &svg)?;
                    }
                }
                body.write_all(chapter.text.as_bytes())
            }
            Self::Pdf(pdf) => pdf.add(walkthrough, placing, output),
        }
    }

    fn finish(self, arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
        match self {
            Self::Html(html, body) => {
                let frame = html.frame();
                output.write_all(frame.before.as_bytes())?;
                io::copy(&mut body.read_back()?, output)?;
                output.write_all(frame.after.as_bytes())?;
            }
            Self::Markdown(markdown, body, folder) => {
                output.write_all(markdown.contents().as_bytes())?;
                io::copy(&mut body.read_back()?, output)?;
                if let Some(folder) = folder {
                    folder.publish(&arguments.techniques.files_with(arguments.input.paths()))?;
                }
            }
            Self::Pdf(pdf) => {
                for warning in pdf.finish(output)? {
                    complain(&format!("tutor: warning: {warning}"));
                }
            }
        }
        Ok(())
    }
}

/// Hands the walkthrough of each good board to `take`, reports the bad ones, and returns the worst exit status met.
fn explain_each(
    items: impl Iterator<Item = Item> + Send,
    jobs: usize,
    explain: impl Fn(&Item, &Board, &Progress) -> Result<Walkthrough, Problem> + Sync,
    mut take: impl FnMut(Walkthrough) -> io::Result<()>,
) -> io::Result<Exit> {
    let progress = Progress::new("boards done", None);
    let work = |item: Item| {
        let board = Answer::board_of(&item, false)?;
        let mut walkthrough = explain(&item, board, &progress)
            .map_err(|problem| Answer::refusal(&item, &problem, false))?;
        if item.one_of_many {
            // Numbered by its place in the input, even after a board that was left out.
            walkthrough
                .title
                .get_or_insert_with(|| format!("Puzzle {}", item.number));
        }
        if walkthrough.is_complete() {
            return Ok((Some(walkthrough), Answer::default()));
        }
        let complaint = format!("{}{}", item.lead(), walkthrough.closing.join(" "));
        Ok((
            Some(walkthrough),
            Answer {
                complaint,
                exit: Exit::Problem,
                ..Answer::default()
            },
        ))
    };
    let mut worst = Exit::Done;
    let pace = Pace::Bulky;
    Batch { jobs, pace }.run(items, work, |event| {
        let Event::Done(outcome) = event else {
            return Ok(());
        };
        let (walkthrough, answer) = outcome.unwrap_or_else(|refusal| (None, refusal));
        worst = worst.max(answer.exit);
        progress.add(1);
        if !answer.complaint.is_empty() {
            progress.suspend(|| complain(&answer.complaint));
        }
        walkthrough.map_or(Ok(()), &mut take)
    })?;
    Ok(worst)
}
