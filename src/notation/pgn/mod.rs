//! Saved games. Chess is standard PGN; the other games add tags, and give canonical moves.

mod clock;
mod error;
mod heading;
mod lexer;
mod read;
mod write;

pub use error::{Bracket, MAX_BYTES, MAX_MOVES, MAX_TAGS, PgnError};
pub use heading::Heading;
pub use read::read;
pub use write::write;
