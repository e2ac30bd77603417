//! Tournaments.

#![allow(clippy::too_many_arguments, reason = "a command's options are its function's parameters")]

mod history;
mod messages;
mod parts;
mod sign_up;

pub use history::champion_line;
pub use messages::announcements;
pub use parts::{line, plain_title, standings_button, title};
pub use sign_up::{reminders, sign_up};

use crate::discord::common::options::{Context, read_time_control};
use crate::discord::common::suggestions;
use crate::discord::transport::arguments::{Choices, Chosen};
use crate::discord::transport::button::ButtonId;
use crate::discord::transport::interaction::Interaction;
use crate::discord::transport::message::{Button, Message};
use crate::game::{Interval, LocalTime, Moment, TournamentId, UserId};
use crate::host::{Job, Member, Refusal, Result, Standings, TournamentPlan};
use crate::league::Format;
use crate::store::Stage;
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
    #[autocomplete = "suggestions::clocks"] clock: Option<String>,
    #[min = 2]
    #[max = 256]
    players: Option<usize>,
    format: Option<Chosen<Format>>,
    #[max_length = 60] name: Option<String>,
    starts: Option<String>,
    every: Option<Chosen<Interval>>,
    #[min = 1]
    #[max = 11]
    rounds: Option<usize>,
    #[rename = "all-at-once"] all_at_once: Option<bool>,
    takebacks: Option<bool>,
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
        every: every.map(|every| every.0),
        allows_takebacks: takebacks.unwrap_or(false),
        starts: starts.map(|text| read_start(&text, x.bot.host.time().now()).ok_or(Refusal::BadStart)).transpose()?,
    };
    x.answer_with(x.write(move |tx, caller| tx.open_tournament(caller, plan)).await?).await?;
    x.show_words(say!(x.language(), "tournament-organising")).await
}

/// It may also be one of Discord's own timestamps.
fn read_start(text: &str, now: Moment) -> Option<LocalTime> {
    match text.trim().strip_prefix("<t:") {
        Some(rest) => rest.split([':', '>']).next()?.parse().ok().map(Moment::from_seconds).map(LocalTime::utc),
        None => LocalTime::read(text, now),
    }
}

#[poise::command(slash_command)]
async fn standings(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    let standings = x.bot.host.standings(x, None).await?;
    // Others here may not be able to see its channel, and a second sign-up would go stale.
    if x.caller.place.root() != Some(standings.tournament.channel) || standings.tournament.round == 0 {
        return show(x, standings, None).await;
    }
    let language = x.public_language();
    x.publish_once(x.compose(move |_| messages::table(language, &standings, 0)).await?).await;
    Ok(())
}

pub async fn show_standings(x: &Interaction, id: TournamentId, page: Option<usize>) -> Result<()> {
    show(x, x.bot.host.standings(x, Some(id)).await?, page).await
}

async fn show(x: &Interaction, standings: Standings, page: Option<usize>) -> Result<()> {
    let page = page.unwrap_or_else(|| messages::page_of(&standings, x.caller.user));
    x.show_composed(move |language| messages::table(language, &standings, page)).await
}

pub async fn show_champions(x: &Interaction, page: usize) -> Result<()> {
    x.reply(history::champions(x.language(), &x.bot.host.champions(x, page).await?)).await
}

pub async fn show_season(x: &Interaction, id: TournamentId, page: usize) -> Result<()> {
    x.reply(history::season(x.language(), &x.bot.host.season(x, id).await?, page)).await
}

#[poise::command(slash_command)]
async fn withdraw(ctx: Context<'_>, user: Option<Member>) -> Result<()> {
    let x = ctx.data();
    if let Some(user) = user.map(|member| member.user).filter(|&user| user != x.caller.user) {
        let (tournament, player) = x.read(move |query, caller| query.removable(caller, None, user)).await?;
        return x.reply(sign_up::confirm_removing(x.language(), &tournament, (user, &player))).await;
    }
    let (tournament, _) = x.read(|query, caller| query.entered(caller, None)).await?;
    x.reply(sign_up::confirm_withdrawing(x.language(), &tournament)).await
}

#[poise::command(slash_command)]
async fn cancel(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    x.write(|tx, caller| tx.cancel_tournament(caller)).await?;
    x.show_words(say!(x.language(), "tournament-cancelled")).await
}

/// Answers a press on the sign-up with its new state. A private copy is brought up to date by itself, and the
/// sign-up by the outbox.
async fn update(x: &Interaction, id: TournamentId, job: Option<Job>) -> Result<()> {
    match job.filter(|_| x.pressed_in_public()) {
        Some(job) => x.amend_with(job).await,
        None => x.reply(sign_up(x.language(), &x.bot.host.standings(x, Some(id)).await?)).await,
    }
}

pub async fn enter(x: &Interaction, id: TournamentId) -> Result<()> {
    update(x, id, x.bot.host.enter(x, id).await?.1).await
}

pub async fn start(x: &Interaction, id: TournamentId) -> Result<()> {
    update(x, id, x.write(move |tx, caller| tx.start_tournament(caller, id)).await?).await
}

pub async fn leave(x: &Interaction, id: TournamentId) -> Result<()> {
    let job = x.write(move |tx, caller| tx.withdraw(caller, id, Stage::Open)).await?;
    if x.pressed_in_public() {
        return update(x, id, job).await;
    }
    drop(job);
    x.show_words(say!(x.language(), "withdrawn-from-tournament")).await
}

pub async fn rejoin(x: &Interaction, id: TournamentId) -> Result<()> {
    let round = x.bot.host.enter(x, id).await?.0;
    x.show_words(say!(x.language(), "tournament-paired-from", round)).await
}

pub async fn sit_out(x: &Interaction, id: TournamentId) -> Result<()> {
    let (round, language) = (x.write(move |tx, caller| tx.sit_out(caller, id)).await?, x.language());
    let back = Button::new(say!(language, "button-play-after-all"), ButtonId::Rejoin(id));
    x.reply(Message::new(say!(language, "tournament-sitting-out", round)).with_buttons([back])).await
}

pub async fn remove(x: &Interaction, id: TournamentId, user: UserId, has_begun: bool) -> Result<()> {
    let stage = if has_begun { Stage::Running } else { Stage::Open };
    x.write(move |tx, caller| tx.remove_entrant(caller, id, user, stage)).await?;
    x.show_words(say!(x.language(), "tournament-removed")).await
}

pub async fn forfeit(x: &Interaction, id: TournamentId) -> Result<()> {
    x.write(move |tx, caller| tx.withdraw(caller, id, Stage::Running).map(drop)).await?;
    x.show_words(say!(x.language(), "withdrawn-from-tournament")).await
}
