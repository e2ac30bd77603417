//! Discord's requests to wait. serenity sleeps through each inside the request, where a timeout would forget it, so a
//! long one ends the request and is handed to whoever made it.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serenity::all::RatelimitInfo;
use tokio::sync::mpsc;

/// A shorter wait is left to serenity.
const LONG: Duration = Duration::from_secs(2);

tokio::task_local! {
    static TOLD: mpsc::Sender<RatelimitInfo>;
}

/// For serenity's limiter, which calls it from within the request that is about to sleep.
pub fn note(wait: RatelimitInfo) {
    if wait.timeout > LONG {
        let _ = TOLD.try_with(|told| told.try_send(wait));
    }
}

#[derive(Default)]
pub struct RetryAfter {
    /// The end of a wait that holds for every route.
    global: Mutex<Option<Instant>>,
}

impl RetryAfter {
    /// The request's result, or else how long to wait before making it again.
    pub async fn unless_told_to_wait<T>(&self, request: impl Future<Output = T>) -> Result<T, Duration> {
        if let Some(left) = self.global.lock().and_then(|until| until.checked_duration_since(Instant::now())) {
            return Err(left);
        }
        let (told, mut waits) = mpsc::channel(1);
        tokio::select! {
            result = TOLD.scope(told, request) => Ok(result),
            Some(wait) = waits.recv() => {
                if wait.global {
                    *self.global.lock() = Instant::now().checked_add(wait.timeout);
                }
                Err(wait.timeout)
            }
        }
    }
}
