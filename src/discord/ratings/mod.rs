//! Leaderboards and profiles.

mod messages;
mod profiles;

use crate::discord::common::options::Context;
use crate::discord::common::suggestions;
use crate::discord::tournaments;
use crate::discord::transport::arguments::Chosen;
use crate::discord::transport::button::Listing;
use crate::discord::transport::interaction::Interaction;
use crate::discord::transport::message::Message;
use crate::engine::Variant;
use crate::game::UserId;
use crate::host::{Limit, Member, Refusal, Result};
use crate::language::Language;
use crate::store::Ranking;

#[poise::command(slash_command)]
pub async fn leaderboard(
    ctx: Context<'_>,
    #[autocomplete = "suggestions::games"] game: Option<String>,
    view: Option<Chosen<Listing>>,
) -> Result<()> {
    let x = ctx.data();
    // Its list differs by the channels that its reader can see.
    if let Some(Chosen(Listing::Champions)) = view {
        return tournaments::show_champions(x, 0).await;
    }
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
        x.tell(profiles::no_profile(x.language(), user == x.caller.user)).await;
        return Ok(());
    };
    let settings = x.read(|query, caller| query.settings(caller)).await?;
    x.show_composed(move |language| profiles::profile(language, &profile, settings.theme)).await
}

/// Posts the card, with the titles that everyone here may know of.
pub async fn share_profile(x: &Interaction, user: UserId) -> Result<()> {
    x.charge(Limit::Shares)?;
    let mut profile = x.bot.host.profile(x, user).await?.ok_or(Refusal::Unrecognised)?;
    for title in std::mem::take(&mut profile.titles) {
        let here = x.caller.place.root().ok_or(Refusal::Unrecognised)?;
        let is_open = x.bot.directory.is_as_open(&x.bot.client, title.place(), here).await == Some(true);
        profile.titles.extend(is_open.then_some(title));
    }
    let (language, sharer) = (x.public_language(), x.caller.user);
    x.publish_once(x.compose(move |_| profiles::shared(language, &profile, sharer)).await?).await;
    Ok(())
}

pub async fn show_leaderboard(x: &Interaction, game: Option<String>, view: Listing, page: usize) -> Result<()> {
    if view == Listing::Champions {
        return tournaments::show_champions(x, page).await;
    }
    x.reply(leaderboard_page(x.language(), x, x.optional_variant(game).await?, view, page).await?).await
}
