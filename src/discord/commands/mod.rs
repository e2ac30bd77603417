//! The slash commands. Their descriptions, and those of their options, are in `commands.ftl`.

mod admin;
pub mod game;
pub mod learn;
pub mod listing;
pub mod personal;
pub mod play;
pub mod records;
pub mod review;
pub mod server_games;
pub mod study;
mod suggestions;
pub mod tournament;

use super::interaction::Interaction;
use crate::game::TimeControl;
use crate::host::{Error, Refusal, Result};

type Context<'a> = poise::Context<'a, Interaction, Error>;

pub fn all() -> Vec<poise::Command<Interaction, Error>> {
    vec![
        play::play(),
        game::play_move(),
        game::board(),
        game::legal(),
        game::hint(),
        game::draw(),
        game::undo(),
        game::resign(),
        listing::games(),
        listing::leaderboard(),
        listing::profile(),
        records::history(),
        records::export(),
        records::replay(),
        study::study(),
        learn::help(),
        learn::rules(),
        learn::puzzle(),
        tournament::tournament(),
        personal::settings(),
        personal::vacation(),
        personal::my_data(),
        personal::forget_me(),
        admin::admin(),
    ]
}

/// A FEN that was copied from one of the bot's messages comes with its marks.
fn unquoted(fen: &str) -> &str {
    fen.trim().trim_matches('`')
}

fn read_time_control(text: &str) -> Result<TimeControl> {
    Ok(text.parse().map_err(|_| Refusal::BadTimeControl)?)
}
