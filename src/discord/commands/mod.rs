//! The slash commands. Each one's doc comment is its description in Discord.

mod admin;
pub mod game;
pub mod learn;
pub mod listing;
pub mod personal;
pub mod play;
pub mod records;
pub mod server_games;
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

fn read_time_control(text: &str) -> Result<TimeControl> {
    Ok(text.parse().map_err(|_| Refusal::BadTimeControl)?)
}
