//! Which rows of a collection are printed, and in what order.

use sudoku_tutor::{Band, Measures, Rating, RatingRange, Tally, TechniqueInfo, Tutor};

use super::columns::{Column, Field, Row};
use crate::Failure;

#[derive(Debug, clap::Args)]
pub(super) struct Filters {
    /// Keep only the puzzles in these bands
    #[arg(
        long,
        value_parser = crate::choices::BandParser,
        value_name = "NAME,NAME",
        value_delimiter = ',',
        ignore_case = true
    )]
    band: Vec<Band>,
    /// Keep only the puzzles with this SE rating, such as 3.2, 2.6-4.4 or 7.5-
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true)]
    se: Option<RatingRange>,
    /// Keep only the puzzles whose walkthrough uses one of these techniques or families
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    technique: Vec<String>,
}

pub(super) struct Filter {
    bands: Vec<Band>,
    ratings: Option<RatingRange>,
    techniques: Vec<TechniqueInfo>,
}

impl Filters {
    pub fn resolve(&self, tutor: &Tutor) -> Result<Filter, Failure> {
        let mut techniques = Vec::new();
        for name in &self.technique {
            techniques.extend(tutor.techniques_called(name.trim())?);
        }
        Ok(Filter {
            bands: self.band.clone(),
            ratings: self.se,
            techniques,
        })
    }
}

impl Filter {
    pub fn keeps_all(&self) -> bool {
        self.bands.is_empty() && self.ratings.is_none() && self.techniques.is_empty()
    }

    /// How far to follow a rating, for columns that need it up to `wanted`.
    pub fn ceiling(&self, wanted: Rating) -> Rating {
        let of_bands = self
            .bands
            .iter()
            .map(|band| band.ratings())
            .max_by_key(|range| range.high());
        let ranges = of_bands.into_iter().chain(self.ratings);
        match ranges.clone().map(|range| range.high()).min() {
            Some(high) if high < Rating::MAX => high,
            _ if of_bands.is_some() => ranges
                .map(|range| range.low())
                .fold(wanted.max(Measures::BAND_CEILING), Rating::max),
            _ => ranges.map(|range| range.low()).fold(wanted, Rating::max),
        }
    }

    pub fn needs_tally(&self) -> bool {
        !self.techniques.is_empty()
    }

    pub fn keeps_measures(&self, measures: &Measures) -> bool {
        // Above the ceiling, only a range that is open at the top can hold it.
        let rating = measures.se().unwrap_or(Rating::MAX);
        let is_in_band = || {
            measures
                .band()
                .is_some_and(|band| self.bands.contains(&band))
        };
        self.ratings.is_none_or(|range| range.contains(rating))
            && (self.bands.is_empty() || is_in_band())
    }

    pub fn keeps_tally(&self, tally: &Tally) -> bool {
        let is_wanted = |id| self.techniques.iter().any(|wanted| wanted.id() == id);
        self.techniques.is_empty() || tally.techniques().any(|(id, _)| is_wanted(id))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Order {
    Band,
    Se,
    #[value(alias = "minutes")]
    Seconds,
    Clues,
    Title,
}

/// A row's place in an order.
pub(super) type SortKey = (usize, String);

impl Order {
    pub fn column(self) -> Column {
        match self {
            Self::Band => Column::Band,
            Self::Se => Column::Se,
            Self::Seconds => Column::Seconds,
            Self::Clues => Column::Clues,
            Self::Title => Column::Title,
        }
    }

    /// `None` for a board that could not be graded. One too hard to time comes after all that have a time.
    pub fn key(self, row: &Row<'_>) -> Option<SortKey> {
        row.measures.as_ref()?;
        Some(match row.value(self.column()) {
            Some(Field::Count(count)) => (count, String::new()),
            Some(Field::Rating(rating)) => (rating.tenths().into(), String::new()),
            Some(Field::Band(band)) => (band as usize, String::new()),
            Some(Field::Foreign(title)) => (0, title.to_lowercase()),
            _ => (usize::MAX, String::new()),
        })
    }
}
