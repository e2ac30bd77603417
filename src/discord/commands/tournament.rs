//! Tournaments.

use super::{Context, read_clock};
use crate::discord::arguments::GameChoice;
use crate::discord::exchange::{Exchange, note};
use crate::discord::letter::Letter;
use crate::discord::letters;
use crate::host::{Bulletin, Result};

/// Round-robin tournaments
#[poise::command(slash_command, guild_only, subcommands("open", "standings", "withdraw", "cancel"))]
pub async fn tournament(_: Context<'_>) -> Result<()> {
    Ok(())
}

/// Open a tournament in this channel. People join by a button, and I do the rest
#[poise::command(slash_command)]
async fn open(
    ctx: Context<'_>,
    #[description = "What to play"] game: GameChoice,
    #[description = "Time for each move, such as 1d or 10m"] clock: Option<String>,
    #[description = "Start as soon as this many have joined. The limit is 16"]
    #[min = 2]
    #[max = 16]
    players: Option<usize>,
) -> Result<()> {
    let (x, clock) = (ctx.data(), clock.as_deref().map(read_clock).transpose()?);
    let bulletin = x.write(move |desk, caller| desk.open_tournament(caller, game.0, clock, players)).await?;
    if x.publish(letters::tournament::bulletin(&bulletin)).await.is_ok() {
        x.bot.discharge(bulletin.claims).await;
    }
    Ok(())
}

/// See how this channel's tournament stands
#[poise::command(slash_command)]
async fn standings(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    let bulletin = x.read(|desk, caller| desk.standings(caller)).await?;
    note(x.publish(letters::tournament::bulletin(&bulletin).pinging([])).await);
    Ok(())
}

/// Leave this channel's tournament
#[poise::command(slash_command)]
async fn withdraw(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    let (tournament, _) = x.read(|desk, caller| desk.entered(caller, None)).await?;
    x.tell(letters::tournament::confirm_withdrawing(&tournament)).await;
    Ok(())
}

/// Call this channel's tournament off. Once it has started, only a moderator can
#[poise::command(slash_command)]
async fn cancel(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    x.write(|desk, caller| desk.cancel_tournament(caller)).await?;
    x.tell(Letter::new("The tournament is called off.")).await;
    Ok(())
}

/// Brings the message whose button was pressed up to date.
pub async fn update(x: &Exchange, bulletin: Bulletin) -> Result<()> {
    note(x.replace(letters::tournament::entries(&bulletin)).await);
    Ok(())
}
