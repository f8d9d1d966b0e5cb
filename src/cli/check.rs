//! `tutor check`.

use serde_json::{Value, json};

use super::{
    Exit, Failure,
    answer::{Answer, answer_each},
    input::{Input, Item},
    options::{Jobs, Techniques, TextOrJson},
    output::Output,
};
use crate::board::Cell;
use crate::coach::{Question, Reason, Report};
use crate::diagnose::{Diagnosis, Mistake};
use crate::narrate::say;
use crate::render::{
    harmless,
    json::{SCHEMA, steps_json},
    terminal::Page,
};
use crate::technique::phrase;

#[derive(Debug, clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Ask only whether a digit repeats in a row, column or box
    #[arg(long)]
    rules_only: bool,
    /// Answer for this cell only, such as r5c5
    #[arg(long)]
    cell: Option<Cell>,
    /// Say why each mistake is one. This may give away digits
    #[arg(long, conflicts_with = "rules_only")]
    why: bool,
    /// The output format
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    techniques: Techniques,
    #[command(flatten)]
    jobs: Jobs,
}

pub(super) fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let tutor = arguments.techniques.tutor()?;
    let question = Question {
        rules_only: arguments.rules_only,
        cell: arguments.cell,
        why: arguments.why,
    };
    let json = arguments.format == TextOrJson::Json;
    answer_each(
        arguments.input.items()?,
        (
            arguments.jobs.reading(arguments.input.path.as_deref()),
            json,
        ),
        Output::standard(),
        |item, board, _| {
            let diagnosis = Diagnosis::of(board, arguments.input.marks);
            let report = tutor.check(&diagnosis, question);
            Ok(match json {
                true => Answer::json(&as_json(&diagnosis, &report, question), report.valid),
                false => Answer::new(as_text(item, &diagnosis, &report, question), report.valid),
            })
        },
    )
}

fn as_text(item: &Item, diagnosis: &Diagnosis, report: &Report, question: Question) -> String {
    let mut page = Page::default();
    for sentence in &report.sentences {
        match item.one_of_many {
            true => page.text += &format!("{}{sentence}\n", harmless(&item.lead())),
            false => page.item("", sentence),
        }
    }
    for (mistake, reason) in &report.mistakes {
        let Some(reason) = reason else { continue };
        page.heading(&format!("Why {} is wrong", mistake.cell()));
        page.reason(std::slice::from_ref(&reason.text), &reason.steps);
    }
    if !item.one_of_many && !question.rules_only {
        if diagnosis.ignores_marks() {
            page.item(
                "",
                &format!(
                    "{} (--marks complete checks them.)",
                    say(&phrase!("coach.marks-ignored"))
                ),
            );
        }
        if !question.why && !report.mistakes.is_empty() {
            page.item("", "Add --why to see the reason.");
        }
        if diagnosis.solutions.count == 0
            && diagnosis.board.givens.is_none()
            && diagnosis.clashes.is_empty()
        {
            page.item(
                "",
                "If some digits are your own, give the printed puzzle with --givens to find the wrong one.",
            );
        }
    }
    page.text
}

fn as_json(diagnosis: &Diagnosis, report: &Report, question: Question) -> Value {
    let board = &diagnosis.board;
    let message = report.sentences.join(" ");
    let mut line = json!({
        "schema": SCHEMA,
        "line": board.line(),
        "title": board.title(),
        "board": board.grid,
        "givens": board.givens(),
        "candidates": board.marks.as_ref().map(|marks| &marks[..]),
        "valid": report.valid,
        "status": diagnosis.status,
        "mistakes": report.mistakes.iter().map(|(mistake, reason)| mistake_json(*mistake, reason.as_ref())).collect::<Vec<_>>(),
        "message": message,
    });
    if question.cell.is_none() {
        let clash = |clash: &crate::diagnose::Clash| json!({ "digit": clash.digit, "cells": Vec::from_iter(clash.cells), "houses": Vec::from_iter(clash.houses) });
        line["clashes"] = diagnosis.clashes.iter().map(clash).collect();
        line["solutions"] = diagnosis.solutions.count.into();
        line["ambiguous"] = json!(Vec::from_iter(diagnosis.ambiguous()));
        line["suspects"] = json!(Vec::from_iter(diagnosis.suspects));
    }
    if !report.valid {
        line["error"] = json!({ "kind": diagnosis.problem().kind, "message": message });
    }
    line
}

fn mistake_json(mistake: Mistake, reason: Option<&Reason>) -> Value {
    let mut json = match mistake {
        Mistake::Entry(entry) => {
            json!({ "cell": entry.cell, "kind": "entry", "entered": entry.digit })
        }
        Mistake::Marks(cell) => json!({ "cell": cell, "kind": "marks" }),
    };
    if let Some(reason) = reason {
        json["why"] = json!({ "text": reason.text, "steps": steps_json(&reason.steps) });
    }
    json
}
