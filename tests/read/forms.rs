//! A puzzle written out in each of the forms that people use.

use super::*;

/// Nine lines, each made by `row` from its index and its cells.
pub fn rows(puzzle: &str, blank: &str, row: impl Fn(usize, &[String]) -> String) -> String {
    let cells: Vec<String> = puzzle
        .chars()
        .map(|cell| cell.to_string().replace('.', blank))
        .collect();
    // The last row of a damaged puzzle takes any cell too many.
    let (upper, last) = cells.split_at(cells.len().min(72));
    (upper.chunks(9).chain([last]))
        .filter(|cells| !cells.is_empty())
        .enumerate()
        .map(|(index, cells)| row(index, cells) + "\n")
        .collect()
}

pub fn joined(puzzle: &str, blank: &str, between: &str) -> String {
    rows(puzzle, blank, |_, cells| cells.join(between))
}

fn boxes(cells: &[String], between: &str, bar: &str) -> String {
    cells
        .chunks(3)
        .map(|third| third.join(between))
        .collect::<Vec<_>>()
        .join(bar)
}

pub fn banded(grid: &str, rule: &str) -> String {
    let lines: Vec<&str> = grid.lines().collect();
    lines
        .chunks(3)
        .map(|band| band.join("\n"))
        .collect::<Vec<_>>()
        .join(&format!("\n{rule}\n"))
        + "\n"
}

pub fn nested(puzzle: &str, blank: &str, [open, close]: [&str; 2]) -> String {
    let rows = rows(puzzle, blank, |_, cells| {
        format!("{open}{}{close}", cells.join(", "))
    });
    format!("{open}{}{close}", rows.trim_end().replace('\n', ",\n "))
}

pub fn line_forms(puzzle: &str) -> Vec<String> {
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
        joined(puzzle, "", ",")
            .trim_end_matches('\n')
            .replace('\n', ","),
        format!(":0000:x:{puzzle}:::"),
        format!("techniques,expect,case\nx-wing,found,:0300:1:{puzzle}::111::"),
        format!("id,puzzle,solution,clues,difficulty\n1,{puzzle},{SOLVED},27,2.2"),
        format!("solution;puzzle\n{SOLVED};{zeros}"),
        format!("Game No.,Sudoku Puzzle,D_TO,D_TR\n7,{zeros},1.5,1.25"),
        format!("Puzzle,Solution,Givens,Difficulty\n{puzzle},{SOLVED},25,Easy,"),
        format!("| name | puzzle |\n|---|---|\n| One | `{puzzle}` |"),
        format!("[Solve it](https://www.sudokuwiki.org/sudoku.htm?bd={zeros})."),
        format!("See sudokui.app/#p={puzzle}"),
        format!(
            "https://sudokuexchange.com/play/?d=3&s={}&i=12",
            packed_for_exchange(&zeros)
        ),
        format!(
            "https://www.sudokuwiki.org/sudoku.htm?bd={}",
            packed_in_base_32(puzzle)
        ),
        packed_in_base_32(puzzle),
        packed_for_exchange(&zeros),
        codes::gnome(puzzle),
        format!("Try {} today", codes::gnome(puzzle)),
        codes::solo(puzzle),
        format!(
            "https://example.org/js/solo.html#{}",
            codes::solo(puzzle).replace(':', "%3A")
        ),
        codes::sudokuwiki(puzzle, puzzle),
        codes::sudokui(puzzle, puzzle, |_| 0),
        codes::sudoku_coach(&json!({"givenDigits": zeros})),
        codes::fpuzzles_link(&codes::fpuzzles(puzzle)),
        codes::ksudoku(puzzle, "", ""),
        format!("<opensudoku><game data=\"{zeros}\"/></opensudoku>"),
    ]
}

fn packed_for_exchange(mut zeros: &str) -> String {
    let mut packed = String::new();
    while let Some(&cell) = zeros.as_bytes().first() {
        let blanks = zeros[1..]
            .bytes()
            .take(5)
            .take_while(|&cell| cell == b'0')
            .count();
        packed.extend(
            ('0'..='9')
                .chain('A'..='Z')
                .chain('a'..='x')
                .nth(10 * blanks + usize::from(cell - b'0')),
        );
        zeros = &zeros[1 + blanks..];
    }
    packed
}

fn packed_in_base_32(puzzle: &str) -> String {
    let codes = puzzle
        .chars()
        .map(|cell| cell.to_digit(10).map_or(1022, |digit| (1 << digit) + 1));
    codes
        .flat_map(|code| [code / 32, code % 32])
        .filter_map(|figure| char::from_digit(figure, 32))
        .collect()
}

pub fn drawn_forms(puzzle: &str) -> Vec<String> {
    let barred = |blank: &str| rows(puzzle, blank, |_, cells| boxes(cells, " ", " | "));
    let labelled = |blank: &str, label: &dyn Fn(usize) -> String| {
        let grid = rows(puzzle, blank, |row, cells| {
            format!("{} | {} |", label(row + 1), boxes(cells, " ", " | "))
        });
        banded(&grid, "   +-------+-------+-------+")
    };
    let markdown = rows(puzzle, " ", |_, cells| format!("| {} |", cells.join(" | ")));
    let bold = rows(puzzle, "", |row, cells| {
        let cells: Vec<_> = cells
            .iter()
            .map(|cell| format!(" **{cell}** ").replace("****", ""))
            .collect();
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
        format!(
            "Sudoku [hard]\n---------\n```\n{}```\nNo. 12345678",
            joined(puzzle, ".", " ")
        ),
        format!("1 2 3 4 5 6 7 8 9\n{}", joined(puzzle, ".", " ")),
        rows(puzzle, ".", |_, cells| format!("> {}", cells.concat())),
        rows(puzzle, ".", |_, cells| {
            format!("\t{}", boxes(cells, "", "\t"))
        }),
        rows(puzzle, ".", |row, cells| {
            format!("Row {}: {}", row + 1, cells.concat())
        }),
        rows(puzzle, ".", |row, cells| {
            format!("{} {}", row + 1, cells.join(" "))
        }),
        banded(&barred("."), "- - - + - - - + - - -"),
        banded(&barred("0"), "- - - - - - - - - - -"),
        banded(&barred("-"), "------+-------+------"),
        banded(&barred(" "), "------+-------+------"),
        banded(
            &rows(puzzle, "-", |_, cells| boxes(cells, "", "|")),
            "---|---|---",
        ),
        banded(
            &rows(puzzle, ".", |_, cells| boxes(cells, "", "|")),
            "---|---|---",
        ),
        banded(
            &rows(puzzle, " ", |_, cells| {
                format!("│ {} │", boxes(cells, " ", " │ "))
            }),
            "├───┼───┤",
        ),
        banded(
            &rows(puzzle, " ", |_, cells| {
                format!("|| {} ||", boxes(cells, " | ", " || "))
            }),
            "=====",
        ),
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}",
            labelled(".", &|row| row.to_string())
        ),
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}",
            labelled(" ", &|row| row.to_string())
        ),
        format!(
            "    A B C   D E F   G H I\n{}",
            labelled("0", &|row| row.to_string())
        ),
        format!(
            "    c1 c2 c3  c4 c5 c6  c7 c8 c9\n{}",
            labelled("·", &|row| format!("r{row}"))
        ),
        markdown.replacen('\n', &delimiter, 1),
        format!("|1|2|3|4|5|6|7|8|9|{delimiter}{markdown}"),
        format!("| A | B | C | D | E | F | G | H | I |\n|-|-|-|-|-|-|-|-|-|\n{markdown}"),
        format!("| | C1 | C2 | C3 | C4 | C5 | C6 | C7 | C8 | C9 |{delimiter}{bold}"),
        format!("| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |{delimiter}{bold}"),
        format!("||||||||||{delimiter}{}", markdown.replace(' ', "")),
    ]
}

pub fn sheet_and_code_forms(puzzle: &str) -> Vec<String> {
    let floats = |cells: &[String]| {
        cells
            .iter()
            .map(|cell| {
                if cell.is_empty() {
                    String::new()
                } else {
                    format!("{cell}.0")
                }
            })
            .collect::<Vec<_>>()
    };
    let json = nested(puzzle, "0", ["[", "]"]);
    let value: Value = serde_json::from_str(&json).unwrap();
    vec![
        joined(puzzle, "0", ","),
        rows(puzzle, "0", |_, cells| {
            cells.join(".000000e+00 ") + ".000000e+00"
        }),
        joined(puzzle, ".", ", "),
        joined(puzzle, "", ",").replace('\n', "\r\r\n"),
        format!(
            "sep=;\n{}",
            rows(puzzle, "", |_, cells| floats(cells)
                .join(";")
                .replace('.', ","))
        ),
        format!("A,B,C,D,E,F,G,H,I\n{}", joined(puzzle, "", ",")),
        format!("0,1,2,3,4,5,6,7,8\n{}", joined(puzzle, "0", ",")),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            rows(puzzle, "", |row, cells| format!(
                "{row},{}",
                floats(cells).join(",")
            ))
        ),
        format!(
            "     0    1    2    3    4    5    6    7    8\n{}",
            rows(puzzle, "", |row, cells| {
                let cells = floats(cells)
                    .into_iter()
                    .map(|cell| if cell.is_empty() { "NaN".into() } else { cell });
                format!("{row}  {}", cells.collect::<Vec<_>>().join("  "))
            })
        ),
        format!(
            "```\n{}```",
            rows(puzzle, "", |_, cells| cells
                .join(",")
                .trim_end_matches(',')
                .to_owned())
        ),
        format!(
            "Monday\n{}",
            rows(puzzle, "", |_, cells| cells
                .join("\t")
                .trim_end()
                .to_owned())
        ),
        rows(puzzle, "0", |_, cells| format!("[{}]", cells.join(", "))),
        nested(puzzle, "null", ["[", "]"]),
        format!(
            "const int BOARD[9][9] =\n{}; // 9x9",
            nested(puzzle, "0", ["{", "}"]).replace("},", "}, /* 1, 2] */")
        ),
        format!(
            "int[][] g = new int[][]{};",
            nested(puzzle, "0", ["{", "}"])
        ),
        format!("let grid: [[u8; 9]; 9] = {json};"),
        format!("let grid = {};", nested(puzzle, "0", ["vec![", "]"])),
        format!(
            "grid = {}",
            nested(puzzle, "None", ["(", ")"]).replace("),", "), # it's row 1")
        ),
        format!("a = np.array({json}, dtype=np.int8)\nprint(a[0][1])"),
        json.replace(',', ""),
        format!("board = {}", nested(puzzle, "‘.’", ["[", "]"])),
        format!(
            "rows = [\n{}]",
            rows(puzzle, ".", |_, cells| format!("  '{}',", cells.concat()))
        ),
        format!(
            "[\n{}]",
            rows(puzzle, "0", |_, cells| cells.join(",") + ",")
        ),
        format!(
            "{:#}",
            json!({"size": 9, "data": {"grids": [{"value": value, "solution": SOLVED}]}, "at": [1, 2]})
        ),
        json!({"schema": 1, "puzzle": puzzle, "solution": SOLVED, "steps": [{"text": "a ] \" }"}]})
            .to_string(),
    ]
}
