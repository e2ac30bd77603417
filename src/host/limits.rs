//! How much one person may ask, through every front end together. The limits are above what anyone needs, and are
//! stated when they are met.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};
use strum::{IntoStaticStr, VariantArray};

use super::Host;
use super::caller::Caller;
use super::refusal::{Refusal, Result};
use super::time::Time;
use crate::game::{HOUR, MINUTE, UserId};
use crate::pool::{Slot, Slots};

/// One person's requests that are worked on at once.
const AT_ONCE: usize = 8;
const PRUNE_EVERY: Duration = MINUTE;

/// What one person may do only so often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, strum::VariantNames)]
pub enum Limit {
    /// Moves, the picker's buttons and autocomplete.
    Moves,
    /// Every other command or button.
    Commands,
    Challenges,
    Hints,
    /// Other questions to the computer.
    Analyses,
    Reviews,
    Shares,
    Replays,
    /// Gathering someone's data, or erasing it.
    Privacy,
    Uploads,
    /// Those that must first be found, for a game that has no collection.
    Puzzles,
}

impl Limit {
    /// How many, and in what time.
    pub fn rate(self) -> (u32, Duration) {
        match self {
            Self::Moves => (600, MINUTE),
            Self::Commands => (120, MINUTE),
            Self::Challenges => (60, HOUR),
            Self::Hints | Self::Puzzles => (6, MINUTE),
            Self::Analyses => (30, MINUTE),
            Self::Reviews => (10, HOUR),
            Self::Shares => (20, HOUR),
            Self::Replays => (6, 5 * MINUTE),
            Self::Privacy => (6, HOUR),
            Self::Uploads => (30, HOUR),
        }
    }
}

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
