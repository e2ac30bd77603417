//! People's private boards, with the positions that they have shared and the files that they have uploaded.

use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use crate::engine::Seat;
use crate::engine::notation::pgn::{Annotation, Annotations};
use crate::engine::session::{Node, Rank, Tree};
use crate::game::{ChannelId, Community, GameId, PlayerId, StudyId};
use crate::store::db::{stored_as, stored_as_ids, stored_as_json, stored_as_words};
use crate::store::{Reader, Result, Writer};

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

/// All of a study that may hold someone's words.
#[derive(Clone, Debug, Default)]
pub struct StudyText {
    /// It never changes, and is empty in a study that follows a hosted game.
    pub pgn: String,
    pub notebook: Notebook,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notebook {
    pub name: String,
    pub annotations: Annotations,
    /// The latest last.
    pub undo: Vec<Revert>,
}

/// What one edit changed, as it was before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revert {
    pub node: Node,
    pub ranks: Vec<(Node, Rank)>,
    pub annotations: Vec<(Node, Option<Annotation>)>,
}

/// Enough of a board to find it again.
#[derive(Clone, Debug)]
pub struct StudyEntry {
    pub id: StudyId,
    pub name: String,
    /// The hosted game that it follows.
    pub game: Option<GameId>,
    /// The beginning of its PGN.
    pub tags: String,
    pub moves: usize,
}

stored_as_ids!(StudyId);
stored_as_json!(Tree);
stored_as_json!(Notebook);
stored_as!(Node, u32, |node| node.0 as u32, |number| Some(Self(number as usize)));
stored_as_words!(StudyKind { Board = "board", Share = "share", Upload = "upload" });

impl Reader<'_> {
    pub fn study(self, id: StudyId) -> Result<Option<StudyRow>> {
        self.row("SELECT * FROM studies WHERE id = ?", [id], read_study)
    }

    pub fn study_text(self, id: StudyId) -> Result<Option<StudyText>> {
        self.row("SELECT pgn, notebook FROM study_texts WHERE study_id = ?", [id], |row| {
            Ok(StudyText { pgn: row.get(0)?, notebook: row.get(1)? })
        })
    }

    pub fn notebook(self, id: StudyId) -> Result<Notebook> {
        Ok(self.first("SELECT notebook FROM study_texts WHERE study_id = ?", [id])?.unwrap_or_default())
    }

    /// A player's boards in a server, the latest first. Those of games count only once they have been written in.
    pub fn studies_of(self, player: PlayerId, community: Community) -> Result<Vec<StudyEntry>> {
        let sql = "SELECT id, coalesce(iif(json_valid(notebook), notebook ->> 'name', NULL), ''), iif(pgn = '', game_id, NULL),
                substr(pgn, 1, 600), iif(json_valid(tree), json_array_length(tree), 0)
            FROM studies JOIN study_texts ON study_id = id
            WHERE player_id = ? AND +server_id IS ? AND kind = 'board' ORDER BY last_used DESC";
        self.rows(sql, params![player, community], |row| {
            let (id, name, game, tags, moves) = row.try_into()?;
            Ok(StudyEntry { id, name, game, tags, moves })
        })
    }

    /// A player's boards and shares that have a text: when each was last used, and its bytes. The least recent first.
    pub fn study_sizes(self, player: PlayerId) -> Result<Vec<(i64, usize)>> {
        let sql = "SELECT last_used, octet_length(pgn) + octet_length(notebook)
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
        let sql = "SELECT id FROM studies WHERE player_id = ? AND +server_id IS ? AND +game_id = ? AND NOT EXISTS (SELECT 1 FROM study_texts WHERE study_id = id AND pgn != '') ORDER BY id DESC";
        self.first(sql, params![player, community, game])
    }
}

impl Writer<'_> {
    pub fn add_study(self, row: &StudyRow, text: Option<&StudyText>) -> Result<StudyId> {
        let sql = "INSERT INTO studies VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let StudyRow { kind, player, community, channel, game, tree, node, facing } = row;
        let id = self
            .one(sql, params![kind, player, community, channel, game, tree, node, facing, self.next_use(*player)?])?;
        text.map_or(Ok(()), |text| self.save_text(id, &text.pgn, &text.notebook))?;
        Ok(id)
    }

    pub fn save_notebook(self, id: StudyId, notebook: &Notebook) -> Result<()> {
        self.save_text(id, "", notebook)
    }

    /// A `pgn` that is there already stays. The padding keeps names out of the part of a row that SQLite moves about,
    /// and leaves copies of.
    fn save_text(self, id: StudyId, pgn: &str, notebook: &Notebook) -> Result<()> {
        let sql = "INSERT INTO study_texts SELECT ?1, zeroblob(page_size), ?2, ?3 FROM pragma_page_size WHERE TRUE
            ON CONFLICT DO UPDATE SET notebook = ?3";
        self.run(sql, params![id, pgn, notebook]).map(drop)
    }

    pub fn delete_study(self, id: StudyId) -> Result<()> {
        self.run("DELETE FROM studies WHERE id = ?", [id]).map(drop)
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
