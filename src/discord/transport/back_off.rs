//! Slows a shard whose every connection is dropped, which serenity would make again at once. A shard reads the gateway's
//! address for each attempt, and so waits while that is locked.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

/// Attempts to connect in a row that are not slowed. The pause then doubles with each.
const FREE_ATTEMPTS: u32 = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_mins(1);
/// A connection that is dropped sooner than this has failed, whatever Discord said on it.
const LASTING: Duration = Duration::from_secs(1);

static ADDRESS: Mutex<Option<Arc<tokio::sync::Mutex<String>>>> = Mutex::new(None);
static ATTEMPTS: Mutex<BTreeMap<u32, Attempts>> = Mutex::new(BTreeMap::new());

/// One shard's, since its last connection that lasted.
#[derive(Default)]
struct Attempts {
    count: u32,
    connected_at: Option<Instant>,
}

impl Attempts {
    fn in_a_row(&self) -> u32 {
        if self.connected_at.is_some_and(|at| at.elapsed() >= LASTING) { 0 } else { self.count }
    }
}

/// Names the address that the shards read from now on.
pub fn set_address(address: Arc<tokio::sync::Mutex<String>>) {
    *ADDRESS.lock() = Some(address);
}

/// It is called on the shard's own task, so the address is locked before the shard can read it.
pub fn note_attempt(shard: u32) {
    let attempts = attempts_in_a_row(shard) + 1;
    ATTEMPTS.lock().insert(shard, Attempts { count: attempts, connected_at: None });
    let Some(excess) = attempts.checked_sub(FREE_ATTEMPTS + 1) else { return };
    // If it is locked already, this shard waits out another's pause.
    let Some(Ok(locked)) = ADDRESS.lock().clone().map(tokio::sync::Mutex::try_lock_owned) else { return };
    let pause = (FIRST_PAUSE * (1 << excess.min(16))).min(LONGEST_PAUSE);
    tokio::spawn(async move {
        tracing::warn!(attempts, ?pause, "the gateway drops each connection, so the next one waits");
        let until = Instant::now() + pause;
        while Instant::now() < until && attempts_in_a_row(shard) > 0 {
            sleep(FIRST_PAUSE).await;
        }
        drop(locked);
    });
}

pub fn note_connection(shard: u32) {
    ATTEMPTS.lock().entry(shard).or_default().connected_at = Some(Instant::now());
}

fn attempts_in_a_row(shard: u32) -> u32 {
    ATTEMPTS.lock().get(&shard).map_or(0, Attempts::in_a_row)
}
