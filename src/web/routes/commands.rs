//! What a player does in a hosted game. Each is the use case that the same command in Discord runs.

use std::sync::Arc;

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use serde::Deserialize;
use tokio::time::Instant;

use crate::engine::Seat;
use crate::engine::notation::Case;
use crate::game::{Consequence, GameId, HostedGame, OfferId, OfferKind};
use crate::host::{Caller, Limit, Query, Target, Work};
use crate::text;
use crate::web::error::{Error, Result};
use crate::web::rooms::is_heavy;
use crate::web::site::Asker;
use crate::web::views::MoveView;

/// A `serial` is that of the position that the player saw.
#[derive(Clone, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum PlayerRequest {
    Move {
        r#move: String,
        serial: u32,
    },
    Touch {
        cell: String,
        serial: u32,
    },
    Offer {
        kind: OfferKind,
    },
    Answer {
        offer: OfferId,
        accepts: bool,
    },
    /// Only at one screen can it be for another `seat` than the caller's.
    Resign {
        told: Consequence,
        seat: Option<Seat>,
    },
    GiveTime,
    Claim,
    KeepPlan {
        line: Vec<String>,
        serial: u32,
    },
    DropPlan {
        line: Vec<String>,
    },
    /// Offers one, or accepts the offer.
    Rematch {
        #[serde(default)]
        level_up: bool,
    },
    DeclineRematch,
}

/// What came of it reaches this board as it does every other, through its stream.
pub async fn command(asker: Asker, Path(id): Path<GameId>, Json(command): Json<PlayerRequest>) -> Result<StatusCode> {
    let (host, language, target, caller) = (asker.host(), asker.language, Target::Game(id), asker.caller_in(id).await?);
    let is_move = matches!(command, PlayerRequest::Move { .. } | PlayerRequest::Touch { .. });
    let _slot = host.admit(&caller, if is_move { Limit::Moves } else { Limit::Commands })?;
    let change = match command {
        // These three are no events, and so the board would not hear of them.
        PlayerRequest::Touch { cell, serial } => {
            return quietly(&asker, id, move |tx| tx.touch(&caller, Target::Board(id, serial), &cell)).await;
        }
        PlayerRequest::KeepPlan { line, serial } => {
            return quietly(&asker, id, move |tx| tx.keep_plan(&caller, id, serial, line)).await;
        }
        PlayerRequest::DropPlan { line } => {
            return quietly(&asker, id, move |tx| tx.drop_plan(&caller, id, |kept| kept == line)).await;
        }
        PlayerRequest::Rematch { level_up } if asker.site.is_local() => {
            return quietly(&asker, id, move |tx| tx.rematch_at_screen(id, level_up)).await;
        }
        PlayerRequest::Rematch { .. } => {
            host.charge(&caller, Limit::Challenges)?;
            let caller = asker.site.with_roles(caller).await?;
            host.write(move |tx| tx.rematch(&caller, id)).await
        }
        PlayerRequest::DeclineRematch => host.write(move |tx| tx.decline_rematch(&caller, id)).await,
        PlayerRequest::Move { r#move, serial } => {
            host.write(move |tx| tx.play(&caller, Target::Board(id, serial), &r#move, text::reader(language))).await
        }
        PlayerRequest::Offer { kind } => host.offer(&caller, target, kind).await,
        PlayerRequest::Answer { offer, accepts } => {
            host.write(move |tx| tx.answer_in(&caller, id, offer, accepts)).await
        }
        PlayerRequest::Resign { told, seat } => {
            let caller = seat.filter(|_| asker.site.is_local()).map_or(caller, Caller::at_screen);
            host.write(move |tx| tx.resign(&caller, id, told)).await
        }
        PlayerRequest::GiveTime => host.write(move |tx| tx.give_time(&caller, id)).await,
        PlayerRequest::Claim => host.write(move |tx| tx.claim_idle_game(&caller, target)).await,
    }?;
    // The job is then let go, and the outbox tells the channel.
    let host = Arc::clone(host);
    tokio::spawn(async move { drop(host.take_up(change, Instant::now()).await) });
    Ok(StatusCode::NO_CONTENT)
}

async fn quietly<T: Send + 'static>(asker: &Asker, id: GameId, work: impl Work<T>) -> Result<StatusCode> {
    asker.host().write(work).await?;
    asker.site.rooms.refresh(id, []);
    Ok(StatusCode::NO_CONTENT)
}

/// Reads a move that is typed before its turn. It is the first reading that some move of the rivals' would allow.
pub async fn premove(asker: Asker, Path(id): Path<GameId>, Json(typed): Json<String>) -> Result<Json<MoveView>> {
    let caller = asker.caller_in(id).await?;
    let _slot = asker.host().admit(&caller, Limit::Moves)?;
    let (game, seat) = asker.host().read(move |query| query.seated(&caller, Target::Game(id))).await?;
    asker
        .work(move |language| {
            let turns =
                if game.allows_premoves() && !is_heavy(&game) { game.session().next_turns(seat) } else { Vec::new() };
            let read =
                |turn| text::read_move(language, turn, &typed, Case::Unreliable).ok().map(|mv| MoveView::of(turn, mv));
            turns.iter().find_map(read).map(Json).ok_or(Error::NoSuchPremove)
        })
        .await
}

/// The visitor's games that wait for them, the most urgent first.
pub async fn waiting(asker: Asker) -> Result<Json<Vec<GameId>>> {
    let visitor = asker.visitor;
    let find = move |query: &Query<'_>| {
        let Some(holder) = query.holder_of_all(visitor)? else { return Ok(Vec::new()) };
        let waits = |game: &&HostedGame| game.mover().is_some_and(|mover| mover.id == holder.id);
        Ok(query.games_in_play(&holder)?.iter().filter(waits).map(HostedGame::id).collect())
    };
    Ok(Json(asker.host().read(find).await?))
}

/// A page that is in sight says so again and again.
pub async fn looking(asker: Asker, Path(id): Path<GameId>) -> Result<StatusCode> {
    asker.host().note_looking(asker.visitor, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn hint(asker: Asker, Path(id): Path<GameId>) -> Result<Json<MoveView>> {
    let (game, mv) = asker.host().hint(&asker.caller_in(id).await?, Target::Game(id)).await?;
    Ok(Json(MoveView::in_words(asker.language, game.session(), mv)))
}
