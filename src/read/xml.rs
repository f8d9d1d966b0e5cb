//! OpenSudoku files, and other XML refused by name.

use std::io::Read;

use roxmltree::{Document, Node};

use super::{
    DOCUMENT_LIMIT, NESTING_LIMIT, ReadError, Reading,
    cells::{self, Content},
    lines::{Line, Lines},
    link,
};
use crate::board::{Board, Digit};

/// Roots that are known and not read, with what to tell the user.
const REFUSED: [(&str, &str); 3] = [
    (
        "<ksudoku",
        "this is a KSudoku save, which cannot be read; type the puzzle as text",
    ),
    (
        "<html",
        "this is a web page (HTML), which cannot be read; copy the puzzle from it as text",
    ),
    (
        "<svg",
        "this is an SVG image, which cannot be read; type the puzzle as text",
    ),
];

pub(super) fn opens(text: &str) -> bool {
    let has = |start: &str| {
        text.get(..start.len())
            .is_some_and(|head| head.eq_ignore_ascii_case(start))
    };
    ["<?xml", "<!doctype", "<opensudoku"]
        .into_iter()
        .chain(REFUSED.map(|(root, _)| root))
        .any(has)
}

/// Reads the document that runs from `first` to the end of the input.
pub(super) fn read<R: Read>(first: &Line, lines: &mut Lines<R>) -> Vec<Reading> {
    let games = gather(first, lines).and_then(|text| read_games(&text, first.number));
    games.unwrap_or_else(|error| vec![Err(error)])
}

fn gather<R: Read>(first: &Line, lines: &mut Lines<R>) -> Result<String, ReadError> {
    let mut text = first.raw.trim_start().to_owned();
    lines.in_document = true;
    while let Some(line) = lines.next_line() {
        text.extend(["\n", &line.raw]);
        if text.len() > DOCUMENT_LIMIT || line.cut.is_some() {
            lines.stop();
            return Err(
                ReadError::too_long("this document", DOCUMENT_LIMIT).on_number(first.number)
            );
        }
    }
    Ok(text)
}

fn read_games(text: &str, first_line: usize) -> Result<Vec<Reading>, ReadError> {
    let refuse = |message: &str| Err(ReadError::new(message).on_number(first_line));
    let head = text[..text.floor_char_boundary(1000)].to_ascii_lowercase();
    if let Some((_, message)) = REFUSED
        .iter()
        .find(|(root, _)| head.contains(root) && !head.contains("<opensudoku"))
    {
        return refuse(message);
    }
    if is_too_deep(text) {
        return Err(ReadError::too_deep().on_number(first_line));
    }
    let document = match Document::parse(text) {
        Ok(document) => document,
        Err(roxmltree::Error::DtdDetected) => {
            return refuse(
                "this XML has a DOCTYPE, which is not read, since its entities could expand without limit",
            );
        }
        Err(error) => {
            let cause: String = error
                .to_string()
                .chars()
                .take(100)
                .filter(|symbol| !symbol.is_control())
                .collect();
            let line = first_line + error.pos().row as usize - 1;
            return Err(
                ReadError::new(format!("this XML is cut short or damaged: {cause}"))
                    .on_number(line),
            );
        }
    };
    let root = document.root_element();
    if !root.has_tag_name("opensudoku") {
        return refuse("this XML is not an OpenSudoku file, the only kind that is read");
    }
    let name = root
        .children()
        .find(|node| node.has_tag_name("name"))
        .and_then(|node| node.text());
    let (mut line, mut passed) = (first_line, 0);
    let read = |game: Node| {
        line += text[passed..game.range().start].matches('\n').count();
        passed = game.range().start;
        let title = game
            .parent()
            .and_then(|folder| folder.attribute("name"))
            .or(name)
            .map(str::to_owned);
        let board = read_data(game.attribute("data").unwrap_or_default().trim());
        board
            .map(|board| Board {
                title,
                line,
                ..board
            })
            .map_err(|error| error.on_number(line))
    };
    let games: Vec<Reading> = root
        .descendants()
        .filter(|node| node.has_tag_name("game"))
        .map(read)
        .collect();
    if games.is_empty() {
        refuse("this OpenSudoku file has no puzzle")
    } else {
        Ok(games)
    }
}

/// Checked before parsing, so that the parser never meets a depth that could exhaust the stack.
fn is_too_deep(text: &str) -> bool {
    let mut depth = 0_usize;
    text.split('<').skip(1).any(|tag| {
        let mut quote = None;
        let end = tag.find(|symbol| {
            if matches!(symbol, '"' | '\'') && quote.is_none_or(|open| open == symbol) {
                quote = quote.xor(Some(symbol));
            }
            symbol == '>' && quote.is_none()
        });
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !tag[..end.unwrap_or(0)].ends_with('/') {
            depth += 1;
        }
        depth > NESTING_LIMIT
    })
}

/// Either 81 digits, or a version and then `value|marks|editable|` for each cell.
fn read_data(data: &str) -> Reading {
    let Some(versioned) = data.strip_prefix("version:") else {
        return cells::read_symbols(data, "this game");
    };
    let (version, rest) = versioned
        .trim_start()
        .split_once(char::is_whitespace)
        .unwrap_or((versioned, ""));
    if !matches!(version, "1" | "2" | "3") {
        return Err(ReadError::new(
            "this game's cell data is not of version 1, 2 or 3, the ones that are read",
        ));
    }
    let fields: Vec<&str> = rest
        .split('|')
        .map(str::trim)
        .filter(|field| !field.is_empty())
        .take(2000)
        .collect();
    if fields.len() != 3 * 81 {
        return Err(ReadError::cell_count("this game", fields.len() / 3));
    }
    let read = |(index, cell): (usize, &[&str])| {
        read_cell(cell, version).ok_or_else(|| ReadError::not_a_cell(&cell.join("|"), index))
    };
    let contents: Vec<Content> = fields
        .chunks(3)
        .enumerate()
        .map(read)
        .collect::<Result<_, _>>()?;
    Ok(cells::board_of(&contents))
}

fn read_cell(fields: &[&str], version: &str) -> Option<Content> {
    let &[value, marks, editable] = fields else {
        return None;
    };
    let marks = match version {
        "1" => cells::digits(&marks.replace([',', '-'], ""))?,
        _ => link::mask(marks.parse().ok()?)?,
    };
    match (value, editable) {
        ("0", "0" | "1") => Some(Content::Marks(marks)),
        (_, "0") => Digit::new(value.parse().ok()?).map(Content::Given),
        (_, "1") => Digit::new(value.parse().ok()?).map(Content::Entry),
        _ => None,
    }
}
