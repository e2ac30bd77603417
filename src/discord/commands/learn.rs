//! Help, rules and puzzles.

use super::Context;
use crate::discord::arguments::GameChoice;
use crate::discord::exchange::Exchange;
use crate::discord::letters;
use crate::host::Result;
use crate::rules::Variant;
use crate::text::read_move;

/// What I do, and a first game in two taps
#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result<()> {
    ctx.data().tell(letters::learn::help()).await;
    Ok(())
}

pub async fn show_about(x: &Exchange, game: &'static Variant) -> Result<()> {
    let (settings, in_server) = (x.read(|desk, caller| desk.settings(caller)).await?, x.caller.place.server.is_some());
    x.show_composed(move || letters::learn::about(game, settings.theme, in_server)).await
}

/// Learn a game, with pictures
#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>, #[description = "Which game"] game: GameChoice) -> Result<()> {
    show_rules(ctx.data(), game.0, 0).await
}

pub async fn show_rules(x: &Exchange, game: &'static Variant, page: usize) -> Result<()> {
    let settings = x.read(|desk, caller| desk.settings(caller)).await?;
    x.show_composed(move || letters::learn::rules(game, page, settings.theme)).await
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

pub async fn set_puzzle(x: &Exchange, game: Option<&'static Variant>) -> Result<()> {
    let riddle = x.write(move |desk, caller| desk.set_puzzle(caller, game)).await?;
    x.show_composed(move || letters::puzzle::show(riddle)).await
}

/// With no move, it shows the solution.
pub async fn try_puzzle(x: &Exchange, serial: Option<u32>, text: Option<String>) -> Result<()> {
    let riddle = x.bot.host.try_puzzle(x.caller.clone(), serial, text, read_move).await?;
    x.show_composed(move || letters::puzzle::show(riddle)).await
}
