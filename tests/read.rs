//! The board readers, through the public interface.

use std::{
    fs,
    io::{self, Read},
    path::Path,
};

use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use serde_json::{Value, json};
use sudoku_tutor::{Board, Cells, ReadError, read_boards};

fn read(input: impl AsRef<[u8]>) -> Vec<Result<Board, ReadError>> {
    read_boards(input.as_ref()).collect()
}

/// A board in the terms of `expected.json`.
fn fields(board: &Board) -> Value {
    let marks: Vec<String> = Cells::ALL.iter().map(|cell| board.marks(cell).to_string()).collect();
    json!({"board": board.grid().to_string(), "givens": board.givens().to_string(), "candidates": marks})
}

/// What each unreadable fixture's error must say, and its line. The others are faults of play, not of form.
const REFUSALS: [(&str, Option<usize>, &str); 13] = [
    ("collection_one_line_cut.sdm", Some(3), "80 cells"),
    ("collection_resaved_by_excel.csv", Some(2), "scientific notation"),
    ("grid_letter_l_for_digit.txt", Some(7), "'l' at r7c8"),
    ("grid_row_left_out.txt", Some(1), "8 rows"),
    ("grid_short_and_long_row_total_81.txt", Some(2), "8 cells"),
    ("grid_short_row.txt", Some(4), "8 cells"),
    ("hex_sixteen_by_sixteen.txt", Some(1), "16x16"),
    ("line_80_cells.txt", Some(1), "80 cells"),
    ("printout.pdf", None, "PDF"),
    ("screenshot.png", None, "PNG image"),
    ("short_share_id_only.txt", Some(1), "link"),
    ("workbook.xlsx", None, "Excel"),
    ("zero_bytes.txt", None, "empty"),
];

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/boards").join(name)).unwrap()
}

fn fixtures() -> serde_json::Map<String, Value> {
    serde_json::from_slice(&fixture("expected.json")).unwrap()
}

#[test]
fn good_fixtures_read_exactly() {
    for (name, case) in fixtures() {
        let Some(puzzles) = case["puzzles"].as_array() else { continue };
        let found = read(fixture(&name));
        assert_eq!(found.len(), puzzles.len(), "{name}: {found:?}");
        for (board, puzzle) in found.iter().zip(puzzles) {
            let mut expected = json!({"givens": puzzle["board"], "candidates": vec![""; 81]});
            expected.as_object_mut().unwrap().extend(puzzle.as_object().unwrap().clone());
            assert_eq!(board.as_ref().map(fields), Ok(expected), "{name}");
        }
    }
}

#[test]
fn bad_fixtures_are_refused_for_their_cause_or_left_to_be_judged() {
    for name in fixtures().keys().filter(|name| name.starts_with("bad/")) {
        let found = read(fixture(name));
        match REFUSALS.iter().find(|(refused, ..)| name.ends_with(refused)) {
            None => assert!(matches!(found[..], [Ok(_)]), "{name}: {found:?}"),
            Some(&(_, line, cause)) => {
                let error = found.into_iter().find_map(Result::err).expect(name);
                assert!(error.to_string().contains(cause) && error.line() == line, "{name}: {error:?}");
            }
        }
    }
}

const A: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Has an empty row, and blanks in its first and last cells.
const B: &str = "...319..54...8.91........8.....94.7.9..2.5..8...1..3....5.4.7...........7.48..23.";
const SOLVED: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Each board as its cells, and each error as `!` and its line.
fn outline(input: impl AsRef<[u8]>) -> Vec<String> {
    let show = |reading: Result<Board, ReadError>| match reading {
        Ok(board) => board.grid().to_string(),
        Err(error) => format!("!{}", error.line().unwrap_or(0)),
    };
    read(input).into_iter().map(show).collect()
}

fn only_board(input: impl AsRef<[u8]>) -> Board {
    let [reading] = read(input).try_into().unwrap();
    reading.unwrap()
}

fn titles(input: &str) -> Vec<String> {
    read(input).into_iter().map(|board| board.unwrap().title().unwrap_or("-").to_owned()).collect()
}

/// Nine lines, each made by `row` from its index and its cells.
fn rows(puzzle: &str, blank: &str, row: impl Fn(usize, &[String]) -> String) -> String {
    let cells: Vec<String> = puzzle.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells.chunks(9).enumerate().map(|(index, cells)| row(index, cells) + "\n").collect()
}

fn joined(puzzle: &str, blank: &str, between: &str) -> String {
    rows(puzzle, blank, |_, cells| cells.join(between))
}

fn boxes(cells: &[String], between: &str, bar: &str) -> String {
    cells.chunks(3).map(|third| third.join(between)).collect::<Vec<_>>().join(bar)
}

fn banded(grid: &str, rule: &str) -> String {
    let lines: Vec<&str> = grid.lines().collect();
    lines.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n")) + "\n"
}

fn nested(puzzle: &str, blank: &str, [open, close]: [&str; 2]) -> String {
    let rows = rows(puzzle, blank, |_, cells| format!("{open}{}{close}", cells.join(", ")));
    format!("{open}{}{close}", rows.trim_end().replace('\n', ",\n "))
}

fn line_forms(puzzle: &str) -> Vec<String> {
    let zeros = puzzle.replace('.', "0");
    let wide = |cell: char| char::from_u32(cell as u32 + 0xfee0).unwrap();
    vec![
        puzzle.replace('.', "_"),
        puzzle.replace('.', "X"),
        puzzle.replace('.', " "),
        puzzle.replace('.', " ") + " # no. 12",
        puzzle.replace('.', " ") + "\t7.2",
        puzzle.replace("...", "…"),
        zeros.chars().map(wide).collect(),
        format!("  {puzzle}\u{a0} "),
        format!("\"{puzzle}\""),
        format!("Try this one: {zeros}."),
        format!("puzzle = '{puzzle}'"),
        format!("123456789012 {zeros}  1.2"),
        format!("{puzzle} see https://example.com/12 = [3]"),
        format!("> > {}\n> > {}", &puzzle[..72], &puzzle[72..]),
        format!("{}\n{}\n{}", &puzzle[..27], &puzzle[27..54], &puzzle[54..]),
        joined(puzzle, ".", "").replace('\n', " "),
        joined(puzzle, ".", "").replace('\n', "/"),
        joined(puzzle, "0", " ").replace('\n', " "),
        joined(puzzle, "", ",").trim_end_matches('\n').replace('\n', ","),
        format!(":0000:x:{puzzle}:::"),
        format!("techniques,expect,case\nx-wing,found,:0300:1:{puzzle}::111::"),
        format!("id,puzzle,solution,clues,difficulty\n1,{puzzle},{SOLVED},27,2.2"),
        format!("solution;puzzle\n{SOLVED};{zeros}"),
        format!("Game No.,Sudoku Puzzle,D_TO,D_TR\n7,{zeros},1.5,1.25"),
        format!("Puzzle,Solution,Givens,Difficulty\n{puzzle},{SOLVED},25,Easy,"),
        format!("| name | puzzle |\n|---|---|\n| One | `{puzzle}` |"),
        format!("[Solve it](https://www.sudokuwiki.org/sudoku.htm?bd={zeros})."),
        format!("See sudokui.app/#p={puzzle}"),
        format!("https://sudokuexchange.com/play/?d=3&s={}&i=12", packed_for_exchange(&zeros)),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", packed_in_base_32(puzzle)),
        format!("<opensudoku><game data=\"{zeros}\"/></opensudoku>"),
    ]
}

fn packed_for_exchange(mut zeros: &str) -> String {
    let mut packed = String::new();
    while let Some(&cell) = zeros.as_bytes().first() {
        let blanks = zeros[1..].bytes().take(5).take_while(|&cell| cell == b'0').count();
        packed.extend(
            ('0'..='9').chain('A'..='Z').chain('a'..='x').nth(10 * blanks + usize::from(cell - b'0')),
        );
        zeros = &zeros[1 + blanks..];
    }
    packed
}

fn packed_in_base_32(puzzle: &str) -> String {
    let codes = puzzle.chars().map(|cell| cell.to_digit(10).map_or(1022, |digit| (1 << digit) + 1));
    codes.flat_map(|code| [code / 32, code % 32]).filter_map(|figure| char::from_digit(figure, 32)).collect()
}

fn drawn_forms(puzzle: &str) -> Vec<String> {
    let barred = |blank: &str| rows(puzzle, blank, |_, cells| boxes(cells, " ", " | "));
    let labelled = |blank: &str, label: &dyn Fn(usize) -> String| {
        let grid =
            rows(puzzle, blank, |row, cells| format!("{} | {} |", label(row + 1), boxes(cells, " ", " | ")));
        banded(&grid, "   +-------+-------+-------+")
    };
    let markdown = rows(puzzle, " ", |_, cells| format!("| {} |", cells.join(" | ")));
    let bold = rows(puzzle, "", |row, cells| {
        let cells: Vec<_> = cells.iter().map(|cell| format!(" **{cell}** ").replace("****", "")).collect();
        format!("| **R{}** |{}|", row + 1, cells.join("|"))
    });
    let delimiter = format!("\n{}|\n", "|:-:".repeat(9));
    vec![
        joined(puzzle, ".", "").replace('\n', "\r"),
        joined(puzzle, ".", "").replace('\n', "\n\n"),
        joined(puzzle, ".", "").replace("...", "…"),
        joined(puzzle, " ", ""),
        joined(puzzle, " ", " "),
        joined(puzzle, "_", "\u{a0}"),
        joined(puzzle, "*", " "),
        format!("Stuck :(\n{}", joined(puzzle, "x", " ")),
        format!("2024-03-05\n{}12", joined(puzzle, "0", "")),
        format!("Sudoku [hard]\n---------\n```\n{}```\nNo. 12345678", joined(puzzle, ".", " ")),
        format!("1 2 3 4 5 6 7 8 9\n{}", joined(puzzle, ".", " ")),
        rows(puzzle, ".", |_, cells| format!("> {}", cells.concat())),
        rows(puzzle, ".", |_, cells| format!("\t{}", boxes(cells, "", "\t"))),
        rows(puzzle, ".", |row, cells| format!("Row {}: {}", row + 1, cells.concat())),
        rows(puzzle, ".", |row, cells| format!("{} {}", row + 1, cells.join(" "))),
        banded(&barred("."), "- - - + - - - + - - -"),
        banded(&barred("0"), "- - - - - - - - - - -"),
        banded(&barred("-"), "------+-------+------"),
        banded(&barred(" "), "------+-------+------"),
        banded(&rows(puzzle, "-", |_, cells| boxes(cells, "", "|")), "---|---|---"),
        banded(&rows(puzzle, ".", |_, cells| boxes(cells, "", "|")), "---|---|---"),
        banded(&rows(puzzle, " ", |_, cells| format!("│ {} │", boxes(cells, " ", " │ "))), "├───┼───┤"),
        banded(&rows(puzzle, " ", |_, cells| format!("|| {} ||", boxes(cells, " | ", " || "))), "====="),
        format!("    1 2 3   4 5 6   7 8 9\n{}", labelled(".", &|row| row.to_string())),
        format!("    1 2 3   4 5 6   7 8 9\n{}", labelled(" ", &|row| row.to_string())),
        format!("    A B C   D E F   G H I\n{}", labelled("0", &|row| row.to_string())),
        format!("    c1 c2 c3  c4 c5 c6  c7 c8 c9\n{}", labelled("·", &|row| format!("r{row}"))),
        markdown.replacen('\n', &delimiter, 1),
        format!("|1|2|3|4|5|6|7|8|9|{delimiter}{markdown}"),
        format!("| A | B | C | D | E | F | G | H | I |\n|-|-|-|-|-|-|-|-|-|\n{markdown}"),
        format!("| | C1 | C2 | C3 | C4 | C5 | C6 | C7 | C8 | C9 |{delimiter}{bold}"),
        format!("| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |{delimiter}{bold}"),
        format!("||||||||||{delimiter}{}", markdown.replace(' ', "")),
    ]
}

fn sheet_and_code_forms(puzzle: &str) -> Vec<String> {
    let floats = |cells: &[String]| {
        cells
            .iter()
            .map(|cell| if cell.is_empty() { String::new() } else { format!("{cell}.0") })
            .collect::<Vec<_>>()
    };
    let json = nested(puzzle, "0", ["[", "]"]);
    let value: Value = serde_json::from_str(&json).unwrap();
    vec![
        joined(puzzle, "0", ","),
        rows(puzzle, "0", |_, cells| cells.join(".000000e+00 ") + ".000000e+00"),
        joined(puzzle, ".", ", "),
        joined(puzzle, "", ",").replace('\n', "\r\r\n"),
        format!("sep=;\n{}", rows(puzzle, "", |_, cells| floats(cells).join(";").replace('.', ","))),
        format!("A,B,C,D,E,F,G,H,I\n{}", joined(puzzle, "", ",")),
        format!("0,1,2,3,4,5,6,7,8\n{}", joined(puzzle, "0", ",")),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            rows(puzzle, "", |row, cells| format!("{row},{}", floats(cells).join(",")))
        ),
        format!(
            "     0    1    2    3    4    5    6    7    8\n{}",
            rows(puzzle, "", |row, cells| {
                let cells =
                    floats(cells).into_iter().map(|cell| if cell.is_empty() { "NaN".into() } else { cell });
                format!("{row}  {}", cells.collect::<Vec<_>>().join("  "))
            })
        ),
        format!("```\n{}```", rows(puzzle, "", |_, cells| cells.join(",").trim_end_matches(',').to_owned())),
        format!("Monday\n{}", rows(puzzle, "", |_, cells| cells.join("\t").trim_end().to_owned())),
        rows(puzzle, "0", |_, cells| format!("[{}]", cells.join(", "))),
        nested(puzzle, "null", ["[", "]"]),
        format!(
            "const int BOARD[9][9] =\n{}; // 9x9",
            nested(puzzle, "0", ["{", "}"]).replace("},", "}, /* 1, 2] */")
        ),
        format!("int[][] g = new int[][]{};", nested(puzzle, "0", ["{", "}"])),
        format!("let grid: [[u8; 9]; 9] = {json};"),
        format!("let grid = {};", nested(puzzle, "0", ["vec![", "]"])),
        format!("grid = {}", nested(puzzle, "None", ["(", ")"]).replace("),", "), # it's row 1")),
        format!("a = np.array({json}, dtype=np.int8)\nprint(a[0][1])"),
        json.replace(',', ""),
        format!("board = {}", nested(puzzle, "‘.’", ["[", "]"])),
        format!("rows = [\n{}]", rows(puzzle, ".", |_, cells| format!("  '{}',", cells.concat()))),
        format!("[\n{}]", rows(puzzle, "0", |_, cells| cells.join(",") + ",")),
        format!(
            "{:#}",
            json!({"size": 9, "data": {"grids": [{"value": value, "solution": SOLVED}]}, "at": [1, 2]})
        ),
        json!({"schema": 1, "puzzle": puzzle, "solution": SOLVED, "steps": [{"text": "a ] \" }"}]})
            .to_string(),
    ]
}

fn assert_reads_back(puzzle: &str) {
    for form in [line_forms(puzzle), drawn_forms(puzzle), sheet_and_code_forms(puzzle)].concat() {
        assert_eq!(outline(&form), [puzzle], "\n{form}\n{:?}", read(&form).into_iter().find_map(Result::err));
    }
}

#[test]
fn ordinary_variations_read_back() {
    assert_reads_back(A);
    assert_reads_back(B);
}

#[test]
fn grids_follow_one_another() {
    for form in [drawn_forms, sheet_and_code_forms] {
        for (first, second) in form(A).iter().zip(form(B)) {
            let text = format!("{first}\n\nPuzzle 2\n{second}");
            assert_eq!(outline(&text), [A, B], "\n{text}");
        }
    }
    assert_eq!(outline(joined(A, ".", "") + &joined(B, ".", "")), [A, B]);
    assert_eq!(outline(joined(A, "", ",") + ",,,,,,,,\n" + &joined(B, "", ",")), [A, B]);
}

#[test]
fn encodings_read_the_same_however_the_bytes_arrive() {
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }
    let text = format!("\u{feff}{A}\r\n{B}\r\n{A} Rätsel\r\n");
    let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let (little, big) = (utf16(u16::to_le_bytes), utf16(u16::to_be_bytes));
    for bytes in [text.as_bytes(), &little, &big, &little[2..], &big[2..]] {
        assert_eq!(outline(bytes), [A, B, A]);
        let boards: Vec<_> = read_boards(Trickle(bytes)).collect();
        assert_eq!(boards, read(bytes));
        assert_eq!(
            boards[2].as_ref().map(|board| (board.title(), board.line())),
            Ok((Some("Rätsel"), Some(3)))
        );
    }
}

#[test]
fn titles_come_from_columns_keys_headings_and_comments() {
    assert_eq!(
        titles(&format!("puzzle,se,name\n{A},1.2,\"Jo’s, \"\"1\"\"\"\n{B},1.2,")),
        ["Jo’s, \"1\"", "-"]
    );
    assert_eq!(titles(&format!("id,puzzle\n#1,{A}\n\"two\nlines\",{B}")), ["#1", "two\nlines"]);
    assert_eq!(
        titles(&format!("Monday\n{A}\nTuesday\n{B}\n{A} # so… hard")),
        ["Monday", "Tuesday", "so… hard"]
    );
    assert_eq!(titles(&format!("# my list\n\n{A}\n# second\n{B}\n{A}")), ["-", "second", "-"]);
    assert_eq!(
        titles(&json!([{"id": 7, "puzzle": A}, {"name": "é\n", "grid": B}]).to_string()),
        ["7", "é\n"]
    );
    for (name, title) in [
        ("sudocue_headers.sdk", "Puzzle 12 of 50"),
        ("sheet_title_row_empty_first_row.csv", "Puzzle 12, 2024-03-05"),
        ("grid_windows1252_title.txt", "Rätsel für Sonntag"),
    ] {
        assert_eq!(only_board(fixture(&format!("good/{name}"))).title(), Some(title));
    }
}

#[test]
fn what_check_prints_reads_back_with_its_entries_and_marks() {
    for name in fixtures().keys().filter(|name| name.starts_with("good/")) {
        for board in read(fixture(name)) {
            let printed = fields(&board.unwrap());
            assert_eq!(fields(&only_board(printed.to_string())), printed, "{name}");
        }
    }
}

#[test]
fn program_files_keep_givens_entries_and_marks_apart() {
    let three = String::from_utf8(fixture("good/pencilmarks_simple_sudoku_three_grids.txt")).unwrap();
    let [givens, current, marks] = three.split("\r\n\r\n\r\n").collect::<Vec<_>>()[..] else { panic!() };
    let whole = only_board(&three);
    assert_eq!(only_board(format!("{givens}\n\n{marks}")), whole);
    let played = only_board(format!("{givens}\n\n{current}"));
    assert_eq!((played.grid(), played.givens()), (whole.grid(), whole.givens()));
    let explainer = marks.replace('*', "+").replace("|-", "+-").replace("-|", "-+");
    assert_eq!(fields(&only_board(explainer))["candidates"], fields(&whole)["candidates"]);

    let cells = format!("5|0||0|3|0||1|{}", "0|258||1|".repeat(79));
    let game = only_board(format!("<opensudoku><game data='version: 2&#10;{cells}'/></opensudoku>"));
    let game = fields(&game);
    assert_eq!(
        (&game["board"], &game["givens"]),
        (&json!(format!("{:.<81}", 53)), &json!(format!("{:.<81}", 5)))
    );
    assert_eq!(game["candidates"][80], "29");
}

#[test]
fn a_bad_line_is_one_error_in_its_place() {
    type Write = fn(&str) -> String;
    let lists: [(&str, Write); 5] = [
        ("", |puzzle| puzzle.to_owned()),
        ("", |puzzle| format!("{puzzle},{SOLVED}")),
        ("", |puzzle| format!(":0000:x:{puzzle}:::")),
        ("", |puzzle| json!({"puzzle": puzzle}).to_string()),
        ("id,puzzle,solution\n", |puzzle| format!("1,{puzzle},{SOLVED}")),
    ];
    for (header, write) in lists {
        let mut faults = [&A[1..], &A[..40], &A[..41], &A[..12], &A[..9]].map(write).to_vec();
        faults.extend([write(&format!("{A}1")), write(&A.replace('9', "?")), write(A)[..30].to_owned()]);
        for (fault, bad_lines) in
            faults.iter().flat_map(|fault| (1..31).map(move |bad_lines| (fault, bad_lines)))
        {
            let is_bad = |at: usize| bad_lines >> at & 1 == 1;
            let line = |at: usize| if is_bad(at) { fault.clone() } else { write([A, B][at % 2]) };
            let text = header.to_owned() + &(0..5).map(line).collect::<Vec<_>>().join("\n");
            let number = |at: usize| at + 1 + header.lines().count();
            let expected =
                (0..5).map(|at| if is_bad(at) { format!("!{}", number(at)) } else { [A, B][at % 2].into() });
            assert_eq!(outline(&text), expected.collect::<Vec<_>>(), "\n{text}");
        }
    }
    assert_eq!(outline(format!("{A}\nnot a puzzle\n{B}\n5\n")), [A, "!2", B, "!4"]);
    assert_eq!(outline(format!("{}\n{}\n{B}", &A[..41], &A[41..])), ["!1", "!2", B]);
    assert_eq!(outline(format!("name,puzzle\n\"Jo,{A}\n\"Al\",{B}")), ["!2", B]);
    assert_eq!(outline(format!("{A}\n{}\n{B}", "1".repeat(2 << 20))), [A, "!2", B]);
}

#[test]
fn a_bad_grid_does_not_borrow_rows_from_the_next() {
    let short = banded(&joined(A, ".", " "), "").replace("4 . . 8 . 3 . . 1\n", "");
    assert_eq!(outline(format!("{short}\n{}", banded(&joined(B, ".", " "), ""))), ["!1", B]);
    let short = joined(A, "0", "").replace("400803001\n", "");
    assert_eq!(outline(format!("Grid 01\n{short}Grid 02\n{}", joined(B, "0", ""))), ["!2", B]);
}

fn assert_refused(input: impl Read, cause: &str) {
    let found: Vec<_> = read_boards(input).take(3).collect();
    let is_refused = found.len() < 3 && found.iter().all(Result::is_err);
    assert!(
        is_refused && found[0].as_ref().is_err_and(|error| error.to_string().contains(cause)),
        "{cause}: {found:?}"
    );
}

#[test]
fn what_is_ambiguous_or_foreign_is_refused_by_name() {
    let sheet = joined(A, "", ",");
    let cases = [
        ("hello\nworld".to_owned(), "no puzzle"),
        (" \n\n".into(), "empty"),
        (B.replace('.', " ").trim().into(), "counting spaces"),
        (format!("{A} {B}"), "second puzzle"),
        (A.repeat(9), "nine puzzles"),
        (format!("{}.", &A.replace('.', "0")[1..]), "80 cells"),
        (sheet.replacen("6,,,", "6,,,,", 1), "10 cells"),
        (sheet.replacen("6,,,", "6,,", 1), "8 cells"),
        (sheet.replacen('3', "#REF!", 1), "'#REF!' at r1c2"),
        (sheet.replacen("6,,,1,9,5", "n/a,,,,,", 1), "'n/a' at r2c1"),
        (A.replace('.', "o"), "'o' at r1c3"),
        (sheet.replacen("6,", "66,", 1), "'66' at r2c1"),
        (format!(",,,,,,,,\n{}", joined(&format!("{:.<81}", &A[..72]), "", ",")), "unclear"),
        (joined(A, ".", " ").replacen('6', "61", 1), "10 cells"),
        (rows(A, " ", |row, cells| " ".repeat(row / 8) + &cells.join(" ")), "line up"),
        (nested(A, "0", ["[", "]"]).replacen("6, ", "", 1), "row 2 has 8 cells"),
        (nested(A, "0", ["[", "]"]).replacen('6', "16", 1), "'16' at r2c1"),
        (nested(A, "0", ["[", "]"]).replace("]]", "]"), "closing ]"),
        (format!("[Puzzle]\n{}[State]\n{}", joined(A, ".", ""), joined(B, ".", "")), "given at r1c1"),
        ("1 . . 4\n. 4 1 .\n2 . . 3\n. 3 2 .".into(), "4x4"),
        ("1..4.6\n".repeat(6), "6x6"),
        ("1.3A..F.0B..C.9.\n".repeat(16), "16x16"),
        ("1.3A..F.0B..C.9.".repeat(16), "16x16"),
        (json!(vec![[0, 12, 3, 16].repeat(4); 16]).to_string(), "16x16"),
        (r#"{"cells": [{"position": [0, 0], "value": 5, "fixed": true, "earmarks": []}]}"#.into(), "GNOME"),
        ("<!DOCTYPE ksudoku>\n<ksudoku><game/></ksudoku>".into(), "KSudoku"),
        ("https://sudoku.coach/en/play/SCv7_32_f2e6".into(), "compressed"),
        ("https://sudokui.app/#s=AbC".into(), "compressed"),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd=X9B{}", "00".repeat(81)), "another type"),
        ("<?xml version='1.0'?><opensudoku><game".into(), "damaged"),
    ];
    cases.iter().for_each(|(text, cause)| assert_refused(text.as_bytes(), cause));
}

#[test]
fn endless_and_oversized_inputs_are_refused() {
    assert_refused(io::repeat(0), "binary");
    assert_refused(io::repeat(b'1'), "1 MiB");
    assert_refused(io::repeat(b'\n'), "1 MiB");
    assert_refused(io::repeat(b'['), "64 MiB");
    assert_refused("[\n".as_bytes().chain(io::repeat(b' ')), "64 MiB");
    assert_refused("[".repeat(33).as_bytes(), "32 deep");
    assert_refused(format!("<opensudoku>{}", "<a b='/>'>".repeat(32)).as_bytes(), "32 deep");
    assert_refused("<!DOCTYPE a [<!ENTITY b 'c'>]><opensudoku>&b;</opensudoku>".as_bytes(), "DOCTYPE");
    assert_eq!(outline(format!("{}\"{A}\"{}", "[".repeat(32), "]".repeat(32))), [A]);
    assert_eq!(read(json!(vec![A; 20_000]).to_string()).iter().flatten().count(), 20_000);
}

#[test]
fn a_collection_is_read_no_further_than_it_is_asked_for() {
    for record in [
        format!("{A}\n"),
        joined(A, ".", "") + "\n",
        joined(A, "", ","),
        json!({"puzzle": A}).to_string() + "\n",
    ] {
        let mut input = io::Cursor::new(record.repeat(20_000));
        assert_eq!(read_boards(&mut input).take(10).flatten().count(), 10);
        assert!(input.position() < 1 << 18, "{record}");
    }
}

fn seeded(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 50, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

#[test]
fn any_puzzle_reads_back_in_every_form() {
    let digits = Just(('1'..='9').collect::<Vec<_>>()).prop_shuffle();
    let kept = proptest::sample::subsequence((0..81).collect::<Vec<usize>>(), 22..60);
    let result = seeded(200).run(&(digits, kept), |(digits, kept)| {
        let cell = |(at, digit): (usize, u8)| {
            if kept.contains(&at) { digits[usize::from(digit - b'1')] } else { '.' }
        };
        let puzzle: String = SOLVED.bytes().enumerate().map(cell).collect();
        // A sheet that drops empty fields cannot show an empty last column.
        prop_assume!(kept.iter().any(|at| at % 9 == 8));
        assert_reads_back(&puzzle);
        Ok(())
    });
    result.unwrap();
}

#[test]
fn damaged_input_never_panics_or_goes_unanswered() {
    let mut samples: Vec<Vec<u8>> = fixtures().keys().map(|name| fixture(name)).collect();
    samples.extend(
        [line_forms(B), drawn_forms(B), sheet_and_code_forms(B)].concat().into_iter().map(String::into_bytes),
    );
    let patch = prop_oneof![
        "[0-9.,;|:\\[\\]{}\"'\\\\#+*<>=&%/\t\r\n xuIEré…│５“-]{0,3}".prop_map(String::into_bytes),
        vec(any::<u8>(), 0..3)
    ];
    let edits = vec((any::<Index>(), prop_oneof![0..3_usize, 0..200_usize], patch), 1..5);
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
