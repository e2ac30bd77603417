//! A server's own games.

use serenity::all::Attachment;

use super::Context;
use crate::discord::arguments::{Chosen, Example};
use crate::discord::client::fetch_upload;
use crate::discord::interaction::Interaction;
use crate::discord::messages::{bad_upload, server_games as messages};
use crate::engine::rules::file::MAX_BYTES;
use crate::host::{Limit, Result};

#[poise::command(slash_command)]
pub async fn games(ctx: Context<'_>, file: Option<Attachment>, example: Option<Chosen<Example>>) -> Result<()> {
    let x = ctx.data();
    x.caller.moderated_server()?;
    let source = match (file, example) {
        (Some(file), _) => {
            x.charge(Limit::Uploads)?;
            match fetch_upload(&file, MAX_BYTES).await {
                Ok(bytes) => encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
                Err(error) => {
                    return x
                        .show_composed(move |language| bad_upload(language, error, messages::too_large(language)))
                        .await;
                }
            }
        }
        (None, Some(Chosen(Example(game)))) => game.source().unwrap_or_default().to_owned(),
        (None, None) => {
            x.show(messages::list(x.language(), &x.read(|query, caller| query.server_games(caller)).await?)).await;
            return Ok(());
        }
    };
    show_draft(x, x.bot.host.propose_game(&x.caller, source).await?.id, 0).await
}

pub async fn show_draft(x: &Interaction, id: u32, page: usize) -> Result<()> {
    let (draft, settings) =
        x.read(move |query, caller| Ok((query.draft(caller, id)?, query.settings(caller)?))).await?;
    x.show_composed(move |language| messages::draft(language, &draft, page, settings.theme)).await
}
