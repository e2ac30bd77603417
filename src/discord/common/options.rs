//! Reading options that several commands have.

use crate::discord::transport::interaction::Interaction;
use crate::game::TimeControl;
use crate::host::{Error, Refusal, Result};

pub type Context<'a> = poise::Context<'a, Interaction, Error>;

/// A FEN that was copied from one of the bot's messages comes with its marks.
pub fn unquoted(fen: &str) -> &str {
    fen.trim().trim_matches('`')
}

pub fn read_time_control(text: &str) -> Result<TimeControl> {
    Ok(text.parse().map_err(|_| Refusal::BadTimeControl)?)
}
