//! How much one address or one link may ask. The limits are above what a person needs.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;

use super::error::{Error, Result};
use crate::host::Visitor;

const BOARDS_A_LINK: usize = 6;
const PRUNE_EVERY: Duration = Duration::from_mins(1);

pub struct Limits {
    requests: DefaultKeyedRateLimiter<IpAddr>,
    commands: DefaultKeyedRateLimiter<Visitor>,
    advice: DefaultKeyedRateLimiter<Visitor>,
    boards: Tally<Visitor>,
}

impl Limits {
    pub fn new() -> Self {
        let count = |count| NonZeroU32::new(count).expect("the rates are not zero");
        Self {
            requests: RateLimiter::keyed(Quota::per_second(count(60)).allow_burst(count(600))),
            commands: RateLimiter::keyed(Quota::per_minute(count(300))),
            advice: RateLimiter::keyed(Quota::per_minute(count(6))),
            boards: Tally::default(),
        }
    }

    pub fn charge_request(&self, address: IpAddr) -> Result<()> {
        self.requests.check_key(&subscriber(address)).map_err(|_| Error::TooFast)
    }

    pub fn charge_command(&self, visitor: Visitor) -> Result<()> {
        charge(&self.commands, visitor)
    }

    /// For what makes the computer think.
    pub fn charge_advice(&self, visitor: Visitor) -> Result<()> {
        charge(&self.advice, visitor)
    }

    pub fn open_board(&self, visitor: Visitor) -> Result<Counted<Visitor>> {
        let most = if visitor == Visitor::Local { usize::MAX } else { BOARDS_A_LINK };
        self.boards.add(visitor, most).ok_or(Error::TooManyBoards(BOARDS_A_LINK))
    }

    /// Forgets whoever is back to a full allowance.
    pub async fn run_pruning(&self) {
        loop {
            tokio::time::sleep(PRUNE_EVERY).await;
            prune(&self.requests);
            prune(&self.commands);
            prune(&self.advice);
        }
    }
}

/// Someone at their own machine spends only their own time.
fn charge(limiter: &DefaultKeyedRateLimiter<Visitor>, visitor: Visitor) -> Result<()> {
    if visitor == Visitor::Local { Ok(()) } else { limiter.check_key(&visitor).map_err(|_| Error::TooFast) }
}

fn prune<K: Clone + Eq + Hash>(limiter: &DefaultKeyedRateLimiter<K>) {
    limiter.retain_recent();
    limiter.shrink_to_fit();
}

/// A household has one IPv4 address, but a whole /64 of IPv6.
pub fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Whether a peer is on this machine or its private network, and so may be a proxy that speaks for many.
pub fn may_be_proxy(peer: IpAddr) -> bool {
    match peer.to_canonical() {
        IpAddr::V4(peer) => peer.is_loopback() || peer.is_private(),
        IpAddr::V6(peer) => peer.is_loopback() || peer.is_unique_local(),
    }
}

/// How many of something each key holds.
pub struct Tally<K>(Arc<Mutex<HashMap<K, usize>>>);

/// One of them, until it is dropped.
pub struct Counted<K: Copy + Eq + Hash>(Arc<Mutex<HashMap<K, usize>>>, K);

impl<K> Default for Tally<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Copy + Eq + Hash> Tally<K> {
    /// Nothing, if the key has `most` already.
    pub fn add(&self, key: K, most: usize) -> Option<Counted<K>> {
        let mut counts = self.0.lock();
        *Some(counts.entry(key).or_default()).filter(|count| **count < most)? += 1;
        Some(Counted(Arc::clone(&self.0), key))
    }
}

impl<K: Copy + Eq + Hash> Drop for Counted<K> {
    fn drop(&mut self) {
        let mut counts = self.0.lock();
        if let Some(count @ 2..) = counts.remove(&self.1) {
            counts.insert(self.1, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tally_makes_room_as_its_holders_go() {
        let tally = Tally::default();
        let held = [tally.add('a', 2), tally.add('a', 2), tally.add('b', 2)];
        assert!(held.iter().all(Option::is_some) && tally.add('a', 2).is_none());
        drop(held);
        assert!(tally.0.lock().is_empty());
    }

    #[test]
    fn an_ipv6_household_shares_one_allowance() {
        let of = |text: &str| subscriber(text.parse().unwrap());
        assert_eq!(of("2001:db8:0:1::7"), of("2001:db8:0:1:ffff::"));
        assert_ne!(of("::ffff:192.0.2.1"), of("::ffff:192.0.2.2"));
    }
}
