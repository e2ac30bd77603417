//! Moves as people write them: one reader for `/move`, the terminal and PGN, and each game's own style.

mod dialect;
mod explain;
mod foreign;
mod misread;
pub mod pgn;
mod pieces;
mod reader;
mod reading;
mod style;
mod typed;
pub mod uci;

pub use dialect::Dialect;
pub use misread::Misread;
pub use pieces::names as piece_names;
pub use reader::{Case, MoveReader, Notation, read_in, unmistakable};
pub use style::{history_in, identity_on, styled, styled_in};
pub use typed::{MAX_LENGTH, Typed};
#[cfg(feature = "harness")]
pub use {reader::read, style::history};
