//! Background work. A job is stored in the transaction that causes it, and deleted once it is done.

use std::time::Duration;

use rusqlite::{Row, params, params_from_iter};

use super::db::{Millis, Reader, Result, Writer, stored_as_ids, stored_as_words};
use crate::game::{DailyId, Event, GameId, MessageId, Moment, PlayerId, RoleId, ServerId, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct JobId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Game(GameId),
    /// A game, as one person is told of it by direct message.
    Recipient(GameId, PlayerId),
    Tournament(TournamentId),
    Daily(DailyId),
    Server(ServerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum JobKind {
    /// Make the game's thread.
    Thread,
    /// Archive the thread of a game that is over.
    Archive,
    /// Ping a player who leaves the web board, since the channel has been kept quiet for them. It is never due.
    Call,
    /// Tell the game's channel what has happened, and show how the game stands.
    News,
    DrawOffer,
    TakebackOffer,
    /// Remember the message of an offer that stands. It is never due.
    OfferMessage,
    /// Take the buttons off the message of an offer that no longer stands.
    RemoveButtons,
    /// Of a game's deadline, or of a tournament's start.
    Reminder,
    /// Show the final board in the server's results channel.
    Result,
    /// Make sure that the game's channel is still there, before someone loses on time.
    ChannelCheck,
    /// Tell someone who asked for it of a lobby, by direct message.
    Alert,
    /// Show how a tournament stands.
    Standings,
    /// Post a tournament's sign-up, or bring it up to date.
    SignUp,
    /// Tell a server of its week.
    Digest,
    /// Post a daily puzzle, or bring its solvers up to date.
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
    /// The same for threads, which Discord limits by themselves.
    Threads,
    QuickSearch,
    DeepSearch,
}

stored_as_ids!(JobId);
stored_as_words!(Queue { Outbox = "outbox", Threads = "threads", QuickSearch = "quick search", DeepSearch = "deep search" });
stored_as_words!(JobKind {
    Thread = "thread",
    Archive = "archive",
    Call = "call",
    News = "news",
    DrawOffer = "draw",
    TakebackOffer = "takeback",
    OfferMessage = "offer message",
    RemoveButtons = "remove buttons",
    Reminder = "reminder",
    Result = "result",
    ChannelCheck = "channel check",
    Alert = "alert",
    Standings = "standings",
    SignUp = "sign-up",
    Digest = "digest",
    DailyPuzzle = "daily puzzle",
    QuickSearch = "quick search",
    DeepSearch = "deep search",
});

impl JobKind {
    pub fn queue(self) -> Queue {
        match self {
            Self::QuickSearch => Queue::QuickSearch,
            Self::DeepSearch => Queue::DeepSearch,
            Self::Thread | Self::Archive => Queue::Threads,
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
    /// Whose buttons it is about.
    pub message: Option<MessageId>,
    pub created_at: Moment,
    /// `None` while it waits for its game to have a channel.
    pub due_at: Option<Moment>,
    /// The end of a wait that nothing may shorten.
    pub not_before: Option<Moment>,
    /// How often it has failed.
    pub attempts: u32,
}

impl Subject {
    pub fn game(self) -> Option<GameId> {
        if let Self::Game(id) | Self::Recipient(id, _) = self { Some(id) } else { None }
    }

    fn reader(self) -> Option<PlayerId> {
        if let Self::Recipient(_, reader) = self { Some(reader) } else { None }
    }
}

/// Does something to the jobs that make threads in the server of game `?1`.
macro_rules! threads_beside {
    ($action:literal) => {
        concat!(
            $action,
            " WHERE queue = 'threads' AND kind = 'thread'
              AND (SELECT server_id FROM games WHERE id = game_id) = (SELECT server_id FROM games WHERE id = ?1)"
        )
    };
}

fn read_key(row: &Row<'_>) -> rusqlite::Result<JobKey> {
    let subject = match (row.get("game_id")?, row.get("reader_id")?, row.get("daily_id")?) {
        (Some(game), None, _) => Subject::Game(game),
        (Some(game), Some(reader), _) => Subject::Recipient(game, reader),
        (None, _, Some(daily)) => Subject::Daily(daily),
        (None, _, None) => match row.get("server_id")? {
            Some(server) => Subject::Server(server),
            None => Subject::Tournament(row.get("tournament_id")?),
        },
    };
    Ok(JobKey { subject, kind: row.get("kind")? })
}

impl Reader<'_> {
    /// The oldest first. A game's include those of its readers.
    pub fn jobs_of(self, subject: Subject) -> Result<Vec<JobRow>> {
        let (sql, ids) = match subject {
            Subject::Game(id) => ("SELECT * FROM jobs WHERE game_id = ? ORDER BY id", vec![id.0]),
            Subject::Recipient(id, reader) => {
                ("SELECT * FROM jobs WHERE game_id = ? AND reader_id = ? ORDER BY id", vec![id.0, reader.0])
            }
            Subject::Tournament(id) => ("SELECT * FROM jobs WHERE tournament_id = ? ORDER BY id", vec![id.0]),
            Subject::Daily(id) => ("SELECT * FROM jobs WHERE daily_id = ? ORDER BY id", vec![id.0]),
            Subject::Server(id) => ("SELECT * FROM jobs WHERE server_id = ? ORDER BY id", vec![id.0]),
        };
        self.rows(sql, params_from_iter(ids), |row| {
            Ok(JobRow {
                id: row.get("id")?,
                kind: row.get("kind")?,
                // A damaged event goes untold, and holds up nothing else.
                event: row.get("event").unwrap_or_default(),
                role: row.get("role_id")?,
                message: row.get("message_id")?,
                created_at: row.get::<_, Millis<Moment>>("created_at_ms")?.0,
                due_at: row.get("due_at")?,
                not_before: row.get("not_before")?,
                attempts: row.get("attempts")?,
            })
        })
    }

    /// One key for each row, the longest due first. With threads, the servers take turns.
    pub fn jobs_due(self, queue: Queue, now: Moment, most: usize) -> Result<Vec<JobKey>> {
        let sql = if queue == Queue::Threads {
            "SELECT jobs.* FROM jobs JOIN games ON games.id = game_id WHERE queue = ? AND due_at <= ?
             ORDER BY row_number() OVER (PARTITION BY games.server_id ORDER BY due_at, jobs.id), due_at LIMIT ?"
        } else {
            "SELECT * FROM jobs WHERE queue = ? AND due_at <= ? ORDER BY due_at, id LIMIT ?"
        };
        self.rows(sql, params![queue, now, most], read_key)
    }

    /// Those that something waits for.
    pub fn count_jobs(self) -> Result<u32> {
        self.one("SELECT count(*) FROM jobs WHERE kind NOT IN ('archive', 'call', 'offer message')", [])
    }

    /// The players who are to be pinged if they leave the web board.
    pub fn calls(self) -> Result<Vec<(GameId, PlayerId)>> {
        let sql = "SELECT game_id, reader_id FROM jobs WHERE queue = 'outbox' AND due_at IS NULL AND kind = 'call'";
        self.rows(sql, [], |row| row.try_into())
    }

    /// The end of a wait that holds for a job: its own or, for a thread, any thread's in its server.
    fn wait_of(self, key: JobKey) -> Result<Option<Moment>> {
        if key.kind == JobKind::Thread {
            return self.one(threads_beside!("SELECT max(not_before) FROM jobs"), [key.subject.game()]);
        }
        let rows = self.jobs_of(key.subject)?;
        Ok(rows.iter().filter(|row| row.kind == key.kind).filter_map(|row| row.not_before).max())
    }
}

impl Writer<'_> {
    pub fn add_job(self, key: JobKey, event: Option<Event>, role: Option<RoleId>, now: Moment) -> Result<()> {
        let (JobKey { subject, kind }, game, reader) = (key, key.subject.game(), key.subject.reader());
        let (tournament, daily, server) = match subject {
            Subject::Tournament(id) => (Some(id), None, None),
            Subject::Daily(id) => (None, Some(id), None),
            Subject::Server(id) => (None, None, Some(id)),
            Subject::Game(_) | Subject::Recipient(..) => (None, None, None),
        };
        let sql =
            "INSERT INTO jobs (game_id, reader_id, tournament_id, daily_id, server_id, kind, queue, event, role_id,
                       created_at_ms, due_at, not_before, attempts)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)";
        let wait = self.wait_of(key)?.filter(|&until| until > now);
        let due_at = (kind != JobKind::Call).then(|| wait.unwrap_or(now));
        let queue = kind.queue();
        let row = params![game, reader, tournament, daily, server, kind, queue, event, role, Millis(now), due_at, wait];
        self.run(sql, row).map(drop)
    }

    pub fn add_offer_message(self, subject: Subject, offered: Event, message: MessageId, now: Moment) -> Result<()> {
        let (game, reader, kind) = (subject.game(), subject.reader(), JobKind::OfferMessage);
        let sql = "INSERT INTO jobs (game_id, reader_id, kind, queue, event, message_id, created_at_ms, attempts)
            VALUES (?, ?, ?, ?, ?, ?, ?, 0)";
        self.run(sql, params![game, reader, kind, kind.queue(), offered, message, Millis(now)]).map(drop)
    }

    /// Turns the note of an offer's message into the job of removing its buttons, and of telling if it was
    /// `accepted`. Returns that job.
    pub fn outdate_offer_message(self, id: JobId, accepted: Option<Event>, now: Moment) -> Result<Option<JobKey>> {
        let sql = "UPDATE jobs SET kind = ?, event = ?, due_at = ? WHERE id = ? RETURNING *";
        self.row(sql, params![JobKind::RemoveButtons, accepted, now, id], read_key)
    }

    /// Puts a job off, with those to which the same wait applies.
    pub fn postpone_job(self, key: JobKey, until: Moment) -> Result<()> {
        // Rounded up, so that it is not done before its time.
        let until = until + Duration::from_millis(999);
        if key.kind == JobKind::Thread {
            let sql = threads_beside!("UPDATE jobs SET due_at = ?2, not_before = ?2");
            return self.run(sql, params![key.subject.game(), until]).map(drop);
        }
        for row in self.jobs_of(key.subject)?.iter().filter(|row| row.kind == key.kind && row.due_at.is_some()) {
            self.run("UPDATE jobs SET due_at = ?2, not_before = ?2 WHERE id = ?1", params![row.id, until])?;
        }
        Ok(())
    }

    /// Has the threads of a tournament's finished games archived no later than this.
    pub fn archive_threads_by(self, tournament: TournamentId, at: Moment) -> Result<()> {
        let sql = "UPDATE jobs SET due_at = ?2, not_before = ?2
            WHERE kind = 'archive' AND due_at > ?2 AND game_id IN (SELECT id FROM games WHERE tournament_id = ?1)";
        self.run(sql, params![tournament, at]).map(drop)
    }

    pub fn reschedule_job(self, id: JobId, due_at: Option<Moment>, attempts: u32) -> Result<()> {
        self.run("UPDATE jobs SET due_at = ?, attempts = ? WHERE id = ?", params![due_at, attempts, id]).map(drop)
    }

    pub fn delete_job(self, id: JobId) -> Result<()> {
        self.run("DELETE FROM jobs WHERE id = ?", [id]).map(drop)
    }

    /// Makes everything that is waiting to be retried due at once.
    pub fn hasten_jobs(self, now: Moment) -> Result<()> {
        self.run(
            "UPDATE jobs SET due_at = max(?1, coalesce(not_before, 0)) WHERE due_at > max(?1, coalesce(not_before, 0))",
            [now],
        )
        .map(drop)
    }
}
