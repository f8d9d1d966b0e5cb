//! A puzzle packed as each program shares it.

use super::*;

fn values(cells: &str) -> impl Iterator<Item = u32> {
    cells.chars().map(|cell| cell.to_digit(10).unwrap_or(0))
}

/// Writes bits, highest first, as characters of an alphabet.
fn in_alphabet(bits: &str, alphabet: &str) -> String {
    let width = alphabet.len().ilog2() as usize;
    let character = |chunk: &[u8]| {
        let padded = format!("{:0<width$}", str::from_utf8(chunk).unwrap());
        char::from(alphabet.as_bytes()[usize::from_str_radix(&padded, 2).unwrap()])
    };
    bits.as_bytes().chunks(width).map(character).collect()
}

pub fn gnome(cells: &str) -> String {
    let pair = |low: usize, high: usize| char::from(b'!' + (low + 9 * high) as u8);
    let places = |digit: u32| {
        values(cells)
            .enumerate()
            .filter(move |&(_, value)| value == digit)
            .map(|(at, _)| at)
    };
    let counts =
        [1, 3, 5, 7, 9].map(|digit| pair(places(digit).count(), places(digit + 1).count()));
    let givens = (1..=9).flat_map(places).map(|at| pair(at / 9, at % 9));
    ['#'].into_iter().chain(counts).chain(givens).collect()
}

pub fn solo(cells: &str) -> String {
    let mut id = "3x3:".to_owned();
    for run in cells
        .as_bytes()
        .chunk_by(|one, next| (*one == b'.') == (*next == b'.'))
    {
        if run[0] == b'.' {
            id.extend(
                run.chunks(26)
                    .map(|blanks| char::from(b'a' - 1 + blanks.len() as u8)),
            );
        } else {
            let givens: Vec<String> = run.iter().map(|&given| char::from(given).into()).collect();
            id += &givens.join("_");
        }
    }
    id
}

pub fn sudokuwiki(givens: &str, played: &str) -> String {
    let number = |(given, value)| if given == value { value } else { value + 9 };
    let pairs = values(givens).zip(values(played)).map(number);
    pairs.fold("S9B".to_owned(), |code, number| {
        format!("{code}0{}", char::from_digit(number, 36).unwrap())
    })
}

pub fn sudoku_coach(state: &Value) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(state.to_string().as_bytes(), 6);
    let bits: String = packed.iter().map(|byte| format!("{byte:08b}")).collect();
    format!(
        "SCv7_32_{}",
        in_alphabet(&bits, "0123456789abcdefghijklmnopqrstuv")
    )
}

pub fn fpuzzles(cells: &str) -> Value {
    let cell = |value| {
        if value == 0 {
            json!({})
        } else {
            json!({"value": value, "given": true})
        }
    };
    let cells: Vec<Value> = values(cells).map(cell).collect();
    json!({"size": 9, "grid": cells.chunks(9).collect::<Vec<_>>()})
}

pub fn fpuzzles_link(puzzle: &Value) -> String {
    format!(
        "https://www.f-puzzles.com/?load={}",
        lz_str::compress_to_base64(&puzzle.to_string())
    )
}

/// `centre_marks` gives the mask of each empty cell.
pub fn sudokui(givens: &str, played: &str, centre_marks: impl Fn(usize) -> u16) -> String {
    let mut bits = "00010".to_owned();
    for (index, (given, value)) in values(givens).zip(values(played)).enumerate() {
        bits += &format!("{}{value:04b}{:09}", u8::from(given > 0), 0);
        if value == 0 {
            bits += &format!("{0:09}{1:09b}{0:09}", 0, centre_marks(index));
        }
    }
    let alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    format!("https://sudokui.app/#s={}", in_alphabet(&bits, alphabet))
}

pub fn ksudoku(cells: &str, graph: &str, history: &str) -> String {
    let values: Vec<u32> = values(cells).collect();
    let letter =
        |place: usize| char::from(b"_bcdefghij"[values[place % 9 * 9 + place / 9] as usize]);
    let letters: String = (0..81).map(letter).collect();
    format!(
        "<!DOCTYPE ksudoku>\n<ksudoku>\n <game had-help='0'>\n  <puzzle><graph order='9' {graph}/>\
         <values>{letters}</values></puzzle>\n  <history>{history}</history>\n </game>\n</ksudoku>"
    )
}
