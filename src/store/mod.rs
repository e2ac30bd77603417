//! The SQLite file. All SQL is here, and every write is one transaction on one thread.

mod careers;
mod db;
mod duties;
mod file;
mod game;
mod games;
mod ids;
mod offers;
mod players;
mod privacy;
mod puzzles;
mod ratings;
mod servers;
mod standings;
mod tournaments;
mod uptime;

use std::path::Path;
use std::time::Duration;

pub use careers::PastGame;
pub use db::{Db, Error, Result};
pub use duties::{Closing, Duty, News, Owed, Subject};
pub use file::{OpenError, backup};
pub use game::{Chair, Game, Place, State, Terms};
pub use ids::{ChannelId, DutyId, GameId, MessageId, OfferId, PlayerId, RoleId, ServerId, TournamentId, UserId};
pub use offers::{Offer, OfferKind};
pub use players::{Player, Reminders, Settings, Vacation};
pub use puzzles::PuzzleRow;
pub use ratings::{RatedGame, RatingChange};
use rusqlite::{Connection, TransactionBehavior};
pub use servers::{LogEntry, Server};
pub use standings::{Ranking, Record, Standing, date_of};
pub use tournaments::{Entrant, Stage, Tournament};

use crate::pool::{Plan, Pool, PoolError};

const READERS: usize = 2;
/// Turning work away after a second leaves time to say so within Discord's three.
const PLAN: Plan = Plan { name: "store", queue: 512, patience: Duration::from_secs(1), yields: false };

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
    /// Keeps a second copy of the bot away.
    _lock: std::fs::File,
}

impl Store {
    /// Creates the file if need be, and migrates it.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let lock = file::lock(path)?;
        let writer = Pool::start(PLAN, [file::open_for_writing(path)?])?;
        let readers = (0..READERS).map(|_| file::open_for_reading(path)).collect::<Result<Vec<_>, _>>()?;
        Ok(Self { writer, readers: Pool::start(PLAN, readers)?, _lock: lock })
    }

    /// Runs `work` in one transaction, which is committed if it succeeds.
    pub async fn write<T, E>(
        &self,
        durability: Durability,
        work: impl FnOnce(Db<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + From<PoolError> + Send + 'static,
    {
        let synchronous = if durability == Durability::Full { "FULL" } else { "NORMAL" };
        let transact = move |connection: &mut Connection| {
            connection.pragma_update(None, "synchronous", synchronous).map_err(Error::from)?;
            in_transaction(connection, TransactionBehavior::Immediate, work)
        };
        self.writer.run(transact).await?
    }

    /// Runs `work` on one unchanging view of the file, beside any write.
    pub async fn read<T, E>(&self, work: impl FnOnce(Db<'_>) -> Result<T, E> + Send + 'static) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + From<PoolError> + Send + 'static,
    {
        self.readers.run(|connection| in_transaction(connection, TransactionBehavior::Deferred, work)).await?
    }

    /// Moves the write-ahead log into the file and empties it. Returns whether no reader stood in the way.
    pub async fn empty_log<E: From<Error> + From<PoolError>>(&self) -> Result<bool, E> {
        let checkpoint =
            |connection: &mut Connection| Db(connection).one::<bool>("PRAGMA wal_checkpoint(TRUNCATE)", []);
        Ok(!self.writer.run(checkpoint).await??)
    }
}

fn in_transaction<T, E: From<Error>>(
    connection: &mut Connection,
    behaviour: TransactionBehavior,
    work: impl FnOnce(Db<'_>) -> Result<T, E>,
) -> Result<T, E> {
    let transaction = connection.transaction_with_behavior(behaviour).map_err(Error::from)?;
    let value = work(Db(&transaction))?;
    transaction.commit().map_err(Error::from)?;
    Ok(value)
}
