//! A pool in which people take turns. Each has one piece of work under way at a time, on a thread of its own, so the
//! system shares the processors among people and short work never waits for someone else's long work to end.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::thread;

use parking_lot::Mutex;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore, oneshot};

use super::{PoolError, Priority, STACK_BYTES, set_priority};
use crate::game::{GameId, ServerId, UserId};

/// For one owner. It is above the games that one person may have on a server.
const MAX_WAITING: usize = 256;

/// Whose work it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    User(UserId),
    /// A visitor to the web board.
    Address(IpAddr),
    Game(GameId),
    Server(ServerId),
}

/// Each owner's line, with how much of their work is in it.
type Lines = Mutex<HashMap<Owner, (Arc<tokio::sync::Mutex<()>>, usize)>>;

pub struct FairPool {
    name: &'static str,
    priority: Priority,
    threads: usize,
    free_threads: Arc<Semaphore>,
    lines: Arc<Lines>,
}

/// A place in an owner's line, until it is dropped.
struct Place(Arc<Lines>, Owner);

/// The right to run one piece of work now.
pub struct Turn<'a> {
    pool: &'a FairPool,
    held: (OwnedMutexGuard<()>, OwnedSemaphorePermit, Place),
}

impl FairPool {
    /// So many owners' work can be under way at once. Any others get their turns in order.
    pub fn new(name: &'static str, threads: usize, priority: Priority) -> Self {
        Self { name, priority, threads, free_threads: Arc::new(Semaphore::new(threads)), lines: Arc::default() }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        owner: Owner,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, PoolError> {
        self.turn(owner).await?.run(work).await
    }

    /// Waits behind the owner's earlier work, and then for a thread.
    pub async fn turn(&self, owner: Owner) -> Result<Turn<'_>, PoolError> {
        let (line, place) = self.join(owner)?;
        let first = line.lock_owned().await;
        let thread = Arc::clone(&self.free_threads).acquire_owned().await.map_err(|_| PoolError::Busy)?;
        Ok(Turn { pool: self, held: (first, thread, place) })
    }

    fn join(&self, owner: Owner) -> Result<(Arc<tokio::sync::Mutex<()>>, Place), PoolError> {
        let mut lines = self.lines.lock();
        let (line, waiting) = lines.entry(owner).or_default();
        if *waiting >= MAX_WAITING {
            return Err(PoolError::Busy);
        }
        *waiting += 1;
        Ok((Arc::clone(line), Place(Arc::clone(&self.lines), owner)))
    }
}

impl Turn<'_> {
    /// How many turns, this one included, must follow one another before its owner's line is empty and every other
    /// owner has had one.
    pub fn turns_to_come(&self) -> usize {
        let (lines, Place(_, owner)) = (self.pool.lines.lock(), &self.held.2);
        lines.get(owner).map_or(1, |own| own.1) * lines.len().div_ceil(self.pool.threads)
    }

    /// The turn lasts until the work ends, even if nobody waits for it any more.
    pub async fn run<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, PoolError> {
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

impl Drop for Place {
    fn drop(&mut self) {
        let mut lines = self.0.lock();
        if let Some((line, waiting @ 2..)) = lines.remove(&self.1) {
            lines.insert(self.1, (line, waiting - 1));
        }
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
        assert!(pool.lines.lock().is_empty());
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
