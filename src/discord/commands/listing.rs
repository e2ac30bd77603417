//! Lists of games and of players.

use super::{Context, suggestions};
use crate::discord::arguments::Chosen;
use crate::discord::button::Listing;
use crate::discord::interaction::Interaction;
use crate::discord::message::Message;
use crate::discord::messages;
use crate::engine::rules::Variant;
use crate::game::{HOUR, HostedGame};
use crate::host::{Member, Refusal, Result};
use crate::language::Language;
use crate::store::Ranking;

#[poise::command(slash_command)]
pub async fn games(ctx: Context<'_>) -> Result<()> {
    show_games(ctx.data(), 0).await
}

pub async fn show_games(x: &Interaction, page: usize) -> Result<()> {
    let (list, now) = (x.bot.host.game_list(x).await?, x.bot.host.time().now());
    // Discord archives a thread after an hour's quiet at the soonest.
    let may_be_archived = |game: &HostedGame| {
        let is_quiet = game.progress().clock.timer.used + now.since(game.progress().clock.timer.since) >= HOUR;
        game.place()
            .parent()
            .filter(|_| game.place().community() == x.caller.place.community())
            .and(game.place().channel())
            .is_some_and(|thread| is_quiet || x.bot.directory.was_seen_archived(thread))
    };
    let live = x.bot.host.listed_games(messages::games::live_on(&list, page)).await?;
    x.show(messages::games::list(x.language(), x.caller.user, &list, &live, page, may_be_archived)).await;
    Ok(())
}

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

pub async fn leaderboard_page(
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
    Ok(messages::rankings::leaderboard(language, &board, x.caller.user, x.caller.place.server().is_some()))
}

#[poise::command(slash_command)]
pub async fn profile(ctx: Context<'_>, user: Option<Member>) -> Result<()> {
    let x = ctx.data();
    let user = user.map_or(x.caller.user, |member| member.user);
    let Some(profile) = x.bot.host.profile(x, user).await? else {
        x.tell(messages::rankings::no_profile(x.language(), user == x.caller.user)).await;
        return Ok(());
    };
    let settings = x.read(|query, caller| query.settings(caller)).await?;
    x.show_composed(move |language| messages::rankings::profile(language, &profile, settings.theme)).await
}
