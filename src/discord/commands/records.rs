//! A game's moves: as text, as a file, and as a film.

use super::{Context, suggestions};
use crate::discord::interaction::Interaction;
use crate::discord::messages;
use crate::game::GameId;
use crate::host::{Limit, Result};

#[poise::command(slash_command)]
pub async fn history(ctx: Context<'_>, #[autocomplete = "suggestions::own_games"] id: Option<u64>) -> Result<()> {
    show_history(ctx.data(), id.map(GameId), None).await
}

pub async fn show_history(x: &Interaction, id: Option<GameId>, page: Option<usize>) -> Result<()> {
    let game = x.bot.host.recorded_game(x, id).await?;
    x.show_composed(move |language| messages::records::history(language, &game, page.unwrap_or(0))).await
}

#[poise::command(slash_command)]
pub async fn export(ctx: Context<'_>, #[autocomplete = "suggestions::own_games"] id: Option<u64>) -> Result<()> {
    let x = ctx.data();
    let game = x.bot.host.recorded_game(x, id.map(GameId)).await?;
    x.show_composed(move |language| messages::records::export(language, &game)).await
}

#[poise::command(slash_command)]
pub async fn replay(ctx: Context<'_>, #[autocomplete = "suggestions::own_games"] id: Option<u64>) -> Result<()> {
    let x = ctx.data();
    let game = x.bot.host.recorded_game(x, id.map(GameId)).await?;
    let settings = x.read(|query, caller| query.settings(caller)).await?;
    x.charge(Limit::Replays)?;
    // Others here may not be able to see the channel of a game from elsewhere.
    let (user, is_private) = (x.caller.user, !x.is_here(&game));
    let language = if is_private { x.language() } else { x.public_language() };
    x.defer(is_private).await;
    let draw = move || messages::records::replay(language, &game, user, settings);
    x.tell(x.bot.replay_pool.run(x.caller.owner(), draw).await?).await;
    Ok(())
}
