//! The bot's front door: reads what people send, and shows what comes back. Only this module names serenity or poise.

mod arguments;
mod button;
mod clocks;
mod commands;
mod courier;
mod directory;
mod events;
mod exchange;
mod gateway;
mod letter;
mod letters;
mod limits;
mod presses;
mod text;
mod tidy;
mod wire;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub use button::ButtonId;
pub use gateway::{TOKEN_HELP, serve};
use tokio_util::task::TaskTracker;

use crate::host::{self, Host};
use crate::pool::{self, Plan, Pool};
use crate::store::UserId;
use letter::Letter;

const EASEL: Plan = Plan { name: "easel", queue: 512, patience: Duration::from_secs(10), yields: false };
const STUDIO: Plan = Plan { name: "studio", queue: 8, patience: Duration::from_mins(5), yields: true };

/// What every command, button and background task shares.
pub struct Bot {
    pub host: Host,
    wire: wire::Wire,
    directory: directory::Directory,
    limits: limits::Limits,
    tidy: tidy::Tidy,
    /// Draws boards.
    easel: Pool,
    /// Draws replays, which take long.
    studio: Pool,
    /// The interactions that a clean stop waits for.
    exchanges: TaskTracker,
    is_online: AtomicBool,
    /// The bot's own account, once it has logged in.
    user: OnceLock<UserId>,
}

impl Bot {
    pub fn new(host: Host, token: &str) -> anyhow::Result<Arc<Self>> {
        Ok(Arc::new(Self {
            wire: wire::Wire::new(token)?,
            directory: directory::Directory::default(),
            limits: limits::Limits::new(host.time()),
            tidy: tidy::Tidy::default(),
            easel: Pool::start(EASEL, pool::threads(1, 4))?,
            studio: Pool::start(STUDIO, [()])?,
            exchanges: TaskTracker::new(),
            is_online: AtomicBool::new(false),
            user: OnceLock::new(),
            host,
        }))
    }

    /// Whether every shard is connected to the gateway.
    pub fn is_online(&self) -> bool {
        self.is_online.load(Ordering::Relaxed)
    }

    /// Writes a letter off the async threads, since it may hold a picture.
    async fn compose(&self, compose: impl FnOnce() -> Letter + Send + 'static) -> host::Result<Letter> {
        Ok(self.easel.run(|()| compose()).await?)
    }
}
