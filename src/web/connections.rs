//! Accepting connections: so many in all and from each address, and none that sits idle.

use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use super::limits::{may_be_proxy, subscriber};
use crate::pool::Slots;

const MAX_CONNECTIONS: usize = 8192;
const CONNECTIONS_AN_ADDRESS: usize = 64;
/// Kept for the database and for Discord.
const SPARE_FILES: usize = 384;
/// For the head of a request, and so also for a connection between two.
const HEAD_WITHIN: Duration = Duration::from_secs(20);
/// A proxy must be the one to close an idle connection, or it may send a move down one that is closing. Caddy keeps
/// them for two minutes.
const PROXY_HEAD_WITHIN: Duration = Duration::from_secs(150);
const MAX_HEAD_BYTES: usize = 16 << 10;

pub async fn accept(listener: TcpListener, router: Router) {
    let most = allow_files(MAX_CONNECTIONS + SPARE_FILES).saturating_sub(SPARE_FILES).max(CONNECTIONS_AN_ADDRESS);
    let (in_all, by_address) = (Slots::new(most), Slots::new(CONNECTIONS_AN_ADDRESS));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).max_buf_size(MAX_HEAD_BYTES);
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "the web board cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let (own, patience) = if may_be_proxy(peer.ip()) {
            (Some(None), PROXY_HEAD_WITHIN)
        } else {
            (by_address.take(subscriber(peer.ip())).map(Some), HEAD_WITHIN)
        };
        let Some(slots) = in_all.take(()).zip(own) else { continue };
        // A move must not wait for the packet before it to be acknowledged.
        let _ = stream.set_nodelay(true);
        let routes = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let connection = http.header_read_timeout(patience).serve_connection(TokioIo::new(stream), service);
        tokio::spawn(async move {
            // A connection that breaks is its browser's to open again.
            let _ = connection.await;
            drop(slots);
        });
    }
}

/// Raises the limit on open files as far as it can towards `wanted`, and returns how many of those it allows.
#[cfg(target_os = "linux")]
fn allow_files(wanted: usize) -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let raised = current.map(|current| current.max(wanted as u64).min(maximum.unwrap_or(u64::MAX)));
    let allowed = setrlimit(Resource::Nofile, Rlimit { current: raised, maximum }).map_or(current, |()| raised);
    allowed.map_or(wanted, |allowed| wanted.min(allowed as usize))
}

#[cfg(not(target_os = "linux"))]
fn allow_files(wanted: usize) -> usize {
    wanted
}
