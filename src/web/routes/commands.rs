//! What a player does in a hosted game. Each is the use case that the same command in Discord runs.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Deserialize;
use tokio::time::Instant;

use crate::game::{self, Consequence, GameId, OfferId, OfferKind};
use crate::host::{self, Change, Refusal, Target, Transaction, Visitor};
use crate::language::Language;
use crate::text;
use crate::web::error::Result;
use crate::web::site::Shared;
use crate::web::views::MoveView;

/// How long the computer may take and still share the channel's message of the move that it answers.
const REPLY_WITHIN: Duration = Duration::from_millis(1200);

/// A `serial` is that of the position that the player saw.
#[derive(Clone, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Command {
    Move { r#move: String, serial: u32 },
    Touch { cell: String, serial: u32 },
    Offer { kind: OfferKind },
    Answer { offer: OfferId, accepts: bool },
    Resign { told: Consequence },
    GiveTime,
    Claim,
}

/// What came of it reaches this board as it does every other, through its stream.
pub async fn command(
    State(site): Shared,
    visitor: Visitor,
    language: Language,
    Path(id): Path<GameId>,
    Json(command): Json<Command>,
) -> Result<StatusCode> {
    site.limits.charge_command(visitor)?;
    let change = match site.host.write(move |tx| apply(tx, visitor, language, id, command)).await {
        // The game itself cannot ask the computer, which needs a search to answer.
        Err(host::Error::Refused(Refusal::Game(game::Refusal::ComputerPlaysOn))) => {
            site.limits.charge_advice(visitor)?;
            let caller = site.host.read(move |query| query.visiting_caller(visitor, id)).await?;
            Some(site.host.offer_computer_draw(&caller, Target::Game(id)).await?)
        }
        done => done?,
    };
    match change {
        // The job is then let go, and the outbox tells the channel.
        Some(change) => {
            let host = Arc::clone(&site.host);
            tokio::spawn(async move { drop(host.take_up(change, Instant::now() + REPLY_WITHIN).await) });
        }
        None => site.rooms.refresh(id),
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Touching a piece is no event, and so no change.
fn apply(
    tx: &mut Transaction<'_>,
    visitor: Visitor,
    language: Language,
    id: GameId,
    command: Command,
) -> host::Result<Option<Change>> {
    let caller = &tx.visiting_caller(visitor, id)?;
    match command {
        Command::Touch { cell, serial } => return tx.touch(caller, Target::Board(id, serial), &cell).map(|_| None),
        Command::Move { r#move, serial } => tx.play(caller, Target::Board(id, serial), &r#move, text::reader(language)),
        Command::Offer { kind } if visitor == Visitor::Local => tx.agree_locally(id, kind),
        Command::Offer { kind } => tx.offer(caller, Target::Game(id), kind),
        Command::Answer { offer, accepts } => {
            // An offer's id alone would reach the same person's other games.
            let (game, _) = tx.seated(caller, Target::Game(id))?;
            let is_here = game.progress().offers.iter().any(|it| it.id == offer);
            if is_here { tx.answer(caller, offer, accepts) } else { Err(game::Refusal::OfferLapsed.into()) }
        }
        Command::Resign { told } => tx.resign(caller, id, told),
        Command::GiveTime => tx.give_time(caller, id),
        Command::Claim => tx.claim_idle_game(caller, Target::Game(id)),
    }
    .map(Some)
}

/// A page that is in sight says so again and again.
pub async fn looking(State(site): Shared, visitor: Visitor, Path(id): Path<GameId>) -> Result<StatusCode> {
    site.host.note_looking(visitor, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn hint(
    State(site): Shared,
    visitor: Visitor,
    language: Language,
    Path(id): Path<GameId>,
) -> Result<Json<MoveView>> {
    site.limits.charge_advice(visitor)?;
    let caller = site.host.read(move |query| query.visiting_caller(visitor, id)).await?;
    let (game, mv) = site.host.hint(&caller, Target::Game(id)).await?;
    Ok(Json(MoveView::in_words(language, game.session(), mv)))
}
