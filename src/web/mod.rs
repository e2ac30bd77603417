//! The web board: a second front end on the same games. The browser knows no rules. It is sent each position as
//! SVG, with its legal moves. `docs/web.md` lists the routes.

mod address;
mod assets;
mod connections;
mod error;
mod guard;
mod limits;
mod rooms;
mod routes;
mod site;
mod views;
mod words;

use std::io;
use std::sync::Arc;

pub use address::{PublicUrl, Serving};
use axum::extract::DefaultBodyLimit;
use axum::middleware;
use tokio::net::TcpListener;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;

use crate::host::{Audience, Host};
use site::Website;

/// Serves the board for as long as the future is polled.
pub fn serve(
    listener: TcpListener,
    host: Arc<Host>,
    mode: Serving,
    audience: Option<Arc<dyn Audience>>,
) -> io::Result<impl Future<Output = ()>> {
    let site = Arc::new(Website::new(host, mode, listener.local_addr()?, audience)?);
    let router = routes::router(site.is_local())
        .layer(DefaultBodyLimit::max(error::MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::clone(&site), guard::guard))
        // It runs on the async threads, where a higher level would hold up moves.
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(2)))
        .with_state(Arc::clone(&site));
    let updates = site.host.subscribe();
    Ok(async move {
        tokio::join!(connections::accept(listener, router), site.rooms.follow(updates), site.limits.run_pruning());
    })
}
