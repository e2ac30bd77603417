//! Moderation. Discord hides it from other people by default, and the host checks again.

use serenity::all as api;

use super::server_games::games;
use super::{Context, read_time_control, suggestions};
use crate::discord::messages;
use crate::game::{ChannelId, GameId, RoleId};
use crate::host::{Decision, Member, Result};
use crate::store::Setting;

/// Moderate this server's games
#[poise::command(
    slash_command,
    guild_only,
    default_member_permissions = "MANAGE_GUILD",
    subcommands(
        "show",
        "channel",
        "role",
        "clock",
        "threads",
        "cap",
        "lobby_role",
        "results",
        "end",
        "void",
        "move_game",
        "bar",
        "unbar",
        "log",
        "games"
    )
)]
pub async fn admin(_: Context<'_>) -> Result<()> {
    Ok(())
}

/// See this server's settings, and the games that lost their channel
#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    let (server, visible) = x.bot.host.overview(x).await?;
    x.tell(messages::admin::overview(&server, &visible)).await;
    Ok(())
}

async fn configure(ctx: Context<'_>, setting: Setting) -> Result<()> {
    let x = ctx.data();
    x.tell(messages::admin::done(&x.write(move |tx, caller| tx.configure(caller, setting)).await?)).await;
    Ok(())
}

/// Choose the channels in which games may start. With none chosen, any will do
#[poise::command(slash_command)]
async fn channel(
    ctx: Context<'_>,
    #[description = "The channel. Its threads count too"]
    #[channel_types("Text", "News", "Voice", "Forum")]
    channel: api::ChannelId,
    #[description = "False takes it off the list"] allowed: Option<bool>,
) -> Result<()> {
    configure(ctx, Setting::GameChannel(ChannelId(channel.get()), allowed.unwrap_or(true))).await
}

/// Require a role to play
#[poise::command(slash_command)]
async fn role(
    ctx: Context<'_>,
    #[description = "Leave it out to let everyone play"] role: Option<api::RoleId>,
) -> Result<()> {
    configure(ctx, Setting::PlayerRole(role.map(|role| RoleId(role.get())))).await
}

/// Set the clock of games that name none
#[poise::command(slash_command)]
async fn clock(
    ctx: Context<'_>,
    #[description = "Time for each move (3d, 12h, 5m), a bank and an increment (5+3, 3d+12h), or none"] clock: String,
) -> Result<()> {
    configure(ctx, Setting::TimeControl(read_time_control(&clock)?)).await
}

/// Give every game a thread of its own
#[poise::command(slash_command)]
async fn threads(ctx: Context<'_>, #[description = "False: only when a channel is busy"] always: bool) -> Result<()> {
    configure(ctx, Setting::AlwaysThreads(always)).await
}

/// Limit how many games each person may have at once
#[poise::command(slash_command)]
async fn cap(
    ctx: Context<'_>,
    #[description = "The usual limit is 50"]
    #[min = 1]
    #[max = 200]
    games: u32,
) -> Result<()> {
    configure(ctx, Setting::GameCap(games)).await
}

/// Ping an opt-in role when a lobby opens, at most twice an hour
#[poise::command(slash_command, rename = "lobby-role")]
async fn lobby_role(
    ctx: Context<'_>,
    #[description = "A role that anyone may mention. Leave it out to stop"] role: Option<api::RoleId>,
) -> Result<()> {
    configure(ctx, Setting::LobbyRole(role.map(|role| RoleId(role.get())))).await
}

/// Post each finished game's final board in one channel
#[poise::command(slash_command)]
async fn results(
    ctx: Context<'_>,
    #[description = "Leave it out to stop"]
    #[channel_types("Text", "News")]
    channel: Option<api::ChannelId>,
) -> Result<()> {
    configure(ctx, Setting::ResultsChannel(channel.map(|channel| ChannelId(channel.get())))).await
}

/// End a game or a lobby now
#[poise::command(slash_command)]
async fn end(
    ctx: Context<'_>,
    #[description = "The game's number. Otherwise this channel's game"] id: Option<u64>,
    #[description = "Otherwise it has no result, and counts for nothing"]
    #[autocomplete = "suggestions::results"]
    result: Option<String>,
) -> Result<()> {
    let decision = match result.map(|result| result.trim().to_lowercase()).as_deref() {
        None | Some("none" | "no result") => Decision::NoResult,
        Some("draw" | "a draw") => Decision::Draw,
        Some(side) => Decision::Win(side.trim_end_matches(" wins").to_owned()),
    };
    let x = ctx.data();
    let (entry, change) = x.bot.host.end_game(x, id.map(GameId), decision).await?;
    match change.filter(|change| x.is_here(&change.game)) {
        Some(change) => x.announce(change).await?,
        None => x.tell(messages::admin::done(&entry)).await,
    }
    Ok(())
}

/// Take a finished game out of the ratings, which are then worked out again
#[poise::command(slash_command)]
async fn void(ctx: Context<'_>, #[description = "The game's number"] id: u64) -> Result<()> {
    let x = ctx.data();
    x.tell(messages::admin::done(&x.bot.host.void_game(x, GameId(id)).await?)).await;
    Ok(())
}

/// Bring a game to this channel, such as one whose own is gone
#[poise::command(slash_command, rename = "move")]
async fn move_game(
    ctx: Context<'_>,
    #[description = "The game's number: /admin show lists them"] id: u64,
) -> Result<()> {
    let x = ctx.data();
    x.check_joined().await?;
    x.announce(x.bot.host.move_game(x, GameId(id)).await?).await
}

/// Keep someone from starting or joining games here
#[poise::command(slash_command)]
async fn bar(ctx: Context<'_>, #[description = "Whom"] user: Member) -> Result<()> {
    set_barred(ctx, user, true).await
}

/// Let someone play here again
#[poise::command(slash_command)]
async fn unbar(ctx: Context<'_>, #[description = "Whom"] user: Member) -> Result<()> {
    set_barred(ctx, user, false).await
}

async fn set_barred(ctx: Context<'_>, member: Member, barred: bool) -> Result<()> {
    let x = ctx.data();
    x.tell(messages::admin::done(&x.write(move |tx, caller| tx.set_barred(caller, &member, barred)).await?)).await;
    Ok(())
}

/// See what the moderators did lately
#[poise::command(slash_command)]
async fn log(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    x.tell(messages::admin::log(&x.read(|query, caller| query.admin_log(caller)).await?)).await;
    Ok(())
}
