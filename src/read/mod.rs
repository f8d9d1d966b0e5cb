//! Reads boards as people have them written down.

use crate::board::Board;

/// Input that cannot be read as a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    message: String,
    line: Option<usize>,
}

impl ReadError {
    /// The line of the input at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The message for a person, led by the input's name and the line.
    pub(crate) fn report(&self, source: &str) -> String {
        format!("{source}: {}", self.message)
    }
}

/// Reads the boards of an input one at a time.
pub fn read_boards<R: std::io::Read>(input: R) -> impl Iterator<Item = Result<Board, ReadError>> {
    use std::io::BufRead;
    std::io::BufReader::new(input).lines().map_while(Result::ok).enumerate().map(|(index, text)| {
        let line = index + 1;
        match text.parse() {
            Ok(grid) => Ok(Board { line, ..Board::new(grid) }),
            Err(error) => Err(ReadError { message: error.to_string(), line: Some(line) }),
        }
    })
}
