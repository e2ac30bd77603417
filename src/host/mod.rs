//! The use cases, a folder for each feature. The files here, `games` and `jobs` are what they share.

mod access;
mod caller;
mod fair_play;
mod games;
mod jobs;
mod languages;
mod limits;
mod lobby;
mod people;
mod play;
mod puzzles;
mod quota;
mod ratings;
mod refusal;
mod servers;
mod study;
mod time;
mod tournaments;
mod transaction;
mod uptime;
mod variants;

use std::path::Path;
use std::sync::Arc;

use futures_util::TryFutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::broadcast;

pub use access::{Sight, Viewpoint};
pub use caller::{Caller, Member, Obstacle, Permission};
pub use games::Target;
pub use jobs::{Announcement, Change, DailyPuzzle, DirectMessage, Failure, Job, Receipt, Recipient, Task, Topic};
pub use languages::Languages;
pub use lobby::{Challenge, DEFAULT_GAME_CAP, GameList, Openness, Sought};
pub use people::{PersonalData, Preferences};
pub use play::{Audience, GameView, Link, Sequel, Standstill, Visitor};
pub use puzzles::{Attempt, PuzzleProgress, PuzzleState};
pub use quota::Limit;
pub use ratings::{Leaderboard, Profile};
pub use refusal::{Error, Refusal, Result, Unrated};
pub use servers::{Decision, Digest, Draft, MAX_SERVER_GAMES};
pub use study::{Edit, LibraryMove, MAX_SHELF, MAX_UPLOAD_BYTES, ReviewProgress, Reviewing, Studied, Study, Upload};
pub use time::Time;
pub use tournaments::{Champions, Fixture, Season, Standings, TournamentPlan};
pub use transaction::{Query, Transaction, Update};

use crate::pool::{Erased, FairPool, Owner, Priority};
use crate::store::{self, Durability, OpenError, Shard, Store, Writer};
use access::{may_see, sight};
use fair_play::{Cleared, Purpose, Question};
use limits::Limits;
use play::{Presence, run_searches};
use refusal::{MAX_LEGAL_MOVES, require, require_within_limit, unless_damaged};
use transaction::Shared;
use uptime::Uptime;

/// How many people's work can be under way at once in each pool. A deep search and a review hold the most memory.
const QUICK_THREADS: usize = 32;
const DEEP_THREADS: usize = 8;
const REVIEW_THREADS: usize = 8;
/// How many updates a subscriber may fall behind before it misses some.
const UPDATE_BACKLOG: usize = 1024;

pub struct Host {
    store: Store,
    shared: Arc<Shared>,
    /// For all that someone waits for: reading their files, the gentle levels, hints, and their private messages.
    quick_pool: FairPool,
    /// For the deep levels, and for finding puzzles.
    deep_pool: FairPool,
    /// It gives way even to the computer's moves in live games.
    review_pool: FairPool,
    limits: Limits,
    presence: Presence,
    updates: broadcast::Sender<Update>,
}

impl Host {
    /// Every clock stands still until [`Self::report_shards`] says that people can move.
    pub fn open(database: &Path, time: Time) -> Result<Arc<Self>, OpenError> {
        let (store, (outages, alive_at)) = Store::open(database, |db| Ok((db.outages()?, db.alive_at()?)))?;
        let uptime = Uptime::resume(outages, alive_at, &time);
        Ok(Arc::new(Self {
            store,
            limits: Limits::new(&time),
            shared: Arc::new(Shared { time, uptime, leases: Arc::default() }),
            quick_pool: FairPool::new("work", QUICK_THREADS, Priority::Low),
            deep_pool: FairPool::new("search", DEEP_THREADS, Priority::Lower),
            review_pool: FairPool::new("review", REVIEW_THREADS, Priority::Lowest),
            presence: Presence::default(),
            updates: broadcast::Sender::new(UPDATE_BACKLOG),
        }))
    }

    pub fn time(&self) -> &Time {
        &self.shared.time
    }

    /// Whether a write has failed for want of the disk or the lock, and none has been tried with success since.
    pub fn is_database_failing(&self) -> bool {
        self.shared.uptime.is_database_failing()
    }

    /// The shards on which nobody can move just now.
    pub fn shards_down(&self) -> Vec<Shard> {
        self.shared.uptime.shards_down()
    }

    /// Keeps the deadlines and makes the computer's moves, for ever.
    pub async fn run(self: Arc<Self>) {
        tokio::join!(self.run_deadlines(), run_searches(&self), self.limits.run_pruning());
    }

    /// What happens in every game from now on, each time just after its commit.
    pub fn subscribe(&self) -> broadcast::Receiver<Update> {
        self.updates.subscribe()
    }

    /// Does work that may be heavy, off the async threads and behind nobody's but its owner's.
    pub async fn work<T: Send + 'static>(&self, owner: Owner, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        Ok(self.quick_pool.run(owner, work).await?)
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Query<'_>) -> Result<T> + Clone + Send + 'static,
    ) -> Result<T> {
        self.read_erased(Box::new(move |query| work.clone()(query).map(Erased::new))).await.map(Erased::restore)
    }

    fn read_erased(&self, mut work: ErasedRead) -> BoxFuture<'_, Result<Erased>> {
        let shared = Arc::clone(&self.shared);
        Box::pin(self.store.read(move |db| work(&Query::new(db, &shared))))
    }

    /// Runs a use case that changes something. When this returns, the change is on disk.
    pub async fn write<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.commit(Durability::Full, erased(work)).await.map(Erased::restore)
    }

    /// The same for bookkeeping, whose loss in a power cut would do no harm.
    pub async fn write_lazily<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        self.commit(Durability::Lazy, erased(work)).await.map(Erased::restore)
    }

    fn commit(&self, durability: Durability, mut work: ErasedWrite) -> BoxFuture<'_, Result<Erased>> {
        let shared = Arc::clone(&self.shared);
        let updates = self.updates.clone();
        let transact = move |db: Writer<'_>| {
            let mut transaction = Transaction::new(db, &shared);
            Ok((work(&mut transaction)?, transaction.finish()))
        };
        // The leases are let go only now, so that nobody looks for a job before it is committed.
        let announce = move |(value, (news, _leases)): (Erased, (Vec<Update>, _))| {
            for update in news {
                tracing::debug!(game = %update.game, events = ?update.events, "a game has changed");
                // It fails only when nobody has subscribed.
                let _ = updates.send(update);
            }
            value
        };
        Box::pin(self.store.write(durability, transact, announce).inspect_err(|error| {
            if let Error::Store(store::Error::Locked | store::Error::Disk(_)) = error {
                self.shared.uptime.set_database_failing(true, self.time().now());
            }
        }))
    }
}

/// A use case with its arguments, ready to be sent to the database's thread. It is run again if it needs a game file
/// that has yet to be compiled.
pub trait Work<T>: FnOnce(&mut Transaction<'_>) -> Result<T> + Clone + Send + 'static {}

impl<T, F: FnOnce(&mut Transaction<'_>) -> Result<T> + Clone + Send + 'static> Work<T> for F {}

type ErasedRead = Box<dyn FnMut(&Query<'_>) -> Result<Erased> + Send>;
type ErasedWrite = Box<dyn FnMut(&mut Transaction<'_>) -> Result<Erased> + Send>;

fn erased<T: Send + 'static>(work: impl Work<T>) -> ErasedWrite {
    Box::new(move |tx| work.clone()(tx).map(Erased::new))
}
