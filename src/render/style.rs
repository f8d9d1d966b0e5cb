//! How much of each step a document shows, in any format.

use crate::narrate::Step;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Boards {
    /// At every step
    All,
    /// At the steps that need one
    #[default]
    Key,
    /// Only the puzzle and its solution
    None,
}

#[derive(Debug, Clone, Copy, Default)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub(crate) struct Style {
    /// Where to draw the board
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub boards: Boards,
    /// Add Eureka notation to chains
    #[cfg_attr(feature = "cli", arg(long))]
    pub notation: bool,
    /// Show very long proofs in full
    #[cfg_attr(feature = "cli", arg(long))]
    pub unfold: bool,
}

impl Style {
    pub(super) fn draws(self, step: &Step) -> bool {
        self.boards == Boards::All || self.boards == Boards::Key && step.key
    }

    pub(super) fn folds(self, step: &Step) -> bool {
        step.folds() && !self.unfold
    }

    pub(super) fn notation(self, step: &Step) -> Option<&str> {
        step.notation.as_deref().filter(|_| self.notation)
    }
}
