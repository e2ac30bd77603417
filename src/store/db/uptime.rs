//! When the bot was at work, and how often it has logged in.

use rusqlite::params;

use super::columns::Millis;
use super::error::Result;
use super::transaction::{Reader, Writer};
use crate::game::{Community, DAY, Moment};

/// One of the connections among which Discord divides its servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u32,
    pub of: u32,
}

impl Shard {
    pub const ALL: Self = Self { index: 0, of: 1 };

    /// Stands for `oddboard web`, which alone serves the local games.
    pub const SCREEN: Self = Self { index: 0, of: 0 };

    /// Direct messages, which have no server, go to the first.
    pub fn holds(self, community: Community) -> bool {
        let id = match community {
            Community::Server(server) => server.0,
            Community::Direct => 0,
            Community::Screen => return self == Self::SCREEN,
        };
        (id >> 22).checked_rem(self.of.into()) == Some(self.index.into())
    }
}

/// A time in which nobody on a shard could move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub shard: Shard,
    pub began_at: Moment,
    pub ended_at: Option<Moment>,
}

impl Reader<'_> {
    pub fn alive_at(self) -> Result<Option<Moment>> {
        self.one("SELECT alive_at FROM service", [])
    }

    pub fn outages(self) -> Result<Vec<Outage>> {
        self.rows("SELECT * FROM outages ORDER BY rowid", [], |row| {
            let (index, of, Millis(began_at), ended_at): (_, _, _, Option<Millis<Moment>>) = row.try_into()?;
            Ok(Outage { shard: Shard { index, of }, began_at, ended_at: ended_at.map(|at| at.0) })
        })
    }

    /// The shards that have logged in during the last day.
    pub fn recent_logins(self, now: Moment) -> Result<u32> {
        self.one("SELECT coalesce(sum(shards), 0) FROM logins WHERE at > ?", [now - DAY])
    }
}

impl Writer<'_> {
    pub fn note_alive(self, now: Moment) -> Result<()> {
        self.run("UPDATE service SET alive_at = ?", [now]).map(drop)
    }

    pub fn save_outages(self, outages: &[Outage]) -> Result<()> {
        self.run("DELETE FROM outages", [])?;
        for &Outage { shard, began_at, ended_at } in outages {
            let row = params![shard.index, shard.of, Millis(began_at), ended_at.map(Millis)];
            self.run("INSERT INTO outages VALUES (?, ?, ?, ?)", row)?;
        }
        Ok(())
    }

    pub fn note_login(self, now: Moment, shards: u32) -> Result<()> {
        self.run("DELETE FROM logins WHERE at <= ?", [now - DAY])?;
        self.run("INSERT INTO logins VALUES (?, ?)", params![now, shards]).map(drop)
    }
}
