//! What is owed. A duty is stored in the transaction that causes it, and deleted once it is done.

use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::db::stored_as;
use super::{Db, DutyId, GameId, OfferId, Result, RoleId, TournamentId};
use crate::session::clock::Seconds;

/// Stored as JSON, so a later release must still read every variant. Seats are given by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Duty {
    /// Make the game's thread.
    Thread,
    /// Show the lobby, and ping those invited, or the role that waits for lobbies.
    Lobby {
        call: Option<RoleId>,
    },
    /// Show the board, with the moves from number `since` on, counted from 0.
    Board {
        since: usize,
        news: News,
    },
    Offer(OfferId),
    /// Warn the mover of the deadline or, with no clock, tell the rivals that they may claim.
    Reminder {
        serial: u32,
    },
    /// Say that the game ended with no result.
    Closed(Closing),
    /// Show the final board in the server's results channel.
    Result,
    /// Make the computer's move.
    Think {
        serial: u32,
    },
    /// Show how a tournament stands.
    Bulletin,
}

/// Why a board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Started,
    Moved,
    Resigned {
        seat: usize,
    },
    TimedOut {
        seat: usize,
    },
    TakenBack {
        seat: usize,
    },
    /// By agreement, or by a moderator.
    Settled,
    Resumed,
    /// Someone asked to see it again.
    Unchanged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closing {
    Declined {
        seat: usize,
    },
    Cancelled,
    Expired,
    /// Someone left, or ran out of time, before their first move.
    Unbegun {
        seat: usize,
    },
    Moderated,
}

stored_as!(Duty, String, |duty| serde_json::json!(duty).to_string(), |json| serde_json::from_str(&json).ok());

/// What a duty is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Game(GameId),
    Tournament(TournamentId),
}

#[derive(Clone, Copy, Debug)]
pub struct Owed {
    pub subject: Subject,
    pub duty: Duty,
    /// How often it has failed.
    pub attempts: u32,
}

impl Db<'_> {
    pub fn owe(self, subject: Subject, duty: Duty, now: Seconds) -> Result<DutyId> {
        let (game, tournament) = match subject {
            Subject::Game(id) => (Some(id), None),
            Subject::Tournament(id) => (None, Some(id)),
        };
        let sql = "INSERT INTO duties (game_id, tournament_id, duty, is_thought, due_at, attempts)
                   VALUES (?, ?, ?, ?, ?, 0) RETURNING id";
        self.one(sql, params![game, tournament, duty, matches!(duty, Duty::Think { .. }), now])
    }

    pub fn owed(self, id: DutyId) -> Result<Option<Owed>> {
        self.row("SELECT game_id, tournament_id, duty, attempts FROM duties WHERE id = ?", [id], |row| {
            let subject = match row.get(0)? {
                Some(game) => Subject::Game(game),
                None => Subject::Tournament(row.get(1)?),
            };
            Ok(Owed { subject, duty: row.get(2)?, attempts: row.get(3)? })
        })
    }

    /// The computer's moves, or all the other duties, that are due: the oldest first.
    pub fn duties_due(self, thoughts: bool, now: Seconds, most: usize) -> Result<Vec<DutyId>> {
        let sql = "SELECT id FROM duties WHERE is_thought = ? AND due_at <= ? ORDER BY due_at, id LIMIT ?";
        self.column(sql, params![thoughts, now, most])
    }

    pub fn duties_of(self, game: GameId) -> Result<Vec<(DutyId, Duty)>> {
        self.rows("SELECT id, duty FROM duties WHERE game_id = ?", [game], |row| row.try_into())
    }

    pub fn count_duties(self) -> Result<u32> {
        self.one("SELECT count(*) FROM duties", [])
    }

    /// Counts a failure, and sets the next attempt.
    pub fn postpone(self, id: DutyId, until: Seconds) -> Result<()> {
        self.run("UPDATE duties SET due_at = ?, attempts = attempts + 1 WHERE id = ?", params![until, id]).map(drop)
    }

    /// Makes everything due at once, since what made it fail may have passed.
    pub fn hasten_duties(self, now: Seconds) -> Result<()> {
        self.run("UPDATE duties SET due_at = ?1 WHERE due_at > ?1", [now]).map(drop)
    }

    pub fn drop_bulletins(self, tournament: TournamentId) -> Result<()> {
        self.run("DELETE FROM duties WHERE game_id IS NULL AND tournament_id = ?", [tournament]).map(drop)
    }

    pub fn discharge(self, id: DutyId) -> Result<()> {
        self.run("DELETE FROM duties WHERE id = ?", [id]).map(drop)
    }
}
