//! Running the bot as a process: its settings, logs, health, backups and signals.

mod backup;
mod disk;
mod doctor;
mod health;
mod logging;
mod settings;
mod signals;

use std::sync::Arc;

use anyhow::{Context, Result};

use crate::discord::{self, Bot};
use crate::host::{Host, Time};
pub use backup::backup;
pub use doctor::doctor;

/// They only pass messages along: the slow work has pools of its own.
const ASYNC_THREADS: usize = 2;

pub fn run() -> Result<()> {
    settings::load_dotenv()?;
    let (token, database, address) = (settings::token()?, settings::database(), settings::http_address()?);
    let backups = settings::backups()?;
    logging::start(&token, settings::wants_json_logs());
    let host = Host::open(&database, Time::from_environment())
        .with_context(|| format!("cannot open the database {}", database.display()))?;
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(ASYNC_THREADS).enable_all().build()?;
    let time = host.time().clone();
    let _daily = backups.map(|plan| backup::Daily::start(database.clone(), plan, time)).transpose()?;
    let result = runtime.block_on(async {
        let stop = signals::stop_signal()?;
        let bot = Bot::new(host, &token)?;
        if let Some(address) = address {
            health::serve(address, Arc::clone(&bot), disk::folder_of(&database)).await?;
        }
        discord::serve(bot, stop).await
    });
    // A long think need not be waited for, since it is owed.
    runtime.shutdown_background();
    result
}
