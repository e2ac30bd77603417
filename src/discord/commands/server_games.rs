//! A server's own games.

use serenity::all::Attachment;

use super::Context;
use crate::discord::arguments::{Chosen, Example};
use crate::discord::client::fetch_upload;
use crate::discord::interaction::Interaction;
use crate::discord::messages::server_games as messages;
use crate::host::{Limit, Result};
use crate::rules::file::MAX_BYTES;

/// Add a game of this server's own, or update, download or retire one
#[poise::command(slash_command)]
pub async fn games(
    ctx: Context<'_>,
    #[description = "A game file in TOML. One with the id of a game here updates that game"] file: Option<Attachment>,
    #[description = "Or one of the games that come as examples"] example: Option<Chosen<Example>>,
) -> Result<()> {
    let x = ctx.data();
    x.caller.moderated_server()?;
    let source = match (file, example) {
        (Some(file), _) => {
            x.bot.limits.charge(x.caller.user, Limit::Uploads)?;
            match fetch_upload(&file, MAX_BYTES).await {
                Ok(bytes) => encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
                Err(error) => return x.show_composed(move || messages::bad_upload(error)).await,
            }
        }
        (None, Some(Chosen(Example(source)))) => source.to_owned(),
        (None, None) => {
            x.show(messages::list(&x.read(|query, caller| query.server_games(caller)).await?)).await;
            return Ok(());
        }
    };
    show_draft(x, x.bot.host.propose_game(&x.caller, source).await?.id, 0).await
}

pub async fn show_draft(x: &Interaction, id: u32, page: usize) -> Result<()> {
    let (draft, settings) =
        x.read(move |query, caller| Ok((query.draft(caller, id)?, query.settings(caller)?))).await?;
    x.show_composed(move || messages::draft(&draft, page, settings.theme)).await
}
