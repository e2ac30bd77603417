//! The first page's lists.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::Serialize;

use super::source::{self};
use crate::engine::Seat;
use crate::game::{HostedGame, StudyId};
use crate::host;
use crate::host::Caller;
use crate::store::StudyEntry;
use crate::text;
use crate::text::say;
use crate::web::assets;
use crate::web::error::Result;
use crate::web::site::Asker;
use crate::web::views::{GameEntry, Look, VariantEntry};

/// So many games of the first page's list have a picture.
const PICTURED: usize = 12;

#[derive(Serialize)]
pub struct Catalogue {
    is_local: bool,
    variants: Vec<VariantEntry>,
    games: Vec<GameEntry>,
    studies: Vec<ListedStudy>,
}

#[derive(Serialize)]
struct ListedStudy {
    id: StudyId,
    title: String,
    size: String,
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
    let studies = move |query: &host::Query<'_>| {
        if is_local { query.studies(&Caller::at_screen(Seat::First)) } else { Ok(Vec::new()) }
    };
    let studies = asker.host().read(studies).await?;
    asker
        .work(move |language| {
            let variants = variants.iter().map(|variant| VariantEntry::of(language, variant, theme)).collect();
            let entry = |(index, game): (usize, &HostedGame)| {
                GameEntry::of(language, game, viewer, (index < PICTURED && !game.has_ended()).then_some(theme))
            };
            let listed = |it: &StudyEntry| ListedStudy {
                id: it.id,
                title: text::study_title(language, it),
                size: say!(language, "web-study-size", count = it.moves),
            };
            Ok(Json(Catalogue {
                is_local,
                studies: studies.iter().map(listed).collect(),
                variants,
                games: games.iter().enumerate().map(entry).collect(),
            }))
        })
        .await
}
