//! What changes nothing: the list of games, their rules, and any position.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};

use super::source::{self, PositionSource};
use crate::engine::Seat;
use crate::engine::notation::Case;
use crate::engine::notation::pgn;
use crate::game::HostedGame;
use crate::host;
use crate::host::Refusal;
use crate::text;
use crate::web::assets;
use crate::web::error::Result;
use crate::web::site::Asker;
use crate::web::views::{BoardView, GameEntry, Look, Perspective, PositionView, RulesView, VariantEntry};

/// So many games of the first page's list have a picture.
const PICTURED: usize = 12;

#[derive(Deserialize)]
pub struct PositionRequest {
    #[serde(flatten)]
    source: PositionSource,
    #[serde(flatten)]
    look: Look,
    /// One more move, as someone typed it.
    typed: Option<String>,
}

#[derive(Serialize)]
pub struct Catalogue {
    is_local: bool,
    variants: Vec<VariantEntry>,
    games: Vec<GameEntry>,
}

#[derive(Serialize)]
pub struct PositionReply {
    board: BoardView,
    position: PositionView,
    /// By seat, in a hosted game.
    names: Vec<String>,
    is_local: bool,
}

/// A page about one game. Its script says so if there is no such game.
pub async fn page(asker: Asker, Path(id): Path<String>) -> impl IntoResponse {
    let status = if source::variant(&asker.site, &id).await.is_ok() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    (status, assets::page().await)
}

pub async fn catalogue(asker: Asker, Query(look): Query<Look>) -> Result<Json<Catalogue>> {
    let (is_local, theme, variants) =
        (asker.site.is_local(), look.theme().unwrap_or_default(), source::variants(&asker.site).await?);
    let visitor = asker.visitor;
    let own = move |query: &host::Query<'_>| match query.holder_of_all(visitor)? {
        Some(holder) => Ok((query.games_in_play(&holder)?, Some(holder.id))),
        None if is_local => Ok((query.local_games()?, None)),
        None => Ok((Vec::new(), None)),
    };
    let (games, viewer) = asker.host().read(own).await?;
    asker
        .work(move |language| {
            let variants = variants.iter().map(|variant| VariantEntry::of(language, variant, theme)).collect();
            let entry = |(index, game): (usize, &HostedGame)| {
                GameEntry::of(language, game, viewer, (index < PICTURED && !game.has_ended()).then_some(theme))
            };
            Ok(Json(Catalogue { is_local, variants, games: games.iter().enumerate().map(entry).collect() }))
        })
        .await
}

pub async fn rules(asker: Asker, Json(question): Json<PositionRequest>) -> Result<Json<RulesView>> {
    let (found, theme) = (question.source.find(&asker).await?, question.look.theme().unwrap_or_default());
    asker.work(move |language| Ok(Json(RulesView::of(language, &found.variant, theme)))).await
}

pub async fn position(asker: Asker, Json(question): Json<PositionRequest>) -> Result<Json<PositionReply>> {
    let PositionRequest { source, look, typed } = question;
    let (found, is_local) = (source.find(&asker).await?, asker.site.is_local());
    asker
        .work(move |language| {
            let mut session = found.session()?;
            // One can try moves from where a game was resigned.
            if found.game.is_some() {
                session = session.rewound(session.plies().len());
            }
            if let Some(typed) = typed {
                let read = text::read_move(language, &session, &typed, Case::Unreliable);
                let mv = read.map_err(|why| Refusal::PracticeMisread(Box::new(session.clone()), why))?;
                session.play(mv).map_err(|_| crate::game::Refusal::IllegalMove)?;
            }
            let perspective = look.at(&session, Perspective::new(language, Seat::First));
            let (board, position) =
                (BoardView::of(&session, perspective), PositionView::of(&session, session.legal(), perspective));
            Ok(Json(PositionReply { board, position, names: found.names(language), is_local }))
        })
        .await
}

pub async fn export(asker: Asker, Json(source): Json<PositionSource>) -> Result<String> {
    let found = source.find(&asker).await?;
    asker
        .work(move |_| {
            let (line, mut heading) =
                (found.session()?, found.game.as_ref().map(text::pgn_heading).unwrap_or_default());
            // A side line has the game's clocks only as far as it follows the game.
            let played = found.game.iter().flat_map(|game| game.session().plies());
            heading.clocks.truncate(played.zip(line.plies()).take_while(|(a, b)| a == b).count());
            Ok(pgn::write(&line, &heading))
        })
        .await
}
