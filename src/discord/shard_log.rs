//! What serenity says of its shards only in its log. It goes on listing one as connected while it resumes again and
//! again, and after close code 4003, when it hears nothing until a heartbeat fails.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

static HAS_DEAF_SHARD: AtomicBool = AtomicBool::new(false);
static RESUMING: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

/// It must be among the process's layers. It writes nothing, and `RUST_LOG` does not affect it.
pub fn shard_log_reader<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    let is_wanted = |metadata: &Metadata<'_>| {
        metadata.is_event()
            && metadata.target() == "serenity::gateway::shard"
            && *metadata.level() <= LevelFilter::DEBUG
    };
    Reader.with_filter(filter_fn(is_wanted).with_max_level_hint(LevelFilter::DEBUG))
}

/// Whether a shard has gone deaf since this was last asked.
pub fn take_deaf_shard() -> bool {
    HAS_DEAF_SHARD.swap(false, Ordering::Relaxed)
}

pub fn is_resuming(shard: u32) -> bool {
    RESUMING.lock().contains(&shard)
}

struct Reader;

impl<S: Subscriber> Layer<S> for Reader {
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
        "Resumed" | "Received Ready" => _ = RESUMING.lock().remove(&shard),
        _ => {}
    }
    Some(())
}
