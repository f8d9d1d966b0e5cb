//! Checks a player's own chain.
