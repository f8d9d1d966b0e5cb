//! Questions about a game that has been played.
