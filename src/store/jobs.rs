//! Background work. A job is stored in the transaction that causes it, and deleted once it is done.

use rusqlite::{params, params_from_iter};

use super::columns::{Millis, stored_as_ids, stored_as_words};
use super::error::Result;
use super::transaction::{Reader, Writer};
use crate::game::{DailyId, Event, GameId, Moment, PlayerId, RoleId, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct JobId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Game(GameId),
    /// A game, as one person is told of it by direct message.
    Reader(GameId, PlayerId),
    Tournament(TournamentId),
    Daily(DailyId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JobKind {
    /// Make the game's thread.
    Thread,
    /// Tell the game's channel what has happened, and show how the game stands.
    News,
    DrawOffer,
    TakebackOffer,
    Reminder,
    /// Show the final board in the server's results channel.
    Result,
    /// Make sure that the game's channel is still there, before someone loses on time.
    ChannelCheck,
    /// Tell someone who asked for it of a lobby, by direct message.
    Alert,
    /// Show how a tournament stands.
    Standings,
    /// Post a daily puzzle, or bring its count of solvers up to date.
    DailyPuzzle,
    /// Make the computer's move, at a gentle level.
    QuickSearch,
    DeepSearch,
}

/// Each has workers of its own, so that none waits behind another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    /// What only the front end can do.
    Outbox,
    QuickSearch,
    DeepSearch,
}

stored_as_ids!(JobId);
stored_as_words!(Queue { Outbox = "outbox", QuickSearch = "quick search", DeepSearch = "deep search" });
stored_as_words!(JobKind {
    Thread = "thread",
    News = "news",
    DrawOffer = "draw",
    TakebackOffer = "takeback",
    Reminder = "reminder",
    Result = "result",
    ChannelCheck = "channel check",
    Alert = "alert",
    Standings = "standings",
    DailyPuzzle = "daily puzzle",
    QuickSearch = "quick search",
    DeepSearch = "deep search",
});

impl JobKind {
    pub fn queue(self) -> Queue {
        match self {
            Self::QuickSearch => Queue::QuickSearch,
            Self::DeepSearch => Queue::DeepSearch,
            _ => Queue::Outbox,
        }
    }
}

/// The rows that share one are done together, as one job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JobKey {
    pub subject: Subject,
    pub kind: JobKind,
}

#[derive(Clone, Copy, Debug)]
pub struct JobRow {
    pub id: JobId,
    pub kind: JobKind,
    /// What it is to tell.
    pub event: Option<Event>,
    /// Whom it is to ping.
    pub role: Option<RoleId>,
    pub created_at: Moment,
    /// `None` while it waits for its game to have a channel.
    pub due_at: Option<Moment>,
    /// How often it has failed.
    pub attempts: u32,
}

impl Subject {
    pub fn game(self) -> Option<GameId> {
        self.columns().0
    }

    fn columns(self) -> (Option<GameId>, Option<PlayerId>, Option<TournamentId>, Option<DailyId>) {
        match self {
            Self::Game(id) => (Some(id), None, None, None),
            Self::Reader(id, reader) => (Some(id), Some(reader), None, None),
            Self::Tournament(id) => (None, None, Some(id), None),
            Self::Daily(id) => (None, None, None, Some(id)),
        }
    }
}

impl Reader<'_> {
    /// The oldest first. A game's include those of its readers.
    pub fn jobs_of(self, subject: Subject) -> Result<Vec<JobRow>> {
        let (sql, ids) = match subject {
            Subject::Game(id) => ("SELECT * FROM jobs WHERE game_id = ? ORDER BY id", vec![id.0]),
            Subject::Reader(id, reader) => {
                ("SELECT * FROM jobs WHERE game_id = ? AND reader_id = ? ORDER BY id", vec![id.0, reader.0])
            }
            Subject::Tournament(id) => ("SELECT * FROM jobs WHERE tournament_id = ? ORDER BY id", vec![id.0]),
            Subject::Daily(id) => ("SELECT * FROM jobs WHERE daily_id = ? ORDER BY id", vec![id.0]),
        };
        self.rows(sql, params_from_iter(ids), |row| {
            Ok(JobRow {
                id: row.get("id")?,
                kind: row.get("kind")?,
                // A damaged event goes untold, and holds up nothing else.
                event: row.get("event").unwrap_or_default(),
                role: row.get("role_id")?,
                created_at: row.get::<_, Millis<Moment>>("created_at_ms")?.0,
                due_at: row.get("due_at")?,
                attempts: row.get("attempts")?,
            })
        })
    }

    /// One key for each row, the longest due first.
    pub fn jobs_due(self, queue: Queue, now: Moment, most: usize) -> Result<Vec<JobKey>> {
        let sql = "SELECT game_id, reader_id, tournament_id, daily_id, kind FROM jobs WHERE queue = ? AND due_at <= ? ORDER BY due_at, id LIMIT ?";
        self.rows(sql, params![queue, now, most], |row| {
            let subject = match (row.get("game_id")?, row.get("reader_id")?) {
                (Some(game), None) => Subject::Game(game),
                (Some(game), Some(reader)) => Subject::Reader(game, reader),
                (None, _) => match row.get("daily_id")? {
                    Some(daily) => Subject::Daily(daily),
                    None => Subject::Tournament(row.get("tournament_id")?),
                },
            };
            Ok(JobKey { subject, kind: row.get("kind")? })
        })
    }

    /// In one queue, or in all.
    pub fn count_jobs(self, queue: Option<Queue>) -> Result<u32> {
        self.one("SELECT count(*) FROM jobs WHERE queue = coalesce(?, queue)", [queue])
    }
}

impl Writer<'_> {
    pub fn add_job(self, key: JobKey, event: Option<Event>, role: Option<RoleId>, now: Moment) -> Result<()> {
        let ((game, reader, tournament, daily), kind) = (key.subject.columns(), key.kind);
        let sql = "INSERT INTO jobs (game_id, reader_id, tournament_id, daily_id, kind, queue, event, role_id,
                       created_at_ms, due_at, attempts)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)";
        self.run(sql, params![game, reader, tournament, daily, kind, kind.queue(), event, role, Millis(now), now])
            .map(drop)
    }

    pub fn reschedule_job(self, id: JobId, due_at: Option<Moment>, attempts: u32) -> Result<()> {
        self.run("UPDATE jobs SET due_at = ?, attempts = ? WHERE id = ?", params![due_at, attempts, id]).map(drop)
    }

    pub fn delete_job(self, id: JobId) -> Result<()> {
        self.run("DELETE FROM jobs WHERE id = ?", [id]).map(drop)
    }

    /// Makes everything that is waiting to be retried due at once.
    pub fn hasten_jobs(self, now: Moment) -> Result<()> {
        self.run("UPDATE jobs SET due_at = ?1 WHERE due_at > ?1", [now]).map(drop)
    }
}
