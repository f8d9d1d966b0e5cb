//! What a stuck person reads: one idea of a hint, and the gist of a reason.

use std::collections::BTreeSet;

use crate::common::{assert_snapshot, tutor};

const TWO_POINTINGS: &str =
    "..97.34213.2.49.....42....978..9..4.....17.9..9..3..769....86.4......9.85.89.4...";
const FAR_FROM_A_DIGIT: &str =
    "734.2.5.6..24.....5....7....1.......4537.....29..6...43..........5..93.8.4.5..172";
/// Its trials are long, since singles have run out.
const NEEDS_CHAINS: &str =
    ".65.1....7..4.5........6.13..6....7..2..9..8.5....7.3...4..2...........18....492.";

#[test]
fn a_hint_is_one_idea_on_one_screen() {
    let mut transcript = String::new();
    for (board, flags) in [
        (TWO_POINTINGS, &["--level", "3"][..]),
        (TWO_POINTINGS, &["--define"]),
        (FAR_FROM_A_DIGIT, &["--level", "2"]),
        (FAR_FROM_A_DIGIT, &["--level", "3"]),
        (FAR_FROM_A_DIGIT, &["--idea", "2"]),
    ] {
        let run = tutor(&[&["hint", board], flags].concat()).succeeded();
        assert!(run.stdout.lines().count() <= 40, "{}", run.stdout);
        transcript += &format!("$ tutor hint {board} {}\n{}\n", flags.join(" "), run.stdout);
    }
    assert_snapshot("one-idea", &transcript);
}

#[test]
fn a_hint_on_a_grid_with_no_solution_asks_for_the_givens() {
    let typed = "532.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    assert!(tutor(&["hint", typed]).stderr.contains("--givens"));
    let told = tutor(&["hint", typed, "--givens", typed]).stderr;
    assert!(
        told.contains("no solution") && !told.contains("--givens"),
        "{told}"
    );
}

#[test]
fn json_runs_to_the_digit_unless_one_idea_is_asked_for() {
    let hint = |flags: &[&str]| {
        let arguments = [&["hint", FAR_FROM_A_DIGIT, "--format", "json"], flags].concat();
        tutor(&arguments).succeeded().json().remove(0)
    };
    let [whole, next] = [&["--level", "3"], &["--idea", "1"]].map(|flags| hint(flags));
    let steps = whole["steps"].as_array().unwrap();
    assert_eq!(
        steps.last().unwrap()["placements"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(next["steps"].as_array().unwrap()[..], steps[..1]);
    assert_eq!(next["marks_needed"], steps[0]["marks_needed"]);
    assert_eq!(next["idea_count"], whole["idea_count"]);
}

#[test]
fn an_idea_past_the_last_gives_the_last_and_says_so() {
    let run = tutor(&["hint", TWO_POINTINGS, "--idea", "4"]);
    assert!(run.stdout.contains("Write 8"), "{}", run.stdout);
    assert!(run.stderr.contains("only 1 idea"), "{}", run.stderr);
    assert_eq!(tutor(&["hint", TWO_POINTINGS, "--idea", "0"]).code, 2);
}

/// The puzzle with a digit that fits, but is wrong, in each of six cells.
fn with_six_mistakes() -> String {
    let puzzle: sudoku_tutor::Grid = NEEDS_CHAINS.parse().unwrap();
    let board = sudoku_tutor::Board::new(puzzle);
    let solution = *sudoku_tutor::Tutor::new().solve(&board).unwrap().grid();
    let mut played = puzzle;
    for cell in (sudoku_tutor::Cells::ALL - puzzle.filled())
        .iter()
        .step_by(9)
        .take(6)
    {
        let is_free = |digit| {
            cell.peers()
                .iter()
                .all(|peer| played.get(peer) != Some(digit))
        };
        let mut digits = sudoku_tutor::Digits::ALL.iter();
        let wrong = digits.find(|&digit| is_free(digit) && solution.get(cell) != Some(digit));
        played.set(cell, wrong);
    }
    played.to_string()
}

#[test]
fn many_mistakes_get_a_gist_each_and_share_their_steps() {
    let played = with_six_mistakes();
    let why = |flags: &[&str]| {
        tutor(
            &[
                &["check", "--why", "--givens", NEEDS_CHAINS, &played],
                flags,
            ]
            .concat(),
        )
    };
    assert_snapshot("gists", &why(&[]).stdout);
    let in_turn = why(&["--full"]).stdout;
    let words = Vec::from_iter(in_turn.split_whitespace());
    assert!(
        words
            .join(" ")
            .contains("This goes on from the steps above.")
    );
    let written = Vec::from_iter(words.windows(4).filter(|it| it[0] == "Write"));
    assert!(written.len() > 3, "{in_turn}");
    assert_eq!(
        BTreeSet::from_iter(&written).len(),
        written.len(),
        "{in_turn}"
    );
}
