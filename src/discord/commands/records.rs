//! A game's moves: as text, as a file, and as a film.

use super::Context;
use crate::discord::interaction::Interaction;
use crate::discord::messages;
use crate::game::GameId;
use crate::host::Limit;
use crate::host::Result;

/// List a game's moves
#[poise::command(slash_command)]
pub async fn history(
    ctx: Context<'_>,
    #[description = "The game's number. Otherwise this channel's game"] id: Option<u64>,
) -> Result<()> {
    show_history(ctx.data(), id.map(GameId), None).await
}

pub async fn show_history(x: &Interaction, id: Option<GameId>, page: Option<usize>) -> Result<()> {
    let game = x.bot.host.recorded_game(x, id).await?;
    x.show_composed(move || messages::records::history(&game, page.unwrap_or(0))).await
}

/// Download a game as a PGN file
#[poise::command(slash_command)]
pub async fn export(
    ctx: Context<'_>,
    #[description = "The game's number. Otherwise this channel's game"] id: Option<u64>,
) -> Result<()> {
    let x = ctx.data();
    let game = x.bot.host.recorded_game(x, id.map(GameId)).await?;
    x.show_composed(move || messages::records::export(&game)).await
}

/// Watch a whole game as an animation
#[poise::command(slash_command)]
pub async fn replay(
    ctx: Context<'_>,
    #[description = "The game's number. Otherwise this channel's game"] id: Option<u64>,
) -> Result<()> {
    let x = ctx.data();
    let game = x.bot.host.recorded_game(x, id.map(GameId)).await?;
    let settings = x.read(|query, caller| query.settings(caller)).await?;
    x.bot.limits.charge(x.caller.user, Limit::Replays)?;
    // Others here may not be able to see the channel of a game from elsewhere.
    let (user, is_private) = (x.caller.user, !x.is_here(&game));
    // Once deferred in public, being turned away would be public too.
    let drawing = x.bot.replay_pool.submit(move |()| messages::records::replay(&game, user, settings))?;
    x.defer(is_private).await;
    x.tell(drawing.await?).await;
    Ok(())
}
