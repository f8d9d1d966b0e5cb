//! Every record of a collection gives one board or one error, whatever has happened to it.

use super::*;
use crate::codes;
use crate::forms::{banded, joined, nested, rows};
use crate::properties::{puzzles, seeded};

/// What may happen to the cells of a puzzle, or to the code that holds them.
#[derive(Debug, Clone, Copy)]
enum Damage {
    CellLost(Index),
    CellAdded(Index),
    RowLost(Index),
    /// A letter for one cell.
    Typo(Index),
    /// Only a start is left, which is still longer than a number would be.
    Cut(Index),
    /// The letter O for every blank.
    OddBlanks,
}

fn damages() -> impl Strategy<Value = Damage> {
    prop_oneof![
        any::<Index>().prop_map(Damage::CellLost),
        any::<Index>().prop_map(Damage::CellAdded),
        any::<Index>().prop_map(Damage::RowLost),
        any::<Index>().prop_map(Damage::Typo),
        any::<Index>().prop_map(Damage::Cut),
        Just(Damage::OddBlanks),
    ]
}

impl Damage {
    fn done_to(self, text: &str) -> String {
        const SHORTEST_CUT: usize = 16;
        let mut text = text.to_owned();
        match self {
            Self::CellLost(at) => drop(text.remove(at.index(text.len()))),
            Self::CellAdded(at) => text.insert(at.index(text.len()), '7'),
            Self::RowLost(at) => {
                let start = 9 * at.index(text.len() / 9);
                text.replace_range(start..start + 9, "");
            }
            Self::Typo(at) => {
                let at = at.index(text.len());
                text.replace_range(at..=at, "l");
            }
            Self::Cut(at) => text.truncate(SHORTEST_CUT + at.index(text.len() - SHORTEST_CUT)),
            Self::OddBlanks => text = text.replace('.', "O"),
        }
        text
    }
}

/// How one record is written.
#[derive(Clone, Copy)]
enum Record {
    /// From its cells, which are damaged first, and its solution.
    Cells(fn(&str, &str) -> String),
    /// From its cells. The result is damaged past its first few characters.
    Code(fn(&str) -> String),
}

struct Collection {
    head: &'static str,
    between: &'static str,
    tail: &'static str,
    record: Record,
}

fn zeros(cells: &str) -> String {
    cells.replace('.', "0")
}

fn collections() -> Vec<Collection> {
    use Record::{Cells, Code};
    let lines = [
        Cells(|cells, _| cells.to_owned()),
        Cells(|cells, _| zeros(cells)),
        Cells(|cells, _| format!("{cells} ED=7.2/1.2/1.2")),
        Cells(|cells, _| format!("0000183b305c {}  1.2", zeros(cells))),
        Cells(|cells, _| format!("#12 {cells}")),
        Cells(|cells, _| format!("Monday's puzzle\n{cells}")),
        Cells(|cells, _| format!("# a comment\n{cells}")),
        Cells(|cells, solution| format!("{cells},{solution}")),
        Cells(|cells, solution| format!("{cells}\n{solution}")),
        Cells(|cells, solution| format!("{cells}\nSolution:\n{solution}")),
        Cells(|cells, _| format!("{cells}\nNumber of Givens: 25\nDifficulty: Easy")),
        Cells(|cells, _| format!(":0000:x:{cells}:::")),
        Cells(|cells, _| json!({"id": 1, "puzzle": cells}).to_string()),
        Cells(|cells, _| format!("https://sudoku.coach/en/play/{}", zeros(cells))),
        Cells(|cells, _| format!("Try sudokuwiki.org/sudoku.htm?bd={} next", zeros(cells))),
        Code(|cells| json!({"puzzle": cells}).to_string()),
        Code(codes::gnome),
        Code(codes::solo),
        Code(|cells| codes::sudokuwiki(cells, cells)),
        Code(|cells| codes::sudoku_coach(&json!({"givenDigits": zeros(cells)}))),
        Code(|cells| codes::fpuzzles_link(&codes::fpuzzles(cells))),
    ];
    let grids = [
        Cells(|cells, _| joined(cells, ".", "")),
        Cells(|cells, _| joined(cells, "0", " ")),
        Cells(|cells, _| joined(cells, "0", ",")),
        Cells(|cells, _| format!("Grid 01\n{}", joined(cells, "0", "").trim_end())),
        Cells(|cells, _| format!("% Monday\n{}", joined(cells, ".", "").trim_end())),
        Cells(|cells, _| format!("[Puzzle]\n{}", joined(cells, ".", ""))),
        Cells(|cells, _| banded(&joined(cells, ".", " "), "------+-------+------")),
        Cells(|cells, _| rows(cells, ".", |_, row| format!("| {} |", row.join(" | ")))),
        Cells(|cells, solution| {
            format!("{}\n{}", joined(cells, ".", ""), joined(solution, ".", ""))
        }),
        Cells(|cells, _| format!("grid = {}", nested(cells, "0", ["[", "]"]))),
    ];
    let framed = |head, between, tail, record| Collection {
        head,
        between,
        tail,
        record: Cells(record),
    };
    let mut collections = vec![
        framed("id,puzzle,solution\n", "\n", "\n", |cells, solution| {
            format!("#1,{cells},{solution}")
        }),
        framed("quizzes;solutions\n", "\r\n", "", |cells, solution| {
            format!("{};{solution}", zeros(cells))
        }),
        framed("| name | puzzle |\n|---|---|\n", "\n", "", |cells, _| {
            format!("| One | {cells} |")
        }),
        framed("[", ", ", "]", |cells, _| json!(cells).to_string()),
        framed("[\n", ",\n", "\n]", |cells, solution| {
            json!({"quiz": cells, "solution": solution}).to_string()
        }),
        framed("[", ",\n", "]", |cells, _| nested(cells, "0", ["[", "]"])),
        framed("{\"boards\": [", ",", "]}", |cells, solution| {
            json!({"initialBoard": zeros(cells), "solvedBoard": solution}).to_string()
        }),
        framed("<opensudoku>\n", "\n", "\n</opensudoku>", |cells, _| {
            format!("<game data='{}'/>", zeros(cells))
        }),
    ];
    let plain = |between| {
        move |record| Collection {
            head: "",
            between,
            tail: "\n",
            record,
        }
    };
    collections.extend(lines.map(plain("\n")));
    collections.extend(lines.map(plain("\n\n")));
    collections.extend(grids.map(plain("\n")));
    collections
}

impl Collection {
    fn write(&self, puzzles: &[(String, String)], damaged: usize, damage: Damage) -> String {
        const CODE_PREFIX: usize = 4;
        let write = |(index, (cells, solution)): (usize, &(String, String))| {
            let spoil = |text: &str| {
                if index == damaged {
                    damage.done_to(text)
                } else {
                    text.to_owned()
                }
            };
            match self.record {
                Record::Cells(write) => write(&spoil(cells), solution),
                Record::Code(write) => {
                    let code = write(cells);
                    code[..CODE_PREFIX].to_owned() + &spoil(&code[CODE_PREFIX..])
                }
            }
        };
        let records: Vec<String> = puzzles.iter().enumerate().map(write).collect();
        [self.head, &records.join(self.between), self.tail].concat()
    }
}

#[test]
fn damage_to_one_record_costs_that_record_and_no_other() {
    let collections = collections();
    let cases = (vec(puzzles(), 2..5), any::<Index>(), damages());
    let result = seeded(150).run(&cases, |(puzzles, damaged, damage)| {
        let damaged = damaged.index(puzzles.len());
        for collection in &collections {
            let text = collection.write(&puzzles, damaged, damage);
            let found = outline(&text);
            prop_assert_eq!(found.len(), puzzles.len(), "\n{}\n{:?}", text, found);
            for (index, (found, (cells, _))) in found.iter().zip(&puzzles).enumerate() {
                // A code has no check digit, so damage may leave it whole or make it another puzzle.
                let is_right = match collection.record {
                    _ if index != damaged => found == cells,
                    Record::Cells(_) => found.starts_with('!'),
                    Record::Code(_) => true,
                };
                prop_assert!(is_right, "\n{}\nrecord {}: {}", text, index + 1, found);
            }
        }
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
fn a_record_with_nothing_left_of_its_cells_is_still_counted() {
    let link = |cells: &str| format!("https://sudoku.coach/en/play/{}", zeros(cells));
    let id_only = "https://sudoku.coach/en/s/abcd";
    for (text, expected) in [
        (format!("{id_only}\n\n{}", link(A)), ["!1", A]),
        (format!("{}\n\n{id_only}", link(A)), [A, "!3"]),
        (json!([A, null]).to_string(), [A, "!1"]),
        (json!([{"grid": ""}, {"grid": A}]).to_string(), ["!1", A]),
        (
            json!([{"id": 1}, {"id": 2, "puzzle": A}]).to_string(),
            ["!1", A],
        ),
        (format!("{A},{SOLVED}\n,{SOLVED}"), [A, "!2"]),
        (format!("#N/A,{SOLVED}\n{A},{SOLVED}"), ["!1", A]),
        (format!("5,30007E+80;{SOLVED}\n{A};{SOLVED}"), ["!1", A]),
        (format!("puzzle,se\n{A},1.2\n#VALUE!,1.2"), [A, "!3"]),
        (format!("id,puzzle\n#a,\n#b,{A}"), ["!2", A]),
    ] {
        assert_eq!(outline(&text), expected, "\n{text}");
    }
}

#[test]
fn headings_sources_and_page_numbers_are_not_records() {
    for text in [
        format!("https://example.com/daily\n{A}\n\nPage 12\n\n{B}\n\n2024-03-05"),
        format!("#Hard!!!\n{A}\n#=========================\n# {B}\n#{B}\n{B}"),
        format!("001\n{A}\n\n002\n{B}\n\n17"),
        format!(
            "Well... 1, 2, 3...\n{}\nhttps://sudoku.coach/en/s/abcd\n\n{}",
            joined(A, ".", ""),
            joined(B, ".", "")
        ),
    ] {
        assert_eq!(outline(&text), [A, B], "\n{text}");
    }
}

#[test]
fn a_solution_is_passed_over_only_where_it_belongs_to_a_puzzle() {
    let list = |cells| nested(cells, "0", ["[", "]"]);
    let wrong = SOLVED.replacen("46", "64", 1);
    for (text, expected) in [
        (format!("{A}\n{SOLVED}\n{B}"), vec![A, B]),
        (format!("{A}\n{B}\n\nSolutions\n{SOLVED}"), vec![A, B]),
        (
            format!("puzzle = {}\nsolved = {}", list(A), list(SOLVED)),
            vec![A],
        ),
        (json!([[A, SOLVED], [A, SOLVED]]).to_string(), vec![A, A]),
        (
            json!({"start": A, "solutionGrid": SOLVED}).to_string(),
            vec![A],
        ),
        (format!("{B}\n{SOLVED}"), vec![B, SOLVED]),
        (format!("{SOLVED}\n{SOLVED}"), vec![SOLVED, SOLVED]),
        (format!("{A}\n{wrong}"), vec![A, &wrong]),
        (format!("{}\n{SOLVED}", &SOLVED[1..]), vec!["!1", SOLVED]),
        (
            format!("{A}\n{}", json!({"board": SOLVED})),
            vec![A, SOLVED],
        ),
    ] {
        assert_eq!(outline(&text), expected, "\n{text}");
    }
}
