//! Tournaments.

#![allow(clippy::too_many_arguments, reason = "a command's options are its function's parameters")]

use super::{Context, read_time_control, suggestions};
use crate::discord::arguments::{Choices, Chosen};
use crate::discord::interaction::{Interaction, log_failure};
use crate::discord::message::Message;
use crate::discord::messages;
use crate::game::{Moment, TournamentId, read_moment};
use crate::host::{Refusal, Result, TournamentPlan};
use crate::league::Format;
use crate::store::Tournament;

impl Choices for Format {
    fn choices() -> Vec<(String, &'static str, Self)> {
        vec![
            ("Round robin: everyone meets everyone".to_owned(), "round-robin", Self::RoundRobin),
            ("Swiss: a few rounds, against rivals with a like score".to_owned(), "swiss", Self::Swiss),
        ]
    }
}

/// Round-robin and Swiss tournaments
#[poise::command(slash_command, guild_only, subcommands("open", "standings", "withdraw", "cancel"))]
pub async fn tournament(_: Context<'_>) -> Result<()> {
    Ok(())
}

/// Open a tournament in this channel. People join by a button, and I do the rest
#[poise::command(slash_command)]
async fn open(
    ctx: Context<'_>,
    #[description = "What to play"]
    #[autocomplete = "suggestions::games"]
    game: String,
    #[description = "Time for each move (1d, 10m), or a bank and an increment (5+3)"] clock: Option<String>,
    #[description = "How many may join: up to 16 in a round robin, and 256 in a Swiss"]
    #[min = 2]
    #[max = 256]
    players: Option<usize>,
    #[description = "Otherwise a round robin"] format: Option<Chosen<Format>>,
    #[description = "What it is called"]
    #[max_length = 60]
    name: Option<String>,
    #[description = "A wait (2h, 3d) or a time in UTC (18:00, 2030-05-17 18:00). Otherwise when it is full"]
    starts: Option<String>,
    #[description = "Swiss: how many rounds. Otherwise as many as its entrants need"]
    #[min = 1]
    #[max = 11]
    rounds: Option<usize>,
    #[description = "Round robin by post: start every game together, so that a slow one stalls nobody"]
    #[rename = "all-at-once"]
    all_at_once: Option<bool>,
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

/// See how this channel's tournament stands
#[poise::command(slash_command)]
async fn standings(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    let standings = x.read(|query, caller| query.standings(caller, None)).await?;
    x.publish_once(x.bot.compose(move || messages::tournament::table(&standings, 0)).await?).await;
    Ok(())
}

pub async fn show_standings(x: &Interaction, id: TournamentId, page: Option<usize>) -> Result<()> {
    let (standings, user) = (x.read(move |query, caller| query.standings(caller, Some(id))).await?, x.caller.user);
    let page = page.unwrap_or_else(|| messages::tournament::page_of(&standings, user));
    x.show_composed(move || messages::tournament::table(&standings, page)).await
}

/// Leave this channel's tournament
#[poise::command(slash_command)]
async fn withdraw(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    let (tournament, _) = x.read(|query, caller| query.entered(caller, None)).await?;
    x.tell(messages::tournament::confirm_withdrawing(&tournament)).await;
    Ok(())
}

/// Call this channel's tournament off. Once it has started, only a moderator can
#[poise::command(slash_command)]
async fn cancel(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    x.write(|tx, caller| tx.cancel_tournament(caller)).await?;
    x.tell(Message::new("The tournament is called off.")).await;
    Ok(())
}

/// Brings the message whose button was pressed up to date.
pub async fn update(x: &Interaction, tournament: Tournament) -> Result<()> {
    log_failure(x.replace(messages::tournament::entries(&tournament)).await);
    Ok(())
}
