//! Tournaments.

#![allow(clippy::too_many_arguments, reason = "a command's options are its function's parameters")]

mod messages;

pub use messages::{announcement, title};

use crate::discord::common::options::{Context, read_time_control};
use crate::discord::common::suggestions;
use crate::discord::transport::arguments::{Choices, Chosen};
use crate::discord::transport::interaction::{Interaction, log_failure};
use crate::game::{Moment, TournamentId, read_moment};
use crate::host::{Refusal, Result, TournamentPlan};
use crate::league::Format;
use crate::store::{Stage, Tournament};
use crate::text::say;

impl Choices for Format {
    fn choices() -> Vec<(&'static str, Self)> {
        vec![("round-robin", Self::RoundRobin), ("swiss", Self::Swiss)]
    }
}

#[poise::command(slash_command, guild_only, subcommands("open", "standings", "withdraw", "cancel"))]
pub async fn tournament(_: Context<'_>) -> Result<()> {
    Ok(())
}

#[poise::command(slash_command)]
async fn open(
    ctx: Context<'_>,
    #[autocomplete = "suggestions::games"] game: String,
    clock: Option<String>,
    #[min = 2]
    #[max = 256]
    players: Option<usize>,
    format: Option<Chosen<Format>>,
    #[max_length = 60] name: Option<String>,
    starts: Option<String>,
    #[min = 1]
    #[max = 11]
    rounds: Option<usize>,
    #[rename = "all-at-once"] all_at_once: Option<bool>,
) -> Result<()> {
    let x = ctx.data();
    let plan = TournamentPlan {
        variant: x.variant(game).await?,
        name,
        time_control: clock.as_deref().map(read_time_control).transpose()?,
        format: match (format.map_or(Format::RoundRobin, |format| format.0), all_at_once) {
            (Format::Swiss, Some(true)) => return Err(Refusal::NotAllAtOnce.into()),
            (_, Some(true)) => Format::AllAtOnce,
            (format, _) => format,
        },
        rounds,
        capacity: players,
        starts_at: starts
            .map(|text| read_start(&text, x.bot.host.time().now()).ok_or(Refusal::BadStart))
            .transpose()?,
    };
    x.answer_with(x.write(move |tx, caller| tx.open_tournament(caller, plan)).await?).await
}

/// It may also be one of Discord's own timestamps.
fn read_start(text: &str, now: Moment) -> Option<Moment> {
    match text.trim().strip_prefix("<t:") {
        Some(rest) => rest.split([':', '>']).next()?.parse().ok().map(Moment::from_seconds),
        None => read_moment(text, now),
    }
}

#[poise::command(slash_command)]
async fn standings(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    let standings = x.read(|query, caller| query.standings(caller, None)).await?;
    let language = x.public_language();
    x.publish_once(x.compose(move |_| messages::table(language, &standings, 0)).await?).await;
    Ok(())
}

pub async fn show_standings(x: &Interaction, id: TournamentId, page: Option<usize>) -> Result<()> {
    let (standings, user) = (x.read(move |query, caller| query.standings(caller, Some(id))).await?, x.caller.user);
    let page = page.unwrap_or_else(|| messages::page_of(&standings, user));
    x.show_composed(move |language| messages::table(language, &standings, page)).await
}

#[poise::command(slash_command)]
async fn withdraw(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    let (tournament, _) = x.read(|query, caller| query.entered(caller, None)).await?;
    x.reply(messages::confirm_withdrawing(x.language(), &tournament)).await
}

#[poise::command(slash_command)]
async fn cancel(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    x.write(|tx, caller| tx.cancel_tournament(caller)).await?;
    x.reply(messages::cancelled(x.language())).await
}

/// Brings the message whose button was pressed up to date.
pub async fn update(x: &Interaction, tournament: Tournament) -> Result<()> {
    let language = if x.pressed_in_public() { x.public_language() } else { x.language() };
    log_failure(x.replace(messages::entries(language, &tournament)).await);
    Ok(())
}

pub async fn leave(x: &Interaction, id: TournamentId) -> Result<()> {
    update(x, x.write(move |tx, caller| tx.withdraw(caller, id, Stage::Open)).await?).await
}

pub async fn forfeit(x: &Interaction, id: TournamentId) -> Result<()> {
    x.write(move |tx, caller| tx.withdraw(caller, id, Stage::Running)).await?;
    x.show_words(say!(x.language(), "withdrawn-from-tournament")).await
}
