//! Help, rules and puzzles.

use super::Context;
use crate::discord::arguments::GameChoice;
use crate::discord::interaction::Interaction;
use crate::discord::messages;
use crate::host::Result;
use crate::rules::Variant;
use crate::text::read_move;

/// What I do, and a first game in two taps
#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result<()> {
    ctx.data().tell(messages::learn::help()).await;
    Ok(())
}

pub async fn show_about(x: &Interaction, game: &'static Variant) -> Result<()> {
    let (settings, in_server) =
        (x.read(|query, caller| query.settings(caller)).await?, x.caller.place.server.is_some());
    x.show_composed(move || messages::learn::about(game, settings.theme, in_server)).await
}

/// Learn a game, with pictures
#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>, #[description = "Which game"] game: GameChoice) -> Result<()> {
    show_rules(ctx.data(), game.0, 0).await
}

pub async fn show_rules(x: &Interaction, game: &'static Variant, page: usize) -> Result<()> {
    let settings = x.read(|query, caller| query.settings(caller)).await?;
    x.show_composed(move || messages::learn::rules(game, page, settings.theme)).await
}

/// Find the forced win. Only you see it
#[poise::command(slash_command)]
pub async fn puzzle(
    ctx: Context<'_>,
    #[description = "A new puzzle from this game"] game: Option<GameChoice>,
    #[description = "Your answer to your present puzzle, if you would rather type"] r#move: Option<String>,
) -> Result<()> {
    match r#move {
        Some(text) => try_puzzle(ctx.data(), None, Some(text)).await,
        None => set_puzzle(ctx.data(), game.map(|game| game.0)).await,
    }
}

pub async fn set_puzzle(x: &Interaction, game: Option<&'static Variant>) -> Result<()> {
    let state = x.write(move |tx, caller| tx.set_puzzle(caller, game)).await?;
    x.show_composed(move || messages::puzzle::show(state)).await
}

/// With no move, it shows the solution.
pub async fn try_puzzle(x: &Interaction, serial: Option<u32>, text: Option<String>) -> Result<()> {
    let state = x.bot.host.try_puzzle(&x.caller, serial, text, read_move).await?;
    x.show_composed(move || messages::puzzle::show(state)).await
}
