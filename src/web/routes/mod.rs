//! Every route. Those under `/api` take and give JSON, and refuse in plain text.

mod commands;
mod local;
mod review;
mod source;
mod stream;
mod study;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use super::assets;
use super::error::Error;
use super::site::Website;

pub fn router(is_local: bool) -> Router<Arc<Website>> {
    let everywhere = Router::new()
        .route("/", get(assets::page))
        .route("/study/{variant}", get(study::page))
        .route("/rules/{variant}", get(study::page))
        .route("/game/{id}", get(assets::page))
        .route("/game/{id}/study", get(assets::page))
        .route("/game/{id}/rules", get(assets::page))
        .route("/assets/{version}/{name}", get(assets::file))
        .route("/api/catalogue", get(study::catalogue))
        .route("/api/rules", post(study::rules))
        .route("/api/position", post(study::position))
        .route("/api/review", post(review::review))
        .route("/api/pgn", post(study::export))
        .route("/api/games/{id}", get(stream::follow).post(commands::command))
        .route("/api/games/{id}/hint", post(commands::hint))
        .route("/api/games/{id}/premove", post(commands::premove))
        .route("/api/waiting", get(commands::waiting))
        .route("/api/games/{id}/looking", post(commands::looking))
        .fallback(async || Error::NoSuchPage);
    if !is_local {
        return everywhere;
    }
    everywhere
        .route("/puzzle/{variant}", get(study::page))
        .route("/api/games", post(local::start))
        .route("/api/files", post(local::add_file))
        .route("/api/games/{id}/remove", post(local::remove_game))
        .route("/api/files/{id}/remove", post(local::remove_file))
        .route("/api/import", post(local::import))
        .route("/api/puzzle", post(local::puzzle))
}
