//! Why a saved game does not open.

use super::english;
use super::game_file::file_error;
use super::misread::misread;
use super::setup::setup_error;
use crate::notation::pgn::{Bracket, MAX_BYTES, MAX_MOVES, MAX_TAGS, PgnError};
use crate::rules::Game;

/// A clause that follows "cannot open FILE:".
pub fn pgn_error(error: &PgnError) -> String {
    match error {
        PgnError::TooLarge => format!("the file is larger than {} MiB", MAX_BYTES >> 20),
        PgnError::TooLong => format!("the game has more than {MAX_TAGS} tags or {MAX_MOVES} moves"),
        PgnError::Empty => "the file holds no game".to_owned(),
        &PgnError::NoSuchGame { count } => format!("the file holds only {}", english::count(count as i64, "game")),
        PgnError::NotAppendable => "it is not PGN, or it ends inside a comment; choose another file".to_owned(),
        PgnError::Tag { line } => format!("line {line}: a tag should look like [Name \"value\"]"),
        PgnError::Unclosed { what, line } => {
            let what = match what {
                Bracket::Comment => "comment",
                Bracket::Variation => "variation",
            };
            format!("line {line}: a {what} is opened and never closed")
        }
        PgnError::Variant(name) => {
            format!("the variant {name:?} is not hosted here; `oddboard games` lists those that are")
        }
        PgnError::Revision(revision) => {
            format!("the game was played by revision {revision:?} of its rules, which this version does not know")
        }
        PgnError::GameFile(error) => {
            format!("the rules that it carries are damaged: {}", file_error("GameFile", error))
        }
        PgnError::Setup(error) => setup_error(error),
        PgnError::Move { before, text, why } => {
            let seat = before.variant().seat_title(before.position().turn());
            format!("move {}, {seat}'s {text:?}: {}", before.round(), misread(before, why))
        }
        PgnError::Numbers(tag) => format!("the {tag} tag needs a number for each seat, in the order of play"),
    }
}
