//! Bounded pools of threads, which keep slow work (SQLite, drawing, search) off the async ones.

mod erased;
mod fair;
mod slots;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};
use std::{io, thread};

pub use erased::Erased;
pub use fair::{FairPool, FairTurn, Owner};
pub use slots::{Slot, Slots};
use tokio::sync::oneshot;

/// Enough for the deepest search. Only the pages that are used cost memory.
pub const STACK_BYTES: usize = 16 << 20;

type Queued<S> = Box<dyn FnOnce(&mut S) + Send>;

/// The work was not done, and nothing changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PoolError {
    #[error("too much work is waiting")]
    Busy,
    #[error("the work panicked")]
    Panicked,
}

#[derive(Clone, Copy, Debug)]
pub struct PoolConfig {
    pub name: &'static str,
    /// The most jobs that may wait.
    pub queue: usize,
    /// A job that has waited this long is turned away unstarted.
    pub patience: Duration,
    pub priority: Priority,
}

/// A thread gives way to those of a higher one. The numbers are Linux's niceness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    Normal = 0,
    Low = 10,
    Lower = 15,
    Lowest = 19,
}

/// One thread for each state `S`, such as a connection. The threads end when the pool is dropped.
pub struct Pool<S = ()> {
    jobs: crossbeam_channel::Sender<Queued<S>>,
    patience: Duration,
}

impl<S: Send + 'static> Pool<S> {
    pub fn start(config: PoolConfig, states: impl IntoIterator<Item = S>) -> io::Result<Self> {
        let (jobs, queue) = crossbeam_channel::bounded::<Queued<S>>(config.queue);
        for mut state in states {
            let queue = queue.clone();
            thread::Builder::new().name(config.name.into()).stack_size(STACK_BYTES).spawn(move || {
                set_priority(config.priority);
                for job in queue {
                    // The caller hears of a panic when its channel closes.
                    let _ = catch_unwind(AssertUnwindSafe(|| job(&mut state)));
                }
            })?;
        }
        Ok(Self { jobs, patience: config.patience })
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut S) -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        self.submit(work)?.await
    }

    /// Queues work, or turns it away at once. The future gives its result.
    fn submit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut S) -> T + Send + 'static,
    ) -> Result<impl Future<Output = Result<T, PoolError>>, PoolError> {
        let (done, result) = oneshot::channel();
        let (queued, patience) = (Instant::now(), self.patience);
        let span = tracing::Span::current();
        let job = move |state: &mut S| {
            let _entered = span.enter();
            let _ = done.send(if queued.elapsed() > patience { Err(PoolError::Busy) } else { Ok(work(state)) });
        };
        self.jobs.try_send(Box::new(job)).map_err(|_| PoolError::Busy)?;
        Ok(async { result.await.map_err(|_| PoolError::Panicked)? })
    }
}

/// As many stateless threads as a `share`th of the processors, from 1 to `most`.
pub fn threads(share: usize, most: usize) -> Vec<()> {
    vec![(); (thread::available_parallelism().map_or(1, usize::from) / share).clamp(1, most)]
}

/// Only on Linux does a thread have a priority of its own.
pub fn set_priority(#[cfg_attr(not(target_os = "linux"), expect(unused))] priority: Priority) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(priority as i32) {
        tracing::debug!(%error, "could not lower a thread's priority");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const POOL: PoolConfig = PoolConfig { name: "test", queue: 1, patience: Duration::MAX, priority: Priority::Normal };

    #[tokio::test]
    async fn a_panic_costs_one_job_and_not_the_thread() {
        let pool = Pool::start(POOL, [7]).unwrap();
        assert_eq!(pool.run(|_| -> u8 { panic!("on purpose") }).await, Err(PoolError::Panicked));
        assert_eq!(pool.run(|state| *state).await, Ok(7));
    }

    #[tokio::test]
    async fn a_full_queue_turns_work_away() {
        let pool = Pool::start(POOL, [()]).unwrap();
        let (started, has_started) = oneshot::channel();
        let (release, released) = crossbeam_channel::bounded(1);
        let blocker = pool.submit(move |()| (started.send(()), released.recv()).1).unwrap();
        has_started.await.unwrap();
        let queued = pool.submit(|()| 1).unwrap();
        assert_eq!(pool.submit(|()| 2).err(), Some(PoolError::Busy));
        release.send(()).unwrap();
        assert_eq!((blocker.await, queued.await), (Ok(Ok(())), Ok(1)));
    }
}
