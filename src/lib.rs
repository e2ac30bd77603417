//! Oddboard hosts board games that have no home online, in Discord and in the terminal.
//!
//! The library exports [`run`] alone, so everything inside is free to change. `docs/architecture.md` is the map.

mod discord;
mod engine;
mod game;
#[cfg(feature = "harness")]
pub mod harness;
mod host;
mod language;
mod league;
mod picture;
mod pool;
mod rulebook;
mod service;
mod store;
mod terminal;
mod text;
mod theme;
mod web;

/// Runs the program on the process's arguments.
pub fn run() -> std::process::ExitCode {
    terminal::run()
}
