//! The one task that lets time pass for every game.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::Channel;
use tokio::time::{Instant, sleep};

use super::Bot;
use super::wire::{WireError, code};
use crate::host::{Error, Reach};
use crate::store::ChannelId;

/// A first connection that takes longer than this counts as downtime.
const FIRST_CONNECTION: Duration = Duration::from_secs(20);
const PRUNE_EVERY: Duration = Duration::from_mins(1);
/// Between batches of background work, so that moves get their turn at the database.
const BREATH: Duration = Duration::from_millis(2);

impl Bot {
    /// Clocks stand still while the gateway is away, since nobody can move.
    pub(super) async fn run_clocks(self: Arc<Self>) {
        let (started, mut pruned) = (Instant::now(), Instant::now());
        let (mut has_run, mut was_down) = (false, false);
        loop {
            let step = async {
                if !self.is_online() {
                    was_down = has_run || started.elapsed() > FIRST_CONNECTION;
                    return Ok(false);
                }
                if was_down {
                    self.host.write(|desk| desk.resume_after_downtime()).await?;
                }
                (has_run, was_down) = (true, false);
                self.host.tick(|channel| self.probe(channel)).await
            };
            let has_more = step.await.unwrap_or_else(|error| {
                tracing::error!(%error, "deadlines cannot be attended to");
                // Nobody can move while the database fails, either.
                was_down |= matches!(error, Error::Store(_));
                false
            });
            if pruned.elapsed() > PRUNE_EVERY {
                pruned = Instant::now();
                self.limits.prune();
                self.wire.prune().await;
            }
            sleep(if has_more { BREATH } else { self.host.time().tick() }).await;
        }
    }

    async fn probe(&self, channel: ChannelId) -> Reach {
        match self.wire.channel(channel).await {
            Ok(Channel::Guild(found)) if found.thread_metadata.is_some_and(|thread| thread.locked) => Reach::Gone,
            Err(error) if error.is_place_gone() || error.code() == Some(code::NO_ACCESS) => Reach::Gone,
            Err(WireError::Unsure(_)) => Reach::Unknown,
            _ => Reach::Open,
        }
    }
}
