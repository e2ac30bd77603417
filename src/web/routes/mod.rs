//! Every route. Those under `/api` take and give JSON, and refuse in plain text.

mod catalogue;
mod commands;
mod learning;
mod library;
mod local;
mod position;
mod review;
mod source;
mod stream;
mod study;
mod workshop;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use super::assets;
use super::error::Error;
use super::site::Website;

pub fn router(is_local: bool) -> Router<Arc<Website>> {
    let everywhere = Router::new()
        .route("/", get(assets::page))
        .route("/study/{variant}", get(catalogue::page))
        .route("/rules/{variant}", get(catalogue::page))
        .route("/game/{id}", get(assets::page))
        .route("/game/{id}/study", get(assets::page))
        .route("/game/{id}/rules", get(assets::page))
        .route("/studies/{id}", get(assets::page))
        .route("/studies/{id}/rules", get(assets::page))
        .route("/assets/{version}/{name}", get(assets::file))
        .route("/api/catalogue", get(catalogue::catalogue))
        .route("/api/rules", post(learning::rules))
        .route("/api/exercise", post(learning::exercise))
        .route("/api/position", post(position::position))
        .route("/api/sketch", post(position::sketch))
        .route("/api/study", post(study::study))
        .route("/api/retry", post(study::retry))
        .route("/api/pgn", post(study::export))
        .route("/api/review", post(review::review))
        .route("/api/library", post(library::moves))
        .route("/api/library/{id}", post(library::game))
        .route("/api/games/{id}", get(stream::follow).post(commands::command))
        .route("/api/games/{id}/hint", post(commands::hint))
        .route("/api/games/{id}/premove", post(commands::premove))
        .route("/api/games/{id}/looking", post(commands::looking))
        .route("/api/waiting", get(commands::waiting))
        .fallback(async || Error::NoSuchPage);
    if !is_local {
        return everywhere;
    }
    everywhere
        .route("/puzzle/{variant}", get(catalogue::page))
        .route("/api/games", post(local::start))
        .route("/api/games.pgn", get(local::export_all))
        .route("/api/games/{id}/remove", post(local::remove_game))
        .route("/api/files", post(local::add_file))
        .route("/api/files/{id}/remove", post(local::remove_file))
        .route("/api/studies/{id}/remove", post(local::remove_study))
        .route("/api/import", post(local::import))
        .route("/api/import/{id}/{index}", post(local::open_imported))
        .route("/api/puzzle", post(local::puzzle))
        .route("/workshop", get(assets::page))
        .route("/workshop/{variant}", get(catalogue::page))
        .route("/api/workshop", post(workshop::look))
        .route("/api/workshop/begin", post(workshop::begin))
        .route("/api/workshop/test", post(workshop::test))
}
