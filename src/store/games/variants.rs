//! Finding a game's rules by what is stored of it.

use rusqlite::params;

use crate::engine::Variant;
use crate::game::{Community, server_game_id};
use crate::store::{Error, Reader, Result};

pub const REVISION_OF: &str = "SELECT id FROM server_games
    WHERE server_id = ? AND variant = ? AND source = ? AND status != 'draft' ORDER BY id DESC LIMIT 1";

impl Reader<'_> {
    /// A hosted game or one of this server's, at a revision that [`Self::revision_of`] gave, or else at its latest.
    pub fn variant(self, community: Community, key: &str, revision: Option<u32>) -> Result<Option<Variant>> {
        if server_game_id(key).is_none() {
            return Ok(revision.map_or_else(|| Variant::by_id(key), |at| Variant::at_revision(key, at)).cloned());
        }
        let sql = "SELECT source FROM server_games WHERE server_id = ?1 AND variant = ?2
                       AND iif(?3 IS NULL, status IN ('current', 'retired'), id = ?3)";
        self.first(sql, params![community, key, revision])?
            .map(|source| self.read_game_file(community, key, source))
            .transpose()
    }

    /// The same for a game that other rows name, and that must therefore exist.
    pub(in crate::store) fn stored_variant(
        self,
        community: Community,
        key: &str,
        revision: Option<u32>,
    ) -> Result<Variant> {
        self.variant(community, key, revision)?
            .ok_or_else(|| Error::Damaged(format!("the rules of {key:?} are unknown")))
    }

    /// For a server's game it is the row that holds these very rules, whatever revision their file states.
    pub fn revision_of(self, community: Community, variant: &Variant) -> Result<u32> {
        if variant.is_hosted() {
            return Ok(variant.revision());
        }
        self.one(REVISION_OF, params![community, variant, variant.source()])
    }

    pub(in crate::store) fn read_game_file(self, community: Community, key: &str, source: String) -> Result<Variant> {
        let compiled = self.game_files.get(community, source).ok_or(Error::NotCompiled)?;
        compiled.map_err(|cause| Error::DamagedGameFile(server_game_id(key).unwrap_or(key).to_owned(), cause))
    }
}
