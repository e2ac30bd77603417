//! Turning the clock, and waiting.

use std::fs;
use std::time::{Duration, UNIX_EPOCH};

use super::World;
use crate::stand_in::discord::Discord;

/// What the bot's database says that it has yet to do by `?1`. A job's row lasts until its message is posted. The bot
/// notes the time every five seconds, so a note that is older shows that it has not seen the clock turn.
const IS_DUE: &str = "SELECT EXISTS (SELECT 1 FROM jobs WHERE due_at <= ?1)
    OR EXISTS (SELECT 1 FROM games WHERE wake_at <= ?1)
    OR EXISTS (SELECT 1 FROM tournaments WHERE stage = 'open' AND starts_at <= ?1 OR remind_at <= ?1)
    OR EXISTS (SELECT 1 FROM servers WHERE (puzzle_due_at <= ?1 OR digest_due_at <= ?1) AND removed_at IS NULL)
    OR EXISTS (SELECT 1 FROM reratings)
    OR (SELECT coalesce(alive_at, 0) < ?1 - 6 FROM service)";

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

    /// Waits until no job is due, so that whatever has not happened by then will not until time passes.
    pub async fn settle(&self) {
        let database = rusqlite::Connection::open(self.database()).expect("the database opens");
        self.until("no job to be due", || {
            let now = UNIX_EPOCH.elapsed().unwrap_or_default() + self.shared.read(|discord| discord.skew);
            database.query_row(IS_DUE, [now.as_secs()], |row| row.get(0)) == Ok(false)
        })
        .await;
    }

    /// Waits until the bot has taken in every change to a channel or a role that it has been sent.
    pub async fn heard(&self) {
        self.until("the bot to hear of every change", || {
            let log = self.log();
            let followed =
                ["channel_", "guild_role_"].map(|name| log.matches(&format!("followed event=\"{name}")).count());
            followed.iter().sum::<usize>() >= self.shared.read(|discord| discord.gateway.changes_sent)
        })
        .await;
    }
}
