//! Seeded properties: any puzzle reads back, and no input panics.

use super::*;
use crate::fixtures::{fixture, fixtures};
use crate::forms::{drawn_forms, line_forms, sheet_and_code_forms};
use crate::variations::assert_reads_back;

pub fn seeded(cases: u32) -> TestRunner {
    let config = Config {
        cases,
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Config::default()
    };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// Clues that break no rule, and a grid that solves them.
pub fn puzzles() -> impl Strategy<Value = (String, String)> {
    let digits = Just(('1'..='9').collect::<Vec<_>>()).prop_shuffle();
    let kept = proptest::sample::subsequence((0..81).collect::<Vec<usize>>(), 22..60);
    let puzzle_of = |(digits, kept): (Vec<char>, Vec<usize>)| {
        let solution: String = SOLVED
            .bytes()
            .map(|digit| digits[usize::from(digit - b'1')])
            .collect();
        let clue = |(at, digit)| if kept.contains(&at) { digit } else { '.' };
        (solution.chars().enumerate().map(clue).collect(), solution)
    };
    // A GNOME Sudoku code cannot count all nine of a digit.
    let has_no_full_digit =
        |(puzzle, _): &(String, String)| ('1'..='9').all(|digit| puzzle.matches(digit).count() < 9);
    (digits, kept)
        .prop_map(puzzle_of)
        .prop_filter("a digit is complete", has_no_full_digit)
}

#[test]
fn any_puzzle_reads_back_in_every_form() {
    let result = seeded(200).run(&puzzles(), |(puzzle, _)| {
        // A sheet that drops empty fields cannot show an empty last column.
        prop_assume!(puzzle.chars().skip(8).step_by(9).any(|cell| cell != '.'));
        assert_reads_back(&puzzle);
        Ok(())
    });
    result.unwrap();
}

#[test]
fn the_shortcut_for_a_bare_line_agrees_with_the_full_reader() {
    let lines = prop_oneof![
        puzzles().prop_map(|(puzzle, _)| puzzle),
        puzzles().prop_map(|(_, solution)| solution),
        "[0-9.]{81}",
        "[01]{81}",
        "[1-4.]{16}\\.{65}",
    ];
    let result = seeded(1000).run(&lines, |line| {
        let Some(board) = tutor_read::bare_board(&line) else {
            prop_assert!(line.ends_with(&"0".repeat(20)), "{line}");
            return Ok(());
        };
        let read: Result<Vec<_>, _> = sudoku_tutor::read_boards(line.as_bytes()).collect();
        prop_assert_eq!(read.ok(), Some(vec![board]), "{}", line);
        Ok(())
    });
    result.unwrap();
}

#[test]
fn damaged_input_never_panics_or_goes_unanswered() {
    let mut samples: Vec<Vec<u8>> = fixtures().keys().map(|name| fixture(name)).collect();
    samples.extend(
        [line_forms(B), drawn_forms(B), sheet_and_code_forms(B)]
            .concat()
            .into_iter()
            .map(String::into_bytes),
    );
    let patch = prop_oneof![
        "[0-9.,;|:\\[\\]{}\"'\\\\#+*<>=&%/\t\r\n xuIEré…│５“-]{0,3}".prop_map(String::into_bytes),
        vec(any::<u8>(), 0..3)
    ];
    let edits = vec(
        (any::<Index>(), prop_oneof![0..3_usize, 0..200_usize], patch),
        1..5,
    );
    let result = seeded(20_000).run(&(any::<Index>(), edits), |(sample, edits)| {
        let mut bytes = sample.get(&samples).clone();
        for (at, length, patch) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), patch);
        }
        prop_assert!(!read(&bytes).is_empty());
        Ok(())
    });
    result.unwrap();
}
