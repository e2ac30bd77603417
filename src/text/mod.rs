//! Every sentence that people read, made from the data of the modules below.

mod board;
pub mod english;
mod finding;
mod game_file;
mod markdown;
mod misread;
mod moves;
mod names;
mod pgn;
mod reader;
mod setup;
mod suggest;
#[cfg(test)]
mod tests;
mod time;
mod verdict;

pub use board::{board_in_words, cell_in_words};
pub use finding::Finding;
pub use game_file::file_error;
pub use markdown::{as_markdown, without_markdown};
pub use misread::misread;
pub use moves::{describe, last_moves};
pub use names::{computer_name, occupant_name, player_name};
pub use pgn::pgn_error;
pub use reader::read_move;
pub use setup::setup_error;
pub use suggest::{moves_of, suggest};
pub use time::{clock_face, span, time_control};
pub use verdict::{outcome_phrase, verdict};
