//! The finished games that a visitor can see, by position.

use axum::Json;
use axum::extract::Path;
use serde::Serialize;

use super::source::PositionSource;
use crate::engine::Session;
use crate::game::GameId;
use crate::host::{LibraryMove, Limit, Refusal};
use crate::text;
use crate::web::error::Result;
use crate::web::site::{Asker, Visiting};
use crate::web::views::MoveView;

#[derive(Serialize)]
pub struct PlayedMove {
    r#move: MoveView,
    text: String,
    results: String,
    games: u32,
    wins: [u32; 3],
    latest: Option<GameId>,
}

async fn look_up(asker: &Asker, source: PositionSource) -> Result<(Visiting, Session, Vec<LibraryMove>)> {
    let visiting = source.visiting(asker).await?;
    let _slot = asker.host().admit(&visiting.caller, Limit::Moves)?;
    if !source.has_library(asker).await? {
        return Err(Refusal::NoSuchGame.into());
    }
    let found = source.find(asker).await?;
    let position = asker.work(move |_| found.session().map(|game| game.rewound(game.plies().len()))).await?;
    let played = asker.host().library(&visiting, &position).await?;
    Ok((visiting, position, played))
}

pub async fn moves(asker: Asker, Json(source): Json<PositionSource>) -> Result<Json<Vec<PlayedMove>>> {
    let (_, position, played) = look_up(&asker, source).await?;
    let view = move |language, it: &LibraryMove| PlayedMove {
        r#move: MoveView::of(&position, it.mv),
        text: text::styled(language, &position, it.mv),
        results: text::library_results(language, position.variant(), it),
        games: it.games,
        wins: it.wins,
        latest: it.latest,
    };
    asker.work(move |language| Ok(Json(played.iter().map(|it| view(language, it)).collect()))).await
}

/// How one of the games that the library names went on from the position.
pub async fn game(
    asker: Asker,
    Path(id): Path<GameId>,
    Json(source): Json<PositionSource>,
) -> Result<Json<Vec<String>>> {
    let (visiting, position, played) = look_up(&asker, source).await?;
    let mv = played.iter().find(|it| it.latest == Some(id)).ok_or(Refusal::NoSuchGame)?.mv;
    let game = asker.host().recorded_game(&visiting, Some(id)).await?;
    let rest = move |_| {
        let ply = game.session().moves_by_position().iter().position(|&it| it == (position.fingerprint(), mv));
        Ok(Json(game.session().record().split_off(ply.ok_or(Refusal::NoSuchGame)?)))
    };
    asker.work(rest).await
}
