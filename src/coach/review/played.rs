//! A game whose moves have been rated.

use super::{page::Page, way::Way};
use crate::board::Candidates;
use crate::coach::Move;
use crate::schedule::Start;

/// What a move turned out to be.
#[derive(Debug, Clone)]
pub(super) enum Outcome {
    Follows(Way),
    /// True, but no few steps give it.
    Leap,
    /// Made by applying a hint.
    Applied,
    /// True, and made before: ahead of an undo or a restart.
    Repeat,
    /// True, but it may have been drawn from a mistake on the board.
    Unclear,
    Mistake,
    Slip,
    /// Wrong, but a single on the board as an earlier mistake had left it.
    KnockOn,
}

/// A position that the player thought about.
#[derive(Debug, Clone)]
pub(super) struct Wait {
    pub page: Page,
    /// The sound part of the page.
    pub start: Start,
    pub seconds: u32,
    pub was_helped: bool,
    /// Whether a mistake stood on the board, so that being stuck says nothing about technique.
    pub is_muddled: bool,
}

/// A digit, or the marks that one pattern crosses out, with what came before.
#[derive(Debug, Clone)]
pub(super) struct Played {
    pub wait: Wait,
    /// Never empty.
    pub moves: Vec<Move>,
    pub outcome: Outcome,
    /// For a wrong move that was put right: how many moves had been made by then.
    pub mended_after: Option<usize>,
}

/// A whole game, rated.
pub(super) struct Replay {
    pub played: Vec<Played>,
    /// The last position.
    pub end: Wait,
    pub tally: Tally,
    pub wrong_at_end: Candidates,
}

#[derive(Debug, Default)]
pub(super) struct Tally {
    pub seconds: u32,
    pub breaks: usize,
    /// The positions in which help was taken.
    pub hints: usize,
    pub restarts: usize,
    /// The turns that did not fit.
    pub skipped: usize,
}

impl Outcome {
    pub fn is_wrong(&self) -> bool {
        matches!(self, Self::Mistake | Self::Slip | Self::KnockOn)
    }
}
