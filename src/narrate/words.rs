//! English for the counts and lists in a document's headings, and the end of a line of Eureka.

use crate::board::{Candidate, Candidates};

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

/// "1 step", "3 steps".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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
