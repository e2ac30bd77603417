//! Keeping within Discord's 50 requests a second, which serenity leaves to its user.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

const REQUESTS_A_SECOND: usize = 50;
/// With bursts of 5, no more than 45 are sent in any second.
const PACE: Quota = Quota::per_second(NonZeroU32::new(40).unwrap()).allow_burst(NonZeroU32::new(5).unwrap());
/// A request that is unanswered after this is taken to have arrived.
const LONGEST_WAY: Duration = Duration::from_millis(500);

pub struct RateLimit {
    pace: DefaultDirectRateLimiter,
    /// Requests that leave evenly can arrive in a bunch, when some wait for a new connection. So each also counts
    /// until a second after its answer.
    counted: Arc<Semaphore>,
}

/// The right to make one request. Drop it when the answer has come.
pub struct Permit {
    _answered: oneshot::Sender<()>,
}

impl RateLimit {
    pub fn new() -> Self {
        let pace = RateLimiter::direct(PACE);
        // The process before this one may have just used the burst.
        let _ = pace.check_n(PACE.burst_size());
        Self { pace, counted: Arc::new(Semaphore::new(REQUESTS_A_SECOND)) }
    }

    pub async fn turn(&self) -> Permit {
        let permit = Arc::clone(&self.counted).acquire_owned().await.expect("the semaphore is never closed");
        self.pace.until_ready().await;
        Permit::holding(permit)
    }

    /// A turn, if there is one without waiting.
    pub fn spare_turn(&self) -> Option<Permit> {
        let permit = Arc::clone(&self.counted).try_acquire_owned().ok()?;
        self.pace.check().is_ok().then(|| Permit::holding(permit))
    }
}

impl Permit {
    fn holding(permit: OwnedSemaphorePermit) -> Self {
        let (_answered, answer) = oneshot::channel();
        tokio::spawn(async move {
            let _ = tokio::time::timeout(LONGEST_WAY, answer).await;
            tokio::time::sleep(Duration::from_secs(1)).await;
            drop(permit);
        });
        Self { _answered }
    }
}
