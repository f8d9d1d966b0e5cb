//! Puzzles that have been seen before, in whatever disguise.

use std::{
    collections::{HashMap, hash_map::Entry},
    fmt,
    path::PathBuf,
    sync::Arc,
};

use sudoku_tutor::Grid;

use super::{
    Failure,
    input::{Item, Source},
};

#[derive(Debug, Default, clap::Args)]
pub(super) struct Exclusions {
    /// Leave out the puzzles of this file, such as an earlier volume, in any disguise. May be repeated
    #[arg(long = "exclude", value_name = "INPUT")]
    pub files: Vec<PathBuf>,
}

/// Where a puzzle stands.
#[derive(Debug, Clone)]
pub(super) struct Place {
    source: Arc<str>,
    line: Option<usize>,
}

/// Canonical forms, each with the place where it was first met.
#[derive(Debug, Default)]
pub(super) struct Seen(HashMap<Grid, Place>);

impl Exclusions {
    /// A line that cannot be read ends the run, since its puzzle could otherwise be printed again.
    pub fn read(&self) -> Result<Seen, Failure> {
        let mut seen = Seen::default();
        for path in &self.files {
            for item in Source::open(Some(path))?.items() {
                let board = (item.board.as_ref())
                    .map_err(|error| Failure::Usage(format!("--exclude: {}", error.report)))?;
                seen.note(board.givens().canonical(), Place::of(&item));
            }
        }
        Ok(seen)
    }
}

impl Seen {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn place_of(&self, form: &Grid) -> Option<&Place> {
        self.0.get(form)
    }

    /// Notes a form, unless it has been met. Then it gives the earlier place.
    pub fn note(&mut self, form: Grid, place: Place) -> Option<&Place> {
        match self.0.entry(form) {
            Entry::Occupied(earlier) => Some(earlier.into_mut()),
            Entry::Vacant(new) => {
                new.insert(place);
                None
            }
        }
    }
}

impl Place {
    pub fn of(item: &Item) -> Self {
        Self {
            source: item.source.clone(),
            line: item.line(),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source)?;
        (self.line.iter()).try_for_each(|line| write!(f, ", line {line}"))
    }
}
