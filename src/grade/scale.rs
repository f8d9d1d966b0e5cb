//! Ratings on the Sudoku Explainer scale, and ranges of them.

use std::{fmt, str::FromStr};

/// A rating in tenths.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rating(pub u8);

impl Rating {
    pub const MAX: Self = Self(u8::MAX);

    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// Whether any known puzzle has it. The scale has gaps at its low end.
    pub fn occurs(self) -> bool {
        matches!(
            self.0,
            10 | 12 | 15 | 17 | 19 | 20 | 23 | 25 | 26 | 28 | 30 | 32 | 34 | 36 | 38 | 40 | 42
        ) || matches!(self.0, 44..=54 | 56..=62 | 65..=119)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// The ratings from `low` to `high`, both included. Written `3.2`, `2.6-4.4`, `7.5-` or `-2.3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct RatingRange {
    pub low: Rating,
    pub high: Rating,
}

impl RatingRange {
    pub const fn new(low: u8, high: u8) -> Self {
        Self {
            low: Rating(low),
            high: Rating(high),
        }
    }

    pub fn contains(self, rating: Rating) -> bool {
        (self.low..=self.high).contains(&rating)
    }

    pub fn overlap(self, other: Self) -> Self {
        Self {
            low: self.low.max(other.low),
            high: self.high.min(other.high),
        }
    }

    pub fn occurs(self) -> bool {
        (self.low.0..=self.high.0).any(|tenths| Rating(tenths).occurs())
    }
}

impl fmt::Display for RatingRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.low, self.high) {
            (low, high) if low == high => write!(f, "{low}"),
            (low, Rating::MAX) => write!(f, "{low} or more"),
            (Rating(0), high) => write!(f, "up to {high}"),
            (low, high) => write!(f, "{low} to {high}"),
        }
    }
}

impl FromStr for RatingRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write a rating such as 3.2, or a range such as 2.6-4.4, 7.5- or -2.3";
        let (low, high) = text
            .split_once("..")
            .or(text.split_once('-'))
            .unwrap_or((text, text));
        let tenths =
            |end: &str, open: u8| match end.trim().parse::<f64>().map(|rating| rating * 10.0) {
                Err(_) if end.trim().is_empty() && low != high => Ok(open),
                Ok(tenths) if !(0.0..=200.0).contains(&tenths) => {
                    Err("the scale runs from 1.0 to about 12")
                }
                Ok(tenths) if (tenths - tenths.round()).abs() > 1e-6 => {
                    Err("ratings have one decimal place")
                }
                Ok(tenths) => Ok(tenths.round() as u8),
                Err(_) => Err(FORM),
            };
        let range = Self::new(tenths(low, 0)?, tenths(high, u8::MAX)?);
        if range.low > range.high {
            Err("put the lower rating first")
        } else {
            Ok(range)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_read_as_people_write_them() {
        let read = |text: &str| text.parse::<RatingRange>().map(|range| range.to_string());
        for (text, meaning) in [
            ("3", "3.0"),
            ("2.6-4.4", "2.6 to 4.4"),
            ("2..4", "2.0 to 4.0"),
            ("7.5-", "7.5 or more"),
            ("-2.3", "up to 2.3"),
        ] {
            assert_eq!(read(text).as_deref(), Ok(meaning));
        }
        for text in ["", "-", "4-3", "3.25", "NaN", "inf", "30", "1-2-3", "hard"] {
            assert!(read(text).is_err(), "{text}");
        }
    }
}
