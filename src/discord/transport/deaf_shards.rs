//! Ends a shard whose socket has closed without its noticing, as after code 4003 or 4011, or a close that has no code.
//! It would hear nothing until a heartbeat fails, and spin meanwhile without yielding its thread.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use parking_lot::Mutex;
use serenity::all::{OnlineStatus, ShardId, ShardManager, ShardRunnerInfo};

/// On an open socket, a turn of a shard's loop in which nothing comes takes half a second. So many mean that it spins.
const SPINNING: u32 = 10_000;

static WATCHED: Mutex<Option<Watched>> = Mutex::new(None);

struct Watched {
    shards: Arc<ShardManager>,
    /// The turns of each shard's loop since it last heard from Discord.
    empty_turns: BTreeMap<u32, u32>,
    deaf: BTreeSet<u32>,
}

/// Begins afresh, with the shards of a new login.
pub fn watch(shards: Arc<ShardManager>) {
    *WATCHED.lock() = Some(Watched { shards, empty_turns: BTreeMap::new(), deaf: BTreeSet::new() });
}

pub fn contains(shard: u32) -> bool {
    WATCHED.lock().as_ref().is_some_and(|watched| watched.deaf.contains(&shard))
}

pub fn any() -> bool {
    WATCHED.lock().as_ref().is_some_and(|watched| !watched.deaf.is_empty())
}

pub fn note_heard(shard: u32) {
    if let Some(watched) = &mut *WATCHED.lock() {
        watched.empty_turns.remove(&shard);
    }
}

/// It is called on the shard's own task, since spinning shards may leave no thread for any other.
pub fn note_turn(shard: u32) {
    let Some(watched) = &mut *WATCHED.lock() else { return };
    let turns = watched.empty_turns.entry(shard).or_default();
    *turns += 1;
    if *turns >= SPINNING
        && let Ok(runners) = watched.shards.runners.try_lock()
        && let Some(runner) = runners.get(&ShardId(shard))
        && watched.deaf.insert(shard)
    {
        end_if_closed(runner);
    }
}

/// Call it before the shards are told to stop, for any that has gone deaf too lately to be found.
pub async fn end_unnoticed(shards: &ShardManager) {
    shards.runners.lock().await.values().for_each(end_if_closed);
}

/// If told to stop, a deaf shard would wait for ever for the answer to its close. A failure to send ends it at once.
fn end_if_closed(runner: &ShardRunnerInfo) {
    runner.runner_tx.set_status(OnlineStatus::Online);
}
