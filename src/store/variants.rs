//! The games that servers have added, and finding any game by what is stored of it.

use rusqlite::params;

use super::error::{Error, Result};
use super::transaction::{Reader, Writer};
use crate::engine::rules::Variant;
use crate::game::{Community, server_game_id};

const REVISION_OF: &str = "SELECT id FROM server_games
    WHERE server_id = ? AND variant = ? AND source = ? AND status != 'draft' ORDER BY id DESC LIMIT 1";

/// The latest version of a game that a server has added.
#[derive(Clone, Debug)]
pub struct ServerGame {
    pub key: String,
    pub title: String,
    pub summary: String,
    /// No new game of it starts.
    pub is_retired: bool,
}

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
    pub(super) fn stored_variant(self, community: Community, key: &str, revision: Option<u32>) -> Result<Variant> {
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

    fn read_game_file(self, community: Community, key: &str, source: String) -> Result<Variant> {
        let compiled = self.game_files.get(community, source).ok_or(Error::NotCompiled)?;
        compiled.map_err(|cause| Error::DamagedGameFile(server_game_id(key).unwrap_or(key).to_owned(), cause))
    }

    /// By title.
    pub fn server_games(self, community: Community) -> Result<Vec<ServerGame>> {
        let sql = "SELECT variant, title, summary, status = 'retired' FROM server_games
                   WHERE server_id = ? AND status IN ('current', 'retired') ORDER BY title";
        self.rows(sql, [community], |row| {
            let (key, title, summary, is_retired) = row.try_into()?;
            Ok(ServerGame { key, title, summary, is_retired })
        })
    }

    pub fn count_game_files(self, community: Community) -> Result<u32> {
        self.one("SELECT count(*) FROM server_games WHERE server_id = ? AND status != 'draft'", [community])
    }

    /// A file that waits for a moderator to confirm it.
    pub fn draft(self, community: Community, id: u32) -> Result<Option<Variant>> {
        let sql = "SELECT variant, source FROM server_games WHERE server_id = ? AND id = ? AND status = 'draft'";
        let found: Option<(String, String)> = self.row(sql, params![community, id], |row| row.try_into())?;
        found.map(|(key, source)| self.read_game_file(community, &key, source)).transpose()
    }
}

impl Writer<'_> {
    /// A server has one draft at a time. Returns this one's id.
    pub fn add_draft(self, community: Community, variant: &Variant) -> Result<u32> {
        self.run("DELETE FROM server_games WHERE server_id = ? AND status = 'draft'", [community])?;
        self.add_game_file(community, variant, "draft")
    }

    /// Stores a version that new games do not follow, unless it is there already. Returns its revision.
    pub fn keep_earlier_version(self, community: Community, variant: &Variant) -> Result<u32> {
        let known = self.first(REVISION_OF, params![community, variant, variant.source()])?;
        known.map_or_else(|| self.add_game_file(community, variant, "replaced"), Ok)
    }

    fn add_game_file(self, community: Community, variant: &Variant, status: &str) -> Result<u32> {
        self.game_files.keep(variant);
        self.run("INSERT OR IGNORE INTO servers (id) VALUES (?)", [community])?;
        let sql = "INSERT INTO server_games VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING id";
        self.one(sql, params![community, variant, status, variant.title(), variant.summary(), variant.source()])
    }

    /// Makes a draft the version that new games follow. An earlier one stays for as long as a game was played by it.
    pub fn adopt_draft(self, community: Community, id: u32, variant: &Variant) -> Result<()> {
        let sql = "UPDATE server_games SET status = iif(id = ?3, 'current', 'replaced') WHERE server_id = ?1 AND variant = ?2";
        self.run(sql, params![community, variant, id])?;
        self.delete_unplayed(community)
    }

    pub fn retire_server_game(self, community: Community, key: &str) -> Result<()> {
        let sql =
            "UPDATE server_games SET status = 'retired' WHERE server_id = ? AND variant = ? AND status = 'current'";
        self.run(sql, params![community, key])?;
        self.delete_unplayed(community)
    }

    /// A retired version is also kept while an earlier one was played, since its game's ratings go by its name.
    fn delete_unplayed(self, community: Community) -> Result<()> {
        let sql = "WITH used AS (SELECT variant, revision FROM games WHERE server_id = ?1
                                 UNION SELECT variant, revision FROM tournaments WHERE server_id = ?1)
                   DELETE FROM server_games WHERE server_id = ?1 AND (
                       status = 'replaced' AND (variant, id) NOT IN used
                       OR status = 'retired' AND variant NOT IN (SELECT variant FROM used))";
        self.run(sql, [community]).map(drop)
    }
}
