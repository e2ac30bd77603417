//! Starting a game, joining one, and the list of games.

#![allow(clippy::too_many_arguments, reason = "a command's options are its function's parameters")]

mod invitations;
mod lists;

pub use invitations::invitation;

use crate::discord::common::options::{Context, read_time_control, unquoted};
use crate::discord::common::suggestions;
use crate::discord::transport::interaction::Interaction;
use crate::engine::{Level, Seat, Session, Variant};
use crate::game::{GameId, HOUR, HostedGame};
use crate::host::{Challenge, Limit, Member, Obstacle, Openness, Refusal, Result, Sought};
use crate::pool::PoolError;
use crate::text::{english_side, say};

#[poise::command(slash_command)]
pub async fn play(
    ctx: Context<'_>,
    #[autocomplete = "suggestions::games"] game: Option<String>,
    opponent: Option<Member>,
    third: Option<Member>,
    #[min = 1]
    #[max = 8]
    computer: Option<u8>,
    #[autocomplete = "suggestions::sides"] side: Option<String>,
    #[autocomplete = "suggestions::clocks"] clock: Option<String>,
    rated: Option<bool>,
    layout: Option<String>,
    thread: Option<bool>,
    touch: Option<bool>,
    fen: Option<String>,
    anywhere: Option<bool>,
    invite: Option<bool>,
    code: Option<String>,
) -> Result<()> {
    let x = ctx.data();
    if let Some(code) = code {
        return redeem(x, code).await;
    }
    let (own, invited): (Vec<Member>, _) =
        opponent.into_iter().chain(third).partition(|member| x.bot.user.get() == Some(&member.user));
    let level = computer.map(|level| Level::new(level).ok_or(Refusal::Unrecognised)).transpose()?;
    let variant = x.variant(game.ok_or(Refusal::NoGameNamed)?).await?;
    let side = side.map(|side| english_side(variant.seat_names(), &side));
    let request = Challenge {
        variant,
        reach: match (invite, anywhere) {
            (Some(true), _) => Openness::ByCode,
            (_, Some(true)) => Openness::Anywhere,
            _ => Openness::Here,
        },
        invited,
        // Naming this bot means playing the computer.
        computer: level.or(own.first().map(|_| Level::MODEST)),
        side,
        time_control: clock.as_deref().map(read_time_control).transpose()?,
        rated,
        layout,
        fen: fen.as_deref().map(unquoted).map(str::to_owned),
        thread: thread.unwrap_or(false),
        touch: touch.unwrap_or(false),
    };
    challenge(x, request).await
}

pub async fn challenge(x: &Interaction, request: Challenge) -> Result<()> {
    seek(x, request, false).await
}

/// Unless the caller `insists`, they are first shown any lobby of the same game on other terms.
pub async fn seek(x: &Interaction, request: Challenge, insists: bool) -> Result<()> {
    if request.reach == Openness::Here {
        x.check_joined().await?;
        if !request.invited.is_empty() {
            x.charge(Limit::Challenges)?;
        }
    } else {
        request.challenger(&x.caller)?;
        prepare_for_direct_messages(x).await?;
    }
    match x.bot.host.seek(x, request.clone(), insists).await? {
        Sought::Settled(change) => x.announce(*change).await?,
        Sought::Others(lobbies) => x.show(lists::others_seeking(x.language(), x.caller.user, &request, &lobbies)).await,
    }
    Ok(())
}

pub async fn join(x: &Interaction, id: GameId) -> Result<()> {
    if x.read(move |query, caller| Ok(query.game_to_join(caller, id)?.place().is_anywhere())).await? {
        prepare_for_direct_messages(x).await?;
    }
    x.amend(x.bot.host.join(x, id).await?).await
}

async fn redeem(x: &Interaction, code: String) -> Result<()> {
    prepare_for_direct_messages(x).await?;
    x.announce(x.write(move |tx, caller| tx.redeem(caller, &code)).await?).await
}

/// Refuses unless a direct message reaches the caller, which only sending one can show.
async fn prepare_for_direct_messages(x: &Interaction) -> Result<()> {
    let (client, user) = (&x.bot.client, x.caller.user);
    // This also keeps anyone from guessing codes.
    x.charge(Limit::Challenges)?;
    if client.has_just_reached(user) {
        return Ok(());
    }
    let nonce = format!("{:x}", fastrand::u64(..));
    match client.post_privately(user, invitations::greeting(x.language()), &nonce).await {
        Ok(_) => Ok(()),
        Err(error) if error.is_person_out_of_reach() => Err(Refusal::DirectMessagesClosed.into()),
        Err(_) => Err(PoolError::Busy.into()),
    }
}

/// A gentle game against the computer, which makes any choice of side.
pub async fn practise(x: &Interaction, variant: Variant) -> Result<()> {
    let is_chosen = Session::dealt(&variant, 0).position().is_choosing_side();
    let side = is_chosen.then(|| variant.seat_name(Seat::First).to_owned());
    challenge(x, Challenge { side, ..against_computer(x, variant, Level::GENTLEST) }).await
}

pub async fn play_level(x: &Interaction, variant: Variant, level: u8) -> Result<()> {
    challenge(x, against_computer(x, variant, Level::new(level).ok_or(Refusal::Unrecognised)?)).await
}

/// It gets a thread wherever it can, so that it fills no channel that people share.
fn against_computer(x: &Interaction, variant: Variant, level: Level) -> Challenge {
    let has_threads = matches!(x.caller.no_thread_here, None | Some(Obstacle::Missing(_)));
    Challenge { computer: Some(level), thread: has_threads, ..Challenge::open(variant) }
}

/// From a direct message, the rival may be anywhere.
pub async fn find_rival(x: &Interaction, variant: Variant) -> Result<()> {
    let reach = if x.caller.place.is_direct() { Openness::Anywhere } else { Openness::Here };
    challenge(x, Challenge { reach, ..Challenge::open(variant) }).await
}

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
    let events = x.bot.host.unfinished_tournaments(x).await?;
    let live = x.bot.host.listed_games(lists::live_on(&list, events.len(), page)).await?;
    x.reply(lists::list(x.language(), x.caller.user, &list, (&live, &events), page, may_be_archived)).await
}

pub async fn rematch(x: &Interaction, id: GameId) -> Result<()> {
    x.charge(Limit::Challenges)?;
    x.check_joined().await?;
    x.announce(x.write(move |tx, caller| tx.rematch(caller, id)).await?).await
}

pub async fn block(x: &Interaction, id: GameId, seat: Seat) -> Result<()> {
    x.write(move |tx, caller| tx.block(caller, id, seat)).await?;
    x.show_words(say!(x.language(), "direct-blocked")).await
}
