//! Saved games. Chess is standard PGN; the other games add tags, and give canonical moves.

mod clock;
mod collection;
mod error;
mod heading;
mod lexer;
mod movetext;
mod read;
mod split;
mod variations;
mod write;

pub use collection::{Collection, read};
pub use error::{Bracket, MAX_BYTES, MAX_MOVES, MAX_TAGS, PgnError};
pub use heading::{Heading, Notes, comment_after};
pub use lexer::is_move_number;
pub use movetext::play;
pub use read::Opened;
pub use variations::{take_side_lines, write_side_lines};
pub use write::{write, write_annotated};
