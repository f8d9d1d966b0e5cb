//! Finds the line of a value in a plan.
//!
//! A parsed YAML value does not know its line, but an error from the parser does. So the text is parsed once more,
//! down the path to the value, and made to fail there.

use std::{cell::Cell, fmt, sync::Arc};

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::repeats::KeyTest;
use crate::book::{BookError, BookErrorKind, error::Origin};
use crate::wording::{Phrase, mention};

/// One step down from a mapping or a list.
#[derive(Debug, Clone)]
pub(super) enum Branch {
    Key(String),
    Item(usize),
}

/// A place in a plan.
#[derive(Debug, Clone)]
pub(in crate::book) struct Spot {
    pub(super) yaml: Arc<str>,
    pub(super) path: Vec<Branch>,
}

impl Spot {
    pub(super) fn down(&self, branch: Branch) -> Self {
        let mut below = self.clone();
        below.path.push(branch);
        below
    }

    pub fn error(&self, kind: BookErrorKind, message: &Phrase) -> BookError {
        self.origin().error(kind, mention(message))
    }

    /// A fault of the plan's own.
    pub fn fault(&self, message: &Phrase) -> BookError {
        self.error(BookErrorKind::Plan, message)
    }

    /// The same, in the words of whatever refused the value.
    pub fn refusal(&self, cause: impl ToString) -> BookError {
        self.origin().error(BookErrorKind::Plan, cause)
    }

    /// A single value as it was typed, before YAML took `1.50` for a number.
    pub(super) fn as_typed(&self) -> Option<String> {
        self.seek(Stop::AtValue).1
    }

    fn origin(&self) -> Origin {
        Origin {
            file: None,
            line: self.seek(Stop::AtKey).0,
        }
    }

    /// The line at which the search stops, and the text of the value if it stops at one.
    fn seek(&self, stop: Stop) -> (Option<usize>, Option<String>) {
        let text = Cell::new(None);
        let search = Search {
            path: &self.path,
            stop,
            text: &text,
        };
        let failure = search
            .deserialize(serde_yaml::Deserializer::from_str(&self.yaml))
            .err();
        let place = failure.and_then(|error| error.location());
        (place.map(|place| place.line()), text.take())
    }
}

/// A value may start on the line after its key, so a fault points at the key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    AtKey,
    AtValue,
}

#[derive(Clone, Copy)]
struct Search<'a> {
    path: &'a [Branch],
    stop: Stop,
    text: &'a Cell<Option<String>>,
}

impl Search<'_> {
    fn below(self) -> Self {
        let path = &self.path[1..];
        Self { path, ..self }
    }
}

impl<'de> DeserializeSeed<'de> for Search<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.path {
            [] => deserializer.deserialize_str(self),
            _ => deserializer.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Search<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the way to a value")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.text.set(Some(text.to_owned()));
        Err(E::custom("found"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if let Some(&Branch::Item(index)) = self.path.first() {
            for _ in 0..index {
                items.next_element::<IgnoredAny>()?;
            }
            items.next_element_seed(self.below())?;
        }
        Err(A::Error::custom("lost"))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        if let Some(Branch::Key(wanted)) = self.path.first() {
            let is_goal = self.path.len() == 1 && self.stop == Stop::AtKey;
            let mut ends_here = |key: &str| is_goal && key == wanted;
            while let Some(key) = entries.next_key_seed(KeyTest(&mut ends_here))? {
                match key == *wanted {
                    true => entries.next_value_seed(self.below())?,
                    false => _ = entries.next_value::<IgnoredAny>()?,
                }
            }
        }
        Err(A::Error::custom("lost"))
    }
}
