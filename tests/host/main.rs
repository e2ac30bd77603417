//! The use cases, in process: on a temporary file, with a clock that the test turns, and with no Discord.

mod club;
mod lobby;
mod people;
mod play;
mod puzzles;
mod ratings;
mod servers;
mod study;
mod tournaments;
