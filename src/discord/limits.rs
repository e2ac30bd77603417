//! How much one person may ask. The limits are above what anyone needs, and are stated when they are met.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use crate::game::{HOUR, MINUTE, Moment, UserId};
use crate::host::{Error, Limit, Refusal, Result, Time};
use crate::pool::PoolError;

/// Interactions being worked on at once: for one person, and for everyone.
const AT_ONCE_EACH: usize = 8;
const AT_ONCE_IN_ALL: usize = 96;
/// Interactions being turned away at once. They must leave the connections to those that were let in.
const REFUSALS_AT_ONCE: usize = 24;

/// For each [`Limit`], in order: how many, and in what time.
const RATES: [(u32, Duration); 11] = [
    (600, MINUTE),
    (120, MINUTE),
    (60, HOUR),
    (6, MINUTE),
    (30, MINUTE),
    (10, HOUR),
    (20, HOUR),
    (6, Duration::from_mins(5)),
    (6, HOUR),
    (30, HOUR),
    (6, MINUTE),
];

type Limiter = RateLimiter<UserId, HashMapStateStore<UserId>, Time, NoOpMiddleware<Duration>>;

impl governor::clock::Clock for Time {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.since_epoch()
    }
}

pub struct Limits {
    rates: [Limiter; RATES.len()],
    at_work: Arc<Mutex<AtWork>>,
    pub refusals: Semaphore,
}

#[derive(Default)]
struct AtWork {
    each: HashMap<UserId, usize>,
    in_all: usize,
}

/// One interaction's share of what is being worked on.
pub struct Slot(Arc<Mutex<AtWork>>, UserId);

impl Limits {
    pub fn new(time: &Time) -> Self {
        let limiter = |(count, within): (u32, Duration)| {
            let (quota, burst) =
                Quota::with_period(within / count).zip(NonZeroU32::new(count)).expect("the rates are not zero");
            RateLimiter::hashmap_with_clock(quota.allow_burst(burst), time.clone())
        };
        Self { rates: RATES.map(limiter), at_work: Arc::default(), refusals: Semaphore::new(REFUSALS_AT_ONCE) }
    }

    pub fn charge(&self, user: UserId, limit: Limit) -> Result<()> {
        let (count, within) = RATES[limit as usize];
        self.rates[limit as usize].check_key(&user).map_err(|denied| {
            let again_at = Moment::default() + denied.earliest_possible() + Duration::from_secs(1);
            Refusal::TooFast { limit, count, within, again_at }.into()
        })
    }

    pub fn admit(&self, user: UserId, limit: Limit) -> Result<Slot> {
        self.charge(user, limit)?;
        let AtWork { each, in_all } = &mut *self.at_work.lock();
        if *in_all >= AT_ONCE_IN_ALL {
            return Err(Error::Pool(PoolError::Busy));
        }
        let own = each.entry(user).or_default();
        if *own >= AT_ONCE_EACH {
            return Err(Refusal::TooManyAtOnce.into());
        }
        (*own, *in_all) = (*own + 1, *in_all + 1);
        Ok(Slot(Arc::clone(&self.at_work), user))
    }

    /// Forgets whoever is back to a full allowance.
    pub fn prune(&self) {
        for limiter in &self.rates {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let AtWork { each, in_all } = &mut *self.0.lock();
        *in_all -= 1;
        if let Some(own @ 2..) = each.remove(&self.1) {
            each.insert(self.1, own - 1);
        }
    }
}
