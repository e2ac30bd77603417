//! Backups: one on request, and one a day while the bot runs.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::settings::{self, Backups};
use super::signals::stop_signal;
use crate::host::Time;
use crate::store;

const LOOK_EVERY: Duration = Duration::from_secs(1);
const RETRY_AFTER: Duration = Duration::from_hours(1);

/// `progress` is told how many pages are copied, of how many. Ctrl-C leaves no part of a copy behind.
pub fn backup(target: &Path, progress: impl Fn(u64, u64)) -> Result<()> {
    settings::load_dotenv()?;
    let (database, is_stopped) = (settings::database(), Arc::new(AtomicBool::new(false)));
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let (stop, flag) = (runtime.block_on(async { stop_signal() })?, Arc::clone(&is_stopped));
    runtime.spawn(async move {
        stop.await;
        flag.store(true, Ordering::Relaxed);
    });
    let step = |done, total| {
        progress(done, total);
        go_on_unless(&is_stopped)
    };
    store::backup(&database, target, step).with_context(|| format!("cannot copy the database {}", database.display()))
}

fn go_on_unless(is_stopped: &AtomicBool) -> ControlFlow<()> {
    if is_stopped.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// Makes a backup on each day (in UTC) that has none yet, until it is dropped.
pub struct Daily {
    is_stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Daily {
    pub fn start(database: PathBuf, plan: Backups, time: Time) -> Result<Self> {
        let is_stopped = Arc::new(AtomicBool::new(false));
        let schedule = Schedule { database, plan, is_stopped: Arc::clone(&is_stopped) };
        let thread = thread::Builder::new().name("backup".to_owned()).spawn(move || schedule.run(&time))?;
        Ok(Self { is_stopped, thread: Some(thread) })
    }
}

impl Drop for Daily {
    /// Waits for a copy that is under way to be removed.
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}

struct Schedule {
    database: PathBuf,
    plan: Backups,
    is_stopped: Arc<AtomicBool>,
}

impl Schedule {
    fn run(&self, time: &Time) {
        let (mut done, mut not_before) = (None, Duration::ZERO);
        while !self.is_stopped.load(Ordering::Relaxed) {
            let now = time.since_epoch();
            let today = Offset::UTC.to_datetime(Timestamp::try_from(UNIX_EPOCH + now).unwrap_or_default()).date();
            if done != Some(today) && now >= not_before {
                match self.back_up(today) {
                    Ok(()) => done = Some(today),
                    Err(_) if self.is_stopped.load(Ordering::Relaxed) => return,
                    Err(error) => {
                        tracing::error!(
                            error = format!("{error:#}"),
                            "the daily backup failed, and is tried again in an hour"
                        );
                        metrics::counter!("oddboard_backup_failures_total").increment(1);
                        not_before = now + RETRY_AFTER;
                    }
                }
            }
            thread::park_timeout(LOOK_EVERY);
        }
    }

    /// Older backups are removed only once today's is whole.
    fn back_up(&self, today: Date) -> Result<()> {
        let folder = &self.plan.folder;
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
        let prefix = format!("{}-", self.database.file_stem().unwrap_or_default().to_string_lossy());
        let mut older = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let Some((date, ending)) = name.strip_prefix(&prefix).and_then(|rest| rest.split_once(".db")) else {
                continue;
            };
            match date.parse::<Date>().ok().filter(|parsed| parsed.to_string() == date) {
                Some(date) if ending.is_empty() && date != today => older.push((date, entry.path())),
                // Only a kill or a power cut leaves one.
                Some(_) if ending.ends_with(store::PARTIAL) => fs::remove_file(entry.path())?,
                _ => {}
            }
        }
        let target = folder.join(format!("{prefix}{today}.db"));
        if !target.exists() {
            store::backup(&self.database, &target, |_, _| go_on_unless(&self.is_stopped))?;
            tracing::info!(copy = %target.display(), "made the daily backup");
        }
        older.sort();
        older.iter().rev().skip(self.plan.keep.get() - 1).try_for_each(|(_, path)| {
            fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))
        })
    }
}
