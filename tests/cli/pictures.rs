//! Boards from pictures. `vision/train/fixtures.py` makes the pictures.

use std::fs;

use crate::common::{assert_snapshot, tutor, tutor_with_input};
use serde_json::Value;
use sudoku_tutor::Photo;

const FOLDER: &str = "tests/fixtures/pictures";
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn path(name: &str) -> String {
    format!("{}/{FOLDER}/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn bytes(name: &str) -> Vec<u8> {
    fs::read(path(name)).unwrap()
}

fn read(input: &str) -> Value {
    tutor(&["read", input, "--format", "json"]).json().remove(0)
}

/// The kind and the message.
fn refusal(file: &[u8]) -> (String, String) {
    let error = Photo::decode(file)
        .and_then(|photo| photo.read())
        .unwrap_err();
    (error.kind().into(), error.to_string())
}

#[test]
fn each_picture_gives_its_givens_entries_and_clear_marks() {
    let mut labels = csv::Reader::from_path(path("labels.csv")).unwrap();
    let rows: Vec<[String; 5]> = labels.deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 6);
    for [name, _, board, givens, marks] in rows {
        let found = read(&path(&name));
        assert_eq!(found["board"], board.replace('?', "."), "{name}");
        assert_eq!(found["givens"], givens, "{name}");
        if name == "dark-app.png" {
            let marks: Vec<_> = marks.split(' ').map(|cell| cell.replace('.', "")).collect();
            assert_eq!(found["candidates"], serde_json::json!(marks));
        } else {
            assert_eq!(found["candidates"], Value::Null, "{name}");
        }
    }
}

#[test]
fn commands_show_what_they_read_and_check_names_the_wrong_entry() {
    let mut transcript = String::new();
    for (command, name, code) in [
        ("check", "wrong-entry.jpg", 1),
        ("hint", "dark-app.png", 0),
        ("read", "notes-upside-down.webp", 0),
        ("hint", "killer.png", 2),
        ("hint", "six-by-six.png", 2),
        ("hint", "cut-off.png", 2),
        ("hint", "without-lines.png", 2),
    ] {
        let run = tutor(&[command, &format!("{FOLDER}/{name}")]);
        assert_eq!(run.code, code, "{name}: {}", run.stderr);
        transcript += &format!("$ tutor {command} {name}\n{}{}\n", run.stderr, run.stdout);
    }
    assert!(transcript.contains("4 in r3c7"), "{transcript}");
    assert_snapshot("pictures", &transcript);
}

#[test]
fn what_read_prints_reads_back_the_same() {
    let good = format!("{}/tests/fixtures/boards/good", env!("CARGO_MANIFEST_DIR"));
    let texts = fs::read_dir(good)
        .unwrap()
        .map(|entry| entry.unwrap().path().display().to_string());
    for input in texts.chain(["wrong-entry.jpg", "dark-app.png"].map(path)) {
        let positions = |records: Vec<Value>| -> Vec<_> {
            let fields =
                |record: &Value| ["board", "givens", "candidates"].map(|name| record[name].clone());
            records.iter().map(fields).collect()
        };
        let expected = positions(
            tutor(&["read", &input, "--format", "json"])
                .succeeded()
                .json(),
        );
        for format in ["text", "json"] {
            let printed = tutor(&["read", &input, "--format", format]).stdout;
            let again = tutor_with_input(&["read", "-", "--format", "json"], &printed);
            assert_eq!(
                positions(again.json()),
                expected,
                "{input} as {format}:\n{printed}"
            );
        }
    }
}

#[test]
fn corners_in_any_order_give_a_grid_that_was_not_found() {
    let photo = Photo::decode(&bytes("without-lines.png")).unwrap();
    assert_eq!(photo.read().unwrap_err().kind(), "no-grid");
    let (near, far) = (0.1, 0.9);
    let reading = photo
        .read_within([[far, far], [near, near], [near, far], [far, near]])
        .unwrap();
    assert_eq!(reading.board().givens().to_string(), PUZZLE);
    assert_eq!(photo.straightened(&reading, 90).len(), 4 * 90 * 90);
    for corners in [
        [[0.5; 2]; 4],
        [[f32::NAN; 2]; 4],
        [[0.0, 0.0], [1e30, 0.0], [1e30, 1e30], [0.0, 1e30]],
    ] {
        assert_eq!(photo.read_within(corners).unwrap_err().kind(), "no-grid");
    }
}

#[test]
fn limits_are_checked_before_decoding() {
    // A GIF's header holds its width and height, with no checksum.
    let mut vast = bytes("light-app.gif");
    vast[6..10].fill(0xff);
    let (kind, message) = refusal(&vast);
    assert_eq!(kind, "too-large");
    assert!(message.contains("65535x65535"), "{message}");
    let mut long = bytes("wrong-entry.jpg");
    long.resize(Photo::MAX_BYTES + 1, 0);
    assert_eq!(refusal(&long).0, "too-large");
}

const ONE_OF_EACH_FORMAT: [&str; 4] = [
    "wrong-entry.jpg",
    "dark-app.png",
    "notes-upside-down.webp",
    "light-app.gif",
];

#[test]
fn a_file_cut_short_is_refused_and_not_read_in_part() {
    for name in ONE_OF_EACH_FORMAT {
        let file = bytes(name);
        for length in [12, 100, file.len() / 2, file.len() * 4 / 5] {
            assert_eq!(refusal(&file[..length]).0, "damaged", "{name} at {length}");
        }
    }
}

#[test]
fn a_damaged_header_is_an_error_and_no_panic() {
    let mut random = oorandom::Rand32::new(1);
    for name in ONE_OF_EACH_FORMAT {
        let damaged = (0..40).map(|_| {
            let mut file = bytes(name);
            for _ in 0..4 {
                file[random.rand_range(4..300) as usize] = random.rand_u32() as u8;
            }
            Photo::decode(&file)
        });
        assert!(damaged.filter(Result::is_err).count() > 0, "{name}");
    }
}
