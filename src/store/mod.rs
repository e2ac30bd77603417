//! The SQLite file. All SQL is here, and every write is one transaction on one thread.

mod admin_log;
mod careers;
mod columns;
mod daily_puzzles;
mod error;
mod file;
mod game_lists;
mod games;
mod jobs;
mod leaderboards;
mod links;
mod local;
mod offers;
mod players;
mod privacy;
mod puzzles;
mod ratings;
mod reviews;
mod rivals;
mod servers;
mod studies;
mod tournaments;
mod transaction;
mod uptime;
mod variants;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use admin_log::{Action, LogEntry, Setting};
pub use careers::PastGame;
pub use daily_puzzles::{DailyRow, Try};
pub use error::{Error, Result};
pub use file::{Condition, OpenError, PARTIAL, backup, inspect};
pub use games::Outline;
pub use jobs::{JobId, JobKey, JobKind, JobRow, Queue, Subject};
pub use leaderboards::{LeaderboardRow, Ranking, Tally};
pub use links::LinkKey;
pub use puzzles::PuzzleRow;
pub use ratings::{RatedGame, RatingChange};
pub use reviews::Reviewed;
use rusqlite::{Connection, TransactionBehavior};
pub use servers::{DailyPlan, Server};
pub use studies::{StudyKind, StudyRow};
pub use tournaments::{Entrant, Stage, Tournament, TournamentGame};
use transaction::Caches;
pub use transaction::{Reader, Writer};
pub use uptime::{Outage, Shard};
pub use variants::ServerGame;

use crate::pool::{Pool, PoolConfig, PoolError, Priority};

const READERS: usize = 2;
/// Turning work away after a second leaves time to say so within Discord's three.
const POOL: PoolConfig =
    PoolConfig { name: "store", queue: 512, patience: Duration::from_secs(1), priority: Priority::Normal };

/// Whether a commit waits for the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// It survives a power cut. Everything that people are told is written so.
    Full,
    /// A power cut may undo it, which must be harmless: a message is sent again, say.
    Lazy,
}

pub struct Store {
    writer: Pool<Connection>,
    readers: Pool<Connection>,
    caches: Arc<Caches>,
    /// Keeps a second copy of the bot away.
    _lock: std::fs::File,
}

impl Store {
    /// Creates the file if need be, and migrates it. `first` reads what the caller needs before it can go on.
    pub fn open<T>(path: &Path, first: impl FnOnce(Reader<'_>) -> Result<T>) -> Result<(Self, T), OpenError> {
        let (lock, caches) = (file::lock(path)?, Arc::<Caches>::default());
        let connection = file::open_for_writing(path)?;
        let reader = Reader { connection: &connection, caches: &caches };
        reader.index_users()?;
        let found = first(reader)?;
        let writer = Pool::start(POOL, [connection])?;
        let readers = (0..READERS).map(|_| file::open_for_reading(path)).collect::<Result<Vec<_>, _>>()?;
        Ok((Self { writer, readers: Pool::start(POOL, readers)?, caches, _lock: lock }, found))
    }

    /// Runs `work` in one transaction, which is committed if it succeeds.
    pub async fn write<T, E>(
        &self,
        durability: Durability,
        work: impl FnOnce(Writer<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + From<PoolError> + Send + 'static,
    {
        let synchronous = if durability == Durability::Full { "FULL" } else { "NORMAL" };
        let caches = Arc::clone(&self.caches);
        let transact = move |connection: &mut Connection| {
            connection.pragma_update(None, "synchronous", synchronous).map_err(Error::from)?;
            in_transaction(connection, &caches, TransactionBehavior::Immediate, |reader| work(Writer(reader)))
        };
        self.writer.run(transact).await?
    }

    /// Runs `work` on one unchanging view of the file, beside any write.
    pub async fn read<T, E>(&self, work: impl FnOnce(Reader<'_>) -> Result<T, E> + Send + 'static) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + From<PoolError> + Send + 'static,
    {
        let caches = Arc::clone(&self.caches);
        self.readers
            .run(move |connection| in_transaction(connection, &caches, TransactionBehavior::Deferred, work))
            .await?
    }

    /// Moves the write-ahead log into the file and empties it. Returns whether no reader stood in the way.
    pub async fn empty_log<E: From<Error> + From<PoolError>>(&self) -> Result<bool, E> {
        Ok(self.writer.run(|connection| file::empty_log(connection)).await??)
    }
}

fn in_transaction<T, E: From<Error>>(
    connection: &mut Connection,
    caches: &Caches,
    behaviour: TransactionBehavior,
    work: impl FnOnce(Reader<'_>) -> Result<T, E>,
) -> Result<T, E> {
    let transaction = connection.transaction_with_behavior(behaviour).map_err(Error::from)?;
    let value = work(Reader { connection: &transaction, caches })?;
    transaction.commit().map_err(Error::from)?;
    Ok(value)
}
