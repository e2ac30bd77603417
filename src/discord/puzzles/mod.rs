//! `/puzzle`, and the daily puzzle.

mod messages;

pub use messages::{daily, daily_words};

use crate::discord::common::options::Context;
use crate::discord::common::picker::Step;
use crate::discord::common::suggestions;
use crate::discord::transport::interaction::Interaction;
use crate::engine::Variant;
use crate::host::{PuzzleState, Result};
use crate::text::reader;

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
    show(x, x.bot.host.set_puzzle(&x.caller, game).await?).await
}

/// With no move, it shows the solution.
pub async fn try_puzzle(x: &Interaction, serial: Option<u32>, text: Option<String>) -> Result<()> {
    show(x, x.bot.host.try_puzzle(&x.caller, serial, text, reader(x.language())).await?).await
}

pub async fn show(x: &Interaction, state: PuzzleState) -> Result<()> {
    x.show_composed(move |language| messages::show(language, &state)).await
}

pub async fn show_picker(x: &Interaction, serial: u32, step: Step) -> Result<()> {
    let state = x.bot.host.open_puzzle(&x.caller, Some(serial)).await?;
    x.show_composed(move |language| messages::picker(language, state).show(&step)).await
}
