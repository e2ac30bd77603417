//! What moderators have done.

use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};

use crate::game::{ChannelId, Community, GameId, Moment, Player, PlayerId, RoleId, ServerId, TimeControl};
use crate::language::Language;
use crate::store::db::stored_as_json;
use crate::store::{Reader, Result, Writer};

/// One of a server's settings, with its new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    /// Whether games may start in a channel. While none is allowed, all are.
    GameChannel(ChannelId, bool),
    PlayerRole(Option<RoleId>),
    TimeControl(TimeControl),
    AlwaysThreads(bool),
    GameCap(u32),
    LobbyRole(Option<RoleId>),
    ResultsChannel(Option<ChannelId>),
    DigestChannel(Option<ChannelId>),
    Language(Language),
}

/// Stored as JSON, so a later release must still read every variant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ModeratorAction {
    Set(Setting),
    /// This and the next have a target.
    Barred,
    Unbarred,
    CalledOff(GameId),
    Drew(GameId),
    /// To the side with this name.
    Awarded(GameId, String),
    Voided(GameId),
    Moved(GameId, ChannelId),
    CancelledTournament(ChannelId),
    /// It has a target.
    RemovedEntrant(ChannelId),
    SetDailyPuzzle(Option<ChannelId>),
    /// This and the next two hold the id of one of the server's own games.
    AddedGame(String),
    UpdatedGame(String),
    RetiredGame(String),
    /// Release 1.0.0 stored its own words.
    Recorded(String),
}

stored_as_json!(ModeratorAction);

#[derive(Clone, Debug)]
pub struct LogEntry {
    pub server: ServerId,
    pub at: Moment,
    pub actor: Player,
    pub action: ModeratorAction,
    pub target: Option<Player>,
}

impl Reader<'_> {
    /// The newest first.
    pub fn log_entries(self, server: ServerId, most: usize) -> Result<Vec<LogEntry>> {
        self.entries("SELECT * FROM admin_log WHERE server_id = ? ORDER BY id DESC LIMIT ?", params![server, most])
    }

    /// What a player has done as a moderator, and what was done to them.
    pub fn log_entries_about(self, player: PlayerId) -> Result<Vec<LogEntry>> {
        self.entries("SELECT * FROM admin_log WHERE ? IN (actor_id, target_id)", [player])
    }

    fn entries(self, sql: &str, params: impl Params) -> Result<Vec<LogEntry>> {
        let entry = |(_, server, at, actor, action, target): (i64, _, _, _, _, Option<PlayerId>)| {
            let player = |id| self.player(id, Community::Server(server));
            Ok(LogEntry { server, at, actor: player(actor)?, action, target: target.map(player).transpose()? })
        };
        self.rows(sql, params, |row| row.try_into())?.into_iter().map(entry).collect()
    }
}

impl Writer<'_> {
    pub fn log(self, LogEntry { server, at, actor, action, target }: &LogEntry) -> Result<()> {
        let sql = "INSERT INTO admin_log (server_id, at, actor_id, action, target_id) VALUES (?, ?, ?, ?, ?)";
        self.run(sql, params![server, at, actor.id, action, target.as_ref().map(|target| target.id)]).map(drop)
    }
}
