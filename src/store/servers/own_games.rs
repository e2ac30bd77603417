//! The games that servers have added.

use rusqlite::params;

use crate::engine::Variant;
use crate::game::Community;
use crate::store::games::REVISION_OF;
use crate::store::{Reader, Result, Writer};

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
