//! Running the bot as a process: its settings, logs, health, backups, signals and web board.

mod backup;
mod disk;
mod doctor;
mod health;
mod logging;
mod restore;
mod settings;
mod signals;
mod web;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use tokio::runtime::Runtime;

use crate::discord::{self, Bot, WebBoard};
use crate::host::{Host, Time};
pub use backup::backup;
pub use doctor::doctor;
pub use health::check_health;
pub use restore::restore;
pub use web::serve_locally;

/// They only pass messages along: the slow work has pools of its own.
const ASYNC_THREADS: usize = 2;

pub fn run() -> Result<()> {
    settings::load_dotenv()?;
    let (token, database, address) = (settings::token()?, settings::database(), settings::http_address()?);
    let (backups, board) = (settings::backups()?, settings::web()?);
    logging::start(Some(&token), settings::wants_json_logs());
    let (host, runtime) = (open_host(&database)?, runtime()?);
    let time = host.time().clone();
    let _daily = backups.map(|plan| backup::Daily::start(database.clone(), plan, time)).transpose()?;
    let result = runtime.block_on(async {
        let stop = signals::stop_signal()?;
        let links = board.as_ref().map(|board| WebBoard::new(board.url.to_string()));
        let bot = Bot::new(Arc::clone(&host), &token, links)?;
        if let Some(board) = board {
            web::serve_beside_bot(board, host, bot.clone())?;
        }
        if let Some(address) = address {
            health::serve(address, Arc::clone(&bot), disk::folder_of(&database)).await?;
        }
        discord::serve(bot, stop).await
    });
    // A long think need not be waited for, since it is owed.
    runtime.shutdown_background();
    result
}

fn open_host(database: &Path) -> Result<Arc<Host>> {
    Host::open(database, Time::from_environment())
        .with_context(|| format!("cannot open the database {}", database.display()))
}

fn runtime() -> Result<Runtime> {
    Ok(tokio::runtime::Builder::new_multi_thread().worker_threads(ASYNC_THREADS).enable_all().build()?)
}
