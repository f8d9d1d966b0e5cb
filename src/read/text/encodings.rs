//! UTF-16 and Windows-1252, by hand.
//!
//! Any decoder of `encoding_rs` links the tables of all its encodings, which would be an eighth of the web app's
//! first load. The tests hold these two to it.

use std::ops::RangeInclusive;

const BYTE_ORDER_MARK: u16 = 0xfeff;
/// The first halves of the characters that take two units.
const HIGH_SURROGATES: RangeInclusive<u16> = 0xd800..=0xdbff;

/// Windows-1252 is Latin-1, but for the 32 bytes from 0x80.
const FROM_0X80: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

pub(super) fn from_windows_1252(bytes: &[u8]) -> String {
    let character = |&byte: &u8| match byte {
        0x80..0xa0 => FROM_0X80[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    bytes.iter().map(character).collect()
}

/// Decodes UTF-16 that arrives in pieces, which may end inside a character.
pub(super) struct Utf16 {
    unit_of: fn([u8; 2]) -> u16,
    unfinished: Vec<u8>,
    started: bool,
}

impl Utf16 {
    /// Takes `u16::from_le_bytes` or `u16::from_be_bytes`.
    pub fn new(unit_of: fn([u8; 2]) -> u16) -> Self {
        Self {
            unit_of,
            unfinished: Vec::new(),
            started: false,
        }
    }

    /// The characters that these bytes complete, without a leading byte order mark.
    pub fn decode(&mut self, bytes: &[u8]) -> String {
        self.unfinished.extend(bytes);
        let (pairs, _) = self.unfinished.as_chunks();
        let mut units: Vec<u16> = pairs.iter().copied().map(self.unit_of).collect();
        units.pop_if(|last| HIGH_SURROGATES.contains(last));
        self.unfinished.drain(..2 * units.len());
        let has_mark = !self.started && units.first() == Some(&BYTE_ORDER_MARK);
        self.started |= !units.is_empty();
        String::from_utf16_lossy(&units[usize::from(has_mark)..])
    }

    /// A replacement character, if the input has ended inside a character.
    pub fn ending(&self) -> Option<char> {
        (!self.unfinished.is_empty()).then_some(char::REPLACEMENT_CHARACTER)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select};

    use super::*;

    #[test]
    fn windows_1252_is_as_in_encoding_rs() {
        let bytes = Vec::from_iter(0..=u8::MAX);
        let (expected, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(&bytes);
        assert_eq!(from_windows_1252(&bytes), expected);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::with_cases(5000)
        })]

        /// These bytes make letters, both halves of a pair, and byte order marks.
        #[test]
        fn utf16_is_as_in_encoding_rs_however_it_is_cut(
            bytes in vec(select(&[0, b'5', 0xd8, 0xdc, 0xfe, 0xff][..]), 0..12),
            piece in 1..6usize,
        ) {
            let mut decoder = Utf16::new(u16::from_le_bytes);
            let mut text: String = bytes.chunks(piece).map(|piece| decoder.decode(piece)).collect();
            text.extend(decoder.ending());
            prop_assert_eq!(text, encoding_rs::UTF_16LE.decode_with_bom_removal(&bytes).0);
        }
    }
}
