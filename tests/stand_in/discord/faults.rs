//! The ways in which a test makes Discord fail.

use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::route::Route;

/// What happens to a request. It takes effect only where that is said.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// 429, with this time to wait.
    RateLimited(Duration),
    ServerError,
    ServerErrorAfterEffect,
    /// No answer, until the bot gives up or the test heals Discord.
    Hang,
    HangAfterEffect,
    Disconnect,
    DisconnectAfterEffect,
    /// Takes effect and is answered, after this delay.
    Slow(Duration),
    /// One of Discord's error codes, with its usual status.
    Code(u32),
    /// 200, with a body that no version of the API has.
    Garbled,
}

impl Fault {
    /// Every fault that passes by itself.
    pub const PASSING: [Self; 7] = [
        Self::RateLimited(Duration::from_millis(100)),
        Self::ServerError,
        Self::ServerErrorAfterEffect,
        Self::Hang,
        Self::HangAfterEffect,
        Self::Disconnect,
        Self::DisconnectAfterEffect,
    ];

    pub(super) fn takes_effect(self) -> bool {
        matches!(
            self,
            Self::ServerErrorAfterEffect | Self::HangAfterEffect | Self::DisconnectAfterEffect | Self::Slow(_)
        )
    }
}

#[derive(Default)]
pub struct Faults {
    /// Each with the number of requests that it has still to strike.
    pub planned: Vec<(Route, usize, Fault)>,
    pub random: Option<(fastrand::Rng, f64, Vec<Fault>)>,
    pub down: bool,
    /// Ends the requests that hang.
    pub healed: CancellationToken,
}

impl Faults {
    pub(super) fn strike(&mut self, route: Route) -> Option<Fault> {
        if self.down {
            return Some(Fault::Disconnect);
        }
        if let Some((_, left, fault)) = self.planned.iter_mut().find(|plan| plan.0 == route && plan.1 > 0) {
            *left -= 1;
            return Some(*fault);
        }
        let (rng, rate, faults) = self.random.as_mut().filter(|_| !route.is_login())?;
        if rng.f64() < *rate { rng.choice(faults.iter().copied()) } else { None }
    }

    pub fn heal(&mut self) {
        std::mem::take(self).healed.cancel();
    }
}
