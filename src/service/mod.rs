//! Running the bot as a process: its settings, logs, health and signals.

mod health;
mod logging;
mod settings;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::discord::{self, Bot};
use crate::host::{Host, Time};
use crate::store;

/// They only pass messages along: the slow work has pools of its own.
const ASYNC_THREADS: usize = 2;

pub fn run() -> Result<()> {
    settings::load_dotenv()?;
    let (token, database, address) = (settings::token()?, settings::database(), settings::http_address()?);
    logging::start(&token, settings::wants_json_logs());
    let host = Host::open(&database, Time::from_environment())
        .with_context(|| format!("cannot open the database {}", database.display()))?;
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(ASYNC_THREADS).enable_all().build()?;
    let result = runtime.block_on(async {
        let stop = stop_signal()?;
        let bot = Bot::new(host, &token)?;
        if let Some(address) = address {
            health::serve(address, Arc::clone(&bot)).await?;
        }
        discord::serve(bot, stop).await
    });
    // A long think need not be waited for, since it is owed.
    runtime.shutdown_background();
    result
}

pub fn backup(target: &Path) -> Result<()> {
    settings::load_dotenv()?;
    let database = settings::database();
    store::backup(&database, target).with_context(|| format!("cannot copy the database {}", database.display()))
}

/// Listens from now on, so that no signal is missed while the bot starts.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
