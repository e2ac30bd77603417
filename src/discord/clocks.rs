//! The one task that lets time pass for every game.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::Bot;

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
                self.host.tick().await
            };
            let has_more = step.await.unwrap_or_else(|error| {
                tracing::error!(%error, "deadlines cannot be attended to");
                // Nobody can move while the database fails, either.
                was_down |= matches!(error, crate::host::Error::Store(_));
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
}
