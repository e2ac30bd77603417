//! Links to the web board. Only a hash of each is stored, so a copy of the database opens no board.

use rusqlite::params;
use sha2::{Digest, Sha256};

use crate::game::{GameId, Moment, PlayerId};
use crate::store::{Error, Reader, Result, Writer};

/// The hash of a link's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LinkKey([u8; 32]);

impl LinkKey {
    pub fn of(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }
}

impl Reader<'_> {
    pub fn link_holder(self, key: LinkKey, game: GameId, now: Moment) -> Result<Option<PlayerId>> {
        let sql = "SELECT player_id FROM links WHERE hash = ? AND game_id = ? AND expires_at > ?";
        self.first(sql, params![key.0, game, now])
    }

    pub fn links_to(self, game: GameId, now: Moment) -> Result<Vec<LinkKey>> {
        let sql = "SELECT hash FROM links WHERE game_id = ? AND expires_at > ?";
        self.rows(sql, params![game, now], |row| row.get(0).map(LinkKey))
    }
}

impl Writer<'_> {
    /// Returns the new link's secret.
    pub fn replace_link(self, game: GameId, holder: PlayerId, expires_at: Moment) -> Result<String> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| Error::Damaged(format!("no random numbers: {error}")))?;
        let secret = format!("{:032x}", u128::from_be_bytes(bytes));
        let sql = "REPLACE INTO links (hash, game_id, player_id, expires_at) VALUES (?, ?, ?, ?)";
        self.run(sql, params![LinkKey::of(&secret).0, game, holder, expires_at])?;
        Ok(secret)
    }

    pub fn delete_link(self, game: GameId, holder: PlayerId) -> Result<()> {
        self.run("DELETE FROM links WHERE game_id = ? AND player_id = ?", params![game, holder]).map(drop)
    }

    pub fn delete_expired_links(self, now: Moment) -> Result<()> {
        self.run("DELETE FROM links WHERE expires_at <= ?", [now]).map(drop)
    }
}
