//! The course, its lessons and its drills.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Value, json};

use super::{slide::Slide, view::View};
use crate::harmless;
use crate::{Drill, Move, TechniqueInfo, Tutor, Verdict};

const RULES: &str = "rules";

pub(super) fn chapters() -> Value {
    let listed = |taught: &TechniqueInfo| json!({ "id": taught.id(), "name": taught.name(), "summary": taught.summary() });
    let course = Tutor::new().course();
    let chapters = course.chapters().iter().map(|chapter| {
        let lessons = Value::from_iter(chapter.techniques().iter().map(listed));
        json!({ "title": chapter.title(), "lessons": lessons })
    });
    chapters.collect()
}

fn technique(id: &str) -> Result<TechniqueInfo, String> {
    let course = Tutor::new().course();
    let found = course.techniques().find(|taught| taught.id() == id);
    found
        .cloned()
        .ok_or_else(|| format!("There is no lesson called {}.", harmless(id)))
}

pub(super) fn lesson(id: &str) -> Result<Value, String> {
    let tutor = Tutor::new();
    let lesson = match id {
        RULES => tutor.rules(),
        _ => tutor
            .lesson(&technique(id)?)
            .map_err(|error| error.to_string())?,
    };
    let sections = lesson.sections().iter().map(|section| {
        let words = Slide::words(section.heading(), section.paragraphs());
        match (section.step(), section.diagram()) {
            (Some(step), _) => Slide::of_step(step, words.heading),
            (None, Some(diagram)) => words.showing(diagram),
            (None, None) => words,
        }
    });
    let course = tutor.course();
    let next = match id {
        RULES => course.techniques().next(),
        _ => course
            .techniques()
            .skip_while(|taught| taught.id() != id)
            .nth(1),
    };
    Ok(json!({
        "name": lesson.name(),
        "sections": sections.collect::<Vec<_>>(),
        "has_drill": id != RULES,
        "next": next.map(|taught| json!({ "id": taught.id(), "name": taught.name() })),
    }))
}

/// Making a drill can take hundreds of puzzles, so the last one is kept for its moves.
fn drill_of(id: &str, seed: u64) -> Result<Arc<Drill>, String> {
    static LAST: Mutex<Option<(u64, Arc<Drill>)>> = Mutex::new(None);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    let drill = match last
        .take()
        .filter(|(kept, drill)| *kept == seed && drill.technique().id() == id)
    {
        Some((_, drill)) => drill,
        None => Arc::new(
            Tutor::new()
                .drill(&technique(id)?, seed, 0)
                .map_err(|error| error.to_string())?,
        ),
    };
    *last = Some((seed, drill.clone()));
    Ok(drill)
}

pub(super) fn drill(id: &str, seed: u64) -> Result<Value, String> {
    let drill = drill_of(id, seed)?;
    let hint = drill.hint();
    let places = hint
        .steps()
        .last()
        .is_some_and(|step| !step.placements().is_empty());
    let how = if places {
        "the digit that goes there"
    } else {
        "the mark to cross out"
    };
    Ok(json!({
        "name": drill.technique().name(),
        "task": format!("{} Choose a cell, then {how}.", drill.task()),
        "places": places,
        "full_points": Drill::FULL_POINTS,
        "view": View::of(&drill.diagram()),
        "hint": Slide::of_hint(&hint),
    }))
}

/// `slips` counts the hints and misses so far.
pub(super) fn judge(id: &str, seed: u64, played: Move, slips: usize) -> Result<Value, String> {
    let judgement = drill_of(id, seed)?.judge(played);
    let points = (judgement.by_technique() == Some(true)).then(|| Drill::points(slips));
    let heading = points.map_or("Try again".into(), |points| {
        format!("Right: {}", super::counted(points, "point"))
    });
    Ok(json!({
        "points": points,
        "is_miss": points.is_none() && judgement.verdict() != Verdict::Done,
        "slides": Slide::of_reason(&heading, judgement.paragraphs(), judgement.steps()),
    }))
}
