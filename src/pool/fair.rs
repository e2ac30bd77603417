//! A pool in which people take turns. Each has one piece of work under way at a time, on a thread of its own, so the
//! system shares the processors among people and short work never waits for someone else's long work to end.

use std::net::IpAddr;
use std::sync::{Arc, Weak};
use std::thread;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore, oneshot};
use weak_table::WeakValueHashMap;

use super::{Erased, PoolError, Priority, STACK_BYTES, set_priority};
use crate::game::{Community, GameId, UserId};

/// For one owner. It is above the games that one person may have on a server.
const MAX_WAITING: usize = 256;

/// Whose work it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    User(UserId),
    /// A visitor to the web board.
    Address(IpAddr),
    Game(GameId),
    Community(Community),
}

type Work = Box<dyn FnOnce() -> Erased + Send>;

pub struct FairPool {
    name: &'static str,
    priority: Priority,
    threads: usize,
    free_threads: Arc<Semaphore>,
    /// Each owner's line. Every piece of work in it holds one reference.
    lines: Mutex<WeakValueHashMap<Owner, Weak<tokio::sync::Mutex<()>>>>,
}

/// The right to run one piece of work now.
pub struct FairTurn<'a> {
    pool: &'a FairPool,
    held: (OwnedMutexGuard<()>, OwnedSemaphorePermit),
}

impl FairPool {
    /// So many owners' work can be under way at once. Any others get their turns in order.
    pub fn new(name: &'static str, threads: usize, priority: Priority) -> Self {
        Self { name, priority, threads, free_threads: Arc::new(Semaphore::new(threads)), lines: Mutex::default() }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        owner: Owner,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        self.run_erased(owner, Box::new(|| Erased::new(work()))).await.map(Erased::restore)
    }

    fn run_erased(&self, owner: Owner, work: Work) -> BoxFuture<'_, Result<Erased, PoolError>> {
        Box::pin(async move { self.turn(owner).await?.run_erased(work).await })
    }

    /// Waits behind the owner's earlier work, and then for a thread.
    pub async fn turn(&self, owner: Owner) -> Result<FairTurn<'_>, PoolError> {
        let line = self.lines.lock().entry(owner).or_insert_with(Arc::default);
        if Arc::strong_count(&line) > MAX_WAITING {
            return Err(PoolError::Busy);
        }
        let first = line.lock_owned().await;
        let thread = Arc::clone(&self.free_threads).acquire_owned().await.map_err(|_| PoolError::Busy)?;
        Ok(FairTurn { pool: self, held: (first, thread) })
    }
}

impl FairTurn<'_> {
    /// How many turns, this one included, must follow one another before its owner's line is empty and every other
    /// owner has had one.
    pub fn turns_to_come(&self) -> usize {
        let owners = self.pool.lines.lock().keys().count();
        Arc::strong_count(OwnedMutexGuard::mutex(&self.held.0)) * owners.div_ceil(self.pool.threads)
    }

    /// The turn lasts until the work ends, even if nobody waits for it any more.
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, PoolError> {
        self.run_erased(Box::new(|| Erased::new(work()))).await.map(Erased::restore)
    }

    async fn run_erased(self, work: Work) -> Result<Erased, PoolError> {
        let (done, result) = oneshot::channel();
        let (held, priority, span) = (self.held, self.pool.priority, tracing::Span::current());
        let job = move || {
            set_priority(priority);
            let value = span.in_scope(work);
            drop(held);
            let _ = done.send(value);
        };
        let thread = thread::Builder::new().name(self.pool.name.into()).stack_size(STACK_BYTES);
        thread.spawn(job).map_err(|_| PoolError::Busy)?;
        result.await.map_err(|_| PoolError::Panicked)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    const PEOPLE: [Owner; 3] = [Owner::User(UserId(1)), Owner::User(UserId(2)), Owner::User(UserId(3))];

    #[tokio::test]
    async fn work_waits_behind_its_owners_and_nobody_elses() {
        let (pool, [ann, ben, _]) = (FairPool::new("test", 2, Priority::Normal), PEOPLE);
        let long = pool.turn(ann).await.unwrap();
        let mut second = Box::pin(pool.run(ann, || 2));
        assert_eq!((&mut second).now_or_never(), None);
        assert_eq!((pool.run(ben, || 1).await, long.turns_to_come()), (Ok(1), 2));
        assert_eq!(long.run(|| -> u8 { panic!("on purpose") }).await, Err(PoolError::Panicked));
        assert_eq!(second.await, Ok(2));
        assert_eq!(pool.lines.lock().keys().count(), 0);
    }

    #[tokio::test]
    async fn when_threads_are_few_a_newcomer_goes_before_anyones_second_turn() {
        let (pool, [ann, _, cy]) = (FairPool::new("test", 1, Priority::Normal), PEOPLE);
        let first = pool.turn(ann).await.unwrap();
        let (mut second, mut newcomer) = (Box::pin(pool.turn(ann)), Box::pin(pool.turn(cy)));
        assert!((&mut second).now_or_never().is_none() && (&mut newcomer).now_or_never().is_none());
        drop(first);
        assert!((&mut second).now_or_never().is_none() && newcomer.now_or_never().is_some());
    }
}
