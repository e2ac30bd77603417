//! Counts what one person asks, through every front end together.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};
use strum::VariantArray;

use super::Host;
use super::caller::Caller;
use super::quota::Limit;
use super::refusal::{Refusal, Result};
use super::time::Time;
use crate::game::{MINUTE, UserId};
use crate::pool::{Slot, Slots};

/// One person's requests that are worked on at once.
const AT_ONCE: usize = 8;
const PRUNE_EVERY: Duration = MINUTE;

impl governor::clock::Clock for Time {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.since_epoch()
    }
}

pub(super) struct Limits {
    /// By [`Limit`].
    rates: Vec<RateLimiter<UserId, HashMapStateStore<UserId>, Time, NoOpMiddleware<Duration>>>,
    at_work: Slots<UserId>,
}

impl Limits {
    pub fn new(time: &Time) -> Self {
        let limiter = |limit: &Limit| {
            let (count, within) = limit.rate();
            let (quota, burst) =
                Quota::with_period(within / count).zip(NonZeroU32::new(count)).expect("the rates are not zero");
            RateLimiter::hashmap_with_clock(quota.allow_burst(burst), time.clone())
        };
        Self { rates: Limit::VARIANTS.iter().map(limiter).collect(), at_work: Slots::new(AT_ONCE) }
    }

    /// Forgets whoever is back to a full allowance.
    pub async fn run_pruning(&self) {
        loop {
            tokio::time::sleep(PRUNE_EVERY).await;
            for limiter in &self.rates {
                limiter.retain_recent();
                limiter.shrink_to_fit();
            }
        }
    }
}

impl Host {
    /// The use cases charge for their own work. A front end charges for what it does itself, such as drawing a replay.
    pub fn charge(&self, caller: &Caller, limit: Limit) -> Result<()> {
        // Someone at their own machine spends only their own time.
        if caller.place.is_screen() {
            return Ok(());
        }
        self.limits.rates[limit as usize].check_key(&caller.user).map_err(|denied| {
            let wait = denied.wait_time_from(self.time().since_epoch()) + Duration::from_secs(1);
            Refusal::TooFast { limit, wait, again_at: self.time().now() + wait }.into()
        })
    }

    /// Lets a request in. Keep the slot while working on it.
    pub fn admit(&self, caller: &Caller, limit: Limit) -> Result<Slot> {
        self.charge(caller, limit)?;
        Ok(self.limits.at_work.take(caller.user).ok_or(Refusal::TooManyAtOnce)?)
    }
}
