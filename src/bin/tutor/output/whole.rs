//! A plain file that is written in one piece, again and again.

use std::{
    io::{self, Write},
    path::Path,
};

use super::{destination::Destination, draft::Draft};

pub(crate) struct WholeFile(Draft);

impl WholeFile {
    /// Refuses what is no plain file, or cannot be written. Nothing appears until it is written.
    pub fn new(path: &Path) -> io::Result<Self> {
        let draft = Destination::of(path, &[]).and_then(|destination| match destination {
            Destination::File(path) => Draft::new(path),
            _ => Err(io::Error::other("it is not a plain file")),
        });
        draft
            .map(Self)
            .map_err(|error| io::Error::other(super::cause_of(&error)))
    }

    /// Takes the place of the old file.
    pub fn replace(self, bytes: &[u8]) -> io::Result<()> {
        self.holding(bytes)?.publish()
    }

    /// Fails if the name has been taken.
    pub fn create(self, bytes: &[u8]) -> io::Result<()> {
        self.holding(bytes)?.publish_as_new()
    }

    fn holding(mut self, bytes: &[u8]) -> io::Result<Draft> {
        self.0.write_all(bytes)?;
        // Otherwise a power cut could leave the new name on an empty file.
        self.0.sync()?;
        Ok(self.0)
    }
}
