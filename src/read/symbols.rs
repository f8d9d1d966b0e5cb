//! The characters that boards are written with.

use std::borrow::Cow;

/// Whether a character stands for an empty cell.
pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '*' | 'x' | 'X' | '-')
}

pub(super) fn is_digit(symbol: char) -> bool {
    matches!(symbol, '1'..='9')
}

pub(super) fn is_cell(symbol: char) -> bool {
    is_digit(symbol) || is_blank(symbol)
}

pub(super) fn count_cells(text: &str) -> usize {
    text.bytes().filter(|&byte| is_cell(byte.into())).count()
}

/// A letter that cannot be a cell.
pub(super) fn is_foreign_letter(symbol: char) -> bool {
    symbol.is_alphabetic() && !is_blank(symbol)
}

/// Whether a character may part the cells or boxes of a row.
pub(super) fn is_spacer(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '|' | '!' | ',' | ';' | '"' | '\'' | '[' | ']' | '`')
}

/// The stretches of a row between its spacers.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_spacer).filter(|word| !word.is_empty())
}

/// Where `part`, which is a slice of `text`, begins in it.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The ASCII that a character stands for, where word processors, web pages or box drawing replace it.
fn look_alike(symbol: char) -> Option<(char, usize)> {
    let ascii = match symbol {
        '\u{2026}' => return Some(('.', 3)),
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {
            return Some((' ', 0));
        }
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(symbol as u32 - 0xfee0)?,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '·' | '•' | '∙' | '⋅' | '․' | '・' | '□' => '.',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' => 'x',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        _ => return None,
    };
    Some((ascii, 1))
}

/// The text with look-alike characters made ASCII.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\u{1a}') {
        return text.into();
    }
    let replace = |symbol| {
        let (symbol, times) = look_alike(symbol).unwrap_or((symbol, 1));
        std::iter::repeat_n(symbol, times)
    };
    text.chars().flat_map(replace).collect()
}

/// The offset in `written` that matches an offset in its [`plain`] form.
pub(super) fn written_offset(written: &str, plain_offset: usize) -> usize {
    let mut passed = 0;
    for (offset, symbol) in written.char_indices() {
        if passed >= plain_offset {
            return offset;
        }
        passed += look_alike(symbol).map_or(symbol.len_utf8(), |(_, times)| times);
    }
    written.len()
}

/// One character as [`plain`] would write it, with a space for one that is invisible.
pub(super) fn plain_symbol(symbol: char) -> char {
    look_alike(symbol).map_or(symbol, |(ascii, _)| ascii)
}
