//! Starting a game.

#![allow(clippy::too_many_arguments, reason = "a command's options are its function's parameters")]

use super::{Context, read_clock};
use crate::computer::Level;
use crate::discord::arguments::{Chosen, GameChoice, Side};
use crate::discord::exchange::Exchange;
use crate::discord::limits::Rate;
use crate::host::{Challenge, Guest, Refusal, Result};

/// Start a game: challenge someone, open a lobby for anyone, or play the computer
#[poise::command(slash_command)]
pub async fn play(
    ctx: Context<'_>,
    #[description = "What to play"] game: GameChoice,
    #[description = "Whom to challenge. Leave it out, and anyone may join"] opponent: Option<Guest>,
    #[description = "The third player, in a game for three"] third: Option<Guest>,
    #[description = "Give the free seats to the computer: 1 is gentle, 8 is fierce"]
    #[min = 1]
    #[max = 8]
    computer: Option<u8>,
    #[description = "Your side. Otherwise sides are drawn"] side: Option<Chosen<Side>>,
    #[description = "Time for each move, such as 3d, 12h, 5m or none"] clock: Option<String>,
    #[description = "Whether it counts for the leaderboard. Between people it usually does"] rated: Option<bool>,
    #[description = "Your own colours for Katarenga, Troika or Cornered: rows of B, G, R and Y, joined by /"]
    layout: Option<String>,
    #[description = "Play in a new thread"] thread: Option<bool>,
    #[description = "Katarenga: whoever picks up a pawn must move it"] touch: Option<bool>,
) -> Result<()> {
    let x = ctx.data();
    let (own, guests): (Vec<Guest>, _) =
        opponent.into_iter().chain(third).partition(|guest| x.bot.user.get() == Some(&guest.user));
    let level = computer.map(|level| Level::new(level).ok_or(Refusal::Unrecognised)).transpose()?;
    let request = Challenge {
        variant: game.0,
        guests,
        // Naming this bot means playing the computer.
        computer: level.or(own.first().map(|_| Level::MODEST)),
        side: side.map(|Chosen(Side(name))| name.to_owned()),
        clock: clock.as_deref().map(read_clock).transpose()?,
        rated,
        layout,
        thread: thread.unwrap_or(false),
        touch: touch.unwrap_or(false),
    };
    challenge(x, request).await
}

pub async fn challenge(x: &Exchange, request: Challenge) -> Result<()> {
    if !request.guests.is_empty() {
        x.bot.limits.charge(x.caller.user, Rate::Challenges)?;
    }
    x.announce(x.write(move |desk, caller| desk.challenge(caller, request)).await?).await
}
