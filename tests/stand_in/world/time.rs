//! Turning the clock, and waiting.

use std::fs;
use std::time::Duration;

use super::World;
use crate::stand_in::discord::Discord;

/// Several times the 50 ms at which a test build of the bot looks at its deadlines.
const QUIET: Duration = Duration::from_millis(400);

impl World {
    /// Turns the bot's clock and Discord's forward, whether or not the bot is running. Tokens and nonces age.
    pub fn advance(&self, time: Duration) {
        self.shared.change(|discord| {
            discord.skew += time;
            discord.note(|_| format!("({} passes)", humantime::format_duration(time)));
            fs::write(self.file("clock.new"), discord.skew.as_secs().to_string()).expect("the clock can be written");
            fs::rename(self.file("clock.new"), self.file("clock")).expect("the clock can be written");
        });
    }

    /// An id between all that has happened and all that will, for `Channel::wait_after`.
    pub fn mark(&self) -> u64 {
        self.shared.change(Discord::new_id)
    }

    pub async fn until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        self.shared.wait(what, || holds().then_some(())).await;
    }

    /// Waits until the bot has made no request for a while.
    pub async fn settle(&self) {
        let mut last = (self.request_count(), std::time::Instant::now());
        self.until("the bot to fall quiet", || {
            if last.0 != self.request_count() {
                last = (self.request_count(), std::time::Instant::now());
            }
            last.1.elapsed() > QUIET
        })
        .await;
    }
}
