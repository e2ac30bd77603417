//! Every sentence that people read, made from the data of the modules below and the Fluent files of `assets/locales`.

mod board;
mod dialect;
pub mod english;
mod finding;
mod fluent;
mod game_file;
mod line;
mod markdown;
mod misread;
mod moves;
mod names;
mod objection;
mod pgn;
mod phrases;
mod points;
mod prose;
mod reader;
mod refusal;
mod review;
mod setup;
mod study;
mod suggest;
#[cfg(test)]
mod tests;
mod time;
mod verdict;

pub use board::{board_in_words, cell_in_words};
pub use dialect::{dialect, history, styled};
pub use finding::Finding;
pub(crate) use fluent::say;
pub use fluent::{capitalised, format, id_of, look_up};
pub use game_file::{fault_and_mend, file_error};
pub use line::{continuation, numbered_moves, quoted_line};
pub use markdown::{about, as_markdown, without_markdown};
pub use misread::misread;
pub use moves::{describe, gloss, glossed_moves, last_moves};
pub use names::{computer_name, english_side, occupant_name, piece, player_name, side, side_named};
pub use objection::shape;
pub use pgn::{pgn_error, pgn_heading, pgn_of_games};
pub use phrases::{either, list, percent};
pub use points::halves;
pub use prose::{english_title, shipped_prose, texts, title, translated};
pub use reader::{read_move, reader};
pub use refusal::{Markup, refusal};
pub use review::Criticism;
pub use setup::setup_error;
pub use study::{
    library_results, omission, refutation, retry_verdict, study_heading, study_pgn, study_title, tags_in_brief,
};
pub use suggest::{moves_of, suggest};
pub use time::{clock_face, span, time_control};
pub use verdict::{outcome_headline, outcome_phrase, verdict};
