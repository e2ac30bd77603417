//! `/healthz` and `/metrics`.

use std::io::Write;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;

use super::{disk, settings};
use crate::discord::Bot;
use crate::game::Event;
use crate::host::Update;

const LATENCY_BUCKETS: [f64; 9] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 3.0, 10.0];
const ANSWER_WITHIN: Duration = Duration::from_secs(5);
/// Samples pile up between two of these, whether or not anyone asks for them.
const UPKEEP: Duration = Duration::from_secs(5);

/// `folder` is the database's.
pub async fn serve(address: SocketAddr, bot: Arc<Bot>, folder: PathBuf) -> Result<()> {
    let listener =
        tokio::net::TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
    tracing::info!(address = %listener.local_addr()?, "serving /healthz and /metrics");
    let recorder = PrometheusBuilder::new().set_buckets(&LATENCY_BUCKETS)?.install_recorder()?;
    let health = move |State((bot, _)): State<(Arc<Bot>, PrometheusHandle)>| health(bot, folder.clone());
    let routes = axum::Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    tokio::spawn(count_moves(bot.host.subscribe()));
    tokio::spawn(axum::serve(listener, routes.with_state((bot, recorder.clone()))).into_future());
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP).await;
            recorder.run_upkeep();
        }
    });
    Ok(())
}

/// `oddboard health`: asks the running bot, for a container that has no other program to ask with.
pub fn check_health(out: &mut impl Write) -> Result<()> {
    settings::load_dotenv()?;
    let mut address = settings::http_address()?.context("ODDBOARD_HTTP is not set, so the bot serves no /healthz")?;
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    let ask = async {
        let client = reqwest::Client::builder().no_proxy().timeout(ANSWER_WITHIN).build()?;
        let response = client.get(format!("http://{address}/healthz")).send().await?;
        reqwest::Result::Ok((response.status(), response.text().await?))
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (status, words) = runtime.block_on(ask).with_context(|| format!("no bot answers at {address}"))?;
    ensure!(status.is_success(), "{}", words.trim_end());
    Ok(write!(out, "{words}")?)
}

async fn count_moves(mut updates: Receiver<Update>) {
    let is_move = |event: &Event| matches!(event, Event::Moved { .. });
    loop {
        match updates.recv().await {
            Ok(update) if update.events.iter().any(is_move) => {
                // Servers' own games share one label, so that the series stay few.
                let game = if update.variant.is_hosted() { update.variant.id() } else { "custom" };
                let moves = update.events.iter().filter(|event| is_move(event)).count();
                metrics::counter!("oddboard_moves_total", "game" => game.to_owned()).increment(moves as u64);
            }
            Ok(_) | Err(RecvError::Lagged(_)) => {}
            Err(RecvError::Closed) => return,
        }
    }
}

/// Names every fault, one a line, so that a passing one does not hide another.
async fn health(bot: Arc<Bot>, folder: PathBuf) -> (StatusCode, String) {
    let locking = bot.host.write_lazily(|tx| tx.count_jobs()).await.map(drop);
    // A write lock is granted even on a full disk, so that alone does not show that a move could be stored.
    let room = tokio::task::spawn_blocking(move || disk::check_room(&folder)).await.unwrap_or_else(|it| Err(it.into()));
    let faults = [
        locking.err().map(|error| format!("{:#}", anyhow!(error))),
        room.err().map(|error| format!("the database's disk is full or cannot be written: {error}")),
        bot.host.is_database_failing().then(|| "the last write to the database failed".to_owned()),
        (!bot.is_online()).then(|| "the gateway is not connected".to_owned()),
    ];
    let faults: String = faults.into_iter().flatten().map(|fault| fault + "\n").collect();
    if faults.is_empty() { (StatusCode::OK, "ok\n".to_owned()) } else { (StatusCode::SERVICE_UNAVAILABLE, faults) }
}

async fn metrics(State((bot, recorder)): State<(Arc<Bot>, PrometheusHandle)>) -> String {
    metrics::gauge!("oddboard_gateway_connected").set(u8::from(bot.is_online()));
    if let Ok(owed) = bot.host.read(|query| query.count_jobs()).await {
        metrics::gauge!("oddboard_duties_owed").set(owed);
    }
    recorder.render()
}
