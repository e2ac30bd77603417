//! When the bot was last at work, and how often it has logged in.

use rusqlite::params;

use super::{Db, Result};
use crate::session::clock::{DAY, Seconds};

impl Db<'_> {
    pub fn alive_at(self) -> Result<Option<Seconds>> {
        self.one("SELECT alive_at FROM service", [])
    }

    pub fn note_alive(self, now: Seconds) -> Result<()> {
        self.run("UPDATE service SET alive_at = ?", [now]).map(drop)
    }

    /// Moves every deadline later.
    pub fn give_back(self, downtime: Seconds) -> Result<()> {
        let games = "UPDATE games SET deadline = deadline + ?1, wake_at = wake_at + ?1, turn_at = turn_at + ?1
                     WHERE state IN ('lobby', 'live')";
        self.run(games, [downtime])?;
        self.run("UPDATE tournaments SET starts_at = starts_at + ? WHERE stage = 'open'", [downtime]).map(drop)
    }

    /// The shards that have logged in during the last day.
    pub fn recent_logins(self, now: Seconds) -> Result<u32> {
        self.one("SELECT coalesce(sum(shards), 0) FROM logins WHERE at > ?", [now - DAY])
    }

    pub fn note_login(self, now: Seconds, shards: u32) -> Result<()> {
        self.run("DELETE FROM logins WHERE at <= ?", [now - DAY])?;
        self.run("INSERT INTO logins VALUES (?, ?)", params![now, shards]).map(drop)
    }
}
