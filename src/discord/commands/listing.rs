//! Lists of games and of players.

use super::Context;
use crate::discord::arguments::{Chosen, GameChoice};
use crate::discord::button::Listing;
use crate::discord::directory::Sight;
use crate::discord::exchange::{Exchange, note};
use crate::discord::letter::Letter;
use crate::discord::letters;
use crate::host::{Guest, Refusal, Result};
use crate::rules::Variant;
use crate::store::Ranking;

/// Your games, the most urgent first, and the lobbies that you could join
#[poise::command(slash_command)]
pub async fn games(ctx: Context<'_>) -> Result<()> {
    show_games(ctx.data(), 0).await
}

pub async fn show_games(x: &Exchange, page: usize) -> Result<()> {
    let (own, open) = x.read(|desk, caller| Ok((desk.own_games(caller)?, desk.open_lobbies(caller)?))).await?;
    let mut lobbies = Vec::new();
    for lobby in open {
        lobbies.extend(x.visible(lobby).await.ok());
    }
    x.show(letters::games::list(x.caller.user, &own, &lobbies, page)).await;
    Ok(())
}

/// This server's best players
#[poise::command(slash_command, guild_only)]
pub async fn leaderboard(
    ctx: Context<'_>,
    #[description = "One game. Otherwise all of them together"] game: Option<GameChoice>,
    #[description = "What to rank by"] view: Option<Chosen<Listing>>,
) -> Result<()> {
    let x = ctx.data();
    let letter = leaderboard_page(x, game.map(|game| game.0), view.map_or(Listing::Rating, |view| view.0), 0).await?;
    note(x.publish(letter).await);
    Ok(())
}

pub async fn leaderboard_page(
    x: &Exchange,
    game: Option<&'static Variant>,
    view: Listing,
    page: usize,
) -> Result<Letter> {
    let ranking = match (view, game) {
        (Listing::Rating, Some(game)) => Ranking::Game(game),
        (Listing::Rating, None) => Ranking::Overall,
        (Listing::Month, None) => Ranking::month_of(x.bot.host.time().now()),
        (Listing::Points, Some(game)) if game.has_jester_points() => Ranking::Points(game),
        _ => return Err(Refusal::NoSuchRanking.into()),
    };
    let board = x.read(move |desk, caller| desk.leaderboard(caller, ranking, page)).await?;
    Ok(letters::rankings::leaderboard(&board, x.caller.user))
}

/// Someone's ratings, record and recent games
#[poise::command(slash_command)]
pub async fn profile(ctx: Context<'_>, #[description = "Whose. Otherwise yours"] user: Option<Guest>) -> Result<()> {
    let x = ctx.data();
    let user = user.map_or(x.caller.user, |guest| guest.user);
    let (profile, settings) =
        x.read(move |desk, caller| Ok((desk.profile(caller, user)?, desk.settings(caller)?))).await?;
    let Some(mut profile) = profile else {
        x.tell(letters::rankings::no_profile(user == x.caller.user)).await;
        return Ok(());
    };
    for game in std::mem::take(&mut profile.recent) {
        if user == x.caller.user || x.sight(game.place).await == Sight::Seen {
            profile.recent.push(game);
        }
    }
    x.show_composed(move || letters::rankings::profile(&profile, settings.theme)).await
}
