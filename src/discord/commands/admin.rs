//! Moderation. Discord hides it from other people by default, and the host checks again.

use serenity::all as api;

use super::server_games::games;
use super::{Context, read_time_control, suggestions};
use crate::discord::arguments::Chosen;
use crate::discord::messages;
use crate::game::{ChannelId, GameId, RoleId};
use crate::host::{Decision, Member, Result};
use crate::language::Language;
use crate::store::Setting;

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
        "puzzle",
        "language",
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

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    let (server, visible) = x.bot.host.overview(x).await?;
    x.tell(messages::admin::overview(x.language(), &server, &visible)).await;
    Ok(())
}

async fn configure(ctx: Context<'_>, setting: Setting) -> Result<()> {
    let x = ctx.data();
    x.tell(messages::admin::done(x.language(), &x.write(move |tx, caller| tx.configure(caller, setting)).await?)).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn channel(
    ctx: Context<'_>,
    #[channel_types("Text", "News", "Voice", "Forum")] channel: api::ChannelId,
    allowed: Option<bool>,
) -> Result<()> {
    configure(ctx, Setting::GameChannel(ChannelId(channel.get()), allowed.unwrap_or(true))).await
}

#[poise::command(slash_command)]
async fn role(ctx: Context<'_>, role: Option<api::RoleId>) -> Result<()> {
    configure(ctx, Setting::PlayerRole(role.map(|role| RoleId(role.get())))).await
}

#[poise::command(slash_command)]
async fn clock(ctx: Context<'_>, clock: String) -> Result<()> {
    configure(ctx, Setting::TimeControl(read_time_control(&clock)?)).await
}

#[poise::command(slash_command)]
async fn threads(ctx: Context<'_>, always: bool) -> Result<()> {
    configure(ctx, Setting::AlwaysThreads(always)).await
}

#[poise::command(slash_command)]
async fn cap(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 200]
    games: u32,
) -> Result<()> {
    configure(ctx, Setting::GameCap(games)).await
}

#[poise::command(slash_command, rename = "lobby-role")]
async fn lobby_role(ctx: Context<'_>, role: Option<api::RoleId>) -> Result<()> {
    configure(ctx, Setting::LobbyRole(role.map(|role| RoleId(role.get())))).await
}

#[poise::command(slash_command)]
async fn results(ctx: Context<'_>, #[channel_types("Text", "News")] channel: Option<api::ChannelId>) -> Result<()> {
    configure(ctx, Setting::ResultsChannel(channel.map(|channel| ChannelId(channel.get())))).await
}

#[poise::command(slash_command)]
async fn puzzle(
    ctx: Context<'_>,
    #[channel_types("Text", "News")] channel: Option<api::ChannelId>,
    #[autocomplete = "suggestions::games"] game: Option<String>,
) -> Result<()> {
    let (x, channel) = (ctx.data(), channel.map(|channel| ChannelId(channel.get())));
    let game = x.optional_variant(game).await?;
    x.tell(messages::admin::done(
        x.language(),
        &x.write(move |tx, caller| tx.plan_daily_puzzle(caller, channel, game)).await?,
    ))
    .await;
    Ok(())
}

#[poise::command(slash_command)]
async fn language(ctx: Context<'_>, language: Chosen<Language>) -> Result<()> {
    configure(ctx, Setting::Language(language.0)).await
}

#[poise::command(slash_command)]
async fn end(
    ctx: Context<'_>,
    #[autocomplete = "suggestions::own_games"] id: Option<u64>,
    #[autocomplete = "suggestions::results"] result: Option<String>,
) -> Result<()> {
    let result = match result {
        Some(typed) => Some(suggestions::meant_result(ctx, &typed).await),
        None => None,
    };
    let decision = match result.as_deref() {
        None | Some("none" | "no result") => Decision::NoResult,
        Some("draw" | "a draw") => Decision::Draw,
        Some(side) => Decision::Win(side.trim_end_matches(" wins").to_owned()),
    };
    let x = ctx.data();
    let (entry, change) = x.bot.host.end_game(x, id.map(GameId), decision).await?;
    match change.filter(|change| x.is_here(&change.game)) {
        Some(change) => x.announce(change).await?,
        None => x.tell(messages::admin::done(x.language(), &entry)).await,
    }
    Ok(())
}

#[poise::command(slash_command)]
async fn void(ctx: Context<'_>, #[autocomplete = "suggestions::own_games"] id: u64) -> Result<()> {
    let x = ctx.data();
    x.tell(messages::admin::done(x.language(), &x.bot.host.void_game(x, GameId(id)).await?)).await;
    Ok(())
}

#[poise::command(slash_command, rename = "move")]
async fn move_game(ctx: Context<'_>, #[autocomplete = "suggestions::own_games"] id: u64) -> Result<()> {
    let x = ctx.data();
    x.check_joined().await?;
    x.announce(x.bot.host.move_game(x, GameId(id)).await?).await
}

#[poise::command(slash_command)]
async fn bar(ctx: Context<'_>, user: Member) -> Result<()> {
    set_barred(ctx, user, true).await
}

#[poise::command(slash_command)]
async fn unbar(ctx: Context<'_>, user: Member) -> Result<()> {
    set_barred(ctx, user, false).await
}

async fn set_barred(ctx: Context<'_>, member: Member, barred: bool) -> Result<()> {
    let x = ctx.data();
    x.tell(messages::admin::done(
        x.language(),
        &x.write(move |tx, caller| tx.set_barred(caller, &member, barred)).await?,
    ))
    .await;
    Ok(())
}

#[poise::command(slash_command)]
async fn log(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    x.tell(messages::admin::log(x.language(), &x.read(|query, caller| query.admin_log(caller)).await?)).await;
    Ok(())
}
