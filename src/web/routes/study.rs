//! What changes nothing: the list of games, their rules, and any position.

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};

use super::source::{self, PositionSource};
use crate::engine::notation::Case;
use crate::engine::notation::pgn;
use crate::engine::rules::Seat;
use crate::host::{Refusal, Visitor};
use crate::language::Language;
use crate::pool::Owner;
use crate::text;
use crate::web::assets;
use crate::web::error::Result;
use crate::web::site::SiteState;
use crate::web::views::{BoardView, GameEntry, Look, Perspective, PositionView, RulesView, VariantEntry};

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
pub async fn page(State(site): SiteState, Path(id): Path<String>) -> impl IntoResponse {
    let status = if source::variant(&site, &id).await.is_ok() { StatusCode::OK } else { StatusCode::NOT_FOUND };
    (status, assets::page().await)
}

pub async fn catalogue(
    State(site): SiteState,
    Extension(owner): Extension<Owner>,
    language: Language,
    Query(look): Query<Look>,
) -> Result<Json<Catalogue>> {
    let (is_local, theme, variants) =
        (site.is_local(), look.theme().unwrap_or_default(), source::variants(&site).await?);
    let games = if is_local { site.host.read(|query| query.local_games()).await? } else { Vec::new() };
    site.work_out(owner, move || {
        let variants = variants.iter().map(|variant| VariantEntry::of(language, variant, theme)).collect();
        Ok(Json(Catalogue {
            is_local,
            variants,
            games: games.iter().map(|game| GameEntry::of(language, game, theme)).collect(),
        }))
    })
    .await
}

pub async fn rules(
    State(site): SiteState,
    Extension(owner): Extension<Owner>,
    visitor: Visitor,
    language: Language,
    Json(question): Json<PositionRequest>,
) -> Result<Json<RulesView>> {
    let (found, theme) = (question.source.find(&site, visitor).await?, question.look.theme().unwrap_or_default());
    site.work_out(owner, move || Ok(Json(RulesView::of(language, &found.variant, theme)))).await
}

pub async fn position(
    State(site): SiteState,
    Extension(owner): Extension<Owner>,
    visitor: Visitor,
    language: Language,
    Json(question): Json<PositionRequest>,
) -> Result<Json<PositionReply>> {
    let PositionRequest { source, look, typed } = question;
    let (found, is_local) = (source.find(&site, visitor).await?, site.is_local());
    site.work_out(owner, move || {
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

pub async fn export(
    State(site): SiteState,
    Extension(owner): Extension<Owner>,
    visitor: Visitor,
    Json(source): Json<PositionSource>,
) -> Result<String> {
    let found = source.find(&site, visitor).await?;
    site.work_out(owner, move || {
        let (line, mut heading) = (found.session()?, found.game.as_ref().map(text::pgn_heading).unwrap_or_default());
        // A side line has the game's clocks only as far as it follows the game.
        let played = found.game.iter().flat_map(|game| game.session().plies());
        heading.clocks.truncate(played.zip(line.plies()).take_while(|(a, b)| a == b).count());
        Ok(pgn::write(&line, &heading))
    })
    .await
}
