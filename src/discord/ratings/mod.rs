//! Leaderboards and profiles.

mod messages;

use crate::discord::common::options::Context;
use crate::discord::common::suggestions;
use crate::discord::transport::arguments::Chosen;
use crate::discord::transport::button::Listing;
use crate::discord::transport::interaction::Interaction;
use crate::discord::transport::message::Message;
use crate::engine::Variant;
use crate::host::{Member, Refusal, Result};
use crate::language::Language;
use crate::store::Ranking;

#[poise::command(slash_command)]
pub async fn leaderboard(
    ctx: Context<'_>,
    #[autocomplete = "suggestions::games"] game: Option<String>,
    view: Option<Chosen<Listing>>,
) -> Result<()> {
    let x = ctx.data();
    let message = leaderboard_page(
        x.public_language(),
        x,
        x.optional_variant(game).await?,
        view.map_or(Listing::Rating, |view| view.0),
        0,
    )
    .await?;
    x.publish_once(message).await;
    Ok(())
}

async fn leaderboard_page(
    language: Language,
    x: &Interaction,
    game: Option<Variant>,
    view: Listing,
    page: usize,
) -> Result<Message> {
    let ranking = match (view, game) {
        (Listing::Rating, Some(game)) => Ranking::Game(game),
        (Listing::Rating, None) => Ranking::Overall,
        (Listing::Month, None) => Ranking::month_of(x.bot.host.time().now()),
        (Listing::Puzzles, None) => Ranking::Puzzles,
        (Listing::Points, Some(game)) if game.has_jester_points() => Ranking::Points(game),
        _ => return Err(Refusal::NoSuchRanking.into()),
    };
    let board = x.read(move |query, caller| query.leaderboard(caller, ranking, page)).await?;
    Ok(messages::leaderboard(language, &board, x.caller.user, x.caller.place.server().is_some()))
}

#[poise::command(slash_command)]
pub async fn profile(ctx: Context<'_>, user: Option<Member>) -> Result<()> {
    let x = ctx.data();
    let user = user.map_or(x.caller.user, |member| member.user);
    let Some(profile) = x.bot.host.profile(x, user).await? else {
        x.tell(messages::no_profile(x.language(), user == x.caller.user)).await;
        return Ok(());
    };
    let settings = x.read(|query, caller| query.settings(caller)).await?;
    x.show_composed(move |language| messages::profile(language, &profile, settings.theme)).await
}

pub async fn show_leaderboard(x: &Interaction, game: Option<String>, view: Listing, page: usize) -> Result<()> {
    x.reply(leaderboard_page(x.language(), x, x.optional_variant(game).await?, view, page).await?).await
}
