//! The one EXIF field that matters here. The digits say which way up a grid is, but corners that a user
//! drags are measured on the picture as a viewer shows it.

const ORIENTATION_TAG: u32 = 0x0112;
const ENTRY_LENGTH: usize = 12;

/// How the stored pixels are to be shown: first flipped, then transposed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Orientation {
    pub flips_columns: bool,
    pub flips_rows: bool,
    pub transposes: bool,
}

/// `None` where the picture is shown as it is stored.
pub(super) fn orientation(exif: &[u8]) -> Option<Orientation> {
    let is_little_endian = exif.starts_with(b"II");
    let number = |offset: usize, length: usize| {
        let bytes = exif.get(offset..)?.get(..length)?.iter();
        let append = |number: u32, &byte: &u8| number << 8 | u32::from(byte);
        Some(if is_little_endian {
            bytes.rfold(0, append)
        } else {
            bytes.fold(0, append)
        })
    };
    let directory = number(4, 4)? as usize;
    let mut entries =
        (0..number(directory, 2)? as usize).map(|index| directory + 2 + index * ENTRY_LENGTH);
    let entry = entries.find(|&entry| number(entry, 2) == Some(ORIENTATION_TAG))?;
    let code = number(entry + 8, 2)?;
    (2..=8).contains(&code).then_some(Orientation {
        flips_columns: matches!(code, 2 | 3 | 7 | 8),
        flips_rows: matches!(code, 3 | 4 | 6 | 7),
        transposes: code >= 5,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quarter_turn_is_read_in_either_byte_order_and_not_from_a_stump() {
        let big = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0";
        let little = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0";
        let clockwise = Orientation {
            flips_columns: false,
            flips_rows: true,
            transposes: true,
        };
        assert_eq!(orientation(big), Some(clockwise));
        assert_eq!(orientation(little), Some(clockwise));
        assert!((0..20).all(|length| orientation(&big[..length]).is_none()));
    }
}
