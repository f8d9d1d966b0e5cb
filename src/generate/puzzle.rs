//! A generated puzzle.

use serde::{Serialize, Serializer};

use crate::board::{Board, CellNames, Grid};
use crate::grade::{DifficultyJson, Measures, Rating, Tally};
use crate::render::json::SCHEMA;
use crate::schedule::{Schedule, UNWATCHED};

/// A new puzzle with its one solution. See [`Recipe`](crate::Recipe) for an example.
///
/// It serializes as `tutor generate --format json` prints it, and is graded each time for that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) givens: Grid,
    pub(super) solution: Grid,
}

impl Puzzle {
    /// The clues.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The full grid.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The puzzle as a board to play or to ask about.
    pub fn board(&self) -> Board {
        Board::new(self.givens).with_givens(self.givens.filled())
    }
}

/// A new puzzle with its solution and grade.
#[derive(Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "Puzzle")
)]
pub(crate) struct PuzzleJson<'a> {
    schema: u32,
    puzzle: Grid,
    solution: Grid,
    #[serde(flatten)]
    difficulty: DifficultyJson<'a>,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A measure that runs out of work is left out, since the puzzle is sound all the same.
        let measure =
            |ceiling| Measures::of(&self.board(), CellNames::default(), ceiling, UNWATCHED).ok();
        let measures = measure(Rating::MAX).or_else(|| measure(Measures::BAND_CEILING));
        let tally = measures
            .as_ref()
            .and_then(|measures| Tally::of(Schedule::standard(), measures, UNWATCHED).ok());
        let json = PuzzleJson {
            schema: SCHEMA,
            puzzle: self.givens,
            solution: self.solution,
            difficulty: DifficultyJson::new(measures.as_ref(), tally.as_ref()),
        };
        json.serialize(serializer)
    }
}

#[cfg(feature = "schema")]
crate::board::schema::same_schema!(Puzzle => PuzzleJson<'static>);
