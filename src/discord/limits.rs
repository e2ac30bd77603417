//! How much one person may ask. The limits are above what anyone needs, and are stated when they are met.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use crate::host::{Error, Refusal, Result, Time};
use crate::pool::PoolError;
use crate::store::UserId;

/// Interactions being worked on at once: for one person, and for everyone.
const AT_ONCE_EACH: usize = 8;
const AT_ONCE_IN_ALL: usize = 96;
/// Interactions being turned away at once. They must leave the connections to those that were let in.
const REFUSALS_AT_ONCE: usize = 24;

#[derive(Clone, Copy, Debug)]
pub enum Rate {
    /// Moves, the picker's buttons and autocomplete.
    Moving,
    /// Every other command or button.
    Commands,
    Challenges,
    Hints,
    Replays,
    /// Forgetting someone, or gathering their data, reads or writes whole tables.
    Privacy,
}

/// For each [`Rate`]: how many, in how many minutes, and the same in words.
const RATES: [(u32, u64, &str); 6] = [
    (600, 1, "600 moves and picks a minute"),
    (120, 1, "120 commands a minute"),
    (60, 60, "60 challenges an hour"),
    (6, 1, "6 hints a minute"),
    (6, 5, "6 replays in 5 minutes"),
    (6, 60, "6 requests about your data an hour"),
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
    /// For each person, and in all.
    at_work: Mutex<(HashMap<UserId, usize>, usize)>,
    pub refusals: Semaphore,
}

/// One interaction's share of what is being worked on.
pub struct Slot<'a>(&'a Limits, UserId);

impl Limits {
    pub fn new(time: &Time) -> Self {
        let limiter = |(count, minutes, _): (u32, u64, &str)| {
            let quota = Quota::with_period(Duration::from_mins(minutes) / count).zip(NonZeroU32::new(count));
            let (quota, burst) = quota.expect("the rates are not zero");
            RateLimiter::hashmap_with_clock(quota.allow_burst(burst), time.clone())
        };
        Self { rates: RATES.map(limiter), at_work: Mutex::default(), refusals: Semaphore::new(REFUSALS_AT_ONCE) }
    }

    pub fn charge(&self, user: UserId, rate: Rate) -> Result<()> {
        self.rates[rate as usize].check_key(&user).map_err(|denied| {
            Refusal::TooFast {
                limit: RATES[rate as usize].2,
                again: denied.earliest_possible().as_secs().cast_signed() + 1,
            }
            .into()
        })
    }

    pub fn admit(&self, user: UserId, rate: Rate) -> Result<Slot<'_>> {
        self.charge(user, rate)?;
        let (each, all) = &mut *self.at_work.lock();
        if *all >= AT_ONCE_IN_ALL {
            return Err(Error::Pool(PoolError::Busy));
        }
        let own = each.entry(user).or_default();
        if *own >= AT_ONCE_EACH {
            return Err(Refusal::TooManyAtOnce.into());
        }
        (*own, *all) = (*own + 1, *all + 1);
        Ok(Slot(self, user))
    }

    /// Forgets whoever is back to a full allowance.
    pub fn prune(&self) {
        for limiter in &self.rates {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        let (each, all) = &mut *self.0.at_work.lock();
        *all -= 1;
        if let Some(own @ 2..) = each.remove(&self.1) {
            each.insert(self.1, own - 1);
        }
    }
}
