//! Gathers the walkthroughs of a whole input into one HTML, Markdown or PDF document.

use std::{fs, io::Write};

use super::{Arguments, format::Format};
use crate::board::Board;
use crate::cli::{
    Exit, Failure,
    batch::in_order,
    input::Item,
    output::{Answer, Output, complain},
    progress::Progress,
};
use crate::diagnose::Problem;
use crate::narrate::Walkthrough;
use crate::render::{Style, html, lessons, markdown, pdf};

pub(super) fn write(
    arguments: &Arguments,
    format: Format,
    (items, mut output): (impl Iterator<Item = Item> + Send, Output),
    explain: impl Fn(&Item, &Board, &Progress) -> Result<Walkthrough, Problem> + Sync,
) -> Result<Exit, Failure> {
    let (walkthroughs, exit) = gather(items, arguments.jobs.count(), explain)?;
    if walkthroughs.is_empty() {
        return Ok(exit);
    }
    let style = arguments.style;
    let bytes = match format {
        Format::Html => {
            html::document(&walkthroughs, &lessons::gather(&walkthroughs), style).into_bytes()
        }
        Format::Pdf => {
            let printed = pdf::document(&walkthroughs, style, arguments.paper.unwrap_or_default());
            printed
                .warnings
                .iter()
                .for_each(|warning| complain(&format!("tutor: warning: {warning}")));
            printed.bytes
        }
        _ => markdown_with_figures(arguments, &walkthroughs, style)?.into_bytes(),
    };
    output.write_all(&bytes)?;
    output.finish()?;
    Ok(exit)
}

/// The walkthroughs of the good boards, and the worst exit status met. Bad boards are reported on the way.
fn gather(
    items: impl Iterator<Item = Item> + Send,
    jobs: usize,
    explain: impl Fn(&Item, &Board, &Progress) -> Result<Walkthrough, Problem> + Sync,
) -> Result<(Vec<Walkthrough>, Exit), Failure> {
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
    let (mut walkthroughs, mut worst) = (Vec::new(), Exit::Done);
    in_order(items, jobs, work, |outcome| {
        let (walkthrough, answer) = outcome.unwrap_or_else(|refusal| (None, refusal));
        walkthroughs.extend(walkthrough);
        worst = worst.max(answer.exit);
        progress.add(1);
        if !answer.complaint.is_empty() {
            progress.suspend(|| complain(&answer.complaint));
        }
        Ok(())
    })?;
    Ok((walkthroughs, worst))
}

/// Writes the figures, if they are asked for, and returns the text that refers to them.
fn markdown_with_figures(
    arguments: &Arguments,
    walkthroughs: &[Walkthrough],
    style: Style,
) -> Result<String, Failure> {
    let Some(path) = arguments.output.as_deref().filter(|_| arguments.figures) else {
        return Ok(markdown::document(walkthroughs, style, None).text);
    };
    let name = format!(
        "{}-figures",
        path.file_stem().unwrap_or_default().to_string_lossy()
    );
    let folder = path.with_file_name(&name);
    fs::create_dir_all(&folder).map_err(|error| {
        Failure::Usage(format!(
            "cannot make the folder {}: {}",
            folder.display(),
            error.kind()
        ))
    })?;
    let document = markdown::document(walkthroughs, style, Some(&name));
    for (file, svg) in &document.figures {
        let mut output = Output::open(Some(&folder.join(file)), &arguments.input.paths())?;
        output.write_all(svg.as_bytes())?;
        output.finish()?;
    }
    Ok(document.text)
}
