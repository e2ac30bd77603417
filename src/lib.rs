//! Oddboard hosts board games that have no home online, in Discord and in the terminal.

pub mod board;
pub mod computer;
pub mod picture;
pub mod rulebook;
pub mod rules;
pub mod session;
