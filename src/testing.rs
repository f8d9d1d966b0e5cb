//! Helpers for the tests, and the tests that every technique of the catalogue must pass.

#[path = "../tests/cli/common/snapshot.rs"]
mod snapshot;

use std::sync::Arc;

pub(crate) use snapshot::assert_snapshot;

use crate::board::{Board, Grid};
use crate::diagnose::{Diagnosis, MarkStyle};
use crate::generate::{Rng, Symmetry, puzzle_with_clues};
use crate::grade::Band;
use crate::narrate::{Narrator, Step, Voice};
use crate::render::json::{StartJson, steps_json};
use crate::schedule::{Arguing, Start};
use crate::technique::{Catalog, CatalogEntry};
use crate::{Section, Tutor, read_boards, verify};

pub(crate) fn board(text: &str) -> Board {
    read_boards(text.as_bytes())
        .next()
        .unwrap()
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// The position of a sound board in any form that the readers take.
pub(crate) fn start(text: &str) -> Start {
    Diagnosis::of(&board(text), MarkStyle::Complete)
        .start()
        .unwrap_or_else(|problem| panic!("{text}: {problem}"))
        .0
}

pub(crate) fn technique(id: &str) -> Arc<CatalogEntry> {
    Catalog::builtin()
        .get(id)
        .unwrap_or_else(|| panic!("no technique {id}"))
        .clone()
}

/// The worked example of a technique's lesson.
pub(crate) fn example(id: &str) -> Step {
    let tutor = Tutor::new();
    let lesson = tutor.lesson(&tutor.techniques_called(id).unwrap()[0]);
    let lesson = lesson.unwrap();
    let step = lesson.sections().iter().find_map(Section::step);
    step.unwrap().clone()
}

/// All that these techniques find in a position.
pub(crate) fn survey(start: &Start, techniques: &[Arc<CatalogEntry>]) -> Vec<Step> {
    let survey = crate::Survey::within(
        crate::coach::Coach::standard(),
        start,
        techniques,
        start.setting(),
    );
    survey.steps().to_vec()
}

/// All that a technique finds in a position, after the proof checker has accepted each step.
pub(crate) fn proved_steps(id: &str, start: &Start) -> Vec<Step> {
    let steps = survey(start, &[technique(id)]);
    assert_proved(start, &steps, true);
    steps
}

/// The steps follow one another, or are `alternatives` that all start from the same position.
pub(crate) fn assert_proved(start: &Start, steps: &[Step], alternatives: bool) {
    let mut trace = serde_json::json!(StartJson::from(Narrator::new(start, false).scene()));
    trace["schema"] = 1.into();
    trace["alternatives"] = alternatives.into();
    trace["steps"] = serde_json::json!(steps_json(steps));
    verify(&trace.to_string()).unwrap_or_else(|error| panic!("{error}\n{trace}"));
    for text in steps
        .iter()
        .flat_map(|step| [step.text(), step.both_hints(), labels(step)])
    {
        assert!(
            !text.contains(['{', '}']),
            "a placeholder is left in: {text}"
        );
    }
}

fn labels(step: &Step) -> String {
    let parts = step.highlights().iter();
    parts.map(|part| part.label()).collect()
}

/// The shorter tellings of a step have sentences and facts of their own.
fn assert_proved_in_every_voice(known: &Arc<CatalogEntry>, start: &Start) {
    let schedule = crate::schedule::Schedule::standard().only(std::slice::from_ref(known));
    let found = schedule.next(&start.position, &mut start.setting(), Arguing::Argued);
    for deduction in found.into_iter().map(crate::schedule::Deduction::from) {
        for voice in [Voice::Brief, Voice::Routine] {
            let step = Narrator::new(start, false).tell(&deduction, voice);
            assert_proved(start, &[step], true);
        }
    }
}

/// Two generated puzzles of each band.
pub(crate) fn puzzles_of_every_band() -> Vec<Grid> {
    let mut bands = std::collections::BTreeMap::<_, Vec<Grid>>::new();
    for index in 0..2000 {
        let (puzzle, _) = puzzle_with_clues(
            &mut Rng::new(3, index),
            Symmetry::None,
            [0, 0, 30, 45][index as usize % 4],
        );
        let of_band = bands
            .entry(Tutor::new().grade(&Board::new(puzzle)).unwrap().band())
            .or_default();
        of_band.extend((of_band.len() < 2).then_some(puzzle));
        if bands.values().map(Vec::len).sum::<usize>() == 2 * Band::ALL.len() {
            return bands.into_values().flatten().collect();
        }
    }
    panic!("some band was never met");
}

/// Checks each technique of a family: its example is found, proved and told as in its snapshot, and its near
/// miss does not fire.
fn check_family(family: &str) {
    use crate::render::{Style, TextPage};
    for known in Catalog::builtin()
        .listed()
        .filter(|known| known.family() == family)
    {
        let id = known.id();
        let description = known.description();
        let (example, _) = crate::coach::teaching_position(known, &description.example);
        let steps = proved_steps(id, &example);
        assert_proved_in_every_voice(known, &example);
        let step = steps
            .first()
            .unwrap_or_else(|| panic!("{id} does not find its example"));
        let mut page = TextPage::new(Style {
            notation: true,
            ..Style::default()
        });
        step.hints()
            .iter()
            .for_each(|hint| page.item("Hint: ", hint));
        page.step(step);
        assert_snapshot(&format!("technique-{id}"), &page.text);

        let tempting: crate::coach::Move = description.near_miss.tempting_move.parse().unwrap();
        let (position, _) = crate::coach::teaching_position(known, &description.near_miss.position);
        assert!(
            position
                .position
                .candidates()
                .contains(tempting.candidate()),
            "{id}: the near miss's move is not open"
        );
        let makes_it = |step: &Step| {
            if tempting.is_placement() {
                step.placements()
            } else {
                step.eliminations()
            }
            .contains(&tempting.candidate())
        };
        let fires = proved_steps(id, &position).iter().any(makes_it);
        assert!(!fires, "{id} fires on its near miss");
    }
}

macro_rules! family_tests {
    ($($family:ident),*) => {
        $(#[test]
        fn $family() {
            check_family(&stringify!($family).replace('_', "-"));
        })*
    };
}
family_tests!(
    singles,
    intersections,
    subsets,
    fish,
    one_digit,
    wings,
    coloring,
    uniqueness,
    chains,
    als,
    exotic,
    forcing
);
