//! People's private boards, with the positions that they have shared and the files that they have uploaded.

use rusqlite::{Row, params};

use super::columns::{stored_as, stored_as_ids, stored_as_json, stored_as_words};
use super::error::Result;
use super::transaction::{Reader, Writer};
use crate::game::{ChannelId, GameId, PlayerId, ServerId, StudyId};
use crate::rules::Seat;
use crate::session::{Node, Tree};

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
    pub server: Option<ServerId>,
    /// Where it was shared.
    pub channel: Option<ChannelId>,
    /// What it is of, or was taken from.
    pub game: Option<GameId>,
    /// Without one, it follows its game.
    pub pgn: Option<Vec<u8>>,
    pub tree: Tree,
    /// The position that was last shown.
    pub node: Node,
    pub facing: Seat,
}

stored_as_ids!(StudyId);
stored_as_json!(Tree);
stored_as!(Node, u32, |node| node.0 as u32, |number| Some(Self(number as usize)));
stored_as_words!(StudyKind { Board = "board", Share = "share", Upload = "upload" });

impl Reader<'_> {
    pub fn study(self, id: StudyId) -> Result<Option<StudyRow>> {
        self.row("SELECT * FROM studies WHERE id = ?", [id], read_study)
    }

    /// The board that a player used last in a server.
    pub fn latest_study(self, player: PlayerId, server: Option<ServerId>) -> Result<Option<StudyId>> {
        let sql = "SELECT id FROM studies WHERE player_id = ? AND +server_id IS ? AND kind = 'board'
                   ORDER BY last_used DESC LIMIT 1";
        self.first(sql, params![player, server])
    }

    /// A player's board that follows a game.
    pub fn study_of(self, player: PlayerId, server: Option<ServerId>, game: GameId) -> Result<Option<StudyId>> {
        let sql = "SELECT id FROM studies WHERE player_id = ? AND +server_id IS ? AND +game_id = ? AND pgn IS NULL";
        self.first(sql, params![player, server, game])
    }
}

impl Writer<'_> {
    /// Of a player's studies of one kind, only the `most` that were used last are kept.
    pub fn add_study(self, row: &StudyRow, most: usize) -> Result<StudyId> {
        let sql = "DELETE FROM studies WHERE id IN (
                       SELECT id FROM studies WHERE player_id = ? AND kind = ? ORDER BY last_used DESC LIMIT -1 OFFSET ?)";
        self.run(sql, params![row.player, row.kind, most - 1])?;
        let sql = "INSERT INTO studies VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let StudyRow { kind, player, server, channel, game, pgn, tree, node, facing } = row;
        self.one(sql, params![kind, player, server, channel, game, pgn, tree, node, facing, self.next_use(*player)?])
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
        server: row.get("server_id")?,
        channel: row.get("channel_id")?,
        game: row.get("game_id")?,
        pgn: row.get("pgn")?,
        tree: row.get("tree")?,
        node: row.get("node")?,
        facing: row.get("facing")?,
    })
}
