//! `/admin`. Discord hides it from other people by default, and the host checks again.

mod digest;
mod messages;
mod own_games;
mod set_up;

use serenity::all as api;
use serenity::all::Attachment;

pub use digest::digest;
pub use messages::action;
pub use set_up::{arrive, show_set_up, speak, use_channel};

use crate::discord::common::options::{Context, read_time_control};
use crate::discord::common::refusals::bad_upload;
use crate::discord::common::suggestions;
use crate::discord::transport::arguments::{Chosen, Example};
use crate::discord::transport::client::fetch_upload;
use crate::discord::transport::interaction::Interaction;
use crate::engine::rules::file::MAX_BYTES;
use crate::game::{ChannelId, GameId, LocalTime, RoleId};
use crate::host::{Decision, Limit, Member, Refusal, Result};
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
    x.reply(messages::overview(x.language(), &server, &visible)).await
}

async fn configure(ctx: Context<'_>, setting: Setting) -> Result<()> {
    let x = ctx.data();
    x.reply(messages::done(x.language(), &x.write(move |tx, caller| tx.configure(caller, setting)).await?)).await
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
async fn clock(ctx: Context<'_>, #[autocomplete = "suggestions::clocks"] clock: String) -> Result<()> {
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
    time: Option<String>,
) -> Result<()> {
    let (x, channel) = (ctx.data(), channel.map(|channel| ChannelId(channel.get())));
    let game = x.optional_variant(game).await?;
    let now = x.bot.host.time().now();
    let read =
        |time: String| LocalTime::read(&time, now).filter(|first| first.moment() > now).ok_or(Refusal::BadTimeOfDay);
    let first = time.map(read).transpose()?;
    x.reply(messages::done(
        x.language(),
        &x.write(move |tx, caller| tx.plan_daily_puzzle(caller, channel, game, first)).await?,
    ))
    .await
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
        None => x.tell(messages::done(x.language(), &entry)).await,
    }
    Ok(())
}

#[poise::command(slash_command)]
async fn void(ctx: Context<'_>, #[autocomplete = "suggestions::own_games"] id: u64) -> Result<()> {
    let x = ctx.data();
    x.reply(messages::done(x.language(), &x.bot.host.void_game(x, GameId(id)).await?)).await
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
    x.reply(messages::done(x.language(), &x.write(move |tx, caller| tx.set_barred(caller, &member, barred)).await?))
        .await
}

#[poise::command(slash_command)]
async fn log(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    x.reply(messages::log(x.language(), &x.read(|query, caller| query.admin_log(caller)).await?)).await
}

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
                        .show_composed(move |language| bad_upload(language, error, own_games::too_large(language)))
                        .await;
                }
            }
        }
        (None, Some(Chosen(Example(game)))) => game.source().unwrap_or_default().to_owned(),
        (None, None) => {
            return x
                .reply(own_games::list(x.language(), &x.read(|query, caller| query.server_games(caller)).await?))
                .await;
        }
    };
    show_draft(x, x.bot.host.propose_game(&x.caller, source).await?.id, 0).await
}

pub async fn show_draft(x: &Interaction, id: u32, page: usize) -> Result<()> {
    let (draft, settings) =
        x.read(move |query, caller| Ok((query.draft(caller, id)?, query.settings(caller)?))).await?;
    x.show_composed(move |language| own_games::draft(language, &draft, page, settings.theme)).await
}

pub async fn adopt(x: &Interaction, id: u32) -> Result<()> {
    let draft = x.write(move |tx, caller| tx.adopt_draft(caller, id)).await?;
    x.show_composed(move |language| own_games::adopted(language, &draft)).await
}

pub async fn give_file(x: &Interaction, game: String) -> Result<()> {
    x.tell(own_games::file(x.language(), &x.variant(game).await?)).await;
    Ok(())
}

pub async fn ask_to_retire(x: &Interaction, game: String) -> Result<()> {
    let game = x.read(move |query, caller| query.server_game(caller, &game)).await?;
    x.reply(own_games::confirm_retiring(x.language(), game)).await
}

pub async fn retire(x: &Interaction, game: String) -> Result<()> {
    x.reply(messages::done(x.language(), &x.write(move |tx, caller| tx.retire_game(caller, &game)).await?)).await
}
