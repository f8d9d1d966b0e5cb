//! Eureka notation, which is the same in every language.

use crate::board::{Candidate, Candidates};

/// The conclusion of a step in Eureka notation.
pub(super) fn conclusion(placement: Option<Candidate>, removals: &Candidates) -> String {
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
