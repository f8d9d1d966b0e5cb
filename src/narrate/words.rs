//! English for numbers, lists, houses and moves.

use crate::board::{Candidate, Candidates, House, HouseKind, Houses};
use crate::wording::groups;

const BOX_PLACES: [&str; 9] = [
    "top-left",
    "top-middle",
    "top-right",
    "middle-left",
    "center",
    "middle-right",
    "bottom-left",
    "bottom-middle",
    "bottom-right",
];

/// "a", "a and b", "a, b and c". Items that are lists themselves are kept apart by stronger punctuation.
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let nested = items
        .iter()
        .any(|item| item.contains(" and ") || item.contains(" or ") || item.contains(','));
    join(&items, conjunction, nested)
}

fn join(items: &[String], conjunction: &str, serial: bool) -> String {
    let Some((last, others)) = items.split_last().filter(|(_, others)| !others.is_empty()) else {
        return items.concat();
    };
    let mark = if others.iter().any(|item| item.contains(", ")) {
        ";"
    } else {
        ","
    };
    format!(
        "{}{} {conjunction} {last}",
        others.join(&format!("{mark} ")),
        if serial { mark } else { "" }
    )
}

/// Small numbers in words, so that they are not mistaken for digits on the board.
pub(crate) fn number(count: usize) -> String {
    let names = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    names
        .get(count)
        .map_or_else(|| count.to_string(), |name| (*name).to_owned())
}

/// "1 step", "3 steps".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn kind(house: House, plural: bool, lettered: bool) -> &'static str {
    let (one, several) = match house.kind() {
        HouseKind::Row => ("row", "rows"),
        HouseKind::Column => ("column", "columns"),
        HouseKind::Box if lettered => ("nonet", "nonets"),
        HouseKind::Box => ("box", "boxes"),
    };
    if plural { several } else { one }
}

/// "row 2", "rows 2 and 9", "column 3 and the top-left box", or with letters "nonets A and B".
pub(crate) fn houses(houses: impl Into<Houses>, conjunction: &str, lettered: bool) -> String {
    let houses = houses.into();
    let of_kind = |group: Houses| {
        let noun = kind(group.first()?, group.len() > 1, lettered);
        let names = |name: fn(usize) -> String| {
            list(group.iter().map(|house| name(house.offset())), conjunction)
        };
        Some(match (group.is_subset(Houses::BOXES), lettered) {
            (true, true) => format!(
                "{noun} {}",
                names(|offset| char::from(b'A' + offset as u8).to_string())
            ),
            (true, false) => format!(
                "the {} {noun}",
                names(|offset| BOX_PLACES[offset].to_owned())
            ),
            (false, _) => format!("{noun} {}", names(|offset| (offset + 1).to_string())),
        })
    };
    list(
        [Houses::ROWS, Houses::COLUMNS, Houses::BOXES]
            .into_iter()
            .filter_map(|all| of_kind(houses & all)),
        conjunction,
    )
}

/// "8 out of r2c1 and r2c9, and 3 out of r4c4", to follow "cross".
pub(crate) fn out_of(candidates: &Candidates) -> String {
    let parts = groups(candidates).into_iter();
    list(
        parts.map(|(digits, cells)| {
            format!("{} out of {}", list(digits, "and"), list(cells, "and"))
        }),
        "and",
    )
}

/// The conclusion of a step in Eureka notation.
pub(crate) fn conclusion(placement: Option<Candidate>, removals: &Candidates) -> String {
    let struck = removals.digits().iter().map(|digit| {
        let cells: Vec<String> = removals
            .places(digit)
            .iter()
            .map(|cell| cell.to_string())
            .collect();
        format!("{}<>{digit}", cells.join(","))
    });
    let placed = placement.map(|placed| format!("{}={}", placed.cell, placed.digit));
    placed
        .into_iter()
        .chain(struck)
        .collect::<Vec<_>>()
        .join(", ")
}

/// Puts a capital at the start of each sentence, unless it starts with the name of a cell.
pub(crate) fn capitalize(text: &mut str) {
    let mut start = Some(0);
    while let Some(at) = start {
        if !matches!(text.as_bytes()[at..], [b'r', b'1'..=b'9', ..]) {
            text.get_mut(at..=at)
                .into_iter()
                .for_each(str::make_ascii_uppercase);
        }
        let ends_sentence = |pair: &[u8]| matches!(pair, [b'.' | b'?' | b'!', b' ']);
        start = text.as_bytes()[at..]
            .windows(2)
            .position(ends_sentence)
            .map(|end| at + end + 2);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn houses_are_grouped_by_kind() {
        let some: Houses = [House::row(1), House::row(8), House::block(4)]
            .into_iter()
            .collect();
        assert_eq!(
            houses(some, "and", false),
            "rows 2 and 9, and the center box"
        );
        assert_eq!(houses(some - House::row(1), "or", true), "row 9 or nonet E");
    }

    #[test]
    fn cell_names_keep_their_case() {
        let mut text = "row 2 is full. r1c1 is not. why? é".to_owned();
        capitalize(&mut text);
        assert_eq!(text, "Row 2 is full. r1c1 is not. Why? é");
    }
}
