//! Saved games. Chess is standard PGN; the other games add tags, and give canonical moves.

mod annotation;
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

pub use annotation::{Annotation, Annotations, Pen, Pointer, add_clocks, add_notes};
#[cfg(feature = "harness")]
pub use collection::read;
pub use collection::{Collection, Decoded, decode};
pub use error::{Bracket, MAX_BYTES, MAX_TAGS, PgnError};
pub use heading::{Heading, JUDGEMENTS, Notes, comment};
pub use lexer::is_move_number;
pub use movetext::{play, play_with};
pub use options::Options;
pub use read::Opened;
pub use variations::{Omission, SideLines, take_side_lines, write_side_lines, write_tree};
pub use write::{write, write_annotated};
