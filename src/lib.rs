//! A Sudoku tutor that solves the way a person does, never by guessing, and says why at every step.

mod board;
mod generate;
mod grade;
mod read;
mod search;

pub use board::{
    Board, Candidate, Candidates, Cell, Cells, Digit, Digits, Grid, House, Members, NameError, Position,
    Premise,
};
pub use read::{ReadError, read_boards};
