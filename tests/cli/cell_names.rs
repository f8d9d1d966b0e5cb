//! `--cell-names`: one setting for words, typed cells and the labels of boards.

use crate::common::{assert_snapshot, tutor, tutor_with_input};

/// An X-Wing on 8 is the next move.
const X_WING: &str =
    ".96.84.......62.9...21934..6179485..9432571..285316947..16297..72.83561..6.471.5.";

/// Everything printed by a command in which BOARD stands for the X-Wing position.
fn printed(command: &str) -> String {
    let command = command.replace("BOARD", X_WING);
    let run = tutor_with_input(
        &Vec::from_iter(command.split(' ')),
        "hint\nhint\nr9c9=1\nskip\n",
    );
    assert!(run.code < 2, "{command}: {}", run.stderr);
    run.stdout + &run.stderr
}

/// The words such as `r5c3` and `r5` in a text.
fn default_names(text: &str) -> Vec<&str> {
    let is_default = |word: &&str| {
        matches!(
            word.as_bytes(),
            [b'r' | b'c', b'1'..=b'9'] | [b'r', b'1'..=b'9', b'c', b'1'..=b'9']
        )
    };
    let words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    words.filter(is_default).collect()
}

/// The text between the tags of a page or a picture, and the descriptions for a screen reader.
fn visible(markup: &str) -> String {
    let body = markup.rsplit("</script>").next().unwrap();
    let texts = body
        .split('<')
        .filter_map(|part| Some(part.split_once('>')?.1));
    let labels = body
        .split("aria-label=\"")
        .skip(1)
        .filter_map(|part| part.split('"').next());
    Vec::from_iter(texts.chain(labels)).join(" ")
}

#[test]
fn no_command_falls_back_to_the_default_names() {
    let clash = X_WING.replacen(".96", "996", 1);
    for command in [
        "explain BOARD",
        "explain BOARD --method nonet --format markdown",
        "explain BOARD --cell r2c1",
        "explain BOARD --format html",
        "hint BOARD --level 3",
        "hint BOARD --format svg",
        "hint BOARD --all --technique fish",
        "hint BOARD --move r2c1=8",
        "hint BOARD --move r1c1-3 --technique naked-pair",
        "check samples/mistake.sdk --why",
        "check BOARD --cell r1c2",
        &format!("solve {clash}"),
        &format!("grade {clash}"),
        "learn rules",
        "learn xy-wing",
        "practice crosshatch --seed 1 --rounds 1",
    ] {
        let read = |flags: &str| match printed(&format!("{command}{flags}")) {
            markup if markup.starts_with('<') => visible(&markup),
            // A drill echoes the move that was typed.
            text => text.replace("> r9c9=1", ""),
        };
        assert!(!default_names(&read("")).is_empty(), "{command}");
        let lettered = read(" --cell-names row-letters");
        assert_eq!(default_names(&lettered), [""; 0], "{command}");
    }
}

#[test]
fn a_typed_cell_is_read_by_the_chosen_names() {
    for (names, typed) in [
        ("row-letters", "b1-8"),
        ("spreadsheet", "A2-8"),
        ("row-letters", "r2c1-8"),
    ] {
        let run = tutor(&[
            "hint",
            X_WING,
            "--move",
            typed,
            "--cell-names",
            names,
            "--format",
            "json",
        ]);
        let line = &run.succeeded().json()[0];
        assert_eq!(line["move"], "r2c1-8");
        assert_eq!(line["steps"][0]["eliminations"][0]["cell"], "r2c1");
        assert_eq!(default_names(line["text"].as_str().unwrap()), [""; 0]);
    }
}

#[test]
fn a_trace_in_other_names_is_still_proved() {
    let trace = printed("explain BOARD --cell-names column-letters --format json");
    tutor_with_input(&["verify"], &trace).succeeded();
}

#[test]
fn boards_and_refusals_in_other_names() {
    let mut transcript = String::new();
    for flags in [
        "hint --move B1-8 --cell-names row-letters",
        "hint --move A2=8 --cell-names column-letters",
        "check --cell B1 --cell-names column-letters",
        "check --cell B1",
        "hint --move I1=8 --cell-names row-letters",
    ] {
        let run = tutor(&Vec::from_iter(flags.split(' ').chain([X_WING])));
        transcript += &format!(
            "$ tutor {flags}\n{}{}[exit {}]\n\n",
            run.stdout, run.stderr, run.code
        );
    }
    assert_snapshot("cell-names", &transcript);
}
