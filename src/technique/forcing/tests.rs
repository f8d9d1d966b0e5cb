use crate::technique::{Argument, Finding, Goal, Scan};
use crate::testing::{board, proved_steps, start, technique};
use crate::{Tutor, verify};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Puzzles with Sudoku Explainer's ratings, in tenths.
const RATED: [(&str, u8); 13] = [
    (
        "9.2..475....7.5....6.9.....5.4.....6.1..........5...2..218..54...6.........2.1.7.",
        65,
    ),
    (
        "617.8......83......4..1.7..........61......5..25.....72.3..8.....6..7.12...46..3.",
        66,
    ),
    (
        ".8.....2.6.5..2..9..2.98.3.........5.......4...815.2...19..56..2.64.........6..8.",
        68,
    ),
    (
        "....69...9.........64.2.......246.7.8..1...29..7.95.6...96.74.2.....4..1..1.5.7..",
        70,
    ),
    (
        "3..8.2....8..36.........4....1.6.....3..48..6.7.....9.......3.8....1.74.1....3..2",
        72,
    ),
    (
        "26...4.1...5..8....1..6...5.27..5.......8...9..1.2.8.......71...9.....42......6..",
        74,
    ),
    (
        "..8.4.............4..7.1.......19.355.....4.1..3...7..69.17.5.4.1..9...3.4...59.6",
        76,
    ),
    (
        "..27..185........9.89...76.9.....51.517.3......8.....32.5.61.3.........1.7.8..92.",
        79,
    ),
    (
        ".....5216....8..5.........9..2......74.82.1..1.857.9...5.2...8.........7861.9....",
        82,
    ),
    (
        "...4..82...3......7....9.4........3.4.5..1.......2.9..1..8..4......17..5..854.2.9",
        84,
    ),
    (
        "5....9..6..4...2.92...61.7.97....43...1....2.4.2..5..........5..15.3.9..74.......",
        88,
    ),
    (
        "6....3.....8.1.....7.5.................7..5.18..9...6...1..7.8.9....86.53..64...7",
        90,
    ),
    (INKALA, 107),
];

#[test]
fn the_scale_rates_as_sudoku_explainer_does_by_steps_that_are_proved() {
    let tutor = Tutor::new()
        .with_profile(&crate::Profile::named("se").unwrap())
        .unwrap();
    for (puzzle, rating) in RATED {
        let walkthrough = tutor.explain(&board(puzzle)).unwrap();
        assert_eq!(
            walkthrough.steps.iter().map(|step| step.rating).max(),
            Some(rating),
            "{puzzle}"
        );
        assert!(
            walkthrough
                .steps
                .iter()
                .all(|step| !step.text().contains('{')),
            "{puzzle}"
        );
        verify(&walkthrough.to_json()).unwrap_or_else(|error| panic!("{puzzle}: {error}"));
    }
}

#[test]
fn a_famously_hard_puzzle_is_explained_to_the_end() {
    let trace = Tutor::new().explain(&board(INKALA)).unwrap().to_json();
    assert!(trace.contains(r#""solved":true"#) && trace.contains("nested-forcing-chain"));
    verify(&trace).unwrap();
}

#[test]
fn every_finding_is_proved_even_where_easier_moves_exist() {
    for id in [
        "nishio",
        "cell-forcing-chain",
        "house-forcing-chain",
        "forcing-net",
    ] {
        let found: usize = RATED[..4]
            .iter()
            .map(|(puzzle, _)| proved_steps(id, &start(puzzle)).len())
            .sum();
        assert!(found > 0, "{id}");
    }
}

#[test]
fn a_search_stops_without_a_step_when_the_budget_is_spent() {
    let start = start(&technique("nested-forcing-chain").entry().example);
    let mut setting = start.setting();
    setting.work_left = 100_000;
    let mut sink = |_: &Finding, _: &dyn Fn(&mut Argument), _: &mut u32| {
        panic!("a step came of an unfinished search")
    };
    let (position, indexes) = (&start.position, &mut Default::default());
    let mut scan = Scan {
        position,
        setting: &mut setting,
        indexes,
        goal: Goal::Useful,
        bound: u32::MAX,
        sink: &mut sink,
    };
    assert!(super::finders::nested(&mut scan).is_break());
    assert_eq!(setting.work_left, 0);
}
