use std::sync::Arc;

use tutor_board::{
    Board, Candidate, Candidates, Cell, Digit, Digits, Grid, MarkStyle, Position, Symmetry,
};
use tutor_render::Step;
use tutor_solve::diagnose::{Diagnosis, Mistake, Status};
use tutor_solve::generate::{Rng, minimal_puzzle};
use tutor_solve::schedule::{Schedule, Start};
use tutor_techniques::{Catalog, CatalogEntry};
use tutor_testing::{assert_proved, start, teaching_position, technique};

use super::*;
use crate::check::why_not;
use crate::coach::Coach;
use crate::course::TechniqueInfo;
use crate::drill::is_next;
use crate::hint::Survey;
use crate::tutor::Tutor;

const X_WING: &str =
    ".9..8.........2.9...21.34..617..85....3.5.1....53..947..16.97...2.8.........7..5.";
const X_WING_PLAYED: &str =
    ".96.84.......62.9...21934..6179485..9432571..285316947..16297..72.83561..6.471.5.";

/// A generated puzzle with some of its cells filled in correctly, and its solution.
fn played(seed: u64) -> (Board, Grid, Rng) {
    let mut rng = Rng::new(5, seed);
    let (puzzle, solution) = minimal_puzzle(&mut rng, Symmetry::None);
    let mut gaps: Vec<Cell> = Position::new(&puzzle).empty().iter().collect();
    rng.shuffle(&mut gaps);
    let kept = gaps[..seed as usize % 40]
        .iter()
        .copied()
        .collect::<tutor_board::Cells>()
        | puzzle.filled();
    (
        Board {
            givens: Some(puzzle.filled()),
            ..Board::new(solution.only(kept))
        },
        solution,
        rng,
    )
}

fn false_candidates(board: &Board, solution: &Grid) -> Vec<Candidate> {
    let truths: Candidates = solution.placed().collect();
    (Candidates::of(Position::new(&board.grid).empty(), Digits::ALL) - truths)
        .iter()
        .collect()
}

#[test]
fn every_planted_wrong_entry_is_found() {
    for seed in 0..300 {
        let (board, solution, _) = played(seed);
        for wrong in false_candidates(&board, &solution) {
            let mut spoiled = board.clone();
            spoiled.grid.set(wrong.cell, Some(wrong.digit));
            assert_eq!(
                Diagnosis::of(&spoiled, MarkStyle::Auto).mistakes,
                [Mistake::Entry(wrong)],
                "{}",
                spoiled.grid
            );
        }
    }
}

#[test]
fn without_givens_the_wrong_entry_is_among_the_suspects() {
    for seed in 0..300 {
        let (board, solution, mut rng) = played(seed);
        let mut wrongs = false_candidates(&board, &solution);
        rng.shuffle(&mut wrongs);
        let mut grid = board.grid;
        grid.set(wrongs[0].cell, Some(wrongs[0].digit));
        assert!(
            Diagnosis::of(&Board::new(grid), MarkStyle::Auto)
                .suspects
                .contains(wrongs[0].cell),
            "{grid}"
        );
    }
}

#[test]
fn the_reason_for_a_wrong_entry_is_a_proof() {
    for seed in 0..60 {
        let (board, solution, _) = played(seed);
        let start = Diagnosis::of(&board, MarkStyle::Auto).start().unwrap().0;
        let open = false_candidates(&board, &solution)
            .into_iter()
            .find(|&c| start.position.candidates().contains(c));
        let Some(wrong) = open else { continue };
        let steps = why_not(Coach::standard(), &start, wrong).steps;
        assert_proved(&start, &steps, false);
        let last = steps.last().unwrap();
        assert!(
            last.eliminations.contains(&wrong)
                || last
                    .placements()
                    .first()
                    .copied()
                    .is_some_and(|placed| placed.clashes().contains(wrong))
        );
    }
}

#[test]
fn a_wrongly_erased_mark_is_found_and_partial_marks_are_not_blamed() {
    for seed in 0..100 {
        let (board, solution, _) = played(seed % 20 + seed / 20 * 40);
        let position = Position::new(&board.grid);
        let cell = position
            .empty()
            .iter()
            .find(|&cell| position.marks(cell).len() > 1)
            .unwrap();
        let mut marks = std::array::from_fn(|index| position.marks(Cell::at(index)));
        marks[cell.index()] -= solution.get(cell).unwrap();
        let complete = Board {
            marks: Some(Box::new(marks)),
            ..board.clone()
        };
        assert_eq!(
            Diagnosis::of(&complete, MarkStyle::Auto).mistakes,
            [Mistake::Marks(cell)]
        );
        assert_eq!(
            Diagnosis::of(&complete, MarkStyle::Partial).status,
            Status::Unique
        );

        let mut notes = [Digits::NONE; 81];
        notes[cell.index()] = marks[cell.index()];
        let partial = Board {
            marks: Some(Box::new(notes)),
            ..board
        };
        assert_eq!(
            Diagnosis::of(&partial, MarkStyle::Auto).status,
            Status::Unique
        );
        assert_eq!(
            Diagnosis::of(&partial, MarkStyle::Complete).mistakes,
            [Mistake::Marks(cell)]
        );
    }
}

#[test]
fn a_digit_that_some_solution_has_is_never_called_wrong() {
    for seed in 0..100 {
        let (puzzle, _) = minimal_puzzle(&mut Rng::new(6, seed), Symmetry::None);
        let givens = puzzle.filled() - puzzle.filled().first().unwrap();
        let ambiguous = Diagnosis::of(&Board::new(puzzle.only(givens)), MarkStyle::Auto);
        let grid = ambiguous
            .solutions
            .second
            .unwrap()
            .only(givens | ambiguous.ambiguous());
        let diagnosis = Diagnosis::of(
            &Board {
                givens: Some(givens),
                ..Board::new(grid)
            },
            MarkStyle::Auto,
        );
        assert_eq!(
            (diagnosis.status, diagnosis.mistakes.len()),
            (Status::Multiple, 0)
        );
    }
}

#[test]
fn typing_back_only_the_placed_digits_finishes_puzzles_of_every_band() {
    for puzzle in tutor_testing::puzzles_of_every_band() {
        let mut grid = puzzle;
        while grid.filled().len() < 81 {
            let start = Start::puzzle(&grid);
            let hint = Hint::easiest(Coach::standard(), &start, &Focus::new());
            let placed = hint
                .steps()
                .last()
                .and_then(|step| step.placements().first().copied())
                .unwrap_or_else(|| panic!("no digit for {grid}"));
            let nudge = hint.text(HintLevel::Technique);
            assert!(!nudge.contains(&placed.to_string()), "{nudge:?} spoils");
            assert_proved(&start, hint.steps(), false);
            grid.set(placed.cell, Some(placed.digit));
        }
        assert_eq!(
            Diagnosis::of(&Board::new(grid), MarkStyle::Auto).status,
            Status::Unique
        );
    }
}

#[test]
fn a_hint_respects_the_marks_that_a_player_has_crossed_out() {
    let mut start = start(X_WING_PLAYED);
    start.written = Some(*start.position.candidates());
    while !start.position.is_solved() {
        let steps = Hint::easiest(Coach::standard(), &start, &Focus::new())
            .steps()
            .to_vec();
        assert!(steps.iter().all(|step| step.marks_needed().is_empty()));
        assert_proved(&start, &steps, false);
        for step in steps {
            start
                .position
                .remove(&step.eliminations.iter().copied().collect());
            (step.placements.iter()).for_each(|&placed| start.position.place(placed));
        }
        start.written = Some(*start.position.candidates());
    }
}

#[test]
fn a_survey_of_the_whole_profile_reaches_every_false_candidate() {
    let known = technique("forcing-net");
    let (start, solution) = teaching_position(&known, &known.description().example);
    let steps = Survey::within(Coach::standard(), &start, &[], start.setting())
        .steps()
        .to_vec();
    assert_proved(&start, &steps, true);
    let placed = steps
        .iter()
        .flat_map(|step| step.placements().iter().copied())
        .map(Candidate::clashes)
        .collect::<Candidates>();
    let removed = steps
        .iter()
        .flat_map(|step| step.eliminations.clone())
        .collect::<Candidates>();
    assert_eq!(
        *start.position.candidates() - placed - removed,
        solution.only(start.position.empty()).placed().collect()
    );
}

#[test]
fn the_reason_for_an_entry_does_not_lean_on_other_entries() {
    let givens = Board::new(X_WING.parse().unwrap());
    let solved = Board {
        givens: Some(givens.grid.filled()),
        ..Board::new(*Tutor::new().solve(&givens).unwrap().grid())
    };
    let options = ExplainOptions::new().for_cell("r1c1".parse().unwrap());
    let texts = |board: &Board| -> Vec<String> {
        let walkthrough = Tutor::new().explain_with(board, &options).unwrap();
        walkthrough.steps().iter().map(Step::text).collect()
    };
    assert!(texts(&givens).len() > 1);
    assert_eq!(texts(&solved), texts(&givens));
    let walkthrough = Tutor::new().explain_with(&solved, &options).unwrap();
    assert!(walkthrough.opening()[0].starts_with("Why is r1c1 "));
}

#[test]
fn a_digit_that_takes_the_place_of_a_single_is_answered_with_that_single() {
    let start = start(include_str!("../samples/easy.txt"));
    let wrong = Candidate::of("r3c7".parse().unwrap(), Digit::new(1).unwrap());
    let reason = why_not(Coach::standard(), &start, wrong);
    let [step] = reason.steps() else {
        panic!("one step")
    };
    assert_eq!(step.technique(), "crosshatch");
    assert!(step.placements()[0].clashes().contains(wrong));
}

#[test]
fn moves_get_the_verdict_that_they_deserve() {
    let board = Board::new(X_WING_PLAYED.parse().unwrap());
    let judge = |text: &str, claimed: &[Arc<CatalogEntry>]| {
        let focus = Focus::new().on_techniques(
            claimed
                .iter()
                .cloned()
                .map(|known| Coach::standard().info(known)),
        );
        Tutor::new()
            .judge_with(&board, text.parse().unwrap(), &focus)
            .unwrap()
    };
    assert_eq!(judge("r2c1-8", &[]).verdict(), Verdict::Follows);
    assert_eq!(
        judge("r2c1-8", &[technique("x-wing")]).by_technique(),
        Some(true)
    );
    assert_eq!(
        judge("r2c1-8", &[technique("naked-pair")]).by_technique(),
        Some(false)
    );
    assert_eq!(judge("r2c1=8", &[]).verdict(), Verdict::False);
    assert_eq!(judge("r2c1=9", &[]).verdict(), Verdict::False);
    assert_eq!(judge("r1c2=9", &[]).verdict(), Verdict::Done);
    assert_eq!(judge("r1c2-9", &[]).verdict(), Verdict::False);
    let last = Tutor::new()
        .explain(&Board::new(X_WING.parse().unwrap()))
        .unwrap()
        .steps
        .pop()
        .unwrap()
        .placements()
        .first()
        .copied()
        .unwrap();
    let far = judge(&format!("{}={}", last.cell, last.digit), &[]);
    assert_eq!(far.verdict(), Verdict::NeedsSteps);
    assert_proved(&start(X_WING_PLAYED), far.steps(), false);
}

#[test]
fn each_teaching_position_needs_its_technique() {
    let mut needless = Vec::new();
    for known in Catalog::builtin().listed() {
        let description = known.description();
        for (index, text) in [&description.example]
            .into_iter()
            .chain(&description.practice)
            .enumerate()
        {
            if !is_next(
                Schedule::standard(),
                known,
                &teaching_position(known, text).0,
            ) {
                needless.push(format!("{} #{index}", known.id()));
            }
        }
    }
    assert!(
        needless.is_empty(),
        "something easier applies in {needless:?}"
    );
}

#[test]
fn each_drill_needs_its_technique_and_accepts_its_move() {
    for known in Catalog::builtin().listed() {
        let drill = Tutor::new()
            .drill(&Coach::standard().info(known.clone()), 7, 0)
            .unwrap();
        assert!(
            is_next(Schedule::standard(), known, &drill.start),
            "{}",
            known.id()
        );
        let step = drill.hint().steps().last().unwrap().clone();
        let played = step
            .placements()
            .first()
            .copied()
            .map_or_else(|| Move::Eliminate(step.eliminations[0]), Move::Place);
        assert_eq!(
            drill.judge(played).by_technique(),
            Some(true),
            "{}",
            known.id()
        );
        assert_eq!(drill.judge(played.opposite()).verdict(), Verdict::False);
    }
}

#[test]
fn the_course_has_every_technique_once_and_each_has_a_whole_lesson() {
    let taught: Vec<_> = Tutor::new().course().techniques().cloned().collect();
    assert_eq!(taught.len(), Catalog::builtin().listed().count());
    for known in Catalog::builtin().listed() {
        assert!(
            taught.iter().any(|other| other.id() == known.id()),
            "{} is not taught",
            known.id()
        );
        let lesson = Tutor::new()
            .lesson(&Coach::standard().info(known.clone()))
            .unwrap();
        let [idea, spot, example, near_miss] = lesson.sections() else {
            panic!("four sections")
        };
        assert!(
            [idea, spot, near_miss]
                .iter()
                .all(|section| !section.paragraphs().is_empty()),
            "{}",
            known.id()
        );
        assert!(
            example.step().is_some() && near_miss.diagram().is_some(),
            "{}",
            known.id()
        );
    }
}

#[test]
fn the_board_of_the_rules_has_two_solutions() {
    let rules = Tutor::new().rules();
    let diagram = rules.sections().last().unwrap().diagram().unwrap();
    assert_eq!(
        tutor_search::solutions_of(&tutor_board::Rules::CLASSIC, diagram.grid(), 9).count,
        2
    );
}

/// docs/techniques.md, from the same YAML as the lessons.
fn reference() -> String {
    let mut page = String::from(
        "# Techniques\n\nEvery technique, easiest first. `tutor learn ID` adds a worked example and a false sighting.\n\n\
         <!-- Made from techniques/*.yaml. To renew it, run: INSTA_UPDATE=always cargo test reference -->\n",
    );
    for chapter in Tutor::new().course().chapters() {
        page += &format!("\n## {}\n", chapter.title());
        for TechniqueInfo(known, _) in chapter.techniques() {
            let description = known.description();
            let prose = known.prose(crate::Language::ENGLISH);
            let aliases = if prose.aliases.is_empty() {
                String::new()
            } else {
                format!(" Also called {}.", prose.aliases.join(", "))
            };
            page += &format!(
                "\n### {}\n\n`{}`, of the family `{}`.{aliases}\n\n",
                prose.name,
                known.id(),
                known.family()
            );
            let texts = description.lesson_texts(&tutor_wording::Naming::default());
            page += &format!("{}\n\n**To spot it.** {}\n", texts.idea, texts.spot);
        }
    }
    page
}

#[test]
fn the_technique_reference_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/techniques.md");
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        std::fs::write(path, reference()).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap().replace('\r', "") == reference(),
        "docs/techniques.md is out of date"
    );
}

#[test]
fn every_reason_is_proved_opens_with_its_question_and_closes_on_its_cell() {
    let givens: tutor_board::Grid =
        "..2.5.1..74..........9..3.6..7..3.....58....3.2.4...9.....97..53..2.......1..6..."
            .parse()
            .unwrap();
    let tutor = crate::tutor::Tutor::new();
    let puzzle = tutor_board::Board::new(givens);
    let solution = *tutor.explain(&puzzle).unwrap().solution();
    let start = tutor_solve::schedule::Start::puzzle(&givens);
    let wrong =
        *start.position.candidates() - solution.placed().collect::<tutor_board::Candidates>();
    let options = crate::check::CheckOptions::new().with_reasons();
    for tutor_board::Candidate { cell, digit } in wrong.iter().step_by(3) {
        let board = puzzle.clone().with_entry(cell, digit);
        let check = tutor.check_with(&board, &options).unwrap();
        let reason = check.reason(cell).unwrap();
        assert!(
            reason
                .text()
                .starts_with(&format!("Why can {cell} not be {digit}?"))
        );
        assert!(reason.conclusion().contains(&cell.to_string()));
        assert!(
            reason
                .conclusion()
                .ends_with(&format!("cannot be {digit}."))
        );
        tutor_testing::assert_proved(&start, reason.steps(), false);
    }
}
