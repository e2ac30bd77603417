//! Why a saved game does not open.

use super::fluent::say;
use super::game_file::file_error;
use super::misread::misread;
use super::setup::setup_error;
use crate::language::Language;
use crate::notation::pgn::{Bracket, MAX_BYTES, MAX_TAGS, PgnError};
use crate::rules::Game;

/// A clause that follows "cannot open FILE:".
pub fn pgn_error(language: Language, error: &PgnError) -> String {
    match error {
        PgnError::TooLarge => say!(language, "pgn-too-large", mebibytes = MAX_BYTES >> 20),
        PgnError::TooManyTags => say!(language, "pgn-too-many-tags", most = MAX_TAGS),
        PgnError::TooManyMoves(most) => say!(language, "pgn-too-many-moves", most),
        PgnError::TooManyLegalMoves(most) => say!(language, "pgn-too-many-legal-moves", most),
        PgnError::NotUtf8 => say!(language, "pgn-not-utf8"),
        PgnError::Empty => say!(language, "pgn-empty"),
        PgnError::NoSuchGame { count } => say!(language, "pgn-no-such-game", count),
        PgnError::NotAppendable => say!(language, "pgn-not-appendable"),
        PgnError::Tag { line } => say!(language, "pgn-tag", line),
        PgnError::Unclosed { what: Bracket::Comment, line } => say!(language, "pgn-unclosed-comment", line),
        PgnError::Unclosed { what: Bracket::Variation, line } => say!(language, "pgn-unclosed-variation", line),
        PgnError::Variant(name) => say!(language, "pgn-variant", name = format!("{name:?}")),
        PgnError::Revision(revision) => say!(language, "pgn-revision", revision = format!("{revision:?}")),
        PgnError::GameFile(error) => say!(language, "pgn-game-file", fault = file_error(language, "GameFile", error)),
        PgnError::Setup(error) => setup_error(language, error),
        PgnError::Move { before, text, why } => {
            let (side, why) = (before.variant().seat_name(before.position().turn()), misread(language, before, why));
            say!(language, "pgn-move", round = before.round(), side, text = format!("{text:?}"), why)
        }
        &PgnError::Numbers(tag) => say!(language, "pgn-numbers", tag),
    }
}
