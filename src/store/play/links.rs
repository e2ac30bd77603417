//! Links to the web board. Only a hash of each is stored, so a copy of the database opens no board.

use rusqlite::{Row, params};
use sha2::{Digest, Sha256};

use crate::game::{GameId, Moment, PlayerId};
use crate::store::db::stored_as;
use crate::store::{Error, Reader, Result, Writer};

/// The hash of a link's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LinkKey([u8; 32]);

impl LinkKey {
    pub fn of(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }

    pub fn new_secret() -> Result<String> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| Error::Damaged(format!("no random numbers: {error}")))?;
        Ok(format!("{:032x}", u128::from_be_bytes(bytes)))
    }
}

stored_as!(LinkKey, Vec<u8>, |key| key.0.to_vec(), |bytes| bytes.try_into().ok().map(Self));

#[derive(Clone, Copy, Debug)]
pub struct LinkRow {
    pub key: LinkKey,
    pub holder: PlayerId,
    /// Besides its own game, it opens those in which its holder plays.
    pub opens_all: bool,
}

fn read_link(row: &Row<'_>) -> rusqlite::Result<LinkRow> {
    Ok(LinkRow { key: LinkKey(row.get(0)?), holder: row.get(1)?, opens_all: row.get(2)? })
}

impl Reader<'_> {
    pub fn link(self, key: LinkKey, now: Moment) -> Result<Option<LinkRow>> {
        let sql = "SELECT hash, player_id, opens_all_since NOTNULL FROM links WHERE hash = ? AND expires_at > ?";
        self.row(sql, params![key.0, now], read_link)
    }

    /// Those that open a game. None opens a lobby, whose seats are still secret.
    pub fn links_to(self, game: GameId, now: Moment) -> Result<Vec<LinkRow>> {
        let sql = "SELECT hash, player_id, opens_all_since NOTNULL FROM links WHERE game_id = ?1 AND expires_at > ?2
            UNION ALL SELECT hash, player_id, TRUE
            FROM games CROSS JOIN seats ON seats.game_id = id CROSS JOIN links USING (player_id)
            WHERE id = ?1 AND state != 'lobby' AND expires_at > ?2 AND opens_all_since <= coalesce(ended_at, expires_at)";
        self.rows(sql, params![game, now], read_link)
    }
}

impl Writer<'_> {
    /// Returns the new link's secret. If it opens all of its holder's games, their earlier links no longer do.
    pub fn replace_link(
        self,
        game: GameId,
        holder: PlayerId,
        expires_at: Moment,
        opens_all_since: Option<Moment>,
    ) -> Result<String> {
        let secret = LinkKey::new_secret()?;
        if opens_all_since.is_some() {
            self.run("UPDATE links SET opens_all_since = NULL WHERE player_id = ?", [holder])?;
        }
        let sql = "REPLACE INTO links (hash, game_id, player_id, expires_at, opens_all_since) VALUES (?, ?, ?, ?, ?)";
        self.run(sql, params![LinkKey::of(&secret).0, game, holder, expires_at, opens_all_since])?;
        Ok(secret)
    }

    pub fn delete_link(self, game: GameId, holder: PlayerId) -> Result<()> {
        self.run("DELETE FROM links WHERE game_id = ? AND player_id = ?", params![game, holder]).map(drop)
    }

    pub fn delete_expired_links(self, now: Moment) -> Result<()> {
        self.run("DELETE FROM links WHERE expires_at <= ?", [now]).map(drop)
    }
}
