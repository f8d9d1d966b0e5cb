//! A player's move, as they type it.

use std::{fmt, str::FromStr};

use crate::board::{Candidate, Digit};

/// `r2c1=5` writes a digit, and `r2c1-8` crosses one out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Move {
    pub candidate: Candidate,
    pub places: bool,
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let compact: String = text.split_whitespace().collect();
        let parse = || {
            let (cell, rest) = compact.split_at_checked(4)?;
            let digit = Digit::from_char(rest.chars().last()?)?;
            let places = match rest.strip_suffix(digit.to_char())? {
                "=" => true,
                "-" | "<>" | "!=" | "\u{2013}" | "\u{2212}" | "\u{2260}" => false,
                _ => return None,
            };
            Some(Self {
                candidate: Candidate::of(cell.parse().ok()?, digit),
                places,
            })
        };
        parse().ok_or_else(|| {
            "a move is r2c1=5 to write a digit, or r2c1-8 to cross one out".to_owned()
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}{}",
            self.candidate.cell,
            if self.places { '=' } else { '-' },
            self.candidate.digit
        )
    }
}
