//! Turns UTF-16 into UTF-8, and refuses what is not text.

use std::io::{self, Read};

use super::encodings::Utf16;
use crate::read::error::ReadError;
use crate::wording::{phrase, spelled};

const CHUNK: usize = 1 << 14;
/// Enough of an input's start to tell its encoding.
const HEAD: usize = 40;
/// This many ASCII characters, each beside a zero byte, show UTF-16 that has no byte order mark.
const UTF16_SAMPLE: usize = 8;
/// How much of an input's start is searched for control characters.
const BINARY_SAMPLE: usize = 4096;
/// Where a ZIP container names its first entry.
const ZIP_FIRST_NAME: usize = 30;

const TYPE_IT: &str = "read.type-it";
const USE_READER: &str = "read.use-the-picture-reader";
const SAVE_IT: &str = "read.save-as-csv";
const UNPACK_IT: &str = "read.unpack-it";

/// How files that are not text begin, with the keys of what they are and what to do.
const SIGNATURES: [(&[u8], &str, &str); 15] = [
    (b"\x89PNG", "read.png", USE_READER),
    (b"\xff\xd8\xff", "read.jpeg", USE_READER),
    (b"GIF87a", "read.gif", USE_READER),
    (b"GIF89a", "read.gif", USE_READER),
    (b"II*\0", "read.tiff", TYPE_IT),
    (b"MM\0*", "read.tiff", TYPE_IT),
    (b"%PDF-", "read.pdf", TYPE_IT),
    (b"{\\rtf", "read.rtf", "read.save-as-text"),
    (b"PK\x03\x04", "read.zip", SAVE_IT),
    (b"\xd0\xcf\x11\xe0", "read.office", SAVE_IT),
    (b"\x1f\x8b", "read.gzip", UNPACK_IT),
    (b"\x28\xb5\x2f\xfd", "read.zstandard", UNPACK_IT),
    (b"\xfd7zXZ", "read.xz", UNPACK_IT),
    (b"\xff\xfe\0\0", "read.utf-32", "read.save-as-utf-8"),
    (b"\0\0\xfe\xff", "read.utf-32", "read.save-as-utf-8"),
];

/// The bytes of a text, chunk by chunk, in UTF-8 or an encoding of one byte a character.
pub(super) struct Decoded<R> {
    input: R,
    chunk: Vec<u8>,
    utf16: Option<Utf16>,
    started: bool,
    /// Whether the last read left room in the chunk, and so took all that had arrived.
    drained: bool,
    ended: bool,
}

impl<R: Read> Decoded<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input,
            chunk: vec![0; CHUNK],
            utf16: None,
            started: false,
            drained: false,
            ended: false,
        }
    }

    pub(super) fn is_drained(&self) -> bool {
        self.drained
    }

    /// Replaces `text` with the next bytes. It is left empty only at the end of the input.
    pub(super) fn refill(&mut self, text: &mut Vec<u8>) -> Result<(), ReadError> {
        text.clear();
        while text.is_empty() && !self.ended {
            let length = self.read_chunk().inspect_err(|_| self.ended = true)?;
            let bytes = &self.chunk[..length];
            match &mut self.utf16 {
                None => text.extend_from_slice(bytes),
                Some(decoder) => {
                    let mut decoded = decoder.decode(bytes);
                    decoded.extend(decoder.ending().filter(|_| self.ended));
                    text.extend_from_slice(decoded.as_bytes());
                }
            }
        }
        Ok(())
    }

    fn read_chunk(&mut self) -> Result<usize, ReadError> {
        let wanted = if self.started { 1 } else { HEAD };
        let mut length = 0;
        while length < wanted && !self.ended && !is_ascii_line(&self.chunk[..length]) {
            match self.input.read(&mut self.chunk[length..]) {
                Ok(0) => self.ended = true,
                Ok(count) => length += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    return Err(ReadError::saying(phrase!(
                        "read.failed",
                        cause = spelled(error)
                    )));
                }
            }
        }
        self.drained = length < CHUNK;
        if !std::mem::replace(&mut self.started, true) {
            self.utf16 = sniff(&self.chunk[..length])?;
        }
        Ok(length)
    }
}

/// A whole line of plain text tells the encoding however short it is, and its writer may be waiting.
fn is_ascii_line(head: &[u8]) -> bool {
    let is_text = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    head.len() > 2 && head.ends_with(b"\n") && head.iter().all(is_text)
}

fn other_file(what: &'static str, advice: &'static str) -> ReadError {
    ReadError::saying(phrase!(
        "read.other-file",
        what = phrase!(what),
        advice = phrase!(advice)
    ))
}

/// The decoder that a text needs, if it is UTF-16.
fn sniff(head: &[u8]) -> Result<Option<Utf16>, ReadError> {
    if head.starts_with(b"PK") && holds(head, ZIP_FIRST_NAME, b"SudokuData") {
        return Err(ReadError::new("read.hodoku-save"));
    }
    if let Some(&(_, what, advice)) = SIGNATURES
        .iter()
        .find(|(start, ..)| head.starts_with(start))
    {
        return Err(other_file(what, advice));
    }
    if is_other_image(head) {
        return Err(other_file("read.image", TYPE_IT));
    }
    let is_unmarked = |ascii_unit: fn(&[u8]) -> bool| {
        head.get(..2 * UTF16_SAMPLE)
            .is_some_and(|sample| sample.chunks(2).all(ascii_unit))
    };
    if head.starts_with(b"\xff\xfe") || is_unmarked(|unit| matches!(unit, [1..=255, 0])) {
        return Ok(Some(Utf16::new(u16::from_le_bytes)));
    }
    if head.starts_with(b"\xfe\xff") || is_unmarked(|unit| matches!(unit, [0, 1..=255])) {
        return Ok(Some(Utf16::new(u16::from_be_bytes)));
    }
    if is_binary(&head[..head.len().min(BINARY_SAMPLE)]) {
        return Err(ReadError::saying(phrase!(
            "read.binary",
            advice = phrase!(TYPE_IT)
        )));
    }
    Ok(None)
}

fn holds(head: &[u8], offset: usize, mark: &[u8]) -> bool {
    head.get(offset..)
        .is_some_and(|rest| rest.starts_with(mark))
}

/// Images whose signature is in two parts.
fn is_other_image(head: &[u8]) -> bool {
    let is_webp = head.starts_with(b"RIFF") && holds(head, 8, b"WEBP");
    let is_heic_or_avif = head.starts_with(b"\0") && holds(head, 4, b"ftyp");
    let is_bmp = head.starts_with(b"BM") && holds(head, 6, b"\0\0\0\0");
    is_webp || is_heic_or_avif || is_bmp
}

/// Dense control characters make data binary, unless they are only damage in a list of puzzles.
fn is_binary(head: &[u8]) -> bool {
    let controls = head
        .iter()
        .filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31))
        .count();
    let has_puzzle = || {
        head.split(|byte| !matches!(byte, b'.' | b'0'..=b'9'))
            .any(|run| run.len() == 81)
    };
    controls * 20 > head.len() && !has_puzzle()
}
