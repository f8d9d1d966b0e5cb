//! Walks an input that may hold any number of boards, and accounts for each record in it.
//!
//! `kind` tells each line by its looks, and `scanner` hands it on. `grids`, `documents`, `table` and
//! `progress` take the further lines that belong with it. `list` tells a ruined record from a title, and
//! `solutions` tells a solution from a puzzle.

mod documents;
mod grids;
mod kind;
mod list;
mod lookahead;
mod progress;
mod scanner;
mod solutions;
mod table;

pub(super) use scanner::BoardScanner;
