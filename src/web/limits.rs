//! How much one address may ask, and how many boards one link may have open. What a person may ask is the host's to say.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::error::{Error, Result};
use crate::host::Visitor;
use crate::pool::{Slot, Slots};

const REQUESTS: Quota = Quota::per_second(NonZeroU32::new(60).unwrap()).allow_burst(NonZeroU32::new(600).unwrap());
const BOARDS_A_LINK: usize = 6;
const PRUNE_EVERY: Duration = Duration::from_mins(1);

pub struct Allowances {
    requests: DefaultKeyedRateLimiter<IpAddr>,
    boards: Slots<Visitor>,
}

impl Allowances {
    pub fn new() -> Self {
        Self { requests: RateLimiter::keyed(REQUESTS), boards: Slots::new(BOARDS_A_LINK) }
    }

    pub fn charge_request(&self, address: IpAddr) -> Result<()> {
        self.requests.check_key(&subscriber(address)).map_err(|_| Error::TooManyRequests)
    }

    /// Someone at their own machine needs no slot.
    pub fn open_board(&self, visitor: Visitor) -> Result<Option<Slot>> {
        (visitor != Visitor::Local)
            .then(|| self.boards.take(visitor).ok_or(Error::TooManyBoards(BOARDS_A_LINK)))
            .transpose()
    }

    /// Forgets whoever is back to a full allowance.
    pub async fn run_pruning(&self) {
        loop {
            tokio::time::sleep(PRUNE_EVERY).await;
            self.requests.retain_recent();
            self.requests.shrink_to_fit();
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_household_shares_one_allowance() {
        let of = |text: &str| subscriber(text.parse().unwrap());
        assert_eq!(of("2001:db8:0:1::7"), of("2001:db8:0:1:ffff::"));
        assert_ne!(of("::ffff:192.0.2.1"), of("::ffff:192.0.2.2"));
    }
}
