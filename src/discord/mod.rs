//! The Discord front end: reads what people send, and shows what comes back. Only this module names serenity or poise.

mod commands;
mod common;
mod delivery;
mod doctor;
mod events;
mod gateway;
mod learning;
mod lobby;
mod people;
mod play;
mod presses;
mod puzzles;
mod ratings;
mod registration;
mod servers;
mod study;
mod tournaments;
mod transport;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager};
use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;

pub use doctor::examine;
pub use gateway::serve;
pub use play::WebBoard;
pub use transport::button::ButtonId;
pub use transport::invitation::TOKEN_HELP;
pub use transport::shard_log::shard_log_reader;

use crate::game::UserId;
use crate::host::{self, Host};
use crate::pool::{self, FairPool, Pool, PoolConfig, Priority};
use transport::{audience, cleanup, client, deaf_shards, directory, shard_log};

const RENDER: PoolConfig =
    PoolConfig { name: "render", queue: 512, patience: Duration::from_secs(10), priority: Priority::Normal };
/// Those being worked on, for everyone together.
const INTERACTIONS_AT_ONCE: usize = 96;
/// Those being turned away must leave the connections to the ones that were let in.
const REFUSALS_AT_ONCE: usize = 24;
const REPLAY_THREADS: usize = 4;
const PRUNE_EVERY: Duration = Duration::from_mins(1);

/// What every command, button and background task shares.
pub struct Bot {
    pub host: Arc<Host>,
    client: client::Client,
    directory: directory::Directory,
    at_work: Arc<Semaphore>,
    turning_away: Semaphore,
    cleanup: cleanup::Cleanup,
    web: Option<WebBoard>,
    members: audience::Members,
    /// Draws the boards that everyone sees.
    render_pool: Pool,
    /// Draws replays, which take long.
    replay_pool: FairPool,
    /// The interactions that a clean stop waits for.
    interactions: TaskTracker,
    is_online: AtomicBool,
    /// The bot's own account, once it has logged in.
    user: OnceLock<UserId>,
}

impl Bot {
    pub fn new(host: Arc<Host>, token: &str, web: Option<WebBoard>) -> anyhow::Result<Arc<Self>> {
        Ok(Arc::new(Self {
            client: client::Client::new(token)?,
            directory: directory::Directory::default(),
            at_work: Arc::new(Semaphore::new(INTERACTIONS_AT_ONCE)),
            turning_away: Semaphore::new(REFUSALS_AT_ONCE),
            cleanup: cleanup::Cleanup::default(),
            web,
            render_pool: Pool::start(RENDER, pool::threads(1, 4))?,
            replay_pool: FairPool::new("replay", REPLAY_THREADS, Priority::Lower),
            members: audience::Members::new(),
            interactions: TaskTracker::new(),
            is_online: AtomicBool::new(false),
            user: OnceLock::new(),
            host,
        }))
    }

    /// Whether every shard is connected to the gateway.
    pub fn is_online(&self) -> bool {
        self.is_online.load(Ordering::Relaxed)
    }

    /// Tells the host which of `count` shards are connected, and returns whether all are.
    async fn report_shards(&self, shards: &ShardManager, count: u32) -> bool {
        // The lock is held to the end, so that an older report cannot overtake a newer one.
        let runners = shards.runners.lock().await;
        let is_connected = |index| {
            runners.get(&ShardId(index)).is_some_and(|it| it.stage == ConnectionStage::Connected)
                && !shard_log::is_resuming(index)
                && !deaf_shards::contains(index)
        };
        let connected: Vec<bool> = (0..count.max(1)).map(is_connected).collect();
        self.host.report_shards(&connected);
        let is_online = !connected.contains(&false);
        if self.is_online.swap(is_online, Ordering::Relaxed) && !is_online {
            tracing::warn!(?connected, "the gateway is away, so the clocks of its games stand still");
        }
        is_online
    }

    /// Writes a message off the async threads, since it may hold a picture.
    async fn compose<T: Send + 'static>(&self, compose: impl FnOnce() -> T + Send + 'static) -> host::Result<T> {
        Ok(self.render_pool.run(|()| compose()).await?)
    }

    /// Keeps the rate limiter from growing with every channel that it has ever seen.
    async fn run_pruning(self: Arc<Self>) {
        loop {
            tokio::time::sleep(PRUNE_EVERY).await;
            self.client.prune().await;
        }
    }
}
