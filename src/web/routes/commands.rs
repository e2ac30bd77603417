//! What a player does in a hosted game. Each is the use case that the same command in Discord runs.

use std::sync::Arc;

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use serde::Deserialize;
use tokio::time::Instant;

use crate::game::{Consequence, GameId, OfferId, OfferKind};
use crate::host::{Limit, Target};
use crate::text;
use crate::web::error::Result;
use crate::web::site::Client;
use crate::web::views::MoveView;

/// A `serial` is that of the position that the player saw.
#[derive(Clone, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum PlayerRequest {
    Move { r#move: String, serial: u32 },
    Touch { cell: String, serial: u32 },
    Offer { kind: OfferKind },
    Answer { offer: OfferId, accepts: bool },
    Resign { told: Consequence },
    GiveTime,
    Claim,
}

/// What came of it reaches this board as it does every other, through its stream.
pub async fn command(client: Client, Path(id): Path<GameId>, Json(command): Json<PlayerRequest>) -> Result<StatusCode> {
    let (host, language, target, caller) =
        (client.host(), client.language, Target::Game(id), client.caller_in(id).await?);
    let is_move = matches!(command, PlayerRequest::Move { .. } | PlayerRequest::Touch { .. });
    let _slot = host.admit(&caller, if is_move { Limit::Moves } else { Limit::Commands })?;
    let change = match command {
        // Touching a piece is no event, and so no change.
        PlayerRequest::Touch { cell, serial } => {
            host.write(move |tx| tx.touch(&caller, Target::Board(id, serial), &cell)).await?;
            client.site.rooms.refresh(id);
            return Ok(StatusCode::NO_CONTENT);
        }
        PlayerRequest::Move { r#move, serial } => {
            host.write(move |tx| tx.play(&caller, Target::Board(id, serial), &r#move, text::reader(language))).await
        }
        PlayerRequest::Offer { kind } => host.offer(&caller, target, kind).await,
        PlayerRequest::Answer { offer, accepts } => {
            host.write(move |tx| tx.answer_in(&caller, id, offer, accepts)).await
        }
        PlayerRequest::Resign { told } => host.write(move |tx| tx.resign(&caller, id, told)).await,
        PlayerRequest::GiveTime => host.write(move |tx| tx.give_time(&caller, id)).await,
        PlayerRequest::Claim => host.write(move |tx| tx.claim_idle_game(&caller, target)).await,
    }?;
    // The job is then let go, and the outbox tells the channel.
    let host = Arc::clone(host);
    tokio::spawn(async move { drop(host.take_up(change, Instant::now()).await) });
    Ok(StatusCode::NO_CONTENT)
}

/// A page that is in sight says so again and again.
pub async fn looking(client: Client, Path(id): Path<GameId>) -> Result<StatusCode> {
    client.host().note_looking(client.visitor, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn hint(client: Client, Path(id): Path<GameId>) -> Result<Json<MoveView>> {
    let (game, mv) = client.host().hint(&client.caller_in(id).await?, Target::Game(id)).await?;
    Ok(Json(MoveView::in_words(client.language, game.session(), mv)))
}
