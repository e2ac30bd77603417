//! The use cases. Each is a method of [`Desk`] and runs in one transaction: commit, then speak.

mod admin;
mod caller;
mod claims;
mod deadlines;
mod desk;
mod duties;
mod ending;
mod finding;
mod lobby;
mod offers;
mod places;
mod play;
mod privacy;
mod puzzles;
mod rankings;
mod ratings;
mod refusal;
mod rematch;
mod thinking;
mod time;
mod tournament;
mod vacation;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use admin::{Ruling, Setting};
pub use caller::{Caller, Guest};
pub use claims::Claim;
pub use deadlines::Reach;
pub use desk::Desk;
pub use duties::{Errand, Failure, Post};
pub use finding::Target;
pub use lobby::{Challenge, DEFAULT_GAME_CAP};
pub use offers::Answer;
pub use puzzles::{Progress, Riddle};
pub use rankings::{Leaderboard, Profile};
pub use refusal::{Error, Refusal, Result};
pub use rematch::Series;
pub use thinking::answers_at_once;
pub use time::Time;
pub use tournament::Bulletin;
pub use vacation::days_left;

use crate::pool::{self, Plan, Pool};
pub use crate::session::clock::Clock;
use crate::store::{Db, Durability, OpenError, Store};
use claims::Claims;

const THINKING: Plan = Plan { name: "computer", queue: 256, patience: Duration::MAX, yields: true };

pub struct Host {
    store: Store,
    time: Time,
    claims: Arc<Claims>,
    /// The gentle levels and puzzles have threads of their own, so they never wait behind a long think.
    quick_minds: Pool,
    deep_minds: Pool,
}

impl Host {
    pub fn open(database: &Path, time: Time) -> Result<Self, OpenError> {
        Ok(Self {
            store: Store::open(database)?,
            time,
            claims: Arc::default(),
            quick_minds: Pool::start(THINKING, pool::threads(4, 2))?,
            deep_minds: Pool::start(THINKING, pool::threads(2, 4))?,
        })
    }

    pub fn time(&self) -> &Time {
        &self.time
    }

    /// Runs a use case that changes something. When this returns, the change is on disk.
    pub async fn write<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        Ok(self.store.write(Durability::Full, self.at_desk(work)).await?.0)
    }

    /// The same for bookkeeping, whose loss in a power cut would do no harm.
    pub async fn jot<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        Ok(self.store.write(Durability::Lazy, self.at_desk(work)).await?.0)
    }

    pub async fn read<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        Ok(self.store.read(self.at_desk(work)).await?.0)
    }

    /// Every claim that the work took or settled is held until after the commit, so nobody looks for a duty too early.
    fn at_desk<T, W: Work<T>>(&self, work: W) -> impl FnOnce(Db<'_>) -> Result<(T, Vec<Claim>)> + Send + use<T, W> {
        let (time, claims) = (self.time.clone(), Arc::clone(&self.claims));
        move |db| {
            let mut desk = Desk::new(db, time.now(), claims);
            Ok((work(&mut desk)?, desk.into_claims()))
        }
    }
}

/// A use case with its arguments, ready to be sent to the database's thread.
pub trait Work<T>: FnOnce(&mut Desk<'_>) -> Result<T> + Send + 'static {}

impl<T, F: FnOnce(&mut Desk<'_>) -> Result<T> + Send + 'static> Work<T> for F {}
