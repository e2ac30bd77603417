//! Saved games. Chess is standard PGN; the other games add tags, and give canonical moves.

mod clock;
mod collection;
mod error;
mod heading;
mod lexer;
mod movetext;
mod options;
mod read;
mod split;
mod variations;
mod write;

#[cfg(feature = "harness")]
pub use collection::read;
pub use collection::{Collection, Decoded, decode};
pub use error::{Bracket, MAX_BYTES, MAX_TAGS, PgnError};
pub use heading::{Heading, Notes, comment, judgement};
pub use lexer::is_move_number;
pub use movetext::{play, play_with};
pub use options::Options;
pub use read::{Opened, is_name_of};
pub use variations::{Annotations, Omission, SideLines, take_side_lines, write_side_lines};
pub use write::{write, write_annotated};
