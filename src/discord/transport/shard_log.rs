//! What serenity says of its shards only in its log. It goes on listing one as connected while it resumes again and
//! again, and while it spins on a socket that has closed. Nor does it tell of its attempts to connect.

use std::collections::BTreeSet;
use std::fmt::Debug;

use parking_lot::Mutex;
use tracing::field::Field;
use tracing::{Event, Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

use super::{back_off, deaf_shards};

const SOURCES: [&str; 2] = ["serenity::gateway::shard", "serenity::gateway::bridge::shard_runner"];

static RESUMING: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

/// It must be among the process's layers. It writes nothing, and `RUST_LOG` does not affect it.
pub fn shard_log_reader<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    let is_wanted = |metadata: &Metadata<'_>| metadata.is_event() && SOURCES.contains(&metadata.target());
    LogReader.with_filter(filter_fn(is_wanted))
}

pub fn is_resuming(shard: u32) -> bool {
    RESUMING.lock().contains(&shard)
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
        "loop iteration started." => deaf_shards::note_turn(shard),
        "Received heartbeat ack" => deaf_shards::note_heard(shard),
        "Attempting to resume" => _ = RESUMING.lock().insert(shard),
        "Initializing." | "Running" => back_off::note_attempt(shard),
        "Resumed" | "Received Ready" => {
            RESUMING.lock().remove(&shard);
            back_off::note_connection(shard);
        }
        _ => {}
    }
    Some(())
}
