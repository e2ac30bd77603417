//! What a saved game says besides its moves, and why one does not open.

use std::time::Duration;

use super::fluent::say;
use super::game_file::file_error;
use super::misread::misread;
use super::names::occupant_name;
use super::setup::setup_error;
use crate::engine::Game;
use crate::engine::notation::pgn::{Bracket, Heading, MAX_BYTES, MAX_TAGS, PgnError};
use crate::game::{HostedGame, MoveTime, Occupant, TimeControl};
use crate::language::Language;

/// It is in English, as PGN is. The people at one screen have no names.
pub fn pgn_heading(game: &HostedGame) -> Heading {
    let (terms, is_at_screen) = (game.terms(), game.place().is_screen());
    let time_control = match terms.time_control {
        TimeControl::Unlimited => "-".to_owned(),
        TimeControl::PerMove(each) => format!("1/{}", each.as_secs()),
        TimeControl::Bank { initial, increment } => format!("{}+{}", initial.as_secs(), increment.as_secs()),
    };
    let tags = [
        ("Event", format!("{} game {}", if terms.rated { "Rated" } else { "Casual" }, game.id())),
        ("Site", if is_at_screen { "?" } else { "Discord" }.to_owned()),
        ("Date", game.origin().created_at.date().strftime("%Y.%m.%d").to_string()),
        ("Round", "-".to_owned()),
        ("TimeControl", time_control),
    ];
    let name = |occupant: &Occupant| match occupant.player() {
        Some(_) if is_at_screen => String::new(),
        _ => occupant_name(Language::English, occupant),
    };
    let bank = |time: Option<MoveTime>| {
        terms.time_control.increment().and(time).map(|time| Duration::from_secs(time.left.as_secs_f64().round() as u64))
    };
    Heading {
        names: game.occupants().map(name).collect(),
        tags: tags.map(|(name, value)| (name.to_owned(), value)).into(),
        clocks: game.move_times().map(bank).collect(),
    }
}

/// Each ends with an empty line, so that such texts can be joined.
pub fn pgn_of_games(games: &[HostedGame]) -> String {
    games.iter().map(|game| crate::engine::notation::pgn::write(game.session(), &pgn_heading(game)) + "\n").collect()
}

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
