use serde_json::{Value, json};

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn reply(request: &Value) -> Value {
    serde_json::from_str(&super::respond(&request.to_string(), |_| {})).unwrap()
}

fn ask(request: Value) -> Value {
    let mut reply = reply(&request);
    assert_eq!(reply["error"], Value::Null, "{request}");
    reply["answer"].take()
}

fn opened(text: &str) -> Value {
    let read = ask(json!({ "ask": "read", "name": "test", "bytes": text.as_bytes() }));
    ask(json!({ "ask": "begin", "game": read["games"][0]["game"] }))
}

fn edited(game: &Value, edit: Value) -> Value {
    ask(json!({ "ask": "edit", "game": game, "edit": edit }))["game"].take()
}

fn view(game: &Value) -> Value {
    ask(json!({ "ask": "view", "game": game }))
}

/// Each hint must change the game for good, so there can be no more of them than candidates.
fn assert_hints_solve(mut game: Value) {
    for _ in 0..729 {
        match ask(json!({ "ask": "hint", "game": game }))["after"].take() {
            Value::Null => return assert_eq!(view(&game)["solved"], true, "{game}"),
            after => game = after,
        }
    }
    panic!("the hints go round in a circle at {game}");
}

#[test]
fn applied_hints_solve_a_puzzle_whatever_its_marks() {
    for seed in 0..3 {
        let bare = ask(json!({ "ask": "generate", "band": "hard", "seed": seed }));
        let filled = edited(&bare, json!({ "kind": "fill-marks" }));
        let mut notes = filled.clone();
        notes["mark_style"] = json!("partial");
        let mut stale = bare.clone();
        stale["marks"] = json!(vec!["123456789"; 81]);
        [bare, filled, notes, stale]
            .into_iter()
            .for_each(assert_hints_solve);
    }
}

#[test]
fn a_puzzle_made_of_marks_can_be_played_to_the_end() {
    let game = opened(include_str!(
        "../../tests/fixtures/boards/good/sukaku_729.txt"
    ))["game"]
        .take();
    assert_eq!(game["setting_up"], false);
    assert_hints_solve(game);
}

#[test]
fn erasing_a_wrong_entry_brings_back_the_marks_that_it_hid() {
    let game = opened(EASY)["game"].take();
    let wrong = edited(
        &game,
        json!({ "kind": "write", "cell": "r1c3", "digit": 2 }),
    );
    let wrong = edited(&wrong, json!({ "kind": "fill-marks" }));
    let check = ask(json!({ "ask": "check", "game": wrong, "why": false }));
    assert_eq!(
        (&check["blamed"], &check["has_reasons"]),
        (&json!(["r1c3"]), &json!(true))
    );
    let mended = edited(&wrong, json!({ "kind": "erase", "cell": "r1c3" }));
    assert_eq!(mended, edited(&game, json!({ "kind": "fill-marks" })));
}

#[test]
fn a_link_holds_givens_entries_and_marks() {
    let game = edited(
        &opened(EASY)["game"],
        json!({ "kind": "write", "cell": "r1c3", "digit": 4 }),
    );
    let game = edited(&game, json!({ "kind": "mark", "cell": "r1c4", "digit": 6 }));
    let link = format!(
        "https://example.org/tutor/#{}",
        view(&game)["link"].as_str().unwrap()
    );
    assert_eq!(opened(&link)["game"], game);
}

#[test]
fn faulty_givens_stay_open_to_correction() {
    let begun = opened(&EASY.replacen("53.", "535", 1));
    assert_eq!(begun["game"]["setting_up"], true);
    assert_eq!(begun["problem"]["blamed"], json!(["r1c1", "r1c3"]));
    let mended = edited(&begun["game"], json!({ "kind": "erase", "cell": "r1c3" }));
    assert_eq!(ask(json!({ "ask": "begin", "game": mended })), opened(EASY));
}

#[test]
fn a_given_cannot_be_changed_in_play() {
    let game = opened(EASY)["game"].take();
    let outcome =
        ask(json!({ "ask": "edit", "game": game, "edit": { "kind": "erase", "cell": "r1c1" } }));
    assert_eq!(
        (&outcome["game"], &outcome["refusal"]),
        (&game, &json!("The 5 in r1c1 is a given."))
    );
}

#[test]
fn faulty_requests_get_an_error() {
    let mut game = opened(EASY)["game"].take();
    game["marks"] = json!(["1"]);
    for request in [
        json!(7),
        json!({ "ask": "view", "game": game }),
        json!({ "ask": "lesson", "id": "x" }),
    ] {
        assert!(reply(&request)["error"].is_string(), "{request}");
    }
}
