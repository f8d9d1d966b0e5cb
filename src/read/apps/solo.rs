//! Game ids of Solo, from Simon Tatham's puzzle collection, such as `3x3:3_6b4_8a5…`.

use super::packing;
use crate::read::{
    cells,
    error::{ReadError, Reading},
    variant::Variant,
};

/// Reads a game id. `None` if the word is not one.
pub(in crate::read) fn read_id(word: &str) -> Option<Reading> {
    let (parameters, description) = word.split_once(':')?;
    let (width, rest) = split_number(parameters)?;
    let (height, options) = match rest.strip_prefix('x').and_then(split_number) {
        Some(height_and_options) => height_and_options,
        None if rest.starts_with('j') => (1, rest),
        None => return None,
    };
    // A title such as `9x9:hard` has no givens, and 81 plain cells have no runs.
    let has_runs = description.contains(|symbol| matches!(symbol, 'a'..='z' | '_'));
    let has_givens = description.contains(|symbol| matches!(symbol, '1'..='9' | ','));
    (has_runs && has_givens).then(|| read_game(width * height, options, description))
}

fn split_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let number: u8 = text[..text.len() - rest.len()].parse().ok()?;
    Some((number.into(), rest))
}

fn read_game(side: usize, options: &str, description: &str) -> Reading {
    let variants = [
        ('k', Variant::Killer),
        ('j', Variant::Jigsaw),
        ('x', Variant::Diagonal),
    ];
    if let Some((_, variant)) = variants
        .iter()
        .find(|(letter, _)| options.contains(*letter))
    {
        return Err(variant.refusal());
    }
    if side != 9 {
        return Err(ReadError::grid_size(side, side));
    }
    let mut unpacked = String::new();
    for symbol in description.trim_end_matches('.').bytes() {
        match symbol {
            b'a'..=b'z' => unpacked += &".".repeat(usize::from(symbol - b'a') + 1),
            b'1'..=b'9' => unpacked.push(symbol.into()),
            b'_' => {}
            _ => return Err(packing::damaged()),
        }
    }
    cells::read_symbols(&unpacked, "read.this-solo-id")
}
