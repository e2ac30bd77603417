//! Help, rules and puzzles.

use super::{Context, suggestions};
use crate::discord::interaction::Interaction;
use crate::discord::messages;
use crate::discord::messages::exercise::Lesson;
use crate::host::{Limit, Result};
use crate::rules::Variant;
use crate::text::read_move;

/// What I do, and a first game in two taps
#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result<()> {
    show_help(ctx.data()).await
}

pub async fn show_help(x: &Interaction) -> Result<()> {
    x.show(messages::learn::help(&x.read(|query, caller| query.server_games(caller)).await?)).await;
    Ok(())
}

pub async fn show_about(x: &Interaction, game: Variant) -> Result<()> {
    let (settings, in_server) =
        (x.read(|query, caller| query.settings(caller)).await?, x.caller.place.server.is_some());
    x.show_composed(move || messages::learn::about(&game, settings.theme, in_server)).await
}

/// Learn a game, with pictures
#[poise::command(slash_command)]
pub async fn rules(
    ctx: Context<'_>,
    #[description = "Which game"]
    #[autocomplete = "suggestions::games"]
    game: String,
) -> Result<()> {
    show_rules(ctx.data(), ctx.data().variant(game).await?, 0).await
}

pub async fn show_rules(x: &Interaction, game: Variant, page: usize) -> Result<()> {
    let settings = x.read(|query, caller| query.settings(caller)).await?;
    x.show_composed(move || messages::learn::rules(&game, page, settings.theme)).await
}

pub async fn lesson(x: &Interaction, game: String, page: usize, first: Option<usize>) -> Result<Lesson> {
    let theme = x.read(|query, caller| query.settings(caller)).await?.theme;
    Ok(Lesson { game: x.variant(game).await?, page, first, theme })
}

/// Find the forced win. Only you see it
#[poise::command(slash_command)]
pub async fn puzzle(
    ctx: Context<'_>,
    #[description = "A new puzzle from this game"]
    #[autocomplete = "suggestions::games"]
    game: Option<String>,
    #[description = "Your answer to your present puzzle, if you would rather type"] r#move: Option<String>,
) -> Result<()> {
    match r#move {
        Some(text) => try_puzzle(ctx.data(), None, Some(text)).await,
        None => set_puzzle(ctx.data(), ctx.data().optional_variant(game).await?).await,
    }
}

pub async fn set_puzzle(x: &Interaction, game: Option<Variant>) -> Result<()> {
    if game.as_ref().is_some_and(|game| !game.is_hosted()) {
        x.bot.limits.charge(x.caller.user, Limit::Puzzles)?;
    }
    let state = x.bot.host.set_puzzle(&x.caller, game).await?;
    x.show_composed(move || messages::puzzle::show(&state)).await
}

/// With no move, it shows the solution.
pub async fn try_puzzle(x: &Interaction, serial: Option<u32>, text: Option<String>) -> Result<()> {
    let state = x.bot.host.try_puzzle(&x.caller, serial, text, read_move).await?;
    x.show_composed(move || messages::puzzle::show(&state)).await
}
