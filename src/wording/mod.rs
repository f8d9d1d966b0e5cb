//! Turns phrases into words. This module and the YAML that it reads are all that know English.
//!
//! A [`Phrase`] names a template and gives its placeholders their values. `expand` fills templates
//! into a flat run of tokens, and `layout` sets those as [`Text`] or cuts them into [`Clause`]s.
//! docs/wording.md describes the template language.

mod clause;
mod directive;
mod expand;
mod grammar;
mod layout;
mod phrase;
mod state;
mod tables;
mod template;
#[cfg(test)]
mod tests;
mod text;
mod values;

pub use clause::{Clause, Role};
pub(crate) use clause::{Detail, OutlinePlace};
pub(crate) use expand::Scope;
pub(crate) use layout::ClauseWriter;
pub use phrase::{Fact, Phrase};
pub(crate) use phrase::{Value, phrase, quoted, spelled};
pub(crate) use tables::{Table, Voice, shared_template};
pub(crate) use template::Template;
pub(crate) use text::Text;
pub use text::{Referent, Span};

use std::fmt;

use crate::board::{CellNames, NameError};

/// What the reader calls the parts of the board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Naming {
    pub cells: CellNames,
    pub boxes: BoxNames,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum BoxNames {
    /// "The top-left box".
    #[default]
    Places,
    /// "Nonet A", as in the classic paper method.
    Nonets,
}

impl From<CellNames> for Naming {
    fn from(cells: CellNames) -> Self {
        Self {
            cells,
            ..Self::default()
        }
    }
}

impl Naming {
    /// Shared phrases as finished sentences.
    pub fn text(self, phrases: &[Phrase]) -> Text {
        Scope::from(self).text(phrases)
    }

    /// A shared phrase as a finished sentence.
    pub fn say(self, phrase: &Phrase) -> String {
        self.text(std::slice::from_ref(phrase)).into()
    }

    /// A shared phrase as it would stand inside a sentence, with no capital added.
    pub fn mention(self, phrase: &Phrase) -> String {
        Scope::from(self).mention(phrase).into()
    }
}

/// A shared phrase as a finished sentence, with the default names.
pub(crate) fn say(phrase: &Phrase) -> String {
    Naming::default().say(phrase)
}

/// A shared phrase with no capital added, with the default names.
pub(crate) fn mention(phrase: &Phrase) -> String {
    Naming::default().mention(phrase)
}

/// A shared heading or label that has no placeholders, as it is written.
pub(crate) fn label(key: &'static str) -> String {
    mention(&Phrase::new(key))
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&mention(&phrase!(self.key, text = quoted(&self.text))))
    }
}
