//! People's private boards, with the positions that they have shared and the files that they have uploaded.

use rusqlite::{Row, params};

use crate::engine::Seat;
use crate::engine::notation::pgn::Annotations;
use crate::engine::session::{Node, Tree};
use crate::game::{ChannelId, Community, GameId, PlayerId, StudyId};
use crate::store::db::{stored_as, stored_as_ids, stored_as_json, stored_as_words};
use crate::store::{Error, Reader, Result, Writer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyKind {
    Board,
    /// A line that was posted in a channel. Whoever opens it gets a copy.
    Share,
    /// A file of several games, of which one is yet to be chosen.
    Upload,
}

#[derive(Clone, Debug)]
pub struct StudyRow {
    pub kind: StudyKind,
    pub player: PlayerId,
    pub community: Community,
    /// Where it was shared.
    pub channel: Option<ChannelId>,
    /// What it is of, or was taken from.
    pub game: Option<GameId>,
    pub tree: Tree,
    /// The position that was last shown.
    pub node: Node,
    pub facing: Seat,
}

/// What a study holds unless it follows a hosted game. It never changes.
#[derive(Clone, Debug, Default)]
pub struct StudyText {
    pub pgn: String,
    pub annotations: Annotations,
}

stored_as_ids!(StudyId);
stored_as_json!(Tree);
stored_as!(Node, u32, |node| node.0 as u32, |number| Some(Self(number as usize)));
stored_as_words!(StudyKind { Board = "board", Share = "share", Upload = "upload" });

impl Reader<'_> {
    pub fn study(self, id: StudyId) -> Result<Option<StudyRow>> {
        self.row("SELECT * FROM studies WHERE id = ?", [id], read_study)
    }

    pub fn study_text(self, id: StudyId) -> Result<Option<StudyText>> {
        let sql = "SELECT pgn, annotations FROM study_texts WHERE study_id = ?";
        let Some((pgn, json)): Option<(_, String)> = self.row(sql, [id], |row| row.try_into())? else {
            return Ok(None);
        };
        let annotations = serde_json::from_str(&json).map_err(|error| Error::Damaged(error.to_string()))?;
        Ok(Some(StudyText { pgn, annotations }))
    }

    /// A player's boards and shares that have a text: when each was last used, and its bytes. The least recent first.
    pub fn study_sizes(self, player: PlayerId) -> Result<Vec<(i64, usize)>> {
        let sql = "SELECT last_used, octet_length(pgn) + octet_length(annotations)
            FROM studies JOIN study_texts ON study_id = id WHERE player_id = ? AND kind != 'upload' ORDER BY last_used";
        self.rows(sql, [player], |row| row.try_into())
    }

    /// The board that a player used last in a server.
    pub fn latest_study(self, player: PlayerId, community: Community) -> Result<Option<StudyId>> {
        let sql = "SELECT id FROM studies WHERE player_id = ? AND +server_id IS ? AND kind = 'board'
                   ORDER BY last_used DESC LIMIT 1";
        self.first(sql, params![player, community])
    }

    /// A player's board that follows a game.
    pub fn study_of(self, player: PlayerId, community: Community, game: GameId) -> Result<Option<StudyId>> {
        let sql = "SELECT id FROM studies WHERE player_id = ? AND +server_id IS ? AND +game_id = ? AND NOT EXISTS (SELECT 1 FROM study_texts WHERE study_id = id) ORDER BY id DESC";
        self.first(sql, params![player, community, game])
    }
}

impl Writer<'_> {
    pub fn add_study(self, row: &StudyRow, text: Option<&StudyText>) -> Result<StudyId> {
        let sql = "INSERT INTO studies VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let StudyRow { kind, player, community, channel, game, tree, node, facing } = row;
        let id = self
            .one(sql, params![kind, player, community, channel, game, tree, node, facing, self.next_use(*player)?])?;
        if let Some(StudyText { pgn, annotations }) = text {
            // The padding keeps names out of the part of a row that SQLite moves about, and leaves copies of.
            let sql = "INSERT INTO study_texts SELECT ?, zeroblob(page_size), ?, ? FROM pragma_page_size";
            self.run(sql, params![id, pgn, serde_json::json!(annotations).to_string()])?;
        }
        Ok(id)
    }

    pub fn delete_upload(self, player: PlayerId) -> Result<()> {
        self.run("DELETE FROM studies WHERE player_id = ? AND kind = 'upload'", [player]).map(drop)
    }

    /// Of those that [`Reader::study_sizes`] lists. Returns how many there were.
    pub fn delete_studies_up_to(self, player: PlayerId, last_used: i64) -> Result<usize> {
        let sql = "DELETE FROM studies WHERE player_id = ? AND kind != 'upload' AND last_used <= ?
            AND EXISTS (SELECT 1 FROM study_texts WHERE study_id = id)";
        self.run(sql, params![player, last_used])
    }

    /// Stores what changes about a board, and makes it the one that was used last.
    pub fn save_study(self, id: StudyId, row: &StudyRow) -> Result<()> {
        let sql = "UPDATE studies SET tree = ?, node = ?, facing = ?, last_used = ? WHERE id = ?";
        self.run(sql, params![row.tree, row.node, row.facing, self.next_use(row.player)?, id]).map(drop)
    }

    fn next_use(self, player: PlayerId) -> Result<i64> {
        self.one("SELECT 1 + coalesce(max(last_used), 0) FROM studies WHERE player_id = ?", [player])
    }
}

fn read_study(row: &Row<'_>) -> rusqlite::Result<StudyRow> {
    Ok(StudyRow {
        kind: row.get("kind")?,
        player: row.get("player_id")?,
        community: row.get("server_id")?,
        channel: row.get("channel_id")?,
        game: row.get("game_id")?,
        tree: row.get("tree")?,
        node: row.get("node")?,
        facing: row.get("facing")?,
    })
}
