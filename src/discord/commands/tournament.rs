//! Tournaments.

use super::{Context, read_time_control, suggestions};
use crate::discord::interaction::{Interaction, log_failure};
use crate::discord::message::Message;
use crate::discord::messages;
use crate::host::{Result, Standings};

/// Round-robin tournaments
#[poise::command(slash_command, guild_only, subcommands("open", "standings", "withdraw", "cancel"))]
pub async fn tournament(_: Context<'_>) -> Result<()> {
    Ok(())
}

/// Open a tournament in this channel. People join by a button, and I do the rest
#[poise::command(slash_command)]
async fn open(
    ctx: Context<'_>,
    #[description = "What to play"]
    #[autocomplete = "suggestions::games"]
    game: String,
    #[description = "Time for each move (1d, 10m), or a bank and an increment (5+3)"] clock: Option<String>,
    #[description = "Start as soon as this many have joined. The limit is 16"]
    #[min = 2]
    #[max = 16]
    players: Option<usize>,
) -> Result<()> {
    let (x, clock) = (ctx.data(), clock.as_deref().map(read_time_control).transpose()?);
    x.answer_with(
        x.write(move |tx, caller| tx.open_tournament(caller, &tx.variant(caller, &game)?, clock, players)).await?,
    )
    .await
}

/// See how this channel's tournament stands
#[poise::command(slash_command)]
async fn standings(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    let standings = x.read(|query, caller| query.standings(caller)).await?;
    x.publish_once(messages::tournament::standings(&standings).pinging([])).await;
    Ok(())
}

/// Leave this channel's tournament
#[poise::command(slash_command)]
async fn withdraw(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    let (tournament, _) = x.read(|query, caller| query.entered(caller, None)).await?;
    x.tell(messages::tournament::confirm_withdrawing(&tournament)).await;
    Ok(())
}

/// Call this channel's tournament off. Once it has started, only a moderator can
#[poise::command(slash_command)]
async fn cancel(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    x.write(|tx, caller| tx.cancel_tournament(caller)).await?;
    x.tell(Message::new("The tournament is called off.")).await;
    Ok(())
}

/// Brings the message whose button was pressed up to date.
pub async fn update(x: &Interaction, standings: Standings) -> Result<()> {
    log_failure(x.replace(messages::tournament::entries(&standings)).await);
    Ok(())
}
