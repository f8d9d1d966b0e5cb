//! A Sudoku tutor that solves the way a person does, never by guessing, and says why at every step.
//!
//! Start with [`Tutor`]. [`read_boards`] reads puzzles as people have them, [`verify`] checks a saved trace,
//! and [`Technique`] adds a way of solving.

// Much of the engine is reached only through the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

/// Compiles and runs the README's example.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

mod board;
#[cfg(feature = "cli")]
mod cli;
mod coach;
mod diagnose;
mod generate;
mod grade;
mod narrate;
mod read;
mod render;
mod schedule;
mod search;
mod technique;
#[cfg(test)]
mod testing;
mod tutor;
mod verify;
#[cfg(feature = "web")]
mod web;
mod wording;

pub use board::{
    Board, Candidate, Candidates, Cell, CellNames, Cells, Claim, ClaimKind, Digit, Digits, Grid,
    House, Houses, Members, NameError, Position, Premise,
};
/// The `tutor` binary's entry point, which is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use diagnose::Problem;
pub use grade::{Band, Grade};
pub use narrate::{Step, Walkthrough};
pub use read::{ReadError, read_boards};
pub use schedule::{Profile, SetupError};
pub use technique::{Argument, Finding, Flow, Kind, Scan, Technique};
pub use tutor::Tutor;
pub use verify::{Verification, VerifyError, verify};
/// The browser app's entry point, which is no part of the library's interface.
#[cfg(feature = "web")]
#[doc(hidden)]
pub use web::respond as respond_to_browser;
pub use wording::{Clause, Fact, Phrase, Referent, Role, Span};
