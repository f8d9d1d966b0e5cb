//! Turns UTF-16 into UTF-8, and refuses what is not text.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE};

use super::ReadError;

const CHUNK: usize = 1 << 16;
/// Enough of an input's start to tell its encoding.
const HEAD: usize = 16;

const TYPE_IT: &str = "type the puzzle as nine lines of nine cells, with a dot for a blank";
const SAVE_IT: &str = "save the sheet as CSV, or the puzzle as plain text";
const UNPACK_IT: &str = "unpack it first";

/// How files that are not text begin, what they are, and what to do.
const SIGNATURES: [(&[u8], &str, &str); 15] = [
    (b"\x89PNG", "a PNG image", TYPE_IT),
    (b"\xff\xd8\xff", "a JPEG image", TYPE_IT),
    (b"GIF87a", "a GIF image", TYPE_IT),
    (b"GIF89a", "a GIF image", TYPE_IT),
    (b"II*\0", "a TIFF image", TYPE_IT),
    (b"MM\0*", "a TIFF image", TYPE_IT),
    (b"%PDF-", "a PDF document", TYPE_IT),
    (
        b"{\\rtf",
        "a rich text (RTF) document",
        "save it as plain text",
    ),
    (
        b"PK\x03\x04",
        "a ZIP container, such as an Excel workbook or a Word document",
        SAVE_IT,
    ),
    (
        b"\xd0\xcf\x11\xe0",
        "an Excel workbook or a Word document",
        SAVE_IT,
    ),
    (b"\x1f\x8b", "a gzip archive", UNPACK_IT),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive", UNPACK_IT),
    (b"\xfd7zXZ", "an xz archive", UNPACK_IT),
    (b"\xff\xfe\0\0", "UTF-32", "save it as UTF-8"),
    (b"\0\0\xfe\xff", "UTF-32", "save it as UTF-8"),
];

/// The bytes of a text, chunk by chunk, in UTF-8 or an encoding of one byte a character.
pub(super) struct Decoded<R> {
    input: R,
    chunk: Vec<u8>,
    utf16: Option<Decoder>,
    started: bool,
    ended: bool,
}

impl<R: Read> Decoded<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input,
            chunk: vec![0; CHUNK],
            utf16: None,
            started: false,
            ended: false,
        }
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
                    text.resize(2 * length + HEAD, 0);
                    let (_, _, written, _) = decoder.decode_to_utf8(bytes, text, self.ended);
                    text.truncate(written);
                }
            }
        }
        Ok(())
    }

    fn read_chunk(&mut self) -> Result<usize, ReadError> {
        let wanted = if self.started { 1 } else { HEAD };
        let mut length = 0;
        while length < wanted && !self.ended {
            match self.input.read(&mut self.chunk[length..]) {
                Ok(0) => self.ended = true,
                Ok(count) => length += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    return Err(ReadError::new(format!("the input cannot be read: {error}")));
                }
            }
        }
        if !std::mem::replace(&mut self.started, true) {
            self.utf16 = sniff(&self.chunk[..length])?;
        }
        Ok(length)
    }
}

/// The decoder that a text needs, if it is UTF-16.
fn sniff(head: &[u8]) -> Result<Option<Decoder>, ReadError> {
    if let Some((_, what, advice)) = SIGNATURES
        .iter()
        .find(|(start, ..)| head.starts_with(start))
    {
        return Err(ReadError::new(format!(
            "this is {what}, which cannot be read; {advice}"
        )));
    }
    if is_other_image(head) {
        return Err(ReadError::new(format!(
            "this is an image, which cannot be read; {TYPE_IT}"
        )));
    }
    for (encoding, mark, high) in [(UTF_16LE, b"\xff\xfe", 1), (UTF_16BE, b"\xfe\xff", 0)] {
        let is_ascii_unit = |unit: &[u8]| unit[high] == 0 && unit[1 - high] != 0;
        if head.starts_with(mark)
            || head
                .get(..HEAD)
                .is_some_and(|head| head.chunks(2).all(is_ascii_unit))
        {
            return Ok(Some(encoding.new_decoder()));
        }
    }
    if is_binary(&head[..head.len().min(4096)]) {
        return Err(ReadError::new(format!(
            "this is binary data, not text; {TYPE_IT}"
        )));
    }
    Ok(None)
}

/// WebP, HEIC, AVIF or BMP.
fn is_other_image(head: &[u8]) -> bool {
    let holds = |offset: usize, mark: &[u8]| {
        head.get(offset..)
            .is_some_and(|rest| rest.starts_with(mark))
    };
    holds(0, b"RIFF") && holds(8, b"WEBP")
        || holds(0, b"\0") && holds(4, b"ftyp")
        || holds(0, b"BM") && holds(6, b"\0\0\0\0")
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
