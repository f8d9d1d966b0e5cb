//! Splits the input into lines, with a look ahead.

use std::{borrow::Cow, cell::OnceCell, collections::VecDeque, io::Read};

use super::{DOCUMENT_LIMIT, RECORD_LIMIT, ReadError, decode::Decoded, kind::Kind, symbols};
use crate::board::{Board, Grid};

/// One line, without its ending or any mail quoting.
pub(super) struct Line {
    pub(super) number: usize,
    /// The line as it was written.
    pub(super) raw: String,
    /// Whether the line passed its limit, so that only its start is held.
    pub(super) cut: Option<usize>,
    plain: Option<String>,
    kind: OnceCell<Kind>,
}

impl Line {
    pub(super) fn new(number: usize, mut raw: String) -> Self {
        let quoting = raw.len() - unquoted(raw.trim_start_matches('\u{feff}')).len();
        raw.drain(..quoting);
        let plain = match symbols::plain(&raw) {
            Cow::Owned(plain) => Some(plain),
            Cow::Borrowed(_) => None,
        };
        Self {
            number,
            raw,
            cut: None,
            plain,
            kind: OnceCell::new(),
        }
    }

    /// The line with look-alike characters made ASCII.
    pub(super) fn text(&self) -> &str {
        self.plain.as_deref().unwrap_or(&self.raw)
    }

    pub(super) fn kind(&self) -> &Kind {
        self.kind.get_or_init(|| Kind::of(self))
    }

    /// A slice of [`Self::text`] as it was written.
    pub(super) fn as_written<'a>(&'a self, part: &'a str) -> &'a str {
        if self.plain.is_none() {
            return part;
        }
        let start = symbols::offset_in(self.text(), part);
        let [start, end] =
            [start, start + part.len()].map(|at| symbols::written_offset(&self.raw, at));
        &self.raw[start..end]
    }
}

fn unquoted(mut text: &str) -> &str {
    while let Some(rest) = text.strip_prefix('>') {
        text = rest.strip_prefix(' ').unwrap_or(rest);
    }
    text
}

pub(super) struct Lines<R> {
    input: Decoded<R>,
    buffer: Vec<u8>,
    consumed: usize,
    count: usize,
    after_return: bool,
    /// Whether the rest of an overlong line has yet to be passed over.
    mid_line: bool,
    ended: bool,
    ahead: VecDeque<Line>,
    /// Inside a document a line may be as long as the document.
    pub(super) in_document: bool,
    /// What ended the input early.
    pub(super) failure: Option<ReadError>,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input: Decoded::new(input),
            buffer: Vec::new(),
            consumed: 0,
            count: 0,
            after_return: false,
            mid_line: false,
            ended: false,
            ahead: VecDeque::new(),
            in_document: false,
            failure: None,
        }
    }

    /// The hot path: takes the next line if it is just 81 digits and dots.
    #[inline]
    pub(super) fn next_bare_puzzle(&mut self) -> Option<Board> {
        if !self.ahead.is_empty() || self.mid_line {
            return None;
        }
        let start = self.consumed
            + usize::from(self.after_return && *self.buffer.get(self.consumed)? == b'\n');
        let (symbols, rest) = self.buffer.get(start..)?.split_first_chunk::<81>()?;
        let ending = *rest.first()?;
        // No early exit, so that the compiler checks many bytes at once.
        let sound = symbols.iter().fold(true, |sound, &byte| {
            sound & (byte == b'.' || byte.is_ascii_digit())
        });
        if !sound || !matches!(ending, b'\n' | b'\r') {
            return None;
        }
        let grid = Grid::from_values(symbols.map(|symbol| symbol.saturating_sub(b'0')));
        (self.consumed, self.after_return) = (start + 82, ending == b'\r');
        self.count += 1;
        Some(Board {
            line: self.count,
            ..Board::new(grid)
        })
    }

    /// The line `distance` after the next.
    pub(super) fn peek(&mut self, distance: usize) -> Option<&Line> {
        while self.ahead.len() <= distance {
            let line = self.read_line()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(distance)
    }

    pub(super) fn peek_kind(&mut self, distance: usize) -> Option<&Kind> {
        self.peek(distance).map(Line::kind)
    }

    /// How many blank lines lie at `distance`, up to a few.
    pub(super) fn blanks_at(&mut self, distance: usize) -> usize {
        (0..4)
            .take_while(|gap| matches!(self.peek_kind(distance + gap), Some(Kind::Blank)))
            .count()
    }

    /// The first line from `distance` on that is not blank, if it is near.
    pub(super) fn peek_filled(&mut self, distance: usize) -> Option<&Line> {
        let gap = self.blanks_at(distance);
        self.peek(distance + gap)
    }

    /// Takes `count` lines that have been peeked at.
    pub(super) fn take_peeked(&mut self, count: usize) -> Vec<Line> {
        self.ahead.drain(..count).collect()
    }

    pub(super) fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    pub(super) fn next_line(&mut self) -> Option<Line> {
        self.ahead.pop_front().or_else(|| self.read_line())
    }

    /// Ends the input here.
    pub(super) fn stop(&mut self) {
        self.ended = true;
        self.buffer.clear();
        self.consumed = 0;
        self.ahead.clear();
    }

    fn read_line(&mut self) -> Option<Line> {
        if self.mid_line {
            self.pass_over_rest();
        }
        let (mut bytes, mut limit) = (Vec::new(), RECORD_LIMIT);
        let mut complete = false;
        while !complete && bytes.len() <= limit {
            let Some((piece, is_last)) = self.next_piece() else {
                break;
            };
            bytes.extend_from_slice(piece);
            complete = is_last;
            if bytes.len() > RECORD_LIMIT && (self.in_document || opens_document(&bytes)) {
                limit = DOCUMENT_LIMIT;
            }
        }
        if !complete && (bytes.is_empty() || self.failure.is_some()) {
            return None;
        }
        self.count += 1;
        let cut = (bytes.len() > limit).then_some(limit);
        if cut.is_some() {
            bytes.truncate(80);
            self.mid_line = !complete;
        }
        // Any bytes are valid Windows-1252, the likeliest encoding after UTF-8.
        let raw = String::from_utf8(bytes).unwrap_or_else(|error| {
            encoding_rs::WINDOWS_1252
                .decode_with_bom_removal(error.as_bytes())
                .0
                .replace("\u{ef}\u{bb}\u{bf}", "")
        });
        Some(Line {
            cut,
            ..Line::new(self.count, raw)
        })
    }

    fn pass_over_rest(&mut self) {
        self.mid_line = false;
        let mut passed = 0;
        while let Some((piece, false)) = self.next_piece() {
            passed += piece.len();
            if passed > DOCUMENT_LIMIT {
                let error = ReadError::new("this line does not seem to end, so reading stops here");
                self.failure = Some(error.on_number(self.count));
                (self.ended, self.consumed) = (true, self.buffer.len());
            }
        }
    }

    /// The buffered bytes up to the line's end, and whether that end was reached.
    fn next_piece(&mut self) -> Option<(&[u8], bool)> {
        if self.consumed == self.buffer.len() {
            if self.ended {
                return None;
            }
            self.consumed = 0;
            self.failure = self.input.refill(&mut self.buffer).err();
            self.ended = self.buffer.is_empty();
        }
        let first = *self.buffer.get(self.consumed)?;
        let start = self.consumed + usize::from(self.after_return && first == b'\n');
        let rest = &self.buffer[start..];
        let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        self.after_return = end.is_some_and(|end| rest[end] == b'\r');
        self.consumed = start + end.map_or(rest.len(), |end| end + 1);
        Some((&rest[..end.unwrap_or(rest.len())], end.is_some()))
    }
}

fn opens_document(line: &[u8]) -> bool {
    line.iter()
        .take(80)
        .any(|byte| matches!(byte, b'[' | b'{' | b'<'))
}
