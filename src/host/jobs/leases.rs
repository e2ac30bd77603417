//! Which jobs someone is working on. The jobs themselves are rows, so a restart frees them all.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{Notify, OwnedMutexGuard};

use crate::game::Moment;
use crate::store::{JobKey, Queue};

/// A message that has been on its way for longer than this may never arrive.
const PROMPT: Duration = Duration::from_secs(3);

#[derive(Debug, Default)]
pub struct Leases {
    reservations: Mutex<HashMap<JobKey, Weak<Reservation>>>,
    /// For each queue: told when a job is left to it.
    released: [Notify; 4],
}

/// Keeps a job from its queue's workers while anyone holds a lease on it.
#[derive(Debug)]
pub struct Reservation {
    key: JobKey,
    leases: Arc<Leases>,
    made: (Instant, Moment),
    /// Leases on one job take turns, so that a game's messages come in order.
    turn: Arc<tokio::sync::Mutex<()>>,
    /// Leases that came with new work, less those that were settled.
    unsettled: AtomicI32,
}

/// The right to do a job, once it has its turn.
#[derive(Debug)]
pub struct Lease {
    turn: Option<OwnedMutexGuard<()>>,
    reservation: Arc<Reservation>,
}

impl Leases {
    /// A lease for whoever has just added to a job. It has its turn at once if it is the only one.
    pub fn reserve(self: &Arc<Self>, key: JobKey, now: Moment) -> Lease {
        let mut reservations = self.reservations.lock();
        let lease = match reservations.get(&key).and_then(Weak::upgrade) {
            Some(reservation) => Lease { turn: None, reservation },
            None => self.first_lease(&mut reservations, key, now),
        };
        lease.reservation.unsettled.fetch_add(1, Ordering::Relaxed);
        lease
    }

    /// A lease for a queue's worker, unless someone else has one.
    pub fn take(self: &Arc<Self>, key: JobKey, now: Moment) -> Option<Lease> {
        let mut reservations = self.reservations.lock();
        let is_free = reservations.get(&key).is_none_or(|held| held.strong_count() == 0);
        is_free.then(|| self.first_lease(&mut reservations, key, now))
    }

    fn first_lease(self: &Arc<Self>, all: &mut HashMap<JobKey, Weak<Reservation>>, key: JobKey, now: Moment) -> Lease {
        let (leases, made) = (Arc::clone(self), (Instant::now(), now));
        let reservation = Arc::new(Reservation { key, leases, made, turn: Arc::default(), unsettled: 0.into() });
        all.insert(key, Arc::downgrade(&reservation));
        Lease { turn: Arc::clone(&reservation.turn).try_lock_owned().ok(), reservation }
    }

    pub fn count(&self) -> usize {
        self.reservations.lock().len()
    }

    /// When work on a job began, if that was only just now.
    pub fn just_begun(&self, key: JobKey) -> Option<Moment> {
        // The lock is gone by the time that this, perhaps the last, reference is dropped.
        let reservation = self.reservations.lock().get(&key)?.upgrade()?;
        (reservation.made.0.elapsed() < PROMPT).then_some(reservation.made.1)
    }

    /// Returns when a job has been left to this queue.
    pub async fn released(&self, queue: Queue) {
        self.released[queue as usize].notified().await;
    }
}

impl Lease {
    pub(in crate::host) fn key(&self) -> JobKey {
        self.reservation.key
    }

    pub(in crate::host) fn reservation(&self) -> Arc<Reservation> {
        Arc::clone(&self.reservation)
    }

    pub(in crate::host) fn has_turn(&self) -> bool {
        self.turn.is_some()
    }

    pub(in crate::host) async fn wait_for_turn(&mut self) {
        if !self.has_turn() {
            self.turn = Some(Arc::clone(&self.reservation.turn).lock_owned().await);
        }
    }

    /// Says that the queue need not hurry: the job is done, or has been put off.
    pub(in crate::host) fn settle(&self) {
        self.reservation.unsettled.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut reservations = self.leases.reservations.lock();
        // A new reservation may have taken its place already.
        if reservations.get(&self.key).is_some_and(|held| held.strong_count() == 0) {
            reservations.remove(&self.key);
        }
        if *self.unsettled.get_mut() > 0 {
            self.leases.released[self.key.kind.queue() as usize].notify_one();
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::game::GameId;
    use crate::store::{JobKind, Subject};

    const KEY: JobKey = JobKey { subject: Subject::Game(GameId(1)), kind: JobKind::News };

    #[test]
    fn leases_take_turns_and_the_queue_gets_what_they_leave_undone() {
        let (leases, now) = (Arc::<Leases>::default(), Moment::default());
        let (first, mut second) = (leases.reserve(KEY, now), leases.reserve(KEY, now));
        assert!(first.has_turn() && second.wait_for_turn().now_or_never().is_none());
        first.settle();
        drop(first);
        assert!(leases.take(KEY, now).is_none() && second.wait_for_turn().now_or_never().is_some());
        assert!(leases.released(Queue::Outbox).now_or_never().is_none());
        drop(second);
        assert!(leases.released(Queue::Outbox).now_or_never().is_some());
        assert!(leases.take(KEY, now).is_some_and(|lease| lease.has_turn()));
        assert_eq!(leases.count(), 0);
    }
}
