//! What serenity says of its shards only in its log. It goes on listing one as connected while it resumes again and
//! again, and after close code 4003, when it hears nothing until a heartbeat fails. Nor does it tell of its attempts to
//! connect.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::Notify;
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

static HAS_DEAF_SHARD: AtomicBool = AtomicBool::new(false);
static RESUMING: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());
static ATTEMPTS: Mutex<BTreeMap<u32, Attempts>> = Mutex::new(BTreeMap::new());
static ATTEMPTED: Notify = Notify::const_new();

/// A connection that is dropped sooner than this has failed, whatever Discord said on it.
const LASTING: Duration = Duration::from_secs(1);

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

/// It must be among the process's layers. It writes nothing, and `RUST_LOG` does not affect it.
pub fn shard_log_reader<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    let is_wanted = |metadata: &Metadata<'_>| {
        metadata.is_event()
            && ["serenity::gateway::shard", "serenity::gateway::bridge::shard_runner"].contains(&metadata.target())
            && *metadata.level() <= LevelFilter::DEBUG
    };
    LogReader.with_filter(filter_fn(is_wanted).with_max_level_hint(LevelFilter::DEBUG))
}

/// Whether a shard has gone deaf since this was last asked.
pub fn take_deaf_shard() -> bool {
    HAS_DEAF_SHARD.swap(false, Ordering::Relaxed)
}

pub fn is_resuming(shard: u32) -> bool {
    RESUMING.lock().contains(&shard)
}

/// Returns when a shard has tried to connect.
pub async fn next_attempt() {
    ATTEMPTED.notified().await;
}

/// The most times in a row that a shard has tried to connect, without a connection that lasts.
pub fn attempts_in_a_row() -> u32 {
    ATTEMPTS.lock().values().map(Attempts::in_a_row).max().unwrap_or(0)
}

struct LogReader;

impl<S: Subscriber> Layer<S> for LogReader {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, line: &dyn Debug| _ = read(&format!("{line:?}")));
    }
}

/// A line is like `[ShardInfo { id: ShardId(0), total: 1 }] Resumed`.
fn read(line: &str) -> Option<()> {
    let (info, news) = line.split_once("] ")?;
    let shard: u32 = info.split_once("ShardId(")?.1.split_once(')')?.0.parse().ok()?;
    match news {
        "Sent no authentication." => HAS_DEAF_SHARD.store(true, Ordering::Relaxed),
        "Attempting to resume" => _ = RESUMING.lock().insert(shard),
        "Initializing." | "Running" => {
            let mut all = ATTEMPTS.lock();
            let attempts = all.entry(shard).or_default();
            *attempts = Attempts { count: attempts.in_a_row() + 1, connected_at: None };
            ATTEMPTED.notify_one();
        }
        "Resumed" | "Received Ready" => {
            RESUMING.lock().remove(&shard);
            ATTEMPTS.lock().entry(shard).or_default().connected_at = Some(Instant::now());
        }
        _ => {}
    }
    Some(())
}
