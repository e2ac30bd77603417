//! No id is given twice, even after a restore, since buttons that were posted hold them. Where a row must not
//! name a person, it holds a hash of their id.

use hmac::{Hmac, KeyInit, Mac};
use rusqlite::params;
use rusqlite::types::FromSql;
use sha2::Sha256;

use super::error::{Error, Result};
use super::transaction::{Reader, Writer};
use crate::game::UserId;

/// Whose ids are known outside the file.
const TABLES: [&str; 7] = ["players", "games", "offers", "tournaments", "studies", "daily_puzzles", "server_games"];
/// More than any of them is given on average.
const IDS_A_SECOND: i64 = 10;
const LEAST_SKIPPED: i64 = 1_000;
const MOST_SKIPPED: i64 = 100_000_000;

impl Reader<'_> {
    /// The id that a table's next row gets. No row has ever had it.
    pub(in crate::store) fn next_id<T: FromSql>(self, table: &str) -> Result<T> {
        self.one("SELECT 1 + coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = ?", [table])
    }

    /// A bar or a block holds no id, so it can outlive `/forget-me`. `owner` is the id of the server or the player.
    pub(in crate::store) fn user_hash(self, owner: u64, user: UserId) -> Result<Vec<u8>> {
        let key: Vec<u8> = self.one("SELECT bar_key FROM service", [])?;
        let mac = Hmac::<Sha256>::new_from_slice(&key).map_err(|error| Error::Damaged(error.to_string()))?;
        Ok(mac.chain_update(owner.to_be_bytes()).chain_update(user.0.to_be_bytes()).finalize().into_bytes().to_vec())
    }
}

impl Writer<'_> {
    /// In a backup, leaves out every id that can have been given since it was made.
    pub(in crate::store) fn skip_lost_ids(self) -> Result<()> {
        let seconds: i64 = self.one("SELECT coalesce(unixepoch() - alive_at, 0) FROM service", [])?;
        let skipped = (LEAST_SKIPPED + IDS_A_SECOND * seconds.max(0)).min(MOST_SKIPPED);
        TABLES.into_iter().try_for_each(|table| self.raise_last_id(table, self.next_id::<i64>(table)? + skipped))
    }

    pub(in crate::store) fn raise_last_id(self, table: &str, last: i64) -> Result<()> {
        if self.run("UPDATE sqlite_sequence SET seq = max(seq, ?2) WHERE name = ?1", params![table, last])? == 0 {
            self.run("INSERT INTO sqlite_sequence VALUES (?, ?)", params![table, last])?;
        }
        Ok(())
    }
}
