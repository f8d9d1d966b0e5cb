//! Adds a technique from outside the crate: `cargo run --example own_technique`.

use sudoku_tutor::{
    Board, Candidate, Digits, Finding, Flow, House, Phrase, Premise, Scan, Technique, Tutor, verify,
};

/// A house lacks just two digits, and one of its two gaps can take only one of them.
struct LastTwo;

const WORDING: &str = "
name: Last two
intro: When a house has two gaps, ruling one digit out of one gap settles it.
say:
  step: '{house} lacks only {digits}. {cell} cannot be {other}, so it is {digit}. {placement}.'
";

impl Technique for LastTwo {
    fn id(&self) -> &str {
        "last-two"
    }

    fn wording(&self) -> &str {
        WORDING
    }

    fn find(&self, scan: &mut Scan<'_>) -> Flow {
        let position = scan.position();
        for house in House::all().filter(|&house| position.missing(house).len() == 2) {
            for cell in house.cells() & position.empty() {
                let Some(digit) = position.marks(cell).single() else {
                    continue;
                };
                let digits: Digits = position.missing(house);
                scan.report(
                    Finding::placing(Candidate::of(cell, digit)).costing(10),
                    |argument| {
                        argument.cite(Premise::Cell { cell });
                        let step = Phrase::new("step")
                            .with("house", house)
                            .with("digits", digits)
                            .with("cell", cell);
                        argument.say(step.with("digit", digit).with("other", digits - digit));
                    },
                )?;
            }
        }
        Flow::Continue(())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let puzzle =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let tutor = Tutor::new().add_technique(LastTwo, "full-house")?;
    let walkthrough = tutor.explain(&Board::new(puzzle.parse()?))?;
    for step in walkthrough
        .steps()
        .iter()
        .filter(|step| step.technique() == "last-two")
    {
        println!("{}", step.text());
    }
    // The proof checker knows no technique, so it proves the new steps like any others.
    println!("{} steps proved.", verify(&walkthrough.to_json())?);
    Ok(())
}

#[test]
fn the_added_technique_is_used_narrated_and_proved() {
    let puzzle =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let tutor = Tutor::new().add_technique(LastTwo, "full-house").unwrap();
    let walkthrough = tutor.explain(&Board::new(puzzle.parse().unwrap())).unwrap();
    let step = walkthrough
        .steps()
        .iter()
        .find(|step| step.technique() == "last-two")
        .unwrap();
    assert!(step.text().contains(" lacks only "), "{}", step.text());
    assert_eq!(
        verify(&walkthrough.to_json()),
        Ok(walkthrough.steps().len())
    );
    assert!(tutor.add_technique(LastTwo, "full-house").is_err());
}
