//! Help, rules and puzzles.

use super::{Context, suggestions};
use crate::discord::interaction::Interaction;
use crate::discord::messages;
use crate::discord::messages::exercise::Lesson;
use crate::engine::rules::Variant;
use crate::host::Result;
use crate::text::reader;

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result<()> {
    show_help(ctx.data()).await
}

pub async fn show_help(x: &Interaction) -> Result<()> {
    let own = x.read(|query, caller| query.server_games(caller)).await?;
    x.show(messages::learn::help(x.language(), &own)).await;
    Ok(())
}

pub async fn show_about(x: &Interaction, game: Variant) -> Result<()> {
    let (settings, in_server) =
        (x.read(|query, caller| query.settings(caller)).await?, x.caller.place.server().is_some());
    x.show_composed(move |language| messages::learn::about(language, &game, settings.theme, in_server)).await
}

#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>, #[autocomplete = "suggestions::games"] game: String) -> Result<()> {
    show_rules(ctx.data(), ctx.data().variant(game).await?, 0).await
}

pub async fn show_rules(x: &Interaction, game: Variant, page: usize) -> Result<()> {
    let settings = x.read(|query, caller| query.settings(caller)).await?;
    x.show_composed(move |language| messages::learn::rules(language, &game, page, settings.theme)).await
}

pub async fn lesson(x: &Interaction, game: String, page: usize, first: Option<usize>) -> Result<Lesson> {
    let theme = x.read(|query, caller| query.settings(caller)).await?.theme;
    Ok(Lesson { language: x.language(), game: x.variant(game).await?, page, first, theme })
}

#[poise::command(slash_command)]
pub async fn puzzle(
    ctx: Context<'_>,
    #[autocomplete = "suggestions::games"] game: Option<String>,
    r#move: Option<String>,
) -> Result<()> {
    match r#move {
        Some(text) => try_puzzle(ctx.data(), None, Some(text)).await,
        None => set_puzzle(ctx.data(), ctx.data().optional_variant(game).await?).await,
    }
}

pub async fn set_puzzle(x: &Interaction, game: Option<Variant>) -> Result<()> {
    let state = x.bot.host.set_puzzle(&x.caller, game).await?;
    x.show_composed(move |language| messages::puzzle::show(language, &state)).await
}

/// With no move, it shows the solution.
pub async fn try_puzzle(x: &Interaction, serial: Option<u32>, text: Option<String>) -> Result<()> {
    let state = x.bot.host.try_puzzle(&x.caller, serial, text, reader(x.language())).await?;
    x.show_composed(move |language| messages::puzzle::show(language, &state)).await
}
