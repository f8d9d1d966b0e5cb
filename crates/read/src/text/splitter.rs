//! Splits the input into lines, reading no further than the line that is asked for.

use std::io::Read;

use tutor_board::{Board, Grid};

use super::InputLine;
use super::decode::Decoded;
use crate::error::ReadError;
use crate::limits::{DOCUMENT_LIMIT, RECORD_LIMIT};

/// How much of an overlong line is kept, and searched for the opening of a document.
const LINE_HEAD: usize = 80;

pub(crate) struct LineSplitter<R> {
    input: Decoded<R>,
    buffer: Vec<u8>,
    consumed: usize,
    line_count: usize,
    /// Whether the last line ended in CR, so that an LF may still belong to it.
    after_return: bool,
    /// Whether the rest of an overlong line has yet to be passed over.
    mid_line: bool,
    ended: bool,
    /// The most bytes in a line. Inside a document a line may be as long as the document.
    pub line_limit: usize,
    /// What ended the input early.
    pub failure: Option<ReadError>,
}

/// The buffered part of a line.
struct LinePiece<'a> {
    bytes: &'a [u8],
    ends_line: bool,
}

impl<R: Read> LineSplitter<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: Decoded::new(input),
            buffer: Vec::new(),
            consumed: 0,
            line_count: 0,
            after_return: false,
            mid_line: false,
            ended: false,
            line_limit: RECORD_LIMIT,
            failure: None,
        }
    }

    /// The hot path: takes the next line if it is buffered and is just 81 digits and dots.
    #[inline]
    pub fn next_bare_puzzle(&mut self) -> Option<Board> {
        if self.mid_line {
            return None;
        }
        let start = self.next_start();
        let (symbols, rest) = self.buffer.get(start..)?.split_first_chunk::<81>()?;
        let ending = *rest.first()?;
        let grid = bare_grid(symbols).filter(|_| matches!(ending, b'\n' | b'\r'))?;
        self.consumed = start + symbols.len() + 1;
        self.after_return = ending == b'\r';
        self.line_count += 1;
        Some(Board {
            line: self.line_count,
            ..Board::new(grid)
        })
    }

    /// Whether every line that has arrived has been taken. The writer of a pipe may then be waiting
    /// for an answer, and asking for another line would block.
    pub fn is_paused(&self) -> bool {
        self.next_start() == self.buffer.len() && self.input.is_drained()
    }

    /// Ends the input here.
    pub fn stop(&mut self) {
        self.ended = true;
        self.buffer.clear();
        self.consumed = 0;
    }

    pub fn next_line(&mut self) -> Option<InputLine> {
        if self.mid_line {
            self.pass_over_rest();
        }
        let mut bytes = Vec::new();
        let mut limit = self.line_limit;
        let mut is_complete = false;
        while !is_complete && bytes.len() <= limit {
            let Some(piece) = self.next_piece() else {
                break;
            };
            bytes.extend_from_slice(piece.bytes);
            is_complete = piece.ends_line;
            if bytes.len() > RECORD_LIMIT && opens_document(&bytes) {
                limit = DOCUMENT_LIMIT;
            }
        }
        if !is_complete && (bytes.is_empty() || self.failure.is_some()) {
            return None;
        }
        self.line_count += 1;
        let passed_limit = (bytes.len() > limit).then_some(limit);
        if passed_limit.is_some() {
            bytes.truncate(LINE_HEAD);
            self.mid_line = !is_complete;
        }
        let mut line = InputLine::new(self.line_count, text_of(bytes));
        line.passed_limit = passed_limit;
        Some(line)
    }

    /// Where the unread bytes start, past the LF of a CRLF.
    #[inline]
    fn next_start(&self) -> usize {
        let has_line_feed = self.after_return && self.buffer.get(self.consumed) == Some(&b'\n');
        self.consumed + usize::from(has_line_feed)
    }

    fn pass_over_rest(&mut self) {
        self.mid_line = false;
        let mut passed = 0;
        while let Some(piece) = self.next_piece().filter(|piece| !piece.ends_line) {
            passed += piece.bytes.len();
            if passed > DOCUMENT_LIMIT {
                let error = ReadError::new("read.endless-line");
                self.failure = Some(error.on_line(self.line_count));
                self.stop();
            }
        }
    }

    fn next_piece(&mut self) -> Option<LinePiece<'_>> {
        if self.consumed == self.buffer.len() && !self.ended {
            self.consumed = 0;
            self.failure = self.input.refill(&mut self.buffer).err();
            self.ended = self.buffer.is_empty();
        }
        if self.ended {
            return None;
        }
        let start = self.next_start();
        let rest = &self.buffer[start..];
        let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        self.after_return = end.is_some_and(|end| rest[end] == b'\r');
        self.consumed = start + end.map_or(rest.len(), |end| end + 1);
        Some(LinePiece {
            bytes: &rest[..end.unwrap_or(rest.len())],
            ends_line: end.is_some(),
        })
    }
}

/// The grid of a line that is just 81 digits and dots.
#[inline]
pub(crate) fn bare_grid(symbols: &[u8; 81]) -> Option<Grid> {
    // No early exit, so that the compiler checks many bytes at once.
    let is_bare = symbols.iter().fold(true, |is_bare, &byte| {
        is_bare & (byte == b'.' || byte.is_ascii_digit())
    });
    // Such a line may be a number that a spreadsheet has rounded, which the full reader tells.
    let ends_in_zeros = symbols.ends_with(&[b'0'; 20]);
    // A dot comes before `0` in ASCII, so it too becomes zero.
    let values = symbols.map(|symbol| symbol.saturating_sub(b'0'));
    (is_bare && !ends_in_zeros).then(|| Grid::from_values(values))
}

/// Any bytes are valid Windows-1252, the likeliest encoding after UTF-8.
fn text_of(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let (text, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(error.as_bytes());
        text.into_owned()
    })
}

fn opens_document(line: &[u8]) -> bool {
    line.iter()
        .take(LINE_HEAD)
        .any(|byte| matches!(byte, b'[' | b'{' | b'<'))
}
