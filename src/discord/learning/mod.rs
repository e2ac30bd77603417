//! Help, rules and exercises.

mod exercise;
mod pages;

pub use pages::rule_page;

use crate::discord::common::options::Context;
use crate::discord::common::suggestions;
use crate::discord::transport::interaction::Interaction;
use crate::engine::Variant;
use crate::host::Result;
use exercise::Lesson;

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result<()> {
    show_help(ctx.data()).await
}

pub async fn show_help(x: &Interaction) -> Result<()> {
    let own = x.read(|query, caller| query.server_games(caller)).await?;
    x.reply(pages::help(x.language(), &own)).await
}

pub async fn show_commands(x: &Interaction) -> Result<()> {
    x.reply(pages::commands(x.language())).await
}

pub async fn show_about(x: &Interaction, game: Variant) -> Result<()> {
    let (settings, in_server) =
        (x.read(|query, caller| query.settings(caller)).await?, x.caller.place.server().is_some());
    x.show_composed(move |language| pages::about(language, &game, settings.theme, in_server)).await
}

#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>, #[autocomplete = "suggestions::games"] game: String) -> Result<()> {
    show_rules(ctx.data(), ctx.data().variant(game).await?, 0).await
}

pub async fn show_rules(x: &Interaction, game: Variant, page: usize) -> Result<()> {
    let settings = x.read(|query, caller| query.settings(caller)).await?;
    x.show_composed(move |language| pages::rules(language, &game, page, settings.theme)).await
}

pub async fn lesson(x: &Interaction, game: String, page: usize, first: Option<usize>) -> Result<Lesson> {
    let theme = x.read(|query, caller| query.settings(caller)).await?.theme;
    Ok(Lesson { language: x.language(), game: x.variant(game).await?, page, first, theme })
}
