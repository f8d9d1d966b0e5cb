//! Puzzles with other rules. Read as classic, they would seem to lack clues, so they are refused by name.

use super::{error::ReadError, names};
use crate::wording::{Phrase, phrase, spelled};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Variant {
    Diagonal,
    Jigsaw,
    Killer,
    Windoku,
    Samurai,
    /// One that its source does not name in a way that is known here.
    Other,
}

/// Words by which pages, keys and puzzle types name a variant.
const KEYWORDS: [(&str, Variant); 16] = [
    ("killer", Variant::Killer),
    ("cages", Variant::Killer),
    ("jigsaw", Variant::Jigsaw),
    ("irregular", Variant::Jigsaw),
    ("diagonal", Variant::Diagonal),
    ("sudokux", Variant::Diagonal),
    ("xsudoku", Variant::Diagonal),
    ("windoku", Variant::Windoku),
    ("hypersudoku", Variant::Windoku),
    ("samurai", Variant::Samurai),
    ("coloursudoku", Variant::Other),
    ("kenken", Variant::Other),
    ("kendoku", Variant::Other),
    ("str8ts", Variant::Other),
    ("thermo", Variant::Other),
    ("antiknight", Variant::Other),
];

impl Variant {
    /// The variant that a name such as `SudokuX.aspx` or `Killer9x9` speaks of.
    pub(super) fn named_in(name: &str) -> Option<Self> {
        let name = names::bare(name);
        let (_, variant) = KEYWORDS.iter().find(|(word, _)| name.contains(word))?;
        Some(*variant)
    }

    pub(super) fn refusal(self) -> ReadError {
        let what = match self {
            Self::Diagonal => "read.diagonal",
            Self::Jigsaw => "read.jigsaw",
            Self::Killer => "read.killer",
            Self::Windoku => "read.windoku",
            Self::Samurai => "read.samurai",
            Self::Other => "read.other-variant",
        };
        refusal_of(phrase!(what))
    }
}

/// Refuses a puzzle for a rule that its file calls `name`.
pub(super) fn refuse_rule(name: &str) -> ReadError {
    match Variant::named_in(name) {
        Some(Variant::Other) | None => {
            let name: String = name.chars().take(40).flat_map(char::escape_debug).collect();
            refusal_of(phrase!("read.named-variant", name = spelled(name)))
        }
        Some(variant) => variant.refusal(),
    }
}

fn refusal_of(what: Phrase) -> ReadError {
    ReadError::saying(phrase!("read.variant", what))
}
