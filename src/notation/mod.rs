//! Moves as people write them: one reader for `/move`, the terminal and PGN, and each game's own style.

mod explain;
pub mod pgn;
mod pieces;
mod reader;
mod reading;
mod style;
mod suggest;
#[cfg(test)]
mod tests;
mod typed;

pub use pieces::moves_of;
pub use reader::{Case, Misread, read};
pub use style::{describe, history, last_moves, styled};
pub use suggest::suggest;
