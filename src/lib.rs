//! Oddboard hosts board games that have no home online, in Discord and in the terminal.
//!
//! The library exports [`run`] alone, so everything inside is free to change. `docs/architecture.md` is the map.

#[cfg(not(feature = "harness"))]
mod board;
#[cfg(feature = "harness")]
pub mod board;
#[cfg(not(feature = "harness"))]
mod computer;
#[cfg(feature = "harness")]
pub mod computer;
#[cfg(not(feature = "harness"))]
mod discord;
#[cfg(feature = "harness")]
pub mod discord;
#[cfg(not(feature = "harness"))]
mod host;
#[cfg(feature = "harness")]
pub mod host;
#[cfg(not(feature = "harness"))]
mod notation;
#[cfg(feature = "harness")]
pub mod notation;
#[cfg(not(feature = "harness"))]
mod picture;
#[cfg(feature = "harness")]
pub mod picture;
mod pool;
mod rating;
mod round_robin;
#[cfg(not(feature = "harness"))]
mod rulebook;
#[cfg(feature = "harness")]
pub mod rulebook;
#[cfg(not(feature = "harness"))]
mod rules;
#[cfg(feature = "harness")]
pub mod rules;
mod service;
#[cfg(not(feature = "harness"))]
mod session;
#[cfg(feature = "harness")]
pub mod session;
#[cfg(not(feature = "harness"))]
mod store;
#[cfg(feature = "harness")]
pub mod store;
mod terminal;

/// Runs the program on the process's arguments.
pub fn run() -> std::process::ExitCode {
    terminal::run()
}
