//! Share links that carry the cells.

use super::{
    ReadError, Reading,
    cells::{self, Content},
    symbols,
};
use crate::board::{Digit, Digits};

pub(super) fn is_link(text: &str) -> bool {
    text.split_whitespace().any(|word| {
        let host = word.split_once('/').map_or("", |(host, _)| host);
        let is_site = host.contains("sudok")
            && [".org", ".com", ".app", ".coach"]
                .iter()
                .any(|end| host.ends_with(end));
        is_site
            || ["://", "?bd=", "?s=", "#p="]
                .iter()
                .any(|mark| word.contains(mark))
    })
}

/// The board of the first link in a line that is meant to carry one.
pub(super) fn read(text: &str) -> Option<Reading> {
    text.split(|symbol: char| symbol.is_whitespace() || "<>()[]\"'".contains(symbol))
        .filter(|word| is_link(word))
        .find_map(read_link)
}

/// Why a line with a link gave no board.
pub(super) fn no_cells() -> ReadError {
    ReadError::new(
        "this link does not hold the cells of a puzzle; open it and copy the puzzle as 81 characters",
    )
}

fn read_link(link: &str) -> Option<Reading> {
    let link = percent_decoded(link.trim_end_matches([',', ';', '!', '?']));
    let is_on = |site: &str| link.to_ascii_lowercase().contains(site);
    let parameter = |name: &str| {
        link.split(['?', '&', '#', ';'])
            .find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
    };
    if link.contains("SCv7_") || is_on("sudokui") && link.contains("#s=") {
        let message = "this link holds a compressed position, which cannot be read; \
                       open it and copy the puzzle as 81 characters";
        return Some(Err(ReadError::new(message)));
    }
    if let Some(value) = parameter("bd") {
        return Some(sudokuwiki(value));
    }
    if let Some(value) = parameter("s").filter(|_| is_on("sudokuexchange")) {
        return Some(sudoku_exchange(value));
    }
    let is_cells =
        |part: &&str| part.len() >= 60 && symbols::count_cells(part) * 8 >= part.len() * 7;
    link.split(['/', '?', '&', '#', '=', ','])
        .find(is_cells)
        .map(plain_cells)
}

fn percent_decoded(link: &str) -> String {
    let mut pieces = link.split('%');
    let mut decoded = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece
            .get(..2)
            .and_then(|code| u8::from_str_radix(code, 16).ok())
            .filter(u8::is_ascii)
        {
            Some(byte) => decoded.extend([char::from(byte).to_string().as_str(), &piece[2..]]),
            None => decoded.extend(["%", piece]),
        }
    }
    decoded
}

fn plain_cells(value: &str) -> Reading {
    // A dot after the cells ends the sentence around the link.
    let ends_sentence = |rest: &&str| !rest.contains('.') || rest.len() == 81;
    let value = value
        .strip_suffix('.')
        .filter(ends_sentence)
        .unwrap_or(value);
    cells::read_symbols(value, "this link").map_err(|error| ReadError::new(error.to_string()))
}

fn damaged() -> ReadError {
    ReadError::new("the packed puzzle in this link is cut short or damaged")
}

fn sudokuwiki(value: &str) -> Reading {
    let packed = value.trim_end_matches('.');
    match packed.as_bytes() {
        [b'S', b'9', b'B', ..] => unpack_pairs(&packed[3..], 36, |code| match code {
            0 => Some(Content::Blank),
            1..=9 => Digit::new(code as u8).map(Content::Given),
            10..=18 => Digit::new(code as u8 - 9).map(Content::Entry),
            _ => mask(code - 18).map(Content::Marks),
        }),
        [b'A'..=b'W' | b'X'..=b'Z', b'0'..=b'9', b'A'..=b'Z', ..] if packed.len() != 81 => {
            Err(ReadError::new(
                "this link holds another type of puzzle; only standard 9x9 Sudoku is read",
            ))
        }
        _ if packed.len() == 162 => older_sudokuwiki(packed),
        _ => plain_cells(value),
    }
}

/// The older packing writes an entry and a last mark alike.
fn older_sudokuwiki(packed: &str) -> Reading {
    let mut board = unpack_pairs(packed, 32, |code| match (mask(code >> 1)?, code & 1) {
        (digits, 1) => digits.single().map(Content::Given),
        (digits, _) => Some(Content::of_digits(digits)),
    })?;
    let is_given = |index: usize| {
        u16::from_str_radix(&packed[2 * index..][..2], 32).is_ok_and(|code| code & 1 == 1)
    };
    board.givens = Some(
        board
            .grid
            .filled()
            .iter()
            .filter(|cell| is_given(cell.index()))
            .collect(),
    );
    Ok(board)
}

/// The digits of a bit mask whose lowest bit is digit 1.
pub(super) fn mask(bits: u16) -> Option<Digits> {
    (bits <= Digits::ALL.bits()).then(|| Digits::from_bits(bits))
}

fn unpack_pairs(packed: &str, radix: u32, content: impl Fn(u16) -> Option<Content>) -> Reading {
    let cell = |pair: &[u8]| content(u16::from_str_radix(str::from_utf8(pair).ok()?, radix).ok()?);
    let contents: Option<Vec<Content>> = packed.as_bytes().chunks(2).map(cell).collect();
    contents
        .filter(|_| packed.len() == 162)
        .map(|contents| cells::board_of(&contents))
        .ok_or_else(damaged)
}

/// Each packed character is a cell in its units, and a count of the blanks after it in its tens.
fn sudoku_exchange(value: &str) -> Reading {
    if value.len() >= 81
        || value
            .chars()
            .all(|symbol| symbol.is_ascii_digit() || symbol == '.')
    {
        return plain_cells(value);
    }
    let mut unpacked = String::new();
    for symbol in value.trim_end_matches('.').bytes() {
        let code = match symbol {
            b'0'..=b'9' => symbol - b'0',
            b'A'..=b'Z' => symbol - b'A' + 10,
            b'a'..=b'x' => symbol - b'a' + 36,
            _ => return Err(damaged()),
        };
        unpacked.push(char::from(b'0' + code % 10));
        unpacked.extend(std::iter::repeat_n('0', usize::from(code / 10)));
    }
    cells::read_symbols(&unpacked, "this link")
}
