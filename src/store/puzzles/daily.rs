//! The puzzles that servers have been set, and who has tried them.

use rusqlite::params;

use crate::engine::Variant;
use crate::game::{ChannelId, DailyId, MessageId, Moment, Player, PlayerId, ServerId};
use crate::store::db::stored_as_words;
use crate::store::{Reader, Result, Writer};

#[derive(Clone, Debug)]
pub struct DailyRow {
    pub id: DailyId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// Once it has been posted.
    pub message: Option<MessageId>,
    pub variant: Variant,
    /// Its place in its game's collection.
    pub number: usize,
    pub solvers: u32,
}

#[derive(Clone, Debug)]
pub struct Solver {
    pub player: Player,
    /// How many of the server's puzzles in a row they have solved on their day.
    pub streak: u32,
}

/// How far someone has come with a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Try {
    /// They may still solve it.
    Missed,
    Solved,
    Shown,
}

stored_as_words!(Try { Missed = "missed", Solved = "solved", Shown = "shown" });

impl Reader<'_> {
    /// Nothing, if it has been deleted or its game's puzzles have since been replaced.
    pub fn daily_puzzle(self, id: DailyId) -> Result<Option<DailyRow>> {
        let sql = "SELECT *, (SELECT count(*) FROM daily_tries WHERE daily_id = id AND outcome = 'solved') AS solvers
                   FROM daily_puzzles WHERE id = ?";
        let found = self.row(sql, [id], |row| {
            let (key, revision): (String, u32) = (row.get("variant")?, row.get("revision")?);
            let Some(variant) = Variant::by_id(&key).filter(|it| it.revision() == revision) else { return Ok(None) };
            Ok(Some(DailyRow {
                id,
                server: row.get("server_id")?,
                channel: row.get("channel_id")?,
                message: row.get("message_id")?,
                variant: variant.clone(),
                number: row.get("number")?,
                solvers: row.get("solvers")?,
            }))
        })?;
        Ok(found.flatten())
    }

    /// The first to solve it.
    pub fn solvers(self, daily: &DailyRow, most: usize) -> Result<Vec<Solver>> {
        let sql =
            "SELECT player_id, streak FROM daily_tries WHERE daily_id = ? AND outcome = 'solved' ORDER BY at LIMIT ?";
        let solver = |(id, streak)| Ok(Solver { player: self.player(id, daily.server.into())?, streak });
        self.rows(sql, params![daily.id, most], |row| row.try_into())?.into_iter().map(solver).collect()
    }

    /// The keys of the hosted games among a server's latest.
    pub fn games_played_in(self, server: ServerId, latest: usize) -> Result<Vec<String>> {
        let sql = "SELECT variant FROM (SELECT variant FROM games WHERE server_id = ?1 AND state = 'over' ORDER BY id DESC LIMIT ?2)
                   UNION SELECT variant FROM games WHERE server_id = ?1 AND state = 'live'";
        self.column(sql, params![server, latest])
    }

    pub fn daily_try(self, id: DailyId, player: PlayerId) -> Result<Option<Try>> {
        self.first("SELECT outcome FROM daily_tries WHERE daily_id = ? AND player_id = ?", params![id, player])
    }

    /// Those of any server that were set before a moment. Ids rise with time, so none after the first later one is read.
    pub fn daily_puzzles_before(self, moment: Moment) -> Result<Vec<DailyId>> {
        let sql = "SELECT id FROM daily_puzzles
            WHERE id < coalesce((SELECT id FROM daily_puzzles WHERE set_at >= ? ORDER BY id LIMIT 1), 1 << 62)";
        self.column(sql, [moment])
    }

    pub fn servers_owed_a_puzzle(self, now: Moment) -> Result<Vec<ServerId>> {
        self.column("SELECT id FROM servers WHERE puzzle_due_at <= ? AND removed_at IS NULL", [now])
    }
}

impl Writer<'_> {
    pub fn add_daily_puzzle(
        self,
        (server, channel): (ServerId, ChannelId),
        variant: &Variant,
        number: usize,
        now: Moment,
    ) -> Result<DailyId> {
        let sql = "INSERT INTO daily_puzzles (server_id, channel_id, variant, revision, number, set_at)
                   VALUES (?, ?, ?, ?, ?, ?) RETURNING id";
        self.one(sql, params![server, channel, variant, variant.revision(), number, now])
    }

    pub fn delete_daily_puzzle(self, id: DailyId) -> Result<()> {
        self.run("DELETE FROM daily_puzzles WHERE id = ?", [id]).map(drop)
    }

    pub fn delete_unposted_puzzles(self, server: ServerId) -> Result<()> {
        self.run("DELETE FROM daily_puzzles WHERE server_id = ? AND message_id IS NULL", [server]).map(drop)
    }

    pub fn set_daily_message(self, id: DailyId, message: MessageId) -> Result<()> {
        self.run("UPDATE daily_puzzles SET message_id = ? WHERE id = ?", params![message, id]).map(drop)
    }

    /// Returns the player's streak, if the puzzle is still there. Only a solution of the newest puzzle has one.
    pub fn note_daily_try(self, id: DailyId, player: PlayerId, outcome: Try, now: Moment) -> Result<Option<u32>> {
        let sql = "INSERT OR REPLACE INTO daily_tries SELECT id, ?1, ?2, ?3, iif(
                ?2 = 'solved' AND id = (SELECT max(id) FROM daily_puzzles WHERE server_id = own.server_id),
                1 + coalesce((SELECT streak FROM daily_tries WHERE player_id = ?1 AND daily_id = (
                    SELECT max(id) FROM daily_puzzles WHERE server_id = own.server_id AND id < own.id)), 0),
                0)
            FROM daily_puzzles own WHERE id = ?4 RETURNING streak";
        self.first(sql, params![player, outcome, now, id])
    }
}
