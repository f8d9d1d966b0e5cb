//! The course, its lessons and its drills.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Value, json};

use super::{slide::Slide, view::View};
use crate::coach::{Drill, Lesson, Move, Verdict, course};
use crate::narrate::{Narrator, words};
use crate::render::harmless;
use crate::technique::Known;

const RULES: &str = "rules";

pub(super) fn chapters() -> Value {
    let listed = |known: &Arc<Known>| json!({ "id": known.id(), "name": known.entry().name, "summary": known.entry().summary });
    let chapters = course().into_iter();
    chapters
        .map(|chapter| json!({ "title": chapter.title, "lessons": Value::from_iter(chapter.techniques.iter().map(listed)) }))
        .collect()
}

fn techniques() -> impl Iterator<Item = Arc<Known>> {
    course().into_iter().flat_map(|chapter| chapter.techniques)
}

fn technique(id: &str) -> Result<Arc<Known>, String> {
    techniques()
        .find(|known| known.id() == id)
        .ok_or_else(|| format!("There is no lesson called {}.", harmless(id)))
}

pub(super) fn lesson(id: &str) -> Result<Value, String> {
    let lesson = if id == RULES {
        Lesson::rules()
    } else {
        Lesson::of(&technique(id)?)
    };
    let sections = lesson.sections.iter().map(|section| {
        let words = Slide::words(&section.heading, &section.paragraphs);
        match (&section.step, &section.picture) {
            (Some(step), _) => Slide::of_step(step, words.heading),
            (None, Some((scene, figure))) => words.showing(scene, Some(figure)),
            (None, None) => words,
        }
    });
    let next = match id {
        RULES => techniques().next(),
        _ => techniques().skip_while(|known| known.id() != id).nth(1),
    };
    Ok(json!({
        "name": lesson.name,
        "sections": sections.collect::<Vec<_>>(),
        "has_drill": id != RULES,
        "next": next.map(|known| json!({ "id": known.id(), "name": known.entry().name })),
    }))
}

/// Making a drill can take hundreds of puzzles, so the last one is kept for its moves.
fn drill_of(id: &str, seed: u64) -> Result<Arc<Drill>, String> {
    static LAST: Mutex<Option<(u64, Arc<Drill>)>> = Mutex::new(None);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    let drill = match last
        .take()
        .filter(|(kept, drill)| *kept == seed && drill.technique.id() == id)
    {
        Some((_, drill)) => drill,
        None => Arc::new(Drill::new(&technique(id)?, seed, 0)),
    };
    *last = Some((seed, drill.clone()));
    Ok(drill)
}

pub(super) fn drill(id: &str, seed: u64) -> Result<Value, String> {
    let drill = drill_of(id, seed)?;
    let (hint, scene) = (
        drill.hint(),
        Narrator::new(&drill.start, false).scene().clone(),
    );
    let places = hint
        .steps
        .last()
        .is_some_and(|step| step.placement.is_some());
    let how = if places {
        "the digit that goes there"
    } else {
        "the mark to cross out"
    };
    Ok(json!({
        "name": drill.technique.entry().name,
        "task": format!("Find a move by {}. Choose a cell, then {how}.", drill.technique.spoken_name()),
        "places": places,
        "full_points": Drill::FULL_POINTS,
        "view": View::of(&scene),
        "hint": Slide::of_hint(&hint, &scene),
    }))
}

/// `slips` counts the hints and misses so far.
pub(super) fn judge(id: &str, seed: u64, played: Move, slips: usize) -> Result<Value, String> {
    let judgement = drill_of(id, seed)?.judge(played);
    let points = (judgement.by_technique == Some(true)).then(|| Drill::points(slips));
    let heading = points.map_or("Try again".into(), |points| {
        format!("Right: {}", words::counted(points, "point"))
    });
    Ok(json!({
        "points": points,
        "is_miss": points.is_none() && judgement.verdict != Verdict::Done,
        "slides": Slide::of_reason(&heading, &judgement.paragraphs, &judgement.steps),
    }))
}
