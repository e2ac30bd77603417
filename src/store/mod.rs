//! The SQLite file. All SQL is here, and every write is one transaction on one thread.

mod db;
mod games;
mod jobs;
mod lobby;
mod people;
mod play;
mod puzzles;
mod ratings;
mod servers;
mod study;
mod tournaments;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

pub use db::{
    Condition, Error, OpenError, Outage, PARTIAL, Reader, Restored, Result, Shard, Writer, backup, inspect, restore,
    screen_user,
};
pub use games::Outline;
pub use jobs::{JobId, JobKey, JobKind, JobRow, Queue, Subject};
pub use play::{LinkKey, LinkRow};
pub use puzzles::{DailyRow, PuzzleRow, Solver, Try};
pub use ratings::{LeaderboardRow, PastGame, Ranking, RatedGame, RatingChange, Tally};
pub use servers::{DailyPlan, DigestPlan, LogEntry, ModeratorAction, Server, ServerGame, Setting};
pub use study::{Notebook, Revert, Reviewed, Shelf, StudyEntry, StudyKind, StudyRow, StudyText};
pub use tournaments::{Cancellation, Entrant, Recurring, Stage, Tournament, TournamentGame};

use crate::game::Moment;
use crate::pool::{Pool, PoolConfig, PoolError, Priority};
use db::{Compiler, GameFiles, Users, copies, file, opening};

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
    users: Arc<Users>,
    compiler: Compiler,
    path: PathBuf,
    /// Keeps a second copy of the bot away.
    _lock: std::fs::File,
}

impl Store {
    /// Creates the file if need be, and migrates it. `first` reads what the caller needs before it can go on.
    pub fn open<T>(path: &Path, first: impl FnOnce(Reader<'_>) -> Result<T>) -> Result<(Self, T), OpenError> {
        let (lock, users) = (file::lock(path)?, Arc::<Users>::default());
        let connection = opening::open_for_writing(path)?;
        let reader = Reader { connection: &connection, users: &users, game_files: &GameFiles::default() };
        reader.index_users()?;
        let found = first(reader)?;
        let writer = Pool::start(POOL, [connection])?;
        let readers = (0..READERS).map(|_| file::open_for_reading(path)).collect::<Result<Vec<_>, _>>()?;
        let (readers, compiler) = (Pool::start(POOL, readers)?, Compiler::new());
        Ok((Self { writer, readers, users, compiler, path: path.to_owned(), _lock: lock }, found))
    }

    /// Runs `work` in one transaction, which is committed if it succeeds. Its result then passes through `committed`,
    /// even if the caller has stopped waiting.
    pub async fn write<T, U, E>(
        &self,
        durability: Durability,
        mut work: impl FnMut(Writer<'_>) -> Result<T, E> + Send + 'static,
        committed: impl Fn(T) -> U + Send + 'static,
    ) -> Result<U, E>
    where
        U: Send + 'static,
        E: From<Error> + From<PoolError> + Send + 'static,
    {
        let synchronous = if durability == Durability::Full { "FULL" } else { "NORMAL" };
        let attempt = move |connection: &mut Connection, users: &Users, files: &GameFiles| {
            connection.pragma_update(None, "synchronous", synchronous).map_err(Error::from)?;
            in_transaction(connection, users, files, TransactionBehavior::Immediate, |reader| work(Writer(reader)))
                .map(&committed)
        };
        self.with_game_files(&self.writer, attempt).await
    }

    /// Runs `work` on one unchanging view of the file, beside any write.
    pub async fn read<T, E>(&self, mut work: impl FnMut(Reader<'_>) -> Result<T, E> + Send + 'static) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + From<PoolError> + Send + 'static,
    {
        let attempt = move |connection: &mut Connection, users: &Users, files: &GameFiles| {
            in_transaction(connection, users, files, TransactionBehavior::Deferred, &mut work)
        };
        self.with_game_files(&self.readers, attempt).await
    }

    /// Makes an attempt again and again, until it has every game file that it needs.
    async fn with_game_files<T, E>(
        &self,
        pool: &Pool<Connection>,
        mut attempt: impl FnMut(&mut Connection, &Users, &GameFiles) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<PoolError> + Send + 'static,
    {
        let mut files = self.compiler.files();
        loop {
            let users = Arc::clone(&self.users);
            let (result, used, again) =
                pool.run(move |connection| (attempt(connection, &users, &files), files, attempt)).await?;
            if !used.lacks_any() {
                return result;
            }
            (files, attempt) = (self.compiler.compile_missing(used).await?, again);
        }
    }

    /// Removes the copies that an upgrade or a restore has left beside the database: all, or those made before a moment.
    pub fn remove_copies(&self, made_before: Option<Moment>) -> std::io::Result<()> {
        copies::remove(&self.path, made_before)
    }

    /// Moves the write-ahead log into the file and empties it. Returns whether no reader stood in the way.
    pub async fn empty_log<E: From<Error> + From<PoolError>>(&self) -> Result<bool, E> {
        Ok(self.writer.run(|connection| file::empty_log(connection)).await??)
    }
}

fn in_transaction<T, E: From<Error>>(
    connection: &mut Connection,
    users: &Users,
    game_files: &GameFiles,
    behaviour: TransactionBehavior,
    work: impl FnOnce(Reader<'_>) -> Result<T, E>,
) -> Result<T, E> {
    let transaction = connection.transaction_with_behavior(behaviour).map_err(Error::from)?;
    let value = work(Reader { connection: &transaction, users, game_files })?;
    // Work may pass over a game that it cannot load.
    if game_files.lacks_any() {
        return Err(Error::NotCompiled.into());
    }
    transaction.commit().map_err(Error::from)?;
    Ok(value)
}
